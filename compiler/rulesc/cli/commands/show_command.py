"""`rulesc show`"""

from __future__ import annotations

import click

from ...book.document import PageBlock, Section, Tabular
from ...book.sections.entries import entry_of
from ...book.sections.notes import credit_blocks, notes_of
from ...book.sections.rules import RuleWriter
from ...book.sections.tables import table_blocks
from ...book.typography import typeset
from ...build.compiler import Compiler
from ...build.sentence_locks import SentenceLocks
from ...diagnostics import Report
from ...execute.example_dice import with_example_dice
from ...execute.examples import evaluate
from ...execute.executor import Executor
from ...execute.table_rolls import look_up_call
from ...model.results import Results
from ...model.rules import Function, Rule, Ruleset, Table, kind_of
from ...model.values import RowValue
from ...wording.voice import Voice
from ...wording.words import plain, words
from ..arguments import accepted_inputs, compile_one, complete_rule, language_of, language_option, ruleset_argument
from ..console import out, out_blocks, show_diagnostics, stop_on_errors
from ..rule_lookup import row_path, rule_or_row

_EXAMPLES = """\b
Examples:
  rulesc show my_game
  rulesc show my_game leap --lang ru
  rulesc show my_game Monster.goblin
"""


@click.command("show", epilog=_EXAMPLES)
@ruleset_argument
@click.argument("rule", required=False, shell_complete=complete_rule)
@language_option
def command(ruleset: str, rule: str | None, lang: str | None) -> None:
    """List a ruleset by chapter, or show one rule as it is printed, or one row of a table, named as `Table.row`."""
    compiler = Compiler(Report())
    compiled = compile_one(ruleset, compiler, rule)
    model = compiled.ruleset
    voice = Voice(model, language_of(model, lang))
    if rule is None:
        _list(RuleWriter(voice, Results({}, {})))
        return
    target = rule_or_row(model, rule, lambda _: True, "a rule")
    shown = model.rules[target.table if isinstance(target, RowValue) else target.id]
    if rules := _rules_worded_in(shown):
        sentences = SentenceLocks(compiler)
        voice = Voice(sentences.for_print(compiled), voice.language)
        warnings = (each for layer in sentences.layers(compiled) for each in sentences.warnings(layer).diagnostics)
        show_diagnostics([each for each in warnings if any(f"`{name}`" in each.message for name in rules)])
    if isinstance(target, RowValue):
        out_blocks([typeset(_row_section(voice, target), voice.language)])
        return
    report = Report()
    executor = Executor.for_rule(model, target.id)
    results = evaluate(executor, report, only=[target.id])
    stop_on_errors(report)
    target = voice.ruleset.rules[target.id]
    writer = RuleWriter(voice, with_example_dice(executor, results))
    blocks = writer.section(target).blocks
    if isinstance(target, Function):
        needs = [writer.input(slot) for slot in target.inputs if not slot.gained]
        gives = [] if target.is_bare else [voice.label(slot) for slot in target.outputs if not slot.hidden]
        blocks = [*writer.listed("rule.needs", needs), *writer.listed("rule.gives", gives), *blocks]
    section = Section(writer.title(target), [*blocks, *notes_of(voice, target)], target.id)
    out_blocks([typeset(section, voice.language)])
    if isinstance(target, Function):
        out("\n" + "\n".join(accepted_inputs(model, target)))
    elif isinstance(target, Table) and target.rows:
        out("\n" + "\n".join(_uses_of_table(model, target)))


def _rules_worded_in(rule: Rule) -> set[str]:
    """Those whose sentences may be printed with it. A row's effects are steps of other rules."""
    if isinstance(rule, Table):
        return {effect.rule for row in rule.rows for effect in row.effects}
    return {rule.id} if isinstance(rule, Function) else set()


def _row_section(voice: Voice, row: RowValue) -> Section:
    """The table's notes come with it, since they may say that its figures are provisional or house rules."""
    table = voice.ruleset.table(row.table)
    blocks: list[PageBlock]
    if table.across:
        title = words(voice.text(table.header.name))
        blocks = [
            block._replace(rows=[block.rows[row.position]]) if isinstance(block, Tabular) else block
            for block in table_blocks(voice, table, brief=False)
        ]
    else:
        entry = entry_of(voice, table, row.position)
        title, blocks = entry.title, list(entry.blocks)
    return Section(title, [*blocks, *notes_of(voice, table)], f"{table.id}.{row.id}")


def _uses_of_table(ruleset: Ruleset, table: Table) -> list[str]:
    """How `run` takes it."""
    call = look_up_call(table)
    lines = accepted_inputs(ruleset, call) if call.inputs else []
    if table.roll:
        lines.append("With no input, it is rolled.")
    return [*lines, f"A row is named as `{row_path(table, table.rows[0])}`." if table.rows else "It has no rows."]


def _list(writer: RuleWriter) -> None:
    voice, ruleset = writer.voice, writer.voice.ruleset
    width = max(map(len, ruleset.rules), default=0)
    out(typeset(voice.text(ruleset.title), voice.language))
    for chapter in ruleset.chapters:
        out("\n" + typeset(voice.text(chapter.title) if chapter.id else voice.locale["page.rules"], voice.language))
        for rule in (ruleset.rules[name] for name in chapter.rules):
            if not rule.header.hidden:
                kind = "results" if isinstance(rule, Function) and rule.has_results else kind_of(rule)
                out(f"  {rule.id:<{width}}  {kind:<9}  {typeset(plain(writer.title(rule)), voice.language)}")
    if ruleset.credits:
        out()
        out_blocks(typeset(credit_blocks(voice), voice.language))
