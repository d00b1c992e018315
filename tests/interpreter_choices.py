"""The interpreter's choices: the answers that one allows, and who gives them."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from interpreter_dice import Refused, require


class Paused(Refused):
    """Nothing answers the choice that it holds."""


class Asked(NamedTuple):
    """A choice that a call has come to. `habit` works out what is usually answered, and is None if there is none."""

    rule: str
    step: dict
    values: tuple
    least: int
    most: int
    habit: Callable | None

    @property
    def takes_list(self):
        return self.step.get("count") is not None

    def answers(self):
        """Each once: the shorter lists first, and else in the order offered."""
        seen = set()
        for size in range(self.least, self.most + 1):
            for items in map(self.in_order, combinations(self.values, size)):
                if items not in seen:
                    seen.add(items)
                    yield items if self.takes_list else items[0]

    def in_order(self, items):
        """Of equal values, an answer takes the first."""
        left, taken = list(items), []
        for value in self.values:
            if value in left:
                left.remove(value)
                taken.append(value)
        require(not left and self.least <= len(taken) <= self.most)
        return tuple(taken)

    def checked(self, answer):
        return self.in_order(answer) if self.takes_list else self.in_order([answer])[0]


def by_habit(asked):
    if not asked.habit:
        raise Paused(asked)
    return asked.checked(asked.habit())


def from_list(answers):
    rest = list(answers)

    def answer(asked):
        if not rest:
            raise Paused(asked)
        return rest.pop(0)

    return answer


def _limits(step, value):
    count = step["count"]
    if count is None:
        return 1, 1
    least, most = [value(count["exactly"])] * 2 if "exactly" in count else [value(count["min"]), value(count["max"])]
    require(most >= max(least, 0))
    return max(least, 0), most


def _habit(step, value):
    return step["usually"] and (lambda: value(step["usually"]))


def _answered(asked, answer):
    answers = asked.answers()
    only = next(answers)
    return asked.checked(answer(asked)) if any(True for _ in answers) else only


def may(rule, step, value, answer):
    """Whether it is done. `value` works out an expression, and `answer` is given each choice that is asked."""
    if step["when"] and not value(step["when"]):
        return False
    return _answered(Asked(rule, step, (True, False), 1, 1, _habit(step, value)), answer)


def select(rule, step, value, answer):
    values = value(step["from"])
    least, most = _limits(step, value)
    require(least <= len(values))
    return _answered(Asked(rule, step, values, least, min(most, len(values)), _habit(step, value)), answer)


def choose(rule, step, value, answer):
    """The options that are taken."""
    offered = {each["id"]: each for each in step["options"] if not each["when"] or value(each["when"])}
    least, most = (min(limit, len(offered)) for limit in _limits(step, value))
    if not offered:
        return []

    def habit():
        wanted = [key for key, each in offered.items() if each["usually"] and value(each["usually"])][:most]
        made_up = [*wanted, *(key for key in offered if key not in wanted)][: max(least, len(wanted))]
        return made_up if step["count"] else made_up[0]

    has_habit = any(each["usually"] for each in step["options"])
    keys = _answered(Asked(rule, step, tuple(offered), least, most, habit if has_habit else None), answer)
    return [offered[key] for key in (keys if step["count"] else [keys])]
