"""Finds what differs in the wording of two procedures' steps, and in their instructions to the GM."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..model.prose import Prose
from ..model.steps import Adjust, Assign, Cases, ChoiceStep, Choose, May, Say, Select, Step, all_steps, blocks_in
from .difference import Detail
from .fingerprint import Fingerprint
from .parts import PartComparer, action_of, paired_in_order


def step_wording_details(parts: PartComparer, old: Sequence[Step], new: Sequence[Step]) -> Iterator[Detail]:
    def content(step: Step) -> Fingerprint:
        return parts.whole(step.about.say) if isinstance(step, Say) else parts.logic(step)

    for was, now in paired_in_order(old, new, parts.whole, content, _outline):
        if was is not None and now is not None:
            yield from _pair_details(parts, was, now)
        elif was is not None:
            yield from _lone_details(was, "removed")
        elif now is not None:
            yield from _lone_details(now, "added")


def _outline(step: Step) -> Fingerprint:
    """What is left of a step whose logic or words have changed, to know it by."""
    return [type(step).__name__, step.name if isinstance(step, Assign | Adjust | Select) else None]


def _case_says(step: Step) -> list[Prose]:
    if not isinstance(step, Cases):
        return []
    return [say for say in (*(case.say for case in step.cases), step.otherwise_say) if say]


def _pair_details(parts: PartComparer, old: Step, new: Step) -> Iterator[Detail]:
    yield from parts.fields(Detail("step", id=new.about.id or ""), old.about, new.about)
    for was, now in paired_in_order(_case_says(old), _case_says(new), parts.whole, lambda _: None):
        if parts.differ(was, now):
            yield Detail("step", action_of(was, now), new.about.id or "", key="say", old=was, new=now, is_logic=False)
    if isinstance(old, ChoiceStep) and isinstance(new, ChoiceStep):
        yield from _choice_details(parts, old, new)
    before, after = blocks_in(old), blocks_in(new)
    if isinstance(old, Choose) and isinstance(new, Choose):
        by_key = [{option.key: option.steps for option in step.options} for step in (old, new)]
        before, after = ([steps.get(key, ()) for key in by_key[1] | by_key[0]] for steps in by_key)
    elif len(before) != len(after):
        # With a case added or dropped, the branches no longer line up.
        before = [tuple(step for block in before for step in block)]
        after = [tuple(step for block in after for step in block)]
    for old_block, new_block in zip(before, after):
        yield from step_wording_details(parts, old_block, new_block)


def _choice_details(parts: PartComparer, old: ChoiceStep, new: ChoiceStep) -> Iterator[Detail]:
    """The wording of an option or a choice that comes or goes is told with its logic."""
    pairs: list[tuple[str, object, object]] = [("who", old.who, new.who)]
    if isinstance(old, May) and isinstance(new, May):
        pairs.append(("may", old.text, new.text))
    elif isinstance(old, Choose) and isinstance(new, Choose):
        names = {option.key: option.name for option in old.options}
        pairs += [("option", names[option.key], option.name) for option in new.options if option.key in names]
    for key, was, now in pairs:
        if parts.differ(was, now):
            yield Detail("step", id=new.about.id or "", key=key, old=was, new=now, is_logic=False)


def _lone_details(outer: Step, action: str) -> Iterator[Detail]:
    """The words that come or go with a step that only one side has."""
    for step in all_steps([outer]):
        if isinstance(step, Say):
            detail = Detail("instruction", action, step.about.id or "", is_logic=False)
        else:
            detail = Detail("step", action, step.about.id or "", key="say", is_logic=False)
        for say in filter(None, [step.about.say, *_case_says(step)]):
            yield detail._replace(new=say) if action == "added" else detail._replace(old=say)
