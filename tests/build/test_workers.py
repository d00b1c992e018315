"""Workers give what one process gives, under every start method, and only the command starts any."""

import multiprocessing
import os
import shutil
import subprocess
import sys

import pytest

import rulesc
from rulesc.build import workers
from support import ROOT, cli, write

COMMAND = """
import multiprocessing, sys
from rulesc.cli import main
from rulesc.build import workers

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv.pop(1))
    workers.usable_cores = lambda: 2
    main()
"""


@pytest.fixture
def games(tmp_path, monkeypatch):
    """Large enough to be worth workers, and with a warning."""
    monkeypatch.setenv("RULESC_CACHE", "")
    shutil.copytree(ROOT / "rules_data" / "srd", tmp_path / "games" / "srd")
    write(
        tmp_path / "games" / "small.yaml",
        "format: 2\nid: small\nlanguages: [en, de]\nrules: {cap: {value: 1, name: {en: Cap}}}\n",
    )
    return tmp_path / "games"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_give_the_same_bytes_and_messages(games, tmp_path, method):
    line = [sys.executable, write(tmp_path / "command.py", COMMAND), method, "build", games, "-o", tmp_path / "many"]
    said = subprocess.run(line, capture_output=True, check=True, text=True).stderr
    (warning,) = rulesc.build(games, tmp_path / "one").diagnostics
    assert str(warning) in said
    assert contents(tmp_path / "many") == contents(tmp_path / "one")


def test_a_build_from_code_starts_no_process(games, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda *_, **__: pytest.fail("a pool was started"))
    assert rulesc.build(games, tmp_path / "out").ok and rulesc.check(games).ok


def test_a_system_that_has_no_pools(games, monkeypatch):
    def refusing(*arguments, **options):
        raise NotImplementedError

    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", refusing)
    assert "Checked srd, small" in cli("check", games).stderr


def test_a_worker_that_dies_is_an_error(monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    with pytest.raises(ChildProcessError, match="has died"):
        list(workers.parallel_map(os._exit, [1, 1], 2))
