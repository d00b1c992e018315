"""Compiles tabletop game rules in YAML. `build`, `check`, `load` and what they return are all that is public."""

from .api import Loaded, Message, Result, build, check, load

__all__ = ["Loaded", "Message", "Result", "build", "check", "load"]
