"""`--against` sets side by side what a reader takes for one result. Each chance is counted here from the dice."""

import csv
import io

import pytest

from support import cli, write


def ruleset(folder, name, rules, more=""):
    return write(folder / f"{name}.yaml", f"format: 2\nid: {name}\n{more}\nrules: {{{rules}}}")


def table(tmp_path, first, second, *options, more=("", "")):
    """Each line's label, with its figures as percentages."""
    ours, theirs = ruleset(tmp_path, "a", first, more[0]), ruleset(tmp_path, "b", second, more[1])
    done = cli("odds", ours, "r", "--against", theirs, "--csv", *options)
    assert done.exit_code == 0, done.output
    _, *lines = csv.reader(io.StringIO(done.stdout))
    return [(label, *(round(100 * float(figure)) for figure in figures)) for label, *figures in lines]


def rolled(rows):
    return f"r: {{roll: d10, rows: {{{rows}}}}}"


HERO = "Hero: {fields: [%s]}, r: {outputs: [{h: Hero}], steps: [{h: 'Hero(hp=d2, mp=3)'}]}"


@pytest.mark.parametrize(
    ("first", "second", "lines"),
    [
        (rolled("1-2: Storm, 3-10: Sun"), rolled("1-2: Sun, 3-10: Storm"), [("Storm", 20, 80), ("Sun", 80, 20)]),
        (rolled("1-2: Storm, 3-10: Sun"), rolled("1-5: Storm, 6-10: Sun"), [("Storm", 20, 50), ("Sun", 80, 50)]),
        (rolled("1: Storm, 2-9: Sun, 10: Storm"), rolled("1-10: Sun"), [("Storm", 20, 0), ("Sun", 80, 100)]),
        (
            rolled("a: {name: Imp, range: 1-3}, b: {name: Imp, range: 4-10}"),
            rolled("b: {name: Imp, range: 1}, a: {name: Imp, range: 2-10}"),
            [("Imp", 30, 90), ("Imp", 70, 10)],
        ),
        (
            "r: {value: d2 * 10, unit: ft}",
            "r: {value: 10 * d1, unit: m}",
            [("10 ft", 50, 0), ("20 ft", 50, 0), ("10 m", 0, 100)],
        ),
        ("r: {value: d1 == 2}", "r: {value: d1 - 1}", [("no", 100, 0), ("0", 0, 100)]),
        ("r: {value: d2}", "r: {value: d2 / 2}", [("0.5", 0, 50), ("1", 50, 50), ("2", 50, 0)]),
        (
            HERO % "{hp: int}, {mp: int}",
            HERO % "{mp: int}, {hp: int}",
            [("(Hp 1; Mp 3)", 50, 50), ("(Hp 2; Mp 3)", 50, 50)],
        ),
    ],
)
def test_what_shares_a_line(tmp_path, first, second, lines):
    assert table(tmp_path, first, second) == lines


def test_at_least_goes_by_each_side_s_own_order(tmp_path):
    first = rolled("1-5: Miss, 6-9: Hit, 10: Crit")
    assert table(tmp_path, first, rolled("1: Slip, 2-3: Miss, 4-6: Graze, 7-10: Hit"), "--at-least") == [
        ("Slip", 100, 100),
        ("Miss", 100, 90),
        ("Graze", 50, 70),
        ("Hit", 50, 40),
        ("Crit", 10, 0),
    ]
    backwards = rolled("1: Crit, 2-5: Hit, 6-10: Miss")
    assert table(tmp_path, first, backwards, "--at-least") == [("Miss", 100, 50), ("Hit", 50, 90), ("Crit", 10, 100)]


def test_a_side_that_lacks_the_language(tmp_path):
    kin = (
        "r: {results: [{en: cousin, ru: брат}, {en: cousin, ru: сестра}, {en: uncle, ru: дядя}, {en: uncle, ru: дядя}]}"
    )
    lines = table(tmp_path, kin, "r: {results: [uncle]}", "--lang", "ru", more=("languages: [en, ru]", ""))
    assert lines == [("брат", 25, 0), ("сестра", 25, 0), ("дядя", 50, 100)]


def test_means_in_two_units_say_which(tmp_path):
    rule = "r: {inputs: [{n: int}], value: d20 * n, unit: %s}"
    line = ("odds", ruleset(tmp_path, "a", rule % "ft"), "r", "--against", ruleset(tmp_path, "b", rule % "m"))
    assert "Mean, ft" in (varied := cli(*line, "--vary", "n=1,2").stdout) and "Mean, m" in varied
    assert "10.5 ft (" in (plain := cli(*line, "n=1").stdout) and "10.5 m (" in plain


def test_a_varied_row_is_named_as_each_side_has_it(tmp_path):
    rule = "Sky: {rows: {a: %s}}, r: {inputs: [{sky: Sky}], value: d2 == 1}"
    ours, theirs = ruleset(tmp_path, "a", rule % "Storm"), ruleset(tmp_path, "b", rule % "Sun")
    assert "Storm / Sun" in cli("odds", ours, "r", "--vary", "sky", "--against", theirs).stdout
