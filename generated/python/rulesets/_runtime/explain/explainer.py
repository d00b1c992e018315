"""Runs a call, traces it, and has the trace set out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, TypeVar

from ..about.catalogue import Catalogue
from ..about.schemas import as_printed
from ..about.typed_inputs import Reader
from ..answers import roll_on
from ..choices.choice import ChoiceNeeded
from ..choices.chooser import recording
from ..errors import OutOfDiceError, RuleError
from ..format.formatter import Formatter
from ..text import Text
from .clauses import Clauses
from .explanation import Explanation, Step, Working
from .layout import set_out, set_out_so_far
from .trace import Plan, Trace

T = TypeVar("T")


class _Rolled(Exception):
    pass


class _OneMoreRoll(Trace):
    """Goes on to the end of the roll that the faces were too few for."""

    def __init__(self, rule: str, faces: Sequence[int], choices: Sequence[Any]) -> None:
        super().__init__(rule, roll_on(faces, Random(0)), choices)
        self._given = len(faces)

    def roll(self, number: int, value: T) -> T:
        super().roll(number, value)
        if self._faces > self._given:
            raise _Rolled
        return value


class Explainer:
    """Of one game. `words` has the compiler's phrases that its plans use."""

    def __init__(self, catalogue: Catalogue, words: Mapping[str, Text]) -> None:
        self._catalogue = catalogue
        self._words = words

    def __call__(
        self,
        rule: str,
        arguments: Mapping[str, Any],
        plan: Plan | None = None,
        traced: Callable[..., object] | None = None,
    ) -> Explanation[Any]:
        """`arguments` are those of a function of `explain`, by their names there. A constant has no plan.

        The plain rule is run first, and alone checks the limits. Then `traced` replays the call.
        """
        catalogue, entry = self._catalogue, self._catalogue.entries[rule]
        style = catalogue.style(arguments["lang"], rule)
        given = {name: arguments[entry.inputs[name]._python] for name in (plan.inputs if plan else ())}
        path = (catalogue.game, rule)
        # A number outside the limits of a table's key may still have a row.
        inputs = Reader(catalogue, is_typed=False, has_limits=entry.kind != "table").inputs(entry, given, path)
        answers = recording(arguments.get("dice"), arguments[entry.choices] if entry.choices else None, path)
        values = Formatter(style, catalogue.labels_of, lambda key: self._words[key].to(style.lang), in_sentence=True)
        name, chosen = entry.name.to(style.lang), answers.chooser.answers

        def clauses(trace: Trace) -> Clauses:
            assert traced
            # A replay of a call that did not end comes to the same place.
            with suppress(ChoiceNeeded, _Rolled):
                traced(*inputs.values(), trace)
            return Clauses(values, catalogue.label, trace)

        try:
            result = entry.run({entry.inputs[name]._python: value for name, value in inputs.items()}, answers)
        except ChoiceNeeded as paused:
            paused.working = Working.of(set_out_so_far(name, clauses(Trace(entry.id, answers.thrown, chosen))))
            raise
        except OutOfDiceError as error:
            # The roll is named only once it has been made, and that may fail for reasons of its own.
            with suppress(RuleError):
                error.purpose = clauses(_OneMoreRoll(entry.id, answers.thrown, chosen)).last_roll or entry.name
            raise
        answers.finish()
        printed = as_printed(catalogue, result, style.lang)
        if not traced:
            summary = values.named(values.text(entry.name), values.value(result, catalogue.label(rule, "result")))
            return Explanation(result, (Step(0, " ".join(summary.split())),), (), "", (), printed)
        steps, main_roll = set_out(name, clauses(Trace(entry.id, answers.thrown, chosen)), inputs)
        faces = tuple(answers.thrown)
        return Explanation(result, tuple(steps), faces, main_roll, tuple(chosen), printed, bool(entry.choices))
