"""Quotes and apostrophes on the pages."""

import json

import pytest

from rulesc.book.typography import typeset
from rulesc.wording.words import Piece, WebLink
from support import built, cli


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", """She said, "It's the thieves' 'den'." """, "She said, “It’s the thieves’ ‘den’.” "),
        ("en", """("Wait—" he said)""", "(“Wait—” he said)"),
        ("en", "'Tis the '90s: get 'em, rock 'n' roll", "’Tis the ’90s: get ’em, rock ’n’ roll"),
        ("en", """A d6's face, and "roll a 6" or "a 6" nail".""", """A d6’s face, and “roll a 6” or “a 6" nail”."""),
        ("en", """ "He is 5' 10" or 6'1" tall" """, """ “He is 5' 10" or 6'1" tall” """),
        ("en", """Kira's 10' pole, 10'x10', moves 6".""", """Kira’s 10' pole, 10'x10', moves 6"."""),
        ("en", """"https://a.org/it's" o'n@a.org `x = "a"`""", """“https://a.org/it's” o'n@a.org `x = "a"`"""),
        ("en", '"', '"'),
        ("en", 'the end of a speech."', "the end of a speech.”"),
        ("en", '“The "Fox"”', "“The ‘Fox’”"),
        ("ru", """"Трактир "Конь"" д'Артаньяна""", "«Трактир „Конь“» д’Артаньяна"),
        ("ru", '«Ход "Удар"» и "Бег"', "«Ход „Удар“» и «Бег»"),
        ("de-AT", """"Geht's 'gut'?" """, "„Geht’s ‚gut‘?“ "),
        ("fr", """l'"épée" d'or""", "l’«épée» d’or"),
        ("tlh", '"Qapla\'"', "“Qapla’”"),
    ],
)
def test_marks(language, typed, printed):
    assert typeset(typed, language) == printed
    assert typeset(printed, language) == printed


def test_a_quotation_runs_across_pieces_and_an_address_stays():
    link = WebLink("https://a.org/it's")
    text = [Piece('"'), Piece("Leap", link=link), Piece('" is '), Piece("Kira", "emphasis"), Piece("'s")]
    assert typeset(text, "en") == [Piece("“"), text[1], Piece("” is "), text[3], Piece("’s")]


def test_pages_have_them_and_data_does_not(tmp_path):
    game = built(
        tmp_path,
        """
        title: Kira's game
        rules:
          Kit:
            text: See "{Kit}".
            rows: {tools: Thieves' tools}
        """,
    )
    html = (game.out / "html" / "game" / "en.html").read_text("utf-8")
    for text in (game.page(), html, cli("show", game.source, "Kit").output):
        assert "Thieves’ tools" in text
        assert "See “" in text
    assert "Kira’s game" in game.page("README")
    assert "Kira’s game" in cli("show", game.source).output
    assert "Thieves' tools" in json.dumps(game.json())
    assert game.rules.Kit("tools").label == "Thieves' tools"


def test_the_filter_finds_a_word_typed_with_a_straight_apostrophe(tmp_path, tab):
    game = built(tmp_path, """rules: {Kit: {rows: {tools: "Thieves' tools"}}, Den: {rows: {thieves: Thieves}}}""")
    tab.goto((game.out / "html" / "game" / "en.html").as_uri())
    tab.fill("#query", "thieves'")
    assert [each.get_attribute("id") for each in tab.locator("#matches > *").all()] == ["rule-Kit"]
