"""Changes the random results of an inherited rule."""

from __future__ import annotations

from ....syntax.numbers import Range, read_range
from ...list_rows import heading_id
from ...yaml.tree import Entries, Node
from .keys import is_remove, not_found


def patched_results(old: Entries, results: Node, patch: Entries) -> Node:
    """Results by range are merged by their ranges, as rows are. Any others replace all that there were."""
    inherited = old.get("results")
    has_ranges = "roll" in old and not is_remove(patch.get("roll"))
    if not has_ranges or not isinstance(inherited, Entries) or not isinstance(results, Entries):
        return results
    merged = {heading_id(key.text): (key, result) for key, result in inherited.pairs()}
    is_in_old_order = True
    for key, result in results.pairs():
        name = heading_id(key.text)
        if name not in merged and (hundred := str(read_range(key.text, percentile=True))) in merged:
            name = hundred
        if not is_remove(result):
            is_in_old_order &= name in merged
            merged[name] = key, result
        elif merged.pop(name, None) is None:
            raise not_found(key, "the inherited rule has no result for", list(merged))
    pairs = list(merged.values())
    if not is_in_old_order:
        pairs.sort(key=lambda pair: _place(read_range(pair[0].text, percentile=True)))
    entries = Entries(False, *results.span)
    for key, result in pairs:
        entries.put(key, result)
    return entries


def _place(covered: Range | None) -> float:
    """By their high ends, since `up to 5` does not say where it starts."""
    if covered is None or covered.high is None:
        return float("inf")
    return float(min(max(covered.high, -(10**300)), 10**300))
