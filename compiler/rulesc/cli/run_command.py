"""`rulesc run`"""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from typing import Any

import click

from ..export.values import plain_value
from ..model.rules import Function, Rule, Table
from ..model.types import row_of
from ..model.values import RecordValue, Value
from ..pipeline.live import Live
from ..runtime.errors import RuleError
from ..runtime.explaining import Step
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
  rulesc run my_game Weather --seed 7
  rulesc run my_game check_sheet sheet=@anna.yaml
"""


def _read_faces(ctx: click.Context, param: click.Parameter, text: str | None) -> list[int] | None:
    faces = [read_number(face) for face in re.findall(r"[^\s,;\[\]]+", text or "")]
    if not all(type(face) is int for face in faces):
        raise click.BadParameter("give whole numbers with commas between them, as in 3,4")
    return None if text is None else [int(face or 0) for face in faces]


@click.command("run", epilog=_EXAMPLES)
@call_arguments
@click.option("--dice", metavar="3,4", callback=_read_faces, help="The faces thrown at the table, in order.")
@click.option("--seed", type=int, help="Roll repeatably.")
@click.option("--explain", is_flag=True, help="Show the working.")
@language_option
@json_option
def command(
    ruleset: str,
    rule: str,
    inputs: Sequence[str],
    dice: list[int] | None,
    seed: int | None,
    explain: bool,
    lang: str | None,
    as_json: bool,
) -> None:
    """Resolve a formula or a procedure, or roll on a table.

    A value is written as in the YAML. `name=@file.yaml` takes it from a file.
    """
    if dice is not None and seed is not None:
        raise click.UsageError("Give --dice or --seed, not both.")
    compiled = compile_one(ruleset)
    voice = Voice(compiled.ruleset, language_of(compiled.ruleset, lang))
    target = runnable_rule(compiled.ruleset, rule)
    live = Live.for_rule(compiled.ruleset, target.id)
    roller = Recorder(roller_for(dice if dice is not None else random.Random(seed), target.id))
    steps: Sequence[Step] = ()
    try:
        if isinstance(target, Function):
            given = inputs_of(compiled, target, inputs)
            told = live.explain(target, given, roller, voice.language) if explain else None
            result = live.to_model(told.result if told is not None else live.call(target, given, roller), target.type)
            steps = told.steps if told is not None else ()
        elif inputs:
            fail(f"the table `{target.id}` takes no inputs", "To look a row up, give the faces with --dice.")
        else:
            assert isinstance(target, Table) and target.roll
            result = live.to_model(live.table(target).roll(dice=roller), row_of(target.id))
            rolled = voice.say("told.rolled", ", ".join(map(str, roller.thrown)), voice.dice(target.roll))
            steps = [Step(0, f"{voice.text(target.header.name)}: {voice.row_name(result)} ({plain(rolled)})")] * explain
    except RuleError as problem:
        fail(problem.text.to(voice.language))
    if as_json:
        answer: dict[str, Any] = {"result": plain_value(result, voice.language), "dice": roller.thrown}
        out_json(answer | ({"steps": [{"depth": step.depth, "text": step.text} for step in steps]} if explain else {}))
        return
    working = ["  " * step.depth + step.text for step in steps]
    for line in [*working, *[""] * bool(working), *_result_lines(voice, target, result)]:
        out(line)
    if roller.thrown:
        out(f"{voice.style.dice.capitalize()}: {','.join(map(str, roller.thrown))}")


def _result_lines(voice: Voice, rule: Rule, result: Value) -> list[str]:
    if isinstance(rule, Table):
        row = voice.ruleset.row(result)
        cells = [
            voice.labelled(slot, row.cells[slot.id].value)
            for slot in rule.columns
            if slot.id in row.cells and not slot.hidden
        ]
        return [
            f"{voice.text(rule.header.name)}: {voice.row_name(result)}",
            *cells,
            *(plain(block.text) for block in voice.prose(row.text)),
        ]
    assert isinstance(rule, Function)
    is_record = isinstance(result, RecordValue)
    parts = (
        [(slot, result.fields[slot.id]) for slot in voice.ruleset.parts_of(rule.type)]
        if is_record
        else [(rule.outputs[0], result)]
    )
    lines = []
    for slot, value in parts:
        if slot.type.kind == "list" and slot.type.inner.kind in ("text", "record") and value:
            lines += [f"{voice.label(slot)}:", *(f"  - {voice.value(item)}" for item in value)]
        else:
            lines.append(voice.labelled(slot, value))
    return lines
