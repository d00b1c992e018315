"""What the rules run on: the routines of plain calls, odds and explanations, and the words of the last."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...program.expressions import Local, RoutineId
from ...program.routines import Explanations, Form, Routine, Signature
from .checks import accepting, write_reader
from .code import Code, array, call, entries, quoted
from .expressions import Expressions, Mode, routine_name, shared_label
from .module import WORDS, Game, Module
from .statements import Statements
from .values import text_literal


def write_routines(game: Game, odds: Mapping[str, Sequence[Routine]], explanations: Explanations) -> None:
    _write_words(game.module(WORDS), explanations)
    order = {name: place for place, name in enumerate(game.descriptions.rules)}
    for name in sorted(game.program.signatures, key=order.__getitem__):
        signature = game.program.signatures[name]
        write_reader(module_of(game, name, Mode.PLAIN), name, signature.function.inputs, signature.only_compared)
        _write_routine(game, signature, game.program.routines[name], Mode.PLAIN)
        for routine in odds.get(name, ()):
            _write_routine(game, signature, routine, Mode.ODDS)
        module = module_of(game, name, Mode.EXPLAINED)
        labels = entries(
            (variable, shared_label(module, label)) for variable, label in explanations.labels[name].items()
        )
        module.body.line("", f"const {game.names.of('labels of', name)} = {labels};")
        _write_routine(game, signature, explanations.routines[name], Mode.EXPLAINED)


def module_of(game: Game, function: str, mode: Mode) -> Module:
    return game.module(game.file(mode.value[0], function))


def _write_routine(game: Game, signature: Signature, routine: Routine, mode: Mode) -> None:
    function = signature.function
    module = module_of(game, function.id, mode)
    expressions = Expressions(module, function, routine, mode)
    site, out = expressions.site, module.body
    context = []
    if mode is Mode.EXPLAINED:
        context.append(site.notes)
    elif mode is Mode.PLAIN and function.rolls:
        context.append(site.dice)
    if mode is Mode.ODDS or signature.is_metered:
        context.append(site.work)
    out.line("")
    parameters = map(game.names.local, routine.parameters)
    with out.block(f"export function {call(routine_name(module, routine.id, mode), *context, *parameters)}"):
        # What another rule passes is of the right type, but may be outside an input's `min` and `max`.
        for slot in function.inputs if not routine.id.part else ():
            if slot.id in signature.unproven:
                value = Code(game.names.local(Local(slot.id, slot.type)))
                number = module.runtime("asCompared") if slot.id in signature.only_compared else ""
                out.line(f"{accepting(module, value, function.id, slot, slot.type, number)};")
        Statements(expressions, out).body(routine, is_odds=mode is Mode.ODDS)


def question(module: Module, signature: Signature, *modes: Mode) -> Code:
    """What the runtime needs in order to give a rule's odds, or to explain it."""
    function, names = signature.function, module.names
    own, read = RoutineId(function.id), names.of("read", function.id)
    details = {"rule": module.shape(function.id), "read": module.sibling(module.game.file("_rules", function.id), read)}
    if Mode.ODDS in modes:
        mode = Mode.ODDS if function.rolls else Mode.PLAIN
        details["odds" if function.rolls else "run"] = routine_name(module, own, mode)
        if not function.is_bare if function.rolls else signature.gives_outputs:
            details["outputs"] = "true"
    if Mode.EXPLAINED in modes:
        details["explain"] = routine_name(module, own, Mode.EXPLAINED)
    if signature.is_metered:
        details["isMetered"] = "true"
    return entries(details.items())


def _write_words(module: Module, explanations: Explanations) -> None:
    names, out = module.names, module.body
    for name, form in sorted(explanations.forms.items()):
        out.line(f"export const {names.own(name.upper(), 'form')} = {_form(module, form)};")
    relabelled = []
    for rule, labels in explanations.part_labels.items():
        if labels != {slot.id: label for slot, label in module.game.descriptions.rules[rule].outputs}:
            pairs = array(array([quoted(name), shared_label(module, label)]) for name, label in labels.items())
            relabelled.append(array([module.shape(rule), call("new Map", pairs)]))
    vocabulary = {
        "layout": entries((name, text_literal(module, text)) for name, text in explanations.layout.items()),
        "dice": entries((name, text_literal(module, text)) for name, text in explanations.dice_words.items()),
        "relabelled": call("new Map", array(relabelled)),
    }
    out.line("", f"export const {names.own('VOCABULARY')} = {entries(vocabulary.items())};")


def _form(module: Module, form: Form) -> Code:
    binding = f"{module.runtime('Binding')}.{form.binding.name}"
    opposite = [_form(module, form.opposite)] if form.opposite else []
    return call(
        f"new {module.runtime('Form')}", quoted(form.name), text_literal(module, form.wording), binding, *opposite
    )
