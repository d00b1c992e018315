"""`rulesc odds`"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from operator import attrgetter
from typing import Any

import click

from ..diagnostics import listing
from ..export.values import plain_value
from ..model.rules import Function, Slot
from ..model.steps import RESULT
from ..model.types import row_of
from ..pipeline.live import Live
from ..python.naming import field_name
from ..runtime.distribution import Distribution, fraction_text
from ..runtime.errors import RuleError
from ..runtime.numbers import to_exact
from ..runtime.showing import show_chance
from ..wording.voice import Voice
from ..wording.words import plain
from .arguments import call_arguments, compile_one, inputs_of, json_option, language_of, language_option, runnable_rule
from .console import fail, out, out_json

_EXAMPLES = """\b
Examples:
  rulesc odds my_game leap might=3
  rulesc odds my_game leap might=3 --of distance
  rulesc odds my_game Weather --json
"""
_LONGEST_FRACTION = 10**20
# With very many results, those rarer than this are summed up in one line.
_MANY_RESULTS = 40
_RARE = Fraction(1, 2_000)


@click.command("odds", epilog=_EXAMPLES)
@call_arguments
@click.option("--of", "output", metavar="OUTPUT", help="Show only this output.")
@language_option
@json_option
def command(
    ruleset: str, rule: str, inputs: Sequence[str], output: str | None, lang: str | None, as_json: bool
) -> None:
    """Work out the exact chance of each result."""
    compiled = compile_one(ruleset)
    voice = Voice(compiled.ruleset, language_of(compiled.ruleset, lang))
    target = runnable_rule(compiled.ruleset, rule)
    kind = target.type if isinstance(target, Function) else row_of(target.id)
    whole = (
        target.outputs[0]
        if isinstance(target, Function) and target.is_bare
        else Slot(RESULT, target.header.name, target.header.span, kind)
    )
    parts = (
        {slot.id: slot for slot in compiled.ruleset.parts_of(kind)}
        if kind.kind == "record" and not kind.optional
        else {}
    )
    if output and output not in (parts or [RESULT]):
        fail(f"`{rule}` has no output `{output}`", f"It has {listing(parts or [RESULT])}.")
    live = Live.for_rule(compiled.ruleset, target.id)
    if inputs and not isinstance(target, Function):
        fail(f"the table `{target.id}` takes no inputs")
    try:
        odds = (
            live.odds(target, inputs_of(compiled, target, inputs))
            if isinstance(target, Function)
            else live.table_odds(target.id)
        )
    except RuleError as problem:
        fail(problem.text.to(voice.language))
    wanted = [slot for slot in parts.values() if slot.id == output or not (output or as_json)]
    shown = [(slot, odds.map(attrgetter(field_name(slot.id)))) for slot in wanted] or [(whole, odds)]
    shown = [(slot, _with_exact_numbers(part)) for slot, part in shown]
    if as_json:
        slot, odds = shown[0]
        outcomes = [
            {"result": plain_value(live.to_model(result, slot.type), voice.language), "chance": fraction_text(chance)}
            for result, chance in odds.items()
        ]
        out_json({"outcomes": outcomes, "unresolved": fraction_text(odds.unresolved)})
        return
    out("\n\n".join("\n".join(_chart(live, voice, *pair)) for pair in shown))
    if odds.unresolved:
        out("\n" + plain(voice.say("odds.unresolved", f"{float(odds.unresolved):.0e}")))


def _with_exact_numbers(odds: Distribution[Any]) -> Distribution[Any]:
    """Numbers that differ by less than a float can hold are still different results."""
    return odds.map(lambda value: to_exact(value) if isinstance(value, float) else value)


def _exactly(chance: Fraction, odds: Distribution[Any]) -> str:
    """With exploding dice, the fraction that the chance would come to without end, where that is simple."""
    simple = chance.limit_denominator(10**5)
    if odds.unresolved and chance < simple <= chance + odds.unresolved:
        return f"≈{simple}"
    return str(chance) if chance.denominator < (10**9 if odds.unresolved else _LONGEST_FRACTION) else ""


def _chart(live: Live, voice: Voice, slot: Slot, odds: Distribution[Any]) -> list[str]:
    from ..reference.bars import text_bar

    decimal = voice.style.decimal
    chances = list(odds.items())
    rare = [chance for _, chance in chances if chance < _RARE] if len(chances) > _MANY_RESULTS else []
    rare = rare if len(rare) < len(chances) and sum(rare) < Fraction(1, 20) else []
    rows = [
        (voice.value(live.to_model(result, slot.type), slot), chance)
        for result, chance in chances
        if not rare or chance >= _RARE
    ]
    rows += [(plain(voice.say("odds.others", str(len(rare)))), sum(rare, Fraction(0)))] * bool(rare)
    width, largest = max(len(label) for label, _ in rows), max(chance for _, chance in rows)
    lines = [voice.label(slot)]
    for label, chance in rows:
        lines.append(
            f"  {label:>{width}}  {text_bar(chance / largest, 30):<30}  "
            f"{show_chance(chance, 1, decimal):>6}  {_exactly(chance, odds)}".rstrip()
        )
    if slot.type.is_numeric and None not in odds:
        mean = odds.mean()
        exact = _exactly(mean, odds) if mean.denominator != 1 and not odds.unresolved else ""
        lines.append(
            f"  {plain(voice.say('odds.mean', voice.number(round(mean, 2), slot)))}{f' ({exact})' * bool(exact)}"
        )
    return lines
