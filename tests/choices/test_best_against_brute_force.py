"""`odds --best` on random rules, against a search of every history."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from brute_force import BruteForce, TooLarge
from measures import chances_in, chances_of, command_odds, random_measure
from opinion_on_choices import PAUSED, ChoiceOpinion

from opinion import REFUSED
from random_games import random_game, seeds
from support import CASES, Built

pytestmark = pytest.mark.usefixtures("one_compilation")

MOST_HISTORIES = 1500


def check_what_habits_give(chances, aim, best, line):
    if chances and PAUSED not in chances:
        mean = None if REFUSED in chances else sum(aim.of(result) * chance for result, chance in chances.items())
        assert (best["by_habits"] and Fraction(best["by_habits"])) == mean, line


def check_rule(game, opinion, rule, rng):
    """Gives what came of it."""
    given = opinion.random_inputs(rng, rule)
    samples = opinion.samples(rule, given, rng)
    aim, other = (random_measure(opinion.export, rule, samples, rng) for _ in range(2))
    if not aim:
        return "no number"
    search = BruteForce(opinion.caller(rule, given), aim.of, MOST_HISTORIES)
    try:
        play = search.best()
    except TooLarge:
        return "too large"
    if search.meets_no_habit:
        return "no habit"
    for shown in (aim, other):
        document, line = command_odds(game, rule, given, "--best", aim.text, *["--of", other.text] * (shown is other))
        if play is None:
            assert isinstance(document, str), line
            return "refused"
        assert not isinstance(document, str), (line, document)
        assert Fraction(document["best"]["mean"]) == play.mean, (line, document["best"]["mean"], play.mean)
        if chances_in(document) != (expected := chances_of(shown, play.chances)):
            assert search.ties_in_a_hand, (line, expected)
            return "tie in a hand"
    check_what_habits_give(opinion.chances_by_habit(rule, given, MOST_HISTORIES), aim, document["best"], line)
    return "played" if search.decisions else "no choice"


def check_game(game, rng):
    opinion = ChoiceOpinion.of(game)
    return Counter(check_rule(game, opinion, rule, rng) for rule in opinion.choosers())


@pytest.mark.parametrize("kind", ["gambles", "choosing_pools"])
@seeds(2)
def test_random_rules(tmp_path_factory, kind, seed):
    done = check_game(random_game(tmp_path_factory, kind, seed), random.Random(seed))
    assert seed > 1 or done["played"]


def test_the_search_finds_the_known_best(tmp_path):
    """With no throw left the mean is 7/2. With one it is 17/4, keeping a 4 or more, and with two 14/3."""
    opinion = ChoiceOpinion.of(Built(CASES / "additions" / "choices.yaml", tmp_path, "heist"))
    call = opinion.caller(opinion.export["rules"]["search"], {})
    assert BruteForce(call, lambda result: dict(result.pairs)["loot"], MOST_HISTORIES).best().mean == Fraction(14, 3)
