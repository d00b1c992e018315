"""The `rulesc` command: the only code that prints or exits. Each command's module is imported when it is used."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from importlib import import_module

import click

from .console import prepare_streams

COMMANDS = (
    "init",
    "check",
    "build",
    "serve",
    "run",
    "odds",
    "simulate",
    "show",
    "print",
    "diff",
    "review",
    "translate",
    "import",
)
_EXAMPLES = """\b
Examples:
  rulesc init my_game                  start a game of your own
  rulesc serve my_game                 see its page, anew whenever you save
  rulesc run my_game leap might=3      resolve one rule
  rulesc print my_game                 make its PDF

\b
Shell completion, for bash (zsh and fish likewise):
  eval "$(_RULESC_COMPLETE=bash_source rulesc)"
"""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f".commands.{cmd_name}_command", __name__).command
        return command


@click.group(
    cls=_Commands, epilog=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="rulesc")
def rulesc() -> None:
    """Compile tabletop rules in YAML to typed Python, exact odds, JSON and a printable reference."""


def main() -> None:
    prepare_streams()
    # Most of what a command makes lives until it ends, so looking for garbage often, or at the end, only costs time.
    gc.set_threshold(2_000_000)
    atexit.register(gc.freeze)
    try:
        rulesc(prog_name="rulesc")
    except Exception as problem:
        if os.environ.get("RULESC_DEBUG"):
            raise
        if isinstance(problem, OSError | MemoryError):
            click.echo(f"error: {problem or 'out of memory'}", err=True)
        else:
            click.echo(f"error: rulesc failed, which is its own fault and not your rules': {problem!r}", err=True)
            click.echo("Please report it, with what it prints when RULESC_DEBUG=1 is set.", err=True)
        sys.exit(1)
