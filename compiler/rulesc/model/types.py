"""The types of the rules language."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

TypeKind: TypeAlias = Literal[
    "int", "number", "bool", "text", "dice", "row", "record", "list", "map", "none", "nothing", "unknown"
]


class Type(NamedTuple):
    """`name` is the table of a row or of a map's keys, or the rule of a record; `item` is what a list or map holds.

    Beside the kinds that an editor can write, "none" is the type of that word, "nothing" the item of an empty list,
    and "unknown" stands where a fault is already reported.
    """

    kind: TypeKind
    name: str = ""
    item: Type | None = None
    optional: bool = False

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("int", "number")

    @property
    def inner(self) -> Type:
        assert self.item
        return self.item

    @property
    def leaf(self) -> Type:
        """What is innermost in lists and maps."""
        return self.item.leaf if self.item else self

    @property
    def required(self) -> Type:
        return self._replace(optional=False) if self.optional else self

    @property
    def or_none(self) -> Type:
        return self._replace(optional=True)

    @property
    def depth(self) -> int:
        return 1 + self.item.depth if self.item else 1

    def __str__(self) -> str:
        if self.item:
            return f"list of {self.item}" if self.kind == "list" else f"map of {self.name} to {self.item}"
        return self.name or self.kind

    def described(self) -> str:
        """The type in an editor's words."""
        words = _DESCRIPTIONS.get(self.kind) or f"a `{self}`"
        if self.kind == "list" and self.inner == NOTHING:
            words = "an empty list"
        words = words.format(self.name)
        if self.optional and self.kind != "none":
            return f"{words} that may be `none`"
        return words


_DESCRIPTIONS = {
    "int": "a whole number",
    "number": "a number that may have a fraction",
    "bool": "`true` or `false`",
    "text": "text",
    "dice": "dice that are not yet rolled",
    "row": "a row of `{}`",
    "record": "a `{}` with its fields",
    "none": "`none`",
}

INT = Type("int")
NUMBER = Type("number")
BOOL = Type("bool")
TEXT = Type("text")
DICE = Type("dice")
NONE = Type("none", optional=True)
NOTHING = Type("nothing")
UNKNOWN = Type("unknown")
SIMPLE: dict[str, Type] = {simple.kind: simple for simple in (INT, NUMBER, BOOL, TEXT, DICE)}


def row_of(table: str) -> Type:
    return Type("row", table)


def record_of(rule: str) -> Type:
    return Type("record", rule)


def list_of(item: Type) -> Type:
    return Type("list", "", item)


def join(first: Type, second: Type) -> Type | None:
    """The narrowest type that both fit, if there is one."""
    if first == second or second == NOTHING:
        return first
    if first == NOTHING:
        return second
    if "unknown" in (first.kind, second.kind):
        return UNKNOWN
    if first.kind == "none":
        return second.or_none
    if second.kind == "none":
        return first.or_none
    optional = first.optional or second.optional
    if first.is_numeric and second.is_numeric:
        return Type("int" if first.kind == second.kind == "int" else "number", optional=optional)
    if (first.kind, first.name) != (second.kind, second.name):
        return None
    if first.item and second.item:
        item = join(first.item, second.item)
        return Type(first.kind, first.name, item, optional) if item else None
    return first._replace(optional=optional)


def fits(value: Type, slot: Type) -> bool:
    """An unknown type fits anything, so that one fault does not lead to another."""
    joined = join(value, slot)
    return joined is not None and (joined == slot or joined.leaf.kind == "unknown")
