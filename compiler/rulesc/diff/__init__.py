"""What differs between two rulesets, by meaning and not by text."""
