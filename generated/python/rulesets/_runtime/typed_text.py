"""Text as a player types it: lists, pairs, quotes, and words that differ only in how they are written."""

from __future__ import annotations

import json
import re

YES, NO = ("true", "yes", "y", "on", "1"), ("false", "no", "n", "off", "0")
_WHOLE = re.compile(r"[-+]?[0-9]{1,1000}")
_DECIMAL = re.compile(r"[-+]?[0-9]{1,7}\.[0-9]{1,8}")
_WORDS = {"true": True, "false": False, "none": None, "null": None}


def folded(word: str) -> str:
    """The same for words that differ only in case, in separators or in the dots on a Russian letter."""
    return " ".join(word.casefold().replace("_", " ").replace("ё", "е").replace("–", "-").replace("−", "-").split())


def split_at(text: str, sign: str) -> list[str]:
    """At each `sign` that stands outside brackets and quotes."""
    parts, depth, quote, is_escaped = [""], 0, "", False
    for letter in text:
        if quote:
            quote = "" if letter == quote and not is_escaped else quote
            is_escaped = letter == "\\" and not is_escaped
        elif letter in "'\"" and not parts[-1][-1:].isalnum():
            quote = letter
        elif letter in "[{(":
            depth += 1
        elif letter in "]})":
            depth -= 1
        elif letter == sign and not depth:
            parts.append("")
            continue
        parts[-1] += letter
    return [part.strip() for part in parts]


def unquoted(text: str) -> str:
    if len(text) < 2 or text[0] != text[-1] or text[0] not in "'\"":
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        return text[1:-1]


def items_in(text: str, brackets: str) -> list[str]:
    """The brackets may be left out."""
    if text[:1] + text[-1:] == brackets and len(split_at(text, ",")) == 1:
        text = text[1:-1]
    return [part for part in split_at(text, ",") if part]


def pairs_in(text: str) -> dict[str, str] | None:
    pairs = [split_at(part, ":") for part in items_in(text, "{}")]
    if any(len(pair) < 2 for pair in pairs):
        return None
    return {unquoted(key): ":".join(rest) for key, *rest in pairs}


def guessed(text: str) -> object:
    """The plain data that it seems to be, where there is no type to go by."""
    if text[:1] + text[-1:] == "[]":
        return [guessed(item) for item in items_in(text, "[]")]
    if text[:1] + text[-1:] == "{}" and (pairs := pairs_in(text)) is not None:
        return {key: guessed(value) for key, value in pairs.items()}
    if _WHOLE.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else _WORDS.get(text, unquoted(text))
