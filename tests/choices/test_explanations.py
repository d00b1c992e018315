"""What an explanation says of choices."""

import pytest

from support import CASES, Built, built


@pytest.fixture(scope="module")
def heist(tmp_path_factory):
    return Built(CASES / "additions" / "choices.yaml", tmp_path_factory.mktemp("heist"), "heist")


def in_order(text, *parts):
    for part in parts:
        _, found, text = text.partition(part)
        assert found, part


def test_dice_and_answers_are_told_in_order(heist):
    told = heist.explain.job(dice=[2, 4, 9], choices=[False, "door", True])
    assert (told.dice, told.choices) == ((2, 4, 9), (False, "door", True))
    in_order(
        str(told),
        "2 on d6",
        "Bribe the porter: no",
        "By the door",
        "4 on d4",
        "Call the watch (the GM): yes",
        "9 on d10",
    )


def test_in_another_language(heist):
    told = heist.explain.job(dice=[5, 7], choices=[True, "roof", False], lang="ru")
    in_order(str(told), "Подкупить привратника: да", "По крыше", "Позвать стражу (ведущий): нет")
    assert not any(letter.isascii() and letter.isalpha() for letter in str(told))


def test_a_habit_is_told_and_replays(heist):
    told = heist.explain.search(dice=[2, 5])
    in_order(str(told), "Leave 2 and search on: yes", "Leave 5 and search on: no")
    assert told == heist.explain.search(dice=told.dice, choices=told.choices)


def test_a_function_is_asked_once_for_each_choice(heist):
    answers = iter([True, False])
    assert heist.explain.search(dice=[6, 1], choices=lambda choice: next(answers)).choices == (True, False)


def test_values_go_by_their_names(heist):
    assert "Lock pick, Rope" in str(heist.explain.pack(choices=[["rope", "pick"]]))
    assert "nothing" in str(heist.explain.gamble(dice=[1, 2, 3, 4, 5, 6], choices=[[]]))


def test_the_working_of_a_pause_ends_at_its_choice(heist):
    with pytest.raises(heist.package.ChoiceNeeded) as raised:
        heist.explain.job(dice=[2, 4, 9], choices=[False, "door"])
    working = raised.value.working
    in_order(working, "Job", "2 on d6", "By the door", "4 on d4")
    assert "watch" not in working
    assert "d10" not in working
    assert working.render("markdown").startswith("**Job**")


def test_what_was_not_asked_is_not_told_as_chosen(tmp_path):
    game = built(
        tmp_path,
        """
        rules:
          a:
            inputs: [{luck: int}]
            outputs: [{result: int}]
            steps:
              - {choose: spent, from: 0..luck}
              - result: d6 + spent
              - {may: Double it, when: luck > 0, then: [{result: 2 * result}]}
        """,
    )
    told = game.explain.a(0, dice=[3], choices=[])
    assert told.choices == ()
    assert "chosen" not in str(told).lower()
    assert "Double it" not in str(told)
