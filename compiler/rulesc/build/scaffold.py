"""The files of a new game, or of new house rules."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from string import Template

from ..model.expressions import Literal
from ..model.rules import Function, Rule, Ruleset, Table
from ..model.values import humanised
from ..resources import PACKAGE, data_folder
from ..review.lock import lock_name, lock_text
from ..source.discover import find_by_id, shipped
from ..source.files import FileReader
from ..syntax.tokens import is_id
from .compiler import Compiled

_STARTERS = PACKAGE / "build" / "starters"
_SCHEMA = "ruleset.schema.json"


def starter_files(folder: Path, base: Compiled | None) -> dict[str, bytes]:
    name = _id_for(folder)
    values = {"id": name, "title": humanised(name)}
    starters = {"ruleset.yaml": "ruleset.yaml", "adventure.yaml": "adventure.yaml"}
    if base:
        starters = {"ruleset.yaml": "house_rules.yaml"}
        if name == base.ruleset.id:
            values["id"] = f"{name}_house"
        values |= {
            "extends": _reference(folder, base.source.path),
            "new_rule": _unused_id("table_manners", base.ruleset),
            "changes": _sample_changes(base.ruleset),
        }
    files = {
        target: Template((_STARTERS / starter).read_text("utf-8")).safe_substitute(values).encode()
        for target, starter in starters.items()
    }
    # The starters have no `say` and no hidden step, so there is nothing to accept yet.
    files[lock_name(values["id"])] = lock_text([]).encode()
    return files | {_SCHEMA: (data_folder("schemas") / _SCHEMA).read_bytes()}


def _id_for(folder: Path) -> str:
    name = re.sub(r"\W+", "_", folder.resolve().name).strip("_").lower()[:60]
    if is_id(name):
        return name
    if is_id(f"game_{name}"):
        return f"game_{name}".rstrip("_")
    return "game"


def _unused_id(stem: str, ruleset: Ruleset) -> str:
    name, number = stem, 1
    while name in ruleset.rules:
        number += 1
        name = f"{stem}_{number}"
    return name


def _reference(folder: Path, base: Path) -> str:
    """The base's id if that leads to it from the new folder, else its path from there."""
    name, target = base.resolve().stem, base.resolve()
    if is_id(name):
        found = find_by_id(FileReader(), name, folder.resolve().parent) or find_by_id(FileReader(), name, shipped())
        if found and found.resolve() == target:
            return name
    try:
        return json.dumps(Path(os.path.relpath(target, folder.resolve())).as_posix(), ensure_ascii=False)
    except ValueError:  # on another drive
        return json.dumps(target.as_posix(), ensure_ascii=False)


def _sample_changes(base: Ruleset) -> str:
    """Changes to the base's own rules, commented out."""
    rules = [rule for rule in base.rules.values() if not rule.header.hidden]
    lines = _constant_change(rules) + _cell_change(rules)
    if not lines:
        lines = ["  some_rule: remove"]
    return "\n".join(f"# {line}" for line in lines)


def _constant_change(rules: list[Rule]) -> list[str]:
    for rule in rules:
        if isinstance(rule, Function) and isinstance(rule.value, Literal) and rule.type.kind == "int":
            return [
                f"  {rule.id}:",
                "    value: previous + 1  # `previous` is what the game had",
                "    why: Say why here, for the players.",
            ]
    return []


def _cell_change(rules: list[Rule]) -> list[str]:
    """Adds one to a cell, where no `require` or `max` could refuse that."""
    for table in rules:
        if not isinstance(table, Table) or table.conditions or not table.rows:
            continue
        capped = {column.id for column in table.columns if column.max is not None}
        row = table.rows[-1]
        for name, cell in row.cells.items():
            if type(cell.value) is int and name not in capped:
                return [
                    f"  {table.id}:",
                    "    rows:",
                    f"      {row.id}: {{{name}: {cell.value + 1}}}  # other rows and cells stay as they are",
                ]
    return []
