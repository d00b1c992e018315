"""Finds a game's modules for the code that all games share.

In a built package, a game goes by the name of its folder. The compiler's own runtime serves every `rulesc.load`, so
there a game goes by its load and its folder, with a dot between them.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

_PACKAGE, _, _RUNTIME = __name__.rpartition(".")[0].rpartition(".")
_IS_BUILT = _RUNTIME == "_runtime"
_PREFIX = f"{_PACKAGE}." if _IS_BUILT else ""


def is_at_hand(game: str) -> bool:
    """The compiler also runs code that is in no load, and a load may have been freed."""
    return bool(game) if _IS_BUILT else "." in game and game in sys.modules


def game_of(made: type) -> str:
    return ".".join(made.__module__.removeprefix(_PREFIX).split(".")[: 1 if _IS_BUILT else 2])


def is_of_another_load(value: object, wanted: type) -> bool:
    """Whether it is of the same game's table, record or result as `wanted` is, but as another load made that."""
    given = type(value)
    if given.__name__ != wanted.__name__ or given is wanted or _IS_BUILT:
        return False
    is_on_this_runtime = given.__base__ is wanted.__base__
    return is_on_this_runtime and game_of(given).partition(".")[2] == game_of(wanted).partition(".")[2]


def module_of(game: str, name: str) -> Any:
    return import_module(f"{_PREFIX}{game}.{name}")


def description_of(game: str) -> Any:
    """Its `about.Game`, which is imported only when it is first needed."""
    name = f"{_PREFIX}{game}.about"
    return module_of(game, "about" if name in sys.modules or find_spec(name) else "about_").__game__
