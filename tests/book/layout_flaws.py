"""The rules of layout, checked on the boxes that are placed on a book's pages."""

from collections import defaultdict

from rulesc.book.render.pdf.flow import height_of


def bottom_of(box, grid):
    return box.y + height_of(box.items, grid) + box.stretch * sum(item.give for item in box.items[1:])


def holes(page, grid):
    """The height of each empty stretch down the left and down the right of a page."""
    for x in (1, grid.width - 1):
        top = 0
        for box in sorted((box for box in page if box.x <= x <= box.x + box.width), key=lambda box: box.y):
            yield box.y - top
            top = bottom_of(box, grid)
        yield grid.height - top


def text_of(item):
    return "".join(piece[0] for piece in item.element.get("text", ()))


def split_procedures(pages, grid):
    """A procedure runs from its heading to its last numbered step, and is short up to a quarter of a column."""
    rules = [[]]
    for number, page in enumerate(pages):
        for box in page:
            for item in box.items:
                if item.element["kind"] == "heading" or item.element.get("label"):
                    rules.append([])
                rules[-1].append((item, (number, box.x, box.y)))
    for rule in rules:
        steps = [
            index
            for index, (item, _) in enumerate(rule)
            if any(at == 0 and sign[0].isdigit() for at, sign in item.markers)
        ]
        if steps and rule[0][0].element.get("level", 0) > 1:
            end = next((index for index in range(steps[-1], len(rule)) if not rule[index][0].indent), len(rule))
            for part in (rule[:end], rule[steps[0] : end]):
                is_short = height_of([item for item, _ in part], grid) <= grid.height / 4
                if is_short and len({place for _, place in part}) > 1:
                    yield text_of(rule[0][0])


def flaws(pages, grid, heads):
    found = [f"`{name}` is split" for name in split_procedures(pages, grid)]
    chapter = ""
    for number, page in enumerate(pages, 1):
        goes_on = number < len(pages) and not pages[number][0].items[0].chapter
        if number < len(pages) and max(holes(page, grid)) >= grid.height / 3:
            found.append(f"page {number} has a column a third empty")
        titles = [box for box in page if box.items[0].chapter]
        if titles and titles[-1].y > grid.height * 0.75 and goes_on:
            found.append(f"a chapter starts at the foot of page {number}")
        areas = defaultdict(float)
        for box in page:
            chapter = box.items[0].chapter or chapter
            areas[chapter] += box.width * height_of(box.items, grid)
            if bottom_of(box, grid) > grid.height + 0.01:
                found.append(f"page {number} overflows")
        if areas[heads[number - 1]] < max(areas.values()):
            found.append(f"the head of page {number} names the wrong chapter")
        last = page[-1].items[-1]
        if goes_on and last.element["kind"] == "heading" and last.keeps_with_next:
            found.append(f"page {number} ends with a heading")
    return found
