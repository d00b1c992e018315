"""Small modules that the compiler runs beside a package, and never writes out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ....model.expressions import Call
from ....model.rules import Function
from ....model.uses import reachable
from ....program.expressions import RoutineId
from ....program.routines import Explanations, Routine, Signature
from ...pretty import Brackets, Code, Run, call
from ..code import String, lambda_of, quoted
from ..expressions import Expressions, Mode, routine_name
from ..layout import Layout, Part, Path
from ..module import Module
from ..signatures import check_inputs, parameters
from ..statements import Statements
from ..values import from_public, to_public

PROBES: Path = ("probes",)
CALLER: Path = ("caller",)
TRACERS: Path = ("tracers",)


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


@contextmanager
def checking_inputs(module: Module, name: str, function: Function) -> Iterator[None]:
    """The body of a function that takes the rule's inputs as a caller gives them."""
    with module.body.block("def ", Brackets(f"{name}(", parameters(module, function.inputs), ")")):
        check_inputs(module, module.body, function.id, function.inputs)
        yield


def caller_text(layout: Layout, signature: Signature) -> str:
    """Its `__caller__` checks the inputs of a rule that rolls, once, and gives a function of `answers` alone."""
    module = Module(layout, CALLER, ["A call that is made many times."])
    function, out = signature.function, module.body
    with checking_inputs(module, "__caller__", function):
        work = [call(module.imported("Work"), String(function.id))] if signature.is_metered else []
        inputs = map(layout.names.local, layout.program.routines[function.id].parameters)
        result = call(routine_name(module, RoutineId(function.id), Mode.PLAIN), "dice", *work, *inputs)
        if signature.gives_outputs:
            result = call(module.class_of(function.id), Run("*", result))
        out.line("return ", lambda_of(["dice"], to_public(module, result, function.type)))
    return module.text()


class _AllTraced(Module):
    """Holds the traced routines of every chapter, so it imports none."""

    def sibling(self, path: Path, name: str, alias: str | None = None) -> str:
        return name if path[0] == Part.EXPLAIN.value else super().sibling(path, name, alias)


def tracers_text(layout: Layout, explanations: Explanations, wanted: Sequence[str]) -> str:
    """Its `__tracers__` lists a function for each that is wanted, which checks the inputs and gives one of a trace.

    A routine enters the trace with its function's id in place of a plan, so the module needs none of the game's words.
    """
    module, routines = _AllTraced(layout, TRACERS, ["Traced routines."]), explanations.functions
    out, names = module.body, layout.names
    trace = names.own("trace")

    def callees(name: str) -> list[str]:
        return [
            node.name for node in routines[name].function.nodes() if isinstance(node, Call) and node.name in routines
        ]

    def traced_call(name: str) -> Code:
        inputs = map(names.local, routines[name].routine.parameters)
        return call(routine_name(module, RoutineId(name), Mode.EXPLAINED), *inputs, trace)

    for name in reachable(callees, wanted):
        expressions = Expressions(module, routines[name].function, Mode.EXPLAINED, quoted(name))
        with out.block("def ", traced_call(name)):
            Statements(expressions, out).body(routines[name].routine)
    tracers = [names.own(f"_tracer_{number}") for number in range(len(wanted))]
    for tracer, name in zip(tracers, wanted):
        with checking_inputs(module, tracer, routines[name].function):
            out.line("return ", lambda_of([trace], traced_call(name)))
    out.line("__tracers__ = ", Brackets("[", [Code(name) for name in tracers], "]"))
    return module.text()
