"""A game's `.d.ts` files. Names with `$` are their own, since no id has that sign."""

from __future__ import annotations

from collections.abc import Sequence

from ....model.rules import Function, Record, Table
from ....model.types import Type, row_of
from ....program.descriptions import Described, DescribedSlot
from ....runtime.inputs import describe_range
from ...packages import HEADER
from ..code import comment, quoted
from ..module import Game, Writer
from ..names import INHERITED, camel

_SIMPLE = {
    "int": "number",
    "number": "number",
    "bool": "boolean",
    "text": "string",
    "dice": "string",
    "nothing": "never",
}
_GIVEN = {"int": "number | bigint", "number": "number | bigint", "dice": "string | number"}
_ROOT = 'import type * as $ from "../index.js";'


def declaration_files(game: Game) -> dict[str, str]:
    plain = _Declarations(game, "")
    plain.out.each([_ROOT, "", f"export type {plain.language} = {' | '.join(map(quoted, game.ruleset.languages))};"])
    for described in game.descriptions.rules.values():
        plain.write(described)
    files = {"index.d.ts": plain.text()}
    for file, wrapper in (("odds.d.ts", "Distribution"), ("explain.d.ts", "Explanation")):
        other = _Declarations(game, "$game.")
        other.out.each([_ROOT, 'import type * as $game from "./index.js";'])
        for described in game.descriptions.rules.values():
            if isinstance(described.rule, Function) and not described.rule.is_column:
                other.function(described, described.rule, f"$.{wrapper}")
            elif isinstance(described.rule, Table) and wrapper == "Explanation":
                other.explained_table(described, described.rule)
        files[file] = other.text()
    return files


class _Declarations:
    def __init__(self, game: Game, prefix: str) -> None:
        self._game = game
        self._names = game.names
        self._prefix = prefix
        self.language = game.names.own("Language")
        self.out = Writer()

    def text(self) -> str:
        return "\n".join([HEADER, "", *self.out.text(), "", "export {};\n"])

    def _name(self, rule: str, suffix: str = "") -> str:
        """Of a rule's own type, or of one that belongs to it."""
        if not suffix and isinstance(self._game.ruleset.rules[rule], Function):
            suffix = "Result"
        if not suffix:
            return self._names.of_id(rule)
        name = camel(rule, suffix)
        return self._names.own(name[0].upper() + name[1:], "type", rule)

    def _type(self, kind: Type, is_given: bool = False) -> str:
        if kind.kind == "none":
            return "null"
        if kind.optional:
            return f"{self._type(kind.required, is_given)} | null"
        if kind.kind == "list":
            item = self._type(kind.inner, is_given)
            return f"{'readonly ' if is_given else ''}{f'({item})' if ' ' in item else item}[]"
        if kind.kind == "map":
            return f"{{ [$row in {self._prefix}{self._name(kind.name)}]?: {self._type(kind.inner, is_given)} }}"
        if kind.name:
            is_record = isinstance(self._game.ruleset.rules[kind.name], Record)
            return self._prefix + self._name(kind.name, "Given" if is_given and is_record else "")
        if is_given and kind.kind == "text":
            return f"string | {{ [$lang in {self._prefix}{self.language}]?: string }}"
        return _GIVEN.get(kind.kind, _SIMPLE[kind.kind]) if is_given else _SIMPLE[kind.kind]

    def _members(self, slots: Sequence[DescribedSlot], is_given: bool, modifier: str = "") -> None:
        for slot, label in slots:
            name, kind = slot.id if slot.id.isidentifier() else quoted(slot.id), self._type(slot.type, is_given)
            limits = describe_range("", slot.min, slot.max).removeprefix(" of").strip()
            details = label.name.first, limits, f"in {label.unit.first}" if label.unit else ""
            self.out.each(comment([", ".join(filter(None, details))]))
            if is_given and slot.default:
                # An object that leaves it out still has the one that all objects inherit.
                self.out.line(f"{name}?: {kind}{' | Function' if slot.id in INHERITED else ''} | undefined;")
            else:
                self.out.line(f"{modifier}{name}: {kind};")

    def _interface(self, name: str, slots: Sequence[DescribedSlot], is_given: bool) -> None:
        self.out.line("")
        with self.out.block(f"export interface {name}"):
            self._members(slots, is_given)
            if is_given and not slots:
                self.out.line("[$id: string]: never;")

    def _declare(self, described: Described, keyword: str, rest: str) -> None:
        name = self._names.of_id(described.id)
        text = ["", *described.text.first.splitlines()] if described.text.first and not self._prefix else []
        self.out.each(["", *comment([f"{described.name.first.rstrip('.')}.", *text])])
        self.out.line(
            f"export declare {keyword} {name}{rest};" if name == described.id else f"declare {keyword} {name}{rest};"
        )
        if name != described.id:
            self.out.line(f"export {{ {name} as {described.id} }};")

    def _signature(self, described: Described, function: Function, wrapper: str = "") -> str:
        sign = "?" if all(slot.default for slot, _ in described.inputs) else ""
        inputs = f"inputs{sign}: {self._prefix}{self._name(function.id, 'Inputs')}"
        result = f"{wrapper}<{self._type(function.type)}>" if wrapper else self._type(function.type)
        return f"({inputs}, options?: $.Options<{self._prefix}{self.language}>): {result}"

    def function(self, described: Described, function: Function, wrapper: str = "") -> None:
        self._declare(described, "function", self._signature(described, function, wrapper))

    def explained_table(self, described: Described, table: Table) -> None:
        if not table.is_ranged and not table.across:
            return
        options = f"options?: $.Options<{self._prefix}{self.language}>"
        gives = f"$.Explanation<{self._type(table.across.cell.type if table.across else row_of(table.id))}>"
        keys = (
            f"{name}: {self._type(slot.type, is_given=True)}"
            for name, (slot, _) in zip(("down", "across"), described.inputs)
        )
        roll = f"; roll({options}): {gives}" if table.roll and not table.across else ""
        self._declare(described, "const", f": {{ lookup({', '.join(keys)}, {options}): {gives}{roll} }}")

    def write(self, described: Described) -> None:
        rule = described.rule
        if isinstance(rule, Record):
            self._interface(self._name(rule.id), described.outputs, is_given=False)
            self._interface(self._name(rule.id, "Given"), described.inputs, is_given=True)
            given = f"(record: {self._name(rule.id, 'Given')}, options?: $.Options<{self.language}>)"
            if derived := [f"{quoted(name)}{given}: {self._type(each.type)}" for name, each in rule.derived.items()]:
                self._declare(described, "const", f": {{ {'; '.join(derived)} }}")
        elif isinstance(rule, Table):
            self._table(described, rule)
        elif isinstance(rule, Function) and not rule.is_of_record:
            self._interface(self._name(rule.id, "Inputs"), described.inputs, is_given=True)
            if not rule.is_bare:
                self._interface(self._name(rule.id), described.outputs, is_given=False)
            if rule.constant:
                self._declare(described, "const", f": {self._type(rule.type)}")
            elif not rule.is_column:
                self.function(described, rule)

    def _table(self, described: Described, table: Table) -> None:
        out, ids, cells = self.out, self._type(row_of(table.id)), self._name(table.id, "Cells")
        out.each(["", f"export type {ids} = {' | '.join(quoted(row.id) for row in table.rows) or 'never'};", ""])
        with out.block(f"export interface {cells}"):
            slots = [DescribedSlot(slot, described.outputs[0].label) for slot in table.columns] if table.across else []
            self._members(slots or described.outputs, is_given=False, modifier="readonly ")
            for column, formula in table.formulas.items():
                out.line(f"{quoted(column)}{self._signature(self._game.descriptions.rules[formula.id], formula)};")
        kinds = [f"$.Table<{ids}, {cells}>"]
        if described.inputs:
            keys = ", ".join(self._type(slot.type, is_given=True) for slot, _ in described.inputs)
            kinds.append(f"$.LookedUp<[{keys}], {self._type(table.across.cell.type) if table.across else ids}>")
        if table.roll:
            kinds.append(f"$.Rolled<{ids}>")
        self._declare(described, "const", f": {' & '.join(kinds)}")
