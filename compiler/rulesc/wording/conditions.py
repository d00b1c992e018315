"""Conditions in words: that they hold, or that they do not."""

from __future__ import annotations

from ..model.expressions import Apply, Compare, Constant, Expr, Literal, unguarded
from ..model.rules import Slot
from ..model.types import BOOL, NONE
from ..model.values import RowValue, is_list
from ..operations.logic import OPPOSITES, SIGNS
from . import english
from .idioms import comparisons
from .phrase import Operand, Phrase, Speaker, listed
from .precedence import Binding
from .words import plain, separated, words

# Each order with its sides changed over.
FLIPPED = {"less": "greater", "greater": "less", "at_most": "at_least", "at_least": "at_most"}
PLAIN_SIGNS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "in": "∈", "not in": "∉"}
# An order among rows is put as the rows that it allows, or rules out, if they are no more than this.
_MOST_ROWS_NAMED = 3


def parts_of(node: Expr, holds: bool) -> tuple[bool, list[tuple[Expr, bool]]] | None:
    """For `and` and `or`: whether all the parts are needed, and each part with whether it must hold."""
    while isinstance(node, Apply) and node.name == "not":
        node, holds = node.args[0], not holds
    if not isinstance(node, Apply) or node.name not in ("and", "or"):
        return None
    needs_all = (node.name == "and") == holds
    parts: list[tuple[Expr, bool]] = []
    for arg in node.args:
        inner = parts_of(arg, holds)
        parts += inner[1] if inner and inner[0] == needs_all else [(arg, holds)]
    return needs_all, parts


def joined(speaker: Speaker, parts: list[Phrase], needs_all: bool) -> Phrase:
    """`and` inside `or`, and the reverse, always has brackets."""
    key, binding = ("op.and", Binding.AND) if needs_all else ("op.or", Binding.OR)
    last = parts[-1] if parts[-1].binding >= Binding.COMPARE else parts[-1].bracketed()
    text = parts[0].closed(Binding.COMPARE).text
    for part in (*(part.closed(Binding.COMPARE) for part in parts[1:-1]), last):
        text = speaker.voice.say(key, text, part.text)
    return Phrase(text, binding, last.is_open, last.ends_in_condition)


def compared(speaker: Speaker, node: Compare, holds: bool) -> Phrase:
    if len(node.args) == 2:
        name, left, right = simplified(speaker, node, holds)
        idiom = comparisons.comparison(speaker, name, left, right) if speaker.voice.locale.has_idioms else None
        return idiom or _comparison(speaker, name, left, right)
    if len(node.args) == 3 and all(name in FLIPPED for name in node.labels) and node.args[1].type.is_numeric:
        return _between(speaker, node, holds)
    if not any(arg.effects for arg in node.args[1:-1]):
        pairs = [Compare(BOOL, (name,), a, b) for name, a, b in zip(node.labels, node.args, node.args[1:])]
        return joined(speaker, [compared(speaker, pair, holds) for pair in pairs], needs_all=holds)
    # Naming a middle value twice would read as rolling it twice, so this is left in signs.
    operands = [speaker.phrase(arg).closed(Binding.SUM).text for arg in node.args]
    signs = [PLAIN_SIGNS.get(SIGNS[name], SIGNS[name]) for name in node.labels]
    links = [words(f"{sign} ", text) for sign, text in zip(signs, operands[1:])]
    chain = Phrase(separated([operands[0], *links], " "), Binding.COMPARE)
    return chain if holds else speaker.compose("op.not", Binding.COMPARE, Operand(chain.bracketed(), Binding.WHOLE))


def _between(speaker: Speaker, node: Compare, holds: bool) -> Phrase:
    """The middle value is named once: "d6 is at least 3 and at most 4"."""
    low, middle, high = node.args
    if node.labels == ("at_most", "at_most") and isinstance(low, Literal) and isinstance(high, Literal):
        ends = speaker.voice.say(
            "op.range", *(speaker.phrase(end, speaker.slot_of(middle)).text for end in (low, high))
        )
        subject = Operand(speaker.noun(middle), Binding.SUM, may_be_open=True)
        return speaker.compose("range.in" if holds else "range.not_in", Binding.COMPARE, subject, ends)
    names = [FLIPPED[node.labels[0]], node.labels[1]]
    first, second = (
        predicate(speaker, name if holds else OPPOSITES[name], bound, middle) for name, bound in zip(names, (low, high))
    )
    both = joined(speaker, [first, second], needs_all=holds)
    subject = Operand(speaker.noun(middle), Binding.SUM, may_be_open=True)
    return speaker.compose("is.so", both.binding, subject, Operand(both, Binding.OR))


def predicate(speaker: Speaker, name: str, bound: Expr, subject: Expr) -> Phrase:
    """A comparison without its subject: "at least 3"."""
    return speaker.compose(
        f"is.{name}", Binding.COMPARE, Operand(speaker.noun(bound, speaker.slot_of(subject)), Binding.SUM)
    )


def unnamed(speaker: Speaker, node: Expr) -> Expr:
    """A hidden constant is just its value."""
    function = speaker.voice.ruleset.functions[node.name] if isinstance(node, Constant) else None
    return (
        Literal(node.type, function.constant.value)
        if function and function.constant and function.header.hidden
        else node
    )


def simplified(speaker: Speaker, node: Compare, holds: bool = True) -> tuple[str, Expr, Expr]:
    """The operation and its two sides, with a fixed value on the right, and an order among rows as those it allows."""
    name, (left, right) = node.labels[0] if holds else OPPOSITES[node.labels[0]], node.args
    if isinstance(left, Literal) and not isinstance(right, Literal) and name not in ("in", "not_in"):
        name, left, right = FLIPPED.get(name, name), right, left
    right = unnamed(speaker, right)
    name, right = _rows_allowed(speaker, name, right) or (name, right)
    if isinstance(right, Literal) and is_list(right.value) and right.type.item and name in ("in", "not_in"):
        right = Apply(right.type, "list", *(Literal(right.type.item, item) for item in right.value))
    return name, left, right


def _comparison(speaker: Speaker, name: str, left: Expr, right: Expr) -> Phrase:
    def said(key: str, other: Phrase, binding: Binding = Binding.COMPARE) -> Phrase:
        subject = Operand(speaker.noun(left), Binding.SUM, may_be_open=True)
        return speaker.compose(key, binding, subject, Operand(other, Binding.TAIL))

    if name in ("equal", "unequal") and NONE in (left.type, right.type):
        subject = speaker.phrase(right if left.type == NONE else left)
        return speaker.compose(f"none.{name}", Binding.COMPARE, Operand(subject, Binding.SIGN))
    if name in ("equal", "unequal") and left.type.kind == "row":
        other, again = named_row(speaker, right), f"{plain(speaker.phrase(left).text)} that "
        if other.text[0].text == again:
            other = other._replace(text=words("the one that ", other.text[1:]))
        return said(f"row.{name}", other)
    if name in ("in", "not_in") and isinstance(right, Apply) and right.name == "list" and right.args:
        choices = listed(speaker, [named_row(speaker, arg, speaker.slot_of(left)) for arg in right.args], "list.or")
        if len(right.args) == 1:
            return said("row.equal" if name == "in" else "row.unequal", choices)
        return said("row.equal" if name == "in" else "row.none_of", choices)
    if name in ("in", "not_in") and isinstance(right, Apply) and right.name == "range":
        ends = (Operand(speaker.phrase(arg), needs) for arg, needs in zip(right.args, (Binding.SUM, Binding.SIGN)))
        return said(f"range.{name}", speaker.compose("op.range", Binding.TAIL, *ends))
    family = "op"
    if left.type.kind == "row" and name not in ("in", "not_in"):
        family = "row"
    elif isinstance(right, Literal) and name in ("at_least", "at_most"):
        family = "number"
    is_zero = isinstance(right, Literal) and right.value == 0
    return said(f"{family}.{name}", speaker.noun(right, None if is_zero else speaker.slot_of(left)))


def named_row(speaker: Speaker, node: Expr, slot: Slot | None = None) -> Phrase:
    """A value after "is", where some rows need an article: "a Weak hit"."""
    phrase = speaker.phrase(node, slot)
    is_event = (
        speaker.voice.locale.is_english and speaker.voice.fixed_row(node) and english.is_event(plain(phrase.text))
    )
    return phrase._replace(text=english.a(phrase.text)) if is_event else phrase


def _rows_allowed(speaker: Speaker, name: str, bound: Expr) -> tuple[str, Expr] | None:
    """An order with one row, as being among a few rows or as being among none of a few."""
    row = unguarded(bound)
    if name not in FLIPPED or not isinstance(row, Literal) or not isinstance(row.value, RowValue):
        return None
    table = speaker.voice.ruleset.table(row.value.table)
    here, count = row.value.position, len(table.rows)
    # The table is cut in two, just before the row or just after it.
    cut = here if name in ("less", "at_least") else here + 1
    earlier, later = range(cut), range(cut, count)
    allowed, ruled_out = (earlier, later) if name in ("less", "at_most") else (later, earlier)
    for operation, positions in (("in", allowed), ("not_in", ruled_out)):
        if 0 < len(positions) <= (1 if operation == "not_in" and speaker.voice.locale.has_idioms else _MOST_ROWS_NAMED):
            rows = (Literal(row.type, table.value_of(position)) for position in positions)
            return operation, Apply(bound.type, "list", *rows)
    return None
