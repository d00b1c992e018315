"""The checks of a rule's inputs and of a record's fields, which are the same for plain calls, odds and explanations."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...model.rules import ROW, Function, Record, Slot
from ...model.types import Type
from ...program.expressions import RoutineId
from ..pretty import Code, Run, call
from .code import AND, COMPARISON, array, arrow, bracketed, conditional, entries, joined, member, quoted
from .module import Module, Writer
from .names import INHERITED
from .values import literal

# A longer chain of comparisons would be slower than looking the key up.
_MOST_COMPARED = 20


def accepting(module: Module, value: Code, rule: str, slot: Slot, kind: Type, number: str = "") -> Code:
    """Code that checks what a caller passed, and gives it as the rules hold it. `number` checks a `number`."""
    if kind.kind in ("none", "nothing"):
        return Code("null")
    if kind.optional:
        required = accepting(module, value, rule, slot, kind.required, number)
        return conditional(Run(value, " === null", precedence=COMPARISON), Code("null"), required)
    details: list[Code | str] = [module.shape(kind.name)] if kind.name else []
    if kind.kind == "record":
        details.append(module.maker(kind.name))
    elif kind.item:
        part = module.names.own("part")
        details.append(arrow(part, accepting(module, Code(part), rule, slot, kind.inner)))
    elif kind.is_numeric and slot.is_limited:
        details.append("undefined" if slot.min is None else literal(module, slot.min))
        if slot.max is not None:
            details.append(literal(module, slot.max))
    check = number or module.runtime(f"as{kind.kind.capitalize()}")
    return call(check, value, module.shape(rule), quoted(slot.id), *details)


def _values(
    module: Module, out: Writer, rule: str, slots: Sequence[Slot], among: str, compared: Collection[str]
) -> list[Code]:
    """Writes the refusal of unknown keys, and gives the code of each value."""
    names, shape = module.names, module.shape(rule)
    given, name = names.own("given"), names.own("id")
    if len(slots) > _MOST_COMPARED:
        out.line(call(module.runtime("checkKeys"), given, shape, quoted(among)), ";")
    else:
        tests = [Code(f"{name} !== {quoted(slot.id)}") for slot in slots]
        with out.block(f"for (const {name} in {given})"):
            guard = (bracketed("if", joined("&&", tests, AND)), " ") if tests else ()
            out.line(*guard, "throw ", call(module.runtime("unknown"), name, shape, quoted(among)), ";")
    values = []
    for slot in slots:
        value = call(module.runtime("own"), given, quoted(slot.id)) if slot.id in INHERITED else member(given, slot.id)
        checked = accepting(module, value, rule, slot, slot.type, names.own("asDecimal") if slot.id in compared else "")
        if slot.default and slot.default.value is None and slot.type.kind != "none":
            required = accepting(module, value, rule, slot, slot.type.required)
            checked = conditional(Run("(", value, " ?? null) === null", precedence=COMPARISON), Code("null"), required)
        elif slot.default:
            checked = conditional(
                Run(value, " === undefined", precedence=COMPARISON), literal(module, slot.default.value), checked
            )
        values.append(checked)
    return values


def write_reader(module: Module, rule: str, slots: Sequence[Slot], compared: Collection[str]) -> None:
    """A function from a caller's object to the list of a rule's inputs. A plain call need not make `compared` exact."""
    names, out = module.names, module.body
    given = names.own("given")
    choice = f", {names.own('asDecimal')} = {module.runtime('asNumber')}" if compared else ""
    out.line()
    with out.block(f"export function {names.of('read', rule)}({given} = {{}}{choice})"):
        out.line(call(module.runtime("checkInputs"), given, module.shape(rule)), ";")
        values = _values(module, out, rule, [slot for slot in slots if slot.id != ROW], "inputs", compared)
        out.line("return ", array(values), ";")


def write_maker(module: Module, rule: str, slots: Sequence[Slot]) -> None:
    """A function from an object of fields to a record."""
    out, names, shape = module.body, module.names, module.shape(rule)
    record = module.game.ruleset.rules[rule]
    limits, made = record.limits if isinstance(record, Record) else {}, names.own("made")
    out.line()
    with out.block(f"export function {names.of('make', rule)}({names.own('given')})"):
        values = _values(module, out, rule, slots, "parts", ())
        values = [
            call(module.runtime("distinct"), each) if slot.distinct else each for slot, each in zip(slots, values)
        ]
        fields = entries([("$shape", shape), *zip((slot.id for slot in slots), values)])
        out.line(f"const {made} = " if limits else "return ", fields, ";")
        for name, ends in limits.items():
            low, high = (worked_out(module, end, made) if end else "null" for end in ends)
            fixed = literal(module, next(slot.min for slot in slots if slot.id == name))
            out.line(call(module.runtime("checkTrack"), member(made, name), shape, quoted(name), low, high, fixed), ";")
        if limits:
            out.line(f"return {made};")


def worked_out(module: Module, formula: Function, record: Code | str) -> Code:
    """One of a record's formulas."""
    is_metered = module.game.program.signatures[formula.id].is_metered
    work = [call(f"new {module.runtime('Work')}", quoted(formula.id))] if is_metered else []
    routine = module.names.routine("run", RoutineId(formula.id))
    return call(module.sibling(module.game.file("_rules", formula.id), routine), *work, record)
