"""Comparisons as people say them: "you have Iron mind", "the first and second of Challenge dice are equal"."""

from __future__ import annotations

from ...model.expressions import (
    Apply,
    Call,
    Constant,
    Each,
    Expr,
    Field,
    Literal,
    Variable,
    structure_of,
    unguarded,
)
from ...model.steps import PROBLEMS
from ...model.types import BOOL, NONE
from ...model.values import RowValue, humanised
from .. import english
from ..english import Kind
from ..labels import ENTRY, is_person
from ..phrase import Operand, Phrase, Speaker, listed
from ..precedence import Binding
from ..words import Words, plain, words
from . import facts
from .owners import moving_maximum

_IS_EMPTY = {("equal", 0): True, ("at_most", 0): True, ("less", 1): True}
_IS_EMPTY |= {("unequal", 0): False, ("greater", 0): False, ("at_least", 1): False}


def is_operation(node: Expr, *names: str) -> bool:
    return isinstance(node, Apply) and node.name in names


def comparison(speaker: Speaker, name: str, left: Expr, right: Expr) -> Phrase | None:
    if name in ("in", "not_in"):
        return _membership(speaker, left, right, name == "in")
    if is_operation(left, "count") and isinstance(right, Literal) and (name, right.value) in _IS_EMPTY:
        return _emptiness(speaker, left.args[0], _IS_EMPTY[name, int(str(right.value))])
    if (
        is_operation(left, "count")
        and isinstance(right, Literal)
        and (counted := _how_many(speaker, name, left.args[0], right))
    ):
        return counted
    if is_operation(left, "abs") and name in ("at_most", "less") and isinstance(left.args[0], Variable | Field):
        bound = speaker.compose(f"is.{name}", Binding.COMPARE, Operand(speaker.noun(right), Binding.SUM))
        limit = speaker.voice.say("idiom.either_way", bound.closed(Binding.COMPARE).text)
        return speaker.compose("is.so", Binding.COMPARE, _subject(speaker, left.args[0]), limit)
    if speaker.voice.locale.is_english and (phrase := _against_capacity(speaker, name, left, right)):
        return phrase
    if name in ("equal", "unequal"):
        return _equality(speaker, left, right, name == "equal")
    if left.type.kind == "row":
        return _order_of_rows(speaker, name, left, right)
    return None


def _against_capacity(speaker: Speaker, name: str, left: Expr, right: Expr) -> Phrase | None:
    """Whether a track would overflow, or a number of places is used up."""
    first, *added = left.args if is_operation(left, "add") else [left]
    found = speaker.part_in(unguarded(first))
    if not found or left.effects or not left.type.is_numeric:
        return None
    state = found[1].rpartition(" ")[2]
    if isinstance(right, Constant) and state in ("used", "filled", "taken"):
        places = plain(speaker.noun(right).text).removeprefix("the ")
        if places[:1].isdigit() and plain(speaker.noun(first).text).startswith("your "):
            if name == "equal" and not added:
                return Phrase(words(f"all your {places} are {state}"), Binding.COMPARE)
            need = speaker.part_in(unguarded(added[0])) if added and name == "at_most" else None
            if need and english.share_a_word(need[1], places):
                return Phrase(
                    words(f"enough of your {places} are free for ", speaker.phrase(need[2]).text), Binding.COMPARE
                )
    top = moving_maximum(speaker, first) if added and name in ("greater", "at_most") else None
    if not top or structure_of(top) != structure_of(right):
        return None
    track, more = (speaker.noun(term).closed(Binding.WHOLE).text for term in left.args)
    would, limit = (
        " would bring " if name == "greater" else " would not bring ",
        speaker.noun(right).closed(Binding.SUM),
    )
    return Phrase(words(more, would, track, " above its maximum (", limit.text, ")"), Binding.COMPARE)


def ordinal(speaker: Speaker, node: Expr) -> str | None:
    names = dict(enumerate(speaker.voice.locale["idiom.ordinals"].split(), 1))
    return names.get(node.value) if isinstance(node, Literal) and isinstance(node.value, int) else None


def _subject(speaker: Speaker, node: Expr) -> Operand:
    return Operand(speaker.noun(node), Binding.SUM, may_be_open=True)


def _how_many(speaker: Speaker, name: str, each: Expr, number: Literal) -> Phrase | None:
    """ "At least 2 of the dice are exactly 6"."""
    if not isinstance(each, Each):
        return _number_held(speaker, name, each, number)
    if not each.condition or each.item.effects:
        return None
    about = speaker.about_item(each.condition, each)
    if about is None:
        return None
    things, count = (
        speaker.phrase(each.source).closed(Binding.WHOLE).text,
        speaker.voice.say(f"is.{name}", speaker.phrase(number).text),
    )
    if plain(things) == "the dice" and plain(about.text).startswith("exactly ") and number.value != 1:
        return Phrase(
            words(plain(count).replace("less", "fewer") if name == "less" else count, " dice show ", about.text[1:]),
            Binding.COMPARE,
        )
    return speaker.compose("idiom.how_many", Binding.COMPARE, things, count, Operand(about, Binding.COMPARE))


def _number_held(speaker: Speaker, name: str, items: Expr, number: Literal) -> Phrase | None:
    """ "You have fewer than 3 Traumas"."""
    holder, found = holder_of(speaker, items), speaker.part_in(unguarded(items))
    amounts = {
        "equal": "exactly",
        "less": "fewer than",
        "greater": "more than",
        "at_least": "at least",
        "at_most": "at most",
    }
    if not holder or not found or name not in amounts or not (one := english.singular(found[1])):
        return None
    has = english.conjugated("has", english.is_plural(plain(holder)))
    return Phrase(
        words(holder, f" {has} {amounts[name]} {number.value} ", one if number.value == 1 else found[1]),
        Binding.COMPARE,
    )


def _emptiness(speaker: Speaker, items: Expr, is_empty: bool) -> Phrase | None:
    if is_empty and isinstance(items, Field) and items.name == PROBLEMS and isinstance(items.args[0], Call):
        return speaker.compose("idiom.no_problems", Binding.COMPARE, _subject(speaker, items.args[0]))
    if not isinstance(unguarded(items), Variable | Field):
        return None
    return speaker.compose("idiom.empty" if is_empty else "idiom.not_empty", Binding.COMPARE, _subject(speaker, items))


def _equality(speaker: Speaker, left: Expr, right: Expr, holds: bool) -> Phrase | None:
    if right.type == NONE:
        return _presence(speaker, unguarded(left), is_there=not holds)
    if (is_operation(right, "list") and not right.args) or (isinstance(right, Literal) and right.value == ()):
        return _emptiness(speaker, left, holds)
    if state := state_of(speaker, left, right, holds):
        return Phrase(state, Binding.COMPARE)
    if left.type == right.type == BOOL:
        if isinstance(right, Literal):
            return speaker.condition(left, holds == right.value)
        if speaker.voice.locale.is_english and isinstance(left, Variable) and isinstance(right, Variable):
            pair = listed(speaker, [speaker.phrase(left), speaker.phrase(right)]).text
            return Phrase(
                words("both or neither of " if holds else "just one of ", pair, " apply" if holds else " applies"),
                Binding.COMPARE,
            )
        sides = (Operand(speaker.condition(side), Binding.COMPARE) for side in (left, right))
        phrase = speaker.compose("idiom.both_or_neither" if holds else "idiom.just_one", Binding.LOOSE, *sides)
        return phrase._replace(ends_in_condition=True)
    if is_operation(left, "modulo") and isinstance(right, Literal) and right.value == 0:
        operands = _subject(speaker, left.args[0]), Operand(speaker.phrase(left.args[1]), Binding.SIGN)
        return speaker.compose("idiom.multiple" if holds else "idiom.no_multiple", Binding.COMPARE, *operands)
    if is_operation(left, "item") and is_operation(right, "item") and not left.effects:
        first, second = (ordinal(speaker, side.args[1]) for side in (left, right))
        if first and second and structure_of(left.args[0]) == structure_of(right.args[0]):
            items = Operand(speaker.phrase(left.args[0]), Binding.WHOLE)
            return speaker.compose("idiom.alike" if holds else "idiom.unlike", Binding.COMPARE, items, first, second)
    if is_operation(left, "sum") and isinstance(right, Literal) and holds and speaker.voice.locale.is_english:
        things = plain(speaker.phrase(left).text).removeprefix("the sum of ")
        if things.startswith(("your ", "the ")) and len(things.split()) == 2 and english.is_plural(things):
            return Phrase(words(things, " add up to ", speaker.phrase(right).text), Binding.COMPARE)
    if left.type.is_numeric and not isinstance(right, Literal):
        other = Operand(speaker.noun(right, speaker.slot_of(left)), Binding.TAIL)
        return speaker.compose(
            "idiom.equals" if holds else "idiom.differs", Binding.COMPARE, _subject(speaker, left), other
        )
    return None


def state_of(speaker: Speaker, field: Expr, value: Expr, holds: bool, is_new: bool = False) -> Words | None:
    """ "You are Dead", for someone's one field that says how they are."""
    found, row = speaker.part_in(unguarded(field)), speaker.voice.fixed_row(value)
    if (
        not found
        or not row
        or not speaker.voice.locale.is_english
        or not is_person(speaker.voice.ruleset, found[2].type)
    ):
        return None
    name, who = speaker.voice.distinct_row_name(row), speaker.phrase(found[2]).closed(Binding.WHOLE).text
    if found[1] not in ("State", "Status", "Condition") or english.kind_of(name) != Kind.STATE:
        return None
    # How someone starts out is what they may cease to be.
    was_so = not holds and bool(found[0].default and found[0].default.value == row) and speaker.labels.is_in_rounds
    return facts.being(who, plain(who) == "you", name, holds, is_new or was_so)


def _presence(speaker: Speaker, node: Expr, is_there: bool) -> Phrase | None:
    if node.type.is_numeric and isinstance(node, Variable):
        # "There is no Luck" would be taken for 0.
        return speaker.compose(
            "idiom.given" if is_there else "idiom.not_given", Binding.COMPARE, _subject(speaker, node)
        )
    if not speaker.voice.locale.is_english:
        return None
    label, subject = speaker.labels.variable(node.name) if isinstance(node, Variable) else "", None
    if isinstance(node, Field) and (found := speaker.part_in(node)):
        _, label, owner = found
        subject = speaker.owner_of(label, owner, may_go_unsaid=False)
        subject = words("it") if isinstance(owner, Variable) and owner.name == ENTRY else subject
    if not label or plain(english.the(words(label))) == label:
        return None
    noun = words(label if english.is_noun(label) else f"“{label}”")
    noun = english.a(noun) if is_there else words("no ", noun)
    if subject:
        return Phrase(words(subject, " have " if english.is_plural(plain(subject)) else " has ", noun), Binding.COMPARE)
    return Phrase(words("there are " if english.is_plural(label) else "there is ", noun), Binding.COMPARE)


def holder_of(speaker: Speaker, items: Expr) -> Words | None:
    """Who has what is in this list, if the list is simply called after its table."""
    items = unguarded(items)
    found = speaker.part_in(items)
    if not found or not speaker.voice.locale.is_english or not items.type.item:
        return None
    _, label, owner = found
    ruleset = speaker.voice.ruleset
    if not is_person(ruleset, owner.type) or (items.type.kind == "list" and items.type.inner.kind != "row"):
        return None
    table = ruleset.table(items.type.name or items.type.inner.name)
    # Having a Damage type is not what "Damage immunities" means.
    name = humanised(table.id)
    if label not in (speaker.voice.text(table.header.name), name, f"{name}s", f"{name}es", f"{name[:-1]}ies"):
        return None
    return speaker.phrase(owner).closed(Binding.WHOLE).text


def having(speaker: Speaker, items: Expr, rows: list[Expr], holds: bool) -> Phrase:
    """That the list has any of the rows, or none of them."""
    names = [speaker.phrase(row) for row in rows]
    either, holder = listed(speaker, names, "list.or"), holder_of(speaker, items)
    if holder and all(speaker.voice.fixed_row(row) or isinstance(row, Variable) for row in rows):
        is_many = english.is_plural(plain(holder))
        if all(english.kind_of(plain(name.text)) == Kind.STATE for name in names):
            text = facts.being(holder, is_many, either.text, holds)
        else:
            text = words(holder, " ", english.conjugated("has ", is_many, holds), either.text)
    else:
        subject = speaker.phrase(items).closed(Binding.WHOLE).text
        is_many = speaker.voice.locale.is_many(subject)
        text = words(subject, " ", english.conjugated("includes ", is_many, holds), either.at(Binding.WORDS).text)
    return Phrase(text, Binding.COMPARE, is_open=len(rows) > 1 or either.is_open)


def _membership(speaker: Speaker, item: Expr, items: Expr, holds: bool) -> Phrase | None:
    is_a_place = isinstance(unguarded(items), Variable) or speaker.part_in(unguarded(items))
    if not speaker.voice.locale.is_english or not items.type.item or not is_a_place:
        return None
    if plain(speaker.phrase(items).text) == "the dice" and isinstance(item, Literal):
        return Phrase(words("any die shows " if holds else "no die shows ", speaker.phrase(item).text), Binding.COMPARE)
    return having(speaker, items, [item], holds) if speaker.phrase(item).binding == Binding.WHOLE else None


def end_of_table(speaker: Speaker, node: Expr, is_last: bool) -> str | None:
    """The name of the first or the last row that a value could be, if its rows have names."""
    table = speaker.voice.ruleset.table(node.type.name)
    if not table.rows or not all(row.name or row.has_id for row in table.rows):
        return None
    row: RowValue = table.value_of(len(table.rows) - 1 if is_last else 0)
    return speaker.voice.distinct_row_name(row)


def _order_of_rows(speaker: Speaker, name: str, left: Expr, right: Expr) -> Phrase | None:
    if row := speaker.voice.fixed_row(right):
        table, is_later = speaker.voice.ruleset.table(row.table), name in ("greater", "at_least")
        position = row.position + {"greater": 1, "less": -1}.get(name, 0)
        if 0 <= position < len(table.rows):
            bound = speaker.voice.distinct_row_name(table.value_of(position))
            key = "idiom.or_later" if is_later else "idiom.or_earlier"
            return speaker.compose(key, Binding.COMPARE, _subject(speaker, left), bound)._replace(is_open=True)
    if name in ("at_least", "at_most"):
        other, key = (
            speaker.phrase(right).closed(Binding.WHOLE).text,
            "idiom.or_later" if name == "at_least" else "idiom.or_earlier",
        )
        return speaker.compose(key, Binding.COMPARE, _subject(speaker, left), other)._replace(is_open=True)
    end = end_of_table(speaker, left, is_last=name == "greater")
    if not end:
        return None
    return speaker.compose(
        "idiom.closer", Binding.COMPARE, _subject(speaker, left), Operand(speaker.phrase(right), Binding.SUM), end
    )
