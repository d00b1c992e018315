"""Any value in words, with its label, and sentences with values put in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ..dice import Dice
from ..errors import LimitError
from ..numbers import Exact, to_exact
from ..rows import Row
from ..text import Text
from ..values import FrozenMap, Record
from .scalars import (
    DiceWords,
    Style,
    bracketed,
    converted,
    show_dice,
    show_measure,
    show_number,
    with_label,
)

_MOST_SHOWN = 100
_LONGEST_LIST = 2_000
_LONGEST_SENTENCE = 100_000
_PLACE = re.compile(r"\{\{|\}\}|\{(?P<number>[0-9]+)(?P<signed>\+)?(?::(?P<unit>[^{}]+))?\}")
# As when a sentence ends with a unit that has its own full stop.
_DOUBLED_STOP = re.compile(r"(?<=\w)\.\.(?!\S)")
_SENTENCE_END = re.compile(r"""[.!?…]["'”’»]?\Z""")


class Label(NamedTuple):
    """What a value is called, and how it is written."""

    name: Text
    unit: Text | None = None
    signed: bool = False
    # What a yes-or-no value is called when it is no.
    negative: Text | None = None
    # The default, and the name of the row or constant that it comes from.
    usual: object = None
    usual_name: Text | None = None
    has_usual: bool = False
    is_hidden: bool = False
    is_track: bool = False
    # Set if the unit is among those of the styles.
    unit_id: str = ""


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Fraction) and not isinstance(value, bool)


def is_nothing(value: object) -> bool:
    """Zero, no, none, or an empty list."""
    return value is None or (isinstance(value, int | float | Fraction | tuple | dict) and not value)


def is_usual(value: object, label: Label) -> bool:
    """Whether it is the default. A rule holds a number exactly, and a label as a caller would get it."""

    def exactly(each: object) -> object:
        return tuple(map(exactly, each)) if type(each) is tuple else to_exact(each) if isinstance(each, float) else each

    return label.has_usual and exactly(value) == exactly(label.usual)


def goes_without_saying(value: object, label: Label | None) -> bool:
    """A default row does, and so does nothing, unless the default is something."""
    usual = label.usual if label else None
    if isinstance(value, Row):
        return value is usual
    return is_nothing(value) and is_nothing(usual)


def _tells(label: Label, field: object) -> bool:
    """A record's zero is left out only if it is the default, since a reader would not take it for granted."""
    if is_number(field) and not field:
        return field != label.usual
    return not goes_without_saying(field, label)


def fill_in(template: str, *parts: str) -> str:
    """`{0}` is the first part, and `{{` a brace."""
    return template.format(*parts)


class Formatter:
    """Writes any value in one language: for the book, the command line, explanations, and the text that rules give.

    `labels_of` gives the label of each column, field or output of a class, by its attribute. `words` has the compiler's
    phrases. A rule's own text is written without them, since a change of phrases must not change a result.
    `in_sentence`, a long list is cut short. Otherwise a record leaves out every field that has its default.
    """

    def __init__(
        self,
        style: Style,
        labels_of: Callable[[type], Mapping[str, Label]],
        words: Callable[[str], str] | None = None,
        in_sentence: bool = False,
    ) -> None:
        self.style = style
        self._labels_of = labels_of
        self._words = words
        self._in_sentence = in_sentence

    def text(self, text: Text | None) -> str:
        return text.to(self.style.lang) if text else ""

    def say(self, key: str, *parts: str) -> str:
        assert self._words
        return fill_in(self._words(key), *parts)

    def named(self, name: str, value: str) -> str:
        return self.say("expression.named", name, value) if self._words else f"{name}: {value}"

    def parts(self, whole: object) -> list[tuple[Label, object]]:
        """The fields of a record, or the cells of a row."""
        return [(label, getattr(whole, name)) for name, label in self._labels_of(type(whole)).items()]

    def value(self, value: object, label: Label | None = None) -> str:
        if isinstance(value, int | Fraction | float) and not isinstance(value, bool):
            exact, signed = to_exact(value) if isinstance(value, float) else value, bool(label and label.signed)
            return self.measure(lambda times: self.number(converted(exact, times), signed), exact, label)
        if isinstance(value, bool):
            return self.style.yes if value else self.style.no
        if isinstance(value, Record):
            return self.record(self.parts(value), value.__character__)
        if isinstance(value, Mapping):
            entries = (self._entry(self.row_name(key), part, label) for key, part in value.items())
            return self.listed(entries, any(map(self.is_text, value.values())))
        if isinstance(value, tuple | list | range):
            return self.listed((self._inner(item, label) for item in value), any(map(self.is_text, value[:1])))
        if isinstance(value, Row):
            name = self.row_name(value)
            return name if value.value.isidentifier() or has_letters(name) else self.row(name, self.parts(value))
        if isinstance(value, Dice):
            return self.dice(value)
        if isinstance(value, str):
            return value.to(self.style.lang) if isinstance(value, Text) else value
        return self.style.none

    def number(self, value: Exact, signed: bool = False) -> str:
        return show_number(value, self.style, signed)

    def measure(self, write: Callable[[Exact], str], last: Exact, label: Label | None) -> str:
        """Figures with their unit. `write` gives them at so many times their size, and `last` is the last of them."""
        unit = self.style.unit(label.unit_id) if label and label.unit_id else None
        return show_measure(write, last, unit) if unit else with_label(write(1), self.text(label and label.unit))

    def dice(self, dice: Dice, family: str = "dice") -> str:
        return show_dice(dice, self.style, self.dice_words(family) if self._words else None)

    def dice_words(self, family: str = "dice") -> DiceWords:
        """Those of the `family` "told" need no brackets, and so can follow the faces of a roll."""
        return lambda name, *parts: self.say(name if "." in name else f"{family}.{name}", *parts)

    def row_name(self, row: Any) -> str:
        return self.text(row.label)

    def row(self, name: str, cells: Sequence[tuple[Label, object]]) -> str:
        """One that goes by its range is known by its cells."""
        stated = [self.labelled(label, cell) for label, cell in cells if not label.is_hidden]
        return f"{name} ({'; '.join(stated)})" if stated and self._words else name

    def labelled(self, label: Label, value: object) -> str:
        """A value with its name, as in a sentence: "Move 5 m", "Load: Light", "Success"."""
        name = self.text(label.name)
        if value is True:
            return name
        if value is False and label.negative:
            return self.text(label.negative)
        if is_number(value) or isinstance(value, Dice) or self.is_record(value):
            return f"{name} {self.value(value, label)}"
        return self.named(name, self.value(value, label))

    def listed(self, items: Iterable[str], are_texts: bool = False) -> str:
        """Long lists may be cut short, and so may lists of lists, which grow much faster."""
        parts: list[str] = []
        length = 0
        for item in items:
            if self._in_sentence and (len(parts) == _MOST_SHOWN or length > _LONGEST_LIST):
                parts.append("…")
                break
            parts.append(item)
            length += len(item)
        has_commas = any("," in part and not part.endswith((")", "]")) for part in parts)
        stops = [are_texts and bool(_SENTENCE_END.search(part)) for part in parts]
        separator = " " if all(stops) else "; " if has_commas or any(stops) else ", "
        return separator.join(parts) or (self.say("list.empty") if self._words else self.style.none)

    def is_record(self, value: object) -> bool:
        return isinstance(value, Record)

    def is_text(self, value: object) -> bool:
        return isinstance(value, Text)

    def _entry(self, key: str, value: object, label: Label | None) -> str:
        text = self._inner(value, label)
        return self.named(key, text) if self.is_text(value) else f"{key} {text}"

    def _inner(self, value: object, label: Label | None) -> str:
        text = self.value(value, label)
        return bracketed(text) if type(value) in (tuple, FrozenMap) else text

    def record(self, fields: Sequence[tuple[Label, object]], is_character: bool) -> str:
        if self._in_sentence:
            shown = [field for field in fields if _tells(*field)] or fields[:1]
        else:
            shown = [
                (label, value) for label, value in fields if (label.is_track and value) or not is_usual(value, label)
            ]
            shown = shown or (fields[:1] if is_character else fields[:])  # a character's defaults fill a paragraph
        if self._words:
            return f"({'; '.join(self.labelled(label, value) for label, value in shown)})"
        parts = (
            f"{self.text(label.name)} {self._inner(value, label)}"
            if isinstance(value, tuple | dict)
            else self.labelled(label, value)
            for label, value in shown
        )
        return bracketed(", ".join(parts))

    def lines(self, parts: Iterable[tuple[Label, object]]) -> list[str]:
        """Outputs or cells, one to a line. A list of texts or of records has a line for each."""
        lines = []
        for label, value in parts:
            if type(value) is tuple and value and (self.is_record(value[0]) or self.is_text(value[0])):
                lines += [f"{self.text(label.name)}:", *(f"  - {self.value(item)}" for item in value)]
            else:
                lines.append(self.named(self.text(label.name), self.value(value, label)))
        return lines

    def cells(self, row: Row) -> list[str]:
        """A line for each, and then the row's own text."""
        cells = [(label, cell) for label, cell in self.parts(row) if not label.is_hidden]
        return [
            *(self.named(self.text(label.name), self.value(cell, label)) for label, cell in cells),
            *self.text(row.text).splitlines(),
        ]


def has_letters(name: str) -> bool:
    """A row with no name of its own goes by its range."""
    return any(map(str.isalpha, name))


def message(
    styles: Sequence[Style], template: Text, *values: object, parts: Mapping[type, Mapping[str, Label]] | None = None
) -> Text:
    """A `say` with its values put in, in every language. `{0+:ft}` is the first, with its sign and unit."""

    def sentence(style: Style) -> str:
        writer = Formatter(style, lambda kind: parts.get(kind, {}) if parts else {}, in_sentence=True)

        def filling(place: re.Match[str]) -> str:
            if place["number"] is None:
                return place[0][0]
            value = values[int(place["number"])]
            return writer.value(value, Label(Text(""), signed=bool(place["signed"]), unit_id=place["unit"] or ""))

        return _DOUBLED_STOP.sub(".", _PLACE.sub(filling, template.to(style.lang))[:_LONGEST_SENTENCE])

    return Text(sentence(styles[0]), **{style.lang: sentence(style) for style in styles[1:]})


def random_result(
    styles: Sequence[Style],
    template: Text,
    *values: object,
    rule: str,
    parts: Mapping[type, Mapping[str, Label]] | None = None,
) -> Text:
    """As `message`. This is the rule's very result, so one that is too long is refused, and not cut short."""
    text = message(styles, template, *values, parts=parts)
    if any(len(text.to(style.lang)) >= _LONGEST_SENTENCE for style in styles):
        raise LimitError(f"{rule}: a result would be longer than {_LONGEST_SENTENCE:,} characters")
    return text
