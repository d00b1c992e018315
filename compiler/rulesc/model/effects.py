"""What an expression or a function does besides giving a value."""

from __future__ import annotations

from enum import Enum
from typing import TypeAlias


class Effect(Enum):
    """Each is a question to the call's source of answers, and a place where exact odds branch."""

    # Throws dice or draws from a list.
    ROLL = "roll"


# What has none may be folded, moved, repeated or left out.
Effects: TypeAlias = frozenset[Effect]
PURE: Effects = frozenset()
ROLLS: Effects = frozenset([Effect.ROLL])
