"""How a rule refuses."""

from __future__ import annotations

from typing import Any, NamedTuple, Self

from .games import calling_game, description_of
from .text import Text


class RuleError(ValueError):
    """The rules do not allow this call."""

    @property
    def text(self) -> Text:
        """The message, in each language that the rules give it in."""
        message = self.args[0] if self.args else ""
        return message if isinstance(message, Text) else Text(str(message))


class Slip(NamedTuple):
    """What was wrong with an input, in a form that can be worded in any language.

    `kind` is what was wanted, such as "int" or "row", or else what happened, such as "missing". `where` leads from
    the rule to the value, as "climb: athletics". `typed` is the value if it is text, and `shown` is the value quoted.
    `details` are the limits of a number, the id of a table or a record, or the numbers in a message about dice.
    """

    kind: str
    where: str
    shown: str = ""
    typed: str = ""
    details: tuple[Any, ...] = ()


class InputError(RuleError):
    """An input or a die face is of the wrong type or out of range.

    `str()` is for a programmer, in English and with ids. `text` is for a player, with labels.
    """

    _slip: Slip | None = None
    _game = ""

    @classmethod
    def of(cls, message: str, slip: Slip | None) -> Self:
        error = cls(message)
        error._slip, error._game = slip, calling_game()
        return error

    @property
    def is_about_dice(self) -> bool:
        """Whether the faces of a replay are at fault."""
        return self._slip is not None and self._slip.kind in ("face", "too_few", "too_many")

    def inside(self, where: str) -> InputError:
        """The same fault, in a record that was given at `where`."""
        slip = self._slip and self._slip._replace(where=f"{where}: {self._slip.where}")
        error = InputError.of(f"{where}: {self.args[0]}", slip)
        error._game = error._game or self._game
        return error

    @property
    def text(self) -> Text:
        if not self._slip or not self._game:
            return super().text
        text: Text = description_of(self._game).worded(self._slip)
        return text

    def __str__(self) -> str:
        slip = self._slip
        meant = description_of(self._game).suggestion(slip) if slip and slip.typed and self._game else None
        return f"{super().__str__()}; did you mean {meant}?" if meant else super().__str__()


class OutOfDiceError(InputError):
    """A replay needs more faces than it was given."""


class LimitError(RuleError):
    """The call is past one of the limits that keep every rule quick and small."""
