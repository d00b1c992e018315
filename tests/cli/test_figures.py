"""How chances and numbers are printed and read. None may say what is not so."""

import json
import random
from fractions import Fraction

import pytest

from support import CASES, Built, cli, write


def game(folder, rules, more=""):
    return write(folder / "game.yaml", f"format: 2\nid: game\n{more}\nrules: {{{rules}}}")


BANDS = "Band: {by: {total: int}, rows: {low: {range: up to 3}, mid: {range: 4-99}, top: {range: 100+}}}"
STOPPING = "outputs: [{ok: bool}], steps: [{ok: false}, {when: n > 100, then: [stop]}, {ok: d6! >= n}]"


@pytest.mark.parametrize(
    ("body", "show", "figures"),
    [
        ("value: d6! >= n", "result", ["100%", "17%", "<1%", "<1%"]),
        ("value: d6! < n", "result", ["—", "83%", ">99%", ">99%"]),
        ("value: d6! - d6! >= -n", "result", [None, None, ">99%", ">99%"]),
        ("value: 'n < 100 and not d6! < n'", "result", ["100%", "17%", "<1%", "—"]),
        ("value: d6! + n", "result > 60", ["<1%", "<1%", "100%", "100%"]),
        (STOPPING, "ok", ["100%", "17%", "<1%", None]),
    ],
)
def test_only_what_cannot_happen_is_never(tmp_path, body, show, figures):
    grid = f"tabulate: [{{down: {{n: '[1, 6, 60, 120]'}}, show: '{show}'}}]"
    source = game(tmp_path, f"r: {{inputs: [{{n: int}}], {body}, {grid}}}")
    shown = next(line for line in cli("show", source, "r").stdout.splitlines() if "%" in line).split()[-4:]
    assert [found if wanted else None for found, wanted in zip(shown, figures)] == figures


def test_rare_rows_and_impossible_ones(tmp_path):
    rule = "r: {inputs: [{n: int}], value: 'Band[d6! + n]', tabulate: [{down: {n: '[-50, 3, 99]'}}]}"
    source = game(tmp_path, f"{BANDS}, {rule}")
    printed = [line.split()[1:] for line in cli("show", source, "r").stdout.splitlines() if "%" in line]
    assert printed == [[">99%", "<1%", "<1%"], ["—", ">99%", "<1%"], ["—", "—", "100%"]]
    varied = [line.split()[1:] for line in cli("odds", source, "r", "--vary", "n=-50,3,99").stdout.splitlines()[2:5]]
    assert varied == [[">99.9%", "<0.1%", "<0.1%"], ["0.0%", ">99.9%", "<0.1%"], ["0.0%", "0.0%", "100.0%"]]


def test_a_spreadsheet_is_not_told_never_or_certain(tmp_path):
    source = game(tmp_path, "r: {inputs: [{n: int}], value: d6! < n}")
    _, *lines = cli("odds", source, "r", "--vary", "n=1,200", "--csv").stdout.splitlines()
    assert lines == ["1,0", "200,0.999999999999"]


def test_at_least_lists_each_likely_total(tmp_path):
    lines = cli("odds", game(tmp_path, "r: {value: d6!}"), "r", "--at-least").stdout.splitlines()
    assert [line.split()[0] for line in lines[1:11]] == ["1", "2", "3", "4", "5", "7", "8", "9", "10", "11"]


def test_a_small_mean_in_a_grid(tmp_path):
    source = game(tmp_path, "r: {inputs: [{n: int}], value: d3 * n / 1000, tabulate: [{down: {n: [0, 1, 250]}}]}")
    assert ["0.0", "0.002", "0.5"] in [line.split() for line in cli("show", source, "r").stdout.splitlines()]


def test_one_chance_is_rounded_one_way(tmp_path):
    """Both are 1 - 3/8 * 3/6, which is 81.25%."""
    source = game(tmp_path, "a: {value: 'max(d8!, d6!) >= 4'}, b: {value: 'max(d8, d6) >= 4'}")
    assert all("81.3%" in cli("odds", source, rule).stdout for rule in "ab")


def test_long_and_small_numbers(tmp_path):
    grow = "grow: {outputs: [{c: {type: number, default: 100}}], steps: [{for: i, in: 1..30, do: [{c: c * 1.07}]}]}"
    source = game(tmp_path, grow + ", tiny: {value: d3 / 1000}, even: {value: d6! - d6!}")
    assert cli("run", source, "grow").stdout == f"C: ≈{100 * 1.07**30:.2f}\n"
    assert "Mean: 0.002 " in cli("odds", source, "tiny").stdout and "Mean: 0\n" in cli("odds", source, "even").stdout


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("part=1e-05", 0.00001),
        *((each, None) for each in ("whole=1,000", "whole=1.000", "whole=12,000", "part=2,500", "part=-1,250")),
        *[
            ("whole=1000", 1000),
            ("part=2,5", 2.5),
            ("part=0,125", 0.125),
            ("part=1.000", 1),
            ("part=1234,567", 1234.567),
        ],
    ],
)
def test_a_thousand_is_never_read_as_one(tmp_path, typed, value):
    inputs = "[{whole: {type: int, default: 0}}, {part: {type: number, default: 0}}]"
    done = cli("run", game(tmp_path, f"r: {{inputs: {inputs}, value: whole + part}}"), "r", typed, "--json")
    if value is None:
        assert done.exit_code == 1 and typed.partition("=")[2].replace(",", "").replace(".", "") in done.stderr
    else:
        assert json.loads(done.stdout)["result"] == value


def test_a_thousand_is_never_split(tmp_path):
    source = game(tmp_path, "r: {inputs: [{each: {type: list of int, default: []}}, {n: int}], value: sum(each) + n}")
    assert cli("run", source, "r", "each=1,000", "n=0").exit_code == 1
    assert cli("odds", source, "r", "--vary", "n=1,000").exit_code == 1
    assert cli("run", source, "r", "each=1,200,0", "n=0").stdout == "R: 201\n"


def test_a_sample_tells_what_it_leaves_out(tmp_path):
    source = game(tmp_path, "r: {outputs: [{x: int}], steps: [{x: d6}, {require: x > 3, say: Too low.}]}")
    said = cli("simulate", source, "r", "--seed", "1", "--times", "1000", "--csv").stderr
    assert "Too low." in said and 45 < float(said.partition("Refused: ")[2].partition("%")[0]) < 55
    few = cli("simulate", source, "r", "--seed", "1", "--times", "9").stdout
    assert "…" not in next(line for line in few.splitlines() if "Mean" in line)


def test_a_question_about_a_lone_result_is_named_for_the_rule(tmp_path):
    source = game(tmp_path, "luck: {outputs: [{result: int}], steps: [{result: 2d6}]}")
    assert cli("odds", source, "luck", "--of", "result == 12").stdout.startswith("Luck is 12\n")


def test_no_translation_changes_what_a_rule_compares(tmp_path):
    made = Built(CASES / "faults" / "alike_in_one_language.yaml", tmp_path)
    assert list(made.odds.guest().values()) == [Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)]
    assert [made.rules.is_cousin(dice=[face]) for face in (1, 3, 4)] == [True, True, False]
    assert (made.rules.kinds(dice=[1, 1]), made.rules.kinds(dice=[1, 2])) == (1, 2)
    he, she, _ = (row.kin for row in made.rules.Known)
    assert he != she and he == made.rules.Kin("cousin") == she


@pytest.mark.parametrize("seed", range(4))
def test_texts_are_one_result_only_where_they_read_alike(tmp_path, seed):
    rng = random.Random(seed)
    texts = [{"en": rng.choice("ab"), "ru": rng.choice("абв")} for _ in range(6)]
    rules = f"kin: {{results: {json.dumps(texts, ensure_ascii=False)}}}, pair: {{results: '{{kin}} {{kin}}'}}"
    source = game(tmp_path, rules, "languages: [en, ru]")
    odds = Built(source, tmp_path / "out").odds
    for language in ("en", "ru"):
        words = [text[language] for text in texts]
        pairs = {f"{a} {b}": Fraction(words.count(a) * words.count(b), 36) for a in words for b in words}
        assert dict(odds.pair().map(lambda text, language=language: text.to(language))) == pairs
        exact = json.loads(cli("odds", source, "pair", "--lang", language, "--json").stdout)["outcomes"]
        assert sorted((each["result"], Fraction(each["chance"])) for each in exact) == sorted(pairs.items())
        line = ("simulate", source, "kin", "--lang", language, "--json", "--seed", "1", "--times", "6000")
        counts = {each["result"]: round(each["count"] / 1000) for each in json.loads(cli(*line).stdout)["outcomes"]}
        assert counts == {word: words.count(word) for word in words}
    assert odds.kin()[texts[0]["en"]] == Fraction(sum(text["en"] == texts[0]["en"] for text in texts), 6)
