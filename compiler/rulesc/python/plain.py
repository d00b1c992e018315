"""The rules module: tables, records, constants, and a function for each formula and procedure."""

from __future__ import annotations

from ..model.expressions import Rows
from ..model.rules import ROW, Function, Guidance, Record, Table, beside_the_steps
from ..operations.code import call, imported
from ..wording.words import plain
from . import classes
from .expressions import Translator, as_result, called
from .imports import export_list, finish_module
from .naming import column_name
from .program import Module, Program
from .signatures import (
    check_inputs,
    check_limits,
    core_parameters,
    dice_parameter,
    function_docstring,
    input_names,
    outputs_type,
    parameters,
    summary,
)
from .statements import Statements
from .values import to_public
from .writer import Writer, string, text_literal


def rules_module(program: Program) -> str:
    module, top, functions = Module(program), Writer(), Writer()
    tables = [rule for rule in program.rules if isinstance(rule, Table)]
    for table in tables:
        top.blank(2)
        classes.write_table(module, top, table, lambda column: _write_public(module, top, column))
    for rule in program.rules:
        if isinstance(rule, Record):
            top.blank(2)
            classes.write_record(module, top, rule)
    expressions = [
        expression
        for function in program.functions
        for expression in (*function.expressions(), *beside_the_steps(function))
    ]
    listed = {node.name for expression in expressions for node in expression.walk() if isinstance(node, Rows)}
    for index, table in enumerate(tables):
        top.blank(1 if index else 2)
        classes.write_cells(program, top, table, table.id in listed)
    _write_constants(program, top)
    for rule in program.rules:
        for function in (
            rule.formulas.values() if isinstance(rule, Table) else [rule] if isinstance(rule, Function) else []
        ):
            _write_function(module, functions, function)
    return finish_module(_module_docstring(program), module.with_shared(top.lines, functions.lines), program.names)


def _module_docstring(program: Program) -> list[str]:
    voice = program.voices[0]
    lines = [f"{voice.text(program.ruleset.title)}: the rules as Python."]
    for prose in (program.ruleset.text, program.ruleset.credits) if program.documented else ():
        lines += [line for block in voice.prose(prose) for line in ("", plain(block.text))]
    return lines


def _write_constants(program: Program, out: Writer) -> None:
    out.blank(2)
    for rule in program.rules:
        if isinstance(rule, Function) and rule.constant:
            value = program.spelling.literal(rule.constant.value, rule.type, "public")
            kind = program.spelling.annotation(rule.type, "float")
            out.line(f"{program.names.rules[rule.id]}: {imported('Final')}[{kind}] = {value}")
            out.docstring(summary(program, rule.header))
            out.blank()
    kind = f"{imported('Mapping')}[{imported('str')}, {imported('Text')}]"
    out.line(f"PROVISIONAL: {imported('Final')}[{kind}] = {imported('FrozenMap')}({{")
    for rule in program.rules:
        if rule.header.provisional:
            reason = {voice.language: plain(voice.line(rule.header.provisional)) for voice in program.voices}
            out.line(f"    {string(rule.id)}: {text_literal(reason)},")
    out.line("})")
    out.docstring(["The rules whose values the source lacks, each with where they come from instead."])
    out.blank()
    styles = "".join(f"{call('Style', *map(string, voice.style)).text}, " for voice in program.voices)
    out.line(f"{program.styles} = ({styles.rstrip()})")
    public = [program.names.rules[rule.id] for rule in program.rules if not isinstance(rule, Guidance)]
    public += [program.names.class_of(function.id) for function in program.functions if not function.is_bare]
    out.blank()
    out.lines.append(export_list([*public, "PROVISIONAL"]))


def _write_function(module: Module, out: Writer, function: Function) -> None:
    program = module.program
    if not function.is_bare:
        out.blank(2)
        classes.write_result(program, out, function)
    if not function.is_column and not function.constant:
        out.blank(2)
        _write_public(module, out, function)
    if program.has_core(function):
        translator = Translator(module, function)
        context = [f"dice: {imported('Roller')}"] * function.rolls + [
            f"{translator.work}: {imported('Work')}"
        ] * translator.is_metered
        inputs = ", ".join([*context, *core_parameters(program, function)])
        out.blank(2)
        result = (
            outputs_type(program, function)
            if program.gives_tuple(function)
            else program.spelling.annotation(function.type)
        )
        with out.block(f"def {program.core(function)}({inputs}) -> {result}"):
            check_limits(program, out, function)
            Statements(translator, out).body()


def _write_public(module: Module, out: Writer, function: Function) -> None:
    program = module.program
    name = column_name(function.id.partition(".")[2]) if function.is_column else program.names.rules[function.id]
    slots = function.inputs[function.is_column :]
    inputs = parameters(module, slots, [dice_parameter()] * function.rolls, early=function.is_column)
    inputs = [program.names.variable(ROW)] * function.is_column + inputs
    with out.block(f"def {name}({', '.join(inputs)}) -> {program.spelling.annotation(function.type, 'float')}"):
        out.docstring(function_docstring(program, function))
        check_inputs(program, out, function.id, slots, as_floats=program.only_compared(function))
        if not program.has_core(function):
            Statements(Translator(module, function), out, public=True).body()
            return
        core, rule = program.core(function), string(function.id)
        arguments = [call("Work", rule).text] * program.is_metered(function) + input_names(program, function)
        if function.rolls:
            with out.block("if dice is None"):
                rolled = as_result(
                    program, function, called(core, [imported("DEFAULT_DICE"), *arguments], function.type)
                )
                out.line(f"return {to_public(rolled, function.type)}")
            core, arguments = imported("with_dice"), ["dice", rule, core, *arguments]
        out.line(
            f"return {to_public(as_result(program, function, called(core, arguments, function.type)), function.type)}"
        )
