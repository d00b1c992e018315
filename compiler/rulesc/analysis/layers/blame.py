"""Points a fault in merged house rules at the layer that caused it, and shows the inherited place too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...diagnostics import Diagnostic, Note, Span
from ...model.rules import Rule, Ruleset, slots_of
from ...model.uses import reachable, uses
from ...source.ruleset import RulesetSource
from ...source.yaml.tree import Entries, Items, Node


def _nodes_hold(node: Node, span: Span) -> bool:
    if node.file is span.file and node.start <= span.start <= node.end:
        return True
    if isinstance(node, Entries):
        return any(_nodes_hold(part, span) for pair in node.pairs() for part in pair)
    return isinstance(node, Items) and any(_nodes_hold(item, span) for item in node.items)


def _rule_at(source: RulesetSource, span: Span) -> str | None:
    for name, rule in source.rules.items():
        if rule.key.span == span or _nodes_hold(rule.body, span):
            return name
    return None


def blamed(diagnostic: Diagnostic, source: RulesetSource, bases: Sequence[Ruleset]) -> Diagnostic:
    """No base has faults by itself. So the layer did it, or else one that the place's writer knew nothing of."""
    assert source.base
    span = diagnostic.span
    if diagnostic.code == "conflict":
        return diagnostic
    if diagnostic.code == "still-used" and diagnostic.related and span.file not in source.files:
        return diagnostic  # it is at the removal
    subject = _rule_at(source, span) or _rule_at(source.base, span)
    if span.file in source.files:
        if subject not in source.base.rules or any(note.span.file not in source.files for note in diagnostic.related):
            return diagnostic
        note = Note("the inherited rule is here", source.base.rules[subject].key.span)
        return diagnostic._replace(related=(*diagnostic.related, note))
    cause = next((note.span for note in diagnostic.related if note.span.file in source.files), None)
    notes = [note for note in diagnostic.related if note.span != cause]
    inherited = f"`{subject}`" if subject else "rules"
    here = Note(f"it shows here, in the inherited {inherited}", span)
    rules = {name: rule for base in bases for name, rule in base.rules.items()}
    writer = source.writer_of(span.file)
    suspects = [source]
    if len(source.bases) > 1:
        suspects += [layer for layer in reversed(source.layers[:-1]) if layer not in writer.layers]
    causes = (_cause(diagnostic, subject, layer, rules) for layer in suspects)
    cause = cause or next(filter(None, causes), source.manifest.values["extends"].span)
    return diagnostic._replace(span=cause, related=(here, *notes))


def _cause(
    diagnostic: Diagnostic, subject: str | None, source: RulesetSource, rules: Mapping[str, Rule]
) -> Span | None:
    """The layer's change that the message names, or else the one nearest to the rule at fault."""
    own = {
        name: rule.key.span for name, rule in (source.rules | source.changes).items() if not source.inherits(rule.key)
    }
    terms = {name: term.key.span for name, term in source.terms.items() if not source.inherits(term.key)}
    near = reachable(lambda name: uses(rules[name]) if name in rules else (), [subject] if subject else [])
    slots = [slot.id for name in near if name in rules for slot in slots_of(rules[name])]
    named = [name for name in (*own, *terms) if f"`{name}`" in diagnostic.message]
    places = terms | own
    for name in (*named, *near, *slots):
        if name in places:
            return places[name]
    return None
