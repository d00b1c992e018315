"""Calls and records in words, and hidden formulas spelt out where they are used."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Conditional,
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
from ..model.rules import ROW, Function, Slot
from ..model.types import BOOL, NONE
from . import english
from .labels import first_character
from .phrase import Operand, Phrase, Speaker
from .precedence import Binding
from .voice import Voice
from .words import Words, plain, separated, words

_MOST_CELLS_QUOTED = 3


class Argument(NamedTuple):
    """For a row, `columns` are those that the rule reads from it."""

    slot: Slot
    value: Expr
    columns: tuple[str, ...] = ()


def default_of(slot: Slot) -> Expr:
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
            if (
                isinstance(node, Call)
                and (speaker.labels.is_in_use(label) or _is_mostly_handed_on(speaker.voice, node.name, slot))
                and not _is_only_an_output(speaker, node, label)
            ):
                found.append(Argument(slot, default_of(slot)))
        elif slot.id == you:
            # On the callee's page it is "you", whatever its label.
            if not (
                isinstance(value := unguarded(given[slot.id]), Variable) and speaker.labels.is_understood(value.name)
            ):
                found.append(Argument(slot, value))
        elif isinstance(node, Build) or not (
            is_variable_called(speaker, given[slot.id], label) or _is_your_own(speaker, given[slot.id], label)
        ):
            found.append(Argument(slot, given[slot.id], _columns_read(speaker, node, slot)))
    return found


def _is_your_own(speaker: Speaker, value: Expr, label: str) -> bool:
    """A yes or no from your sheet, for the input of that label."""
    found = speaker.part_in(value) if value.type == BOOL else None
    is_yours = found and isinstance(found[2], Variable) and found[2].name == speaker.labels.you
    return bool(found and is_yours and found[1] == label and not speaker.labels.is_a_variable(label))


def _is_mostly_handed_on(voice: Voice, rule: str, slot: Slot) -> bool:
    """A yes or no that most callers pass on in silence, so that a reader would think that this one does too."""
    if slot.type != BOOL:
        return False
    given = [dict(zip(call.labels, call.args)).get(slot.id) for call in voice.calls.get(rule, ())]
    return 2 * sum(isinstance(value, Variable) for value in given) > len(given)


def _is_only_an_output(speaker: Speaker, node: Call, label: str) -> bool:
    """The label is in use only since this very rule gives it back."""
    outputs = speaker.voice.ruleset.functions[node.name].outputs
    return not speaker.labels.is_a_variable(label) and any(speaker.voice.label(slot) == label for slot in outputs)


def reads_as_phrase(callee: Function) -> bool:
    """Whether it only works out one value, and is worded as that value and not as something to do."""
    if callee.value or not callee.reads:
        return bool(callee.value)
    first = next(iter(callee.reads.runs()), None)
    return callee.is_bare and not callee.effects and not (first and first.kind == "text" and first.text[:1].isupper())


def _columns_read(speaker: Speaker, node: Call | Build, slot: Slot) -> tuple[str, ...]:
    if isinstance(node, Build) or slot.type.required.kind != "row":
        return ()
    fields = (found for found in speaker.voice.ruleset.functions[node.name].nodes() if isinstance(found, Field))
    owners = ((field.name, unguarded(field.args[0])) for field in fields)
    return tuple(dict.fromkeys(name for name, owner in owners if isinstance(owner, Variable) and owner.name == slot.id))


def value_of(speaker: Speaker, given: Argument) -> Phrase:
    """A row that is named comes with the few cells that are needed from it: "Ordinary (10)"."""
    voice, phrase = speaker.voice, speaker.phrase(given.value, given.slot)
    row = voice.fixed_row(given.value)
    if row is None:
        return phrase
    cells, columns = voice.ruleset.row(row).cells, voice.ruleset.table(row.table).columns
    needed = [
        (column, cells[column.id].value) for column in columns if column.id in given.columns and column.id in cells
    ]
    if not 0 < len(needed) <= _MOST_CELLS_QUOTED or not all(column.type.is_numeric for column, _ in needed):
        return phrase
    quoted = [voice.value(cell, column) if len(columns) == 1 else voice.stated(column, cell) for column, cell in needed]
    return Phrase(words(voice.distinct_row_name(row), f" ({'; '.join(quoted)})"))


def is_variable_called(speaker: Speaker, node: Expr, label: str) -> bool:
    inner = unguarded(node)
    if (found := speaker.part_in(inner)) and isinstance(found[2], Variable):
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


def added_to(speaker: Speaker, value: Expr, label: str) -> Expr | None:
    """For `modifier + a + b` given as the Modifier, `a + b`."""
    if not isinstance(value, Apply) or value.name != "add":
        return None
    left, right = value.args
    if is_variable_called(speaker, left, label):
        return right
    earlier = added_to(speaker, left, label)
    return earlier and value.with_args(earlier, right)


def _own(slots: Sequence[Slot]) -> list[Slot]:
    return [slot for slot in slots if slot.id != ROW and not slot.gained]


def _needs_no_label(speaker: Speaker, given: Argument, slots: Sequence[Slot], text: str) -> bool:
    """Whether a reader can tell which input a value is for: by its own words, or since no other could take it."""
    kind, label = given.slot.type.required, speaker.voice.label(given.slot)
    found = speaker.part_in(unguarded(given.value))
    is_one_value = not any(sign in text for sign in "+−×÷(")
    if (
        (found and found[1] == label)
        or text.startswith(f"{label} (")
        or (is_one_value and f" {text}".endswith(f" {label}"))
    ):
        others = (speaker.voice.label(slot) for slot in slots)
        return bool(slots) and not any(text.endswith(other) and len(other) > len(label) for other in others)
    rivals = [slot for slot in _own(slots) if slot.type.required == kind or (slot.type.is_numeric and kind.is_numeric)]
    if kind.is_numeric and not found and not (isinstance(given.value, Apply) and given.value.name in ("entry", "get")):
        return False
    is_bare = is_fixed(given.value) and (kind.is_numeric or sum(slot.type.kind != "record" for slot in _own(slots)) > 2)
    return rivals == [given.slot] and kind != BOOL and given.value.type != NONE and not is_bare


def argument(speaker: Speaker, given: Argument, slots: Sequence[Slot] = ()) -> Phrase:
    """As in a sentence. `slots` are all the inputs."""
    slot, value, voice = given.slot, given.value, speaker.voice
    label = voice.label(slot)
    if isinstance(value, Literal) and value.type.required == BOOL and value.value is not None:
        if voice.locale.is_english and not value.value and english.is_command(label) and not slot.negative:
            return Phrase(words("no chance to ", label[0].lower(), label[1:]))
        return Phrase(words(voice.stated(slot, value.value)))
    if added := added_to(speaker, value, label):
        return speaker.compose("call.added", Binding.WORDS, label, Operand(speaker.phrase(added, slot), Binding.SUM))
    if value.type == BOOL and voice.locale.has_idioms:
        return speaker.compose("step.only_if", Binding.LOOSE, label, Operand(speaker.condition(value), Binding.OR))
    if isinstance(value, Apply) and value.name == "list" and len(value.args) == 1:
        only = speaker.phrase(value.args[0])
        if _needs_no_label(speaker, given, slots, plain(only.text)):
            return only.at(Binding.SUM)
        return speaker.compose("call.as", Binding.WORDS, label, Operand(only, Binding.SUM))
    is_zero = isinstance(value, Conditional) and isinstance(value.args[2], Literal) and value.args[2].value == 0
    if (
        is_zero
        and slot.default
        and slot.default.value == 0
        and voice.locale.is_english
        and isinstance(value.args[1], Literal)
    ):
        test = speaker.condition(value.args[0]).closed(Binding.COMPARE).text
        return Phrase(
            words(label, " ", speaker.phrase(value.args[1], slot).text, " if ", test), Binding.WORDS, is_open=True
        )
    phrase = value_of(speaker, given)
    if _needs_no_label(speaker, given, slots, plain(phrase.text)) and not phrase.is_open:
        return phrase.at(Binding.SUM)
    if len(_own(slots)) == 1 and _needs_no_label(speaker, given, slots, plain(phrase.text)):
        return phrase.at(Binding.SUM)
    if voice.locale.is_english and value.type == NONE:
        return Phrase(words("no ", label))
    if (
        voice.locale.is_english
        and value.type.is_numeric
        and (isinstance(value, Literal) or plain(phrase.text)[0].isdigit() and isinstance(value, Variable))
    ):
        return Phrase(words(label, " ", phrase.text))
    if (
        voice.locale.is_english
        and value.type.is_numeric
        and phrase.binding < Binding.SIGN
        and english.is_quantity(label)
    ):
        return Phrase(words(english.a(words(label)), " of ", phrase.at(Binding.SUM).text), Binding.WORDS, is_open=True)
    return speaker.compose("call.as", Binding.WORDS, label, Operand(phrase, Binding.SUM))


def joined(speaker: Speaker, texts: Sequence[Words]) -> Words:
    """Arguments, with semicolons between them if any has a comma or an "and" of its own."""
    joiner = speaker.voice.locale["call.and"].replace("{0}", "").replace("{1}", "")
    if any(joiner in plain(text) or ", " in plain(text) for text in texts):
        return separated(texts, "; ")
    return speaker.voice.locale.listed(texts, "call.and")


def of_someone(speaker: Speaker, node: Call, callee: Function) -> Phrase | None:
    """ "Your Power" and "the Foe's Power", for a formula of one character, where there are several."""
    you = first_character(speaker.voice.ruleset, callee)
    if not you or not speaker.labels.has_other_people or not speaker.voice.locale.has_idioms or node.type == BOOL:
        return None
    name = speaker.link(callee)
    if english.the(name) == name:
        return None
    text = speaker.part(plain(name), unguarded(node.args[node.labels.index(you)])).text
    text = [piece._replace(link=name[0].link) if plain(name) in piece.text else piece for piece in text]
    return in_brackets(speaker, text, node, [slot for slot in callee.inputs if slot.id != you])


def in_brackets(speaker: Speaker, name: Words, node: Call | Build, slots: Sequence[Slot]) -> Phrase:
    """A name, with what it is given. A rule's only input needs no label."""
    arguments, voice = worth_saying(speaker, node, slots), speaker.voice
    if not arguments:
        return Phrase(name)
    arguments = [given._replace(columns=()) if len(given.columns) > 1 else given for given in arguments]
    first = arguments[0]
    if len(arguments) == 1 and first.slot.type.required != BOOL and isinstance(node, Call):
        only = value_of(speaker, first)
        if (_own(slots) == [first.slot] and only.binding == Binding.WHOLE) or _needs_no_label(
            speaker, first, slots, plain(only.text)
        ):
            return speaker.compose("call.for", Binding.WHOLE, name, Operand(only, Binding.LOOSE))
    texts = [
        speaker.phrase(given.value).text
        if is_variable_called(speaker, given.value, voice.label(given.slot))
        else argument(speaker, given, slots if isinstance(node, Call) else ()).text
        for given in arguments
    ]
    return Phrase(words(name, " (", "with " if voice.locale.is_english else "", joined(speaker, texts), ")"))


def spelt_out(speaker: Speaker, node: Call, callee: Function, value: Expr) -> Phrase:
    """`value`, which is the callee's, with what it is given put in.

    What would then be rolled more than once, or would be long and repeated, is given a name instead.
    """
    given = {slot.id: default_of(slot) for slot in callee.inputs if slot.default} | dict(zip(node.labels, node.args))
    shown = [run.expression for run in callee.say.runs() if run.expression] if callee.say else []
    values: dict[str, Expr] = {}
    definitions = []
    for slot in callee.inputs:
        arg = values[slot.id] = given[slot.id]
        if _needs_a_name(arg, slot.id, [value]) or (callee.say and arg.effects):
            variable = values[slot.id] = Variable(slot.type, speaker.labels.borrow(slot))
            sense = Operand(meaning(speaker, arg, slot), Binding.SUM)
            definitions.append(
                speaker.compose("call.is", Binding.COMPARE, speaker.labels.variable(variable.name), sense)
            )
    if callee.say:
        unsaid = [
            Argument(slot, values[slot.id])
            for slot in callee.inputs
            if not times_used(shown, slot.id) and slot.id in node.labels
        ]
        body = _in_editors_words(speaker, callee, values, unsaid)
    else:
        body = speaker.phrase(substituted(_with_own_items(speaker, callee, value), values), callee.outputs[0])
    if not definitions:
        return body
    where = separated([definition.closed(Binding.COMPARE).text for definition in definitions], "; ")
    return speaker.compose("call.where", Binding.LOOSE, Operand(body, Binding.COMPARE), where)


def meaning(speaker: Speaker, value: Expr, slot: Slot) -> Phrase:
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


def times_used(expressions: Sequence[Expr], name: str) -> int:
    return sum(isinstance(node, Variable) and node.name == name for found in expressions for node in found.walk())


def _needs_a_name(arg: Expr, name: str, body: Sequence[Expr]) -> bool:
    root = unguarded(arg)
    while isinstance(root, Field):
        root = unguarded(root.args[0])
    if isinstance(root, Variable) or is_fixed(arg):
        return False
    repeated = [part for found in body for node in found.walk() if isinstance(node, Each) for part in node.args[1:]]
    return times_used(body, name) > 1 or (bool(arg.effects) and times_used(repeated, name) > 0)


def _with_own_items(speaker: Speaker, callee: Function, node: Expr) -> Expr:
    """The callee's lists get variables of their own, which cannot be taken for the caller's."""
    args = [_with_own_items(speaker, callee, arg) for arg in node.args]
    if not isinstance(node, Each):
        return node.with_args(*args) if args else node
    item = Variable(node.source.type.inner, speaker.labels.borrow(callee.variables[node.name], is_item=True))
    return Each(node.type, item.name, args[0], *(substituted(arg, {node.name: item}) for arg in args[1:]))
