"""A mark leads to its rule's own note in Markdown and in the PDF, and an accent can be read."""

import colorsys
import re

import pytest

from rulesc.book.assemble import build_book
from rulesc.book.render.pdf.items import Flattener
from rulesc.build.compiler import Compiler
from rulesc.diagnostics import Report
from rulesc.model.colours import PAPER
from rulesc.model.results import Results
from support import ROOT, built, faults

RULES = """
rules:
  climb: {text: Up., ruling: Ropes help., gap: No ladders., source: Page 1}
  swim: {text: Across., gap: No tides., source: Page 1, provisional: A guess.}
"""
NOTES = ["Climb. Ropes help.", "Page 1: Climb, Swim.", "Swim. A guess.", "Swim. No tides.", "Page 1: Climb, Swim."]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("marks"), RULES)


def test_marks_in_markdown(game):
    anchors = re.findall(r"\[\\?[§†*]\]\(rulings\.md#(.*?)\)", game.page())
    notes = [game.page("rulings").split(f'<a id="{anchor}"></a>')[1].split("\n")[2] for anchor in anchors]
    assert [re.sub(r"\(rules.md#\w+\)|[][*]", "", note) for note in notes] == NOTES


def test_marks_in_the_pdf(game):
    book = build_book(Compiler(Report()).compile(game.source).ruleset, "en", Results({}, {}), None)
    flattener = Flattener(book.pages)
    drawn = [item.element for stem in ("rules", "rulings") for item in flattener.page(book.page(stem))]
    texts = {each.get("label"): "".join(piece[0] for piece in each["text"]) for each in drawn}
    assert [texts[label] for each in drawn for _, mark, label, _ in each["text"] if mark == "raised"] == NOTES


def accent_faults(folder, colour):
    return faults(folder, f'book: {{accent: "{colour}"}}\nrules: {{a: {{text: b}}}}')


@pytest.mark.parametrize("pale", ["#ffdd00", "#87ceeb", "#ff0000", "#ffffff", "#777777"])
def test_a_pale_accent_is_given_a_darker_one_of_its_hue(tmp_path, pale):
    (warning,) = accent_faults(tmp_path, pale)
    assert (warning.code, warning.severity, warning.line) == ("pale-accent", "warning", 3)
    darker = re.search("#[0-9a-f]{6}", warning.hint)[0]
    before, after = (colorsys.rgb_to_hsv(*bytes.fromhex(colour[1:]))[0] for colour in (pale, darker))
    assert after == pytest.approx(before, abs=0.01) and not accent_faults(tmp_path, darker)


def test_the_limit_is_that_of_the_pages_paper(tmp_path):
    """On white, #767676 is the palest grey that passes, at 4.54. This paper is 1.6% darker, so it takes one more."""
    assert accent_faults(tmp_path, "#767676") and not accent_faults(tmp_path, "#757575")
    assert f"--paper: {PAPER}" in (ROOT / "compiler/rulesc/book/render/templates/page.css").read_text("utf-8")
