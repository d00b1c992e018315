"""Explanations stay small."""

import pytest

from support import GENERATED, SWEPT


def lines_in(folder, *patterns):
    return sum(path.read_text("utf-8").count("\n") for pattern in patterns for path in folder.glob(pattern))


@pytest.mark.parametrize("game", SWEPT)
def test_a_games_explanations_have_about_as_many_lines_as_its_rules(game):
    python, javascript = GENERATED / "python/rulesets" / game, GENERATED / "javascript" / game
    # In Python, each side has a file that lists its public names.
    assert 0 < lines_in(python, "explain/*.py") <= lines_in(python, "_rules/*.py", "__init__.py")
    assert 0 < lines_in(javascript, "_explain/*.js", "_words.js") <= 1.05 * lines_in(javascript, "_rules/*.js")
