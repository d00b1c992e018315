"""The steps in which two procedures differ, as they are printed."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher

from ...diff.fingerprint import as_text, fingerprint, logic_fingerprint
from ...model.rules import Function
from ...model.steps import Step, all_expressions, blocks_in
from ...model.visibility import is_said, printed_steps, stood_for, uses_hidden
from ...wording.voice import Voice
from ...wording.words import words
from ..document import Listing, PageBlock, Paragraph
from ..procedures.steps import StepWriter, unworded

Items = Sequence[Sequence[PageBlock]]
BeforeAndNow = tuple[list[PageBlock], list[PageBlock]]


def worded_steps(old_voice: Voice, old: Function, new_voice: Voice, new: Function) -> BeforeAndNow:
    """The steps that differ as the book prints them, in the editor's own words."""
    before, now = _changed_items(
        StepWriter(old_voice, old).items(old.steps), StepWriter(new_voice, new).items(new.steps)
    )
    return _as_blocks(before), _as_blocks(now)


def plain_steps(old_voice: Voice, old: Function, new_voice: Voice, new: Function) -> BeforeAndNow:
    """The steps that differ by what they compute, hidden ones too."""
    return worded_steps(
        old_voice, old._replace(steps=unworded(old.steps)), new_voice, new._replace(steps=unworded(new.steps))
    )


def steps_behind_wording(old_voice: Voice, old: Function, new_voice: Voice, new: Function) -> BeforeAndNow:
    """What steps compute, where that has changed and their `say` has not, unless the `say` covers something hidden."""
    before, now = _steps_by_wording(old), _steps_by_wording(new)
    old_steps: list[Step] = []
    new_steps: list[Step] = []
    for say, steps in now.items():
        if say in before and logic_fingerprint(before[say]) != logic_fingerprint(steps):
            if _covers_hidden(old_voice, before[say]) or _covers_hidden(new_voice, steps):
                continue
            old_steps += before[say]
            new_steps += steps
    return plain_steps(old_voice, old._replace(steps=tuple(old_steps)), new_voice, new._replace(steps=tuple(new_steps)))


def _covers_hidden(voice: Voice, steps: Sequence[Step]) -> bool:
    return uses_hidden(voice.ruleset, all_expressions(steps))


def _steps_by_wording(function: Function) -> dict[str, list[Step]]:
    """The steps that the book prints in the editor's words, which stand for any steps inside them too."""
    found: dict[str, list[Step]] = {}
    waiting = list(printed_steps(function.steps))
    while waiting:
        step = waiting.pop(0)
        if covered := stood_for(step):
            found.setdefault(as_text(fingerprint(step.about.say)), []).append(covered)
        if not is_said(step):
            waiting[:0] = [inner for block in blocks_in(step) for inner in block]
    return found


def changed_blocks(before: Sequence[PageBlock], now: Sequence[PageBlock]) -> BeforeAndNow:
    gone, come = _changed_items([[block] for block in before], [[block] for block in now])
    return [block for item in gone for block in item], [block for item in come for block in item]


def _as_blocks(items: Items) -> list[PageBlock]:
    return [Listing(items)] if len(items) > 1 else [block for item in items for block in item]


def _changed_items(before: Items, now: Items) -> tuple[Items, Items]:
    """The steps that are only in one list or the other."""
    matcher = SequenceMatcher(None, [repr(item) for item in before], [repr(item) for item in now], autojunk=False)
    gone: list[Sequence[PageBlock]] = []
    come: list[Sequence[PageBlock]] = []
    for action, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if action == "equal":
            continue
        old, new = before[old_start:old_end], now[new_start:new_end]
        if len(old) == len(new):
            pairs = [_narrowed(old_item, new_item) for old_item, new_item in zip(old, new)]
            old = [old_item for old_item, _ in pairs if old_item]
            new = [new_item for _, new_item in pairs if new_item]
        gone += old
        come += new
    return gone, come


def _changed_options(before: Items, now: Items) -> tuple[Items, Items]:
    """With dots for each run of unchanged ones, or a new option would seem to be the only one."""
    matcher = SequenceMatcher(None, [repr(item) for item in before], [repr(item) for item in now], autojunk=False)
    old: list[Sequence[PageBlock]] = []
    new: list[Sequence[PageBlock]] = []
    for action, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        is_left_out = action == "equal" and old_end - old_start > 1
        old += [[Paragraph(words("…"))]] if is_left_out else before[old_start:old_end]
        new += [[Paragraph(words("…"))]] if is_left_out else now[new_start:new_end]
    return old, new


def _narrowed(old: Sequence[PageBlock], new: Sequence[PageBlock]) -> tuple[Sequence[PageBlock], Sequence[PageBlock]]:
    """Of two steps that hold others under one heading, the heading and only those that differ."""
    if not old or not new or old[:-1] != new[:-1]:
        return old, new
    heading, old_list, new_list = old[:-1], old[-1], new[-1]
    if not isinstance(old_list, Listing) or not isinstance(new_list, Listing):
        return old, new
    if old_list.role == new_list.role == "options":
        before, now = _changed_options(old_list.items, new_list.items)
        return [*heading, Listing(before)], [*heading, Listing(now)]
    gone, come = _changed_items(old_list.items, new_list.items)
    return [*heading, Listing(gone)] if gone else [], [*heading, Listing(come)] if come else []
