"""What a name, or a `.name`, in an expression stands for."""

from __future__ import annotations

from ...diagnostics import Fault, Note, Span, did_you_mean
from ...model.expressions import Apply, Constant, Expr, Literal, Roll, Rows, Variable
from ...model.rules import ROW
from ...model.types import UNKNOWN, Type, list_of, row_of
from ...syntax import nodes
from ...syntax.nodes import Syntax
from ..declarations import Declarations, removed
from ..layers.bindings import Candidates, Meaning
from .environment import Environment
from .excerpt import Excerpt
from .scope import Scope
from .type_rules import TypeRules

_OTHER_SPELLINGS = {
    "true": "true",
    "yes": "true",
    "false": "false",
    "no": "false",
    "none": "none",
    "null": "none",
    "nil": "none",
}
_PARTS_ARE_CALLED = {"table": "column", "record": "field", "procedure": "output"}


def _candidates(declarations: Declarations, name: str, scope: Scope) -> Candidates:
    """All that a name could stand for here, the nearest first."""
    variable = scope.variable(name)
    places = (
        (Meaning.LIST_ITEM, name in scope.inner_types),
        (Meaning.LOOP_ITEM, variable in scope.loop_items),
        (Meaning.VARIABLE, variable in scope.ready or variable in scope.set_at),
        (Meaning.PART, name in scope.aliases),
        (Meaning.RULE, name in declarations.kinds),
        (Meaning.LITERAL, name in scope.rows),
    )
    return tuple([meaning for meaning, has_it in places if has_it])


def meaning_of(declarations: Declarations, excerpt: Excerpt, tree: nodes.Name, scope: Scope) -> str | None:
    return excerpt.bind(declarations, tree, _candidates(declarations, tree.name, scope))


class NameResolver:
    def __init__(self, environment: Environment, excerpt: Excerpt, types: TypeRules) -> None:
        self._environment = environment
        self._declarations = environment.declarations
        self._excerpt = excerpt
        self._types = types

    def is_rule(self, tree: Syntax, scope: Scope) -> bool:
        return (
            isinstance(tree, nodes.Name) and meaning_of(self._declarations, self._excerpt, tree, scope) == Meaning.RULE
        )

    def bare_name(self, tree: nodes.Name, scope: Scope, wanted: Type | None) -> Expr:
        name, candidates = tree.name, _candidates(self._declarations, tree.name, scope)
        meaning = self._excerpt.bind(self._declarations, tree, candidates)
        if meaning is None:
            span = self._excerpt.span(tree)
            raise removed(f"`{name}`", span) if candidates else self._unknown_name(name, span, scope, wanted)
        if meaning == Meaning.RULE:
            return self._rule(tree)
        if meaning == Meaning.PART:
            return scope.aliases[name]()
        if meaning == Meaning.LITERAL:
            return scope.rows[name].with_args()  # a copy, since each use has a place of its own
        if meaning != candidates[0]:
            message = f"`previous` reads `{name}`, and here it stands in a `for` that has its own `{name}`"
            raise Fault.at("name-clash", message, self._excerpt.span(tree), "give the item of that `for` another id")
        if meaning == Meaning.LIST_ITEM:
            return Variable(scope.inner_types[name], name)
        variable = scope.variable(name)
        scope.read.add(variable)
        if variable not in scope.ready:
            hint = "set it before this step on every path, such as with an `otherwise`, or give it a `default`"
            note = Note(f"`{name}` is set here", scope.set_at[variable])
            raise Fault.at("unset-variable", f"`{name}` may have no value yet", self._excerpt.span(tree), hint, note)
        return Variable(scope.types.get(variable, UNKNOWN), variable)

    def _rule(self, tree: nodes.Name) -> Expr:
        name = tree.name
        kind = self._declarations.kinds[name]
        if kind == "table":
            return Rows(list_of(row_of(name)), name)
        if constant := self._environment.constant(name):
            return Constant(constant.type, name)
        span = self._excerpt.span(tree)
        if kind == "two-way table":
            hint = f"write `{name}[down, across]`, with a value for each of its `by`"
            raise Fault.at("wrong-use", f"`{name}` is a two-way table, which can only be looked up", span, hint)
        if self._declarations.has_results(name) and "inputs" not in self._declarations.bodies[name]:
            hint = f"write `roll({name})` or `{name}()`"
            raise Fault.at("wrong-use", f"`{name}` has random results, which must be rolled", span, hint)
        if kind == "guidance":
            raise Fault.at("wrong-use", f"`{name}` is guidance, which has no value", span, "give it a `value`")
        brackets = "(...)" if "inputs" in self._declarations.bodies[name] or kind == "record" else "()"
        raise Fault.at("wrong-use", f"`{name}` is a {kind} that must be called", span, f"write `{name}{brackets}`")

    def _unknown_name(self, name: str, span: Span, scope: Scope, wanted: Type | None) -> Fault:
        choices = [*sorted(scope.ready - {ROW}), *scope.aliases, *scope.rows, *scope.set_at, *self._declarations.kinds]
        fault = self._declarations.unknown(f"nothing here is called `{name}`", name, span, choices)
        if not fault.diagnostic or fault.diagnostic.code != "unknown-name":
            return fault
        hint = self._advice(name, scope, wanted) or fault.diagnostic.hint
        if hint:
            # The variable that was probably meant should not be reported as unused too.
            scope.read.update(meant for meant in scope.set_at if f"`{meant}`" in hint or f"`{meant}." in hint)
        notes = [Note("an effect sees only what has a value at its step", scope.applied_at)] if scope.applied_at else []
        return Fault(fault.diagnostic._replace(hint=hint, related=(*fault.diagnostic.related, *notes)))

    def _advice(self, name: str, scope: Scope, wanted: Type | None) -> str | None:
        if name.lower() in _OTHER_SPELLINGS:
            return f"write `{_OTHER_SPELLINGS[name.lower()]}`"
        for variable, type in scope.types.items():
            if type.kind == "record" and name in self._environment.names_of_parts(type):
                return f"did you mean `{variable}.{name}`?" if variable in scope.ready else None
        if name == "previous":
            return "`previous` has a meaning only under `changes`, in place of an inherited formula"
        if scope.inputs is not None and (name in self._declarations.source.terms or name in scope.terms):
            return "it is a term; list it under this rule's `inputs` to use it"
        tables = self._declarations.of_kind("table")
        if wanted and wanted.kind == "row":
            tables.insert(0, wanted.name)
        for table in tables:
            if name in self._declarations.bodies[table].entries("rows"):
                return f"write `{table}.{name}`"
        return None

    def field(self, owner: Expr, tree: nodes.Field) -> Expr:
        """`owner` is what stands before the dot."""
        name = tree.name
        if owner.type.kind == "record" and name not in self._environment.names_of_parts(owner.type):
            is_updated = name in self._environment.updates_of(owner.type)
            owner = owner if is_updated else self._output_that_has(owner, name)
        if owner.type.kind == "map" and not owner.type.optional and owner.type.leaf != UNKNOWN:
            return Apply(owner.type.inner, "entry", owner, self.row(owner.type.name, name, self._span_of_name(tree)))
        self.check_has_field(owner, tree)
        if isinstance(owner, Rows):
            return Literal(row_of(owner.name), self._environment.shapes.table(owner.name).by_id[name])
        if self._environment.is_formula_column(owner.type, name):
            message = f"the column `{name}` holds formulas, which must be called"
            raise Fault.at("wrong-use", message, self._excerpt.span(tree), f"write `{self._excerpt.quote(tree)}(...)`")
        return self._environment.part_of(owner, name)

    def _output_that_has(self, result: Expr, name: str) -> Expr:
        """Its only output, if that has such a part. If not, the fault is that the result has no such output."""
        output = self._environment.only_output(result)
        if output.type.kind == "map":
            return output
        has_parts = output.type.kind in ("row", "record")
        return output if has_parts and name in self._environment.names_of_parts(output.type) else result

    def row(self, table: str, name: str, span: Span) -> Literal:
        by_id = self._environment.shapes.table(table).by_id
        if name not in by_id:
            hint = did_you_mean(name, by_id, "its rows are")
            raise Fault.at("unknown-name", f"no row `{name}` in table `{table}`", span, hint)
        return Literal(row_of(table), by_id[name])

    def check_has_field(self, owner: Expr, tree: nodes.Field) -> None:
        name = tree.name
        if owner.type.leaf == UNKNOWN:
            raise Fault
        if isinstance(owner, Rows):
            shape = self._environment.shapes.table(owner.name)
            if name in shape.by_id:
                return
            hint = did_you_mean(name, shape.by_id, "its rows are")
            if shape.rows and not any(row.isidentifier() for row in shape.by_id):
                first = shape.rows[0].key.text
                hint = f"its rows have only ranges. Give one an id, as in `{name}: {{range: {first}, name: ...}}`"
            if name in shape.columns:
                row = "[number]" if shape.key_type else ".row"
                hint = f"pick a row first, as in `{owner.name}{row}.{name}`"
            raise Fault.at("unknown-name", f"no row `{name}` in table `{owner.name}`", self._span_of_name(tree), hint)
        if owner.type.kind == "dice" or isinstance(owner, Roll):
            raise self._part_of_dice(tree)
        if owner.type.kind not in ("row", "record") or owner.type.optional:
            raise self._types.mismatch(owner.type, tree.owner, f"`.{name}`", "a row, a record or a procedure's result")
        if name in self._environment.updates_of(owner.type):
            message = f"`{owner.type.name}` updates `{name}`, so that is not a part of its value"
            hint = "make the call a step by itself, and then read the place that it was given"
            raise Fault.at("wrong-use", message, self._span_of_name(tree), hint)
        parts = self._environment.names_of_parts(owner.type)
        if name not in parts:
            what = _PARTS_ARE_CALLED[self._declarations.kinds[owner.type.name]]
            message = f"`{owner.type.name}` has no {what} `{name}`"
            raise Fault.at("unknown-name", message, self._span_of_name(tree), did_you_mean(name, parts, "it has"))

    def _part_of_dice(self, tree: nodes.Field) -> Fault:
        dice = self._excerpt.quote(tree.owner)
        hint = (
            f"`most({dice})`, `least({dice})` and `average({dice})` measure them, `multiply_dice({dice}, 2)` doubles "
            f"the dice, `reroll({dice}, 1)` rerolls ones, and `roll({dice})` rolls them"
        )
        return Fault.at(
            "type-mismatch", f"`{dice}` is dice, which have no `{tree.name}`", self._span_of_name(tree), hint
        )

    def _span_of_name(self, tree: nodes.Field) -> Span:
        return self._excerpt.between(tree.end - len(tree.name), tree.end)
