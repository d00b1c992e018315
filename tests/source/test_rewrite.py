"""Editing a file's data: the text that comes out, and random files against PyYAML's reading of them."""

import json
import os
import random
import re

import pytest
import yaml

from rulesc.source.rewrite.document import Bare, Document
from rulesc.source.rewrite.editor import Revised, rewritten


def data_of(text):
    return Document(text + "\n", is_json=False).root.data


@pytest.mark.parametrize(
    ("before", "wanted", "after"),
    [
        ("a:   1   # c\nb: 2\n", "{a: 10, b: 2}", "a:   10   # c\nb: 2\n"),
        ("a: 'x'\nb: \"x\"\n", "{a: it's, b: y}", "a: 'it''s'\nb: \"y\"\n"),
        ("a: x\nb: x\nc: x\n", "{a: 'no', b: 'none', c: 'x, y'}", 'a: "no"\nb: "none"\nc: "x, y"\n'),
        ("a: !!str x\n", "{a: y}", "a: !!str y\n"),
        ("a: | # c\n  # text\n  more\n\nb: 1\n", "{a: y, b: 1}", "# c\na: y\n\nb: 1\n"),
        ("a: |\n  x\n\n# end\n", '{a: "x\\n", b: 1}', "a: |\n  x\nb: 1\n\n# end\n"),
        ("---\na: 1\n...\n", "{a: 1, b: 2}", "---\na: 1\nb: 2\n...\n"),
        ("a:  # c\n  - x  # d\nb: 1\n", "{a: [], b: 1}", "a: []  # c\n  # d\nb: 1\n"),
        ("a:\n- x\nb: 1\n", "{a: [x, y], b: 1}", "a:\n- x\n- y\nb: 1\n"),
        ("a:\n- x\nb: 1\n", "{a: none, b: 1}", "a: none\nb: 1\n"),
        ("a: []  # c\n", "{a: [{b: 1}]}", "a:  # c\n  - {b: 1}\n"),
        ("- a: 1\n  b: 2\n", "[{a: 1, b: 2, c: 3}, {a: 4, b: 5}]", "- a: 1\n  b: 2\n  c: 3\n- a: 4\n  b: 5\n"),
        ("- a: 1\n  b: 2\n", "[{b: 2}]", "-\n  b: 2\n"),
        ("{ a: 1, b: 2, }\n", "{b: 2, c: 3}", "{ b: 2, c: 3, }\n"),
        ("a: [\n  x, # c\n  y  # d\n]\n", "{a: [x, y, z]}", "a: [\n  x, # c\n  y,  # d\n  z\n]\n"),
        ("a: [x, # c\n    y]\n", "{a: [x]}", "# c\na: [x]\n"),
        ("a: [b: 1]\n", "{a: [{b: 1, c: 2}]}", "a: [{b: 1, c: 2}]\n"),
        ("a: &n 1\nb: *n\n", "{a: 2, b: 1}", "a: &n 2\nb: 1\n"),
        ("a: &n 1\nb: *n\n", "{a: 2, b: 2}", "a: &n 2\nb: *n\n"),
        ("a: [&n x]\nb: *n\n", "{a: [], b: x}", "a: []\nb: x\n"),
        ("a: &n {x: 1}\nb:\n  <<: *n\n", "{a: {x: 1}, b: {x: 2}}", "a: &n {x: 1}\nb:\n  <<: *n\n  x: 2\n"),
        ("a: &n {x: 1}\nb: {<<: *n}\n", "{a: {x: 2}, b: {x: 1}}", "a: &n {x: 2}\nb: {<<: *n, x: 1}\n"),
        ("a: &n {x: 1, y: 2}\nb: {<<: *n}\n", "{a: {x: 1, y: 2}, b: {y: 2}}", "a: &n {x: 1, y: 2}\nb: {y: 2}\n"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_edits(before, wanted, after, newline):
    document = Document(before.replace("\n", newline), is_json=False)
    assert rewritten(document, data_of(wanted)) == after.replace("\n", newline)


WORDS = ["iron", "Кира", "a: b", "x #1", "it's", "no", "🐉", "[x]", "", "two words", "12", "-", "*"]


def random_data(chance, depth):
    kind = chance.randrange(4 if depth else 2)
    if kind < 2:
        return chance.choice(WORDS) if kind else Bare(chance.randrange(-9, 99))
    parts = [random_data(chance, depth - 1) for _ in range(chance.randrange(4))]
    return parts if kind == 2 else dict(zip(chance.sample("abcdefg", 4), parts))


def changed(chance, data):
    if chance.random() < 0.1:
        return random_data(chance, 2)
    if isinstance(data, dict):
        kept = {key: changed(chance, part) for key, part in data.items() if chance.random() < 0.85}
        return kept | {key: random_data(chance, 2) for key in "xy" if chance.random() < 0.15}
    if isinstance(data, list):
        origins = [at for at in range(len(data)) if chance.random() < 0.8] + [None] * chance.choice([0, 0, 1, 2])
        if chance.random() < 0.4:
            chance.shuffle(origins)
        return Revised([random_data(chance, 2) if at is None else changed(chance, data[at]) for at in origins], origins)
    return data


def plain(data, number=str):
    if isinstance(data, dict):
        return {key: plain(part, number) for key, part in data.items()}
    if isinstance(data, list):
        return [plain(item, number) for item in data]
    return number(data) if isinstance(data, Bare) else data


@pytest.mark.parametrize("seed", range(4 * int(os.environ.get("FUZZ_SCALE", "1"))))
def test_random_yaml(seed):
    chance = random.Random(seed)
    for _ in range(40):
        shared = plain(random_data(chance, 2), int)
        parts = [plain(random_data(chance, 3), int), [shared, 1], shared, plain(random_data(chance, 3), int)]
        text = yaml.safe_dump(
            chance.choice([parts, dict(zip("abcd", parts))]),
            default_flow_style=chance.choice([None, False, True]),
            indent=chance.choice([2, 4]),
            allow_unicode=True,
            width=chance.choice([20, 80]),
        )
        lines, original = text.splitlines(), yaml.load(text, yaml.CSafeLoader)
        for at, line in enumerate(lines):
            trial = [*lines[:at], chance.choice([f"{line}  # c{at}.", f"  # c{at}.\n{line}", line]), *lines[at + 1 :]]
            try:
                lines = trial if yaml.load("\n".join(trial), yaml.CSafeLoader) == original else lines
            except yaml.YAMLError:
                continue  # it was inside a folded scalar
        text = "".join(f"{line}\n" for line in lines)
        document = Document(text, is_json=False)
        wanted = changed(chance, document.root.data)
        edited = rewritten(document, wanted)
        assert plain(yaml.load(edited, yaml.CBaseLoader)) == plain(wanted), text
        assert sorted(re.findall(r"# c\d+\.", edited)) == sorted(re.findall(r"# c\d+\.", text))


@pytest.mark.parametrize("form", [{}, {"indent": 2}, {"indent": "\t"}, {"separators": (",", ":")}], ids=str)
def test_json_comes_out_as_its_writer_would_have_it(form):
    chance = random.Random(1)
    for _ in range(60 * int(os.environ.get("FUZZ_SCALE", "1"))):
        data = {"name": "🐉", "a": random_data(chance, 3), "b": [random_data(chance, 3)]}
        document = Document(json.dumps(plain(data, int), **form) + "\n", is_json=True)
        wanted = {key: changed(chance, part) for key, part in document.root.data.items()} | {"name": "🐉"}
        edited = rewritten(document, wanted)
        assert plain(yaml.load(json.dumps(json.loads(edited), ensure_ascii=False), yaml.CBaseLoader)) == plain(wanted)
        assert edited == json.dumps(json.loads(edited), **form) + "\n"
