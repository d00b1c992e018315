"""What an expression or a function does besides giving a value."""

from __future__ import annotations

from enum import Enum
from typing import TypeAlias


class Effect(Enum):
    """Each is a question to the call's source of answers, and a place where exact odds branch."""

    # Throws dice or draws from a list.
    ROLL = "roll"
    # Comes to a choice.
    CHOOSE = "choose"
    # Comes to one that has no habit, so that even a call with no `choices` may pause.
    PAUSE = "pause"


# What has none may be folded, moved, repeated or left out.
Effects: TypeAlias = frozenset[Effect]
PURE: Effects = frozenset()
ROLLS: Effects = frozenset([Effect.ROLL])
CHOOSES: Effects = frozenset([Effect.CHOOSE])
PAUSES: Effects = CHOOSES | {Effect.PAUSE}
