"""A game that describes itself, so that one bot or service can run any of its rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..answers import DiceSource
from ..choices.chooser import ChoiceSource, Chooser
from ..errors import InputError, InputFault
from ..explain.explanation import Explanation, Step
from ..format.formatter import Formatter
from ..games import module_of
from ..odds.distribution import Distribution
from ..odds.solver import certain, solve
from ..text import Text
from ..values import FrozenMap, Record
from . import input_messages, schemas
from .catalogue import Catalogue, Entry, Slot
from .typed_inputs import Reader, unknown_input

_NOTHING: Mapping[str, Any] = FrozenMap()


class Game:
    """The rest of the runtime reaches this through `games.py`."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        # A formula column has an entry for the labels of its inputs, and is no rule.
        entries = (entry for entry in catalogue.entries.values() if entry.kind != "column")
        self.rules: Mapping[str, Rule] = FrozenMap((entry.id, Rule(self, entry)) for entry in entries)

    def worded(self, fault: InputFault) -> Text:
        return input_messages.worded(self.catalogue, fault)

    def suggestion(self, fault: InputFault) -> str | None:
        return input_messages.suggestion(self.catalogue, fault)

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
        self.chooses = bool(entry.choices)
        self.inputs: Mapping[str, Slot] = entry.inputs
        self.outputs: Mapping[str, Slot] = entry.outputs
        self._game = game
        self._entry = entry
        self._path = (game.catalogue.game, entry.id)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.id}>"

    @property
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of its inputs."""
        schema = schemas.json_schema(self._game.catalogue, self.inputs.values())
        return {**schema, "required": []} if self._entry.roll else schema

    def parse(self, typed: Mapping[str, object]) -> dict[str, Any]:
        """Inputs as a player types them, checked, and by their ids. Those that are left out stay so."""
        return Reader(self._game.catalogue).inputs(self._entry, typed, self._path)

    def run(self, given: Mapping[str, Any] = _NOTHING, *, dice: DiceSource = None, choices: ChoiceSource = None) -> Any:
        """A table is looked up or, given nothing, rolled. A record is made. Guidance gives its text."""
        self._check_unasked(choices)
        return self._entry.run(self._arguments(given), dice, choices)

    def odds(self, given: Mapping[str, Any] = _NOTHING, *, dice: DiceSource = None) -> Distribution[Any]:
        """The exact chance of each result. No die is rolled, so `dice` makes no difference."""
        roll = self._entry.roll
        if roll and not given:
            return solve(self.id, lambda odds: odds.roll(roll)).map(self._entry.value.lookup).distribution()
        if roll or not (self.rolls or self.chooses):
            return certain(self.run(given))
        found: Distribution[Any] = self._function_in("odds")(**self._arguments(given))
        return found

    def explain(
        self,
        given: Mapping[str, Any] = _NOTHING,
        *,
        dice: DiceSource = None,
        choices: ChoiceSource = None,
        lang: str | None = None,
    ) -> Explanation[Any]:
        """The result with its working."""
        self._check_unasked(choices)
        if self.kind in ("record", "guidance"):
            result = self.run(given)
            lines = (Step(1, line) for line in self.describe(result, lang).splitlines())
            catalogue, title = self._game.catalogue, Step(0, self._values(lang).text(self.name))
            printed = schemas.as_printed(catalogue, result, lang or catalogue.languages[0])
            return Explanation(result, (title, *lines), (), "", (), printed)
        arguments, explain = self._arguments(given), self._function_in("explain")
        if self.kind == "table" and arguments:
            told: Explanation[Any] = explain.lookup(*arguments.values(), lang=lang)
        else:
            explain = explain.roll if self.kind == "table" else explain
            answers = {self._entry.choices: choices} if self.chooses else {}
            told = explain(**arguments, **answers, dice=dice if self.rolls or self.chooses else None, lang=lang)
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

    def _check_unasked(self, choices: ChoiceSource) -> None:
        """A rule with no choice uses no answer."""
        if choices is not None and not self.chooses:
            Chooser(choices, [], self._path).finish()

    def _values(self, lang: str | None) -> Formatter:
        catalogue = self._game.catalogue
        return catalogue.values(catalogue.style(lang, self.id))

    def _function_in(self, module: str) -> Any:
        return getattr(module_of(self._game.catalogue.game, module), self._entry.python or self.id)

    def _arguments(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """By their names in Python, in their order. A table gets all its keys, unless it is to be rolled."""
        for name in given.keys() - self.inputs.keys():
            raise unknown_input(self._entry, name, self._path)
        if self.kind == "table" and not self.inputs:
            raise InputError(f"the table {self.id} has no `roll` and no `by`, so it can only be read")
        if self._entry.roll and not given:
            return {}
        arguments = {}
        for slot in self.inputs.values():
            if slot.id not in given and slot.required:
                raise InputError.of(
                    f"{self.id} needs the input {slot.id!r}", InputFault("missing", (*self._path, slot.id))
                )
            if slot.id in given or self.kind == "table":
                arguments[slot._python] = given.get(slot.id, slot.default)
        return arguments
