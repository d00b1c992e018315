"""House rules: merges a layer's located trees onto those of its base. The base's own trees are never altered."""

from __future__ import annotations

from ...diagnostics import Fault, Note, Report, did_you_mean
from ..ruleset import ChapterKey, RulesetSource, Written
from ..schema import check_schema, cut_out
from ..translations.inline import without_translations
from ..units import has_forms, long_unit
from ..yaml.tree import Entries, Items, Node, Scalar
from .patches.rules import patched_rule

NOT_INHERITED = ("title", "text", "version", "credits", "supplement", "rules", "terms", "changes", "chapters")


def apply_layer(layer: RulesetSource, base: RulesetSource, report: Report) -> RulesetSource:
    """`base` is all that the layer inherits, as `combining.combined` gives it."""
    layer = without_translations(layer, base)
    merged = RulesetSource(
        layer.path,
        layer.folder,
        _merged_manifest(layer.manifest, base.manifest),
        chapters=_merged_chapters(layer, base.chapters),
        terms=base.terms | layer.terms,
        rules=dict(base.rules),
        changes=layer.changes,
        files=layer.files,
        broken=base.broken | layer.broken,
        translations=base.translations | layer.translations,
        bases=base.bases,
        base=base,
    )
    _apply_changes(layer, base, merged, report)
    _add_rules(layer, base, merged, report)
    if _only_translates(layer, base):
        for key, value in base.bases[0].manifest.pairs():
            if key.text in ("title", "text") and key.text not in layer.manifest:
                merged.manifest.put(key, value)
    return merged


def _only_translates(layer: RulesetSource, base: RulesetSource) -> bool:
    """Such a layer is the same book, and so keeps its title."""
    adds_language = "languages" in layer.manifest and not set(layer.languages) <= set(base.languages)
    return adds_language and len(base.bases) == 1 and not (layer.rules or layer.changes or layer.terms)


def _merged_manifest(own: Entries, inherited: Entries) -> Entries:
    manifest = inherited.copy()
    for key, value in own.pairs():
        if key.text in ("phrases", "book"):
            value = _overlaid(manifest.get(key.text), value)
        elif key.text == "units":
            value = _overlaid(_long_units(inherited), _long_units(own))
        manifest.put(key, value)
    _drop_unspoken_phrases(manifest, own)
    return manifest


def _long_units(manifest: Entries) -> Entries:
    units = manifest.entries("units").copy()
    units.values = {name: long_unit(unit) for name, unit in units.values.items()}
    return units


def _drop_unspoken_phrases(manifest: Entries, own: Entries) -> None:
    """House rules may keep fewer languages than their base, whose phrases in the others are then not needed."""
    languages, phrases = own.get("languages"), manifest.get("phrases")
    if not isinstance(languages, Items) or not isinstance(phrases, Entries):
        return
    spoken = {item.text for item in languages.items if isinstance(item, Scalar)}
    kept = phrases.copy()
    for language, _ in phrases.pairs():
        if language.text not in spoken and language.text not in own.entries("phrases"):
            kept.drop(language.text)
    key = next(key for key, _ in manifest.pairs() if key.text == "phrases")
    manifest.put(key, kept)


def _apply_changes(layer: RulesetSource, base: RulesetSource, merged: RulesetSource, report: Report) -> None:
    for name, change in layer.changes.items():
        if name not in base.rules:
            if name in base.terms:
                hint = "a term is changed by restating it under `terms`"
            else:
                hint = did_you_mean(name, base.rules) or "a new rule goes under `rules`"
            report.error("unknown-name", f"`{base.id}` has no rule `{name}` to change", change.key.span, hint)
        elif isinstance(change.body, Entries) and "remove" not in change.body:
            _change_rule(merged, change.key, change.body, report)
        else:
            del merged.rules[name]


def _add_rules(layer: RulesetSource, base: RulesetSource, merged: RulesetSource, report: Report) -> None:
    for name, rule in layer.rules.items():
        if name in base.rules:
            note = Note("it is inherited from here", base.rules[name].key.span)
            hint = "to alter it, move this under `changes`; to have both, give yours another id"
            report.error("duplicate-id", f"`{base.id}` already has a rule `{name}`", rule.key.span, hint, note)
        else:
            merged.rules[name] = rule


def _overlaid(old: Node | None, new: Node) -> Node:
    if not isinstance(old, Entries) or not isinstance(new, Entries) or has_forms(old) != has_forms(new):
        return new
    merged = old.copy()
    for key, value in new.pairs():
        merged.put(key, _overlaid(old.get(key.text), value))
    return merged


def _merged_chapters(layer: RulesetSource, inherited: dict[ChapterKey, Entries]) -> dict[ChapterKey, Entries]:
    chapters = dict(inherited)
    for stem, root in layer.chapters.items():
        page = inherited[stem].copy() if stem in inherited else root
        chapters[stem] = page
        for name in ("title", "text"):
            if name in root:
                page.put(root.keys[name], root.values[name])
    listed: list[ChapterKey] = [
        node.text for node in layer.manifest.items("chapters") if isinstance(node, Scalar) and node.text in chapters
    ]
    # A list of the layer's own chapters orders those; one that names an inherited chapter orders the whole book.
    first = listed if any(stem not in layer.chapters for stem in listed) else []
    return {stem: chapters[stem] for stem in dict.fromkeys([*first, *chapters])}


def _change_rule(merged: RulesetSource, key: Scalar, patch: Entries, report: Report) -> None:
    inherited = merged.rules[key.text]
    assert isinstance(inherited.body, Entries)
    try:
        body = patched_rule(inherited.body, patch)
    except Fault as fault:
        if fault.diagnostic:
            note = Note("the inherited rule is here", inherited.key.span)
            report.add(fault.diagnostic._replace(related=(*fault.diagnostic.related, note)))
        return
    # The schema cannot know a patch's shape by itself, so it sees the rule that results.
    root, rules = Entries(False, *key.span), Entries(False, *key.span)
    rules.put(key, body)
    root.put(Scalar("rules", "", key.file, key.start, key.end), rules)
    removed = cut_out(root, check_schema(root, report))
    if removed.ids or removed.whole_section:
        merged.broken.add(key.text)
        del merged.rules[key.text]
    else:
        merged.rules[key.text] = Written(key, body, inherited.chapter)
