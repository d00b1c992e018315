"""`rulesc run`"""

from __future__ import annotations

import random
import re
from collections.abc import Sequence

import click

from ..export.values import plain_value
from ..model.rules import Function, Table
from ..model.types import row_of
from ..model.values import RecordValue, RowValue, Value, as_list
from ..pipeline.live import Live
from ..runtime.errors import RuleError
from ..runtime.explaining import FORMATS, Explanation, Step
from ..runtime.rolling import Recorder, roller_for
from ..syntax.numbers import read_number
from ..wording.voice import Voice
from ..wording.words import plain
from .arguments import call_arguments, compile_one, inputs_of, json_option, language_of, language_option, runnable_rule
from .console import fail, out, out_json

_EXAMPLES = """\b
Examples:
  rulesc run my_game leap might=3
  rulesc run my_game leap might=3 --dice 3,4 --explain
  rulesc run my_game leap might=3 --explain --format markdown
  rulesc run my_game Weather --seed 7
  rulesc run my_game check_sheet sheet=@anna.yaml
"""


def _read_faces(ctx: click.Context, param: click.Parameter, text: str | None) -> list[int] | None:
    if text is None:
        return None
    faces = []
    for written in re.findall(r"[^\s,;\[\]]+", text):
        face = read_number(written)
        if not isinstance(face, int):
            raise click.BadParameter("give whole numbers with commas between them, as in 3,4")
        faces.append(face)
    return faces


@click.command("run", epilog=_EXAMPLES)
@call_arguments
@click.option("--dice", metavar="3,4", callback=_read_faces, help="The faces thrown at the table, in order.")
@click.option("--seed", type=int, help="Roll repeatably.")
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
    dice: list[int] | None,
    seed: int | None,
    explain: bool,
    form: str | None,
    lang: str | None,
    as_json: bool,
) -> None:
    """Resolve a formula or a procedure, or roll on a table.

    A value is written as in the YAML. `name=@file.yaml` takes it from a file.
    """
    if dice is not None and seed is not None:
        raise click.UsageError("Give --dice or --seed, not both.")
    if form and not explain:
        raise click.UsageError("--format is the form of the working, so give --explain too.")
    if form and as_json:
        raise click.UsageError("Give --format or --json, not both.")
    compiled = compile_one(ruleset)
    voice = Voice(compiled.ruleset, language_of(compiled.ruleset, lang))
    target = runnable_rule(compiled.ruleset, rule)
    live = Live.for_rule(compiled.ruleset, target.id)
    roller = Recorder(roller_for(dice if dice is not None else random.Random(seed), target.id))
    explanation: Explanation[object] | None = None
    try:
        if isinstance(target, Function):
            given = inputs_of(compiled, target, inputs)
            if explain:
                explanation = live.explain(target, given, roller, voice.language)
                returned = explanation.result
            else:
                returned = live.call(target, given, roller)
            result = live.to_model(returned, target.type)
        elif inputs:
            fail(f"the table `{target.id}` takes no inputs", "To look a row up, give the faces with --dice.")
        else:
            result = live.to_model(live.table(target).roll(dice=roller), row_of(target.id))
            if explain:
                explanation = _table_explanation(voice, target, result, roller.thrown)
    except RuleError as problem:
        fail(problem.text.to(voice.language))
    if as_json:
        answer: dict[str, object] = {"result": plain_value(result, voice.language), "dice": roller.thrown}
        if explanation is not None:
            answer["summary"] = explanation.summary
            answer["steps"] = [{"depth": step.depth, "text": step.text} for step in explanation.steps]
        out_json(answer)
        return
    if explanation is not None:
        lines = explanation.render(form or "text").split("\n")
    elif isinstance(target, Table):
        lines = _row_lines(voice, target, result)
    else:
        lines = _result_lines(voice, target, result)
    for line in lines:
        out(line)
    # The other forms are for pasting as they are.
    if roller.thrown and form in (None, "text"):
        out(f"{voice.style.dice.capitalize()}: {','.join(map(str, roller.thrown))}")


def _table_explanation(voice: Voice, table: Table, row: Value, faces: list[int]) -> Explanation[object]:
    assert table.roll
    rolled = plain(voice.say("told.rolled", ", ".join(map(str, faces)), voice.dice(table.roll)))
    first, *cells = (" ".join(line.split()) for line in _row_lines(voice, table, row))
    return Explanation(row, (Step(0, f"{first} ({rolled})"), *(Step(1, cell) for cell in cells)), tuple(faces))


def _row_lines(voice: Voice, table: Table, result: Value) -> list[str]:
    assert isinstance(result, RowValue)
    row = voice.ruleset.row(result)
    lines = [f"{voice.text(table.header.name)}: {voice.row_name(result)}"]
    for slot in table.columns:
        if slot.id in row.cells and not slot.hidden:
            lines.append(voice.labelled(slot, row.cells[slot.id].value))
    return lines + [plain(block.text) for block in voice.prose(row.text)]


def _result_lines(voice: Voice, function: Function, result: Value) -> list[str]:
    if isinstance(result, RecordValue):
        parts = [(slot, result.fields[slot.id]) for slot in voice.ruleset.parts_of(function.type)]
    else:
        parts = [(function.outputs[0], result)]
    lines = []
    for slot, value in parts:
        if slot.type.kind == "list" and slot.type.inner.kind in ("text", "record") and value:
            lines += [f"{voice.label(slot)}:", *(f"  - {voice.value(item)}" for item in as_list(value))]
        else:
            lines.append(voice.labelled(slot, value))
    return lines
