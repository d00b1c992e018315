"""Workbooks, read as they look. Each format gives a `Worksheet` for each sheet, and `cells` makes cells of those."""
