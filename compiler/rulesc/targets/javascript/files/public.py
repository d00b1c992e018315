"""The functions and tables that a caller sees, and the three files that gather them."""

from __future__ import annotations

from collections import defaultdict

from ....model.rules import Function, Record, Table
from ....model.types import Type
from ....program.expressions import RoutineId
from ....program.routines import Signature
from ...pretty import Code, Run, call
from ..checks import worked_out
from ..code import COMPARISON, PURE, comment, conditional, entries, member, quoted
from ..expressions import Mode, routine_name
from ..module import DATA, RECORDS, WORDS, Game, Module
from .declarations import declaration_files
from .routines import module_of, question

_FILES = {Mode.PLAIN: "index.js", Mode.ODDS: "odds.js", Mode.EXPLAINED: "explain.js"}
_OF_TABLES = "_tables.js"


def game_files(game: Game) -> dict[str, str]:
    """By path inside the game's folder."""
    _write_public(game)
    return {path: module.text() for path, module in game.modules.items()} | declaration_files(game)


def _write_public(game: Game) -> None:
    exports: dict[Mode, dict[str, list[str]]] = {mode: defaultdict(list) for mode in Mode}

    def export(mode: Mode, module: Module, rule: str) -> None:
        name = game.names.of_id(rule)
        exports[mode][module.path].append(rule if name == rule else f"{name} as {rule}")

    for described in game.descriptions.rules.values():
        rule = described.rule
        if isinstance(rule, Record):
            _write_giver(game.module(RECORDS), rule)
        if isinstance(rule, Table):
            _write_table(game.module(_OF_TABLES), rule)
            export(Mode.PLAIN, game.module(_OF_TABLES), rule.id)
            if rule.is_ranged or rule.across:
                exports[Mode.EXPLAINED][game.file("_explain", rule.id)].append(
                    f"{game.names.of('explained', rule.id)} as {rule.id}"
                )
        elif isinstance(rule, Record) and rule.derived:
            _write_derived(game.module(_OF_TABLES), rule)
            export(Mode.PLAIN, game.module(_OF_TABLES), rule.id)
        elif isinstance(rule, Function) and not rule.is_of_record:
            for mode in [Mode.PLAIN] if rule.is_column else Mode:
                module = module_of(game, rule.id, mode)
                if mode is not Mode.EXPLAINED:
                    module.public.each(["", *comment([f"{described.name.first.rstrip('.')}."])])
                _write_function(module, game.program.signatures[rule.id], mode)
                if not rule.is_column:
                    export(mode, module, rule.id)
    for mode, path in _FILES.items():
        module = game.module(path)
        for file, names in exports[mode].items():
            module.public.line(module.from_file("export", names, file))
        if not exports[mode]:
            module.public.line("export {};")


def _write_table(module: Module, table: Table) -> None:
    game = module.game
    formulas = [
        (column, module.sibling(game.file("_rules", formula.id), game.names.of("cell of", formula.id)))
        for column, formula in table.formulas.items()
    ]
    published = call(module.runtime("publish"), module.shape(table.id), *([entries(formulas)] if formulas else []))
    module.public.line(f"export const {game.names.of_id(table.id)} = {PURE} ", published, ";")


def _write_giver(module: Module, record: Record) -> None:
    """A function from a record to a caller's object. One that names each field is much quicker than `toJson`."""
    names, out = module.names, module.public
    made = names.own("made")
    out.line()
    is_plain = all(slot.type.is_numeric or slot.type.kind in ("bool", "row") for slot in record.fields)
    parameters = [made] if is_plain else [made, names.own("lang")]
    with out.block("export function ", call(names.of("give", record.id), *parameters)):
        fields = ((slot.id, _given_out(module, member(made, slot.id), slot.type)) for slot in record.fields)
        out.line("return ", entries(fields), ";")


def _write_derived(module: Module, record: Record) -> None:
    names, out, shape = module.names, module.public, module.shape(record.id)
    given, options, lang, error = map(names.own, ("given", "options", "lang", "error"))
    for formula in record.derived.values():
        with out.block("function ", call(names.of("field of", formula.id), given, options)):
            out.line(f"const {lang} = ", call(module.runtime("languageOf"), options, shape), ";")
            with out.block("try"):
                made = call(module.runtime("asRecord"), given, shape, '""', shape, module.maker(record.id))
                out.line(f"const {names.own('found')} = ", worked_out(module, formula, made), ";")
                out.line("return ", _given_out(module, Code(names.own("found")), formula.type), ";")
            with out.block(f"catch ({error})", carries_on=True):
                out.line("throw ", call(module.runtime("inLanguage"), error, lang), ";")
    fields = entries((name, names.of("field of", formula.id)) for name, formula in record.derived.items())
    out.line(f"export const {names.of_id(record.id)} = ", fields, ";")


def _write_function(module: Module, signature: Signature, mode: Mode) -> None:
    function, names, out = signature.function, module.names, module.public
    parameters = [names.own("inputs"), names.own("options")]
    if function.constant and mode is Mode.PLAIN:
        value = call(module.runtime("toData"), module.sibling(DATA, names.constant(function.id)))
        out.line(f"export const {names.of_id(function.id)} = {PURE} ", value, ";")
        return
    if mode is Mode.EXPLAINED:
        asked = module.sibling(WORDS, names.own("VOCABULARY")), question(module, signature, mode)
        out.line(f"export const {names.of_id(function.id)} = {PURE} ", call(module.runtime("explainer"), *asked), ";")
        return
    name = names.of("cell of", function.id) if function.is_column else names.of_id(function.id)
    row = [names.own("row", "made up")] if function.is_column else []
    with out.block("export function ", call(name, *row, *parameters)):
        if mode is Mode.PLAIN:
            _write_call(module, signature, row)
        else:
            odds = call(module.runtime("distributionOf"), question(module, signature, mode), *parameters)
            out.line("return ", odds, ";")


def _write_call(module: Module, signature: Signature, row: list[str]) -> None:
    function, names, out = signature.function, module.names, module.public
    lang, dice, given, found, error = map(names.own, ("lang", "dice", "given", "found", "error"))
    options, shape = names.own("options"), module.shape(function.id)
    context: list[Code | str] = [dice] if function.takes_answers else []
    if signature.is_metered:
        context.append(call(f"new {module.runtime('Work')}", quoted(function.id)))
    as_it_is = [module.runtime("asCompared")] if signature.only_compared else []
    inputs = call(names.of("read", function.id), names.own("inputs"), *as_it_is)
    chooses = ["true"] if function.chooses else []
    out.line(f"const {lang} = ", call(module.runtime("languageOf"), options, shape, *chooses), ";")
    with out.block("try"):
        if function.takes_answers:
            out.line(f"const {dice} = ", call(_source_of_answers(module, function), options, shape), ";")
        routine = routine_name(module, RoutineId(function.id), Mode.PLAIN)
        out.line(f"const {given} = ", inputs, ";")
        # Spreading them would take longer than a simple rule does.
        values = [f"{given}[{place}]" for place in range(len(function.inputs) - len(row))]
        out.line(f"const {found} = ", call(routine, *context, *row, *values), ";")
        if function.takes_answers:
            out.line(f"{dice}.finish();")
        out.line("return ", _result(module, signature, found), ";")
    with out.block(f"catch ({error})", carries_on=True):
        out.line("throw ", call(module.runtime("inLanguage"), error, lang), ";")


def _source_of_answers(module: Module, function: Function) -> str:
    if function.may_pause:
        return f"new {module.runtime('Chooser')}"
    return module.runtime("answersOrHabits" if function.chooses else "answersFor")


def _result(module: Module, signature: Signature, found: str) -> Code:
    function = signature.function
    if function.is_bare:
        return _given_out(module, Code(found), function.type)
    outputs = []
    for place, slot in enumerate(function.outputs):
        value = Code(f"{found}[{place}]") if signature.gives_outputs else member(found, slot.id)
        outputs.append((slot.id, _given_out(module, value, slot.type)))
    return entries(outputs)


def _given_out(module: Module, value: Code, kind: Type) -> Code:
    if kind.kind == "bool":
        return value
    if kind.kind == "record" and isinstance(module.game.ruleset.rules[kind.name], Record):
        simple = call(module.sibling(RECORDS, module.names.of("give", kind.name)), value, module.names.own("lang"))
    elif kind.is_numeric or kind.kind == "row":
        simple = call(module.runtime("toNumber"), value) if kind.is_numeric else member(value, "id")
    else:
        return call(module.runtime("toJson"), value, module.names.own("lang"))
    return (
        conditional(Run(value, " === null", precedence=COMPARISON), Code("null"), simple) if kind.optional else simple
    )
