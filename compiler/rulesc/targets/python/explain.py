"""The files of a ruleset's `explain`."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ...model.rules import Table
from ...model.types import row_of
from ...program.expressions import Label, RoutineId
from ...program.routines import Explanations, Form, Signature
from . import values
from .chapters import Chapters, write_exports
from .code import Code, String, call, dict_of, keyword, subscript, union
from .docstrings import Docstrings
from .expressions import Expressions, Mode, label_literal, routine_name
from .layout import Layout, Part, Path
from .module import Module, texts_of
from .naming import column_name, field_name, function_name, input_name
from .signatures import (
    check_inputs,
    check_limits,
    dice_parameter,
    function_block,
    parameters,
    routine_parameters,
    typed,
)
from .statements import Statements
from .values import annotation, text_literal, to_public


def explain_files(layout: Layout, explanations: Explanations) -> dict[Path, str]:
    docstrings = Docstrings(layout)
    chapters, public = Chapters(layout, docstrings, Part.EXPLAIN), []
    for rule, function in layout.functions_in_order():
        module, signature = chapters.of(rule), layout.program.signatures[function.id]
        if not function.is_column:
            _write_public(module, docstrings, signature)
            public.append((module.path, function_name(function.id)))
        _write_routine(module, signature, explanations)
    folder = chapters.folder()
    tables, private_names = _tables(layout)
    own = [folder.sibling(tables.path, private, name) for name, private in private_names.items()]
    write_exports(folder, public, own)
    # A chapter imports the words through the folder, which does not make it wait for the others.
    return texts_of([_words(layout, explanations), *chapters.modules.values()]) | texts_of(
        [folder, tables] if own else [folder]
    )


def _tables(layout: Layout) -> tuple[Module, dict[str, str]]:
    """Their file, and by each table's public name, its private one there."""
    private_names = {}
    module = Module(layout, layout.tables, ["The tables that can be rolled or looked up, with their working."])
    for table in layout.program.rules:
        if isinstance(table, Table) and (table.is_ranged or table.across):
            gives = annotation(module, table.across.cell.type if table.across else row_of(table.id), values.Form.PUBLIC)
            explained = call(subscript(module.imported("ExplainedTable"), gives), "__name__", String(table.id))
            private = private_names[layout.names.rules[table.id]] = layout.names.private("explained", table.id)
            module.body.line(f"{private} = ", explained)
    return module, private_names


def _labels(module: Module, labels: Mapping[str, Label], key_of: Callable[[str], str] = str) -> Code:
    return dict_of((String(key_of(name)), label_literal(module, label)) for name, label in labels.items())


def _write_routine(module: Module, signature: Signature, explanations: Explanations) -> None:
    function, out = signature.function, module.body
    routine, labels = explanations.routines[function.id], explanations.labels[function.id]
    expressions = Expressions(module, function, Mode.EXPLAINED)
    context = [typed(expressions.site.notes, module.imported("Notes"))]
    if signature.is_metered:
        context.append(typed(expressions.site.work, module.imported("Work")))
    inputs = [*context, *routine_parameters(module, signature, routine)]
    out.blank(2)
    out.line(f"{module.names.labels(function.id)} = ", _labels(module, labels))
    out.blank(2)
    with function_block(
        out, routine_name(module, routine.id, Mode.EXPLAINED), inputs, annotation(module, function.type)
    ):
        check_limits(module, out, signature)
        Statements(expressions, out).body(routine)


def _write_public(module: Module, docstrings: Docstrings, signature: Signature) -> None:
    function, out, names = signature.function, module.body, module.names
    by_name = [dice_parameter(module), typed("lang", union(module.imported("str"), "None"), "None")]
    result = subscript(module.imported("Explanation"), annotation(module, function.type, values.Form.PUBLIC))
    explainer, found, rule = names.own("explainer"), names.own("found"), String(function.id)
    out.blank(2)
    with function_block(out, function_name(function.id), parameters(module, function.inputs, by_name), result):
        out.docstring([f"{docstrings.name(function)}, with its working in `lang`. {docstrings.written_in(function)}"])
        check_inputs(module, out, function.id, function.inputs)
        vocabulary = f"{module.words()}.{names.own('VOCABULARY')}"
        out.line(f"{explainer} = ", call(module.imported("Explainer"), rule, vocabulary, "lang", "dice"))
        context: list[Code | str] = [f"{explainer}.notes"]
        if signature.is_metered:
            context.append(call(module.imported("Work"), rule))
        routine = routine_name(module, RoutineId(function.id), Mode.EXPLAINED)
        out.line(f"{found} = ", call(routine, *context, *(input_name(slot.id) for slot in function.inputs)))
        name = text_literal(module, function.header.name)
        out.line("return ", call(f"{explainer}.explanation", name, to_public(module, Code(found), function.type)))


def _words(layout: Layout, explanations: Explanations) -> Module:
    module = Module(
        layout, layout.words, ["How each operation reads, and what the parts of rows and records are called."]
    )
    out = module.body
    for name, form in sorted(explanations.forms.items()):
        out.line(f"{module.names.form(name)} = ", _form(module, form))
    parts = []
    for rule, labels in explanations.part_labels.items():
        key_of = column_name if isinstance(layout.ruleset.rules[rule], Table) else field_name
        parts.append((module.class_of(rule), _labels(module, labels, key_of)))
    phrases = (keyword(name, text_literal(module, text)) for name, text in explanations.layout.items())
    dice = dict_of((String(name), text_literal(module, text)) for name, text in explanations.dice_words.items())
    vocabulary = call(
        module.imported("Vocabulary"),
        module.styles(),
        call(module.imported("Layout"), *phrases, keyword("dice", dice)),
        dict_of(parts),
    )
    out.blank()
    out.line(f"{module.names.own('VOCABULARY')} = ", vocabulary)
    return module


def _form(module: Module, form: Form) -> Code:
    binding = f"{module.imported('Binding')}.{form.binding.name}"
    opposite = [_form(module, form.opposite)] if form.opposite else []
    return call(module.imported("Form"), String(form.name), text_literal(module, form.wording), binding, *opposite)
