"""Fragments of JavaScript, and breaking a line that is too long."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

WIDTH = 120
INDENT = "  "
# How tightly a fragment holds together.
ARROW, CONDITIONAL, OR, AND, COMPARISON, SUM, PRODUCT, UNARY, ATOM = range(9)
LARGEST_SAFE = 2**53 - 1
# Past this depth a line is left long, since breaking it would only push it further right.
_DEEPEST = 30

# What cannot be seen, and what would end the script of a page.
_ESCAPED = re.compile("[\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]|<(?=[/!])")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[(\[{]|[)\]}]|, | (?:\?|:|\|\||&&|\+|-) ')
_OPERATORS = ((" ? ", " : "), (" || ",), (" && ",), (" + ", " - "))
_quote = json.JSONEncoder(ensure_ascii=False).encode


class Code(NamedTuple):
    text: str
    precedence: int = ATOM

    def __str__(self) -> str:
        return self.text

    def at(self, precedence: int) -> str:
        """In brackets if it binds less tightly than this."""
        return self.text if self.precedence >= precedence else f"({self.text})"


def quoted(text: str) -> str:
    """A literal in which nothing that an editor typed can be code."""
    return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", _quote(text))


def whole_number(value: int) -> Code:
    return Code(f"{value}{'n' if abs(value) > LARGEST_SAFE else ''}", UNARY if value < 0 else ATOM)


def call(function: str, *arguments: Code | str) -> Code:
    return Code(f"{function}({', '.join(map(str, arguments))})")


def array(items: Iterable[Code | str]) -> Code:
    return Code(f"[{', '.join(map(str, items))}]")


def key(name: str) -> str:
    """Written plainly, `__proto__` would set the object's prototype."""
    if name == "__proto__":
        return '["__proto__"]'
    return name if name.isidentifier() or name == "$shape" else quoted(name)


def entries(pairs: Iterable[tuple[str, Code | str]]) -> Code:
    """An object."""
    written = [name if key(name) == str(value) == name else f"{key(name)}: {value}" for name, value in pairs]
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


def _outermost(text: str) -> Iterator[tuple[int, int, str]]:
    """Each pair of brackets, comma and operator that stands in no brackets: its start, its end and its sign."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        sign = token[0]
        if sign in "([{":
            start = start if depth else token.start()
            depth += 1
        elif sign in ")]}":
            # A line such as `} else {` closes what an earlier one opened.
            if depth == 1:
                yield start, token.end(), "()"
            depth = max(depth - 1, 0)
        elif not depth and sign[0] != '"':
            yield token.start(), token.end(), sign


def wrapped(text: str, depth: int) -> list[str]:
    """Broken before its loosest operators, or else inside its longest brackets."""
    indent = INDENT * depth
    if len(indent) + len(text) <= WIDTH or depth > _DEEPEST or text.startswith(("/** ", " *", "//")):
        return [indent + text]
    found = list(_outermost(text))
    for signs in _OPERATORS:
        if cuts := [start for start, _, sign in found if sign in signs]:
            first, *rest = (text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, None]))
            return [*wrapped(first, depth), *(line for part in rest for line in wrapped(part, depth + 1))]
    start, end = max(((start, end) for start, end, sign in found if sign == "()"), key=_length, default=(0, 0))
    inside = text[start + 1 : end - 1].strip() if end else ""
    if not inside:
        return [indent + text]
    # Brackets that only group take no comma after their last item.
    is_list = text[start] != "(" or bool(re.match(r"\w", text[start - 1 : start]))
    lines = _items(inside, depth + 1, is_list, is_packed=text[start] != "{")
    return [indent + text[: start + 1], *lines, *wrapped(text[end - 1 :], depth)]


def _length(span: tuple[int, int]) -> int:
    return span[1] - span[0]


def _items(inside: str, depth: int, is_list: bool, is_packed: bool) -> list[str]:
    cuts = [end for _, end, sign in _outermost(inside) if sign == ", "]
    items = [inside[start:end].strip() for start, end in zip([0, *cuts], [*cuts, None])]
    items[-1] += "," if is_list else ""
    lines: list[str] = []
    is_packed = is_packed and max(map(len, items)) < WIDTH // 3
    for item in items:
        if is_packed and lines and len(lines[-1]) + len(item) < WIDTH:
            lines[-1] += f" {item}"
        else:
            lines += wrapped(item, depth)
    return lines
