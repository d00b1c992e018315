"""Rules that differ in result never read alike, in either language.

Rules drawn freely would hardly ever come close. So these have very few names, and many differ only in grouping.
Wherever two read alike, both are built, and must have the same odds for every input that is tried.
"""

import random
import re
from collections import defaultdict
from fractions import Fraction

import pytest
from hypothesis import settings

from random_rules import FORMS, PRELUDE, ROLLS, as_text
from rulesc.book.document import Listing, Paragraph
from rulesc.book.procedures.steps import StepWriter
from rulesc.build.compiler import Compiler, compiler_settings
from rulesc.diagnostics import Report
from rulesc.wording.voice import Voice
from rulesc.wording.words import plain
from support import Built, write

# A group is started before single tests, so these long ones do not run last and alone.
pytestmark = pytest.mark.xdist_group("never alike")

# Pairs of things that an editor has given one name, and hidden formulas that use an input twice or not in order.
SHARED = PRELUDE | {
    "twice": {"hidden": "true", "inputs": [{"n": "int"}], "value": "n + n"},
    "less": {"hidden": "true", "inputs": [{"n": "int"}, {"m": "int"}], "value": "m - n"},
    "plus": {"inputs": [{"x": {"type": "int", "default": "7"}}], "value": "x + 1"},
    "test": {
        "inputs": [{"x": {"type": "int", "default": "0"}}],
        "outputs": [{"total": "int"}, {"wins": "bool"}],
        "steps": [{"total": "d2 + x"}, {"wins": "total > 2"}],
    },
}
INPUTS = [
    {"x": "int"},
    {"y": {"type": "int", "name": "X"}},
    {"z": "number"},
    {"p": "bool"},
    {"q": "bool"},
    {"tier": "Tier"},
    {"other": "Tier"},
    {"items": "list of int"},
    {"pack": "Pack"},
    {"maybe": {"type": "int", "optional": "true"}},
    {"stock": "map of Tier to int"},
]
LEAVES = {
    "int": ["x", "y"],
    "number": ["x", "z"],
    "bool": ["p", "q"],
    "Tier": ["tier", "other"],
    "list of int": ["items"],
    "Pack": ["pack"],
    "maybe": ["maybe"],
    "map of Tier to int": ["stock"],
    "dice": ["tier.harm"],
}
MORE_FORMS = {
    "int": "twice(<int>)|less(<int>, <int>)|plus(<int>)|plus()|test(<int>).total|test().total|(<int>)d2|max(<int>, 1)",
    "bool": """(<bool> or <bool>)|test(<int>).wins|(<int> <= d3 <= <int>)
        |all(<each bool> for each in items if <each bool>)""",
}
HOLE = re.compile(r"<(each )?(" + "|".join(FORMS) + ")>")


def forms_of(kind):
    written = "|".join(filter(None, (FORMS[kind], ROLLS.get(kind), MORE_FORMS.get(kind))))
    forms = [form.strip() for form in written.split("|") if "00000" not in form and form.strip() != "<int>"]
    return [*forms, f"(<{kind}> if <bool> else <{kind}>)"]


def with_leaves(form, pick):
    def leaf(hole):
        if hole[1]:
            return {"int": "each", "bool": "(each > x)"}[hole[2]]
        return pick(LEAVES[hole[2]])

    return HOLE.sub(leaf, form)


def nested(form, hole, inner):
    return form[: hole.start()] + inner + form[hole.end() :]


def every_pair_of_forms():
    """Each form inside each place of each other."""
    for kind in ("int", "number", "bool", "list of int"):
        for form in forms_of(kind):
            for hole in HOLE.finditer(form):
                for inner in forms_of(hole[2]):
                    if not (hole[1] and "each" in inner):
                        yield with_leaves(nested(form, hole, inner), min)


def regrouped(rng):
    """A few forms, put inside one another in several ways."""
    kinds = ["int", "int", "bool", "bool", "number", "list of int"]
    chosen = [(kind, rng.choice(forms_of(kind))) for kind in rng.sample(kinds, 3)]
    for _ in range(12):
        (_, text), *others = rng.sample(chosen, len(chosen))
        for kind, inner in others:
            holes = [hole for hole in HOLE.finditer(text) if hole[2] in (kind, {"int": "number"}.get(kind))]
            if holes and not ("each" in text and "each" in inner):
                text = nested(text, rng.choice(holes), inner)
        yield with_leaves(text, rng.choice([min, min, rng.choice]))


SIMPLE_STEPS = [
    {"x": "y"},
    {"y": "x"},
    {"x": "0"},
    {"x": "x + y"},
    {"x": "x - y + 1"},
    {"x": "x - (y + 1)"},
    {"x": "min(x, y)"},
    {"x": "max(x, y)"},
    {"y": "d2"},
    {"y": "test(x).total"},
    {"y": "test().total"},
    {"p": "not p"},
    {"require": "p"},
    {"p": "test(x).wins"},
    {"x": "test(x).total + test(y).total"},
    {"x": "x + test(x).total"},
    {"x": "max(x - y, 0)"},
    {"x": "x + (1 if p else 0)"},
    {"x": "d2 if p else y"},
    {"when": "y > x", "then": [{"x": "y"}]},
    {"when": "test(x).wins", "then": [{"x": "0"}]},
    {"when": "p and test(x).wins", "then": [{"x": "0"}]},
    {"when": "d2 + x > 1", "then": [{"y": "0"}], "otherwise": [{"x": "y"}]},
    {"when": "tier == Tier.low", "then": [{"x": "0"}]},
]


def random_steps(rng, pool, depth):
    def block():
        steps = random_steps(rng, pool, depth - 1)
        return [*steps, "stop"] if rng.random() < 0.1 else steps

    steps = []
    for _ in range(rng.randint(1, 2)):
        kind = rng.choice(["simple", "simple", "when", "either", "cases", "loop"]) if depth else "simple"
        if kind == "simple":
            steps.append(rng.choice(pool))
        elif kind == "when":
            steps.append({"when": rng.choice("pq"), "then": block()})
        elif kind == "either":
            steps.append({"when": "p", "then": block(), "otherwise": random_steps(rng, pool, depth - 1)})
        elif kind == "cases":
            steps.append({"cases": [{"when": condition, "then": block()} for condition in ("p", "q", "x > y")]})
        else:
            steps.append({"for": f"turn_{depth}", "in": "1..2", "do": random_steps(rng, pool, depth - 1)})
    return steps


def as_read(blocks):
    """All that a reader sees: the words, and how they are laid out."""
    found = []
    for block in blocks:
        if isinstance(block, Paragraph):
            found.append(plain(block.text))
        elif isinstance(block, Listing):
            found.append((block.numbered, *map(as_read, block.items)))
        else:
            found.append(tuple(tuple(map(plain, row)) for row in (block.header, *block.rows)))
    return tuple(found)


def ruleset_of(bodies):
    return as_text(rules=SHARED | {name: {"name": "Rule", "inputs": INPUTS, **body} for name, body in bodies.items()})


def groups_that_read_alike(folder, bodies):
    with compiler_settings():
        report = Report()
        ruleset = Compiler(report).compile(write(folder / "all.yaml", ruleset_of(bodies))).ruleset
    assert [str(fault) for fault in report.diagnostics if fault.severity == "error"][:3] == []
    readings = defaultdict(list)
    for language in ruleset.languages:
        voice = Voice(ruleset, language)
        for name in bodies:
            function = ruleset.functions[name]
            writer = StepWriter(voice, function)
            readings[language, as_read(writer.formula() if function.value else writer.procedure())].append(name)
    return {reading: names for reading, names in readings.items() if len(names) > 1}


def some_inputs(rng, game):
    for _ in range(12):
        yield {
            "x": rng.randint(-3, 5),
            "y": rng.randint(-3, 5),
            "z": Fraction(rng.randint(-9, 9), 4),
            "p": rng.random() < 0.5,
            "q": rng.random() < 0.5,
            "tier": rng.choice(["low", "mid", "top"]),
            "other": rng.choice(["low", "mid", "top"]),
            "items": [rng.randint(-2, 4) for _ in range(rng.randint(1, 3))],
            "pack": game.rules.Pack(rng.randint(0, 3)),
            "maybe": rng.choice([None, 1]),
            "stock": {"low": rng.randint(0, 3), "mid": 2},
        }


def results(game, name, inputs):
    found = []
    for given in inputs:
        try:
            if hasattr(game.odds, name):
                chances = dict(getattr(game.odds, name)(**given).items())
            else:
                chances = {getattr(game.rules, name)(**given): 1}
            found.append(
                {
                    (result.x, result.y, result.p) if hasattr(result, "p") else result: chance
                    for result, chance in chances.items()
                }
            )
        except game.package.RuleError:
            found.append("refused")
    return found


def check_never_alike(folder, rules, rng):
    bodies = {f"rule_{number}": body for number, body in enumerate({repr(body): body for body in rules}.values())}
    groups = groups_that_read_alike(folder, bodies)
    suspects = {name: bodies[name] for names in groups.values() for name in names}
    game = Built(write(folder / "game.yaml", ruleset_of(suspects)), folder / "out")
    inputs = list(some_inputs(rng, game))
    found = {name: results(game, name, inputs) for name in suspects}
    misleading = [
        (reading, bodies[first], bodies[other])
        for reading, (first, *others) in groups.items()
        for other in others
        if found[first] != found[other]
    ]
    assert not misleading, "\n".join(map(str, misleading[:40]))


SEEDS = range(max(1, settings().max_examples // 100))


def test_every_pair_of_forms(tmp_path):
    check_never_alike(tmp_path, ({"value": text} for text in every_pair_of_forms()), random.Random(0))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_formulas(tmp_path, seed):
    rng = random.Random(seed)
    check_never_alike(tmp_path, ({"value": text} for _ in range(300) for text in regrouped(rng)), rng)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_procedures(tmp_path, seed):
    rng, outputs = random.Random(seed), [{"x": "int"}, {"y": {"type": "int", "name": "X"}}, {"p": "bool"}]
    pools = [rng.sample(SIMPLE_STEPS, 2) for _ in range(30)]
    rules = (
        {"outputs": outputs, "steps": random_steps(rng, pool, rng.randint(1, 2))} for pool in pools for _ in range(30)
    )
    check_never_alike(tmp_path, rules, rng)
