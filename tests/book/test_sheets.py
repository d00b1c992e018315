"""A character as a sheet: in the book, and by itself, blank or filled in."""

import re
import subprocess

import pytest

from support import built, cli, manifest, needs, write

GAME = """
rules:
  Stat: {rows: {iron: Iron, wits: Wits}}
  Burden: {rows: {wounded: Wounded, shaken: Shaken}}
  Secret: {hidden: true, rows: {mole: Turncoat}}
  Vow:
    fields:
      - aim: text
      - ticks: {type: int, min: 0, max: 3, default: 0, track: true}
      - weight: {type: int, default: 7}
      - worth: {value: ticks * weight}
  Horse: {fields: [{pace: {type: int, default: 4}}, {gallop: {value: pace * 111}}]}
  limit_for:
    inputs: [{level: int}]
    outputs: [{result: int}]
    steps: [{result: level * 30}]
  Hero:
    character: true
    fields:
      - name: {type: text, default: Kira}
      - stats: {type: map of Stat to int, min: 1, max: 3, default: {iron: 2}}
      - health: {type: int, min: 0, max: 2, default: 2, track: true}
      - momentum: {type: int, default: 0, track: {min: -2, max: 3 - count(burdens)}}
      - level: {type: int, min: 1, default: 1}
      - mana: {type: int, min: 0, default: 20, track: {max: limit_for(level)}}
      - scars: {type: int, min: 0, default: 0, track: true}
      - gold: {type: int, min: 0, max: 1000000000, default: 0, track: true}
      - burdens: {type: list of Burden, default: [], distinct: true}
      - secrets: {type: list of Secret, default: [mole], distinct: true}
      - vows: {type: list of Vow, default: []}
      - horse: {type: Horse, optional: true}
      - story: {type: text, default: ""}
      - guard: {value: stats.iron * 100 + 17}
  rest:
    inputs: [{hero: Hero}]
    value: hero.health
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("sheets"), GAME)


@pytest.fixture(scope="module")
def sheet(game):
    return game.page().split("## Hero\n")[1].split("\n## ")[0].replace("\u00a0", " ")


def line_of(sheet, label):
    return re.search(rf"\*\*{label}\*\* (.*)", sheet)[1]


def sides(folder, *arguments):
    result = cli("print", *arguments, "-o", folder / "sheet.pdf")
    assert result.exit_code == 0, result.stderr
    return subprocess.check_output(["pdftotext", "-layout", folder / "sheet.pdf", "-"]).decode().split("\f")[:-1]


def test_a_track_has_a_box_for_all_that_it_can_hold(sheet):
    assert line_of(sheet, "Health") == "☐0 ☐1 ▣2"
    assert line_of(sheet, "Momentum").startswith("☐−2 ☐−1 ▣0 ☐1 ☐2 ☐3 · max …… — 3 − ")


def test_a_track_with_no_end_in_sight_is_written_in(sheet):
    assert line_of(sheet, "Scars").endswith("☐9 ☐10 · more ……")
    assert line_of(sheet, "Mana").startswith("now …… (▣ 20) · max ……")
    assert re.fullmatch(r"now …… \(0–1\D?000\D?000\D?000\)", line_of(sheet, "Gold"))


@pytest.mark.parametrize(
    ("limit", "most"),
    [
        ("rank", 4),
        ("rank * 2 + 1", 9),
        ("9 - rank", 8),
        ("floor(rank * 3 / 2)", 6),
        ("min(age, 5)", 5),
        ("6 if age > 9 else rank", 6),
        ("kin.size + count(marks)", 9),
        ("get(skills, Kin.elf, 7)", 7),
        ("spare", 6),
        ("-rank", 0),
    ],
)
def test_a_moving_limit_is_followed_as_far_as_it_goes(limit, most, tmp_path):
    fields = "{rank: {type: int, min: 1, max: 4}}, {age: int}, {kin: Kin}, {spare: {value: rank + 2}}"
    fields += ", {marks: {type: list of Kin, distinct: true}}, {skills: {type: map of Kin to int, min: 0, max: 3}}"
    fields += f', {{grit: {{type: int, track: {{min: 0, max: "{limit}"}}}}}}'
    kin = "Kin: {columns: [{size: int}], rows: {elf: {size: 2}, ogre: {size: 7}}}"
    source = write(tmp_path / "game.yaml", manifest(f"rules: {{{kin}, Hero: {{character: true, fields: [{fields}]}}}}"))
    assert re.findall(r"☐(\d+)", cli("show", source, "Hero").stdout) == [str(number) for number in range(most + 1)]


def test_each_kind_of_field(sheet):
    assert line_of(sheet, "Burdens") == "☐ Wounded  ☐ Shaken"
    assert "| Iron | Wits |\n|:-:|:-:|\n| …… (▣ 2; 1–3) | …… (1–3) |" in sheet
    assert re.fullmatch(r"…… — .*Iron.* × 100 \+ 17", line_of(sheet, "Guard"))
    assert "| Aim | Ticks | Weight | Worth |" in sheet and sheet.count("| ▣0 ☐1 ☐2 ☐3 |") == 3
    assert "> **Horse**" in sheet and line_of(sheet, "Gallop") == "…… — Pace × 111"
    assert "Kira" not in sheet


def test_a_hidden_table_is_not_listed(game, sheet):
    html = (game.out / "html" / "game" / "en.html").read_text("utf-8")
    drawn = html.split('<div class="sheet">')[1].split("</section>")[0]
    assert "Wounded" in drawn and "Turncoat" not in drawn + sheet


def test_another_record_is_a_line(game):
    vow = game.page().split("## Vow\n")[1].split("\n## ")[0]
    assert "Aim · Ticks · Weight (7 if blank)" in vow and "Ticks never go below 0 or above 3." in vow
    assert "Ticks × Weight" in vow and "…" not in vow


@needs("pdftotext")
def test_the_book_points_to_the_page_of_the_sheet(game, tmp_path):
    pages = sides(tmp_path, game.source)
    number = int(re.search(r"The sheet is on page (\d+)", "".join(pages))[1])
    assert re.search(r"−2 +−1 +0 +1 +2 +3 +max", pages[number - 1])


@needs("pdftotext")
def test_a_filled_sheet_works_out_its_formulas(game, tmp_path):
    hero = "name: '#Bo $x$ <b>'\nlevel: 23\nstats: {iron: 3}\nhorse: {pace: 5}\nvows: [{aim: Go, ticks: 3, weight: 41}]"
    (side,) = sides(tmp_path, game.source, "--form", "Hero", "--from", write(tmp_path / "bo.yaml", hero))
    assert "#Bo $x$ <b>" in side and {"690", "317", "555", "123"} <= set(side.split())


@needs("pdftotext")
def test_nothing_is_cut_off(game, tmp_path):
    vows = "".join(f"  - {{aim: Aim{number}x}}\n" for number in range(50))
    hero = write(tmp_path / "bo.yaml", f"name: {'Ö' * 300}\nstory: {'word ' * 1800}\nvows:\n{vows}")
    text = "".join(sides(tmp_path, game.source, "--form", "Hero", "--from", hero))
    assert (text.count("Ö"), text.count("word"), len(set(re.findall(r"Aim\d+x", text)))) == (300, 1800, 50)


@needs("pdftotext")
def test_a_formula_that_fails_leaves_its_box_blank(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("print", game.source, "--form", "Hero", "--from", write(tmp_path / "bo.yaml", "stats: {wits: 1}"))
    assert "warning: Guard is left blank" in result.stderr and (tmp_path / "game-Hero-bo-en.pdf").exists()


@pytest.mark.parametrize("text", ["helth: 1", "health: 3", "{momentum: 3, burdens: [shaken]}", "[1]", "", "mana: 31"])
def test_a_faulty_file_is_refused_as_run_refuses_it(game, text, tmp_path):
    file, output = write(tmp_path / "bo.yaml", text), tmp_path / "bo.pdf"
    printed = cli("print", game.source, "--form", "Hero", "--from", file, "-o", output)
    ran = cli("run", game.source, "rest", f"hero=@{file}")
    assert (printed.exit_code, ran.exit_code, output.exists()) == (1, 1, False)
    assert printed.stderr.strip().replace(f"error: {file.as_posix()}:", "error: Rest:") in ran.stderr


def test_from_needs_a_form(game):
    assert cli("print", game.source, "--from", "bo.yaml").exit_code == 2


@needs("pdftotext")
@pytest.mark.parametrize(
    ("name", "record", "language"),
    [("rubaily", "Character", "en"), ("rubaily", "Character", "ru"), ("ironsworn", "Hero", "en")],
)
def test_a_shipped_character_is_one_side(name, record, language, tmp_path):
    """Letter is the shorter paper."""
    assert len(sides(tmp_path, name, "--form", record, "--lang", language, "--paper", "letter")) == 1


def test_the_lines_of_a_long_formula_stay_apart(tmp_path):
    tests = " or ".join(f"{name} > 3" for name in ("hunger", "thirst", "weariness", "sickness", "sorrow", "terror"))
    fields = ", ".join(f"{{{name}: int}}" for name in re.findall(r"(\w+) >", tests))
    text = f"rules: {{Hero: {{character: true, fields: [{fields}, {{spent: {{value: {tests}}}}}]}}}}"
    page = built(tmp_path, text).page()
    assert "Hunger is more than 3; Thirst is more than 3;" in page
