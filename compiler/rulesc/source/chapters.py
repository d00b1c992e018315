"""Puts a ruleset's chapters in order, and gathers the terms, rules and changes out of them."""

from __future__ import annotations

import re

from ..diagnostics import Note, Report, did_you_mean
from .ruleset import ChapterKey, RulesetSource, Written
from .yaml.tree import Entries, Scalar


def gather(source: RulesetSource, chapters: dict[str, Entries], unreadable: list[str], report: Report) -> None:
    """Fills in `source`. `chapters` and `unreadable` name its files by their stems."""
    listed = [node for node in source.manifest.items("chapters") if isinstance(node, Scalar)]
    known = {*chapters, *unreadable, *(stem for layer in source.layers for stem in layer.chapters)}
    for node in listed:
        if node.text not in known:
            hint = "leave out `.yaml`" if "." in node.text else did_you_mean(node.text, chapters)
            report.error("unknown-name", f"there is no chapter file `{node.text}`", node.span, hint)

    order = [node.text for node in listed if node.text in chapters] + list(chapters)
    source.chapters = {"": source.manifest}
    for stem in order:
        source.chapters[stem] = chapters[stem]
    source.files += [root.file for root in chapters.values()]
    for chapter in source.chapters:
        _gather_chapter(source, chapter, report)

    if source.changes and not source.bases and "extends" not in source.broken:
        first_change = next(iter(source.changes.values())).key
        hint = "add `extends:` to the manifest, or put these under `rules`"
        report.error("missing-key", "`changes` needs a ruleset to change", first_change.span, hint)


def _gather_chapter(source: RulesetSource, stem: ChapterKey, report: Report) -> None:
    for section, found in (("terms", source.terms), ("rules", source.rules), ("changes", source.changes)):
        for key, body in source.chapters[stem].entries(section).pairs():
            if section == "rules" and not key.text.isidentifier():
                _refuse_id(source, key, report)
            elif key.text in found:
                source.broken.add(key.text)
                first = Note("it is first defined here", found[key.text].key.span)
                report.error("duplicate-id", f"`{key.text}` is defined twice", key.span, "rename one", first)
            else:
                found[key.text] = Written(key, body, stem)


def _refuse_id(source: RulesetSource, key: Scalar, report: Report) -> None:
    suggestion = re.sub(r"\W+", "_", key.text).strip("_")
    hint = f"write `{suggestion}`, and put the wording under `name`" if suggestion.isidentifier() else None
    report.error("bad-id", "the id of a rule is letters, digits and `_`, and starts with a letter", key.span, hint)
    # An expression that uses this id reads each of its words as a name.
    source.broken |= {key.text, suggestion, *re.findall(r"\w+", key.text)}
