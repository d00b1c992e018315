// Measures or draws what `book/render/pdf/` passes in as JSON. Where each thing goes is decided there.
#import "/sheet.typ": sheet-pages, sheet-pointer
#let book = json(bytes(sys.inputs.book))
#let is-screen = book.layout == "screen" or book.at("is_screen", default: false)
#let is-measuring = book.layout in ("widths", "heights")
#let accent = if book.accent == none { black } else { rgb(book.accent) }
#let tint = if book.accent == none { luma(238) } else { accent.lighten(91%) }
#let em = book.size * 1pt
#let side = if book.is_right_to_left { "right" } else { "left" }
#let display(size, body, ..options) = text(font: book.heading_fonts, size: size * em, hyphenate: false, weight: "bold", fill: accent, ..options, body)

#set document(title: book.title, date: none)
#set text(font: book.fonts, size: em, lang: book.language, dir: if book.is_right_to_left { rtl } else { ltr }, hyphenate: true, overhang: false)
#set par(leading: 0.52em, spacing: 0pt, linebreaks: "optimized")
#set block(spacing: 0pt)
#show heading: it => it.body

// The parts.

#let inline(pieces) = for (words, mark, target, address) in pieces {
  let body = if mark == "strong" { strong(words) } else if mark == "emphasis" { emph(words) } else if mark == "raised" {
    super(typographic: false, size: 0.7em, text(weight: "regular", words))
  } else { words }
  if address != "" { link(address, underline(offset: 0.15em, stroke: 0.3pt, body)) } else if target == "" { body } else {
    if mark == "" { body = emph(body) }
    if is-measuring { body } else { link(label(target), body) }
  }
}

#let caption(pieces) = if pieces.len() > 0 { block(inset: (bottom: 0.5em), text(size: 0.95em, hyphenate: false, strong(inline(pieces)))) }

// Text that follows a column of figures would seem to run on from them, so it stands a little further off.
#let stand-off(it, x) = if x > 0 and it.numeric.at(x - 1) == true and it.numeric.at(x) == false { 0.6 } else { 0 }
#let tabular(it, rows, header: true) = {
  set text(size: it.size * em, number-width: "tabular", hyphenate: false)
  set par(leading: 0.4em)
  // A column whose `numeric` is none is the gap between two runs of a folded table.
  let is-gap(x) = it.numeric.at(x) == none
  table(
    columns: it.widths.map(width => width * 1em),
    align: (x, y) => (if it.role == "scores" { center } else if it.numeric.at(x) == true { end } else { start }) + (if header and y == 0 { bottom } else { top }),
    inset: (x, _) => (x: 0.38em, y: 0.36em, (side): (0.38 + stand-off(it, x)) * 1em),
    stroke: (x, y) => if not is-gap(x) {
      if header and y == 0 { (top: 0.7pt + accent, bottom: 0.4pt + accent) } else if y == rows.len() and it.role == "" { (bottom: 0.7pt + accent) }
    },
    fill: (x, y) => if y > 0 and calc.even(y) and it.role == "" and not is-gap(x) { tint },
    ..if header { (table.header(..it.header.map(cell => strong(inline(cell)))),) },
    ..rows.map(row => row.map(inline)).flatten(),
  )
}

#let chart(it) = {
  caption(it.caption)
  set text(size: 0.9em, number-width: "tabular")
  grid(columns: (auto, auto, 1fr), align: (end + horizon, end + horizon, start + horizon), column-gutter: 0.7em, row-gutter: 0.35em,
    ..it.bars.map(((name, share, figure)) => (name, figure, rect(width: share * 70% + 0.3pt, height: 0.7em, fill: accent.lighten(28%)))).flatten())
}

#let title(it) = {
  let body = inline(it.text)
  if it.level == 1 {
    block(width: 100%, inset: (bottom: 0.5em), stroke: (bottom: 1.4pt + accent), display(2, body))
  } else if is-screen and it.level == 2 {
    block(width: 100%, inset: (x: 0.45em, y: 0.38em), fill: accent.lighten(12%), display(1.05, fill: white, body))
  } else if it.level == 2 or it.role == "entry" { display(1.22, body) } else { display(1.02, style: "italic", body) }
}

#let bare(it) = if it.kind == "paragraph" {
  if it.role == "formula" and not is-screen { block(width: 100%, inset: 0.5em, stroke: 0.4pt + accent, par(inline(it.text))) } else {
    text(size: if it.role in ("", "formula") { 1em } else { 0.9em }, hyphenate: it.frame != "entry", par(inline(it.text)))
  }
} else if it.kind == "heading" {
  if is-measuring or it.name == "" { title(it) } else {
    // The contents and the bookmarks take the plain name, and the page shows the title with its marks.
    show heading: _ => title(it)
    heading(level: it.level, it.name)
  }
} else if it.kind == "picture" {
  let drawn(..size) = image("/" + it.file, alt: it.alt, ..size)
  layout(room => {
    let natural = measure(drawn())
    let scale = calc.min(1, room.width / natural.width, book.tallest * 0.55pt / natural.height)
    align(center, drawn(width: natural.width * scale))
  })
  if it.caption.len() > 0 { block(width: 100%, inset: (top: 0.5em), align(center, text(size: 0.9em, emph(inline(it.caption))))) }
} else if it.kind == "sheet" { sheet-pointer(it, inline, is-measuring) } else if it.kind == "chart" { chart(it) } else {
  caption(it.caption)
  if "widths" in it { tabular(it, it.rows) }
}

#let frames = (
  example: (fill: tint, pad: 0.55em),
  entry: (fill: tint, pad: 0.6em),
  box: (fill: tint, pad: 0.65em, stroke: ((side): 2.2pt + accent)),
  house: (pad: 0.15em, stroke: ((side): 2pt + accent)),
  note: (pad: 0.15em, stroke: ((side): 0.6pt + luma(110))),
)

// The parts of one frame are drawn one by one. Each that joins the one above reaches up over the gap between them.
#let item(it, is-first: false, is-last: true) = {
  let body = {
    if not is-measuring and it.at("label", default: "") != "" [#metadata(none)#label(it.label)]
    for (indent, marker) in it.markers { place(start + top, pad(..((side): indent * 1em), marker)) }
    pad(..((side): it.indent * 1em), bare(it))
  }
  if it.frame == "" { return block(width: 100%, breakable: false, body) }
  let look = frames.at(it.frame)
  let joins = it.at("joins", default: false)
  let reach = if not joins { 0pt } else if is-first { look.pad } else { it.above * em }
  let edge = if it.frame == "entry" and not joins { (top: 1.4pt + accent) } else { look.at("stroke", default: none) }
  block(width: 100%, breakable: false, fill: look.at("fill", default: none), stroke: edge, outset: (top: reach),
    inset: (x: 0.65 * em, top: if joins { 0pt } else { look.pad }, bottom: if it.at("ends", default: true) { look.pad } else { 0pt }),
    text(size: if it.frame == "box" { 1em } else { 0.93em }, body))
}

#let stacked(items) = for (index, it) in items.enumerate() {
  if index > 0 { v(it.above * em) }
  item(it, is-first: index == 0)
}

// Measuring.

#let column-widths(it) = {
  let ems(body) = measure(text(number-width: "tabular", body)).width / em + 0.8
  let longest(texts) = texts.dedup().sorted(key: each => -each.clusters().len()).slice(0, calc.min(6, texts.dedup().len()))
  let words(cell) = cell.map(piece => piece.first()).sum(default: "").split(" ")
  for x in range(it.header.len()) {
    let cells = it.rows.map(row => row.at(x)).sorted(key: cell => -cell.map(piece => piece.first().len()).sum(default: 0))
    let body = calc.max(0.8, ..cells.slice(0, calc.min(12, cells.len())).map(cell => ems(inline(cell))))
    let word = calc.max(..longest(words(it.header.at(x))).map(each => ems(strong(each))), ..longest(cells.map(words).flatten()).map(each => calc.min(16, ems(each))))
    ((word, body, ems(strong(inline(it.header.at(x))))).map(width => width + stand-off(it, x)),)
  }
}

#let heights(it) = {
  let tall(body) = measure(block(width: it.width * 1pt, body)).height.pt()
  if it.kind != "table" { return (tall(item(it)),) }
  (tall(item(it + (rows: ()))), tall(item(it + (rows: (), caption: ()))), ..it.rows.map(row => tall(tabular(it, (row,), header: false))))
}

#if is-measuring {
  context [#metadata(if book.layout == "widths" { book.tables.map(column-widths) } else { book.items.map(heights) })<measures>]
} else {
  // Drawing.

  let (width, height, margin-side, margin-top, margin-bottom) = book.paper.map(length => length * 1mm)
  let running-head = context {
    let number = here().page()
    let chapters = query(heading.where(level: 1)).filter(it => it.location().page() <= number)
    let starting = chapters.filter(it => it.location().page() == number)
    let name = if book.layout != "book" { book.heading } else if starting.len() > 0 { starting.first().body } else if chapters.len() > 0 { chapters.last().body }
    set text(size: 8.5pt)
    block(width: 100%, inset: (bottom: 0.45em), stroke: (bottom: 0.4pt + accent), [#smallcaps(book.title) #h(1fr) #emph(name) #h(1.2em) #strong(str(number))])
  }
  set page(width: width, height: height, margin: (x: margin-side, top: margin-top, bottom: margin-bottom), header: running-head,
    footer: if is-screen { text(size: 7.5pt, inline(book.legend)) })
  let is-small = width < 180mm

  if book.layout == "book" {
    page(header: none, {
      v(if book.cover == none { 1fr } else { 0.2fr })
      align(center, {
        line(length: 100%, stroke: 2pt + accent)
        block(inset: (y: 1.6em), par(leading: 0.35em, display(if is-small { 3 } else { 4 }, book.title)))
        line(length: 100%, stroke: 0.6pt + accent)
      })
      if book.cover != none { block(inset: (top: 1.6em), image("/" + book.cover, width: 100%, height: book.tallest * 0.48pt, fit: "contain")) }
      align(center, block(width: if is-small { 100% } else { 72% }, inset: (top: 2.2em), align(if book.front.len() == 1 { center } else { start }, text(size: 1.1em, stacked(book.front)))))
      v(1.6fr)
      block(inset: (top: 1.5em), stacked(book.small_print))
    })
    title((level: 1, text: ((book.contents_title, "", "", ""),)))
    v(1em)
    show outline.entry: set text(size: 0.95em)
    show outline.entry: set block(spacing: 0.5em)
    show outline.entry.where(level: 1): set block(above: 1.15em, sticky: true)
    show outline.entry.where(level: 1): strong
    let entries = outline(title: none, depth: 3, indent: 0.8em)
    context if query(heading).len() > 40 { columns(if query(heading).len() > 120 and not is-small { 3 } else { 2 }, gutter: 7mm, entries) } else { entries }
  }

  if is-screen [#metadata(none)#label(book.label)]
  for boxes in book.pages {
    pagebreak(weak: true)
    for it in boxes {
      place(start + top, dx: it.x * if book.is_right_to_left { -1pt } else { 1pt }, dy: it.y * 1pt, block(width: it.width * 1pt, stacked(it.items)))
    }
    // A page with nothing in its flow would be taken for an empty one.
    block(height: 1pt)
  }

  sheet-pages(book, inline)

  if book.layout == "book" and book.index.len() > 0 {
    pagebreak(weak: true)
    bare((kind: "heading", level: 1, name: book.index_title, text: ((book.index_title, "", "", ""),)))
    v(1em)
    set text(size: 0.92em, hyphenate: false)
    let initial((name, _)) = upper(name.clusters().at(0, default: ""))
    let entries = for (number, (name, places)) in book.index.enumerate() {
      let is-new = number > 0 and initial(book.index.at(number - 1)) != initial((name, places))
      block(above: if is-new { 1.2em } else { 0.48em }, par(hanging-indent: 1em, leading: 0.4em, context {
        let pages = places.map(each => locate(label(each))).sorted(key: it => it.page()).dedup(key: it => it.page())
        [#name, #pages.map(it => link(it, str(it.page()))).join(", ")]
      }))
    }
    // A short index is shared out evenly, and does not run down the first column alone.
    let count = if is-small { 2 } else { 3 }
    layout(room => {
      let even = measure(block(width: (room.width - 6mm * (count - 1)) / count, entries)).height / count + 3em.to-absolute()
      let flowing = columns(count, gutter: 6mm, entries)
      if even < book.tallest * 0.85pt { block(height: even, flowing) } else { flowing }
    })
  }
}
