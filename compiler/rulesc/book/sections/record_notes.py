"""What a record's page says under its fields: where its tracks stop, and what is worked out from them."""

from __future__ import annotations

from ...model.expressions import Compare, Conditional, Expr, Field, Literal, Variable, structure_of, unguarded
from ...model.rules import Function, Record, Slot
from ...model.types import BOOL
from ...wording import english
from ...wording.conditions import FLIPPED
from ...wording.idioms import facts
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.voice import Voice
from ...wording.words import Words, plain, sentence, separated, words
from ..document import PageBlock, Paragraph
from ..procedures.steps import StepWriter
from ..procedures.told import LONGEST_LINE


def record_notes(voice: Voice, record: Record) -> list[PageBlock]:
    """Short notes share a paragraph."""
    limits = _limits(voice, record)
    blocks: list[PageBlock] = [Paragraph(separated(limits, " "))] if limits else []
    is_named = False
    for formula in record.derived.values():
        if formula.outputs[0].hidden:
            continue
        usual = StepWriter(voice, formula).formula()
        is_no_condition = formula.type == BOOL and isinstance(formula.value, Conditional | Literal)
        if formula.say or len(usual) > 1 or is_no_condition or not voice.locale.has_idioms:
            blocks += usual
            continue
        text = sentence(_derived(voice, record, formula, _subject(voice, record, is_named)))
        is_named = is_named or plain(voice.link(record.id)) in plain(text)
        last = blocks[-1] if blocks else None
        if isinstance(last, Paragraph) and not last.role and len(plain(words(last.text, text))) < LONGEST_LINE:
            blocks[-1] = Paragraph(words(last.text, " ", text))
        else:
            blocks.append(Paragraph(text))
    return blocks


def with_unsaid_limits(record: Record, slot: Slot) -> Slot:
    """A field with only the limits that the notes leave out: of a track, a fixed one beside one that moves."""
    if not slot.track:
        return slot
    low, high = record.limits.get(slot.id, (None, None))
    return slot._replace(min=slot.min if low else None, max=slot.max if high else None)


def _limits(voice: Voice, record: Record) -> list[Words]:
    """Tracks with the same limits share a sentence."""
    alike: dict[tuple[str, ...], tuple[list[Words], list[Words]]] = {}
    for slot in record.fields:
        if slot.track and not slot.hidden:
            ends = _ends(voice, record, slot)
            alike.setdefault(tuple(map(plain, ends)), ([], ends))[0].append(_name(voice, slot))
    found = []
    for names, (low, high) in alike.values():
        said = {key: [end] for key, end in (("form.at_least", low), ("form.at_most", high)) if end}
        ending = ""
        if voice.locale.has_idioms:
            said = {"form.within": [low, high]} if low and high else said
            ending = "_plural" if len(names) > 1 or voice.locale.is_many(names[0]) else ""
        found += [sentence(voice.say(key + ending, voice.locale.listed(names), *ends)) for key, ends in said.items()]
    return found


def _ends(voice: Voice, record: Record, track: Slot) -> list[Words]:
    """The lower and the upper. One that it lacks has no words."""
    found: list[Words] = []
    for moving, fixed in zip(record.limits.get(track.id, (None, None)), (track.min, track.max)):
        if moving and moving.value:
            phrase = Phraser(voice, moving).whole(moving.value, track)
            found.append((phrase.at(Binding.SUM) if found else phrase.closed(Binding.SUM)).text)
        else:
            found.append([] if fixed is None else words(voice.value(fixed, track)))
    return found


def _name(voice: Voice, slot: Slot) -> Words:
    """Outside English, quotation marks spare it any declension."""
    is_quoted = voice.locale.has_idioms and not (voice.locale.is_english and english.is_noun(voice.label(slot)))
    return voice.say("name.quoted", voice.label(slot)) if is_quoted else words(voice.label(slot))


def _subject(voice: Voice, record: Record, is_named: bool) -> str:
    """In English: "a Clock", and "it" once that has been said."""
    if record.character:
        return "you"
    name = voice.text(record.header.name)
    is_one_thing = english.is_quantity(name) and not english.is_plural(name)
    return plain(english.a(words(name))) if is_one_thing and not is_named else "it"


def _derived(voice: Voice, record: Record, formula: Function, subject: str) -> Words:
    slot, value = formula.outputs[0], formula.value
    assert value
    name, label = _name(voice, slot), voice.label(slot)
    text = _at_a_limit(voice, record, formula) or Phraser(voice, formula).text(value, slot)
    if slot.type == BOOL:
        if voice.locale.is_english:
            whom = None if english.kind_of(label) == english.Kind.CLAUSE else words(subject)
            name = facts.clause(facts.Fact(label, whom, True)).text
        return voice.say("form.when", name, text)
    key = "form.value_plural" if voice.locale.is_many(name) else "form.value"
    if voice.locale.is_english and english.is_quantity(label) and english.the(name) != name:
        name = words({"you": "your", "it": "its"}.get(subject, f"{subject}'s"), " ", name)
    has_unit = voice.text(slot.unit) in plain(text).replace(",", " ").split()
    return voice.say(key, name if has_unit else voice.with_unit(name, slot), text)


def _at_a_limit(voice: Voice, record: Record, formula: Function) -> Words:
    """ "Filled reaches Segments", if the formula only asks whether a track has come to one of its ends."""
    node = formula.value
    if not isinstance(node, Compare) or len(node.args) != 2:
        return []
    order, (left, right) = node.labels[0], map(unguarded, node.args)
    for name, track, bound in ((order, left, right), (FLIPPED.get(order, order), right, left)):
        is_own = isinstance(track, Field) and isinstance(track.args[0], Variable)
        slot = voice.slot_of(track) if is_own else None
        if not slot or not slot.track or slot.hidden:
            continue
        moving = record.limits.get(slot.id, (None, None))
        for limit, fixed, toward in zip(moving, (slot.min, slot.max), ("at_most", "at_least")):
            if name in ("equal", toward) and _is_limit(bound, limit, fixed):
                label = _name(voice, slot)
                key = "form.reaches_plural" if voice.locale.is_many(label) else "form.reaches"
                return voice.say(key, label, Phraser(voice, formula).text(bound, slot))
    return []


def _is_limit(bound: Expr, moving: Function | None, fixed: object) -> bool:
    if moving and moving.value:
        return structure_of(bound) == structure_of(unguarded(moving.value))
    return isinstance(bound, Literal) and bound.value == fixed
