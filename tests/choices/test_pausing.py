"""A call that comes to a choice with no answer, and goes on by replay."""

import copy
import json
import pickle
import random

import pytest

from support import CASES, Built


@pytest.fixture(scope="module")
def heist(tmp_path_factory):
    return Built(CASES / "additions" / "choices.yaml", tmp_path_factory.mktemp("heist"), "heist")


def pause(heist, rule, **arguments):
    with pytest.raises(heist.package.ChoiceNeeded) as raised:
        rule(**arguments)
    return raised.value


def test_no_habit_pauses_and_the_habits_before_it_are_among_the_answers(heist):
    paused = pause(heist, heist.rules.job, dice=[5])
    assert isinstance(paused, heist.package.RuleError)
    assert not isinstance(paused, heist.package.InputError)
    assert (paused.dice, paused.choices, paused.working) == ([5], [True], None)
    assert paused.text.to("ru") == "Дело: Через дверь / По крыше"


def test_a_list_that_runs_out_pauses_even_at_a_habit(heist):
    choice = pause(heist, heist.rules.search, dice=[4], choices=[]).choice
    assert (choice.rule, choice.id, choice.who, choice.takes_list) == ("search", "search_on", None, False)
    assert (choice.text, choice.text.to("ru")) == ("Leave 4 and search on", "Бросить 4 и искать дальше")
    assert [(option.value, option.name) for option in choice.options] == [(True, "yes"), (False, "no")]


@pytest.mark.parametrize("seed", range(8))
def test_going_on_from_json_is_one_unbroken_call(heist, seed):
    def answerer():
        picks = random.Random(seed)
        return lambda choice: picks.choice(choice.options).value

    dice, choices, answer, source, pauses = [], [], answerer(), random.Random(seed), 0
    while True:
        try:
            result = heist.rules.job(dice=heist.package.roll_on(dice, source), choices=choices)
            break
        except heist.package.ChoiceNeeded as paused:
            assert (paused.dice[: len(dice)], paused.choices) == (dice, choices)
            dice, choices = json.loads(json.dumps([paused.dice, [*paused.choices, answer(paused.choice)]]))
            pauses += 1
    assert pauses == 3
    assert result == heist.rules.job(dice=random.Random(seed), choices=answerer())


def test_roll_on(heist):
    roll_on, search = heist.package.roll_on, heist.rules.search
    assert search(dice=roll_on([1], [2, 6])).loot == search(dice=roll_on([], roll_on([1, 2], [6]))).loot == 6
    again = roll_on(iter([5]))
    assert search(dice=again).loot == search(dice=again).loot == 5
    for faces, said in ([[6, 6], "too many dice"], [[7], "from 1 to 6"], ["12", "a list of faces"]):
        with pytest.raises(heist.package.InputError, match=said):
            search(dice=roll_on(faces))


def test_faces_that_run_out_tell_which_die_is_next(heist):
    with pytest.raises(heist.package.InputError) as plain:
        heist.rules.job(dice=[5], choices=[True, "roof"])
    with pytest.raises(heist.package.InputError) as told:
        heist.explain.job(dice=[5], choices=[True, "door"])
    assert (plain.value.sides, plain.value.purpose) == (8, None)
    assert (told.value.sides, told.value.purpose, told.value.purpose.to("ru")) == (4, "Heat", "Шум")


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda paused: pickle.loads(pickle.dumps(paused))])
@pytest.mark.parametrize("rule", ["job", "pack"])
def test_a_pause_can_be_pickled(heist, clone, rule):
    paused = pause(heist, getattr(heist.explain, rule), dice=heist.package.roll_on([]))
    again = clone(paused)
    assert (type(again), str(again), vars(again)) == (type(paused), str(paused), vars(paused))
    assert (again.text.to("ru"), again.working.render("bbcode")) == (
        paused.text.to("ru"),
        paused.working.render("bbcode"),
    )


@pytest.mark.parametrize(
    ("rule", "dice", "typed", "answer"),
    [
        ("search", [4], " Yes ", True),
        ("search", [4], "нет", False),
        ("job", [5], "ROOF", "roof"),
        ("job", [5], "через дверь", "door"),
        ("job", [5], "2", "roof"),
        ("pack", [], "веревка, 1", ["pick", "rope"]),
        ("pack", [], "none", []),
        ("gamble", [6, 1, 6], "1, 6", [6, 1]),
        ("gamble", [6, 1, 6], "[6, 6]", [6, 6]),
    ],
)
def test_what_a_player_types(heist, rule, dice, typed, answer):
    choices = [True] if rule == "job" else []
    assert pause(heist, getattr(heist.rules, rule), dice=dice, choices=choices).choice.parse(typed) == answer


@pytest.mark.parametrize("typed", ["2", "1, 1", "six", "6 6", "[[6]]", "NaN"])
def test_a_number_among_numbers_is_no_place(heist, typed):
    with pytest.raises(heist.package.InputError):
        pause(heist, heist.rules.gamble, dice=[6, 1, 6]).choice.parse(typed)


def test_a_mistyped_answer_is_worded_for_the_player(heist):
    with pytest.raises(heist.package.InputError) as refused:
        pause(heist, heist.rules.job, dice=[5]).choice.parse("окно")
    assert "(Через дверь, По крыше), а не «окно»" in refused.value.text.to("ru")
