"""The files of a ruleset's `odds`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....model.rules import Function
from ....program.expressions import RoutineId
from ....program.routines import Routine, Signature
from ...pretty import Code, Run, call
from ..code import String, keyword, lambda_of, subscript
from ..docstrings import Docstrings
from ..expressions import Expressions, Mode, routine_name
from ..layout import Layout, Part, Path
from ..module import Module, texts_of
from ..names import function_name, input_name
from ..signatures import check_inputs, check_limits, function_block, parameters, routine_parameters, typed
from ..statements import Statements
from ..values import Representation, annotation, to_public, tuple_annotation
from .chapters import Chapters, write_exports


def odds_files(layout: Layout, routines: Mapping[str, Sequence[Routine]]) -> dict[Path, str]:
    docstrings = Docstrings(layout)
    chapters, public = Chapters(layout, docstrings, Part.ODDS), []
    for rule, function in layout.functions_in_order():
        if not function.is_column:
            _write_public(chapters.of(rule), docstrings, function)
            public.append((chapters.of(rule).path, function_name(function.id)))
        for routine in routines.get(function.id, ()):
            write_routine(chapters.of(rule), layout.program.signatures[function.id], routine)
    folder = chapters.folder()
    write_exports(folder, public)
    return texts_of([folder, *chapters.modules.values()])


def write_routine(module: Module, signature: Signature, routine: Routine) -> None:
    function, out = signature.function, module.body
    expressions = Expressions(module, function, Mode.ODDS)
    if not routine.is_whole or function.is_bare:
        outcome = annotation(module, routine.result)
    else:
        # Among the routines, a procedure's result is the plain tuple of its outputs.
        outcome = tuple_annotation(module, [annotation(module, slot.type) for slot in function.outputs])
    inputs = [typed(expressions.site.work, module.imported("Odds")), *routine_parameters(module, signature, routine)]
    name = routine_name(module, routine.id, Mode.ODDS)
    result = module.imported("Any") if routine.is_plain else subscript(module.imported("Outcomes"), outcome)
    out.blank(2)
    with function_block(out, name, inputs, result):
        if routine.is_whole:
            check_limits(module, out, signature)
        Statements(expressions, out).body(routine, None if routine.is_plain else outcome)


def _write_public(module: Module, docstrings: Docstrings, function: Function) -> None:
    out, inputs = module.body, [input_name(slot.id) for slot in function.inputs]
    result = subscript(module.imported("Distribution"), annotation(module, function.type, Representation.PUBLIC))
    out.blank(2)
    with function_block(out, function_name(function.id), parameters(module, function.inputs), result):
        out.docstring([f"{docstrings.name(function)}: the chance of each result. {docstrings.written_in(function)}"])
        if not function.has_odds:
            out.line("return ", call(module.imported("certain"), _plain_call(module, function, inputs)))
            return
        check_inputs(module, out, function.id, function.inputs)
        routine = routine_name(module, RoutineId(function.id), Mode.ODDS)
        solved = Run(call(module.imported("solve"), String(function.id), routine, *inputs), ".distribution()")
        if function.is_bare and function.type.leaf.kind != "number":
            out.line("return ", solved)
        else:
            found = module.names.own("found")
            out.line("return ", solved, call(".map", lambda_of([found], as_public(module, function, found))))


def _plain_call(module: Module, function: Function, inputs: Sequence[str]) -> Code:
    """The plain function has the name of the one being written, so it is imported under another."""
    path = module.layout.file(Part.DATA if function.constant else Part.RULES, function.id)
    plain = module.sibling(path, module.names.rules[function.id], module.names.private("plain", function.id))
    return Code(plain) if function.constant else call(plain, *(keyword(name, name) for name in inputs))


def as_public(module: Module, function: Function, found: str) -> Code:
    if function.is_bare:
        return to_public(module, Code(found), function.type)
    if not any(slot.type.leaf.kind == "number" for slot in function.outputs):
        return call(module.class_of(function.id), f"*{found}")
    outputs = (to_public(module, Code(f"{found}[{index}]"), slot.type) for index, slot in enumerate(function.outputs))
    return call(module.class_of(function.id), *outputs)
