"""Operations on lists and maps."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..model.types import BOOL, INT, NOTHING, NUMBER, Type, fits, join, list_of, row_of
from ..model.values import Value, untranslated
from ..runtime import values
from ..runtime.numbers import Exact
from .operation import FOLDING, Mismatch, Operation, need


def _items(types: Sequence[Type], accepts: Callable[[Type], bool], expected: str) -> Type:
    """The type of the items of the first operand, which must be a list of `expected`."""
    item = types[0].item or NOTHING
    need(types, 0, types[0].kind == "list" and (item == NOTHING or accepts(item)), expected)
    return item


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
    if joined and joined.kind == "list":
        return joined
    if types[0].kind == "list":
        raise Mismatch(1, f"{types[0].described()}, like the other side")
    raise Mismatch(0, "a list")


def _map_typing(types: Sequence[Type]) -> Type:
    """The operands are a key and its value, in turn."""
    return Type("map", types[0].name, _literal_typing(types[1::2]).inner)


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
    _items(types, lambda item: item == BOOL, "a list of `true` and `false`")
    return BOOL


def _unique_typing(types: Sequence[Type]) -> Type:
    return list_of(_items(types, lambda item: item.leaf.kind != "text", "a list of anything but text"))


def _keys_typing(types: Sequence[Type]) -> Type:
    return list_of(row_of(types[0].name))


def _count_typing(types: Sequence[Type]) -> Type:
    _items(types, lambda _: True, "a list")
    return INT


def _shift_typing(types: Sequence[Type]) -> Type:
    need(types, 0, types[0].kind == "row", "a row of a table")
    need(types, 1, types[1] == INT, "a whole number")
    return types[0]


def _without(items: Sequence[Value], unwanted: Sequence[Value]) -> Value:
    return values.without(items, unwanted, untranslated)


def _lowest_item(items: Sequence[Exact]) -> Exact:
    return min(values.filled(items, FOLDING))


def _highest_item(items: Sequence[Exact]) -> Exact:
    return max(values.filled(items, FOLDING))


OPERATIONS = [
    Operation("list", (0, None), _literal_typing, lambda *items: items, "words", takes_none=None),
    Operation("map", (2, None), _map_typing, values.map_of, "words", takes_none=None),
    Operation("range", (2, 2), _range_typing, lambda a, b: tuple(values.span(a, b, FOLDING)), "words"),
    Operation("item", (2, 2), _item_typing, lambda a, b: values.item(a, b, FOLDING), "whole"),
    Operation("entry", (2, 2), _entry_typing, lambda a, b: values.entry(a, b, FOLDING), "whole"),
    Operation("get", (3, 3), _get_typing, dict.get, "whole", is_function=True, takes_none=(2,)),
    # Analysis gives it a third operand: all the rows of the table.
    Operation("shift", (2, 2), _shift_typing, values.shifted, "words", is_function=True),
    Operation("keys", (1, 1), _keys_typing, tuple, "same"),
    Operation("count", (1, 1), _count_typing, len, "words", is_function=True),
    Operation("join", (2, 2), _join_typing, lambda a, b: values.joined(a, b, FOLDING), "sum", walks_lists=True),
    Operation("without", (2, 2), _join_typing, _without, "sum", walks_lists=True),
    Operation("sum", (1, 1), _sum_typing, sum, "words", is_function=True, walks_lists=True),
    Operation("min_of", (1, 1), _ordered_items, _lowest_item, "words", walks_lists=True),
    Operation("max_of", (1, 1), _ordered_items, _highest_item, "words", walks_lists=True),
    Operation("any", (1, 1), _truth_typing, any, "words", is_function=True, walks_lists=True),
    Operation("all", (1, 1), _truth_typing, all, "words", is_function=True, walks_lists=True),
    Operation("unique", (1, 1), _unique_typing, values.unique, "words", is_function=True, walks_lists=True),
    Operation("highest", (2, 2), _selection_typing, values.highest, "words", is_function=True, walks_lists=True),
    Operation("lowest", (2, 2), _selection_typing, values.lowest, "words", is_function=True, walks_lists=True),
]
