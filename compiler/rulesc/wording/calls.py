"""Calls and records in words, and hidden formulas spelt out where they are used."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Each,
    Expr,
    Field,
    Literal,
    Roll,
    Variable,
    is_fixed,
    substituted,
    unguarded,
    variables_in,
)
from ..model.prose import Prose, Run
from ..model.rules import ROW, Function, Slot
from ..model.types import BOOL, NONE
from . import english
from .labels import first_character
from .phrase import Operand, Phrase, Speaker
from .precedence import Binding
from .voice import Voice
from .words import Words, capitalised, marked, plain, separated, words

_MOST_CELLS_QUOTED = 3
# These mark the numbers that are put into a `reads`, until the words around them are settled.
_FIGURE, _AMOUNT = _MARKS = "figure", "amount"


class Argument(NamedTuple):
    """For a row, `columns` are those that the rule reads from it."""

    slot: Slot
    value: Expr
    columns: tuple[str, ...] = ()


def _default_of(slot: Slot) -> Expr:
    assert slot.default
    return slot.default.origin or Literal(slot.type, slot.default.value)


def worth_saying(speaker: Speaker, node: Call | Build, slots: Sequence[Slot]) -> list[Argument]:
    """A reader carries a value over to the input of the same label, so only the exceptions to that are said.

    One exception is an input that is left to its default, though the rule has a value by that very label.
    """
    given = dict(zip(node.labels, node.args))
    handed_down = node.shared_labels if isinstance(node, Call) else ()
    by_id = {slot.id: slot for slot in slots}
    in_order = [by_id[name] for name in given if name in by_id] + [slot for slot in slots if slot.id not in given]
    ruleset = speaker.voice.ruleset
    you = first_character(ruleset, ruleset.functions[node.name]) if isinstance(node, Call) else None
    found = []
    for slot in in_order:
        if slot.id == ROW or slot.id in handed_down:
            continue
        label = speaker.voice.label(slot)
        if slot.id not in given:
            if isinstance(node, Call) and speaker.labels.is_in_use(label):
                found.append(Argument(slot, _default_of(slot)))
        elif slot.id == you:
            # On the callee's page it is "you", whatever its label.
            if not (
                isinstance(value := unguarded(given[slot.id]), Variable) and speaker.labels.is_understood(value.name)
            ):
                found.append(Argument(slot, value))
        elif isinstance(node, Build) or not is_variable_called(speaker, given[slot.id], label):
            found.append(Argument(slot, given[slot.id], _columns_read(speaker, node, slot)))
    return found


def _columns_read(speaker: Speaker, node: Call | Build, slot: Slot) -> tuple[str, ...]:
    if isinstance(node, Build) or slot.type.required.kind != "row":
        return ()
    fields = (found for found in speaker.voice.ruleset.functions[node.name].nodes() if isinstance(found, Field))
    owners = ((field.name, unguarded(field.args[0])) for field in fields)
    return tuple(dict.fromkeys(name for name, owner in owners if isinstance(owner, Variable) and owner.name == slot.id))


def _value_of(speaker: Speaker, given: Argument) -> Phrase:
    """A row that is named comes with the few cells that are needed from it: "Ordinary (10)"."""
    voice, phrase = speaker.voice, speaker.phrase(given.value, given.slot)
    row = voice.fixed_row(given.value)
    if row is None:
        return phrase
    cells, columns = voice.ruleset.row(row).cells, voice.ruleset.table(row.table).columns
    needed = [
        (column, cells[column.id].value) for column in columns if column.id in given.columns and column.id in cells
    ]
    if not 0 < len(needed) <= _MOST_CELLS_QUOTED:
        return phrase
    quoted = [voice.value(cell, column) if len(columns) == 1 else voice.stated(column, cell) for column, cell in needed]
    return Phrase(words(voice.distinct_row_name(row), f" ({'; '.join(quoted)})"))


def is_variable_called(speaker: Speaker, node: Expr, label: str) -> bool:
    inner = unguarded(node)
    if isinstance(inner, Field) and isinstance(unguarded(inner.args[0]), Variable):
        return plain(speaker.phrase(inner).text) in (label, f"the {label}")
    return isinstance(inner, Variable) and speaker.labels.variable(inner.name) == label


def needs_nothing_said(speaker: Speaker, node: Call) -> bool:
    return not worth_saying(speaker, node, speaker.voice.ruleset.functions[node.name].inputs)


def takes_only(speaker: Speaker, node: Call, name: str) -> bool:
    """Whether it is a call of a printed rule that needs nothing said but the variable `name`, given once."""
    callee = speaker.voice.ruleset.functions[node.name]
    uses = [arg for arg in node.args if name in variables_in(arg)]
    said = [given.value for given in worth_saying(speaker, node, callee.inputs)]
    is_plain = not (callee.header.hidden or callee.reads or callee.is_column)
    return is_plain and len(uses) == 1 and isinstance(uses[0], Variable) and all(value is uses[0] for value in said)


def _added_to(speaker: Speaker, value: Expr, label: str) -> Expr | None:
    """For `modifier + a + b` given as the Modifier, `a + b`."""
    if not isinstance(value, Apply) or value.name != "add":
        return None
    left, right = value.args
    if is_variable_called(speaker, left, label):
        return right
    earlier = _added_to(speaker, left, label)
    return earlier and value.with_args(earlier, right)


def _own(slots: Sequence[Slot]) -> list[Slot]:
    return [slot for slot in slots if slot.id != ROW and not slot.gained]


def _needs_no_label(speaker: Speaker, given: Argument, slots: Sequence[Slot], text: str) -> bool:
    """Whether a reader can tell which input a value is for: by its own words, or since no other could take it."""
    kind, label = given.slot.type.required, speaker.voice.label(given.slot)
    found = speaker.part_in(unguarded(given.value))
    if found and found[1] == label:
        return sum(text.endswith(speaker.voice.label(slot)) for slot in slots) <= 1
    if isinstance(given.value, Variable) and text.endswith(f"'s {label}"):
        return sum(text.endswith(speaker.voice.label(slot)) for slot in slots) == 1
    rivals = [slot for slot in _own(slots) if slot.type.required == kind or (slot.type.is_numeric and kind.is_numeric)]
    is_bare = is_fixed(given.value) and (kind.is_numeric or len(_own(slots)) > 2)
    return rivals == [given.slot] and kind != BOOL and given.value.type != NONE and not is_bare


def argument(speaker: Speaker, given: Argument, slots: Sequence[Slot] = ()) -> Phrase:
    """As in a sentence. `slots` are all the inputs."""
    slot, value, voice = given.slot, given.value, speaker.voice
    label = voice.label(slot)
    if isinstance(value, Literal) and value.type.required == BOOL and value.value is not None:
        return Phrase(words(voice.stated(slot, value.value)))
    if added := _added_to(speaker, value, label):
        return speaker.compose("call.added", Binding.WORDS, label, Operand(speaker.phrase(added, slot), Binding.SUM))
    if value.type == BOOL and voice.locale.has_idioms:
        return speaker.compose("step.only_if", Binding.LOOSE, label, Operand(speaker.condition(value), Binding.OR))
    if isinstance(value, Apply) and value.name == "list" and len(value.args) == 1:
        return speaker.compose("call.as", Binding.WORDS, label, Operand(speaker.phrase(value.args[0]), Binding.SUM))
    phrase = _value_of(speaker, given)
    if _needs_no_label(speaker, given, slots, plain(phrase.text)) and not phrase.is_open:
        return phrase.at(Binding.SUM)
    if len(_own(slots)) == 1 and _needs_no_label(speaker, given, slots, plain(phrase.text)):
        return phrase.at(Binding.SUM)
    if voice.locale.is_english and value.type == NONE:
        return Phrase(words("no ", label))
    if voice.locale.is_english and isinstance(value, Literal) and value.type.is_numeric:
        return Phrase(words(label, " ", phrase.text))
    return speaker.compose("call.as", Binding.WORDS, label, Operand(phrase, Binding.SUM))


def joined(speaker: Speaker, texts: Sequence[Words]) -> Words:
    """Arguments, with semicolons between them if any has a comma or an "and" of its own."""
    joiner = speaker.voice.locale["call.and"].replace("{0}", "").replace("{1}", "")
    if any(joiner in plain(text) or ", " in plain(text) for text in texts):
        return separated(texts, "; ")
    return speaker.voice.locale.listed(texts, "call.and")


def in_brackets(speaker: Speaker, name: Words, node: Call | Build, slots: Sequence[Slot]) -> Phrase:
    """A name, with what it is given. A rule's only input needs no label."""
    arguments, voice = worth_saying(speaker, node, slots), speaker.voice
    if not arguments:
        return Phrase(name)
    first = arguments[0]
    if len(arguments) == 1 and first.slot.type.required != BOOL and isinstance(node, Call):
        only = _value_of(speaker, first)
        if _own(slots) == [first.slot] or _needs_no_label(speaker, first, slots, plain(only.text)):
            return speaker.compose("call.for", Binding.WHOLE, name, Operand(only, Binding.LOOSE))
    texts = [
        speaker.phrase(given.value).text
        if is_variable_called(speaker, given.value, voice.label(given.slot))
        else argument(speaker, given, slots if isinstance(node, Call) else ()).text
        for given in arguments
    ]
    return Phrase(words(name, " (", "with " if voice.locale.is_english else "", joined(speaker, texts), ")"))


def as_it_reads(speaker: Speaker, node: Call, callee: Function) -> Phrase:
    """In the callee's own `reads`, which leads to its page. What that leaves out is listed after it."""
    assert callee.reads
    voice, shown = speaker.voice, [run.expression for run in callee.reads.runs() if run.expression]
    values = {slot.id: _default_of(slot) for slot in callee.inputs if slot.default} | dict(zip(node.labels, node.args))
    you, rest = first_character(voice.ruleset, callee), []
    for given in worth_saying(speaker, node, callee.inputs):
        name = given.slot.id
        if _uses(shown, name) > 1 and given.value.effects:
            values[name] = Variable(given.slot.type, speaker.labels.borrow(given.slot))  # it is rolled only once
            rest.append(
                words(
                    voice.say(
                        "call.is", speaker.phrase(values[name]).text, _meaning(speaker, given.value, given.slot).text
                    )
                )
            )
        elif not _uses(shown, name):
            is_you = name == you
            rest.append(
                voice.say("call.for_whom", speaker.phrase(given.value).text) if is_you else _labelled(speaker, given)
            )

    def value_of(run: Run) -> Words:
        assert run.expression
        slot = voice.slot_of(run.expression, callee)
        if not variables_in(run.expression) <= values.keys():
            return words(voice.label(slot) if slot else run.text)
        value = substituted(run.expression, values)
        phrase = speaker.phrase(value, slot)
        # An instruction ends with it, so nothing can be taken for more of it.
        is_at_end = not (callee.value or rest) and run is _last_run(voice, callee.reads)
        text = phrase.text if is_at_end else phrase.closed(Binding.SIGN).text
        is_figure = isinstance(value.args[0] if isinstance(value, Roll) else value, Literal)
        return marked(text, _FIGURE if is_figure else _AMOUNT) if value.type.is_numeric else text

    text = voice.clause(callee.reads, value_of)
    name = voice.text(callee.header.name)
    if name[1:] != name[1:].lower() and plain(text)[1:].startswith(name[1:]):
        text = capitalised(text)  # it starts with the rule's title
    text = _with_amounts(_with_one_article(text) if voice.locale.is_english else text, voice.locale.is_english)
    if text and not text[0].link:
        lead = text[0].text.rstrip()
        text[:1] = words([text[0]._replace(text=lead, link=voice.link(callee.id)[0].link)], text[0].text[len(lead) :])
    text = words(text, " (", joined(speaker, rest), ")") if rest else text
    return (
        Phrase(text, Binding.COMPARE) if node.type == BOOL else Phrase(text, Binding.WORDS, is_open=True, has_lead=True)
    )


def _last_run(voice: Voice, prose: Prose | None) -> Run | None:
    runs = [run for block in voice.prose(prose) for run in block.written.runs if run.text.strip(". ")]
    return runs[-1] if runs else None


def _labelled(speaker: Speaker, given: Argument) -> Words:
    """For a list in brackets, where no "with" comes before it."""
    if given.value.type == BOOL or _added_to(speaker, given.value, speaker.voice.label(given.slot)):
        return argument(speaker, given).text
    return speaker.voice.say("expression.named", speaker.voice.label(given.slot), _value_of(speaker, given).text)


def _with_one_article(text: Words) -> Words:
    """ "As a {career}" loses its "a" where the value brings "the"."""
    found = list(text)
    for at, piece in enumerate(text[1:]):
        if piece.text.startswith(("the ", "your ")):
            found[at] = found[at]._replace(text=re.sub(r"\b(an?|the|your) $", "", found[at].text))
    return found


def _with_amounts(text: Words, is_english: bool) -> Words:
    """ "Endure {harm} harm" suits a figure. With a label in the braces it becomes "endure harm equal to Damage"."""
    runs = [(mark, list(run)) for mark, run in groupby(text, lambda piece: piece.mark if piece.mark in _MARKS else "")]
    found: Words = []
    while runs:
        mark, run = runs.pop(0)
        if not mark:
            found += run
            continue
        amount = marked(run, "")
        following = runs[0][1][0].text if runs and not runs[0][0] and is_english else ""
        times = {"1": "once", "2": "twice"}.get(plain(amount)) if mark == _FIGURE else None
        if re.match(r" times\b", following) and (times or mark == _AMOUNT):
            found += words(times) if times else words("as many times as ", amount)
            runs[0][1][0] = runs[0][1][0]._replace(text=following.removeprefix(" times"))
        elif mark == _AMOUNT and following.startswith(" ") and english.starts_with_noun(plain(runs[0][1])):
            is_last = len(runs) == 1 and len(plain(runs[0][1]).split()) <= 2 and plain(found).endswith(" ")
            found += _equal_to(runs.pop()[1], amount) if is_last else words("[", amount, "]")
        else:
            found += amount
    return found


def _equal_to(noun: Words, amount: Words) -> Words:
    noun = [noun[0]._replace(text=noun[0].text.lstrip()), *noun[1:]]
    if plain(noun).casefold() == plain(amount).casefold():
        return english.the(amount)
    return words(noun, " equal to ", amount)


def spelt_out(speaker: Speaker, node: Call, callee: Function, value: Expr) -> Phrase:
    """`value`, which is the callee's, with what it is given put in.

    What would then be rolled more than once, or would be long and repeated, is given a name instead.
    """
    given = {slot.id: _default_of(slot) for slot in callee.inputs if slot.default} | dict(zip(node.labels, node.args))
    shown = [run.expression for run in callee.say.runs() if run.expression] if callee.say else []
    values: dict[str, Expr] = {}
    definitions = []
    for slot in callee.inputs:
        arg = values[slot.id] = given[slot.id]
        if _needs_a_name(arg, slot.id, [value]) or (callee.say and arg.effects):
            variable = values[slot.id] = Variable(slot.type, speaker.labels.borrow(slot))
            meaning = Operand(_meaning(speaker, arg, slot), Binding.SUM)
            definitions.append(
                speaker.compose("call.is", Binding.COMPARE, speaker.labels.variable(variable.name), meaning)
            )
    if callee.say:
        unsaid = [
            Argument(slot, values[slot.id])
            for slot in callee.inputs
            if not _uses(shown, slot.id) and slot.id in node.labels
        ]
        body = _in_editors_words(speaker, callee, values, unsaid)
    else:
        body = speaker.phrase(substituted(_with_own_items(speaker, callee, value), values), callee.outputs[0])
    if not definitions:
        return body
    where = separated([definition.closed(Binding.COMPARE).text for definition in definitions], "; ")
    return speaker.compose("call.where", Binding.LOOSE, Operand(body, Binding.COMPARE), where)


def _meaning(speaker: Speaker, value: Expr, slot: Slot) -> Phrase:
    """ "X is d6" could be read as another name for the die."""
    phrase = speaker.phrase(value, slot)
    if isinstance(value, Roll) and isinstance(value.args[0], Literal):
        return Phrase(speaker.voice.say("expression.roll", phrase.text))
    return phrase


def _in_editors_words(
    speaker: Speaker, callee: Function, values: Mapping[str, Expr], unsaid: Sequence[Argument]
) -> Phrase:
    """A sentence may not show every input, and those that it leaves out are then listed after it."""
    text = speaker.voice.line(
        callee.say,
        lambda run: (
            speaker.phrase(substituted(run.expression, values)).closed(Binding.SIGN).text if run.expression else []
        ),
    )
    if text and plain(text).endswith("."):
        text = [*text[:-1], text[-1]._replace(text=text[-1].text.removesuffix("."))]
    listed = [
        argument(speaker, given).text
        for given in unsaid
        if not is_variable_called(speaker, given.value, speaker.voice.label(given.slot))
    ]
    return Phrase(words(text, " (", separated(listed, "; "), ")") if listed else text, Binding.LOOSE, is_open=True)


def _uses(expressions: Sequence[Expr], name: str) -> int:
    return sum(isinstance(node, Variable) and node.name == name for found in expressions for node in found.walk())


def _needs_a_name(arg: Expr, name: str, body: Sequence[Expr]) -> bool:
    root = unguarded(arg)
    while isinstance(root, Field):
        root = unguarded(root.args[0])
    if isinstance(root, Variable) or is_fixed(arg):
        return False
    repeated = [part for found in body for node in found.walk() if isinstance(node, Each) for part in node.args[1:]]
    return _uses(body, name) > 1 or (bool(arg.effects) and _uses(repeated, name) > 0)


def _with_own_items(speaker: Speaker, callee: Function, node: Expr) -> Expr:
    """The callee's lists get variables of their own, which cannot be taken for the caller's."""
    args = [_with_own_items(speaker, callee, arg) for arg in node.args]
    if not isinstance(node, Each):
        return node.with_args(*args) if args else node
    item = Variable(node.source.type.inner, speaker.labels.borrow(callee.variables[node.name], is_item=True))
    return Each(node.type, item.name, args[0], *(substituted(arg, {node.name: item}) for arg in args[1:]))
