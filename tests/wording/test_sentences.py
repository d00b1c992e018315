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
                "yes if (for every Item in Rolls where Ready, Item is more than 2) or Lucky.",
                "yes if for every Item in Rolls where Ready or Lucky, Item is more than 2.",
            ],
        ),
        (
            "higher_and_lower",
            [
                "Score is more than the higher of First and Second.",
                "Score is more than the lower of First and Second.",
                "as many d6 as Rating.",
                "Times = Rating × d6.",
            ],
        ),
        ("outcome_table_order", ["**Routed:** Lost = Held. Held = 0."]),
        ("row_text", ["**Blinded.** First paragraph.\n\n    Second paragraph:\n\n    - one\n    - two\n"]),
        ("two_inputs_of_one_type", ["Attacker's Skill − Defender's Skill", "Mine is listed no earlier than Theirs"]),
        ("two_results_of_one_rule", ["Success (Mine) and not Success (Theirs)", "Total (Mine) − Total (Theirs)"]),
        ("two_rows_of_one_table", ["Shove: yes if Attacker's Might is more than Defender's Might", "First is Second"]),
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


GAME = """
terms:
  success: {type: bool, negative: Failure}
rules:
  Difficulty:
    columns: [{target: int}]
    rows: {easy: {target: 6}, hard: {target: 10}}
  check:
    inputs: [{skill: int}, {difficulty: {type: Difficulty, default: easy}}, {modifier: {type: int, default: 0}}]
    outputs: [success, {margin: int}]
    steps:
      - margin: 2d6 + skill + modifier - difficulty.target
      - success: margin >= 0
  rule:
    inputs: [{might: int}, {modifier: int}, {tired: bool}, {aimed: bool}, {bonuses: list of int}]
    outputs: [{harm: {type: int, default: 0}}, {falls: {type: bool, default: false}}]
    steps:
"""


@pytest.mark.parametrize(
    ("steps", "reads"),
    [
        (
            "[{attempt: 'check(might, Difficulty.hard, modifier + 2)'}, {falls: not attempt.success}]",
            "with Might as Skill, Hard (10) as Difficulty and 2 added to Modifier.\n2. Falls: yes if Failure.",
        ),
        # The rule has a Modifier of its own, which a reader would otherwise carry over.
        (
            "[{harm: check(might).margin}]",
            "Harm: resolve Check, with Might as Skill and 0 as Modifier, and take its Margin.",
        ),
        (
            "[{require: not tired}, {require: might > 0}, {harm: d6}, {harm: harm + might}]",
            "*Possible only if not Tired. Possible only if Might is more than 0.*\n\n1. Harm: roll d6.\n2. Add",
        ),
        (
            "[{harm: d6}, {require: might > 0}, {require: harm < might}]",
            "*Possible only if Might is more than 0.*\n\n1. Harm: roll d6.\n2. Possible only if Harm is less than",
        ),
        ("[{when: tired, then: [stop]}, {require: aimed}]", "1. If Tired: Stop here.\n2. Possible only if Aimed."),
        ("[{for: bonus, in: bonuses, do: [{harm: harm + bonus}]}]", "For each Bonus in Bonuses: Add Bonus to Harm."),
        (
            "[{for: turn, in: 1..3, while: harm < 9, do: [{harm: harm + d6}]}]",
            "Do this up to 3 times, as long as Harm is less than 9:",
        ),
        (
            "[{harm: count(die for die in faces((might)d6) if die >= 5)}]",
            "how many of the dice of (as many d6 as Might) are at least 5",
        ),
        (
            "[{harm: might + (2 if aimed else 0) - (1 if tired else 0)}]",
            "Harm, adding up:\n\n- Might\n- 2, if Aimed\n- minus 1, if Tired",
        ),
        (
            "[{cases: [{when: tired, then: [{falls: true}], say: The tired fall.}, {when: aimed, then: [{harm: 2}]}]}]",
            "Take the first line that applies:\n\n- The tired fall.\n- **Aimed:** Harm = 2.",
        ),
        (
            "[{cases: [{when: tired, then: [falls: true]}, {when: aimed, then: [harm: 2]}, {otherwise: [harm: 1]}]}]",
            "| If | Falls | Harm |\n|---|---|--:|\n| Tired | **yes** | 0 |\n| Aimed | no | 2 |\n| Otherwise | no | 1 |",
        ),
    ],
)
def test_steps(tmp_path, steps, reads):
    assert reads in without_links(built(tmp_path, f"{GAME}      {steps}\n").page())


def test_house_rules_may_drop_a_language_that_their_base_has_phrases_in(tmp_path):
    base = "languages: [en, de]\nphrases: {de: {style.die: W}, en: {style.die: D}}\nrules: {luck: {value: d6}}"
    write(tmp_path / "base.yaml", manifest(base, "base"))
    assert "roll D6" in built(tmp_path, "extends: ./base.yaml\nlanguages: [en]").page("base")


@pytest.mark.parametrize(
    ("condition", "reads"),
    [
        ("size < Size.c", "Size is A or B."),
        ("size <= Size.c", "Size is A, B or C."),
        ("size > Size.f", "Size is G or H."),
        ("size >= Size.b", "Size is not A."),
        ("size > Size.d", "Size is listed after D."),
    ],
)
def test_an_order_among_rows_names_them_if_they_are_few(tmp_path, condition, reads):
    rows = ", ".join(f"{name}: {name.upper()}" for name in "abcdefgh")
    rules = f"rules: {{Size: {{rows: {{{rows}}}}}, fits: {{inputs: [size: Size], value: {condition}}}}}"
    assert reads in built(tmp_path, rules).page()
