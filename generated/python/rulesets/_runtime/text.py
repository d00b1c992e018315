"""Wording in several languages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self


class Text(str):
    """Wording that reads as its first language and knows the others: `label.to("ru")`."""

    _others: Mapping[str, str]

    def __new__(cls, first: str, /, **others: str) -> Self:
        text = super().__new__(cls, first)
        text._others = others
        return text

    def to(self, lang: str) -> str:
        """The wording in `lang`, or in the first language if it has no other."""
        return self._others.get(lang, str(self))
