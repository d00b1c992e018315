"""The advice of best play: in words, and as a table of cases."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from ...best.decisions import Decision, Decisions, Route
from ...model.rules import Slot
from ...model.steps import Choose, May, Select
from ...model.types import BOOL, INT, list_of
from ...model.values import Value, Wording
from ...program.statements import Site
from ...runtime.format.scalars import show_chance
from ...wording.messages import question
from ...wording.voice import Voice
from ...wording.words import plain
from . import recipes
from .conditions import condition_in_words
from .cover import Cover, Coverer, Test, is_comparison, set_of, tests_of
from .factors import Factor, ToModel, deciding, of_variable, parts_of, with_derived

# Advice with more clauses than this is tried again, with any of several equal answers counting as right.
_FEW_CLAUSES = 5
# Of two that both miss some cases, the harder one must be right so much more often for each test that it adds.
_SHARE_PER_EFFORT = 0.003
# Advice that misses more than this is cut down to a few short clauses, each of which is always right.
_LEAST_SHARE = 0.9
_FEW_TESTS = 3
_MOST_LINES = 24
_LAST = 9
# After the rule's own variables, and before those that the compiler has made up.
_OF_OFFER = (0, 2)


class Case(NamedTuple):
    """`answer` is a value, or else an option's key or a tuple of those."""

    rule: str
    id: str | None
    text: str
    given: Mapping[str, Value]
    answer: Any


class Advisor:
    def __init__(self, voice: Voice, sites: Sequence[Site], to_model: ToModel) -> None:
        self.voice = voice
        self.sites = sites
        self.to_model = to_model

    def cases(self, decisions: Decisions) -> Iterator[Case]:
        """Each by just the values that decide it."""
        for route, own in decisions.by_route.items():
            yield from _Choice(self, route, [({}, each) for each in own], ()).cases()

    def advice(self, found: Sequence[tuple[Mapping[str, Value], Decisions]], varied: Sequence[Slot]) -> list[list[str]]:
        """A heading for each choice, and any lines under it. One advice serves all the values of what is `varied`."""
        pooled: dict[Route, list[tuple[Mapping[str, Value], Decision]]] = defaultdict(list)
        for given, decisions in found:
            for route, own in decisions.by_route.items():
                pooled[route] += [(given, each) for each in own]
        share = min(decisions.share for _, decisions in found)
        by_step: dict[int, list[_Choice]] = defaultdict(list)
        for route, rows in sorted(pooled.items()):
            by_step[id(self.sites[route[-1]].step)].append(_Choice(self, route, rows, varied, share))
        return self._within_a_screen([self._told_apart(choices) for choices in by_step.values()])

    def _within_a_screen(self, steps: Sequence[Sequence[list[str]]]) -> list[list[str]]:
        """Each step has a turn before any has a second, and what does not fit is only counted."""
        turns = sorted((turn, step) for step, routes in enumerate(steps) for turn in range(len(routes)))
        lengths = accumulate(len(steps[step][turn]) for turn, step in turns)
        kept = sorted((step, turn) for (turn, step), length in zip(turns, lengths) if length <= _MOST_LINES)
        found, left_out = [steps[step][turn] for step, turn in kept], len(turns) - len(kept)
        return [*found, [plain(self.voice.say("best.more", str(left_out)))]] if left_out else found

    def _told_apart(self, choices: Sequence[_Choice]) -> list[list[str]]:
        """One step that is reached by several routes is named by the calls in which those differ."""
        if len({tuple(each.lines(each.text)) for each in choices}) == 1:
            return [choices[0].lines(choices[0].text)]
        shared = set.intersection(*(set(each.route) for each in choices))
        paths = [
            list(
                dict.fromkeys(self.voice.text(self.sites[site].name) for site in each.route[:-1] if site not in shared)
            )
            for each in choices
        ]
        found, seen = [], Counter[str]()
        for each, path in zip(choices, paths):
            ends = (end for end in range(1, len(path)) if [other[:end] for other in paths].count(path[:end]) == 1)
            seen[where := " → ".join(path[: next(ends, len(path))])] += 1
            where += f" {seen[where]}" if seen[where] > 1 else ""
            found.append(each.lines(f"{each.text} ({where.strip()})" if where else each.text))
        return found


class _Choice:
    """All the decisions at the end of one route."""

    def __init__(
        self,
        advisor: Advisor,
        route: Route,
        rows: Sequence[tuple[Mapping[str, Value], Decision]],
        varied: Sequence[Slot],
        share: float = 1,
    ) -> None:
        self.route = route
        self._advisor, self._voice, self._share = advisor, advisor.voice, share
        site = advisor.sites[route[-1]]
        assert site.step and site.question
        self._owner, self._step, self._item = site.owner, site.step, site.question.item.type
        self._takes_list = not isinstance(self._step, May) and self._step.how_many is not None
        self.text = plain(question(self._voice, site.owner, site.step)).rstrip(".:?")
        rows = sorted(rows, key=lambda row: -row[1].chance)
        self._decisions = [decision for _, decision in rows]
        self._value = cache(self._as_value)
        self._taken = [self._value(decision.best[0]) for decision in self._decisions]
        found = [*self._held(), *self._of_offer(), *self._times()]
        for slot in varied:
            label, values = self._voice.label(slot), [given[slot.id] for given, _ in rows]
            found += parts_of(self._voice, Factor(slot.id, label, slot.type, values, (0, 1, _LAST), slot), [label])
        self._factors = _named_apart(self._voice, deciding(found, self._taken))

    def _as_value(self, answer: Any, is_list: bool | None = None) -> Any:
        if not (self._takes_list if is_list is None else is_list):
            return self._advisor.to_model(answer, self._item)
        items = [self._value(item, False) for item in answer]
        is_number = isinstance(self._step, Select) and self._item.is_numeric and not self._item.optional
        return tuple(sorted(items, reverse=True) if is_number else items)

    def _held(self) -> Iterator[Factor]:
        for level, number in enumerate(self.route):
            columns = zip(*(decision.held[level] for decision in self._decisions))
            site, depth = self._advisor.sites[number], len(self.route) - level
            for held, values in zip(site.held, columns):
                for factor in of_variable(self._voice, self._advisor.to_model, held, values, depth):
                    yield factor._replace(owner=site.owner.header)

    def _of_offer(self) -> Iterator[Factor]:
        """What it was worked out from may be gone by now."""
        offers, step = [decision.offer for decision in self._decisions], self._step
        found = [
            Factor("least", self._say("least"), INT, [offer.least for offer in offers], _OF_OFFER),
            Factor("most", self._say("most"), INT, [offer.most for offer in offers], _OF_OFFER),
        ]
        if found[0].values == found[1].values:
            found = [found[0]._replace(id="count", label=self._say("how_many"))]
        if isinstance(step, Select):
            found.append(Factor("offered", self._say("offered"), list_of(self._item), self._offers, _OF_OFFER))
        for position, option in enumerate(step.options if isinstance(step, Choose) else (), 1):
            label = self._say("is_offered", self._voice.text(option.name))
            negative = Wording({self._voice.language: self._say("not_offered", self._voice.text(option.name))})
            slot = Slot(option.key, option.name, option.span, BOOL, negative=negative)
            found.append(
                Factor(option.key, label, BOOL, [position in offer.values for offer in offers], _OF_OFFER, slot)
            )
        return (factor for factor in found if factor.varies)

    @cached_property
    def _offers(self) -> list[Any]:
        return [self._value(tuple(decision.offer.values), True) for decision in self._decisions]

    def _times(self) -> Iterator[Factor]:
        """For a loop whose item does not tell its rounds apart."""
        for values in zip(*(decision.times for decision in self._decisions)):
            yield from parts_of(self._voice, Factor("round", self._say("round"), INT, values, (_LAST,)), [])

    def _say(self, key: str, *parts: str) -> str:
        return plain(self._voice.say(f"best.{key}", *parts))

    def cases(self) -> Iterator[Case]:
        table: dict[tuple[Value, ...], Any] = {}
        for place, answer in enumerate(self._taken):
            table.setdefault(tuple(factor.values[place] for factor in self._factors), answer)
        for values in sorted(
            table,
            key=lambda values: [(0, each) if isinstance(each, int | Fraction) else (1, str(each)) for each in values],
        ):
            answer = table[values]
            if isinstance(self._step, Choose):
                keys = [self._step.options[position - 1].key for position in (answer if self._takes_list else [answer])]
                answer = tuple(keys) if self._takes_list else keys[0]
            given = dict(zip((factor.id for factor in self._factors), values))
            yield Case(self._owner.id, self._step.about.id, self.text, given, answer)

    def _answer_in_words(self, answer: Any) -> str:
        voice, step = self._voice, self._step
        slot = self._owner.variables[step.name] if isinstance(step, Select) else None
        items = answer if self._takes_list else [answer]
        names = [
            voice.text(step.options[each - 1].name) if isinstance(step, Choose) else voice.value(each, slot)
            for each in items
        ]
        return ", ".join(names) or plain(voice.say("list.empty"))

    @cached_property
    def _covered(self) -> tuple[list[recipes.Recipe], Cover, float]:
        """With how often it is right, or 1 if it always is."""
        voice, factors = self._voice, with_derived(self._voice, self._factors)
        found = recipes.fixed(self._taken, self._answer_in_words)
        if isinstance(self._step, May):
            found = [recipes.Recipe("", [answer] * len(self._taken)) for answer in (False, True)]
        elif isinstance(self._step, Select):
            found += recipes.of_offers(voice, self._item, self._takes_list, self._taken, self._offers)
            if not self._takes_list and self._item.is_numeric and not self._item.optional:
                found += recipes.of_numbers(voice, self._taken, factors)
        tests, chances = list(tests_of(factors)), [decision.chance for decision in self._decisions]
        # Clauses are grown greedily, so they are tried with no arithmetic, with comparisons alone, and with all.
        plain_tests = [test for test in tests if not test.factor.is_compound]
        compared = plain_tests + [test for test in tests if is_comparison(test)]
        coverers = {len(each): Coverer(each, chances) for each in (plain_tests, compared, tests)}.values()
        equals = [set(map(self._value, decision.best)) for decision in self._decisions]
        as_good = [set_of(map(set.__contains__, equals, each.answers)) for each in found]
        very_same = [set_of(one == other for one, other in zip(self._taken, each.answers)) for each in found]

        def attempt(coverer: Coverer, right: Sequence[int]) -> tuple[Cover, float]:
            otherwise = (
                0 if isinstance(self._step, May) else max(range(len(right)), key=lambda at: right[at].bit_count())
            )
            cover = coverer.cover(right, otherwise)
            wrong = coverer.everything & ~coverer.right_in(cover, as_good)
            missed = coverer.chance_of(wrong) / (coverer.chance_of(coverer.everything) or 1)
            return cover, min(1 - missed, 1 - 1e-9) if wrong else 1

        def merit(tried: tuple[Cover, float]) -> tuple[float, ...]:
            cover, share = tried
            return share == 1, (share if share < 1 else 0) - cover.effort * _SHARE_PER_EFFORT

        best = max((attempt(coverer, very_same) for coverer in coverers), key=merit)
        is_may = isinstance(self._step, May)
        if (best[1] < 1 or len(best[0].clauses) > (1 if is_may else _FEW_CLAUSES)) and as_good != very_same:
            loose = [attempt(coverer, as_good) for coverer in coverers]
            # To say yes whenever it does no harm is no advice.
            best = max([best, *(each for each in loose if all(clause.tests for clause in each[0].clauses))], key=merit)
        return found, *best

    def _clause(self, answer: str, tests: Sequence[Test]) -> str:
        condition = condition_in_words(self._voice, tests)
        return self._say("when", answer, condition) if answer else condition

    def lines(self, heading: str) -> list[str]:
        found, cover, share = self._covered
        is_rough, otherwise = share < _LEAST_SHARE, found[cover.otherwise].words
        shown = (
            [each for each in cover.clauses if len(each.tests) <= _FEW_TESTS][:_FEW_TESTS]
            if is_rough
            else cover.clauses
        )
        under = [self._clause(found[recipe].words, tests) for recipe, tests, _ in shown if tests]
        first = self._say("yes", heading) if isinstance(self._step, May) and under else f"{heading}:"
        if is_rough:
            return [first, *under, self._say("no_rule" if under else "no_rule_at_all")]
        if not isinstance(self._step, May):
            otherwise = otherwise if share == 1 else self._say("mostly", otherwise)
            lines = [first, *under, self._say("otherwise", otherwise)] if under else [f"{first} {otherwise}"]
        elif not under:
            lines = [self._say("always" if shown else "never", heading)]
        else:
            lines = [first, *under] if under[1:] else [self._say("when", heading, under[0])]
        if (share := share * self._share) < 1:
            lines.append(self._say("covers", show_chance(Fraction(share), 1, self._voice.style.decimal)))
        elif all(decision.is_habit for decision in self._decisions):
            lines.append(self._say("as_habit"))
        return lines


def _named_apart(voice: Voice, factors: Sequence[Factor]) -> list[Factor]:
    """A caller's variable may have the id or the label of its callee's. The later one then goes by its rule too."""
    found: list[Factor] = []
    for factor in factors:
        while any(other.id == factor.id for other in found):
            factor = factor._replace(id=f"{factor.owner.id if factor.owner else 'outer'}.{factor.id}")
        if factor.owner and any(other.label == factor.label for other in found):
            factor = factor._replace(label=f"{factor.label} ({voice.text(factor.owner.name)})")
        found.append(factor)
    return found
