"""Completes the name of a ruleset. It needs none of the compiler, so that `build` can start without that."""

from __future__ import annotations

from pathlib import Path

import click
from click.shell_completion import CompletionItem

from ..source.discover import DEFAULT_SOURCE, known_ids
from ..source.files import FileReader


def complete_ruleset(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    ids = [CompletionItem(name) for name in known_ids(FileReader(), Path(DEFAULT_SOURCE)) if name.startswith(typed)]
    return ids or [CompletionItem(typed, type="file")]
