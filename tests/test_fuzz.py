"""Whatever the parsers are given ends in a result or a located error."""

import json
import re
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

import rulesc
from rulesc.build.checked_import import checked_import
from rulesc.diagnostics import Report
from rulesc.importer.sheet import ImportOptions
from rulesc.runtime.dice import Dice
from rulesc.runtime.errors import RuleError
from rulesc.syntax.numbers import read_range
from support import CASES, write


def made_of(pieces, most=10):
    return st.lists(st.sampled_from(pieces.split("¦")) | st.text(max_size=1), max_size=most).map("".join)


EXPRESSIONS = made_of(
    "n¦T¦T.a¦.c¦1¦0.5¦2d6¦d¦!¦kh¦(¦)¦[¦]¦+¦-¦*¦/¦..¦,¦ if ¦ else ¦ for n in ¦==¦none¦min(¦roll(¦ not "
)
TOUR = (CASES / "good" / "tour.yaml").read_text("utf-8")


def builds_or_is_located(folder, text):
    result = rulesc.build(write(folder / "game.yaml", text), folder / "out")
    assert result.ok or all(fault.line >= 1 and fault.text for fault in result.diagnostics)


@given(
    expression=EXPRESSIONS,
    prose=made_of("{¦}¦{{¦*¦**¦- ¦\n¦T¦n¦a¦{T.a}¦ "),
    row=made_of("1¦-¦6¦+¦over ¦up to ¦..¦.", 4),
)
def test_expressions_prose_and_ranges(tmp_path_factory, expression, prose, row):
    rules = {
        "T": {"columns": [{"c": "int"}], "rows": {"a": {"c": 1}}},
        "R": {"roll": "d6", "rows": {row: "Row"} if len(row) % 2 else {"1-6": "Row"}},
        "a": {"inputs": [{"n": "int"}], "value": expression},
        "b": {"text": prose},
    }
    builds_or_is_located(tmp_path_factory.mktemp("fuzz"), json.dumps({"format": 2, "id": "game", "rules": rules}))


@given(st.integers(0, len(TOUR)), st.integers(0, 12), made_of(': ¦- ¦\n¦  ¦{¦}¦[¦]¦,¦"¦#¦&a ¦*a¦<<¦none¦remove¦.', 2))
def test_damaged_rules(tmp_path_factory, at, length, typed):
    builds_or_is_located(tmp_path_factory.mktemp("fuzz"), TOUR[:at] + typed + TOUR[at + length :])


@given(made_of("1¦2¦0¦66¦d¦к¦F¦%¦!¦kh¦kl¦+¦-¦*¦(¦)¦ "))
def test_dice_read_back(text):
    with suppress(RuleError):
        assert re.fullmatch(r"[-+*()\ddFkhl!]+", Dice(text)) and Dice(Dice(text)) == Dice(text)


@given(made_of("1¦0¦5¦-¦–¦..¦.¦/¦+¦over ¦under ¦up to ", 5))
def test_ranges_read_back(text):
    covered = read_range(text)
    assert covered is None or read_range(str(covered)) == covered


@given(made_of('d6¦1¦2-3¦,¦,¦;¦\t¦\n¦\n¦"¦Name¦да¦0,5¦-¦#¦none¦: ', 25), st.sampled_from(["utf-8", "utf-16", "cp1251"]))
def test_sheets(tmp_path_factory, text, encoding):
    path, report = tmp_path_factory.mktemp("fuzz") / "sheet.csv", Report()
    path.write_bytes(text.encode(encoding, "replace"))
    assert checked_import(path, ImportOptions(), report) or report.errors
    assert {fault.code for fault in report.diagnostics} <= {
        "bad-sheet",
        "doubtful-sheet",
        "encoding",
        "gap",
        "overlap",
        "unreachable-row",
        "bad-range",
    }
