"""`rulesc show`"""

from __future__ import annotations

import click

from ..diagnostics import Report
from ..model.results import Results
from ..model.rules import Function, kind_of
from ..pipeline.casts import with_casts
from ..pipeline.evaluating import evaluate
from ..pipeline.live import Live
from ..reference.document import Section
from ..reference.notes import notes_of
from ..reference.rules import RuleWriter
from ..wording.voice import Voice
from ..wording.words import plain
from .arguments import (
    accepted_inputs,
    compile_one,
    complete_rule,
    language_of,
    language_option,
    rule_of,
    ruleset_argument,
)
from .console import out, out_blocks, stop_on_errors

_EXAMPLES = """\b
Examples:
  rulesc show my_game
  rulesc show my_game leap --lang ru
"""


@click.command("show", epilog=_EXAMPLES)
@ruleset_argument
@click.argument("rule", required=False, shell_complete=complete_rule)
@language_option
def command(ruleset: str, rule: str | None, lang: str | None) -> None:
    """List a ruleset by chapter, or show one rule as it is printed."""
    model = compile_one(ruleset).ruleset
    voice = Voice(model, language_of(model, lang))
    if rule is None:
        _list(RuleWriter(voice, Results({}, {})))
        return
    target = rule_of(model, rule, lambda _: True, "a rule")
    report = Report()
    live = Live.for_rule(model, target.id)
    results = evaluate(live, report, only=target.id)
    stop_on_errors(report)
    writer = RuleWriter(voice, with_casts(live, results))
    blocks = writer.section(target).blocks
    if isinstance(target, Function):
        needs = [writer.input(slot) for slot in target.inputs if not slot.gained]
        gives = [] if target.is_bare else [voice.label(slot) for slot in target.outputs if not slot.hidden]
        blocks = [*writer.listed("rule.needs", needs), *writer.listed("rule.gives", gives), *blocks]
    out_blocks([Section(writer.title(target), [*blocks, *notes_of(voice, target)], target.id)])
    if isinstance(target, Function):
        out("\n" + "\n".join(accepted_inputs(model, target)))


def _list(writer: RuleWriter) -> None:
    voice, ruleset = writer.voice, writer.voice.ruleset
    width = max(map(len, ruleset.rules), default=0)
    out(voice.text(ruleset.title))
    for chapter in ruleset.chapters:
        out("\n" + (voice.text(chapter.title) if chapter.id else voice.locale["page.rules"]))
        for rule in (ruleset.rules[name] for name in chapter.rules):
            if not rule.header.hidden:
                out(f"  {rule.id:<{width}}  {kind_of(rule):<9}  {plain(writer.title(rule))}")
