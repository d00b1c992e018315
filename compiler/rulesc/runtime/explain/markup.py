"""An explanation's lines as Markdown or BBCode: the first in bold, and the rest as a list. Their text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

# It cannot be seen, and it keeps a chat from reading a mention, or a forum a tag. Neither has an escape that all know.
_SEPARATOR = "\u200b"
_MARKDOWN_SIGNS = re.compile(r"[\\`*_~|\[\]<>&#$]")
# What would start a list or a rule at the start of a line.
_MARKDOWN_START = re.compile(r"^(?:[0-9]+(?=[.)])|(?=[-+=]))")


def _one_line(text: str) -> str:
    return " ".join(text.split()).replace("@", f"@{_SEPARATOR}")


def _as_markdown(text: str) -> str:
    escaped = _MARKDOWN_SIGNS.sub(r"\\\g<0>", _one_line(text))
    return _MARKDOWN_START.sub(r"\g<0>\\", escaped)


def _as_bbcode(text: str) -> str:
    return _one_line(text).replace("[", f"[{_SEPARATOR}")


def _levels(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Each line after the first, with its level in the list: from 1, and at most one deeper than the last."""
    level = 0
    for depth, text in lines[1:]:
        level = max(1, min(depth, level + 1))
        yield level, text


def markdown(lines: Sequence[tuple[int, str]]) -> str:
    """`lines` has the depth and the text of each, and is not empty."""
    items = [f"{'  ' * (level - 1)}- {_as_markdown(text)}" for level, text in _levels(lines)]
    return "\n".join([f"**{_as_markdown(lines[0][1])}**", *items])


def bbcode(lines: Sequence[tuple[int, str]]) -> str:
    written = [f"[b]{_as_bbcode(lines[0][1])}[/b]"]
    open_lists = 0
    for level, text in _levels(lines):
        if level > open_lists:
            written.append("[list]")
        written += ["[/list]"] * (open_lists - level)
        written.append(f"[*]{_as_bbcode(text)}")
        open_lists = level
    return "\n".join([*written, *["[/list]"] * open_lists])
