"""The JavaScript of each operation of the language, and of each primitive."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from ...program.primitives import FOLD_CLASSES, Primitive
from ..pretty import ATOM, Code, Run, as_code, call, infix
from .code import AND, OR, PRODUCT, SUM, UNARY, array, joined, member, method, quoted
from .module import Module
from .names import camel


class Site(NamedTuple):
    """Where an operation stands: the id of its rule, for refusals, and the names of what its routine was given."""

    module: Module
    rule: str
    dice: str
    work: str
    trace: str


Spelling: TypeAlias = Callable[..., Code]


def _function(name: str) -> Spelling:
    return lambda site, *operands: call(site.module.runtime(name), *operands)


def _refusing(name: str) -> Spelling:
    """A function of the runtime that may refuse the call, and so is told the rule."""
    return lambda site, *operands: call(site.module.runtime(name), *operands, quoted(site.rule))


def _property(name: str) -> Spelling:
    return lambda site, owner: member(owner, name)


def _method(name: str) -> Spelling:
    return lambda site, owner, *operands: method(owner, name, *operands)


def _of_given(given: str, name: str, is_refusing: bool = False) -> Spelling:
    """A method of the routine's dice, work or trace."""
    return lambda site, *operands: call(
        f"{getattr(site, given)}.{name}", *operands, *([quoted(site.rule)] if is_refusing else [])
    )


def _operator(sign: str, precedence: int) -> Spelling:
    return lambda site, left, right: infix(left, sign, right, precedence)


def _joining(sign: str, precedence: int) -> Spelling:
    return lambda site, *operands: joined(sign, (code.at(AND + 1) for code in operands), precedence)


def _extreme(name: str) -> Spelling:
    def spelling(site: Site, *operands: Code) -> Code:
        if len(operands) == 2:
            return call(site.module.runtime(name), *operands)
        return _refusing(f"{name}Of")(site, array(operands))

    return spelling


def _to_multiple(rounding: str) -> Spelling:
    return lambda site, *operands: _refusing("toMultiple")(site, site.module.runtime(rounding), *operands)


def _on_dice(sign: str) -> Spelling:
    return lambda site, left, right: call(site.module.runtime("combined"), left, quoted(sign), right)


def negation(condition: Code) -> Code:
    if isinstance(condition, Run) and condition.parts[0] == "!":
        return as_code(condition.parts[1])
    return Run("!", condition.at(UNARY), precedence=UNARY)


def _plain(spelling: Callable[..., Code]) -> Spelling:
    """For one that needs nothing of its site."""
    return lambda site, *operands: spelling(*operands)


def _negative(number: Code) -> Code:
    return Run("-", number.at(ATOM), precedence=UNARY)


def _itself(value: Code) -> Code:
    return value


def _keys(entries: Code) -> Code:
    return member(entries, "rows")


def _any(items: Code) -> Code:
    return method(items, "includes", "true")


def _all(items: Code) -> Code:
    return negation(method(items, "includes", "false"))


def _fold(name: str) -> Spelling:
    return lambda site, *operands: array([site.module.runtime(name), *operands])


_ROUNDINGS = ("round", "floor", "ceil", "trunc")

# For whole numbers that are known to be small, with a result that is too.
ON_SMALL_NUMBERS: dict[str, Spelling] = {
    "add": _operator("+", SUM),
    "subtract": _operator("-", SUM),
    "multiply": _operator("*", PRODUCT),
    "negate": _plain(_negative),
    Primitive.WHOLE_ABS: _plain(partial(call, "Math.abs")),
    Primitive.LESSER_OF_TWO: _plain(partial(call, "Math.min")),
    Primitive.GREATER_OF_TWO: _plain(partial(call, "Math.max")),
    Primitive.BOUNDED: _plain(_itself),
}

# Each is given the `Site`, and then the code of each operand.
SPELLINGS: dict[str, Spelling] = {
    **{name: _function(name) for name in ("add", "subtract", "multiply", "modulo", "negate", "abs", *_ROUNDINGS)},
    **{f"{name}_to": _to_multiple(name) for name in _ROUNDINGS},
    "min": _extreme("min"),
    "max": _extreme("max"),
    "clamp": _refusing("clamp"),
    "dice_add": _on_dice("+"),
    "dice_subtract": _on_dice("-"),
    "dice_multiply": _on_dice("*"),
    "as_dice": _function("flatDice"),
    "multiply_dice": _refusing("multipliedDice"),
    "reroll": _refusing("rerolledDice"),
    "least": _refusing("leastOf"),
    "most": _refusing("mostOf"),
    "average": _refusing("averageOf"),
    "shift": _function("shifted"),
    "and": _joining("&&", AND),
    "or": _joining("||", OR),
    "not": _plain(negation),
    "list": lambda site, *items: array(items),
    "range": _refusing("span"),
    "item": _refusing("item"),
    "entry": _refusing("entry"),
    "get": _function("entryOr"),
    "keys": _plain(_keys),
    "count": _property("length"),
    "join": _refusing("joined"),
    "min_of": _refusing("minOf"),
    "max_of": _refusing("maxOf"),
    "any": _plain(_any),
    "all": _plain(_all),
    **{name: _function(name) for name in ("sum", "unique", "highest", "lowest", "without")},
    "map": _function("mapOfEach"),
    Primitive.DISTINCT: _function("distinct"),
    Primitive.RATIO: _function("divide"),
    Primitive.FLOOR_QUOTIENT: _function("floor"),
    Primitive.CEIL_QUOTIENT: _function("ceil"),
    Primitive.ROUND_QUOTIENT: _function("round"),
    Primitive.TRUNC_QUOTIENT: _function("trunc"),
    Primitive.WHOLE_ABS: _function("abs"),
    Primitive.LESSER_OF_TWO: _function("min"),
    Primitive.GREATER_OF_TWO: _function("max"),
    Primitive.NONZERO: _refusing("divisor"),
    Primitive.BOUNDED: _refusing("bounded"),
    Primitive.AFTER: lambda site, *both: Run(array(both), "[1]"),
    Primitive.KNOWN: _plain(_itself),
    Primitive.SHORT_RANGE: _function("upTo"),
    Primitive.ROW_NAME: _property("label"),
    Primitive.ROW_TEXT: _property("text"),
    Primitive.ROLL: _of_given("dice", "roll"),
    Primitive.FACES: _of_given("dice", "faces", is_refusing=True),
    Primitive.UNTRANSLATED: _function("untranslated"),
    Primitive.UNIQUE_UNTRANSLATED: _function("uniqueUntranslated"),
    Primitive.DRAW: _of_given("dice", "draw", is_refusing=True),
    Primitive.DEAL_BY_WEIGHT: _of_given("dice", "dealByWeight", is_refusing=True),
    Primitive.DEAL: _of_given("dice", "deal", is_refusing=True),
    **{each: _method(camel(each.value)) for each in (Primitive.BY_HABIT, Primitive.USUAL, Primitive.ASK)},
    Primitive.CHOOSER: lambda site: member(site.dice, "chooser"),
    Primitive.POSITIONS: _function("positions"),
    Primitive.NO_RESULT: _refusing("noResult"),
    Primitive.ENTER: _of_given("work", "enter"),
    Primitive.LEAVE: _of_given("work", "leave"),
    Primitive.PAID_SUM: lambda site, items: call(site.module.runtime("paidSum"), items, site.work),
    Primitive.METER_DICE: lambda site: Code(
        f"{site.dice} = {site.module.runtime('metered')}({site.dice}, {site.work})"
    ),
    Primitive.SPEND: _of_given("work", "spend"),
    Primitive.PAY_FOR_EACH: _of_given("work", "each"),
    Primitive.PAY_FOR_WHOLE: _of_given("work", "whole"),
    Primitive.ODDS_OF_ROLL: _of_given("work", "roll"),
    Primitive.ODDS_BY_WEIGHT: _of_given("work", "dealByWeight"),
    Primitive.ODDS_OF_DRAW: _of_given("work", "pick"),
    Primitive.ODDS_OF_FACES: _of_given("work", "faces"),
    Primitive.ODDS_OF_DEAL: _of_given("work", "deal"),
    Primitive.ODDS_OF_STOCK: _of_given("work", "stock"),
    Primitive.ODDS_OF_NEXT: _of_given("work", "nextCard"),
    Primitive.ODDS_OF_NOTHING: _of_given("work", "abandon"),
    Primitive.PART: lambda site, *given: array(given),
    **{primitive: _fold(name) for primitive, name in FOLD_CLASSES.items()},
    **{
        primitive: _of_given("work", f"hands.{camel(primitive.value.removeprefix('hand_'))}")
        for primitive in Primitive
        if primitive.name.startswith("HAND_")
    },
    Primitive.ODDS_OF_ROUNDS: _of_given("work", "rounds"),
    Primitive.REFUSE_CIRCLE: _of_given("work", "refuseCircle", is_refusing=True),
    **{
        primitive: _of_given("trace", camel(primitive.value.removeprefix("trace_")))
        for primitive in Primitive
        if primitive.name.startswith("TRACE_")
    },
}
