"""`odds` with its options, and `simulate`. Each expected chance is worked out here from the dice."""

import csv
import io
import json
import os
import random
import signal
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from opinion import Opinion
from random_games import seeds
from random_rules import RandomRules
from rulesc.build.workers import usable_cores
from support import ROOT, Built, cli, manifest, process, write

GAME = ROOT / "tests" / "cli" / "career.yaml"


def answer(*arguments):
    done = cli(*arguments, "--json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def chances(case):
    return {json.dumps(each["result"]): Fraction(each["chance"]) for each in case["outcomes"]}


def test_of_works_out_only_what_it_needs():
    # Each of eight terms is survived on 5 or more on 2d6.
    assert chances(answer("odds", GAME, "career", "--of", "alive"))["true"] == Fraction(30, 36) ** 8


def test_several_expressions():
    found = chances(answer("odds", GAME, "swing", "might=1", "--of", "hit, taken >= 3"))
    assert found == {"[false, false]": Fraction(1, 2), "[true, false]": Fraction(1, 4), "[true, true]": Fraction(1, 4)}


def test_a_narrow_question_is_still_refused():
    done = cli("odds", GAME, "swing", "might=0", "aimed=true", "--of", "taken")
    assert done.exit_code == 1 and "Only the strong can aim." in done.stderr


def test_repeating_of_adds():
    question = "odds", GAME, "swing", "might=1"
    assert answer(*question, "--of", "hit", "--of", "taken >= 3") == answer(*question, "--of", "hit, taken >= 3")


def test_vary():
    cases = answer("odds", GAME, "swing", "--of", "hit", "--vary", "might=0..3")["cases"]
    assert [case["given"] for case in cases] == [{"might": might} for might in range(4)]
    assert [chances(case)["true"] for case in cases] == [Fraction(2 + might, 6) for might in range(4)]


def test_a_refused_case_leaves_the_others():
    done = cli("odds", GAME, "swing", "--of", "hit", "--vary", "might", "--vary", "aimed")
    assert done.exit_code == 0 and "Only the strong can aim." in done.output and "83.3%" in done.stdout


def test_against_with_csv_and_plot(tmp_path):
    house = write(tmp_path / "house.yaml", GAME.read_text().replace(">= 5", ">= 6").replace("id: career", "id: house"))
    chart = tmp_path / "chart.svg"
    done = cli(
        "odds", GAME, "swing", "--of", "hit", "--vary", "might=1,2", "--against", house, "--csv", "--plot", chart
    )
    _, *lines = csv.reader(io.StringIO(done.stdout))
    assert [[float(cell) for cell in line] for line in lines] == [
        pytest.approx([1, 3 / 6, 2 / 6], abs=1e-5),
        pytest.approx([2, 4 / 6, 3 / 6], abs=1e-5),
    ]
    assert len(ElementTree.parse(chart).findall(".//{*}circle")) == 4


def test_at_least(tmp_path):
    done = cli("odds", GAME, "swing", "might=1", "--of", "taken", "--at-least", "--csv")
    _, *lines = csv.reader(io.StringIO(done.stdout))
    assert [float(line[1]) for line in lines] == [1, 4 / 8, 3 / 8, 2 / 8, 1 / 8]
    cli("odds", GAME, "swing", "--of", "taken", "--vary", "might", "--at-least", "--plot", tmp_path / "chart.svg")
    assert "100%" in (tmp_path / "chart.svg").read_text()


def test_a_long_distribution_fits_a_screen():
    done = cli("odds", GAME, "hoard")
    assert len(done.stdout.splitlines()) < 45 and "Median: 5005" in done.stdout


def test_a_table_can_be_simulated(tmp_path):
    game = write(
        tmp_path / "game.yaml", manifest("rules: {Sky: {roll: d4, rows: {clear: {range: 1-3}, rain: {range: 4}}}}")
    )
    assert chances(answer("odds", game, "Sky")) == {'"clear"': Fraction(3, 4), '"rain"': Fraction(1, 4)}
    found = answer("simulate", game, "Sky", "--times", "500", "--seed", "1")
    assert sum(each["count"] for each in found["outcomes"]) == found["times"] == 500


def test_simulate_is_near_the_exact_odds():
    found = answer("simulate", GAME, "swing", "might=1", "--of", "hit", "--times", "40000", "--seed", "3")
    hits = next(each["count"] for each in found["outcomes"] if each["result"])
    # Four standard deviations.
    assert (found["times"], found["refused"]) == (40_000, 0) and abs(hits - 20_000) < 400


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs a way to choose the cores")
def test_a_seed_gives_the_same_counts_on_any_number_of_cores():
    line = ("simulate", GAME, "career", "--of", "alive", "--times", "60000", "--seed", "5", "--json")
    one_core = process(*line, preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]))
    assert json.loads(one_core.stdout) == json.loads(process(*line).stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a terminal to read the progress from")
def test_ctrl_c_stops_cleanly():
    import pty

    ours, theirs = pty.openpty()
    line = [sys.executable, "-m", "rulesc", "simulate", GAME, "career", "--of", "alive", "--times", "900000000"]
    running = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=theirs, start_new_session=True)
    shown = b""
    while b"Rolling" not in shown:
        shown += os.read(ours, 1000)
    os.killpg(running.pid, signal.SIGINT)
    assert running.wait(60) == 130
    time.sleep(0.1)
    shown += os.read(ours, 100_000)
    assert b"Stopped." in shown and b"Traceback" not in shown


@pytest.mark.skipif(sys.platform != "linux" or usable_cores() < 2, reason="needs workers, and a list of them")
def test_simulate_ends_if_a_worker_dies():
    line = [sys.executable, "-m", "rulesc", "simulate", GAME, "career", "--of", "alive", "--times", "900000000"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as running:
        try:
            children = Path(f"/proc/{running.pid}/task/{running.pid}/children")
            while len(workers := children.read_text().split()) < 2:
                time.sleep(0.1)
            os.kill(int(workers[-1]), signal.SIGKILL)
            answered, said = running.communicate(timeout=60)
        finally:
            running.kill()
    assert (running.returncode, answered) == (1, "") and "has died" in said and "Traceback" not in said


@seeds(10)
def test_a_narrowed_question_agrees_with_the_whole(tmp_path_factory, seed):
    rng, folder = random.Random(seed), tmp_path_factory.mktemp("narrow")
    source = write(folder / "game.yaml", RandomRules(rng).text())
    opinion = Opinion.of(Built(source, folder / "out"))
    rule = opinion.functions()[-1]
    inputs = [f"{name}={json.dumps(value)}" for name, value in opinion.random_inputs(rng, rule).items()]
    inputs = [each.replace("=null", "=none") for each in inputs]
    whole = cli("odds", source, rule["id"], *inputs, "--json")
    for output in rule["outputs"] if rule["kind"] == "procedure" and len(rule["outputs"]) > 1 else ():
        part = cli("odds", source, rule["id"], *inputs, "--of", output["id"], "--json")
        if whole.exit_code:
            assert part.exit_code or "too large" in whole.stderr
            continue
        expected = {}
        for each in json.loads(whole.stdout)["outcomes"]:
            key = json.dumps(each["result"][output["id"]])
            expected[key] = expected.get(key, 0) + Fraction(each["chance"])
        assert chances(json.loads(part.stdout)) == expected
