"""Answers as `--choose` takes them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from ..diagnostics.render import printable
from ..runtime.numbers import to_exact
from ..runtime.typed_text import guessed


def written(answers: Iterable[Any]) -> str:
    """Answers that are plain data, so that the same are read again."""
    return ", ".join(
        ("yes" if answer else "no") if isinstance(answer, bool) else _written(answer) for answer in answers
    )


def _written(data: Any) -> str:
    if data is None:
        return "none"
    if isinstance(data, list):
        return f"[{', '.join(map(_written, data))}]"
    if isinstance(data, dict):
        return "{" + ", ".join(f"{_written(key)}: {_written(part)}" for key, part in data.items()) + "}"
    if isinstance(data, str) and data.isidentifier() and guessed(data) == data:
        return data
    if isinstance(data, float) and guessed(repr(data)) != data:
        return str(to_exact(data)) if data % 1 else str(int(data))
    text = json.dumps(data, ensure_ascii=False)
    return text if printable(text) == text else json.dumps(data)
