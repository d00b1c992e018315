"""Fragments of Python that know where they may be broken, so that no line need be too long."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from enum import IntEnum

WIDTH = 120
INDENT = "    "
# Inside brackets Python allows any indent, so it stops growing here and leaves room for the code.
DEEPEST_INDENT = 64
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
    ATOM = 10


class Lines:
    """The lines that one statement is being laid out on."""

    def __init__(self, indent: str) -> None:
        self.indent = indent
        self.lines = [indent]
        self._outer_indents: list[str] = []

    def fits(self, width: int) -> bool:
        return len(self.lines[-1]) + width <= WIDTH

    def add(self, text: str) -> None:
        self.lines[-1] += text

    def next_line(self) -> None:
        self.lines.append(self.indent)

    def open(self, bracket: str) -> None:
        self.add(bracket)
        self._outer_indents.append(self.indent)
        self.indent = (self.indent + INDENT)[:DEEPEST_INDENT]
        self.next_line()

    def close(self, bracket: str) -> None:
        self.indent = self._outer_indents.pop()[:DEEPEST_INDENT]
        self.next_line()
        self.add(bracket)


class Code:
    """`text` is the fragment on one line. `head` is its width up to the first place to break it, if it has one."""

    __slots__ = ("head", "precedence", "text")

    def __init__(self, text: str, precedence: Precedence = Precedence.ATOM, head: int | None = None) -> None:
        self.text = text
        self.precedence = precedence
        self.head = head

    def at(self, precedence: int) -> Code:
        """The fragment, in brackets if it binds less tightly than this."""
        return self if self.precedence >= precedence else Brackets("(", [self], ")")

    def lay_out(self, out: Lines, trailing: int = 0, is_alone: bool = False) -> None:
        """`trailing` characters must follow on its last line. One that `is_alone` in brackets needs none of its own."""
        if self.head is None or out.fits(len(self.text) + trailing):
            out.add(self.text)
        else:
            self._broken(out, trailing, is_alone)

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        out.add(self.text)


class Run(Code):
    """Fragments one after another, with no break between them."""

    __slots__ = ("parts",)

    def __init__(self, *parts: Code | str, precedence: Precedence = Precedence.ATOM) -> None:
        self.parts = parts
        text, head = "", None
        for part in parts:
            if isinstance(part, str):
                text += part
                continue
            if head is None and part.head is not None:
                head = len(text) + part.head
            text += part.text
        super().__init__(text, precedence, head)

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        for index, part in enumerate(self.parts):
            if isinstance(part, str):
                out.add(part)
            else:
                rest = Run(*self.parts[index + 1 :])
                part.lay_out(out, len(rest.text) + trailing if rest.head is None else rest.head)


class Brackets(Code):
    """Items with commas between them. One that `needs_comma` has it even after an only item, as a tuple does."""

    __slots__ = ("closing", "inside", "items", "needs_comma", "opening")

    def __init__(self, opening: str, items: Sequence[Code], closing: str, needs_comma: bool = False) -> None:
        self.opening, self.items, self.closing = opening, items, closing
        self.needs_comma = needs_comma and len(items) == 1
        self.inside = ", ".join([item.text for item in items]) + ("," if self.needs_comma else "")
        super().__init__(opening + self.inside + closing, head=len(opening) if items else None)

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        out.open(self.opening)
        if out.fits(len(self.inside)) and self.opening != "{":
            out.add(self.inside)
        elif len(self.items) == 1 and isinstance(self.items[0], String) and not self.needs_comma:
            self.items[0].in_pieces(out)  # these brackets hold its pieces together
        else:
            comma = "," if len(self.items) > 1 or self.needs_comma or self.opening == "{" else ""
            for index, item in enumerate(self.items):
                if index:
                    out.next_line()
                item.lay_out(out, len(comma), is_alone=True)
                out.add(comma)
        out.close(self.closing)


class Arguments(Brackets):
    """The arguments of a call. Short ones share a line."""

    __slots__ = ()

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        if len(self.items) == 1 or len(out.indent) + len(INDENT) + len(self.inside) <= WIDTH:
            super()._broken(out, trailing, is_alone)
            return
        out.open(self.opening)
        may_share = False
        for index, item in enumerate(self.items):
            if may_share and out.fits(len(item.text) + 2):
                out.add(" ")
            elif index:
                out.next_line()
            lines_before = len(out.lines)
            item.lay_out(out, 1, is_alone=True)
            out.add(",")
            may_share = len(out.lines) == lines_before
        out.close(self.closing)


class Chain(Code):
    """Operands with operators between them. Each link but the first starts with its operator."""

    __slots__ = ("links",)

    def __init__(self, links: Sequence[Code], precedence: Precedence) -> None:
        self.links = links
        super().__init__(" ".join([link.text for link in links]), precedence, head=1)

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        if not is_alone:
            Brackets("(", [self], ")")._broken(out, trailing, is_alone)
            return
        for index, link in enumerate(self.links):
            if index:
                out.next_line()
            link.lay_out(out, trailing if index == len(self.links) - 1 else 0)


class String(Code):
    """A literal in which nothing that an editor typed can be code."""

    __slots__ = ("value",)

    def __init__(self, value: str) -> None:
        self.value = value
        text = quoted(value)
        super().__init__(text, head=1 if len(text) > _NARROWEST_STRING else None)

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        out.open("(")
        self.in_pieces(out)
        out.close(")")

    def in_pieces(self, out: Lines) -> None:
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


def as_code(part: Code | str) -> Code:
    return Code(part) if isinstance(part, str) else part


def call(function: Code | str, *arguments: Code | str) -> Code:
    items = [as_code(argument) for argument in arguments]
    if isinstance(function, str):
        return Arguments(f"{function}(", items, ")")
    return Run(function, Arguments("(", items, ")"))


def subscript(owner: Code | str, *items: Code | str) -> Code:
    return Run(owner, Brackets("[", [as_code(item) for item in items], "]"))


def tuple_of(items: Iterable[Code | str]) -> Code:
    return Brackets("(", [as_code(item) for item in items], ")", needs_comma=True)


def dict_of(entries: Iterable[tuple[Code | str, Code | str]]) -> Code:
    return Brackets("{", [Run(key, ": ", value) for key, value in entries], "}")


def keyword(name: str, value: Code | str) -> Code:
    return Run(f"{name}=", value)


def infix(left: Code, sign: str, right: Code, precedence: Precedence) -> Code:
    """For an operator that groups from the left."""
    first = left.links if isinstance(left, Chain) and left.precedence == precedence else [left.at(precedence)]
    return Chain([*first, Run(f"{sign} ", right.at(precedence + 1))], precedence)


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
