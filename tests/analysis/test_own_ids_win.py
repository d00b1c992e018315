"""A ruleset's own ids win over the functions, keys and forms of dice that came after them."""

import pytest

import rulesc
from support import CASES, built


@pytest.mark.parametrize("name", ["draw", "shift", "least", "most", "average", "reroll", "multiply_dice"])
def test_a_rule_named_like_a_function(name, tmp_path):
    game = built(
        tmp_path,
        f"rules: {{{name}: {{inputs: [{{n: int}}], value: n + 1}}, a: {{inputs: [{{n: int}}], value: {name}(n) * 2}}}}",
    )
    assert game.rules.a(4) == 10


@pytest.mark.parametrize("name", ["d6r", "d6x", "d6rr", "d6min2", "d6dl1"])
def test_a_variable_named_like_dice(name, tmp_path):
    game = built(tmp_path, f"rules: {{a: {{inputs: [{{{name}: int}}], value: {name} + 1}}}}")
    assert game.rules.a(40) == 41


@pytest.mark.parametrize("name", ["weight", "weights", "results", "across", "cell", "layout", "result"])
def test_a_column_named_like_a_key(name, tmp_path):
    game = built(
        tmp_path, f"rules: {{T: {{roll: d2, columns: [{{{name}: int}}], rows: {{1: {{{name}: 9}}, 2: [4]}}}}}}"
    )
    assert [getattr(game.rules.T.roll(dice=[face]), name) for face in (1, 2)] == [9, 4]


@pytest.mark.parametrize("path", sorted((CASES / "additions").glob("*.yaml")), ids=lambda path: path.stem)
def test_the_examples_of_the_additions_hold(path):
    assert rulesc.check(path).ok
