"""Runs the stages in order, for one ruleset or a folder of them, and writes the output."""

DEFAULT_OUTPUT = "generated"
DEFAULT_PACKAGE = "rulesets"
