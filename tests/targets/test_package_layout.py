"""Generated code is read and kept in version control, so it is laid out for that."""

import difflib
import pickle
import shutil
import typing

import rulesc
from rulesets import Text, brutal, witcher
from support import GENERATED, ROOT, Built, manifest, write

SMALL_RULE = """
  vault:
    name: {en: Vaulting, ru: Перемахивание}
    inputs: [athletics]
    outputs: [{cleared: {name: {en: Cleared, ru: Удалось}, type: bool}}]
    steps:
      - require: athletics > 0
      - cleared: check(athletics, Difficulty.hard.target).success
"""


def test_no_line_is_too_long():
    files = list((GENERATED / "python").rglob("*.py"))
    assert len(files) > 100
    assert [line for path in files for line in path.read_text("utf-8").splitlines() if len(line) > 120] == []


def test_long_wording_and_long_sums_are_broken(tmp_path):
    name, ids = "Long words " * 40 + "x" * 300, [f"a_rather_long_input_{number}" for number in range(12)]
    rule = f"{{name: {name}, inputs: [{', '.join(f'{{{id}: int}}' for id in ids)}], value: d6 + {' * 2 + '.join(ids)}}}"
    game = Built(write(tmp_path / "game.yaml", manifest(f"rules: {{a: {rule}}}")), tmp_path / "out")
    assert game.explain.a(*[1] * 12, dice=[1]).steps[0].text == f"{name}: 24"
    assert max(len(line) for path in game.out.rglob("*.py") for line in path.read_text("utf-8").splitlines()) <= 120


def test_one_small_rule_adds_few_lines_and_moves_none(tmp_path):
    shutil.copytree(ROOT / "rules_data" / "brutal", tmp_path / "brutal")
    chapter = tmp_path / "brutal" / "climbing.yaml"
    chapter.write_text(chapter.read_text("utf-8").replace("\nrules:\n", f"\nrules:{SMALL_RULE}", 1), "utf-8")
    assert rulesc.build(tmp_path / "brutal", tmp_path / "out").ok
    folder, changed = tmp_path / "out" / "python" / "rulesets" / "brutal", []
    for path in folder.rglob("*.py"):
        before = (GENERATED / "python" / "rulesets" / "brutal" / path.relative_to(folder)).read_text("utf-8")
        lines = difflib.unified_diff(before.splitlines(), path.read_text("utf-8").splitlines(), n=0, lineterm="")
        changed += [line for line in list(lines)[2:] if line[0] in "+-"]
    assert 0 < len(changed) < 150
    assert all("import" in line for line in changed if line[0] == "-")


def test_chapters_may_use_each_other_in_a_circle(tmp_path):
    write(tmp_path / "game" / "ruleset.yaml", manifest(""))
    for name, other in (("a", "b"), ("b", "a")):
        own, theirs = name.upper(), other.upper()
        write(
            tmp_path / "game" / f"{name}.yaml",
            f"""
            rules:
              {own}:
                columns: [{{twin: {theirs}}}, {{kit: Kit{theirs}}}, {{roll_of: {{type: int, inputs: [{{n: int}}]}}}}]
                rows: {{x: {{twin: x, kit: {{row: x}}, roll_of: low_{other}(n)}}}}
              Kit{own}: {{fields: [{{row: {theirs}}}]}}
              low_{name}: {{inputs: [{{n: int}}], value: n + d2}}
              high_{name}: {{inputs: [{{row: {{type: {theirs}, default: x}}}}], value: low_{other}(row.roll_of(1))}}
            """,
        )
    game = Built(tmp_path / "game", tmp_path / "out")
    assert game.rules.A.X.twin is game.rules.B.X and game.rules.A.X.kit == game.rules.KitB("x")
    assert game.rules.A.X.roll_of(1, dice=[2]) == 3
    assert game.rules.high_a(dice=[1, 2]) == game.explain.high_b(dice=[1, 2]).result == 4
    assert list(game.odds.high_a()) == [3, 4, 5]


def test_classes_belong_to_the_public_module():
    assert b"rulesets.brutal._" not in pickle.dumps((brutal.check(5), brutal.Load.LIGHT, brutal.Modifier(1)))
    assert typing.get_type_hints(brutal.Modifier)["cause"] is brutal.Cause
    assert typing.get_type_hints(witcher.CheckSheetResult)["problems"] == tuple[Text, ...]


def test_version(tmp_path):
    game = Built(write(tmp_path / "game.yaml", manifest("version: 2nd printing")), tmp_path / "out")
    assert game.rules.__version__ == "2nd printing"
