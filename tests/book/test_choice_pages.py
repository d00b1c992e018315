"""A choice reads as it would in a rulebook."""

import pytest

from support import Built, manifest, write

OPTIONS = "choose: {a: {name: Press on, then: [x += 1]}, b: {name: Rest}, c: {when: n > 1, then: [], usually: n > 2}}"
STEPS = {
    "{may: Burn it, when: n > 1, then: [x += 1], otherwise: [stop], usually: x < 3}": (
        "If N is more than 1, you may burn it. If you do, add 1 to X. If you do not, or cannot, stop here."
        "\n\nUsual choices, where nobody decides: *Burn it* if X is less than 3."
    ),
    "{may: Tax it., who: the GM, then: [x -= 1]}": "The GM may tax it. If they do, reduce X by 1.",
    "{may: You may rest, then: []}": "\nYou may rest.",
    "{may: 'Pay {n} coins', then: [{x: 1, hidden: true}]}": "You may pay \\[N\\] coins.\n",
    "{may: 'Do you flee?', when: n > 1, then: []}": "If N is more than 1, decide: Do you flee?",
    "{may: Rest, then: [x += 1], say: Rest if you like.}": "\nRest if you like.\n",
    f"{{{OPTIONS}}}": (
        "Choose one:\n\n- *Press on:* add 1 to X.\n- *Rest*.\n"
        "- *C* (if N is more than 1).\n\n"
        "Usual choices, where nobody decides: *C* if N is more than 2, or else the first on offer."
    ),
    f"{{{OPTIONS}, count: 2, who: the GM}}": "The GM chooses two different options, to do in the order listed:",
    f"{{{OPTIONS}, count: 0..3, who: the players}}": "The players choose up to three:",
    f"{{{OPTIONS}, count: 1..2}}": "Choose one or two:",
    f"{{{OPTIONS}, count: 1..3}}": "Choose one to three:",
    f"{{{OPTIONS}, count: n}}": "Choose as many as N:",
    f"{{{OPTIONS}, say: 'What now?'}}": "What now? Choose one:\n\n- *Press on:*",
    f"{{{OPTIONS}, say: 'Pick a boon:'}}": "\nPick a boon:\n\n- *Press on:*",
    "{choose: x, from: 0..n, usually: n}": "Choose X, from 0 to N.\n\nUsual choices, where nobody decides: for X, N.",
    "{choose: x, from: '[2, 4]', say: 'How far?'}": "How far? Choose X from 2 and 4.",
    "{choose: hand, from: hand, count: 0..count(hand)}": "Choose any number from the Hand, as the Hand.",
}
STORY = """
  story:
    outputs: [{x: int}]
    steps:
      - x: d6
      - {may: Throw again, then: [{x: d6}], usually: x < 4}
      - {may: Spring the trap, hidden: true, then: [], usually: true}
      - {choose: {a: {name: Boast, then: []}, b: {name: Loot, usually: true}}, who: the GM}
      - {choose: bonus, from: 0..2, usually: 1}
      - x += bonus
    examples:
      - {dice: [5, 2], choices: [true, false, a, 2], expect: {x: 4}}
      - {dice: [6], expect: {x: 7}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("choices")
    slots = "inputs: [{n: int}, {hand: list of int}], outputs: [{x: {type: int, default: 0}}]"
    rules = [f"  r{at}: {{{slots}, steps: [{step}]}}" for at, step in enumerate(STEPS)]
    text = "languages: [en, ru]\nrules:\n" + "\n".join(rules) + STORY
    return Built(write(folder / "game.yaml", manifest(text)), folder / "out")


def page_of(game, language):
    return "".join(path.read_text("utf-8") for path in game.out.glob(f"markdown/game/{language}/*.md"))


@pytest.mark.parametrize("step", STEPS)
def test_a_step(game, step):
    assert STEPS[step] in page_of(game, "en")


def test_examples_tell_rolls_and_answers_in_their_order(game):
    page = page_of(game, "en")
    assert "roll is 5 on d6. The player chooses to throw again. The roll is 2 on d6. The GM chooses *Boast*." in page
    assert "chooses not to throw again. The GM chooses *Loot*. The player chooses 1 as the Bonus." in page
    assert "trap" not in page


def test_russian(game):
    page = page_of(game, "ru")
    assert all(words in page for words in (r"Если N \> 1: по желанию: burn it.", "Выберите одно:", "не больше трёх"))
