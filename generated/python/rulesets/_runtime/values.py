"""Lists, maps and records, and what rules do with them. None of them changes once it is made."""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeVar, cast

from .errors import LimitError, RuleError
from .games import description_of, game_of
from .limits import MOST_ITEMS
from .numbers import to_exact
from .rows import Row
from .text import Text

if TYPE_CHECKING:
    from _typeshed import SupportsRichComparison

K = TypeVar("K")
T = TypeVar("T")

NO_ITEMS: tuple[Any, ...] = ()
Ordered = TypeVar("Ordered", bound="SupportsRichComparison")


class FrozenMap(dict[K, T]):
    """A read-only, hashable dict whose keys are rows, in table order."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (tuple(self.items()),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this map is read-only; make a copy with dict()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def frozen_map(pairs: Iterable[tuple[K, T]]) -> FrozenMap[K, T]:
    entries: Iterable[tuple[Any, T]] = dict(pairs).items()
    return FrozenMap(sorted(entries, key=lambda pair: pair[0]._position))


def map_of(*keys_and_values: Any) -> FrozenMap[Any, Any]:
    return frozen_map(zip(keys_and_values[::2], keys_and_values[1::2]))


def map_values(mapping: Mapping[K, Any], convert: Callable[[Any], T]) -> FrozenMap[K, T]:
    return FrozenMap((key, convert(value)) for key, value in mapping.items())


def _has_same_numbers(first: Any, second: Any) -> bool:
    """Whether two values that Python finds equal are so exactly, since different numbers may have one float."""
    if first is second:
        return True
    if isinstance(first, float) or isinstance(second, float):
        return type(first) is type(second) is float or to_exact(first) == to_exact(second)
    if isinstance(first, tuple):
        return all(map(_has_same_numbers, first, second))
    if isinstance(first, dict):
        return all(_has_same_numbers(value, second[key]) for key, value in first.items())
    return True


class Record:
    """The base of results and records, which are frozen dataclasses.

    They share these methods because `dataclass` would compile a copy for each of them at every import.
    """

    __character__ = False

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        if self.__dict__ != other.__dict__:
            return False
        return all(map(_has_same_numbers, self.__dict__.values(), other.__dict__.values()))

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def __setstate__(self, state: dict[str, object]) -> None:
        """A pickle made before the rule gained a field lacks it, and then gets its default."""
        if state.keys() == vars(type(self))["__dataclass_fields__"].keys():
            self.__dict__.update(state)
        else:
            vars(type(self))["__init__"](self, **state)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self.__dict__.items())})"

    def __bool__(self) -> bool:
        flags = [name for name, value in self.__dict__.items() if type(value) is bool]
        names = ["success"] if "success" in flags else flags or list(self.__dict__)
        advice = f"; test one of its fields, such as .{names[0]}" if names else ""
        raise TypeError(f"a {type(self).__name__} is neither true nor false{advice}")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        """What pydantic asks of a class. It is plain data, so pydantic need not be imported."""
        return description_of(game_of(cls)).pydantic_schema(cls, handler)


def set_fields(record: Record, fields: dict[str, object]) -> None:
    """For a record, which is read more often than it is made. Python reads a dict of its own twice as quickly."""
    object.__setattr__(record, "__dict__", fields)


def stored() -> Any:
    """An ordinary field with no default. mypy heeds `Given` only on a field that is set to something."""
    return dataclasses.field()


if TYPE_CHECKING:

    class Given(Generic[T, K]):
        """A field that holds a `T`, and may be given as a `K`. It tells type checkers what `replace` accepts."""

        def __get__(self, instance: object, owner: object = None) -> T: ...

        def __set__(self, instance: object, value: K) -> None: ...

else:

    class Given:
        def __class_getitem__(cls, kinds):
            return kinds[0]


def known_record(record: type[T], /, **fields: object) -> T:
    """A record that the compiler has checked already. This can be made before all that its checks need is imported."""
    made = object.__new__(record)
    vars(made).update(fields)
    return made


def publish(module: str, namespace: Mapping[str, object], names: Iterable[str]) -> None:
    """Makes the classes among these names say that they are from `module`, so that no pickle depends on a chapter."""
    for name in names:
        if isinstance(value := namespace[name], type):
            value.__module__ = module


def known(value: T | None) -> T:
    """An optional value at a place where the compiler has shown that it is not `None`."""
    assert value is not None
    return value


def unless_none(value: K | None, convert: Callable[[K], T]) -> T | None:
    return None if value is None else convert(value)


def _check_length(length: int, rule: str) -> None:
    if length > MOST_ITEMS:
        raise LimitError(f"{rule}: a list would have more than {MOST_ITEMS:,} items")


def span(first: int, last: int, rule: str) -> range:
    _check_length(last - first + 1, rule)
    return range(first, last + 1)


def joined(first: Sequence[K], second: Sequence[T], rule: str) -> tuple[K | T, ...]:
    _check_length(len(first) + len(second), rule)
    return (*first, *second)


def item(items: Sequence[T], position: int, rule: str) -> T:
    if 1 <= position <= len(items):
        return items[position - 1]
    raise RuleError(f"{rule}: a list of {len(items)} has no item {position}")


def entry(mapping: Mapping[K, T], key: K, rule: str) -> T:
    if key in mapping:
        return mapping[key]
    raise RuleError(f"{rule}: the map has nothing for `{key}`")


def filled(items: Sequence[T], rule: str) -> Sequence[T]:
    if not items:
        raise RuleError(f"{rule}: an empty list has no lowest or highest item")
    return items


def enough(items: Sequence[T], count: int, rule: str) -> Sequence[T]:
    """`items`, if so many can be drawn from them."""
    if not 0 <= count <= len(items):
        raise RuleError(f"{rule}: cannot draw {count} from a list of {len(items)}")
    return items


def shifted(row: T, places: int, rows: Sequence[T]) -> T:
    """`rows` are all those of its table."""
    placed: Any = row
    position: int = placed._position + places
    return rows[min(max(position, 0), len(rows) - 1)]


def unique(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


def untranslated(value: T) -> T:
    """What a rule compares of a value that holds text, so that no translation changes a result."""
    plain: object = value
    if isinstance(value, Record):
        plain = known_record(type(value), **{name: untranslated(part) for name, part in vars(value).items()})
    elif isinstance(value, dict):
        plain = map_values(value, untranslated)
    elif isinstance(value, tuple | list):
        plain = tuple(map(untranslated, value))
    elif isinstance(value, Text):
        plain = str(value)
    return cast("T", plain)


def unique_untranslated(items: Iterable[T]) -> tuple[T, ...]:
    first: dict[object, T] = {}
    for each in items:
        first.setdefault(untranslated(each), each)
    return tuple(first.values())


def distinct(items: Iterable[T]) -> tuple[T, ...]:
    """As a `distinct` field holds them: nothing twice, and rows in their table's order."""
    found = tuple(items)
    if found and isinstance(found[0], Row):
        return tuple(sorted(set(found), key=attrgetter("_position")))
    return unique_untranslated(found)


def without(
    items: Iterable[T], unwanted: Iterable[object], key: Callable[[Any], object] = untranslated
) -> tuple[T, ...]:
    """Each of `unwanted` takes out the first item that is equal to it, if there is one."""
    left, kept = Counter(map(key, unwanted)), []
    for each in items:
        if left[compared := key(each)]:
            left[compared] -= 1
        else:
            kept.append(each)
    return tuple(kept)


def highest(items: Iterable[Ordered], count: int) -> tuple[Ordered, ...]:
    return tuple(sorted(items, reverse=True)[: max(count, 0)])


def lowest(items: Iterable[Ordered], count: int) -> tuple[Ordered, ...]:
    return tuple(sorted(items)[: max(count, 0)])


def changed(whole: T, path: Sequence[Any], part: object, rule: str) -> T:
    """A copy of `whole` with `part` at the end of `path`, a chain of field names, keys and positions.

    No limit is checked: the caller has checked the part, and the rest was checked when it was made.
    """
    old: Any = whole
    new: Any
    step, rest = path[0], path[1:]
    if type(old) is FrozenMap:
        value = changed(entry(old, step, rule), rest, part, rule) if rest else part
        new = FrozenMap({**old, step: value}) if step in old else frozen_map([*old.items(), (step, value)])
    elif isinstance(old, tuple):
        inner = item(old, step, rule)
        new = (*old[: step - 1], changed(inner, rest, part, rule) if rest else part, *old[step:])
    else:
        fields = old.__dict__.copy()
        fields[step] = changed(fields[step], rest, part, rule) if rest else part
        new = object.__new__(type(old))
        set_fields(new, fields)
    copy: T = new
    return copy
