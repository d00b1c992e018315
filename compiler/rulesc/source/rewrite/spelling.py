"""Writes a new value in the manner of the file that it goes into."""

from __future__ import annotations

import json
import re

import yaml

from .document import Bare, Data, Document

_WIDEST = 100
# What means the same without quotes in a block and in brackets.
_PLAIN = re.compile(r"(?:[\w(]|[-+]\w)(?:[^,:#?\[\]{}]*[^\s,:#?\[\]{}])?")
_RESOLVER = yaml.resolver.Resolver()


class Speller:
    def __init__(self, document: Document) -> None:
        text, root = document.text, document.root
        self._is_json = document.is_json
        self._newline = document.newline
        self._only_ascii = self._is_json and text.isascii() and "\\u" in text
        is_tight = self._is_json and '":' in text and '": ' not in text
        self.comma, self._colon = (",", ":") if is_tight else (", ", ": ")
        # One level of indentation is that of the first line that has any. JSON on one line has none.
        starts = (entry.start for value in (root, *root.inside()) for entry in value.entries)
        indents = (document.indent(at) for at in starts if document.starts_line(at))
        self.step = next(filter(None, indents), "" if self._is_json else "  ")

    def scalar(self, data: str | None, quote: str = "") -> str:
        """`quote` is that of the value that it replaces."""
        if data is None:
            return "null" if self._is_json else "none"
        if self._is_json:
            return data if isinstance(data, Bare) else self._quoted(data)
        if quote == "'" and data.isprintable():
            return "'" + data.replace("'", "''") + "'"
        return data if quote != '"' and _needs_no_quotes(data) else self._quoted(data)

    def key(self, key: str | None) -> str:
        """With its colon. An item has none."""
        return "" if key is None else self.scalar(key) + self._colon

    def flow(self, data: Data, indent: str | None = None) -> str:
        """In brackets. Given the `indent` of its line, JSON is spread over lines as the rest of its file is."""
        if not isinstance(data, list | dict):
            return self.scalar(data)
        opening, closing = "[]" if isinstance(data, list) else "{}"
        if indent is None or not (self._is_json and self.step and data):
            return opening + self.comma.join(self.key(key) + self.flow(part) for key, part in parts_of(data)) + closing
        inner = indent + self.step
        lines = [f"{self._newline}{inner}{self.key(key)}{self.flow(part, inner)}" for key, part in parts_of(data)]
        return f"{opening}{','.join(lines)}{self._newline}{indent}{closing}"

    def block(self, key: str | None, data: Data, indent: str, spreads: bool = False) -> str:
        """The lines of an entry. Its value is in brackets, unless it `spreads` or would be too wide."""
        head = indent + ("- " if key is None else self.key(key))
        line = head + self.flow(data)
        if not data or isinstance(data, str) or (len(line) <= _WIDEST and not spreads):
            return line + self._newline
        inner = indent + ("  " if key is None else self.step)
        lines = "".join(self.block(name, part, inner) for name, part in parts_of(data))
        return head + lines.lstrip(" ") if key is None else head.rstrip() + self._newline + lines

    def _quoted(self, text: str) -> str:
        return json.dumps(text, ensure_ascii=self._only_ascii)


def parts_of(data: list[Data] | dict[str, Data]) -> list[tuple[str | None, Data]]:
    """An item has no key."""
    return [(None, item) for item in data] if isinstance(data, list) else list(data.items())


def _needs_no_quotes(text: str) -> bool:
    """Other programs read the file too, and must not take text for a number or a truth."""
    if not _PLAIN.fullmatch(text) or not text.isprintable() or text == "none":
        return False
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))
    return isinstance(text, Bare) or tag == _RESOLVER.DEFAULT_SCALAR_TAG
