"""Entries, items and steps along a table as people say them: "your Education", "the first of Challenge dice"."""

from __future__ import annotations

from ...model.expressions import (
    Apply,
    Compare,
    Conditional,
    Deal,
    Expr,
    Field,
    Literal,
    Roll,
    Variable,
    structure_of,
    unguarded,
)
from ...model.rules import Slot
from ...model.types import NONE
from ...model.values import as_number
from .. import english
from ..labels import is_person
from ..phrase import Operand, Phrase, Speaker, listed
from ..precedence import Binding
from ..words import words
from . import items
from .comparisons import end_of_table, is_operation, ordinal

# A map with such a label holds just a figure for each row, whatever its table is called.
_SCORES = "scores ratings levels ranks"


def value(speaker: Speaker, node: Expr, slot: Slot | None) -> Phrase | None:
    if isinstance(node, Conditional):
        return _unless_none(speaker, node, slot)
    if not isinstance(node, Apply):
        return items.made(speaker, node)
    match node.name:
        case "entry":
            return _entry(speaker, *node.args)
        case "get":
            entry = speaker.phrase(Apply(node.type, "entry", *node.args[:2]))
            return _or_else(speaker, entry, node.args[2], slot)
        case "item":
            return _item(speaker, *node.args)
        case "count" if is_operation(node.args[0], "unique") and isinstance(node.args[0].args[0], Variable | Field):
            things = speaker.phrase(node.args[0].args[0]).text
            if len(things) == (2 if speaker.voice.locale.is_english else 1):
                return speaker.compose("idiom.different_ones", Binding.WORDS, things[-1:])
        case "shift":
            return shifted(speaker, *node.args[:2])
        case "highest" | "lowest" if node.type.inner.kind == "row":
            rows, count = (speaker.phrase(arg).closed(Binding.WHOLE).text for arg in node.args)
            key = "idiom.last_listed" if node.name == "highest" else "idiom.first_listed"
            return speaker.compose(key, Binding.WORDS, rows, count, speaker.voice.link(node.type.inner.name))
        case "abs" if is_operation(node.args[0], "subtract"):
            sides = (Operand(speaker.phrase(side), Binding.SIGN) for side in node.args[0].args)
            return speaker.compose("idiom.difference", Binding.WORDS, *sides)
        case "min" | "max" | "min_of" | "max_of" if node.type.kind == "row":
            return _closest(speaker, node)
    return items.gathered(speaker, node)


def _or_else(speaker: Speaker, phrase: Phrase, fallback: Expr, slot: Slot | None) -> Phrase:
    if fallback.type == NONE:
        return phrase
    other = Operand(speaker.phrase(fallback, slot), Binding.SUM)
    return speaker.compose("idiom.or_else", Binding.WHOLE, Operand(phrase, Binding.WHOLE), other)


def _unless_none(speaker: Speaker, node: Conditional, slot: Slot | None) -> Phrase | None:
    """`skill if skill != none else -3` names the skill once."""
    test, first, second = node.args
    if not isinstance(test, Compare) or test.args[-1].type != NONE or len(test.args) != 2 or test.effects:
        return None
    kept, fallback = (first, second) if test.labels[0] == "unequal" else (second, first)
    if structure_of(kept) != structure_of(test.args[0]):
        return None
    return _or_else(speaker, speaker.phrase(kept, slot), fallback, slot)


def _entry(speaker: Speaker, entries: Expr, key: Expr) -> Phrase | None:
    """Where a map is simply the figures of its table's rows, a row's name stands for its figure."""
    entries = unguarded(entries)
    if isinstance(key, Conditional) and not entries.effects:
        kind = entries.type.inner
        return speaker.phrase(Conditional(kind, key.args[0], *(Apply(kind, "entry", entries, k) for k in key.args[1:])))
    found, voice = speaker.part_in(entries), speaker.voice
    if found:
        _, label, owner = found
        rivals = list(voice.ruleset.parts_of(owner.type))
    elif isinstance(entries, Variable):
        label, rivals = speaker.labels.variable(entries.name), speaker.labels.slots()
    else:
        return None
    table = voice.ruleset.table(entries.type.name)
    names = f"{voice.text(table.header.name)} {table.id} {_SCORES}"
    alike = [slot for slot in rivals if slot.type.kind == "map" and slot.type.name == table.id]
    if len(alike) > 1:
        alike = [slot for slot in alike if len(voice.label(slot).split()) == 1]
        alike = alike if [voice.label(slot) for slot in alike] == [label] else []
    if not alike or not entries.type.inner.is_numeric or not english.share_a_word(label, names):
        return None
    if row := voice.fixed_row(key):
        name = voice.distinct_row_name(row)
        is_mistakable = voice.locale.is_english and any(
            voice.label(slot).startswith(f"{name} ") for slot in speaker.labels.slots()
        )
        if found and is_mistakable:
            return Phrase(words(speaker.part("score", owner).text, f" in {name}"))
        if found:
            return speaker.part(name, owner)
        return None if speaker.labels.is_a_variable(name) else Phrase(words(name))
    if not voice.locale.is_english or (" " in label and label != voice.text(table.header.name)):
        return None
    noun = label.lower()[:-1] if label.lower() in _SCORES.split() else "score"
    score = speaker.part(noun, owner).text if found else words(f"the {noun}")
    return Phrase(words(score, " in ", speaker.phrase(key).closed(Binding.WHOLE).text))


def member_of(speaker: Speaker, people: Expr) -> str | None:
    """ "Member", for a list of characters that is just "the Members"."""
    text = speaker.phrase(people).text
    is_a_label = speaker.voice.locale.is_english and len(text) == 2 and text[0].text == "the "
    return (
        english.singular(text[1].text) if is_a_label and is_person(speaker.voice.ruleset, people.type.inner) else None
    )


def _item(speaker: Speaker, source: Expr, place: Expr) -> Phrase | None:
    things = speaker.phrase(source).closed(Binding.WHOLE).text
    one = member_of(speaker, source)
    if name := ordinal(speaker, place):
        if one:
            return Phrase(words(f"the {name} {one}"))
        return speaker.compose("idiom.nth", Binding.WHOLE, things, name)
    if is_operation(place, "count") and structure_of(place.args[0]) == structure_of(source) and not source.effects:
        return speaker.compose("idiom.last", Binding.WHOLE, things)
    if isinstance(place, Roll) and isinstance(place.args[0], Literal):
        return speaker.compose("idiom.picked", Binding.WHOLE, things, speaker.phrase(place.args[0]).text)
    is_any_place = isinstance(place, Deal) and len(place.args) == 1 and items.all_places_of(place.args[0])
    if is_any_place and structure_of(is_any_place) == structure_of(source):
        return (
            Phrase(words(f"a random {one}") if one else words("a random one of ", things))
            if speaker.voice.locale.is_english
            else speaker.compose("expression.draw", Binding.WORDS, things)
        )
    labels, name = speaker.labels, number.name if isinstance(number := unguarded(place), Variable) else ""
    is_given = labels.is_input(name) and not labels.is_changed(name) and labels.variable(name).endswith(" number")
    if is_given and speaker.voice.locale.is_english:
        return Phrase(words("the given one of ", things))
    return (
        None
        if isinstance(place, Literal)
        else speaker.compose("idiom.entry_at", Binding.WHOLE, things, speaker.phrase(place).text)
    )


def shifted(speaker: Speaker, row: Expr, places: Expr) -> Phrase | None:
    """The end of the table says which way, and where it stops."""
    is_back = isinstance(places, Literal) and as_number(places.value) < 0
    if isinstance(places, Literal) and is_back:
        places = Literal(places.type, -as_number(places.value))
    elif is_operation(places, "negate"):
        places, is_back = places.args[0], True
    table, end = speaker.voice.ruleset.table(row.type.name), end_of_table(speaker, row, is_last=not is_back)
    if not end or len(table.rows) < 2:
        return None
    start = speaker.phrase(row).closed(Binding.WHOLE).text
    if not isinstance(places, Literal) or places.value != 1:
        return speaker.compose(
            "idiom.toward_by", Binding.WORDS, start, end, speaker.phrase(places).closed(Binding.WHOLE).text
        )
    positions = (len(table.rows) - 1, len(table.rows) - 2) if is_back else (0, 1)
    sample = [speaker.voice.distinct_row_name(table.value_of(position)) for position in positions]
    return speaker.compose("idiom.becomes", Binding.WORDS, speaker.voice.say("idiom.toward", start, end), *sample)


def _closest(speaker: Speaker, node: Apply) -> Phrase | None:
    end = end_of_table(speaker, node, is_last=node.name.startswith("max"))
    rows = listed(speaker, [speaker.phrase(arg) for arg in node.args])
    text = rows.text if len(node.args) > 1 else rows.closed(Binding.WHOLE).text
    return speaker.compose("idiom.closest", Binding.WORDS, text, end) if end else None
