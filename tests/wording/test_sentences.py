"""The compiler's own wording of rules that have no `say`."""

import re

import pytest

from support import CASES, Built, built, cli, manifest, write


def read(folder, case):
    """The page of one of the wording cases, without its links."""
    source = CASES / "wording" / f"{case}.yaml"
    ruleset_id = re.search(r"^id: (\w+)", source.read_text("utf-8"), re.MULTILINE)[1]
    return without_links(Built(source, folder, ruleset_id).page())


def without_links(page):
    return re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", page)


@pytest.mark.parametrize(
    ("case", "sentences"),
    [
        ("decimals", ["Lb × 0.45359237.", "Lb × 0.4536.", "Ft × 0.3048."]),
        (
            "filter_and_or",
            [
                "yes if (for every Number in the Rolls where Ready, the Number is more than 2) or Lucky.",
                "yes if for every Number in the Rolls where Ready or Lucky, the Number is more than 2.",
            ],
        ),
        (
            "higher_and_lower",
            [
                "Score is more than the higher of First and Second.",
                "Score is more than the lower of First and Second.",
                "as many d6 as the Rating.",
                "Times = Rating × d6.",
            ],
        ),
        ("outcome_table_order", ["set Lost to the Held, and set the Held to 0."]),
        ("row_text", ["**Blinded.** First paragraph.\n\n    Second paragraph:\n\n    - one\n    - two\n"]),
        ("two_inputs_of_one_type", ["the Attacker’s Skill − the Defender’s Skill", "Mine is Theirs or anything after"]),
        ("two_results_of_one_rule", ["Mine is a Success and Theirs is not", "the Total of Mine − the Total of Theirs"]),
        ("two_rows_of_one_table", ["Attacker’s Might is more than the Defender’s", "First omen is the Second omen"]),
        ("flag_as_a_fact", ["1. Check that the Rations are 3 or more (“Too little food.”).", "that there is rope"]),
        ("two_rolls_as_one", ["Critical = 2 separate rolls of Weapon dice, added together."]),
        ("two_conditions_alike", ["Both or neither of Advantage and Disadvantage apply"]),
        ("blanks_in_a_say", [r"You meet \[Number\] \[Who\]."]),
        ("hidden_column", ["yes if the Conditions include Poisoned."]),
        ("loop_over_places", ["\nRemove the Item from the Inventory.\n"]),
        ("one_step_better", ["one step toward Critical success (Failure becomes Success)"]),
    ],
)
def test_case(tmp_path, case, sentences):
    page = read(tmp_path, case)
    assert [sentence for sentence in sentences if sentence not in page] == []


def test_one_roll_is_named_once(tmp_path):
    sections = read(tmp_path, "one_roll_printed_twice").split("## ")[1:]
    assert [section.count("d6") for section in sections] == [1, 1, 1, 2]


def test_a_result_is_a_decimal():
    assert "4.5359237" in cli("run", CASES / "wording" / "decimals.yaml", "kg", "lb=10").stdout


def test_a_row_with_no_name_is_known_by_its_cells():
    source = CASES / "wording" / "nameless_rows.yaml"
    for shown in (cli("run", source, "gems", "--dice", "3,15").stdout, cli("odds", source, "Gem").stdout):
        assert "10 gp" in shown and "500 gp" in shown


def test_hidden_formulas_do_not_multiply(tmp_path):
    # Spelt out in full, the last would name its input millions of times.
    assert len(Built(CASES / "faults" / "hidden_formulas_multiply.yaml", tmp_path, "g").page()) < 5_000


def test_house_rules_may_drop_a_language_that_their_base_has_phrases_in(tmp_path):
    base = "languages: [en, de]\nphrases: {de: {style.die: W}, en: {style.die: D}}\nrules: {luck: {value: d6}}"
    write(tmp_path / "base.yaml", manifest(base, "base"))
    assert "Roll D6" in built(tmp_path, "extends: ./base.yaml\nlanguages: [en]").page("base")


@pytest.mark.parametrize(
    ("condition", "reads"),
    [
        ("size < Size.c", "Size is A or B."),
        ("size <= Size.c", "Size is A, B or C."),
        ("size > Size.f", "Size is G or H."),
        ("size >= Size.b", "Size is not A."),
        ("size > Size.d", "Size is E or anything after it."),
    ],
)
def test_an_order_among_rows_names_them_if_they_are_few(tmp_path, condition, reads):
    rows = ", ".join(f"{name}: {name.upper()}" for name in "abcdefgh")
    rules = f"rules: {{Size: {{rows: {{{rows}}}}}, fits: {{inputs: [size: Size], value: {condition}}}}}"
    assert reads in built(tmp_path, rules).page()
