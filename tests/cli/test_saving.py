"""`run --save`, on files as people keep them."""

import codecs
import json
import os
import shlex
from pathlib import Path

import pytest

import rulesc
from rulesc.cli.saving import input_files
from support import cli

pytestmark = pytest.mark.usefixtures("one_compilation")
GAME = Path(__file__).parent / "camp.yaml"
KIRA = "name: Kira\nhealth: 4  # bruised\n"
HURT = "name: Kira\nhealth: 2  # bruised\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("kira.yaml").write_text(KIRA)
    Path("troll.yaml").write_text("name: Troll\n")


def run(line):
    return cli("run", GAME, *shlex.split(line))


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def saved(before, line, name="kira.yaml"):
    Path(name).write_bytes(before.encode())
    done = run(f"{line} --save")
    assert done.exit_code == 0, done.output
    return Path(name).read_bytes().decode()


def refused(line, status=1):
    before, done = files(), run(f"{line} --save")
    assert (done.exit_code, files()) == (status, before)
    return done.output


def test_it_says_what_it_saved_and_prints_what_it_would_have():
    for options in ("", "--json", "--explain", "--explain --json"):
        Path("kira.yaml").write_text(KIRA)
        plain, done = run(f"hurt hero=@kira.yaml {options}"), run(f"hurt hero=@kira.yaml {options} --save")
        assert (done.stdout, done.stderr) == (plain.stdout, "Saved kira.yaml: health 4 → 2\n")
        assert files() == {"kira.yaml": HURT.encode(), "troll.yaml": b"name: Troll\n"}


def test_only_what_changed_is_touched():
    before = """\
# Kira, of the Vale
x-player: {name: Ann}   # not the game's
name:
  en: 'Kira'   # for now
  ru: Кира

health: "4"
momentum: +2
burdens:   # oldest first
  - lost   # in the fen
  # The troll did this.
  - wounded
stats: {wits: 3,   iron: 1}
pack:
  - name: Rope
    weight: 0.50

  # a gift
  - name: Lamp
held: {name: Axe}  # father's
water: 1/2
awake: yes
# The end
"""
    other = """{name: {en: Kira the Bold, ru: Кира}, health: 3, momentum: 5, burdens: [shaken, lost], stats: {wits: 4},
        pack: [{name: Lamp, weight: 2}, {name: Rope, weight: 1/2}, {name: {en: 'No', ru: Нет}}], water: 0.25,
        awake: false, class: 2d6}"""
    after = """\
# Kira, of the Vale
x-player: {name: Ann}   # not the game's
name:
  en: 'Kira the Bold'   # for now
  ru: Кира

health: "3"
momentum: +5
burdens:   # oldest first
  - lost   # in the fen
  # The troll did this.
  - shaken
stats: {wits: 4}
pack:
  # a gift
  - name: Lamp
    weight: 2

  - name: Rope
    weight: 0.50
  - name: {en: "No", ru: Нет}
held: none  # father's
water: 1/4
awake: no
class: 2d6
# The end
"""
    assert saved(before, f"become hero=@kira.yaml other={shlex.quote(other)}") == after


def test_a_party_keeps_each_comment_with_its_character():
    before = "# Ann's\n- name: Kira  # leader\n  health: 4\n# Bob's\n- {name: Bran, health: 1}\n# Cy's\n- name: Odo\n"
    after = "# Cy's\n- name: Odo\n  health: 3\n# Bob's\n# Ann's\n- name: Kira  # leader\n  health: 2\n"
    assert saved(before, "ambush party=@kira.yaml") == after
    assert saved("# Us\n- {name: Bran, health: 1}  # weak\n", "ambush party=@kira.yaml") == "# Us\n[]  # weak\n"


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        ("{name: Kira}", "hurt", "{name: Kira, health: 3}"),
        ("name: Kira", "hurt", "name: Kira\nhealth: 3"),
        ("name: Kira\r\n# end", "hurt", "name: Kira\r\nhealth: 3\r\n# end"),
        ("name: Zoe\u0308 🐉\nhealth: 4\n", "hurt", "name: Zoe\u0308 🐉\nhealth: 2\n"),
        ("name: K\nhealth: &h 4\nmomentum: *h\n", "hurt", "name: K\nhealth: &h 2\nmomentum: 4\n"),
        ("x-a: &a {name: K, health: 4}\n<<: *a\n", "hurt", "x-a: &a {name: K, health: 4}\n<<: *a\nhealth: 2\n"),
        (KIRA, "hurt hero.momentum=9", f"{HURT}momentum: 9\n"),
        (KIRA, "hurt hero.health=5 harm=1", KIRA),
        ("health: 4\n", "hurt hero.name=Kira", "health: 2\nname: Kira\n"),
        (KIRA, "hurt hero.stats.wits=2", f"{HURT}stats: {{iron: 1, wits: 2}}\n"),
        (KIRA, "hurt hero.burdens=[Shaken]", f"{HURT}burdens: [shaken]\n"),
    ],
)
def test_forms(before, line, after):
    assert saved(before, f"{line} hero=@kira.yaml") == after


def test_a_text_that_moves_keeps_its_lines():
    Path("foe.yaml").write_text("name: Orc\npack:\n  - name: |\n      Map\n\n      of the caves\n")
    after = saved("name: Kira\n", "rob hero=@kira.yaml foe=@foe.yaml")
    assert after == 'name: Kira\npack: [{name: "Map\\n\\nof the caves"}]\n'


def test_an_input_by_its_name_and_one_that_is_no_record():
    assert saved(KIRA, "hurt Герой=@kira.yaml") == HURT
    assert saved("10 # coins\n", "spend gold=@kira.yaml") == "7 # coins\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings(encoding):
    for mark in ["\ufeff"] if "32" in encoding else ["\ufeff", ""]:
        Path("kira.yaml").write_bytes(f"{mark}name: Кира\r\nhealth: 4\r\n".encode(encoding))
        run("hurt hero=@kira.yaml --save")
        assert codecs.decode(files()["kira.yaml"], encoding) == f"{mark}name: Кира\r\nhealth: 2\r\n"


@pytest.mark.parametrize("form", [{}, {"indent": 4}, {"indent": "\t", "ensure_ascii": False}], ids=str)
def test_json_as_to_data_gives_it(form):
    games = rulesc.load(GAME)
    kira = games.camp.Hero(name={"en": "Kira 🐉", "ru": "Кира"}, water=1 / 3, held={"name": "Axe"})
    changed = {"water": 1 / 3, "name": kira.name, "pack": [{"name": "Rope", "weight": 0.5}], "burdens": ["lost"]}
    other = games.camp.Hero(**changed)
    Path("other.json").write_text(json.dumps(games.to_data(other)))
    text = saved(json.dumps(games.to_data(kira), **form), "become hero=@k.json other=@other.json", "k.json")
    assert games.camp.Hero(**json.loads(text)) == other and text == json.dumps(json.loads(text), **form)
    assert '"water": 0.3333333333333333' in text and '"held": null' in text
    text = saved(text, "hurt hero=@k.json hero.water=2/3", "k.json")
    assert games.camp.Hero(**json.loads(text)).water == 2 / 3


def test_links_and_modes():
    os.symlink("kira.yaml", "link.yaml")
    os.link("troll.yaml", "twin.yaml")
    os.chmod("kira.yaml", 0o640)
    run("brawl hero=@link.yaml foe=@twin.yaml --dice 2,1 --save")
    assert Path("link.yaml").is_symlink() and os.stat("kira.yaml").st_mode & 0o777 == 0o640
    assert (files()["kira.yaml"], files()["troll.yaml"]) == (HURT.encode(), b"name: Troll\nhealth: 4\n")
    assert "a file of its own" in refused("brawl hero=@kira.yaml foe=@link.yaml")


def test_a_file_with_no_change_is_not_written():
    before = os.stat("kira.yaml")
    assert run("hurt hero=@kira.yaml harm=0 --save").stderr == "Nothing has changed in kira.yaml.\n"
    assert os.stat("kira.yaml").st_ino == before.st_ino


def test_an_input_from_no_file():
    done = run("brawl hero=@kira.yaml foe.name=Rat --dice 2,1 --save")
    assert done.stderr == "Saved kira.yaml: health 4 → 2\n`foe` came from no file, so it is not saved.\n"
    assert "hero=@hero.yaml" in refused("hurt hero.name=Kira")


def test_what_cannot_be_saved():
    assert "updates none of its inputs" in refused("look hero=@kira.yaml")
    assert "updates none of its inputs" in refused("Stat.iron")
    assert "no such file" in refused("hurt hero=@-")
    assert "--times" in refused("hurt hero=@kira.yaml --times 2", status=2)
    assert "too many dice" in refused("brawl hero=@kira.yaml foe=@troll.yaml --dice 1,1,1").lower()
    refused("hurt hero=@kira.yaml hero.health=0")
    os.chmod("troll.yaml", 0o444)
    assert "cannot save troll.yaml: it is read-only" in refused("brawl hero=@kira.yaml foe=@troll.yaml")


def test_a_pause_saves_nothing_and_goes_on_with_save():
    assert "choice" in json.loads(refused("push hero=@kira.yaml --json"))
    going_on = shlex.split(refused("push hero=@kira.yaml --dice 3,...").splitlines()[-1])
    assert cli(*going_on[1:], "--choose", "rest").exit_code == 0
    assert Path("kira.yaml").read_text() == "name: Kira\nhealth: 5  # bruised\nmomentum: 5\n"


def test_a_wrong_answer_lists_the_ids():
    assert "\n  rest  Take a rest\n  go    Press on\n" in refused("push hero=@kira.yaml --choose flee")


def test_if_the_second_file_fails_the_first_is_put_back(monkeypatch):
    def replace(source, target, replace=os.replace):
        if target.name == "troll.yaml":
            raise OSError(5, "Input/output error")
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace)
    said = refused("brawl hero=@kira.yaml foe=@troll.yaml --dice 2,1")
    assert said.startswith("error: cannot save troll.yaml: Input/output error\nNothing was saved.")
    assert said.endswith("--dice 2,1,... --save\n")


def test_an_edit_made_meanwhile_is_kept(monkeypatch):
    def slowly(*given, rewritten=input_files.rewritten):
        Path("kira.yaml").write_text(f"{KIRA}momentum: 7\n")
        return rewritten(*given)

    monkeypatch.setattr(input_files, "rewritten", slowly)
    assert "has changed it since" in run("hurt hero=@kira.yaml --save").stderr
    assert Path("kira.yaml").read_text() == f"{KIRA}momentum: 7\n"


def test_text_that_reads_back_wrong_is_not_written(monkeypatch):
    monkeypatch.setattr(input_files, "rewritten", lambda *_: "name: Kira\nhealth: 1\n")
    assert "would not be read back" in refused("hurt hero=@kira.yaml")
