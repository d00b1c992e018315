"""Lines up the results of two rulesets by what a reader would see, since their ids and their units may differ."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any, TypeAlias

from ..model.rules import Slot
from ..model.types import record_of
from ..model.values import RecordValue, RowValue, Value, Wording, is_list, is_map
from ..runtime.odds.distribution import Distribution
from ..runtime.values import FrozenMap
from ..wording.voice import Voice
from .answer import Result, Side

# Equal for results that share a line, and in the order of the lines.
_Key: TypeAlias = tuple[Any, ...]
_Named: TypeAlias = RowValue | Wording


def in_one_language(sides: Sequence[Side]) -> list[Side]:
    """Texts that differ only in a language that is not shown are one result."""
    language = sides[0].voice.language
    if any(side.voice.language != language for side in sides):
        return list(sides)

    def shown(value: Value) -> Value:
        if isinstance(value, Wording):
            return Wording({language: sides[0].voice.text(value)})
        if isinstance(value, RecordValue):
            return value._replace(fields=FrozenMap({name: shown(part) for name, part in value.fields.items()}))
        if is_map(value):
            return FrozenMap({row: shown(part) for row, part in value.items()})
        return tuple(map(shown, value)) if is_list(value) else value

    def has_texts(side: Side) -> bool:
        kinds = {slot.type.leaf.kind for slot in side.measures}
        return len(side.voice.ruleset.languages) > 1 and bool(kinds & {"text", "record"})

    return [side.mapped(lambda result: tuple(map(shown, result))) if has_texts(side) else side for side in sides]


def are_alike(sides: Sequence[Side]) -> bool:
    """Whether their results are of one kind and one unit, so that a figure on one side can be set against another."""
    kinds = {
        tuple(("number" if slot.type.is_numeric else slot.type.kind, voice.text(slot.unit)) for slot in side.measures)
        for side, voice in zip(sides, _in_a_shared_language(sides))
    }
    return len(kinds) == 1


def are_numeric(sides: Sequence[Side]) -> bool:
    return all(side.is_numeric for side in sides) and are_alike(sides)


class Paired:
    """Every result that any side has, in order. Each has its place in `results`, with the first side to have it."""

    def __init__(self, sides: Sequence[Side]) -> None:
        self.sides = sides
        self._are_alike = are_alike(sides)
        own = [_results_of(side) for side in sides]
        keys: list[list[_Key]] = _keys(sides, own) if len(sides) > 1 else [[(place,) for place in range(len(own[0]))]]
        places = {key: place for place, key in enumerate(sorted({key for listed in keys for key in listed}))}
        # For each side, its results in its own order, each with its place.
        self._places = [
            {result: places[key] for result, key in zip(results, listed)} for results, listed in zip(own, keys)
        ]
        owners = {
            place: (side, result)
            for side, placed in zip(sides[::-1], self._places[::-1])
            for result, place in placed.items()
        }
        self.results: list[tuple[Side, Result]] = [owners[place] for place in range(len(places))]

    def label(self, place: int) -> str:
        side, result = self.results[place]
        return side.label(result)

    def chances(self, which: int, case: int, at_least: bool) -> list[Fraction]:
        """For each place, on one side. "At least" goes by that side's own order, which may not be that of the lines."""
        answer, places = self.sides[which].answers[case], self._places[which]
        own = [answer.odds.get(result, Fraction(0)) for result in places]
        if at_least:
            own = list(accumulate(reversed(own)))[::-1]
        own = [answer.printed(chance, result, at_least) for chance, result in zip(own, places)]
        found: dict[int, Fraction] = {}
        for place, chance in zip(places.values(), own):
            found[place] = found.get(place, chance) if at_least else found.get(place, 0) + chance
        chances, later = [], Fraction(0)
        for place in reversed(range(len(self.results))):
            if place in found:
                later = found[place] if at_least and self._are_alike else later
                chances.append(found[place])
            elif self._are_alike:
                # A number is the same in any ruleset. A row of the other one is not among this one's.
                result = self.results[place][1]
                is_number = all(isinstance(value, int | Fraction) for value in result)
                chances.append(answer.printed(later, result, at_least) if is_number else later)
            else:
                chances.append(later)
        return chances[::-1]


def _results_of(side: Side) -> list[Result]:
    found = dict.fromkeys((result for answer in side.answers for result in answer.odds), 1)
    return list(found if len(side.answers) == 1 else Distribution(found, len(found) or 1))


def _in_a_shared_language(sides: Sequence[Side]) -> list[Voice]:
    """House rules may have fewer languages."""
    first = sides[0].voice
    for language in (first.language, *first.ruleset.languages):
        if all(language in side.voice.ruleset.languages for side in sides):
            return [
                side.voice if side.voice.language == language else Voice(side.voice.ruleset, language) for side in sides
            ]
    return [side.voice for side in sides]


def _keys(sides: Sequence[Side], results: Sequence[Sequence[Result]]) -> list[list[_Key]]:
    voices = _in_a_shared_language(sides)
    ranks = _ranks([_names(side, voice, listed) for side, voice, listed in zip(sides, voices, results)])
    return [
        [tuple(_key(value, slot, voice, own) for value, slot in zip(result, side.measures)) for result in listed]
        for side, voice, listed, own in zip(sides, voices, results, ranks)
    ]


def _key(value: Value, slot: Slot, voice: Voice, ranks: dict[_Named, int]) -> _Key:
    """It starts with the kind of value, so that `0` is never `no`."""
    if value is None:
        return (0,)
    if isinstance(value, bool):
        return 1, value
    if isinstance(value, int | Fraction):
        return 2, voice.text(slot.unit), value
    if isinstance(value, RowValue | Wording):
        return 3, ranks[value]
    if isinstance(value, RecordValue):
        parts = sorted(voice.ruleset.parts_of(record_of(value.record)), key=lambda part: part.id)
        return 4, tuple((part.id, _key(value.fields.get(part.id), part, voice, ranks)) for part in parts)
    if is_map(value):
        return 5, tuple(sorted((ranks[row], _key(part, slot, voice, ranks)) for row, part in value.items()))
    if is_list(value):
        return 6, tuple(_key(item, slot, voice, ranks) for item in value)
    return 7, str(value)


def _named_in(value: Value) -> Iterator[_Named]:
    if isinstance(value, RowValue | Wording):
        yield value
    elif isinstance(value, RecordValue):
        yield from _named_in(tuple(value.fields.values()))
    elif is_map(value):
        yield from _named_in((*value, *value.values()))
    elif is_list(value):
        for item in value:
            yield from _named_in(item)


def _names(side: Side, voice: Voice, results: Sequence[Result]) -> dict[_Named, tuple[str, str]]:
    """Each text, and each row of the tables that occur, in order: its name, and what tells it from a namesake."""
    found = dict.fromkeys(_named_in(tuple(results)))
    names: dict[_Named, tuple[str, str]] = {}
    for table in map(voice.ruleset.table, dict.fromkeys(each.table for each in found if isinstance(each, RowValue))):
        for position, row in enumerate(table.rows):
            names[table.value_of(position)] = voice.value(table.value_of(position)), row.id if row.has_id else ""
    texts = sorted((each for each in found if isinstance(each, Wording)), key=voice.text)
    return names | {text: (voice.text(text), side.voice.text(text)) for text in texts}


def _ranks(sides: Sequence[dict[_Named, tuple[str, str]]]) -> list[dict[_Named, int]]:
    """One order for both sides. What only the second has comes after whatever is before it there."""
    marks: dict[tuple[int, str], set[str]] = defaultdict(set)
    for which, names in enumerate(sides):
        for name, mark in names.values():
            marks[which, name].add(mark)
    shared = {name for (_, name), own in marks.items() if len(own) > 1}
    seen = [{each: (name, mark if name in shared else "") for each, (name, mark) in names.items()} for names in sides]
    places: dict[tuple[str, str], tuple[int, ...]] = {}
    for names_seen in seen:
        after: tuple[int, ...] = (-1,)
        for position, label in enumerate(names_seen.values()):
            if label in places:
                after = places[label]
            else:
                places[label] = (position,) if names_seen is seen[0] else (after[0], position)
    ranks = {label: rank for rank, label in enumerate(sorted(places, key=places.__getitem__))}
    return [{each: ranks[label] for each, label in names_seen.items()} for names_seen in seen]
