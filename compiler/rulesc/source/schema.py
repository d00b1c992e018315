"""Checks a file against the schema, and cuts out what is at fault so that the rest can still be analysed."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import jsonschema_rs

from ..diagnostics import Diagnostic, Report, closest, did_you_mean, error, listing
from ..resources import data_folder
from .yaml.hints import quoted
from .yaml.tree import Entries, Items, Node, Scalar

if TYPE_CHECKING:
    from jsonschema import ValidationError

# The keys and list positions that lead from the top of a file to one of its parts.
KeyPath = Sequence[str | int]
_Plain: TypeAlias = "str | list[_Plain] | dict[str, _Plain]"
SECTIONS = ("terms", "rules", "changes")
# Nothing else depends on these keys, so a rule stands without them.
_NOT_NEEDED = {
    *("name", "text", "title", "source", "ruling", "provisional", "gap", "why", "abbreviation", "credits"),
    *("hidden", "screen", "signed", "negative", "unit", "examples", "tabulate", "layout"),
}


class _Rejection(NamedTuple):
    diagnostic: Diagnostic
    path: KeyPath
    # The right spelling of the path's last key, if that is misspelt.
    meant: str | None = None


class Removed(NamedTuple):
    """What `cut_out` took away: the ids of rules and terms, and whether a whole section went."""

    ids: set[str]
    whole_section: bool


@cache
def source_schema() -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((data_folder("schemas") / "ruleset.schema.json").read_bytes())
    return schema


@cache
def _schema_of(part: str) -> dict[str, Any]:
    """Of a whole file, or of a mapping whose values are each such a `part`."""
    whole = source_schema()
    return {"additionalProperties": {"$ref": f"#/$defs/{part}"}, "$defs": whole["$defs"]} if part else whole


@cache
def _quick_validator(part: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(_schema_of(part))


def _plain(node: Node) -> _Plain:
    if type(node) is Scalar:
        return node.text
    if type(node) is Entries:
        return {key: _plain(value) for key, value in node.values.items()}
    assert isinstance(node, Items)
    return [_plain(item) for item in node.items]


def check_schema(root: Entries, report: Report, part: str = "") -> list[KeyPath]:
    """Report what the schema rejects. Gives the parts to leave out."""
    data = _plain(root)
    if _quick_validator(part).is_valid(data):
        return []
    # The slower library tells which part of the schema failed, which is what a good message is made from.
    from jsonschema import Draft202012Validator

    cuts: list[KeyPath] = []
    for problem in Draft202012Validator(_schema_of(part)).iter_errors(data):
        for diagnostic, path, meant in _explain(root, problem):
            report.add(diagnostic)
            cuts.append(_cut_for(path, meant))
    return cuts


def cut_out(root: Entries, cuts: list[KeyPath]) -> Removed:
    for path in cuts:
        parent = _find(root, path[:-1])
        if path and isinstance(parent, Entries):
            parent.drop(str(path[-1]))
    return Removed(
        ids={str(path[1]) for path in cuts if len(path) == 2},
        whole_section=any(len(path) == 1 and path[0] not in _NOT_NEEDED for path in cuts),
    )


def _cut_for(path: KeyPath, meant: str | None) -> KeyPath:
    """What to leave out for a fault at `path`. `meant` is the right spelling of its last key."""
    if meant in _NOT_NEEDED:
        return path
    if path and path[0] in SECTIONS:
        # The path is a section, a rule, one of its keys, and so on. The rule goes, unless it can do without that key.
        if len(path) >= 3 and path[2] in _NOT_NEEDED:
            return path[:3]
        return path[:2]
    return path[:1]


def _find(root: Node, path: KeyPath) -> Node | None:
    node: Node | None = root
    for step in path:
        if isinstance(node, Entries):
            node = node.get(str(step))
        elif isinstance(node, Items) and isinstance(step, int):
            node = node.items[step]
        else:
            return None
    return node


def _explain(root: Entries, problem: ValidationError) -> list[_Rejection]:
    path = list(problem.absolute_path)
    node = _find(root, path) or root
    # The library types these as anything that a schema may hold.
    schema: Any = problem.schema
    keyword: Any = problem.validator
    allowed: Any = problem.validator_value
    if keyword == "additionalProperties" and isinstance(node, Entries):
        return _unknown_keys(node, path, schema)

    subject, span = "this", node.span
    parent = _find(root, path[:-1])
    if path and isinstance(parent, Entries):
        key = parent.keys[str(path[-1])]
        subject = f"`{key.text}`"
        if not isinstance(node, Scalar):
            span = key.span

    title = schema.get("title", "this")
    if keyword in ("required", "dependentRequired") and isinstance(node, Entries):
        missing = _missing_keys(node, keyword, schema)
        if not missing:
            return []
        diagnostic = error("missing-key", f"{title} needs {listing(missing)}", span, schema.get("x-hint"))
    elif keyword in ("enum", "const") and isinstance(node, Scalar):
        values = allowed if keyword == "enum" else [allowed]
        choices = list(dict.fromkeys(str(value).lower() for value in values))
        message = f"{subject} must be {listing(choices, 'or')}, not `{node.text}`"
        diagnostic = error("wrong-value", message, span, schema.get("x-hint") or did_you_mean(node.text, choices))
    else:
        message = f"{subject} must be {schema.get('x-shape', title)}"
        diagnostic = error("wrong-shape", message, span, _shape_hint(node, schema))
    return [_Rejection(diagnostic, path)]


def _unknown_keys(node: Entries, path: KeyPath, schema: dict[str, Any]) -> list[_Rejection]:
    unused = [name for name in schema["properties"] if name not in node]
    rejections = []
    for name, key in node.keys.items():
        is_editors_own = name.startswith("x-") and not path
        if name in schema["properties"] or is_editors_own:
            continue
        hint = schema.get("x-misplaced", {}).get(name) or did_you_mean(name, unused, "it may have")
        diagnostic = error("unknown-key", f"{schema.get('title', 'this')} has no key `{name}`", key.span, hint)
        rejections.append(_Rejection(diagnostic, [*path, name], closest(name, unused)))
    return rejections


def _missing_keys(node: Entries, keyword: str, schema: dict[str, Any]) -> list[str]:
    """Leaves out any that is only misspelt, since that is reported as an unknown key."""
    if keyword == "required":
        needed = schema[keyword]
    else:
        needed = [name for given, names in schema[keyword].items() if given in node for name in names]
    unknown = [name for name in node.keys if name not in schema.get("properties", node.keys)]
    return [name for name in dict.fromkeys(needed) if name not in node and not closest(name, unknown)]


def _shape_hint(node: Node, schema: dict[str, Any]) -> str | None:
    if "string" in schema.get("type", ""):
        if isinstance(node, Items) and node.flow:
            return f"if the brackets are part of the wording, write {quoted(node.span.text)}"
        if isinstance(node, Entries) and not node.flow and len(node.keys) == 1:
            return f"if the `:` is part of the wording, write {quoted(node.span.text)}"
    hint: str | None = schema.get("x-hint")
    return hint
