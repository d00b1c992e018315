"""Values and sentences as a reader of one language expects them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from .dice import Dice, fold
from .errors import LimitError
from .limits import TOO_LARGE
from .numbers import Exact, to_exact
from .plurals import takes_form
from .pool import FaceTest, Pool
from .rows import Row
from .text import Text
from .values import FrozenMap, Record

_MOST_PLACES = 20
# Python itself refuses to write out a number not much longer.
_TOO_LONG = TOO_LARGE**2
_LONG_FRACTION = 10**9
# Odds of exploding dice fall short by less than this, which must not decide how a half is rounded.
_SHORTFALL = Fraction(1, 10**12)
_MOST_SHOWN = 100
_SIGNS = {"+": "+", "-": "−", "*": "×"}
_LONGEST_LIST = 2_000
_LONGEST_SENTENCE = 100_000
_PLACE = re.compile(r"\{\{|\}\}|\{(?P<number>[0-9]+)(?P<signed>\+)?(?::(?P<unit>[^{}]+))?\}")
# As when a sentence ends with a unit that has its own full stop.
_DOUBLED_STOP = re.compile(r"(?<=\w)\.\.(?!\S)")


class Unit(NamedTuple):
    """A unit in one language. Each of `forms` is a plural form's name, its condition and its label.

    One of this unit is `factor` of the unit `also`, in which each value is then given too.
    """

    id: str
    label: str
    forms: tuple[tuple[str, str, str], ...] = ()
    factor: Exact = 1
    also: Unit | None = None


class Style(NamedTuple):
    """The few words and signs of a language that are needed at run time."""

    lang: str = "en"
    decimal: str = "."
    die: str = "d"
    yes: str = "yes"
    no: str = "no"
    none: str = "none"
    dice: str = "dice"
    # Only those that are more than a label.
    units: tuple[Unit, ...] = ()

    def unit(self, unit_id: str) -> Unit | None:
        return next((unit for unit in self.units if unit.id == unit_id), None)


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


def show_number(value: Exact, style: Style, signed: bool = False) -> str:
    """A short decimal where that is exact, else a fraction, or a rough figure if that would be too long to read."""
    sign = "−" if value < 0 else "+" if signed and value > 0 else ""
    top, bottom = abs(value.numerator), value.denominator
    if bottom >= _LONG_FRACTION and 10**_MOST_PLACES % bottom:
        return f"≈{show_number(roughly(value), style, signed)}"
    if top >= _TOO_LONG:
        return f"{sign}…"
    if bottom == 1:
        return f"{sign}{top}"
    if 10**_MOST_PLACES % bottom:
        return f"{sign}{top}/{bottom}"
    whole, rest = divmod(top * 10**_MOST_PLACES // bottom, 10**_MOST_PLACES)
    return f"{sign}{whole}{style.decimal}{rest:0{_MOST_PLACES}}".rstrip("0")


def with_label(number: str, label: str) -> str:
    return number + label if label in ("", "%", "°") else f"{number} {label}"


def show_measure(write: Callable[[Exact], str], last: Exact, unit: Unit) -> str:
    """As in "30 ft (9 m)". `write` gives the figures at so many times their size, and `last` is the last of them."""
    text = with_label(write(1), _form(unit, last))
    if unit.also is None or not last:
        return text
    return f"{text} ({with_label(write(unit.factor), _form(unit.also, converted(last, unit.factor)))})"


def converted(value: Exact, factor: Exact) -> Exact:
    """A conversion is for a rough idea."""
    return value if factor == 1 else roughly(value * factor)


def roughly(value: Exact) -> Exact:
    """With two decimals, or else its first two digits."""
    exact, places = Fraction(value), 2
    while abs(exact) * 10**places < 10 and places < _MOST_PLACES:
        places += 1
    return round(exact, places)


def _form(unit: Unit, value: Exact) -> str:
    return next((label for _, condition, label in unit.forms if takes_form(condition, value)), unit.label)


def show_chance(chance: Fraction, places: int = 0, decimal: str = ".") -> str:
    """A percentage that is never rounded to certainty either way."""
    scale = 10**places
    steps = (200 * scale * (chance + _SHORTFALL) + 1) // 2
    sign = ""
    if steps == 0 < chance:
        sign, steps = "<", 1
    elif steps == 100 * scale and chance < 1:
        sign, steps = ">", steps - 1
    return f"{sign}{steps / scale:.{places}f}%".replace(".", decimal)


# The phrase for a condition on a face, by its sign.
_FACE_WORDS = {"=": "face.equal", "<": "face.less", "<=": "face.at_most", ">": "face.greater", ">=": "face.at_least"}
# Fills in the phrase for what a pool does besides adding up, or for a condition on a face.
DiceWords: TypeAlias = Callable[..., str]


def show_die(sides: int | str, style: Style) -> str:
    """One die. Plain `d66` is two dice, read as tens and units."""
    return f"{style.die}(66)" if sides == 66 else f"{style.die}{sides}"


def with_modifiers(text: str, pool: Pool, words: DiceWords, has_known_sides: bool = True) -> str:
    """`text`, which names the pool's dice, with what is done to them, in the order in which it is done."""

    def faces(test: FaceTest, bare: int | None) -> str:
        if test.sign:
            return words(_FACE_WORDS[test.sign], str(test.number).replace("-", "−"))
        return words("face.top") if bare is None else words("face.equal", str(bare).replace("-", "−"))

    if pool.reroll:
        text = words("reroll_again" if pool.rerolls_again else "reroll", text, faces(pool.reroll, pool.faces[0]))
    if pool.explodes:
        text = words("exploding", text)
    if pool.adds:
        text = words("adding", text, faces(pool.adds, pool.faces[-1] if has_known_sides else None))
    for name, number in (
        ("least", pool.least),
        ("most", pool.most),
        ("lowest" if pool.keeps_lowest else "highest", pool.keep),
        ("drop_highest" if pool.keeps_lowest else "drop_lowest", pool.drop),
    ):
        if number is not None:
            text = words(name, text, str(number))
    return text


def show_dice(dice: Dice, style: Style, words: DiceWords | None = None) -> str:
    """With no `words`, the modifiers are left as they are typed."""

    # Each part is its text, and whether that is a sum.
    def of_pool(pool: Pool) -> tuple[str, bool]:
        text = ("" if pool.size == 1 else str(pool.size)) + show_die(pool.sides, style)
        return (with_modifiers(text, pool, words) if words else text + pool.modifiers), False

    def join(left: tuple[str, bool], sign: str, right: tuple[str, bool]) -> tuple[str, bool]:
        first = f"({left[0]})" if left[1] and sign == "*" else left[0]
        second = f"({right[0]})" if right[1] and sign != "+" else right[0]
        # A sign that follows words would seem to belong to the last of them.
        space = " " if " " in first + second else ""
        return space.join([first, _SIGNS[sign], second]), sign != "*"

    return fold(dice, of_pool, lambda whole: (show_number(whole, style), False), join)[0]


def bracketed(text: str) -> str:
    """Brackets around brackets are square, so that the eye can pair them."""
    return f"[{text}]" if "(" in text and "[" not in text else f"({text})"


def fill_in(template: str, *parts: str) -> str:
    """`{0}` is the first part, and `{{` a brace."""
    return template.format(*parts)


class Values:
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
            return self.measure(lambda times: show_number(converted(exact, times), self.style, signed), exact, label)
        if isinstance(value, bool):
            return self.style.yes if value else self.style.no
        if isinstance(value, Record):
            return self.record(self.parts(value))
        if isinstance(value, Mapping):
            return self.listed(f"{self.row_name(key)} {self._inner(part, label)}" for key, part in value.items())
        if isinstance(value, tuple | list | range):
            return self.listed(self._inner(item, label) for item in value)
        if isinstance(value, Row):
            name = self.row_name(value)
            return name if value.value.isidentifier() or has_letters(name) else self.row(name, self.parts(value))
        if isinstance(value, Dice):
            return self.dice(value)
        if isinstance(value, str):
            return value.to(self.style.lang) if isinstance(value, Text) else value
        return self.style.none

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

    def listed(self, items: Iterable[str]) -> str:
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
        return ("; " if has_commas else ", ").join(parts) or (
            self.say("list.empty") if self._words else self.style.none
        )

    def is_record(self, value: object) -> bool:
        return isinstance(value, Record)

    def is_text(self, value: object) -> bool:
        return isinstance(value, Text)

    def _inner(self, value: object, label: Label | None) -> str:
        text = self.value(value, label)
        return bracketed(text) if type(value) in (tuple, FrozenMap) else text

    def record(self, fields: Sequence[tuple[Label, object]]) -> str:
        if self._in_sentence:
            shown = [field for field in fields if _tells(*field)] or fields[:1]
        else:
            shown = [(label, value) for label, value in fields if not is_usual(value, label)] or fields[:]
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
        writer = Values(style, lambda kind: parts.get(kind, {}) if parts else {}, in_sentence=True)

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
