"""`diff` compares what rules mean, and not how they are typed."""

from support import cli, manifest, write


def test_diff_is_of_meaning(tmp_path):
    def version(name, text):
        return write(tmp_path / f"{name}.yaml", manifest(f"rules:\n  {text}"))

    old = version("old", "{T: {roll: d4, rows: {1-4: Storm}}, a: {value: 2d6+1, name: A}}")
    same = version("same", "{a: {name: A, value: 2d6 + 1}, T: {rows: {01–04: Storm}, roll: d4}}  # reordered")
    assert cli("diff", old, same).output == "Nothing differs.\n"
    shown = cli("diff", old, version("new", "{T: {roll: d4, rows: {1-4: Hail}}, a: {value: 2d6+2, name: A}}")).output
    assert "Storm" in shown and "Hail" in shown and "8 → 9" in shown
