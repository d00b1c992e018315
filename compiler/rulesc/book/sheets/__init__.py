"""A record as a sheet to write on.

| Module | Does |
|---|---|
| `parts` | what a sheet is made of |
| `typed` | spells a sheet in ordinary blocks, for where nothing can be drawn |
"""
