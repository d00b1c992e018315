"""A game that describes itself, so that one bot or service can run any of its rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from . import schemas, slips
from .describing import Describer
from .distribution import Distribution
from .errors import InputError, Slip
from .explaining import Explanation, Step
from .games import game_of
from .inputs import refusal
from .odds import certain, solve
from .reading import Reader, unknown_input
from .rolling import DiceSource, Recorder, roller_for
from .slots import Catalogue, Entry, Slot
from .text import Text
from .values import FrozenMap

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
        entry = self._entry
        with self._in_its_game():
            arguments = self._arguments(given)
            if self.kind == "table":
                return entry.value.lookup(*arguments.values()) if arguments else entry.value.roll(dice=dice)
            if self.kind in ("constant", "guidance"):
                return entry.value if self.kind == "constant" else self.text
            return entry.value(**arguments, dice=dice) if self.rolls else entry.value(**arguments)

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
            if self.kind == "table":
                return self._explained_table(given, dice, lang)
            if self.kind in ("record", "guidance"):
                result, words = self.run(given), self._describer(lang)
                lines = (Step(1, line) for line in words.lines(self._entry, result))
                return Explanation(result, (Step(0, words.text(self.name)), *lines), ())
            explain = self._function_in("explain")
            told: Explanation[Any] = explain(**self._arguments(given), dice=dice if self.rolls else None, lang=lang)
        return told

    def describe(self, result: Any, lang: str | None = None) -> str:
        """The labelled lines that `rulesc run` prints."""
        return "\n".join(self._describer(lang).lines(self._entry, result))

    def _describer(self, lang: str | None) -> Describer:
        catalogue = self._game.catalogue
        if lang is not None and lang not in catalogue.languages:
            raise refusal(lang, f"{self.id}: lang", f"one of {', '.join(catalogue.languages)}")
        return Describer(catalogue, catalogue.styles[catalogue.languages.index(lang) if lang else 0])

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

    def _explained_table(self, given: Mapping[str, Any], dice: DiceSource, lang: str | None) -> Explanation[Any]:
        entry, words = self._entry, self._describer(lang)
        roller: Any = Recorder(roller_for(dice, self.id))
        result = self.run(given, dice=roller)
        read = self.parse(given)
        keys = [(slot, read.get(slot.id, slot.default)) for slot in self.inputs.values()]
        title, *lines = words.lines(entry, result)
        if entry.roll and (entry.by_total or not given):
            thrown = words.value(keys[0][1]) if given else ", ".join(map(str, roller.thrown))
            how = words.say("told.rolled", thrown, words.value(entry.roll))
        else:
            how = "; ".join(words.stated(slot, key) for slot, key in keys)
        if entry.cells:
            for (slot, key), axis, headings in zip(keys, (entry.cells._down, entry.cells._across), entry.headings):
                # A heading is worth a line where it is a range, and not just the key again.
                if headings and (heading := words.text(headings[axis[key]])) != words.value(key, slot).lstrip("+"):
                    lines.append(words.say("told.sets", words.stated(slot, key), heading))
        steps = (Step(0, f"{title} ({how})"), *(Step(1, " ".join(line.split())) for line in lines))
        return Explanation(result, steps, tuple(roller.thrown))
