"""Replaces, adds, moves and removes the steps of an inherited procedure, by their ids."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ....diagnostics import Fault, listing
from ...yaml.tree import Entries, Items, Node, Scalar
from .keys import Placement, is_remove, long_form, not_found, split_placement, with_previous
from .options import patched_options, with_keys, with_previous_options

# The keys under which a step holds other steps.
STEP_BLOCKS = ("then", "otherwise", "do", "cases")
_SHARED_KEYS = {"who", "say", "hidden"}


def patched_steps(steps: Node | None, patch: Entries, steps_key: Scalar) -> Node:
    if not isinstance(steps, Items):
        message = "the inherited rule has no steps to change"
        raise Fault.at("wrong-shape", message, steps_key.span, "give a list of steps")
    for key, written in patch.pairs():
        step, placement = split_placement(written)
        target = key
        if placement:
            target = placement.neighbour
            # If there is a step with this id already, it is being moved.
            steps = _rewritten(steps, key.text, lambda _: [])
        ids = [each.text("id") for each in written_steps(steps.items) if "id" in each]
        if target.text not in ids:
            if ids:
                advice = f"its steps are {listing(ids)}. A new one says where it goes, with `after:` or `before:`"
            else:
                advice = "its steps have no ids, so give a list that replaces them all"
            raise not_found(target, "the inherited rule has no step with the id", ids, advice)
        steps = _rewritten(steps, target.text, partial(_replacement, key, step, placement))
    return steps


def is_choice(step: Entries) -> bool:
    """`may` and `choose` are not reserved, so a step that has nothing else of a choice sets a variable of that id."""
    if "may" in step:
        return any(key in step for key in ("when", "then", "otherwise", "usually", "who", "do"))
    if "choose" not in step:
        return False
    options = [option for option in step.entries("choose").values.values() if isinstance(option, Entries)]
    has_option = any(key in option for option in options for key in ("then", "when", "usually"))
    return has_option or any(key in step for key in ("from", "count", "usually", "who", "in"))


def options_of(step: Entries) -> Entries | None:
    options = step.get("choose")
    return options if isinstance(options, Entries) and is_choice(step) else None


def amends(patch: Node, old: Node | None) -> bool:
    """Whether it has only keys of that inherited choice, and is no whole step that could take its place."""
    if not isinstance(patch, Entries) or not isinstance(old, Entries) or not is_choice(old):
        return False
    given = set(patch.keys)
    if given in (set(), {"say"}, {"say", "hidden"}):
        return False  # an instruction to the GM
    if "may" in old:
        is_step = "then" in given and ("may" in given or ("when" in given and given.isdisjoint({"usually", "who"})))
        return not is_step and given <= {"may", "when", "then", "otherwise", "usually", *_SHARED_KEYS}
    return given <= {*(("options",) if options_of(old) else ("from", "usually")), "count", *_SHARED_KEYS}


def _amended(old: Entries, patch: Entries) -> Entries:
    own = patch.copy()
    own.drop("options")
    step = with_keys(old, own, is_yes_or_no="may" in old)
    if "options" in patch:
        step.values["choose"] = patched_options(old.entries("choose"), patch.values["options"])
    if not is_choice(step):
        hint = "to drop the whole step, write `remove` after its id"
        raise Fault.at("wrong-shape", "this leaves nothing of the choice", patch.span, hint)
    return step


def blocks_of(step: Entries) -> list[list[Node]]:
    """The lists of steps, or of cases, that stand directly inside a step. Those of an `on` are by row."""
    by_row, options = step.entries("cases"), options_of(step)
    of_options = [options.entries(key).items("then") for key in options.keys] if options else []
    return [*(step.items(name) for name in STEP_BLOCKS), *map(by_row.items, by_row.keys), *of_options]


def written_nodes(steps: list[Node]) -> Iterator[Node]:
    """Every step and case, at any depth."""
    for step in steps:
        yield step
        for block in blocks_of(step) if isinstance(step, Entries) else ():
            yield from written_nodes(block)


def written_steps(steps: list[Node]) -> Iterator[Entries]:
    """Those that are written as keys."""
    return (step for step in written_nodes(steps) if isinstance(step, Entries))


def line_of(step: Node) -> Scalar | None:
    """Its text if it is one plain line, in the short form or under `do`."""
    if isinstance(step, Entries):
        return step.scalar("do")
    return step if isinstance(step, Scalar) else None


def _replacement(key: Scalar, step: Node, placement: Placement | None, old: Entries) -> list[Node]:
    """What stands where `old` stood, which is the neighbour if there is a `placement`."""
    if is_remove(step):
        return []
    if isinstance(step, Scalar):
        step = long_form("do", step, step)
    new = step
    if isinstance(step, Entries) and placement is None and amends(step, old):
        new = _amended(old, step)
    elif isinstance(step, Entries):
        new = step.copy()
        for name, value in step.values.items():
            if placement is None and name == "choose" and (options := options_of(step)):
                new.values[name] = with_previous_options(options, old.entries(name))
            elif placement is None and name not in STEP_BLOCKS:
                new.values[name] = with_previous(value, old.get(name))
        new.put(Scalar("id", "", *key.span), key)
    if placement is None:
        return [new]
    return [old, new] if placement.side == "after" else [new, old]


def _rewritten(steps: Items, step_id: str, replace: Callable[[Entries], list[Node]]) -> Items:
    """A copy of `steps` in which the one with this id, at any depth, gives way to what `replace` makes of it."""
    items: list[Node] = []
    for step in steps.items:
        if isinstance(step, Entries) and step.text("id") == step_id:
            items += replace(step)
            continue
        if isinstance(step, Entries):
            step = _with_blocks_rewritten(step, STEP_BLOCKS, step_id, replace)
            if options := options_of(step):
                step.values["choose"] = options = options.copy()
                for key in options.keys:
                    options.values[key] = _with_blocks_rewritten(options.entries(key), ["then"], step_id, replace)
        items.append(step)
    return Items(items, steps.flow, steps.file, steps.start, steps.end)


def _with_blocks_rewritten(
    owner: Entries, names: Iterable[str], step_id: str, replace: Callable[[Entries], list[Node]]
) -> Entries:
    copied = owner.copy()
    for name in names:
        block = owner.get(name)
        if isinstance(block, Items):
            copied.values[name] = _rewritten(block, step_id, replace)
        elif isinstance(block, Entries):
            copied.values[name] = _with_blocks_rewritten(block, block.keys, step_id, replace)
    return copied
