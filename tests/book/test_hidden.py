"""A word is planted in every key that can be hidden, and no page may hold it."""

import re
import subprocess

import pytest

from rulesc.build.manifest import OUTPUTS
from support import Built, cli, needs, write

NOTES = "name: SECRET, text: SECRET, source: SECRET, ruling: SECRET, gap: SECRET, provisional: SECRET, screen: true"
BASE = f"""
format: 2
id: base
terms:
  SECRET_term: {{name: SECRET, type: int}}
rules:
  SECRET_constant: {{hidden: true, {NOTES}, value: 731}}
  SECRET_formula: {{hidden: true, {NOTES}, inputs: [SECRET_term], value: SECRET_term + 732, say: SECRET}}
  SECRET_results: {{hidden: true, {NOTES}, results: [SECRET, nobody]}}
  SECRET_guidance: {{hidden: true, {NOTES}}}
  SECRET_record: {{hidden: true, {NOTES}, fields: [{{SECRET_field: int}}]}}
  SECRET_table:
    {{hidden: true, {NOTES}, roll: d2, columns: [{{cost: int}}], rows: {{1: [SECRET, 733], 2: [SECRET too, 734]}}}}
  SECRET_procedure:
    {{hidden: true, {NOTES}, outputs: [{{n: int}}], steps: [{{id: only, n: d6, say: SECRET}}],
     examples: [{{odds: {{n > 3: 1/2}}, text: SECRET}}], tabulate: [{{show: n, name: SECRET}}]}}
  divisor: {{hidden: true, text: SECRET, ruling: SECRET, value: 2}}
  Chest:
    roll: d2
    columns:
      - gold: int
      - SECRET_trap: {{type: text, hidden: true, name: SECRET, text: SECRET}}
      - SECRET_odds: {{type: int, hidden: true, inputs: [{{n: int}}], default: n + 735}}
    require: [gold > 0]
    rows:
      oak: {{range: 1, gold: 3, SECRET_trap: SECRET}}
      iron: {{range: 2, gold: 9, SECRET_trap: SECRET}}
  Lair: {{columns: [{{SECRET_way: {{type: text, hidden: true}}}}], rows: {{den: {{SECRET_way: SECRET}}}}}}
  share: {{inputs: [{{gold: int}}], value: floor(gold / divisor)}}
  open:
    inputs: [{{skill: int}}]
    outputs: [{{ok: bool}}, {{curse: {{type: int, hidden: true, name: CARRIED, text: SECRET}}}}]
    steps:
      - {{id: guard, require: skill < 9, hidden: true, say: CARRIED.}}
      - {{id: pick, ok: d20 + skill >= 5}}
      - {{id: hex, curse: d4, hidden: true, say: SECRET}}
      - {{id: whisper, say: SECRET, hidden: true}}
    examples:
      - {{given: {{skill: 1}}, dice: [4, 1], expect: {{ok: true, curse: 1}}}}
      - {{given: {{skill: 1}}, dice: [4, 2], expect: {{curse: 2}}}}
      - {{given: {{skill: 1}}, odds: {{curse == 1: 1/4}}}}
      - {{given: {{skill: 9}}, refused: true}}
      - {{given: {{skill: 2}}, odds: {{ok: 9/10}}, hidden: true, name: SECRET, text: SECRET}}
"""
LAYER = """
format: 2
id: game
extends: base
rules:
  SECRET_new: {hidden: true, why: SECRET, name: SECRET, value: 736}
changes:
  SECRET_constant: {value: 737, why: SECRET}
  SECRET_formula: {value: previous + 738, say: SECRET again}
  SECRET_results: {results: [SECRET cook, nobody]}
  SECRET_guidance: {remove: true, why: SECRET}
  SECRET_record: {fields: [{SECRET_more: int}]}
  SECRET_table: {rows: {1: {cost: 739}}}
  SECRET_procedure: {steps: {only: {n: d8}}}
  divisor: {value: 3, why: Shares were too large.}
  Lair: {why: SECRET, rows: {den: {SECRET_way: SECRET tunnel}}}
  Chest:
    columns: [{SECRET_key: {type: text, hidden: true, name: SECRET, default: SECRET}}]
    rows:
      oak: {gold: 4, SECRET_trap: SECRET gas, SECRET_odds: n + 740}
      tin: {after: iron, range: none, gold: 1, SECRET_trap: SECRET}
  open:
    outputs: [{doom: {type: int, hidden: true, name: CARRIED}}]
    steps:
      hex: {curse: d6 + 1, hidden: true, say: SECRET anew}
      seal: {after: hex, doom: 0, hidden: true}
      whisper: remove
"""
PLANTED = re.compile(r"secret|carried|\b73\d\b|\b740\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hidden")
    write(folder / "base.yaml", BASE)
    Built(write(folder / "game.yaml", LAYER), folder / "out", outputs=OUTPUTS)
    Built(folder / "base.yaml", folder / "out", "base", OUTPUTS)
    return folder


def test_no_markdown_page_holds_it(folder):
    pages = list((folder / "out" / "markdown").rglob("*.md"))
    assert len(pages) > 8 and [page for page in pages if PLANTED.search(page.read_text("utf-8"))] == []


@pytest.mark.parametrize("game", ["base", "game"])
def test_the_live_page_carries_only_what_its_panels_run(folder, game):
    source = (folder / "out" / "html" / game / "en.html").read_text("utf-8")
    assert {word.lower() for word in PLANTED.findall(source)} == {"carried"}
    assert not PLANTED.search(re.sub(r"<script.*?</script>", "", source, flags=re.DOTALL))


@needs("pdftotext")
@pytest.mark.parametrize("only", [[], ["--changes"], ["--screen"]])
def test_no_pdf_holds_it(folder, only):
    assert cli("print", folder / "game.yaml", *only, "-o", folder / "book.pdf").exit_code == 0
    text = subprocess.run(["pdftotext", folder / "book.pdf", "-"], capture_output=True, check=True, text=True).stdout
    assert "Chest" in text and not PLANTED.search(text)


def test_the_handout_gives_what_a_hidden_change_does_to_a_printed_rule(folder):
    handout = (folder / "out" / "markdown" / "game" / "en" / "changes.md").read_text("utf-8")
    assert re.search(r"(?s)Share.*Shares were too large.*Gold ÷ 2.*Gold ÷ 3", handout)
    assert "| Oak: Gold | 3 | 4 |" in handout and "It changes in a part that is not printed." in handout


def test_the_editor_still_sees_all_of_it(folder):
    assert "SECRET gas" in cli("diff", folder / "base.yaml", folder / "game.yaml").stdout


def test_a_rule_that_a_layer_brings_into_print_is_new_to_the_players(tmp_path):
    write(tmp_path / "base.yaml", "format: 2\nid: base\nrules: {killer: {hidden: true, results: [SECRET, nobody]}}")
    layer = "format: 2\nid: game\nextends: base\nchanges: {killer: {hidden: remove, results: [the cook, nobody]}}"
    handout = Built(write(tmp_path / "game.yaml", layer), tmp_path / "out").page("changes")
    assert "New rule" in handout and "the cook" in handout and "SECRET" not in handout


@pytest.mark.parametrize("is_hidden", [True, False])
def test_the_handout_gives_an_examples_dice_only_if_no_step_rolls_in_secret(tmp_path, is_hidden):
    base = f"""
format: 2
id: base
rules:
  bonus: {{value: 1}}
  delve:
    outputs: [{{gold: int}}, {{curse: {{type: int, hidden: true}}}}]
    steps: [{{gold: d6 + bonus}}, {{curse: d100, hidden: {is_hidden}}}]
    examples: [{{dice: [3, 77], expect: {{gold: 4}}}}]
"""
    write(tmp_path / "base.yaml", base)
    layer = "format: 2\nid: game\nextends: base\nchanges: {bonus: {value: 2}}"
    handout = Built(write(tmp_path / "game.yaml", layer), tmp_path / "out").page("changes")
    assert "Gold: 5" in handout and ("77" in handout) != is_hidden
