"""What a build writes, and that nothing is ever lost."""

import errno
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import rulesc
from rulesc.build.build_all import check
from rulesc.source.files import FileReader
from support import GENERATED, ROOT, cli, manifest, process, write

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
    assert {name.split("/")[0] for name in changed} == {"python", "javascript", "json", "markdown", "html"}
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
    assert len(made) > 100 and [name for name, data in made.items() if (GENERATED / name).read_bytes() != data] == []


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


def test_an_editors_own_files_are_no_change(tmp_path):
    files, rules = FileReader(), game(tmp_path, 1).parent
    reads = check(str(rules), files).reads
    for name in (".game.yaml.swp", "game.yaml~", "#game.yaml", "notes.txt"):
        write(rules / name, "")
    assert not files.has_changed(reads)
    game(tmp_path, 1, "other")
    assert files.has_changed(reads)


def test_watch_follows_translations_and_pictures(tmp_path):
    rules = 'format: 2\nid: game\nlanguages: [en, fr]\nrules: {cap: {name: Cap, value: 1, text: "![Map](art/map.svg)"}}'
    source = write(tmp_path / "game" / "ruleset.yaml", rules).parent
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="9"/>'
    write(source / "art" / "map.svg", picture % 10)
    entry = 'msgctxt "cap.name"\nmsgid "Cap"\nmsgstr "%s"\n'
    saves = [
        ("game.fr.po", entry % "Plafond", "Plafond"),
        ("game.fr.po", entry % "Limite", "Limite"),
        ("art/map.svg", picture % 987, 'width="987"'),
    ]
    line = [sys.executable, "-m", "rulesc", "build", source, "-o", tmp_path / "out", "--watch", "--only", "markdown"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            assert any("Watching" in said for said in watcher.stderr)
            for name, text, expected in saves:
                write(tmp_path / "saving", text).replace(source / name)
                assert any("Watching" in said for said in watcher.stderr)
                assert any(expected.encode() in data for data in contents(tmp_path / "out").values())
        finally:
            watcher.kill()


@pytest.mark.parametrize("inside", [False, True], ids=["from outside", "from inside"])
def test_watch_waits_for_its_folder(tmp_path, inside):
    rules = game(tmp_path, 1).parent
    line = [sys.executable, "-m", "rulesc", "build", "." if inside else "rules", "-o", tmp_path / "out", "--watch"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, cwd=rules if inside else tmp_path) as watcher:
        try:
            assert any("Watching" in said for said in watcher.stderr)
            for value in (987, 654):
                shutil.rmtree(rules.rename(tmp_path / "away"))
                assert any("is gone" in said for said in watcher.stderr)
                game(tmp_path / "next", value).parent.rename(rules)
                assert any("Watching" in said for said in watcher.stderr)
                assert str(value) in (tmp_path / "out" / "json" / "game" / "ruleset.json").read_text()
        finally:
            watcher.kill()


MANIFEST = ".rulesc-manifest.json"
PAGE = "html/game/en.html"


def conflict(ours, theirs):
    return b"<<<<<<< HEAD\n" + ours + b"=======\n" + theirs + b">>>>>>> branch\n"


def fresh(tmp_path, source):
    assert rulesc.build(source, tmp_path / "fresh").ok
    return contents(tmp_path / "fresh")


def test_both_sides_of_a_conflict_are_owned(tmp_path, out):
    theirs = tmp_path / "theirs"
    game(tmp_path, 2)
    extra = game(tmp_path, 2, "extra")
    rulesc.build(tmp_path / "rules", theirs)
    extra.unlink()
    shutil.copytree(theirs / "html", out / "html", dirs_exist_ok=True)
    (out / MANIFEST).write_bytes(conflict((out / MANIFEST).read_bytes(), (theirs / MANIFEST).read_bytes()))
    source = game(tmp_path, 3).parent
    assert MANIFEST in cli("build", source, "-o", out, "--check").stderr
    result = rulesc.build(source, out)
    assert result.ok and [(fault.severity, fault.code) for fault in result.diagnostics] == [
        ("warning", "damaged-manifest")
    ]
    assert contents(out) == fresh(tmp_path, source)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: conflict(data, data),
        lambda data: data[: len(data) // 3],
        lambda data: b"",
        lambda data: b"\xff\x00" * 50,
        lambda data: b"[" * 100_000,
        lambda data: b'{"files": {"html/game/en.html": 5, "html/\\ud800": ["game", "0"]}}',
    ],
    ids=["conflict", "cut short", "empty", "binary", "deep", "wrong shape"],
)
def test_force_recovers_from_a_damaged_manifest_and_loses_nothing(tmp_path, out, damage):
    (out / MANIFEST).write_bytes(damage((out / MANIFEST).read_bytes()))
    for name in (PAGE, "html/game/notes.txt", f"set-aside/{PAGE}"):
        write(out / name, f"my {name}")
    before, source = contents(out), game(tmp_path, 2)
    (fault,) = rulesc.build(source, out).diagnostics
    assert fault.code == "damaged-manifest" and fault.file.endswith(MANIFEST) and contents(out) == before
    assert rulesc.build(source, out, force=True).ok
    assert fresh(tmp_path, source).items() <= contents(out).items()
    assert (out / "set-aside-2" / PAGE).read_text() == f"my {PAGE}"
    assert all((out / name).read_text() == f"my {name}" for name in ("html/game/notes.txt", f"set-aside/{PAGE}"))
    assert rulesc.build(source, out).diagnostics == ()


def project(tmp_path, name, version):
    source = write(tmp_path / "rules" / f"{name}.yaml", manifest(f"version: {version}", name))
    assert rulesc.build(source, tmp_path / "out").ok
    return tomllib.loads((tmp_path / "out/python/pyproject.toml").read_text("utf-8"))["project"]


@pytest.mark.parametrize(
    "written, version",
    [("2.10", "2.10"), ("v3.0rc1", "3.0rc1"), ('2-е "изд." \\', "1.0.0"), ("1.2.x", "1.0.0"), ("9" * 30, "1.0.0")],
)
def test_version_of_the_package(tmp_path, written, version):
    found = project(tmp_path, "game", written)
    assert found["version"] == version and found["description"].endswith(f": game {written}")


@pytest.mark.parametrize(
    ("package", "written", "name", "version"),
    [
        ("rules", "2.1", "rules", "2.1.0"),
        ("events", "3.0rc1", "events-rules", "3.0.0-rc.1"),
        ("MyRules", "1.2.3.4b2", "myrules", "1.2.3-beta.2+4"),
    ],
)
def test_a_name_and_a_version_that_npm_takes(tmp_path, package, written, name, version):
    source = write(tmp_path / "game.yaml", manifest(f'version: "{written}"'))
    said = cli("build", source, "-o", tmp_path / "out", "--package", package).stderr
    found = json.loads((tmp_path / "out" / "javascript" / "package.json").read_bytes())
    assert (found["name"], found["version"]) == (name, version) and (f"is `{name}`" in said) == (name != package)


def test_versions_of_rulesets_that_share_a_package(tmp_path):
    project(tmp_path, "b", "2.0")
    assert project(tmp_path, "a", "2.0")["version"] == "2.0"
    found = project(tmp_path, "a", "3.0")
    assert found["version"] == "1.0.0" and found["description"].endswith(": a 3.0, b 2.0")
    assert contents(tmp_path / "out") == fresh(tmp_path, tmp_path / "rules")


def test_uv_is_told_of_every_module(tmp_path, out):
    rulesc.build(game(tmp_path, 1, "other"), out, package="second")
    keys = tomllib.loads((out / "python/pyproject.toml").read_text())["tool"]["uv"]["cache-keys"]
    watched = {path for key in keys for path in (out / "python").glob(key["file"])}
    assert watched == {*out.rglob("*.py"), out / "python/pyproject.toml"}
