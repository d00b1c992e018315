"""What every game's pages gain from the compiler, on a small game that no other test uses."""

import pytest

from support import built, cli

GAME = """
rules:
  pace: {name: Marching pace, value: 4, unit: km, text: Mud halves it.}
  Kin: {rows: {elf: Elf, dwarf: Dwarf}}
  Hero:
    fields: [{title: text}, {kin: Kin}, {grit: {type: int, min: 1, max: 5}}, {cursed: {type: bool, default: false}}]
  swing:
    inputs: [{skill: int}]
    outputs: [{total: int}]
    steps: [{total: 2d6 + skill}]
  duel:
    source: The fencing chapter
    ruling: A draw goes to the defender.
    gap: Nothing is said of shields.
    inputs: [{attack: int}, {defence: {type: int, default: 2}}]
    outputs: [{hit: {type: bool, negative: Miss}}, {harm: {type: int, default: 0}}]
    steps:
      - attacker: swing(attack)
      - defender: swing(defence)
      - hit: attacker.total > defender.total
      - {when: hit, then: [{harm: d4}]}
    examples:
      - text: A duellist lunges at a guard.
        given: {attack: 3}
        dice: [5, 4, 1, 2, 3]
        expect: {hit: true, harm: 3}
      - {given: {attack: 0}, dice: [1, 1, 6, 6], expect: {hit: false}}
    tabulate:
      - {name: Chance to hit a master, show: hit, given: {defence: 5}, across: {attack: [1, 2]}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("standard"), GAME)


def test_a_page_is_no_signature_but_keeps_defaults(game):
    assert "You need" not in game.page() and "(Unless stated, the Defence is 2.)" in game.page()
    assert "You need: Attack" in cli("show", game.out.parent / "game.yaml", "duel").stdout


def test_a_constant_is_a_sentence(game):
    assert "\n**Marching pace** is 4 km. Mud halves it.\n" in game.page()
    assert "# Marching pace" not in game.page()


def test_a_record_is_a_line(game):
    assert "\nTitle · [Kin](#kin) · Grit (1 to 5) · Cursed\n" in game.page()


def test_notes_are_a_mark_and_stand_once(game):
    assert "## Duel[§](rulings.md#ruling-duel)[\\*](rulings.md#source-duel)\n" in game.page()
    assert "§ Has a ruling" in game.page("README")
    whole = "".join(page.read_text("utf-8") for page in (game.out / "markdown").rglob("*.md"))
    for note in ("The fencing chapter", "A draw goes to the defender", "Nothing is said of shields"):
        assert whole.count(note) == game.page("rulings").count(note) == 1
        assert note in cli("show", game.out.parent / "game.yaml", "duel").stdout


def test_an_example_says_which_dice_were_which_roll(game):
    assert (
        "A duellist lunges at a guard. With Attack 3, the rolls are 5 and 4 on 2d6 for Attacker, "
        "1 and 2 on 2d6 for Defender, and 3 on d4 for Harm. That is a Hit, and the Harm is 3."
    ) in game.page()
    assert "That is a Miss." in game.page()


def test_a_named_grid_keeps_its_arguments_to_itself(game):
    assert "**Chance to hit a master**\n" in game.page()
