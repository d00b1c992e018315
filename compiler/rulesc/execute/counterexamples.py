"""Looks for a call in which a suspect look-up really falls outside its table, or an output outside its own limits.

Intervals alone cannot be sure, since two values may never be at their ends together. A call can.
"""

from __future__ import annotations

import math
import random
import re
import shlex
from collections.abc import Sequence
from fractions import Fraction

from ..diagnostics import Report
from ..lint.range_analysis import Suspect, declared
from ..model.rules import Datum, Function, Ruleset, Slot
from ..model.steps import RESULT
from ..model.values import RecordValue, Value, Wording, as_written, part_of
from ..runtime.answers import AnswerSource, Recorder
from ..runtime.choices.choice import Choice
from ..runtime.choices.matching import as_answer
from ..runtime.dice import Dice
from ..runtime.errors import RuleError
from ..runtime.limits import BUDGET, LEDGER, Work
from ..runtime.values import FrozenMap
from ..syntax.numbers import read_number, write_number
from .executor import Executor
from .written_answers import written

_TRIALS = 200
_MOST_WORK = BUDGET // 100
# After so many faces the dice are fair again, or an exploding die that leans high would never stop.
_LOADED_FACES = 30
_MISS = re.compile(r"(?:table (\w+) has no (row|column)|(\w+): there is no (result)) for (\S+)")


class _Chooser(AnswerSource):
    """Takes the lowest of what is offered, or the highest, or any, as it `leans` -1, 1 or 0."""

    def __init__(self, generator: random.Random, leans: int) -> None:
        self._generator = generator
        self._leans = leans
        self._thrown = 0

    def between(self, low: int, high: int) -> int:
        if self._leans:
            return low if self._leans < 0 else high
        return self._generator.choice([low, high, self._generator.randint(low, high)])

    def die(self, sides: int, lowest: int = 1) -> int:
        self._thrown += 1
        if self._thrown > _LOADED_FACES:
            return lowest + self._generator.randrange(sides)
        return self.between(lowest, lowest + sides - 1)


class _Player:
    """Answers each choice as its chooser leans, whatever the habit is."""

    def __init__(self, chooser: _Chooser) -> None:
        self._chooser = chooser
        self.answers: list[object] = []

    def answer(self, choice: Choice) -> object:
        left = [as_answer(option.value) for option in choice.options]
        count = self._chooser.between(choice.least, choice.most)
        taken = [left.pop(self._chooser.between(0, len(left) - 1)) for _ in range(count)]
        self.answers.append(taken if choice.takes_list else taken[0])
        return self.answers[-1]


def check_misses(executor: Executor, function: Function, suspects: Sequence[Suspect], report: Report) -> None:
    waiting, generator = list(suspects), random.Random(0)
    # An output that only starts from a term has its limits for the sake of the inputs that do so too.
    of_terms = {(term.min, term.max) for term in executor.ruleset.terms.values()}
    limited = [
        slot
        for slot in function.outputs
        if slot.is_limited and (slot.min, slot.max) not in of_terms and slot.span.file in executor.ruleset.files
    ]
    spent: list[Work] = []
    token = LEDGER.set(spent)
    try:
        for trial in range(_TRIALS):
            if not (waiting or limited) or sum(BUDGET - work.left for work in spent) > _MOST_WORK:
                break
            chooser = _Chooser(generator, (1, -1)[trial] if trial < 2 else 0)
            given = {
                slot.id: Datum(_sample(executor.ruleset, slot, chooser)) for slot in function.inputs if not slot.gained
            }
            dice = Recorder(_Chooser(generator, (1, -1, 0)[trial % 3]))
            player = _Player(_Chooser(generator, (1, -1, 0, 0)[trial % 4]))
            try:
                result = executor.call(function, given, dice, player.answer)
            except RuleError as problem:
                _report_miss(str(problem), waiting, _as_command(function, given, dice.thrown, player.answers), report)
            else:
                if limited:
                    call = _as_command(function, given, dice.thrown, player.answers)
                    _report_excess(executor.to_model(result, function.type), limited, call, report)
    finally:
        LEDGER.reset(token)


def _report_miss(refusal: str, waiting: list[Suspect], call: str, report: Report) -> None:
    found = _MISS.fullmatch(refusal)
    key = read_number(found[5]) if found else None
    if found is None or key is None:
        return
    table, noun = found[1] or found[3], found[2] or found[4]
    for suspect in waiting:
        if suspect.table == table and suspect.key.holds(key) and not suspect.covered.holds(key):
            message = f"this can come to {write_number(key)}, for which `{table}` has no {noun}"
            hint = f"`{call}` is refused. Cover that number, narrow an input's limits, or use `clamp`"
            report.warn("may-miss", message, suspect.span, hint)
            waiting.remove(suspect)
            return


def _report_excess(result: Value, limited: list[Slot], call: str, report: Report) -> None:
    for slot in list(limited):
        value = part_of(result, "" if slot.id == RESULT else slot.id)
        if isinstance(value, int | Fraction) and not declared(slot).holds(value):
            key, cure = ("min", "max") if slot.min is not None and value < slot.min else ("max", "min")
            limit = write_number(getattr(slot, key))
            message = f"`{slot.id}` can come to {write_number(value)}: an output is not held to its `{key}`"
            hint = f"`{call}` gives that. To hold it, set it to `{cure}(..., {limit})`"
            report.warn("no-effect", message, slot.span, hint)
            limited.remove(slot)


def _as_command(function: Function, given: dict[str, Datum], faces: Sequence[int], answers: Sequence[object]) -> str:
    words = [function.id, *(f"{name}={as_written(datum.value)}" for name, datum in given.items())]
    if faces:
        words.append(f"--dice {','.join(map(str, faces))}")
    if answers:
        words.append(f"--choose {shlex.quote(written(answers))}")
    return " ".join(words)


def _sample(ruleset: Ruleset, slot: Slot, chooser: _Chooser) -> Value:
    """A value that the slot takes. A number with no limit on one side stays at the other, or else at its default."""
    kind = slot.type
    match kind.kind:
        case "int" | "number":
            ends = [end for end in (slot.min, slot.max) if end is not None]
            if len(ends) == 2 and kind.kind == "int":
                return chooser.between(math.ceil(ends[0]), math.floor(ends[1]))
            if ends:
                return ends[chooser.between(0, len(ends) - 1)]
            return slot.default.value if slot.default and slot.default.value is not None else 0
        case "bool":
            return bool(chooser.between(0, 1))
        case "row":
            table = ruleset.table(kind.name)
            return table.value_of(chooser.between(0, len(table.rows) - 1)) if table.rows else None
        case "record":
            fields = ((part.id, _sample(ruleset, part, chooser)) for part in ruleset.parts_of(kind))
            return RecordValue(kind.name, FrozenMap(fields))
        case "list":
            return (_sample(ruleset, slot._replace(type=kind.inner, default=None), chooser),)
        case "map":
            table, item = ruleset.table(kind.name), slot._replace(type=kind.inner, default=None)
            value = _sample(ruleset, item, chooser)
            return FrozenMap((table.value_of(position), value) for position in range(len(table.rows)))
        case "dice":
            return Dice("d6")
    return Wording({ruleset.languages[0]: "text"})
