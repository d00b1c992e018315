"""Names for ids and for the generator's own use. An id is kept as it is wherever JavaScript allows."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from ...model.rules import ROW, Function, Ruleset, Table
from ...program.expressions import Local, RoutineId
from ..packages import javascript_runtime

# Those of JavaScript and of TypeScript's types, and the globals that generated code uses.
RESERVED = frozenset(
    """
    arguments await break case catch class const continue debugger default delete do else enum eval export extends false
    finally for function if implements import in instanceof interface let new null package private protected public
    return static super switch this throw true try typeof undefined var void while with yield Infinity Map Math NaN
    any as bigint boolean infer keyof never number object readonly string symbol type unique unknown Function
    """.split()  # noqa: SIM905
)
# Every object seems to have these.
INHERITED = frozenset(
    """
    constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf __proto__
    __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__
    """.split()  # noqa: SIM905
)


def exports_of(source: str) -> list[str]:
    return re.findall(r"^export (?:const|class|function\*?) (\w+)", source, re.MULTILINE)


@cache
def runtime_exports() -> dict[str, str]:
    """The file that each name comes from."""
    return {name: file for file, source in javascript_runtime().items() for name in exports_of(source)}


@lru_cache(maxsize=8192)
def camel(*words: str) -> str:
    parts = [part for word in words for part in re.split(r"[\W_]+", word) if part] or ["x"]
    name = unicodedata.normalize("NFKC", parts[0] + "".join(part[0].upper() + part[1:] for part in parts[1:]))
    return name if name.isidentifier() else f"x{re.sub(r'[^A-Za-z0-9]', '', name)}"


class Names:
    """No two things share a name in a whole game, so a page can hold all its files as one script."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._ids = {*ruleset.rules, *(name for function in ruleset.functions.values() for name in function.variables)}
        self._taken = {*self._ids, *RESERVED, *runtime_exports()}
        self._own: dict[tuple[str, ...], str] = {}

    def own(self, wanted: str, *key: str) -> str:
        """A name like `wanted`, the same each time that it is asked for with the same `key`."""
        key = (wanted, *key)
        if key not in self._own:
            name, number = wanted, 1
            while name in self._taken:
                number += 1
                name = f"{wanted}{number}"
            self._taken.add(name)
            self._own[key] = name
        return self._own[key]

    def of_id(self, name: str) -> str:
        return self.own(f"{name}_", "id") if name in RESERVED else name

    def imported(self, name: str) -> str:
        return self.own(f"{name}_", "import") if name in self._ids else name

    def local(self, local: Local) -> str:
        """One that is held at a scale says so: `distance_x5`."""
        if local.name == ROW:
            return self.own("row", "made up")
        name = self.own(local.name, "made up") if local.is_made_up else self.of_id(local.name)
        return self.own(f"{name}_x{local.scale}", name) if local.scale > 1 else name

    def of(self, prefix: str, rule: str) -> str:
        """For something that belongs to a rule: `readClimb`."""
        return self.own(camel(prefix, rule), prefix, rule)

    def routine(self, prefix: str, routine: RoutineId) -> str:
        return self.of(prefix, f"{routine.function} part {routine.part}" if routine.part else routine.function)

    def shape(self, rule: str) -> str:
        found = self._ruleset.rules.get(rule)
        noun = "table" if isinstance(found, Table) else "rule" if isinstance(found, Function | None) else "record"
        return self.own(camel(rule, noun), "shape", rule)

    def constant(self, rule: str) -> str:
        return self.own(rule.upper() if rule.upper().isidentifier() else rule, "constant", rule)
