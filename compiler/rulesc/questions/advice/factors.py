"""The values that a player could go by at a choice, and the fewest of them that decide it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from operator import add, sub
from typing import Any, NamedTuple, TypeAlias

from ...model.rules import Header, Slot
from ...model.types import INT, NUMBER, Type
from ...model.values import RecordValue, Value, is_map
from ...program.statements import Held
from ...wording.voice import Voice
from ...wording.words import plain

ToModel: TypeAlias = Callable[[Any, Type], Value]
# More numbers than this have too many differences to try.
_MOST_COMPARED = 5
# The phrases for the variables that `lowering/hoist_rolls.py` makes up.
_MADE_UP = {"rolled": "roll", "so_far": "so_far"}
_SUMMARIES: dict[str, Callable[[Any], int]] = {
    "count": len,
    "sum": sum,
    "highest": lambda items: max(items, default=0),
    "lowest": lambda items: min(items, default=0),
    "alike": lambda items: max(Counter(items).values(), default=0),
    "different": lambda items: len(set(items)),
}


class Factor(NamedTuple):
    """`values` has one for each decision. Of two factors that tell as much, the one of the lower `rank` is used.

    One that `is_compound` is a sum or a difference, and a difference has the labels of its two `terms`.
    """

    id: str
    label: str
    type: Type
    values: Sequence[Any]
    rank: tuple[int, ...]
    slot: Slot | None = None
    is_compound: bool = False
    terms: tuple[str, ...] = ()
    is_round: bool = False
    # The rule that it is a variable of.
    owner: Header | None = None

    @property
    def varies(self) -> bool:
        return self.values.count(self.values[0]) < len(self.values)

    @property
    def is_number(self) -> bool:
        return self.type.is_numeric and None not in self.values


def of_variable(voice: Voice, to_model: ToModel, held: Held, values: Sequence[Any], depth: int) -> Iterator[Factor]:
    """`values` are as generated code holds them. `depth` is how many calls further out it is than the choice."""
    variable, meaning = held.variable, held.meaning
    # The same object stands in many states, and a record is slow both to hash and to convert.
    distinct = dict(zip(map(id, values), values))
    converted = {
        key: Fraction(value, variable.scale) if variable.scale > 1 else to_model(value, variable.type)
        for key, value in distinct.items()
    }
    labels = [_label(voice, slot) for slot in meaning]
    unnamed = "round" if held.is_round else _MADE_UP.get(variable.name.rstrip("_0123456789"), "unnamed")
    whole = Factor(
        ".".join(slot.id for slot in meaning) or variable.name,
        _owned(labels) if labels else plain(voice.say(f"best.{unnamed}")),
        variable.type,
        [converted[id(value)] for value in values],
        (not meaning and not held.is_round, not held.is_live, depth),
        meaning[-1] if meaning else None,
        is_round=held.is_round,
    )
    return parts_of(voice, whole, labels)


def _label(voice: Voice, slot: Slot) -> str:
    """A bare result goes by its rule's name, which would not read as a value here."""
    return plain(voice.say("best.result")) if slot.id == "result" and not slot.is_named else voice.label(slot)


def _owned(labels: Sequence[str]) -> str:
    return f"{labels[-1]} ({', '.join(labels[:-1])})" if labels[1:] else labels[0]


def parts_of(voice: Voice, whole: Factor, labels: Sequence[str]) -> Iterator[Factor]:
    """Those that vary. A record is taken field by field, and a map entry by entry."""
    kind, values = whole.type, whole.values
    if not whole.varies:
        return

    def part(key: str, label: str, type: Type, own: Sequence[Any], slot: Slot | None) -> Iterator[Factor]:
        named = [*labels, label]
        return parts_of(voice, Factor(f"{whole.id}.{key}", _owned(named), type, own, whole.rank, slot), named)

    if all(isinstance(value, RecordValue) for value in values):
        for slot in voice.ruleset.parts_of(kind):
            yield from part(slot.id, voice.label(slot), slot.type, [value.fields[slot.id] for value in values], slot)
    elif all(map(is_map, values)):
        for row in sorted({row for value in values for row in value}):
            yield from part(row.id, voice.row_name(row), kind.inner.or_none, [value.get(row) for value in values], None)
    else:
        yield whole


def deciding(factors: Sequence[Factor], answers: Sequence[Any]) -> list[Factor]:
    """None of them can be spared. Those that a player is least likely to think of are tried for that first."""
    kept = sorted(factors, key=lambda factor: (factor.rank, len(set(factor.values))))
    codes = {id(factor): _codes(factor.values) for factor in kept}
    answered = _codes(answers)

    def doubts(among: Sequence[Factor]) -> int:
        cases = list(zip([0] * len(answered), *(codes[id(factor)] for factor in among)))
        return len(set(zip(cases, answered))) - len(set(cases))

    least = doubts(kept)
    for factor in kept[::-1]:
        others = [other for other in kept if other is not factor]
        if doubts(others) == 0 or (least and doubts(others) <= least):
            kept = others
    return kept


def _codes(values: Sequence[Any]) -> list[int]:
    seen: dict[Any, int] = {}
    return [seen.setdefault(value, len(seen)) for value in values]


def with_derived(voice: Voice, factors: Sequence[Factor]) -> list[Factor]:
    """With what a player would work out from them: the gist of a list, and sums and differences."""
    found = list(factors)
    for factor in (each for each in factors if each.type.kind == "list" and None not in each.values):
        for key, summary in _SUMMARIES.items():
            if key in ("count", "alike", "different") or (
                factor.type.inner.is_numeric and not factor.type.inner.optional
            ):
                label = plain(voice.say(f"best.{key}", factor.label))
                found.append(Factor("", label, INT, list(map(summary, factor.values)), factor.rank))
    numbers = [factor for factor in factors if factor.is_number and not factor.is_round][:_MOST_COMPARED]
    for first, second in combinations(numbers, 2):
        kind, terms = first.type if first.type == second.type else NUMBER, (first.label, second.label)
        differences, sums = (list(map(sign, first.values, second.values)) for sign in (sub, add))
        found.append(Factor("", " − ".join(terms), kind, differences, second.rank, None, True, terms))
        found.append(Factor("", " + ".join(terms), kind, sums, second.rank, None, True))
    return [factor for factor in found if factor.varies]
