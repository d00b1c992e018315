"""What each pass makes of a small rule. The snapshots are meant to be read: they show the passes by example."""

import json
import textwrap

import pytest
from listing import listing

from rulesc.build.compiler import Compiler
from rulesc.diagnostics import Report
from rulesc.lowering import Lowered
from rulesc.operations import OPERATIONS
from rulesc.operations.logic import SIGNS
from rulesc.program.primitives import Primitive
from rulesc.targets.python.operations import SPELLINGS
from support import manifest, write

PLAIN = {
    "a known denominator needs no fraction": """
        rule:
          inputs: [{move: int}]
          outputs: [{distance: number}, {squares: int}]
          steps:
            - distance: move / 2 + 0.2
            - squares: floor(distance / 1.5)
    """,
    "a loop of unknown length is metered": """
        rule:
          inputs: [{rounds: int}]
          outputs: [{total: {type: int, default: 1}}]
          steps:
            - {for: turn, in: 1..rounds, while: total < 100, do: [{total: total * turn}]}
    """,
    "no record is made to read one output, or to choose between two calls": """
        test:
          inputs: [{bonus: int}]
          outputs: [{total: int}, {success: bool}]
          steps: [{total: 2d6 + bonus}, {success: total >= 8}]
        rule:
          outputs: [{result: int}]
          steps: [{attempt: test(2) if test(0).success else test(1)}, {result: attempt.total}]
    """,
    "a callee's outputs are held apart": """
        test:
          outputs: [{total: int}, {success: bool}]
          steps: [{total: 2d6}, {success: total >= 8}]
        rule:
          outputs: [{result: int}]
          steps: [{attempt: test()}, {result: 3 if attempt.success else 0}]
    """,
}
ODDS = {
    "a state drops what has been read": """
        rule:
          inputs: [{armour: int}]
          outputs: [{taken: {type: int, default: 0}}]
          steps:
            - attack: d20
            - when: attack >= armour
              then: [{taken: d6}]
    """,
    "all states go through each round together": """
        rule:
          outputs: [{wounds: {type: int, default: 0}}]
          steps:
            - {for: stretch, in: 1..6, while: wounds < 2, do: [{when: 2d6 < 7, then: [{wounds: wounds + 1}]}]}
    """,
    "a hand is not looked at until it is read, and then only by a fold": """
        rule:
          outputs: [{widest: int}, {best: int}]
          steps:
            - hand: faces(10d10)
            - widest: max(count(face for face in hand if face == number) for number in 1..10)
            - best: hand[1]
    """,
    "a pool that is only counted is summed up face by face": """
        rule:
          inputs: [{need: int}]
          value: count(face for face in faces(20d10) if face >= need)
    """,
}
EXPLAINED = {
    "each value is logged under the number of its step": """
        rule:
          inputs: [{might: int}]
          outputs: [{falls: {type: bool, default: false}}]
          steps:
            - total: 2d6 + might
            - when: total < 9
              then: [{falls: true}]
    """,
}


def lowered(folder, rules):
    report = Report()
    source = write(folder / "game.yaml", manifest("rules:" + textwrap.indent(textwrap.dedent(rules), "  ")))
    compiled = Compiler(report).compile(source)
    assert not report.diagnostics
    return Lowered(compiled.ruleset)


def beside(rules, routines):
    return "\n\n".join([textwrap.dedent(rules).strip(), *map(listing, routines)])


@pytest.mark.parametrize("case", PLAIN)
def test_plain(case, tmp_path, snapshot):
    assert beside(PLAIN[case], lowered(tmp_path, PLAIN[case]).program.routines.values()) == snapshot


@pytest.mark.parametrize("case", ODDS)
def test_odds(case, tmp_path, snapshot):
    assert beside(ODDS[case], lowered(tmp_path, ODDS[case]).odds["rule"]) == snapshot


@pytest.mark.parametrize("case", EXPLAINED)
def test_explained(case, tmp_path, snapshot):
    traced = lowered(tmp_path, EXPLAINED[case]).explanations.functions.values()
    plans = [
        f"{number}: {json.dumps(step, ensure_ascii=False)}"
        for each in traced
        for number, step in enumerate(each.steps, 1)
    ]
    assert "\n".join([beside(EXPLAINED[case], [each.routine for each in traced]), *plans]) == snapshot


def test_python_spells_every_operation_and_primitive():
    assert not OPERATIONS.keys() & set(Primitive)
    # Comparisons and checks have nodes of their own, and a quotient is always lowered to a primitive.
    assert SPELLINGS.keys() == (OPERATIONS.keys() | set(Primitive)) - SIGNS.keys() - {"divide", Primitive.CHECKED}
