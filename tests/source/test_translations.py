"""Translations, in a layer's changes and in a catalogue."""

import random
import re
import shutil
import subprocess

import polib
import pytest

import rulesc
from rulesets.brutal import odds as brutal_odds
from support import SHIPPED, Built, cli, write

BASE = """
format: 2
id: base
units:
  round: {label: {one: round, other: rounds}}
terms:
  might: {name: Might, type: int, min: 1, max: 5}
rules:
  wait: {name: Wait, value: 3, unit: round}
  Weapon:
    name: Weapons
    columns: [{cost: {name: Cost, type: int}}, {note: text}]
    rows:
      sword: {name: Sword, cost: 10, note: Sharp}
      club: {cost: 1, note: Blunt}
  lift:
    name: Lifting
    text: >
      Rest for {wait},
      and then try 2 times.
    inputs: [might]
    outputs: [{raised_high: bool}]
    steps:
      - id: strong
        require: might > 1
        say: "{might} is too little."
      - raised_high: d6 < might
  find:
    results: ["{d6} coins", a ring]
"""


def french(folder, text="", language="fr"):
    write(folder / "base.yaml", BASE)
    return write(folder / "game.yaml", f"format: 2\nid: game\nextends: base\nlanguages: [en, {language}]\n{text}")


def translate(source, texts, language="fr"):
    assert cli("translate", source, language).exit_code == 0
    catalogue = polib.pofile(source.parent / f"game.{language}.po")
    for entry in catalogue:
        entry.msgstr = texts.get(entry.msgctxt) or texts.get(entry.msgid) or entry.msgstr
    catalogue.save()
    return catalogue


def test_changes_that_only_add_a_language(tmp_path):
    changes = """
terms: {might: {name: {fr: Force}}}
changes:
  Weapon:
    name: {fr: Armes}
    columns: [{cost: {name: {fr: Prix}}}]
    rows: {sword: {name: {en: Sword, fr: Épée}, note: {fr: Tranchante}}, club: {fr: Gourdin}}
  lift:
    steps: {strong: {say: {fr: "{might}, c'est trop peu."}}}
"""
    game = Built(french(tmp_path, changes), tmp_path / "out")
    weapon = game.rules.Weapon
    assert [(row.label, row.label.to("fr")) for row in weapon] == [("Sword", "Épée"), ("Club", "Gourdin")]
    assert "## Weapons\n" in game.page("base") and "## Armes\n" in game.page("base", "fr")
    assert "Prix" in game.page("base", "fr") and "Tranchante" in game.page("base", "fr")
    assert game.json()["changes"] == [] and "‡" not in game.page("base")
    with pytest.raises(game.package.InputError):
        game.rules.lift(6)
    with pytest.raises(game.package.RuleError) as refusal:
        game.rules.lift(1)
    assert (str(refusal.value), refusal.value.text.to("fr")) == ("1 is too little.", "1, c'est trop peu.")


def test_a_translation_beside_a_real_change(tmp_path):
    source = french(tmp_path, "changes: {Weapon: {rows: {sword: {name: {fr: Épée}, cost: 5}}}}")
    game = Built(source, tmp_path / "out")
    assert (game.rules.Weapon.SWORD.label, game.rules.Weapon.SWORD.cost) == ("Sword", 5) and "‡" in game.page("base")


def test_a_translation_survives_a_supplement(tmp_path):
    translate(french(tmp_path), {"Sword": "Épée", "Weapons": "Armes"})
    more = "changes: {Weapon: {rows: {sword: remove, sabre: {after: club, cost: 9, note: Curved}}}}"
    write(tmp_path / "more.yaml", f"format: 2\nid: more\nextends: base\nsupplement: true\n{more}")
    both = write(tmp_path / "both.yaml", "format: 2\nid: both\nextends: [more, game]")
    assert "## Armes\n" in Built(both, tmp_path / "out", "both").page("base", "fr")
    cli("translate", both, "fr")
    originals = [entry.msgid for entry in polib.pofile(tmp_path / "both.fr.po")]
    assert "Curved" in originals and "Weapons" not in originals


def test_entries(tmp_path):
    entries = {(entry.msgctxt, entry.msgid): entry for entry in translate(french(tmp_path), {})}
    sword = entries["Weapon.rows.sword.name", "Sword"]
    assert (sword.comment, sword.occurrences) == ("Weapons", [("base.yaml", "14")])
    assert {("lift.text", "Rest for {wait}, and then try 2 times."), ("id raised_high", "Raised high")} <= set(entries)
    assert {("lift.steps.strong.say", "{might} is too little."), ("phrase step.stop", "Stop here.")} <= set(entries)
    russian = translate(french(tmp_path, language="ru"), {}, "ru")
    assert not any(entry.msgctxt.startswith("phrase") for entry in russian)


def test_refreshing_keeps_work_and_marks_what_changed(tmp_path):
    source = french(tmp_path)
    translate(source, {"Sword": "Épée", "Lifting": "Soulever", "Blunt": "Contondant"})
    assert re.search(r"game in fr: 3 of \d+ wordings translated", cli("check", source).stderr)
    edited = BASE.replace("Lifting", "Heaving").replace("      club: {cost: 1, note: Blunt}\n", "")
    write(tmp_path / "base.yaml", edited.replace("rules:\n", "rules:\n  first: {name: First, value: 1}\n"))
    assert [fault.code for fault in rulesc.check(source).diagnostics] == ["stale-translation"]
    assert "Heaving" in cli("show", source, "lift", "--lang", "fr").stdout
    entries = {entry.msgid: entry for entry in translate(source, {})}
    assert (entries["Sword"].msgstr, entries["Sword"].fuzzy) == ("Épée", False)
    heaving = entries["Heaving"]
    assert (heaving.msgstr, heaving.fuzzy, heaving.previous_msgid) == ("Soulever", True, "Lifting")
    assert entries["Blunt"].obsolete and entries["Blunt"].msgstr == "Contondant"
    assert "Heaving" in cli("show", source, "lift", "--lang", "fr").stdout


@pytest.mark.parametrize(
    "texts",
    [
        {"lift.text": "Essayez 2 fois."},
        {"lift.text": "Attendez {wait}, puis essayez 3 fois."},
        {"lift.text": "Attendez {wait, puis essayez 2 fois."},
        {"{d6} coins": "{d6} et {d6} pièces"},
        {"{d6} coins": "{d8} pièces"},
        {"phrase op.add": "{0} plus"},
    ],
)
def test_a_catalogue_can_change_no_number(tmp_path, texts):
    source = french(tmp_path)
    translate(source, texts)
    assert [(fault.severity, fault.code) for fault in rulesc.check(source).diagnostics] == [
        ("warning", "translation-drift")
    ]
    page = Built(source, tmp_path / "out").page("base", "fr")
    assert "try 2 times" in page and "d6 coins" in page


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('msgid "a"\nmsgstr "b\n', 2),
        ('msgid "a"\nmsgstr "say "b" now"\n', 2),
        ('msgid "a"\n\nmsgid "b"\nmsgstr "c"\n', 3),
        ('msgid "a"\nmsgstr "b"\n<<<<<<< HEAD\n', 3),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "a"\nmsgstr "c"\n', 5),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "c"\n', 4),
        ('"a"\n', 1),
    ],
)
def test_a_damaged_catalogue_is_located_and_kept(tmp_path, text, line):
    source, catalogue = french(tmp_path), write(tmp_path / "game.fr.po", text)
    (fault,) = rulesc.check(source).diagnostics
    assert (fault.code, fault.line) == ("damaged-translation", line)
    assert cli("translate", source, "fr").exit_code == 1 and catalogue.read_text("utf-8") == text


def test_plural_forms_of_a_unit(tmp_path):
    source = french(tmp_path, language="pl")
    forms = {"one": "runda", "few": "rundy", "many": "rund", "other": "rundy"}
    translate(source, {f"units.round {form}": text for form, text in forms.items()}, "pl")
    assert cli("run", source, "wait", "--lang", "pl").stdout == "Wait: 3 rundy\n"
    unwrapped = (tmp_path / "game.pl.po").read_text("utf-8").replace("\n#. ", " ")
    assert "such numbers as 1. In the original, that is “round”." in unwrapped


@pytest.mark.parametrize(("tag", "opening"), [("pt_BR", 'lang="pt-BR" dir="ltr"'), ("ar", 'lang="ar" dir="rtl"')])
def test_language_tags(tmp_path, tag, opening):
    source = french(tmp_path, language=tag)
    translate(source, {"Sword": "Espada"}, tag)
    game = Built(source, tmp_path / "out")
    assert game.rules.Weapon.SWORD.label.to(tag) == "Espada" and game.json()["languages"] == ["en", tag]
    assert opening in (tmp_path / "out" / "html" / "game" / f"{tag}.html").read_text("utf-8")


def in_greek(text):
    """A stand-in for a translation: all but links' addresses and what is in braces, in other letters."""
    letters = str.maketrans(
        "abcdefghijklmnopqrstuvwxyz" + "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "αβψδεφγηιξκλμνοπθρστυωςχυζ" * 2
    )
    parts = re.split(r"(\{[^{}]*\}|\]\(.*?\))", text)
    return "".join(part if part.startswith(("{", "](")) else part.translate(letters) for part in parts)


@pytest.mark.parametrize("game", SHIPPED)
def test_a_manifest_and_one_catalogue_translate_a_shipped_game(game, tmp_path):
    source = write(tmp_path / "game.yaml", f"format: 2\nid: game\nextends: {game}\nlanguages: [en, el]")
    originals = translate(source, {}, "el")
    translate(source, {entry.msgid: in_greek(entry.msgid) for entry in originals}, "el")
    assert cli("translate", source, "el").exit_code == 0
    if shutil.which("msgfmt"):
        subprocess.run(["msgfmt", "--check", "-o", tmp_path / "game.mo", tmp_path / "game.el.po"], check=True)
    said = cli("check", source, "--strict")
    assert said.exit_code == 0 and "(100%)" in said.stderr, said.stderr
    built = Built(source, tmp_path / "out")
    for page in (tmp_path / "out" / "markdown" / "game" / "el").iterdir():
        assert not re.findall("[A-Za-z]{3,}", re.sub(r"\]\(.*?\)|<.*?>", "", page.read_text("utf-8"))), page
    if game == "brutal":
        assert dict(built.odds.climb(2).map(repr)) == dict(brutal_odds.climb(2).map(repr))
        told = built.explain.climb(2, dice=random.Random(1), lang="el")
        assert not re.search("[A-Za-z]", str(told))
