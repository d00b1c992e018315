"""Answers as bars, a table, CSV, JSON or a chart."""
