"""Says the editor's shorthand in the simple steps, from model to model: actions, effects, tracks and `distinct`."""

from .steps import expanded, with_all_expanded

__all__ = ["expanded", "with_all_expanded"]
