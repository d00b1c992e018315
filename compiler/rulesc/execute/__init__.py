"""Runs a ruleset's generated Python in this process: for examples, grids, lints and the commands."""
