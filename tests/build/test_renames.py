"""A name that changes only in case gives what a fresh build gives, on either kind of file system."""

import itertools
import os
import shutil
import unicodedata

import pytest

import rulesc
from caseless import ignore_case
from support import manifest, write

NAMES = {"ruleset": "game", "chapter": "café", "table": "omens", "language": "pt-br", "package": "mine"}
RENAMES = [
    {"ruleset": "Game"},
    {"chapter": "CAFÉ"},
    {"chapter": unicodedata.normalize("NFD", "café")},
    {"chapter": unicodedata.normalize("NFD", "Café")},
    {"table": "Omens"},
    {"language": "pt-BR"},
    {"package": "Mine"},
    {"ruleset": "GAME", "chapter": "Café", "table": "Omens", "language": "pt-BR", "package": "Mine"},
]


@pytest.fixture(params=["as it is", "ignoring case"])
def out(request, tmp_path, monkeypatch):
    if request.param == "ignoring case":
        ignore_case(tmp_path / "out", monkeypatch)
    return tmp_path / "out"


def build(out, force=False, **renamed):
    names, source = NAMES | renamed, out.parent / "rules"
    shutil.rmtree(source, ignore_errors=True)
    write(source / "ruleset.yaml", manifest(f"languages: [{names['language']}]", names["ruleset"]))
    write(source / f"{names['chapter']}.yaml", f"title: T\nrules: {{{names['table']}: {{rows: {{a: A}}}}}}")
    return rulesc.build(source, out, package=names["package"], force=force)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def fresh(out, **renamed):
    assert build(out.parent / "fresh", **renamed).ok
    return contents(out.parent / "fresh")


def test_the_mock_ignores_case_and_keeps_it(tmp_path, monkeypatch):
    ignore_case(tmp_path, monkeypatch)
    write(tmp_path / "Dir" / "É.txt", "first")
    write(tmp_path / "dir" / "e\u0301.TXT", "second")
    assert contents(tmp_path) == {"Dir/É.txt": b"second"}
    (tmp_path / "DIR" / "é.txt").unlink()
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("renamed", RENAMES, ids=ascii)
def test_rename(out, renamed):
    assert build(out).ok and build(out, **renamed).ok
    assert contents(out) == fresh(out, **renamed)
    assert build(out, **renamed).changed == ()


def test_other_files_do_not_hold_a_folder_to_its_old_name(out):
    build(out)
    write(out / "python/mine/game/notes.txt", "my notes")
    assert build(out, **RENAMES[-1]).ok
    assert fresh(out, **RENAMES[-1]).items() <= contents(out).items()
    assert (out / "python/mine/game/notes.txt").read_text() == "my notes"


def test_an_edited_page_is_not_lost_to_a_rename(out):
    build(out)
    page = write(out / "markdown/game/pt-br/café.md", "edited")
    assert [fault.code for fault in build(out, chapter="Café").diagnostics] == ["edited-output"]
    assert page.read_text() == "edited"
    assert build(out, force=True, chapter="Café").ok and contents(out) == fresh(out, chapter="Café")


@pytest.mark.parametrize("then", [{}, RENAMES[-1]], ids=["undone", "finished"])
@pytest.mark.parametrize("moves", [0, 1, 2, 5, 15, 25])
def test_interrupted_rename(out, monkeypatch, moves, then):
    build(out)
    replace, count = os.replace, itertools.count()

    def failing(*paths):
        if next(count) == moves:
            raise KeyboardInterrupt
        replace(*paths)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(KeyboardInterrupt):
        build(out, **RENAMES[-1])
    assert build(out, **then).ok and contents(out) == fresh(out, **then)


def test_a_package_is_not_renamed_under_another_ruleset(out):
    assert build(out, ruleset="other").ok and build(out).ok
    before = contents(out)
    (fault,) = build(out, package="Mine").diagnostics
    assert fault.code == "not-owned" and "`other`" in fault.message and contents(out) == before
