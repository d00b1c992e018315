"""`odds --best` at the command line. Each expected figure is worked out here, or is a known one."""

import json
import re
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

import pytest

from support import cli, manifest, write

RULES = """
rules:
  throws:
    outputs: [{result: int}]
    steps:
      - result: d6
      - for: throw
        in: 1..2
        do:
          - {id: again, may: Throw again, then: [{result: d6}], otherwise: [stop], usually: result <= 3}
  check:
    inputs: [{luck: int}]
    updates: [luck]
    outputs: [{success: bool}]
    steps:
      - total: 2d6
      - {choose: spent, from: 0..luck}
      - luck -= spent
      - success: total + spent >= 8
  called:
    inputs: [{luck: int}, {times: int}]
    outputs: [{passed: {type: int, default: 0}}]
    steps:
      - {for: turn, in: 1..times, do: [{when: check(luck), then: [passed += 1]}]}
  written_out:
    inputs: [{luck: int}, {times: int}]
    outputs: [{passed: {type: int, default: 0}}]
    steps:
      - for: turn
        in: 1..times
        do:
          - total: 2d6
          - {choose: spent, from: 0..luck}
          - luck -= spent
          - {when: total + spent >= 8, then: [passed += 1]}
  keep:
    inputs: [{size: int}]
    outputs: [{alike: bool}, {total: int}]
    steps:
      - hand: faces((size)d6)
      - for: throw
        in: 1..2
        do:
          - {choose: kept, from: hand, count: 0..size}
          - hand: kept + faces((size - count(kept))d6)
      - alike: count(unique(hand)) == 1
      - total: sum(hand)
  first_kept:
    outputs: [{result: int}]
    steps:
      - hand: faces(2d4)
      - {choose: kept, from: hand, count: 1}
      - hand: faces(d4) + kept
      - result: hand[2] - hand[1]
  pig:
    outputs: [{score: {type: int, default: 0}}]
    steps:
      - for: throw
        in: 1..15
        do:
          - {may: Hold, then: [stop], usually: score >= 20}
          - face: d6
          - {when: face == 1, then: [{score: 0}, stop]}
          - score += face
  push:
    inputs: [{size: int}]
    outputs: [{hits: int}, {banes: {type: int, default: 0}}]
    steps:
      - pool: faces((size)d6)
      - hits: count(face for face in pool if face == 6)
      - ones: count(face for face in pool if face == 1)
      - may: Push
        then:
          - again: faces((size - hits - ones)d6)
          - hits += count(face for face in again if face == 6)
          - banes: ones + count(face for face in again if face == 1)
  burn:
    outputs: [{hit: bool}, {momentum: int}]
    steps:
      - momentum: d10
      - score: d8
      - target: d10
      - {may: Burn momentum, then: [{score: momentum}, {momentum: 0}]}
      - hit: score > target
  guess:
    outputs: [{result: bool}]
    steps:
      - {choose: call, from: 1..4}
      - result: d4 == call
  gamble:
    inputs: [{safe: bool}]
    outputs: [{result: int}]
    steps:
      - result: d4
      - may: Gamble
        then: [{result: 100 + d20}, {require: result < 120, say: Bust.}]
        otherwise: [{require: safe, say: No way out.}]
  tax:
    inputs: [{armed: bool}]
    outputs: [{gold: {type: int, default: 0}}, {fame: {type: int, default: 0}}]
    steps:
      - choose:
          loot: {then: [gold += 2d6], usually: true}
          boast: {then: [fame += 1]}
          duel: {when: armed, then: [fame += d4]}
        count: 2
      - {may: Collect, who: the GM, when: gold > 0, then: [gold -= 1], usually: true}
  unruly:
    outputs: [{result: {type: int, default: 0}}]
    steps: [{may: Collect, who: the GM, then: [result -= 1]}]
  wild:
    outputs: [{result: int}]
    steps: [{result: d6!}, {may: Again, then: [{result: d6!}]}]
  subsets:
    inputs: [{size: int}]
    outputs: [{result: int}]
    steps: [{choose: kept, from: 1..size, count: 0..size}, {result: sum(kept) % 7}]
  plain: {value: d6}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    path = tmp_path_factory.mktemp("best") / "game.yaml"
    write(path, manifest(RULES))
    return path


def asked(game, *line):
    result = cli("odds", game, *line, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def mean(game, *line):
    return Fraction(asked(game, *line)["best"]["mean"])


def advice(game, *line):
    result = cli("odds", game, *line)
    assert result.exit_code == 0, result.output
    lines = result.stdout.partition("Best play")[2].splitlines()
    return [line.strip() for line in lines if line.startswith("  ") and not re.match(r"\s*[\d(]\S*  ", line)]


def refusal(game, *line):
    result = cli("odds", game, *line)
    assert result.exit_code == 1, result.output
    return result.stderr


def test_it_looks_ahead_and_compares_with_the_habits(game):
    best = asked(game, "throws", "--best", "result")["best"]
    assert (best["mean"], best["by_habits"]) == ("14/3", "37/8")
    table = {(case["given"]["throw"], case["given"]["result"]): case["answer"] for case in best["advice"]}
    assert table == {(throw, face): face <= 5 - throw for throw in (1, 2) for face in range(1, 7)}
    assert {(case["rule"], case["id"]) for case in best["advice"]} == {("throws", "again")}


@pytest.mark.parametrize("rule", ["called", "written_out"])
@pytest.mark.parametrize("aim", ["passed", "passed >= 3", "passed * passed / 3"])
def test_a_score_that_matters_is_heeded_however_the_loop_is_written(game, rule, aim):
    @cache
    def worth(luck, left, passed):
        if not left:
            return Fraction(eval(aim, {"passed": Fraction(passed)}))
        return (
            sum(
                max(worth(luck - spent, left - 1, passed + (one + two + spent >= 8)) for spent in range(luck + 1))
                for one, two in product(range(1, 7), repeat=2)
            )
            / 36
        )

    assert mean(game, rule, "luck=3", "times=4", "--best", aim) == worth(3, 4, 0)


def test_five_dice_alike(game):
    assert mean(game, "keep", "size=5", "--best", "alike") == Fraction(2_783_176, 6**10)
    assert advice(game, "keep", "size=5", "--best", "alike") == [
        "Kept:",
        "nothing when the most alike in Hand is 1",
        "otherwise the most that are alike",
    ]


def test_each_die_of_a_sum_is_kept_by_itself(game):
    assert mean(game, "keep", "size=4", "--best", "total") == 4 * Fraction(14, 3)


def test_a_hand_whose_order_is_read_keeps_it(game):
    higher = Fraction(sum(map(max, product(range(1, 5), repeat=2))), 16)
    assert mean(game, "first_kept", "--best", "result") == higher - Fraction(5, 2)


def test_a_large_pool_is_summed_up_before_the_choice(game):
    # Each die that is thrown again adds 2/6 - 1/6, and pushing makes each 1 a bane.
    size, total = 20, Fraction(0)
    for hits in range(size + 1):
        for ones in range(size + 1 - hits):
            rest = size - hits - ones
            chance = Fraction(comb(size, hits) * comb(size - hits, ones) * 4**rest, 6**size)
            total += chance * (2 * hits + max(Fraction(rest, 6) - ones, 0))
    assert mean(game, "push", f"size={size}", "--best", "2 * hits - banes") == total


def test_it_knows_nothing_that_has_not_been_rolled(game):
    assert mean(game, "guess", "--best", "result") == Fraction(1, 4)


def test_a_tie_goes_to_the_habit(game):
    # At 20, a throw gains 20/6 and risks 20/6.
    assert advice(game, "pig", "--best", "score") == [
        "Hold when Score is 20 or more",
        "(That is just what the habit does.)",
    ]


def test_advice_compares_two_values(game):
    lines = advice(game, "burn", "--best", "hit", "--of", "momentum")
    assert " ".join(lines) == "Burn momentum when Target is less than Momentum and Target is at least Score"


def test_of_equal_answers_it_takes_no(game):
    cases = list(product(range(1, 11), range(1, 9), range(1, 11)))
    burnt = sum(score <= target < momentum for momentum, score, target in cases)
    outcomes = asked(game, "burn", "--best", "hit", "--of", "momentum == 0")["outcomes"]
    assert outcomes[-1] == {"result": True, "chance": str(Fraction(burnt, len(cases)))}


def test_no_answer_is_taken_that_can_be_refused(game):
    assert mean(game, "gamble", "safe=true", "--best", "result") == Fraction(5, 2)
    assert "No way out." in refusal(game, "gamble", "safe=false", "--best", "result")


def test_another_chooser_goes_by_habit(game):
    best = asked(game, "tax", "armed=true", "--best", "gold + 2 * fame")["best"]
    assert (best["mean"], [case["answer"] for case in best["advice"]]) == ("11", [["loot", "duel"]])
    assert "`usually`" in refusal(game, "unruly", "--best", "result")


def test_one_advice_serves_all_that_is_varied(game):
    cases = asked(game, "check", "--vary", "luck=0..2", "--best", "success")["cases"]
    assert [Fraction(case["best"]["mean"]) for case in cases] == [Fraction(ways, 36) for ways in (15, 21, 26)]
    assert advice(game, "check", "--vary", "luck=0..4", "--best", "success")[-3:] == [
        "Spent:",
        "8 − Total when Total is 7 or less and Total + Luck is 8 or more",
        "otherwise 0",
    ]


def test_exploding_dice(game):
    # A fresh die is worth 4.2, and one that shows 6 is worth 6 more than that.
    assert float(mean(game, "wild", "--best", "result")) == pytest.approx((4 * 4.2 + 5 + 10.2) / 6, abs=1e-9)


def test_a_rule_with_no_choice_has_its_plain_odds(game):
    assert asked(game, "plain", "--best", "result")["best"] == {"mean": "7/2", "by_habits": "7/2", "advice": []}


def test_odds_with_no_habit_point_to_both_remedies(game):
    message = refusal(game, "guess")
    assert "`usually`" in message and "--best" in message


@pytest.mark.parametrize("size", [40, 100_000])
def test_too_many_answers_are_refused(game, size):
    assert "too large" in refusal(game, "subsets", f"size={size}", "--best", "result")


@pytest.mark.parametrize(
    ("aim", "said"), [("gold, fame", "one expression"), ("[gold]", "a number or a condition"), ("gould", "`gold`")]
)
def test_a_wrong_aim_is_refused(game, aim, said):
    assert said in refusal(game, "tax", "armed=true", "--best", aim)


def test_advice_goes_by_the_offer_where_what_made_it_is_gone(tmp_path):
    rules = """
        rules:
          move:
            outputs: [{gold: {type: int, default: 0}}]
            steps:
              - total: 2d6
              - choose: {loot: {then: [gold += 1]}, rob: {then: [gold += 2]}}
                count: 0..(2 if total >= 10 else 1)
          duel:
            outputs: [{gold: {type: int, default: 0}}]
            steps: [{choose: {loot: {then: [gold += 1]}, rest: {then: []}, rob: {when: d6 > 3, then: [gold += 2]}}}]
    """
    game = write(tmp_path / "game.yaml", manifest(rules))
    assert advice(game, "move", "--best", "gold")[1:] == ["Loot, Rob when the most to choose is 2", "otherwise Rob"]
    assert advice(game, "duel", "--best", "gold")[1:] in (
        ["Rob when Rob is offered", "otherwise Loot"],
        ["Loot when Rob is not offered", "otherwise Rob"],
    )


def test_advice_fits_a_screen_however_many_calls_lead_to_a_choice(tmp_path):
    rules = """
        rules:
          die: {outputs: [{result: int}], steps: [{result: d6}, {may: Again, then: [{result: d6}]}]}
          two: {value: "max(die(), die())"}
          four: {value: two() * two() % 11}
          eight: {value: four() * four() % 13}
    """
    lines = advice(write(tmp_path / "game.yaml", manifest(rules)), "eight", "--best", "result")
    assert len(lines) <= 40 and lines[-1].startswith("(Choices left out: ")
