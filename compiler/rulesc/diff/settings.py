"""Finds what differs outside the rules: in the manifest, the terms and the chapters."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.rules import Chapter, Ruleset
from .difference import Detail, is_layer_on
from .parts import PartComparer, action_of, order_details, paired_by_id

_COMPARED_APART = ("rules", "changes", "bases", "phrases", "terms", "chapters")
# Every layer differs from its base in these, so they are no news.
_A_LAYERS_OWN = ("id", "title", "text", "version", "credits", "extends", "is_supplement", "looks")


def setting_details(parts: PartComparer, old: Ruleset, new: Ruleset) -> Iterator[Detail]:
    is_layer = is_layer_on(new, old)
    for detail in _manifest_details(parts, old, new):
        if not (is_layer and detail.key in _A_LAYERS_OWN):
            yield detail
    for name, old_text, new_text in paired_by_id(_phrases(old, parts.languages), _phrases(new, parts.languages)):
        if old_text != new_text:
            yield Detail("phrase", action_of(old_text, new_text), name, old=old_text, new=new_text, is_logic=False)
    for name, was, now in paired_by_id(old.terms, new.terms):
        if was and now:
            yield from parts.fields(Detail("term", id=name), was, now)
        else:
            yield Detail("term", action_of(was, now), name, old=was, new=now, is_logic=False)
    yield from _chapter_details(parts, old, new)


def _manifest_details(parts: PartComparer, old: Ruleset, new: Ruleset) -> Iterator[Detail]:
    yield from parts.fields(Detail("manifest"), old, new, _COMPARED_APART)
    # What the base says is compared as part of the layer, so here only its id counts.
    old_base, new_base = (", ".join(base.id for base in side.bases) or None for side in (old, new))
    if old_base != new_base:
        yield Detail("manifest", key="extends", old=old_base, new=new_base, is_logic=False)


def _phrases(ruleset: Ruleset, languages: list[str]) -> dict[str, str]:
    return {f"{tag}.{key}": text for tag in languages for key, text in ruleset.phrases.get(tag, {}).items()}


def is_manifest(ruleset: Ruleset, chapter: Chapter) -> bool:
    """Whether these are a manifest's own rules. In a layer, those of the base's manifest go by the base's id."""
    if not chapter.id:
        return True
    return any(
        chapter.id == layer.id and all(other.id != chapter.id for other in layer.chapters)
        for layer in ruleset.layers()[:-1]
    )


def _chapter_details(parts: PartComparer, old: Ruleset, new: Ruleset) -> Iterator[Detail]:
    # A manifest's title and text are compared already.
    before = {chapter.id: chapter for chapter in old.chapters if not is_manifest(old, chapter)}
    after = {chapter.id: chapter for chapter in new.chapters if not is_manifest(new, chapter)}
    for name, was, now in paired_by_id(before, after):
        if was and now:
            yield from parts.fields(Detail("chapter", id=name), was, now, ["rules"])
            continue
        chapter = was or now
        assert chapter
        # A layer's chapter that only holds rules is no news beside those rules.
        if chapter.text or not is_layer_on(new, old):
            yield Detail("chapter", action_of(was, now), name, old=was, new=now, is_logic=False)
    yield from order_details("chapter", before, after, is_logic=False)
