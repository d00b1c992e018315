"""What a column holds: its type, and each cell as the rules language writes it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..runtime.dice import Pool, dice_of, parts_of
from ..runtime.errors import RuleError
from ..syntax.numbers import read_number, read_range, write_number
from .sheet import Cell

TYPES = ("int", "number", "bool", "dice", "text")
_EMPTY = ("", "-", "–", "—", "−", "n/a", "na", "none", "null", "#n/a")
_TRUTH = {
    **dict.fromkeys(("yes", "true", "да", "истина"), "true"),
    **dict.fromkeys(("no", "false", "нет", "ложь"), "false"),
}
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\w{0,6}\.?"
)
_SHORT_DATE = re.compile(rf"\d{{1,2}}[-. ]{_MONTH}|{_MONTH}[-. ]\d{{1,2}}", re.IGNORECASE)
_FULL_DATE = re.compile(rf"\d{{1,4}}([-./])(?:\d{{1,2}}|{_MONTH})\1\d{{2,4}}(?:[ T][\d:]+)?", re.IGNORECASE)
_GROUPED = re.compile(r"[-+−–]?[1-9]\d{0,2}([.,])\d{3}")
_WITH_MARK = re.compile(r"[-+−–]?(?:\d{1,3}(?:[ .,']\d{3})+|\d*)([.,])(\d+)")
_EXPONENT = re.compile(r"[-+]?[0-9]{1,20}(?:[.,][0-9]{1,20})?[eE][-+]?[0-9]{1,2}")
_WIDE_SIGNS = str.maketrans("０１２３４５６７８９．，－＋", "0123456789.,-+")
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|#+)")


class Column(NamedTuple):
    """A value is None where the cell is empty."""

    type: str
    values: list[str | None]


def decimal_mark(cells: Iterable[Cell]) -> str | None:
    """The mark that the sheet's own numbers show it to use, if they show one."""
    marks = {
        found[1]
        for cell in cells
        if (found := _WITH_MARK.fullmatch(cell.text)) and (len(found[2]) != 3 or re.match(r"\D?0", cell.text))
    }
    return marks.pop() if len(marks) == 1 else None


def as_number(text: str, mark: str | None) -> str | None:
    text = text.translate(_WIDE_SIGNS)
    if _EXPONENT.fullmatch(text):
        return write_number(Fraction(text.replace(",", ".")))
    if mark is None or (
        _WITH_MARK.fullmatch(text) and not _GROUPED.fullmatch(text) and text.count(".") + text.count(",") == 1
    ):
        last = max(text.rfind("."), text.rfind(","))
        mark = "." if last < 0 else text[last] if text.count(text[last]) == 1 else ",."[text[last] == ","]
    thousands = re.escape(" '’" + ",."[mark == ","])
    if re.fullmatch(rf"[-+−–]?\d{{1,3}}(?:[{thousands}]\d{{3}})+(?:{re.escape(mark)}\d+)?", text):
        text = re.sub(f"[{thousands}]", "", text)
    number = read_number(text.replace(mark, "."))
    if "/" in text:
        # "20/60" is a pair of ranges or the like, and no fraction.
        return text if number is not None and text == str(number) else None
    # "007" is a label, and would not come back as it went in.
    return None if number is None or re.match(r"0\d", text) else write_number(number)


def as_dice(text: str) -> str | None:
    try:
        return str(dice_of(text.replace("д", "d").replace("Д", "d")))
    except RuleError:
        return None


def has_dice(text: str) -> bool:
    dice = as_dice(text)
    return dice is not None and any(isinstance(part, Pool) for part in parts_of(dice_of(dice)))


def is_figure(text: str) -> bool:
    """A number or a range, which a heading seldom is."""
    return bool(as_number(text, None) or read_range(text))


def refuse_spoilt(cells: Sequence[Cell], holds_ranges: bool) -> None:
    """A spreadsheet takes 1-2 for a date, and what was typed cannot be told from what it saved."""
    dates = [
        cell for cell in cells if cell.is_date or _SHORT_DATE.fullmatch(cell.text) or _FULL_DATE.fullmatch(cell.text)
    ]
    if dates and (
        holds_ranges
        or any(is_figure(cell.text) for cell in cells)
        or any("-" in cell.text and _SHORT_DATE.fullmatch(cell.text) for cell in dates)
    ):
        hint = "format the column as text, type the ranges again, and save; for real dates, give `--type COLUMN=text`"
        raise dates[0].fault(f"holds `{dates[0].text}`: a spreadsheet has turned ranges such as 1-2 into dates", hint)
    if broken := next((cell for cell in cells if _ERROR.fullmatch(cell.text)), None):
        raise broken.fault(f"holds the spreadsheet's error `{broken.text}`", "correct it, and save again")


def read_column(cells: Sequence[Cell], mark: str | None, wanted: str | None) -> tuple[Column, Cell | None]:
    """The column, and for text that is mostly figures, the first cell that kept it from being a number."""
    filled = [cell for cell in cells if cell.text.lower() not in _EMPTY]
    readers: dict[str, Callable[[str], str | None]] = {
        "int": lambda text: number if (number := as_number(text, mark)) and number.lstrip("-").isdigit() else None,
        "number": lambda text: as_number(text, mark),
        "bool": lambda text: _TRUTH.get(text.lower()),
        "dice": as_dice,
    }
    for kind, read in readers.items():
        misfit = next((cell for cell in filled if read(cell.text) is None), None)
        if kind == wanted and misfit:
            raise misfit.fault(f"holds `{misfit.text}`, which is not of the type `{kind}`")
        if kind == wanted or (
            not wanted and filled and not misfit and (kind != "dice" or any(has_dice(cell.text) for cell in filled))
        ):
            if kind in ("int", "number") and mark is None:
                _refuse_ambiguous(filled)
            return Column(kind, [None if cell.text.lower() in _EMPTY else read(cell.text) for cell in cells]), None
    column = Column("text", [cell.text or None for cell in cells])
    figures = sum(bool(re.match(r"\W?\d", cell.text)) for cell in filled)
    if wanted or figures * 2 < len(filled):
        return column, None
    return column, next((cell for cell in filled if not as_number(cell.text, mark)), None)


def _refuse_ambiguous(cells: Sequence[Cell]) -> None:
    for cell in cells:
        if grouped := _GROUPED.fullmatch(cell.text):
            readings = f"{cell.text.replace(grouped[1], '')} or {as_number(cell.text, grouped[1])}"
            raise cell.fault(
                f"holds `{cell.text}`, which may mean {readings}",
                "say which mark is the decimal one, with `--decimal point` or `--decimal comma`",
            )
