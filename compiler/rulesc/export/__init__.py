"""The ruleset as JSON: whole, and as a flat file for each table."""
