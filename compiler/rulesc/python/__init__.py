"""Writes the Python package: plain calls, odds and explanations, from one translation of expressions."""
