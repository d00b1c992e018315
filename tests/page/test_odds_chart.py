"""The chart of a panel, beside what `rulesc odds` prints."""

import re

import pytest

from support import built, cli, needs

pytestmark = [needs("chromium"), pytest.mark.xdist_group("odds chart")]

GAME = """
    rules:
      Hero: {character: true, fields: [{health: {type: int, default: 5}}, {iron: {type: int, default: 2}}]}
      damage: {value: 4d20 if d6 > 3 else 0}
      capped: {value: "min(d100, 73)"}
      eighth: {value: 1 if d8 == 1 else 0}
      burst: {value: d6!}
      sure: {value: d10! >= 1}
      nearly: {value: d10! < 200}
      wound:
        inputs: [{hero: {type: Hero, default: {}}}]
        updates: [hero]
        steps: [hero.health -= d2]
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chart")
    assert (built(folder, GAME).out / "html" / "game" / "en.html").exists()
    return folder


@pytest.fixture
def chart(tab, folder):
    tab.goto((folder / "out" / "html" / "game" / "en.html").as_uri())

    def bars(rule):
        tab.locator(f"#rule-{rule} .try > summary").press("Enter")
        tab.locator(f"#rule-{rule} .odds .chart").wait_for()
        return dict(row.split("\t")[:2] for row in tab.locator(f"#rule-{rule} .odds tr").all_inner_texts())

    return bars


def test_the_figures_are_those_of_the_command(tab, chart, folder):
    found = {}
    for rule in ("damage", "capped", "eighth", "burst"):
        found[rule], printed = chart(rule), cli("odds", folder / "game.yaml", rule).output
        assert found[rule] == dict(re.findall(r"^ +(\d+(?: … \d+| rarer)?) .*?([<>]?[\d.]+%)", printed, re.MULTILINE))
        assert re.search(r"Mean: [\d.]+", printed)[0] == tab.inner_text(f"#rule-{rule} .odds .small")
    # Half of all blows miss, and 28 faces in 100 are 73 or more.
    assert (found["damage"]["0"], found["capped"]["73"]) == ("50.0%", "28.0%")


def test_only_a_certainty_is_a_hundred_per_cent(chart):
    assert chart("sure") == {"yes": "100.0%"}
    assert chart("nearly") == {"yes": ">99.9%"}


def test_a_character_is_charted_by_the_fields_that_change(tab, chart):
    assert chart("wound") == {"3": "50.0%", "4": "50.0%"}
    assert tab.locator("#rule-wound .odds option").all_inner_texts() == ["Hero: Health"]
