"""Runs a ruleset's generated Python in this process, with values in the model's form on the outside."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from importlib import import_module
from itertools import count
from types import ModuleType
from typing import Any

from ..diagnostics import Fault
from ..model.expressions import Expr
from ..model.results import Outcome
from ..model.rules import Datum, Function, Ruleset, Table, mentions, reachable
from ..model.types import Type
from ..model.values import RecordValue, RowValue, Value, Wording
from ..python.naming import field_name, function_name, input_name
from ..python.package import MODULES
from ..python.probes import probes_module
from ..python.program import Program
from ..runtime.distribution import Distribution
from ..runtime.errors import RuleError
from ..runtime.numbers import to_exact
from ..runtime.odds import solve
from ..runtime.rolling import roller_for
from ..runtime.text import Text
from ..runtime.values import FrozenMap

_SERIAL = count()


class Live:
    """Each module is generated and loaded when it is first needed."""

    def __init__(self, ruleset: Ruleset, only: Collection[str] | None = None) -> None:
        self.ruleset = ruleset
        self.program = Program(ruleset, only)
        self._sources: dict[str, str] = {}
        self._modules: dict[str, ModuleType] = {}

    @classmethod
    def for_rule(cls, ruleset: Ruleset, rule: str) -> Live:
        """Generates only `rule`, and all that its code refers to."""
        return cls(ruleset, reachable(lambda name: mentions(ruleset.rules[name]), [rule]))

    def source(self, module: str) -> str:
        if module not in self._sources:
            self._sources[module] = MODULES[module](self.program)
        return self._sources[module]

    def module(self, name: str = "__init__") -> ModuleType:
        if name not in self._modules:
            self._modules[name] = self._load(self.source(name))
        return self._modules[name]

    def _import(
        self, name: str, scope: Any = None, local: Any = None, members: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        """The package's runtime is a copy of the compiler's own, which stands in for it here."""
        if level == 0:
            return builtins.__import__(name, scope, local, members)
        return import_module(name.replace("_runtime", "..runtime", 1), __package__) if name else self.module()

    def _load(self, source: str) -> ModuleType:
        module = ModuleType(f"{__name__}_{next(_SERIAL)}")
        module.__dict__["__builtins__"] = {**builtins.__dict__, "__import__": self._import}
        try:
            code = compile(source, f"<{self.ruleset.id}>", "exec", dont_inherit=True)
        except (MemoryError, RecursionError, SyntaxError) as problem:
            if (
                isinstance(problem, SyntaxError)
                and "too many" not in str(problem)
                and "too complex" not in str(problem)
            ):
                raise
            hint = "split up its longest `cases` or most deeply nested expression"
            raise Fault.at(
                "limit", "a rule of this ruleset is nested too deeply to be turned into Python", self.ruleset.span, hint
            ) from None
        # `dataclass` looks its class's module up by name.
        sys.modules[module.__name__] = module
        try:
            exec(code, module.__dict__)  # noqa: S102 - the generator writes ids and wording only as names and literals
        except RuleError as problem:
            raise Fault.at("limit", str(problem), self.ruleset.span) from None
        finally:
            del sys.modules[module.__name__]
        return module

    def probes(self, wanted: Sequence[tuple[Function, Expr]]) -> dict[Expr, Callable[[Any], Any]]:
        functions = self._load(probes_module(self.program, wanted)).PROBES if wanted else []
        return {expression: function for (_, expression), function in zip(wanted, functions)}

    def call(self, function: Function, given: Mapping[str, Datum], dice: Any) -> Any:
        """The result as the generated module gives it."""
        target = getattr(self.module(), self.program.names.rules[function.id])
        if function.rolls:
            return target(**self._arguments(given), dice=dice)
        result = target if function.constant else target(**self._arguments(given))
        roller_for(dice, function.id).finish()
        return result

    def odds(self, function: Function, given: Mapping[str, Datum]) -> Distribution[Any]:
        if not function.rolls:
            return Distribution({self.call(function, given, None): 1}, 1)
        found: Distribution[Any] = getattr(self.module("odds"), function_name(function.id))(**self._arguments(given))
        return found

    def table(self, table: Table) -> Any:
        return getattr(self.module(), self.program.names.rules[table.id])

    def table_odds(self, name: str) -> Distribution[Any]:
        table = self.ruleset.table(name)
        dice = table.roll
        assert dice
        return solve(name, lambda odds: odds.roll(dice)).map(self.table(table).lookup).distribution()

    def explain(self, function: Function, given: Mapping[str, Datum], dice: Any, language: str) -> Any:
        return getattr(self.module("explain"), function_name(function.id))(
            **self._arguments(given), dice=dice, lang=language
        )

    def _arguments(self, given: Mapping[str, Datum]) -> dict[str, Any]:
        return {input_name(name): _to_python(datum.value) for name, datum in given.items()}

    def wording(self, text: Text) -> Wording:
        return Wording({language: text.to(language) for language in self.ruleset.languages})

    def refusal(self, problem: RuleError) -> Outcome:
        return Outcome(None, self.wording(problem.text), isinstance(problem.args[0], Text))

    def to_model(self, value: Any, kind: Type) -> Value:
        if value is None:
            return None
        match kind.kind:
            case "number":
                return to_exact(value) if isinstance(value, float) else value
            case "text":
                return self.wording(value)
            case "row":
                return RowValue(value._position, kind.name, str(value))
            case "list":
                return tuple(self.to_model(item, kind.inner) for item in value)
            case "map":
                return FrozenMap(
                    (RowValue(row._position, kind.name, str(row)), self.to_model(item, kind.inner))
                    for row, item in value.items()
                )
            case "record":
                fields = (
                    (slot.id, self.to_model(getattr(value, field_name(slot.id)), slot.type))
                    for slot in self.ruleset.parts_of(kind)
                )
                return RecordValue(kind.name, FrozenMap(fields))
        return value


def _to_python(value: Value) -> Any:
    """A value as a caller would give it, so that it suits any version of the ruleset."""
    if isinstance(value, Wording):
        return Text(value.first, **value)
    if isinstance(value, RowValue):
        return value.id
    if isinstance(value, RecordValue):
        return {field_name(name): _to_python(part) for name, part in value.fields.items()}
    if isinstance(value, dict):
        return {row.id: _to_python(part) for row, part in value.items()}
    return [_to_python(part) for part in value] if isinstance(value, tuple) else value
