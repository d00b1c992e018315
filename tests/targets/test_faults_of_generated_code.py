"""Rules that pass `check`, and for which it is easy to generate code that is wrong, crashes or never ends."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest

from rulesc.build.manifest import OUTPUTS
from support import CASES, Built, built, cli, codes, write


def game(name, folder):
    return Built(CASES / "faults" / f"{name}.yaml", folder, "g", OUTPUTS)


def test_pool_rolled_again_in_a_loop(tmp_path):
    # Two dice at 1/2 and two at 1/3: (1 + x)² (2 + x)² / 36.
    chances = game("pool_rolled_again_in_a_loop", tmp_path).odds.siege().map(lambda result: result.hits)
    assert list(chances.values()) == [Fraction(ways, 36) for ways in (4, 12, 13, 6, 1)]


def test_pool_read_in_a_branch(tmp_path):
    chances = game("pool_read_in_a_branch", tmp_path).odds.r().map(lambda result: result.hits)
    assert list(chances.values()) == [Fraction(ways, 36) for ways in (25, 10, 1)]


def test_pool_rolled_in_each_round_stays_cheap(tmp_path):
    steps = "[{for: n, in: 9..10, do: [{pool: faces(30d10)}, {result: result + count(f for f in pool if f >= n)}]}]"
    chances = built(
        tmp_path, f"rules: {{a: {{outputs: [{{result: {{type: int, default: 0}}}}], steps: {steps}}}}}"
    ).odds.a()
    assert chances[0] == Fraction(8, 10) ** 30 * Fraction(9, 10) ** 30


def test_refusal_inside_a_count(tmp_path):
    made = game("refusal_inside_a_count", tmp_path)
    with pytest.raises(made.package.RuleError, match="at most 5, not 6"):
        made.odds.r()


def test_shared_input_with_two_defaults(tmp_path):
    rules = game("shared_input_with_two_defaults", tmp_path).rules
    assert (rules.a(), rules.b(), rules.a(bonus=2), rules.b(bonus=2)) == (6, 6, 4, 4)


def test_shared_input_with_two_types_and_limits(tmp_path):
    made = built(
        tmp_path,
        """
        rules:
          near: {inputs: [{bonus: {type: number, max: 2, default: 1, shared: true}}], value: bonus}
          far: {inputs: [{bonus: {type: int, max: 9, default: 1, shared: true}}], value: bonus}
          a: {inputs: [{close: bool}], value: near() if close else far()}
          b: {inputs: [{close: bool}], value: far() if not close else near()}
        """,
    )
    for rule in (made.rules.a, made.rules.b):
        assert rule(False, bonus=5) == 5
        for close, bonus in ((True, 5), (False, 0.5)):
            with pytest.raises(made.package.InputError):
                rule(close, bonus=bonus)


def test_records_are_compared_exactly(tmp_path):
    made = game("records_merged_by_float", tmp_path)
    assert list(made.odds.r().values()) == [Fraction(1, 2)] * 2
    assert made.rules.Rec(10**16) != made.rules.Rec(10**16 + 1) == made.rules.Rec(10**16 + 1)


def test_results_with_one_float_stay_apart(tmp_path):
    rule = "{type: number, value: 10000000000000000 + d2 - 1, examples: [{odds: {result > 10000000000000000: 1/2}}]}"
    chances = built(tmp_path, f"rules: {{a: {rule}}}").odds.a()
    assert chances.mean() == 10**16 + Fraction(1, 2) and chances.at_least(10**16 + 1) == Fraction(1, 2)
    outcomes = json.loads(cli("odds", tmp_path / "game.yaml", "a", "--json").stdout)["outcomes"]
    assert [outcome["result"] for outcome in outcomes] == [10**16, 10**16 + 1]


def test_literal_brace(tmp_path):
    made = game("literal_brace", tmp_path)
    for module in (made.rules, made.odds, made.explain):
        with pytest.raises(made.package.RuleError, match=r"^Pay \{2\}; you have 1\.$"):
            module.cast(1)
    assert str(made.explain.fireball(dice=[4])).startswith("Fireball {R}: 4")


@pytest.mark.parametrize(
    "name", ["lang", "notes", "work", "weight", "found", "_data", "_rules", "_words", "Label", "VOCABULARY"]
)
def test_a_table_or_a_record_may_have_any_id(name, tmp_path):
    table = f"{name}: {{roll: d2, columns: [{{n: int}}], rows: {{a: {{range: 1, n: 3}}, b: {{range: 2, n: 4}}}}}}"
    record = f"{name}: {{fields: [{{n: int}}]}}"
    for kind, value, given in ((table, f"roll({name})", "a"), (record, f"{name}(d2 + 2)", {"n": 3})):
        rule = f"r: {{inputs: [{{x: {name}}}], value: x.n + {value}.n}}"
        made = built(tmp_path / value[:4], f"rules:\n  {kind}\n  {rule}")
        assert made.rules.r(given, dice=[2]) == made.explain.r(given, dice=[2], lang="en").result == 7
        assert list(made.odds.r(given)) == [6, 7]


def test_table_called_lang_and_record_called_dice(tmp_path):
    assert game("table_called_lang", tmp_path / "a").explain.speaks("elvish", lang="en").result
    made = game("record_called_dice", tmp_path / "b")
    assert made.rules.r(dice=[4]) == made.explain.r(dice=[4]).result == 4 and len(made.odds.r()) == 6


@pytest.mark.parametrize(("count", "condition"), [(3_000, "n == {}"), (300, "n + d1 - 1 == {}")])
def test_very_many_cases(count, condition, tmp_path):
    cases = [{"when": condition.format(number), "then": [{"x": f"{number} + d2"}]} for number in range(count)]
    rule = {
        "inputs": [{"n": "int"}],
        "outputs": [{"x": "int"}],
        "steps": [{"cases": [*cases, {"otherwise": [{"x": -1}]}]}],
    }
    source = write(tmp_path / "game.yaml", json.dumps({"format": 2, "id": "game", "rules": {"r": rule}}))
    made, last = Built(source, tmp_path / "out"), count - 1
    dice = [1] * count if "d1" in condition else []
    assert made.rules.r(last, dice=[*dice, 2]).x == made.explain.r(last, dice=[*dice, 2]).result.x == last + 2
    assert [result.x for result in made.odds.r(last)] == [last + 1, last + 2]
    assert [result.x for result in made.odds.r(count)] == [-1]


def test_comparing_nested_lists_is_refused(tmp_path):
    made = game("comparing_nested_lists", tmp_path)
    assert made.rules.r(5).t
    for module in (made.rules, made.explain):
        with pytest.raises(made.package.RuleError, match="units of work"):
            module.r(3_000)


def test_nested_lists_in_constants_are_refused(tmp_path):
    cube = "[[square for y in big] for square in [[big for x in big]]]"
    assert codes(tmp_path, f"rules: {{big: {{value: 1..3000}}, c: {{value: '{cube} == {cube}'}}}}") == ["limit"]


def test_records_that_double_are_metered(tmp_path):
    records = [f"  R{n}: {{fields: [{{a: R{n - 1}}}, {{b: R{n - 1}}}]}}" for n in range(1, 41)]
    steps = [f"{{v{n}: 'R{n}(v{n - 1}, v{n - 1})'}}, {{w{n}: 'R{n}(w{n - 1}, w{n - 1})'}}" for n in range(1, 41)]
    steps = ["{v0: R0(n)}", "{w0: R0(n)}", *steps, "{result: v40 == w40}"]
    rule = f"{{inputs: [{{n: int}}], outputs: [{{result: bool}}], steps: [{', '.join(steps)}]}}"
    made = built(tmp_path, "\n".join(["rules:", "  R0: {fields: [{n: int}]}", *records, f"  r: {rule}"]))
    with pytest.raises(made.package.RuleError, match="units of work"):
        made.rules.r(1)


def test_many_outcomes_are_printed():
    """Summing the unresolved rest anew for each line would take this many minutes."""
    assert cli("odds", CASES / "faults" / "many_outcomes.yaml", "r", "--json").output.count("1/100000") == 100_000


def test_odd_rules_pass_mypy_and_ruff(tmp_path):
    for name in ("empty_list", "table_called_lang", "record_called_dice", "type_ten_deep", "pool_read_in_a_branch"):
        game(name, tmp_path)
    folder = tmp_path / "python"
    for tool in (
        ["mypy", "--strict", "--cache-dir", tmp_path / "cache"],
        ["ruff", "check", "--isolated", "--no-cache"],
    ):
        packages = [path for path in folder.iterdir() if path.is_dir()]
        result = subprocess.run([sys.executable, "-m", *tool, *packages], capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stdout


def _formula(value):
    return f"rules: {{a: {{inputs: [{{n: int}}], value: '{value}'}}}}"


def test_a_long_chain_of_comparisons_that_ends_in_a_roll(tmp_path):
    made = built(tmp_path, _formula("n <= " * 300 + "d4"))
    assert made.odds.a(2)[True] == Fraction(3, 4)
    assert made.explain.a(2, dice=[1]).result is False


def test_a_very_long_chain_of_rolls_has_odds_and_an_explanation(tmp_path):
    made = built(tmp_path, _formula("d2 <= " * 120 + "n"))
    # So many ones and then only twos, in 121 ways.
    assert made.odds.a(2)[True] == Fraction(121, 2**120)
    assert made.explain.a(2, dice=[2, 1]).dice == (2, 1)


def test_deep_brackets_keep_lines_short(tmp_path):
    made = built(tmp_path, _formula("max(d2, " * 38 + "n" + ")" * 38))
    assert made.rules.a(3) == 3
    assert max(len(line) for path in made.out.rglob("*.py") for line in path.read_text("utf-8").splitlines()) <= 120


def test_long_chain_of_choices_between_limits(tmp_path):
    chain = " else ".join(f"min(n, {rank}) if rank == {rank}" for rank in range(1, 120))
    rule = f"{{inputs: [{{n: int}}, {{rank: int}}], outputs: [{{x: int}}], steps: [{{x: '{chain} else 0'}}]}}"
    capped = built(tmp_path, f"rules: {{capped: {rule}}}").rules.capped
    assert [capped(100, rank).x for rank in (7, 119, 120)] == [7, 100, 0]
