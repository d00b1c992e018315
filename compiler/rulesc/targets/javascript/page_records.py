"""What the live page needs in order to keep characters: each record's formulas, and those that are ready-made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...model.rules import Function, Record, Table
from ...model.types import Type
from ...model.values import RecordValue
from ..pretty import Code, call
from ..python.names import field_name
from .checks import worked_out
from .code import array, arrow, entries, member, quoted
from .module import Module
from .values import text_literal


def record_details(module: Module, shown: Sequence[Function]) -> dict[str, str]:
    """A part of what `live/page.js` calls `Rules`. `shown` are the rules that have panels."""
    records = [rule for rule in module.game.program.rules if isinstance(rule, Record)]
    updated = {_record_in(slot.type) for each in shown for slot in each.inputs if slot.id in each.updates}
    kept = {each.id for each in records if not each.header.hidden and (each.character or each.id in updated)}
    records.sort(key=lambda record: not record.character)
    updates = (array([quoted(each.id), array(map(quoted, each.updates))]) for each in shown if each.updates)
    fields = sorted({slot.id for record in records for slot in record.fields if field_name(slot.id) != slot.id})
    return {
        "inPython": array(array([quoted(name), quoted(field_name(name))]) for name in fields).text,
        "records": array(_kind(module, record, record.id in kept) for record in records).text,
        "presets": array(_presets(module, kept)).text,
        "updates": call("new Map", array(updates)).text,
    }


def _record_in(kind: Type) -> str:
    item = kind.inner if kind.kind == "list" else kind
    return item.name if item.kind == "record" else ""


def _kind(module: Module, record: Record, is_kept: bool) -> Code:
    given = module.names.own("given")

    def formula(function: Function | None) -> Code | str:
        return arrow(given, worked_out(module, function, given)) if function else "null"

    derived = [each for each in record.derived.values() if not each.outputs[0].hidden]
    limits = (array([quoted(name), array(map(formula, ends))]) for name, ends in record.limits.items())
    details: dict[str, Code | str] = {
        "shape": module.shape(record.id),
        "make": module.maker(record.id),
        "isKept": str(is_kept).lower(),
        "distinct": array(quoted(slot.id) for slot in record.fields if slot.distinct),
        "derived": array(array([module.shape(each.id), formula(each)]) for each in derived),
        "limits": array(limits),
    }
    return entries(details.items())


def _presets(module: Module, kept: set[str]) -> Iterator[Code]:
    """Each printed constant or cell that holds such a record, after its name."""

    def is_kept(value: object) -> bool:
        return isinstance(value, RecordValue) and value.record in kept

    for rule in module.game.program.rules:
        if rule.header.hidden:
            continue
        if isinstance(rule, Function) and rule.constant and is_kept(rule.constant.value):
            yield array([text_literal(module, rule.header.name), module.names.constant(rule.id)])
        elif isinstance(rule, Table):
            columns = [each.id for each in rule.columns if not each.hidden and each.id not in rule.formulas]
            for row in rule.rows:
                found = member(f"{module.shape(rule.id)}.row", row.id).text
                for column in columns:
                    if is_kept(row.cells[column].value):
                        yield array([f"{found}.label", member(f"{found}.cells", column)])
