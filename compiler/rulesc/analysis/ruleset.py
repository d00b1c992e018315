"""Ties the parts of the analysis together, and assembles the ruleset."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..diagnostics import Fault, Report, Span, listing
from ..model.expressions import Call, Expr
from ..model.prose import Prose
from ..model.rules import (
    Change,
    Chapter,
    Datum,
    Function,
    Guidance,
    Record,
    Rule,
    Ruleset,
    Slot,
    mentions,
    reachable,
    users_of,
)
from ..model.types import UNKNOWN, Type
from ..model.values import RowValue, Value
from ..source.ruleset import RulesetSource
from ..source.tree import Entries, Node, Scalar, expression_of
from ..syntax.numbers import Range
from . import functions, tables
from .checker import check_expression
from .context import Context, Spec, TableShape
from .data import read_named
from .examples import input_specs, with_examples
from .folding import Folder
from .prose import fill_prose
from .scope import Scope
from .sharing import with_gained_inputs
from .slots import check_bounds, finish_slot, long_form, read_specs, term_spec

DEEPEST_CALLS = 100
_DESCRIPTIVE = ("name", "text", "source", "ruling", "provisional", "gap", "why", "hidden", "screen")
_NEEDS = {"outputs": "steps", "terms": "steps", "columns": "rows", "by": "rows", "roll": "rows", "require": "rows"}


class Analysed(NamedTuple):
    """`sound` names the rules that have no fault and depend on none. `read_inputs` reads data for a call."""

    ruleset: Ruleset
    sound: set[str]
    read_inputs: Callable[[Function, Entries, Report], dict[str, Datum]]


def analyse(source: RulesetSource, base: Ruleset | None, report: Report) -> Analysed:
    analysis = _Analysis(source, report)
    ruleset = analysis.assemble(base)
    unsound = {name.partition(".")[0] for name in analysis.faulty} | (analysis.bodies.keys() - ruleset.rules.keys())
    if unsound:
        unsound = set(reachable(users_of(ruleset.rules.values(), mentions), unsound))
    return Analysed(ruleset, ruleset.rules.keys() - unsound, analysis.read_inputs)


class _Analysis(Context):
    def __init__(self, source: RulesetSource, report: Report) -> None:
        super().__init__(source, report)
        self._folder = Folder(self)
        self._shapes: dict[str, TableShape] = {}
        self._fields: dict[str, dict[str, Spec]] = {}
        self._slots: dict[Spec, Slot] = {}
        self._shared_prose: dict[Node, Prose] = {}
        self._functions: dict[str, Function] = {}
        self._depths: dict[str, int] = {}

    def shape(self, table: str) -> TableShape:
        if table not in self._shapes:
            self._shapes[table] = tables.read_shape(self, table)
        return self._shapes[table]

    def fields(self, record: str) -> dict[str, Spec]:
        if record not in self._fields:
            self._fields[record] = self.resolver.resolve(record, self._span(record), partial(self._read_fields, record))
        return self._fields[record]

    def _read_fields(self, record: str) -> dict[str, Spec]:
        specs = read_specs(self, self.bodies[record], "fields", "a field")
        for spec in specs.values():
            if spec.type.leaf.kind == "record":
                self.fields(spec.type.leaf.name)  # a record that held itself could grow without end
            elif spec.type == UNKNOWN:
                self.faulty.add(record)
        return specs

    def slot(self, spec: Spec) -> Slot:
        if spec not in self._slots:
            faults = self.faults
            slot = finish_slot(self, spec)
            if self.faults != faults:
                return slot  # not kept, so that whatever else uses it is known to be at fault too
            self._slots[spec] = slot
        return self._slots[spec]

    def cell(self, row: RowValue, column: str) -> Datum:
        return tables.read_cell(self, row, column)

    def ranges(self, table: str) -> list[Range | None]:
        return self.resolver.resolve(f"{table}[]", self._span(table), partial(tables.read_ranges, self, table))

    def _span(self, name: str) -> Span:
        return self.source.rules[name.partition(".")[0]].key.span

    def function(self, name: str) -> Function:
        return self._functions.get(name) or self.resolver.resolve(
            name, self._span(name), partial(self._read_function, name)
        )

    def _read_function(self, name: str) -> Function:
        faults = self.faults
        table, _, column = name.partition(".")
        if column:
            function = functions.read_column(self, table, self.shape(table).columns[column])
        else:
            function = (functions.read_formula if self.kinds[name] == "formula" else functions.read_procedure)(
                self, name
            )
        function = with_gained_inputs(function, self._functions)
        callees = {node.name for node in function.nodes() if isinstance(node, Call)}
        self._depths[name] = max((self._depths[callee] + 1 for callee in callees), default=0)
        if self._depths[name] == DEEPEST_CALLS + 1:
            self.report.error(
                "limit", f"more than {DEEPEST_CALLS} calls stand inside one another here", function.header.span
            )
        if self.faults != faults or callees & self.faulty:
            self.faulty.add(name)
        self._functions[name] = function
        return function

    def constant(self, text: Node, wanted: Type, scope: Scope | None = None) -> tuple[Expr, Value]:
        faults = self.faults
        expression = check_expression(self, text, scope or Scope(), wanted, "this place")
        if self.faults != faults or expression.type == UNKNOWN or self.calls_faulty(expression):
            raise Fault
        if expression.rolls or self.needs_procedure(expression):
            raise Fault.at("wrong-use", "this must be a constant, with no dice or procedure in it", text.span)
        return expression, self.fold(expression, text.span)

    def fold(self, expression: Expr, span: Span, variables: dict[str, Value] | None = None) -> Value:
        return self._folder.fold(expression, span, variables or {})

    def prose(self, node: Node | None, scope: Scope | None = None) -> Prose | None:
        if node is None:
            return None
        if scope is None and node in self._shared_prose:
            return self._shared_prose[node]
        prose = Prose()
        if scope is None:
            self._shared_prose[node] = prose
        self.pending.append(partial(fill_prose, self, prose, node, scope))
        return prose

    def read_inputs(self, function: Function, given: Entries, report: Report) -> dict[str, Datum]:
        self.report = self.resolver.report = self.wordings.report = report
        specs = input_specs(function)
        data = read_named(self, given, specs, f"`{function.id}`", "input")
        for name, datum in data.items():
            self._attempt(partial(check_bounds, self, function.input(name), datum.value, given.values[name]))
        return data

    def assemble(self, base: Ruleset | None) -> Ruleset:
        source, manifest, wordings = self.source, self.source.manifest, self.wordings
        self._attempt(partial(self.check_id, expression_of(manifest.values["id"]), "a ruleset", is_word=False))
        terms = {name: self._read_term(term.key, term.body) for name, term in source.terms.items()}
        rules: dict[str, Rule] = {}
        for name in self.bodies:
            faults = self.faults
            self._attempt(partial(self._add_rule, rules, name))
            if self.faults != faults and self.kinds[name] not in ("formula", "procedure"):
                self.faulty.add(name)
        for name, rule in rules.items():
            if isinstance(rule, Function) and rule.type.leaf != UNKNOWN:
                rules[name] = self._functions[name] = with_examples(self, rule)
        ruleset = Ruleset(
            source.id,
            wordings.name(manifest, source.id, "title"),
            manifest.values["id"].span,
            wordings.languages,
            manifest.text("rounding", "nearest"),
            manifest.text("version") or None,
            self.prose(manifest.get("text")),
            self.prose(manifest.get("credits")),
            {language: _texts(phrases) for language, phrases in manifest.entries("phrases").values.items()},
            terms,
            self._chapters(rules, base),
            rules,
            self._functions,
            base,
            self._changes(),
        )
        for check in self.pending:
            self._attempt(check)
        wordings.report_missing()
        if not self.report.errors and not source.broken:
            self._report_unused_terms()
        return ruleset

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Fault as fault:
            self.excuse(fault)

    def _read_term(self, key: Scalar, body: Node) -> Slot:
        self._attempt(partial(self.check_id, key, "a term", is_word=False))
        return self.slot(term_spec(self, key, long_form(key, body)))

    def _add_rule(self, rules: dict[str, Rule], name: str) -> None:
        kind, body, key = self.kinds[name], self.bodies[name], self.source.rules[name].key
        try:
            self.check_id(key, "a rule")
        except Fault as fault:
            self.excuse(fault)
            self.faulty.add(name)
        if kind in ("formula", "procedure"):
            rules[name] = self.function(name)
        elif kind == "table":
            rules[name] = tables.read_table(self, name)
        elif kind == "record":
            rules[name] = Record(functions.read_header(self, name), tuple(map(self.slot, self.fields(name).values())))
        elif extra := [other for other in body.keys if other not in _DESCRIPTIVE]:
            needs = listing([_NEEDS[extra[0]]] if extra[0] in _NEEDS else ["value", "steps"], "or")
            raise Fault.at("missing-key", f"`{name}` has `{extra[0]}`, so it needs {needs}", key.span)
        elif not any(other in body for other in ("text", "gap", "ruling")):
            hint = "give it a `value`, `rows`, `steps` or `fields`, or `text` to print"
            raise Fault.at("missing-key", f"`{name}` says nothing", key.span, hint)
        else:
            rules[name] = Guidance(functions.read_header(self, name))

    def _chapters(self, rules: dict[str, Rule], base: Ruleset | None) -> tuple[Chapter, ...]:
        members: dict[str, list[str]] = {stem: [] for stem in self.source.chapters}
        for name in rules:
            members[self.source.rules[name].chapter].append(name)
        chapters = []
        for stem, root in self.source.chapters.items():
            # A manifest's title and text are the whole book's.
            is_manifest = "format" in root
            title = self.wordings.name(root, root.text("id") if is_manifest else stem, "title")
            text = None if is_manifest else self.prose(root.get("text"))
            if members[stem] or text is not None:
                chapters.append(Chapter(stem.strip(), title, text, tuple(members[stem])))
        return tuple(chapters)

    def _changes(self) -> dict[str, Change]:
        source = self.source
        if source.base is None:
            return {}
        changes = {}
        for name, (_, body, _) in source.changes.items():
            why = self.prose(body.get("why")) if isinstance(body, Entries) else None
            changes[name] = Change("changed" if name in source.rules else "removed", why)
        for name, body in self.bodies.items():
            if name not in source.base.rules:
                changes[name] = Change("added", self.prose(body.get("why")))
        return changes

    def _report_unused_terms(self) -> None:
        keys = [term.key for term in self.source.terms.values()]
        keys += [key for body in self.bodies.values() for key in body.entries("terms").keys.values()]
        for key in keys:
            if key not in self.used_terms and not self.source.inherits(key):
                hint = "use it as an input, an output, a column or a variable, or delete it"
                self.report.warn("unused-term", f"nothing uses the term `{key.text}`", key.span, hint)


def _texts(node: Node) -> dict[str, str]:
    return {key: node.text(key) for key in node.keys} if isinstance(node, Entries) else {}
