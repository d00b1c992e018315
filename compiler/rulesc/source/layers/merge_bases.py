"""`extends: [a, b]`: all that a ruleset inherits, as one. Each of the rulesets in the list is already merged.

Layers are not replayed on each other, since each was written against its own base. They are compared with what they
have in common, as branches are in version control, so the order of the list decides no value.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...diagnostics import Span
from ..percentile import with_plain_ranges
from ..ruleset import ChapterKey, InheritedManifest, RulesetSource, Written
from ..units import long_unit
from ..yaml.equality import says_the_same
from ..yaml.tree import Entries, Items, Node, Scalar, named
from .apply import NOT_INHERITED
from .conflicts import Conflict, chapter_name
from .three_way import SLOT_LISTS, KeyPath, Merge, Merger, Versions


def combined(listed: Sequence[RulesetSource]) -> tuple[RulesetSource, list[Conflict]]:
    """The result is no layer of its own: it has no files, and its `bases` are those of the list that are needed."""
    bases = [base for base in listed if not any(base in other.layers[:-1] for other in listed)]
    whole, conflicts = _merged_in_turn(bases)
    by_id = sorted(bases, key=lambda base: (base.id, base.path))
    if by_id == bases:
        return whole, conflicts
    # Even steps that do not meet take their dice in some order. So the rules are merged in one that the list cannot
    # change, and the list then places only rows and slots.
    logic, of_logic = _merged_in_turn(by_id)
    whole.rules = {
        name: _in_order_of(whole.rules.get(name, rule), rule)
        for name in (whole.rules | logic.rules)
        if (rule := logic.rules.get(name))
    }
    conflicts = [conflict for conflict in conflicts if conflict.path[0] != "rules"]
    return whole, conflicts + [conflict for conflict in of_logic if conflict.path[0] == "rules"]


def _in_order_of(listed: Written, rule: Written) -> Written:
    """`rule`, with its rows and slots in the order that they have in `listed`."""
    if rule.body is listed.body or not isinstance(rule.body, Entries) or not isinstance(listed.body, Entries):
        return rule
    body = rule.body.copy()
    for name in SLOT_LISTS:
        slots = {named(slot)[0].text: slot for slot in body.items(name)}
        order = [named(slot)[0].text for slot in listed.body.items(name)]
        if slots and slots.keys() == set(order):
            body.values[name] = Items([slots[slot] for slot in order], False, *body.values[name].span)
    rows, order = body.entries("rows"), list(listed.body.entries("rows").keys)
    if order and rows.keys.keys() == set(order):
        body.values["rows"] = ordered = Entries(False, *rows.span)
        for row in order:
            ordered.put(rows.keys[row], rows.values[row])
    return rule._replace(body=body)


def _merged_in_turn(bases: Sequence[RulesetSource]) -> tuple[RulesetSource, list[Conflict]]:
    whole, conflicts = _as_inherited(bases[0]), []
    for base in bases[1:]:
        shared = [layer for layer in base.layers if layer in whole.layers]
        pair = _Pair(combined(shared)[0] if shared else None, whole, _as_inherited(base))
        whole = pair.merged()
        conflicts += pair.conflicts
    return whole, conflicts


def _as_inherited(base: RulesetSource) -> RulesetSource:
    manifest = base.manifest.copy()
    for name in NOT_INHERITED:
        manifest.drop(name)
    # The rules in a manifest are the chapter "". The base's are renamed so that the layer's make a page of their own.
    renamed: dict[ChapterKey, ChapterKey] = {"": InheritedManifest(base.id)}
    return RulesetSource(
        base.path,
        base.folder,
        manifest,
        chapters={renamed.get(stem, stem): root for stem, root in base.chapters.items()},
        terms=base.terms,
        rules={
            name: with_plain_ranges(rule, base.rules)._replace(chapter=renamed.get(rule.chapter, rule.chapter))
            for name, rule in base.rules.items()
        },
        broken=base.broken,
        translations=base.translations,
        bases=[base],
    )


class _Pair:
    """`original` is None for two rulesets that have no base in common."""

    def __init__(self, original: RulesetSource | None, first: RulesetSource, second: RulesetSource) -> None:
        self._original = original or RulesetSource(first.path, first.folder, Entries(False, *first.manifest.span))
        self._are_related = original is not None
        self._first, self._second = first, second
        self._sides = (self._original, first, second)
        self._merger = Merger(self._removal)
        self.conflicts = self._merger.conflicts

    def merged(self) -> RulesetSource:
        first, second = self._first, self._second
        self._compare_translations()
        return replace(
            first,
            manifest=self._manifest(),
            chapters=self._chapters(),
            terms=self._section("terms", [side.terms for side in self._sides], None),
            rules=self._section("rules", [side.rules for side in self._sides], self._merger.rule),
            broken=first.broken | second.broken,
            translations=first.translations
            | second.translations
            | self._new_translations(first)
            | self._new_translations(second),
            bases=[*first.bases, *second.bases],
        )

    def _removal(self, is_first: bool, path: KeyPath) -> Span:
        """The deepest key on the way to it that the last layer to change that rule has written."""
        side = self._first if is_first else self._second
        for layer in reversed(side.layers):
            if path[0] == "rules" and (change := layer.changes.get(path[1])):
                span, node = change.key.span, change.body
                for name in path[2:]:
                    if isinstance(node, Entries) and name in node:
                        span, node = node.keys[name].span, node.values[name]
                return span
        return side.bases[-1].manifest.values["id"].span

    def _section(self, section: str, sides: Sequence[dict[str, Written]], merge: Merge | None) -> dict[str, Written]:
        merged = {}
        for name, written in (sides[1] | sides[2]).items():
            versions = Versions(*(side[name].body if name in side else None for side in sides))
            if body := self._merger.part(versions, (section, name), merge):
                is_firsts = name in sides[1] and body is sides[1][name].body
                merged[name] = sides[1][name] if is_firsts else written._replace(body=body)
        return merged

    def _chapters(self) -> dict[ChapterKey, Entries]:
        chapters = {}
        for stem, root in (self._first.chapters | self._second.chapters).items():
            versions = Versions(*(side.chapters.get(stem) for side in self._sides))
            chapters[stem] = page = root.copy()
            if versions.first and versions.second and not isinstance(stem, InheritedManifest):
                for name in ("title", "text"):
                    if value := self._merger.part(versions.under(name), ("chapters", chapter_name(stem), name)):
                        page.put(Scalar(name, "", *value.span), value)
        return chapters

    def _manifest(self) -> Entries:
        merger, manifest = self._merger, self._first.manifest.copy()
        versions = Versions(*(side.manifest for side in self._sides))

        def unit(versions: Versions, path: KeyPath) -> Node:
            return merger.mapping(Versions(*(node and long_unit(node) for node in versions)), path)

        merges: dict[str, Merge | None] = {
            "rounding": None,
            "book": lambda versions, path: merger.mapping(versions, path, lambda _: merger.mapping),
            "units": lambda versions, path: merger.mapping(versions, path, lambda _: unit),
            "phrases": lambda versions, path: merger.mapping(versions, path, lambda _: merger.mapping),
        }
        for name, merge in merges.items():
            parts = versions.under(name)
            if name == "rounding" and not self._are_related:
                parts = Versions(None, *map(_rounding, self._sides[1:]))
            elif name == "phrases":
                # A layer that drops a language drops its phrases, which is no quarrel with one that keeps it.
                parts = parts._replace(original=None) if not (parts.first and parts.second) else parts
            if value := merger.part(parts, ("manifest", name), merge):
                manifest.put(Scalar(name, "", *value.span), value)
        place = manifest.values["id"].span
        languages = dict.fromkeys([*self._first.languages, *self._second.languages])
        manifest.put(
            Scalar("languages", "", *place), Items([Scalar(tag, "", *place) for tag in languages], True, *place)
        )
        return manifest

    def _new_translations(self, side: RulesetSource) -> dict[tuple[Span | str, str], Node]:
        inherited = self._original.translations
        return {key: text for key, text in side.translations.items() if inherited.get(key) is not text}

    def _compare_translations(self) -> None:
        """Two catalogues are bound to word some things differently, so there the later one simply wins."""
        firsts = self._new_translations(self._first)
        for (original, language), text in self._new_translations(self._second).items():
            other = firsts.get((original, language))
            if (
                other
                and not says_the_same(other, text)
                and not any(node.file.path.endswith(".po") for node in (other, text))
            ):
                name = original if isinstance(original, str) else " ".join(original.text.split())[:40]
                self.conflicts.append(
                    Conflict("value", ("translations", f"{language}: {name}"), other.span, text.span, text)
                )


def _rounding(side: RulesetSource) -> Node:
    """A game that names none has still been written for the default."""
    return side.manifest.get("rounding") or Scalar("nearest", "", *side.manifest.values["id"].span)
