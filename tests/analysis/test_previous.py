"""`previous` in a cell that a layer changes."""

import pytest

import rulesc
from support import CASES, built, manifest, write

FAULTS = CASES / "faults"


def layered(folder, base, changes):
    write(folder / "base.yaml", manifest(base, "base"))
    return built(folder, f"extends: base\nchanges: {changes}")


def test_previous_default_case(tmp_path):
    assert rulesc.check(FAULTS / "previous_default" / "house.yaml").ok


@pytest.mark.parametrize(
    "column, cell, expected",
    [
        ("default: x + 1", "previous * 10", 40),
        ("optional: true", "5 if previous == none else 6", 5),
    ],
)
def test_previous_is_what_the_row_had_by_default(tmp_path, column, cell, expected):
    table = f"T: {{columns: [{{g: {{type: int, inputs: [{{x: int}}], {column}}}}}], rows: {{a: A}}}}"
    base = f"rules: {{{table}, f: {{inputs: [{{n: int}}], value: T.a.g(n)}}}}"
    assert layered(tmp_path, base, f"{{T: {{rows: {{a: {{g: {cell}}}}}}}}}").rules.f(3) == expected
