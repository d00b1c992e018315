"""What every part of the analysis may ask about the ruleset."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..diagnostics import Fault, Note, Report, Span, did_you_mean
from ..model.expressions import Call, Expr
from ..model.prose import Prose
from ..model.rules import Datum, Function, Slot
from ..model.types import Type
from ..model.values import RowValue, Value, Wording
from ..source.ruleset import RulesetSource
from ..source.tree import Entries, Node, Scalar
from ..syntax.numbers import Range
from ..syntax.tokens import is_dice, is_id, is_reserved
from .resolver import Resolver
from .wordings import Wordings

if TYPE_CHECKING:
    from .scope import Scope

LONGEST_ID = 200
KINDS = {"steps": "procedure", "rows": "table", "value": "formula", "fields": "record"}


class Spec(NamedTuple):
    """A slot as written over its term. Its type needs nothing else worked out, so rules may refer to it freely."""

    key: Scalar
    type: Type
    details: Entries

    @property
    def id(self) -> str:
        return self.key.text

    @property
    def has_default(self) -> bool:
        return "default" in self.details or self.details.flag("optional")


class TableShape(NamedTuple):
    """A table before any cell is read. `rows` holds each row's key and long form, by id."""

    columns: dict[str, Spec]
    rows: dict[str, tuple[Scalar, Entries]]
    values: dict[str, RowValue]
    key_type: Type | None


class Context:
    """The parts call one another through this, since constants, cells and functions all need each other.

    `ruleset.py` supplies the methods that are only declared here.
    """

    def __init__(self, source: RulesetSource, report: Report) -> None:
        self.source = source
        self.report = report
        self.resolver = Resolver(report)
        self.wordings = Wordings(source, report)
        self.bodies = {name: rule.body for name, rule in source.rules.items() if isinstance(rule.body, Entries)}
        self.kinds = {
            name: next((kind for key, kind in KINDS.items() if key in body), "guidance")
            for name, body in self.bodies.items()
        }
        # The procedures, and the formulas that have one behind them.
        self.procedural: set[str] = set()
        # The rules and formula columns that have a fault, and the functions that call one.
        self.faulty: set[str] = set()
        self.unknown_units: dict[str, Span] = {}
        self.used_terms: set[Node] = set()
        # Checks that nothing else waits for, run when all definitions are worked out.
        self.pending: list[Callable[[], None]] = []
        self.excused = 0

    @property
    def faults(self) -> int:
        """Grows whenever something is found wrong or is left out for a fault elsewhere."""
        return self.report.errors + self.excused

    def excuse(self, fault: Fault, report: Report | None = None) -> None:
        (report or self.report).add(fault.diagnostic)
        self.excused += 1

    def unknown(self, message: str, name: str, span: Span, choices: Iterable[str], what: str | None = None) -> Fault:
        if name in self.source.broken:
            return Fault()
        base = self.source.base
        if base and name in base.rules and name not in self.bodies and name in self.source.changes:
            removal = self.source.changes[name].key.span
            note = Note("it is used here", span)
            user = next((other for other, rule in self.source.rules.items() if _holds(rule.body, span)), None)
            message = f"`{name}` is removed, but {f'`{user}`' if user else 'the ruleset'} still uses it"
            return Fault.at("still-used", message, removal, "change or remove that too", note)
        return Fault.at("unknown-name", message, span, did_you_mean(name, choices, what))

    def check_id(self, key: Scalar, what: str, is_word: bool = True) -> None:
        """`is_word` is for ids that stand alone in expressions: those of rules and variables."""
        name = key.text
        if not is_id(name):
            mended = re.sub(r"\W+", "_", name).strip("_")
            hint = (
                f"write `{mended}`, and put the wording under `name`"
                if is_id(mended) and what != "a ruleset"
                else f"write `{mended}`"
                if is_id(mended)
                else None
            )
            raise Fault.at(
                "bad-id", f"the id of {what} is letters, digits and `_`, and starts with a letter", key.span, hint
            )
        if len(name) > LONGEST_ID:
            raise Fault.at("limit", f"an id has at most {LONGEST_ID} characters", key.span)
        if is_word and is_reserved(name):
            meaning = "dice" if is_dice(name) else "a word of the rules language"
            raise Fault.at("bad-id", f"`{name}` is {meaning}, so it cannot name {what}", key.span, "choose another id")

    def shape(self, table: str) -> TableShape:
        raise NotImplementedError

    def fields(self, record: str) -> dict[str, Spec]:
        raise NotImplementedError

    def slot(self, spec: Spec) -> Slot:
        raise NotImplementedError

    def cell(self, row: RowValue, column: str) -> Datum:
        raise NotImplementedError

    def ranges(self, table: str) -> list[Range | None]:
        raise NotImplementedError

    def function(self, name: str) -> Function:
        raise NotImplementedError

    def constant(self, text: Node, wanted: Type, scope: Scope | None = None) -> tuple[Expr, Value]:
        """A constant expression and its value."""
        raise NotImplementedError

    def fold(self, expression: Expr, span: Span, variables: dict[str, Value] | None = None) -> Value:
        raise NotImplementedError

    def prose(self, node: Node | None, scope: Scope | None = None) -> Prose | None:
        """Prose that is filled in among the pending checks, since it may name the very rule that it stands in."""
        raise NotImplementedError

    def needs_procedure(self, expression: Expr) -> bool:
        return any(isinstance(node, Call) and node.name in self.procedural for node in expression.walk())

    def calls_faulty(self, expression: Expr) -> bool:
        return any(isinstance(node, Call) and node.name in self.faulty for node in expression.walk())

    def row_name(self, row: RowValue) -> Wording:
        return self.wordings.name(self.shape(row.table).rows[row.id][1], row.id)


def _holds(body: Node, span: Span) -> bool:
    return body.file is span.file and body.start <= span.start <= body.end
