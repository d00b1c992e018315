"""Small functions of a result, for what an example's `odds` and a grid's `show` ask of it."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.expressions import Expr
from ..model.rules import OUTCOME, Function
from ..operations.code import call
from .expressions import Translator
from .imports import finish_module
from .program import Module, Program
from .values import from_public, to_public
from .writer import Writer, string


def probes_module(program: Program, probes: Sequence[tuple[Function, Expr]]) -> str:
    """A module whose `PROBES` lists a function for each expression. It is run at build time and never written out."""
    module, out = Module(program, "PROBE_"), Writer()
    outcome = program.names.variable(OUTCOME)
    functions: list[str] = []
    for function, expression in probes:
        translator = Translator(module, function)
        translator.is_metered = any(node.type.item for node in expression.walk())
        translator.estimate.steady_inputs = {}
        functions.append(program.names.own(f"_probe_{len(functions)}"))
        with out.block(f"def {functions[-1]}({outcome})"):
            out.line(f"{outcome} = {from_public(outcome, function.type).text}")
            out.line(f"return {to_public(translator.code(expression), expression.type)}")
    out.line(f"{program.names.own('work')} = {call('Work', string('a grid')).text}")
    out.line(f"PROBES = [{', '.join(functions)}]")
    return finish_module(["Probes."], module.with_shared([], out.lines), program.names, set())
