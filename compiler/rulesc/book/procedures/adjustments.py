"""A step that moves a value from what it was: "gain 1 Momentum", "add Rope to your Inventory"."""

from __future__ import annotations

from typing import NamedTuple

from ...model.expressions import (
    Apply,
    Expr,
    Field,
    Literal,
    Lookup,
    Variable,
    is_fixed,
    structure_of,
    unguarded,
)
from ...model.steps import Adjust, Assign
from ...model.values import as_number, humanised
from ...wording import english
from ...wording.english import Kind
from ...wording.idioms import facts, values
from ...wording.idioms.comparisons import holder_of, is_operation
from ...wording.idioms.owners import moving_maximum
from ...wording.idioms.quantities import limit_in
from ...wording.labels import is_person
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Words, plain, uncapitalised, words

_KEYS = {
    "add": "step.raise",
    "subtract": "step.lower",
    "min": "step.cap",
    "max": "step.floor",
    "multiply_dice": "step.multiply_dice",
    "reroll": "step.reroll",
}
_IDIOMS = {"multiply": "idiom.multiply", "divide": "idiom.divide", "join": "idiom.put", "without": "idiom.remove"}
# With two values named, "if it is lower" could be said of either.
_TO_A_VALUE = {"max": "idiom.raise_to", "min": "idiom.lower_to"}
_ROUNDINGS = ("round", "floor", "ceil", "trunc")


class Change(NamedTuple):
    """`tails` are the limits and roundings that the result then goes through: each an operation, and any limit."""

    operation: str
    amount: Expr
    tails: tuple[tuple[str, Expr | None], ...] = ()


def change_in(step: Assign | Adjust, has_idioms: bool) -> Change | None:
    if isinstance(step, Assign):
        found = _change(step.value, step.target)
        return found if found and (has_idioms or (found.operation in _KEYS and not found.tails)) else None
    if step.target.type.kind != "list" or not has_idioms:
        return Change(step.operation, step.value)
    amount = Apply(step.target.type, "list", step.value) if step.is_item else step.value
    return Change("join" if step.operation == "add" else "without", amount)


def _is_old(node: Expr, target: Expr) -> bool:
    """A missing entry that starts at 0 is what `+=` does too."""
    if is_operation(node, "get") and isinstance(node.args[2], Literal) and node.args[2].value == 0:
        node = Apply(node.type, "entry", *node.args[:2])
    return structure_of(node) == structure_of(target) and not node.effects


def _change(value: Expr, target: Expr) -> Change | None:
    if not isinstance(value, Apply) or not value.args:
        return None
    name, (first, *others) = value.name, value.args
    if name == "shift" and _is_old(first, target):
        return Change(name, others[0])
    if len(others) == 1 and value.type.kind != "row" and (name in _KEYS or name in _IDIOMS):
        if _is_old(first, target):
            return Change(name, others[0])
        if name in ("add", "multiply", "min", "max") and _is_old(others[0], target):
            return Change(name, first)
    if name in ("add", "subtract") and (inner := _change(first, target)) and not inner.tails:
        if inner.operation == "add":
            return Change("add", value.with_args(inner.amount, others[0]))
        if inner.operation == name:
            return Change("subtract", Apply(value.type, "add", inner.amount, others[0]))
    tails: list[tuple[str, Expr | None]] = []
    if limited := limit_in(value):
        first, tails = limited[0], [(name, limited[1])]
    elif name == "clamp":
        tails = [("max", others[0]), ("min", others[1])]
    elif name in _ROUNDINGS and not others:
        tails = [(name, None)]
    inner = _change(first, target) if tails else None
    return (
        inner._replace(tails=(*inner.tails, *tails))
        if inner and inner.operation in ("add", "subtract", "multiply", "divide")
        else None
    )


def _with_track_limit(phraser: Phraser, target: Expr, change: Change) -> Change:
    """A character's sheet shows where a track ends. Another record has none at hand, so its top is said here."""
    found = phraser.part_in(unguarded(target))
    if (
        not found
        or not found[0].track
        or change.tails
        or change.operation != "add"
        or not phraser.voice.locale.has_idioms
    ):
        return change
    slot, _, owner = found
    if phraser.voice.ruleset.is_character(owner.type):
        return change
    limit = moving_maximum(phraser, target) or (None if slot.max is None else Literal(slot.type, slot.max))
    return change._replace(tails=(("min", limit),)) if limit else change


def adjusted(phraser: Phraser, target: Expr, change: Change) -> Words:
    say, change = phraser.voice.say, _with_track_limit(phraser, target, change)
    if phraser.voice.locale.is_english and (filling := _filling(phraser, target, change)):
        return filling
    text = _in_english(phraser, target, change) if phraser.voice.locale.is_english else None
    text = text or _plainly(phraser, target, change)
    tails = list(change.tails)
    if [operation for operation, _ in tails[-2:]] == ["max", "min"] and len(tails) == 2:
        return say(
            "idiom.between", text, *(phraser.text(limit, phraser.slot_of(target)) for _, limit in tails if limit)
        )
    for operation, limit in tails:
        if limit is None:
            text = say(f"op.{operation}", text)
        else:
            end = phraser.noun(limit, phraser.slot_of(target)).at(Binding.SUM).text
            text = say("idiom.to_least" if operation == "max" else "idiom.to_most", text, end)
    return text


def _filling(phraser: Phraser, target: Expr, change: Change) -> Words | None:
    """ "Fill 2 of the Clock's Segments", for a track called Filled that ends at its record's Segments."""
    found, (tail, limit) = phraser.part_in(unguarded(target)), change.tails[0] if len(change.tails) == 1 else ("", None)
    places = phraser.part_in(unguarded(limit)) if limit and tail == "min" and change.operation == "add" else None
    if not found or not places or found[1] not in ("Filled", "Marked", "Ticked") or not english.is_plural(places[1]):
        return None
    is_a_count = not change.amount.effects and not (
        isinstance(change.amount, Literal) and as_number(change.amount.value) < 1
    )
    if not is_a_count or not _is_old(places[2], found[2]):
        return None
    verb, amount = found[1].removesuffix("ed").lower(), amount_of(phraser, target, change)
    which = words(" of ", phraser.part(places[1], places[2]).text)
    if one := english.singular(amount[1].text) if len(amount) == 2 and amount[0].text == "the " else None:
        return words(verb, " one", which, f" for each {one}, until all are {verb}ed")
    some = words(" ", amount, which) if is_fixed(change.amount) else words(" as many", which, " as ", amount)
    return words(verb, some, f", or until all are {verb}ed")


def amount_of(phraser: Phraser, target: Expr, change: Change) -> Words:
    amount, slot = change.amount, phraser.slot_of(target)
    if is_operation(amount, "list") and len(amount.args) == 1:
        amount = amount.args[0]
    has_unit = change.operation not in ("multiply", "divide")
    slot = slot._replace(signed=False) if slot and has_unit else None
    phraser.start(amount)
    phrase = phraser.noun(amount, slot)
    is_clear = phrase.binding == Binding.WORDS and phrase.has_lead and not phrase.ends_in_condition
    return phrase.text if is_clear and not change.tails else phrase.closed(Binding.SUM).text


def _plainly(phraser: Phraser, target: Expr, change: Change) -> Words:
    if change.operation == "shift":
        moved = values.shifted(phraser, target, change.amount) or phraser.phrase(
            Apply(target.type, "shift", target, change.amount)
        )
        if not phraser.voice.locale.is_english:
            return phraser.voice.say("step.is", phraser.text(target), moved.text)
        return words("move ", [piece._replace(text=piece.text.replace(" moved", "", 1)) for piece in moved.text])
    key = _KEYS.get(change.operation) or _IDIOMS[change.operation]
    if change.operation in _TO_A_VALUE and phraser.voice.locale.is_english and not is_fixed(change.amount):
        key = _TO_A_VALUE[change.operation]
    place, amount = _place(phraser, target), amount_of(phraser, target, change)
    least = limit_in(change.amount) if is_operation(change.amount, "max") and not change.tails else None
    if least and phraser.voice.locale.is_english and key in ("step.raise", "step.lower") and amount[0].text == "(":
        verb, (size, floor) = "raise" if key == "step.raise" else "reduce", map(phraser.text, least)
        return words(f"{verb} ", place, " by ", size, " (never by less than ", floor, ")")
    if phraser.voice.locale.is_english and len(amount) == 2 and plain(place).endswith(f"'s {amount[1].text}"):
        amount = words("the given ", amount[1:])
    text = phraser.voice.say(key, place, amount)
    return text if phraser.voice.locale[key].startswith("{") else uncapitalised(text)


def _place(phraser: Phraser, target: Expr) -> Words:
    """Where the rule does nothing else, no other step says what it is about."""
    found = phraser.part_in(unguarded(target))
    if found and phraser.labels.has_one_step and phraser.voice.locale.is_english and target.type.is_numeric:
        return phraser.part(found[1], found[2], unguarded(target), names_owner=True).text
    return phraser.noun(target).text


def _in_english(phraser: Phraser, target: Expr, change: Change) -> Words | None:
    """What happens to a character is said of them."""
    target, amount = unguarded(target), change.amount
    if not isinstance(target, Field) or not is_person(phraser.voice.ruleset, target.args[0].type):
        return None
    found = phraser.part_in(target)
    assert found
    slot, label, owner = found
    who = phraser.phrase(owner).closed(Binding.WHOLE).text
    is_you = isinstance(owner, Variable) and owner.name == phraser.labels.you
    if is_operation(amount, "list") and len(amount.args) == 1 and (row := phraser.voice.fixed_row(amount.args[0])):
        name = phraser.voice.distinct_row_name(row)
        if english.kind_of(name) == Kind.STATE and slot.distinct and holder_of(phraser, target):
            return facts.being(who, is_you, name, change.operation == "join", is_new=True)
    entry = amount.args[0] if is_operation(amount, "list") and len(amount.args) == 1 else None
    if isinstance(entry, Lookup) and change.operation == "join" and is_you and holder_of(phraser, target):
        key = phraser.noun(entry.args[0]).at(Binding.SUM).text
        return words(
            phraser.voice.say("idiom.look_up", phraser.voice.link(entry.name), key),
            f", and gain that {humanised(entry.name)}",
        )
    if change.operation not in ("add", "subtract") or slot.unit or not target.type.is_numeric:
        return None
    is_gain = change.operation == "add"
    if isinstance(amount, Literal) and as_number(amount.value) < 0:
        is_gain, amount = not is_gain, Literal(amount.type, -as_number(amount.value))
    is_one = isinstance(amount, Literal) and amount.value == 1
    is_stuff = (
        (slot.track or len(label.split()) == 1) and english.kind_of(label) == Kind.OTHER and english.is_noun(label)
    )
    if not is_stuff or (is_one and english.is_plural(label)):
        return None
    verb = "gain" if is_gain else "lose"
    lead = words(verb) if is_you else words(who, f" {verb}s")
    text = amount_of(phraser, target, change._replace(amount=amount))
    is_figure = plain(text).replace("d", "").isdigit()
    if plain(english.bare(text)) in (label, *(f"{label} {word}" for word in plain(text).split()[-1:])):
        return None
    return words(lead, " ", text, " ", label) if is_figure else words(lead, " ", label, " equal to ", text)
