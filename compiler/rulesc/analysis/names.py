"""What a name, or a `.name`, in an expression stands for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..diagnostics import Fault, Note, did_you_mean
from ..model.expressions import Constant, Expr, Field, Literal, Rows, Variable
from ..model.rules import ROW, Slot
from ..model.types import TEXT, UNKNOWN, Type, list_of, row_of
from ..source.tree import Scalar
from ..syntax.nodes import Syntax
from ..syntax.tokens import Token
from .context import Context
from .scope import Scope
from .slots import find_term, term_spec

if TYPE_CHECKING:
    from .checker import Checker

_OTHER_SPELLINGS = {"yes": "true", "no": "false", "null": "none", "nil": "none"} | {
    word: word for word in ("true", "false", "none")
}


def bare_name(checker: Checker, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
    context, name = checker.context, tree.value
    if name in scope.inner_types:
        return Variable(scope.inner_types[name], name)
    if name in scope.ready:
        scope.read.add(name)
        return Variable(scope.types.get(name, UNKNOWN), name)
    if name in scope.aliases:
        return scope.aliases[name]
    kind = context.kinds.get(name)
    if name in scope.set_at:
        scope.read.add(name)
        hint: str | None = "set it before this step on every path, such as with an `otherwise`, or give it a `default`"
        note = Note(f"`{name}` is set here", scope.set_at[name])
        raise Fault.at("unset-variable", f"`{name}` may have no value yet", checker.span(tree), hint, note)
    if kind == "table":
        return Rows(list_of(row_of(name)), name)
    if kind == "formula" and "inputs" not in context.bodies[name] and (function := context.function(name)).constant:
        return Constant(function.type, name)
    span = checker.span(tree)
    if kind == "guidance":
        raise Fault.at("wrong-use", f"`{name}` is guidance, which has no value", span, "give it a `value`")
    if kind:
        brackets = "(...)" if "inputs" in context.bodies[name] or kind == "record" else "()"
        raise Fault.at("wrong-use", f"`{name}` is a {kind} that must be called", span, f"write `{name}{brackets}`")
    choices = [*sorted(scope.ready), *scope.aliases, *scope.set_at, *context.kinds]
    fault = context.unknown(
        f"nothing here is called `{name}`", name, span, [choice for choice in choices if choice[0] != "#"]
    )
    if fault.diagnostic and fault.diagnostic.code == "unknown-name":
        hint = _advice(context, name, scope, wanted) or fault.diagnostic.hint
        fault = Fault(fault.diagnostic._replace(hint=hint))
        # The variable that was meant is not unread for all that.
        scope.read.update(
            choice for choice in scope.set_at if hint and (f"`{choice}`" in hint or f"`{choice}." in hint)
        )
    raise fault


def _advice(context: Context, name: str, scope: Scope, wanted: Type | None) -> str | None:
    if name.lower() in _OTHER_SPELLINGS:
        return f"write `{_OTHER_SPELLINGS[name.lower()]}`"
    if holder := next(
        (key for key, kind in scope.types.items() if kind.kind == "record" and name in parts_of(context, kind)), None
    ):
        return f"did you mean `{holder}.{name}`?" if holder in scope.ready else None
    if name == "previous":
        return "`previous` has a meaning only under `changes`, in place of an inherited formula"
    if scope.inputs is not None and (name in context.source.terms or name in scope.terms):
        return "it is a term; list it under this rule's `inputs` to use it"
    tables = [wanted.name] if wanted and wanted.kind == "row" else []
    tables += [table for table, kind in context.kinds.items() if kind == "table"]
    return next((f"write `{table}.{name}`" for table in tables if name in context.bodies[table].entries("rows")), None)


def parts_of(context: Context, owner: Type) -> dict[str, Type]:
    """What may follow a `.` after a value of this type."""
    if owner.kind == "row":
        return {name: spec.type for name, spec in context.shape(owner.name).columns.items()} | {
            "name": TEXT,
            "text": TEXT,
        }
    if context.kinds[owner.name] == "record":
        return {name: spec.type for name, spec in context.fields(owner.name).items()}
    return {slot.id: slot.type for slot in context.function(owner.name).outputs}


def owner_of_field(checker: Checker, tree: Syntax, scope: Scope) -> Expr:
    """What `tree`, a field, is taken from, once it is sure to have that field."""
    context, name = checker.context, tree.value
    owner = checker.check(tree.parts[0], scope)
    if owner.type.leaf == UNKNOWN:
        raise Fault
    span = checker.span(tree, tree.end - len(name))
    if isinstance(owner, Rows):
        shape = context.shape(owner.name)
        if name in shape.values:
            return owner
        hint = did_you_mean(name, shape.values, "its rows are")
        if name in shape.columns:
            hint = f"pick a row first, as in `{owner.name}{'[number]' if shape.key_type else '.row'}.{name}`"
        raise Fault.at("unknown-name", f"no row `{name}` in table `{owner.name}`", span, hint)
    if owner.type.kind not in ("row", "record") or owner.type.optional:
        raise checker.mismatch(owner, tree.parts[0], f"`.{name}`", "a row, a record or a procedure's result")
    parts = parts_of(context, owner.type)
    if name not in parts:
        what = {"table": "column", "record": "field"}.get(context.kinds[owner.type.name], "output")
        raise Fault.at(
            "unknown-name", f"`{owner.type.name}` has no {what} `{name}`", span, did_you_mean(name, parts, "it has")
        )
    return owner


def is_formula_column(context: Context, owner: Expr, name: str) -> bool:
    column = context.shape(owner.type.name).columns.get(name) if owner.type.kind == "row" else None
    return bool(column and "inputs" in column.details)


def field(checker: Checker, tree: Syntax, scope: Scope) -> Expr:
    context, name = checker.context, tree.value
    owner = owner_of_field(checker, tree, scope)
    if isinstance(owner, Rows):
        return Literal(row_of(owner.name), context.shape(owner.name).values[name])
    if is_formula_column(context, owner, name):
        message = f"the column `{name}` holds formulas, which must be called"
        raise Fault.at("wrong-use", message, checker.span(tree), f"write `{checker.quote(tree)}(...)`")
    return Field(parts_of(context, owner.type)[name], name, owner)


def cells_by_name(context: Context, table: str) -> dict[str, Expr]:
    """A row's plain cells, as a condition or a formula in that row reads them."""
    row = Variable(row_of(table), ROW)
    columns = context.shape(table).columns
    return {name: Field(spec.type, name, row) for name, spec in columns.items() if "inputs" not in spec.details}


def check_variable_id(context: Context, key: Scalar) -> None:
    context.check_id(key, "a variable")
    name = key.text
    body, kind = context.bodies.get(name), context.kinds.get(name)
    if kind in ("table", "record"):
        _refuse_clash(context, key, kind)
    elif body and kind == "formula" and "inputs" not in body:
        # Whether it is a constant may depend on the very rule that is being checked.
        context.pending.append(
            lambda: _refuse_clash(context, key, "constant") if context.function(name).constant else None
        )


def _refuse_clash(context: Context, key: Scalar, kind: str) -> None:
    note = Note(f"the {kind} is defined here", context.source.rules[key.text].key.span)
    # A base's own variable hides a constant or a table that a layer adds later, which the base could not foresee.
    if not context.source.inherits(key):
        raise Fault.at(
            "name-clash", f"`{key.text}` is a {kind}, so it cannot name a variable", key.span, "choose another id", note
        )


def variable_slot(context: Context, key: Scalar, scope: Scope) -> Slot:
    """A variable's label, and its type if a term declares one."""
    return context.slot(term_spec(context, key, find_term(context, key.text, scope.terms)))


def with_list_variable(checker: Checker, token: Token, item: Type, scope: Scope) -> Scope:
    span = checker.text.part(checker.offset + token.start, checker.offset + token.end)
    key = Scalar(token.text, "", *span)
    check_variable_id(checker.context, key)
    scope.list_variables.setdefault(token.text, variable_slot(checker.context, key, scope)._replace(type=item))
    inner = scope.after_setting(token.text)
    inner.inner_types = scope.inner_types | {token.text: item}
    return inner
