"""What the rules run on: the routines of plain calls, odds and explanations, and the words of the last."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ....program.expressions import Local, RoutineId
from ....program.routines import Explanations, Routine, Signature, Traced
from ...pretty import Code, call
from ..checks import accepting, write_reader
from ..code import PURE, array, entries, quoted
from ..expressions import Expressions, Mode, routine_name
from ..module import WORDS, Game, Module
from ..statements import Statements
from ..values import label_literal, text_literal


def write_routines(game: Game, odds: Mapping[str, Sequence[Routine]], explanations: Explanations) -> None:
    _write_words(game.module(WORDS), explanations)
    order = {name: place for place, name in enumerate(game.descriptions.rules)}
    for name in sorted(game.program.signatures.keys() - game.written, key=order.__getitem__):
        signature = game.program.signatures[name]
        if not signature.function.is_of_record:
            write_reader(module_of(game, name, Mode.PLAIN), name, signature.function.inputs, signature.only_compared)
        write_routine(module_of(game, name, Mode.PLAIN), signature, game.program.routines[name], Mode.PLAIN)
        for routine in odds.get(name, ()):
            write_routine(module_of(game, name, Mode.ODDS), signature, routine, Mode.ODDS)
        if name in explanations.functions:
            _write_traced(module_of(game, name, Mode.EXPLAINED), explanations.functions[name], name)
    for table in [name for name in explanations.tables if name not in game.written]:
        uses = explanations.tables[table]
        module = module_of(game, table, Mode.EXPLAINED)
        pairs = [(use, _write_traced(module, traced, " ".join(traced.name))) for use, traced in uses.items()]
        vocabulary = module.sibling(WORDS, game.names.own("VOCABULARY"))
        explained = call(module.runtime("explainedTable"), vocabulary, module.shape(table), entries(pairs))
        module.body.line()
        module.body.line(f"export const {game.names.of('explained', table)} = {PURE} ", explained, ";")
    game.written.update(game.program.signatures, explanations.tables)


def _write_traced(module: Module, traced: Traced, name: str) -> str:
    """Gives the routine's name."""
    routine, names = traced.routine, module.names
    own, plan = names.of("traced", name), names.of("plan of", name)
    expressions = Expressions(module, traced.function, routine, Mode.EXPLAINED, plan)
    module.body.line()
    with module.body.block(
        "export function ", call(own, *map(names.local, routine.parameters), expressions.site.trace)
    ):
        Statements(expressions, module.body).body(routine, is_odds=False)
    details = [
        ("rule", module.shape(traced.function.id)),
        ("inputs", _data([slot.id for slot in traced.function.inputs])),
    ]
    details.append(("steps", _data(traced.steps)))
    labels = entries((variable, label_literal(module, label)) for variable, label in traced.labels.items())
    module.body.line(f"const {plan} = ", entries([*details, *([("labels", labels)] if traced.labels else [])]), ";")
    return own


def _data(value: Any) -> Code | str:
    if isinstance(value, str):
        return quoted(value)
    return str(value) if isinstance(value, int) else array(map(_data, value))


def module_of(game: Game, function: str, mode: Mode) -> Module:
    return game.module(game.file(mode.value[0], function))


def write_routine(module: Module, signature: Signature, routine: Routine, mode: Mode) -> None:
    game, function = module.game, signature.function
    expressions = Expressions(module, function, routine, mode)
    site, out = expressions.site, module.body
    context = []
    if mode is Mode.PLAIN and function.takes_answers:
        context.append(site.dice)
    if mode is Mode.ODDS or signature.is_metered:
        context.append(site.work)
    out.line()
    parameters = map(game.names.local, routine.parameters)
    with out.block("export function ", call(routine_name(module, routine.id, mode), *context, *parameters)):
        # What another rule passes is of the right type, but may be outside an input's `min` and `max`.
        for slot in function.inputs if routine.is_whole else ():
            if slot.id in signature.unproven:
                value = Code(game.names.local(Local(slot.id, slot.type)))
                number = module.runtime("asCompared") if slot.id in signature.only_compared else ""
                out.line(accepting(module, value, function.id, slot, slot.type, number), ";")
        Statements(expressions, out).body(routine, is_odds=mode is Mode.ODDS and not routine.is_plain)


def question(module: Module, signature: Signature, *modes: Mode) -> Code:
    """What the runtime needs in order to give a rule's odds, or to explain it."""
    function, names = signature.function, module.names
    own, read = RoutineId(function.id), names.of("read", function.id)
    details = {"rule": module.shape(function.id), "read": module.sibling(module.game.file("_rules", function.id), read)}
    if Mode.ODDS in modes:
        mode = Mode.ODDS if function.has_odds else Mode.PLAIN
        details["odds" if function.has_odds else "run"] = routine_name(module, own, mode)
        if not function.is_bare if function.has_odds else signature.gives_outputs:
            details["outputs"] = "true"
    if Mode.EXPLAINED in modes and function.constant:
        details["plain"] = routine_name(module, own, Mode.PLAIN)
    elif Mode.EXPLAINED in modes:
        details["plain"], details["traced"] = (routine_name(module, own, each) for each in (Mode.PLAIN, Mode.EXPLAINED))
        if function.takes_answers:
            details["rolls"] = "true"
        if function.chooses:
            details["Chooser"] = module.runtime("Chooser")
    if signature.is_metered:
        details["isMetered"] = "true"
    return entries(details.items())


def _write_words(module: Module, explanations: Explanations) -> None:
    words = entries((key, text_literal(module, text)) for key, text in explanations.phrases.items())
    shapes = array(
        module.shape(name) for name, each in module.game.descriptions.rules.items() if each.kind != "guidance"
    )
    module.body.line(
        f"export const {module.names.own('VOCABULARY')} = ", entries([("words", words), ("shapes", shapes)]), ";"
    )
