"""Declares variables, whose ids may not be those of tables, records or constants."""

from __future__ import annotations

from ...diagnostics import Fault, Note
from ...model.rules import Slot
from ...model.types import UNKNOWN
from ...source.yaml.tree import Node, Scalar
from ..declarations import Declarations, check_id
from ..definitions import Definitions
from ..faults import FaultTracker
from ..values.slots import check_negative
from ..values.terms import LocalTerms, Terms


class Variables:
    def __init__(
        self, declarations: Declarations, terms: Terms, definitions: Definitions, faults: FaultTracker
    ) -> None:
        self._declarations = declarations
        self._terms = terms
        self._definitions = definitions
        self._faults = faults
        # Whether such a formula is a constant may depend on the very rule that is being checked, so these wait.
        self._named_like_formulas: list[Scalar] = []

    def parameters(self, nodes: list[Node], role: str, local: LocalTerms) -> dict[str, Slot]:
        """A function's inputs, or its outputs."""
        declared = self._terms.declare_all(nodes, role, local)
        for slot in declared.values():
            if slot.type != UNKNOWN:
                try:
                    self.check_id(slot.key)
                except Fault as fault:
                    self._faults.add(fault)
        return {name: self._definitions.slot(slot) for name, slot in declared.items()}

    def slot(self, key: Scalar, local: LocalTerms) -> Slot:
        """A variable's label, and its type if a term declares one."""
        return self._definitions.slot(self._terms.typed(key, self._terms.of_slot(key, local)))

    def check_negative(self, variable: Slot, local: LocalTerms) -> None:
        """For when a variable's type is inferred, since its term need not state one."""
        if variable.negative and (term := self._terms.find(variable.id, local)):
            try:
                check_negative(term, variable.id, variable.type)
            except Fault as fault:
                self._faults.add(fault)

    def check_id(self, key: Scalar) -> None:
        check_id(key, "a variable")
        kind = self._declarations.kinds.get(key.text)
        if kind in ("table", "two-way table", "record"):
            self._refuse_clash(key, kind)
        elif self._declarations.may_be_constant(key.text):
            self._named_like_formulas.append(key)

    def report_clashes_with_constants(self) -> None:
        """For when all the rules are read."""
        for key in self._named_like_formulas:
            try:
                if self._definitions.function(key.text).constant:
                    self._refuse_clash(key, "constant")
            except Fault as fault:
                self._faults.add(fault)

    def _refuse_clash(self, key: Scalar, kind: str) -> None:
        # A base's own variable hides a constant or a table that a layer adds later, which the base could not foresee.
        if not self._declarations.source.inherits(key):
            message = f"`{key.text}` is a {kind}, so it cannot name a variable"
            note = Note(f"the {kind} is defined here", self._declarations.span(key.text))
            raise Fault.at("name-clash", message, key.span, "choose another id", note)
