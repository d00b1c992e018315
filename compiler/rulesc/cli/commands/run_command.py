"""`rulesc run`"""

from __future__ import annotations

import random
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any, NamedTuple, NoReturn

import click

from ...build.compiler import Compiled
from ...execute.executor import Executor
from ...execute.table_rolls import look_up_call
from ...execute.written_answers import written
from ...export.values import plain_value
from ...model.rules import Function, Table
from ...model.values import RowValue
from ...runtime.answers import DiceSource, Recorder, answers_for, roll_on
from ...runtime.choices.choice import ChoiceNeeded
from ...runtime.errors import InputError, OutOfDiceError, RuleError
from ...runtime.explain.explanation import FORMATS
from ...runtime.plain_data import to_data
from ...syntax.numbers import read_number
from ...wording.voice import Voice
from ..arguments import call_arguments, compile_one, inputs_of, json_option, language_of, language_option
from ..console import INTERRUPTED, fail, note, out, out_json
from ..input_values import CallReader
from ..rule_lookup import how_to_use, rule_or_row
from ..run_choices import (
    Terminal,
    choice_as_json,
    choice_lines,
    has_terminal,
    read_answers,
    replay_lines,
    right_answers,
    so_far,
    some_answer,
)
from ..run_output import RuleRunner, RunOutput
from ..run_series import Resolver, Roll, Series
from ..saving.input_files import InputFiles, NotSaved

_EXAMPLES = """\b
Examples:
  rulesc run my_game leap might=3
  rulesc run my_game leap might=3 --dice 3,4 --explain
  rulesc run my_game leap might=3 --explain --format markdown
  rulesc run my_game Weather --seed 7
  rulesc run my_game Weather --times 7
  rulesc run my_game Weather total=9
  rulesc run my_game Weapon.dagger --roll-cells
  rulesc run my_game check_sheet sheet=@anna.yaml
  rulesc run my_game strike hero=@kira.yaml hero.momentum=9
  rulesc run my_game strike hero=@kira.yaml foe=@troll.yaml --save
  rulesc run my_game push_on --ask
  rulesc run my_game push_on --dice 3,4,... --choose 'yes, control, [6, 6]'
"""
_MOST_TIMES = 100_000


class _Faces(NamedTuple):
    given: list[int]
    rolls_on: bool

    def __str__(self) -> str:
        return ",".join([*map(str, self.given), *(["..."] if self.rolls_on else [])])


def _read_faces(ctx: click.Context, param: click.Parameter, text: str | None) -> _Faces:
    if text is None:
        return _Faces([], True)
    text, rolls_on = re.subn(r"(\.\.\.|…)[\s\]]*$", "", text)
    faces = []
    for word in re.findall(r"[^\s,;\[\]]+", text):
        face = read_number(word)
        if not isinstance(face, int):
            raise click.BadParameter("give whole numbers with commas between them, as in 3,4, or 3,4,... to roll on")
        faces.append(face)
    return _Faces(faces, bool(rolls_on))


_ABOUT_ANSWERS = (
    "`--choose` takes one answer for each choice, and several things in brackets, as 'yes, [loot, boast]'. "
    "A choice with one possible answer is not asked."
)


@click.command("run", epilog=_EXAMPLES)
@call_arguments
@click.option(
    "--dice",
    metavar="3,4",
    callback=_read_faces,
    help="The faces thrown at the table, in order. With ... after them, the rest are rolled.",
)
@click.option(
    "--choose",
    metavar="ANSWERS",
    multiple=True,
    help="The answers to the first choices, in order, as 'yes, control, [6, 6]'. It may be given again, for more.",
)
@click.option("--ask", is_flag=True, help="Ask every choice, and not only those that have no habit.")
@click.option("--seed", type=int, help="Roll repeatably.")
@click.option(
    "--times",
    type=click.IntRange(1, _MOST_TIMES),
    default=1,
    metavar="N",
    help="Roll N times. One --seed gives the whole series, and --dice lists the faces of all the rolls, one roll after "
    "another. With --json, each roll is a line.",
)
@click.option("--roll-cells", "rolls_cells", is_flag=True, help="Roll the dice in the row's cells too.")
@click.option("--save", is_flag=True, help="Write each input that the rule updates back to its @file.")
@click.option("--explain", is_flag=True, help="Show the working.")
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS),
    help="The form of the working: lines of text, one line for a chat, or a forum post.",
)
@language_option
@json_option
def command(
    ruleset: str,
    rule: str,
    inputs: Sequence[str],
    dice: _Faces,
    choose: Sequence[str],
    ask: bool,
    seed: int | None,
    times: int,
    rolls_cells: bool,
    save: bool,
    explain: bool,
    form: str | None,
    lang: str | None,
    as_json: bool,
) -> None:
    """Resolve a formula or a procedure, or use a table.

    A table with `roll` is rolled if no input is given. Give its `by` inputs to look it up, or `total` if it has only
    `roll`. Any row may be named, as `Table.row`.

    A value is written as in the YAML. `name=@file.yaml` takes it from a file, and `name.part=value` gives one field
    or one entry of it. --save changes only what the rule has changed in those files, and keeps their comments.

    A choice takes the next answer of --choose, else goes by its habit, else is asked. With no terminal, the command
    fails, and prints the one that goes on; with --json, it prints the choice and the faces and answers so far.
    """
    if not dice.rolls_on and seed is not None:
        raise click.UsageError("Give --dice or --seed, not both; or end --dice with ... to roll on from the seed.")
    if form and not explain:
        raise click.UsageError("--format is the form of the working, so give --explain too.")
    if form and as_json:
        raise click.UsageError("Give --format or --json, not both.")
    if save and times > 1:
        raise click.UsageError("Give --save or --times, not both: each roll of a series starts from the same inputs.")
    compiled = compile_one(ruleset, rule=rule)
    voice = Voice(compiled.ruleset, language_of(compiled.ruleset, lang), as_typed=False)
    target = rule_or_row(
        compiled.ruleset, rule, lambda found: isinstance(found, Function | Table), "a formula, a procedure or a table"
    )
    assert isinstance(target, Function | Table | RowValue)
    if rolls_cells and isinstance(target, Function) and target.type.kind != "row":
        fail(f"--roll-cells is for a row of a table, and `{target.id}` gives {target.type.described()}")
    name = target.table if isinstance(target, RowValue) else target.id
    executor = Executor.for_rule(compiled.ruleset, name)
    files = InputFiles(compiled, target, inputs) if save else None
    question = _question(compiled, target, inputs, voice.language)
    resolve: Resolver = partial(question, RuleRunner(executor, voice, explain, rolls_cells))
    source: DiceSource = dice.given
    if dice.rolls_on:
        source = roll_on(dice.given, random.Random(seed)) if dice.given else random.Random(seed)
    series = Series(answers_for(source, ("", name)), read_answers(choose), ask, ("", name))
    terminal = Terminal(executor, voice, is_there=has_terminal() and not as_json)
    rolls: Iterable[Roll] = series.rolls(
        times, resolve, partial(question, RuleRunner(executor, voice, True, rolls_cells)), terminal.answer
    )
    try:
        if dice.given or not dice.rolls_on or choose or files:
            rolls = list(rolls)  # faces or answers that misfit print nothing, and save nothing
        saved = [line for roll in rolls for line in _save(files, roll, series)] if files else []
        if as_json:
            for roll in rolls:
                out_json(_as_json(roll, isinstance(target, Function) and target.chooses, voice.language))
        else:
            _print(rolls, form or "text", voice)
        for line in saved:
            note(line)
    except ChoiceNeeded as paused:
        if as_json:
            out_json(_pause_as_json(paused, series, explain, voice.language))
            sys.exit(1)
        _stop_at(paused, series, (form or "text") if explain else None, voice)
    except (EOFError, KeyboardInterrupt) as stop:
        if not terminal.has_asked:
            raise
        note(f"\nStopped. This command goes on from here:\n  {_going_on(series)}")
        sys.exit(1 if isinstance(stop, EOFError) else INTERRUPTED)
    except RuleError as problem:
        reason = executor.reason(problem).to(voice.language)
        if 1 < times and series.done < times:
            reason = f"roll {series.done + 1:,} of {times:,}: {reason}"
        if isinstance(problem, OutOfDiceError) and terminal.has_asked:
            fail(reason, "This command keeps your answers, and rolls on:", f"  {_going_on(series)}")
        if isinstance(problem, InputError) and problem.is_about_choices:
            fail(reason, *right_answers(problem, voice.language), _ABOUT_ANSWERS)
        fail(reason)


def _question(
    compiled: Compiled, target: Function | Table | RowValue, inputs: Sequence[str], language: str
) -> Callable[[RuleRunner, Recorder], RunOutput]:
    """What is to be done each time. The inputs are read once."""
    if isinstance(target, Function):
        given = inputs_of(CallReader(compiled, target), inputs, language)
        return lambda runner, answers: runner.call(target, given, answers)
    if isinstance(target, RowValue):
        if inputs:
            fail(f"the row `{target.table}.{target.id}` takes no inputs")
        return lambda runner, answers: runner.named_row(target, answers)
    if target.roll and not inputs:
        return lambda runner, answers: runner.roll(target, answers)
    call = look_up_call(target)
    bare = [written for written in inputs if "=" not in written]
    if not call.inputs:
        fail(f"the table `{target.id}` has no `roll` and no `by`", how_to_use(target, bare))
    if bare:
        raise click.UsageError(f"An input is written as name=value. {how_to_use(target, bare)}")
    keys = inputs_of(CallReader(compiled, call), inputs, language)
    return lambda runner, answers: runner.look_up(target, keys, answers)


def _save(files: InputFiles, roll: Roll, series: Series) -> list[str]:
    """It comes before the result is printed, so that no program takes a result for saved that was not."""
    try:
        return files.save(roll.output.result)
    except NotSaved as problem:
        fail(str(problem), "Nothing was saved. This command makes the same roll again:", f"  {_going_on(series)}")


def _going_on(series: Series) -> str:
    """The command as it was given, with the faces and the answers so far."""
    context = click.get_current_context()
    given: dict[str, Any] = dict(context.params)
    # A seed throws the same faces again. Without one, those that were given and not yet used stay too.
    faces = given["dice"].given if given["seed"] is not None else max(series.dice, given["dice"].given, key=len)
    given["dice"] = _Faces(faces, True) if faces else None
    given["choose"] = written(series.choices) or None
    given["times"] = given["times"] if given["times"] > 1 else None
    words = ["rulesc", "run", given["ruleset"], given["rule"], *given["inputs"]]
    for option in context.command.params:
        value = given.get(option.name or "")
        if isinstance(option, click.Option) and value is not None and value is not False:
            words += [option.opts[0]] if option.is_flag else [option.opts[0], str(value)]
    return shlex.join(words)


def _stop_at(paused: ChoiceNeeded, series: Series, form: str | None, voice: Voice) -> NoReturn:
    """A working that was asked for, in its `form`, is output like any other."""
    lines = so_far(paused, voice)
    if form and paused.working:
        out(paused.working.render(form))
        lines = []
    example = shlex.quote(written([some_answer(paused.choice)]))
    fail(
        "a choice needs an answer, and there is no terminal to ask at",
        *lines,
        *choice_lines(paused.choice, voice.language),
        f"To go on, add the answer to this command, as in --choose {example}",
        f"  {_going_on(series)}",
    )


def _pause_as_json(paused: ChoiceNeeded, series: Series, explains: bool, language: str) -> dict[str, object]:
    document: dict[str, object] = {
        "choice": choice_as_json(paused.choice, language),
        "dice": series.dice,
        "choices": series.choices,
    }
    if explains and paused.working:
        document["steps"] = list(map(asdict, paused.working.steps))
    return document


def _as_json(roll: Roll, chooses: bool, language: str) -> dict[str, object]:
    answer = roll.output
    document: dict[str, object]
    if answer.explanation is not None:
        # A row's cells may have rolled and chosen too.
        document = to_data(replace(answer.explanation, dice=tuple(roll.dice), choices=tuple(roll.choices)))
    else:
        document = {"result": plain_value(answer.result, language), "dice": roll.dice}
        if chooses or roll.choices:
            document["choices"] = roll.choices
    if answer.cells is not None:
        document["cells"] = {name: plain_value(cell.value, language) for name, cell in answer.cells.items()}
    return document


def _print(rolls: Iterable[Roll], form: str, voice: Voice) -> None:
    """Results of one line make a list, and longer ones are set apart. The last lines replay them all."""
    thrown: list[int] = []
    chosen: list[Any] = []
    previous = ""
    for answer, faces, choices in rolls:
        text = "\n".join(answer.lines) if answer.explanation is None else answer.explanation.render(form)
        # Markdown would run two lines together.
        if previous and ("\n" in previous or "\n" in text or form == "markdown"):
            out()
        out(text)
        previous = text
        thrown += faces
        chosen += choices
    # The other forms are for pasting as they are.
    for line in replay_lines(thrown, chosen, voice) if form == "text" else ():
        out(line)
