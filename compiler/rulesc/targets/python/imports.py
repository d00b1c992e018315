"""The names that generated code may import, and its import statements, in the order that linters want."""

from __future__ import annotations

import re
from collections.abc import Iterable

# The built-in names that it uses. One is imported only if an id has taken it, and then under another name.
_BUILT_IN = """abs bool classmethod float globals int isinstance len list locals map max min next object
    property range
    staticmethod str sum tuple type"""
STANDARD_LIBRARY = {
    "builtins": _BUILT_IN,
    "collections.abc": "Iterable Mapping",
    "dataclasses": "dataclass",
    "math": "ceil floor",
    "typing": "Any Final Never overload",
}
# By their module in `rulesc/runtime`.
RUNTIME = {
    "about.catalogue": "Catalogue Entry Kind Slot by_id",
    "about.game": "Game",
    "answers": "DEFAULT_DICE AnswerSource DiceSource metered with_dice",
    "choices.chooser": "ChoiceSource with_choices",
    "choices.question": "Question positions",
    "dice": "Dice combined dice_of flat_dice multiplied_dice pool_of rerolled_dice",
    "errors": "RuleError",
    "explain.explainer": "Explainer",
    "explain.explanation": "Explanation",
    "explain.trace": "Plan Trace",
    "format.formatter": "Label message random_result",
    "format.scalars": "Style Unit",
    "inputs": "REQUIRED Number as_bool as_dice as_int as_list as_map as_number as_record as_row as_text check_track",
    "limits": "Work",
    "measures": "average_of least_of most_of",
    "numbers": """Exact absolute bounded clamp divisor greater lesser nearest ratio to_exact to_float to_multiple
        toward_zero""",
    "odds.distribution": "Distribution",
    "odds.folds": "SumFold",
    "odds.item_fold": "ItemFold",
    "odds.key_fold": "KeyFold",
    "odds.place_fold": "PlaceFold",
    "odds.outcomes": "Outcomes Tally",
    "odds.solver": "Odds certain solve",
    "rows": "Ranges Row TwoWay fill no_result",
    "text": "Text",
    "values": """NO_ITEMS FrozenMap Given Record changed distinct entry filled highest item joined known known_record
        lowest map_of map_values publish set_fields shifted span stored unique unique_untranslated unless_none
        untranslated without""",
}
IMPORTABLE = {name: module for module, names in (STANDARD_LIBRARY | RUNTIME).items() for name in names.split()}
# Where a linter's own settings would break an import over several lines.
_IMPORT_WIDTH = 88


def _natural(name: str) -> list[int | str]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", name))]


def _kind(name: str) -> int:
    """Constants come first, then classes, then the rest."""
    if len(name) > 1 and name.isupper():
        return 0
    return 1 if name[0].isupper() else 2


def module_order(module: str) -> tuple[int, list[int | str]]:
    """The furthest first."""
    name = module.lstrip(".")
    return len(name) - len(module), _natural(name.lower())


def import_lines(module: str, names: Iterable[tuple[str, str]]) -> list[str]:
    """`names` holds each name with what it is called here."""
    ordered = sorted(names, key=lambda pair: (_kind(pair[0]), _natural(pair[0].lower()), pair[0], pair[0] != pair[1]))
    plain = [name for name, alias in ordered if name == alias]
    lines = []
    for name, alias in ordered:
        if name == alias and name != plain[0]:
            continue
        members = plain if name == alias else [f"{name} as {alias}"]
        line = f"from {module} import {', '.join(members)}"
        if len(line) > _IMPORT_WIDTH:
            lines += [f"from {module} import (", *(f"    {member}," for member in members), ")"]
        else:
            lines.append(line)
    return lines


def export_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: (_kind(name.lstrip("_") or name), _natural(name)))
