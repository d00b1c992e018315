"""Expressions and steps keep their place in the source."""

import pytest

from rulesc.build.compiler import Compiler
from rulesc.diagnostics import Report
from rulesc.model.expressions import Call, Known
from rulesc.model.steps import all_steps, with_expressions
from support import manifest, write

RULES = """
    rules:
      Weapon:
        columns: [{reach: int}, {hit: {type: int, inputs: [{range: int}]}}]
        rows:
          spear: {reach: 2, hit: reach + reach - range}
      strike:
        inputs: [{bonus: {type: int, optional: true}}]
        outputs: [{total: int}]
        steps:
          - total: "Weapon.spear.hit(1) + 2d6"
          - cases:
              - {when: bonus == none, then: [stop]}
              - {when: bonus > 3, then: [{total: 0}]}
"""


@pytest.fixture
def functions(tmp_path):
    report = Report()
    compiled = Compiler(report).compile(write(tmp_path / "game.yaml", manifest(RULES)))
    assert report.diagnostics == []
    return compiled.ruleset.functions


def texts(expression):
    return [node.span.text if node.span else None for node in expression.walk()]


def test_each_part_of_a_quoted_expression(functions):
    value = functions["strike"].steps[0].value
    assert texts(value) == ["Weapon.spear.hit(1) + 2d6", "Weapon.spear.hit(1)", "Weapon.spear", "1", "2d6", "2d6"]


def test_each_use_of_a_cell_has_its_own_place(functions):
    first, second = functions["Weapon.hit"].value.args[0].args[0].args
    assert second.span.start - first.span.start == len("reach + ")


def test_what_the_compiler_adds_has_no_place(functions):
    condition = functions["strike"].steps[1].cases[1].condition
    assert isinstance(condition.args[0], Known)
    assert texts(condition) == ["bonus > 3", None, "bonus", "3"]


def test_steps_and_cases(functions):
    total, cases, stop, zero = all_steps(functions["strike"].steps)
    assert total.about.span.text == 'total: "Weapon.spear.hit(1) + 2d6"'
    assert (stop.about.span.text, zero.about.span.text) == ("stop", "{total: 0}")
    assert cases.cases[0].span.text == "{when: bonus == none, then: [stop]}"


def test_rewriting_keeps_places(functions):
    def copied(node):
        return node.with_args(*map(copied, node.args))

    steps = functions["strike"].steps
    copies = with_expressions(steps, copied)
    assert texts(copies[0].value) == texts(steps[0].value)
    assert [case.span for case in copies[1].cases] == [case.span for case in steps[1].cases]
    call = copies[0].value.args[0]
    assert isinstance(call, Call) and (call.name, call.rule) == ("Weapon.hit", "Weapon")
