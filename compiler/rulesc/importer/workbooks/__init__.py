"""Workbooks, read as they look. Each format gives a `Page` for each sheet, and `cells` makes cells of those."""
