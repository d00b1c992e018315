"""What a sheet is made of."""

from __future__ import annotations

from typing import NamedTuple

from ...wording.words import Words


class Sheet(NamedTuple):
    """`rule` is the id of its record, and `summary` a line that names its fields."""

    rule: str
    title: str
    summary: Words
