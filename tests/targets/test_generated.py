"""The generated module as a developer meets it, and that no id or wording can become code, markup or a path."""

import json
import pickle
import random
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from fractions import Fraction
from html import escape

import pytest
from markdown_it import MarkdownIt

from rulesets import InputError, brutal, witcher
from support import CASES, Built, built, cli, write

HOSTILE = '"""\\ <script>x</script> [a](b) *c* _d_ `e` | #f $g &amp; #read("h") [bold]'


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        ({"might": True}, "test: might must be a whole number from 1 to 5, not True"),
        ({"might": 3, "weight": float("nan")}, "test: weight must be a number of at least 0, not nan"),
        ({"might": 3, "dice": [1]}, "too few dice"),
        ({"might": 3, "dice": [1, 2, 3]}, "too many dice"),
        ({"might": 3, "dice": [1, 7]}, "from 1 to 6, not 7"),
    ],
)
def test_inputs_are_checked(tour, inputs, said):
    with pytest.raises(tour.package.InputError, match=said):
        tour.rules.test(**inputs)


def test_rows_and_results():
    assert brutal.Load.LIGHT < brutal.Load.HEAVY < "carry"
    with pytest.raises(AttributeError):
        brutal.Difficulty.HARD.target = 1
    with pytest.raises(InputError, match="a row of Terrain"):
        brutal.move_distance(terrain=brutal.Light.NORMAL)
    with pytest.raises(TypeError, match=r"\.success"):
        bool(brutal.check(5))
    sword = witcher.Weapon(kind="sword", damage="2d6")
    for value in (
        sword,
        witcher.attack(9, 9, sword, {"hp": 20, "stun": 50, "armour": {"torso": 2}}, dice=random.Random(1)),
    ):
        assert {pickle.loads(pickle.dumps(value))} == {value} and json.dumps(asdict(value))


def test_gear_weighs_double_in_water():
    limit = brutal.LoadLimit.lookup(3).unloaded
    assert [brutal.swimming_load(3, weight) for weight in (limit / 2, limit / 2 + 0.5)] == ["unloaded", "light"]


def test_numbers_pass_back_without_loss(tmp_path):
    game = built(
        tmp_path, "rules: {third: {inputs: [{x: number}], value: x / 3}, thrice: {inputs: [{x: number}], value: x * 3}}"
    )
    for exact in (1, Fraction(1, 10), Fraction(10**20 + 1, 7**30)):
        assert game.rules.thrice(game.rules.third(exact)) == float(exact)


def test_limits_hold_between_rules_and_wording_may_call_one(tmp_path):
    game = built(
        tmp_path,
        """
        rules:
          half: {inputs: [{n: {type: int, min: 0}}], value: n / 2}
          twice: {inputs: [{n: int}], value: n * 2}
          less:
            inputs: [{n: {type: int, min: 0}}]
            outputs: [{x: number}]
            steps: [{x: half(n - 1)}, {flag: n > 2, say: "Twice is {twice(n)}."}]
        """,
    )
    assert game.rules.less(3).problems == ("Twice is 6.",)
    for module in (game.rules, game.odds, game.explain):
        with pytest.raises(game.package.InputError, match="half: n must be a whole number of at least 0, not -1"):
            module.less(0)


def test_threads():
    def totals(seed):
        rng = random.Random(seed)
        return [brutal.check(0, dice=rng).total for _ in range(500) if 2 <= brutal.check(0).total <= 12]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(totals, range(8))) == list(map(totals, range(8)))


def test_explanation(tour):
    told = tour.explain.strike(4, "maul", dice=[4, 4, 6, 1])
    assert [step.depth for step in told.steps[:2]] == [0, 1] and told.dice == (4, 4, 6, 1)
    for part in ("4 + 4 on 2d6", "Total 10 is at least Target 10 (Daring)", "6 + 1 + 1 on 2d6+1", "= 12"):
        assert part in str(told)


def test_any_id(tmp_path):
    game = built(
        tmp_path,
        """
        rules:
          Text: {columns: [{value: int}, {count: int}], rows: {none: {value: 1, count: 2}, __x__: {value: 3, count: 4}}}
          con: {rows: {a: A}}
          Table: {rows: {a: A}}
          table: {rows: {b: B}}
          class:
            inputs: [{dice: {type: int, default: 1}}, {lambda: Text}, {int: int}, {weight: number}]
            outputs: [{self: int}, {tuple: list of int}]
            steps:
              - _: d2 + dice
              - self: max(_, int) + lambda.value + floor(weight)
              - tuple: "[min(сила, 2) for сила in 1..3]"
        """,
    )
    result = game.rules.class_(dice_=1, lambda_="none", int=0, weight=0.5, dice=[2])
    assert (result.self, result.tuple, game.rules.Text.NONE.count_) == (4, (1, 2, 2), 2)
    assert game.odds.class_(1, "none", 0, 0.5)[result] == Fraction(1, 2)
    assert game.explain.class_(1, "none", 0, 0.5, dice=[2]).result == result
    assert {path.stem for path in (game.out / "json" / "game" / "tables").iterdir()} == {
        "Text",
        "con_",
        "Table",
        "table-2",
    }


def test_any_wording(tmp_path):
    rules = {"T": {"name": HOSTILE, "columns": [{"c": "text"}], "rows": {"a": {"name": HOSTILE, "c": HOSTILE}}}}
    source = write(tmp_path / "game.yaml", json.dumps({"format": 2, "id": "game", "title": HOSTILE, "rules": rules}))
    game = Built(source, tmp_path / "out")
    assert game.rules.T.A.label == game.rules.T.A.c == game.json("tables/T.json")["rows"][0]["c"]["en"] == HOSTILE
    rendered = MarkdownIt("commonmark").enable("table").render(game.page())
    rendered = re.sub("[“”]|&quot;", '"', rendered)
    assert re.findall("<td>(.*)</td>", rendered) == [escape(HOSTILE, quote=False)] * 2
    assert "<script>x" not in (game.out / "html" / "game" / "en.html").read_text("utf-8")
    assert HOSTILE in re.sub("[“”]", '"', cli("show", source, "T").output)


def test_names_come_out_as_typed(tmp_path):
    game = Built(CASES / "good" / "as_typed.yaml", tmp_path, "as_typed")
    assert [row.label for row in game.rules.Oracle] == ["no", "off", "1:30", "hit | miss", "1.10"]
    assert "| 11–95 | hit \\| miss |" in game.page()


@pytest.mark.parametrize("line", ["from __future__ import annotations", "def f(): pass", 'x = 1 """'])
def test_prose_that_looks_like_code_stays_prose(tmp_path, line):
    rules = {
        "limit": {"text": f"{line}\n\nraise SystemExit\n\n{line}", "value": 3},
        "scaled": {"inputs": [{"n": "int"}], "value": "n * limit", "examples": [{"given": {"n": 2}, "expect": 6}]},
    }
    assert built(tmp_path, f"rules: {json.dumps(rules)}").rules.scaled(5) == 15
