"""Wording in several languages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self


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

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        """Outside a record there is no telling which game it is of, so it is only a string."""
        return {"type": "function-after", "function": {"type": "no-info", "function": cls}, "schema": {"type": "str"}}
