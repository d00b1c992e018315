"""An inherited name stands for what it stood for in the layer that wrote it, in both targets."""

import random
import shutil

import pytest

from in_node import Parity
from opinion import Opinion
from support import built, cli, write

BASE = """
format: 2
id: base
rules:
  cap: {value: 8}
  usual: {value: Gear.a}
  Gear:
    columns: [{size: int}, {f: {type: int, inputs: [{k: int}]}}]
    rows: {a: {size: 2, f: k + cap + size}}
  half: {inputs: [{n: int}], value: round(n / 2)}
  use: {inputs: [{n: int}, {gear: {type: Gear, default: usual}}], value: gear.f(n)}
  weight: {inputs: [{n: {type: int, unit: kg}}], value: n}
  bird: {results: crow}
  sight: {inputs: [{n: int}], results: "{n} {bird}"}
"""
LAYERS = {
    "a rule like a built-in": "rules: {round: {inputs: [{x: number}], value: 0}}",
    "a column like a constant": "changes: {Gear: {columns: [{cap: {type: int, default: 100}}]}}",
    "an input like a cell": "changes: {Gear: {columns: [{f: {inputs: [{k: int}, {size: {type: int, default: 5}}]}}]}}",
    "an input like random results": "changes: {sight: {inputs: [{bird: {type: int, default: 1}}]}}",
    "a row like a constant": "changes: {Gear: {rows: {usual: {after: a, size: 0, f: 0}}}}",
    "a term like an input": "terms: {n: {type: int, max: 2}}",
    "the first units": "units: {m: m}",
}


@pytest.mark.parametrize("layer", LAYERS)
def test_what_a_layer_adds_captures_nothing(tmp_path, layer):
    write(tmp_path / "base.yaml", BASE)
    rules = built(tmp_path, f"extends: base\n{LAYERS[layer]}").rules
    assert (rules.half(9), rules.use(9), rules.weight(9), rules.sight(9)) == (5, 19, 9, "9 crow")


def test_a_constant_and_another_layers_variable_of_one_id(tmp_path):
    steps = "[{id: s, result: 1}, {id: t, result: result + 1}]"
    write(tmp_path / "base.yaml", f"format: 2\nid: base\nrules: {{r: {{outputs: [{{result: int}}], steps: {steps}}}}}")
    own = "changes: {r: {steps: {a: {after: s, cap: 10}, aa: {after: a, result: result + cap}}}}"
    write(tmp_path / "a.yaml", f"format: 2\nid: a\nextends: base\n{own}")
    own = "rules: {cap: {value: 100}}\nchanges: {r: {steps: {b: {after: t, result: result + cap}}}}"
    write(tmp_path / "b.yaml", f"format: 2\nid: b\nextends: base\n{own}")
    game = built(tmp_path, "extends: [a, b]")
    assert game.rules.r() == 112
    if shutil.which("node"):
        parity = Parity(Opinion.of(game), game.out / "javascript" / "game")
        parity.ask(game.json()["rules"]["r"], {}, random.Random(1))
        parity.check()


def test_a_later_term_still_names_an_inherited_input(tmp_path):
    write(tmp_path / "base.yaml", BASE)
    assert "Number of things" in built(tmp_path, "extends: base\nterms: {n: {name: Number of things}}").page("base")


def test_a_layer_may_put_a_constant_in_the_place_of_an_input(tmp_path):
    write(tmp_path / "base.yaml", BASE)
    game = built(tmp_path, "extends: base\nrules: {n: {value: 7}}\nchanges: {half: {inputs: [{n: remove}]}}")
    assert game.rules.HALF == 4


def test_an_aliased_step_is_kept_and_a_conflict_elsewhere_does_not_stop_it(tmp_path):
    rules = """
        rules:
          hit:
            outputs: [{total: int}]
            steps: [{id: start, total: 0}, &blow {total: total + 10}, *blow, {id: end, total: total + 0}]
          other: {outputs: [{x: int}], steps: [{id: first, x: 1}]}
        """
    write(tmp_path / "base.yaml", f"\n        format: 2\n        id: base{rules}")
    for name, hit, other in (("a", "start: {total: 1}", "x + 1"), ("b", "end: {total: total + 2}", "x * 3")):
        changes = f"{{hit: {{steps: {{{hit}}}}}, other: {{steps: {{{name}: {{after: first, x: {other}}}}}}}}}"
        write(tmp_path / f"{name}.yaml", f"format: 2\nid: {name}\nextends: base\nchanges: {changes}")
    game = write(tmp_path / "game.yaml", "format: 2\nid: game\nextends: [a, b]")
    done = cli("run", game, "hit")
    assert done.stdout == "Total: 23\n" and "conflict" in done.stderr
    assert [cli(*line).exit_code for line in (("run", game, "other"), ("check", game))] == [1, 1]
