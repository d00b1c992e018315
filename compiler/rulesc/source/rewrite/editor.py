"""Edits a file's text until it holds the data that is wanted.

Each pass compares the two from the top, and makes the edits that do not depend on each other. So a list gets its
items in order before any is changed inside, and an alias is judged only once its anchor has its new value.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import yaml

from .document import Data, Document, Entry, Value
from .spelling import Speller, parts_of

# Each level of a value may need one for its aliases, one to make room and one for its entries.
_MOST_PASSES = 200
_END_OF_ENTRY = re.compile(r"(?:[ \t]*,)?(?P<rest>[ \t]*(?:#[^\r\n]*)?(?:\r\n?|\n))")
_COMMENT_LINE = re.compile(r"[ \t]*#[^\r\n]*(?:\r\n?|\n)")


class Unwritable(Exception):
    """Says why the text cannot be changed safely."""


class Revised(list[Data]):
    """A list with the position that each item had in the file, if any, so that its comments go with it."""

    def __init__(self, items: Iterable[Data], origins: Sequence[int | None]) -> None:
        super().__init__(items)
        self.origins = origins


class _New(NamedTuple):
    key: str | None
    data: Data


# The entries that a collection is to have: the positions of those that stay, and the new ones.
_Order = Sequence[int | _New]


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def rewritten(document: Document, wanted: Data) -> str:
    """Every comment is kept. That of an entry which goes is left on a line of its own."""
    comments, speller = Counter(document.comments()), Speller(document)
    arranged: set[int] = set()
    for _ in range(_MOST_PASSES):
        edits = _Pass(document, speller, arranged).edits(wanted)
        if not edits:
            break
        try:
            document = Document(_applied(document, edits), document.is_json)
        except yaml.YAMLError:
            break
    if document.root.data != wanted:
        raise Unwritable("it is laid out in a way that cannot be changed safely")
    if lost := comments - Counter(document.comments()):
        raise Unwritable(f"the comment `{next(iter(lost))}` would be lost")
    return document.text


def _applied(document: Document, edits: list[_Edit]) -> str:
    """A comment that an edit would drop goes above its line."""
    newline, rescued = document.newline, []
    for start, end, text in edits:
        # Each `#` is tried, since the one that starts a comment may come after another that is in quotes.
        lost = Counter(document.comments(start, end)) - Counter(re.findall(r"(?=(#[^\r\n]*))", text))
        for comment in lost.elements():
            at = _room_above(document, edits, start)
            rescued.append(_Edit(at, at, document.indent(at) + comment + newline))
    pieces, done = [], 0
    for start, end, text in sorted([*edits, *rescued], key=lambda edit: (edit.start, edit.end)):
        pieces += [document.text[done:start], text]
        done = end
    return "".join(pieces) + document.text[done:]


def _room_above(document: Document, edits: list[_Edit], at: int) -> int:
    """The start of the nearest line that is not in the middle of a scalar, or of what an edit replaces."""
    scalars = ((each.start, each.end) for each in document.root.inside() if not isinstance(each.data, list | dict))
    at = document.line_start(at)
    for start, end in sorted([*(edit[:2] for edit in edits), *scalars], reverse=True):
        if start < at < end:
            at = document.line_start(start)
    return at


class _Pass:
    def __init__(self, document: Document, speller: Speller, arranged: set[int]) -> None:
        """`arranged` has the `id` of each wanted list whose items are in their places already."""
        self._document = document
        self._text = document.text
        self._speller = speller
        self._arranged = arranged
        self._arranging: set[int] = set()
        self._edits: list[_Edit] = []
        # Those of values that come from an anchor, which the other edits may yet put right.
        self._last_edits: list[_Edit] = []
        # The values that go or move, so that no alias can stand for them.
        self._leaving: set[Value] = set()

    def edits(self, wanted: Data) -> list[_Edit]:
        root = self._document.root
        self._compare(root, wanted)
        if stranded := [alias for alias in root.inside() if alias.target in self._leaving]:
            return [_Edit(alias.start, alias.end, self._speller.flow(alias.data)) for alias in stranded]
        self._arranged |= self._arranging
        return self._edits or self._last_edits

    def _compare(self, value: Value, wanted: Data) -> None:
        if value.data == wanted:
            return
        if value.target:
            self._last_edits.append(_Edit(value.start, value.end, self._speller.flow(wanted)))
        elif isinstance(value.data, list) and isinstance(wanted, list) and value.entries and wanted:
            self._compare_list(value, wanted)
        elif isinstance(value.data, dict) and isinstance(wanted, dict) and value.entries and wanted:
            self._compare_mapping(value, value.data, wanted)
        else:
            self._replace(value, wanted)

    def _compare_list(self, value: Value, wanted: list[Data]) -> None:
        count = len(value.entries)
        origins: Sequence[int | None] = [at if at < count else None for at in range(len(wanted))]
        if isinstance(wanted, Revised) and id(wanted) not in self._arranged:
            origins = wanted.origins
        if origins == list(range(count)):
            for entry, item in zip(value.entries, wanted):
                self._compare(entry.value, item)
        else:
            order = [_New(None, item) if at is None else at for at, item in zip(origins, wanted)]
            if self._arrange(value, order, wanted, self._edits):
                self._arranging.add(id(wanted))

    def _compare_mapping(self, value: Value, held: dict[str, Data], wanted: dict[str, Data]) -> None:
        own = {entry.key: entry.value for entry in value.entries}
        kept = [at for at, entry in enumerate(value.entries) if entry.key in wanted or entry.key == "<<"]
        added = [_New(key, part) for key, part in wanted.items() if key not in held]
        if added or len(kept) < len(value.entries):
            self._arrange(value, [*kept, *added], wanted, self._edits)
            return
        before = len(self._edits), len(self._last_edits)
        for key in wanted.keys() & own.keys():
            self._compare(own[key], wanted[key])
        if before == (len(self._edits), len(self._last_edits)):
            # All that still differs comes through `<<`. A key can be overridden there, but not taken away.
            if held.keys() - wanted.keys():
                kept, held = [at for at in kept if value.entries[at].key != "<<"], {}
            merged = [_New(key, part) for key, part in wanted.items() if key not in own and held.get(key, ...) != part]
            self._arrange(value, [*kept, *merged], wanted, self._last_edits)

    def _replace(self, value: Value, wanted: Data) -> None:
        document, speller = self._document, self._speller
        self._leaving.update(value.inside())
        indent, end_of_line = document.indent(value.start), document.next_line(value.end)
        if isinstance(wanted, list | dict):
            text = speller.flow(wanted, indent)
        else:
            text = speller.scalar(wanted, self._text[value.start])
        if value.is_block and value is not document.root and document.starts_line(value.start):
            self._edits += [_Edit(value.lead, value.lead, f" {text}"), self._by_lines(value, [])]
        elif isinstance(wanted, list) and any(isinstance(item, dict) for item in wanted) and self._is_in_block(value):
            # A list of records will grow, and reads better with a line for each.
            line = document.before(value.start)
            inner = " " * (len(line) - len(line.lstrip(" -"))) + speller.step
            lines = "".join(speller.block(key, part, inner) for key, part in parts_of(wanted))
            self._edits += [_Edit(value.lead, value.end, ""), _Edit(end_of_line, end_of_line, lines)]
        else:
            self._edits.append(_Edit(value.start, value.end, text))

    def _is_in_block(self, value: Value) -> bool:
        """Whether it follows its key in an indented mapping, on the same line."""
        if self._text[value.lead : value.start].strip(" "):
            return False
        root = self._document.root
        owners = (owner for owner in (root, *root.inside()) if owner.is_block and isinstance(owner.data, dict))
        return any(entry.value is value for owner in owners for entry in owner.entries)

    def _arrange(self, value: Value, order: _Order, wanted: Data, edits: list[_Edit]) -> bool:
        """Adds, removes and moves entries. False if this pass only makes room for that."""
        document, entries = self._document, value.entries
        kept = [at for at in order if isinstance(at, int)]
        for at in range(len(entries)) if kept != sorted(kept) else set(range(len(entries))) - set(kept):
            self._leaving.update([entries[at].value, *entries[at].value.inside()])
        if value.is_block and not document.starts_line(value.start) and order[0] != 0:
            # It starts on the line of a `-`, which must stay where it is.
            edits.append(_Edit(value.lead, value.start, document.newline + " " * len(document.before(value.start))))
            return False
        if value.is_block or all(map(self._has_own_lines, entries)):
            edits.append(self._by_lines(value, order))
        elif value.start < entries[0].start:
            edits.append(self._in_line(value, order))
        else:
            edits.append(_Edit(value.start, value.end, self._speller.flow(wanted)))  # a pair with no braces: [a: 1]
        return True

    def _has_own_lines(self, entry: Entry) -> bool:
        return self._document.starts_line(entry.start) and bool(_END_OF_ENTRY.match(self._text, entry.value.end))

    def _spans(self, value: Value) -> list[tuple[int, int]]:
        """The lines of each entry, with the comments straight above it."""
        document, spans = self._document, []
        limit = value.lead if value.is_block else value.start
        for entry in value.entries:
            start = document.line_start(entry.start) if document.starts_line(entry.start) else entry.start
            while start > limit and _COMMENT_LINE.fullmatch(self._text, above := document.line_start(start - 1), start):
                start = above
            limit = document.next_line(entry.value.end)
            spans.append((start, limit))
        has_comments = [start < document.line_start(entry.start) for entry, (start, _) in zip(value.entries, spans)]
        if has_comments[0] and not any(has_comments[1:]):
            # A comment above the first entry alone is a heading for them all.
            spans[0] = document.line_start(value.entries[0].start), spans[0][1]
        return spans

    def _comment_lines(self, entry: Entry, start: int, end: int) -> str:
        document = self._document
        return "".join(document.indent(entry.start) + each + document.newline for each in document.comments(start, end))

    def _by_lines(self, value: Value, order: _Order) -> _Edit:
        """Entries that stay take each other's places, so the blank lines between them do not move."""
        entries, spans = value.entries, self._spans(value)
        last = entries[-1]
        ends_in_comma = self._text[last.value.end : spans[-1][1]].lstrip().startswith(",")
        texts = [
            self._lines(value, each, spans, "," if place < len(order) - 1 or ends_in_comma else "")
            for place, each in enumerate(order)
        ]
        kept = {each for each in order if isinstance(each, int)}
        pieces, done, place = [], spans[0][0], 0
        for at, (start, end) in enumerate(spans):
            pieces.append(self._text[done:start])
            done = end
            if at in kept:
                until = next(later for later in range(place, len(order)) if isinstance(order[later], int)) + 1
                pieces += texts[place:until]
                place = until
            else:
                pieces.append(self._comment_lines(entries[at], start, end))
        return _Edit(spans[0][0], done, "".join([*pieces, *texts[place:]]))

    def _lines(self, value: Value, each: int | _New, spans: Sequence[tuple[int, int]], comma: str) -> str:
        """Of one entry. A new one is written as the last one is."""
        document, speller, last = self._document, self._speller, value.entries[-1]
        if isinstance(each, int):
            (start, end), middle = spans[each], value.entries[each].value.end
            ending = None if value.is_block else _END_OF_ENTRY.match(self._text, middle)
            return self._text[start:middle] + comma + ending["rest"] if ending else self._text[start:end]
        if value.is_block:
            is_like_last = last.value.is_block and each.key is None
            return speller.block(each.key, each.data, " " * len(document.before(last.start)), is_like_last)
        indent = document.indent(last.start)
        is_one_line = bool(last.value.entries) and document.line_start(last.value.end) <= last.start
        text = speller.flow(each.data, None if is_one_line else indent)
        return f"{indent}{speller.key(each.key)}{text}{comma}{document.newline}"

    def _in_line(self, value: Value, order: _Order) -> _Edit:
        """An entry keeps what stood before it, such as a line break."""
        entries, speller = value.entries, self._speller
        pieces = []
        for each in order:
            if isinstance(each, int):
                gap = self._text[entries[each - 1].value.end : entries[each].start] if each else speller.comma
                pieces += [gap, self._text[entries[each].start : entries[each].value.end]]
            else:
                pieces += [speller.comma, speller.key(each.key) + speller.flow(each.data)]
        return _Edit(entries[0].start, entries[-1].value.end, "".join(pieces[1:]))
