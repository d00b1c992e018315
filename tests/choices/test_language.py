"""What each form of choice means."""

import pytest

from support import built

RULES = """
rules:
  offer:
    inputs: [{is_open: bool}]
    outputs: [{result: int}]
    steps:
      - {may: Buy, when: is_open, then: [{result: 1}], otherwise: [{result: 2}]}
  moves:
    inputs:
      - least: int
      - most: int
      - offered: {type: list of int, default: [1, 2, 3, 4]}
      - liked: {type: list of int, default: []}
    outputs: [{result: {type: list of int, default: []}}]
    steps:
      - choose:
          a: {when: 1 in offered, usually: 1 in liked, then: [result += 1]}
          b: {when: 2 in offered, usually: 2 in liked, then: [result += 2]}
          c: {when: 3 in offered, usually: 3 in liked, then: [result += 3]}
          d: {when: 4 in offered, usually: 4 in liked, then: [result += 4]}
        count: least..most
  move:
    inputs: [{offered: list of int}]
    outputs: [{result: {type: int, default: 0}}]
    steps:
      - choose:
          a: {when: 1 in offered, then: [{result: 1}]}
          b: {when: 2 in offered, then: [{result: 2}]}
  both:
    outputs: [{result: {type: int, default: 1}}]
    steps:
      - choose:
          spend: {when: result == 1, then: [{result: 0}]}
          gain: {when: result == 1, then: [result += 5]}
          rest: {}
        count: 2
  one:
    inputs: [{among: list of int}, {liked: {type: int, default: 0}}]
    outputs: [{result: int}]
    steps: [{choose: result, from: among, usually: floor(12 / liked)}]
  some:
    inputs: [{among: list of int}, {n: int}]
    outputs: [{result: list of int}]
    steps: [{choose: result, from: among, count: n}]
  twice:
    value: 10 * offer(true) + offer(true)
  unless:
    inputs: [{is_done: bool}]
    value: is_done or offer(true) == 1
  each:
    value: "[offer(n != 2) for n in 1..3]"
  old_names:
    outputs: [{may: int}, {choose: int}]
    steps:
      - may: 2
      - choose: may + 1
      - {may: may * choose, id: again, say: Multiply them.}
      - {may: Add them, then: [choose += may]}
      - {choose: may, from: "[may, choose]"}
  Talent:
    rows:
      lucky:
        effects:
          test.rolled: [{may: Roll again, then: [{total: d6}], usually: total < 3}]
      dull: {}
  test:
    inputs: [{talents: list of Talent}]
    outputs: [{total: int}]
    steps:
      - total: d6
      - {id: rolled, do: apply_effects(talents)}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("forms"), RULES)


@pytest.fixture
def rules(game):
    return game.rules


def test_otherwise_is_for_a_no_and_for_what_is_not_offered(rules):
    assert [rules.offer(True, choices=[True]), rules.offer(True, choices=[False]), rules.offer(False)] == [1, 2, 2]


def test_options_are_done_in_the_order_offered(rules):
    assert rules.moves(0, 3, choices=[["d", "a", "c"]]) == (1, 3, 4)


def test_options_are_offered_before_any_is_done(rules):
    assert rules.both(choices=[["gain", "spend"]]) == 5


@pytest.mark.parametrize(
    ("least", "most", "offered", "liked", "done"),
    [
        (1, 1, [1, 2, 3, 4], [3, 4], (3,)),
        (0, 2, [1, 2, 3, 4], [2, 3, 4], (2, 3)),
        (0, 2, [1, 2, 3, 4], [], ()),
        (2, 3, [1, 2, 3, 4], [4], (1, 4)),
        (2, 2, [2, 3, 4], [1, 4], (2, 4)),
    ],
)
def test_the_habit_among_options(rules, least, most, offered, liked, done):
    assert rules.moves(least, most, offered, liked) == done


def test_one_possible_answer_is_not_asked(rules):
    assert rules.move([2], choices=[]) == 2
    assert rules.one([7, 7], choices=[]) == 7
    assert rules.some([7, 8], 2, choices=[]) == (7, 8)
    assert rules.some([7, 7, 7], 2, choices=[]) == (7, 7)
    assert rules.some([7, 8], 0, choices=[]) == ()


def test_too_few_options_are_all_taken(rules):
    assert rules.moves(3, 3, [2, 4], choices=[]) == (2, 4)
    assert rules.move([], choices=[]) == 0


def test_too_short_a_list_refuses_the_call(game):
    with pytest.raises(game.package.RuleError, match="cannot choose 3 from a list of 2"):
        game.rules.some([7, 8], 3)
    with pytest.raises(game.package.RuleError, match="cannot choose 1 from a list of 0"):
        game.rules.one([])


def test_a_habit_is_worked_out_only_when_it_decides(game):
    assert game.rules.one([4, 6], liked=2) == 6
    assert game.rules.one([4, 6], liked=0, choices=[4]) == game.rules.one([4], liked=0) == 4
    with pytest.raises(game.package.RuleError, match="its habit gives 12"):
        game.rules.one([4, 6], liked=1)


def test_a_caller_passes_its_answers_on_from_left_to_right(rules):
    assert rules.twice(choices=[False, True]) == 21
    assert rules.each(choices=[False, True]) == (2, 2, 1)
    assert rules.unless(True, choices=[])


def test_variables_called_may_and_choose(rules):
    result = rules.old_names(choices=[True, 9])
    assert (result.may, result.choose) == (9, 9)


def test_a_choice_in_an_effect(rules):
    assert rules.test(["lucky"], dice=[2, 5]).total == 5
    assert rules.test(["lucky"], dice=[6, 1], choices=[True]).total == 1
    assert rules.test(["dull"], dice=[2], choices=[]).total == 2
