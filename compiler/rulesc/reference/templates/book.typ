// Lays out the document tree that `reference/pdf.py` passes in as JSON.
#let book = json(bytes(sys.inputs.book))
#let is-screen = book.layout == "screen"
#let tint = luma(237)

#set document(title: book.title, date: none)
#set text(font: ("Libertinus Serif", "New Computer Modern Math", "DejaVu Sans Mono"), size: book.size * 1pt, lang: book.language, hyphenate: true)
#set par(leading: 0.5em, spacing: 0.7em, linebreaks: "optimized")
#set enum(indent: 0pt, body-indent: 0.45em, spacing: 0.6em)
#set list(indent: 0pt, body-indent: 0.45em, spacing: 0.6em, marker: "–")
#set columns(gutter: 7mm)

#show heading: set text(hyphenate: false)
#show heading.where(level: 1): it => block(sticky: true, above: 2.2em, below: 1em, width: 100%,
  inset: (bottom: 0.45em), stroke: (bottom: 1.4pt), text(size: book.size * 1.85pt, it.body))
#show heading.where(level: 2): it => block(sticky: true, above: 1.5em, below: 0.6em, text(size: book.size * 1.2pt, it.body))
#show heading.where(level: 3): it => block(sticky: true, above: 1.1em, below: 0.5em, text(size: book.size * 1.03pt, style: "italic", it.body))

#let inline(pieces) = for (words, mark, target) in pieces {
  let body = if mark == "strong" { strong(words) } else if mark == "emphasis" { emph(words) } else if mark == "raised" { super(typographic: false, size: 0.7em, text(weight: "regular", words)) } else { words }
  if target == "" { body } else { link(label(target), if mark == "" { emph(body) } else { body }) }
}

#let caption(pieces) = if pieces.len() > 0 { block(sticky: true, below: 0.45em, text(size: 0.95em, strong(inline(pieces)))) }

// Each column gets its natural width if all fit. If not, they share the room by what they need.
#let column-widths(it, room) = {
  let natural(cell) = measure(inline(cell)).width + 1.3em.to-absolute()
  let indices = range(it.header.len())
  let sample = it.rows.slice(0, calc.min(it.rows.len(), 120))
  let body = indices.map(i => calc.max(0pt, ..sample.map(row => natural(row.at(i)))))
  let whole = indices.map(i => calc.max(body.at(i), natural(it.header.at(i)) * 1.12))
  if whole.sum() <= room { return whole.map(width => width + calc.min((room - whole.sum()) / whole.len(), 1.6em.to-absolute())) }
  let unit = calc.min(0.47em.to-absolute(), room / it.widths.sum())
  let unbroken = indices.map(i => calc.max(if it.numeric.at(i) { body.at(i) } else { 0pt }, natural(((it.words.at(i), "strong", ""),))))
  let least = indices.map(i => calc.min(whole.at(i), calc.max(it.widths.at(i) * unit, unbroken.at(i))))
  if least.sum() >= room { return least.map(width => width * (room / least.sum())) }
  // What is left goes first to the cells' own text, and then to the headings.
  let widths = least
  for wanted in (body, whole) {
    let lack = indices.map(i => calc.max(0pt, wanted.at(i) - widths.at(i)))
    let spare = calc.min(room - widths.sum(), lack.sum())
    if spare > 0pt { widths = indices.map(i => widths.at(i) + spare * (lack.at(i) / lack.sum())) }
  }
  widths
}

#let tabular(it) = {
  let body = {
    caption(it.caption)
    set text(size: 0.9em, number-width: "tabular")
    set par(leading: 0.4em)
    layout(size => table(
      columns: column-widths(it, size.width),
      align: (x, y) => (if it.numeric.at(x) { right } else { left }) + (if y == 0 { bottom } else { top }),
      inset: (x, _) => (y: 0.36em, right: 0.35em, left: if x > 0 and it.numeric.at(x - 1) and not it.numeric.at(x) { 0.9em } else { 0.35em }),
      stroke: none,
      fill: (_, y) => if y > 0 and calc.even(y) { tint },
      table.header(table.hline(stroke: 0.7pt), ..it.header.map(cell => strong(inline(cell))), table.hline(stroke: 0.4pt)),
      ..it.rows.map(row => row.map(cell => table.cell(breakable: false, text(hyphenate: cell.len() > 0 and cell.map(piece => piece.first()).join().len() > 70, inline(cell))))).flatten(),
      table.hline(stroke: 0.7pt),
    ))
  }
  if it.spans { place(bottom, scope: "parent", float: true, clearance: 1.2em, block(width: 100%, align(left, body))) } else {
    block(breakable: it.rows.len() > 12 or it.widths.any(width => width > 22) and it.rows.len() > 5, above: 0.8em, below: 0.9em, body)
  }
}

#let chart(it) = block(breakable: it.bars.len() > 40, above: 0.9em, below: 0.9em, {
  caption(it.caption)
  set text(size: 0.9em, number-width: "tabular")
  grid(columns: (auto, auto, 1fr), align: (right + horizon, right + horizon, left + horizon), column-gutter: 0.7em, row-gutter: 0.35em,
    ..it.bars.map(((name, share, figure)) => (name, figure, rect(width: share * 70% + 0.3pt, height: 0.7em, fill: luma(70)))).flatten())
})

#let form(it) = block(width: 100%, inset: 0.7em, stroke: 0.6pt, breakable: it.blanks.len() > 16, {
  set par(leading: 0.9em, spacing: 1em)
  let space(width) = box(width: width, stroke: (bottom: 0.4pt), height: 0.7em)
  for blank in it.blanks {
    par({
      inline(blank.label)
      for name in blank.boxes [#h(0.8em) #box[#box(width: 0.7em, height: 0.7em, stroke: 0.4pt) #name]]
      for name in blank.parts [#h(0.8em) #box[#name #space(1.8em)]]
      if blank.boxes.len() + blank.parts.len() == 0 [ #range(blank.lines).map(_ => space(1fr)).join(linebreak())]
    })
  }
})

#let blocks(items, depth: 0) = for (index, it) in items.enumerate() {
  let next = items.at(index + 1, default: (kind: ""))
  if it.kind == "paragraph" {
    let body = inline(it.text)
    let leads-in = it.role == "needs" or (index == 0 and depth == 0 and it.text.map(piece => piece.first().len()).sum(default: 0) < 260) or (next.kind in ("table", "list") and not next.at("spans", default: false) and it.text.len() > 0 and it.text.last().first().ends-with(":"))
    if it.role == "formula" { block(width: 100%, inset: 0.5em, stroke: 0.4pt, breakable: false, par(body)) } else {
      block(sticky: leads-in and next.kind != "", spacing: 0.7em, text(size: if it.role == "" { 1em } else { 0.92em }, par(body)))
    }
  } else if it.kind == "section" and it.is_run_in {
    let follows-its-like = index > 0 and items.at(index - 1).at("is_run_in", default: false)
    block(above: if follows-its-like { 0.7em } else { 1.4em }, {
      if it.label != "" [#metadata(none)#label(it.label)]
      blocks(it.blocks)
    })
  } else if it.kind == "section" {
    let title = heading(level: it.level, outlined: it.label != "", bookmarked: true, inline(it.title))
    // A heading with nothing under it must not cling to the next one.
    if it.blocks.len() == 0 { title = block(above: 1.5em, title) }
    if it.label == "" { title } else [#title#label(it.label)]
    blocks(it.blocks)
  } else if it.kind == "list" {
    let parts = it.items.map(item => blocks(item, depth: depth + 1))
    if it.numbered { enum(numbering: ("1.", "1)", "(1)").at(calc.min(depth, 2)), ..parts) } else { list(..parts) }
  } else if it.kind == "aside" {
    set text(size: 0.92em)
    let look = if it.role == "example" { (fill: tint, inset: 0.55em) } else {
      (stroke: (left: if it.role == "house" { 2pt } else { 0.6pt + luma(110) }), inset: (left: 0.7em, y: 0.15em))
    }
    block(width: 100%, spacing: 0.9em, ..look, blocks(it.blocks, depth: depth))
  } else if it.kind == "form" { form(it) } else if it.kind == "chart" { chart(it) } else { tabular(it) }
}

#let running-head = context {
  let page-number = here().page()
  let chapters = query(heading.where(level: 1, outlined: true)).filter(it => it.location().page() <= page-number)
  let starting = chapters.filter(it => it.location().page() == page-number)
  let name = if book.layout != "book" { book.pages.first().title } else if starting.len() > 0 {
    let before = chapters.filter(it => it.location().page() < page-number)
    (if before.len() > 0 { (before.last(), starting.last()) } else { starting.slice(0, 1) }).map(it => it.body).join[ – ]
  } else if chapters.len() > 0 { chapters.last().body }
  if name != none {
    set text(size: 8.5pt)
    block(width: 100%, inset: (bottom: 0.4em), stroke: (bottom: 0.4pt), [#smallcaps(book.title) #h(1fr) #emph(name) #h(1.2em) #strong(str(page-number))])
  }
}

#set page(paper: book.paper, flipped: is-screen, columns: 2, header: running-head,
  margin: if is-screen { (x: 10mm, top: 15mm, bottom: 9mm) } else { (x: 16mm, top: 21mm, bottom: 17mm) })

#if book.layout == "book" {
  place(top, scope: "parent", float: true, clearance: 2em, {
    block(width: 100%, inset: (bottom: 0.8em), stroke: (bottom: 2pt), text(size: 28pt, weight: "bold", hyphenate: false, book.title))
    blocks(book.front)
  })
  heading(level: 2, outlined: false, book.contents)
  show outline.entry: set text(size: 0.92em)
  show outline.entry: it => { show super: none; it }
  show outline.entry: set block(spacing: 0.42em)
  show outline.entry.where(level: 1): set block(above: 0.95em, sticky: true)
  show outline.entry.where(level: 1): strong
  outline(title: none, depth: 2, indent: 0.8em)
  context if query(heading).len() > 24 { pagebreak() }
}
#for part in book.pages {
  if is-screen [#metadata(none)#label(part.label)] else [#heading(level: 1, part.title)#label(part.label)]
  blocks(part.blocks)
}
