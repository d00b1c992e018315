"""The data that a file should hold for a new value. What is still right stays as it was typed."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from fractions import Fraction

from ...analysis import Analysis
from ...model.rules import Slot
from ...model.types import Type, row_of
from ...model.values import RecordValue, RowValue, Value, Wording, as_a, as_written, is_list, is_map, parts_by_id
from ...source.rewrite.document import Bare, Data
from ...source.rewrite.editor import Revised
from ...source.yaml.tree import Entries, Items, Node
from ...syntax.numbers import write_number
from ...targets.python.names import field_name

# Stands for what a file has that cannot be read alone, since a part that was given beside it makes up for the fault.
_UNREAD = RowValue(-1, "", "?")
# A changed item is compared with so many of its name on either side, so that a long list is still quick.
_NEAREST = 30


class Revision:
    """`changes` says what differs, as "health 5 → 3"."""

    def __init__(self, analysed: Analysis, is_json: bool, typed: Mapping[str, str]) -> None:
        """`typed` has each text of several lines as it stands in a file, by the one line that the rules make of it."""
        self._typed = typed
        self.changes: list[str] = []
        self._analysed = analysed
        self._is_json = is_json

    def of(self, node: Node, data: Data, slot: Slot, new: Value, path: str = "") -> Data:
        """`node` and `data` are the same part of the file."""
        kind, old = slot.type, self._read(node, slot.type)
        if old == new:
            return data
        if isinstance(node, Entries) and isinstance(data, dict):
            if isinstance(new, RecordValue):
                return self._record(node, data, kind, new, path)
            if is_map(new):
                return self._map(node, data, slot, new, path)
        if isinstance(node, Items) and isinstance(data, list) and is_list(new):
            return self._list(node, data, slot, new, path)
        self._note(path or slot.id, old, new)
        return self._spelt_like(data, new, kind)

    def _read(self, node: Node, kind: Type) -> Value:
        datum = self._analysed.read_value(node, kind)
        return datum.value if datum else _UNREAD

    def _note(self, path: str, old: Value, new: Value) -> None:
        self.changes.append(f"{path} {_brief(new)}" if old is _UNREAD else f"{path} {_brief(old)} → {_brief(new)}")

    def _record(self, node: Entries, data: dict[str, Data], kind: Type, new: RecordValue, path: str) -> Data:
        """A field that the file leaves out is added only if it no longer has its default."""
        revised = dict(data)
        for field in self._analysed.ruleset.parts_of(kind):
            value, inner = new.fields[field.id], _inside(path, field.id)
            if field.id in node:
                key = field.id if field.id in data else field_name(field.id)
                revised[key] = self.of(node.values[field.id], data[key], field, value, inner)
            elif not _is_default(field, value):
                self._note(inner, field.default.value if field.default else _UNREAD, value)
                revised[field.id] = self._fresh(value, field.type)
        return revised

    def _map(self, node: Entries, data: dict[str, Data], slot: Slot, new: Value, path: str) -> Data:
        revised, entries, item = dict(data), dict(parts_by_id(new)), slot._replace(type=slot.type.inner)
        for key, part in node.pairs():
            row = as_a(RowValue, self._read(key, row_of(slot.type.name))).id
            if row in entries:
                revised[key.text] = self.of(part, data[key.text], item, entries.pop(row), _inside(path, row))
            else:
                self.changes.append(f"{path or slot.id} − {row}")
                del revised[key.text]
        for row, value in entries.items():
            self._note(_inside(path, row), _UNREAD, value)
            revised[row] = self._fresh(value, item.type)
        return revised

    def _list(self, node: Items, data: list[Data], slot: Slot, new: Sequence[Value], path: str) -> Data:
        item, name = slot._replace(type=slot.type.inner, distinct=False), path or slot.id
        old = [self._read(each, item.type) for each in node.items]
        if slot.distinct and item.type.kind == "row":
            # These are sorted as they are read, so the player's own order can stay.
            origins: list[int | None] = [at for at, value in enumerate(old) if value in new]
            new = [*(value for value in old if value in new), *(value for value in new if value not in old)]
            origins += [None] * (len(new) - len(origins))
        else:
            origins = _origins(old, new)
        kept = [at for at in origins if at is not None]
        self.changes += [f"{name} − {_brief(old[at])}" for at in sorted(set(range(len(old))) - set(kept))]
        self.changes += [f"{name} in a new order"] if kept != sorted(kept) else []
        items = []
        for place, (at, value) in enumerate(zip(origins, new), 1):
            if at is None:
                self.changes.append(f"{name} + {_brief(value)}")
                items.append(self._fresh(value, item.type))
            else:
                items.append(self.of(node.items[at], data[at], item, value, f"{name}[{place}]"))
        return Revised(items, origins)

    def _spelt_like(self, before: Data, new: Value, kind: Type) -> Data:
        if isinstance(new, Wording) and isinstance(before, dict):
            needed = {next(iter(new)), *before}
            return {language: text for language, text in new.items() if language in needed or text != new.first}
        if isinstance(before, str) and not self._is_json:
            if isinstance(new, bool):
                return Bare("yes" if new else "no") if before.lower() in ("yes", "no") else self._fresh(new, kind)
            if isinstance(new, Fraction) and "/" in before:
                return Bare(new)
            if isinstance(new, int | Fraction) and new > 0 and before.startswith("+"):
                return Bare(f"+{write_number(new)}")
        return self._fresh(new, kind)

    def _fresh(self, value: Value, kind: Type) -> Data:
        """JSON has every field of a record, as `to_data` gives it."""
        if value is None:
            return None
        if isinstance(value, Wording):
            texts: dict[str, Data] = {language: self._typed.get(text, text) for language, text in value.items()}
            return texts[next(iter(texts))] if len(set(value.values())) == 1 else texts
        if isinstance(value, RowValue | str):
            return str(value)
        if isinstance(value, RecordValue):
            fields = [(field, value.fields[field.id]) for field in self._analysed.ruleset.parts_of(kind)]
            return {
                field.id: self._fresh(part, field.type)
                for field, part in fields
                if self._is_json or not _is_default(field, part)
            }
        if is_map(value):
            return {row.id: self._fresh(part, kind.inner) for row, part in value.items()}
        if is_list(value):
            return [self._fresh(part, kind.inner) for part in value]
        text = as_written(value)
        # JSON has no fractions, and a decimal with so many digits would be read as the float of one.
        if self._is_json and isinstance(value, Fraction) and ("/" in text or len(text) > 15):
            return str(value)
        return Bare(text)


def _inside(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _is_default(field: Slot, value: Value) -> bool:
    return field.default is not None and field.default.value == value


def _brief(value: Value) -> str:
    if isinstance(name := _name_of(value), Wording):
        return name.first
    text = as_written(value)
    return text if len(text) <= 40 else f"{text[:39]}…"


def _origins(old: Sequence[Value], new: Sequence[Value]) -> list[int | None]:
    """Which old item each new one is: an equal one, else the most like it, else the one that stood in its place."""
    origins: list[int | None] = [None] * len(new)
    # Of several that are equal, the right one is the one among the same neighbours.
    for first, second, size in SequenceMatcher(None, old, new).get_matching_blocks():
        origins[second : second + size] = range(first, first + size)
    free = set(range(len(old))) - set(origins)
    equals: dict[Value, deque[int]] = defaultdict(deque)
    for at in sorted(free):
        equals[old[at]].append(at)
    for place, value in enumerate(new):
        if origins[place] is None and equals[value]:
            origins[place] = at = equals[value].popleft()
            free.remove(at)
    namesakes: dict[Value, list[int]] = defaultdict(list)
    for at in sorted(free):
        namesakes[_name_of(old[at])].append(at)
    pairs = []
    for place in (place for place, at in enumerate(origins) if at is None):
        candidates = namesakes[_name_of(new[place])]
        middle = bisect_left(candidates, place)
        for at in candidates[max(middle - _NEAREST, 0) : middle + _NEAREST]:
            if likeness := _likeness(old[at], new[place]):
                pairs.append((-likeness, abs(at - place), at, place))
        if len(old) == len(new):
            pairs.append((0, 0, place, place))
    for _, _, at, place in sorted(pairs):
        if at in free and origins[place] is None:
            origins[place] = at
            free.remove(at)
    return origins


def _name_of(value: Value) -> Value:
    return value.fields.get("name") if isinstance(value, RecordValue) else None


def _likeness(old: Value, new: Value) -> int:
    """How many parts they share. Text tells more than any figure."""
    if not (isinstance(old, RecordValue) or is_map(old)) or type(new) is not type(old):
        return 0
    before, after = parts_by_id(old), parts_by_id(new)
    return sum(100 if isinstance(part, Wording) else 1 for key, part in before.items() if after.get(key) == part)
