"""The files of a new game, or of new house rules."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from string import Template

from ..model.expressions import Literal
from ..model.rules import Function, Ruleset, Table
from ..model.values import humanised
from ..resources import PACKAGE, data_folder
from ..source.discover import find_by_id, shipped
from ..syntax.tokens import is_id
from .compiling import Compiled

_STARTERS = PACKAGE / "pipeline" / "starters"
_SCHEMA = "ruleset.schema.json"


def starter_files(folder: Path, base: Compiled | None) -> dict[str, bytes]:
    name = re.sub(r"\W+", "_", folder.resolve().name).strip("_").lower()[:60]
    name = name if is_id(name) else f"game_{name}".rstrip("_") if is_id(f"game_{name}") else "game"
    values = {"id": name, "title": humanised(name)}
    starters = {"ruleset.yaml": "ruleset.yaml", "adventure.yaml": "adventure.yaml"}
    if base:
        starters = {"ruleset.yaml": "house_rules.yaml"}
        new_rule = next(
            rule
            for number in range(len(base.ruleset.rules) + 1)
            if (rule := f"table_manners{f'_{number + 1}' * (number > 0)}") not in base.ruleset.rules
        )
        values["id"] += "_house" * (name == base.ruleset.id)
        values |= {
            "extends": _reference(folder, base.source.path),
            "new_rule": new_rule,
            "changes": _sample_changes(base.ruleset),
        }
    files = {
        target: Template((_STARTERS / starter).read_text("utf-8")).safe_substitute(values).encode()
        for target, starter in starters.items()
    }
    return files | {_SCHEMA: (data_folder("schemas") / _SCHEMA).read_bytes()}


def _reference(folder: Path, base: Path) -> str:
    """The base's id if that leads to it from the new folder, else its path from there."""
    name, target = base.resolve().stem, base.resolve()
    found = is_id(name) and (find_by_id(name, folder.resolve().parent) or find_by_id(name, shipped()))
    if found and found.resolve() == target:
        return name
    try:
        return json.dumps(Path(os.path.relpath(target, folder.resolve())).as_posix(), ensure_ascii=False)
    except ValueError:  # on another drive
        return json.dumps(target.as_posix(), ensure_ascii=False)


def _sample_changes(base: Ruleset) -> str:
    """Changes to the base's own rules, commented out."""
    lines = []
    rules = [rule for rule in base.rules.values() if not rule.header.hidden]
    constants = [
        rule
        for rule in rules
        if isinstance(rule, Function) and isinstance(rule.value, Literal) and rule.type.kind == "int"
    ]
    for constant in constants[:1]:
        lines += [
            f"  {constant.id}:",
            "    value: previous + 1  # `previous` is what the game had",
            "    why: Say why here, for the players.",
        ]
    cells = (
        (table.id, row.id, name, cell.value)
        for table in rules
        if isinstance(table, Table) and not table.conditions
        for row in table.rows[-1:]
        for name, cell in row.cells.items()
        if type(cell.value) is int and not any(column.id == name and column.max is not None for column in table.columns)
    )
    if cell := next(cells, None):
        lines += [
            f"  {cell[0]}:",
            "    rows:",
            f"      {cell[1]}: {{{cell[2]}: {cell[3] + 1}}}  # other rows and cells stay as they are",
        ]
    return "\n".join(f"# {line}" for line in lines or ["  some_rule: remove"])
