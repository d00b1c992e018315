"""Where things go on the pages of a PDF, judged by the boxes that are computed for them."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from layout_flaws import flaws, text_of

from rulesc.book.document import Aside, Listing, Page, Paragraph, Section, Tabular
from rulesc.book.render.pdf import printer
from rulesc.book.render.pdf.flow import PageGrid, flowed, running_heads
from rulesc.book.render.pdf.items import Flattener, Item
from rulesc.book.render.pdf.tables import in_lines, in_rows, widen_lead_ins
from rulesc.wording.words import Piece, words
from support import cli, manifest, write

TWO_COLUMNS, ONE_COLUMN = PageGrid(499, 728, 2, 20, 9.8), PageGrid(340, 504, 1, 20, 9.5)
LINE = 11.5


def made_up_rule(dice, name):
    def text(most):
        return Paragraph(words("x" * dice.randint(20, most)))

    def table(rows):
        return Tabular([words("wide" if dice.random() < 0.2 else "narrow")], [[words("x")]] * rows, [False])

    def steps(count):
        return Listing([[text(160)] for _ in range(count)], numbered=True)

    kinds = [
        lambda: [steps(dice.randint(2, 6))],
        lambda: [steps(dice.randint(2, 6)), Aside("example", [text(300)])],
        lambda: [steps(dice.randint(2, 20)), table(dice.randint(1, 12))._replace(caption=words("Chances"))],
        lambda: [table(dice.choice([3, 6, 12, 20, 70]))],
        lambda: [
            Section(words("Entry"), [text(200) for _ in range(3)], role="entry") for _ in range(dice.randint(1, 7))
        ],
        lambda: [text(800)],
    ]
    return Section(words(name), [text(250), *dice.choice(kinds)()], name, is_home=True)


def made_up_items(seed, grid):
    """A book whose heights are reckoned from its letters, so that it needs no typesetting."""
    dice = random.Random(seed)
    pages = [
        Page(
            f"c{number}",
            f"Chapter {number}",
            [made_up_rule(dice, f"r{number}.{rule}") for rule in range(dice.randint(1, 9))],
        )
        for number in range(dice.randint(2, 7))
    ]
    flattener = Flattener(pages)
    items = [item for page in pages for item in flattener.page(page)]
    for item in items:
        is_wide = item.element["kind"] == "table" and item.element["header"][0][0][0] == "wide"
        item.span = grid.columns if item.chapter or is_wide else 1
    widen_lead_ins(items)
    measured = []
    for item in items:
        if item.element["kind"] == "table":
            measured += in_rows(item, 2 * LINE, LINE, [LINE for _ in item.element["rows"]])
        else:
            lines = sum(len(piece[0]) for piece in item.element["text"]) * 4.4 // grid.across(item.span) + 1
            measured.append(replace(item, height=2 * LINE if item.chapter else lines * LINE - 5))
    return measured


@pytest.mark.parametrize("grid", [TWO_COLUMNS, ONE_COLUMN], ids=["two", "one"])
def test_made_up_books_keep_every_rule_of_layout(grid):
    for seed in range(30):
        items = made_up_items(seed, grid)
        pages = flowed(items, grid)
        assert [id(item) for page in pages for box in page for item in box.items] == list(map(id, items))
        assert not flaws(pages, grid, running_heads(pages, grid))


def test_a_rule_s_text_stays_with_its_guard_and_first_step():
    steps = Listing([[Paragraph(words("Roll."))], [Paragraph(words("Add 2."))]], numbered=True)
    items = Flattener([]).blocks([Paragraph(words("When you attack.")), Paragraph(words("If armed."), "needs"), steps])
    assert [item.keeps_with_next for item in items] == [True, True, False, False]


def test_no_line_ends_with_a_sign_or_starts_with_a_separator():
    ((text, *_),) = Flattener([]).inline(words("Name · Tier + Heat, otherwise 0."))
    assert text.split(" ") == ["Name\u00a0·", "Tier", "+\u00a0Heat,", "otherwise\u00a00."]


def test_an_arrow_stays_with_its_axis():
    ((text, *_),) = Flattener([]).inline(words("Body ↓ Will →"))
    assert text.split(" ") == ["Body\u00a0↓", "Will\u00a0→"]


@pytest.mark.parametrize("unit", ["Go on, and on. ", "Buying a rank, ", "word ", "字"])
@pytest.mark.parametrize("length", [920, 2750])
def test_a_long_paragraph_is_cut_at_a_pause_and_only_between_columns(unit, length):
    text = unit * (length // len(unit))
    parts = Flattener([]).blocks([Paragraph([Piece(text[:400], "strong"), Piece(text[400:])])])
    assert all(text_of(part).endswith(unit) and 150 <= len(text_of(part)) <= 900 for part in parts)
    columns = [printer._drawn(parts[:1]), printer._drawn(parts[1:])]
    assert "".join(piece[0] for (drawn,) in columns for piece in drawn["text"]) == text
    assert len(printer._drawn(parts)) == 1


def test_what_is_taller_than_a_page_has_one_to_itself():
    items = [Item({"kind": "picture"}, height=height) for height in (50, 900, 900, 50)]
    assert [len(page[0].items) for page in flowed(items, ONE_COLUMN)] == [1, 1, 1, 1]


def test_each_part_of_a_folded_table_is_read_down_its_own_runs():
    table = {"rows": [[number] for number in range(1, 12)], "notes": [], "runs": 2, "caption": ["Names"]}
    first, second = in_lines(table, 0, 3), in_lines(table, 3, 6)
    assert [line["cells"][::2] for line in first["lines"]] == [[1, 4], [2, 5], [3, 6]]
    assert [line["cells"][::2] for line in second["lines"]] == [[7, 10], [8, 11], [9, []]]
    assert first["caption"] and not second["caption"]


@pytest.fixture
def placed(monkeypatch, tmp_path):
    """Prints a game, and gives its pages of boxes, their grid and their running heads."""
    found = []

    def noting(pages, grid):
        found.append((pages, grid, running_heads(pages, grid)))
        return found[-1][2]

    def printing(game, *options):
        result = cli("print", game, *options, "-o", tmp_path / "book.pdf")
        assert result.exit_code == 0, result.stderr
        return found[-1]

    monkeypatch.setattr(printer, "running_heads", noting)
    return printing


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_book_of_awkward_tables_keeps_every_rule_of_layout(paper, placed):
    assert not flaws(*placed(Path(__file__).parent / "awkward", "--paper", paper))


def test_the_steps_above_a_wide_grid_stay_together(placed, tmp_path):
    rules = """
    rules:
      save:
        inputs: [{score: int}]
        outputs: [{success: bool}]
        steps: [{face: d20}, {bonus: d4}, {success: face + bonus <= score and face != bonus}]
        tabulate: [{show: success, across: {score: 3..18}}]
    """
    (page,), _, _ = placed(write(tmp_path / "game.yaml", manifest(rules)))
    assert {box.x for box in page} == {0}


@pytest.mark.parametrize(
    ("count", "has_contents", "has_title_page"), [(3, False, False), (30, True, False), (110, True, True)]
)
def test_the_smaller_the_book_the_less_stands_around_it(count, has_contents, has_title_page, placed, tmp_path):
    rules = "".join(f"  rule{number}: {{text: {'Some words to fill a line. ' * 24}}}\n" for number in range(count))
    pages, _, heads = placed(write(tmp_path / "game.yaml", manifest(f"rules:\n{rules}")))
    chapters = [box.items[0].chapter for page in pages for box in page]
    assert ("Contents" in chapters) == has_contents
    assert (pages[0][0].items[0].element["kind"] != "masthead") == has_title_page
    assert "Index" in chapters if has_title_page else set(heads) == {"Rules"}
