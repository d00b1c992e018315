"""What `odds` and `simulate` share: their options, and reading those as a question for one ruleset or two."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from ..book.sections.grids import ResultWriter
from ..build.compiler import Compiled
from ..diagnostics import Report, listing
from ..model.expressions import Expr, Field, Variable
from ..model.rules import Function, Rule, Ruleset, Slot, Table
from ..model.steps import RESULT
from ..model.types import BOOL, INT, NUMBER
from ..model.values import Wording
from ..questions.answer import Answer, Side
from ..questions.condition import among_those_held, read_condition, with_condition
from ..questions.question import Question, as_function, each_output, read_measures, whole_result
from ..wording.voice import Voice
from ..wording.words import plain
from .arguments import F, call_arguments, compile_one, json_option, language_of, language_option
from .console import fail, stop_on_errors
from .input_values import CallReader
from .question_cases import Case, read_cases
from .rule_lookup import rule_of

_OPTIONS = [
    click.option("--of", multiple=True, metavar="EXPRESSION", help="Only this, over the outputs. May be repeated."),
    click.option("--joint", is_flag=True, help="The chance of each combination of several, and not of each alone."),
    click.option("--given", multiple=True, metavar="CONDITION", help="Only among the results for which this holds."),
    click.option(
        "--vary",
        multiple=True,
        metavar="INPUT[=VALUES]",
        help="A line for each value, as 1..5 or 1,3,5, of an input or of a part such as hero.iron.",
    ),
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
    joint: bool
    given: Sequence[str]
    vary: Sequence[str]
    against: str | None
    at_least: bool
    as_csv: bool
    plot: Path | None
    lang: str | None
    as_json: bool
    best: str | None = None

    @property
    def measures(self) -> str | None:
        return ", ".join(filter(None, self.of)) or self.best


class Asked(NamedTuple):
    """The question for one ruleset. `kept` has the place of each of `measures` among all that `--of` stands for."""

    source: str
    game: Compiled
    rule: Function | Table
    measures: tuple[Expr, ...]
    kept: tuple[int, ...]
    condition: Expr | None
    cases: list[Case]
    unanswered: Side
    aim: tuple[Expr, Slot] | None = None

    def question(self) -> Question:
        return Question(self.game, self.rule, with_condition(self.measures, self.condition))

    def only(self, *places: int) -> Asked:
        """The same, of some of its measures."""
        return self._replace(
            measures=tuple(self.measures[place] for place in places),
            kept=tuple(self.kept[place] for place in places),
            unanswered=self.unanswered._replace(measures=tuple(self.unanswered.measures[place] for place in places)),
        )

    def answered(self, answers: Iterable[Answer]) -> Side:
        """From the answers to its `question`."""
        return self.unanswered._replace(answers=tuple(map(among_those_held, answers) if self.condition else answers))


def ask(options: QuestionOptions) -> list[Asked]:
    """The measures of each are in the same order."""
    _check_options(options)
    sources = [options.ruleset, *([options.against] if options.against else [])]
    games = [compile_one(source, rule=options.rule) for source in sources]
    language = language_of(games[0].ruleset, options.lang)
    rules = [_rule_with_odds(game.ruleset, options.rule) for game in games]
    if isinstance(rules[0], Table) and (options.inputs or options.vary):
        fail(f"the table `{rules[0].id}` takes no inputs here", "Its odds are those of its dice; `run` looks a row up.")
    voices = [
        Voice(game.ruleset, language if language in game.ruleset.languages else game.ruleset.languages[0])
        for game in games
    ]
    readers = [CallReader(game, as_function(rule)) for game, rule in zip(games, rules)]
    asked = []
    for source, game, rule, voice, (cases, varied, foreign) in zip(
        sources, games, rules, voices, read_cases(readers, voices, options.inputs, options.vary)
    ):
        function = as_function(rule)
        aim = None if options.best is None else _aim(game, voice, function, options.best)
        measures, condition = _expressions(game, function, options)
        slots = tuple(_slot_for(voice, function, measure) for measure in measures)
        given = plain(ResultWriter(voice, function).subject(condition)) if condition else ""
        side = Side(source, voice, slots, varied, (), foreign, given)
        asked.append(
            Asked(source, game, rule, tuple(measures), tuple(range(len(measures))), condition, cases, side, aim)
        )
    return asked if options.measures or options.as_json else _of_shared_outputs(asked)


def _of_shared_outputs(asked: Sequence[Asked]) -> list[Asked]:
    places = [{slot.id: place for place, slot in enumerate(each.unanswered.measures)} for each in asked]
    shared = [name for name in places[0] if all(name in own for own in places)]
    if not shared:
        fail(f"`{asked[0].rule.id}` has no output that is in both rulesets")
    return [each.only(*(own[name] for name in shared)) for each, own in zip(asked, places)]


def _check_options(options: QuestionOptions) -> None:
    if len(options.vary) > 2:
        raise click.UsageError("--vary may be given twice at most.")
    if not all(each.strip() for each in options.given):
        raise click.UsageError("--given needs a condition, such as 'result > 3'.")
    if options.best is not None and not options.best.strip():
        raise click.UsageError("--best needs an expression, such as 'result'.")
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


def _output_ids(game: Compiled, function: Function) -> list[str]:
    return [output.name for output in each_output(game, function) if isinstance(output, Field)] or [RESULT]


def _expressions(game: Compiled, function: Function, options: QuestionOptions) -> tuple[list[Expr], Expr | None]:
    """The measures, and the condition."""
    written, report = options.measures, Report()
    outputs = _output_ids(game, function)
    if written is None:
        measures = [whole_result(function)] if options.as_json else each_output(game, function)
    elif written.isidentifier() and written not in (RESULT, *outputs, *game.ruleset.rules):
        fail(f"`{function.id}` has no output `{written}`", f"It has {listing(outputs)}.")
    else:
        measures = read_measures(game, function, written, report)
    gives = f"`{function.id}` gives {listing(outputs)}."
    stop_on_errors(report, gives)
    condition = read_condition(game, function, options.given, report)
    stop_on_errors(report, f"`--given` takes a condition on the outputs, and {gives}")
    return measures, condition


def _aim(game: Compiled, voice: Voice, function: Function, written: str) -> tuple[Expr, Slot]:
    report = Report()
    aims = read_measures(game, function, written, report, "--best")
    outputs = _output_ids(game, function)
    stop_on_errors(report, f"`{function.id}` gives {listing(outputs)}.")
    if len(aims) != 1:
        fail("`--best` takes one expression", "To weigh several outputs, add them up, as in 'gold + 2 * fame'.")
    if aims[0].type not in (INT, NUMBER, BOOL):
        message = f"`--best` needs a number or a condition, and `{written}` is {aims[0].type.described()}"
        fail(message, f"`{function.id}` gives {listing(outputs)}. Compare a row or a text with `==`.")
    return aims[0], _slot_for(voice, function, aims[0])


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
