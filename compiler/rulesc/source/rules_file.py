"""Reads and checks one file of a ruleset, and keeps as much of it as is sound."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TypeAlias

from ..diagnostics import Fault, Report, SourceFile, Span
from .files import FileReader
from .schema import SECTIONS, check_schema, cut_out, source_schema
from .text import nowhere
from .yaml.parser import read_tree
from .yaml.tree import Entries

_CHAPTER_KEYS = {"title", "text", "terms", "rules", "changes"}
_KEY = re.compile(r"(\w+)[\"']?\s*:")
# The last faultless tree of each file. Later stages copy a node before they change it, so a tree can be used again.
Trees: TypeAlias = dict[str, Entries]


def read_rules_file(
    files: FileReader, path: Path, is_manifest: bool, broken: set[str], report: Report, trees: Trees
) -> Entries | None:
    """Adds to `broken` the names whose definitions are lost, so that their uses are not reported as well."""
    file: SourceFile | None = None
    try:
        file = files.read_text(path)
        root, has_faults = trees.get(file.path), False
        if root is None or root.file.text != file.text:
            remarks = len(report.diagnostics)
            root, has_faults = _checked_tree(path, file, is_manifest, broken, report)
            if not has_faults and len(report.diagnostics) == remarks:
                trees[file.path] = root
        if is_manifest:
            _check_manifest(root, has_faults)
        else:
            _check_chapter(root, report)
        return root
    except Fault as fault:
        report.add(fault.diagnostic)
        if file is None and fault.diagnostic:
            file = fault.diagnostic.span.file
        if file:
            # With no tree, anything that looks like a key may have been a definition.
            broken.update(_KEY.findall(file.text))
        return None


def _checked_tree(
    path: Path, file: SourceFile, is_manifest: bool, broken: set[str], report: Report
) -> tuple[Entries, bool]:
    """Also gives whether a part had to be dropped."""
    yaml_report = Report()
    root = read_tree(file, yaml_report)
    report.extend(yaml_report)
    if root is None:
        hint = "start it with `format: 2` and `id: my_game`" if is_manifest else "add `rules:`, or delete the file"
        raise Fault.at("empty-file", "this file is empty", nowhere(path), hint)
    if not isinstance(root, Entries):
        raise Fault.at("wrong-shape", "a rules file is made of keys such as `rules:`", root.span)
    return root, _drop_faulty_parts(root, yaml_report, broken, report)


def _drop_faulty_parts(root: Entries, yaml_report: Report, broken: set[str], report: Report) -> bool:
    """Takes out what YAML misread and what the schema rejects. Gives whether there was any of either."""
    misread = {_owner(root, found.span) for found in yaml_report.diagnostics if found.severity == "error"} - {""}
    schema_report = Report()
    cuts = check_schema(root, schema_report)
    for diagnostic in schema_report.diagnostics:
        # A rule that YAML misread is bound to look wrong to the schema as well.
        if _owner(root, diagnostic.span) not in misread:
            report.add(diagnostic)

    removed = cut_out(root, cuts)
    without_value = {found.span.text for found in yaml_report.diagnostics if found.code == "empty-value"}
    broken.update(removed.ids, misread, without_value - _defined(root))
    if removed.whole_section:
        # Any name in the file that is not found may have been defined in the lost section.
        broken.update(set(_KEY.findall(root.file.text)) - _defined(root))

    for section in SECTIONS:
        for name in misread:
            root.entries(section).drop(name)
    for name in ("title", "text", "credits"):
        # Wording such as `{cap}` is already reported as needing quotes.
        if yaml_report.errors and not root.entries(name).keys and not root.scalar(name):
            root.drop(name)
    return bool(schema_report.errors or yaml_report.errors)


def _check_chapter(root: Entries, report: Report) -> None:
    only_for_manifests = source_schema()["properties"].keys() - _CHAPTER_KEYS
    for name, key in root.keys.items():
        if name in only_for_manifests:
            hint = "move it to `ruleset.yaml`, or move this file to a folder of its own"
            report.error("unknown-key", f"a chapter has no key `{name}`", key.span, hint)


def _check_manifest(root: Entries, has_faults: bool) -> None:
    for name, example in (("format", "format: 2"), ("id", "id: my_game")):
        if name in root:
            continue
        if has_faults:
            raise Fault  # the key may have been lost to a fault that is already reported
        start = next(iter(root.keys.values()), root)
        raise Fault.at("missing-key", f"a ruleset needs `{name}`", start.span, f"add `{example}`")


def _defined(root: Entries) -> set[str]:
    return {key for section in SECTIONS for key in root.entries(section).keys}


def _owner(root: Entries, span: Span) -> str:
    """The id of the rule or term in which `span` stands, or "" if it stands in none."""
    top_keys = [key for key in root.keys.values() if key.start <= span.start]
    if not top_keys:
        return ""
    section = max(top_keys, key=lambda key: key.start).text
    if section not in SECTIONS:
        return ""
    above = [key for key in root.entries(section).keys.values() if key.start <= span.start]
    if not above:
        return ""
    nearest = above[-1]
    # A key left without a value is no longer in the tree; it belongs to the rule above only if it is indented further.
    if nearest.start == span.start or span.position[1] > nearest.span.position[1]:
        return nearest.text
    return ""
