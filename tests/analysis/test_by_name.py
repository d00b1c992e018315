"""Inputs, outputs and fields that are given only by name."""

from dataclasses import astuple

import pytest

from support import Built, built, codes, manifest, write

BASE = """
rules:
  Pack:
    fields: [{wet: {type: int, default: 0, by_name: true}}, {weight: int}]
  spare: {value: "Pack(7, wet=2)"}
  heft:
    inputs: [{pack: Pack}]
    value: pack.weight * 10 + pack.wet
  repacked:
    inputs: [{pack: Pack}]
    outputs: [{result: Pack}]
    steps:
      - pack.wet: 5
      - result: pack
  pace:
    inputs: [{legs: int}, {wind: {type: int, default: 0, by_name: true}}]
    value: legs * 100 + wind * 10
  leap:
    outputs: [{slip: {type: number, default: 1/2, by_name: true}}, {far: int}]
    steps: [{far: 4}, {id: land, slip: 1/4}]
"""


def layered(folder, text):
    write(folder / "base.yaml", manifest(BASE, "base"))
    return Built(write(folder / "game.yaml", manifest(f"extends: base\n{text}")), folder / "out").rules


def test_an_input_has_no_position(tmp_path):
    game = built(tmp_path, BASE)
    assert (game.rules.pace(2), game.rules.pace(2, wind=3)) == (200, 230)
    for module in (game.rules, game.odds, game.explain):
        with pytest.raises(TypeError):
            module.pace(2, 3)
    assert [slot.get("by_name") for slot in game.json()["rules"]["pace"]["inputs"]] == [None, True]
    assert codes(tmp_path, BASE + "  trip: {value: 'pace(2, 3)'}") == ["wrong-inputs"]


def test_a_field_has_no_position(tmp_path):
    game = built(tmp_path, BASE).rules
    assert [game.heft(pack) for pack in (game.Pack(4), game.Pack(4, wet=1), {"weight": 3}, game.SPARE)] == [
        40,
        41,
        30,
        72,
    ]
    assert game.repacked(game.Pack(4)) == game.Pack(4, wet=5)


def test_a_layer_takes_the_next_position(tmp_path):
    game = layered(
        tmp_path,
        "changes: {pace: {inputs: [{hill: int}], value: previous + hill}}\nrules: {trip: {value: 'pace(2, 3)'}}",
    )
    assert (game.pace(2, 3), game.TRIP, game.pace(2, 3, wind=1)) == (203, 203, 213)


def test_a_layer_that_had_the_same_input_keeps_its_position(tmp_path):
    game = layered(tmp_path, "changes: {pace: {inputs: [{hill: int}, {wind: int}], value: previous + hill}}")
    assert game.pace(2, 3, 1) == 213


def test_an_output_comes_last_and_may_be_left_out(tmp_path):
    game = layered(tmp_path, "changes: {leap: {outputs: [{high: int}], steps: {rise: {after: land, high: 2}}}}")
    result = game.leap()
    assert astuple(result) == (4, 2, 0.25)
    assert result == type(result)(4, 2, slip=0.25)
    assert type(result)(4, 2).slip == 0.5


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("{inputs: [{a: {type: int, by_name: true}}], value: a}", "missing-key"),
        ("{columns: [{a: {type: int, default: 0, by_name: true}}], rows: {b: {a: 1}}}", "unknown-key"),
    ],
)
def test_misuse(tmp_path, rule, code):
    assert codes(tmp_path, f"rules: {{odd: {rule}}}") == [code]
