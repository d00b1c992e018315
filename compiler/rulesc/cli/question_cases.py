"""`--vary`: the inputs of each case of a question, in one ruleset or two."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ..diagnostics import Report, did_you_mean, listing
from ..model.parts import Part
from ..model.rules import Datum, Ruleset, Slot
from ..model.values import Value
from ..questions.question import split_list
from ..runtime.about.typed_inputs import SPLIT_THOUSANDS
from ..wording.parts import slot_of_part
from ..wording.voice import Voice
from .arguments import inputs_of, split_inputs
from .console import fail, stop_on_errors
from .input_values import CallReader

_MOST_CASES = 2_000
_RANGE = re.compile(r"([-+]?\d{1,18})\.\.([-+]?\d{1,18})")


class Case(NamedTuple):
    """The varied values, and all the inputs of the call."""

    varied: dict[str, Value]
    inputs: dict[str, Datum]


class Cases(NamedTuple):
    """For one ruleset. `foreign` has the ids of those of `varied` that only the other ruleset has."""

    cases: list[Case]
    varied: tuple[Slot, ...]
    foreign: frozenset[str]


class _Owner(NamedTuple):
    """What a name stands for in one of the rulesets."""

    side: int
    part: Part
    slot: Slot


def read_cases(
    readers: Sequence[CallReader], voices: Sequence[Voice], inputs: Sequence[str], vary: Sequence[str]
) -> list[Cases]:
    """House rules may add an input, a field or a row. What names one goes only to the ruleset that has it."""
    axes = split_inputs([each if "=" in each else f"{each}=" for each in vary])
    fixed = split_inputs(inputs)
    owners = {name: _owners(readers, voices, name) for name, _ in (*fixed, *axes)}
    for name, _ in axes:
        if not owners[name]:
            _cannot_vary(readers, name)
    choices = []
    for name, listed in axes:
        side, _, slot = owners[name][0]
        choices.append([(name, value) for value in _values(readers[side].ruleset, slot, listed)])
    if math.prod(map(len, choices)) > _MOST_CASES:
        fail(f"`--vary` makes more than {_MOST_CASES:,} cases", "List fewer values.")
    calls = []
    for side, reader in enumerate(readers):
        foreign = {name for name, found in owners.items() if found and all(each.side != side for each in found)}
        written = (
            [f"{name}={value}" for name, value in (*fixed, *chosen) if name not in foreign]
            for chosen in product(*choices)
        )
        calls.append([inputs_of(reader, each, voices[0].language) for each in written])
    return [_cases(side, [owners[name] for name, _ in axes], calls) for side in range(len(readers))]


def _owners(readers: Sequence[CallReader], voices: Sequence[Voice], name: str) -> list[_Owner]:
    return [
        _Owner(side, part, slot_of_part(voice, reader.function, part))
        for side, (reader, voice) in enumerate(zip(readers, voices))
        if (part := reader.part(name, Report()))
    ]


def _cases(side: int, axes: Sequence[Sequence[_Owner]], calls: Sequence[Sequence[dict[str, Datum]]]) -> Cases:
    nearest = [next((owner for owner in owners if owner.side == side), owners[0]) for owners in axes]

    def value(owner: _Owner, case: int) -> Value:
        found = owner.part.value_in(calls[owner.side][case][owner.part.input].value)
        return owner.part.without(found, (other.part for other in nearest))

    cases = [
        Case({owner.slot.id: value(owner, case) for owner in nearest}, inputs)
        for case, inputs in enumerate(calls[side])
    ]
    foreign = frozenset(owner.slot.id for owner in nearest if owner.side != side)
    return Cases(cases, tuple(owner.slot for owner in nearest), foreign)


def _cannot_vary(readers: Sequence[CallReader], name: str) -> None:
    root = name.partition(".")[0]
    for reader in readers:
        if reader.part(root, Report()):
            report = Report()
            reader.part(name, report)
            stop_on_errors(report)
    known = dict.fromkeys(slot.id for reader in readers for slot in reader.function.inputs)
    hint = did_you_mean(root, known) or (f"The inputs are {listing(known)}." if known else "The rule has none.")
    fail(f"there is no input `{root}` to vary", hint)


def _values(ruleset: Ruleset, slot: Slot, listed: str) -> list[str]:
    """Each value of one `--vary`."""
    if SPLIT_THOUSANDS.search(listed):
        fail(f"a comma splits a number of `{listed}` in two", "Write thousands with no comma, as `1000`.")
    values: list[str] = []
    for part in split_list(listed) if listed else _every_value(ruleset, slot):
        if ends := _RANGE.fullmatch(part):
            first, last = int(ends[1]), int(ends[2])
            step = 1 if first <= last else -1
            values += map(str, range(first, last + step, step)[: _MOST_CASES + 1])
        else:
            values.append(part)
    return list(dict.fromkeys(values))


def _every_value(ruleset: Ruleset, slot: Slot) -> list[str]:
    none = ["none"] if slot.type.optional else []
    if slot.type.kind == "row":
        rows = [*none, *(row.id for row in ruleset.table(slot.type.name).rows)]
        return rows or fail(f"`{slot.id}` has no values to try, since `{slot.type.name}` has no rows")
    if slot.type.kind == "bool":
        return [*none, "false", "true"]
    if slot.type.kind == "int" and slot.min is not None and slot.max is not None:
        return [*none, f"{slot.min}..{slot.max}"]
    hint = f"Write `--vary {slot.id}=1..5`, or list them with commas."
    if slot.type.kind in ("record", "map"):
        parts = ruleset.table(slot.type.name).rows if slot.type.kind == "map" else ruleset.parts_of(slot.type)
        hint = "List them with commas" + (f", or vary a part, such as `{slot.id}.{parts[0].id}`." if parts else ".")
    fail(f"say which values of `{slot.id}` to try", hint)
