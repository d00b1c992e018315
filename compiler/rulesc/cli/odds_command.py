"""`rulesc odds`"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

import click

from ..diagnostics import listing
from ..export.values import plain_value
from ..model.rules import Function, Rule, Ruleset, Slot, Table
from ..model.steps import RESULT
from ..model.types import row_of
from ..pipeline.live import Live, odds_of_part
from ..reference.bars import text_bar
from ..runtime.distribution import Distribution, fraction_text
from ..runtime.errors import RuleError
from ..runtime.numbers import to_exact
from ..runtime.showing import show_chance
from ..wording.voice import Voice
from ..wording.words import plain
from .arguments import call_arguments, compile_one, inputs_of, json_option, language_of, language_option
from .console import fail, out, out_json
from .naming import rule_of

_EXAMPLES = """\b
Examples:
  rulesc odds my_game leap might=3
  rulesc odds my_game leap might=3 --of distance
  rulesc odds my_game Weather --json
"""
_LONGEST_FRACTION = 10**20
_LONGEST_INEXACT_FRACTION = 10**9
_BAR_WIDTH = 30
# Longer results, such as sentences, go after their figures, so that the bars stay in line and in sight.
_WIDEST_LABEL = 50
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
    target = _rule_with_odds(compiled.ruleset, rule)
    whole = _result_slot(target)
    parts = _parts(compiled.ruleset, target)
    if output and output not in (parts or [RESULT]):
        fail(f"`{rule}` has no output `{output}`", f"It has {listing(parts or [RESULT])}.")
    live = Live.for_rule(compiled.ruleset, target.id)
    try:
        if isinstance(target, Function):
            odds = live.odds(target, inputs_of(compiled, target, inputs))
        elif inputs:
            fail(
                f"the table `{target.id}` takes no inputs here", "Its odds are those of its dice; `run` looks a row up."
            )
        else:
            odds = live.table_odds(target.id)
    except RuleError as problem:
        fail(problem.text.to(voice.language))

    def odds_of(slot: Slot) -> Distribution[object]:
        if slot is whole:
            return _with_exact_numbers(odds)
        return _with_exact_numbers(odds_of_part(odds, slot.id))

    if output and parts:
        shown = [parts[output]]
    elif parts and not as_json:
        shown = list(parts.values())
    else:
        shown = [whole]
    if as_json:
        out_json(_as_json(live, voice, shown[0], odds_of(shown[0])))
        return
    out("\n\n".join(_chart(live, voice, slot, odds_of(slot)) for slot in shown))
    if odds.unresolved:
        out("\n" + plain(voice.say("odds.unresolved", f"{float(odds.unresolved):.0e}")))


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


def _result_slot(rule: Function | Table) -> Slot:
    """The name and the type of the result as a whole."""
    if isinstance(rule, Function) and rule.is_bare:
        return rule.outputs[0]
    kind = rule.type if isinstance(rule, Function) else row_of(rule.id)
    return Slot(RESULT, rule.header.name, rule.header.span, kind)


def _parts(ruleset: Ruleset, rule: Function | Table) -> dict[str, Slot]:
    """The parts of the result that have odds of their own."""
    if isinstance(rule, Function) and rule.type.kind == "record" and not rule.type.optional:
        return {slot.id: slot for slot in ruleset.parts_of(rule.type)}
    return {}


def _as_json(live: Live, voice: Voice, slot: Slot, odds: Distribution[object]) -> dict[str, object]:
    outcomes = [
        {"result": plain_value(live.to_model(result, slot.type), voice.language), "chance": fraction_text(chance)}
        for result, chance in odds.items()
    ]
    return {"outcomes": outcomes, "unresolved": fraction_text(odds.unresolved)}


def _with_exact_numbers(odds: Distribution[object]) -> Distribution[object]:
    """Numbers that differ by less than a float can hold are still different results."""
    return odds.map(lambda value: to_exact(value) if isinstance(value, float) else value)


def _exactly(chance: Fraction, odds: Distribution[object]) -> str:
    """With exploding dice, the fraction that the chance would come to without end, where that is simple."""
    simple = chance.limit_denominator(10**5)
    if odds.unresolved and chance < simple <= chance + odds.unresolved:
        return f"≈{simple}"
    longest = _LONGEST_INEXACT_FRACTION if odds.unresolved else _LONGEST_FRACTION
    return str(chance) if chance.denominator < longest else ""


def _rare_chances(odds: Distribution[object]) -> list[Fraction]:
    """Those that share one line. There are none if that line would hide much of the whole."""
    if len(odds) <= _MANY_RESULTS:
        return []
    rare = [chance for chance in odds.values() if chance < _RARE]
    if len(rare) == len(odds) or sum(rare) >= Fraction(1, 20):
        return []
    return rare


def _chart(live: Live, voice: Voice, slot: Slot, odds: Distribution[object]) -> str:
    rare = _rare_chances(odds)
    rows = [
        (voice.value(live.to_model(result, slot.type), slot), chance)
        for result, chance in odds.items()
        if not rare or chance >= _RARE
    ]
    if rare:
        rows.append((plain(voice.say("odds.others", str(len(rare)))), sum(rare, Fraction(0))))
    labels = [" ".join(label.split()) for label, _ in rows]
    width = max(map(len, labels))
    largest = max(chance for _, chance in rows)
    figures = [
        f"{text_bar(chance / largest, _BAR_WIDTH):<{_BAR_WIDTH}}  {show_chance(chance, 1, voice.style.decimal):>6}"
        f"  {_exactly(chance, odds)}"
        for _, chance in rows
    ]
    lines = [voice.label(slot)]
    if width > _WIDEST_LABEL and slot.type.kind == "text":
        width = max(map(len, figures))
        lines += [f"  {figure:<{width}}  {label}".rstrip() for label, figure in zip(labels, figures)]
    else:
        lines += [f"  {label:>{width}}  {figure}".rstrip() for label, figure in zip(labels, figures)]
    if slot.type.is_numeric and None not in odds:
        lines.append(f"  {_mean(voice, slot, odds)}")
    return "\n".join(lines)


def _mean(voice: Voice, slot: Slot, odds: Distribution[object]) -> str:
    mean = odds.mean()
    text = plain(voice.say("odds.mean", voice.number(round(mean, 2), slot)))
    if mean.denominator != 1 and not odds.unresolved and (exact := _exactly(mean, odds)):
        text += f" ({exact})"
    return text
