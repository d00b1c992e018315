"""Alters each key of the schema in turn, and sees `diff` notice."""

import copy
import json
from pathlib import Path

import pytest
import yaml

from support import ROOT, cli, write

GAME = yaml.safe_load((Path(__file__).parent / "every_key.yaml").read_text("utf-8"))
FILES = {
    "game": GAME,
    "first": {"rules": {"one": {"value": 1}}},
    "second": {"rules": {"two": {"value": 2}}},
    "layer": {"format": 2, "id": "layer", "extends": "game", "changes": {"two": {"remove": True}}},
}
STEPS = "game/rules/fight/steps"
STEEL = "game/rules/steel"
CAMP = "game/rules/camp/steps"
KNIGHT = "game/rules/Knight/fields"
RULES = {
    "a procedure": "fight",
    "a table": "Weather",
    "a formula": "luck",
    "a rule with `results`": "find",
    "a record": "Hero",
    "a rule": "manners",
}
SLOT = "an input, output, column or field"
LABELS = {"name": "Novel", "text": "Novel", "abbreviation": "Novel", "unit": "ft", "signed": True}
HEADER = dict.fromkeys(["name", "text", "source", "ruling", "provisional", "gap"], "Novel")
HEADER |= {"hidden": True, "screen": True}
ABOUT = {"say": "Novel", "id": "novel", "hidden": True}
WHO = {"who": "Novel"}
OFFER = {"when": "tired", "then": ["vim += 3"], "usually": True}


class Edits(dict):
    """New values by their whole paths. None deletes the key."""


# For each mapping of the schema, by its title: the place of one in the game, and a new value for each key.
# A key that needs a place of its own, or other keys to change with it, has its edits as `Edits`.
ALTERATIONS = {
    "the book's looks": (
        "game",
        {
            "cover": Edits({"game/book": {"cover": "Novel.png"}}),
            "accent": Edits({"game/book": {"accent": "#123456"}}),
            "columns": Edits({"game/book": {"columns": 1}}),
            "fonts": Edits({"game/book": {"fonts": {"text": "Novel.otf"}}}),
        },
    ),
    "the book's fonts": (
        "game",
        {role: Edits({"game/book": {"fonts": {role: "Novel.otf"}}}) for role in ("text", "headings", "extra")},
    ),
    "a unit": (
        "game",
        {
            "label": Edits({"game/units/m": {"label": {"one": "Novel", "other": "m"}}}),
            "also": Edits({"game/units/m": {"label": "m", "also": "3 ft"}}),
        },
    ),
    "a rules file": (
        "game",
        {
            "id": "novel",
            "title": "Novel",
            "text": "Novel",
            "version": "Novel",
            "credits": "Novel",
            "extends": Edits({"layer/extends": None, "layer/changes": None, "layer/rules": {"one": {"value": 1}}}),
            "supplement": True,
            "book": {"columns": 1},
            "languages": ["en", "ru"],
            "rounding": "down",
            "chapters": ["second", "first"],
            "units": {"m": "Novel", "ft": "ft"},
            "phrases": {"en": {"step.stop": "Novel"}},
            "terms": Edits({"game/terms/novel": {"type": "int"}}),
            "rules": Edits({"game/rules/novel": {"value": 1}}),
            "changes": Edits({"layer/changes/reach": {"value": 31}}),
        },
    ),
    "a term": (
        "game/terms/grace",
        LABELS | {"type": "number", "min": 0, "max": 8, "negative": Edits({"game/terms/brave/negative": "Novel"})},
    ),
    SLOT: (
        "game/rules/luck/inputs/0/edge",
        LABELS
        | {
            "type": "number",
            "min": 0,
            "max": 8,
            "like": "grace",
            "negative": Edits({"game/rules/lucky/inputs/0/blessed/negative": "Novel"}),
            "default": 2,
            "shared": True,
            "by_name": True,
            "optional": Edits({"game/rules/Hero/fields/0/vigour": {"type": "int", "optional": True}}),
            "hidden": Edits({"game/rules/fight/outputs/0/wounds/hidden": True}),
            "inputs": Edits({"game/rules/Load/columns/0/drag/inputs/0/pace/default": 2}),
            "track": Edits({f"{KNIGHT}/0/rank/track": True}),
            "distinct": Edits({f"{KNIGHT}/2/oaths/distinct": True}),
            "value": Edits({f"{KNIGHT}/3/renown/value": "rank * 3"}),
        },
    ),
    "a track": (f"{KNIGHT}/1/nerve/track", {"min": "-rank", "max": "rank + 1"}),
    "row": (
        "game/rules/Weather/rows/fair",
        {
            "name": "Novel",
            "text": "Novel",
            "range": Edits({"game/rules/Weather/rows/fair/range": "1-3", "game/rules/Weather/rows/foul/range": 4}),
            "effects": Edits({"game/rules/Oath/rows/bold/effects/steel": ["knight.nerve += 2"]}),
        },
    ),
    "a `require` step": (f"{STEPS}/0", ABOUT | {"require": "foes > 1"}),
    "a step": (f"{STEPS}/1", ABOUT),
    "a `when` step": (f"{STEPS}/2", ABOUT | {"when": "blow > 3", "then": [{"wounds": 2}], "otherwise": ["stop"]}),
    "a `cases` step": (f"{STEPS}/3", ABOUT | {"cases": [{"when": "blow == 4", "then": ["stop"]}]}),
    "a case": (f"{STEPS}/3/cases/0", {"when": "blow == 3", "then": ["stop"], "say": "Novel"}),
    "the last case": (f"{STEPS}/3/cases/1", {"otherwise": ["stop"], "say": "Novel"}),
    "a `for` step": (
        f"{STEPS}/4",
        ABOUT | {"for": "rival", "in": "2..foes", "while": "wounds < 3", "do": [{"wounds": "wounds + 2"}]},
    ),
    "a `do` step": (f"{STEEL}/steps/0", ABOUT | {"do": "knight.nerve -= spare"}),
    "an `on` step": (
        f"{STEEL}/steps/1",
        ABOUT | {"on": "knight.rank > 3", "cases": {False: ["knight.rank -= 1"]}, "otherwise": ["knight.rank += 1"]},
    ),
    "a `may` step": (
        f"{CAMP}/0",
        ABOUT | WHO | OFFER | {"may": "Novel", "otherwise": ["vim -= 1"]},
    ),
    "a `choose` step with options": (
        f"{CAMP}/1",
        ABOUT | WHO | {"choose": {"nap": {"then": ["vim += 2"]}, "eat": {"then": ["vim += 1"]}}, "count": "0..2"},
    ),
    "an option": (f"{CAMP}/1/choose/nap", OFFER | {"name": "Novel"}),
    "a `choose` step": (
        f"{CAMP}/2",
        ABOUT
        | WHO
        | {
            "choose": Edits({f"{CAMP}/2/choose": "taken", f"{CAMP}/3": "vim += sum(taken)"}),
            "from": "1..4",
            "count": 2,
            "usually": "[1]",
        },
    ),
    "a `flag` step": (f"{STEPS}/5", ABOUT | {"flag": "wounds > 6"}),
    "an example": (
        "game/rules/luck/examples/0",
        {
            "name": "Novel",
            "text": "Novel",
            "given": {"gift": 1},
            "dice": Edits({"game/rules/fight/examples/0/dice": [2]}),
            "choices": Edits({"game/rules/rest/examples/0/choices": [False]}),
            "expect": 4,
            "odds": {"result == 3": 1},
            "refused": Edits({"game/rules/luck/examples/0/refused": True, "game/rules/luck/examples/0/expect": None}),
            "hidden": True,
        },
    ),
    "a grid": (
        "game/rules/luck/tabulate/0",
        {
            "name": "Novel",
            "show": "result > 3",
            "down": {"edge": "1..3"},
            "across": {"gift": "1..2"},
            "given": {"gift": 2},
            "screen": True,
        },
    ),
    "a procedure": (
        "game/rules/fight",
        HEADER
        | {
            "steps": [{"blow": "d4"}, {"wounds": "blow"}],
            "inputs": [{"foes": {"type": "int", "default": 3}}],
            "outputs": [{"wounds": {"type": "int", "default": 1}}],
            "terms": {"blow": {"type": "int", "name": "Novel"}},
            "examples": [],
            "tabulate": [{"show": "wounds"}],
            "updates": Edits({f"{STEEL}/updates": ["knight", "spare"]}),
            "reads": "Novel",
        },
    ),
    "a table": (
        "game/rules/Weather",
        HEADER
        | {
            "rows": {"1-4": {"chill": 0}},
            "columns": [{"chill": "number"}],
            "by": Edits({"game/rules/Load/by": {"burden": {"type": "number", "min": 0}}}),
            "roll": "2d4kh1",
            "require": ["chill >= 0"],
            "layout": "entries",
            "across": Edits({"game/rules/Slots/across": ["1-2", "3+"]}),
            "cell": Edits({"game/rules/Slots/cell": "number"}),
        },
    ),
    "a roll by weight": ("game/rules/Trinket/roll", {"weights": "worth"}),
    "a rule with `results`": (
        "game/rules/find",
        HEADER
        | {
            "results": ["Novel", "A ring"],
            "inputs": [{"depth": {"type": "int", "default": 1}}],
            "roll": Edits({"game/rules/stranger/roll": "2d4kh1"}),
            "examples": [{"dice": [1], "expect": "Coins"}],
            "tabulate": [{"down": {"depth": "0..2"}}],
        },
    ),
    "a weighted result": ("game/rules/find/results/0", {"weight": 3, "result": "Novel"}),
    "a formula": (
        "game/rules/luck",
        HEADER
        | {
            "value": "edge + gift + 2",
            "inputs": [{"gift": {"like": "might", "default": 1}}, {"edge": {"type": "int", "default": 1}}],
            "say": "Novel",
            "reads": "Novel",
            "negative": Edits({"game/rules/lucky/negative": "Novel"}),
            "type": "number",
            "unit": "ft",
            "signed": True,
            "examples": [],
            "tabulate": [],
        },
    ),
    "a record": ("game/rules/Hero", HEADER | {"fields": [{"vigour": "number"}], "character": True}),
    "a rule": ("game/rules/manners", HEADER),
    "a removal": ("layer/changes/two", {"remove": Edits({"layer/changes": None}), "why": "Novel"}),
}
for title, rule in RULES.items():
    # Only a layer's rules have a `why`.
    ALTERATIONS[title][1].setdefault("why", Edits({f"layer/changes/{rule}": {"why": "Novel"}}))
CASES = {
    (title, key): value if isinstance(value, Edits) else Edits({f"{place}/{key}": value})
    for title, (place, values) in ALTERATIONS.items()
    for key, value in values.items()
}


def schema_keys(schema, title=""):
    """Each key that the schema allows, with the title of its mapping."""
    if not isinstance(schema, dict):
        return
    title = schema.get("title", title)
    for key in schema.get("properties", ()):
        yield title, key
    for name, definition in schema.get("$defs", {}).items():
        yield from schema_keys(definition, name)
    for inner in [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *schema.get("oneOf", ())]:
        yield from schema_keys(inner, title)
    for keyword in ("then", "else", "items", "additionalProperties"):
        yield from schema_keys(schema.get(keyword), title)


def test_every_key_of_the_schema_is_altered():
    """When this fails, add the new key to ALTERATIONS."""
    wanted = set(schema_keys(json.loads((ROOT / "schemas" / "ruleset.schema.json").read_bytes())))
    assert len(wanted) > 150
    covered = {*CASES, ("a rules file", "format")}  # a format is no change of rule
    # These repeat the keys of each kind of rule or step, for an editor's completion or for a layer to set.
    steps = [title for title in ALTERATIONS if " step" in title]
    for title, kinds in (("a rule", RULES), ("a change", RULES), ("a step", steps)):
        covered |= {(title, key) for kind, key in CASES if kind in kinds}
    assert wanted - covered == set()


def edited(edits):
    files = copy.deepcopy(FILES)
    for path, value in edits.items():
        *steps, key = path.split("/")
        owner = files
        for step in steps:
            owner = owner[int(step) if isinstance(owner, list) else step]
        if value is None:
            del owner[key]
        else:
            owner[int(key) if isinstance(owner, list) else key] = value
    return files


def written(folder, files):
    for name, content in files.items():
        place = {"game": "game/ruleset", "layer": "layer"}.get(name, f"game/{name}")
        write(folder / f"{place}.yaml", yaml.safe_dump(content, sort_keys=False))
    (folder / "game" / "Novel.png").write_bytes(b"\x89PNG\r\n")
    (folder / "game" / "Novel.otf").write_bytes(b"OTTO")
    return folder


@pytest.fixture(scope="module")
def unedited(tmp_path_factory):
    return written(tmp_path_factory.mktemp("old"), FILES)


@pytest.mark.parametrize(("title", "key"), CASES)
def test_diff_notices(title, key, unedited, one_compilation, tmp_path):
    edits = CASES[title, key]
    target = "layer.yaml" if any(path.startswith("layer") for path in edits) else "game"
    old = unedited / target
    new = written(tmp_path / "new", edited(edits)) / target

    text = cli("diff", old, new)
    assert text.exit_code == 0, text.output
    assert "Nothing differs" not in text.stdout and len(text.stdout.splitlines()) > 2

    found = json.loads(cli("diff", old, new, "--json").stdout)
    details = found["settings"] + [detail for change in found["changes"] for detail in change["details"]]
    assert details or found["changes"]
    assert all(detail["before"] != detail["now"] for detail in details)
    if "Novel" in str(edits):
        assert "Novel" in text.stdout
        assert "Novel" in json.dumps(found)


@pytest.mark.parametrize("target", ["game", "layer.yaml"])
def test_a_copy_does_not_differ(target, tmp_path):
    old, new = (written(tmp_path / side, FILES) / target for side in ("old", "new"))
    assert cli("diff", old, new).stdout == "Nothing differs.\n"
