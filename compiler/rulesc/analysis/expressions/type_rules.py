"""Whether typed operands suit their place, and what to tell the editor if they do not."""

from __future__ import annotations

from collections.abc import Sequence

from ...diagnostics import Fault
from ...model.expressions import Apply, Expr, Literal
from ...model.types import BOOL, DICE, INT, NONE, UNKNOWN, Type, fits
from ...operations import OPERATIONS, Mismatch
from ...syntax.nodes import Syntax
from ..faults import FaultTracker
from .environment import Environment
from .excerpt import Excerpt

# Stands for an expression whose fault is already reported.
FAULTY = Literal(UNKNOWN, None)


def coerced(node: Expr, wanted: Type | None) -> Expr:
    """Where dice are wanted, a whole number is a roll with no dice in it."""
    if wanted and wanted.kind == "dice" and node.type == INT:
        return Apply(DICE, "as_dice", node)
    return node


class TypeRules:
    """Each typed node comes with the `tree` that it was made from, to point at. `what` names a place in a message."""

    def __init__(self, environment: Environment, excerpt: Excerpt, faults: FaultTracker) -> None:
        self._environment = environment
        self._excerpt = excerpt
        self._faults = faults

    def fitted(self, node: Expr, tree: Syntax, wanted: Type, what: str) -> Expr:
        for value in (coerced(node, wanted), coerced(self._environment.only_output(node), wanted)):
            if fits(value.type, wanted):
                return value
        self._faults.add(self.mismatch(node.type, tree, what, wanted.described(), wanted))
        return FAULTY

    def apply(self, name: str, shown: str, args: Sequence[Expr], trees: Sequence[Syntax]) -> Expr:
        """The operation `name`, which the editor wrote as `shown`."""
        outputs = list(map(self._environment.only_output, args))
        try:
            return Apply(self.result_type(name, shown, args, trees), name, *args)
        except Fault:
            if outputs == list(args):
                raise
        return Apply(self.result_type(name, shown, outputs, trees), name, *outputs)

    def result_type(self, name: str, shown: str, args: Sequence[Expr], trees: Sequence[Syntax]) -> Type:
        operation = OPERATIONS[name]
        types = [arg.type for arg in args]
        if any(operand.leaf.kind == "unknown" for operand in types):
            raise Fault
        for index, operand in enumerate(types):
            if operand.optional and operation.takes_none is not None and index not in operation.takes_none:
                raise self.mismatch(operand, trees[index], f"`{shown}`", "a value")
        try:
            return operation.typing(types)
        except Mismatch as wrong:
            operand, tree = types[wrong.index], trees[wrong.index]
            if operand.item and operand.item.optional:
                message = "an item of this list may be `none`"
                hint = "leave those out, as in `[x for x in items if x != none]`"
                raise Fault.at("may-be-none", message, self._excerpt.span(tree), hint) from None
            # This operation may take `none`, so being optional is not what is wrong.
            found = operand if operand == NONE else operand.required
            raise self.mismatch(found, tree, f"`{shown}`", wrong.expected) from None

    def mismatch(self, found: Type, tree: Syntax, what: str, expected: str, wanted: Type | None = None) -> Fault:
        """`expected` is in words. `wanted` is the same as a type, if one type says it."""
        quote, span = self._excerpt.quote(tree), self._excerpt.span(tree)
        if found.optional and found != NONE and (wanted is None or fits(found.required, wanted)):
            hint = f"test it first, as in `when: {quote} != none`"
            return Fault.at("may-be-none", f"`{quote}` may be `none` here", span, hint)
        instead = f"not `{quote}`" if quote in ("true", "false") else f"and `{quote}` is {found.described()}"
        message = f"{what} needs {expected}, {instead}"
        return Fault.at("type-mismatch", message, span, self._advice(found, quote, expected, wanted))

    def _advice(self, found: Type, quote: str, expected: str, wanted: Type | None) -> str | None:
        if found.leaf.kind == "number" and "whole number" in expected:
            return "say how to round it: `round(...)`, `floor(...)` or `ceil(...)`"
        if found == DICE:
            return f"roll them: `roll({quote})`"
        if found == BOOL and "number" in expected and quote not in ("true", "false"):
            return f"write `1 if {quote} else 0`"
        if found.is_numeric and "`true`" in expected:
            return f"compare it with something, as in `{quote} > 0`"
        if found == INT and wanted and wanted.kind == "list":
            return "write a run of numbers as `1..5`, or a list as `[1, 3, 5]`"
        if found == NONE:
            return "only what is marked `optional: true` can be `none`"
        if wanted and any(
            self._environment.parts_of(found)[name] == wanted for name in self._environment.updates_of(found)
        ):
            return f"the call changes what it is given, so make it a step by itself: `- {quote}`"
        if found.kind in ("row", "record"):
            for name, part in self._environment.parts_of(found).items():
                suits = part == wanted if wanted else part.is_numeric
                if suits:
                    return f"did you mean `{quote}.{name}`?"
        return None
