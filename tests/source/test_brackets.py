"""A bracket that is left open is named where it opens."""

import pytest

import rulesc
from support import CASES, faults

FAULTS = CASES / "faults"


def test_unclosed_bracket_case():
    (fault,) = rulesc.check(FAULTS / "unclosed_bracket.yaml").diagnostics
    assert "`[`" in fault.message and (fault.line, fault.column) == (4, 9)


@pytest.mark.parametrize("ending", ["", "\n", "\n\n# note\n", "\nrules:\n  a: {value: 1}\n", "\n  - a\n"])
@pytest.mark.parametrize("value", ["[", "{", "[a,", "[a", "{a:", "{a: 1,", "[[a],", "[a: b,"])
def test_an_open_bracket_is_named(tmp_path, value, ending):
    (fault,) = faults(tmp_path, f"broken: {value}{ending}")
    assert f"`{value[0]}`" in fault.message and (fault.line, fault.column) == (3, 9)
