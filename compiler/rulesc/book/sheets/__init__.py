"""A record as a sheet to write on.

| Module | Does |
|---|---|
| `parts` | what a sheet is made of |
| `writer` | chooses a part for each field, and where it goes |
| `cells` | makes one field's box, tick boxes or track |
| `reach` | finds how far a track's moving limit can go |
| `typed` | spells a sheet in ordinary blocks, for where nothing can be drawn |
"""
