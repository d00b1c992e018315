"""Where two layers that do not extend each other disagree, and whether the ruleset that lists them has settled it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ...diagnostics import Diagnostic, Note, Report, Span, error
from ..ruleset import ChapterKey, InheritedManifest, RulesetSource, Tie
from ..yaml.equality import nodes_in
from ..yaml.tree import Node, Scalar

Kind = Literal["value", "added", "removed", "order"]
_MESSAGES: dict[Kind, str] = {
    "value": "`{0}` and `{1}` give different values to `%s`",
    "added": "`{0}` and `{1}` both add `%s`",
    "removed": "`{0}` removes `%s`, which `{1}` changes",
    "order": "`{0}` and `{1}` disagree on the order of `%s`",
}


class Conflict(NamedTuple):
    """`path` starts with "rules", "terms", "chapters", "manifest" or "translations". Each span is one layer's say.

    `standing` is what the combined rules hold for now, so that house rules have something to change.
    """

    kind: Kind
    path: tuple[str, ...]
    first: Span
    second: Span
    standing: Node
    # The other of two steps or options whose order matters. To restate either one settles it.
    neighbour: Node | None = None


def report_conflicts(conflicts: Sequence[Conflict], merged: RulesetSource, report: Report) -> list[Conflict]:
    """Gives those that are left unsettled. Of one that is inside another, only the outer is reported."""
    reported: list[Conflict] = []
    for conflict in conflicts:
        if _is_settled(conflict, merged) or any(conflict.path[: len(outer.path)] == outer.path for outer in reported):
            continue
        reported.append(conflict)
        message = _MESSAGES[conflict.kind] % ".".join(conflict.path[1:])
        report.add(conflict_between(merged, conflict.first, conflict.second, message, _advice(conflict)))
    return reported


def conflict_between(
    merged: RulesetSource, first: Span, second: Span, message: str, hint: str, *notes: Note
) -> Diagnostic:
    """`message` has `{0}` and `{1}` for the layers that wrote the two places."""
    ids = [merged.writer_of(span.file).id for span in (first, second)]
    message = message.replace("{0}", ids[0], 1).replace("{1}", ids[1], 1)
    says = (Note(f"`{layer}` says this", span) for layer, span in zip(ids, (first, second)))
    return error("conflict", message, merged.manifest.values["extends"].span, hint, *says, *notes)


def conflict_of_tie(merged: RulesetSource, tie: Tie, user: Span, hint: str | None = None) -> Diagnostic:
    """`user` is what depends on the order."""
    first, *others = tie.keys
    writer = merged.writer_of(first.file)
    second = next((key for key in others if merged.writer_of(key.file) is not writer), others[0])
    message = f"`{{0}}` and `{{1}}` add {tie.part} to `{tie.rule}` at one place, and their order matters"
    hint = (
        hint or f"settle it here, with `changes: {{{tie.rule}: {{rows: {{{second.text}: {{after: {first.text}}}}}}}}}`"
    )
    return conflict_between(merged, first.span, second.span, message, hint, Note("this depends on it", user))


def _is_settled(conflict: Conflict, merged: RulesetSource) -> bool:
    """It is if nothing is left that rests on the order of `extends`, as `previous` would."""
    if conflict.kind != "value" and conflict.path[0] == "rules" and len(conflict.path) == 2:
        return conflict.path[1] in merged.changes
    nodes = [node for root in _roots(conflict.path, merged) for node in nodes_in(root)]
    if conflict.neighbour and all(node.span != conflict.neighbour.span for node in nodes):
        return True
    standing = next((node for node in nodes if _is_version_of(conflict.standing, node)), None)
    if standing is None:
        return True
    needs_only_a_word = conflict.kind in ("added", "removed")
    return needs_only_a_word and any(not merged.inherits(node) for node in nodes_in(standing))


def _is_version_of(original: Node, node: Node) -> bool:
    """A patched mapping is a copy with the same place. So is the long form of a row that was only a name."""
    return node.span == original.span and (isinstance(node, Scalar) or not isinstance(original, Scalar))


def _roots(path: tuple[str, ...], merged: RulesetSource) -> Iterator[Node]:
    section, name = path[:2]
    if section == "manifest":
        yield from (value for key, value in merged.manifest.pairs() if key.text == name)
    elif section == "translations":
        yield from merged.translations.values()
    elif section == "chapters":
        for stem, root in merged.chapters.items():
            if chapter_name(stem) == name and path[2] in root:
                yield root.values[path[2]]
    elif written := (merged.rules if section == "rules" else merged.terms).get(name):
        yield written.body


def chapter_name(stem: ChapterKey) -> str:
    return stem.ruleset if isinstance(stem, InheritedManifest) else stem


def _advice(conflict: Conflict) -> str:
    section, *path = conflict.path
    if section == "translations":
        return "settle it here, by giving that translation under `changes`"
    if section == "chapters":
        return f"settle it here, by giving `{path[1]}` in a chapter file `{path[0]}.yaml`"
    if conflict.kind == "order":
        what = {"steps": "a step", "options": "an option"}.get(path[-1], "a row")
        return f"settle it here, under `changes`, by restating {what} of `{path[0]}` with `after:` or `before:`"
    keys = {"rules": ["changes"], "terms": ["terms"], "manifest": []}[section] + path
    written = "..."
    for depth, key in reversed(list(enumerate(keys))):
        written = f"{key}: {written}"
        if depth:
            is_slot = section == "rules" and depth == 3 and keys[2] in ("inputs", "outputs", "columns", "fields")
            written = f"[{{{written}}}]" if is_slot else f"{{{written}}}"
    if conflict.kind == "value":
        return f"settle it here, with `{written}`, and without `previous`"
    return f"settle it here, with `{written}`, giving the keys that you want or `remove`"
