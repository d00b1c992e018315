"""Hundreds of real tables, from a Datasworn export named by DATASWORN_TABLES, or as many made-up ones."""

import json
import os
from pathlib import Path

import pytest

import rulesc
from support import Built, write


def made_up():
    rows = [{"min": n, "max": n + 1, "text": f"Find: #{n} | *rare*"} for n in range(1, 100, 2)]
    tables = [{"dice": "1d100", "rows": [*rows, {"min": None, "max": None, "text": "no"}]} for _ in range(100)]
    return [*tables, {"dice": "1d100", "rows": [*rows, {"min": 41, "max": 41, "text": "again"}]}]


def overlaps(table):
    faces = [face for row in table["rows"] if row["min"] for face in range(row["min"], row["max"] + 1)]
    return len(faces) != len(set(faces))


def ruleset(folder, tables):
    lines = ["format: 2", "id: game", "rules:"]
    for name, table in tables.items():
        lines += [f"  {name}:", f"    roll: {table['dice']}", "    rows:"]
        for number, row in enumerate(table["rows"]):
            covered = f"{row['min']}-{row['max']}" if row["min"] else "none"
            lines.append(f"      r{number}: {{range: {covered}, name: {json.dumps(row['text'], ensure_ascii=False)}}}")
    return write(folder / "game.yaml", "\n".join(lines))


@pytest.mark.parametrize("kind", ["made up", "real"])
def test_only_overlaps_are_reported_and_the_rest_come_back_whole(kind, tmp_path):
    if kind == "real" and "DATASWORN_TABLES" not in os.environ:
        pytest.skip("DATASWORN_TABLES is not set")
    found = json.loads(Path(os.environ["DATASWORN_TABLES"]).read_bytes()) if kind == "real" else made_up()
    tables = {f"T{number}": table for number, table in enumerate(found)}
    sound = {name: table for name, table in tables.items() if not overlaps(table)}
    reported = [fault.message for fault in rulesc.check(ruleset(tmp_path, tables)).diagnostics]
    assert reported == ["two rows both cover 41"] * (len(tables) - len(sound)) != []
    game = Built(ruleset(tmp_path, sound), tmp_path / "out")
    for name, table in sound.items():
        rows = game.json(f"tables/{name}.json")["rows"]
        ranges = [row["range"] or {"min": None, "max": None} for row in rows]
        assert [covered | {"text": row["name"]["en"]} for covered, row in zip(ranges, rows)] == table["rows"]
        assert [row.label for row in getattr(game.rules, name)] == [row["text"] for row in table["rows"]]
