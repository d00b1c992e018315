"""What needs a review and what does not, from an editor's side: edit the YAML, and run `check --strict`."""

import shutil

import pytest
import yaml

import rulesc
from rulesc.build import build_all
from rulesc.source.files import FileReader
from support import ROOT, SHIPPED, cli, manifest, write

GAME = """\
format: 2
id: game
rules:
  bonus: {value: 2}
  secret: {value: 1, hidden: true}
  Task:
    columns: [{target: int}, {strain: {type: int, hidden: true, inputs: [{n: int}]}}]
    rows:
      plain: {target: 7, strain: 5}
      hard: {target: 12, strain: n * 2}
  doubled: {hidden: true, inputs: [{n: int}, {by: {type: int, default: 2}}], value: n * by + secret}
  edge: {hidden: true, inputs: [{n: int}], value: doubled(n) - 1}
  luck: {value: d4}
  unseen: {hidden: true, outputs: [{result: int}], steps: [{result: d8}]}
  half: {inputs: [{n: int}], value: n * 0.5, say: Take half.}
  test:
    inputs: [{might: {type: int, name: Might}}, {task: Task}]
    outputs: [{total: int}, {hurt: {type: int, default: 0}}, {tired: {type: int, default: 0}}, {rest: int}]
    steps:
      - total: 2d6
      - {total: total + bonus + edge(might) + luck(), say: "Add {bonus} and your edge."}
      - {tired: task.strain(might), hidden: true}
      - {rest: 3, hidden: true}
      - when: might > 4
        then: [{hurt: 9}]
      - id: outcome
        cases:
          - {when: total >= task.target, then: [{id: unhurt, hurt: 0}], say: "At {Task.hard.target} you are safe."}
          - {otherwise: [{hurt: 1}], say: Anything less hurts.}
      - when: hurt > 0
        then: [{total: 0}, {id: wear, tired: tired + 1, hidden: true}]
      - when: total > 20
        then: [{rest: 0, hidden: true}]
"""
ROLL = "      - total: 2d6\n"
ADD = '      - {total: total + bonus + edge(might) + luck(), say: "Add {bonus} and your edge."}\n'
TIRED = "      - {tired: task.strain(might), hidden: true}\n"
REST = "      - {rest: 3, hidden: true}\n"


def found(source):
    """Each fault under `--strict`, as its severity and code."""
    return {(fault.severity, fault.code) for fault in rulesc.check(source, strict=True).diagnostics}


STALE = {("error", "stale-sentence")}


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


def accept(*arguments):
    assert cli("review", *arguments, "--accept").exit_code == 0


@pytest.fixture
def game(tmp_path):
    path = write(tmp_path / "game.yaml", GAME)
    accept(path)
    assert found(path) == set()
    return path


NOTICED = {
    "logic under a sentence": ("+ luck()", "- luck()"),
    "a formula under its sentence": ("n * 0.5", "n * 0.25"),
    "a case's condition": ("total >= task.target", "total > task.target"),
    "the last case": ("[{hurt: 1}]", "[{hurt: 2}]"),
    "a helper of a helper": ("n * by", "n + by"),
    "a helper's default": ("default: 2", "default: 3"),
    "a hidden column": ("n * 2}", "n * 3}"),
    "a hidden step": ("rest: 3", "rest: 4"),
    "a step of a hidden procedure": ("result: d8", "result: d10"),
    "a hidden step added": (REST, REST + "      - {require: might < 9, hidden: true}\n"),
    "a hidden step deleted": (TIRED, ""),
    "hidden steps swapped": (TIRED + REST, REST + TIRED),
    "a step hidden": (ROLL, "      - {total: 2d6, hidden: true}\n"),
    "the condition around a hidden step": ("hurt > 0", "hurt >= 0 + might - 4"),
    "a condition with only hidden steps": ("total > 20", "total > 19"),
    "a hidden step moved out of its branch": (
        ", {id: wear, tired: tired + 1, hidden: true}]",
        "]\n      - {id: wear, tired: tired + 1, hidden: true}",
    ),
    "a stop before hidden steps": ("[{hurt: 9}]", "[{hurt: 9}, stop]"),
    "a sentence added to a changed step": (ROLL, "      - {total: 3d6, say: Roll two dice.}\n"),
    "reworded and changed": ('luck(), say: "Add', 'luck() + 1, say: "Now add'),
}
NOT_NOTICED = {
    "a constant": ("bonus: {value: 2}", "bonus: {value: 3}"),
    "a hidden constant": ("value: 1,", "value: 2,"),
    "a cell": ("target: 12", "target: 14"),
    "a figure in a formula column": ("strain: 5", "strain: 6"),
    "a label": ("name: Might", "name: Brawn"),
    "a step's id": ("id: wear", "id: tear"),
    "layout and a comment": (REST, "      - hidden: true  # a note\n        rest: (3)\n"),
    "another spelling": ("n * 0.5", "n * (1/2)"),
    "rewording": ("Take half.", "Halve it."),
    "a sentence deleted": (", say: Take half.", ""),
    "a rule deleted": ("  half: {inputs: [{n: int}], value: n * 0.5, say: Take half.}\n", ""),
    "a printed step": ("total: 2d6", "total: 3d6"),
    "a printed rule": ("value: d4", "value: d6"),
    "a shared input": ("{value: d4}", "{value: d4 + up, inputs: [{up: {type: int, default: 0, shared: true}}]}"),
    "an unrelated printed step": (ROLL, "      - require: might > 0\n" + ROLL),
    "an instruction": ("[{hurt: 1}]", '[{hurt: 1}, {say: "Tell them of {secret} omen."}]'),
}


@pytest.mark.parametrize("change", NOTICED)
def test_needs_a_review(change, game):
    edit(game, *NOTICED[change])
    assert found(game) == STALE
    assert cli("review", game).stdout
    accept(game)
    assert found(game) == set()


@pytest.mark.parametrize("change", NOT_NOTICED)
def test_needs_no_review(change, game):
    edit(game, *NOT_NOTICED[change])
    assert found(game) == set()
    assert cli("review", game).stdout == ""


def test_a_sentence_moved_past_what_it_depends_on(game):
    halve = "      - total: floor(total / 2)\n"
    edit(game, ADD, ADD + halve)
    accept(game)
    edit(game, ADD + halve, halve + ADD)
    assert found(game) == STALE


def test_review_shows_what_changed_and_accepts_only_the_rules_named(game):
    edit(game, "n * 0.5", "n * 7")
    edit(game, "n * by", "n * by * 13")
    shown = cli("review", game).stdout
    assert "Take half." in shown and "7" in shown and "13" in shown and "Anything less" not in shown
    assert "Anything less" in cli("review", game, "--all").stdout
    accept(game, "half")
    shown = cli("review", game).stdout
    assert "Take half." not in shown and "your edge" in shown and "Anything less" not in shown


def test_without_a_lock_only_unused_figures_are_noticed(game):
    game.with_suffix(".lock").unlink()
    edit(game, "+ luck()", "- luck()")
    assert found(game) == set()
    edit(game, "total >= task.target", "total >= Task.plain.target")
    assert found(game) == STALE
    accept(game)
    assert found(game) == STALE


def test_a_merge_conflict_is_mended_by_accepting(game):
    lock = game.with_suffix(".lock")
    whole = lock.read_text("utf-8")
    lock.write_text(whole + "<<<<<<< ours\nhalf say 0123456789ab value\n=======\n>>>>>>> theirs\n", "utf-8")
    assert found(game) == {("error", "damaged-lock")}
    assert cli("run", game, "bonus").exit_code == 0
    accept(game)
    assert lock.read_text("utf-8") == whole


@pytest.mark.parametrize("data", [b"[[package]]\n", b"rulesc lock 2\n", b"\xff\xfe\xfa\x00\x01", b""])
def test_a_file_that_is_no_lock_is_never_overwritten(data, game):
    game.with_suffix(".lock").write_bytes(data)
    assert found(game) == {("error", "damaged-lock")}
    assert cli("review", game, "--accept").exit_code == 1
    assert game.with_suffix(".lock").read_bytes() == data


def test_a_lock_saved_on_windows_is_read(game):
    lock = game.with_suffix(".lock")
    lock.write_bytes(b"\xef\xbb\xbf" + lock.read_bytes().replace(b"\n", b"\r\n"))
    assert found(game) == set()


def test_watching_sees_the_lock(game):
    files = FileReader()
    reads = build_all.check(str(game), files).reads
    assert not files.has_changed(reads)
    game.with_suffix(".lock").unlink()
    assert files.has_changed(reads)


def house(game, changes):
    return write(game.with_name("house.yaml"), f"format: 2\nid: house\nextends: game\nchanges: {changes}\n")


@pytest.mark.parametrize(
    "changes", ["{half: {value: n / 3}}", "{doubled: {value: n}}", "{test: {steps: {unhurt: {hurt: 1}}}}"]
)
def test_house_rules_under_an_inherited_sentence(changes, game):
    layer = house(game, changes)
    (warning,) = rulesc.check(layer).diagnostics
    assert (
        warning.code == "stale-sentence" and "house.yaml:4" in str(warning) and "the sentence is here" in str(warning)
    )
    lock = game.with_suffix(".lock").read_bytes()
    accept(layer)
    assert found(layer) == set() and game.with_suffix(".lock").read_bytes() == lock


@pytest.mark.parametrize("changes", ["{half: {value: n / 3, say: Take a third.}}", "{bonus: {value: 5}}"])
def test_house_rules_that_leave_every_sentence_true(changes, game):
    assert found(house(game, changes)) == set()


@pytest.mark.parametrize("step", ["remove", "{tired: 5, hidden: true}", "{tired: 5}"])
def test_a_layers_lock_covers_the_hidden_steps_that_it_changes(step, game):
    accept(house(game, "{bonus: {value: 5}}"))
    layer = house(game, f"{{test: {{steps: {{wear: {step}}}}}}}")
    assert found(layer) == STALE
    accept(layer)
    assert found(layer) == set()


def test_init_starts_a_lock(tmp_path):
    cli("init", tmp_path / "mine")
    assert found(tmp_path / "mine") == set()
    edit(tmp_path / "mine" / "adventure.yaml", "- total: 2d6 + might", "- {total: 2d6 + might, say: Roll.}")
    assert found(tmp_path / "mine") == STALE


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_games_are_reviewed(name):
    assert (ROOT / "rules_data" / name / f"{name}.lock").is_file()
    assert cli("review", name).stdout == ""
    assert cli("review", name, "--all").stdout.count("It says:") > 2


@pytest.mark.parametrize("difficulty", ["14", "Difficulty.ordinary.target"])
def test_a_difficulty_under_a_shipped_sentence(difficulty, tmp_path):
    folder = shutil.copytree(ROOT / "rules_data" / "brutal", tmp_path / "brutal")
    for path in folder.glob("*.yaml"):
        chapter = yaml.safe_load(path.read_text("utf-8"))
        for rule in chapter.get("rules", {}).values():
            rule.pop("examples", None)
            rule.pop("tabulate", None)
        write(path, yaml.safe_dump(chapter, sort_keys=False, allow_unicode=True, width=10_000))
    assert found(folder) == set()
    before, rule, after = (folder / "load.yaml").read_text("utf-8").partition("\n  lift_and_carry:")
    changed = after.replace("mobility, Difficulty.hard.target", f"mobility, {difficulty}", 1)
    assert changed != after
    write(folder / "load.yaml", before + rule + changed)
    assert found(folder) == STALE


def test_the_default_of_a_field_counts_as_used(tmp_path):
    rules = """
    rules:
      usual: {value: 10}
      Foe: {fields: [{guard: {type: int, default: usual}}]}
      hits: {inputs: [{foe: Foe}], value: d20 >= foe.guard, say: "Roll the foe's guard, which is mostly {usual}."}
    """
    assert found(write(tmp_path / "game.yaml", manifest(rules))) == set()
