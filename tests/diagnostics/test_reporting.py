"""How faults are reported together, and in other formats. Each message by itself is in diagnostics/."""

import json

import pytest

import rulesc
from support import CASES, cli, faults, manifest, write


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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


def test_github_paths_start_at_the_repository(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(write(tmp_path / "games" / "g.yaml", manifest("rules: {a: {value: b}}")).parent)
    assert cli("check", "g.yaml", "--format", "github").stdout.startswith("::error file=games/g.yaml,line=3,")


def test_github_annotation(tmp_path):
    write(tmp_path / "g.yaml", manifest("rules: {a: {value: b}}"))
    assert cli("check", "g.yaml", "--format", "github").stdout.startswith("::error file=g.yaml,line=3,col=20,")
