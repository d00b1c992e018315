"""How a table's notes, records, maps and lists are set out, in each form of the book."""

import re
import subprocess

import pytest

from support import Built, cli, manifest, needs, write

RULES = """
rules:
  Tier: {rows: {first: 1st, second: 2nd, third: 3rd}}
  Tinker:
    by: {level: {type: int, min: 1, max: 3}}
    columns:
      - bonus: {type: int, signed: true}
      - gadgets: {name: Gadgets per <tier>, type: map of Tier to int}
    rows:
      1: {bonus: 2, gadgets: {first: 2}}
      2: {bonus: 2, gadgets: {first: 3}, text: "A *second* | pocket."}
      3: {bonus: 3, gadgets: {second: 2, first: 4}}
  Throw:
    fields: [{tier: Tier}, {target: int}, {spare: {type: int, default: 0}}]
  Job:
    columns:
      - entry: {type: Throw, optional: true}
      - pay: list of int
      - perks: list of int
      - secret: {type: map of Tier to int, hidden: true, default: {third: 777}}
    rows:
      clerk: {entry: {tier: first, target: 6}, pay: [10, 20, 30], perks: [1, 2]}
      drifter: {pay: [5, 15], perks: [3, 4]}
  pick: {inputs: [{amounts: list of int}], value: "amounts[d2]"}
  wage: {inputs: [{job: Job}], value: pick(job.pay)}
  Position:
    columns: [{says: map of Tier to text}]
    rows: {risky: {says: {first: You falter., second: Done, third: Bravo!}}}
  Degree: {rows: {poor: Poor, fair: Fair, fine: Fine}}
  better: {inputs: [{degree: Degree}], value: "shift(degree, 1)"}
  made:
    inputs: [{throw: Throw}]
    value: d6 >= throw.target
    tabulate: [{down: {throw: "[Throw(tier=Tier.first, target=n) for n in [4, 6]]"}}]
  Asset:
    layout: entries
    columns:
      - add: {type: int, signed: true, default: 0}
      - harm: {type: int, default: 0}
      - reach: {type: int, default: 2}
      - cost: int
    rows: {slayer: {add: 1, cost: 0}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    return Built(write(folder / "game.yaml", manifest(RULES)), folder / "out", outputs=("markdown", "html"))


def shown(source, rule):
    result = cli("show", source, rule)
    assert result.exit_code == 0, result.stderr
    return [" ".join(line.split()) for line in result.stdout.splitlines() if line.strip(" ─")][1:]


def test_a_map_spreads_under_one_heading_and_a_note_follows_its_row(game):
    wanted = ["Gadgets per <tier>", "Level Bonus 1st 2nd", "1 +2 2 —", "2 +2 3 —", "A second | pocket.", "3 +3 4 2"]
    assert shown(game.source, "Tinker")[:6] == wanted


def test_in_markdown(game):
    assert "| Level | Bonus | Gadgets per &lt;tier\\> |  | Notes |" in game.page()
    assert "|  |  | **1st** | **2nd** |  |" in game.page()
    assert "| **2** | +2 | 3 | — | A *second* \\| pocket. |" in game.page()


def test_in_html(game):
    (file,) = game._folder.rglob("*.html")
    table = re.search(r'id="rule-Tinker".*?</table>', file.read_text("utf-8"), re.DOTALL)[0]
    assert re.search(r'colspan="2"[^>]*>Gadgets per &lt;tier&gt;<', table)
    # The live page finds a row by counting them.
    rows = table.split("<tbody>")[1].split("<tr>")[1:]
    assert ["pocket" in row for row in rows] == [False, True, False]


@needs("pdftotext")
def test_in_the_pdf(game, tmp_path):
    assert cli("print", game.source, "--paper", "a5", "-o", tmp_path / "book.pdf").exit_code == 0
    text = " ".join(subprocess.check_output(["pdftotext", "-layout", tmp_path / "book.pdf", "-"], text=True).split())
    assert "Gadgets per <tier> Level Bonus 1st 2nd 1 +2 2 — 2 +2 3 — A second | pocket. 3 +3 4 2" in text


def test_a_record_spreads_and_so_does_only_a_list_that_is_read_by_place(game):
    wanted = ["Entry Pay", "Name Tier Target 1 2 3 Perks", "Clerk 1st 6 10 20 30 1, 2", "Drifter — — 5 15 — 3, 4"]
    assert shown(game.source, "Job")[:4] == wanted
    assert "Pay. 1: 10; 2: 20; 3: 30." in shown(game.source, "Job.clerk")
    assert "777" not in game.page()


def test_a_map_of_text(game):
    assert "Risky 1st: You falter. 2nd: Done; 3rd: Bravo!" in shown(game.source, "Position")


def test_only_names_whose_order_is_used_are_numbered(game):
    assert shown(game.source, "Degree")[0] == "In order: 1. Poor · 2. Fair · 3. Fine"
    assert shown(game.source, "Tier")[0] == "1st · 2nd · 3rd"


def test_an_entry_leaves_out_only_a_zero_that_is_the_default(game):
    assert shown(game.source, "Asset")[1] == "Add +1 · Reach 2 · Cost 0"


def test_records_along_a_grid_go_by_the_field_that_varies(game):
    assert "| Target (Tier: 1st) | 4 | 6 |" in game.page() and "| 50% | 17% |" in game.page()


def trade(folder, rows, goods=12):
    names = ", ".join(f"g{number}: Merchandise{number}" for number in range(goods))
    rules = f"rules:\n  Good: {{rows: {{{names}}}}}\n  Port:\n"
    rules += "    columns: [{toll: int}, {prices: map of Good to int}]\n    rows:\n"
    lines = (
        f"      p{row}: {{toll: 1, prices: {{{', '.join(f'g{n}: {n}' for n in sold)}}}}}\n"
        for row, sold in enumerate(rows)
    )
    return shown(write(folder / "game.yaml", manifest(rules + "".join(lines))), "Port")


def test_a_sparse_map_stays_in_its_cell(tmp_path):
    assert trade(tmp_path, [[0], [1], [2], [3, 4]])[:2] == ["Name Toll Prices", "P0 1 Merchandise0 0"]


def test_a_map_too_wide_to_spread_is_turned_in_a_table_of_its_own(tmp_path):
    lines = trade(tmp_path, [range(12), range(1, 12)])
    assert lines[:7] == ["Name Toll", "P0 1", "P1 1", "Prices", "P0 P1", "Merchandise0 0 —", "Merchandise1 1 1"]


def test_one_too_wide_either_way_stays_in_its_cell(tmp_path):
    assert trade(tmp_path, [range(12)] * 30)[0] == "Name Toll Prices"
