"""Which rules count their work. One that is wrongly taken for short could run without end."""

import pytest

from rulesc.build.compiler import Compiler
from rulesc.diagnostics import Report
from rulesc.lowering import Lowered
from support import manifest, write

RULES = """
rules:
  pair: {inputs: [{n: int}], value: '[n, 2] if n > 0 else []'}
  a:
    inputs: [{n: int}, {given: list of int}]
    outputs: [{result: int}]
    steps:
      - held: '[1, n]'
      - copied: held
      - STEP
      - result: sum(copied) + sum(held)
"""


@pytest.mark.parametrize(
    ("step", "is_metered"),
    [
        ("held: held + [n]", False),
        ("held: pair(n) + [each for each in held if each > 0]", False),
        ("{for: round, in: 1..3, do: [{held: '[round]'}]}", False),
        ("held: given", True),
        ("held: 1..n", True),
        ("given: '[1]'\n      - held: given", True),
        ("{when: n > 0, then: [{held: given}], otherwise: [{held: '[1]'}]}", True),
        ("{for: round, in: 1..15, do: [{held: held + held}]}", True),
        ("{for: round, in: 1..2, do: [{copied: held}, {held: 1..n}]}", True),
        ("\n      - ".join(["held: held + held"] * 15), True),
    ],
)
def test_lists_in_variables(tmp_path, step, is_metered):
    source = write(tmp_path / "game.yaml", manifest(RULES.replace("STEP", step)))
    ruleset = Compiler(Report()).compile(source).ruleset
    assert Lowered(ruleset).program.signatures["a"].is_metered == is_metered
