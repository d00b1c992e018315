"""What `serve` keeps from one save to the next never changes a page or a message."""

import os
import random
import re

import pytest

from rulesc.build.preview import Preview
from rulesc.diagnostics.render import as_text
from rulesc.source import rules_file
from rulesc.source.files import FileReader
from support import write

# Each `<a|b>` is a place to edit, and starts as its first choice.
FILES = {
    "inn/ruleset.yaml": """\
format: 2
id: inn
rounding: <down|up>
units:
  coin: {label: {one: <coin|mark>, other: coins}}
terms:
  purse: {name: <Purse|Wallet>, type: int, unit: coin, max: <50|60>}
rules:
  toll: {name: <Toll|Fee>, value: <5|6|7>, unit: coin}
  fine: {value: <8|9>}
  usual: {value: <2|3>}
  Ale:
    name: <Ale|Beer>
    roll: d4
    columns: [{price: int}]
    rows:
      small: {range: 1-2, name: <Small|Thin>, price: <1|2>}
      strong: {range: 3-4, price: <3|4>}
  Guest:
    rows: {monk: <Monk|Friar>, thief: Thief}
""",
    "inn/moves.yaml": """\
rules:
  luck:
    name: <Luck|Fate>
    text: Roll <high|low>.
    inputs: [{bonus: int}]
    value: <d6|d8> + bonus
    tabulate: [{show: result >= <4|5>, down: {bonus: [0, 1]}}]
  drink:
    inputs: [purse]
    outputs: [{left: int}, {merry: bool}]
    steps:
      - require: purse >= toll
        say: "{Guest.monk} wants {fine} for the {Ale}."
      - ale: roll(Ale)
      - left: round((purse - ale.price) / 2)
      - merry: luck(usual) > <4|5>
    examples:
      - {given: {purse: <10|12>}, dice: [1, 6], expect: {merry: true}}
      - {given: {purse: 1}, refused: true}
      - {given: {purse: 20}, odds: {left >= 0: <1|1|1|0.5>}}
    tabulate: [{show: left, down: {purse: [9, <10|11>]}}]
  pour:
    inputs: [{cups: {type: int, min: 1, max: <4|9>}}]
    value: Ale[cups].price
    examples: [{given: {cups: usual}, expect: "<1|1|3>", hidden: <true|false>}]
""",
    "house.yaml": """\
format: 2
id: house
extends: inn
changes:
  luck: {value: previous + <1|2>, why: <Kinder|Softer>.}
""",
}
CHOICE = re.compile(r"<([^<>\n]*\|[^<>\n]*)>")


def save(folder, picked):
    for name, text in FILES.items():
        write(
            folder / name, CHOICE.sub(lambda at, name=name: picked.get((name, at.start()), at[1].split("|")[0]), text)
        )


def shown(preview):
    summary, pages = preview.pages()
    return summary.failed, [as_text(each) for each in summary.diagnostics], pages


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("FUZZ_SCALE", "1"))))
def test_random_edits(tmp_path, seed):
    chance, picked, preview = random.Random(seed), {}, Preview(str(tmp_path), FileReader())
    places = [(name, at) for name, text in FILES.items() for at in CHOICE.finditer(text)]
    chance.shuffle(places)
    save(tmp_path, picked)
    assert not shown(preview)[0]
    sound = 0
    for name, at in places:
        picked[name, at.start()] = at[1].split("|")[-1]
        save(tmp_path, picked)
        found = shown(preview)
        assert found == shown(Preview(str(tmp_path), FileReader())), at[0]
        if found[0]:
            del picked[name, at.start()]
        sound += not found[0]
    assert sound > 15


def test_only_a_file_that_was_saved_is_parsed_again(tmp_path, monkeypatch):
    save(tmp_path, {})
    preview, parsed, parse = Preview(str(tmp_path), FileReader()), [], rules_file.read_tree
    preview.pages()
    monkeypatch.setattr(rules_file, "read_tree", lambda file, report: parsed.append(file.path) or parse(file, report))
    moves = tmp_path / "inn" / "moves.yaml"
    write(moves, moves.read_text("utf-8").replace("Roll high.", "Roll well."))
    assert "Roll well." in preview.pages()[1]["/house/en.html"]
    assert parsed == [moves.as_posix()]


def test_a_reader_can_supply_text_that_is_not_saved(tmp_path):
    class Editor(FileReader):
        typed = b"Roll high."

        def contents(self, path):
            return super().contents(path).replace(b"Roll high.", Editor.typed)

    save(tmp_path, {})
    preview = Preview(str(tmp_path), Editor())
    assert "Roll high." in preview.pages()[1]["/inn/en.html"]
    Editor.typed = b"Roll well."
    assert "Roll well." in preview.pages()[1]["/inn/en.html"]
