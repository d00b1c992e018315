"""Random results as a choice among plain cases."""

from __future__ import annotations

from typing import NamedTuple

from ..model.expressions import Apply, Compare, Expr, Literal, Pick, Roll, Sentence, Variable
from ..model.types import BOOL, INT, TEXT, list_of
from ..model.values import Wording, as_a
from ..program.primitives import Primitive
from ..runtime.format.formatter import fill_in
from ..syntax.numbers import Range

# Results with nothing to work out are looked up in one list, if there are at least so many in a row. A result is in
# the list once for each of its numbers, and so is left out if it has more than a few.
_FEWEST_LISTED = 3
_WIDEST_LISTED = 5


class Option(NamedTuple):
    """`value` is the result up to the number `high`, from where the option before ends. The last has no end."""

    high: int | None
    value: Expr


def as_value(result: Expr) -> Expr:
    """A result with no expression in it is only text."""
    if not isinstance(result, Sentence) or result.args:
        return result
    return Literal(TEXT, Wording({language: fill_in(text) for language, text in result.wording.items()}))


def options_of(pick: Pick, total: Variable) -> list[Option]:
    """In order of their numbers. Where the total may fall outside all the ranges, an option refuses the call."""
    placed = [(covered, as_value(result)) for covered, result in zip(pick.ranges, pick.results) if covered]
    placed.sort(key=lambda pair: (pair[0].low is not None, pair[0].low or 0))
    # Analysis has seen to it that the ranges hold all that plain dice can give.
    is_covered = isinstance(pick.key, Roll) and isinstance(pick.key.args[0], Literal)
    refusal = Apply(TEXT, Primitive.NO_RESULT, total)
    options = []
    if not is_covered and placed and placed[0][0].low is not None:
        options.append(Option(int(placed[0][0].low) - 1, refusal))
    for run in _runs(placed):
        if len(run) >= _FEWEST_LISTED:
            options.append(_listed(run, total))
        else:
            options += [Option(None if covered.high is None else int(covered.high), value) for covered, value in run]
    if not options or (not is_covered and options[-1].high is not None):
        options.append(Option(None, refusal))
    return options


def is_up_to(total: Variable, high: int) -> Expr:
    return Compare(BOOL, ("at_most",), total, Literal(INT, high))


def _runs(placed: list[tuple[Range, Expr]]) -> list[list[tuple[Range, Expr]]]:
    """Results that could share a list are put together, and any other stands alone."""
    runs: list[list[tuple[Range, Expr]]] = []
    for covered, value in placed:
        last = runs[-1][-1] if runs else None
        if last and _may_be_listed(*last) and _may_be_listed(covered, value) and _ends(last[0])[1] + 1 == covered.low:
            runs[-1].append((covered, value))
        else:
            runs.append([(covered, value)])
    return runs


def _may_be_listed(covered: Range, value: Expr) -> bool:
    if covered.low is None or covered.high is None:
        return False
    return isinstance(value, Literal) and covered.high - covered.low < _WIDEST_LISTED


def _ends(covered: Range) -> tuple[int, int]:
    return as_a(int, covered.low), as_a(int, covered.high)


def _listed(run: list[tuple[Range, Expr]], total: Variable) -> Option:
    texts = []
    for covered, value in run:
        assert isinstance(value, Literal)
        low, high = _ends(covered)
        texts += [value.value for _ in range(low, high + 1)]
    before = _ends(run[0][0])[0] - 1
    position: Expr = total
    if before:
        position = Apply(INT, "subtract" if before > 0 else "add", total, Literal(INT, abs(before)))
    return Option(_ends(run[-1][0])[1], Apply(TEXT, "item", Literal(list_of(TEXT), tuple(texts)), position))
