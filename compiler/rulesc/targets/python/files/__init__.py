"""Each kind of file in a ruleset's package."""
