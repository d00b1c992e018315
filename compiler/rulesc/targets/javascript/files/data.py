"""A game's `_data.js`: its tables, records and constants, and what each rule says of itself."""

from __future__ import annotations

from collections.abc import Sequence

from ....model.rules import Function, Guidance, Record, Table, slots_of
from ....model.uses import reachable, rules_in_type
from ....model.values import Wording
from ....program.descriptions import Described, DescribedSlot
from ....program.expressions import EXACT
from ....syntax.numbers import Range
from ....wording.voice import Voice
from ....wording.words import plain
from ...pretty import Code, call
from ..checks import write_maker
from ..code import PURE, array, arrow, entries, quoted
from ..module import DATA, RECORDS, Game, Module
from ..names import camel
from ..values import label_literal, literal, style_literal, text_literal, type_literal

_PHRASES = ("input.", "list.empty", "name.quoted", "expression.named")


def write_data(game: Game) -> None:
    module, records, names = game.module(DATA), game.module(RECORDS), game.names
    out, rules = module.body, game.descriptions.rules.values()
    styles = array(style_literal(module, style) for style in game.program.styles)
    phrases = game.descriptions.phrases.items()
    words = entries((key, text_literal(module, text)) for key, text in phrases if key.startswith(_PHRASES))
    out.line(f"export const {names.own('GAME')} = ", entries([("styles", styles), ("phrases", words)]), ";")
    made = _made_by_callers(game)
    for described in rules:
        if isinstance(described.rule, Function | Record):
            shape = call(module.runtime("Shape"), *_described(module, described))
            out.line()
            out.line(f"export const {names.shape(described.id)} = {PURE} new ", shape, ";")
        if described.id in made:
            slots = [slot for slot, _ in described.outputs]
            if isinstance(described.rule, Function):
                slots = [
                    slot._replace(min=None, max=None, default=slot.default if slot.by_name else None) for slot in slots
                ]
            write_maker(records, described.id, slots)
    _write_tables(module, [described for described in rules if isinstance(described.rule, Table)])
    out.line()
    for function in game.program.functions:
        if function.constant:
            out.line(f"export const {names.constant(function.id)} = ", literal(module, function.constant.value), ";")


def _made_by_callers(game: Game) -> set[str]:
    """The records, and the results that some rule or record takes."""
    rules = game.ruleset.rules
    taken = [slot for function in game.program.functions for slot in function.inputs]
    starts = [rule.id for rule in game.program.rules if isinstance(rule, Record)]
    starts += [name for slot in taken for name in rules_in_type(slot.type)]

    def inside(name: str) -> list[str]:
        rule = rules[name]
        slots = rule.outputs if isinstance(rule, Function) else slots_of(rule) if isinstance(rule, Record) else ()
        return [other for slot in slots for other in rules_in_type(slot.type)]

    return {name for name in reachable(inside, starts) if not isinstance(rules[name], Table | Guidance)}


def _described(module: Module, described: Described) -> list[Code | str]:
    """What a shape or a table starts with."""
    details = [("name", text_literal(module, described.name))]
    if described.inputs and not isinstance(described.rule, Record):
        details.append(("inputs", _slots(module, described.inputs)))
    if isinstance(described.rule, Record) and described.rule.character:
        details.append(("isCharacter", Code("true")))
    if described.outputs:
        is_two_way = isinstance(described.rule, Table) and described.rule.across
        details.append(("cell" if is_two_way else "parts", _slots(module, described.outputs)))
    return [module.names.own("GAME"), quoted(described.id), arrow("", entries(details))]


def _slots(module: Module, slots: Sequence[DescribedSlot]) -> Code:
    found = []
    for slot, label in slots:
        details: list[tuple[str, Code | str]] = [("id", quoted(slot.id)), ("type", type_literal(module, slot.type))]
        details.append(("label", label_literal(module, label)))
        details += [
            (key, literal(module, end)) for key, end in (("min", slot.min), ("max", slot.max)) if end is not None
        ]
        if slot.default:
            details.append(("default", literal(module, slot.default.value)))
        found.append(call(module.hoisted(camel(slot.id, "slot"), arrow("", entries(details)))))
    return array(found)


def _write_tables(module: Module, tables: Sequence[Described]) -> None:
    """A table whose cells name rows that are not yet made gets its cells at the end."""
    game, out = module.game, module.body
    voices = [Voice(game.ruleset, language) for language in game.ruleset.languages]
    waiting, late = {described.id for described in tables}, []
    for described in tables:
        table = game.ruleset.table(described.id)
        columns = [column for column in table.columns if column.id not in table.formulas]
        cells = [
            entries((slot.id, literal(module, row.cells[slot.id].value)) for slot in columns) for row in table.rows
        ]
        is_late = not waiting.isdisjoint(
            _held_by(game, [name for slot in columns for name in rules_in_type(slot.type)])
        )
        rows = [
            _row(module, voices, table, position, None if is_late or not columns else cells[position])
            for position in range(len(table.rows))
        ]
        contents = arrow("", entries([*_table_details(module, table), ("rows", array(rows))]))
        made = call(module.runtime("Table"), *_described(module, described), contents)
        out.line()
        out.line(f"export const {game.names.shape(table.id)} = {PURE} new ", made, ";")
        if is_late:
            late.append(call(f"{game.names.shape(table.id)}.fill", array(cells)))
        waiting.remove(table.id)
    for filling in late:
        out.line()
        out.line(filling, ";")


def _held_by(game: Game, rules: list[str]) -> list[str]:
    """These, and the tables and records that their records hold."""

    def inside(name: str) -> list[str]:
        rule = game.ruleset.rules[name]
        return (
            [] if isinstance(rule, Table) else [other for slot in slots_of(rule) for other in rules_in_type(slot.type)]
        )

    return reachable(inside, rules)


def _table_details(module: Module, table: Table) -> list[tuple[str, Code]]:
    details = [("roll", literal(module, table.roll))] if table.roll else []
    scales = [(slot.id, module.game.program.cell_scales.get((table.id, slot.id), 1)) for slot in table.columns]
    if scaled := [(name, str(scale)) for name, scale in scales if scale not in (1, EXACT)]:
        details.append(("scales", entries(scaled)))
    if table.across:
        columns = zip(table.columns, table.across.ranges)
        details.append(
            ("across", array(entries([("id", quoted(slot.id)), *_range(module, covered)]) for slot, covered in columns))
        )
    return details


def _row(module: Module, voices: Sequence[Voice], table: Table, position: int, cells: Code | None) -> Code:
    row = table.rows[position]
    name = Wording({voice.language: voice.row_name(table.value_of(position)) for voice in voices})
    details: list[tuple[str, Code | str]] = [("id", quoted(row.id)), ("name", text_literal(module, name))]
    if row.text:
        text = {voice.language: "\n".join(plain(block.text) for block in voice.prose(row.text)) for voice in voices}
        details.append(("text", text_literal(module, text)))
    return entries([*details, *_range(module, row.range), *([("cells", cells)] if cells else [])])


def _range(module: Module, covered: Range | None) -> list[tuple[str, Code]]:
    return [("range", range_literal(module, covered))] if covered else []


def range_literal(module: Module, covered: Range) -> Code:
    low, high = "min" if covered.low_included else "over", "max" if covered.high_included else "under"
    ends = {low: covered.low, high: covered.high}
    return entries((key, literal(module, end)) for key, end in ends.items() if end is not None)
