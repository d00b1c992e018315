"""Operations on lists and maps."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..model.types import BOOL, INT, NOTHING, NUMBER, Type, fits, join, list_of, row_of
from ..runtime import values
from ..runtime.limits import MOST_ITEMS
from .arithmetic import FOLDING, Python
from .code import ATOM, COMPARISON, UNSCALED, Code, call, stored, tuple_text
from .operation import Mismatch, Operation, Site, need


def _items(types: Sequence[Type], accepts: Callable[[Type], bool], expected: str) -> Type:
    """The type of the items of the first operand, which must be a list of `expected`."""
    item = types[0].item
    need(types, 0, types[0].kind == "list" and bool(item and (item == NOTHING or accepts(item))), expected)
    return item or NOTHING


def _is_number(item: Type) -> bool:
    return item in (INT, NUMBER)


def _ordered_items(types: Sequence[Type]) -> Type:
    item = _items(
        types, lambda item: not item.optional and item.kind in ("int", "number", "row"), "a list of numbers or rows"
    )
    return INT if item == NOTHING else item


def _literal_typing(types: Sequence[Type]) -> Type:
    item = NOTHING
    for index, operand in enumerate(types):
        if not (joined := join(item, operand)):
            raise Mismatch(index, f"{item.described()}, like the items before it")
        item = joined
    return list_of(item)


def _range_typing(types: Sequence[Type]) -> Type:
    for index, operand in enumerate(types):
        need(types, index, operand == INT, "a whole number")
    return list_of(INT)


def _join_typing(types: Sequence[Type]) -> Type:
    joined = join(*types)
    if not joined or joined.kind != "list":
        raise (
            Mismatch(1, f"{types[0].described()}, like the other side")
            if types[0].kind == "list"
            else Mismatch(0, "a list")
        )
    return joined


def _item_typing(types: Sequence[Type]) -> Type:
    need(types, 1, types[1] == INT, "a whole number, with 1 for the first item")
    return INT if types[0].inner == NOTHING else types[0].inner


def _entry_typing(types: Sequence[Type]) -> Type:
    need(types, 0, types[0].kind == "map", "a map")
    need(types, 1, fits(types[1], row_of(types[0].name)), row_of(types[0].name).described())
    return types[0].inner


def _get_typing(types: Sequence[Type]) -> Type:
    if not (joined := join(_entry_typing(types), types[2])):
        raise Mismatch(2, f"{types[0].inner.described()}, like the map's values")
    return joined


def _selection_typing(types: Sequence[Type]) -> Type:
    need(types, 1, types[1] == INT, "a whole number")
    return list_of(_ordered_items(types))


def _sum_typing(types: Sequence[Type]) -> Type:
    return NUMBER if _items(types, _is_number, "a list of numbers") == NUMBER else INT


def _truth_typing(types: Sequence[Type]) -> Type:
    return _items(types, lambda item: item == BOOL, "a list of `true` and `false`") and BOOL


def _unique_typing(types: Sequence[Type]) -> Type:
    return list_of(_items(types, lambda item: item.leaf.kind != "text", "a list of anything but text"))


def _item_scale(site: Site) -> int:
    return UNSCALED if site.types[0].inner.kind == "number" else 1


def _range(args: Sequence[Code], site: Site) -> Code:
    first, last = args
    if first.known is not None and last.known is not None and last.known - first.known < MOST_ITEMS:
        code = call("range", first, str(last.known + 1) if last.text.isdigit() else f"{last.text} + 1")
    else:
        code = call("span", first, last, site.rule)
    return code._replace(loose=code.text)


def _extreme(function: str) -> Python:
    return lambda args, site: call(function, call("filled", args[0], site.rule), scale=_item_scale(site))


def _picking(function: str) -> Python:
    return lambda args, site: call(function, *args, site.rule, scale=_item_scale(site))


def _truth(function: str, test: str) -> Python:
    # The whole list is made first, as for any other function: `any` over a generator would skip dice.
    return lambda args, site: Code(f"{test} {args[0].text}", COMPARISON) if args[0].loose else call(function, args[0])


def _get(args: Sequence[Code], site: Site) -> Code:
    scale = UNSCALED if "number" in (site.types[0].inner.kind, site.types[2].kind) else 1
    return Code(f"{args[0].at(ATOM)}.get({args[1].text}, {stored(args[2]).text})", scale=scale)


def _plain(function: str) -> Python:
    return lambda args, site: call(function, *args)


def _walking(
    name: str, arity: int, typing: Callable[[Sequence[Type]], Type], value: Callable[..., object], python: Python
) -> Operation:
    return Operation(
        name, (arity, arity), typing, value, python, "sum" if name == "join" else "words", walks_lists=True
    )


OPERATIONS = [
    Operation(
        "list",
        (0, None),
        _literal_typing,
        lambda *items: items,
        lambda args, site: Code(tuple_text([stored(arg).text for arg in args])),
        "words",
        takes_none=None,
    ),
    Operation("range", (2, 2), _range_typing, lambda a, b: tuple(values.span(a, b, FOLDING)), _range, "words"),
    Operation("item", (2, 2), _item_typing, lambda a, b: values.item(a, b, FOLDING), _picking("item"), "whole"),
    Operation("entry", (2, 2), _entry_typing, lambda a, b: values.entry(a, b, FOLDING), _picking("entry"), "whole"),
    Operation("get", (3, 3), _get_typing, dict.get, _get, "whole", takes_none=(2,)),
    Operation(
        "keys",
        (1, 1),
        lambda types: list_of(row_of(types[0].name)),
        tuple,
        lambda args, site: call("tuple", args[0]),
        "same",
    ),
    Operation("count", (1, 1), lambda types: _items(types, bool, "a list") and INT, len, _plain("len"), "words"),
    _walking(
        "join",
        2,
        _join_typing,
        lambda a, b: values.joined(a, b, FOLDING),
        lambda args, site: call("joined", *args, site.rule),
    ),
    _walking("sum", 1, _sum_typing, sum, lambda args, site: call("sum", args[0], scale=_item_scale(site))),
    _walking("min_of", 1, _ordered_items, lambda items: min(values.filled(items, FOLDING)), _extreme("min")),
    _walking("max_of", 1, _ordered_items, lambda items: max(values.filled(items, FOLDING)), _extreme("max")),
    _walking("any", 1, _truth_typing, any, _truth("any", "True in")),
    _walking("all", 1, _truth_typing, all, _truth("all", "False not in")),
    _walking("unique", 1, _unique_typing, values.unique, _plain("unique")),
    _walking("highest", 2, _selection_typing, values.highest, _plain("highest")),
    _walking("lowest", 2, _selection_typing, values.lowest, _plain("lowest")),
]
