"""Assembles the ruleset from its rules, terms and chapters."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, assert_never

from ..diagnostics import Fault, Report, Span, listing
from ..model.expressions import Expr
from ..model.parts import Part
from ..model.prose import Prose
from ..model.rules import Change, Chapter, Datum, Function, Guidance, Rule, Ruleset, Slot, Table
from ..model.steps import RowEffect, effects_in
from ..model.types import UNKNOWN, Type
from ..model.units import Unit
from ..model.uses import mentions, reachable, users_of
from ..model.values import RowValue
from ..source.files import FileReader
from ..source.ruleset import ChapterKey, InheritedManifest, Original, RulesetSource
from ..source.yaml.tree import Entries, Node, Scalar, expression_of
from .analyser import Analyser
from .assets import read_looks
from .declarations import Declarations, check_id
from .faults import FaultTracker
from .layers.bindings import Bindings, Bound
from .layers.collisions import check_new_inputs, check_variables_apart
from .layers.row_order import check_row_order
from .prose_queue import ProseQueue
from .values.inputs import Given
from .values.terms import Terms, long_form
from .wordings import Use, Wordings, read_languages

_GUIDANCE_KEYS = ("name", "text", "source", "ruling", "provisional", "gap", "why", "hidden", "screen")
# The key that a rule must have, if it has one of these.
_NEEDS = {
    "outputs": "steps",
    "updates": "steps",
    "character": "fields",
    "terms": "steps",
    "columns": "rows",
    "roll": "rows",
    **dict.fromkeys(("by", "require", "across", "cell", "layout"), "rows"),
}


class Analysis(NamedTuple):
    """`sound` names the rules that have no fault and depend on none. `read_inputs` reads data for a call."""

    ruleset: Ruleset
    sound: set[str]
    read_inputs: Callable[[Function, Sequence[Given], Span, Report], dict[str, Datum]]
    read_value: Callable[[Node, Type], Datum | None]
    read_part: Callable[[Function, Scalar, Report], Part]
    read_measure: Callable[[Function, Node, Report], list[Expr]]
    read_condition: Callable[[Function, Node, Report], list[Expr]]
    # Each wording that was read, and each id that stands in for one: all that a translator could translate.
    wordings: Mapping[Original, Use]
    # What the names that this layer writes are bound to.
    bound: Bound


def analyse(
    source: RulesetSource, bases: Sequence[Ruleset], inherited: Bound, files: FileReader, report: Report
) -> Analysis:
    manifest = source.manifest
    faults = FaultTracker(report)
    bindings = Bindings(inherited)
    declarations = Declarations(source, bindings)
    wordings = Wordings(source, read_languages(manifest, report), report)
    terms = Terms(declarations, faults)
    prose = ProseQueue()
    analyser = Analyser(declarations, terms, wordings, prose, files, faults)

    try:
        check_id(expression_of(manifest.values["id"]), "a ruleset", stands_alone=False)
    except Fault as fault:
        faults.add(fault)
    term_slots = {name: _read_term(term.key, term.body, terms, analyser, faults) for name, term in source.terms.items()}
    rules = _read_rules(declarations, analyser, faults)
    credits = _credits(source, prose)
    changes = {layer: _changes(layer, source, wordings, prose) for layer in source.layers if layer.base}
    house_rules: dict[str, tuple[Change, ...]] = {}
    for layer, own in changes.items():
        for name, change in own.items() if not layer.is_supplement else ():
            house_rules[name] = (*house_rules.get(name, ()), change)
    ruleset = Ruleset(
        source.id,
        wordings.name(manifest, source.id, "title"),
        manifest.values["id"].span,
        wordings.languages,
        manifest.text("rounding", "nearest"),
        manifest.text("version") or None,
        prose.add(manifest.get("text")),
        None,
        _phrases(source, wordings.languages),
        term_slots,
        _chapters(source, rules, wordings, prose),
        rules,
        analyser.functions,
        tuple(bases),
        changes.get(source, {}),
        house_rules,
        tuple(unit for unit in analyser.units.values() if isinstance(unit, Unit)),
        wordings.translated_ids(),
        read_looks(files, source, faults),
        wordings.texts,
        source.is_supplement,
        int(manifest.text("format")),
        tuple(source.files),
    )
    analyser.finish()
    ruleset = ruleset._replace(credits=_joined(credits))
    check_row_order(source, ruleset, report)
    check_variables_apart(source, ruleset, report)
    check_new_inputs(ruleset, report)
    wordings.report_missing()
    # A rule that could not be read may be what uses a term.
    if not report.errors and not source.broken:
        terms.report_unused()

    unsound = analyser.faulty_rules() | (declarations.bodies.keys() - rules.keys())
    if unsound:
        unsound = set(reachable(users_of(rules.values(), mentions), unsound))
    return Analysis(
        ruleset,
        rules.keys() - unsound,
        analyser.read_inputs,
        analyser.read_value,
        analyser.read_part,
        analyser.read_measure,
        analyser.read_condition,
        wordings.used,
        bindings.own,
    )


def _read_term(key: Scalar, body: Node, terms: Terms, analyser: Analyser, faults: FaultTracker) -> Slot:
    try:
        check_id(key, "a term", stands_alone=False)
    except Fault as fault:
        faults.add(fault)
    return analyser.slot(terms.typed(key, long_form(key, body)))


def _read_rules(declarations: Declarations, analyser: Analyser, faults: FaultTracker) -> dict[str, Rule]:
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

    # An effect is checked as a part of the procedure that runs it.
    effects: dict[RowValue, list[RowEffect]] = {}
    for function in analyser.functions.values():
        for effect in effects_in(function.steps):
            effects.setdefault(effect.row, []).append(effect)
    for name in {row.table for row in effects}:
        if isinstance(table := rules.get(name), Table):
            own = (sorted(effects.get(table.value_of(at), ()), key=_as_written) for at in range(len(table.rows)))
            rows = (row._replace(effects=tuple(each)) for row, each in zip(table.rows, own))
            rules[name] = table._replace(rows=tuple(rows))
    return rules


def _as_written(effect: RowEffect) -> tuple[str, int]:
    return effect.span.file.path, effect.span.start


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
            return analyser.record(name)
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


def _changes(layer: RulesetSource, source: RulesetSource, wordings: Wordings, prose: ProseQueue) -> dict[str, Change]:
    """What one of the layers in `source` does."""
    author = wordings.name(layer.manifest, layer.id, "title")

    def change(kind: str, body: Node) -> Change:
        why = body.get("why") if isinstance(body, Entries) else None
        return Change(kind, prose.add(why, if_outdated="error" if layer is source else "nothing"), layer.id, author)

    changes = {
        name: change("changed" if name in layer.rules else "removed", written.body)
        for name, written in layer.changes.items()
    }
    return changes | {name: change("added", layer.rules[name].body) for name in layer.added}


def _credits(source: RulesetSource, prose: ProseQueue) -> list[Prose]:
    """Those of every layer, since a licence may ask for them wherever the rules go."""
    found = (
        prose.add(layer.manifest.get("credits"), if_outdated="error" if layer is source else "warning")
        for layer in source.layers
    )
    return [credits for credits in found if credits is not None]


def _joined(parts: list[Prose]) -> Prose | None:
    if len(parts) < 2:
        return parts[0] if parts else None
    joined = Prose()
    for language in parts[0]:
        # A layer may have copied its base's credits, to keep them.
        paragraphs = [paragraph for part in parts for paragraph in part.get(language, ())]
        joined[language] = tuple({tuple(run.text for run in each.runs): each for each in paragraphs}.values())
    return joined


def _phrases(source: RulesetSource, languages: Sequence[str]) -> dict[str, dict[str, str]]:
    """A catalogue's, and over them the manifest's."""
    phrases: dict[str, dict[str, str]] = {}
    for (original, language), text in source.translations.items():
        if isinstance(original, str) and original.startswith("phrase ") and language in languages:
            phrases.setdefault(language, {})[original.removeprefix("phrase ")] = expression_of(text).text
    for language, node in source.manifest.entries("phrases").values.items():
        if isinstance(node, Entries):
            phrases.setdefault(language, {}).update({key: node.text(key) for key in node.keys})
    return phrases
