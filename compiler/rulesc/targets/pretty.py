"""The pretty-printer of both targets: fragments of code that know where they may be broken.

As in Wadler's "A prettier printer", a fragment stays on one line if it fits, and else breaks at its outermost level.
"""

from __future__ import annotations

from collections.abc import Sequence

WIDTH = 120
# Inside brackets any indent will do, so it stops growing here and leaves room for the code.
DEEPEST_INDENT = 64
# The precedence of what needs no brackets. Each target numbers its operators below this.
ATOM = 10


class Lines:
    """The lines that one statement is being laid out on."""

    def __init__(self, indent: str, step: str) -> None:
        self.indent = indent
        self.step = step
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
        self.indent = (self.indent + self.step)[:DEEPEST_INDENT]
        self.next_line()

    def close(self, bracket: str) -> None:
        self.indent = self._outer_indents.pop()[:DEEPEST_INDENT]
        self.next_line()
        self.add(bracket)


class Code:
    """`text` is the fragment on one line. `head` is its width up to the first place to break it, if it has one."""

    __slots__ = ("head", "precedence", "text")

    def __init__(self, text: str, precedence: int = ATOM, head: int | None = None) -> None:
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

    def fill_brackets(self, out: Lines) -> None:
        """Lays it out as all that is inside a pair of brackets."""
        self.lay_out(out, is_alone=True)

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        out.add(self.text)

    def __format__(self, spec: str) -> str:
        raise TypeError("an f-string would lose the places to break it; use `Run`")


class Run(Code):
    """Fragments one after another, with no break between them."""

    __slots__ = ("parts",)

    def __init__(self, *parts: Code | str, precedence: int = ATOM) -> None:
        self.parts = parts
        text, head = "", None
        for part in parts:
            if isinstance(part, str):
                text += part
                continue
            if head is None and part.head is not None:
                head = len(text) + part.head
            text += part.text
        self.text, self.precedence, self.head = text, precedence, head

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
        self.text, self.precedence, self.head = opening + self.inside + closing, ATOM, len(opening) if items else None

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        is_mapping = self.opening.startswith("{")
        out.open(self.opening.rstrip())
        if out.fits(len(self.inside)) and not is_mapping:
            out.add(self.inside)
        elif len(self.items) == 1 and not self.needs_comma and not is_mapping:
            self.items[0].fill_brackets(out)
        else:
            for index, item in enumerate(self.items):
                if index:
                    out.next_line()
                item.lay_out(out, 1, is_alone=True)
                out.add(",")
        out.close(self.closing.lstrip())


class Packed(Brackets):
    """The arguments of a call, or any other items that share a line where they fit."""

    __slots__ = ()

    def _broken(self, out: Lines, trailing: int, is_alone: bool) -> None:
        if len(self.items) == 1 or len(out.indent) + len(out.step) + len(self.inside) <= WIDTH:
            super()._broken(out, trailing, is_alone)
            return
        out.open(self.opening.rstrip())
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
        out.close(self.closing.lstrip())


class Chain(Code):
    """Operands with operators between them. Each link but the first starts with its operator."""

    __slots__ = ("links",)

    def __init__(self, links: Sequence[Code], precedence: int) -> None:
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


def as_code(part: Code | str) -> Code:
    return Code(part) if isinstance(part, str) else part


def call(function: Code | str, *arguments: Code | str) -> Code:
    items = [Code(argument) if isinstance(argument, str) else argument for argument in arguments]
    if isinstance(function, str):
        return Packed(f"{function}(", items, ")")
    return Run(function, Packed("(", items, ")"))


def infix(left: Code, sign: str, right: Code, precedence: int) -> Code:
    """For an operator that groups from the left."""
    first = left.links if isinstance(left, Chain) and left.precedence == precedence else [left.at(precedence)]
    return Chain([*first, Run(f"{sign} ", right.at(precedence + 1))], precedence)


def on_one_line(parts: Sequence[Code | str]) -> str:
    return "".join([part if isinstance(part, str) else part.text for part in parts])


def laid_out(parts: Sequence[Code | str], indent: str, step: str) -> list[str]:
    """The lines of one statement. `step` is one level of indent."""
    text = on_one_line(parts)
    if len(indent) + len(text) <= WIDTH:
        return [indent + text]
    out = Lines(indent, step)
    Run(*parts).lay_out(out)
    return out.lines
