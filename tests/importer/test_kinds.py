"""Each kind of file that a GM keeps, from its text to the chances of its rows."""

import io
import json
import os
import random
import re
import zipfile
from fractions import Fraction

import openpyxl
import pytest
import xlwt
import yaml
from click.testing import CliRunner

from rulesc.cli import rulesc as command
from support import CASES, cli, manifest, write

SHEETS = CASES / "sheets"


def tables(path, *options):
    result = cli("import", path, *options)
    assert result.exit_code == 0, result.stderr
    return yaml.load(result.stdout, yaml.BaseLoader)["rules"], result.stderr


def summary(table):
    rows = (f"{key}={row if isinstance(row, str) else '/'.join(row.values())}" for key, row in table["rows"].items())
    return f"{table.get('roll', 'by' if 'by' in table else '-')}: {'; '.join(rows)}"


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "plain_list.txt": "d4: 1=Calm, and warm; 2=Windy, but dry; 3=Wet, and cold; 4=Fog, all day",
        "numbered_list.txt": "d4: 1=Fog; 2=Hail; 3=Sun; 4=Wind",
        "markdown_table.md": "d4: 1=Fog; 2=Sun; 3=Hail; 4=Wind",
        "pasted_from_a_book.txt": "d4: 1=A ring round the moon that stays until dawn.; 2=Red clouds.; 3=Two suns.; "
        "4=No stars.",
        "foundry_table.json": "d4: 1-2=Fog; 3-4=Sun",
        "chance_column.csv": "d100: 1-40=Crows; 41-90=A cart; 91-100=A giant",
        "upper_bounds.csv": "d100: 1-10=Dropped; 11-60=Grazed; 61-100=Struck",
        "padded_with_tabs.csv": "-: climb=Climb/1/2; swim=Swim/2/0; ride=Ride/0/1",
        "odd_separator.csv": "d100: 1-60=Rope/2 gp; 61-100=Lamp/9 gp",
        "no_names.csv": "by: 1=1/0; 2=2/1; 3=6/1/1",
        "dice_times.csv": "d4: 1-2=2d6*10; 3-4=3d6*100",
        "merged_cells.xlsx": "d4: 1-3=Rain; 4=Sun",
        "double_zero.xlsx": "d100: 1-50=Rain; 51-99=Sun; 100=Dragon",
        "hidden_cells.xlsx": "-: sword=Sword/10; bow=Bow/3",
        "number_formats.xlsx": "-: sword=Sword/2/1/3/007/5 gp/2; axe=Axe/-1/1.5/012/50 sp/4",
    }.items(),
)
def test_samples(name, expected):
    assert list(map(summary, tables(SHEETS / name)[0].values())) == [expected]


@pytest.mark.parametrize(
    ("name", "chances"),
    [
        ("dice_with_a_modifier.csv", ["1/6", "5/12", "5/12"]),
        ("digit_dice.csv", ["1/3", "1/2", "1/6"]),
        ("weights.csv", ["7/10", "1/4", "1/20"]),
        ("number_headings.csv", ["1/4"] * 4),
    ],
)
def test_chances(name, chances, tmp_path):
    write(tmp_path / "ruleset.yaml", manifest(""))
    cli("import", SHEETS / name, "--id", "T", "-o", tmp_path / "t.yaml")
    outcomes = json.loads(cli("odds", tmp_path, "T", "--json").stdout)["outcomes"]
    assert [Fraction(each["chance"]) for each in outcomes] == list(map(Fraction, chances))


TEXTS = {
    "list.txt": ("2 goblins\n5 wolves\nA bear", "d3: 1=2 goblins; 2=5 wolves; 3=A bear"),
    "bullets.txt": ("Smells:\n- Tar\n- Salt, and\n  fish", "d2: 1=Tar; 2=Salt, and fish"),
    "titled.txt": ("Smells\n\nTar\nSalt\nFish", "d3: 1=Tar; 2=Salt; 3=Fish"),
    "ranged.txt": ("01–50 Rain, cold\n51–00 Sun", "d100: 1-50=Rain, cold; 51-100=Sun"),
    "wrapped.txt": (
        "d4 Find\n1 A purse of\n10 coins\n2 A bro-\nken oar\n3-4 Mud",
        "d4: 1=A purse of 10 coins; 2=A broken oar; 3-4=Mud",
    ),
    "two.txt": (
        "Sky\nd2 Omen\n1 Fog.\n2 Sun.\nSea\nd2 Swell\n1 Low.\n2 High.",
        "d2: 1=Fog.; 2=Sun. | d2: 1=Low.; 2=High.",
    ),
    "names.csv": ("Name\nOru\nMab", "d2: oru=Oru/1; mab=Mab/2"),
    "notes.md": (
        (
            "---\ntitle: T\n---\n# Sky\nRoll daily.\n\n"
            "`dice: 1d4` | Sky\n---|---\n1-3 | *Fog* \\| [mist](a.md)\n4 | Sun<br>shine\n\n## Sea\n1. Low\n1. High\n"
        ),
        "d4: 1-3=Fog | mist; 4=Sun shine | d2: 1=Low; 2=High",
    ),
    "v13.json": (
        (
            '{"name": "A", "formula": "1d4+1", "results": [{"range": [2, 4], "name": "Fog", "description": '
            '"<p>Thick &amp; wet</p>"},'
            '{"range": [5, 5], "name": "", "description": "[[/r 2d6]] @UUID[a.b]{Gulls}"}]}'
        ),
        "d4+1: 2-4=Fog/Thick & wet; 5=2d6 Gulls",
    ),
    "d66.csv": ("Roll,Find\n11-36,Dust\n41-66,Coin", "d66: 11-36=Dust; 41-66=Coin"),
    "d666.csv": ("d666,Find\n1-300,Dust\n301-666,Coin", "d666: 1-300=Dust; 301-666=Coin"),
    "d10.csv": ("d10,Find\n1-8,Dust\n9-0,Coin", "d10: 1-8=Dust; 9-10=Coin"),
    "nought.csv": ("d%,Find\n00-49,Dust\n50-99,Coin", "d100-1: 0-49=Dust; 50-99=Coin"),
    "past.csv": ("d6,Find\n1-6,Dust\n7+,Coin", "d6: 1-6=Dust; 7+=Coin"),
    "ends.csv": ("From,To,Find\n1,3,Dust\n4,6,Coin", "d6: 1-3=Dust; 4-6=Coin"),
    "last.csv": ("Find,d6\nDust,1-3\nCoin,4-6", "d6: 1-3=Dust; 4-6=Coin"),
    "folded.csv": ("d4,Find,,d4,Find\n1,A,,3,C\n2,B,,4,D", "d4: 1=A; 2=B; 3=C; 4=D"),
    "beside.csv": ("d2,Find,,d4,Smell\n1,A,,1-3,C\n2,B,,4,D", "d2: 1=A; 2=B | d4: 1-3=C; 4=D"),
    "under.csv": ("d2,Find\n1,A\n2,B\nd4,Smell\n1-3,C\n4,D", "d2: 1=A; 2=B | d4: 1-3=C; 4=D"),
    "levels.csv": ("Level,Title\n1,Page\n2,Squire\n3,Knight\n4,Lord", "by: 1=Page; 2=Squire; 3=Knight; 4=Lord"),
    "weight.csv": ("Item,Weight\nAnvil,70\nAxe,30", "-: anvil=Anvil/70; axe=Axe/30"),
    "totals.csv": ("Item,Cost,Load\n,gp,kg\nAxe,7,2\nBow,3,1\nTotal,10,3", "-: axe=Axe/7/2; bow=Bow/3/1"),
    "gap_inside.csv": ("Item,Cost\nAxe,7\n\nBow,3\nOar,1", "-: axe=Axe/7; bow=Bow/3; oar=Oar/1"),
}


@pytest.mark.parametrize("name", TEXTS)
def test_kinds(name, tmp_path):
    text, expected = TEXTS[name]
    (tmp_path / name).write_text(text, "utf-8")
    assert " | ".join(map(summary, tables(tmp_path / name)[0].values())) == expected


def test_what_is_left_out_is_named(tmp_path):
    found, said = tables(write(tmp_path / "s.csv", TEXTS["totals.csv"][0]))
    assert "row 2, `gp kg`" in said and "row 5, `Total 10 3`" in said and "--all-rows" in said
    assert found["S"]["columns"][0]["cost"]["name"] == "Cost (gp)" and "Axe | cost: 7 | load: 2" in said
    assert "row 3, column C" in tables(SHEETS / "hidden_cells.xlsx")[1]
    assert len(tables(SHEETS / "hidden_cells.xlsx", "--hidden")[0]["HiddenCells"]["rows"]) == 3


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("d6,Find\n1,A\n2,B\n3,C\n5,D\n6,E", ("error[gap]: row ", "s.csv:")),
        ("d6,Find\n1-3,A\n3-6,B", ("error[overlap]: row 3", "s.csv:3")),
        ("d20,Find\n1,A\n10,B\n20,C", ("--bounds upper", "cell A3")),
    ],
)
def test_refusals_point_at_the_sheet(text, said, tmp_path):
    result = cli("import", write(tmp_path / "s.csv", text))
    assert result.exit_code == 1 and all(part in result.stderr for part in said), result.stderr


def test_results(tmp_path):
    source = write(tmp_path / "road.csv", "d2,Meeting\n1,2d6 goblins with 1d4x10 gp\n2,A {rune}")
    assert "2d6 goblins with" in summary(tables(source)[0]["Road"])
    write(tmp_path / "game" / "ruleset.yaml", manifest(""))
    cli("import", source, "--results", "-o", tmp_path / "game" / "road.yaml")
    assert "7 goblins with 20 gp" in cli("run", tmp_path / "game", "road", "--dice", "1,3,4,2").stdout


def test_a_folder_and_standard_input(tmp_path):
    write(tmp_path / "sky.txt", "Fog\nSun")
    write(tmp_path / "more" / "sky.csv", "d2,Sky\n1,Hail\n2,Rain")
    write(tmp_path / "map.png", "")
    found, said = tables(tmp_path)
    assert list(found) == ["Sky", "Sky2"] and "map.png" in said
    assert "2: Sun" in CliRunner().invoke(command, ["import", "-"], input="Fog\nSun\n").stdout


def as_xlsx(strict=False):
    book = openpyxl.Workbook()
    for row in (
        ["d4", "Sky", "Cost", "Aside"],
        [1, "Rain_x000D_fall", 1.5, "x"],
        [2],
        [3, "Hid", 1],
        ["3-4", "Sun", 20],
    ):
        book.active.append(row)
    for column in "BC":
        book.active.merge_cells(f"{column}2:{column}3")
    for row in (2, 4, 5):
        book.active[f"C{row}"].number_format = '0.00" gp"'
    book.active.row_dimensions[4].hidden = book.active.column_dimensions["D"].hidden = True
    book.create_sheet("Sea").append(["Low"])
    saved, packed = io.BytesIO(), io.BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            data = old.read(name).replace(b"_x005F_", b"_")
            usual, other = (
                b"schemas.openxmlformats.org/spreadsheetml/2006/main",
                b"purl.oclc.org/ooxml/spreadsheetml/main",
            )
            new.writestr(name, data.replace(usual, other) if strict else data)
    return packed.getvalue()


def as_xls():
    book, saved, money = xlwt.Workbook(), io.BytesIO(), xlwt.easyxf(num_format_str='0.00" gp"')
    sheet = book.add_sheet("Sheet1")
    for place, value in {(0, 0): "d4", (0, 1): "Sky", (0, 2): "Cost", (0, 3): "Aside", (1, 0): 1, (2, 0): 2}.items():
        sheet.write(*place, value)
    for place, value in {(3, 1): "Hid", (4, 0): "3-4", (4, 1): "Sun"}.items():
        sheet.write(*place, value)
    sheet.write_merge(1, 2, 1, 1, "Rain fall")
    sheet.write_merge(1, 2, 2, 2, 1.5, money)
    sheet.write(4, 2, 20, money)
    sheet.row(3).hidden = sheet.col(3).hidden = True
    book.add_sheet("Sea").write(0, 0, "Low")
    book.save(saved)
    return saved.getvalue()


def as_ods():
    def row(*cells, extra=""):
        inside = (cell if "<" in cell else f"<t:table-cell><x:p>{cell}</x:p></t:table-cell>" for cell in cells)
        return f"<t:table-row {extra}>{''.join(inside)}</t:table-row>"

    def money(value, extra=""):
        return (
            f'<t:table-cell o:value-type="currency" o:value="{value}" {extra}><x:p>{value:.2f} gp</x:p></t:table-cell>'
        )

    tall = 't:number-rows-spanned="2"'
    rows = [
        row("d4", "Sky", "Cost", "Aside"),
        row("1", f"<t:table-cell {tall}><x:p>Rain<x:s/>fall</x:p></t:table-cell>", money(1.5, tall)),
        row("2", '<t:covered-table-cell t:number-columns-repeated="2"/>'),
        row("3", "Hid", extra='t:visibility="collapse"'),
        row("3-4", "Sun", money(20)),
        row('<t:table-cell t:number-columns-repeated="1024"/>', extra='t:number-rows-repeated="1048000"'),
    ]
    columns = '<t:table-column t:number-columns-repeated="3"/><t:table-column t:visibility="collapse"/>'
    sheets = f'<t:table t:name="Sheet1">{columns}{"".join(rows)}</t:table><t:table t:name="Sea">{row("Low")}</t:table>'
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(
            "content.xml", f'<o:d xmlns:o="o" xmlns:t="t" xmlns:x="x"><o:spreadsheet>{sheets}</o:spreadsheet></o:d>'
        )
    return packed.getvalue()


WORKBOOKS = {"a.xlsx": as_xlsx, "strict.xlsx": lambda: as_xlsx(strict=True), "a.xls": as_xls, "a.ods": as_ods}


@pytest.mark.parametrize("name", WORKBOOKS)
def test_each_format_of_workbook_is_read_as_it_looks(name, tmp_path):
    (tmp_path / name).write_bytes(WORKBOOKS[name]())
    found, said = tables(tmp_path / name, "--id", "T")
    assert summary(found["T"]) == "d4: 1-2=Rain fall/1.5; 3-4=Sun/20"
    assert found["T"]["columns"][0]["cost"]["name"] == "Cost (gp)" and "row 4, column D" in said and "`Sea`" in said
    assert list(tables(tmp_path / name, "--all-sheets")[0])[1:] == ["Sea"]


def test_formulas_that_were_all_saved_as_nought(tmp_path):
    with (
        zipfile.ZipFile(SHEETS / "formulas_never_worked_out.xlsx") as old,
        zipfile.ZipFile(tmp_path / "a.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", old.read(name)))
    assert "--trust-formulas" in cli("import", tmp_path / "a.xlsx").stderr
    assert summary(tables(tmp_path / "a.xlsx", "--trust-formulas")[0]["A"]).endswith("Axe/7/0")


def test_a_sheet_too_large_for_a_chapter_is_refused_before_its_cells_are_made(tmp_path, monkeypatch):
    monkeypatch.setattr("rulesc.importer.delimited._located", None)
    result = cli("import", write(tmp_path / "big.csv", "a,b,c,d,e,f,g,h,i,j\n" + "1,2,3,4,5,6,7,8,9,0\n" * 99_000))
    assert result.stderr.startswith("error[limit]")


def mutated(data, rng):
    pieces = [data[start : start + rng.randint(1, 12)] for start in rng.choices(range(len(data)), k=2)]
    pieces += [
        b"\n",
        b"\n\n",
        b"|",
        b",",
        b'"',
        b"0",
        b"-",
        b"#",
        b" ",
        b"d",
        b"99999999999",
        b"null",
        b"[",
        b"+",
        b"%",
        b"",
    ]
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        data = data[:start] + rng.choice(pieces) + data[start + rng.choice([0, 0, 1, 5]) :]
    return data


def test_damaged_files_are_imported_or_refused(tmp_path):
    rng = random.Random(1)
    samples = {name: text.encode() for name, (text, _) in TEXTS.items()} | {
        name: make() for name, make in WORKBOOKS.items()
    }
    samples |= {path.name: path.read_bytes() for path in sorted(SHEETS.iterdir())}
    for name, data in rng.choices(list(samples.items()), k=400 * int(os.environ.get("FUZZ_SCALE", "1"))):
        if data.startswith(b"PK"):
            old, packed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
            with zipfile.ZipFile(packed, "w") as new:
                for part in old.namelist():
                    new.writestr(
                        part, mutated(old.read(part), rng) if "sheet1" in part or "content" in part else old.read(part)
                    )
        (tmp_path / name).write_bytes(packed.getvalue() if data.startswith(b"PK") else mutated(data, rng))
        options = rng.choice(
            [[], [], [], ["--results"], ["--list"], ["--bounds", "lower"], ["--key", "by"], ["--weights", "A"]]
        )
        assert cli("import", tmp_path / name, *options).exit_code in (0, 1)
