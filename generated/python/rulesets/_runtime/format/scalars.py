"""Numbers, measures, chances and dice in one language."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ..dice import Dice, fold
from ..limits import TOO_LARGE
from ..numbers import Exact
from ..pool import FaceTest, Pool
from .plurals import takes_form

_MOST_PLACES = 20
# Python itself refuses to write out a number not much longer.
_TOO_LONG = TOO_LARGE**2
_LONG_FRACTION = 10**9
# Odds of exploding dice fall short by less than this, which must not decide how a half is rounded.
_SHORTFALL = Fraction(1, 10**12)
_SIGNS = {"+": "+", "-": "−", "*": "×"}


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
