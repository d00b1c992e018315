"""The ways of comparing that every part of a ruleset shares: field by field, by id, and as a list."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from ..model.rules import Ruleset, Slot
from .difference import Detail
from .fingerprint import Fingerprint, as_text, fingerprint, is_wording, logic_fingerprint, written_fields

T = TypeVar("T")


def action_of(old: object, new: object) -> str:
    if old is None:
        return "added"
    return "removed" if new is None else "changed"


def paired_by_id(old: Mapping[str, T], new: Mapping[str, T]) -> Iterator[tuple[str, T | None, T | None]]:
    for name in dict.fromkeys([*new, *old]):
        yield name, old.get(name), new.get(name)


def paired_in_order(
    old: Sequence[T], new: Sequence[T], *likenesses: Callable[[T], Fingerprint]
) -> Iterator[tuple[T | None, T | None]]:
    """Pairs the items that are alike by the first likeness, those between them by the next, and so on."""
    if not likenesses:
        yield from ((item, None) for item in old)
        yield from ((None, item) for item in new)
        return
    likeness, *looser = likenesses
    old_keys = [as_text(likeness(item)) for item in old]
    new_keys = [as_text(likeness(item)) for item in new]
    if old_keys == new_keys:
        yield from zip(old, new)
        return
    matcher = SequenceMatcher(None, old_keys, new_keys, autojunk=False)
    for action, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if action == "equal":
            yield from zip(old[old_start:old_end], new[new_start:new_end])
        else:
            yield from paired_in_order(old[old_start:old_end], new[new_start:new_end], *looser)


def order_details(part: str, old: Collection[str], new: Collection[str], is_logic: bool = True) -> Iterator[Detail]:
    """Whether the ids that both sides have are in another order."""
    before = tuple(name for name in old if name in new)
    after = tuple(name for name in new if name in old)
    if before != after:
        yield Detail("order", id=part, old=before, new=after, is_logic=is_logic)


def shared_languages(old: Ruleset, new: Ruleset) -> list[str]:
    """A language that only one side has is reported once, and not at every wording."""
    return [language for language in new.languages if language in old.languages]


class PartComparer:
    def __init__(self, old: Ruleset, new: Ruleset) -> None:
        self.languages = shared_languages(old, new)
        self._changed_terms = [
            (old.terms[name], term)
            for name, term in new.terms.items()
            if name in old.terms and self.differ(old.terms[name], term)
        ]

    def whole(self, value: object) -> Fingerprint:
        return fingerprint(value, self.languages)

    def logic(self, value: object) -> Fingerprint:
        return logic_fingerprint(value, self.languages)

    def differ(self, old: object, new: object) -> bool:
        return old is not new and self.whole(old) != self.whole(new)

    def fields(self, place: Detail, old: object, new: object, apart_from: Collection[str] = ()) -> Iterator[Detail]:
        """A detail for each field that differs. The caller names those that it compares in a way of its own."""
        before, after = written_fields(old), written_fields(new)
        for key in after:
            if key not in apart_from and self.differ(before[key], after[key]):
                yield place._replace(key=key, old=before[key], new=after[key], is_logic=not is_wording(new, key))

    def slots(self, part: str, old: Sequence[Slot], new: Sequence[Slot]) -> Iterator[Detail]:
        before = {slot.id: slot for slot in old if not slot.gained}
        after = {slot.id: slot for slot in new if not slot.gained}
        for name, was, now in paired_by_id(before, after):
            if was and now:
                yield from self.slot(Detail(part, id=name), was, now)
            else:
                yield Detail(part, action_of(was, now), name, old=was, new=now)
        yield from order_details(part, before, after)

    def slot(self, place: Detail, old: Slot, new: Slot, apart_from: Collection[str] = ()) -> Iterator[Detail]:
        # A slot with no name of its own is called after its id or its rule.
        if not old.is_named and not new.is_named:
            apart_from = [*apart_from, "name"]
        for detail in self.fields(place, old, new, apart_from):
            if detail.is_logic or not self._follows_a_term(old, detail):
                yield detail

    def _follows_a_term(self, slot: Slot, detail: Detail) -> bool:
        """A term's new wording is reported at the term, and not again at every slot that takes it."""
        for old_term, new_term in self._changed_terms:
            if slot.id == old_term.id or slot.name == old_term.name:
                moved = [written_fields(old_term)[detail.key], written_fields(new_term)[detail.key]]
                if not self.differ(moved, [detail.old, detail.new]):
                    return True
        return False

    def items(self, part: str, old: Sequence[object], new: Sequence[object]) -> Iterator[Detail]:
        """Things that have no id and change no result: examples, grids and the conditions on a table's rows."""
        before = {as_text(self.whole(item)): item for item in old}
        after = {as_text(self.whole(item)): item for item in new}
        gone = [item for key, item in before.items() if key not in after]
        come = [item for key, item in after.items() if key not in before]
        if len(gone) == len(come):
            pairs = list(zip(gone, come))
        else:
            pairs = [*((item, None) for item in gone), *((None, item) for item in come)]
        for was, now in pairs:
            yield Detail(part, action_of(was, now), old=was, new=now, is_logic=False)
        for order in order_details(part, before, after, is_logic=False):
            yield order._replace(old=[before[key] for key in order.old], new=[after[key] for key in order.new])
