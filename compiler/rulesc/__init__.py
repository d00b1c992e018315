"""Compiles tabletop game rules in YAML. `build`, `check` and what they return are public; all else is private."""

from .api import Message, Result, build, check

__all__ = ["Message", "Result", "build", "check"]
