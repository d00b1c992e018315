"""Rules in format 2, and the lock that was written for them. Never edit these: they must pass as they are, for good."""

import shutil
from pathlib import Path

import pytest

import rulesc
from support import Built, cli, write

FORD = Path(__file__).parent / "format_2"


def test_an_old_lock_still_holds():
    assert (FORD / "ford.lock").is_file()
    assert not rulesc.check(FORD, strict=True).diagnostics
    assert cli("review", FORD).stdout == ""


def test_the_export_keeps_its_own_format(tmp_path):
    exported = Built(FORD, tmp_path, "ford").json()
    wade = exported["rules"]["wade"]
    assert exported["format"] == 1
    assert wade["outputs"][0]["negative"] == {"en": "Swept away"}
    assert wade["examples"][0]["text"] == {"en": "Oru tries the brook."}
    assert wade["steps"][-1]["cases"][0]["say"] == {"en": "Beat the pull and you are across."}
    assert wade["steps"][-1]["otherwise_say"] == {"en": "Otherwise the river takes you."}


@pytest.mark.parametrize("number", [1, 2])
def test_strict_fails_whatever_the_format_of_the_layer(number, tmp_path):
    shutil.copytree(FORD, tmp_path / "ford")
    layer = write(
        tmp_path / "house.yaml", f"format: {number}\nid: house\nextends: ford\nchanges: {{current: {{value: n}}}}"
    )
    result = rulesc.check(layer, strict=True)
    assert [fault.code for fault in result.diagnostics] == ["stale-sentence"]
    assert not result.ok
    assert rulesc.check(layer).ok
