"""Fragments of JavaScript, and breaking a line that is too long."""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

WIDTH = 120
INDENT = "  "
# How tightly a fragment holds together.
ARROW, CONDITIONAL, OR, AND, COMPARISON, SUM, PRODUCT, UNARY, ATOM = range(9)
LARGEST_SAFE = 2**53 - 1
# Past this depth a line is left long, since breaking it would only push it further right.
_DEEPEST = 30

# What cannot be seen, and what would start or end a script in a page.
_ESCAPED = re.compile("[\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]|<(?=[/!sS])")
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[(\[{]|[)\]}]|, | (?:\?|:|\|\||&&|\+|-) ')
_OPERATORS = ((" ? ", " : "), (" || ",), (" && ",), (" + ", " - "))
_quote = json.JSONEncoder(ensure_ascii=False).encode


class Code:
    __slots__ = ("precedence", "text")

    def __init__(self, text: str, precedence: int = ATOM) -> None:
        self.text = text
        self.precedence = precedence

    def __str__(self) -> str:
        return self.text

    def at(self, precedence: int) -> str:
        """In brackets if it binds less tightly than this."""
        return self.text if self.precedence >= precedence else f"({self.text})"


@lru_cache(maxsize=8192)
def quoted(text: str) -> str:
    """A literal in which nothing that an editor typed can be code."""
    return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", _quote(text))


def whole_number(value: int) -> Code:
    return Code(f"{value}{'n' if abs(value) > LARGEST_SAFE else ''}", UNARY if value < 0 else ATOM)


def _listed(items: Iterable[Code | str]) -> str:
    return ", ".join([item if isinstance(item, str) else item.text for item in items])


def call(function: str, *arguments: Code | str) -> Code:
    return Code(f"{function}({_listed(arguments)})")


def array(items: Iterable[Code | str]) -> Code:
    return Code(f"[{_listed(items)}]")


@lru_cache(maxsize=8192)
def key(name: str) -> str:
    """Written plainly, `__proto__` would set the object's prototype."""
    if name == "__proto__":
        return '["__proto__"]'
    return name if name.isidentifier() or name == "$shape" else quoted(name)


def entries(pairs: Iterable[tuple[str, Code | str]]) -> Code:
    """An object."""
    texts = [(key(name), value if isinstance(value, str) else value.text) for name, value in pairs]
    written = [name if name == text and name[0] != '"' else f"{name}: {text}" for name, text in texts]
    return Code(f"{{ {', '.join(written)} }}" if written else "{}")


def member(owner: str, name: str) -> Code:
    return Code(f"{owner}.{name}" if name.isidentifier() else f"{owner}[{quoted(name)}]")


def infix(left: Code, sign: str, right: Code, precedence: int) -> Code:
    """For an operator that groups from the left."""
    return Code(f"{left.at(precedence)} {sign} {right.at(precedence + 1)}", precedence)


def conditional(condition: Code, then: Code, otherwise: Code) -> Code:
    return Code(f"{condition.at(OR)} ? {then.at(OR)} : {otherwise.at(CONDITIONAL)}", CONDITIONAL)


def arrow(parameters: str, body: Code) -> Code:
    return Code(f"({parameters}) => {f'({body})' if body.text.startswith('{') else body}", ARROW)


def comment(lines: Iterable[str]) -> list[str]:
    """The lines of a doc comment."""
    safe = [part.replace("*/", "*\\/") for line in lines for part in _ESCAPED.sub(" ", line).splitlines() or [""]]
    wrapped = [part for line in safe for part in re.findall(r"\S.{0,100}(?=\s|$)|\S+", line) or [""]]
    if len(wrapped) == 1:
        return [f"/** {wrapped[0]} */"]
    return ["/**", *(f" * {line}".rstrip() for line in wrapped), " */"]


class _Breaker:
    """Breaks one line. Its parts are given by where they start and end in it, so that it is searched only once."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._signs = [(token.start(), token.end(), token[0]) for token in _TOKEN.finditer(text) if token[0][0] != '"']
        self._starts = [start for start, _, _ in self._signs]
        # By the number of an opening bracket among the signs, that of its closing one.
        self._closing: dict[int, int] = {}
        unclosed = []
        for number, (_, _, sign) in enumerate(self._signs):
            if sign in "([{":
                unclosed.append(number)
            elif sign in ")]}" and unclosed:
                self._closing[unclosed.pop()] = number
        self.lines: list[str] = []

    def _outermost(self, start: int, end: int) -> list[tuple[int, int, str]]:
        """Each pair of brackets, comma and operator that stands in no brackets: its start, its end and its sign."""
        found, number = [], bisect_left(self._starts, start)
        while number < len(self._signs) and self._starts[number] < end:
            closing = self._closing.get(number)
            if closing is None:
                found.append(self._signs[number])
            else:
                found.append((self._starts[number], self._signs[closing][1], "()"))
            number = (closing or number) + 1
        return found

    def add(self, start: int, end: int, depth: int, tail: str = "") -> None:
        """Broken before its loosest operators, or else inside its longest brackets."""
        text, indent = self._text, INDENT * depth
        if len(indent) + end - start + len(tail) <= WIDTH or depth > _DEEPEST:
            self.lines.append(indent + text[start:end] + tail)
            return
        found = self._outermost(start, end)
        for signs in _OPERATORS:
            if cuts := [at for at, _, sign in found if sign in signs]:
                for first, last in zip([start, *(at + 1 for at in cuts)], [*cuts, end]):
                    self.add(first, last, depth + (first > start), tail if last == end else "")
                return
        length, opening = max([(last - first, first) for first, last, sign in found if sign == "()"], default=(0, 0))
        if length <= len("()"):
            self.lines.append(indent + text[start:end] + tail)
            return
        self.lines.append(indent + text[start : opening + 1])
        self._add_items(opening, opening + length - 1, depth + 1)
        self.add(opening + length - 1, end, depth, tail)

    def _add_items(self, opening: int, closing: int, depth: int) -> None:
        text = self._text
        padding = 1 if text[opening] == "{" else 0
        start, end = opening + 1 + padding, closing - padding
        commas = [at for at, _, sign in self._outermost(start, end) if sign == ", "]
        items = list(zip([start, *(at + 2 for at in commas)], [*commas, end]))
        # Brackets that only group take no comma after their last item.
        is_list = text[opening] != "(" or text[opening - 1 : opening].isalnum()
        is_packed = not padding and max([last - first for first, last in items]) < WIDTH // 3
        for first, last in items:
            comma = "," if is_list or last < end else ""
            if is_packed and first > start and len(self.lines[-1]) + last - first + 2 <= WIDTH:
                self.lines[-1] += f" {text[first:last]}{comma}"
            else:
                self.add(first, last, depth, comma)


def wrapped(text: str, depth: int) -> list[str]:
    if len(INDENT) * depth + len(text) <= WIDTH or text.startswith(("/** ", " *", "//")):
        return [INDENT * depth + text]
    breaker = _Breaker(text)
    breaker.add(0, len(text), depth)
    return breaker.lines
