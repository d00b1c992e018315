"""YAML as it was typed: every scalar is still its characters, and every node knows its place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from ...diagnostics import Fault, SourceFile, Span

_ESCAPE_WIDTHS = {"x": 4, "u": 6, "U": 10}


class _Located:
    __slots__ = ("end", "file", "start")

    file: SourceFile
    start: int
    end: int

    @property
    def span(self) -> Span:
        return Span(self.file, self.start, self.end)


class Scalar(_Located):
    """`style` is YAML's: "" for plain, a quote, ">" or "|". `previous` is what a house rule replaced with this."""

    __slots__ = ("previous", "style", "text")

    def __init__(self, text: str, style: str, file: SourceFile, start: int, end: int) -> None:
        self.text = text
        self.style = style
        self.file = file
        self.start = start
        self.end = end
        self.previous: Scalar | None = None

    def part(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file, through any quotes, escapes and folding."""
        if self.file.text.startswith(self.text, self.start):
            return Span(self.file, self.start + start, self.start + end)
        # Follow the text through the file, a character at a time. Spaces are skipped, since folding changes them.
        position = self._start_of_text()
        first = None
        for index, character in enumerate(self.text[:end]):
            if character.isspace():
                continue
            position = self._just_past(character, position)
            if first is None and index >= start:
                first = position - 1
        last = min(position, self.end)
        return Span(self.file, last if first is None else min(first, last), last)

    def _start_of_text(self) -> int:
        """The offset past any anchor and tag, and past the opening quote or the line of `>` or `|`."""
        source = self.file.text
        position = self.start
        while source[position : position + 1] in ("&", "!") and " " in source[position : self.end]:
            position = source.index(" ", position) + 1
        if self.style in (">", "|"):
            return max(position, source.find("\n", position, self.end))
        return position + len(self.style)

    def _just_past(self, character: str, position: int) -> int:
        """The offset after the next `character` from `position` on, which may be written as an escape."""
        source = self.file.text
        while position < self.end and source[position] != character:
            escape = ""
            if self.style == '"' and source[position] == "\\":
                escape = source[position + 1 : position + 2]
            if escape in _ESCAPE_WIDTHS:
                return position + _ESCAPE_WIDTHS[escape]
            position += 2 if escape in ("n", "t") else 1
        return position + 1


class Items(_Located):
    """A list. `flow` is YAML's word for one that is written in brackets."""

    __slots__ = ("flow", "items")

    def __init__(self, items: list[Node], flow: bool, file: SourceFile, start: int, end: int) -> None:
        self.items = items
        self.flow = flow
        self.file = file
        self.start = start
        self.end = end


class Entries(_Located):
    """A mapping. `keys` holds the node of each key, for its place. `flow` is true if it is written in braces."""

    __slots__ = ("flow", "keys", "values")

    def __init__(self, flow: bool, file: SourceFile, start: int, end: int) -> None:
        self.keys: dict[str, Scalar] = {}
        self.values: dict[str, Node] = {}
        self.flow = flow
        self.file = file
        self.start = start
        self.end = end

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def pairs(self) -> Iterator[tuple[Scalar, Node]]:
        return zip(self.keys.values(), self.values.values())

    def get(self, key: str) -> Node | None:
        return self.values.get(key)

    def scalar(self, key: str) -> Scalar | None:
        node = self.values.get(key)
        return node if isinstance(node, Scalar) else None

    def text(self, key: str, default: str = "") -> str:
        node = self.values.get(key)
        return node.text if isinstance(node, Scalar) else default

    def flag(self, key: str) -> bool:
        return self.text(key).lower() == "true"

    def flag_if_given(self, key: str) -> bool | None:
        return self.flag(key) if key in self else None

    def entries(self, key: str) -> Entries:
        node = self.values.get(key)
        return node if isinstance(node, Entries) else Entries(False, self.file, self.start, self.start)

    def items(self, key: str) -> list[Node]:
        node = self.values.get(key)
        return node.items if isinstance(node, Items) else []

    def put(self, key: Scalar, value: Node) -> None:
        self.keys[key.text] = key
        self.values[key.text] = value

    def drop(self, key: str) -> None:
        self.keys.pop(key, None)
        self.values.pop(key, None)

    def copy(self) -> Entries:
        copied = Entries(self.flow, self.file, self.start, self.end)
        copied.keys, copied.values = dict(self.keys), dict(self.values)
        return copied


Node: TypeAlias = Scalar | Items | Entries


def expression_of(node: Node) -> Scalar:
    """The text of an expression. YAML takes `[...]` and `{...}` for its own, so those are read back from the file."""
    if isinstance(node, Scalar):
        return node
    if node.flow:
        start = node.file.text.index("[" if isinstance(node, Items) else "{", node.start)
        return Scalar(node.file.text[start : node.end], "", node.file, start, node.end)
    raise Fault.at(
        "wrong-shape", "an expression belongs here", node.span, "write it on one line, as in `[1, 2, 3]` or `a + b`"
    )


def named(node: Node) -> tuple[Scalar, Node | None]:
    """The id and the details of a slot, written as `id` or as `id: details`."""
    if isinstance(node, Scalar):
        return node, None
    assert isinstance(node, Entries)
    return next(node.pairs())
