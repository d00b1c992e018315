"""Each kind of fault gives its code, alone, and a message that is kept as a snapshot under its source."""

import json
import re

import pytest

import rulesc
from support import CASES, ROOT, cli, faults, manifest, write

STEPS = "rules:\n  p:\n    inputs: [{n: int}, {o: {type: int, optional: true}}]\n    outputs: [{x: int}]\n    steps:\n"
BASE = "rules: {cap: {value: 2}, twice: {value: cap * 2}, T: {columns: [{c: int}], rows: {a: {c: 1}}}}"
SOURCES = {
    "bad-character": "rules:\n\u00a0 a: {value: 1}",
    "bad-character dash": STEPS + "      -x: 1\n      - x: 2",
    "bad-dice": "rules: {a: {value: d1!}}",
    "bad-id": "rules: {1. Weather: {value: 1}}",
    "bad-id empty": "rules: {'': {value: 1}}",
    "bad-id word": "rules: {d6: {value: 1}}",
    "bad-range": "rules: {T: {roll: d6, rows: {6-1: A}}}",
    "code-fence": "```yaml\nrules: {}",
    "cycle": "rules: {T: {columns: [{c: int}], rows: {a: {c: T.b.c}, b: {c: T.a.c}}}}",
    "decimal-comma": "rules: {a: {value: 1,000}}",
    "duplicate-id": "rules: {a: {inputs: [{n: int}, {n: int}], value: n}}",
    "duplicate-key": "rules:\n  a: {value: 1}\n  a: {value: 2}",
    "empty-value": "rules:\n  a:\n    value:",
    "failing-example": "rules: {a: {value: 2d6, examples: [{odds: {result == 7: 1/5}}]}}",
    "failing-grid": "rules: {a: {inputs: [{n: {type: int, max: 2}}], value: n, tabulate: [{down: {n: 1..3}}]}}",
    "gap": "rules: {T: {roll: d6!, rows: {1-5: A, 7-11: B}}}",
    "indentation": "rules:\n  a:\n    value: 1\n   name: A",
    "limit": "rules: {a: {value: count(1..100001)}}",
    "may-be-none": STEPS + "      - x: o + 1",
    "may-be-none loop": STEPS + "      - o: 1\n      - x: 0\n      - {for: i, in: 1..n, do: [{x: o}, {o: none}]}",
    "missing-key": "rules: {a: {inputs: [{n: int}]}}",
    "missing-translation": "languages: [en, ru]\nrules: {a: {name: {en: A}, value: 1}, b: {name: {en: B}, value: 1}}",
    "missing-type": "rules: {a: {inputs: [n], value: n}}",
    "missing-value": "rules: {T: {columns: [{c: int}], rows: {a: A}}}",
    "name-clash": "rules: {cap: {value: 1}, CAP: {value: 2}}",
    "needs-quotes": "rules:\n  a:\n    text: Note: roll",
    "needs-quotes brace": "rules:\n  a:\n    text: {cap} at most",
    "needs-quotes star": "rules:\n  a:\n    text: *Always* roll",
    "no-ruleset": "extends: brutl",
    "no-value": "rules: {a: {value: 1 / 0}}",
    "out-of-range": "rules: {T: {columns: [{c: {type: int, max: 5}}], rows: {a: {c: 6}}}}",
    "overlap": "rules: {T: {roll: d6, rows: {1-4: A, 4-6: B}}}",
    "row-condition": "rules: {T: {columns: [{c: int}], require: [c > 0], rows: {a: {c: 0}}}}",
    "still-used": "extends: base\nchanges: {cap: remove}",
    "swallowed-text": "rules:\n  a:\n    text: See table #2",
    "swallowed-text key": "rules:\n  a:\n    text: >-\n      Roll.\n      screen: true",
    "syntax": "rules: {a: {value: 2 => 1}}",
    "tab": "rules:\n\ta: {value: 1}",
    "translation-drift": "languages: [en, ru]\nrules: {a: {text: {en: Add 2, ru: Плюс 3}}}",
    "two-documents": "---\nrules: {}",
    "type-mismatch": STEPS + "      - x: n > 1",
    "type-mismatch layer": "extends: base\nchanges: {cap: {value: 'true'}}",
    "unknown-key": "Rules: {}",
    "unknown-language": "rules: {a: {text: {ru: А}}, b: {text: {ru: Б}}}",
    "unknown-name": "rules:\n  cap: {value: 1}\n  a:\n    value: >\n      1 +\n      cpa",
    "unknown-name row": "extends: base\nchanges: {T: {rows: {b: {c: 2}}}}",
    "unreachable-row": "rules: {T: {roll: 2d6, rows: {1: A, 2-12: B}}}",
    "unreachable-step": STEPS + "      - x: 1\n      - stop\n      - x: 2",
    "unread-variable": STEPS + "      - x: 1\n      - y: 2",
    "unset-output": STEPS + "      - {when: n > 1, then: [stop]}\n      - x: 1",
    "unset-variable": STEPS + "      - {when: n > 1, then: [{y: 1}]}\n      - x: y",
    "unused-term": "terms: {luck: {type: int}}",
    "wrong-inputs": "rules: {f: {inputs: [{n: int}], value: n}, a: {value: f()}}",
    "wrong-shape": "rules: {a: 5}",
    "wrong-shape layer": "extends: base\nchanges: {T: {rows: {a: 6}}}",
    "wrong-use": "rules: {f: {value: d6}, a: {value: f + 1}}",
    "wrong-value": "rounding: nearst",
    "yaml": "rules:\n  a:\n    name:A\n    value: 1",
}
# Faults that no one file's text gives. Each has a snapshot below.
OF_FILES = {"encoding", "empty-file", "left-out", "unreadable-file", "bad-sheet"}
OF_OUTPUT = {"out-of-date", "not-owned", "edited-output", "unwritable", "damaged-manifest"}


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("case", SOURCES)
def test_message(case, tmp_path, snapshot):
    write(tmp_path / "base.yaml", manifest(BASE, "base"))
    (fault,) = faults(tmp_path, SOURCES[case])
    assert fault.code == case.split()[0]
    assert f"{SOURCES[case]}\n\n{fault}" == snapshot


def test_faults_of_files(tmp_path, snapshot):
    write(tmp_path / "g" / "ruleset.yaml", manifest(""))
    for name, data in {"a.yaml": "title: Café".encode("cp1252"), "b.yaml": b"", "c.yaml.txt": b"title: C"}.items():
        (tmp_path / "g" / name).write_bytes(data)
    write(tmp_path / "s.csv", "d6,Find\n2-Jan,Boots\n")
    shown = cli("check", "g").stderr + cli("import", "s.csv").stderr + cli("import", "none.csv").stderr
    assert set(re.findall(r"^\w+\[(.*?)\]", shown, re.MULTILINE)) == OF_FILES
    assert shown == snapshot


def test_faults_of_the_output(tmp_path, snapshot):
    write(tmp_path / "g.yaml", manifest("rules: {a: {value: 1}}"))
    cli("build", "g.yaml")
    write(tmp_path / "generated/html/game/en.html", "edited")
    write(tmp_path / "mine/python/pyproject.toml", "mine")
    write(tmp_path / "merged/.rulesc-manifest.json", "<<<<<<< HEAD")
    options = (["--check"], [], ["-o", "mine"], ["-o", "g.yaml/x"], ["-o", "merged", "--check"])
    shown = "".join(cli("build", "g.yaml", *option).stderr for option in options)
    assert set(re.findall(r"^\w+\[(.*?)\]", shown, re.MULTILINE)) == OF_OUTPUT
    assert shown == snapshot


def test_every_code_is_tested_and_in_the_manual():
    listed = set(re.findall(r"^\| `([a-z-]+)`", (ROOT / "docs" / "errors.md").read_text("utf-8"), re.MULTILINE))
    source = "".join(path.read_text("utf-8") for path in (ROOT / "compiler").rglob("*.py"))
    assert set(re.findall(r'(?:\berror|\.warn|Fault\.at|Slip)\(\s*"([a-z-]+)"', source)) <= listed
    assert listed == {case.split()[0] for case in SOURCES} | OF_FILES | OF_OUTPUT


@pytest.mark.parametrize("path", sorted((CASES / "bad").iterdir()), ids=lambda path: path.stem)
def test_bad_cases(path):
    lines, result = path.read_text("utf-8").split("\n"), cli("check", path, "--format", "json")
    (fault,) = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1 and "# here" in lines[fault["line"] - 1]
    said = " ".join([fault["message"], fault["hint"] or "", *(note["message"] for note in fault["related"])])
    assert all(word.strip() in said for word in lines[0].removeprefix("# mentions:").split(";"))


@pytest.mark.parametrize("path", sorted((CASES / "good").iterdir()), ids=lambda path: path.stem)
def test_good_cases(path):
    assert rulesc.check(path, strict=True).ok


def test_independent_faults_come_together_and_no_others(tmp_path):
    text = """
        rules:
          a: {valeu: 1}
          b: {value: a + 1}
          c: {value: nope + (1 > true)}
          d: {value: 2, examples: [{expect: 3}]}
    """
    assert [fault.code for fault in faults(tmp_path, text)] == [
        "unknown-key",
        "unknown-name",
        "type-mismatch",
        "failing-example",
    ]


def test_github_annotation(tmp_path):
    write(tmp_path / "g.yaml", manifest("rules: {a: {value: b}}"))
    assert cli("check", "g.yaml", "--format", "github").stdout.startswith("::error file=g.yaml,line=3,col=20,")
