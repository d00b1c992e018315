"""Answers a question by calling the rule many times, on every core."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..build.compiler import Compiler, compiler_settings
from ..build.workers import parallel_map
from ..diagnostics import Report
from ..model.rules import Datum, Function, Table
from ..model.values import Value
from ..runtime.answers import RandomAnswers
from ..runtime.choices.choice import NoHabitError
from ..runtime.errors import RuleError
from ..runtime.text import Text
from .condition import read_condition, with_condition
from .question import Question, as_function, each_output, read_measures, whole_result

# Each batch has a seed of its own, so the counts do not depend on which core takes it.
BATCH = 10_000


class QuestionSpec(NamedTuple):
    """How a worker makes a question again. With no `of`, it is of the whole result, or else of each output.

    `kept` has the places of those measures that are asked.
    """

    ruleset: str
    rule: str
    of: str | None
    is_whole: bool
    kept: tuple[int, ...]
    given: tuple[str, ...]


class Sample:
    """`reason` is why the first of the refused calls was."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[Value, ...]] = Counter()
        self.refused = 0
        self.reason: Text | None = None

    def refuse(self, times: int, reason: Text | None) -> None:
        self.refused += times
        self.reason = self.reason or reason


class _Batch(NamedTuple):
    case: int
    spec: QuestionSpec
    given: Mapping[str, Value]
    seed: str
    times: int


# A worker that was forked finds its questions here already. One that was started afresh makes them.
_QUESTIONS: dict[QuestionSpec, Question] = {}


def simulate(
    cases: Sequence[tuple[QuestionSpec, Question, Mapping[str, Datum]]],
    times: int,
    seed: int,
    on_progress: Callable[[float], None],
) -> list[Sample]:
    """Every case gets the same dice, so that a difference between two cases is not mostly luck."""
    _QUESTIONS.update({spec: question for spec, question, _ in cases})

    def batches() -> Iterator[_Batch]:
        for case, (spec, _, given) in enumerate(cases):
            values = {name: datum.value for name, datum in given.items()}
            for start in range(0, times, BATCH):
                yield _Batch(case, spec, values, f"{seed}:{start}", min(BATCH, times - start))

    samples = [Sample() for _ in cases]
    count = len(cases) * -(-times // BATCH)
    try:
        for done, (case, part) in enumerate(parallel_map(_run, batches(), count), 1):
            samples[case].counts.update(part.counts)
            samples[case].refuse(part.refused, part.reason)
            on_progress(done / count)
    finally:
        _QUESTIONS.clear()
    return samples


def _run(batch: _Batch) -> tuple[int, Sample]:
    sample = Sample()
    with compiler_settings():
        question = _question(batch.spec)
        results = _results(question, batch, sample)
        measure = question.measurer()
        for result, times in results:
            try:
                sample.counts[measure(result)] += times
            except RuleError as problem:
                sample.refuse(times, problem.text)
    return batch.case, sample


def _results(question: Question, batch: _Batch, sample: Sample) -> list[tuple[Any, int]]:
    """Each different result, and how often it came. Refusals go to the `sample`."""
    try:
        call = question.caller({name: Datum(value) for name, value in batch.given.items()})
    except RuleError as problem:
        sample.refuse(batch.times, question.reason(problem))
        return []
    dice, results = RandomAnswers(random.Random(batch.seed)), []
    for _ in range(batch.times):
        try:
            results.append(call(dice))
        except NoHabitError:
            raise  # the rules do not refuse this call, so leaving it out would skew the rest
        except RuleError as problem:
            sample.refuse(1, sample.reason or question.reason(problem))
    # Comparing records runs Python code, which would take as long as a simple rule does.
    keys = [tuple(result.__dict__.values()) for result in results] if question.has_simple_outputs else results
    examples = dict(zip(keys, results))
    return [(examples[key], times) for key, times in Counter(keys).items()]


def _question(spec: QuestionSpec) -> Question:
    if spec not in _QUESTIONS:
        compiler = Compiler(Report())
        compiled = compiler.compile(compiler.paths(spec.ruleset)[0])
        assert compiled
        rule = compiled.ruleset.rules[spec.rule]
        assert isinstance(rule, Function | Table)
        function = as_function(rule)
        if spec.of is not None:
            measures = read_measures(compiled, function, spec.of, Report())
        else:
            measures = [whole_result(function)] if spec.is_whole else each_output(compiled, function)
        condition = read_condition(compiled, function, spec.given, Report())
        _QUESTIONS[spec] = Question(compiled, rule, with_condition([measures[place] for place in spec.kept], condition))
    return _QUESTIONS[spec]
