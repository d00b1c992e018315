"""A step that makes a record, as something to write down."""

from __future__ import annotations

from ...model.expressions import Build, Expr, Field, Variable, unguarded, variables_in
from ...model.rules import Function
from ...wording import calls
from ...wording.idioms.comparisons import is_operation
from ...wording.phrases import Phraser
from ...wording.words import Words, plain, words
from ..document import Listing, Paragraph
from .told import Told

# Past this many, values that the steps have just worked out are not listed again.
_MOST_CARRIED = 4


def new_record(phraser: Phraser, function: Function, label: Words, value: Build) -> Told:
    """A field that takes the value of its own label is only named."""
    voice = phraser.voice
    slots = voice.ruleset.parts_of(value.type)
    phraser.start(value)
    carried: list[Words] = []
    # The fields that take each value.
    takers: dict[str, tuple[list[str], Words]] = {}
    for name, arg in zip(value.labels, value.args):
        slot = next(slot for slot in slots if slot.id == name)
        own = voice.label(slot)
        if calls.is_variable_called(phraser, arg, own):
            carried.append(words(own))
        else:
            text = phraser.text(arg, slot)
            takers.setdefault(name if arg.effects else plain(text), ([], text))[0].append(own)
    lines = [voice.say("expression.named", voice.locale.listed(own), text) for own, text in takers.values()]
    kind = voice.link(value.type.name)
    if not voice.locale.is_english:
        lead = voice.say("idiom.make_up", label)
    elif plain(label).removeprefix("the ") in ("you", plain(kind), voice.text(function.header.name)):
        lead = words("write down a new ", kind)
    else:
        lead = words("write down ", label, " as a new ", kind)
    if not lines and not carried:
        return Told(lead if voice.locale.is_english else voice.say("step.is", label, kind))
    if (
        voice.locale.is_english
        and not lines
        and len(carried) > _MOST_CARRIED
        and not any(map(phraser.labels.is_input, variables_in(value)))
    ):
        return Told(words("write down the results as a new ", kind))
    if voice.locale.is_english and (copied := _copied(phraser, value)):
        return Told(words(lead, ", ", copied[0]), copied[1:])
    if not lines:
        return Told(voice.say("idiom.with", lead, voice.locale.listed(carried)))
    if carried:
        lines.insert(0, voice.say("idiom.as_above", voice.locale.listed(carried)))
    lead = voice.say("idiom.with_lines", lead) if voice.locale.is_english else lead
    return Told(lead, below=[Listing([[Paragraph(line)] for line in lines])])


def _copied(phraser: Phraser, value: Build) -> list[Words]:
    """For a record made wholly of one other's parts: those that keep their labels, and then the rest."""
    voice = phraser.voice
    places: list[tuple[str, str, Expr]] = []
    for name, arg in zip(value.labels, value.args):
        keys = [voice.fixed_row(key) for key in arg.args[::2]] if is_operation(arg, "map") else []
        if keys and all(keys):
            places += [(key.id, voice.row_name(key), each) for key, each in zip(keys, arg.args[1::2]) if key]
        else:
            places.append((name, phraser.labels.part(value.type, name), arg))
    alike, renamed, owners = [], [], set()
    for name, label, arg in places:
        part = unguarded(arg)
        is_name = isinstance(part, Field) and part.name == name == "name"
        found = phraser.part_in(part)
        if not (found or is_name) or not isinstance(owner := unguarded(part.args[0]), Variable):
            return []
        owners.add(owner.name)
        if not found or found[1] == label or (found[0].id == name and label.casefold() == name):
            alike.append(words(label))
        else:
            renamed.append(words(f"its {found[1]} as {label}"))
    if len(owners) != 1 or len(alike) < 2 or phraser.labels.you in owners:
        return []
    source = words("copying ", voice.locale.listed(alike), " from ", phraser.phrase(owner).text)
    return [source, words("use ", voice.locale.listed(renamed))] if renamed else [source]
