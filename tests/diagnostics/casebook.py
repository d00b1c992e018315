"""Reads and runs the cases in `cases/`. A file there holds any number of them, each like this:

    ## unknown-name: a title, after the code that the case must give
    rules: {a: {value: b}}          game.yaml, without its `format` and `id`
    --- base.yaml                   any other file, in full
    --- setup: built                a function of setups.py
    $ rulesc check game.yaml
    error[unknown-name]: ...        what the command says

A case that must give several messages lists their codes, with commas. `«text×3»` stands for the text three times over.
In it, `№` counts from 1 and `№-1` from 0.

To add a case, write it as far as its command, run `pytest tests/diagnostics --snapshot-update`, and read the message.
"""

import re
import shlex
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import places
import setups
from support import cli, manifest

FOLDER = Path(__file__).parent / "cases"
_TALLY = re.compile(r"^(Found|Built|Checked) .*", re.MULTILINE)


class Case(NamedTuple):
    file: Path
    title: str
    source: str
    command: str
    message: str

    @property
    def codes(self):
        return self.title.split(":")[0].split(", ")

    def written(self, message):
        return f"## {self.title}\n{self.source}$ rulesc {self.command}\n{message}\n"


def read_cases(file):
    cases = []
    for text in re.split(r"^## ", file.read_text("utf-8"), flags=re.MULTILINE)[1:]:
        title, source, command, message = re.fullmatch(r"(.*?)\n(.*?)\$ rulesc (.*?)\n(.*)", text, re.DOTALL).groups()
        cases.append(Case(file, title, source, command, message.strip()))
    return cases


CASES = [case for file in sorted(FOLDER.glob("*.txt")) for case in read_cases(file)]


def _spelt_out(text):
    def repeated(found):
        return "".join(found[1].replace("№-1", str(n)).replace("№", str(n + 1)) for n in range(int(found[2])))

    return re.sub(r"«([^«»]*)×(\d+)»", repeated, text)


def _set_up(source, patch):
    game, *parts = re.split(r"^--- (.+)\n", _spelt_out(source), flags=re.MULTILINE)
    if game:
        Path("game.yaml").write_text(manifest(game), "utf-8")
    for name, text in zip(parts[::2], parts[1::2]):
        if name.startswith("setup: "):
            getattr(setups, name.removeprefix("setup: "))(patch)
        else:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, "utf-8")


@cache
def run(case):
    """What the command says, without its closing tally, and the places in the compiler that it came from."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        _set_up(case.source, patch)
        with places.recording() as reached:
            said = cli(*shlex.split(case.command)).stderr
    return _TALLY.sub("", said).strip(), reached


def save_message(case, message):
    cases = read_cases(case.file)
    texts = [other.written(message if other.title == case.title else other.message) for other in cases]
    case.file.write_text("\n".join(texts), "utf-8")
