"""Each operator and built-in function, defined once: its type, its value, its cost and the shape of its wording.

The words themselves are in the locale files, under `op.<name>`. Each target has a table of what to print for it.
"""

from . import arithmetic, dice, lists, logic
from .operation import FOLDING, Mismatch, Operation

OPERATIONS: dict[str, Operation] = {
    operation.name: operation for module in (arithmetic, dice, lists, logic) for operation in module.OPERATIONS
}

__all__ = ["FOLDING", "OPERATIONS", "Mismatch", "Operation"]
