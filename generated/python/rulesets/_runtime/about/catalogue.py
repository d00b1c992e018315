"""What a game's `about` says of its rules and their inputs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..dice import Dice
from ..format.formatter import Formatter, Label
from ..format.scalars import Style
from ..inputs import refusal
from ..numbers import Exact, to_float
from ..rows import Row
from ..text import Text
from ..values import FrozenMap

_NO_DEFAULT: Any = object()


class Kind(NamedTuple):
    """A type. `rule` is the table of a row or of a map's keys, or the rule of a record."""

    name: str
    rule: str = ""
    item: Kind | None = None
    optional: bool = False

    @property
    def inner(self) -> Kind:
        assert self.item
        return self.item

    @property
    def leaf(self) -> Kind:
        return self.item.leaf if self.item else self

    def __str__(self) -> str:
        if self.item:
            return f"list of {self.item}" if self.name == "list" else f"map of {self.rule} to {self.item}"
        return self.rule or self.name


class Slot:
    """An input, an output, a column or a field. `choices` holds the rows that it takes, if it takes rows."""

    def __init__(
        self,
        id: str,
        kind: Kind,
        label: Label,
        min: Exact | None = None,
        max: Exact | None = None,
        default: Any = _NO_DEFAULT,
        python: str = "",
    ) -> None:
        self.id = id
        self.name: Text = label.name
        self.type = str(kind)
        self.optional = kind.optional
        self.unit: Text | None = label.unit
        self.min, self.max = (end if end is None or isinstance(end, int) else to_float(end) for end in (min, max))
        self.required = default is _NO_DEFAULT
        self.default: Any = None if self.required else default
        self.choices: tuple[Row, ...] = ()
        self._kind = kind
        self._label = label._replace(usual=self.default, has_usual=not self.required)
        self._limits = min, max
        self._python = python or id

    def __repr__(self) -> str:
        return f"<{self.id}: {self.type}>"


def by_id(*slots: Slot) -> Mapping[str, Slot]:
    return FrozenMap((slot.id, slot) for slot in slots)


@dataclass(eq=False)
class Entry:
    """One rule. `value` is its function, class or constant, and `result` the class of a procedure's result.

    A table's `inputs` are what it is looked up by, and its `outputs` its columns. A record's fields are both.
    """

    id: str
    kind: str
    name: Text
    text: Text = Text("")  # noqa: RUF009 - it is a string
    hidden: bool = False
    rolls: bool = False
    inputs: Mapping[str, Slot] = field(default_factory=by_id)
    outputs: Mapping[str, Slot] = field(default_factory=by_id)
    value: Any = None
    result: Any = None
    # Its name in `odds` and `explain`, if that is not its id.
    python: str = ""
    roll: Dice | None = None
    is_two_way: bool = False
    # If it can come to a choice, the name of the argument that takes the answers.
    choices: str = ""

    def __post_init__(self) -> None:
        if self.kind == "record":
            self.outputs = self.inputs

    def run(self, arguments: Mapping[str, Any], dice: Any, choices: Any = None) -> Any:
        """A table is looked up or, given nothing, rolled. A record is made. Guidance gives its text."""
        if self.kind == "table":
            return self.value.lookup(*arguments.values()) if arguments else self.value.roll(dice=dice)
        if self.kind in ("constant", "guidance"):
            return self.value if self.kind == "constant" else self.text
        if self.choices:
            return self.value(**arguments, dice=dice, **{self.choices: choices})
        return self.value(**arguments, dice=dice) if self.rolls else self.value(**arguments)


class Catalogue:
    """All the rules of the game in the folder `game`. `words` holds the compiler's own phrases by their keys."""

    def __init__(self, game: str, styles: Sequence[Style], words: Mapping[str, Text], entries: Iterable[Entry]) -> None:
        self.game = game
        self.styles = styles
        self.languages = tuple(style.lang for style in styles)
        self.words = words
        self.entries = {entry.id: entry for entry in entries}
        self.by_class: dict[type, Entry] = {}
        for entry in self.entries.values():
            if isinstance(made := entry.result or entry.value, type):
                self.by_class[made] = entry
            for slot in (*entry.inputs.values(), *entry.outputs.values()):
                kind = slot._kind.inner if slot._kind.name == "list" else slot._kind
                if kind.name == "row":
                    slot.choices = tuple(self.class_of(kind))

    def style(self, lang: object, rule: str) -> Style:
        if lang is not None and lang not in self.languages:
            raise refusal(lang, (self.game, rule, "lang"), f"one of {', '.join(self.languages)}")
        return next(style for style in self.styles if lang in (style.lang, None))

    def values(self, style: Style) -> Formatter:
        return Formatter(style, self.labels_of, lambda key: self.words[key].to(style.lang))

    def labels_of(self, made: type) -> dict[str, Label]:
        return {slot._python: slot._label for slot in self.by_class[made].outputs.values()}

    def label(self, rule: str, slot: str) -> Label:
        """Of one of a rule's inputs or outputs or, if it has no such, of the rule itself."""
        entry = self.entries[rule]
        found = (entry.inputs.get(slot) if entry.kind != "table" else None) or entry.outputs.get(slot)
        return found._label if found else Label(entry.name)

    def class_of(self, kind: Kind) -> Any:
        entry = self.entries[kind.rule]
        return entry.result or entry.value

    def parts(self, kind: Kind) -> Iterable[Slot]:
        return self.entries[kind.rule].outputs.values()

    def spellings(self, id: str, name: Text) -> list[str]:
        """What a player may call something."""
        return [id, *(name.to(language) for language in self.languages)]
