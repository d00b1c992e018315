"""How deep a type may be."""

from support import CASES, Built, codes

FAULTS = CASES / "faults"


def test_a_type_ten_deep(tmp_path):
    given, expected = 1, 1
    for _ in range(10):
        given, expected = [given], (expected,)
    assert Built(FAULTS / "type_ten_deep.yaml", tmp_path, "g").rules.r(given) == expected
    assert codes(tmp_path, f"rules: {{r: {{inputs: [{{x: {'list of ' * 11}int}}], value: x}}}}") == ["limit"]
