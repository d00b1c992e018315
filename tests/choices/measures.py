"""Random measures of a rule's result, and what the `odds` command says of them."""

import json
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from support import cli
from sweep import typed


class Measure(NamedTuple):
    """`of` reads it from the interpreter's result."""

    text: str
    of: Callable


def _numbers(rules, slots, path=()):
    for slot in (slot for slot in slots if not slot.get("optional")):
        ids = (*path, slot["id"])

        def read(value, ids=ids):
            for name in ids:
                value = value if name == "result" else dict(value.pairs)[name]
            return value

        if slot["type"] in ("int", "number"):
            yield Measure(".".join(ids), read)
        elif slot["type"] == "bool":
            yield Measure(f"(1 if {'.'.join(ids)} else 0)", lambda value, read=read: int(read(value)))
        elif slot["type"] == "list of int":
            yield Measure(f"sum({'.'.join(ids)})", lambda value, read=read: sum(read(value)))
        elif "fields" in rules.get(slot["type"], {}) and ids != ("result",):
            yield from _numbers(rules, rules[slot["type"]]["fields"], ids)


def random_measure(export, rule, samples, rng):
    """Mostly one that differs among the `samples` of its results. None if the rule gives no number."""
    found = list(_numbers(export["rules"], rule["outputs"]))
    if not found:
        return None
    varied = [each for each in found if len({each.of(result) for result in samples}) > 1]
    (one, first), (two, second) = rng.choice(varied or found), rng.choice(varied * 3 + found)
    level = int(first(rng.choice(samples))) if samples else 1
    return rng.choice(
        [
            Measure(one, first),
            Measure(one, first),
            Measure(f"0 - {one}", lambda result: -first(result)),
            Measure(f"{one} >= {level}", lambda result: first(result) >= level),
            Measure(f"{one} == {level}", lambda result: first(result) == level),
            Measure(f"2 * {one} - {two}", lambda result: 2 * first(result) - second(result)),
        ]
    )


def chances_of(measure, chances):
    found = Counter()
    for result, chance in chances.items():
        found[float(measure.of(result))] += chance
    return found


def chances_in(document):
    assert document["unresolved"] == "0"
    found = Counter()
    for outcome in document["outcomes"]:
        found[float(outcome["result"])] += Fraction(outcome["chance"])
    return found


def command_odds(game, rule, given, *options):
    """The document or, if they are refused, the message. After it, the command."""
    line = ["odds", game.source, rule["id"], *(f"{name}={typed(value)}" for name, value in given.items()), *options]
    done = cli(*line, "--json")
    assert done.exit_code == 0 or done.stderr.startswith(("error: ", "error[out-of-range]")), done.output
    return json.loads(done.stdout) if done.exit_code == 0 else done.stderr, line[2:]
