"""Resolves what prose interpolates."""

from __future__ import annotations

from ..diagnostics import Fault
from ..model.expressions import Expr, Known, unguarded, variables_in
from ..model.prose import Paragraph, Prose, Run
from ..model.types import UNKNOWN
from ..source.tree import Node, Scalar
from ..syntax import Slip
from ..syntax.prose import Piece, parse_prose
from .checker import Checker
from .context import Context
from .scope import Guard, Scope
from .slots import find_term


class _Everything(frozenset[Guard]):
    def __contains__(self, guard: object) -> bool:
        return True

    def __bool__(self) -> bool:
        return True


def fill_prose(context: Context, prose: Prose, node: Node, scope: Scope | None) -> None:
    read: dict[Scalar, tuple[Paragraph, ...]] = {}
    # Translations share a run where they interpolate the same thing, so its value is worked out once.
    runs: dict[str, Run] = {}
    for language, text in context.wordings.by_language(node).items():
        if text not in read:
            read[text] = _paragraphs(context, text, scope or Scope(), runs)
        prose[language] = read[text]


def _paragraphs(context: Context, text: Scalar, scope: Scope, runs: dict[str, Run]) -> tuple[Paragraph, ...]:
    wrapped = text.style in (">", "|")
    if wrapped:
        # Folding would run a list's items together, so a block is read from its lines as typed.
        start = text.file.text.find("\n", text.start, text.end) + 1 or text.end
        text = Scalar(text.file.text[start : text.end], "", text.file, start, text.end)
    try:
        blocks = parse_prose(text.text, wrapped)
    except Slip as slip:
        context.report.error(slip.code, slip.message, text.part(slip.start, slip.end), slip.hint)
        return ()
    return tuple(
        Paragraph(block.is_item, tuple(_run(context, text, piece, scope, runs) for piece in block.pieces))
        for block in blocks
    )


def _run(context: Context, text: Scalar, piece: Piece, scope: Scope, runs: dict[str, Run]) -> Run:
    if piece.start is None:
        return Run("text", piece.text, piece.mark)
    path = piece.text.strip()
    if path not in runs:
        try:
            runs[path] = _interpolated(Checker(context, context.report, text, piece.start), piece.text, scope)
        except Fault as fault:
            context.excuse(fault)
            return Run("text", path)
    return runs[path]._replace(mark=piece.mark)


def _interpolated(checker: Checker, path: str, scope: Scope) -> Run:
    context = checker.context
    tree = checker.parsed(path)
    name = path.strip()
    if tree.kind == "name" and name not in scope.types and name not in scope.set_at and name not in scope.aliases:
        is_constant = (
            context.kinds.get(name) == "formula"
            and "inputs" not in context.bodies[name]
            and context.function(name).constant
        )
        if name in context.kinds and not is_constant:
            return Run("rule", name)
        if not is_constant and (term := find_term(context, name, scope.terms)):
            return Run("term", name, value=context.wordings.name(term, name))
    # Any variable may be named. One that may have no value here is only given by its label.
    anywhere = scope.copy()
    anywhere.inputs = None
    anywhere.ready = frozenset(scope.types) | frozenset(scope.set_at)
    anywhere.guards = _Everything()
    faults = context.faults
    expression = checker.check(tree, anywhere)
    if context.faults != faults or expression.type == UNKNOWN or context.calls_faulty(expression):
        raise Fault
    if expression.rolls or context.needs_procedure(expression):
        hint = "give dice a constant with `type: dice`, or write them without braces"
        raise Fault.at("wrong-use", "prose cannot roll dice or run a procedure", checker.span(tree), hint)
    expression = unguarded(expression)
    if variables := variables_in(expression):
        has_value = variables <= scope.ready and _is_guarded(expression, scope)
        return Run("variable" if has_value else "label", name, expression=expression)
    return Run("value", name, expression=expression, value=context.fold(expression, checker.span(tree)))


def _is_guarded(expression: Expr, scope: Scope) -> bool:
    return all(isinstance(scope.narrowed(node.args[0]), Known) for node in expression.walk() if isinstance(node, Known))
