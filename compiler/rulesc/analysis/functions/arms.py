"""The keys under the `cases` of an `on` step."""

from __future__ import annotations

from ...diagnostics import Fault, Note, did_you_mean
from ...model.expressions import Expr
from ...model.types import UNKNOWN
from ...model.values import Value
from ...source.yaml.tree import Entries, Node, Scalar
from ..expressions.environment import Environment
from ..faults import FaultTracker

_TRUTHS = {"true": True, "false": False, "yes": True, "no": False}


class ArmReader:
    """`arms` has each key with its values and its steps. `left_over` are the values that none of them has."""

    def __init__(self, environment: Environment, step: Entries, subject: Expr, faults: FaultTracker) -> None:
        self._faults = faults
        self._kind = kind = subject.type
        self._values: dict[str, Value] = {"none": None} if kind.optional else {}
        if kind.kind == "row":
            self._values |= environment.shapes.table(kind.name).by_id
        elif kind.kind == "bool":
            self._values |= _TRUTHS
        elif kind != UNKNOWN:
            message = f"`on` needs a row or a condition, and this is {kind.described()}"
            hint = "look it up in a table, or use `cases` with a `when` for each"
            faults.add(Fault.at("type-mismatch", message, step.values["on"].span, hint))
        self._taken: dict[Value, Scalar] = {}
        self.arms: list[tuple[Scalar, tuple[Value, ...], list[Node]]] = []
        self.otherwise = step.items("otherwise")
        cases, faults_before = step.entries("cases"), faults.count
        for name, key in cases.keys.items():
            if name != "otherwise" or name in self._values:
                self.arms.append((key, self._values_of(key), cases.items(name)))
            elif "otherwise" in step:
                faults.add(Fault.at("duplicate-key", "this step has `otherwise` twice", key.span))
            else:
                self.otherwise = cases.items(name)
        # After a fault here, nothing is said of the variables that a missing case would leave unset.
        is_sound = faults.count == faults_before
        self.left_over = tuple({value: 0 for value in self._values.values() if value not in self._taken and is_sound})

    def _values_of(self, key: Scalar) -> tuple[Value, ...]:
        found = []
        for written in key.text.split(",") if self._kind.kind in ("row", "bool") else ():
            name = written.strip().removeprefix(f"{self._kind.name}.")
            name = name.lower() if self._kind.kind == "bool" else name
            if name not in self._values:
                self._faults.add(self._unknown(name, key))
            elif (value := self._values[name]) in self._taken:
                note = Note("the first is here", self._taken[value].span)
                self._faults.add(Fault.at("duplicate-key", f"`{name}` has two cases", key.span, None, note))
            else:
                self._taken[value] = key
                found.append(value)
        return tuple(found)

    def _unknown(self, name: str, key: Scalar) -> Fault:
        if self._kind.kind == "bool":
            return Fault.at("unknown-name", f"a condition is `true` or `false`, and never `{name}`", key.span)
        hint = "write `otherwise`" if name in ("else", "default") else did_you_mean(name, self._values, "its rows are")
        return Fault.at("unknown-name", f"no row `{name}` in table `{self._kind.name}`", key.span, hint)
