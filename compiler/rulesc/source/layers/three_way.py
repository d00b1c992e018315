"""Merges what two layers have made of one rule, beside what both of them started from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product, takewhile
from typing import NamedTuple, TypeAlias

from ...diagnostics import Span
from ...syntax.lines import adjustment_in
from ...syntax.tokens import STEP_KEYS
from ..list_rows import heading_id
from ..yaml.equality import is_untouched, nodes_in, says_the_same
from ..yaml.tree import Entries, Items, Node, Scalar, named
from .conflicts import Conflict
from .patches.keys import long_form
from .patches.steps import STEP_BLOCKS, is_choice, line_of, options_of, written_nodes, written_steps

KeyPath: TypeAlias = tuple[str, ...]
_KINDS = ("value", "rows", "results", "steps", "fields")
SLOT_LISTS = ("inputs", "outputs", "columns", "fields")


class Versions(NamedTuple):
    """One part, as both layers inherited it and as each has it. None where it is not there."""

    original: Node | None
    first: Node | None
    second: Node | None

    def under(self, name: str) -> Versions:
        return Versions(*(node.get(name) if isinstance(node, Entries) else None for node in self))


# Merges a part that both layers have changed, and still have.
Merge: TypeAlias = Callable[[Versions, KeyPath], Node]


class Merger:
    """`removal` finds where the first layer, or else the second, removes what is at a path."""

    def __init__(self, removal: Callable[[bool, KeyPath], Span]) -> None:
        self.conflicts: list[Conflict] = []
        self._removal = removal

    def part(self, versions: Versions, path: KeyPath, merge: Merge | None = None) -> Node | None:
        """With no `merge`, it is one value, which cannot be merged."""
        original, first, second = versions
        if is_untouched(first, original):
            return second
        if is_untouched(second, original):
            return first
        if first is None or second is None:
            if kept := first or second:
                changed = _first_new(kept, original)
                self.conflicts.append(Conflict("removed", path, self._removal(first is None, path), changed, kept))
            return kept
        return (merge or self._value)(versions, path)

    def _value(self, versions: Versions, path: KeyPath) -> Node:
        original, first, second = versions
        assert first and second
        if says_the_same(first, second):
            return first  # it may be what stands for an earlier conflict, which agreeing with one side does not settle
        spans = (_first_new(first, original), _first_new(second, original))
        self.conflicts.append(Conflict("value", path, *spans, second))
        return second

    def mapping(
        self, versions: Versions, path: KeyPath, merge_for: Callable[[str], Merge | None] | None = None
    ) -> Node:
        _, first, second = versions
        if not isinstance(first, Entries) or not isinstance(second, Entries):
            return self._value(versions, path)
        merged = Entries(first.flow, *first.span)
        for name, key in (first.keys | second.keys).items():
            if name == "why":
                continue  # each layer's reason stays with that layer
            if value := self.part(versions.under(name), (*path, name), merge_for(name) if merge_for else None):
                merged.put(key, value)
        return merged

    def rule(self, versions: Versions, path: KeyPath) -> Node:
        original, first, second = versions
        assert isinstance(first, Entries) and isinstance(second, Entries)
        if original is None:
            self.conflicts.append(Conflict("added", path, first.span, second.span, second))
        kinds = [[kind for kind in _KINDS if kind in body] for body in (first, second)]
        if kinds[0] != kinds[1]:
            # A formula and a procedure cannot be merged. The second stands until its logic is replaced.
            logic = second.values[kinds[1][0]] if kinds[1] else second
            self.conflicts.append(Conflict("value", path, _first_new(first, original), logic.span, logic))
            return second
        merges: dict[str, Merge] = {"rows": self._rows, "steps": self._steps, "terms": self.mapping}
        merges |= dict.fromkeys(SLOT_LISTS, self._slots)
        if "roll" in first and "roll" in second:
            merges["results"] = self._results
        return self.mapping(versions, path, merges.get)

    def _keyed(self, sides: Sequence[Mapping[str, Node]], path: KeyPath, merge: Merge | None) -> dict[str, Node]:
        """The parts of a list or a mapping whose order matters."""
        merged = {}
        for name in _merged_order(*(list(side) for side in sides)):
            if part := self.part(Versions(*(side.get(name) for side in sides)), (*path, name), merge):
                merged[name] = part
        return merged

    def _by_range(self, versions: Versions, path: KeyPath, merge: Merge | None) -> Node:
        _, first, second = versions
        if not isinstance(first, Entries) or not isinstance(second, Entries):
            return self._value(versions, path)
        sides = [
            {heading_id(name): part for name, part in node.values.items()} if isinstance(node, Entries) else {}
            for node in versions
        ]
        keys = {heading_id(name): key for name, key in (first.keys | second.keys).items()}
        merged = Entries(False, *first.span)
        for name, part in self._keyed(sides, path, merge).items():
            merged.put(keys[name], part)
        if _is_order_disputed(*(list(side) for side in sides)):
            self.conflicts.append(Conflict("order", path, first.span, second.span, merged))
        return merged

    def _results(self, versions: Versions, path: KeyPath) -> Node:
        return self._by_range(versions, path, None)

    def _rows(self, versions: Versions, path: KeyPath) -> Node:
        return self._by_range(versions, path, self._row)

    def _row(self, versions: Versions, path: KeyPath) -> Node:
        original, first, second = versions
        assert first and second
        place = len(self.conflicts)
        rows = Versions(*(node and long_form("name", node, node) for node in versions))
        merged = self.mapping(rows, path, {"effects": self.mapping}.get)
        if original is None:
            self.conflicts.insert(place, Conflict("added", path, first.span, second.span, merged))
        return merged

    def _slots(self, versions: Versions, path: KeyPath) -> Node:
        sides = [{named(slot)[0].text: slot for slot in _items(node)} for node in versions]
        assert versions.second
        return Items(list(self._keyed(sides, path, self._slot).values()), False, *versions.second.span)

    def _slot(self, versions: Versions, path: KeyPath) -> Node:
        assert versions.second
        details = Versions(*(slot and long_form("type", named(slot)[1], slot) for slot in versions))
        merged = Entries(True, *versions.second.span)
        merged.put(named(versions.second)[0], self.mapping(details, path))
        return merged

    def _steps(self, versions: Versions, path: KeyPath) -> Node:
        """A list keeps its place in the source for as long as it is only patched, and not replaced."""
        original, first, second = versions
        assert first and second
        if original is None or not original.span == first.span == second.span:
            return self._value(versions, path)
        if isinstance(original, Entries):
            return self.mapping(versions, path, lambda _: self._steps)  # the cases of an `on`
        if isinstance(original, Scalar):
            return first  # the line of a `do`, which neither has changed
        sides = [_by_id(_items(node)) for node in versions]
        # A patch names a step at any depth by its id alone.
        path = (*path[:2], "steps")
        steps = self._keyed(sides, path, self._step)
        merged = Items(list(steps.values()), False, *original.span)
        for one, other in _disputed_steps(*(list(side) for side in sides)):
            if one in steps and other in steps and _interfere(steps[one], steps[other]):
                self.conflicts.append(
                    Conflict("order", path, steps[one].span, steps[other].span, steps[one], steps[other])
                )
        return merged

    def _step(self, versions: Versions, path: KeyPath) -> Node:
        original, first, second = versions
        assert first and second
        if original is None:
            self.conflicts.append(Conflict("added", path, first.span, second.span, second))
            return second
        if not original.span == first.span == second.span:
            return self._value(versions, path)
        if not isinstance(original, Entries) or not options_of(original):
            return self.mapping(versions, path, dict.fromkeys(STEP_BLOCKS, self._steps).get)
        # Options are merged apart, since whether their order matters depends on the `count`.
        merged = self.mapping(Versions(*(_without(step, "choose") for step in versions)), path)
        assert isinstance(merged, Entries)
        options = self._options(versions.under("choose"), (*path, "options"), versions.under("count"))
        merged.put(original.keys["choose"], options)
        return merged

    def _options(self, versions: Versions, path: KeyPath, counts: Versions) -> Node:
        merged = self._by_range(versions, path, self._option)
        assert isinstance(merged, Entries)
        original, first, second = (list(node.keys) if isinstance(node, Entries) else [] for node in versions)
        for one, other in _disputed_steps(original, first, second):
            is_added = one not in original and one in merged and other in merged
            if is_added and any(_has_priority(merged, one, other, count) for count in counts[1:]):
                options = merged.values[one], merged.values[other]
                self.conflicts.append(Conflict("order", path, options[0].span, options[1].span, *options))
        return merged

    def _option(self, versions: Versions, path: KeyPath) -> Node:
        original, first, second = versions
        assert first and second
        place = len(self.conflicts)
        merged = self.mapping(versions, path, {"then": self._steps}.get)
        if original is None:
            self.conflicts.insert(place, Conflict("added", path, first.span, second.span, merged))
        return merged


def _without(step: Node | None, key: str) -> Entries:
    assert isinstance(step, Entries)
    rest = step.copy()
    rest.drop(key)
    return rest


def _items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Items) else []


def _by_id(steps: list[Node]) -> dict[str, Node]:
    """A step with no id cannot be patched, so it is known by its place, and by how often an alias has repeated it."""
    found, seen = {}, Counter[Span]()
    for step in steps:
        seen[step.span] += 1
        own_id = step.text("id") if isinstance(step, Entries) else ""
        found[own_id or f"#{id(step.file)}:{step.start}:{seen[step.span]}"] = step
    return found


def _first_new(node: Node, original: Node | None) -> Span:
    """Where the layer's own writing starts in it."""
    inherited = {part.file for part in nodes_in(original)} if original else set()
    return next((part.span for part in nodes_in(node) if part.file not in inherited), node.span)


def _kept(side: list[str], others: list[str]) -> list[str]:
    wanted = set(others)
    return [name for name in side if name in wanted]


def _is_reordered(original: list[str], side: list[str]) -> bool:
    return _kept(side, original) != _kept(original, side)


def _is_order_disputed(original: list[str], first: list[str], second: list[str]) -> bool:
    return (
        _is_reordered(original, first)
        and _is_reordered(original, second)
        and _is_reordered(first, _kept(second, original))
    )


def _added(original: list[str], side: list[str]) -> dict[str | None, list[str]]:
    """What a side adds, by the inherited part that it comes after. None is the start."""
    inherited, after = set(original), None
    found: dict[str | None, list[str]] = {}
    for name in side:
        if name in inherited:
            after = name
        else:
            found.setdefault(after, []).append(name)
    return found


def _merged_order(original: list[str], first: list[str], second: list[str]) -> list[str]:
    """Every id of all three. Where both add at one place, the first's come first."""
    backbone = list(original)
    if moved := next((side for side in (second, first) if _is_reordered(original, side)), None):
        new_order, present = iter(_kept(moved, original)), set(moved)
        backbone = [next(new_order) if name in present else name for name in original]
    by_first, by_second = _added(original, first), _added(original, second)
    order: list[str] = []
    for name in (None, *backbone):
        order += [name] if name is not None else []
        order += by_first.get(name, []) + by_second.get(name, [])
    return list(dict.fromkeys(order))


def _disputed_steps(original: list[str], first: list[str], second: list[str]) -> Iterator[tuple[str, str]]:
    """The pairs whose order neither layer has decided, or on which they differ."""
    shared = _kept(_kept(original, first), second)
    by_first, by_second = _added(shared, first), _added(shared, second)
    for after, names in by_first.items():
        pairs = product(names, by_second.get(after, []))
        yield from (
            (one, other) for one, other in pairs if one != other and one not in original and other not in original
        )
    if _is_order_disputed(original, first, second):
        yield from ((one, other) for one, other in zip(_kept(first, shared), _kept(second, shared)) if one != other)


def _interfere(first: Node, second: Node) -> bool:
    """Whether the order of two steps may matter: one sets what the other names, or may stop before it.

    Two flags do not meet, since each only adds to `problems`.
    """
    return any(
        (_set_by(one) | _flagged_by(one)) & _words_in(other) or "stop" in _words_in(one)
        for one, other in ((first, second), (second, first))
    )


def _has_priority(options: Entries, one: str, other: str, count: Node | None) -> bool:
    """Whether the order of two options may matter: to the habit, which goes from the top, or when both are done."""
    pair = [options.entries(one), options.entries(other)]
    above = [options.entries(key) for key in takewhile(lambda key: key not in (one, other), options.keys)]
    least = count.text.partition("..")[0].strip() if isinstance(count, Scalar) else "1"
    may_fill_up = not least.isdecimal() or sum("when" not in option for option in above) < int(least)
    has_habit = any("usually" in options.entries(key) for key in options.keys)
    if all("usually" in option for option in pair) or (has_habit and may_fill_up):
        return True
    steps = [Entries(False, *option.span) for option in pair]
    for step, option in zip(steps, pair):
        if "then" in option:
            step.put(option.keys["then"], option.values["then"])
    return count is not None and _interfere(*steps)


def _flagged_by(step: Node) -> set[str]:
    return {"problems" for node in nodes_in(step) if isinstance(node, Entries) and "flag" in node}


def _set_by(step: Node) -> set[str]:
    items = {each.text("for") for each in written_steps([step]) if "for" in each}
    lines = filter(None, map(line_of, written_nodes([step])))
    # What a call updates is not known yet, so it may be anything that the call names.
    updated = {word for line in lines for word in re.findall(r"\w+", _changed_part(line.text))}
    return items | updated | {re.split(r"[.\[]", target)[0] for target in _targets_in(step)}


def _changed_part(line: str) -> str:
    found = adjustment_in(line)
    return re.split(r"[.\[]", line[: found.start])[0] if found else line.partition("(")[2]


def _targets_in(step: Node) -> list[str]:
    targets: list[str] = []
    for each in written_steps([step]):
        keys = [each.text("choose")] if is_choice(each) else list(each.keys)
        targets += [key for key in keys if key not in (*STEP_KEYS, "for", "in", "")]
    return targets


def _words_in(step: Node) -> set[str]:
    wording = {part for node in nodes_in(step) if isinstance(node, Entries) for part in _not_logic(node)}
    texts = [node.text for node in nodes_in(step) if isinstance(node, Scalar) and node not in wording]
    # A key such as `armour[spot]` reads `spot`.
    return set(re.findall(r"\w+", " ".join([*texts, *_targets_in(step)])))


def _not_logic(step: Entries) -> list[Node]:
    wordings = [step.get(name) for name in ("say", "id", *(("may", "who") if is_choice(step) else ()))]
    if options := options_of(step):
        wordings += [options.entries(key).get("name") for key in options.keys]
    return [part for wording in wordings if wording for part in nodes_in(wording)]
