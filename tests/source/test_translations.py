"""Translations, in a layer's changes and in a catalogue."""

import random
import re
import shutil
import subprocess

import polib
import pytest

import rulesc
from rulesc.source.discover import shipped
from rulesc.syntax.figures import figures_in, new_figures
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
        {"{d6} coins": "{d6#2} pièces"},
        {"phrase op.add": "{0} plus"},
        {"phrase op.add": "{0} − {1}"},
        {"phrase op.add": "{0} + {1} + 1"},
        {"lift.text": "Attendez {wait}, puis essayez -2 fois."},
        {"lift.text": "Attendez −{wait}, puis essayez 2 fois."},
        {"lift.text": "Attendez {wait}, puis essayez 2,2 fois."},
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
    ("original", "translation", "strange"),
    [
        ("Take +2.", "Prenez −2.", "−2"),
        ("Take −2.", "Prenez 2.", "2"),
        ("Roll 2d6.", "Lancez 6d2.", "6d2"),
        ("Roll 2d6 + 1.", "Lancez 2d6 - 1.", "−1"),
        ("Roll 4d6kh3.", "Lancez 4d6kl3.", "4d6kl3"),
        ("It is 1.5 m, or 5 feet.", "Soit 5,1 m, ou 5 pieds.", "5.1"),
        ("Lose 1/2.", "Perdez 2/1.", "2/1"),
        ("On 3, take 2.", "Sur 3, prenez 3.", "3"),
        ("Roll 2d6 now.", "Lancez 2d6! ici.", "2d6!"),
        ("Roll d6!, twice.", "Lancez d6, deux fois.", "1d6"),
        ("Roll 2d6r<=2.", "Lancez 2d6r=2.", "2d6r=2"),
        ("Roll d6+1.", "Lancez d6.", "1d6"),
        ("Roll d6 * 10.", "Lancez d6 / 10.", "÷10"),
        ("Roll d6 x 10.", "Lancez d6 + 10.", "+10"),
        ("Hit on 5+.", "Touche sur 5-.", "≤5"),
        ("Walk 7 miles.", "Marchez 7½ milles.", "7½"),
        ("Roll a d6!", "Lancez un d6 !", None),
        ("Roll d6 * 10 on 5+, or 4+ 2 times.", "Lancez d6 × 10 sur 5 ou plus, ou 4+, 2 fois.", None),
        ("A 5-foot step.", "Un pas de 5 pieds.", None),
        ("Roll 2d6 + 1.", "Бросьте 2к6+1.", None),
        ("It costs 1,000, or 1.5 each.", "Cela coûte 1 000, ou 1,5 pièce.", None),
        ("Take +2 on 3-5.", "Ajoutez 2 sur 3–5.", None),
        ("Roll 2d6.", "Lancez 2 dés à 6 faces.", None),
        ("Wait 2 days.", "Attendez deux jours.", None),
    ],
)
def test_figures_of_a_translation(original, translation, strange):
    found = new_figures(figures_in(translation), figures_in(original))
    assert [str(figure) for figure in found] == ([strange] if strange else [])


def test_a_translation_says_which_of_two_equal_rolls_it_means(tmp_path):
    rules = """
    format: 2
    id: game
    languages: [en, fr]
    rules: {raid: {name: {en: Raid, fr: Raid}, results: {en: "{d6} riders in {d6} h", fr: "%s"}}}
    """
    source = write(tmp_path / "game.yaml", rules % "dans {d6} h, {d6} cavaliers")
    assert [fault.code for fault in rulesc.check(source).diagnostics] == ["translation-drift"]
    for text in ("dans {d6#2} h, {d6#1} cavaliers", "dans {d6#2} h, {d6} cavaliers", "dans {d6} h, {d6#1} cavaliers"):
        write(source, rules % text)
        said = cli("run", source, "raid", "--dice", "5,2", "--lang", "fr")
        assert "dans 2 h, 5 cavaliers" in said.stdout and not rulesc.check(source).diagnostics


def test_translated_credits_with_a_broken_link(tmp_path):
    source = french(tmp_path)
    write(tmp_path / "base.yaml", BASE + 'credits: "By [us](https://example.org)."')
    translate(source, {"By [us](https://example.org).": "Par [nous](javascript:go)."})
    assert [(fault.code, fault.file[-5:]) for fault in rulesc.check(source).diagnostics] == [("bad-link", "fr.po")]


def header(charset):
    return f'msgid ""\nmsgstr "Content-Type: text/plain; charset={charset}\\n"\n\n'


SWORD = 'msgctxt "Weapon.rows.sword.name"\nmsgid "Sword"\nmsgstr "%s"\n'


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (header("UTF-8") + SWORD % r"\303\211p\303\251e", "ascii"),
        (header("UTF-8") + SWORD % r"\xc3\x89p\303\251e", "ascii"),
        (header("ISO-8859-1") + SWORD % r"\311p\351e", "ascii"),
        (header("ISO-8859-1") + SWORD % "Épée", "latin-1"),
        (header("CP1252") + SWORD % "Épée", "cp1252"),
        (header("ISO-8859-1") + SWORD % "Épée", "utf-8"),
        (header("CHARSET") + SWORD % "Épée", "utf-8-sig"),
        ("#TODO ask\n#\n#:here\n" + SWORD % "Épée", "utf-8"),
        (SWORD.replace('msgstr "%s"', 'msgstr"Ép" "ée" # sure'), "utf-8"),
        (SWORD.replace('msgstr "%s"', 'msgstr\n  "Épée"'), "utf-8"),
    ],
)
def test_a_catalogue_in_any_spelling_that_gettext_allows(tmp_path, text, encoding):
    source = french(tmp_path)
    (tmp_path / "game.fr.po").write_text(text, encoding)
    for _ in ("as it was saved", "as `translate` leaves it"):
        assert not rulesc.check(source).diagnostics
        assert "Épée" in cli("run", source, "Weapon.sword", "--lang", "fr").stdout
        assert cli("translate", source, "fr").exit_code == 0
        assert ("TODO ask" in (tmp_path / "game.fr.po").read_text("utf-8")) == ("TODO" in text)


def test_translate_writes_through_a_link(tmp_path):
    source, kept = french(tmp_path), write(tmp_path / "shared" / "fr.po", SWORD % "Épée")
    (tmp_path / "game.fr.po").symlink_to(kept)
    translate(source, {"Sharp": "Tranchante"})
    assert (tmp_path / "game.fr.po").is_symlink() and "Tranchante" in kept.read_text("utf-8")


@pytest.mark.parametrize("line", [("translate", "brutal", "fr"), ("review", "brutal", "--accept")])
def test_nothing_is_written_among_the_installed_games(tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    said = cli(*line)
    assert said.exit_code == 1 and "not yours to change" in said.stderr
    assert not list(shipped().glob("*/*.fr.po"))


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
    assert opening in (game.out / "html" / "game" / f"{tag}.html").read_text("utf-8")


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
