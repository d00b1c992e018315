// Lays out and draws the sheets that `book/render/pdf/sheets.py` passes in, for a book or by themselves.
#let book = json(bytes(sys.inputs.book))
#let accent = if book.accent == none { luma(25) } else { rgb(book.accent) }
#let shade = if book.accent == none { luma(215) } else { accent.lighten(78%) }
#let tint = if book.accent == none { luma(243) } else { accent.lighten(94%) }
#let ink = rgb("#16307a")
#let edge = 0.6pt + luma(40)
#let ruling = 0.4pt + luma(135)

// The largest of these that puts a sheet on one side is used. Failing that, it runs on in the usual size.
#let sizes = (13, 12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5)
#let usual-size = 9
#let margin = 11mm
// In ems.
#let (gap, line-height, box-width, notch-width) = (1.3, 1.75, 2.9, 1.85)
// The most rows that a table gains from room that is left over. The rest is for notes.
#let most-gained = 5
// The most empty rows that a table has, however long the one beside it is.
#let most-spare = 12

// Words and boxes.

#let words(pieces) = for (text, mark, ..) in pieces { if mark == "strong" { strong(text) } else { text } }
#let small(body) = text(size: calc.max(0.72 * text.size, 5.8pt), fill: luma(55), par(leading: 0.35em, body))
#let faint(body) = text(size: 0.72em, fill: luma(105), body)
#let entry(it) = text(fill: ink, weight: if it.text.clusters().len() > 60 { "regular" } else { "bold" }, it.text)
#let display(body, ..options) = text(font: book.heading_fonts, weight: "bold", fill: accent, ..options, body)
#let ems(body) = measure(body).width / text.size
#let longest-word(label) = calc.max(0, ..label.split(regex("[ \u{200b}]")).map(ems))
#let most(values) = calc.max(0, ..values)

// At least so high, and higher if its text needs it.
#let tall(height, body, alignment: horizon) = grid(columns: (0pt, 1fr), align: alignment, box(height: height * 1em), body)

// The default and the limits keep to the corners, and leave the middle free to write in.
#let figure-box(it, height: line-height, size: 1.05, ..look) = block(width: 100%, stroke: edge, radius: 0.2em, breakable: false, ..look, {
  if it.start != "" { place(top + start, pad(0.16em, faint(it.start))) }
  if it.limits != "" and it.text == "" { place(bottom + end, pad(0.18em, text(size: 0.8em, faint(it.limits)))) }
  tall(height, pad(0.15em, align(center, text(size: size * 1em, entry(it)))))
})
#let width-of(it) = if it.kind == "ticks" { 1 } else {
  calc.min(8, calc.max(box-width, ems(entry(it)) * 1.05 + 0.6, ems(faint(it.start)) + 0.6, ems(faint(it.limits)) * 0.8 + 0.6))
}
#let written(it) = if it.text != "" { entry(it) } else { text(size: 1.15em, faint(it.start)) }
#let on-line(it, height: line-height) = block(width: 100%, stroke: (bottom: ruling), tall(height, pad(y: 0.25em, written(it)), alignment: bottom))

#let tick(mark, is-round: false) = box(width: 0.9em, height: 0.9em, baseline: 0.12em, stroke: edge, radius: if is-round { 50% } else { 0.1em },
  fill: if mark.state == "start" { shade } else { white }, if mark.state == "on" {
    if is-round { place(center + horizon, circle(radius: 0.27em, fill: ink)) } else {
      place(top + left, curve(stroke: (paint: ink, thickness: 0.16em, cap: "round", join: "round"), curve.move((18%, 52%)), curve.line((42%, 78%)), curve.line((86%, 16%))))
    }
  })
#let option(mark, is-round) = grid(columns: 2, column-gutter: 0.4em, align: horizon, tick(mark, is-round: is-round),
  if mark.state == "on" { text(fill: ink, weight: "bold", mark.name) } else { mark.name })
#let options-in-line(it) = par(leading: 0.6em, it.marks.map(mark => box(option(mark, it.is_single))).join(h(0.9em, weak: true)))

// Rows of equal length, if one will not hold them.
#let notches(marks, room, least: notch-width, height: line-height) = {
  let rows = calc.ceil(marks.len() / calc.max(1, calc.floor(room / least + 0.01)))
  let count = calc.ceil(marks.len() / rows)
  grid(columns: (calc.min(room / count, 3.6) * 1em,) * count, rows: height * 1em, align: center + horizon, ..marks.map(mark => grid.cell(
    stroke: edge, fill: (on: ink, start: shade).at(mark.state, default: none), {
      if mark.state == "out" { place(top + left, line(start: (0%, 100%), end: (100%, 0%), stroke: ruling)) }
      let look = (on: (fill: white, weight: "bold"), out: (fill: luma(150)), start: (weight: "bold")).at(mark.state, default: (:))
      text(size: calc.min(1, least / 1.6) * 1em, ..look, mark.name)
    })))
}
#let notch-for(it, least) = calc.max(least, ..it.marks.map(mark => ems(mark.name) * calc.min(1, least / 1.6) + 0.35))

#let formulas(pairs) = if pairs.len() > 0 {
  block(above: 0.4em, small(pairs.map(((label, formula)) => [#emph(label): #words(formula)]).join(h(1em))))
}

// Each kind of part: the width that it wants, in ems, and how it is drawn in the `room` that it gets.

// Things side by side, on as many lines as they need. Each is the width that it wants, and then itself.
#let length-of(line) = line.map(each => each.first() + gap).sum() - gap
#let lines-of(things, room) = {
  let lines = ()
  for (width, thing) in things {
    if lines.len() == 0 or length-of(lines.last()) + gap + width > room { lines.push(()) }
    lines.last().push((width, thing))
  }
  lines
}
// As few lines, but with none left much shorter than it need be.
#let even-lines-of(things, room) = {
  let fewest = lines-of(things, room).len()
  range(6, 11).map(tenths => lines-of(things, room * tenths / 10)).find(lines => lines.len() == fewest)
}
#let side-by-side(line, room, draw, ..options) = {
  let gaps = gap * (line.len() - 1)
  let scale = (room - gaps) / (length-of(line) - gaps)
  grid(columns: line.map(each => each.first() * 1fr), column-gutter: gap * 1em, ..options, ..line.map(((width, thing)) => draw(thing, width * scale)))
}

#let head(it, room) = {
  let want((index, cell)) = if cell.kind == "ticks" { ems(strong(cell.label)) + 1 + ems(options-in-line(cell)) } else {
    ems(strong(cell.label)) + calc.max(if index == 0 { 16 } else { 9 }, ems(entry(cell)) + 1)
  }
  let draw(cell, width) = if cell.kind == "ticks" and cell.marks.first().name == "" {
    pad(bottom: 0.15em, option(cell.marks.first() + (name: strong(cell.label)), false))
  } else {
    grid(columns: (calc.min(ems(strong(cell.label)) + 0.1, width / 2) * 1em, 1fr), column-gutter: 0.6em, align: bottom, pad(bottom: 0.25em, strong(cell.label)),
      if cell.kind == "ticks" { pad(bottom: 0.15em, options-in-line(cell)) } else { on-line(cell) })
  }
  for line in lines-of(it.cells.enumerate().map(each => (calc.min(want(each), room), each.last())), room) {
    block(below: 0.5em, side-by-side(line, room, draw, align: bottom))
  }
}

#let score-width(it) = calc.max(3.8, ..it.cells.map(cell => calc.max(width-of(cell) * 1.2, longest-word(cell.label) * 0.9) + 0.5))
#let scores(it, room) = {
  let rows = calc.ceil(it.cells.len() / calc.max(1, calc.floor(room / score-width(it) + 0.01)))
  let count = calc.ceil(it.cells.len() / rows)
  grid(columns: (calc.min(room / count, 14) * 1em - 0.5em * (count - 1) / count,) * count, column-gutter: 0.5em, row-gutter: 0.6em, ..it.cells.map(cell => {
    figure-box(cell, height: 2.6, size: 1.45, stroke: 0.9pt + accent, radius: 0.35em)
    block(width: 100%, above: 0.35em, align(center, text(size: 0.9em, cell.label)))
  }))
}

#let field-width(it) = if it.style == "derived" { 17 } else { calc.min(12, most(it.cells.map(cell => width-of(cell) + ems(cell.label) + 1.4))) }
#let field(cell, width) = {
  let look = if cell.formula == none { (:) } else { (fill: tint) }
  let about = { cell.label; if cell.formula != none { block(above: 0.3em, small(words(cell.formula))) } }
  if cell.kind == "space" and not cell.is_figure {
    grid(columns: (calc.min(ems(cell.label) + 0.1, width / 2) * 1em, 1fr), column-gutter: 0.5em, align: bottom, pad(bottom: 0.25em, cell.label), on-line(cell, height: 1.3))
    block(above: 0.3em, small(words(cell.formula)))
  } else {
    grid(columns: (calc.max(box-width, width-of(cell)) * 1em, 1fr), column-gutter: 0.5em, align: (top + end, start + horizon),
      if cell.kind == "ticks" { tall(line-height, tick(cell.marks.first())) } else { figure-box(cell, ..look) }, about)
  }
}
#let columns-for(count, room, width) = calc.ceil(count / calc.ceil(count / calc.max(1, calc.floor(room / width + 0.01))))
#let fields(it, room) = {
  let count = columns-for(it.cells.len(), room, field-width(it))
  grid(columns: (1fr,) * count, column-gutter: 0.9em, row-gutter: 0.5em, ..it.cells.map(cell => block(breakable: false, field(cell, room / count))))
}

#let option-width(it) = most(it.marks.map(mark => ems(strong(mark.name)))) + 2.1
#let ticks(it, room) = if ems(options-in-line(it)) <= room { options-in-line(it) } else {
  let count = columns-for(it.marks.len(), room, option-width(it))
  grid(columns: (1fr,) * count, column-gutter: 0.5em, row-gutter: 0.5em, ..it.marks.map(mark => option(mark, it.is_single)))
}

#let spaces-width(it) = it.spaces.map(space => ems(space.label) * 0.85 + width-of(space) + 1.05).sum(default: 0)
#let track(it, room, least: notch-width, height: line-height) = {
  let boxes = if it.marks.len() > 0 { (notches(it.marks, room - spaces-width(it), least: notch-for(it, least), height: height),) } else { () }
  // With no numbers to mark, the value is crossed out and written again, so it has all the room that there is.
  let widths = it.spaces.enumerate().map(((index, space)) => (auto, if boxes == () and index == 0 { 1fr } else { width-of(space) * 1em }))
  grid(columns: (auto,) * boxes.len() + widths.flatten(), align: horizon, ..boxes, ..it.spaces.enumerate().map(((index, space)) => (
    pad(x: 0.3em, h(if index == 0 and boxes == () { -0.3em } else { 0.4em }) + text(size: 0.85em, space.label)),
    figure-box(space, height: height, ..if space.formula != none { (fill: tint) }),
  )).flatten())
}

#let roster(it, room) = {
  let boxes = range(it.columns.len()).map(x => most(it.lines.map(((_, spaces)) => if spaces.at(x).is_figure { width-of(spaces.at(x)) - 0.6 } else { 6 })))
  let count = columns-for(it.lines.len(), room, calc.min(9.5, most(it.lines.map(line => ems(line.first())))) + boxes.sum() + 0.9)
  let run(lines) = grid(columns: (1fr, ..boxes.map(width => width * 1em)), align: horizon,
    stroke: (x, _) => if x == 0 { (bottom: ruling) } else { ruling },
    ..lines.map(((name, spaces)) => (tall(1.4, pad(y: 0.2em, text(size: 0.95em, name))), ..spaces.map(space => align(center, written(space))))).flatten())
  grid(columns: (1fr,) * count, column-gutter: 0.9em, ..it.lines.chunks(calc.ceil(it.lines.len() / count)).map(run))
}

// A track that is too long for a column runs under its row.
#let is-beneath(cell) = cell.kind == "track" and cell.marks.len() > 11
#let column-width(it, x) = {
  let cell = it.blank.at(x)
  let own = if cell.kind == "track" { cell.marks.len() * notch-for(cell, 1.3) + spaces-width(cell) } else if cell.kind == "ticks" { 1.5 } else if cell.is_figure {
    calc.max(2.4, ..it.rows.map(row => width-of(row.at(x)) - 0.6))
  } else { calc.max(if x == 0 { 9 } else { 5 }, ..it.rows.map(row => calc.min(ems(entry(row.at(x))), calc.max(16, ems(entry(row.at(x))) / 4)))) }
  calc.max(calc.min(own, 40), longest-word(cell.label) * 0.8) + 0.6
}
#let in-columns(it) = range(it.blank.len()).filter(x => not is-beneath(it.blank.at(x)))
#let ruled(it, room, length) = {
  let shown = in-columns(it)
  let stretches(x) = it.blank.at(x).kind == "space" and not it.blank.at(x).is_figure
  let widths = shown.map(x => column-width(it, x))
  let is-even = not shown.any(stretches) or widths.sum() > room
  let header(cell) = text(size: 0.8em, { cell.label; if cell.at("limits", default: "") != "" [ #text(size: 1.2em, faint(cell.limits))] })
  let in-cell(cell, x) = if cell.kind == "track" { track(cell, (column-width(it, x) - 0.6) * calc.min(1, room / widths.sum()), least: 1.3, height: 1.3) } else {
    if cell.kind == "ticks" { align(center, tick(cell.marks.first())) } else if x == 0 and it.spare == 0 { cell.label } else if cell.text == "" {
      move(dy: -0.3em, faint(cell.start))
    } else { align(if cell.is_figure { center } else { start }, entry(cell)) }
  }
  let beneath(cell) = table.cell(colspan: calc.max(1, shown.len()), stroke: (top: 0.3pt + luma(200)), inset: 0.3em, grid(columns: 2, column-gutter: 0.5em, align: horizon,
    header(cell), track(cell, room - 1.2 - ems(header(cell)), least: 1.1, height: 1.3)))
  // A row that is filled in needs no room for handwriting.
  let height(cells) = if cells.first().at("text", default: "") == "" { line-height - 0.6 } else { 0.8 }
  let line(cells) = shown.map(x => tall(height(cells), in-cell(cells.at(x), x))) + cells.filter(is-beneath).map(beneath)
  table(columns: shown.zip(widths).map(((x, width)) => if is-even or stretches(x) { width * 1fr } else { width * 1em }), inset: 0.3em, align: horizon,
    stroke: (x, _) => (bottom: ruling, ..if x > 0 { (left: ruling) }),
    ..if shown.any(x => it.blank.at(x).label != "") {
      (table.header(..shown.map(x => table.cell(fill: tint, align: horizon + if stretches(x) { start } else { center }, header(it.blank.at(x))))),)
    },
    ..(it.rows + (it.blank,) * if it.spare == 0 { 0 } else { calc.min(length - it.rows.len(), most-spare) }).map(line).flatten())
  formulas(it.formulas)
}

#let wanted(it, room) = calc.max(ems(display(it.label)) + 1, if it.kind == "ticks" {
  if it.marks.len() <= 6 { ems(options-in-line(it)) + 0.2 } else { room }
} else if it.kind == "track" {
  calc.max(12, calc.max(2, it.marks.len()) * notch-for(it, notch-width) + spaces-width(it))
} else if it.kind == "ruled" {
  if it.blank.any(is-beneath) { room } else { calc.max(14, in-columns(it).map(x => column-width(it, x)).sum()) }
} else if it.kind == "panel" and it.style != "head" {
  it.cells.len() * if it.style == "scores" { score-width(it) } else { field-width(it) }
} else { room })

#let titled(label, body, below: 0.45em) = {
  if label != "" { block(width: 100%, below: below, sticky: true, inset: (bottom: 0.3em), stroke: (bottom: 0.9pt + accent), display(label)) }
  body
}

// Each tier starts a line, unless that would leave two lines mostly empty.
#let lines-of-tiers(parts, room) = {
  let lines = ()
  for line in parts.map(tier => even-lines-of(tier.map(it => (calc.min(wanted(it, room), room), it)), room)).sum(default: ()) {
    let joins = lines.len() > 0 and line.first().last().kind != "ruled" and length-of(lines.last() + line) < 0.85 * room
    if joins { lines.last() += line } else { lines.push(line) }
  }
  lines
}

#let tiers(parts, room, gained) = {
  for line in lines-of-tiers(parts, room) {
    // Tables that stand side by side end together.
    let length = most(line.map(((_, it)) => if it.kind == "ruled" { it.rows.len() + it.spare } else { 0 })) + gained
    let draw(it, room) = if it.kind == "ruled" { titled(it.label, ruled(it, room, length), below: 0.45pt) } else if it.kind == "group" {
      block(width: 100%, inset: 0.6em, stroke: ruling, radius: 0.35em, { block(below: 0.6em, sticky: true, display(size: 1.15em, it.label)); tiers(it.tiers, room - 1.2, 0) })
    } else {
      titled(it.label, if it.kind == "track" {
        track(it, room)
        formulas(it.spaces.filter(space => space.formula != none).map(space => (space.label, space.formula)))
      } else if it.kind == "ticks" { ticks(it, room) } else if it.kind == "roster" { roster(it, room) } else {
        (head: head, scores: scores).at(it.style, default: fields)(it, room)
      })
    }
    block(above: 1em, if line.len() == 1 { draw(line.first().last(), room) } else { side-by-side(line, room, draw) })
  }
}

// The page.

// Measuring is slow, so this halves the range. The last value must do.
#let first-that(does, values) = {
  let (low, high) = (0, values.len() - 1)
  while low < high {
    let middle = calc.quo(low + high, 2)
    if does(values.at(middle)) { high = middle } else { low = middle + 1 }
  }
  values.at(high)
}

#let sheet-page(it, is-in-book) = {
  let (width, height) = book.paper.slice(0, 2).map(length => length * 1mm - 2 * margin)
  let sized(size, body) = block(width: width, text(size: size * 1pt, context body()))
  let upper(size, gained) = sized(size, () => {
    block(width: 100%, inset: (bottom: 0.45em), stroke: (bottom: 2pt + accent), grid(columns: (auto, 1fr), column-gutter: 2em, align: (bottom, bottom + end),
      display(size: 2em, it.title), smallcaps(book.title) + if is-in-book { h(1.2em) + strong(context counter(page).display()) }))
    tiers(it.tiers, width / text.size, gained)
  })
  let foot(size) = sized(size, () => pad(top: 0.8em, small((it.notes + it.credits).map(words).join(" "))))
  set text(hyphenate: false, number-width: "tabular", number-type: "lining")
  set par(leading: 0.4em, spacing: 0pt, justify: false)
  set block(spacing: 0pt)
  page(margin: margin, header: none, footer: none, {
    if is-in-book { place(hide[#heading(level: 1, it.title)#label(it.label)]) }
    context {
      let left-over(size, gained) = height - 1pt - measure(upper(size, gained)).height - measure(foot(size)).height
      // Room to write in is worth more than type that is larger than usual.
      let fits(size) = if size > usual-size { left-over(size, 2) >= (size - usual-size) * size * 5pt } else { left-over(size, 0) >= 0pt }
      if not fits(sizes.last()) { upper(usual-size, 0); foot(usual-size) } else {
        let size = first-that(fits, sizes)
        // Tables gain two rows first. Then a few lines are kept for notes, if there is room for them.
        let for-notes = 3 * line-height * size * 1pt + 2.4pt * size
        let kept = if left-over(size, 2) >= for-notes { for-notes } else { 0pt }
        let gained = first-that(rows => left-over(size, rows) >= kept, range(most-gained + 1).rev())
        let lines = calc.floor((left-over(size, gained) / (size * 1pt) - 2.4) / line-height)
        upper(size, gained)
        if lines > 0 {
          sized(size, () => pad(top: 1em, titled(it.phrases.notes, below: 0pt, grid(columns: 1fr, rows: (line-height * 1em,) * lines, stroke: (bottom: ruling)))))
        }
        v(1fr)
        foot(size)
      }
    }
  })
}

#let sheet-pages(book, inline) = for it in book.sheets { sheet-page(it, true) }

#let sheet-pointer(it, inline, is-measuring) = par({
  let target = label(it.target)
  inline(it.text)
  linebreak()
  emph(it.page.split("{page}").map(part => [#part]).join(if is-measuring [000] else { context link(target, str(locate(target).page())) }))
})

#if book.layout == "sheet" {
  set document(title: book.title, date: none)
  set text(font: book.fonts, lang: book.language, dir: if book.is_right_to_left { rtl } else { ltr })
  set page(width: book.paper.at(0) * 1mm, height: book.paper.at(1) * 1mm)
  for it in book.sheets { sheet-page(it, false) }
}
