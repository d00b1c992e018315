"""Checks a file against the schema, and cuts out what is at fault so that the rest can still be analysed."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from ..diagnostics import Diagnostic, Report, closest, did_you_mean, error, listing
from ..resources import data_folder
from .slips import quoted
from .tree import Entries, Items, Node, Scalar

if TYPE_CHECKING:
    from jsonschema import ValidationError

Path = Sequence[str | int]
SECTIONS = ("terms", "rules", "changes")
# Nothing else depends on these keys, so a rule stands without them.
_DISPENSABLE = {
    *("name", "text", "title", "source", "ruling", "provisional", "gap", "why", "abbreviation", "credits"),
    *("hidden", "screen", "signed", "unit", "examples", "tabulate"),
}


@cache
def source_schema() -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((data_folder("schemas") / "ruleset.schema.json").read_bytes())
    return schema


@cache
def _quick_validator() -> Any:
    return jsonschema_rs.Draft202012Validator(source_schema())


def _plain(node: Node) -> Any:
    if type(node) is Scalar:
        return node.text
    if type(node) is Entries:
        return {key: _plain(value) for key, value in node.values.items()}
    assert isinstance(node, Items)
    return [_plain(item) for item in node.items]


def check_schema(root: Entries, report: Report) -> list[Path]:
    """Report what the schema rejects. Gives the parts to leave out."""
    data = _plain(root)
    if _quick_validator().is_valid(data):
        return []
    # The slower library tells which part of the schema failed, which is what a good message is made from.
    from jsonschema import Draft202012Validator

    cuts: list[Path] = []
    for problem in Draft202012Validator(source_schema()).iter_errors(data):
        for diagnostic, path, meant in _explain(root, problem):
            report.add(diagnostic)
            cuts.append(_cut_for(path, meant))
    return cuts


def cut_out(root: Entries, cuts: list[Path]) -> set[str]:
    """Gives the ids of the rules and terms that went, with "*" if a whole section did."""
    broken = {str(path[1]) for path in cuts if len(path) == 2}
    broken |= {"*" for path in cuts if len(path) == 1 and path[0] not in _DISPENSABLE}
    for path in cuts:
        parent = _find(root, path[:-1])
        if path and isinstance(parent, Entries):
            parent.drop(str(path[-1]))
    return broken


def _cut_for(path: Path, meant: str | None) -> Path:
    """What to leave out for a fault at `path`. `meant` is the right spelling of its last key."""
    if meant in _DISPENSABLE:
        return path
    depth = 3 if path and path[0] in SECTIONS else 1
    if len(path) >= depth and path[depth - 1] in _DISPENSABLE:
        return path[:depth]
    return path[:2] if depth == 3 else path[:1]


def _find(root: Node, path: Path) -> Node | None:
    node: Node | None = root
    for step in path:
        if isinstance(node, Entries):
            node = node.get(str(step))
        else:
            node = node.items[step] if isinstance(node, Items) and isinstance(step, int) else None
    return node


def _explain(root: Entries, problem: ValidationError) -> list[tuple[Diagnostic, Path, str | None]]:
    path = list(problem.absolute_path)
    node = _find(root, path) or root
    parent = _find(root, path[:-1])
    key = parent.keys[str(path[-1])] if path and isinstance(parent, Entries) else None
    schema: Any = problem.schema
    keyword: Any = problem.validator
    allowed: Any = problem.validator_value
    title = schema.get("title", "this")
    if keyword == "additionalProperties" and isinstance(node, Entries):
        known = [name for name in schema["properties"] if name not in node]
        unknown = [
            name for name in node.keys if name not in schema["properties"] and not (name[:2] == "x-" and not path)
        ]
        return [(_unknown_key(node, name, known, schema), [*path, name], closest(name, known)) for name in unknown]
    span = (key if key and not isinstance(node, Scalar) else node).span
    subject = f"`{key.text}`" if key else "this"
    if keyword in ("required", "dependentRequired") and isinstance(node, Entries):
        needed = (
            allowed
            if keyword == "required"
            else [name for given in allowed if given in node for name in allowed[given]]
        )
        strays = [name for name in node.keys if name not in schema.get("properties", node.keys)]
        missing = [name for name in dict.fromkeys(needed) if name not in node and not closest(name, strays)]
        if not missing:
            return []
        diagnostic = error("missing-key", f"{title} needs {listing(missing)}", span, schema.get("x-hint"))
    elif keyword in ("enum", "const") and isinstance(node, Scalar):
        choices = list(dict.fromkeys(str(choice).lower() for choice in (allowed if keyword == "enum" else [allowed])))
        message = f"{subject} must be {listing(choices, 'or')}, not `{node.text}`"
        diagnostic = error("wrong-value", message, span, schema.get("x-hint") or did_you_mean(node.text, choices))
    else:
        hint = schema.get("x-hint")
        if isinstance(node, Items) and node.flow and "string" in schema.get("type", ""):
            hint = f"if the brackets are part of the wording, write {quoted(node.span.text)}"
        elif isinstance(node, Entries) and not node.flow and len(node.keys) == 1 and "string" in schema.get("type", ""):
            hint = f"if the `:` is part of the wording, write {quoted(node.span.text)}"
        diagnostic = error("wrong-shape", f"{subject} must be {schema.get('x-shape', title)}", span, hint)
    return [(diagnostic, path, None)]


def _unknown_key(node: Entries, name: str, known: list[str], schema: dict[str, Any]) -> Diagnostic:
    hint = schema.get("x-misplaced", {}).get(name) or did_you_mean(name, known, "it may have")
    return error("unknown-key", f"{schema.get('title', 'this')} has no key `{name}`", node.keys[name].span, hint)
