"""The notes on records, captions and the pages at the back say each thing once, and briefly."""

import re

import pytest

from rulesc.book.assemble import build_book
from rulesc.build.compiler import Compiler
from rulesc.diagnostics import Report
from rulesc.model.results import Results
from support import built, cli, manifest, write

RULES = """
languages: [en, ru]
terms:
  body: {type: int, abbreviation: BODY}
  will: {type: int, abbreviation: WILL, min: 1, max: 10}
  speed: {type: int, abbreviation: SPD}
rules:
  Clock:
    fields:
      - size: {name: {en: Segments, ru: Сегменты}, type: int, min: 4, max: 12}
      - filled: {name: {en: Filled, ru: Закрашено}, type: int, default: 0, track: {max: size}}
      - full: {name: {en: Full, ru: Полны}, value: filled == size}
  Ship:
    fields:
      - hull: {type: int, min: 0, max: 9, track: true}
      - sails: {type: int, min: 0, max: 9, track: true}
      - rations: {type: int, min: 0, track: true}
      - wrecked: {value: 0 >= hull}
      - battered: {value: hull == 3}
      - pace: {value: sails * 2}
  Figures: {fields: [{recovery: int}, {stun: int}]}
  Hero:
    character: true
    fields:
      - name: {type: text, default: Kira}
      - luck: {type: int, default: 1}
      - figures: {type: Figures, default: {recovery: 1, stun: 2}}
      - recovery: {value: figures.recovery}
      - daze: {value: figures.stun}
  gamble:
    inputs: [{hero: Hero}, {stake: int}]
    value: hero.luck + stake
    tabulate: [{given: {hero: {luck: 7}}, across: {stake: [1, 2]}}]
  duel:
    inputs: [{hero: Hero}, {foe: Hero}, {stake: int}]
    value: hero.luck - foe.luck + stake
    tabulate: [{given: {hero: {luck: 7}, foe: {luck: 2}}, across: {stake: [1, 2]}}]
  shoot:
    inputs: [{target: Hero}]
    outputs: [{harm: int}]
    steps: [{harm: d6 - target.luck}]
    examples: [{text: Shot., given: {target: {luck: 2}}, dice: [5], expect: {harm: 3}}]
  lesson: {name: A lesson, value: body + will + speed, inputs: [body, will, speed]}
  either: {name: A or B, value: 2}
  stats: {name: The nine stats, value: 9}
"""
CHAIN = "".join(f"  link_{n}: {{inputs: [{{x: int}}], value: link_{n - 1}(x) + 1}}\n" for n in range(1, 12))
BASE = f"""
rules:
  root: {{value: 1, provisional: A guess.}}
  secret: {{inputs: [{{x: int}}], value: x + root, hidden: true}}
  link_0: {{inputs: [{{x: int}}], value: secret(x)}}
{CHAIN}
  leaf: {{value: 1, provisional: Another guess.}}
  near: {{value: leaf + 1}}
  far: {{value: near + 1}}
"""
HOUSE = """
extends: base
changes:
  root: {value: 2, why: Faster., provisional: A guess.}
"""


def unlinked(text):
    return re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("notes"), RULES)


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    folder = tmp_path_factory.mktemp("layers")
    write(folder / "rules" / "base.yaml", manifest(BASE, "base"))
    write(folder / "rules" / "house.yaml", manifest(HOUSE, "house"))
    result = cli("build", folder / "rules", "-o", folder / "out", "--only", "markdown")
    assert result.exit_code == 0, result.output
    return {page.stem: unlinked(page.read_text("utf-8")) for page in folder.glob("out/markdown/house/en/*.md")}


@pytest.mark.parametrize(
    "said",
    [
        "· Filled\n\nFilled never goes above Segments. A Clock is Full when Filled reaches Segments.",
        "Hull · Sails · Rations\n\nHull and Sails never go below 0 or above 9. Rations never go below 0.",
        "A Ship is Wrecked when Hull reaches 0.",
        "It is Battered when Hull is 3.",
        "Its Pace is Sails × 2.",
    ],
)
def test_a_record_is_told_in_sentences(game, said):
    assert said in game.page()


def test_a_record_in_russian_needs_no_declension(game):
    assert (
        "Значение «Закрашено» не поднимается выше, чем Сегменты. "
        "Признак «Полны» действует, когда значение «Закрашено» доходит до предела (Сегменты)."
    ) in game.page(language="ru")


def test_a_sheet_does_not_repeat_a_label_as_its_formula(game):
    assert "**Recovery** …… — see Figures" in game.page()
    assert re.search(r"\*\*Daze\*\* …… — .*Stun", game.page())


def test_a_caption_names_a_record_only_if_another_could_be_meant(game):
    assert "Gamble (Luck 7)" in game.page() and "Duel (Hero: Luck 7; Foe: Luck 2)" in game.page()


def test_a_target_does_not_roll(game):
    assert "Shot. Kira (Target) has Luck 2. The roll is 5 on d6." in game.page()
    assert "Kira (Target)" in game.page(language="ru")


def test_the_glossary_has_no_entry_that_only_repeats_its_label(game):
    assert re.findall(r"(?m)^\*\*.*", game.page("glossary")) == ["**Speed** (SPD)", "**Will** (1 to 10)"]


def test_the_index_files_a_name_after_its_article(game):
    book = build_book(Compiler(Report()).compile(game.source).ruleset, "en", Results({}, {}), None)
    names = [piece.text for piece in book.index_entries]
    assert names == [
        "A or B",
        "Clock",
        "Duel",
        "Figures",
        "Gamble",
        "Hero",
        "Lesson, A",
        "Nine stats, The",
        "Ship",
        "Shoot",
    ]


def test_many_dependents_are_counted_and_few_are_named(house):
    assert "Resting on it: Link 0, and 11 other rules." in house["rulings"]
    assert "Resting on it: Near, Far." in house["rulings"]
    assert "Also affects: Link 0, and 11 other rules." in house["changes"]
