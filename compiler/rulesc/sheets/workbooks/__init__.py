"""Workbooks, read as they look. Each format gives a `Page` for each sheet, and `pages` makes cells of those."""
