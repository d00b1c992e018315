"""The words that explanations are put together with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .binding import Binding
from .showing import Label, Style, bracketed
from .text import Text


class Layout(NamedTuple):
    """The phrases that an explanation is put together with. `lowering/labels.py` gives each one's key."""

    rolled: Text
    named: Text
    both: Text
    because: Text
    why_rolled: Text
    position: Text
    drawn: Text
    # By the names in `showing.DICE_WORDS` and `FACE_WORDS`.
    dice: Mapping[str, Text]


class Vocabulary(NamedTuple):
    """What a ruleset's explanations share. `parts` holds the labels of each class's columns, fields or outputs."""

    styles: Sequence[Style]
    layout: Layout
    parts: Mapping[type, Mapping[str, Label]]


class Said(NamedTuple):
    """Words, and the remarks to go in one pair of brackets after them. `name` is a label that `text` starts with."""

    text: str
    binding: Binding = Binding.WHOLE
    remarks: tuple[str, ...] = ()
    name: str = ""

    def noting(self, *remarks: str) -> Said:
        return self._replace(
            remarks=tuple(
                dict.fromkeys(remark for remark in (*self.remarks, *remarks) if remark not in ("", self.text))
            )
        )

    @property
    def whole(self) -> str:
        """Where a row is named like the row that it came from, the name is given once."""
        value = self.text.rpartition(": ")[2]
        remarks = [
            remark.removesuffix(f": {value}")
            for remark, following in zip(self.remarks, (*self.remarks[1:], ""))
            if not following.endswith(f": {remark}")
        ]
        return f"{self.text} {bracketed(', '.join(remarks))}" if remarks else self.text

    @property
    def as_remarks(self) -> tuple[str, ...]:
        return self.text, *self.remarks
