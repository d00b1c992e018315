"""The derived fields and moving limits of a record that someone has written down."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..model.expressions import Variable
from ..model.rules import OUTCOME, Datum, Function, Header, Record, Ruleset, Slot
from ..model.steps import RESULT
from ..model.types import Type, record_of
from ..model.values import RecordValue, Value, Wording, as_a
from ..runtime.errors import RuleError
from ..runtime.text import Text
from ..targets.python.names import field_name
from .executor import Executor


class Completed(NamedTuple):
    """`formulas` has the values for the record and for each inside it. `refusals` are of those that have none."""

    value: RecordValue
    formulas: dict[RecordValue, dict[str, Value]]
    refusals: list[tuple[Function, Text]]


def giving_back(ruleset: Ruleset, record: Record, source: str) -> Function:
    """A formula that gives back the record that it takes, so that one is read and checked as any input is.

    It is named after the `source` of the record, with which a refusal then begins.
    """
    name, kind, header = _unused(ruleset, record.id.lower()), record_of(record.id), record.header
    given, result = Slot(name, header.name, header.span, kind), Slot(RESULT, header.name, header.span, kind)
    own = Header(_unused(ruleset, f"{name}_sheet"), Wording(dict.fromkeys(ruleset.languages, source)), header.span)
    return Function(own, (given,), (result,), kind, {name: given}, Variable(kind, name))


def _unused(ruleset: Ruleset, name: str) -> str:
    while name in ruleset.rules:
        name += "2"
    return name


class RecordRunner:
    """`function` is one from `giving_back`."""

    def __init__(self, ruleset: Ruleset, function: Function) -> None:
        *chapters, last = ruleset.chapters
        ruleset = ruleset._replace(
            rules={**ruleset.rules, function.id: function},
            functions={**ruleset.functions, function.id: function},
            chapters=(*chapters, last._replace(rules=(*last.rules, function.id))),
        )
        self.executor = Executor.for_rule(ruleset, function.id)
        self._ruleset = ruleset
        self._function = function

    def completed(self, given: dict[str, Datum]) -> Completed:
        """Raises a `RuleError` for a record that a call would refuse."""
        executor, kind = self.executor, self._function.type
        whole = executor.call(self._function, given, None)
        records = list(self._records_in(whole, kind))
        questions = {
            formula.id: (self._function._replace(type=own), formula.called_on(Variable(own, OUTCOME)))
            for own, record in {record_of(record.id): record for record, _ in records}.items()
            for formula in record.formulas.values()
        }
        probes = executor.probes(list(questions.values()))
        found = Completed(as_a(RecordValue, executor.to_model(whole, kind)), {}, [])
        for record, value in records:
            values = found.formulas.setdefault(as_a(RecordValue, executor.to_model(value, record_of(record.id))), {})
            for name, formula in record.formulas.items():
                try:
                    values[name] = executor.to_model(probes[questions[formula.id][1]](value), formula.type)
                except RuleError as problem:
                    found.refusals.append((formula, executor.reason(problem)))
        return found

    def _records_in(self, value: Any, kind: Type) -> Iterator[tuple[Record, Any]]:
        if value is None:
            return
        if kind.item:
            for item in value.values() if kind.kind == "map" else value:
                yield from self._records_in(item, kind.item)
        elif kind.kind == "record" and isinstance(record := self._ruleset.rules[kind.name], Record):
            yield record, value
            for slot in record.fields:
                yield from self._records_in(getattr(value, field_name(slot.id)), slot.type)
