"""The `choices` argument of a rule: habits, a list of answers, or a function."""

import importlib
import itertools
import json
import random
from fractions import Fraction

import pytest

from support import CASES, Built, built


@pytest.fixture(scope="module")
def heist(tmp_path_factory):
    return Built(CASES / "additions" / "choices.yaml", tmp_path_factory.mktemp("heist"), "heist")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    rules = """
    rules:
      Size: {rows: {small: Small, large: Large}}
      Gem: {fields: [{name: text}, {carats: number}, {size: {type: Size, default: small}}]}
      gem:
        inputs: [{gems: list of Gem}]
        outputs: [{result: Gem}]
        steps: [{choose: result, from: gems, usually: "gems[2]"}]
      shares:
        inputs: [{among: list of number}, {n: int}]
        outputs: [{result: list of number}]
        steps: [{choose: result, from: among, count: n, usually: "highest(among, n)"}]
      sizes:
        outputs: [{result: list of Size}]
        steps: [{choose: result, from: Size, count: 1..2, usually: "[Size.large]"}]
      number:
        inputs: [{top: int}]
        outputs: [{result: int}]
        steps: [{choose: result, from: 1..top}]
      haggle:
        inputs: [{rounds: int}, {top: int}]
        outputs: [{result: {type: int, default: 0}}]
        steps: [{for: round, in: 1..rounds, do: [{choose: bid, from: 1..top, usually: 1}, result += bid]}]
      menu:
        inputs: [{choices: list of int}]
        outputs: [{result: int}]
        steps: [{choose: result, from: choices}]
    """
    return built(tmp_path_factory.mktemp("shop"), rules)


def about(game):
    return importlib.import_module(f"{game.rules.__name__}.about").RULES


GEMS = [{"name": "Jet", "carats": 1}, {"name": "Opal", "carats": Fraction(2, 3), "size": "large"}]


def test_left_out_each_choice_goes_by_its_habit(heist):
    assert heist.rules.search(dice=[3]).loot == 3
    assert heist.rules.search(dice=[2, 1, 1]).loot == 1


def test_a_list_overrules_the_habits(heist):
    assert heist.rules.search(dice=[6, 1], choices=[True, False]).loot == 1
    assert heist.rules.search(dice=[6, 1], choices=iter([True, False])).loot == 1


def test_every_answer_must_be_used(heist):
    with pytest.raises(heist.package.InputError, match="2 given, and 1 needed") as refused:
        heist.rules.search(dice=[6], choices=[False, False])
    assert "Лишние ответы" in refused.value.text.to("ru")


def test_a_function_is_passed_each_choice(heist):
    met = []

    def last(choice):
        met.append(choice)
        return choice.options[-1].value

    assert heist.rules.job(dice=[4], choices=last) == heist.rules.job(dice=[4], choices=[False, "sewer", False])
    assert all(isinstance(choice, heist.package.Choice) for choice in met)
    assert [(each.rule, each.text, each.who, each.least, each.most) for each in met] == [
        ("job", "Bribe the porter", None, 1, 1),
        ("job", "Job", None, 1, 1),
        ("job", "Call the watch", "the GM", 1, 1),
    ]
    assert [(option.value, option.name.to("ru")) for option in met[1].options] == [
        ("door", "Через дверь"),
        ("roof", "По крыше"),
        ("sewer", "По стоку"),
    ]


def test_what_a_function_raises_is_not_caught(heist):
    with pytest.raises(ZeroDivisionError):
        heist.rules.job(choices=lambda choice: 1 / 0)


@pytest.mark.parametrize("answer", [1, "yes", None, [True]])
def test_yes_or_no_takes_only_a_bool(heist, answer):
    with pytest.raises(heist.package.InputError, match="one of True, False"):
        heist.rules.search(choices=[answer])


@pytest.mark.parametrize("answer", ["sewer", "Over the roof", 2, ["roof"], {}, float("nan")])
def test_a_wrong_answer_lists_the_right_ones(heist, answer):
    with pytest.raises(heist.package.InputError, match="one of 'door', 'roof', not") as refused:
        heist.rules.job(choices=[True, answer])
    assert "(Через дверь, По крыше)" in refused.value.text.to("ru")


@pytest.mark.parametrize("answer", [[6, 6, 6], [2], 6, "6", [6, 6, 1, 1], [True]])
def test_none_is_taken_twice(heist, answer):
    with pytest.raises(heist.package.InputError, match="a list of 0 to 3 of 6, 6, 1"):
        heist.rules.gamble(dice=[6, 1, 6], choices=[answer])


@pytest.mark.parametrize("choices", [True, "roof", {"roof": 1}, {True}, 3])
def test_what_is_no_list_of_answers(heist, choices):
    with pytest.raises(heist.package.InputError, match="choices must be a list of answers"):
        heist.rules.job(choices=choices)


def test_answers_do_not_move_the_dice_of_a_seed(heist):
    dice = random.Random(5)
    first, second = dice.randint(1, 6), dice.randint(1, 6)
    assert heist.rules.search(dice=random.Random(5), choices=[False]).loot == first
    assert heist.rules.search(dice=random.Random(5), choices=[True, False]).loot == second


def test_about(heist):
    job, pack = about(heist)["job"], about(heist)["pack"]
    assert (pack.chooses, pack.rolls, about(heist)["Tool"].chooses) == (True, False, False)
    assert job.run({}, dice=[5, 7], choices=[True, "roof", False]).loot == 11
    assert pack.explain({}, choices=[["rope"]]).choices == (["rope"],)
    assert about(heist)["search"].odds({}).chance(lambda found: found.loot == 6) == Fraction(13, 54)
    with pytest.raises(heist.package.RuleError, match=r"`usually`.*--best"):
        pack.odds({})


def test_about_takes_no_answers_for_a_rule_with_no_choice(tmp_path):
    game = built(tmp_path, "rules: {one: {value: d1}}")
    one = about(game)["one"]
    assert one.run({}, choices=[]) == one.explain({}, choices=lambda choice: 1 / 0).result == 1
    for call in (one.run, one.explain):
        with pytest.raises(game.package.InputError, match="1 given, and 0 needed"):
            call({}, choices=[True])


def test_an_input_called_choices(shop):
    assert shop.rules.menu(choices=[4, 7], choices_=[7]) == 7
    assert shop.explain.menu([4, 7], choices_=[7]).choices == (7,)
    assert about(shop)["menu"].run({"choices": [4, 7]}, choices=[4]) == 4


@pytest.mark.parametrize(
    ("rule", "inputs", "answer"),
    [
        ("gem", [GEMS], {"name": "Opal", "carats": 2 / 3, "size": "large"}),
        ("shares", [[Fraction(1, 3), 0.1, 2], 2], [1 / 3, 2]),
        ("shares", [[Fraction(10**20 + 1, 10**20), 1], 1], [f"{10**20 + 1}/{10**20}"]),
        ("sizes", [], ["large"]),
    ],
)
def test_an_answer_survives_json(shop, rule, inputs, answer):
    told = getattr(shop.explain, rule)(*inputs)
    assert json.loads(json.dumps(told.choices)) == [answer]
    assert getattr(shop.rules, rule)(*inputs, choices=[answer]) == told.result


def test_a_value_may_be_given_as_python_has_it(shop):
    opal = shop.rules.Gem(**GEMS[1])
    assert shop.rules.gem(GEMS, choices=[opal]) == shop.rules.gem(GEMS, choices=[{"name": "Opal"}]) == opal
    assert shop.rules.gem(GEMS, choices=lambda choice: choice.options[1].value) == opal
    assert shop.rules.shares([0.1, 0.2], 1, choices=[[Fraction(1, 10)]]) == (0.1,)
    assert shop.rules.sizes(choices=[{shop.rules.Size.LARGE, "small"}]) == ("small", "large")
    with pytest.raises(shop.package.InputError):
        shop.rules.gem(GEMS, choices=[{}])


def test_limits(shop):
    assert shop.rules.number(100_000, choices=[99_999]) == 99_999
    with pytest.raises(shop.package.RuleError, match="100,000"):
        shop.rules.number(10**12, choices=[1])
    with pytest.raises(shop.package.InputError, match="at most 1,000,000 answers"):
        shop.rules.number(5, choices=itertools.repeat(1))
    with pytest.raises(shop.package.RuleError, match="units of work"):
        shop.rules.haggle(100_000, 100_000, choices=[1] * 100_000)


def test_a_wrong_answer_to_a_long_list_has_a_short_message(shop):
    for answer in (0, 10**5000, [0.5] * 1_000_000):
        with pytest.raises(shop.package.InputError, match="…, 1000, not") as refused:
            shop.rules.number(1000, choices=[answer])
        assert len(str(refused.value)) + len(refused.value.text) < 600


def test_a_long_answer_is_not_searched_for_item_by_item(shop):
    """That would take minutes."""
    tenths = [number / 10 for number in range(10_000)]
    assert shop.rules.shares(tenths, 9_999, choices=[tenths[:0:-1]]) == tuple(tenths[1:])
