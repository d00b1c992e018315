"""How a rule refuses."""

from __future__ import annotations

from typing import Any, NamedTuple, Self, TypeAlias

from .games import description_of, is_at_hand
from .text import Text


class RuleError(ValueError):
    """The rules do not allow this call."""

    @property
    def text(self) -> Text:
        """The message, in each language that the rules give it in."""
        message = self.args[0] if self.args else ""
        return message if isinstance(message, Text) else Text(str(message))


class Aside(str):
    """A step of a path that is no input and no field, such as an item of a list. Only a programmer is told of it."""

    __slots__ = ()


class Owner(str):
    """A step of a path that names whose the next one is: the record's, or that of a rule that a track's limit uses."""

    __slots__ = ()


# The game, a rule or a record, and then the id of each input or field on the way to a value. Generated code holds each
# as a constant, so a call pays nothing for it.
InputPath: TypeAlias = tuple[str, ...]


def spelt(path: InputPath) -> str:
    """As in "climb: athletics"."""
    _, rule, *steps = path
    return rule + "".join(step if isinstance(step, Aside) else f": {step}" for step in steps)


class InputFault(NamedTuple):
    """What was wrong with an input, in a form that can be worded in any language.

    `kind` is what was wanted, such as "int" or "row", or else what happened, such as "missing". `typed` is the value if
    it is text, and `shown` is the value quoted. `details` are the limits of a number, the class of a table or a record,
    the id of a rule, or the numbers in a message about dice.
    """

    kind: str
    path: InputPath
    shown: str = ""
    typed: str = ""
    details: tuple[Any, ...] = ()


class InputError(RuleError):
    """An input or a die face is of the wrong type or out of range.

    `str()` is for a programmer, in English and with ids. `text` is for a player, with labels.
    """

    _fault: InputFault | None = None

    @classmethod
    def of(cls, message: str, fault: InputFault | None) -> Self:
        error = cls(message)
        error._fault = fault
        return error

    @property
    def is_about_dice(self) -> bool:
        """Whether the faces of a replay are at fault."""
        return self._fault is not None and self._fault.kind in ("face", "too_few", "too_many")

    @property
    def is_about_choices(self) -> bool:
        return self._fault is not None and self._fault.kind in ("answer", "too_many_answers")

    def inside(self, path: InputPath) -> InputError:
        """The same fault, in a record that was given at `path`."""
        fault = self._fault and self._fault._replace(path=(*path, Owner(self._fault.path[1]), *self._fault.path[2:]))
        return InputError.of(f"{spelt(path)}: {self.args[0]}", fault)

    @property
    def text(self) -> Text:
        game = self._game()
        text: Text = game.worded(self._fault) if game else super().text
        return text

    def __str__(self) -> str:
        game = self._game() if self._fault and self._fault.typed else None
        meant = game and game.suggestion(self._fault)
        return f"{super().__str__()}; did you mean {meant}?" if meant else super().__str__()

    def _game(self) -> Any:
        return description_of(self._fault.path[0]) if self._fault and is_at_hand(self._fault.path[0]) else None


class OutOfDiceError(InputError):
    """A replay needs more faces than it was given: next, one of a die with so many `sides`.

    From `explain`, `purpose` is the name of that roll.
    """

    sides: int = 0
    purpose: Text | None = None


class LimitError(RuleError):
    """The call is past one of the limits that keep every rule quick and small."""
