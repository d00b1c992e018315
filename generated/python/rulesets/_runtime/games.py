"""Finds a game's `about` for the code that all games share. It is imported only when it is first needed."""

import sys
from importlib import import_module
from importlib.util import find_spec
from types import FrameType
from typing import Any

_PACKAGE, _, _RUNTIME = __name__.rpartition(".")[0].rpartition(".")


def game_of(module: str) -> str:
    """The game that a module is a part of, as "rulesets.my_game", or else ""."""
    # The compiler runs generated code on its own runtime, which has no games beside it.
    if _RUNTIME != "_runtime" or not module.startswith(f"{_PACKAGE}."):
        return ""
    game = module.removeprefix(f"{_PACKAGE}.").partition(".")[0]
    return "" if game == _RUNTIME else f"{_PACKAGE}.{game}"


def calling_game() -> str:
    """The game whose code is running. Finding it here spares every call the cost of passing it along."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if game := game_of(frame.f_globals.get("__name__", "")):
            return game
        frame = frame.f_back
    return ""


def description_of(game: str) -> Any:
    """Its `about.Game`."""
    return import_module(f"{game}.about" if find_spec(f"{game}.about") else f"{game}.about_").__game__
