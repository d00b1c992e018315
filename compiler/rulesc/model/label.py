"""What generated code calls a value, and how it writes it."""

from __future__ import annotations

from typing import NamedTuple

from .types import Type
from .values import Value, Wording


class Label(NamedTuple):
    """`usual` is the default, and `usual_name` the row or the constant that it comes from."""

    name: Wording
    unit: Wording | None = None
    signed: bool = False
    negative: Wording | None = None
    usual: tuple[Value, Type] | None = None
    usual_name: Wording | None = None
    is_hidden: bool = False
    is_track: bool = False
