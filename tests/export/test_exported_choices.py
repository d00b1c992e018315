"""Choices in `ruleset.json`."""

from fractions import Fraction

import pytest

from interpreter import Interpreter
from interpreter_choices import by_habit, from_list
from opinion import EXPORT
from support import CASES, Built, built


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    return Built(CASES / "additions" / "choices.yaml", tmp_path_factory.mktemp("choices"), "heist", ["json"]).json()


def test_each_form_fits_the_schema(export):
    EXPORT.validate(export)
    _, _, way_in, watch = export["rules"]["job"]["steps"]
    assert [option["id"] for option in way_in["options"]] == ["door", "roof", "sewer"]
    assert way_in["count"] is None and "who" not in way_in
    assert (watch["text"]["en"], watch["who"]["ru"]) == ("Call the watch", "ведущий")
    (kit,) = export["rules"]["pack"]["steps"]
    assert (kit["step"], kit["variable"], kit["usually"]) == ("select", "kit", None)
    assert [kit["count"][end]["value"] for end in ("min", "max")] == [0, 2]
    search_on = export["rules"]["search"]["steps"][1]["do"][0]
    assert search_on["message"]["text"]["en"] == "Leave {0} and search on"


@pytest.mark.parametrize(("name", "place"), [("search", 0), ("search", 1), ("job", 0), ("gamble", 0)])
def test_the_interpreter_gives_what_an_example_expects(export, name, place):
    example = export["rules"][name]["examples"][place]
    faces = iter(example["dice"])
    answer = from_list(example["choices"]) if "choices" in example else by_habit
    result = Interpreter(export).run(name, {}, lambda *_: next(faces), answer)
    assert dict(result.pairs) == {each["output"]: each["value"] for each in example["expect"]}


def test_only_what_can_come_to_a_choice_says_so_and_answers_are_exact(tmp_path):
    rules = built(
        tmp_path,
        """
        rules:
          plain: {value: d6, examples: [{dice: [2], expect: 2}]}
          share:
            outputs: [{result: number}]
            steps: [{choose: result, from: "[0.1, 1/3]"}]
            examples: [{choices: [0.1], expect: 0.1}, {choices: [1/3], expect: 1/3}]
          twice: {value: 2 * share()}
        """,
    ).json()["rules"]
    assert "chooses" not in rules["plain"] and "choices" not in rules["plain"]["examples"][0]
    assert rules["twice"]["chooses"] and not rules["twice"]["rolls"]
    answers = [Fraction(example["choices"][0]) for example in rules["share"]["examples"]]
    assert answers == [Fraction(1, 10), Fraction(1, 3)]
