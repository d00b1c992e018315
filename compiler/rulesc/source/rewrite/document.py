"""A file's text as it stands on disk, with the place of each value, alias and comment.

The tree that rules are read from will not do for editing: its text is tidied, and its aliases are gone.
"""

from __future__ import annotations

import json
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

import yaml

from ..data_file import SURROGATE_PAIR

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"#[^\r\n]*")
_LINE_END = re.compile(r"\r\n?|\n")


class Bare(str):
    """A scalar with no quotes, as a number is."""

    __slots__ = ()


# A scalar is its text. None is `none`, or in JSON `null`.
Data: TypeAlias = "None | str | list[Data] | dict[str, Data]"


@dataclass(eq=False)
class Value:
    """`start` is past its anchor and tag, and `lead` is the end of what comes before that, such as its `:`."""

    data: Data
    lead: int
    start: int
    end: int
    is_block: bool = False
    entries: list[Entry] = field(default_factory=list)
    # Of an alias, the value that it stands for.
    target: Value | None = None

    def inside(self) -> Iterator[Value]:
        for entry in self.entries:
            yield entry.value
            yield from entry.value.inside()


class Entry(NamedTuple):
    """An item, or a key with its value. It starts with its `-` or its key."""

    key: str | None
    start: int
    value: Value


class Document:
    """`text` ends with a line break. Raises a `YAMLError` if it is not sound."""

    def __init__(self, text: str, is_json: bool) -> None:
        self.text = text
        self.is_json = is_json
        self._line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]
        self.newline: str = _LINE_END.findall(text, 0, self._line_starts[1])[0]
        masked = SURROGATE_PAIR.sub(lambda found: "?" * len(found[0]), text) if is_json else text
        tokens: list[Any] = list(yaml.scan(masked, _Loader))  # PyYAML gives its tokens and events no types
        self._tokens = [token for token in tokens if token.end_mark.index > token.start_mark.index]
        self._starts = [token.start_mark.index for token in self._tokens]
        self._comments = list(self._find_comments())
        self._anchors: dict[str, Value] = {}
        self._events: Iterator[Any] = yaml.parse(masked, _Loader)
        self.root = self._value(next(event for event in self._events if isinstance(event, yaml.NodeEvent)))

    def comments(self, start: int = 0, end: int | None = None) -> list[str]:
        first = bisect_left(self._comments, (start,))
        last = len(self._comments) if end is None else bisect_left(self._comments, (end,))
        return [text for _, text in self._comments[first:last]]

    def line_start(self, at: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, at) - 1]

    def next_line(self, at: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, at)]

    def before(self, at: int) -> str:
        """What its line has before `at`."""
        return self.text[self.line_start(at) : at]

    def indent(self, at: int) -> str:
        line = self.text[self.line_start(at) : self.next_line(at)]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def starts_line(self, at: int) -> bool:
        return not self.before(at).strip()

    def _find_comments(self) -> Iterator[tuple[int, str]]:
        """They stand between the tokens, and on the first line of a block scalar."""
        gap_start = 0
        for token in self._tokens:
            start = token.start_mark.index
            gap_end = self.next_line(start) if getattr(token, "style", None) in ("|", ">") else start
            yield from ((found.start(), found[0]) for found in _COMMENT.finditer(self.text, gap_start, gap_end))
            gap_start = token.end_mark.index
        yield from ((found.start(), found[0]) for found in _COMMENT.finditer(self.text, gap_start))

    def _value(self, event: Any) -> Value:
        place = bisect_left(self._starts, event.start_mark.index)
        is_alias = isinstance(event, yaml.AliasEvent)
        if not is_alias:
            place += (event.anchor is not None) + (event.tag is not None)
        lead = self._tokens[place - 1].end_mark.index if place else 0
        # A value that is left empty has no token.
        start = min([*self._starts[place : place + 1], event.end_mark.index])
        value = Value(None, lead, start, event.end_mark.index)
        if is_alias:
            if event.anchor not in self._anchors:
                raise yaml.YAMLError
            value.target = self._anchors[event.anchor]
            value.data = value.target.data
            return value
        if isinstance(event, yaml.ScalarEvent):
            self._fill_scalar(value, event)
        else:
            self._fill_collection(value, event)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _fill_scalar(self, value: Value, event: Any) -> None:
        written = self.text[value.start : value.end]
        # A block scalar takes in the blank lines after it.
        value.end = value.start + len(written.rstrip())
        text = json.loads(written) if self.is_json and event.style == '"' and "\\u" in written else event.value
        text = unicodedata.normalize("NFC", text)
        if event.style:
            value.data = text
        elif text != ("null" if self.is_json else "none"):
            value.data = Bare(text)

    def _fill_collection(self, value: Value, opening: Any) -> None:
        value.is_block = not opening.flow_style
        is_list = isinstance(opening, yaml.SequenceStartEvent)
        for event in self._events:
            value.end = event.end_mark.index
            if isinstance(event, yaml.CollectionEndEvent):
                break
            start, key = event.start_mark.index, None
            if not is_list:
                key = "none" if (name := self._value(event).data) is None else str(name)
                event = next(self._events)
            elif value.is_block:
                start = self._starts[bisect_left(self._starts, start) - 1]
            value.entries.append(Entry(key, start, self._value(event)))
        if value.is_block:
            value.start, value.end = value.entries[0].start, value.entries[-1].value.end
        value.data = [entry.value.data for entry in value.entries] if is_list else _mapping(value.entries)


def _mapping(entries: list[Entry]) -> dict[str, Data]:
    """A key of its own wins over one from `<<`, and of those the first."""
    data: dict[str, Data] = {}
    for key, _, value in entries:
        if key != "<<":
            data[key or ""] = value.data
            continue
        for merged in value.data if isinstance(value.data, list) else [value.data]:
            data |= (
                {name: part for name, part in merged.items() if name not in data} if isinstance(merged, dict) else {}
            )
    return data
