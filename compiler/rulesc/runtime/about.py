"""A game that describes itself, so that one bot or service can run any of its rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from . import schemas, slips
from .distribution import Distribution
from .errors import InputError, Slip
from .explain.explanation import Explanation
from .explain.layout import Step
from .games import game_of
from .odds import certain, solve
from .reading import Reader, unknown_input
from .rolling import DiceSource
from .showing import Values
from .slots import Catalogue, Entry, Slot
from .text import Text
from .values import FrozenMap, Record

_NOTHING: Mapping[str, Any] = FrozenMap()


class Game:
    """`module` is the name of the game's `about`. The rest of the runtime reaches this through `games.py`."""

    def __init__(self, module: str, catalogue: Catalogue) -> None:
        self.name = game_of(module)
        self.catalogue = catalogue
        # A formula column has an entry for the labels of its inputs, and is no rule.
        entries = (entry for entry in catalogue.entries.values() if entry.kind != "column")
        self.rules: Mapping[str, Rule] = FrozenMap((entry.id, Rule(self, entry)) for entry in entries)

    def worded(self, slip: Slip) -> Text:
        return slips.worded(self.catalogue, slip)

    def suggestion(self, slip: Slip) -> str | None:
        return slips.suggestion(self.catalogue, slip)

    def as_data(self, value: object) -> Any:
        return schemas.as_data(self.catalogue, value, is_exact=True)

    def pydantic_schema(self, record: type, handler: object) -> Any:
        return schemas.pydantic_schema(self.catalogue, record, handler)


class Rule:
    """One rule. `kind` is "formula", "procedure", "constant", "table", "record" or "guidance"."""

    def __init__(self, game: Game, entry: Entry) -> None:
        self.id: str = entry.id
        self.kind: str = entry.kind
        self.name: Text = entry.name
        self.text: Text = entry.text
        self.hidden: bool = entry.hidden
        self.rolls: bool = entry.rolls
        self.inputs: Mapping[str, Slot] = entry.inputs
        self.outputs: Mapping[str, Slot] = entry.outputs
        self._game = game
        self._entry = entry

    def __repr__(self) -> str:
        return f"<{self.kind} {self.id}>"

    @property
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of its inputs."""
        schema = schemas.json_schema(self._game.catalogue, self.inputs.values())
        return {**schema, "required": []} if self._entry.roll else schema

    def parse(self, typed: Mapping[str, object]) -> dict[str, Any]:
        """Inputs as a player types them, checked, and by their ids. Those that are left out stay so."""
        with self._in_its_game():
            return Reader(self._game.catalogue).inputs(self._entry, typed, self.id)

    def run(self, given: Mapping[str, Any] = _NOTHING, *, dice: DiceSource = None) -> Any:
        """A table is looked up or, given nothing, rolled. A record is made. Guidance gives its text."""
        with self._in_its_game():
            return self._entry.run(self._arguments(given), dice)

    def odds(self, given: Mapping[str, Any] = _NOTHING, *, dice: DiceSource = None) -> Distribution[Any]:
        """The exact chance of each result. No die is rolled, so `dice` makes no difference."""
        roll = self._entry.roll
        if roll and not given:
            return solve(self.id, lambda odds: odds.roll(roll)).map(self._entry.value.lookup).distribution()
        if roll or not self.rolls:
            return certain(self.run(given))
        with self._in_its_game():
            found: Distribution[Any] = self._function_in("odds")(**self._arguments(given))
        return found

    def explain(
        self, given: Mapping[str, Any] = _NOTHING, *, dice: DiceSource = None, lang: str | None = None
    ) -> Explanation[Any]:
        """The result with its working."""
        with self._in_its_game():
            if self.kind in ("record", "guidance"):
                result = self.run(given)
                lines = (Step(1, line) for line in self.describe(result, lang).splitlines())
                return Explanation(result, (Step(0, self._values(lang).text(self.name)), *lines), (), "")
            arguments, explain = self._arguments(given), self._function_in("explain")
            if self.kind == "table" and arguments:
                told: Explanation[Any] = explain.lookup(*arguments.values(), lang=lang)
            else:
                explain = explain.roll if self.kind == "table" else explain
                told = explain(**arguments, dice=dice if self.rolls else None, lang=lang)
        return told

    def describe(self, result: Any, lang: str | None = None) -> str:
        """The labelled lines that `rulesc run` prints."""
        values = self._values(lang)
        if self.kind == "guidance":
            return values.text(self.text)
        if self.kind == "table" and not self._entry.is_two_way:
            return "\n".join([values.named(values.text(self.name), values.row_name(result)), *values.cells(result)])
        bare = [(slot._label, result) for slot in self.outputs.values()]
        return "\n".join(values.lines(values.parts(result) if isinstance(result, Record) else bare))

    def _values(self, lang: str | None) -> Values:
        catalogue = self._game.catalogue
        return catalogue.values(catalogue.style(lang, self.id))

    def _function_in(self, module: str) -> Any:
        return getattr(import_module(f"{self._game.name}.{module}"), self._entry.python or self.id)

    @contextmanager
    def _in_its_game(self) -> Iterator[None]:
        """An error that is raised outside the game's own code cannot tell whose labels to use."""
        try:
            yield
        except InputError as error:
            error._game = self._game.name
            raise

    def _arguments(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """By their names in Python, in their order. A table gets all its keys, unless it is to be rolled."""
        for name in given.keys() - self.inputs.keys():
            raise unknown_input(self._entry, name, self.id)
        if self.kind == "table" and not self.inputs:
            raise InputError(f"the table {self.id} has no `roll` and no `by`, so it can only be read")
        if self._entry.roll and not given:
            return {}
        arguments = {}
        for slot in self.inputs.values():
            if slot.id not in given and slot.required:
                raise InputError.of(f"{self.id} needs the input {slot.id!r}", Slip("missing", f"{self.id}: {slot.id}"))
            if slot.id in given or self.kind == "table":
                arguments[slot._python] = given.get(slot.id, slot.default)
        return arguments
