"""The explanations of a whole game: of its functions and of its tables."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Crossing, Expr, Literal, Lookup, Roll, Variable
from ...model.rules import Function, Rule, Table, look_up_keys
from ...model.steps import RESULT
from ...model.types import DICE, INT, row_of
from ...program.routines import Explanations
from ...wording.plan import is_on_a_sheet
from ...wording.runtime_labels import phrase_template, phrases
from ...wording.voice import Voice
from ..conventions import Conventions
from .traced import traced

_LAYOUT = ("list.and", "list.empty", "expression.named", "op.sum", "op.join", "dice.", "face.", "told.")


def explanations(conventions: Conventions, rules: Sequence[Rule]) -> Explanations:
    functions = {
        name: traced(conventions, signature.function)
        for name, signature in conventions.signatures.items()
        if not signature.function.constant and not is_on_a_sheet(conventions.ruleset, signature.function)
    }
    tables = {
        table.id: {
            use: traced(conventions, function, use) for use, function in _uses(table, conventions.voices).items()
        }
        for table in rules
        if isinstance(table, Table) and (table.is_ranged or table.across)
    }
    layout = {
        key: text for key, text in phrases(conventions.voices, *_LAYOUT).items() if not key.startswith("told.count")
    }
    return Explanations(functions, tables, layout)


def _uses(table: Table, voices: Sequence[Voice]) -> dict[str, Function]:
    """Looking it up and rolling on it, as formulas. A number outside a key's own limits may still have a row."""
    keys = tuple(slot._replace(min=None, max=None, default=None) for slot in look_up_keys(table))
    if not table.by:
        keys = (keys[0]._replace(name=phrase_template(voices, "rule.key")), *keys[1:])
    kind = table.across.cell.type if table.across else row_of(table.id)
    result = table.across.cell if table.across else keys[0]._replace(name=table.header.name, type=kind, unit=None)

    def formula(use: str, value: Expr) -> Function:
        inputs = keys if use == "lookup" else ()
        variables = {slot.id: slot._replace(is_named=True) for slot in inputs}
        return Function(
            table.header, inputs, (result._replace(id=RESULT),), kind, variables, value, effects=value.effects
        )

    given = [Variable(slot.type, slot.id) for slot in keys]
    uses = {"lookup": formula("lookup", (Crossing if table.across else Lookup)(kind, table.id, *given))}
    if table.roll and not table.across:
        uses["roll"] = formula("roll", Lookup(kind, table.id, Roll(INT, Literal(DICE, table.roll))))
    return uses
