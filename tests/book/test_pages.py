"""The pages: their words, the browser, and the PDF."""

import re

import pytest

from support import GENERATED, SHIPPED, Built, built, cli, manifest, write

PAGES = GENERATED / "markdown"


@pytest.mark.parametrize("game", SHIPPED)
def test_words_and_never_code(game):
    for page in (PAGES / game).glob("*/*.md"):
        whole = page.read_text("utf-8")
        text = re.sub(r"\]\(.*?\)|<a id=.*?>", "", whole)
        assert not re.findall(r"\w\(|==|!=|\\_|\\\[|[{}]", text), page
        if page.parent.name == "ru":
            assert not re.findall(r"\b(?:the|and|if|of|yes|no|\d*d\d+)\b", text), page


def test_grid(tour):
    # Might 1 adds nothing: 21 of the 36 rolls reach 7, and 6 reach 10.
    assert "| 1 | 58% | 17% |" in tour.page()


def test_house_rule_moves_code_prose_and_odds(tmp_path):
    source = write(
        tmp_path / "game.yaml", manifest("extends: brutal\nchanges: {Difficulty: {rows: {ordinary: {target: 9}}}}")
    )
    game = Built(source, tmp_path / "out")
    assert game.rules.running_long_jump(3, 4, 4, dice=[3, 4]).distance == 4.4
    assert set(re.findall(r"Ordinary\S* \((\d+)\)", game.page("jumping"))) == {"9"}
    assert "## Difficulties[‡](changes.md#difficulties)" in game.page("checks") and "42% → 28%" in game.page("changes")


def test_a_fixed_cell_in_a_result_is_its_value(tmp_path):
    rules = "rules: {Toll: {columns: [{fee: int}], rows: {ford: [7]}}, ask: {results: ['{Toll.ford.fee} coins', no]}}"
    assert "  7 coins\n" in cli("show", write(tmp_path / "game.yaml", manifest(rules)), "ask").stdout


def test_a_changed_character_gets_no_odds_of_its_own_beside_other_outputs(tmp_path):
    rules = """
rules:
  Hero: {character: true, fields: [{grit: int}, {purse: int}]}
  train:
    inputs: [{hero: Hero}, {days: int}]
    updates: [hero]
    outputs: [{rolls: list of int}, {fee: int}]
    steps: [{rolls: faces((days)d6)}, {fee: d20}, hero.grit += d6]
  rest: {inputs: [{hero: Hero}, {days: int}], updates: [hero], steps: [hero.grit += (days)d6]}
"""
    page = (built(tmp_path, rules).out / "html" / "game" / "en.html").read_text("utf-8")
    paths = re.findall(r'\[("\w+"(?:, ?"\w+")?)\], ?[\w$]+\]', page.split("narrow:")[-1])
    assert [path.replace(" ", "") for path in paths] == ['"rolls"', '"fee"', '"hero","grit"', '"hero","purse"']
