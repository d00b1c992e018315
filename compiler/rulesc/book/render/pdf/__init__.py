"""The document tree as a PDF. Typst is given it as data, so no wording can ever be taken for markup.

Typst cannot balance columns, nor set a table across them except as a float. So it measures and draws, and we place.

| File | Job |
|---|---|
| `items` | flattens the tree into items, none of which is ever split |
| `tables` | gives each table its width, its type size and its folds |
| `matter` | makes the items of the title, the contents and the index |
| `flow` | fills the columns and pages of a book |
| `screen` | packs the sides of a GM screen |
| `sheets` | passes sheets to `templates/sheet.typ`, which lays them out by itself |
| `typesetter` | runs Typst on `templates/book.typ`, with the book's fonts and pictures |
| `printer` | puts these together |
"""
