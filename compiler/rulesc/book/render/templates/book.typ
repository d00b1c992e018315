// Measures or draws what `book/render/pdf/` passes in as JSON. Where each thing goes is decided there.
#import "/sheet.typ": sheet-pages, sheet-pointer
#let book = json(bytes(sys.inputs.book))
#let is-screen = book.layout == "screen" or book.at("is_screen", default: false)
#let is-measuring = book.layout in ("widths", "heights")
#let accent = if book.accent == none { black } else { rgb(book.accent) }
#let tint = if book.accent == none { luma(238) } else { accent.lighten(91%) }
#let em = book.size * 1pt
#let side = if book.is_right_to_left { "right" } else { "left" }
// The leading goes with the size of the type, or the tails of one line would run into the next.
#let display(size, body, ..options) = {
  set par(leading: 0.48 * size * em)
  text(font: book.heading_fonts, size: size * em, weight: "bold", fill: accent, ..options, body)
}

#set document(title: book.title, date: none)
// Lines are ragged, so they need no hyphens, and a term is always seen whole.
#set text(font: book.fonts, size: em, lang: book.language, dir: if book.is_right_to_left { rtl } else { ltr }, hyphenate: false, overhang: false)
#set par(leading: 0.52em, spacing: 0pt, linebreaks: "optimized")
#set block(spacing: 0pt)
#show heading: it => it.body
// Nor is one broken at a hyphen of its own.
#show regex("\\b\\w{1,12}-\\w{1,12}\\b"): box

// The parts.

#let inline(pieces) = for (words, mark, target, address) in pieces {
  let body = if mark == "strong" { strong(words) } else if mark == "emphasis" { emph(words) } else if mark == "option" { strong(emph(words)) } else if mark == "raised" {
    super(typographic: false, size: 0.7em, text(weight: "regular", words))
  } else { words }
  if address != "" { link(address, underline(offset: 0.15em, stroke: 0.3pt, body)) } else if target == "" { body } else {
    if mark == "" { body = emph(body) }
    if is-measuring { body } else { link(label(target), body) }
  }
}

#let caption(pieces) = if pieces.len() > 0 { block(inset: (bottom: 0.5em), text(size: 0.95em, strong(inline(pieces)))) }

// Text that follows a column of figures would seem to run on from them, so it stands a little further off.
#let stand-off(it, x) = if x > 0 and it.numeric.at(x - 1) == true and it.numeric.at(x) == false { 0.6 } else { 0 }
// `item` draws a paragraph of a note, which runs across the table under its row.
#let tabular(it, lines, item, header: true) = {
  set text(size: it.size * em, number-width: "tabular")
  set par(leading: 0.4em)
  // A column whose `numeric` is none is the gap between two runs of a folded table.
  let is-gap(x) = it.numeric.at(x) == none
  let shared = ()
  if header and it.over.any(title => title != "") {
    for title in it.over {
      if title != "" and shared.len() > 0 and shared.last().title == title { shared.last().count += 1 } else { shared.push((title: title, count: 1)) }
    }
  }
  let top-rows = if not header { 0 } else if shared.len() > 0 { 2 } else { 1 }
  let shared-cell((title, count)) = table.cell(colspan: count, align: center + bottom, inset: (x: 0.38em, top: 0.36em, bottom: 0pt),
    if title != "" { block(width: 100%, inset: (bottom: 0.3em), stroke: (bottom: 0.3pt + accent), strong(title)) })
  let indent = if it.numeric.first() == true and it.widths.len() > 1 { calc.min(it.widths.first(), 7) + stand-off(it, 1) } else { 0.8 }
  let cells(line) = if "cells" in line { line.cells.map(inline) } else {
    (table.cell(colspan: it.widths.len(), align: start, inset: (x: 0.38em, top: 0.08em, bottom: 0.4em, (side): (0.38 + indent) * 1em), item(line.note)),)
  }
  table(
    columns: it.widths.map(width => width * 1em),
    align: (x, y) => (if it.role == "scores" { center } else if it.numeric.at(x) == true { end } else { start }) + (if y < top-rows { bottom } else { top }),
    inset: (x, _) => (x: 0.38em, y: 0.36em, (side): (0.38 + stand-off(it, x)) * 1em),
    stroke: (x, y) => if not is-gap(x) {
      if header and y == 0 { (top: 0.7pt + accent) }
      if y == top-rows - 1 { (bottom: 0.4pt + accent) } else if y == lines.len() + top-rows - 1 and it.role == "" { (bottom: 0.7pt + accent) }
    },
    fill: (x, y) => if y >= top-rows and calc.odd(lines.at(y - top-rows).row) and it.role == "" and not is-gap(x) { tint },
    ..if header { (table.header(..shared.map(shared-cell), ..it.header.map(cell => strong(inline(cell)))),) },
    ..lines.map(cells).flatten(),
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

#let masthead(size) = align(center, {
  line(length: 100%, stroke: 2pt + accent)
  block(inset: (y: 0.42 * size * em), display(size, book.title))
  line(length: 100%, stroke: 0.6pt + accent)
})

// A line of the contents or the index. Its pages are not known while it is measured, so wide figures stand in for them.
#let reference(it) = {
  set text(size: 0.93em, weight: if it.level == 1 { "bold" } else { "regular" })
  let pages = if is-measuring { it.places.map(_ => "000").join(", ") } else {
    context it.places.map(each => locate(label(each))).sorted(key: at => at.page()).dedup(key: at => at.page()).map(at => link(at, str(at.page()))).join(", ")
  }
  let name = if is-measuring or it.level == 0 { it.name } else { link(label(it.places.first()), it.name) }
  // A line may break after the dots, even at an unbroken space, unless a word joiner stands there.
  pad(..((side): calc.max(0, it.level - 1) * 0.7em), par(hanging-indent: 1em, leading: 0.4em,
    if it.level == 0 [#name,~#pages] else [#name~#box(width: 1fr, repeat(gap: 0.15em)[.])#sym.wj~#pages]))
}

#let bare(it, item) = if it.kind == "paragraph" {
  if it.role == "formula" and not is-screen { block(width: 100%, inset: 0.5em, stroke: 0.4pt + accent, par(inline(it.text))) } else {
    text(size: if it.role in ("", "formula") { 1em } else { 0.9em }, par(inline(it.text)))
  }
} else if it.kind == "heading" {
  if is-measuring or it.name == "" { title(it) } else {
    // The contents and the bookmarks take the plain name, and the page shows the title with its marks.
    show heading: _ => title(it)
    heading(level: it.level, it.name)
  }
} else if it.kind == "masthead" {
  block(inset: (bottom: 0.5em), masthead(3))
} else if it.kind == "reference" { reference(it) } else if it.kind == "picture" {
  let drawn(..size) = image("/" + it.file, alt: it.alt, ..size)
  layout(room => {
    let natural = measure(drawn())
    let scale = calc.min(1, room.width / natural.width, book.tallest * 0.45pt / natural.height)
    align(center, drawn(width: natural.width * scale))
  })
  if it.caption.len() > 0 { block(width: 100%, inset: (top: 0.5em), align(center, text(size: 0.9em, emph(inline(it.caption))))) }
} else if it.kind == "sheet" { sheet-pointer(it, inline, is-measuring) } else if it.kind == "chart" { chart(it) } else {
  caption(it.caption)
  if "widths" in it { tabular(it, it.lines, item) }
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
    pad(..((side): it.indent * 1em), bare(it, item))
  }
  if it.frame == "" { return block(width: 100%, breakable: false, body) }
  let look = frames.at(it.frame)
  let joins = it.at("joins", default: false)
  // It stops short of the tails of the letters above, which their own part covers.
  let (ends, tails) = (it.at("ends", default: true), 0.3 * em)
  let reach = if not joins { 0pt } else if is-first { look.pad } else { it.above * em - 0.9 * tails }
  let edge = if it.frame == "entry" and not joins { (top: 1.4pt + accent) } else { look.at("stroke", default: none) }
  block(width: 100%, breakable: false, fill: look.at("fill", default: none), stroke: edge, outset: (top: reach, bottom: if ends { 0pt } else { tails }),
    inset: (x: 0.65 * em, top: if joins { 0pt } else { look.pad }, bottom: if ends { look.pad } else { 0pt }),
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
    // A shared heading needs a part of each column under it.
    let over = it.over.at(x)
    let share(body) = if over == "" { 0 } else { ems(strong(body)) / it.over.filter(each => each == over).len() }
    word = calc.max(word, ..over.split(" ").map(share))
    ((word, body, calc.max(share(over), ems(strong(inline(it.header.at(x)))))).map(width => width + stand-off(it, x)),)
  }
}

#let heights(it) = {
  let width = it.width * 1pt
  let tall(body) = measure(block(width: width, body)).height.pt()
  if it.kind != "table" { return (tall(item(it)),) }
  // Typst hashes the arguments of every call, so the other lines are left out of them.
  let empty = it + (lines: ())
  // No cell of a folded table wraps, so one of its lines stands for all.
  let of-line(line) = tall(tabular(empty, (line,), item, header: false))
  let lines = if "runs" in it { (of-line(it.lines.first()),) * it.lines.len() } else { it.lines.map(of-line) }
  (tall(item(empty)), tall(item(empty + (caption: ()))), ..lines)
}

#if is-measuring {
  context [#metadata(if book.layout == "widths" { book.tables.map(column-widths) } else { book.items.map(heights) })<measures>]
} else {
  // Drawing.

  let (width, height, margin-side, margin-top, margin-bottom) = book.paper.map(length => length * 1mm)
  let running-head(name) = context {
    set text(size: 8.5pt)
    block(width: 100%, inset: (bottom: 0.45em), stroke: (bottom: 0.4pt + accent), [#smallcaps(book.title) #h(1fr) #emph(name) #h(1.2em) #strong(str(here().page()))])
  }
  // This is for the sheets. Every other page is told its chapter.
  let last-chapter = context query(heading.where(level: 1)).filter(it => it.location().page() <= here().page()).map(it => it.body).at(-1, default: none)
  set page(width: width, height: height, margin: (x: margin-side, top: margin-top, bottom: margin-bottom), header: running-head(last-chapter),
    footer: if is-screen { text(size: 7.5pt, inline(book.legend)) })
  let is-small = width < 180mm

  if book.at("title_page", default: none) != none {
    let (cover, front, small_print) = book.title_page
    page(header: none, {
      v(if cover == none { 1fr } else { 0.2fr })
      masthead(if is-small { 3 } else { 4 })
      if cover != none { block(inset: (top: 1.6em), image("/" + cover, width: 100%, height: book.tallest * 0.48pt, fit: "contain")) }
      align(center, block(width: if is-small { 100% } else { 72% }, inset: (top: 2.2em), align(if front.len() == 1 { center } else { start }, text(size: 1.1em, stacked(front)))))
      v(1.6fr)
      block(inset: (top: 1.5em), stacked(small_print))
    })
  }

  for (number, (boxes, head)) in book.pages.zip(book.heads).enumerate() {
    let has-masthead = boxes.len() > 0 and boxes.first().items.first().kind == "masthead"
    page(header: if not has-masthead { running-head(head) }, {
      if is-screen and number == 0 [#metadata(none)#label(book.label)]
      for it in boxes {
        place(start + top, dx: it.x * if book.is_right_to_left { -1pt } else { 1pt }, dy: it.y * 1pt, block(width: it.width * 1pt, stacked(it.items)))
      }
    })
  }

  sheet-pages(book, inline)
}
