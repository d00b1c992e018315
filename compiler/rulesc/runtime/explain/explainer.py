"""Runs a call, traces it, and has the trace set out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ..about.catalogue import Catalogue
from ..about.typed_inputs import Reader
from ..answers import Recorder, answers_for
from ..format.formatter import Formatter
from ..text import Text
from .clauses import Clauses
from .explanation import Explanation, Step
from .layout import set_out
from .trace import Plan, Trace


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
        answers = Recorder(answers_for(arguments.get("dice"), path))
        result = entry.run({entry.inputs[name]._python: value for name, value in inputs.items()}, answers)
        answers.finish()
        values = Formatter(style, catalogue.labels_of, lambda key: self._words[key].to(style.lang), in_sentence=True)
        if not traced:
            summary = values.named(values.text(entry.name), values.value(result, catalogue.label(rule, "result")))
            return Explanation(result, (Step(0, " ".join(summary.split())),), (), "")
        trace = Trace(entry.id, answers.thrown)
        traced(*inputs.values(), trace)
        found = Clauses(values, catalogue.label, trace)
        steps, main_roll = set_out(entry.name.to(style.lang), found, inputs)
        return Explanation(result, tuple(steps), tuple(answers.thrown), main_roll)
