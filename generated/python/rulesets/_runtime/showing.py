"""Values and sentences as a reader of one language expects them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias, cast

from .dice import Dice, fold
from .errors import LimitError
from .limits import TOO_LARGE
from .numbers import Exact, to_exact
from .plurals import takes_form
from .pool import FaceTest, Pool
from .rows import Row
from .text import Text
from .values import Record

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
    # The editor gave it no name of its own, so its working stands where it is used.
    is_inlined: bool = False
    is_hidden: bool = False
    # Set if the unit is among those of the styles.
    unit_id: str = ""


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Fraction) and not isinstance(value, bool)


def is_nothing(value: object) -> bool:
    """Zero, no, none, or an empty list."""
    return value is None or (isinstance(value, int | float | Fraction | tuple | dict) and not value)


def goes_without_saying(value: object, label: Label | None) -> bool:
    """A default row does, and so does nothing, unless the default is something."""
    usual = label.usual if label else None
    if isinstance(value, Row):
        return value is usual
    return is_nothing(value) and is_nothing(usual)


def _tells(field: object, label: Label) -> bool:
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


# The templates for what a pool does besides adding up. In each of the first, `{0}` is the dice.
DICE_WORDS = (
    *("reroll", "reroll_again", "exploding", "adding", "least", "most"),
    *("highest", "lowest", "drop_lowest", "drop_highest"),
)
# The templates for a condition on a face, by its sign. "" is for the highest face of a die whose sides are not known.
FACE_WORDS = {"=": "equal", "<": "less", "<=": "at_most", ">": "greater", ">=": "at_least", "": "top"}
DiceWords: TypeAlias = Mapping[str, str]


def show_die(sides: int | str, style: Style) -> str:
    """One die. Plain `d66` is two dice, read as tens and units."""
    return f"{style.die}(66)" if sides == 66 else f"{style.die}{sides}"


def with_modifiers(text: str, pool: Pool, words: DiceWords, has_known_sides: bool = True) -> str:
    """`text`, which names the pool's dice, with what is done to them, in the order in which it is done."""

    def faces(test: FaceTest, bare: int | None) -> str:
        if test.sign:
            return fill_in(words[FACE_WORDS[test.sign]], str(test.number).replace("-", "−"))
        return words["top"] if bare is None else fill_in(words["equal"], str(bare).replace("-", "−"))

    if pool.reroll:
        text = fill_in(
            words["reroll_again" if pool.rerolls_again else "reroll"], text, faces(pool.reroll, pool.faces[0])
        )
    if pool.explodes:
        text = fill_in(words["exploding"], text)
    if pool.adds:
        text = fill_in(words["adding"], text, faces(pool.adds, pool.faces[-1] if has_known_sides else None))
    for name, number in (
        ("least", pool.least),
        ("most", pool.most),
        ("lowest" if pool.keeps_lowest else "highest", pool.keep),
        ("drop_highest" if pool.keeps_lowest else "drop_lowest", pool.drop),
    ):
        if number is not None:
            text = fill_in(words[name], text, str(number))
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


def show(value: object, style: Style, signed: bool = False) -> str:
    """A value that has no parts."""
    if isinstance(value, bool):
        return style.yes if value else style.no
    if isinstance(value, int | Fraction | float):
        return show_number(to_exact(value) if isinstance(value, float) else value, style, signed)
    if isinstance(value, Row):
        return value.label.to(style.lang)
    if isinstance(value, Dice):
        return show_dice(value, style)
    if isinstance(value, str):
        return value.to(style.lang) if isinstance(value, Text) else value
    return style.none


def bracketed(text: str) -> str:
    """Brackets around brackets are square, so that the eye can pair them."""
    return f"[{text}]" if "(" in text and "[" not in text else f"({text})"


def fill_in(template: str, *parts: str) -> str:
    """`{0}` is the first part, and `{{` a brace."""
    return _PLACE.sub(lambda place: parts[int(place["number"])] if place["number"] else place[0][0], template)


class Values:
    """Writes any value in one language. `parts` holds the labels of each class's columns, fields or outputs."""

    def __init__(self, style: Style, parts: Mapping[type, Mapping[str, Label]], named: str = "{0}: {1}") -> None:
        self.style = style
        self._parts = parts
        self._named = named

    def text(self, text: Text | None) -> str:
        return text.to(self.style.lang) if text else ""

    def named(self, name: str, value: str) -> str:
        return fill_in(self._named, name, value)

    def labels_in(self, owner: object) -> Mapping[str, Label]:
        return self._parts.get(type(owner), {})

    def value(self, value: object, label: Label | None = None) -> str:
        if isinstance(value, Record):
            return self.record(value, {})
        if isinstance(value, Mapping):
            return self.listed(f"{show(key, self.style)} {self._inner(part, label)}" for key, part in value.items())
        if isinstance(value, tuple | list | range):
            return self.listed(self._inner(item, label) for item in value)
        if label is None or not is_number(value):
            return show(value, self.style)
        if unit := self.style.unit(label.unit_id):
            exact = value if isinstance(value, int | Fraction) else to_exact(cast(float, value))
            return show_measure(
                lambda times: show_number(converted(exact, times), self.style, label.signed), exact, unit
            )
        return with_label(show(value, self.style, label.signed), self.text(label.unit))

    def labelled(self, label: Label, value: object) -> str:
        """A value with its name: "Move 5 m", "Load: Light", "Success"."""
        name = self.text(label.name)
        if value is True:
            return name
        if value is False and label.negative:
            return self.text(label.negative)
        if is_number(value) or isinstance(value, Dice):
            return f"{name} {self.value(value, label)}"
        return self.named(name, self.value(value, label))

    def listed(self, items: Iterable[str]) -> str:
        """Long lists are cut short, and so are lists of lists, which grow much faster."""
        parts: list[str] = []
        length = 0
        for item in items:
            if len(parts) == _MOST_SHOWN or length > _LONGEST_LIST:
                parts.append("…")
                break
            parts.append(item)
            length += len(item)
        has_commas = any("," in part and not part.endswith((")", "]")) for part in parts)
        return ("; " if has_commas else ", ").join(parts) or self.style.none

    def _inner(self, value: object, label: Label | None) -> str:
        text = self.value(value, label)
        return bracketed(text) if isinstance(value, Record | tuple | dict) else text

    def record(self, record: Record, workings: Mapping[str, str]) -> str:
        """`workings` has the words for those fields that are to be shown with their working."""
        fields = [(name, label, getattr(record, name)) for name, label in self.labels_in(record).items()]
        telling = [(name, label, value) for name, label, value in fields if name in workings or _tells(value, label)]
        parts = []
        for name, label, value in telling or fields[:1]:
            if name in workings:
                parts.append(self.named(self.text(label.name), workings[name]))
            elif isinstance(value, Record | tuple | dict):
                parts.append(f"{self.text(label.name)} {self._inner(value, label)}")
            else:
                parts.append(self.labelled(label, value))
        return ", ".join(parts)


def message(
    styles: Sequence[Style], template: Text, *values: object, parts: Mapping[type, Mapping[str, Label]] | None = None
) -> Text:
    """A `say` with its values put in, in every language. `{0+:ft}` is the first, with its sign and unit."""

    def sentence(style: Style) -> str:
        writer = Values(style, parts or {})

        def filling(place: re.Match[str]) -> str:
            if place["number"] is None:
                return place[0][0]
            value = values[int(place["number"])]
            text = writer.value(value, Label(Text(""), signed=bool(place["signed"]), unit_id=place["unit"] or ""))
            return bracketed(text) if isinstance(value, Record) else text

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
