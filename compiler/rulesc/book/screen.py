"""What is on the GM screen."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ..model.expressions import Call, Expr, Literal, Pick, Roll, Sentence
from ..model.rules import Function, Guidance, Rule, Ruleset, Table
from ..model.values import RowValue, Wording
from ..model.visibility import printed_rules
from ..syntax.numbers import Range
from ..wording.words import plain, words
from .document import PageBlock, Paragraph, Section
from .sections.notes import screen_marks
from .sections.rules import RuleWriter, is_short_constant

_MOST_WORDS_IN_NAME = 3
# The widest range of a list may be this many times the narrowest, as when 30 names share a d100.
_MOST_UNEVEN = 1.5
_STOP = re.compile(r"[.!?](?= )")
_PLACE = re.compile(r"\{[0-9]+\}")


def screen_sections(writer: RuleWriter) -> list[PageBlock]:
    """What has `screen: true`; if nothing has, all that a GM looks up or follows and that has no `screen: false`."""
    voice, results = writer.voice, writer.results
    rules = printed_rules(voice.ruleset)
    any_marked = any(map(_has_mark, rules))
    lists = _NameLists(voice.ruleset)
    sections: list[PageBlock] = []
    for rule in rules:
        is_open = not any_marked and rule.header.screen is None
        is_wanted = rule.header.screen or (is_open and isinstance(rule, Table | Function) and not lists.has(rule))
        blocks: list[PageBlock] = []
        if is_wanted:
            blocks = writer.prose(rule.header.text) if isinstance(rule, Guidance) else writer.body(rule, brief=True)
        if isinstance(rule, Function):
            if blocks and not rule.value:
                blocks = [*_opening(writer.prose(rule.header.text)), *blocks]
            grids = results.grids.get(rule.id, ())
            shown = [each for each in grids if (is_open if each.grid.screen is None else each.grid.screen)]
            blocks += RuleWriter(voice, results._replace(grids={rule.id: tuple(shown)})).grids(
                rule, is_alone=not blocks
            )
        if blocks or rule.header.screen or (is_wanted and is_short_constant(rule)):
            title = words(writer.title(rule), screen_marks(voice, rule))
            sections.append(Section(title, blocks, rule.id, is_run_in=is_short_constant(rule)))
    return sections


def _opening(text: Sequence[PageBlock]) -> list[PageBlock]:
    """The first sentence of a procedure's text, which usually says when to use it."""
    if not text or not isinstance(text[0], Paragraph) or plain(text[0].text).endswith(":"):
        return []
    whole = plain(text[0].text)
    ends = (found.end() for found in _STOP.finditer(whole) if whole[found.end() :].lstrip(' «“"')[:1].isupper())
    left, kept = next(ends, len(whole)), []
    for piece in text[0].text:
        if left > 0:
            kept.append(piece._replace(text=piece.text[:left]))
        left -= len(piece.text)
    return [Paragraph(kept)]


def _has_mark(rule: Rule) -> bool:
    return bool(rule.header.screen) or (isinstance(rule, Function) and any(grid.screen for grid in rule.grids))


class _NameLists:
    """Tables and random results that are only lists of names: with nothing to look up, and no odds of their own."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        values = (
            node.value for each in ruleset.functions.values() for node in each.nodes() if isinstance(node, Literal)
        )
        # A rule tells the rows of these apart, so a GM needs to know which one the dice give.
        self._decisive = {value.table for value in values if isinstance(value, RowValue)}
        self._known: dict[str, bool] = {}

    def has(self, rule: Rule) -> bool:
        if rule.id not in self._known:
            self._known[rule.id] = False  # for results that lead back to themselves
            if isinstance(rule, Table):
                self._known[rule.id] = self._has_table(rule)
            elif isinstance(rule, Function) and rule.value and rule.has_results:
                self._known[rule.id] = self._is_name(rule.value)
        return self._known[rule.id]

    def _has_table(self, table: Table) -> bool:
        columns = [column for column in table.columns if not column.hidden]
        if table.by or any(row.text or row.effects for row in table.rows):
            return False
        if not table.roll:
            return not columns
        if table.id in self._decisive or any(column.type.kind != "text" for column in columns):
            return False
        cells = [row.cells[column.id].value for row in table.rows for column in columns if column.id in row.cells]
        names = [each for each in (*cells, *(row.name for row in table.rows)) if isinstance(each, Wording)]
        return all(map(_is_short, names)) and _is_even(str(table.roll), (row.range for row in table.rows))

    def _is_name(self, node: Expr) -> bool:
        match node:
            case Pick(key=Roll(args=[Literal(value=dice)])):
                return _is_even(str(dice), node.ranges) and all(map(self._is_name, node.results))
            case Sentence():
                return _is_short(node.wording) and all(map(self._is_name, node.args))
            case Literal(value=Wording() as text):
                return _is_short(text)
            case Call():
                return self.has(self._ruleset.rules[node.rule])
        return node.type.kind == "row" and self.has(self._ruleset.rules[node.type.name])


def _is_short(text: Wording) -> bool:
    return len(_PLACE.sub("", text.first).split()) <= _MOST_WORDS_IN_NAME


def _is_even(dice: str, ranges: Iterable[Range | None]) -> bool:
    """Whether each result is about as likely as any other. A sum of dice favours the middle."""
    widths = [each.high - each.low + 1 for each in ranges if each and each.low is not None and each.high is not None]
    is_one_die = re.fullmatch(r"1?d([0-9]+|%)", dice) is not None
    return is_one_die and max(widths, default=0) <= min(widths, default=0) * _MOST_UNEVEN
