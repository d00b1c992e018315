"""From located trees to the model: names, types, constants, unset variables, table coverage and cycles."""

from .ruleset import Analysed, analyse

__all__ = ["Analysed", "analyse"]
