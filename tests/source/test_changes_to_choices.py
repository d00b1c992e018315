"""House rules and translations that reach into a choice."""

import polib
import pytest

import rulesc
from support import cli, codes, faults, write

BASE = """
format: 2
id: base
rules:
  raid:
    inputs: [{luck: {type: int, default: 2}}]
    outputs: [{gold: {type: int, default: 0}}]
    steps:
      - id: reward
        choose:
          loot: {name: Loot, then: [{id: take, do: gold += 1}], usually: luck > 0}
          boast: {then: [gold += 10]}
          duel: {name: Duel, when: luck > 1, then: [gold += 100]}
      - id: tax
        may: Tax it
        who: the GM
        when: gold > 0
        then: [{id: levy, do: gold += 1000}]
        usually: false
      - {id: spend, choose: spent, from: 0..luck, usually: 0}
      - gold += spent * 10000
"""


def layer(folder, steps, name="game", extends="base", more=""):
    write(folder / "base.yaml", BASE)
    changes = f"changes: {{raid: {{steps: {{{steps}}}}}}}" if steps else ""
    return write(folder / f"{name}.yaml", f"format: 2\nid: {name}\nextends: {extends}\n{more}\n{changes}\n")


def gold(game, *arguments):
    result = cli("run", game, "raid", *arguments)
    assert result.exit_code == 0, result.output
    return int("".join(filter(str.isdigit, result.stdout.splitlines()[0])))


@pytest.mark.parametrize(
    ("steps", "answers", "expected"),
    [
        ("take: gold += 2", None, 2),
        ("levy: gold += 2000, tax: {usually: not previous}", None, 2001),
        ("tax: {when: previous and gold > 1, usually: true}", None, 1),
        ("tax: {may: Tax, when: previous, then: [gold += 5], usually: not previous}", None, 6),
        ("tax: {when: previous, then: [gold += 7]}", None, 8),  # a whole step, which asks nothing
        ("tax: {otherwise: [gold += 4], who: remove}", None, 5),
        ("spend: {usually: previous + 1}", None, 10001),
        ("spend: {from: 'previous + [5]'}", "loot, no, 5", 50001),
        ("spend: {choose: spent, from: previous, usually: previous + 2}", None, 20001),
        ("reward: {count: 2}", None, 11),
        ("reward: {options: {loot: remove}}", "boast, no, 0", 10),
        ("reward: {options: {loot: {usually: not previous}, duel: {usually: not previous}}}", None, 100),
        ("reward: {options: {loot: {when: previous and luck > 5}}}", None, 10),
        ("reward: {options: {duel: {before: loot, usually: true}}}", None, 100),
        ("reward: {options: {flee: {after: loot, then: [gold += 3]}}, count: 2}", None, 4),
        ("reward: {choose: {duel: {when: not previous, then: [gold += 1]}, flee: {usually: true}}}", None, 0),
    ],
)
def test_a_patch(tmp_path, steps, answers, expected):
    assert gold(layer(tmp_path, steps), *(["--choose", answers] if answers else [])) == expected


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("reward: {options: {flee: {then: []}}}", "`after:` or `before:`"),
        ("reward: {options: {lot: remove}}", "`loot`"),
        ("reward: {options: {flee: {after: flee}}}", "has no option `flee`"),
        ("reward: {options: {loot: Plunder}}", "which part of this option"),
        ("reward: {options: [loot]}", "by their keys"),
        ("reward: {options: {loot: {if: luck > 0}}}", "write `when`"),
        ("reward: {options: {loot: remove, boast: remove, duel: remove}}", "nothing of the choice"),
        ("rest: {after: tax, may: Rest a while}", "needs `then`"),
    ],
)
def test_a_wrong_patch(tmp_path, steps, words):
    (fault,) = rulesc.check(layer(tmp_path, steps)).diagnostics
    assert words in f"{fault.message} {fault.hint}"


def option(text):
    return f"reward: {{options: {{{text}}}}}"


def combined(folder, first, second, own=""):
    layer(folder, first, "one")
    layer(folder, second, "two")
    return [layer(folder, own, name, order) for name, order in (("game", "[one, two]"), ("other", "[two, one]"))]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("take: gold += 2", "reward: {count: 2}", 12),
        (option("loot: {usually: false}"), option("duel: {usually: true}"), 100),
        (option("duel: {before: loot}"), option("loot: {usually: false}"), 100),
        (option("a: {after: duel, then: [gold += 3], usually: true}, loot: remove"), option("b: {after: duel}"), 3),
        ("tax: {usually: true}", "levy: gold += 2000", 2001),
        # Neither reads what the other sets, whatever their words are.
        (
            "a: {after: tax, may: Do not stop, then: [gold += 2], usually: true}",
            "b: {after: tax, may: Ask for gold, then: [], usually: true}",
            3,
        ),
    ],
)
def test_two_layers_merge(tmp_path, first, second, expected):
    assert [gold(game) for game in combined(tmp_path, first, second)] == [expected] * 2


@pytest.mark.parametrize(
    ("first", "second", "path", "settlement"),
    [
        (option("duel: {when: luck > 2}"), option("duel: {when: luck > 3}"), "duel.when", "duel: {when: luck > 4}"),
        (option("duel: remove"), option("duel: {name: Fight}"), "duel", "duel: remove"),
        (option("a: {after: duel}"), option("a: {after: duel}"), "a", "a: {name: Flee}"),
        (option("a: {before: loot}"), option("b: {before: loot}"), "", "b: {after: a}"),
        (option("duel: {before: loot}"), option("boast: {before: loot}"), "", "duel: {after: boast}"),
    ],
)
def test_two_layers_conflict(tmp_path, first, second, path, settlement):
    for game in combined(tmp_path, first, second):
        (fault,) = rulesc.check(game).diagnostics
        assert fault.code == "conflict" and f"raid.steps.reward.options.{path}".rstrip(".") + "`" in fault.message
    assert not rulesc.check(combined(tmp_path, first, second, option(settlement))[0]).diagnostics


def test_a_chosen_variable_is_set_by_its_step(tmp_path):
    game, _ = combined(tmp_path, "a: {after: tax, choose: luck, from: 1..2}", "b: {after: tax, do: gold += luck}")
    assert [fault.code for fault in rulesc.check(game).diagnostics] == ["conflict"]


def test_translations_in_changes(tmp_path):
    steps = "tax: {may: {ru: Обложите}, who: {ru: мастер}}, "
    steps += option("loot: {name: {ru: Грабить}}, boast: {name: {ru: Хвастать}}")
    game = layer(tmp_path, steps, more="languages: [en, ru]")
    page = cli("show", game, "raid", "--lang", "ru").stdout
    assert all(word in page for word in ("обложите", "мастер", "Грабить", "Хвастать")) and "‡" not in page
    assert "Loot:" in cli("show", game, "raid").stdout


def test_a_catalogue(tmp_path):
    game = layer(tmp_path, "", more="languages: [en, ru]")
    cli("translate", game, "ru")
    catalogue = polib.pofile(tmp_path / "game.ru.po")
    words = {"Tax it": "Обложите", "the GM": "мастер", "Loot": "Грабить", "Boast": "Хвастать"}
    for original, translation in words.items():
        catalogue.find(original).msgstr = translation
    assert catalogue.find("Loot").msgctxt == "raid.steps.reward.choose.loot.name"
    catalogue.save()
    page = cli("show", game, "raid", "--lang", "ru").stdout.lower()
    assert all(word.lower() in page for word in words.values())


@pytest.mark.parametrize("wording", ["Burn momentum", "Rest", "Roll d6 again", "{en: Burn it, ru: Сожгите его}"])
def test_a_may_with_no_then(tmp_path, wording):
    rule = f"languages: [en, ru]\nrules: {{a: {{outputs: [{{x: int}}], steps: [{{x: 1}}, {{may: {wording}}}]}}}}"
    (fault,) = faults(tmp_path, rule)
    assert "needs `then`" in fault.message and "variable called `may`" in fault.message


@pytest.mark.parametrize("value", ["3", "True", "Cap", "Cap if Cap > 1 else 0"])
def test_may_and_choose_still_name_variables(tmp_path, value):
    steps = f"[{{may: {value}}}, {{choose: d6}}, {{x: choose if may == may else 0}}]"
    found = codes(tmp_path, f"rules: {{Cap: {{value: 2}}, a: {{outputs: [{{x: int}}], steps: {steps}}}}}")
    assert "missing-key" not in found and (value == "True" or not found)
