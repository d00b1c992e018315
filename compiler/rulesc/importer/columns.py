"""What a column holds: its type, and each cell as the rules language writes it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..runtime.dice import dice_of, parts_of
from ..runtime.errors import RuleError
from ..runtime.pool import Pool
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
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|ДЕЛ/0!|ЗНАЧ!|##+)")
_TIMES = re.compile(r"(?<=[\d)])\s*[xXх×]\s*(?=\d)")


class Column(NamedTuple):
    """A value is None where the cell is empty."""

    type: str
    values: list[str | None]
    # For text that is mostly figures, the first cell that kept it from being a number.
    odd_cell: Cell | None = None


def decimal_mark(cells: Iterable[Cell]) -> str | None:
    """The mark that the sheet's own numbers show it to use, if they show one."""
    marks = set()
    for cell in cells:
        found = _WITH_MARK.fullmatch(cell.text)
        # Three digits after a mark may be thousands, unless the number starts with 0.
        if found and (len(found[2]) != 3 or re.match(r"\D?0", cell.text)):
            marks.add(found[1])
    return marks.pop() if len(marks) == 1 else None


def _other_mark(mark: str) -> str:
    return "." if mark == "," else ","


def _own_mark(text: str) -> str:
    """The decimal mark of one number. It is the last mark, unless that is repeated and so groups thousands."""
    marks = re.findall("[.,]", text)
    if not marks:
        return "."
    last = marks[-1]
    return last if marks.count(last) == 1 else _other_mark(last)


def _is_plainly_decimal(text: str) -> bool:
    """Such as 2,5 or 0.125, whose one mark cannot be grouping thousands."""
    return bool(_WITH_MARK.fullmatch(text)) and not _GROUPED.fullmatch(text) and text.count(".") + text.count(",") == 1


def as_number(text: str, mark: str | None) -> str | None:
    text = text.translate(_WIDE_SIGNS)
    if _EXPONENT.fullmatch(text):
        return write_number(Fraction(text.replace(",", ".")))
    if mark is None or _is_plainly_decimal(text):
        mark = _own_mark(text)
    thousands = re.escape(" '’" + _other_mark(mark))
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
        # In a rulebook `2d6x10` multiplies, where in the language an `x` adds dice.
        return str(dice_of(_TIMES.sub("*", text.replace("д", "d").replace("Д", "d"))))
    except RuleError:
        return None


def has_dice(text: str) -> bool:
    dice = as_dice(text)
    return dice is not None and any(isinstance(part, Pool) for part in parts_of(dice_of(dice)))


def is_figure(text: str) -> bool:
    """A number or a range, which a heading seldom is."""
    return bool(as_number(text, None) or read_range(text))


def _is_date(cell: Cell) -> bool:
    """A workbook says which of its cells are. It has no text that its cells stand in."""
    if not cell.span.file.text:
        return cell.is_date
    return bool(_SHORT_DATE.fullmatch(cell.text) or _FULL_DATE.fullmatch(cell.text))


def refuse_damaged(cells: Sequence[Cell], holds_ranges: bool) -> None:
    """A spreadsheet takes 1-2 for a date, and what was typed cannot be told from what it saved."""
    dates = [cell for cell in cells if _is_date(cell)]
    if dates and (
        holds_ranges
        or any(is_figure(cell.text) for cell in cells)
        or any("-" in cell.text and _SHORT_DATE.fullmatch(cell.text) for cell in dates)
    ):
        hint = "format the column as text, type the ranges again, and save; for real dates, give `--type COLUMN=text`"
        raise dates[0].fault(f"holds `{dates[0].text}`: a spreadsheet has turned ranges such as 1-2 into dates", hint)
    if broken := next((cell for cell in cells if _ERROR.fullmatch(cell.text)), None):
        raise broken.fault(f"holds the spreadsheet's error `{broken.text}`", "correct it, and save again")


def read_column(cells: Sequence[Cell], mark: str | None, wanted: str | None) -> Column:
    """`wanted` is the type that the editor gave, if any."""
    filled = [cell for cell in cells if not _is_empty(cell)]
    kind = wanted or _likely_type(filled, mark)
    if kind == "text":
        odd_cell = None if wanted else _odd_cell(filled, mark)
        return Column("text", [cell.text or None for cell in cells], odd_cell)
    values: list[str | None] = []
    for cell in cells:
        if _is_empty(cell):
            values.append(None)
            continue
        value = _read_as(kind, cell.text, mark)
        if value is None:
            raise cell.fault(f"holds `{cell.text}`, which is not of the type `{kind}`")
        values.append(value)
    if kind in ("int", "number") and mark is None:
        _refuse_ambiguous(filled)
    return Column(kind, values)


def _is_empty(cell: Cell) -> bool:
    return cell.text.lower() in _EMPTY


def _read_as(kind: str, text: str, mark: str | None) -> str | None:
    if kind == "bool":
        return _TRUTH.get(text.lower())
    if kind == "dice":
        return as_dice(text)
    number = as_number(text, mark)
    if kind == "int" and number and not number.lstrip("-").isdigit():
        return None
    return number


def _likely_type(cells: Sequence[Cell], mark: str | None) -> str:
    """The narrowest that fits every cell."""
    if not cells:
        return "text"
    for kind in ("int", "number", "bool"):
        if all(_read_as(kind, cell.text, mark) is not None for cell in cells):
            return kind
    # A plain sum reads as dice too, so at least one cell must roll something.
    if all(as_dice(cell.text) is not None for cell in cells) and any(has_dice(cell.text) for cell in cells):
        return "dice"
    return "text"


def _odd_cell(cells: Sequence[Cell], mark: str | None) -> Cell | None:
    figures = [cell for cell in cells if re.match(r"\W?\d", cell.text)]
    if len(figures) * 2 < len(cells):
        return None
    return next((cell for cell in cells if not as_number(cell.text, mark)), None)


def _refuse_ambiguous(cells: Sequence[Cell]) -> None:
    for cell in cells:
        if grouped := _GROUPED.fullmatch(cell.text):
            readings = f"{cell.text.replace(grouped[1], '')} or {as_number(cell.text, grouped[1])}"
            raise cell.fault(
                f"holds `{cell.text}`, which may mean {readings}",
                "say which mark is the decimal one, with `--decimal point` or `--decimal comma`",
            )
