"""Finds a game's modules for the code that all games share. A game goes by the name of its folder."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

_PACKAGE, _, _RUNTIME = __name__.rpartition(".")[0].rpartition(".")
# The compiler runs generated code on its own runtime, which has no games beside it.
HAS_GAMES = _RUNTIME == "_runtime"


def game_of(made: type) -> str:
    return made.__module__.removeprefix(f"{_PACKAGE}.").partition(".")[0]


def module_of(game: str, name: str) -> Any:
    return import_module(f"{_PACKAGE}.{game}.{name}")


def description_of(game: str) -> Any:
    """Its `about.Game`, which is imported only when it is first needed."""
    return module_of(game, "about" if find_spec(f"{_PACKAGE}.{game}.about") else "about_").__game__
