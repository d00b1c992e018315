"""Wording in several languages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self


class Text(str):
    """Wording that reads as its first language and knows the others: `label.to("ru")`.

    It equals a plain string of its first language, and another `Text` only if they are alike in every language.
    """

    _others: Mapping[str, str]

    def __new__(cls, first: str, /, **others: str) -> Self:
        text = super().__new__(cls, first)
        text._others = others
        return text

    def __eq__(self, other: object) -> bool:
        if type(self) is type(other) is Text and self._others != other._others:
            languages = self._others.keys() | other._others.keys()
            if any(self.to(lang) != other.to(lang) for lang in languages):
                return False
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def to(self, lang: str) -> str:
        """The wording in `lang`, or in the first language if it has no other."""
        return self._others.get(lang, str(self))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        """Outside a record there is no telling which game it is of, so it is only a string."""
        return {"type": "function-after", "function": {"type": "no-info", "function": cls}, "schema": {"type": "str"}}


class Untranslated(Text):
    """Given as a plain string. Like that, it equals any text that reads so in the first language."""
