"""Takes the translations out of a layer's changes, so that what is left is what it really changes.

Wording is a translation if it only adds languages to the wording that it would replace.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..layers.patches.keys import long_form
from ..layers.patches.steps import amends, options_of
from ..list_rows import heading_id
from ..ruleset import RulesetSource, Translations, Written
from ..units import has_forms, long_unit
from ..yaml.equality import nodes_in, says_the_same
from ..yaml.tree import Entries, Items, Node, Scalar, named

_SLOT_LISTS = ("inputs", "outputs", "columns", "fields")


def id_key(name: str) -> str:
    """What a translation is filed under, where the thing has no `name` and goes by its id."""
    return f"id {name}"


def without_translations(layer: RulesetSource, base: RulesetSource) -> RulesetSource:
    """The layer with them under `translations` instead."""
    taker = _Taker(base, layer.languages if "languages" in layer.manifest else base.languages)
    changes: dict[str, Written] = {}
    for name, change in layer.changes.items():
        body = taker.patch(change.body, base.rules[name].body, name) if name in base.rules else change.body
        if body:
            changes[name] = change._replace(body=body)
    terms: dict[str, Written] = {}
    for name, term in layer.terms.items():
        body = taker.restated(term.body, base.terms[name].body, name) if name in base.terms else term.body
        if body:
            terms[name] = term._replace(body=body)
    manifest = taker.manifest(layer.manifest)
    chapters = {
        stem: taker.chapter(root, base.chapters[stem], str(stem)) if stem in base.chapters else root
        for stem, root in layer.chapters.items()
    }
    chapters[""] = manifest
    return replace(layer, manifest=manifest, chapters=chapters, terms=terms, changes=changes, translations=taker.found)


class _Taker:
    """Each method gives what is left of a part, or None if it was nothing but translations."""

    def __init__(self, base: RulesetSource, languages: list[str]) -> None:
        self._base = base
        self._languages = languages
        self.found: Translations = {}

    def _take(self, new: Node, old: Node | None, name: str | None = None) -> bool:
        """`name` is the id that stands in for `old`, if there is none."""
        if not isinstance(new, Entries) or not set(new.keys) <= set(self._languages) or isinstance(old, Items):
            return False
        if old is None and name is None:
            return False
        writer = self._base.writer_of(old.file) if old else self._base.layers[0]
        by_language = isinstance(old, Entries) and not has_forms(old)
        if isinstance(old, Entries) and by_language and not set(old.keys) <= set(writer.languages):
            return False  # a row or a record, and no wording
        added = {}
        for language, text in new.values.items():
            if isinstance(text, Items) or (isinstance(text, Entries) and not has_forms(text)):
                return False
            inherited = old.get(language) if isinstance(old, Entries) and by_language else old
            if language not in writer.languages or (by_language and inherited is None):
                added[language] = text
            elif not says_the_same(text, inherited):
                return False
        for language, text in added.items():
            self.found[old.span if old else id_key(name or ""), language] = text
        return bool(added)

    def patch(self, patch: Node, old: Node | None, name: str) -> Node | None:
        """Of a rule, a row or a slot: anything that is merged key by key."""
        if not isinstance(patch, Entries) or not isinstance(old, Entries):
            return patch
        left, before = patch.copy(), len(self.found)
        for key, value in patch.pairs():
            rest = self._key(key.text, value, old, name)
            if rest is None:
                left.drop(key.text)
            else:
                left.values[key.text] = rest
        return None if len(self.found) > before and set(left.keys) <= {"why"} else left

    def _key(self, key: str, value: Node, owner: Entries, name: str) -> Node | None:
        old = owner.get(key)
        if key == "rows" and isinstance(value, Entries):
            return self._each(value, [self._row(row, written, owner) for row, written in value.values.items()])
        if key in ("steps", "terms") and isinstance(value, Entries):
            inherited = dict(_steps_by_id(old)) if key == "steps" else owner.entries(key).values
            return self._each(value, [self._entry(new, inherited.get(at), at) for at, new in value.values.items()])
        if key == "options" and isinstance(value, Entries) and (options := options_of(owner)):
            return self._each(value, [self.patch(new, options.get(at), at) for at, new in value.values.items()])
        if key in _SLOT_LISTS and isinstance(value, Items):
            slots = [left for slot in value.items if (left := self._slot(slot, owner.items(key)))]
            return Items(slots, value.flow, *value.span) if slots or not value.items else None
        if self._take(value, old, name if key == "name" else None):
            return None
        if key == "results" and isinstance(value, Entries) and isinstance(old, Entries) and "roll" in owner:
            results = {heading_id(covered): result for covered, result in old.values.items()}
            pairs = value.values.items()
            return self._each(
                value, [None if self._take(new, results.get(heading_id(at))) else new for at, new in pairs]
            )
        return self.restated(value, old, None)

    def _entry(self, new: Node, old: Node | None, name: str) -> Node | None:
        """A step or a term."""
        return self.patch(new, old, name) if amends(new, old) else self.restated(new, old, name)

    def _each(self, mapping: Entries, left: list[Node | None]) -> Entries | None:
        kept = Entries(mapping.flow, *mapping.span)
        for key, part in zip(mapping.keys.values(), left):
            if part:
                kept.put(key, part)
        return kept if kept.keys or not mapping.keys else None

    def _row(self, name: str, patch: Node, table: Entries) -> Node | None:
        rows = {heading_id(key): row for key, row in table.entries("rows").values.items()}
        if (old := rows.get(heading_id(name))) is None:
            return patch
        row = long_form("name", old, old)
        columns = {named(column)[0].text for column in table.items("columns")}
        if isinstance(patch, Entries) and not columns & set(patch.keys) and self._take(patch, row.get("name"), name):
            return None
        return self.patch(patch, row, name)

    def _slot(self, slot: Node, inherited: list[Node]) -> Node | None:
        if not isinstance(slot, Entries) or len(slot.keys) != 1:
            return slot
        key, patch = named(slot)
        old = next((each for each in inherited if named(each)[0].text == key.text), None)
        if old is None or patch is None:
            return slot
        details = long_form("type", named(old)[1], old).copy()
        if term := self._base.terms.get(details.text("like", key.text)):
            for name, value in long_form("type", term.body, term.key).pairs():
                if name.text not in details:
                    details.put(name, value)
        return self._each(slot, [self.patch(patch, details, key.text)])

    def restated(self, new: Node, old: Node | None, name: str | None) -> Node | None:
        """Of a term, a step or a list: anything that is replaced whole. The inherited wording is put back into it."""
        before = len(self.found)
        if name is not None and isinstance(new, Entries) and isinstance(old, Scalar):
            old = long_form("type", old, old)
        whole = self._with_originals(new, old, name)
        if len(self.found) == before:
            return new
        if isinstance(whole, Entries) and isinstance(old, Entries):
            is_same = all(says_the_same(value, old.get(key)) for key, value in whole.values.items())
        else:
            is_same = says_the_same(whole, old)
        return None if is_same else whole

    def _with_originals(self, new: Node, old: Node | None, name: str | None) -> Node:
        if old and self._take(new, old):
            return old
        if isinstance(new, Items) and isinstance(old, Items) and len(new.items) == len(old.items):
            items = [self._with_originals(*pair, None) for pair in zip(new.items, old.items)]
            return Items(items, new.flow, *new.span)
        if not isinstance(new, Entries) or not isinstance(old, Entries):
            return new
        whole = new.copy()
        for key, value in new.values.items():
            if key == "name" and key not in old and self._take(value, None, name):
                whole.drop(key)
            elif key == "choose" and (inherited := options_of(old)) and isinstance(value, Entries):
                whole.values[key] = options = value.copy()
                for at, option in value.values.items():
                    options.values[at] = self._with_originals(option, inherited.get(at), at)
            else:
                whole.values[key] = self._with_originals(value, old.get(key), None)
        return whole

    def chapter(self, root: Entries, old: Entries, stem: str) -> Entries:
        left = root.copy()
        for key in ("title", "text"):
            if key in root and self._take(root.values[key], old.get(key), stem if key == "title" else None):
                left.drop(key)
        return left

    def manifest(self, manifest: Entries) -> Entries:
        if "units" not in manifest:
            return manifest
        inherited, units = self._base.manifest.entries("units"), manifest.entries("units").copy()
        for name, unit in manifest.entries("units").values.items():
            long = long_unit(unit).copy()
            if name in inherited and "label" in long:
                old = long_unit(inherited.values[name]).get("label") or inherited.keys[name]
                if self._take(long.values["label"], old):
                    long.drop("label")
                    units.values[name] = long
                    if not long.keys:
                        units.drop(name)
        left = manifest.copy()
        left.values["units"] = units
        return left


def _steps_by_id(steps: Node | None) -> Iterator[tuple[str, Node]]:
    for node in nodes_in(steps) if steps else ():
        if isinstance(node, Entries) and "id" in node:
            yield node.text("id"), node
