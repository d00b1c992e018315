"""Reads the RollTables that Foundry VTT exports: one, a list of them, or one to a line."""

from __future__ import annotations

import json
import re
from typing import Any

from ..diagnostics import Fault, SourceFile, Span, listing
from .markup import without_html
from .sheet import Cell, Remarks, Sheet, check_size

_READ = {"name", "description", "formula", "results", "range", "text", "weight"}
_REFERENCE = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]#]*)[^\[\]]*\]\](?:\{([^{}]*)\})?")
_HINT = "export a RollTable from Foundry, which has `results`, each with a `range` and a `text` or a `name`"


def read_foundry(file: SourceFile, remarks: Remarks) -> list[Sheet]:
    tables = [table for found in _documents(file) for table in (found if isinstance(found, list) else [found])]
    for table in tables or [None]:
        results = table.get("results") if isinstance(table, dict) else None
        if not results or not isinstance(results, list) or not all(isinstance(result, dict) for result in results):
            raise Fault.at("bad-sheet", "this JSON is no table that can be read", Span(file), _HINT)
        check_size(3 * len(results), len(results), 0, Span(file))
    others = {key for table in tables for part in (table, *table["results"]) for key in part} - _READ
    if others:
        remarks.assume(f"Foundry's own {listing(sorted(others))} are left out")
    places = (Span(file, *found.span()) for found in re.finditer(r'"range"', file.text))
    return [_sheet(table, [next(places, Span(file)) for _ in table["results"]]) for table in tables]


def _documents(file: SourceFile) -> list[Any]:
    found, position, decoder = [], 0, json.JSONDecoder()
    while start := re.compile(r"\S").search(file.text, position):
        try:
            document, position = decoder.raw_decode(file.text, start.start())
        except (ValueError, RecursionError) as problem:
            at = getattr(problem, "pos", start.start())
            raise Fault.at("bad-sheet", "this JSON is damaged", Span(file, at, at + 1), "export it again") from None
        found.append(document)
    return found


def _words(value: object) -> str:
    text = _REFERENCE.sub(r"\1", "" if value is None else str(value))
    return without_html(_INLINE_ROLL.sub(lambda roll: roll[2] or roll[1].strip(), text))


def _sheet(table: dict[str, Any], places: list[Span]) -> Sheet:
    """Results that have no ranges are laid end to end by their weights, as Foundry does."""
    lines, top = [["Roll", "Result", "Description"]], 0
    for result in table["results"]:
        ends, weight = result.get("range"), result.get("weight", 1)
        if not isinstance(ends, list) or len(ends) != 2 or None in ends:
            ends = [top + 1, top + weight] if isinstance(weight, int) else ["", ""]
        top = ends[1] if isinstance(ends[1], int) else top
        texts = list(dict.fromkeys(filter(None, (_words(result.get(key)) for key in ("name", "text", "description")))))
        lines.append([f"{ends[0]}..{ends[1]}", texts[0] if texts else "", " ".join(texts[1:])])
    width = 3 if any(line[2] for line in lines[1:]) else 2
    rows = [
        [Cell(text, number, column, span) for column, text in enumerate(line[:width], 1)]
        for number, (line, span) in enumerate(zip(lines, [places[0], *places]))
    ]
    notes = tuple(filter(None, [_words(table.get("description"))]))
    return Sheet(
        rows, _words(table.get("name")), notes, True, dice=_words(table.get("formula")) or None, is_free_form=False
    )
