"""The PDF, read back as text with the place of each word."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from support import GAMES, SHIPPED, cli, manifest, needs, write

AWKWARD = Path(__file__).parent / "awkward"
pytestmark = needs("pdftotext")


def printed(folder, *arguments):
    """The text of each page, as it is laid out."""
    result = cli("print", *arguments, "-o", folder / "book.pdf")
    assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
    return subprocess.check_output(["pdftotext", "-layout", folder / "book.pdf", "-"]).decode().split("\f")[:-1]


@pytest.mark.parametrize(("game", "language"), [*((game, "ru") for game in GAMES), *((game, "en") for game in SHIPPED)])
def test_the_screen_is_packed_and_explains_its_marks(game, language, tmp_path):
    sides = printed(tmp_path, game, "--screen", "--lang", language)
    assert len(sides) <= 3
    for side in sides:
        assert not re.search(r"^\s*\(\w+\)\s*$", side, re.MULTILINE)
        assert "†" not in side or re.search("† (Provisional|Часть)", side)


@pytest.mark.parametrize("paper", ["a4", "a5", "letter"])
@pytest.mark.parametrize("game", ["srd", AWKWARD], ids=["srd", "awkward"])
def test_nothing_is_printed_over_anything_or_off_the_page(game, paper, tmp_path):
    printed(tmp_path, game, "--paper", paper)
    boxes = subprocess.check_output(["pdftotext", "-bbox", tmp_path / "book.pdf", "-"]).decode()
    for page in boxes.split("<page ")[1:]:
        width, height = map(float, re.findall(r"[\d.]+", page)[:2])
        places = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">([A-Za-z]{3,})<', page)
        words = sorted(((*map(float, place[:4]), place[4]) for place in places), key=lambda word: word[1])
        assert all(30 < x0 and x1 < width - 30 and y1 < height - 28 for x0, _, x1, y1, _ in words)
        for index, (x0, y0, x1, y1, word) in enumerate(words):
            for other in words[index + 1 : index + 40]:
                assert not (other[1] < (y0 + y1) / 2 and other[0] < x1 - 1 and x0 < other[2] - 1), (word, other[4])


def test_awkward_tables(tmp_path):
    title, contents, *pages, index = printed(tmp_path, AWKWARD)
    assert "The Awkward Marches" in title and "Grey heron" in contents and re.search(r"Old pike, \d", index)
    # A hundred short names stand in runs, under their heading.
    (villages,) = [page for page in pages if "Village names" in page]
    assert "Ivywell" in villages and re.search(r"1 +Ashby +\d+ +\w+ +\d+ +\w+", villages)
    # Each part of a long, wide table has all of its columns, and whole words over them.
    cargo = [page for page in pages if " ale " in page]
    assert len(cargo) == 2 and all("Uncharacteristically" in page and "Smugglers" in page for page in cargo)
    assert re.search(r"Cargo\s+Prices at each market:\s+Northernmost", cargo[0])


def test_the_weapons_are_one_table(tmp_path):
    text = "".join(printed(tmp_path, "srd"))
    assert re.search(r"Greatsword +Martial melee +50 gp .* 2d6 +Slashing .* Heavy", text)
    assert re.search(r"STR +DEX +CON +INT +WIS +CHA", text)


def test_a_character_sheet(tmp_path):
    sheet = "".join(printed(tmp_path, "rubaily", "--form", "Sheet"))
    assert all(label in sheet for label in ("Character sheet", "Reflexes", "Swordsmanship", "Purchases"))
    assert cli("print", "rubaily", "--form", "attack").exit_code == 1


def test_one_column(tmp_path):
    rules = "".join(f"  rule{number}: {{text: {'Some words to fill a line. ' * 12}}}\n" for number in range(6))
    for columns in (1, 2):
        source = write(tmp_path / "game.yaml", manifest(f"book: {{columns: {columns}}}\nrules:\n{rules}"))
        page = printed(tmp_path, source)[0]
        assert max(len(re.findall(r"Rule\d", line)) for line in page.splitlines()) == columns


def test_a_sign_that_no_font_has(tmp_path):
    source = write(tmp_path / "game.yaml", manifest("rules: {a: {text: 龍 and 🎲 and Ω}}"))
    said = cli("print", source, "-o", tmp_path / "book.pdf").stderr
    assert "龍 (U+9F8D), 🎲 (U+1F3B2), so" in said and "fonts: {extra:" in said


def test_a_supplied_font_is_used(tmp_path):
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    if not font.exists():
        pytest.skip("needs DejaVu Sans")
    shutil.copy(font, tmp_path)
    rules = "rules: {a: {text: ᐁ}}"
    assert "U+1401" in cli("print", write(tmp_path / "game.yaml", manifest(rules)), "-o", tmp_path / "a.pdf").stderr
    printed(tmp_path, write(tmp_path / "game.yaml", manifest(f"book: {{fonts: {{extra: DejaVuSans.ttf}}}}\n{rules}")))


def test_wording_stays_text_and_the_file_is_repeatable(tmp_path):
    source = write(tmp_path / "game.yaml", manifest("rules: {a: {name: '#panic() $x$ @y Сила', value: d6}}"))
    assert "#panic() $x$ @y Сила" in "".join(printed(tmp_path, source))
    first = (tmp_path / "book.pdf").read_bytes()
    printed(tmp_path, source)
    assert (tmp_path / "book.pdf").read_bytes() == first


@pytest.mark.parametrize("options", [[], ["--screen"]])
def test_a_game_with_nothing_to_print(tmp_path, options):
    assert printed(tmp_path, write(tmp_path / "game.yaml", manifest("rules: {a: {value: 1, hidden: true}}")), *options)


def test_the_lines_of_long_titles_stand_apart_and_no_word_is_broken(tmp_path):
    text = "Uncharacteristically, re-enlistment disadvantages. " * 40
    title = "Jaggy pygmy " * 7
    write(tmp_path / "game" / "ruleset.yaml", manifest(f"title: {title}"))
    write(tmp_path / "game" / "long.yaml", f"title: {title.upper()}\nrules: {{a: {{text: '{text}'}}}}")
    (page,) = printed(tmp_path, tmp_path / "game")
    assert page.count("Uncharacteristically") == page.count("re-enlistment") == page.count("disadvantages") == 40
    boxes = subprocess.check_output(["pdftotext", "-bbox", tmp_path / "book.pdf", "-"]).decode()
    for word in ("Jaggy", "JAGGY"):
        places = re.findall(rf'yMin="([^"]*)" xMax="[^"]*" yMax="([^"]*)">{word}<', boxes)
        first, second, *_ = sorted({(float(top), float(bottom)) for top, bottom in places})
        assert second[0] >= first[1] - 1
