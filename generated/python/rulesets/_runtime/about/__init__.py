"""A game that describes itself: its rules, their inputs as players type them, and messages about wrong ones."""
