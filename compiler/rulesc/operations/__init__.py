"""Each operator and built-in function, defined once: its type, its value, its Python and the shape of its wording.

The words themselves are in the locale files, under `op.<name>`.
"""

from . import arithmetic, lists, logic
from .operation import Mismatch, Operation, Site

OPERATIONS: dict[str, Operation] = {
    operation.name: operation for module in (arithmetic, lists, logic) for operation in module.OPERATIONS
}

__all__ = ["OPERATIONS", "Mismatch", "Operation", "Site"]
