"""Brutal's printed chapters are a short rulebook, and keep nothing back that a GM needs."""

import json
import re

import pytest

from support import GENERATED

PAGES = GENERATED / "markdown" / "brutal"
NOT_CHAPTERS = {"README", "glossary", "rulings", "screen"}
# The length of the book's own chapter. A summary has no business being longer.
WORDS_IN_SOURCE = 6_300
# The page on playing from a sheet summarises nothing, and only points to the others.
WORDS_ON_THE_SHEET = 1_100


@pytest.fixture(scope="module")
def rules():
    return json.loads((GENERATED / "json" / "brutal" / "ruleset.json").read_bytes())["rules"]


def chapters(language):
    pages = [page for page in sorted((PAGES / language).glob("*.md")) if page.stem not in NOT_CHAPTERS]
    assert len(pages) == 12
    return "\n".join(page.read_text("utf-8") for page in pages)


def section(title):
    return chapters("en").split(f"\n## {title}")[1].split("\n## ")[0]


def steps_in(tree):
    if isinstance(tree, list):
        for part in tree:
            yield from steps_in(part)
    elif isinstance(tree, dict):
        if "step" in tree:
            yield tree
        yield from steps_in(list(tree.values()))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_chapters_are_shorter_than_the_source(language):
    on_the_sheet = len((PAGES / language / "character.md").read_text("utf-8").split())
    assert len(chapters(language).split()) - on_the_sheet < WORDS_IN_SOURCE
    assert on_the_sheet < WORDS_ON_THE_SHEET


def test_the_direct_check_leads_with_the_roll():
    assert re.search(r"^1\. .*2d6", section("Direct check"), re.MULTILINE)


@pytest.mark.parametrize(
    "title", ["Hanging by the hands", "Swimming under water", "Moving a lifted weight", "Dragging a weight"]
)
def test_a_repeated_check_says_how_often(title):
    assert "every Endurance rounds" in section(title)


def test_each_thing_has_one_honest_name():
    assert not re.findall(r"\b[Ff]ailures\b|\bTD\b|\d lb\b", chapters("en"))


def test_no_refusal_is_hidden(rules):
    guards = [(name, step) for name, rule in rules.items() for step in steps_in(rule) if step["step"] == "require"]
    assert guards
    assert [name for name, step in guards if step.get("hidden")] == []


def test_every_label_is_in_russian_too_and_can_be_denied(rules):
    for name, rule in rules.items():
        for part in ("inputs", "outputs", "variables", "columns", "fields"):
            for slot in rule.get(part, []):
                assert re.search("[А-Яа-я]", slot["name"]["ru"]), (name, slot["id"])
                if slot["type"] == "bool":
                    assert set(slot["negative"]) == {"en", "ru"}, (name, slot["id"])
