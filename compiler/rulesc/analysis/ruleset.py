"""Assembles the ruleset from its rules, terms and chapters."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, assert_never

from ..diagnostics import Fault, Report, listing
from ..model.rules import (
    Change,
    Chapter,
    Datum,
    Function,
    Guidance,
    Record,
    Rule,
    Ruleset,
    Slot,
    mentions,
    reachable,
    users_of,
)
from ..model.types import UNKNOWN
from ..source.ruleset import ChapterKey, InheritedManifest, RulesetSource
from ..source.tree import Entries, Node, Scalar, expression_of
from .analyser import Analyser
from .declarations import Declarations, check_id
from .faults import Faults
from .prose_queue import ProseQueue
from .terms import Terms, long_form
from .wordings import Wordings, read_languages

_GUIDANCE_KEYS = ("name", "text", "source", "ruling", "provisional", "gap", "why", "hidden", "screen")
# The key that a rule must have, if it has one of these.
_NEEDS = {
    "outputs": "steps",
    "terms": "steps",
    "columns": "rows",
    "roll": "rows",
    **dict.fromkeys(("by", "require", "across", "cell", "layout"), "rows"),
}


class Analysed(NamedTuple):
    """`sound` names the rules that have no fault and depend on none. `read_inputs` reads data for a call."""

    ruleset: Ruleset
    sound: set[str]
    read_inputs: Callable[[Function, Entries, Report], dict[str, Datum]]


def analyse(source: RulesetSource, base: Ruleset | None, report: Report) -> Analysed:
    manifest = source.manifest
    faults = Faults(report)
    declarations = Declarations(source)
    wordings = Wordings(source, read_languages(manifest, report), report)
    terms = Terms(declarations, faults)
    prose = ProseQueue()
    analyser = Analyser(declarations, terms, wordings, prose, faults)

    try:
        check_id(expression_of(manifest.values["id"]), "a ruleset", stands_alone=False)
    except Fault as fault:
        faults.add(fault)
    term_slots = {name: _read_term(term.key, term.body, terms, analyser, faults) for name, term in source.terms.items()}
    rules = _read_rules(declarations, analyser, faults)
    ruleset = Ruleset(
        source.id,
        wordings.name(manifest, source.id, "title"),
        manifest.values["id"].span,
        wordings.languages,
        manifest.text("rounding", "nearest"),
        manifest.text("version") or None,
        prose.add(manifest.get("text")),
        prose.add(manifest.get("credits")),
        {language: _texts(phrases) for language, phrases in manifest.entries("phrases").values.items()},
        term_slots,
        _chapters(source, rules, wordings, prose),
        rules,
        analyser.functions,
        base,
        _changes(declarations, prose),
        int(manifest.text("format")),
        tuple(source.files),
    )
    analyser.finish()
    wordings.report_missing()
    # A rule that could not be read may be what uses a term.
    if not report.errors and not source.broken:
        terms.report_unused()

    unsound = analyser.faulty_rules() | (declarations.bodies.keys() - rules.keys())
    if unsound:
        unsound = set(reachable(users_of(rules.values(), mentions), unsound))
    return Analysed(ruleset, rules.keys() - unsound, analyser.read_inputs)


def _read_term(key: Scalar, body: Node, terms: Terms, analyser: Analyser, faults: Faults) -> Slot:
    try:
        check_id(key, "a term", stands_alone=False)
    except Fault as fault:
        faults.add(fault)
    return analyser.slot(terms.typed(key, long_form(key, body)))


def _read_rules(declarations: Declarations, analyser: Analyser, faults: Faults) -> dict[str, Rule]:
    rules: dict[str, Rule] = {}
    for name, kind in declarations.kinds.items():
        faults_before = faults.count
        try:
            check_id(declarations.source.rules[name].key, "a rule")
        except Fault as fault:
            faults.add(fault)
            analyser.mark_faulty(name)
        try:
            rules[name] = _read_rule(name, declarations, analyser)
        except Fault as fault:
            faults.add(fault)
        # A function may have been read earlier, for a rule that calls it, so the analyser marks those itself.
        if faults.count != faults_before and kind not in ("formula", "procedure"):
            analyser.mark_faulty(name)
    for name, rule in rules.items():
        if isinstance(rule, Function) and rule.type.leaf != UNKNOWN:
            rules[name] = analyser.with_examples(rule)
    return rules


def _read_rule(name: str, declarations: Declarations, analyser: Analyser) -> Rule:
    kind = declarations.kinds[name]
    match kind:
        case "formula" | "procedure":
            return analyser.function(name)
        case "table":
            return analyser.table(name)
        case "two-way table":
            return analyser.two_way_table(name)
        case "record":
            return Record(analyser.header(name), analyser.fields(name))
        case "guidance":
            _check_guidance(name, declarations)
            return Guidance(analyser.header(name))
        case _:
            assert_never(kind)


def _check_guidance(name: str, declarations: Declarations) -> None:
    """A rule with no value, rows, steps or fields may be one that lacks them by mistake."""
    body, span = declarations.bodies[name], declarations.span(name)
    for key in body.keys:
        if key not in _GUIDANCE_KEYS:
            needs = listing([_NEEDS[key]] if key in _NEEDS else ["value", "steps"], "or")
            if key == "roll":
                needs += " or `results`"
            raise Fault.at("missing-key", f"`{name}` has `{key}`, so it needs {needs}", span)
    if not any(key in body for key in ("text", "gap", "ruling")):
        hint = "give it a `value`, `rows`, `results`, `steps` or `fields`, or `text` to print"
        raise Fault.at("missing-key", f"`{name}` says nothing", span, hint)


def _chapters(
    source: RulesetSource, rules: dict[str, Rule], wordings: Wordings, prose: ProseQueue
) -> tuple[Chapter, ...]:
    members: dict[ChapterKey, list[str]] = {key: [] for key in source.chapters}
    for name in rules:
        members[source.rules[name].chapter].append(name)
    chapters = []
    for key, root in source.chapters.items():
        chapter_id = key.ruleset if isinstance(key, InheritedManifest) else key
        # A manifest's title and text are the whole book's.
        is_manifest = "format" in root
        title = wordings.name(root, root.text("id") if is_manifest else chapter_id, "title")
        text = None if is_manifest else prose.add(root.get("text"))
        if members[key] or text is not None:
            chapters.append(Chapter(chapter_id, title, text, tuple(members[key])))
    return tuple(chapters)


def _changes(declarations: Declarations, prose: ProseQueue) -> dict[str, Change]:
    source = declarations.source
    if source.base is None:
        return {}
    changes = {}
    for name, change in source.changes.items():
        why = prose.add(change.body.get("why")) if isinstance(change.body, Entries) else None
        changes[name] = Change("changed" if name in source.rules else "removed", why)
    for name, body in declarations.bodies.items():
        if name not in source.base.rules:
            changes[name] = Change("added", prose.add(body.get("why")))
    return changes


def _texts(node: Node) -> dict[str, str]:
    return {key: node.text(key) for key in node.keys} if isinstance(node, Entries) else {}
