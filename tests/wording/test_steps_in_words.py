"""Steps read as a rulebook's do, and never as another rule."""

import pytest
from test_sentences import without_links

from support import Built, manifest, write

RULES = """
terms:
  success: {type: bool, negative: Failure}
  hero: {type: Hero}
  foe: {type: Hero}
rules:
  Difficulty:
    columns: [{target: int}]
    rows: {easy: {target: 6}, hard: {target: 10}}
  Outcome:
    by: {beaten: {type: int, min: 0, max: 2}}
    rows: {miss: {range: 0, name: Miss}, weak: {range: 1, name: Weak hit}, strong: {range: 2, name: Strong hit}}
  Stat: {rows: {iron: Iron, wits: Wits}}
  Talent: {rows: {mind: Iron mind, wounded: Wounded}}
  Card: {columns: [{copies: int}, {heavy: bool}], rows: {door: [Door, 3, true], lock: [Lock, 2, false]}}
  secret: {hidden: true, value: 731}
  Hero:
    character: true
    fields:
      - stats: {type: map of Stat to int, default: {}}
      - momentum: {type: int, min: 0, max: 9, default: 2, track: true}
      - talents: {type: list of Talent, default: [], distinct: true}
      - banes: {name: Talents resisted, type: list of Talent, default: []}
      - deck: {type: list of Card, default: []}
      - dead: {type: bool, default: false, negative: Alive}
  check:
    inputs: [{skill: int}, {difficulty: {type: Difficulty, default: easy}}]
    outputs: [success, {margin: int}]
    steps:
      - margin: 2d6 + skill - difficulty.target
      - success: margin >= 0
  hurt:
    inputs: [hero, {amount: int}]
    updates: [hero]
    reads: Lose {amount} nerve
    steps: [hero.momentum -= amount]
  fee: {inputs: [hero, {count: int}], value: count + hero.momentum, reads: "{count} plus your Momentum"}
  rich: {inputs: [hero], value: hero.momentum > 5, reads: you are rich}
"""
SLOTS = """
    inputs: [hero, foe, {might: int}, {tired: bool}, {aimed: bool}, {bonuses: list of int}, {outcome: Outcome}]
    updates: [hero, foe]
    outputs: [{harm: {type: int, default: 0}}, {mishap: {type: bool, default: false}}]
"""
STEPS = {
    # Calls.
    "[{attempt: 'check(might, Difficulty.hard)'}, {mishap: not attempt.success}]": (
        "1. Make a Check with Might as Skill and Hard (10) as Difficulty.\n2. On a Failure, it is a Mishap."
    ),
    "[{mishap: not check(hero.stats.wits).success}]": "Make a Check with your Wits. On a Failure, it is a Mishap.",
    "[{harm: check(might).margin}]": "Make a Check with Might as Skill, and take its Margin as the Harm.",
    "[{harm: 'sum(check(number).margin for number in 1..3)'}]": (
        "Make a Check 3 times with Skill 1 to 3 in turn, and add up the Margin, to get the Harm."
    ),
    "[{hit: check(might).success}, {when: not hit, then: [stop]}, {harm: d6}]": (
        "On a Failure, it is not a Hit: stop here. Otherwise, it is a Hit.\n2. Roll d6 for Harm."
    ),
    "[{mishap: check(might).margin > check(2).margin}]": (
        "Make a Check with Might as Skill. Make a Check with Skill 2."
        " It is a Mishap if the first result’s Margin is more than the second result’s Margin."
    ),
    "[{sneak: check(1)}, {when: check(2).success, then: [{harm: sneak.margin}]}]": (
        "1. Make a Check with Skill 1, to get the Sneak.\n"
        "2. Make a Check with Skill 2. On a Success, the Harm is the Sneak’s Margin."
    ),
    "['hurt(hero, d6)', 'hurt(hero, might)']": "1. Lose d6 nerve.\n2. Lose nerve equal to the Might.",
    # Whom it is about.
    "[{when: tired, then: ['hurt(foe, 1)', 'hurt(hero, 2)']}]": "1. The Foe loses 1 nerve.\n2. Lose 2 nerve.",
    "[{when: not rich(hero) and rich(foe), then: [stop]}]": "If you are not rich and the Foe is rich, stop here.",
    "[{harm: 'fee(hero, 2) * 3 - fee(foe, 1)'}]": "(2 plus your Momentum) × 3 − (1 plus the Foe’s Momentum).",
    "[hero.momentum += 1, foe.momentum -= 2]": "1. Gain 1 Momentum.\n2. The Foe loses 2 Momentum.",
    "[{when: Talent.mind in hero.talents and not foe.dead, then: [hero.talents += Talent.wounded]}]": (
        "If you have Iron mind and the Foe is Alive, you are now Wounded."
    ),
    "[{require: Talent.mind in hero.banes}]": "your Talents resisted include Iron mind",
    # Rolls.
    "[{harm: 'max(d20, d20)'}]": "the higher of d20 and another roll of d20.",
    "[{cases: [{when: d6 == 1, then: [{harm: 1}]}, {when: d6 == 2, then: [{harm: 2}]}]}]": (
        "Roll d6. If the total is 1, the Harm is 1. Otherwise:\n\n- Roll d6. If the total is 2, the Harm is 2."
    ),
    "[{mishap: check(1).success and check(1).success}]": "and another roll of Check (with Skill 1) is a Success",
    "[{harm: count(die for die in faces((might)d6) if die >= 5)}]": (
        "Roll as many d6 as the Might, and count those that are at least 5, to get the Harm."
    ),
    "[{face: d20}, {mishap: face == 1 or (face != 20 and face <= might)}]": (
        "at most the Might (always if the roll is 1, and never if it is 20)."
    ),
    # Guards.
    "[{require: not tired}, {require: might > 0}, {harm: d6}, {harm: harm + might}]": (
        "Possible only if not Tired and the Might is more than 0.\n\n1. Roll d6 for Harm.\n2. Add the Might to the"
    ),
    "[{harm: d6}, {require: might > 0}, {require: harm < might}]": "1. Roll d6 for Harm.\n2. Possible only if the Harm",
    "[{when: tired, then: [stop]}, {require: aimed}]": "1. If Tired, stop here.\n2. Possible only if Aimed.",
    "[{require: not tired or aimed}]": "If Tired, this is possible only if Aimed.",
    "[{require: might > 2, say: Too weak.}]": "Possible only if the Might is more than 2 (“Too weak.”).",
    "[{require: might > secret, say: Too weak.}]": "\nToo weak.\n",
    # Hidden steps.
    "[{toll: d4, hidden: true}, {when: tired, hidden: true, then: [toll += 5]}, harm += toll]": (
        "1. Roll d4 for Toll.\n2. If Tired, add 5 to the Toll.\n3. Add the Toll to the Harm."
    ),
    "[{toll: secret, hidden: true}, harm += toll]": "\nAdd the Toll to the Harm.",
    # Branches.
    "[{cases: [{when: outcome == Outcome.strong, then: [harm: 2]}, {when: outcome == Outcome.weak, then: [stop]}]}]": (
        "On a Strong hit, the Harm is 2.\n\nOn a Weak hit, stop here."
    ),
    "[{when: tired, then: [{when: check(1).success, then: [harm += 1]}], otherwise: [{harm: 2}]}]": (
        "If Tired:\n\n- Make a Check with Skill 1. On a Success, add 1 to the Harm.\n\nOtherwise, the Harm is 2."
    ),
    "[{cases: [{when: tired, then: [{harm: 1}], say: The tired fall.}, {when: aimed, then: [{harm: 2}]}]}]": (
        "Use the first line that applies:\n\n- The tired fall.\n- If Aimed, the Harm is 2."
    ),
    "[{cases: [{when: tired, then: [mishap: true]}, {when: aimed, then: [harm: 2]}, {otherwise: [harm: 1]}]}]": (
        "| If | Mishap | Harm |\n|---|---|--:|\n| Tired | yes | 0 |\n| Aimed | no | 2 |\n| Otherwise | no | 1 |"
    ),
    "[{harm: might + (2 if aimed else 0) - (1 if tired else 0)}]": "of:\n\n- Might\n- 2, if Aimed\n- minus 1, if Tired",
    # Loops and lists.
    "[{for: bonus, in: bonuses, do: [{harm: harm + bonus}]}]": "For each Bonus in the Bonuses, add the Bonus to the",
    "[{for: bonus, in: bonuses, while: bonus > 0, do: [stop]}]": (
        "(go no further once the Bonus is 0 or less), the whole rule ends here."
    ),
    "[{going: true}, {for: turn, in: 1..5, while: going, do: [harm += d6, {going: harm < 9}]}]": (
        "For up to 5 Turns:\n\n1. Add d6 to the Harm.\n2. If the Harm is 9 or more, stop repeating."
    ),
    "[{mishap: 'bonuses[1] == bonuses[2]'}]": "if the first and second of the Bonuses are equal.",
    "[{harm: sum(card.copies for card in hero.deck if card.heavy)}]": "Copies of those of your Deck that are Heavy",
    "[{hero.deck: []}, {for: card, in: Card, do: [{for: copy, in: 1..card.copies, do: [hero.deck += card]}]}]": (
        "Make up your Deck in full: every Card, in as many Copies as Card lists."
    ),
    "[{kept: hero.momentum}, {hero.momentum: foe.momentum}, {foe.momentum: kept}]": (
        "\nSwap your Momentum and the Foe’s Momentum.\n"
    ),
    # Values in sentences.
    "[{harm: might - hero.momentum}]": "The Harm is the Might − your Momentum.",
    "[{harm: hero.momentum}, harm += 2]": "1. The Harm starts at your Momentum.\n2. Add 2.",
    "[{harm: 'clamp(2d6 - 7, 0, 3)'}]": "Roll 2d6 − 7 for Harm (minimum 0, maximum 3).",
    "[{hero.momentum: 'max(hero.momentum, might)'}]": "Raise your Momentum to the Might, if that is higher.",
    "['harm += bonuses[d4]']": "Roll d4 on the Bonuses, and add the result to the Harm.",
    "[{harm: sum(card.copies * card.copies for card in hero.deck)}]": "Copies × Copies, added up over your Deck.",
    "[{may: Rest, usually: tired, then: [hero.momentum += 1]}]": (
        "You may rest. If you do, gain 1 Momentum.\n\nUsual choices, where nobody decides: Rest if Tired."
    ),
    "[{on: outcome, cases: {miss: [{harm: max(faces(2d4))}], weak: [{harm: max(faces(2d6))}],"
    " strong: [{harm: max(faces(2d8))}]}}]": "On a Strong hit, roll 2d8.\n\n2. Take the highest as",
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    """The page of each, without its links and its bold and italic type."""
    folder = tmp_path_factory.mktemp("steps")
    text = RULES + "".join(f"  case_{at}:{SLOTS}    steps: {steps}\n" for at, steps in enumerate(STEPS))
    page = without_links(Built(write(folder / "game.yaml", manifest(text)), folder / "out").page()).replace("*", "")
    return dict(zip(STEPS, page.split("\n## Case ")[1:], strict=True))


@pytest.mark.parametrize("steps", STEPS, ids=range(len(STEPS)))
def test_steps(rules, steps):
    assert STEPS[steps] in rules[steps]


def test_a_secret_stays_one(rules):
    assert not any("731" in page for page in rules.values())


def test_a_translation_with_no_idioms_keeps_to_its_own_phrases(tmp_path):
    phrases = '{step.if: "Si {0} :", step.raise: "Ajoutez {1} à {0}", op.greater: "{0} dépasse {1}"}'
    rule = "{inputs: [{n: int}], outputs: [{n: int}], steps: [{when: n > 1, then: [n += 2]}]}"
    text = f"languages: [fr]\nphrases: {{fr: {phrases}}}\nrules: {{tally: {rule}}}"
    game = Built(write(tmp_path / "game.yaml", manifest(text)), tmp_path / "out")
    assert "Si N dépasse 1 : ajoutez 2 à N." in game.page(language="fr")


def test_a_rule_with_no_text_says_where_its_values_come_from(tmp_path):
    text = """
rules:
  toll: {inputs: [{load: int}], value: load * 2}
  fare: {text: By the mile., inputs: [{miles: int}], value: miles + 1}
  ferry: {inputs: [{carts: int}], value: toll(carts) + fare(3)}
  smuggle: {hidden: true, value: toll(d6)}
"""
    page = without_links(Built(write(tmp_path / "game.yaml", manifest(text)), tmp_path / "out").page())
    assert page.count("Used in") == 1 and "Toll = Load × 2.\n\nUsed in: Ferry.\n" in page


def test_a_rule_about_a_target_is_not_said_to_the_target(tmp_path):
    text = f"{RULES}  strike: {{inputs: [{{target: Hero}}], updates: [target], steps: ['hurt(target, 2)']}}"
    page = without_links(Built(write(tmp_path / "game.yaml", manifest(text)), tmp_path / "out").page())
    assert "The Target loses 2 nerve" in page and "Here you are" not in page
