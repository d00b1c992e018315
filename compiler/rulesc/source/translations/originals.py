"""What a translator is given: each wording of a ruleset, with a context that no edit of another rule moves."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...syntax.prose import unwrapped
from ..layers.conflicts import chapter_name
from ..ruleset import RulesetSource
from ..units import has_forms, long_unit
from ..yaml.tree import Entries, Items, Node, Scalar


class WordingPlace(NamedTuple):
    """`context` is the ids and keys that lead to it, as in `Weapon.rows.sword.name`. `rule` may be ""."""

    context: str
    node: Node
    rule: str = ""


def places_in(source: RulesetSource) -> Iterator[WordingPlace]:
    """Everything that could be wording, in the order of the book. Only analysis knows which of them are."""
    for name in ("title", "text"):
        if name in source.manifest:
            yield WordingPlace(f"book.{name}", source.manifest.values[name])
    for layer in source.layers:
        if credits := layer.manifest.get("credits"):
            yield WordingPlace(f"book.credits.{layer.id}", credits)
    for key, unit in source.manifest.entries("units").pairs():
        yield WordingPlace(f"units.{key.text}", long_unit(unit).get("label") or key)
    for name, term in source.terms.items():
        yield from _below(f"terms.{name}", term.body, "")
    for stem, root in source.chapters.items():
        for name in ("title", "text"):
            if name in root and root is not source.manifest:
                yield WordingPlace(f"chapters.{chapter_name(stem)}.{name}", root.values[name])
        for name, rule in source.rules.items():
            if rule.chapter == stem:
                yield from _below(name, rule.body, name)
    for layer in source.layers:
        # The handout of house rules prints what they replace too.
        if layer.base and not layer.is_supplement:
            for name in layer.changes:
                if name in layer.base.rules:
                    yield from _below(name, layer.base.rules[name].body, name)
            for name, term in layer.base.terms.items():
                if layer.terms[name] is not term:
                    yield from _below(f"terms.{name}", term.body, "")
        for name, written in (layer.changes | {name: layer.rules[name] for name in layer.added}).items():
            if isinstance(written.body, Entries) and "why" in written.body:
                yield WordingPlace(f"{name}.why", written.body.values["why"], name)


def _below(context: str, node: Node, rule: str) -> Iterator[WordingPlace]:
    yield WordingPlace(context, node, rule)
    if isinstance(node, Entries):
        for name, part in node.values.items():
            if name != "expect":  # that is a test of the original's wording
                yield from _below(f"{context}.{name}", part, rule)
    elif isinstance(node, Items):
        for item in node.items:
            # A position would move. Items with no id share a context, and their own text tells them apart.
            step_id = item.text("id") if isinstance(item, Entries) else ""
            yield from _below(f"{rule}.steps.{step_id}" if step_id else context, item, rule)


def original_text(node: Node, languages: list[str], form: str = "other") -> str:
    """In the first of `languages` that it has, and in that plural `form`. How its lines are wrapped is left out."""
    if isinstance(node, Entries) and has_forms(node):
        return original_text(node.get(form) or node.values["other"], languages)
    if isinstance(node, Entries) and node.keys:
        return original_text(
            node.values[next((tag for tag in languages if tag in node), next(iter(node.keys)))], languages, form
        )
    if not isinstance(node, Scalar):
        return ""
    return unwrapped(as_typed(node).text) if node.style in (">", "|") else node.text.strip()


def as_typed(block: Scalar) -> Scalar:
    """Folding would run a list's items together, so a `>` or `|` block is read from its lines as typed."""
    first_line_end = block.file.text.find("\n", block.start, block.end)
    start = block.end if first_line_end < 0 else first_line_end + 1
    return Scalar(block.file.text[start : block.end], "", block.file, start, block.end)
