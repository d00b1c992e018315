"""Lines of Python: indentation, literals, docstrings, and the breaking of long lines."""

from __future__ import annotations

import json
import keyword
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from ..operations.code import IMPORT_MARK, imported

WIDTH = 120
# Stands before a name that the rules module defines, which its `odds` and `explain` must import.
RULES_MARK = "\x01"
_INVISIBLE = re.compile("[\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[][(){},]|\blambda\b[^:]*:')
_quote = json.JSONEncoder(ensure_ascii=False).encode


def string(text: str) -> str:
    """A literal in which nothing that an editor typed can be code."""
    literal = _quote(text)
    return (
        literal
        if literal.isascii() and "\x7f" not in literal
        else _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", literal)
    )


def text_literal(wording: Mapping[str, str]) -> str:
    (_, first), *others = wording.items()
    parts = [string(first)]
    for language, text in others:
        if text != first:
            is_name = language.isidentifier() and not keyword.iskeyword(language)
            parts.append(f"{language}={string(text)}" if is_name else f"**{{{string(language)}: {string(text)}}}")
    return f"{imported('Text')}({', '.join(parts)})"


def _width(line: str) -> int:
    return len(line) - line.count(IMPORT_MARK) - line.count(RULES_MARK)


def _broken(indent: str, code: str, levels: int = 3) -> list[str]:
    """A long line, split inside its widest outermost brackets."""
    if len(indent) + _width(code) <= WIDTH or not levels:
        return [indent + code]
    depth = opening = 0
    commas: list[int] = []
    best: tuple[int, int, list[int]] = (0, 0, [])
    for token in _TOKEN.finditer(code):
        if token[0] in "([{":
            depth += 1
            if depth == 1:
                opening, commas = token.end(), []
        elif token[0] in ")]}":
            depth -= 1
            if not depth and token.start() - opening > best[1] - best[0]:
                best = opening, token.start(), commas
        elif token[0] == "," and depth == 1:
            commas.append(token.start())
    start, end, commas = best
    if end - start < 30:
        return [indent + code]
    inner = indent + "    "
    parts = [code[start:end]]
    if commas and len(inner) + _width(parts[0]) > WIDTH:
        cuts = [start - 1, *commas, end]
        parts = [f"{part}," for a, b in pairwise(cuts) if (part := code[a + 1 : b].strip())]
    return [
        indent + code[:start],
        *(line for part in parts for line in _broken(inner, part, levels - 1)),
        indent + code[end:],
    ]


def _wrapped(text: str, width: int) -> Iterator[str]:
    hanging = " " * (len(text) - len(text.lstrip()) + (4 if text.startswith(" ") else 0))
    while len(text) > width and (cut := text.rfind(" ", len(hanging) + 1, width)) > 0:
        yield text[:cut].rstrip()
        text = hanging + text[cut + 1 :].lstrip()
    yield text.rstrip()


class Writer:
    def __init__(self, indent: str = "") -> None:
        self.lines: list[str] = []
        self.indent = indent

    def line(self, code: str) -> None:
        if len(self.indent) + len(code) <= WIDTH:
            self.lines.append(self.indent + code)
        else:
            self.lines += _broken(self.indent, code)

    def blank(self, count: int = 1) -> None:
        self.lines += [""] * count

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.line(f"{header}:")
        outer, before = self.indent, len(self.lines)
        self.indent += "    "
        yield
        if len(self.lines) == before:
            self.line("pass")
        self.indent = outer

    def docstring(self, lines: Iterable[str]) -> None:
        width = WIDTH - len(self.indent) - 6
        wrapped = [part for line in lines for part in _wrapped(_inside_docstring(line), width)]
        if len(wrapped) == 1 and not wrapped[0].endswith('"'):
            self.lines.append(f'{self.indent}"""{wrapped[0].strip() or "-"}"""')
        else:
            self.lines += [
                f'{self.indent}"""{wrapped[0]}',
                *(line and self.indent + line for line in wrapped[1:]),
                f'{self.indent}"""',
            ]


def _inside_docstring(text: str) -> str:
    """Escaped as in a string, except for quotes that are too few in a row to end a docstring."""
    if '"' not in text or '""' in text or text.startswith('"'):
        return string(text)[1:-1]
    return '"'.join(string(part)[1:-1] for part in text.split('"'))
