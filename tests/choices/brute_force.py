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
        self.meets_no_habit = False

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
                raise _Choice(_by_preference(asked))
            return rest.pop(0)

        try:
            result = self._call(die, answer)
            return Play(Fraction(self._aim(result)), Counter({result: Fraction(1)}))
        except Refused as problem:
            self.meets_no_habit |= isinstance(problem, Paused)
            return None
        except _Die as faces:
            ways, join = faces.args[0], _by_chance
        except _Choice as answers:
            ways, join = answers.args[0], _the_best
            self.decisions += 1
        return join([self.best((*history, way)) for way in ways])


def _by_preference(asked):
    """The habit, else no, else the first."""
    answers = [False, True] if asked.step["step"] == "may" else list(asked.answers())
    try:
        habit = by_habit(asked)
    except Refused:
        return answers
    return sorted(answers, key=lambda answer: answer != habit)


def _the_best(plays):
    return max(filter(None, plays), key=lambda play: play.mean, default=None)


def _by_chance(plays):
    if None in plays:
        return None
    chances = Counter()
    for play in plays:
        chances.update({result: chance / len(plays) for result, chance in play.chances.items()})
    return Play(sum(play.mean for play in plays) / len(plays), chances)
