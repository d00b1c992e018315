"""The Python of each operation of the language, and of each primitive."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ...program.primitives import FOLD_CLASSES, Primitive
from ..pretty import Chain, Code, Run, call, infix
from .code import Precedence, String, tuple_of
from .module import Module


class Site(NamedTuple):
    """Where an operation stands: the id of its rule, for refusals, and the names of what its routine was given."""

    module: Module
    rule: str
    dice: str
    work: str
    trace: str


Spelling: TypeAlias = Callable[..., Code]


def _function(name: str) -> Spelling:
    """A function of Python's or of the runtime."""
    return lambda site, *operands: call(site.module.imported(name), *operands)


def _refusing(name: str) -> Spelling:
    """A function of the runtime that may refuse the call, and so is told the rule."""
    return lambda site, *operands: call(site.module.imported(name), *operands, String(site.rule))


def _operator(sign: str, precedence: Precedence) -> Spelling:
    return lambda site, left, right: infix(left, sign, right, precedence)


def _joining(word: str, precedence: Precedence) -> Spelling:
    def spelling(site: Site, first: Code, *others: Code) -> Code:
        return Chain(
            [first.at(Precedence.NOT), *(Run(f"{word} ", code.at(Precedence.NOT)) for code in others)], precedence
        )

    return spelling


def _attribute(name: str) -> Spelling:
    return lambda site, owner: Run(owner.at(Precedence.ATOM), f".{name}")


def _method(name: str) -> Spelling:
    return lambda site, owner, *operands: call(_attribute(name)(site, owner), *operands)


def _negate(site: Site, number: Code) -> Code:
    return Run("-", number.at(Precedence.ATOM), precedence=Precedence.UNARY)


def _not(site: Site, condition: Code) -> Code:
    return Run("not ", condition.at(Precedence.UNION), precedence=Precedence.NOT)


def _ceil_quotient(site: Site, top: Code, bottom: Code) -> Code:
    return _negate(site, infix(_negate(site, top), "//", bottom, Precedence.PRODUCT))


def _to_multiple(rounding: str) -> Spelling:
    return lambda site, *operands: _refusing("to_multiple")(site, site.module.imported(rounding), *operands)


def _on_dice(sign: str) -> Spelling:
    return lambda site, left, right: call(site.module.imported("combined"), left, String(sign), right)


def _extreme(name: str) -> Spelling:
    return lambda site, items: call(site.module.imported(name), _refusing("filled")(site, items))


def _event(method: str) -> Spelling:
    return lambda site, *operands: call(f"{site.trace}.{method}", *operands)


def _on_hands(method: str) -> Spelling:
    return lambda site, *operands: call(f"{site.work}.hands.{method}", *operands)


def _fold(name: str) -> Spelling:
    return lambda site, *operands: tuple_of([Code(site.module.imported(name)), *operands])


_ROUNDINGS = {"round": "nearest", "floor": "floor", "ceil": "ceil", "trunc": "toward_zero"}

# Each is given the `Site`, and then the code of each operand.
SPELLINGS: dict[str, Spelling] = {
    "add": _operator("+", Precedence.SUM),
    "subtract": _operator("-", Precedence.SUM),
    "multiply": _operator("*", Precedence.PRODUCT),
    "modulo": _operator("%", Precedence.PRODUCT),
    "negate": _negate,
    "abs": _function("absolute"),
    "min": _function("min"),
    "max": _function("max"),
    "clamp": _refusing("clamp"),
    **{name: _function(function) for name, function in _ROUNDINGS.items()},
    **{f"{name}_to": _to_multiple(function) for name, function in _ROUNDINGS.items()},
    "dice_add": _on_dice("+"),
    "dice_subtract": _on_dice("-"),
    "dice_multiply": _on_dice("*"),
    "as_dice": _function("flat_dice"),
    "multiply_dice": _refusing("multiplied_dice"),
    "reroll": _refusing("rerolled_dice"),
    "least": _refusing("least_of"),
    "most": _refusing("most_of"),
    "average": _refusing("average_of"),
    "shift": _function("shifted"),
    "and": _joining("and", Precedence.AND),
    "or": _joining("or", Precedence.OR),
    "not": _not,
    "list": lambda site, *items: tuple_of(items),
    "range": _refusing("span"),
    "item": _refusing("item"),
    "entry": _refusing("entry"),
    "get": lambda site, entries, key, fallback: call(_attribute("get")(site, entries), key, fallback),
    "keys": _function("tuple"),
    "count": _function("len"),
    "join": _refusing("joined"),
    "without": _function("without"),
    "map": _function("map_of"),
    Primitive.DISTINCT: _function("distinct"),
    "sum": _function("sum"),
    "min_of": _extreme("min"),
    "max_of": _extreme("max"),
    # The whole list is made first, as for any other function: `any` over a generator would skip dice.
    "any": lambda site, items: infix(Code("True"), "in", items, Precedence.COMPARISON),
    "all": lambda site, items: infix(Code("False"), "not in", items, Precedence.COMPARISON),
    "unique": _function("unique"),
    Primitive.UNTRANSLATED: _function("untranslated"),
    Primitive.UNIQUE_UNTRANSLATED: _function("unique_untranslated"),
    "highest": _function("highest"),
    "lowest": _function("lowest"),
    Primitive.RATIO: _function("ratio"),
    Primitive.FLOOR_QUOTIENT: _operator("//", Precedence.PRODUCT),
    Primitive.CEIL_QUOTIENT: _ceil_quotient,
    Primitive.ROUND_QUOTIENT: _function("nearest"),
    Primitive.TRUNC_QUOTIENT: _function("toward_zero"),
    Primitive.WHOLE_ABS: _function("abs"),
    Primitive.LESSER_OF_TWO: _function("lesser"),
    Primitive.GREATER_OF_TWO: _function("greater"),
    Primitive.NONZERO: _refusing("divisor"),
    Primitive.BOUNDED: _refusing("bounded"),
    Primitive.AFTER: lambda site, *both: Run(tuple_of(both), "[1]"),
    Primitive.KNOWN: _function("known"),
    Primitive.SHORT_RANGE: _function("range"),
    Primitive.ROW_NAME: _attribute("label"),
    Primitive.ROW_TEXT: _attribute("text"),
    Primitive.ROLL: lambda site, dice: call(f"{site.dice}.roll", dice),
    Primitive.FACES: lambda site, dice: call(f"{site.dice}.faces", dice, String(site.rule)),
    Primitive.DRAW: lambda site, items: call(f"{site.dice}.draw", items, String(site.rule)),
    Primitive.DEAL_BY_WEIGHT: lambda site, *given: call(f"{site.dice}.deal_by_weight", *given, String(site.rule)),
    Primitive.DEAL: lambda site, items, count: call(f"{site.dice}.deal", items, count, String(site.rule)),
    **{each: _method(each.value) for each in (Primitive.BY_HABIT, Primitive.USUAL, Primitive.ASK)},
    Primitive.CHOOSER: lambda site: Code(f"{site.dice}.chooser"),
    Primitive.POSITIONS: _function("positions"),
    Primitive.NO_RESULT: _refusing("no_result"),
    Primitive.ENTER: lambda site: call(f"{site.work}.enter"),
    Primitive.LEAVE: lambda site: call(f"{site.work}.leave"),
    Primitive.SPEND: lambda site, units: call(f"{site.work}.spend", units),
    Primitive.PAY_FOR_EACH: lambda site, items, units: call(f"{site.work}.each", items, units),
    Primitive.PAY_FOR_WHOLE: lambda site, *given: call(f"{site.work}.whole", *given),
    Primitive.PAID_SUM: lambda site, items: call(f"{site.work}.sum", items),
    Primitive.METER_DICE: lambda site: Run(
        f"{site.dice} = ", call(site.module.imported("metered"), site.dice, site.work)
    ),
    Primitive.ODDS_OF_ROLL: lambda site, dice: call(f"{site.work}.roll", dice),
    Primitive.ODDS_BY_WEIGHT: lambda site, *given: call(f"{site.work}.deal_by_weight", *given),
    Primitive.ODDS_OF_DRAW: lambda site, items: call(f"{site.work}.pick", items),
    Primitive.ODDS_OF_FACES: lambda site, dice: call(f"{site.work}.faces", dice),
    Primitive.ODDS_OF_DEAL: lambda site, *given: call(f"{site.work}.deal", *given),
    Primitive.ODDS_OF_STOCK: lambda site, *given: call(f"{site.work}.stock", *given),
    Primitive.ODDS_OF_NEXT: lambda site, cards: call(f"{site.work}.next_card", cards),
    Primitive.ODDS_OF_NOTHING: lambda site: call(f"{site.work}.abandon"),
    Primitive.PART: lambda site, *given: tuple_of(given),
    **{primitive: _fold(name) for primitive, name in FOLD_CLASSES.items()},
    **{each: _on_hands(each.value.removeprefix("hand_")) for each in Primitive if each.name.startswith("HAND_")},
    Primitive.ODDS_OF_ROUNDS: lambda site, items: call(f"{site.work}.rounds", items),
    Primitive.REFUSE_CIRCLE: lambda site: call(f"{site.work}.refuse_circle", String(site.rule)),
    **{
        primitive: _event(primitive.value.removeprefix("trace_"))
        for primitive in Primitive
        if primitive.name.startswith("TRACE_")
    },
}
# These take a list in any form, so a range or a comprehension need not be made a tuple for them.
TAKE_ANY_SEQUENCE = frozenset(
    ["item", "count", "join", "sum", "min_of", "max_of", "any", "all", "unique", "highest", "lowest"]
    + [Primitive.PAID_SUM, Primitive.TRACE_OPEN_LIST]
    + [Primitive.DRAW, Primitive.DEAL, Primitive.DEAL_BY_WEIGHT, Primitive.ODDS_OF_DRAW, Primitive.ODDS_BY_WEIGHT]
    + [Primitive.ODDS_OF_DEAL, Primitive.HAND_DECK]
)
