"""What `odds` and `simulate` share: their options, and reading those as a question for one ruleset or two."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import click

from ..book.sections.grids import ResultWriter
from ..build.compiler import Compiled
from ..diagnostics import Report, did_you_mean, listing
from ..model.expressions import Expr, Field, Variable
from ..model.rules import Datum, Function, Rule, Ruleset, Slot, Table
from ..model.steps import RESULT
from ..model.values import Value, Wording
from ..questions.answer import Answer, Side
from ..questions.question import Question, as_function, each_output, read_measures, split_list, whole_result
from ..runtime.about.typed_inputs import SPLIT_THOUSANDS
from ..wording.voice import Voice
from ..wording.words import plain
from .arguments import F, call_arguments, compile_one, inputs_of, json_option, language_of, language_option
from .console import fail, stop_on_errors
from .rule_lookup import rule_of

_MOST_CASES = 2_000
_RANGE = re.compile(r"([-+]?\d{1,18})\.\.([-+]?\d{1,18})")
_OPTIONS = [
    click.option("--of", multiple=True, metavar="EXPRESSION", help="Only this, over the outputs. May be repeated."),
    click.option("--vary", multiple=True, metavar="INPUT[=VALUES]", help="A line for each value, as 1..5 or 1,3,5."),
    click.option("--against", metavar="RULESET", help="Ask the same of another ruleset, side by side."),
    click.option("--at-least", is_flag=True, help="The chance of each result or a higher one."),
    click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet."),
    click.option("--plot", type=click.Path(path_type=Path), metavar="FILE.svg", help="Draw a chart too."),
    language_option,
    json_option,
]


def question_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return call_arguments(command)


class QuestionOptions(NamedTuple):
    ruleset: str
    rule: str
    inputs: Sequence[str]
    of: Sequence[str]
    vary: Sequence[str]
    against: str | None
    at_least: bool
    as_csv: bool
    plot: Path | None
    lang: str | None
    as_json: bool

    @property
    def measures(self) -> str | None:
        return ", ".join(filter(None, self.of)) or None


class Asked(NamedTuple):
    """The question for one ruleset. Each case has the varied values, and then all the inputs of its call."""

    source: str
    question: Question
    cases: list[tuple[dict[str, Value], dict[str, Datum]]]
    unanswered: Side

    def answered(self, answers: Sequence[Answer]) -> Side:
        return self.unanswered._replace(answers=tuple(answers))


def ask(options: QuestionOptions) -> list[Asked]:
    _check_options(options)
    sources = [options.ruleset, *([options.against] if options.against else [])]
    games = [compile_one(source, rule=options.rule) for source in sources]
    language = language_of(games[0].ruleset, options.lang)
    rules = [_rule_with_odds(game.ruleset, options.rule) for game in games]
    if isinstance(rules[0], Table) and (options.inputs or options.vary):
        fail(f"the table `{rules[0].id}` takes no inputs here", "Its odds are those of its dice; `run` looks a row up.")
    functions = list(map(as_function, rules))
    # House rules may add an input. It goes only to the ruleset that has it.
    owners = {
        slot.id: (game, function) for game, function in zip(games[::-1], functions[::-1]) for slot in function.inputs
    }
    axes = [_axis(owners, written) for written in options.vary]
    if math.prod(map(len, axes)) > _MOST_CASES:
        fail(f"`--vary` makes more than {_MOST_CASES:,} cases", "List fewer values.")
    asked = []
    for source, game, rule, function in zip(sources, games, rules, functions):
        foreign = owners.keys() - {slot.id for slot in function.inputs}
        nearest = owners | {slot.id: (game, function) for slot in function.inputs}
        cases = []
        for varied in product(*axes):
            written = [each for each in (*options.inputs, *varied) if _name(each) not in foreign]
            cases.append(
                (
                    {_name(each): _value(*nearest[_name(each)], each, language) for each in varied},
                    inputs_of(game, function, written, language),
                )
            )
        voice = Voice(game.ruleset, language if language in game.ruleset.languages else game.ruleset.languages[0])
        measures = _measures(game, function, options)
        slots = tuple(_slot_for(voice, function, measure) for measure in measures)
        varied_slots = tuple(nearest[_name(axis[0])][1].input(_name(axis[0])) for axis in axes)
        side = Side(source, voice, slots, varied_slots, (), frozenset(foreign))
        asked.append(Asked(source, Question(game, rule, measures), cases, side))
    return asked


def _check_options(options: QuestionOptions) -> None:
    if len(options.vary) > 2:
        raise click.UsageError("--vary may be given twice at most.")
    if options.as_csv and options.as_json:
        raise click.UsageError("Choose one of --csv and --json.")
    if options.plot and options.plot.suffix.lower() != ".svg":
        raise click.UsageError("The file of --plot must end in .svg.")


def _rule_with_odds(ruleset: Ruleset, name: str) -> Function | Table:
    def has_odds(rule: Rule) -> bool:
        return isinstance(rule, Function) or (isinstance(rule, Table) and rule.roll is not None)

    table = ruleset.rules.get(name.partition(".")[0])
    if isinstance(table, Table) and not table.roll:
        fail(f"the table `{table.id}` has no `roll`, so it has no odds", "To see a row of it, use `run` or `show`.")
    if isinstance(table, Table) and name != table.id:
        fail("`odds` takes a whole table, and not a row", f"`{table.id}` gives the chance of each row.")
    rule = rule_of(ruleset, name, has_odds, "a formula, a procedure or a table with `roll`")
    assert isinstance(rule, Function | Table)
    return rule


def _name(written: str) -> str:
    return written.partition("=")[0]


def _value(game: Compiled, function: Function, written: str, language: str) -> Value:
    name = _name(written)
    return inputs_of(game, function._replace(inputs=(function.input(name),)), [written], language)[name].value


def _axis(owners: dict[str, tuple[Compiled, Function]], written: str) -> list[str]:
    """Each value of one `--vary`, as `input=value`."""
    name, _, listed = written.partition("=")
    if name not in owners:
        hint = did_you_mean(name, owners) or (f"The inputs are {listing(owners)}." if owners else "The rule has none.")
        fail(f"there is no input `{name}` to vary", hint)
    game, function = owners[name]
    if SPLIT_THOUSANDS.search(listed):
        fail(f"a comma splits a number of `{listed}` in two", "Write thousands with no comma, as `1000`.")
    values: list[str] = []
    for part in split_list(listed) if listed else _every_value(game.ruleset, function.input(name)):
        if ends := _RANGE.fullmatch(part):
            first, last = int(ends[1]), int(ends[2])
            step = 1 if first <= last else -1
            values += map(str, range(first, last + step, step)[: _MOST_CASES + 1])
        else:
            values.append(part)
    return [f"{name}={value}" for value in dict.fromkeys(values)]


def _every_value(ruleset: Ruleset, slot: Slot) -> list[str]:
    none = ["none"] if slot.type.optional else []
    if slot.type.kind == "row":
        return [*none, *(row.id for row in ruleset.table(slot.type.name).rows)]
    if slot.type.kind == "bool":
        return [*none, "false", "true"]
    if slot.type.kind == "int" and slot.min is not None and slot.max is not None:
        return [*none, f"{slot.min}..{slot.max}"]
    fail(f"say which values of `{slot.id}` to try", f"Write `--vary {slot.id}=1..5`, or list them with commas.")


def _measures(game: Compiled, function: Function, options: QuestionOptions) -> list[Expr]:
    written = options.measures
    if written is None:
        return [whole_result(function)] if options.as_json else each_output(game, function)
    outputs = [output.name for output in each_output(game, function) if isinstance(output, Field)] or [RESULT]
    if written.isidentifier() and written not in (RESULT, *outputs, *game.ruleset.rules):
        fail(f"`{function.id}` has no output `{written}`", f"It has {listing(outputs)}.")
    report = Report()
    measures = read_measures(game, function, written, report)
    stop_on_errors(report, f"`{function.id}` gives {listing(outputs)}.")
    return measures


def _slot_for(voice: Voice, function: Function, measure: Expr) -> Slot:
    """An output as it is declared, or else the expression in words."""
    header = function.header
    if isinstance(measure, Variable):
        return function.outputs[0] if function.is_bare else Slot(RESULT, header.name, header.span, measure.type)
    if isinstance(measure, Field) and isinstance(measure.args[0], Variable):
        declared = voice.ruleset.part(function.type, measure.name)
        if declared:
            return declared
    name = plain(ResultWriter(voice, function).subject(measure))
    return Slot(RESULT, Wording(dict.fromkeys(voice.ruleset.languages, name)), header.span, measure.type, is_named=True)
