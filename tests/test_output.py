"""What a build writes, and that nothing is ever lost."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rulesc
from support import ROOT, cli, manifest, process, write

KILLED = """
import os, sys, rulesc
left, replace = int(sys.argv[1]), os.replace
def dying(*paths):
    global left
    left -= 1
    os._exit(9) if left < 0 else replace(*paths)
os.replace = dying
rulesc.build(*sys.argv[2:])
"""


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def game(folder, value, name="game"):
    return write(folder / "rules" / f"{name}.yaml", manifest(f"rules: {{cap: {{value: {value}}}}}", name))


@pytest.fixture
def out(tmp_path):
    assert rulesc.build(game(tmp_path, 1), tmp_path / "out").ok
    return tmp_path / "out"


def test_one_number_reaches_every_output_and_no_other_file(tmp_path, out):
    changed = rulesc.build(game(tmp_path, 987), out).changed
    assert {name.split("/")[0] for name in changed} == {"python", "json", "markdown", "html"}
    assert all("987" in (out / name).read_text("utf-8") for name in changed)


def test_failed_build_changes_nothing(tmp_path, out):
    before = contents(out)
    assert not rulesc.build(game(tmp_path, "nope"), out) and not rulesc.build(game(tmp_path, "nope"), tmp_path / "new")
    assert contents(out) == before and not (tmp_path / "new").exists()


@pytest.mark.parametrize("moves", range(7))
def test_killed_build_is_noticed_and_repaired(tmp_path, out, moves):
    old = contents(out)
    rulesc.build(game(tmp_path, 2), tmp_path / "new")
    new = contents(tmp_path / "new")
    assert (
        subprocess.run([sys.executable, "-c", KILLED, str(moves), game(tmp_path, 2), out], check=False).returncode == 9
    )
    assert all(data in (old[name], new[name]) for name, data in contents(out).items() if name.parts[0][0] != ".")
    assert cli("build", game(tmp_path, 2), "-o", out, "--check").exit_code == 1
    assert rulesc.build(game(tmp_path, 1), out).ok and contents(out) == old


def test_full_disk(tmp_path, out, monkeypatch):
    before, write_bytes, room = contents(out), Path.write_bytes, iter(range(2))

    def filling(path, data):
        write_bytes(path, data[:5])
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", filling)
    assert [fault.code for fault in rulesc.build(game(tmp_path, 2), out).diagnostics] == ["unwritable"]
    assert contents(out) == before


def test_builds_at_once(tmp_path):
    sources, out = [game(tmp_path, 1, name) for name in "abcd"], tmp_path / "out"
    builds = [subprocess.Popen([sys.executable, "-m", "rulesc", "build", source, "-o", out]) for source in sources]
    assert [build.wait() for build in builds] == [0] * 4
    assert cli("build", tmp_path / "rules", "-o", out, "--check").exit_code == 0


def test_only_owned_files_go(tmp_path, out):
    mine = write(out / "json" / "game" / "notes.txt", "mine")
    assert rulesc.build(game(tmp_path, 1, "other"), out).ok and (out / "html" / "game").exists()
    game(tmp_path, 1).unlink()
    assert rulesc.build(tmp_path / "rules", out).ok
    assert not (out / "html" / "game").exists() and list(mine.parent.iterdir()) == [mine]


def test_hand_edit_needs_force(tmp_path, out):
    page = write(out / "html" / "game" / "en.html", "edited")
    assert not rulesc.build(game(tmp_path, 2), out) and page.read_text() == "edited"
    assert rulesc.build(game(tmp_path, 2), out, force=True) and page.read_text("utf-8") != "edited"


def test_same_bytes_anywhere(tmp_path):
    shutil.copytree(ROOT / "rules_data", tmp_path / "правила игры")
    process("build", "правила игры", cwd=tmp_path, env={"PYTHONHASHSEED": "5", "LC_ALL": "C"})
    made = contents(tmp_path / "generated")
    assert (
        len(made) > 100
        and [name for name, data in made.items() if (ROOT / "generated" / name).read_bytes() != data] == []
    )


def test_watch_survives_an_error(tmp_path):
    line = [sys.executable, "-m", "rulesc", "build", game(tmp_path, 1), "-o", tmp_path / "out", "--watch"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            for value, expected in (("nope", "Built"), (987, "unknown-name"), (987, "Built")):
                said = ""
                while "Watching" not in said and watcher.poll() is None:
                    said += watcher.stderr.readline()
                assert expected in said
                game(tmp_path, value)
        finally:
            watcher.kill()
    assert "987" in (tmp_path / "out" / "json" / "game" / "ruleset.json").read_text()
