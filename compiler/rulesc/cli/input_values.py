"""Values from the command line, which are data as in a YAML file, or else as a player would type them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..analysis.values.inputs import Given
from ..build.compiler import Compiled
from ..diagnostics import Fault, Report, SourceFile, Span
from ..execute.executor import Executor
from ..model.parts import Part
from ..model.rules import Datum, Function, Record, Slot
from ..model.types import UNKNOWN, Type
from ..model.values import Wording, parts_by_id
from ..runtime.about.game import Game
from ..runtime.errors import InputFault, RuleError
from ..runtime.typed_text import folded, pairs_in
from ..source.data_file import read_data_file
from ..source.files import FileReader
from ..source.text import checked_source
from ..source.yaml.parser import read_tree
from ..source.yaml.tree import Entries, Items, Node, Scalar
from ..targets.python.names import field_name

_LINE = "the command line"


class _Place(NamedTuple):
    """Where a name leads. `steps` are ids, as far as they were found, and then the type is unknown.

    The last input or field among them is at `position`. It is one of the rule `owner`, and has the type `held`.
    """

    steps: tuple[str, ...]
    type: Type
    owner: str
    position: int
    held: Type

    @property
    def name(self) -> str:
        return ".".join(self.steps)


class CallReader:
    """Reads `name=value` pairs for one rule. A name is that of an input, or of a part of one, as `hero.iron`."""

    def __init__(self, compiled: Compiled, function: Function) -> None:
        self.ruleset = compiled.ruleset
        self.function = function
        self._analysed = compiled.analysed

    def part(self, name: str, report: Report) -> Part | None:
        """What a name stands for, in any language."""
        try:
            return self._analysed.read_part(self.function, _key(self._place(name).name), report)
        except Fault as fault:
            report.add(fault.diagnostic)
            return None

    def files(self, pairs: Sequence[tuple[str, str]]) -> dict[str, Path]:
        """The file of each input or part that is given as one, by its ids."""
        return {self._place(name).name: _path_in(text) for name, text in pairs if _is_file(text)}

    def as_data(self, pairs: Sequence[tuple[str, str]], report: Report) -> dict[str, Datum]:
        """`@path` takes a value from a file, in which its faults are then located."""
        given = []
        for name, text in pairs:
            try:
                place = self._place(name)
                given.append(Given(_key(place.name), self._read_value(name, text, place.type, report)))
            except Fault as fault:
                report.add(fault.diagnostic)
        return {} if report.errors else self._assembled(given, report)

    def as_typed(self, pairs: Sequence[tuple[str, str]], report: Report) -> dict[str, Datum]:
        """As a bot would read them. A wrong value raises a `RuleError` in every language."""
        places = [self._place(name) for name, _ in pairs]
        given: list[Given] = []
        try:
            for place, (_, text) in zip(places, pairs):
                if places.count(place) > 1:
                    raise self._error("twice", *place.steps)
                given += self._typed(place, text, places, report)
        except Fault as fault:
            report.add(fault.diagnostic)
            return {}
        named = {place.steps[0] for place in places}
        for slot in self.function.inputs:
            if slot.id not in named and not slot.default:
                raise self._error("missing", slot.id)
        return self._assembled(given, report)

    def _read_value(self, name: str, text: str, kind: Type, report: Report) -> Node:
        if _is_file(text):
            path = _path_in(text)
            return self.file_tree(path, FileReader().read_text(path), kind, report)
        file = checked_source(f"the value of `{name}`", text)
        is_nested = kind.kind in ("list", "map", "record")
        tree = read_tree(file, report) if is_nested or text[:1] in ("'", '"') else None
        return tree or Scalar(file.text, "", file, 0, len(file.text))

    def file_tree(self, path: Path, file: SourceFile, kind: Type, report: Report) -> Node:
        tree = read_data_file(path, file, report)
        self._key_by_ids(tree, kind)
        return tree

    def _key_by_ids(self, node: Node, kind: Type) -> None:
        """`to_data` gives a field such as `class` by its name in Python."""
        if isinstance(node, Items) and kind.kind == "list":
            for item in node.items:
                self._key_by_ids(item, kind.inner)
        elif isinstance(node, Entries) and kind.kind == "map":
            for item in node.values.values():
                self._key_by_ids(item, kind.inner)
        elif isinstance(node, Entries) and kind.kind == "record":
            for field in self.ruleset.parts_of(kind):
                if field.id not in node and (name := field_name(field.id)) in node:
                    node.put(Scalar(field.id, "", *node.keys[name].span), node.values[name])
                    node.drop(name)
                if field.id in node:
                    self._key_by_ids(node.values[field.id], field.type)

    def _error(self, kind: str, *steps: str) -> RuleError:
        return RuleError(self._game.worded(InputFault(kind, (self._game.catalogue.game, self.function.id, *steps))))

    def _assembled(self, given: Sequence[Given], report: Report) -> dict[str, Datum]:
        try:
            return self._analysed.read_inputs(self.function, given, Span(SourceFile(_LINE, ""), 0, 0), report)
        except Fault as fault:
            report.add(fault.diagnostic)
            return {}

    def _typed(self, place: _Place, text: str, beside: Sequence[_Place], report: Report) -> Iterator[Given]:
        key = _key(place.name)
        inside = [other for other in beside if other.name.startswith(f"{place.name}.")]
        if _is_file(text):
            yield Given(key, self._read_value(place.name, text, place.type, report))
        elif inside and (pairs := pairs_in(text)) is not None:
            # It may lack a field that is given beside it, so it is read as an empty whole and its parts.
            yield Given(key, Entries(True, *key.span))
            for name, value in pairs.items():
                if (part := self._place(f"{place.name}.{name}")) not in inside:
                    yield from self._typed(part, value, inside, report)
        else:
            yield Given(key, self._typed_value(place, text))

    def _typed_value(self, place: _Place, text: str) -> Datum:
        if place.type == UNKNOWN and place.held != UNKNOWN:
            raise Fault  # a part of what has none, which reading it as data has reported
        name, *entries = place.steps[place.position :]
        typed: object = text
        for key in reversed(entries):
            typed = {key: typed}
        try:
            (found,) = self._game.rules[place.owner].parse({name: typed}).values()
        except RuleError as problem:
            raise RuleError(self._executor.reason(problem)) from None
        value = self._executor.to_model(found, place.held)
        for _ in entries:
            (value,) = parts_by_id(value).values()
        return Datum(value)

    @cached_property
    def _executor(self) -> Executor:
        return Executor(self.ruleset)

    @cached_property
    def _game(self) -> Game:
        return self._executor.about()

    def _place(self, name: str) -> _Place:
        slots = self.function.inputs
        # A name in words may have a full stop of its own.
        steps = [name] if _id_of(name, _names_of(slots)) else name.split(".")
        owner, position, kind, held = self.function.id, 0, UNKNOWN, UNKNOWN
        for depth, step in enumerate(steps):
            rule = self.ruleset.rules.get(kind.name)
            if kind.kind == "map":
                rows = self.ruleset.table(kind.name).rows
                steps[depth], kind = _id_of(step, {row.id: row.name for row in rows}) or step, kind.inner
            elif depth and not isinstance(rule, Record):
                return _Place(tuple(steps), UNKNOWN, owner, position, held)
            else:
                if isinstance(rule, Record):
                    owner, slots = rule.id, rule.fields
                steps[depth], position = _id_of(step, _names_of(slots)) or step, depth
                kind = held = next((slot.type for slot in slots if slot.id == steps[depth]), UNKNOWN)
        return _Place(tuple(steps), kind, owner, position, held)


def _names_of(slots: Iterable[Slot]) -> dict[str, Wording]:
    return {slot.id: slot.name for slot in slots}


def _id_of(typed: str, names: Mapping[str, Wording | None]) -> str | None:
    """An id wins over a name. A name that two share is neither's."""
    if typed in names:
        return typed
    found = [each for each, name in names.items() if folded(typed) in map(folded, [each, *(name or {}).values()])]
    return found[0] if len(found) == 1 else None


def _key(name: str) -> Scalar:
    """The name of a part is quoted in a message, to point at the step that is wrong."""
    file = checked_source(_LINE, name) if "." in name else SourceFile(_LINE, "")
    return Scalar(name, "", file, 0, len(file.text))


def _is_file(text: str) -> bool:
    return text.startswith("@") and len(text) > 1


def _path_in(text: str) -> Path:
    return Path(text[1:]).expanduser()
