"""Effects under house rules and supplements, and in `diff` and `review`."""

import pytest

import rulesc
from support import Built, cli, manifest, write

BASE = """
rules:
  Knack:
    rows:
      keen: {name: Keen, effects: {shoot.aim: [bonus += 2], shoot.wound: [harm += 1]}}
  Charm: {rows: {}}
  Archer:
    character: true
    fields: [{knacks: {type: list of Knack, default: []}}, {charms: {type: list of Charm, default: []}}]
  shoot:
    inputs: [{archer: Archer}]
    outputs: [{bonus: {type: int, default: 0}}, {harm: {type: int, default: 3}}]
    reads: Loose an arrow
    steps:
      - {id: aim, do: apply_effects(archer.knacks)}
      - {id: wound, do: "apply_effects(archer.knacks, archer.charms)"}
"""


@pytest.fixture
def base(tmp_path):
    return write(tmp_path / "base.yaml", manifest(BASE, "base"))


def layer(base, name, changes, more=""):
    return write(base.parent / f"{name}.yaml", manifest(f"extends: ./base.yaml\n{more}changes: {changes}", name))


def shot(source, **archer):
    result = Built(source, source.parent / "out", source.stem).rules.shoot(archer)
    return result.bonus, result.harm


@pytest.mark.parametrize(
    ("effects", "expected"),
    [("{shoot.aim: [bonus += 5]}", (5, 4)), ("{shoot.wound: remove}", (2, 3)), ("remove", (0, 3))],
)
def test_effects_are_changed_key_by_key(base, effects, expected):
    house = layer(base, "house", f"{{Knack: {{rows: {{keen: {{effects: {effects}}}}}}}}}")
    assert shot(house, knacks=["keen"]) == expected


def test_a_supplements_row_acts_in_its_tables_order(base):
    row = "{before: keen, effects: {shoot.wound: [{harm: harm * 2}]}}"
    cruel = layer(base, "cruel", f"{{Knack: {{rows: {{cruel: {row}}}}}}}", "supplement: true\n")
    assert shot(cruel, knacks=["keen", "cruel"]) == (2, 7)


def both(base, first, second):
    for name, step in (("one", first), ("two", second)):
        layer(
            base, name, f"{{Charm: {{rows: {{{name}: {{effects: {{shoot.wound: [{step}]}}}}}}}}}}", "supplement: true\n"
        )
    return write(base.parent / "both.yaml", manifest("extends: [./one.yaml, ./two.yaml]", "both"))


def test_supplements_fill_an_empty_table(base):
    assert shot(base) == (0, 3)
    assert shot(both(base, "harm += 10", "harm += 20"), charms=["two", "one"]) == (0, 33)


def test_supplements_conflict_where_the_order_of_their_effects_matters(base):
    assert [fault.code for fault in rulesc.check(both(base, "harm += 10", "{harm: harm * 2}")).diagnostics] == [
        "conflict"
    ]


def test_diff_tells_an_effect_under_its_row(base):
    house = layer(base, "house", "{Knack: {rows: {keen: {effects: {shoot.aim: [bonus += 5]}}}}}")
    told = " ".join(cli("diff", base, house).stdout.split())
    assert "Keen" in told and "add 2 to the Bonus" in told and "add 5 to the Bonus" in told


def test_reads_goes_stale_with_its_rule(base):
    cli("review", base, "--accept")
    assert rulesc.check(base, strict=True).ok
    base.write_text(base.read_text("utf-8").replace("    steps:\n", "    steps:\n      - harm += 1\n"), "utf-8")
    assert [fault.code for fault in rulesc.check(base).diagnostics] == ["stale-sentence"]


def test_a_stale_sentence_is_kept_off_the_page(base):
    worded = base.read_text("utf-8").replace("[bonus += 2]", "[{do: bonus += 2, say: Aim better.}]")
    caller = "  volley: {inputs: [{archer: Archer}], outputs: [{harm: int}], steps: [{harm: shoot(archer).harm}]}\n"
    cli("review", write(base, worded + caller), "--accept")
    assert "Aim better" in cli("show", base, "Knack").stdout and "oose an arrow" in cli("show", base, "volley").stdout
    write(
        base,
        worded.replace("bonus += 2", "bonus += 3").replace("    steps:\n", "    steps:\n      - harm += 1\n") + caller,
    )
    for page in (cli("show", base, "Knack").stdout, cli("show", base, "Knack.keen").stdout):
        assert "Aim better" not in page and "add 3 to the Bonus" in page
    assert "oose an arrow" not in cli("show", base, "volley").stdout
