"""Plural forms, and values that are given in two units."""

from decimal import Decimal
from fractions import Fraction

import pytest
from babel import Locale

from rulesc.languages import plural_rules
from rulesc.runtime.format.plurals import takes_form
from support import GENERATED, built

GAME = """
languages: [en, ru]
units:
  ft: {label: {en: ft, ru: фт}, also: {en: 0.3 m}}
  m: m
  round:
    label:
      en: {one: round, other: rounds}
      ru: {one: раунд, few: раунда, many: раундов, other: раунда}
rules:
  Range:
    by: {distance: {type: int, min: 5, unit: ft}}
    columns: [{aim: {type: int, unit: round}}]
    rows: {5-30: [1], 31+: [2]}
  wait:
    inputs: [{time: {type: int, unit: round}}]
    outputs: [{far: {type: int, unit: ft}}]
    steps:
      - {require: time < 20, say: "{time}!"}
      - far: time * 10
    tabulate: [{show: far, down: {time: 1..2}}]
"""


def test_pages_and_run_time(tmp_path):
    game = built(tmp_path, GAME)
    assert "| 5–30 ft (1.5–9 m) | 1 round |" in game.page() and "| 2 rounds |" in game.page()
    assert "| 5–30 фт | 1 раунд |" in game.page(language="ru") and "| 2 раунда |" in game.page(language="ru")
    assert "20 ft (6 m)" in game.page()
    assert "30 ft (9 m)" in game.explain.wait(3).summary
    assert "1 round " in str(game.explain.wait(1)) and "11 раундов" in str(game.explain.wait(11, lang="ru"))
    with pytest.raises(game.package.RuleError) as refusal:
        game.rules.wait(21)
    assert (refusal.value.text, refusal.value.text.to("ru")) == ("21 rounds!", "21 раунд!")
    assert game.json()["rules"]["wait"]["outputs"][0]["unit_also"] == {"en": {"factor": "3/10", "unit": "m"}}


@pytest.mark.parametrize("language", ["en", "ru", "fr", "ar", "pl", "lv", "cy", "pt_BR", "is", "ja"])
def test_plural_forms_are_babels(language):
    for written in [*range(130), 1000, 1000000, "0.5", "1.5", "2.25", "11.1"]:
        forms = [form for form, rule in plural_rules(language).items() if takes_form(rule, Fraction(written))]
        assert [*forms, "other"][0] == Locale.parse(language).plural_form(Decimal(written)), written


def test_the_srd_is_metric_too():
    page = (GENERATED / "markdown" / "srd" / "en" / "equipment.md").read_text("utf-8")
    assert "5 ft (1.5 m)" in page and "65 lb (32.5 kg)" in page
