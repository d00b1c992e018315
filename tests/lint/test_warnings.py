"""The warnings about sound rules are given when they are true, and only then."""

import itertools
import random

import pytest

import rulesc
from support import Built, codes, faults, manifest, write

LOOT = "Loot: {roll: d6, rows: {1-3: Nothing, 4-6: Coins}}"
LUCK = "[{luck: {type: int, min: 0, max: 2}}]"


@pytest.mark.parametrize(
    ("key", "warns"),
    [
        ("d6 + luck", True),
        ("d6 - luck", True),
        ("d6!", True),
        ("luck", True),
        ("d4 + luck", False),
        ("min(d6 + luck, 6)", False),
        ("clamp(d20 - luck, 1, 6)", False),
        ("d6 + luck - luck", False),  # the limits of the two terms are never reached together
        ("luck if luck > 0 else 1", False),
    ],
)
def test_may_miss(tmp_path, key, warns):
    text = f"rules:\n  {LOOT}\n  search: {{inputs: {LUCK}, value: 'Loot[{key}]'}}"
    assert codes(tmp_path, text) == (["may-miss"] if warns else [])


def test_no_miss_is_suspected_where_nothing_is_declared(tmp_path):
    assert codes(tmp_path, f"rules:\n  {LOOT}\n  search: {{inputs: [{{luck: int}}], value: 'Loot[d6 + luck]'}}") == []


def test_the_call_in_the_hint_is_refused(tmp_path):
    (fault,) = faults(tmp_path, f"rules:\n  {LOOT}\n  search: {{inputs: {LUCK}, value: 'Loot[d6 + luck]'}}")
    assert "`search luck=2 --dice 6`" in fault.hint and "8" in fault.message


def test_either_side_of_a_two_way_table_may_miss(tmp_path):
    text = """
    rules:
      Slots: {by: [{level: int}, {circle: int}], across: [1, 2], cell: int, rows: {1+: [2, 0]}}
      slots: {inputs: [{circle: {type: int, min: 1, max: 3}}], value: "Slots[1, circle]"}
    """
    assert [fault.message for fault in faults(tmp_path, text)] == [
        "this can come to 3, for which `Slots` has no column"
    ]


def test_a_switch_that_is_off_is_no_fault(tmp_path):
    text = """
    rules:
      uses_luck: {value: false}
      test: {outputs: [{result: int}], steps: [{result: d6}, {when: uses_luck, then: [{result: 6}]}]}
    """
    assert codes(tmp_path, text) == []


@pytest.mark.parametrize(
    ("value", "warns"),
    [
        ("far + heavy", True),
        ("max(far, 2) > heavy", True),
        ("floor(far - 1) - heavy", True),
        ("far + reach", False),
        ("far + heavy * 2", False),
        ("far / heavy + far", False),
        ("far + d6", False),
        ("pace(heavy)", True),
        ("far if d6 > 3 else heavy", True),
        ("pace(far if far > 1 else heavy)", True),
        ("pace(heavy * 2) + pace(far)", False),
        ("Range[heavy].aim", True),
        ("Range[far].aim", False),
        ("Trip(heavy).length", True),
        ("sum(each for each in [heavy, 1]) + far", True),
        ("count([heavy]) + far", False),
    ],
)
def test_mixed_units(tmp_path, value, warns):
    text = f"""
    rules:
      reach: {{value: 2, unit: m}}
      pace: {{inputs: [{{length: {{type: int, unit: m}}}}], value: length * 2}}
      Range: {{by: {{length: {{type: int, unit: m}}}}, columns: [{{aim: int}}], rows: {{up to 5: [0], 6+: [1]}}}}
      Trip: {{fields: [{{length: {{type: int, unit: m}}}}]}}
      sum_up: {{inputs: [{{far: {{type: int, unit: m}}}}, {{heavy: {{type: int, unit: kg}}}}], value: "{value}"}}
    """
    assert codes(tmp_path, text) == (["mixed-units"] if warns else [])


@pytest.mark.parametrize(
    ("steps", "warns"),
    [
        ("{far: heavy}", True),
        ("{load: heavy + 1}, {far: load}", True),
        ("{load: 0}, {for: each, in: '[heavy]', do: [{load: load + each}]}, {far: load}", True),
        ("{load: heavy}, {load: load * 3}, {far: load}", False),
        ("{far: heavy * 3}", False),
    ],
)
def test_mixed_units_in_steps(tmp_path, steps, warns):
    slots = "inputs: [{heavy: {type: int, unit: kg}}], outputs: [{far: {type: int, unit: m}}]"
    assert codes(tmp_path, f"rules: {{r: {{{slots}, steps: [{steps}]}}}}") == (["mixed-units"] if warns else [])


def test_mixed_units_in_a_cell(tmp_path):
    table = "Gait: {columns: [{pace: {type: int, unit: m}}], rows: {walk: [stride]}}"
    assert codes(tmp_path, f"rules: {{stride: {{value: 5, unit: ft}}, {table}}}") == ["mixed-units"]


@pytest.mark.parametrize(
    ("rule", "found"),
    [
        ("value: d6x>6", ["no-effect"]),
        ("inputs: [{n: int}], value: (n)d6rr<1", ["no-effect"]),
        ("inputs: [{n: int}], value: d(n)r>6", []),
        ("columns: [{harm: dice}], rows: {a: [2d4r=5+1]}", ["no-effect"]),
        ("outputs: [{x: {type: int, max: 5}}], steps: [{x: d6 + 3}]", ["no-effect"]),
        ("outputs: [{x: {type: int, min: 4, max: 9}}], steps: [{x: d6 + 3}]", []),
        ("inputs: [{hits: list of bool}], value: count(hits)", ["no-effect"]),
        ("inputs: [{hits: list of bool}], value: count(hit for hit in hits if hit)", []),
        ("inputs: [{hits: list of bool}], value: count(unique(hits)) == 1", []),
        ("value: count(f >= 5 for f in faces(4d6))", ["wrong-use"]),
        ("value: count(f >= 5 for f in faces(4d6) if f < 6)", ["wrong-use"]),
        ("value: 'count([d6 > 3, d8 > 3])'", ["wrong-use"]),
    ],
)
def test_what_would_have_no_effect(tmp_path, rule, found):
    assert codes(tmp_path, f"rules: {{r: {{{rule}}}}}") == found


@pytest.mark.parametrize(("name", "warns"), [("{d4 + 1} rats", True), ("{Loot}", True), ("{rune} stone", False)])
def test_unrolled_braces(tmp_path, name, warns):
    text = f"rules:\n  {LOOT}\n  Find: {{rows: {{a: '{name}'}}}}"
    assert codes(tmp_path, text) == (["unrolled-braces"] if warns else [])


@pytest.mark.parametrize("format", [1, 2])
def test_strict_fails_on_them_in_either_format(tmp_path, format):
    text = f"format: {format}\nid: game\nrules:\n  {LOOT}\n  search: {{inputs: {LUCK}, value: 'Loot[d6 + luck]'}}"
    source = write(tmp_path / "game.yaml", text)
    assert rulesc.check(source).ok and not rulesc.check(source, strict=True).ok


def random_number(rng, depth):
    if depth == 0:
        return rng.choice(["a", "b", "face", "item", str(rng.randint(-3, 6))])
    first, second = random_number(rng, depth - 1), random_number(rng, rng.randrange(depth))
    forms = ["({} + {})", "({} - {})", "({} * {})", "min({}, {})", "max({}, {})", "abs({})", "({} % 3)", "(-{})"]
    forms += ["floor({} / 2)", "round({} / -3)", "trunc({} / 2)", "clamp({}, 0, 2)", "({} if a > b else {})"]
    return rng.choice(forms).format(first, second)


def random_condition(rng, depth):
    if depth == 0:
        sign = rng.choice(["==", "!=", "<", "<=", ">", ">="])
        left = random_number(rng, rng.randrange(3)) + rng.choice(["", "", " / 2"])
        return rng.choice([f"{left} {sign} {random_number(rng, 0)}", f"a {sign} {left} <= 2", "wet"])
    first, second = random_condition(rng, depth - 1), random_condition(rng, rng.randrange(depth))
    return rng.choice(["({} and {})", "({} or {})", "(not {})"]).format(first, second)


def random_rule(rng, name):
    """It gives the labels of the cases that it took, and each case is on a line of its own."""
    lines = [
        f"  {name}:",
        "    inputs: [{a: {type: int, min: -1, max: 2}}, {b: {type: int, min: 0, max: 2}}, {wet: bool}]",
        "    outputs: [{taken: {type: list of int, default: []}}, {face: int}]",
        "    steps:",
        "      - face: d3",
        "      - for: item",
        "        in: 1..2",
        "        do:",
    ]
    for _ in range(2):
        lines.append("          - cases:")
        for _ in range(3):
            change = f"{rng.choice(['a', 'face'])}: '{random_number(rng, 1)}'"
            steps = (
                f"[{{taken: 'taken + [LINE]'}}, {{{change}}}]" if rng.random() < 0.4 else "[taken: 'taken + [LINE]']"
            )
            lines.append(f"              - {{when: '{random_condition(rng, rng.randrange(3))}', then: {steps}}}")
    return [*lines, "      - face: face + a"]


def test_a_case_that_is_called_unreachable_is_never_taken(tmp_path):
    rng, names = random.Random(1), [f"rule{number}" for number in range(40)]
    lines = manifest("rules:").split("\n") + [line for name in names for line in random_rule(rng, name)]
    text = "\n".join(line.replace("LINE", str(number)) for number, line in enumerate(lines, 1))
    source = write(tmp_path / "game.yaml", text)
    warned = {fault.line for fault in rulesc.check(source).diagnostics if fault.code == "unreachable-case"}
    rules, taken = Built(source, tmp_path / "out").rules, set()
    for name, a, b, wet, face in itertools.product(names, range(-1, 3), range(3), (False, True), (1, 2, 3)):
        taken.update(getattr(rules, name)(a, b, wet, dice=[face]).taken)
    assert len(warned) > 10 and len(taken) > 100
    assert not warned & taken


def choosing(*steps):
    listed = "".join(f"\n      - {step}" for step in steps)
    slots = f"inputs: {LUCK}\n    outputs: [{{x: {{type: int, default: 0}}}}]"
    return f"rules:\n  {LOOT}\n  search:\n    {slots}\n    steps:{listed}"


@pytest.mark.parametrize(
    ("steps", "found"),
    [
        (["{choose: x, from: 0..luck}", "{when: x > 1, then: [stop]}"], []),
        (["{choose: x, from: 0..luck}", "{when: x > 2, then: [stop]}"], ["unreachable-case"]),
        (["{may: Rest, when: luck > 1, then: [x += 1]}"], []),
        (["{may: Rest, when: luck > 2, then: [x += 1]}"], ["unreachable-case"]),
        (["choose: {a: {when: luck > 1, then: [x += 1]}, b: {when: luck < 1}}"], []),
        (["choose: {a: {when: luck > 2, then: [x += 1]}, b: {}}"], ["unreachable-case"]),
    ],
)
def test_the_ranges_of_choices(tmp_path, steps, found):
    assert codes(tmp_path, choosing(*steps)) == found


def test_a_miss_that_needs_an_answer_against_the_habit(tmp_path):
    steps = "{choose: x, from: 0..luck, usually: 0}", "{when: 'Loot[d6 + x] == Loot[1]', then: [stop]}"
    (fault,) = faults(tmp_path, choosing(*steps))
    assert "`search luck=2 --dice 6 --choose 2`" in fault.hint


def test_a_chosen_character_is_a_copy(tmp_path):
    text = """
    rules:
      Hero: {character: true, fields: [{health: int}]}
      heal:
        inputs: [{party: list of Hero}]
        updates: [party]
        outputs: [{healed: int}]
        steps: [{choose: friend, from: party}, friend.health += 1, {healed: friend.health}]
    """
    assert "changed-copy" in codes(tmp_path, text)
