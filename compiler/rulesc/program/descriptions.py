"""The rules as a package describes them to its callers."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..model.label import Label
from ..model.rules import Rule, Slot
from ..model.values import Wording


class DescribedSlot(NamedTuple):
    slot: Slot
    label: Label


class Described(NamedTuple):
    """A rule or a formula column. A table's `inputs` are its keys, and its `outputs` its plain columns."""

    rule: Rule
    kind: str
    name: Wording
    text: Wording
    inputs: tuple[DescribedSlot, ...] = ()
    outputs: tuple[DescribedSlot, ...] = ()

    @property
    def id(self) -> str:
        return self.rule.id


class Descriptions(NamedTuple):
    rules: Mapping[str, Described]
    # The compiler's own phrases that results and wrong inputs are worded with, by their keys.
    phrases: Mapping[str, Wording]
