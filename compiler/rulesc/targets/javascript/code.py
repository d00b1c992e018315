"""Fragments of JavaScript."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from functools import lru_cache

from ..pretty import ATOM, Brackets, Chain, Code, Packed, Run, as_code, call

INDENT = "  "
# How tightly a fragment holds together.
ARROW, CONDITIONAL, OR, AND, COMPARISON, SUM, PRODUCT, UNARY = range(8)
LARGEST_SAFE = 2**53 - 1
# Tells a bundler that what is not used may be left out.
PURE = "/* @__PURE__ */"

# What cannot be seen, and what would start or end a script in a page.
_ESCAPED = re.compile("[\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]|<(?=[/!sS])")
_quote = json.JSONEncoder(ensure_ascii=False).encode


@lru_cache(maxsize=8192)
def quoted(text: str) -> str:
    """A literal in which nothing that an editor typed can be code."""
    return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", _quote(text))


def whole_number(value: int) -> Code:
    return Code(f"{value}{'n' if abs(value) > LARGEST_SAFE else ''}", UNARY if value < 0 else ATOM)


def array(items: Iterable[Code | str]) -> Code:
    return Packed("[", [as_code(item) for item in items], "]")


@lru_cache(maxsize=8192)
def key(name: str) -> str:
    """Written plainly, `__proto__` would set the object's prototype."""
    if name == "__proto__":
        return '["__proto__"]'
    return name if name.isidentifier() or name == "$shape" else quoted(name)


def entries(pairs: Iterable[tuple[str, Code | str]]) -> Code:
    """An object."""
    keyed = [(key(name), as_code(value)) for name, value in pairs]
    items = [code if name == code.text and name[0] != '"' else Run(f"{name}: ", code) for name, code in keyed]
    return Packed("{ ", items, " }") if items else Code("{}")


def member(owner: Code | str, name: str) -> Code:
    return Run(as_code(owner).at(ATOM), f".{name}" if name.isidentifier() else f"[{quoted(name)}]")


def method(owner: Code, name: str, *arguments: Code | str) -> Code:
    return call(member(owner, name), *arguments)


def joined(sign: str, operands: Iterable[Code], precedence: int) -> Code:
    first, *others = operands
    return Chain([first, *(Run(f"{sign} ", code) for code in others)], precedence) if others else first


def conditional(condition: Code, then: Code, otherwise: Code) -> Code:
    links = [condition.at(OR), Run("? ", then.at(OR))]
    if isinstance(otherwise, Chain) and otherwise.precedence == CONDITIONAL:
        return Chain([*links, Run(": ", otherwise.links[0]), *otherwise.links[1:]], CONDITIONAL)
    return Chain([*links, Run(": ", otherwise.at(CONDITIONAL))], CONDITIONAL)


def arrow(parameters: str, body: Code) -> Code:
    return Run(f"({parameters}) => ", *(("(", body, ")") if body.text.startswith("{") else (body,)), precedence=ARROW)


def bracketed(opening: str, inside: Code) -> Code:
    """As after `if`."""
    return Brackets(f"{opening} (", [inside], ")")


def comment(lines: Iterable[str]) -> list[str]:
    """The lines of a doc comment."""
    safe = [part.replace("*/", "*\\/") for line in lines for part in _ESCAPED.sub(" ", line).splitlines() or [""]]
    wrapped = [part for line in safe for part in re.findall(r"\S.{0,100}(?=\s|$)|\S+", line) or [""]]
    if len(wrapped) == 1:
        return [f"/** {wrapped[0]} */"]
    return ["/**", *(f" * {line}".rstrip() for line in wrapped), " */"]
