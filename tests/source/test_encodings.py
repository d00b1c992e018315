"""Rules files as people save them: any common encoding, line ending and name."""

import unicodedata

import pytest

from support import cli, manifest

CLEAN = manifest("rules:\n  Café:\n    roll: d6\n    columns: [{n: int}]\n    rows:\n      1-6: {name: Ёж, n: -2}\n")


SAVED = {
    "bom.yaml": CLEAN.encode("utf-8-sig"),
    "utf16.yml": CLEAN.encode("utf-16"),
    "crlf.YAML": CLEAN.replace("\n", "\r\n").encode(),
    "decomposed.yaml": unicodedata.normalize("NFD", CLEAN).encode(),
    "мои правила.yaml": CLEAN.replace("1-6", "1–6").replace("-2", '"−2"').encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_saved_any_way(name, tmp_path):
    (tmp_path / name).write_bytes(SAVED[name])
    assert cli("run", tmp_path / name, "Café", "--dice", "3").output == "Café: Ёж\nN: −2\nDice: 3\n"
