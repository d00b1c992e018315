"""A module of small functions of a result, which is run at build time and never written out."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.rules import Function
from ...program.routines import Routine
from .code import Brackets, Code, String, call
from .expressions import Expressions, Mode
from .layout import Layout, Path
from .module import Module
from .statements import Statements
from .values import from_public

PROBES: Path = ("probes",)


def probes_text(layout: Layout, probes: Sequence[tuple[Function, Routine]]) -> str:
    """Its `__probes__` lists a function for each. They take and give values as a caller would, and share one budget."""
    module = Module(layout, PROBES, ["Probes."])
    out, names = module.body, layout.names
    functions = [names.own(f"_probe_{number}") for number in range(len(probes))]
    for name, (function, routine) in zip(functions, probes):
        (outcome,) = routine.parameters
        given = Code(names.local(outcome))
        with out.block("def ", call(name, given)):
            out.line(given, " = ", from_public(module, given, outcome.type))
            expressions = Expressions(module, function._replace(type=routine.result), Mode.PLAIN)
            Statements(expressions, out, is_public=True).body(routine)
    out.line(f"{names.own('work')} = ", call(module.imported("Work"), String("a grid")))
    out.line("__probes__ = ", Brackets("[", [Code(name) for name in functions], "]"))
    return module.text()
