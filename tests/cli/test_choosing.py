"""`run` and `simulate` on rules that come to a choice."""

import json
import os
import select
import shlex
import subprocess
import sys
import time
from itertools import pairwise

import pytest

from support import CASES, cli, manifest, write

HEIST = CASES / "additions" / "choices.yaml"

pytestmark = pytest.mark.usefixtures("one_compilation")


def run(line, game=HEIST):
    return cli("run", game, *shlex.split(line))


def going_on(printed):
    """The arguments of the command in its last line."""
    program, *arguments = shlex.split(printed.splitlines()[-1])
    assert program == "rulesc"
    return arguments


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("search --dice 2,5", "Loot: 5\nDice: 2,5\nChosen: yes, no\n"),
        ("search --dice 6,1 --choose 'yes, no'", "Loot: 1\nDice: 6,1\nChosen: yes, no\n"),
        ("search --dice 6,1 --choose true --choose Нет", "Loot: 1\nDice: 6,1\nChosen: yes, no\n"),
        # After the answers, the habit searches on with a 1.
        ("search --dice 6,1,3 --choose yes", "Loot: 3\nDice: 6,1,3\nChosen: yes, yes\n"),
        ("search --times 2 --dice 1,6 --choose no,no", "Loot: 1\nLoot: 6\nDice: 1,6\nChosen: no, no\n"),
        (
            "job --dice 5,7 --choose 'да, по крыше' --lang ru",
            "Добыча: 11\nШум: 0\nКости: 5,7\nВыбрано: yes, roof, no\n",
        ),
        ("pack --choose '[Rope, отмычка]'", "Kit: Lock pick, Rope\nChosen: [pick, rope]\n"),
        ("pack --choose 2", "Kit: Crowbar\nChosen: [bar]\n"),
        ("gamble --dice 6,1,6,4 --choose '[6, 6]'", "Loot: 16\nDice: 6,1,6,4\nChosen: [6, 6]\n"),
    ],
)
def test_what_is_printed(line, printed):
    assert run(line).stdout == printed


def test_the_answers_are_in_the_json_and_under_the_working():
    assert json.loads(run("search --dice 2,5 --json").stdout) == {
        "result": {"loot": 5},
        "dice": [2, 5],
        "choices": [True, False],
    }
    assert run("search --dice 2,5 --explain").stdout.endswith("\nDice: 2,5\nChosen: yes, no\n")
    assert "Chosen: yes" not in run("search --dice 2,5 --explain --format markdown").stdout


@pytest.mark.parametrize("dice", ["6,...", "6, ...", "6…", "[6, ...]"])
def test_dots_roll_on(dice):
    once, again = (json.loads(run(f"search --dice '{dice}' --choose yes,no --seed 4 --json").stdout) for _ in range(2))
    assert once == again
    assert once["dice"] == [6, once["result"]["loot"]]


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("search --dice 6 --choose no,no", 1, "too many answers: 2 given, and 1 needed"),
        ("Tool.pick --choose no", 1, "too many answers: 1 given, and 0 needed"),
        ("job --dice 5 --choose yes,sewer", 1, "one of these (By the door, Over the roof), not “sewer”"),
        ("pack --choose '[x]' --lang ru", 1, ": «Набор» — здесь ожидается"),
        ("pack --choose '[pick, bar, rope]'", 1, "a list of 0–2 of these"),
        (f"pack --choose {'[' * 2000}{']' * 2000}", 1, "a list of 0–2 of these"),
        ("search --dice 6 --choose yes", 1, "too few dice"),
        ("search --dice 6,6,...", 1, "too many dice"),
        ("search --dice ...,6", 2, "3,4,... to roll on"),
        ("search --dice 6 --seed 1", 2, "end --dice with ..."),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_misfit_prints_no_result(line, status, said):
    result = run(line)
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr


def test_with_no_terminal_it_prints_the_command_that_goes_on():
    result = run("job --dice 5")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Loot: 5 on d6" in result.stderr
    assert "  1. By the door\n  2. Over the roof\nTo go on" in result.stderr
    assert going_on(result.stderr) == ["run", str(HEIST), "job", "--dice", "5,...", "--choose", "yes"]
    # The GM's choice, which comes later, still goes by its habit.
    assert cli(*going_on(result.stderr), "--choose", "roof").stdout.endswith("Chosen: yes, roof, no\n")


@pytest.mark.parametrize(
    "options", ["", "--seed 0", "--dice 2,... --seed 5", "--ask --lang ru", "--times 3", "--explain --format bbcode"]
)
def test_going_on_again_and_again_changes_no_die(options):
    arguments, seen = ["run", str(HEIST), "job", *options.split()], []
    while (result := cli(*arguments)).exit_code:
        arguments = going_on(result.stderr)
        assert set(options.split()[::2]) <= {*arguments}
        # As it stands, the command comes to the same question.
        assert cli(*arguments).stderr == result.stderr
        seen.append(json.loads(cli(*arguments[: -2 if "--format" in arguments else None], "--json").stdout)["dice"])
        arguments += ["--choose", "1"]
    assert seen
    assert all(later[: len(faces)] == faces for faces, later in pairwise(seen))


def test_faces_that_are_not_used_yet_are_kept():
    assert "5,7,..." in going_on(run("job --dice 5,7").stderr)


def test_a_pause_as_json():
    result = run("job --dice 2,4,... --choose no,door --ask --json --lang ru")
    assert (result.exit_code, result.stderr) == (1, "")
    assert json.loads(result.stdout) == {
        "choice": {
            "rule": "job",
            "id": None,
            "text": "Позвать стражу",
            "who": "ведущий",
            "least": 1,
            "most": 1,
            "takes_list": False,
            "options": [{"value": True, "name": "да"}, {"value": False, "name": "нет"}],
        },
        "dice": [2, 4],
        "choices": [False, "door"],
    }


def test_a_working_that_is_asked_for_is_given_so_far():
    assert run("job --dice 5 --explain --format markdown").stdout.startswith("**Job**\n- Loot: 5 on d6")
    assert json.loads(run("job --dice 5 --explain --json").stdout)["steps"][0] == {"depth": 0, "text": "Job"}


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    rules = r"""
    rules:
      Gem: {fields: [{name: text}, {carats: number}]}
      Door: {roll: d3, rows: {1: Oak, 2: Iron, 3: Bone}}
      motto:
        inputs: [{words: list of text}, {note: text}]
        outputs: [{result: list of text}]
        steps:
          - {choose: said, from: "words + [note]", count: 7, usually: words}
          - {choose: result, from: said, count: 0..1}
      gems:
        inputs: [{gems: list of Gem}]
        outputs: [{best: Gem}, {share: number}, {door: Door}]
        steps:
          - {choose: best, from: gems, usually: "gems[1]"}
          - {choose: share, from: "[1 / 3, 1 / 2]", usually: 1 / 3}
          - {choose: door, from: "[row for row in Door if row != Door[1]]"}
      bid:
        outputs: [{result: int}]
        steps:
          - result: d6
          - {may: Double it, then: [{result: 2 * result}]}
      Lot:
        roll: d2
        columns: [{price: {type: int, inputs: []}}]
        rows: {1: {price: bid() + d4}, 2: {price: 0}}
    """
    return write(tmp_path_factory.mktemp("odd") / "an odd game.yaml", manifest(rules))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_shell_reads_the_command_back(odd):
    words = ["it's", 'a "b", c', "$HOME `x`", "none", "7", "[", "yes"]
    line = cli("run", odd, "motto", f"words={json.dumps(words)}", "note=two words").stderr.splitlines()[-1]
    shell = subprocess.run(["sh", "-c", f"printf '%s\\n' {line}"], capture_output=True, text=True, check=True)
    result = json.loads(cli(*shell.stdout.splitlines()[1:], "--choose", """['a "b", c']""", "--json").stdout)
    assert result["choices"] == [words, ['a "b", c']]


def test_records_fractions_and_rows_go_on_by_the_command_and_by_the_json(odd):
    given = "gems 'gems=[{name: Fire opal, carats: 2/3}, {name: Jet, carats: 1}]'"
    paused = run(given, odd).stderr
    # The rows are called 2 and 3, so places would mislead.
    assert "Door: Iron / Bone\n" in paused
    by_command = cli(*going_on(paused), "--choose", "iron", "--json").stdout
    answers = json.dumps([*json.loads(run(f"{given} --json", odd).stdout)["choices"], "2"])[1:-1]
    assert by_command == run(f"{given} --choose {shlex.quote(answers)} --json", odd).stdout
    assert json.loads(by_command)["choices"] == [{"name": "Fire opal", "carats": 2 / 3}, 1 / 3, "2"]


def test_a_choice_in_a_formula_column(odd):
    paused = run("Lot --roll-cells --dice 1,5,3", odd).stderr
    assert "Dice: 1,5\nDouble it: yes / no\n" in paused
    assert json.loads(cli(*going_on(paused), "--choose", "yes", "--json").stdout) == {
        "result": "1",
        "dice": [1, 5, 3],
        "choices": [True],
        "cells": {"price": 13},
    }


def test_simulate_goes_by_the_habits():
    lines = cli("simulate", HEIST, "search", "--of", "loot == 6", "--times", 4000, "--seed", 1, "--csv").stdout
    chance = float(lines.splitlines()[-1].split(",")[1])
    assert chance == pytest.approx(13 / 54, abs=0.025)


@pytest.mark.parametrize("times", [10, 20_000])
def test_simulate_refuses_a_choice_with_no_habit(times):
    result = cli("simulate", HEIST, "job", "--times", times)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "`usually`" in line
    assert "--best" in line


def at_a_terminal(line, *keys):
    """Types each of `keys` at a prompt. Gives the exit status, the screen, and what was piped from the command."""
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    # It must be the process's own terminal, for Ctrl-C to reach it.
    start = "import os, rulesc.cli; os.close(os.open(os.ttyname(0), os.O_RDWR)); rulesc.cli.main()"
    command = [sys.executable, "-c", start, "run", str(HEIST), *shlex.split(line)]
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    process = subprocess.Popen(
        command, stdin=theirs, stderr=theirs, stdout=subprocess.PIPE, start_new_session=True, env=env
    )
    os.close(theirs)
    screen, waiting = b"", list(keys)
    try:
        while select.select([ours], [], [], 30)[0] and (more := os.read(ours, 4096)):
            screen += more
            if screen.endswith(b"> "):
                time.sleep(0.05)  # a signal that comes just before Python starts to read would wait for a line
                os.write(ours, waiting.pop(0))
    except OSError:
        pass  # how Linux tells that the other end has closed
    finally:
        os.close(ours)
    piped = process.communicate(timeout=60)[0].decode()
    assert not waiting
    return process.returncode, screen.decode(errors="replace").replace("\r", ""), piped


def test_a_terminal_is_asked_only_where_there_is_no_habit():
    status, screen, piped = at_a_terminal("job --dice 5,7", b"sewer\n", b"\n", b"\xff\n", "По крыше\n".encode())
    assert (status, piped) == (0, "Loot: 11\nHeat: 0\nDice: 5,7\nChosen: yes, roof, no\n")
    assert screen.startswith("Job\n  Loot: 5 on d6\n")
    assert screen.count("must be one of these") == 2


def test_ask_asks_them_all_and_tells_each_thing_once():
    status, screen, piped = at_a_terminal("job --ask --dice 5,4", b"n\n", b"1\n", b"n\n")
    assert (status, piped) == (0, "Loot: 5\nHeat: 5\nDice: 5,4\nChosen: no, door, no\n")
    assert screen.count("5 on d6") == 1
    assert screen.index("4 on d4") < screen.index("the GM — Call the watch: yes / no")


@pytest.mark.parametrize(("key", "wanted"), [(b"\x04", 1), (b"\x03", 130)], ids=["Ctrl-D", "Ctrl-C"])
def test_stopping_loses_nothing(key, wanted):
    status, screen, piped = at_a_terminal("job --ask", b"no\n", b"roof\n", key)
    assert (status, piped) == (wanted, "")
    result = json.loads(cli(*going_on(screen), "--choose", "no", "--json").stdout)
    assert result["choices"] == [False, "roof", False]
    assert all(f"{face} on {die}" in screen for face, die in zip(result["dice"], ["d6", "d8"], strict=True))
