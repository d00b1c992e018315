"""Fragments of Python."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from enum import IntEnum

from ..pretty import ATOM, WIDTH, Brackets, Chain, Code, Lines, Run, as_code, infix

INDENT = "    "
# A long string is not cut into pieces narrower than this, however deep it stands.
_NARROWEST_STRING = 30
_INVISIBLE = re.compile("[\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]")
_quote = json.JSONEncoder(ensure_ascii=False).encode


class Precedence(IntEnum):
    LAMBDA = 0
    CONDITIONAL = 1
    OR = 2
    AND = 3
    NOT = 4
    COMPARISON = 5
    UNION = 6
    SUM = 7
    PRODUCT = 8
    UNARY = 9
    ATOM = ATOM


class String(Code):
    """A literal in which nothing that an editor typed can be code."""

    __slots__ = ("value",)

    def __init__(self, value: str) -> None:
        self.value = value
        text = quoted(value)
        super().__init__(text, head=1 if len(text) > _NARROWEST_STRING else None)

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        out.open("(")
        self.fill_brackets(out)
        out.close(")")

    def fill_brackets(self, out: Lines) -> None:
        """The brackets hold its pieces together."""
        room = max(WIDTH - len(out.indent), _NARROWEST_STRING)
        rest = self.value
        while len(quoted(rest[:room])) > room:
            end = room
            while len(quoted(rest[:end])) > room:
                end -= 1
            end = rest.rfind(" ", 0, end) + 1 or end
            out.add(quoted(rest[:end]))
            out.next_line()
            rest = rest[end:]
        out.add(quoted(rest))


def quoted(text: str) -> str:
    literal = _quote(text)
    if literal.isascii() and "\x7f" not in literal:
        return literal
    return _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", literal)


def subscript(owner: Code | str, *items: Code | str) -> Code:
    return Run(owner, Brackets("[", [as_code(item) for item in items], "]"))


def tuple_of(items: Iterable[Code | str]) -> Code:
    return Brackets("(", [as_code(item) for item in items], ")", needs_comma=True)


def dict_of(entries: Iterable[tuple[Code | str, Code | str]]) -> Code:
    return Brackets("{", [Run(key, ": ", value) for key, value in entries], "}")


def keyword(name: str, value: Code | str) -> Code:
    return Run(f"{name}=", value)


def conditional(then: Code, condition: Code, otherwise: Code) -> Code:
    links = [then.at(Precedence.OR), Run("if ", condition.at(Precedence.OR))]
    if isinstance(otherwise, Chain) and otherwise.precedence == Precedence.CONDITIONAL:
        return Chain([*links, Run("else ", otherwise.links[0]), *otherwise.links[1:]], Precedence.CONDITIONAL)
    return Chain([*links, Run("else ", otherwise)], Precedence.CONDITIONAL)


def union(*kinds: Code | str) -> Code:
    code = as_code(kinds[0])
    for kind in kinds[1:]:
        code = infix(code, "|", as_code(kind), Precedence.UNION)
    return code


def lambda_of(parameters: Sequence[str], body: Code) -> Code:
    head = f"lambda {', '.join(parameters)}".rstrip()
    if len(head) < WIDTH // 2:
        return Run(f"{head}: ", body, precedence=Precedence.LAMBDA)
    links = [Code("lambda"), *(Code(f"{name},") for name in parameters[:-1]), Run(f"{parameters[-1]}: ", body)]
    return Chain(links, Precedence.LAMBDA)


def whole_number(value: int) -> Code:
    return Code(str(value), Precedence.ATOM if value >= 0 else Precedence.UNARY)
