"""Random rules that come to choices, against the interpreter."""

import random
import subprocess
import sys
from collections import Counter

import pytest
from measures import chances_in, chances_of, command_odds, random_measure
from opinion_on_choices import PAUSED, ChoiceOpinion

from in_node import Parity
from opinion import REFUSED
from random_games import random_game, seeds
from support import built, needs

pytestmark = pytest.mark.usefixtures("one_compilation")

KINDS = ("gambles", "choosing_rules", "choosing_actions", "choosing_pools")


def check_calls(game, rng):
    opinion, done = ChoiceOpinion.of(game), Counter()
    for rule in opinion.choosers():
        for check in (opinion.check_habits, opinion.check_answers) * 4:
            history = check(rule, opinion.random_inputs(rng, rule), rng)
            done[history.end if history.end in (PAUSED, REFUSED) else "results"] += 1
            done["choices"] += len(history.turns)
    return done


def check_odds(game, rng):
    opinion, done = ChoiceOpinion.of(game), Counter()
    for rule in opinion.choosers():
        given = opinion.random_inputs(rng, rule)
        chances = opinion.chances_by_habit(rule, given, 300)
        if chances is None:
            continue
        results = [each for each in chances if each not in (PAUSED, REFUSED)]
        done["odds"] += opinion.check_odds(rule, given, 300)
        if measure := random_measure(opinion.export, rule, results, rng):
            document, line = command_odds(game, rule, given, "--of", measure.text)
            if len(results) < len(chances):
                assert isinstance(document, str), line
            else:
                assert not isinstance(document, str), (line, document)
                assert chances_in(document) == chances_of(measure, chances), line
                done["narrowed"] += 1
    return done


def check_javascript(game, rng):
    opinion = ChoiceOpinion.of(game)
    parity = Parity(opinion, game.out / "javascript" / "game")
    for rule in opinion.choosers() * 2:
        given = opinion.random_inputs(rng, rule)
        parity.ask(rule, given, rng, with_odds=opinion.chances_by_habit(rule, given, 100) is not None)
    parity.check()
    return Counter(rules=len(opinion.choosers()))


@pytest.mark.parametrize("kind", KINDS)
@seeds(1)
def test_calls_and_odds(tmp_path_factory, kind, seed):
    game, rng = random_game(tmp_path_factory, kind, seed), random.Random(seed)
    done = check_calls(game, rng) + check_odds(game, rng)
    assert seed or (done["choices"] and done["results"])


@needs("node")
@pytest.mark.parametrize("kind", KINDS)
@seeds(1)
def test_javascript(tmp_path_factory, kind, seed):
    check_javascript(random_game(tmp_path_factory, kind, seed), random.Random(seed))


@pytest.mark.xdist_group("seed 0")
def test_their_python_passes_mypy(tmp_path_factory, tmp_path):
    out = random_game(tmp_path_factory, "choosing_actions", 0).out
    packages = [path for path in (out / "python").iterdir() if path.is_dir()]
    line = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, *packages]
    done = subprocess.run(line, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_what_random_rules_once_found_in_odds_on_hands(tmp_path):
    game = built(
        tmp_path,
        """
        rules:
          only_option:
            outputs: [{result: {type: int, default: 0}}]
            steps:
              - two: 2
              - pool: "[1, 2]"
              - other: "[d2 + i for i in 1..two]"
              - choose:
                  pray: {when: true, then: [{result: 1}], usually: "max(f for f in other if f >= max(pool + [1])) < 1"}
          unread:
            inputs: [{size: int}]
            outputs: [{result: {type: int, default: 0}}]
            steps:
              - {choose: item, from: 1..size}
              - say: "{item}"
              - {when: all(f > 1 for f in faces(2d3)), then: [{result: 1}]}
              - {when: all(f > 1 for f in faces(2d3)), then: [{result: 2}]}
              - {when: all(f > 1 for f in faces(2d3)), then: [{result: 3}]}
        """,
    )
    assert dict(game.odds.only_option()) == {1: 1}
    with pytest.raises(game.package.RuleError, match="from a list of 0"):
        game.odds.unread(0)
