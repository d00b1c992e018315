"""The explanation of every shipped example, as text to be read. `pytest --snapshot-update` writes them again."""

import json
import random

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from explained import explained, shipped
from support import GAMES, SWEPT


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.mark.parametrize(("game", "lang"), [*((game, "en") for game in SWEPT), *((game, "ru") for game in GAMES)])
def test_examples(game, lang, snapshot):
    opinion, entries = shipped(game), []
    for rule in opinion.functions():
        for number, example in enumerate(rule["examples"], 1):
            dice = example.get("dice") or random.Random(number)
            explanation = explained(opinion, rule, example["given"], dice, lang, example.get("choices"))
            if explanation is not None:
                given = json.dumps(example["given"], ensure_ascii=False)
                entries.append(f"# {rule['id']} {given} dice {list(explanation.dice)}\n{explanation}\n")
    assert "\n".join(entries) == snapshot.use_extension(TextFile)
