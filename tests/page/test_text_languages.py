"""Text that stands in for a missing translation says which language it is in."""

import pytest

from support import built, needs, write

pytestmark = [needs("chromium"), pytest.mark.xdist_group("text languages")]

GAME = """
    languages: [en, ru, de]
    rules:
      Hero:
        name: {en: Hero, ru: Герой, de: Held}
        character: true
        fields:
          - grit: {type: int, name: {en: True grit}}
          - gold: {type: int, name: {en: Gold, ru: Золото, de: Gold}}
      Sky:
        name: Evening sky
        text: {en: "It's *never* the same, for 2d6 days."}
        roll: d2
        rows: {1: Clear night, 2: {name: {ru: Гроза}}}
      watch:
        name: {en: Watch, ru: Дозор, de: Wache}
        text: {en: "Look at {Sky}.", ru: "Взгляните на {Sky} дважды.", de: "Seht auf {Sky} hinauf."}
      rest: {name: Long rest, text: Sleep until dawn.}
"""
CATALOGUE = 'msgctxt "rest.name"\nmsgid "Long rest"\nmsgstr "Lange Rast"\n'
# The language of each place where some words stand.
LANGUAGES = """words => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = new Set();
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (data.includes(words) && !parentElement.closest("script, [data-live]"))
            found.add(parentElement.closest("[lang]").lang);
    }
    return [...found].join();
}"""
UNTRANSLATED = ["Evening sky", "never", "the same", "days", "Clear night", "True grit", "Sleep until dawn"]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    write(folder / "game.de.po", CATALOGUE)
    return (built(folder, GAME).out / "html" / "game").as_uri()


@pytest.mark.parametrize(
    ("language", "own", "english"),
    [
        ("en", ["Watch", "Contents"], []),
        ("ru", ["Дозор", "Взгляните на", "дважды", "Золото", "Содержание"], ["Long rest"]),
        ("de", ["Wache", "Seht auf", "hinauf", "Gold", "Lange Rast"], ["Contents", "Skip to the rules"]),
    ],
)
def test_each_text_has_its_language(tab, address, language, own, english):
    tab.goto(f"{address}/{language}.html")
    expected = dict.fromkeys(own, language) | dict.fromkeys(UNTRANSLATED + english, "en") | {"Гроза": "ru"}
    assert {words: tab.evaluate(LANGUAGES, words) for words in expected} == expected


def test_so_do_the_labels_that_scripts_add(tab, address):
    for language, marked in (("de", "en"), ("ru", "ru")):
        tab.goto(f"{address}/{language}.html")
        assert tab.locator("#bar button").last.evaluate("button => button.closest('[lang]').lang") == marked
