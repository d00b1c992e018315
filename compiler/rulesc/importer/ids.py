"""Makes ids and YAML values out of a sheet's text."""

from __future__ import annotations

import json
import re
import unicodedata

from ..syntax.tokens import is_id, is_reserved

_LONGEST_ID = 40
_SAFE_PLAIN = re.compile(r"[^\W_][^,:#\[\]{}\"\\\n]*(?<! )")
# Other YAML readers, such as an editor's, would take these for something other than text.
_LOOKS_TYPED = re.compile(r"none|null|true|false|yes|no|on|off|remove|[\d.e_+-]+", re.IGNORECASE)


class Ids:
    """Gives out ids that differ in more than case."""

    def __init__(self, *taken: str) -> None:
        self._taken = {name.upper() for name in taken}
        self._counts: dict[str, int] = {}

    def claim(self, label: str, fallback: str) -> str:
        stem = "_".join(words_in(label)).lower()[:_LONGEST_ID].strip("_") or fallback
        if not is_id(stem):
            stem = f"{fallback}_{stem}" if is_id(f"_{stem}") else fallback
        name = stem
        while name.upper() in self._taken:
            self._counts[stem] = self._counts.get(stem, 1) + 1
            name = f"{stem}_{self._counts[stem]}"
        self._taken.add(name.upper())
        return name


def words_in(label: str) -> list[str]:
    """The runs of letters and digits that an id may hold."""
    plain = unicodedata.normalize("NFKC", re.sub("['’]", "", label))
    return "".join(letter if f"a{letter}".isidentifier() and letter not in "_·" else " " for letter in plain).split()


def table_id(title: str) -> str:
    name = "".join(word[0].upper() + word[1:] for word in words_in(title))[:_LONGEST_ID]
    if is_id(name) and not is_reserved(name):
        return name
    return f"Table{name}" if is_id(f"Table{name}") else "Table"


def yaml_text(text: str) -> str:
    """In quotes only where it needs them."""
    if _SAFE_PLAIN.fullmatch(text) and not _LOOKS_TYPED.fullmatch(text):
        return text
    return json.dumps(text, ensure_ascii=False)
