"""Spreadsheets become tables, and nothing in them is guessed in silence."""

import datetime
import zipfile

import openpyxl
import pytest

from support import CASES, Built, cli, manifest, write


def imported(path, folder, *options):
    write(folder / "game" / "ruleset.yaml", manifest(""))
    result = cli("import", path, "--id", "T", "-o", folder / "game" / "t.yaml", *options)
    assert result.exit_code == 0, result.output
    rows = Built(folder / "game", folder / "out").json("tables/T.json")["rows"]
    return [
        (row["id"], row.pop("name")["en"], *(row[key] for key in row if key not in ("id", "range"))) for row in rows
    ]


@pytest.mark.parametrize(
    ("name", "rows"),
    {
        "omens_windows.csv": [
            ("1", "A café sign swings"),
            ("2-50", "Crows, three of them"),
            ("51-95", "Still air"),
            ("96-100", "Red moon"),
        ],
        "gear_russian.csv": [
            ("нож", "Нож", 0.25, 12, "1d4"),
            ("молот", "Молот", 4.5, 1200, "2d6+1"),
            ("верёвка", "Верёвка", 1.5, 5, None),
        ],
        "weather_no_header.tsv": [("2-4", "Storm"), ("5-9", "Clear"), ("10+", "Fog")],
    }.items(),
)
def test_sample_sheets(name, rows, tmp_path):
    assert imported(CASES / "sheets" / name, tmp_path) == rows
    assert "already there" in cli("import", CASES / "sheets" / name, "-o", tmp_path / "game" / "t.yaml").stderr


def test_nothing_is_guessed_in_silence(tmp_path):
    assert "cell A2" in cli("import", CASES / "sheets" / "ranges_turned_to_dates.csv").stderr
    sheet = write(tmp_path / "s.csv", "Weapon;Price;Reach\nBow;1,200;150/600\n")
    assert "may mean 1200 or 1.2" in cli("import", sheet).stderr
    assert imported(sheet, tmp_path, "--decimal", "point") == [("bow", "Bow", 1200, {"en": "150/600"})]


def test_pasted_sheet(tmp_path):
    sheet = write(tmp_path / "s.csv", "```csv\nItem,Weight\nPin,2.5E-01\nAxe,１２\n```\n")
    assert imported(sheet, tmp_path) == [("pin", "Pin", 0.25), ("axe", "Axe", 12)]


def test_workbook(tmp_path):
    book = openpyxl.Workbook()
    for title, rows in {
        "Gear": [["Item", "Share"], ["Rope", 1 / 3]],
        "Finds": [["d4", "Find"], [datetime.date(2026, 1, 4), "Hat"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "b.xlsx")
    assert imported(tmp_path / "b.xlsx", tmp_path) == [("rope", "Rope", 1 / 3)]
    assert "into dates" in cli("import", tmp_path / "b.xlsx", "--sheet", "Finds").stderr


def test_workbook_that_unpacks_too_far(tmp_path):
    with zipfile.ZipFile(tmp_path / "b.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(32 * 2**20 + 1))
    assert cli("import", tmp_path / "b.xlsx").stderr.startswith("error[limit]")
