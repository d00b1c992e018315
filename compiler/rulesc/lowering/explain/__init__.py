"""Explanations: for each function a plan, and a routine that logs the values that the plan needs."""

from .game import explanations

__all__ = ["explanations"]
