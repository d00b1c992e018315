"""Connects the parts of the analysis, and resolves each definition on demand."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Sequence
from functools import partial

from ..diagnostics import Fault, Report, Span
from ..model.expressions import Expr, Literal
from ..model.parts import Part
from ..model.rules import ROW, ColumnId, Datum, Function, Header, Record, Slot, Table
from ..model.types import BOOL, DICE, Type
from ..model.values import RecordValue, RowValue, Value, as_a
from ..runtime.dice import Dice
from ..runtime.limits import MOST_CALLS
from ..source.files import FileReader
from ..source.yaml.tree import Entries, Node, Scalar
from ..syntax.numbers import Range
from .call_graph import CallGraph
from .declarations import Declarations
from .expressions.constant_folder import ConstantFolder
from .expressions.environment import Environment
from .expressions.scope import Scope
from .expressions.type_checker import check_constant
from .expressions.variables import Variables
from .faults import FaultTracker
from .functions.effects import EffectIndex
from .functions.examples import ExampleReader
from .functions.formulas import read_column, read_formula
from .functions.procedures import ProcedureReader
from .functions.random_results import ResultsReader, signature_of
from .functions.records import read_limits, read_record_formula
from .functions.recursion import RecursiveGroups, with_recursion_marked
from .functions.shared_inputs import with_gained_inputs
from .headers import read_header
from .prose import ProseReader
from .prose_queue import ProseQueue, WaitingProse
from .resolver import DefinitionKey, Resolver
from .tables.one_way import TableReader
from .tables.row_ranges import weighted_ranges, written_ranges
from .tables.shapes import Shapes
from .tables.two_way import read_two_way_table
from .values.data import DataReader
from .values.inputs import Given, InputReader
from .values.slots import SlotReader
from .values.terms import DeclaredSlot, Terms
from .wordings import Wordings


class Analyser:
    """The parts know it only as their `Definitions`."""

    def __init__(
        self,
        declarations: Declarations,
        terms: Terms,
        wordings: Wordings,
        prose: ProseQueue,
        files: FileReader,
        faults: FaultTracker,
    ) -> None:
        self._files = files
        self._declarations = declarations
        self._terms = terms
        self._wordings = wordings
        self._prose = prose
        self._faults = faults
        self._resolver = Resolver(faults.report)
        self._call_graph = CallGraph()
        self._shapes = Shapes(declarations, terms, self._resolver, wordings.languages, faults)
        self._data = DataReader(declarations, self._shapes, self, wordings, faults)
        self._slots = SlotReader(declarations, self, self._data, wordings, prose, faults)
        self.units = self._slots.units
        self._constant_folder = ConstantFolder(self._shapes, self, wordings)
        self._variables = Variables(declarations, terms, self, faults)
        self._environment = Environment(declarations, self._shapes, self, self._call_graph, self._variables)
        self._effects = EffectIndex(declarations, self._shapes, faults)
        self._procedures = ProcedureReader(self._environment, self._effects, wordings, prose, faults)
        self._recursion = RecursiveGroups(declarations)
        # What the members of a recursive group know of each other while they are read.
        self._signatures: dict[str, Function] = {}
        # Each comes after all those that it calls.
        self.functions: dict[str, Function] = {}

    # The methods of `Definitions`.

    def function(self, name: str) -> Function:
        if name in self.functions:
            return self.functions[name]
        if self._declarations.has_results(name):
            return self._results(name)
        return self._resolve_function(DefinitionKey("function", name), partial(self._read_function, name))

    def column(self, column: ColumnId) -> Function:
        def read() -> Function:
            header = self.header(column.table)
            if self._declarations.kinds[column.table] == "record":
                return read_record_formula(header, column, self._environment, self._faults)
            return read_column(header, column.id, self._environment, self._faults)

        return self._resolve_function(DefinitionKey("function", column.table, column=column.id), read)

    def limits(self, record: str) -> dict[str, Function]:
        read = partial(read_limits, record, self._environment, self.functions)
        return self._resolver.resolve(DefinitionKey("limits", record), self._declarations.span(record), read)

    def limits_of(self, record: RecordValue) -> dict[str, tuple[int | None, int | None]]:
        found: dict[str, dict[str, int]] = {}
        for name, limit in self.limits(record.record).items():
            track, _, end = name.partition(".")
            call = limit.called_on(Literal(limit.inputs[0].type, record))
            if limit.value and not self._call_graph.needs_procedure(call) and not self._call_graph.calls_faulty(call):
                value = self._constant_folder.fold(limit.value, limit.header.span, {ROW: record})
                found.setdefault(track, {})[end] = as_a(int, value)
        return {track: (ends.get("min"), ends.get("max")) for track, ends in found.items()}

    def slot(self, declared: DeclaredSlot) -> Slot:
        return self._slots.slot(declared)

    def fields(self, record: str) -> tuple[Slot, ...]:
        return tuple(map(self.slot, self._shapes.fields(record).values()))

    def cell(self, row: RowValue, column: str) -> Datum:
        shape = self._shapes.table(row.table)
        declared_row, declared = shape.rows[row.position], shape.columns[column]
        written = declared_row.body.get(column) or declared.details.get("default")
        if written is None:
            if declared.has_default:
                return Datum(None)
            raise shape.missing_cell(declared_row, declared)
        # Only a cell that may name a rule can be part of a cycle. The others are spared the resolver's cost.
        if isinstance(written, Scalar) and (declared.type.kind == "text" or not written.text[:1].isalpha()):
            return self._data.read(written, declared.type)
        read = partial(self._data.read, written, declared.type)
        return self._resolver.resolve(DefinitionKey("cell", row.table, row, column), written.span, read)

    def ranges(self, table: str) -> list[Range | None]:
        if self._shapes.table(table).weights:
            return self._weighted(table)[1]
        read = partial(written_ranges, self._shapes.table(table), self._faults)
        return self._resolver.resolve(DefinitionKey("ranges", table), self._declarations.span(table), read)

    def dice(self, table: str) -> Dice:
        if self._shapes.table(table).weights:
            return self._weighted(table)[0]
        return as_a(Dice, self._data.read(self._declarations.bodies[table].values["roll"], DICE).value)

    def evaluate(self, written: Node, wanted: Type, faults: FaultTracker) -> Datum:
        expression = check_constant(self._environment, faults, written, Scope(), wanted)
        origin = None if isinstance(expression, Literal) else expression
        return Datum(self.fold(expression, written.span), origin)

    def fold(self, expression: Expr, span: Span) -> Value:
        return self._constant_folder.fold(expression, span, {})

    def _weighted(self, table: str) -> tuple[Dice, list[Range | None]]:
        shape = self._shapes.table(table)
        assert shape.weights
        read = partial(weighted_ranges, shape, shape.weights, self)
        return self._resolver.resolve(DefinitionKey("ranges", table), self._declarations.span(table), read)

    def _results(self, name: str) -> Function:
        members = self._recursion.members(name)
        key = DefinitionKey("function", members[0])
        # Only the members may use one another. A way back through any other rule is the resolver's to report.
        if self._resolver.at_work == key:
            return self._signatures[name]
        self._resolver.resolve(key, self._declarations.span(key.rule), partial(self._read_group, members))
        return self.functions[name]

    def _read_group(self, members: Sequence[str]) -> None:
        """A member may gain a shared input or a choice, and its callers with it. So they are read until none does."""
        faults_before = self._faults.count
        headers = {name: self.header(name) for name in members}
        inputs = {
            name: self._variables.parameters(self._declarations.bodies[name].items("inputs"), "an input", {})
            for name in members
        }
        functions = {name: signature_of(headers[name], inputs[name]) for name in members}
        for _ in range(len(members) + 2):
            self._signatures |= functions
            faults, known = FaultTracker(Report()), ChainMap(functions, self.functions)
            read = (
                ResultsReader(headers[name], inputs[name], self._environment, self._wordings, faults).read()
                for name in members
            )
            functions = {function.id: with_gained_inputs(function, known) for function in read}
            before = self._signatures
            if all(
                (each.inputs, each.effects) == (before[name].inputs, before[name].effects)
                for name, each in functions.items()
            ):
                break
        self._faults.extend(faults)
        for function in with_recursion_marked(functions, self._faults.report):
            self._add_function(function, faults_before)
        if self._call_graph.faulty.intersection(members):
            self._call_graph.faulty.update(members)

    def _read_function(self, name: str) -> Function:
        if self._declarations.kinds[name] == "procedure":
            return self._procedures.read(self.header(name))
        return read_formula(self.header(name), self._environment, self._slots, self._prose, self._faults)

    def _resolve_function(self, key: DefinitionKey, read: Callable[[], Function]) -> Function:
        def read_and_add() -> Function:
            faults_before = self._faults.count
            return self._add_function(with_gained_inputs(read(), self.functions), faults_before)

        span = self._declarations.span(key.rule)
        if key.column and self._declarations.kinds[key.rule] == "record":
            field = key.column.partition(".")[0]
            span = (self._shapes.derived(key.rule) | self._shapes.fields(key.rule))[field].key.span
        return self._resolver.resolve(key, span, read_and_add)

    def _add_function(self, function: Function, faults_before: int) -> Function:
        self._call_graph.add(function)
        # Only the first function past the limit is reported, and not each that calls it.
        if self._call_graph.depth(function) == MOST_CALLS + 1:
            message = f"more than {MOST_CALLS} calls stand inside one another here"
            self._faults.report.error("limit", message, function.header.span)
        if self._faults.count != faults_before:
            self.mark_faulty(function.id)
        self.functions[function.id] = function
        return function

    # What assembling the ruleset needs beside those.

    def header(self, rule: str) -> Header:
        return read_header(rule, self._declarations, self._wordings, self._prose)

    def table(self, name: str) -> Table:
        return TableReader(
            self.header(name), self._environment, self._constant_folder, self._wordings, self._prose, self._faults
        ).read()

    def record(self, name: str) -> Record:
        fields = self.fields(name)
        derived = {field: self.column(ColumnId(name, field)) for field in self._shapes.derived(name)}
        is_character = self._declarations.bodies[name].flag("character")
        return Record(self.header(name), fields, derived | self.limits(name), is_character)

    def two_way_table(self, name: str) -> Table:
        return read_two_way_table(self.header(name), self._environment, self._faults)

    def with_examples(self, function: Function) -> Function:
        body = self._declarations.bodies[function.id]
        examples, grids = [], []
        for node in body.items("examples"):
            assert isinstance(node, Entries)
            # House rules may leave an inherited example with no meaning. That is no fault, so it is only left out.
            faults = FaultTracker(Report()) if self._declarations.source.inherits(node) else self._faults
            try:
                examples.append(
                    ExampleReader(self._environment, self._wordings, self._prose, faults).example(function, node)
                )
            except Fault as fault:
                faults.add(fault)
        for node in body.items("tabulate"):
            assert isinstance(node, Entries)
            try:
                grids.append(
                    ExampleReader(self._environment, self._wordings, self._prose, self._faults).grid(function, node)
                )
            except Fault as fault:
                self._faults.add(fault)
        self.functions[function.id] = function._replace(examples=tuple(examples), grids=tuple(grids))
        return self.functions[function.id]

    def finish(self) -> None:
        """Does what had to wait until all the rules were read."""
        reader = ProseReader(self._environment, self._terms, self._wordings, self._files, self._faults)
        # Reading prose may add more to the queue, which this loop then reaches too.
        for waiting in self._prose.waiting:
            if waiting.if_outdated == "error":
                reader.fill(waiting)
            else:
                self._fill_outdated(waiting)
        self._variables.report_clashes_with_constants()
        self._procedures.report_unread_variables()
        self._effects.report_unused(self.functions.keys() - self._call_graph.faulty)

    def _fill_outdated(self, waiting: WaitingProse) -> None:
        """Only a name in it can be outdated. Any other fault is in a translation that has been added since."""
        found = Report()
        ProseReader(self._environment, self._terms, self._wordings, self._files, FaultTracker(found)).fill(waiting)
        for fault in found.diagnostics:
            if fault.code in ("bad-link", "bad-file", "syntax"):
                self._faults.report.add(fault)
            elif waiting.if_outdated == "warning":
                self._faults.report.add(fault._replace(severity="warning"))

    def mark_faulty(self, name: str) -> None:
        """`name` is the id of a rule or of a function."""
        self._call_graph.faulty.add(name)

    def faulty_rules(self) -> set[str]:
        rules = {self.functions[name].rule if name in self.functions else name for name in self._call_graph.faulty}
        return rules | self._shapes.faulty

    def read_measure(self, function: Function, node: Node, report: Report, wanted: Type | None = None) -> list[Expr]:
        """An expression over the outputs, asked after analysis. With a fault there is none."""
        faults = FaultTracker(report)
        reader = ExampleReader(self._environment, self._wordings, self._prose, faults)
        try:
            return [reader.over_outputs(function, node, wanted, "a condition")]
        except Fault as fault:
            faults.add(fault)
            return []

    def read_condition(self, function: Function, node: Node, report: Report) -> list[Expr]:
        return self.read_measure(function, node, report, BOOL)

    def read_inputs(self, function: Function, given: Sequence[Given], span: Span, report: Report) -> dict[str, Datum]:
        """The inputs of a call that is made after analysis, and has a report of its own."""
        return self._input_reader(report).read(function, given, span)

    def read_part(self, function: Function, key: Scalar, report: Report) -> Part:
        return self._input_reader(report).part(function, key)[0]

    def read_value(self, node: Node, wanted: Type) -> Datum | None:
        """None if it has a fault. Its limits are not checked."""
        faults = FaultTracker(Report())
        try:
            datum = self._data_reader(faults).read(node, wanted)
        except Fault:
            return None
        return None if faults.report.errors else datum

    def _input_reader(self, report: Report) -> InputReader:
        faults = FaultTracker(report)
        return InputReader(self._declarations, self, self._data_reader(faults), faults, checks_limits=True)

    def _data_reader(self, faults: FaultTracker) -> DataReader:
        wordings = Wordings(self._declarations.source, self._wordings.languages, faults.report)
        return DataReader(self._declarations, self._shapes, self, wordings, faults)
