"""`extends: [a, b]`. Every case is tried in both orders, since the order may decide no value and no step."""

import itertools
import json
import random

import pytest

import rulesc
from support import Built, cli, write

BASE = """
format: 2
id: base
title: The Game
credits: The game is under CC BY.
terms:
  might: {name: Might, type: int, min: 1, max: 5}
rules:
  bonus: {value: 2}
  spare: {value: 1}
  Weapon:
    columns: [{damage: dice}, {cost: int}]
    rows:
      sword: [Sword, d8, 10]
      bow: [Bow, d6, 20]
  strike:
    inputs: [might]
    outputs: [{harm: int}, {noise: {type: int, default: 0}}]
    steps:
      - {id: start, harm: might + bonus}
      - id: mighty
        when: might > 3
        then:
          - {id: more, harm: harm + 1}
          - {id: loud, noise: 1}
"""


def stack(folder, layers, own="", order=None):
    write(folder / "base.yaml", BASE)
    for name, text in layers.items():
        extends = "" if "extends" in text else "extends: base\n"
        write(folder / f"{name}.yaml", f"format: 2\nid: {name}\n{extends}{text}\n")
    return write(folder / "game.yaml", f"format: 2\nid: game\nextends: [{', '.join(order or layers)}]\n{own}\n")


def step(body):
    return f"changes: {{strike: {{steps: {{{body}}}}}}}"


def row(body):
    return f"changes: {{Weapon: {{rows: {{{body}}}}}}}"


AGREEING = {
    "two cells of a row": (
        row("sword: {damage: d10}"),
        row("sword: {cost: 5}"),
        "Weapon.sword.cost + most(Weapon.sword.damage)",
        15,
    ),
    "a row moved and a cell changed": (
        row("bow: {before: sword}"),
        row("sword: {cost: 5}"),
        "[weapon.cost for weapon in Weapon][2]",
        5,
    ),
    "the same value": ("changes: {bonus: {value: 3}}", "changes: {bonus: {value: 3}}", "bonus", 3),
    "two flags at one place": (
        step("a: {after: start, flag: harm > 1, say: One.}"),
        step("b: {after: start, flag: harm > 2, say: Two.}"),
        "count(strike(1).problems)",
        2,
    ),
    "one id for values that never meet": (
        step("a: {before: mighty, for: i, in: 1..2, do: [{harm: harm + i}]}"),
        step("b: {after: mighty, for: i, in: 1..3, do: [{harm: harm + i}]}"),
        "strike(1).harm",
        12,
    ),
    "rows at one place that are only added up": (
        row("axe: {after: bow, damage: d6, cost: 1}"),
        row("maul: {after: bow, damage: d6, cost: 2}"),
        "sum(w.cost for w in Weapon if w > Weapon.sword)",
        23,
    ),
    "two steps in one branch": (
        step("more: {harm: harm + 10}"),
        step("loud: {noise: 7}"),
        "strike(4).harm + strike(4).noise",
        23,
    ),
    "steps at one place that do not meet": (
        step("a: {after: start, harm: harm * 2}"),
        step("b: {after: start, noise: 5}"),
        "strike(1).harm + strike(1).noise",
        11,
    ),
    "a list row beside a new column": (
        row("sword: [Sword, d4, 1]"),
        "changes: {Weapon: {columns: [{weight: {type: int, default: 3}}]}}",
        "Weapon.sword.weight + Weapon.sword.cost",
        4,
    ),
    "a row after one that is removed": (
        row("sword: remove"),
        row("axe: {after: sword, damage: d6, cost: 4}"),
        "[w.cost for w in Weapon][1]",
        4,
    ),
    "both remove it": ("changes: {spare: remove}", "changes: {spare: {remove: true, why: Unused.}}", "bonus", 2),
}


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize("case", AGREEING)
def test_layers_that_agree(tmp_path, case, order):
    first, second, value, expected = AGREEING[case]
    own = f"rules: {{probe: {{value: '{value}', examples: [{{expect: {expected}}}]}}}}"
    assert [
        str(fault) for fault in rulesc.check(stack(tmp_path, {"a": first, "b": second}, own, order)).diagnostics
    ] == []


# The two layers, what settles them, and what does not.
CONFLICTS = {
    "a cell": (
        row("sword: {damage: d10}"),
        row("sword: {damage: d12}"),
        row("sword: {damage: d4}"),
        row("sword: {cost: 1}"),
    ),
    "a restated cell": (row("sword: {cost: 10}"), row("sword: {cost: 11}"), row("sword: remove"), ""),
    "a value": (
        "changes: {bonus: {value: 3}}",
        "changes: {bonus: {value: 4}}",
        "changes: {bonus: {value: 5}}",
        "changes: {bonus: {value: previous + 1}}",
    ),
    "the same `previous`": (
        "changes: {bonus: {value: previous + 1}}",
        "changes: {bonus: {value: previous + 1}}",
        "changes: {bonus: {value: 4}}",
        "",
    ),
    "a flag and what reads the problems": (
        step("a: {after: start, flag: harm > 1, say: One.}"),
        step("b: {after: start, noise: count(problems)}, c: {before: start, flag: might > 4, say: Five.}"),
        step("b: {after: a, noise: count(problems)}"),
        "",
    ),
    "a variable": (
        step("a: {before: start, extra: 1}, aa: {after: mighty, harm: harm + extra}"),
        step("b: {after: start, extra: 100}, bb: {after: b, harm: harm + extra}"),
        step("b: {other: 100}, bb: {harm: harm + other}"),
        step("loud: {noise: 3}"),
    ),
    "an output": (
        "changes: {strike: {outputs: [{extra: int}], steps: {a: {before: start, extra: 1}}}}",
        "changes: {strike: {outputs: [{extra: int}], steps: {b: {after: start, extra: 2}}}}",
        "changes: {strike: {outputs: [extra]}}",
        "",
    ),
    "the order of rows": (
        row("axe: {after: bow, damage: d6, cost: 1}"),
        row("maul: {after: bow, damage: d6, cost: 2}") + "\nrules: {loot: {value: draw(Weapon)}}",
        row("axe: {after: maul}"),
        row("axe: {cost: 3}"),
    ),
    "a step": (step("more: {harm: 1}"), step("more: {harm: 2}"), step("more: {harm: 3}"), step("loud: {noise: 3}")),
    "a step and its branch": (step("more: {harm: 1}"), step("mighty: {noise: 2}"), step("mighty: {noise: 3}"), ""),
    "the order of steps": (
        step("a: {after: start, harm: harm * 2}"),
        step("b: {before: mighty, harm: harm + 1}"),
        step("a: {after: b, harm: harm * 2}"),
        "",
    ),
    "all the steps": (
        "changes: {strike: {steps: [{harm: might}]}}",
        step("loud: {noise: 2}"),
        "changes: {strike: {steps: [{harm: might + 1}]}}",
        "",
    ),
    "a rule added twice": (
        "rules: {luck: {value: 1}}",
        "rules: {luck: {value: 2}}",
        "changes: {luck: {value: 3}}",
        "changes: {luck: {name: Luck}}",
    ),
    "a row added twice": (
        row("axe: {after: bow, damage: d6, cost: 1}"),
        row("axe: {after: bow, damage: d6, cost: 1}"),
        row("axe: {cost: 1}"),
        "",
    ),
    "a removed rule": ("changes: {spare: remove}", "changes: {spare: {value: 5}}", "changes: {spare: remove}", ""),
    "a removed row": (row("bow: remove"), row("bow: {cost: 1}"), row("bow: {cost: 2}"), row("sword: {cost: 2}")),
    "a removed column": (
        "changes: {Weapon: {columns: [{cost: remove}]}}",
        row("bow: {cost: 1}"),
        row("bow: {cost: remove}"),
        "",
    ),
    "a kind of rule": (
        "changes: {spare: {outputs: [{result: int}], steps: [{result: 1}]}}",
        "changes: {spare: {value: 2}}",
        "changes: {spare: {value: 3}}",
        "",
    ),
    "a term": (
        "terms: {might: {type: int, max: 6}}",
        "terms: {might: {type: int, max: 7}}",
        "terms: {might: {type: int}}",
        "",
    ),
    "an input": (
        "changes: {strike: {inputs: [{might: {max: 6}}]}}",
        "changes: {strike: {inputs: [{might: {max: 7}}]}}",
        "changes: {strike: {inputs: [{might: {max: 8}}]}}",
        "",
    ),
    "the rounding": ("rounding: up", "rounding: down", "rounding: nearest", ""),
    "a unit": ("units: {m: m}", "units: {m: metres}", "units: {m: m}", ""),
}


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize("case", CONFLICTS)
def test_conflicts(tmp_path, case, order):
    first, second, settles, does_not = CONFLICTS[case]
    layers = {"a": first, "b": second}
    (fault,) = rulesc.check(stack(tmp_path, layers, does_not, order)).diagnostics
    assert fault.code == "conflict" and "a.yaml:4" in fault.text and "b.yaml:4" in fault.text
    assert "settle it here" in fault.hint
    assert [str(fault) for fault in rulesc.check(stack(tmp_path, layers, settles, order)).diagnostics] == []


def test_rows_added_at_one_place_follow_the_list(tmp_path):
    layers = {name: row(f"{name}{name}: {{after: sword, damage: d4, cost: 1}}") for name in "ab"}
    for order in ("ab", "ba"):
        game = Built(stack(tmp_path / order, layers, order=order), tmp_path / order / "out")
        assert list(game.rules.Weapon) == ["sword", order[0] * 2, order[1] * 2, "bow"]


def test_a_layer_is_applied_once_and_one_that_extends_another_wins(tmp_path):
    more = "changes: {bonus: {value: previous + 10}}"
    layers = {"a": more, "b": f"extends: a\n{more}", "c": "extends: a\nchanges: {spare: {value: 9}}"}
    for number, order in enumerate(itertools.permutations("abc")):
        game = Built(stack(tmp_path / str(number), layers, order=order), tmp_path / str(number) / "out")
        assert (game.rules.BONUS, game.rules.SPARE) == (22, 9)


def test_random_cells(tmp_path):
    """There is a conflict exactly where two layers give one cell different values."""
    rng = random.Random(1)
    for number in range(30):
        chosen = {name: (rng.choice(["sword", "bow"]), rng.choice([1, 2])) for name in "abc"}
        layers = {name: row(f"{weapon}: {{cost: {cost}}}") for name, (weapon, cost) in chosen.items()}
        disputed = {weapon for weapon, cost in chosen.values() if (weapon, 3 - cost) in chosen.values()}
        faults = rulesc.check(stack(tmp_path / str(number), layers, order=rng.sample("abc", 3))).diagnostics
        assert [fault.code for fault in faults] == ["conflict"] * len(disputed)


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ("changes: {spare: remove}", "rules: {luck: {value: spare + 1}}", "still-used"),
        ("changes: {spare: {value: true}}", "rules: {luck: {value: spare + 1}}", "type-mismatch"),
    ],
)
def test_a_fault_points_at_the_layer_that_caused_it(tmp_path, first, second, code, order):
    (fault,) = rulesc.check(stack(tmp_path, {"a": first, "b": second}, order=order)).diagnostics
    assert fault.code == code and fault.file.endswith("a.yaml") and "b.yaml" in fault.text


def test_supplements_house_rules_and_credits(tmp_path):
    layers = {
        "guns": "supplement: true\ncredits: Guns are under CC0.\n" + row("gun: {after: bow, damage: d12, cost: 90}"),
        "club": "title: The Club\nchanges: {bonus: {value: 3, why: We like winning.}}",
    }
    own = "title: Our Table\ncredits: Ours.\nchanges: {spare: {value: 4}}"
    game = Built(stack(tmp_path, layers, own), tmp_path / "out")
    handout = game.page("changes")
    assert "From The Club." in handout and "We like winning." in handout and "From Our Table." in handout
    assert "What Our Table changes in The Game." in handout
    assert "Gun" not in handout.replace("Guns are", "") and "## Weapon\n" in game.page("base")
    assert game.page("base").count("‡") == 2
    texts = [game.page(name) for name in ("README", "changes", "screen")]
    texts += [game.rules.__doc__, json.dumps(game.json()["credits"]), json.dumps(game.json("tables/Weapon.json"))]
    texts += [(game.out / "html/game/en.html").read_text("utf-8"), cli("show", tmp_path / "game.yaml").stdout]
    for text in texts:
        assert "under CC BY" in text and "under CC0" in text and "Ours." in text


def test_being_a_supplement_is_not_inherited(tmp_path):
    layers = {"guns": "supplement: true\nchanges: {bonus: {value: 3}}"}
    game = Built(stack(tmp_path, layers, "changes: {spare: {value: 4}}"), tmp_path / "out")
    assert game.page("base").count("‡") == 1 and "Bonus" not in game.page("changes")
    assert "‡" not in Built(tmp_path / "guns.yaml", tmp_path / "guns", "guns").page("base")
