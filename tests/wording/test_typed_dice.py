"""Dice in an editor's sentences: what is underlined, and the roll that it stands for."""

import pytest

from rulesc.wording.dice.typed import DiceFinder
from rulesc.wording.locale import Locale

ENGLISH = {
    "You meet 1d4-1 rats.": {"1d4-1": "1d4-1"},
    "1d4–1 rats, or 1d4 – 2 bats, or d4 − 3 cats": {"1d4–1": "1d4-1", "1d4 – 2": "1d4-2", "d4 − 3": "1d4-3"},
    "Worth 2d6 × 1000 gold": {"2d6 × 1000": "2d6*1000"},
    "2d6 x 1,000 gp, 3D6x10gp or d4*1 000": {"2d6 x 1,000": "2d6*1000", "3D6x10": "3d6*10", "d4*1 000": "1d4*1000"},
    "1d4+1 × 10 gp": {"1d4+1 × 10": "(1d4+1)*10"},
    "d6 + 2d6 * 10": {"d6 + 2d6 * 10": "1d6+2d6*10"},
    "Lose 10 - d6 + 2.": {"10 - d6 + 2": "10-1d6+2"},
    "Size is (2d6+6) × 5.": {"(2d6+6) × 5": "(2d6+6)*5"},
    "Hit: 7 (2d6) fire, or 9 (2d6 + 2).": {"2d6": "2d6", "2d6 + 2": "2d6+2"},
    "Roll 4d6dl1, d% or 4dF": {"4d6dl1": "4d6dl1", "d%": "1d100", "4dF": "4dF"},
    "Roll d6! and add d10x>=9.": {"d6!": "1d6!", "d10x>=9": "1d10x>=9"},
    "d6!": {"d6!": "1d6!"},
    "Add an exploding d10.": {"exploding d10": "1d10!"},
    "Exploding 2d6 + 1": {"Exploding 2d6 + 1": "2d6!+1"},
    "d10 (exploding)": {"d10 (exploding)": "1d10!"},
    "The goblin drops 2d6 coins.": {"2d6": "2d6"},
    "Roll d6 100 paces on.": {"d6": "1d6"},
    # Only the pool, where the figures are not all of the sum.
    "Might − d6 + 2": {"d6": "1d6"},
    "d6 + 2 × level": {"d6": "1d6"},
    "d8 + 1 per level": {"d8": "1d8"},
    "d8 + 1/2 level": {"d8": "1d8"},
    "2d6 × 1.5": {"2d6": "2d6"},
    "5 – 2d6 wolves": {"2d6": "2d6"},
    "From d4–d12": {"d4": "1d4", "d12": "1d12"},
    "Roll d6 - 1-2 is rain": {"d6": "1d6"},
}
RUSSIAN = {
    "Прибавьте взрывающийся d10.": {"взрывающийся d10": "1d10!"},
    "2к6 х 1 000 крон и к4—1 крыс": {"2к6 х 1 000": "2d6*1000", "к4—1": "1d4-1"},
    "2к6 × 1,5": {"2к6": "2d6"},
}
UNCLEAR = [
    "Roll 2d20, keeping the highest.",
    "Roll 4d6. Drop the lowest.",
    "Roll d20 with advantage.",
    "Roll a d6 twice.",
    "A d10 that explodes",
    "A non-exploding d10",
    "2d6 (each 6 adds a die)",
    "Roll some d6s, or d6's.",
    "Roll 2d6 – 10 or more is a hit.",
    "Roll 1d20 – 15+ succeeds.",
    "Take half of 1d6.",
    "Roll 3 d6.",
    "Roll 3 x d6.",
    "two matching d6",
    "two exploding d6",
    "Roll (Level)d6, Nd6, 1.5d6 or 1-3d6.",
    "You take 2d6!",
    "A d20-based game at example.com/d20",
    "d0, d1! and 99999999d6",
    "Бросьте 2к20 и возьмите лучший.",
    "два одинаковых к6",
]


def found(text, language, **phrases):
    finder = DiceFinder([Locale(language, phrases), Locale("ru", {}), Locale("en", {})])
    return {text[start:end]: dice for start, end, dice in finder.find(text)}


def test_what_could_mean_another_roll_is_passed_over():
    assert [text for text in UNCLEAR if found(text, "en")] == []


@pytest.mark.parametrize(("language", "cases"), [("en", ENGLISH), ("ru", RUSSIAN)])
def test_what_a_sentence_rolls(language, cases):
    assert {text: found(text, language) for text in cases} == cases


def test_a_language_brings_its_own_letter_and_words():
    german = {"style.die": "W", "style.decimal": ",", "prose.counts": "zwei, drei"}
    assert found("2W6 × 1.000 Taler, oder zwei w8", "de", **german) == {"2W6 × 1.000": "2d6*1000"}
