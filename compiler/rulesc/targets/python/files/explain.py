"""The files of a ruleset's `explain`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ....model.rules import Function, Table, formulas_of
from ....program.routines import Explanations, Traced
from ...pretty import Code, Packed, Run, call
from ..code import String, quoted, subscript, union
from ..docstrings import Docstrings
from ..expressions import Expressions, Mode, label_literal
from ..layout import Layout, Part, Path
from ..module import Module, texts_of
from ..names import function_name
from ..signatures import choices_parameter, dice_parameter, parameters, typed
from ..statements import Statements
from ..values import Representation, annotation, text_literal
from .chapters import Chapters, write_exports


def explain_files(layout: Layout, explanations: Explanations) -> dict[Path, str]:
    chapters = Chapters(layout, Docstrings(layout), Part.EXPLAIN)
    public, tables = [], []
    for rule in layout.program.rules:
        if isinstance(rule, Function):
            module = chapters.of(rule)
            module.body.blank(2)
            _write_public(module, function_name(rule.id), rule, explanations.functions.get(rule.id))
            if not rule.constant:
                _write_routine(module, explanations.functions[rule.id])
            public.append((module.path, function_name(rule.id)))
        elif isinstance(rule, Table) and (uses := explanations.tables.get(rule.id)):
            tables.append(
                (chapters.of(rule).path, _write_table(chapters.of(rule), rule, uses), layout.names.rules[rule.id])
            )
        for formula in formulas_of(rule).values():
            if formula.id in explanations.functions:
                _write_routine(chapters.of(rule), explanations.functions[formula.id])
    folder = chapters.folder()
    write_exports(folder, public, [folder.sibling(*table) for table in tables])
    # A chapter imports the words through the folder, which does not make it wait for the others.
    return texts_of([_words(layout, explanations), *chapters.modules.values()]) | texts_of([folder])


def _write_table(module: Module, table: Table, uses: Mapping[str, Traced]) -> str:
    """Gives the name of its class, which is private here, where the table itself has its name."""
    out, name = module.body, module.names.private("explained", table.id)
    out.blank(2)
    with out.block("class ", name):
        for use, traced in uses.items():
            out.blank(0 if use == "lookup" else 1)
            out.line(f"@{module.imported('staticmethod')}")
            _write_public(module, use, traced.function, traced)
    for traced in uses.values():
        _write_routine(module, traced)
    return name


def _write_public(module: Module, name: str, function: Function, traced: Traced | None) -> None:
    out, names = module.body, module.names
    lang = typed("lang", union(module.imported("str"), "None"), "None")
    by_name = (
        [lang]
        if traced and traced.name[:2] == ("lookup", "on")
        else [dice_parameter(module), *choices_parameter(module, function), lang]
    )
    result = subscript(module.imported("Explanation"), annotation(module, function.type, Representation.PUBLIC))
    with out.block("def ", call(name, *parameters(module, function.inputs, by_name)), " -> ", result):
        own = (names.private(*traced.name, "PLAN"), names.private("traced", *traced.name)) if traced else ()
        out.line(
            "return ", call(f"{module.words()}.explained", String(function.id), call(module.imported("locals")), *own)
        )


def _write_routine(module: Module, traced: Traced) -> None:
    function, routine, out, names = traced.function, traced.routine, module.body, module.names
    plan = names.private(*traced.name, "PLAN")
    expressions = Expressions(module, function, Mode.EXPLAINED, plan)
    inputs = [typed(names.local(each), annotation(module, each.type)) for each in routine.parameters]
    inputs.append(typed(expressions.site.trace, module.imported("Trace")))
    out.blank(2)
    with out.block(
        "def ", call(names.private("traced", *traced.name), *inputs), " -> ", annotation(module, function.type)
    ):
        Statements(expressions, out).body(routine)
    labels = [Run(String(name), ": ", label_literal(module, label)) for name, label in traced.labels.items()]
    start = f"{module.imported('Plan')}({quoted(function.id)}, "
    end = (", ", Packed("{", labels, "}")) if labels else ()
    out.blank()
    out.line(f"{plan} = {start}", _data([slot.id for slot in function.inputs]), ", ", _data(traced.steps), *end, ")")


def _data(value: Any) -> Code:
    if isinstance(value, str):
        return String(value)
    return Code(str(value)) if isinstance(value, int) else Packed("[", [_data(item) for item in value], "]")


def _words(layout: Layout, explanations: Explanations) -> Module:
    module = Module(layout, layout.words, ["The compiler's phrases that the plans of explanations refer to."])
    words = [Run(String(key), ": ", text_literal(module, text)) for key, text in explanations.phrases.items()]
    catalogue = f"{module.sibling(layout.about, '__game__')}.catalogue"
    module.body.line("explained = ", call(module.imported("Explainer"), catalogue, Packed("{", words, "}")))
    return module
