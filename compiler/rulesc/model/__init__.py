"""Frozen, typed, resolved rules: all that an output may read."""
