// Draws the sheets that `book/render/pdf/sheets.py` passes in.
#let sheet-pointer(it, inline, is-measuring) = par(inline(it.text))
#let sheet-pages(book, inline) = none
