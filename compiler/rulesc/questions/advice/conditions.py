"""The tests of one clause of advice, in words."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.values import Value
from ...wording.voice import Voice
from ...wording.words import plain
from .cover import Test

# By the least and the most that a difference may be: a phrase, and the order of the two terms in it.
_COMPARISONS = {
    (0, None): ("at_least", 1),
    (1, None): ("below", -1),
    (None, 0): ("at_least", -1),
    (None, -1): ("below", 1),
    (0, 0): ("is", 1),
}


def condition_in_words(voice: Voice, tests: Sequence[Test]) -> str:
    """The tests of one factor make one phrase, such as a range."""
    by_factor: dict[int, list[Test]] = {}
    for test in tests:
        by_factor.setdefault(id(test.factor), []).append(test)
    *others, last = (phrase for own in by_factor.values() for phrase in _phrases(voice, own))
    return plain(voice.say("list.and", ", ".join(others), last)) if others else last


def _phrases(voice: Voice, tests: Sequence[Test]) -> list[str]:
    factor = tests[0].factor
    ends = {test.relation: test.value for test in tests if test.relation in ("at_least", "at_most")}

    def say(key: str, *values: Value) -> str:
        return plain(voice.say(f"best.{key}", factor.label, *(voice.value(value, factor.slot) for value in values)))

    if not ends:
        if isinstance(tests[0].value, bool) and factor.slot and tests[0].relation == "is":
            return [voice.stated(factor.slot, tests[0].value, factor.label)]
        return [say(test.relation, test.value) for test in tests]
    low, high = ends.get("at_least"), ends.get("at_most")
    if factor.terms and factor.type.kind == "int" and (compared := _COMPARISONS.get((low, high))):
        key, order = compared
        return [plain(voice.say(f"best.{key}", *factor.terms[::order]))]
    seen = {value for value in factor.values if value is not None}
    first, last = min(seen) if low is None else low, max(seen) if high is None else high
    if first == last:
        return [say("is", first)]
    if low is not None and high is not None and factor.type.kind == "int" and high - low == 1:
        return [say("either", low, high)]
    return [say("or_less", high) if low is None else say("or_more", low) if high is None else say("between", low, high)]
