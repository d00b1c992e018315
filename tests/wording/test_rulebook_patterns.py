"""Runs of steps that many games have are said as one would say them, and their near neighbours are not."""

import pytest
from test_sentences import without_links

from support import Built, manifest, write

RULES = """
terms:
  hero: {type: Hero}
  crew: {type: Crew}
  clock: {type: Clock}
  beast: {type: Beast}
  harm: {type: int}
rules:
  Stat: {name: Stats, rows: {iron: Iron, wits: Wits}}
  Beast: {columns: [{grit: int}, {luck: int}, {hide: int}], rows: {wolf: [Wolf, 3, 1, 2]}}
  Scar: {name: Scars, by: {lost: {type: int, min: 1}}, rows: {1: Nicked, 2+: Gashed}}
  Knack:
    name: Knacks
    rows:
      tough: {name: Thick skin, effects: {soak: [harm -= 1], twice: [harm -= 1]}}
      frail: {name: Thin skin, effects: {soak: [{harm: harm * 2}]}}
  Clock:
    fields:
      - size: {name: Segments, type: int, default: 6}
      - filled: {type: int, default: 0, track: {min: 0, max: size}}
  Hero:
    character: true
    fields:
      - name: {type: text, default: Kit}
      - stats: {type: map of Stat to int, default: {}}
      - grit: {type: int, default: 2}
      - luck: {type: int, default: 2}
      - armor: {type: int, default: 0}
      - stress: {type: int, default: 0, track: {min: 0, max: grit + 4}}
      - knacks: {type: list of Knack, default: [], distinct: true}
      - runes: {type: list of Knack, default: []}
      - scars: {type: list of Scar, default: []}
  Crew:
    fields:
      - members: {type: list of Hero, default: []}
      - coin: {type: int, default: 0}
  hits: {inputs: [{pool: {type: int, min: 1}}], value: count(face for face in faces((pool)d6) if face >= 5)}
  worst: {inputs: [{pool: {type: int, min: 0}}], value: min(faces(2d6)) if pool == 0 else max(faces((pool)d6))}
  tire: {inputs: [hero], updates: [hero], reads: Sit down and catch your breath, steps: [hero.stress -= 1]}
  strain:
    inputs: [hero, {amount: {type: int, min: 0}}]
    updates: [hero]
    reads: Take {amount} stress
    steps:
      - when: hero.stress + amount > hero.grit + 4
        then: [hero.luck -= 1]
      - hero.stress += amount
"""
CHANGES = (
    "inputs: [hero, crew, clock, beast, {ticks: int}], updates: [hero, crew, clock], outputs: [{harm: {default: 0}}]"
)
STEPS = {
    "['strain(crew.members[1], 2)']": "The first Member takes 2 stress (see Strain).",
    "['tire(crew.members[1])']": "Have the first Member sit down and catch their breath (see Tire).",
    "[clock.filled += ticks]": "Fill one of the Clock’s Segments for each Tick, until all are filled.",
    "[clock.filled += 2]": "Fill 2 of the Clock’s Segments, or until all are filled.",
    "[{harm: hits(hero.grit + 1)}]": "Roll dice equal to your Grit + 1 and count the Hits",
    "['hero.scars += Scar[max(ticks, 1)]']": "Look up the Ticks (at least 1) on Scars, and gain that Scar.",
    "[{when: count(hero.knacks) < 2, then: [harm += 1]}]": "If you have fewer than 2 Knacks,",
    "[{harm: floor(crew.coin / count(crew.members))}]": "Split the Crew’s Coin evenly among the Members,",
    "[{harm: 'hero.grit + min(ticks, 2)'}]": "your Grit, plus 1 for each Tick (at most +2).",
    "[{dm: hero.grit}, {when: ticks > 1, then: [dm += 2]}, {harm: 2d6 + dm - 8}]": (
        "1. Roll 2d6.\n2. Add your Grit.\n3. If the Ticks are more than 1, add 2.\n4. The Harm is the total − 8."
    ),
    # A modifier that is tested, or read again, is not the roll's total.
    "[{dm: hero.grit}, {when: dm > 1, then: [dm += 2]}, {harm: 2d6 + dm}]": "3. Roll 2d6 + Dm for Harm.",
    "[{dm: hero.grit}, dm += 2, {harm: 2d6 + dm}, hero.luck -= dm]": "3. Roll 2d6 + Dm for Harm.",
    "[{flag: count(hero.knacks) != 1, say: You start with one knack.}, {flag: ticks > 4, say: Too slow.}]": (
        "1. Check that you have exactly 1 Knack.\n2. Check that the Ticks are 4 or less (“Too slow.”)."
    ),
    # An option that is always taken comes before a later one that has a reason.
    "[{choose: {a: {name: Hide, usually: ticks > 2}, b: {name: Run, usually: true},"
    " c: {name: Pray, usually: ticks > 1}}, count: 2}]": "Hide if the Ticks are more than 2, then Run, then Pray if",
    "[{harm: 'worst(3)'}]": "Roll for Worst",
    "[{score: 1}, {heat: 0}, {when: score > 0, then: [heat += 2]}, score += ticks, {harm: score + heat}]": (
        "add 2 to the Heat."
    ),
    "[{harm: 'max(min(2d6, 5), 8)'}]": "but at most 5, but at least 8.",
    "[{harm: ticks + 2 * count(crew.members)}]": "Ticks + (2 for each Member)",
    "[{flag: ticks > 3, say: Over 3 needs a waiver.}]": "(“Over 3 needs a waiver.”)",
    "[clock.filled += d4]": "Add d4 to the Clock’s Filled Segments",
    "[{choose: kept, from: 0..crew.coin}, crew.coin += 9, {harm: floor((crew.coin - kept) / count(crew.members))}]": (
        "Split the Crew’s Coin − what is Kept evenly"
    ),
    # A tally goes unnamed only until a step is about something else.
    "[{harm: hero.grit}, harm += 2, hero.luck -= 1, harm += 3]": "2. Add 2.\n3. Lose 1 Luck.\n4. Add 3 to the Harm.",
    "[{dm: -4 if ticks > 1 else 0}, {harm: 'max(0, 2d6 + dm)'}]": (
        "Roll 2d6 for Harm (minimum 0), with −4 to the roll if the Ticks are more than 1."
    ),
    "[{over: ticks - hero.grit}, {when: over > 0, then: [hero.luck -= over]}]": "Any of the Ticks beyond your Grit is",
    "[{over: ticks - hero.grit}, hero.luck -= over]": "the Ticks − your Grit.",
    "[{choose: one, from: Stat}, {choose: two, from: '[s for s in Stat if s != one]'}, {old: 'hero.stats[one]'},"
    " {'hero.stats[one]': 'hero.stats[two]'}, {'hero.stats[two]': old}]": (
        "Choose two different Stats, and swap your scores in them."
    ),
    "[{foe: 'Hero(grit=beast.grit, luck=beast.luck, armor=beast.hide)'}, {harm: foe.grit}]": (
        "as a new Hero, copying Grit and Luck from the Beast. Use its Hide as Armor."
    ),
    "[{hero.luck: 3}, {on_watch: true}, {for: n, in: 1..3, while: on_watch, "
    "do: [{when: d6 == 1, then: [{on_watch: false}]}]}, harm += 1]": "go on to step 3.\n\n3. Add 1 to the Harm.",
}
OTHERS = """
  soak: {inputs: [hero, harm], outputs: [harm], steps: [apply_effects(hero.knacks)]}
  twice: {inputs: [hero, harm], outputs: [harm], steps: [apply_effects(hero.runes)]}
"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("patterns")
    cases = "".join(f"  case_{at}: {{{CHANGES}, steps: {steps}}}\n" for at, steps in enumerate(STEPS))
    built = Built(write(folder / "game.yaml", manifest(RULES + OTHERS + cases)), folder / "out")
    return without_links(built.page()).replace("*", "")


def section(page, title):
    return page.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


@pytest.mark.parametrize(("at", "steps"), list(enumerate(STEPS)), ids=range(len(STEPS)))
def test_pattern(page, at, steps):
    assert STEPS[steps] in section(page, f"Case {at}")


def test_an_amount_is_named_as_its_rule_names_it(page):
    assert "If the Stress taken would bring your Stress above its maximum (your Grit + 4)," in section(page, "Strain")


def test_a_few_short_effects_are_said_where_they_apply_and_in_their_order(page):
    assert "1. If you have Thick skin, reduce the Harm by 1.\n2. If you have Thin skin," in section(page, "Soak")


def test_an_effect_that_may_count_twice_is_left_to_its_row(page):
    assert "Apply the effects of your Runes (see Thick skin)." in section(page, "Twice")
