"""A module of small functions of a result, which is run at build time and never written out."""

from __future__ import annotations

from collections.abc import Sequence

from ....model.rules import Function
from ....program.expressions import RoutineId
from ....program.routines import Routine, Signature
from ...pretty import Brackets, Code, Run, call
from ..code import String, lambda_of
from ..expressions import Expressions, Mode, routine_name
from ..layout import Layout, Path
from ..module import Module
from ..signatures import check_inputs, parameters
from ..statements import Statements
from ..values import from_public, to_public

PROBES: Path = ("probes",)
CALLER: Path = ("caller",)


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


def caller_text(layout: Layout, signature: Signature) -> str:
    """Its `__caller__` checks the inputs of a rule that rolls, once, and gives a function of `answers` alone."""
    module = Module(layout, CALLER, ["A call that is made many times."])
    function, out = signature.function, module.body
    with out.block("def ", Brackets("__caller__(", parameters(module, function.inputs), ")")):
        check_inputs(module, out, function.id, function.inputs)
        work = [call(module.imported("Work"), String(function.id))] if signature.is_metered else []
        inputs = map(layout.names.local, layout.program.routines[function.id].parameters)
        result = call(routine_name(module, RoutineId(function.id), Mode.PLAIN), "dice", *work, *inputs)
        if signature.gives_outputs:
            result = call(module.class_of(function.id), Run("*", result))
        out.line("return ", lambda_of(["dice"], to_public(module, result, function.type)))
    return module.text()
