"""A function's parameters and the checks of its inputs, which are the same for plain calls, odds and explanations."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager

from ...model.expressions import Constant, Field, Literal
from ...model.rules import ROW, Function, Slot
from ...model.types import Type
from ...model.values import RowValue
from ...program.routines import Routine, Signature
from ..pretty import Brackets, Chain, Code, Run, as_code, call, infix
from .code import Precedence, String, conditional, lambda_of, tuple_of, union
from .module import Module
from .names import choices_name, column_name, field_name, input_name
from .values import Representation, annotation, exact_number, literal, member, to_public
from .writer import Writer

# A float above this is not taken as it is, which also keeps out infinity.
_LARGEST_PLAIN_FLOAT = "1e15"


def function_block(
    out: Writer, name: str, parameters: Sequence[Code | str], result: Code | str
) -> AbstractContextManager[None]:
    return out.block("def ", Brackets(f"{name}(", [as_code(part) for part in parameters], ")"), " -> ", result)


def typed(name: str, kind: Code | str, default: Code | str | None = None) -> Code:
    return Run(f"{name}: ", kind) if default is None else Run(f"{name}: ", kind, " = ", default)


def dice_parameter(module: Module) -> Code:
    return typed("dice", module.imported("DiceSource"), "None")


def choices_parameter(module: Module, function: Function) -> list[Code]:
    return [typed(choices_name(function), module.imported("ChoiceSource"), "None")] if function.chooses else []


def parameters(
    module: Module,
    slots: Sequence[Slot],
    by_name: Sequence[Code] = (),
    is_method: bool = False,
    name_of: Callable[[str], str] = input_name,
) -> list[Code]:
    """Of a public function. A method's are written before any row has its cells, so its defaults name none."""
    positional: list[Code] = []
    keywords: list[Code] = []
    follows_default = False
    for slot in slots:
        default: Code | str | None = None
        if slot.default:
            default = _default(module, slot, is_method)
        elif follows_default:
            default = module.imported("REQUIRED")
        parameter = typed(name_of(slot.id), annotation(module, slot.type, Representation.GIVEN), default)
        if slot.has_position:
            positional.append(parameter)
            follows_default |= slot.default is not None
        else:
            keywords.append(parameter)
    keywords += by_name
    return [*positional, Code("*"), *keywords] if keywords else positional


def overloads(module: Module, slots: Sequence[Slot], name_of: Callable[[str], str]) -> list[list[Code]]:
    """Where REQUIRED stands in for a default, the ways to call it that a type checker is to allow.

    In each, the slots as far as some required one must all be given, and the later required ones go by name.
    """
    placed = [slot for slot in slots if slot.has_position]
    starts = [index for index in range(1, len(placed)) if placed[index - 1].default and not placed[index].default]
    found = []
    for end in (*starts, len(placed)) if starts else ():
        last_required = max((index for index in range(end) if not placed[index].default), default=-1)
        written = []
        for index, slot in enumerate((*placed, *(slot for slot in slots if not slot.has_position))):
            default = "..." if slot.default and index > last_required else None
            written.append(typed(name_of(slot.id), annotation(module, slot.type, Representation.GIVEN), default))
        found.append([*written[:end], Code("*"), *written[end:]] if written[end:] else written)
    return found


def input_path(module: Module, rule: str, *steps: str) -> Code:
    """What an error about an input needs, to name it in the game's own words."""
    return tuple_of(map(String, (module.layout.game, rule, *steps)))


def convert_outputs(module: Module, out: Writer, rule: str, slots: Sequence[Slot]) -> None:
    """For a result that is made from plain data. What a rule gives passes each quick test."""
    for slot in slots:
        kind, name = slot.type.required, field_name(slot.id)
        if kind.kind == "number":
            test: Code = call(module.imported("isinstance"), name, module.imported("str"))
        elif is_converted(kind):
            wanted = module.imported("tuple" if kind.kind == "list" else "FrozenMap") if kind.item else None
            is_right = call(module.imported("isinstance"), name, wanted or annotation(module, kind))
            test = Run("not ", is_right, precedence=Precedence.NOT)
        else:
            continue
        made = _accepting(
            module, Code(name), input_path(module, rule, slot.id), slot._replace(min=None, max=None), kind
        )
        _guarded(out, name, slot, test, Run(f"{name} = ", to_public(module, made, kind)))


def is_converted(kind: Type) -> bool:
    """Whether it is more than what JSON gives back."""
    return kind.leaf.kind not in ("none", "nothing") and kind.kind not in ("int", "number", "bool")


def _default(module: Module, slot: Slot, is_method: bool) -> Code:
    assert slot.default
    value, origin = slot.default
    if is_method or slot.type.kind in ("number", "dice"):
        return literal(module, value, slot.type, Representation.GIVEN)
    if isinstance(origin, Constant):
        return Code(module.constant(origin.name))
    if isinstance(origin, Field) and slot.type.kind == "int":
        owner = origin.args[0]
        if isinstance(owner, Literal) and isinstance(owner.value, RowValue):
            return Run(member(module, owner.value), f".{column_name(origin.name)}")
    code = literal(module, value, slot.type)
    if value is None or value == () or slot.type.kind in ("int", "bool", "row"):
        return code
    return Code(module.hoisted(["DEFAULT", slot.id], code, annotation(module, slot.type)))


def routine_parameters(module: Module, signature: Signature, routine: Routine) -> list[Code]:
    found = []
    for parameter in routine.parameters:
        kind = annotation(module, parameter.type)
        if parameter.name in signature.only_compared:
            kind = union(kind, module.imported("float"))
        found.append(typed(module.names.local(parameter), kind))
    return found


def check_inputs(
    module: Module,
    out: Writer,
    rule: str,
    slots: Sequence[Slot],
    name_of: Callable[[str], str] = input_name,
    as_floats: Collection[str] = (),
) -> None:
    """The usual value passes a quick test; any other goes to the runtime, to be converted or refused."""
    for slot in slots:
        if slot.id != ROW:
            name = name_of(slot.id)
            accepted = _accepting(module, Code(name), input_path(module, rule, slot.id), slot, slot.type.required)
            _guarded(
                out, name, slot, _is_unusual(module, name, slot, slot.id in as_floats), Run(f"{name} = ", accepted)
            )


def within_limits(module: Module, value: Code, rule: str, slot: Slot) -> Code:
    return _accepting(module, value, input_path(module, rule, slot.id), slot, slot.type)


def check_limits(module: Module, out: Writer, signature: Signature) -> None:
    """What another rule passes is of the right type, but may be outside an input's `min` and `max`."""
    function = signature.function
    for slot in function.inputs:
        if slot.id in signature.unproven:
            name = input_name(slot.id)
            refusing = _accepting(
                module, Code(name), input_path(module, function.id, slot.id), slot, slot.type.required
            )
            _guarded(out, name, slot, None if slot.type.item else _is_outside(module, name, slot), refusing)


def _guarded(out: Writer, name: str, slot: Slot, test: Code | None, statement: Code) -> None:
    """Writes `statement`, for a value that is not None and that meets `test`."""
    if slot.type.optional:
        is_given = Code(f"{name} is not None", Precedence.COMPARISON)
        test = infix(is_given, "and", test, Precedence.AND) if test else is_given
    if test:
        with out.block("if ", test):
            out.line(statement)
    else:
        out.line(statement)


def _accepting(module: Module, value: Code, where: Code, slot: Slot, kind: Type) -> Code:
    """Code that checks what a caller passed, and gives it in the form that the rules work with."""
    if kind.optional:
        return conditional(Code("None"), Run(value, " is None"), _accepting(module, value, where, slot, kind.required))
    details: list[Code | str] = [module.class_of(kind.name)] if kind.name else []
    if kind.item:
        part, place = module.names.own("part"), module.names.own("where")
        details.append(lambda_of([part, place], _accepting(module, Code(part), Code(place), slot, kind.inner)))
    elif kind.kind == "text":
        details.append(String(module.layout.ruleset.languages[0]))
    elif kind.is_numeric and slot.is_limited:
        details.append("None" if slot.min is None else exact_number(module, slot.min))
        if slot.max is not None:
            details.append(exact_number(module, slot.max))
    return call(module.imported(f"as_{kind.kind}"), value, where, *details)


def _is_outside(module: Module, name: str, slot: Slot, highest: str | None = None) -> Code | None:
    low = None if slot.min is None else exact_number(module, slot.min)
    high = highest if slot.max is None else exact_number(module, slot.max)
    if low and high:
        within = Chain([low, Code(f"<= {name}"), Run("<= ", high)], Precedence.COMPARISON)
        return Run("not ", within, precedence=Precedence.NOT)
    if low:
        return Run(f"{name} < ", low, precedence=Precedence.COMPARISON)
    return Run(f"{name} > ", high, precedence=Precedence.COMPARISON) if high else None


def _is_unusual(module: Module, name: str, slot: Slot, takes_float: bool) -> Code | None:
    """None if no quick test will do."""
    kind = slot.type
    if kind.item:
        return None
    if not kind.is_numeric:
        is_right = call(module.imported("isinstance"), name, annotation(module, kind.required))
        return Run("not ", is_right, precedence=Precedence.NOT)

    def is_not(python_type: str) -> Code:
        return Code(f"{module.imported('type')}({name}) is not {module.imported(python_type)}", Precedence.COMPARISON)

    is_wrong_type, is_outside = is_not("int"), _is_outside(module, name, slot)
    if takes_float and slot.min is not None and slot.min.denominator == (slot.max or 0).denominator == 1:
        # Having both ends also keeps out NaN.
        is_wrong_type = infix(is_wrong_type, "and", is_not("float"), Precedence.AND).at(Precedence.ATOM)
        is_outside = _is_outside(module, name, slot, _LARGEST_PLAIN_FLOAT)
    return infix(is_wrong_type, "or", is_outside, Precedence.OR) if is_outside else is_wrong_type
