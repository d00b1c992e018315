"""How a rule refuses."""

from __future__ import annotations

from .text import Text


class RuleError(ValueError):
    """The rules do not allow this call."""

    @property
    def text(self) -> Text:
        """The message, in each language that the rules give it in."""
        message = self.args[0] if self.args else ""
        return message if isinstance(message, Text) else Text(str(message))


class InputError(RuleError):
    """An input or a die face is of the wrong type or out of range."""


class OutOfDiceError(InputError):
    """A replay needs more faces than it was given."""


class LimitError(RuleError):
    """The call is past one of the limits that keep every rule quick and small."""
