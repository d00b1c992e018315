"""Two properties of layers: the order of `extends` decides nothing, and what a rule does not use cannot change it."""

import itertools
import random
from collections import Counter

from hypothesis import settings

from random_layers import BASE, FUNCTIONS, busy_layer, inert_layer, write_layer
from rulesc.build.compiler import Compiler
from rulesc.diagnostics import Report
from rulesc.execute.executor import Executor
from rulesc.model.rules import Datum
from rulesc.model.values import RecordValue

ROUNDS = settings().max_examples


def outcome(compiler, path):
    """What each rule that takes `n` gives with the same dice, or else the codes of the faults."""
    compiler.report = Report()
    compiled = compiler.compile(path)
    if compiled is None or compiled.has_faults:
        return {fault.code for fault in compiler.report.diagnostics if fault.severity == "error"}
    live, results = Executor(compiled.ruleset), {}
    for function in compiled.ruleset.functions.values():
        if function.id in FUNCTIONS or function.id.startswith(("a_", "b_", "c_")):
            for n in (3, 9):
                result = live.to_model(live.call(function, {"n": Datum(n)}, random.Random(n)), function.type)
                results[function.id, n] = dict(result.fields) if isinstance(result, RecordValue) else result
    return results


def test_every_order_gives_the_same_results_or_a_conflict(tmp_path):
    seen = Counter()
    for seed in range(ROUNDS // 2):
        rng, folder, compiler = random.Random(seed), tmp_path / str(seed), Compiler(Report())
        folder.mkdir()
        write_layer(folder, "base", rules=BASE)
        names = "abc"[: rng.choice([2, 2, 3])]
        for name in names:
            parent = "a" if name == "c" and rng.random() < 0.3 else "base"
            assert isinstance(
                outcome(compiler, write_layer(folder, name, extends=parent, **busy_layer(rng, name))), dict
            )
        found = [
            outcome(compiler, write_layer(folder, f"top_{''.join(order)}", extends=list(order)))
            for order in itertools.permutations(names)
        ]
        assert all(each == found[0] for each in found), seed
        assert isinstance(found[0], dict) or found[0] == {"conflict"}, seed
        seen[type(found[0])] += 1
    assert min(seen[dict], seen[set]) > ROUNDS // 10


def test_a_layer_that_touches_nothing_a_rule_uses_does_not_change_it(tmp_path):
    tried = 0
    for seed in range(ROUNDS // 2):
        rng, folder, compiler = random.Random(seed), tmp_path / str(seed), Compiler(Report())
        folder.mkdir()
        base = outcome(compiler, write_layer(folder, "base", rules=BASE))
        alone = outcome(compiler, write_layer(folder, "inert", extends="base", **inert_layer(rng)))
        if alone == {"name-clash"}:
            continue  # it names an input of its own like a constant that it can see
        assert alone == base, seed
        busy = outcome(compiler, write_layer(folder, "a", extends="base", **busy_layer(rng, "a")))
        beside = outcome(compiler, write_layer(folder, "top", extends=rng.sample(["a", "inert"], 2)))
        assert beside == busy or beside == {"conflict"}, seed
        tried += beside == busy
    assert tried > ROUNDS // 4
