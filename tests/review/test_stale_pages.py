"""Until a sentence whose logic has changed is accepted again, pages give the compiler's own wording."""

import pytest

import rulesc
from support import Built, cli, write

FALL = """
format: 2
id: game
rules:
  fall:
    inputs: [{{armoured: bool}}]
    outputs: [{{damage: int}}]
    steps:
      - when: armoured
        then: [{{{soft}damage: {first}, say: Roll a small die.}}]
        otherwise: [{{{hard}damage: {second}, say: Roll a large die.}}]
"""
WADE = "format: 2\nid: base\nrules: {wade: {value: d6 == 1, say: On a 1 the river takes you.}}"


@pytest.mark.parametrize("ids", [{"soft": "id: soft, ", "hard": "id: hard, "}, {"soft": "", "hard": ""}])
def test_two_steps_that_swap_their_dice(tmp_path, ids):
    game = write(tmp_path / "game.yaml", FALL.format(first="d4", second="d12", **ids))
    cli("review", game, "--accept")
    write(game, FALL.format(first="d12", second="d4", **ids))
    assert [fault.code for fault in rulesc.check(game).diagnostics] == ["stale-sentence"] * 2
    page = Built(game, tmp_path / "out").page()
    assert "small die" not in page and "large die" not in page and page.index("d12") < page.index("d4")
    cli("review", game, "--accept")
    assert "Roll a small die." in Built(game, tmp_path / "out").page()


def test_a_sentence_that_is_only_new_is_printed(tmp_path):
    game = write(tmp_path / "game.yaml", "format: 2\nid: game\nrules: {cap: {value: 1}}")
    cli("review", game, "--accept")
    write(game, FALL.format(first="d4", second="d12", soft="", hard=""))
    assert "Roll a small die." in Built(game, tmp_path / "out").page()


def test_an_inherited_sentence_on_every_page_and_in_every_later_layer(tmp_path):
    write(tmp_path / "base.yaml", WADE)
    house = write(tmp_path / "house.yaml", "format: 2\nid: house\nextends: base\nchanges: {wade: {value: d6 <= 3}}")
    game = write(tmp_path / "game.yaml", "format: 2\nid: game\nextends: house")
    for source in (house, game):
        shown = cli("show", source, "wade")
        assert "river" not in shown.stdout and "3 or less" in shown.stdout and "stale-sentence" in shown.stderr
        assert "stale-sentence" in cli("print", source, "-o", tmp_path / "book.pdf").stderr
    built = Built(game, tmp_path / "out")
    assert "river" not in built.page("base") + built.page("screen")
    cli("review", house, "--accept")
    assert "river" in cli("show", game, "wade").stdout
