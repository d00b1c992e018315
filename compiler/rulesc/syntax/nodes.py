"""An expression as written, before any name is looked up."""

from __future__ import annotations

from typing import Any


class Syntax:
    """One node, at `text[start:end]`.

    | kind | value | parts |
    |---|---|---|
    | literal | a number, a bool or None | |
    | name | the id | |
    | field | the field's id | what it is a field of |
    | index | | the list, map or table, and the key |
    | call | each argument's name token, or None | what is called, then the arguments |
    | unary, binary | the sign or word | the operands |
    | and, or, list | | the operands |
    | compare | the signs | the operands |
    | if | | the value, the condition, the other value |
    | each | the variable's token | the item, the list, and the filter if any |
    | dice | a `Pool` | the count and the sides, each a literal unless it is worked out |
    """

    __slots__ = ("depth", "end", "kind", "parts", "start", "value")

    def __init__(self, kind: str, value: Any, start: int, end: int, *parts: Syntax) -> None:
        self.kind = kind
        self.value = value
        self.start = start
        self.end = end
        self.parts = parts
        self.depth: int = 1 + max([part.depth for part in parts]) if parts else 1
