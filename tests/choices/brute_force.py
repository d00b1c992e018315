"""Best play by trying every answer and every face, with the interpreter. No two histories are ever merged."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from interpreter_choices import Paused, by_habit
from interpreter_dice import Refused


class TooLarge(Exception):
    pass


class Play(NamedTuple):
    """The mean of what is aimed at, and the chance of each result."""

    mean: Fraction
    chances: Counter


class _Die(Exception):
    pass


class _Choice(Exception):
    pass


class BruteForce:
    """`call(die, answer)` runs the rule, and `aim(result)` is what to make the most of."""

    def __init__(self, call, aim, most):
        self._call, self._aim, self._left = call, aim, most
        self.decisions = 0
        self.meets_no_habit = self.ties_in_a_hand = False

    def best(self, history=()):
        """After those faces and answers. None if it can end in a refusal, however it is played."""
        self._left -= 1
        if self._left < 0 or len(history) > 60:
            raise TooLarge
        rest = list(history)

        def die(sides, lowest=1):
            if not rest:
                raise _Die(range(lowest, lowest + sides))
            return rest.pop(0)

        def answer(asked):
            if "who" in asked.step:
                return by_habit(asked)
            if not rest:
                raise _Choice(asked, _by_preference(asked))
            return rest.pop(0)

        try:
            result = self._call(die, answer)
            return Play(Fraction(self._aim(result)), Counter({result: Fraction(1)}))
        except Refused as problem:
            self.meets_no_habit |= isinstance(problem, Paused)
            return None
        except _Die as need:
            asked, (ways,) = None, need.args
        except _Choice as need:
            asked, ways = need.args
        plays = [self.best((*history, way)) for way in ways]
        return self._the_best(asked, list(filter(None, plays))) if asked else _by_chance(plays)

    def _the_best(self, asked, plays):
        self.decisions += 1
        best = max(plays, key=lambda play: play.mean, default=None)
        if _may_be_sorted(asked):
            self.ties_in_a_hand |= any(play.mean == best.mean and play != best for play in plays)
        return best


def _may_be_sorted(asked):
    """Best play may offer a hand highest first, if the rule never reads its order, and so settle a tie differently."""
    is_of_numbers = asked.step["step"] == "select" and all(type(value) is int for value in asked.values)
    return (
        is_of_numbers and asked.step["from"]["node"] != "literal" and asked.values != tuple(sorted(asked.values)[::-1])
    )


def _by_preference(asked):
    """The habit, else no, else the first."""
    answers = sorted(asked.answers(), key=lambda answer: answer is not False)
    try:
        habit = by_habit(asked)
    except Refused:
        return answers
    return sorted(answers, key=lambda answer: answer != habit)


def _by_chance(plays):
    if None in plays:
        return None
    chances = Counter()
    for play in plays:
        chances.update({result: chance / len(plays) for result, chance in play.chances.items()})
    return Play(sum(play.mean for play in plays) / len(plays), chances)
