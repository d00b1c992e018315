"""Records, results and explanations as plain data."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from .explain.explanation import Explanation
from .games import description_of, game_of
from .values import Record


def to_data(value: Record | Explanation[Any]) -> dict[str, Any]:
    """A record or a result as plain data for JSON or YAML. Its class takes that back: `Sheet(**data)`.

    An explanation gives what `rulesc run --explain --json` prints.
    """
    if isinstance(value, Explanation):
        return _explained(value)
    if not isinstance(value, Record):
        raise TypeError(f"to_data takes a record, a result or an explanation, not {value!r}")
    data: dict[str, Any] = description_of(game_of(type(value))).as_data(value)
    return data


def _explained(told: Explanation[Any]) -> dict[str, Any]:
    data = {"result": deepcopy(told._printed), "dice": list(told.dice)}
    if told._chooses or told.choices:
        data["choices"] = deepcopy(list(told.choices))
    return data | {"summary": told.summary, "steps": [{"depth": step.depth, "text": step.text} for step in told.steps]}
