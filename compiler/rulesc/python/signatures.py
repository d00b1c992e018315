"""A public function's parameters, docstring and input checks, which are the same in all three modules."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext

from ..model.expressions import Constant, Field, Literal
from ..model.rules import ROW, Function, Header, Slot
from ..operations.code import exact, imported, number
from ..runtime.inputs import describe_range
from ..wording.words import plain
from .naming import column_name, input_name
from .program import Module, Program
from .writer import RULES_MARK, Writer, string


def _default(module: Module, slot: Slot, early: bool) -> str:
    """`early` is for a class's own methods, which are defined before any row has its cells."""
    assert slot.default
    program, (value, origin) = module.program, slot.default
    if early or slot.type.kind in ("number", "dice"):
        return program.spelling.literal(value, slot.type, "given")
    if isinstance(origin, Constant):
        return RULES_MARK + program.names.rules[origin.name]
    if isinstance(origin, Field) and isinstance(row := origin.args[0], Literal) and slot.type.kind == "int":
        return f"{program.spelling.member(row.value)}.{column_name(origin.name)}"
    text = program.spelling.literal(value, slot.type)
    return module.hoist("VALUE", text, program.spelling.annotation(slot.type)) if "(" in text and text != "()" else text


def parameters(
    module: Module,
    slots: Sequence[Slot],
    by_name: Sequence[str] = (),
    early: bool = False,
    name_of: Callable[[str], str] = input_name,
) -> list[str]:
    positional: list[str] = []
    keywords: list[str] = []
    follows_default = False
    for slot in slots:
        text = f"{name_of(slot.id)}: {module.program.spelling.accepted(slot.type)}"
        if slot.default:
            text += f" = {_default(module, slot, early)}"
        elif follows_default:
            text += f" = {imported('REQUIRED')}"
        if slot.has_position:
            positional.append(text)
            follows_default |= slot.default is not None
        else:
            keywords.append(text)
    keywords += by_name
    return [*positional, *["*"] * bool(keywords), *keywords]


def dice_parameter() -> str:
    return f"dice: {imported('DiceSource')} = None"


def core_parameters(program: Program, function: Function) -> list[str]:
    floats = program.only_compared(program.ruleset.functions[function.id])
    kinds = {slot.id: program.spelling.annotation(function.variables[slot.id].type) for slot in function.inputs}
    return [
        f"{program.names.variable(name)}: {kind}{f' | {imported(float.__name__)}' * (name in floats)}"
        for name, kind in kinds.items()
    ]


def tuple_type(parts: Sequence[str]) -> str:
    return f"{imported('tuple')}[{', '.join(parts) or '()'}]"


def outputs_type(program: Program, function: Function) -> str:
    return tuple_type([program.spelling.annotation(slot.type) for slot in function.outputs])


def input_names(program: Program, function: Function) -> list[str]:
    return [program.names.variable(slot.id) for slot in function.inputs]


def check_inputs(
    program: Program,
    out: Writer,
    rule: str,
    slots: Sequence[Slot],
    name_of: Callable[[str], str] = input_name,
    as_floats: Collection[str] = (),
) -> None:
    """The usual value passes a quick test; any other goes to the runtime, to be converted or refused."""
    for slot in slots:
        if slot.id == ROW:
            continue
        name, kind = name_of(slot.id), slot.type.required
        accept = f"{name} = {program.spelling.acceptance(name, string(f'{rule}: {slot.id}'), slot, kind)}"
        tests = [f"{name} is not None"] * slot.type.optional
        if unusual := _unusual(program, name, slot, slot.id in as_floats):
            tests.append(f"({unusual})" if tests and " or " in unusual else unusual)
        if tests:
            with out.block(f"if {' and '.join(tests)}"):
                out.line(accept)
        else:
            out.line(accept)


def check_limits(program: Program, out: Writer, function: Function) -> None:
    """What another rule passes is of the right type, but may be outside an input's `min` and `max`."""
    for slot in function.inputs:
        if (function.id, slot.id) in program.unproven and (slot.min is not None or slot.max is not None):
            name = program.names.variable(slot.id)
            refuse = program.spelling.acceptance(name, string(f"{function.id}: {slot.id}"), slot, slot.type.required)
            tests = [f"{name} is not None"] * slot.type.optional + [_outside(name, slot)] * (not slot.type.item)
            with out.block(f"if {' and '.join(tests)}") if tests else nullcontext():
                out.line(refuse)


def _outside(name: str, slot: Slot, top: str | None = None) -> str:
    low, high = (end if end is None else exact(number(end)).text for end in (slot.min, slot.max))
    high = high or top
    if low and high:
        return f"not {low} <= {name} <= {high}"
    return f"{name} < {low}" if low else f"{name} > {high}" if high else ""


def _unusual(program: Program, name: str, slot: Slot, takes_float: bool) -> str | None:
    kind = slot.type
    if kind.item:
        return None
    if not kind.is_numeric:
        return f"not {imported('isinstance')}({name}, {program.spelling.annotation(kind.required)})"
    test = f"{imported('type')}({name}) is not {imported('int')}"
    if takes_float and slot.min is not None and slot.min.denominator == (slot.max or 0).denominator == 1:
        # Having both ends also keeps out infinity and NaN.
        return f"({test} and {imported('type')}({name}) is not {imported('float')}) or {_outside(name, slot, '1e15')}"
    return " or ".join(filter(None, [test, _outside(name, slot)]))


def summary(program: Program, header: Header) -> list[str]:
    """The start of a docstring: a rule's name, text and source, in the ruleset's first language."""
    if not program.documented:
        return [header.id]
    voice = program.voices[0]
    lines = [f"{voice.text(header.name).rstrip('.')}."]
    for block in voice.prose(header.text):
        lines += [f"- {plain(block.text)}"] if block.is_item else ["", plain(block.text)]
    notes = [
        ("Ruling", plain(voice.line(header.ruling))),
        ("Provisional", plain(voice.line(header.provisional))),
        ("Source", voice.text(header.source)),
    ]
    for title, text in notes:
        lines += ["", f"{title}: {text}"] * bool(text)
    return lines


def slot_section(program: Program, title: str, slots: Sequence[Slot], name_of: Callable[[str], str]) -> list[str]:
    if not program.documented:
        return []
    voice = program.voices[0]
    lines = []
    for slot in slots:
        if slot.id != ROW:
            limits = describe_range("", slot.min, slot.max).removeprefix(" of").strip()
            details = [voice.label(slot), limits, f"in {voice.text(slot.unit)}" if slot.unit else ""]
            lines.append(f"    {name_of(slot.id)}: {', '.join(filter(None, details))}.")
    return ["", f"{title}:", *lines] if lines else []


def function_docstring(program: Program, function: Function) -> list[str]:
    lines = [*summary(program, function.header), *slot_section(program, "Args", function.inputs, input_name)]
    if function.rolls and program.documented:
        lines += ["", "Args:"] * (len(function.inputs) == function.is_column)
        lines.append("    dice: The faces thrown, or a `random.Random`. By default the dice are rolled.")
    return lines
