"""What a reader may see. The book, the handout and the live page all ask here.

What is `hidden` is not printed. A printed step or sentence that uses a hidden thing still has to spell it out or name
it, and the live page has to carry what it runs. Nothing else of a hidden thing reaches a reader.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..runtime.values import FrozenMap
from .expressions import Call, Expr, Field, rule_named_by
from .places import places_updated_by
from .prose import Prose
from .rules import Example, Function, Record, Rule, Ruleset, Slot, Table, formulas_of, slots_of
from .steps import (
    ApplyEffects,
    Cases,
    Choose,
    Require,
    RowEffect,
    Select,
    Step,
    all_steps,
    assigned_in,
    blocks_in,
    expressions_in,
    read_in,
    says_of,
    with_blocks,
)
from .uses import reachable, rules_in, rules_in_type, uses
from .values import RecordValue, Value, Wording, is_list


def printed_rules(ruleset: Ruleset) -> list[Rule]:
    """In the order of the book."""
    rules = (ruleset.rules[name] for chapter in ruleset.chapters for name in chapter.rules)
    return [rule for rule in rules if not rule.header.hidden]


def visible(steps: Sequence[Step]) -> list[Step]:
    """Without the hidden steps, and those that hold nothing else."""
    return [step for step in steps if not step.about.hidden and _has_something_to_print(step)]


def _has_something_to_print(step: Step) -> bool:
    is_action = isinstance(step, ApplyEffects | Choose) or any(map(places_updated_by, expressions_in(step)))
    return bool(says_of(step)) or not blocks_in(step) or is_action or any(map(visible, blocks_in(step)))


def stood_for(step: Step) -> Step | None:
    """What its `say` is printed in place of, if anything.

    That of a `choose` is also what the player is asked. So a mere question replaces nothing, and any other replaces
    only the heading of its options.
    """
    say = step.about.say
    if say is None or (isinstance(step, Choose | Select) and _is_question(say)):
        return None
    if isinstance(step, Choose):
        return step._replace(
            options=tuple(each._replace(condition=None, steps=(), habit=None) for each in step.options)
        )
    return step


def is_said(step: Step) -> bool:
    """Whether its `say` is all that is printed of it."""
    return stood_for(step) is step


def _is_question(say: Prose) -> bool:
    """In any of its languages, so that every book spells out the same steps."""
    last_runs = (paragraphs[-1].runs[-1] for paragraphs in say.values() if paragraphs and paragraphs[-1].runs)
    return any(run.kind == "text" and run.text.rstrip().endswith(("?", "？", "؟")) for run in last_runs)


def printed_steps(steps: Sequence[Step]) -> tuple[Step, ...]:
    """`visible`, at every depth."""
    return tuple(with_blocks(step, printed_steps) for step in visible(steps))


def worded_by_compiler(function: Function) -> list[Expr]:
    """The expressions that its page spells out."""
    if function.value:
        return [] if function.say else [function.value]
    return list(_unsaid_expressions(function.steps))


def _unsaid_expressions(steps: Sequence[Step]) -> Iterator[Expr]:
    for step in visible(steps):
        if is_said(step):
            continue
        if isinstance(step, Cases):
            for case in step.cases:
                if not case.say:
                    yield case.condition
                    yield from _unsaid_expressions(case.steps)
            yield from _unsaid_expressions(() if step.otherwise_say else step.otherwise)
        else:
            yield from expressions_in(step)
            for block in blocks_in(step):
                yield from _unsaid_expressions(block)


def printed_example(ruleset: Ruleset, function: Function, example: Example) -> Example | None:
    """Without what it expects of hidden outputs. None if it is hidden, or that was all that it said."""
    hidden = {slot.id for slot in ruleset.parts_of(function.type) if slot.hidden} if function.type.name else set()
    shown = (each for each in example.expect if not (each.part and reads_hidden_part(ruleset, each.part)))
    expect = tuple(expected for expected in shown if expected.output not in hidden)
    odds = tuple(stated for stated in example.odds if not reads_hidden_part(ruleset, stated.condition))
    if example.hidden or not (expect or odds or example.refused):
        return None
    example = example._replace(expect=expect, odds=odds)
    return example if expect or example.refused else example._replace(dice=None, choices=None)


def printed_value(ruleset: Ruleset, value: Value) -> Value:
    """A result without its hidden outputs."""
    if is_list(value):
        return tuple(printed_value(ruleset, item) for item in value)
    if not isinstance(value, RecordValue):
        return value
    hidden = {slot.id for slot in slots_of(ruleset.rules[value.record]) if slot.hidden}
    kept = ((name, printed_value(ruleset, part)) for name, part in value.fields.items() if name not in hidden)
    return value._replace(fields=FrozenMap(kept))


def reads_hidden_part(ruleset: Ruleset, expression: Expr) -> bool:
    for node in expression.walk():
        if isinstance(node, Field) and (slot := ruleset.part(node.args[0].type, node.name)) and slot.hidden:
            return True
        if (
            isinstance(node, Call)
            and (callee := ruleset.functions.get(node.name))
            and callee.is_column
            and (callee.outputs[0].hidden if callee.is_of_record else callee.header.hidden)
        ):
            return True
    return False


def uses_hidden(ruleset: Ruleset, expressions: Sequence[Expr]) -> bool:
    """Whether the compiler's wording of these would spell out or name something hidden."""
    named = (rule_named_by(node) for expression in expressions for node in expression.walk())
    has_rule = any(ruleset.rules[name].header.hidden for name in named if name)
    return has_rule or any(reads_hidden_part(ruleset, expression) for expression in expressions)


def as_printed(ruleset: Ruleset, rule: Rule) -> Rule:
    """A printed rule without its hidden parts. It is for comparing, and may not be able to run."""
    if isinstance(rule, Table):
        table = _with_columns(rule, [column for column in rule.columns if rule.across or not column.hidden])
        return table._replace(
            rows=tuple(
                row._replace(effects=_printed_effects(row.effects)) if row.effects else row for row in table.rows
            ),
            conditions=tuple(each for each in rule.conditions if not reads_hidden_part(ruleset, each)),
        )
    if isinstance(rule, Record):
        return rule._replace(
            formulas={name: each for name, each in rule.formulas.items() if not each.outputs[0].hidden}
        )
    if not isinstance(rule, Function):
        return rule
    steps = printed_steps(rule.steps)
    outputs = tuple(slot for slot in rule.outputs if not slot.hidden)
    examples = tuple(filter(None, (printed_example(ruleset, rule, example) for example in rule.examples)))
    read = read_in(steps)
    unseen = (assigned_in(rule.steps) | {slot.id for slot in rule.outputs if slot.hidden}) - assigned_in(steps) - read
    variables = {name: slot for name, slot in rule.variables.items() if name not in unseen}
    return rule._replace(steps=steps, outputs=outputs, examples=examples, variables=variables)


def _printed_effects(effects: Iterable[RowEffect]) -> tuple[RowEffect, ...]:
    return tuple(effect._replace(steps=steps) for effect in effects if (steps := printed_steps(effect.steps)))


def _with_columns(table: Table, columns: Sequence[Slot]) -> Table:
    kept = {column.id for column in columns}
    if len(kept) == len(table.columns):
        return table
    return table._replace(
        columns=tuple(columns),
        rows=tuple(
            row._replace(cells={name: row.cells[name] for name in row.cells if name in kept}) for row in table.rows
        ),
        formulas={name: formula for name, formula in table.formulas.items() if name in kept},
        weights=table.weights if table.weights in kept else None,
    )


def shown_in(ruleset: Ruleset, rule: Rule) -> list[str]:
    """The rules whose values the page of this one may show: those that it names, and on through hidden ones."""

    def leads_to(name: str) -> set[str]:
        other = ruleset.rules[name]
        if other is not rule:
            is_spelt_out = other.header.hidden and isinstance(other, Function) and other.value
            return uses(other) if is_spelt_out else set()
        page = as_printed(ruleset, rule)
        named = [run.expression for prose in _prose_of(page) for run in prose.runs() if run.expression]
        return rules_in(named) | (rules_in(worded_by_compiler(page)) if isinstance(page, Function) else uses(page))

    return reachable(leads_to, [rule.id])[1:]


def _prose_of(rule: Rule) -> Iterator[Prose]:
    found = [rule.header.text]
    if isinstance(rule, Table):
        found += [row.text for row in rule.rows]
    elif isinstance(rule, Function):
        found += [rule.say, *(say for step in all_steps(rule.steps) for say in says_of(step))]
    return filter(None, found)


class Secrets:
    """Words that reach a page by running its examples, and that belong only to what is hidden."""

    def __init__(self, ruleset: Ruleset) -> None:
        seen: set[str] = set()
        self._labels: set[str] = set()
        self._refusals: list[list[str]] = []
        for rule in ruleset.rules.values():
            slots = [*slots_of(rule), *(rule.variables.values() if isinstance(rule, Function) else ())]
            (self._labels if rule.header.hidden else seen).add(rule.header.name.first)
            for slot in slots:
                (self._labels if rule.header.hidden or slot.hidden else seen).add(slot.name.first)
            if isinstance(rule, Function):
                self._refusals += _hidden_refusals(rule, ruleset.languages[0])
        self._labels -= seen

    def has_label(self, label: Wording) -> bool:
        return label.first in self._labels

    def has_refusal(self, message: Wording) -> bool:
        return any(all(words in message.first for words in refusal) for refusal in self._refusals)


def _hidden_refusals(function: Function, language: str) -> Iterator[list[str]]:
    """The fixed words of each message."""
    printed = () if function.header.hidden else printed_steps(function.steps)
    seen = {step.about.span for step in all_steps(printed)}
    for step in all_steps(function.steps):
        if isinstance(step, Require) and step.about.say and step.about.span not in seen:
            yield [run.text for paragraph in step.about.say[language] for run in paragraph.runs if run.kind == "text"]


def printed_terms(ruleset: Ruleset) -> list[Slot]:
    """One with a `text` or an `abbreviation` was written for the glossary. Another may only name something hidden."""
    secrets = Secrets(ruleset)
    terms = ruleset.terms.values()
    return [term for term in terms if term.text or term.abbreviation or not secrets.has_label(term.name)]


def run_by_the_page(ruleset: Ruleset) -> Ruleset:
    """The printed rules, with only those hidden rules and columns that running them needs."""
    needs = _Needs(ruleset)
    for rule in printed_rules(ruleset):
        needs.add_rule(rule.id)
    rules: dict[str, Rule] = {}
    for name, rule in ruleset.rules.items():
        if isinstance(rule, Table) and name in needs.rules:
            rules[name] = _with_columns(rule, [column for column in rule.columns if (name, column.id) in needs.columns])
        elif isinstance(rule, Record) and name in needs.rules:
            rules[name] = rule._replace(
                formulas={key: each for key, each in rule.formulas.items() if each.id in needs.functions}
            )
        elif name in needs.rules:
            rules[name] = rule
    functions = {name: function for name, function in ruleset.functions.items() if name in needs.functions}
    return ruleset._replace(rules=rules, functions=functions)


class _Needs:
    """A cell, a default and a constant are carried as their values, so what those were taken from is not needed."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.rules: set[str] = set()
        self.functions: set[str] = set()
        self.columns: set[tuple[str, str]] = set()

    def add_rule(self, name: str) -> None:
        if name in self.rules:
            return
        self.rules.add(name)
        rule = self._ruleset.rules[name]
        if isinstance(rule, Function):
            self._add_function(rule)
        elif isinstance(rule, Table):
            self._add_slots(filter(None, [rule.by, rule.across and rule.across.by]))
            # A row with no name is known by its cells.
            is_shown = not rule.header.hidden or not all(row.name or row.has_id for row in rule.rows)
            for column in rule.columns:
                if rule.across or (is_shown and not column.hidden):
                    self._add_column(rule, column.id)
        else:
            self._add_slots(slots_of(rule))
            for key, formula in formulas_of(rule).items():
                if "." in key or not formula.outputs[0].hidden:
                    self._add_function(formula)

    def _add_column(self, table: Table, name: str) -> None:
        if (table.id, name) not in self.columns:
            self.columns.add((table.id, name))
            self._add_slots(column for column in table.columns if column.id == name)
            if name in table.formulas:
                self._add_function(table.formulas[name])

    def _add_slots(self, slots: Iterable[Slot]) -> None:
        for slot in slots:
            for name in rules_in_type(slot.type):
                self.add_rule(name)

    def _add_function(self, function: Function) -> None:
        if function.id in self.functions:
            return
        self.functions.add(function.id)
        self._add_slots(slots_of(function))
        said = [
            value for step in all_steps(visible(function.steps)) for say in says_of(step) for value in say.variables()
        ]
        for expression in (*function.expressions(), *said):
            for name in rules_in([expression]):
                self.add_rule(name)
            for node in expression.walk():
                if isinstance(node, Field) and node.args[0].type.kind == "row":
                    self._add_column(self._ruleset.table(node.args[0].type.name), node.name)
                elif isinstance(node, Call) and self._ruleset.functions[node.name].is_of_record:
                    self._add_function(self._ruleset.functions[node.name])
                elif isinstance(node, Call) and (column := self._ruleset.functions[node.name].column):
                    self._add_column(self._ruleset.table(column.table), column.id)
