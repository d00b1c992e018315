"""Each change of a choice reaches `diff`, the players' handout and the review lock."""

import pytest

import rulesc
from support import Built, cli, write

BASE = """
format: 2
id: base
rules:
  raid:
    outputs: [{gold: {type: int, default: 0}}]
    steps:
      - id: reward
        choose:
          loot: {name: Loot, then: [gold += 1], usually: true}
          boast: {name: Boast, then: [gold += 2]}
          duel: {name: Duel, then: [gold += 3]}
      - {id: tax, may: Tax it, when: gold > 0, then: [gold -= 1], usually: false}
    examples:
      - {choices: [duel, true], expect: {gold: 2}}
"""


def layers(folder, steps, base=BASE):
    text = f"format: 2\nid: game\nextends: base\nchanges: {{raid: {{steps: {{{steps}}}}}}}"
    return write(folder / "base.yaml", base), write(folder / "game.yaml", text)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("tax: {may: Tithe it}", ["Tax it", "Tithe it"]),
        ("tax: {who: the GM}", ["Who chooses", "the GM"]),
        ("tax: {when: gold > 1}", ["more than 0", "more than 1"]),
        ("tax: {usually: true}", ["(Usually not chosen.)", "(Usually chosen.)"]),
        ("reward: {count: 1..2}", ["Choose one:", "Choose one or two:"]),
        ("reward: {options: {boast: {name: Brag}}}", ["Boast", "Brag"]),
        ("reward: {options: {flee: {after: duel, then: [gold += 9]}}}", ["…", "add 9 to the Gold"]),
        ("reward: {options: {boast: remove}}", ["add 2 to the Gold"]),
        ("reward: {options: {duel: {before: loot}}}", ["add 3 to the Gold", "…"]),
        ("reward: {options: {duel: remove}}", ["“Duel”, then yes", "needs other dice, answers or inputs"]),
        ("tax: remove", ["you may tax it", "Gold: 3"]),  # its answer is left over
        ("rest: {after: tax, may: Rest, then: []}", ["You may rest", "needs other dice, answers or inputs"]),
    ],
)
def test_a_change_is_told(tmp_path, steps, words):
    base, game = layers(tmp_path, steps)
    handout = next(Built(game, tmp_path / "out").out.rglob("changes.md")).read_text("utf-8")
    for text in (cli("diff", base, game).stdout, handout):
        assert all(each in " ".join(text.split()) for each in words), text


def test_an_example_that_keeps_its_answers_has_not_moved(tmp_path):
    assert "new result" not in cli("diff", *layers(tmp_path, "tax: {usually: true}")).stdout


SAID = BASE.replace("id: tax,", "id: tax, say: The taxman calls.,").replace(
    "choose:", "say: Pick one.\n        choose:"
)


@pytest.mark.parametrize(
    ("old", "new", "is_stale"),
    [
        ("usually: false", "usually: true", True),
        ("gold > 0", "gold > 1", True),
        ("may: Tax it", "may: Tax it, who: the GM", True),
        ("say: Pick one.", "say: Pick one.\n        count: 1", True),
        ("Tax it", "Tithe {gold}", False),
        ("name: Boast", "name: Brag", False),
        ("gold += 2", "gold += 4", False),  # the page prints it
    ],
)
def test_a_lock(tmp_path, old, new, is_stale):
    text = SAID.partition("    examples")[0]
    game = write(tmp_path / "base.yaml", text)
    assert cli("review", game, "--accept").exit_code == 0
    write(game, text.replace(old, new).replace("Tithe {gold}", "'Tithe {gold}'"))
    assert [fault.code for fault in rulesc.check(game).diagnostics] == ["stale-sentence"] * is_stale
