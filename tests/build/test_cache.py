"""A build that uses the cache gives just what a cold one gives."""

import os
import random
import shutil

import pytest

from rulesc.build import build_one, cache
from support import cli, write

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="9"/>'
BASE = """\
format: 2
id: base
version: "1.{0}"
book: {{cover: cover.svg}}
chapters: [moves]
"""
MOVES = """\
rules:
  leap:
    name: Leap
    outputs: [{{falls: bool}}]
    steps:
      - say: Roll, and hope.
        falls: 2d6 < {0}
"""
HOUSE = """\
format: 2
id: house
extends: base
languages: [en, fr]
rules:
  luck: {{value: d{0}}}
"""
TRANSLATION = """\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "leap.name"
msgid "Leap"
msgstr "Saut{0}"
"""
TEXTS = {
    "base/ruleset.yaml": BASE,
    "base/moves.yaml": MOVES,
    "base/cover.svg": PICTURE,
    "house/ruleset.yaml": HOUSE,
    "house/house.fr.po": TRANSLATION,
    "other.yaml": "format: 2\nid: other\nrules: {{swing: {{value: d{0}}}}}\n",
    "base/stray.yaml": "rules: {{lost: {{value: {0}}}}}\n",
}


@pytest.fixture
def games(tmp_path, monkeypatch):
    monkeypatch.setenv("RULESC_CACHE", str(tmp_path / "cache"))
    for name, text in TEXTS.items():
        if name != "base/stray.yaml":
            write(tmp_path / "games" / name, text.format(6))
    return tmp_path / "games"


@pytest.fixture
def made(monkeypatch):
    """The names of the rulesets that were built, and not taken from the cache."""
    names, build = [], build_one.build_one
    monkeypatch.setattr(build_one, "build_one", lambda path, **rest: names.append(path.name) or build(path, **rest))
    return names


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit_at_random(games, chance):
    name = chance.choice(list(TEXTS))
    kind = chance.choice(["change"] * 6 + ["delete", "spoil", "accept", "unlock", "lose output", "nothing"])
    if kind == "change":
        for each, text in TEXTS.items():
            if each == name or (each != "base/stray.yaml" and not (games / each).exists()):
                write(games / each, text.format(chance.randint(4, 9)))
        for path in games.rglob("*.*"):
            path.write_text(path.read_text("utf-8").removesuffix("\n]spoilt"), "utf-8")
    elif kind == "delete":
        (games / name).unlink(missing_ok=True)
    elif kind == "spoil":
        write(games / name, TEXTS[name].format(6) + "\n]spoilt")
    elif kind == "accept":
        cli("review", games / "base", "--accept")
    elif kind == "unlock":
        (games / "base" / "base.lock").unlink(missing_ok=True)
    elif kind == "lose output":
        chance.choice(sorted((games.parent / "out").glob("*/*/*.*"))).unlink()


@pytest.mark.parametrize("seed", range(3))
def test_random_edits(games, tmp_path, monkeypatch, made, seed):
    chance, out, start = random.Random(seed), tmp_path / "out", tmp_path / "start"
    assert cli("build", games, "-o", out).exit_code == 0
    recalled = 0
    for _ in range(20):
        edit_at_random(games, chance)
        shutil.copytree(out, start, copy_function=os.link)  # a build replaces files, and never rewrites one
        made.clear()
        warm = cli("build", games, "-o", out)
        warm_files, recalled = contents(out), recalled - len(made)
        shutil.rmtree(out)
        start.rename(out)
        made.clear()
        with monkeypatch.context() as patch:
            patch.setenv("RULESC_CACHE", "")
            cold = cli("build", games, "-o", out)
        recalled += len(made)
        assert (warm.exit_code, warm.output) == (cold.exit_code, cold.output)
        assert warm_files == contents(out)
    assert recalled > 5


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ("base/moves.yaml", {"base", "house"}),
        ("base/cover.svg", {"base", "house"}),
        ("house/house.fr.po", {"house"}),
        ("other.yaml", {"other.yaml"}),
    ],
)
def test_only_what_rests_on_an_edit_is_made_again(games, tmp_path, made, edited, expected):
    cli("build", games, "-o", tmp_path / "out")
    made.clear()
    cli("build", games, "-o", tmp_path / "out")
    assert made == []
    write(games / edited, TEXTS[edited].format(7))
    assert cli("build", games, "-o", tmp_path / "out").exit_code == 0
    assert set(made) == expected


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"1", b"2")])
def test_a_damaged_record_only_costs_time(games, tmp_path, made, damage):
    cli("build", games, "-o", tmp_path / "out")
    for record in (tmp_path / "cache").iterdir():
        record.write_bytes(damage(record.read_bytes()))
    made.clear()
    assert cli("build", games, "-o", tmp_path / "out", "--check").exit_code == 0
    assert len(made) == 3


def test_house_rules_on_one_base_are_remembered_apart(games, tmp_path, made):
    write(
        games / "noisy.yaml",
        "format: 2\nid: noisy\nextends: base\nrules: {odd: {value: 1, name: {en: Odd}}}\nlanguages: [en, de]\n",
    )
    write(games / "quiet.yaml", "format: 2\nid: quiet\nextends: base\n")
    assert "`de`" in cli("build", games, "-o", tmp_path / "out").output
    write(games / "noisy.yaml", "format: 2\nid: noisy\nextends: base\n")
    made.clear()
    assert "`de`" not in cli("build", games, "-o", tmp_path / "out").output
    assert made == ["noisy.yaml"]
    write(games / "base" / "moves.yaml", MOVES.format(7))
    made.clear()
    cli("build", games, "-o", tmp_path / "out")
    assert set(made) == {"base", "house", "noisy.yaml", "quiet.yaml"}


def test_a_cache_that_cannot_be_written(games, tmp_path):
    write(tmp_path / "cache", "a file, and no folder")
    assert cli("build", games, "-o", tmp_path / "out").exit_code == 0


def test_another_compiler_starts_afresh(games, tmp_path, monkeypatch, made):
    cli("build", games, "-o", tmp_path / "out")
    monkeypatch.setattr(cache, "_compiler", lambda: "another")
    cli("build", games, "-o", tmp_path / "out")
    assert len(made) == 6


def test_an_edited_output_is_not_taken_for_the_right_one(games, tmp_path):
    cli("build", games, "-o", tmp_path / "out")
    right = contents(tmp_path / "out")
    write(tmp_path / "out" / "json" / "other" / "ruleset.json", "{}")
    assert cli("build", games, "-o", tmp_path / "out", "--check").exit_code == 1
    assert cli("build", games, "-o", tmp_path / "out", "--force").exit_code == 0
    assert contents(tmp_path / "out") == right
