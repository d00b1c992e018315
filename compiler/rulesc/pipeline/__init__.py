"""Runs the stages in order, evaluates examples and grids on the generated code, and writes the output."""
