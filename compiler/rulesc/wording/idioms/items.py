"""Lists that are made from others, said without a name for the item: "the total Slots of your Inventory"."""

from __future__ import annotations

import re

from ...model.expressions import (
    Apply,
    Call,
    Compare,
    Each,
    Expr,
    Literal,
    Roll,
    Rows,
    Variable,
    structure_of,
    substituted,
    unguarded,
    variables_in,
)
from ...model.rules import ROW
from ...model.types import NONE, list_of
from .. import calls, english
from ..conditions import parts_of
from ..english import Kind
from ..labels import DICE
from ..lists import about_item, is_item, names_its_table
from ..phrase import Operand, Phrase, Speaker
from ..precedence import Binding
from ..words import Piece, Words, plain, words
from . import facts
from .comparisons import having, holder_of, is_operation

_GATHERED = {"sum": "idiom.total_of", "max_of": "idiom.highest_of", "min_of": "idiom.lowest_of"}


def _part_of_item(speaker: Speaker, node: Expr, each: Each) -> str | None:
    """The label of the item's field or cell that `node` is."""
    found = speaker.part_in(unguarded(node))
    is_plain = not isinstance(node, Call) or calls.needs_nothing_said(speaker, node)
    return found[1] if found and is_item(found[2], each) and is_plain else None


def _relative(speaker: Speaker, node: Expr, each: Each, holds: bool = True) -> Words | None:
    """A condition on the item as a clause that follows the list: "whose Cost is 3", "that are Bulky"."""
    while is_operation(node, "not"):
        node, holds = node.args[0], not holds
    if found := parts_of(node, holds):
        if any(parts_of(*part) for part in found[1]):
            return None
        clauses = [_relative(speaker, part, each, part_holds) for part, part_holds in found[1]]
        key = "list.and" if found[0] else "list.or"
        return speaker.voice.locale.listed(list(filter(None, clauses)), key) if all(clauses) else None
    if about := about_item(speaker, node, each, holds):
        return speaker.voice.say("idiom.that", about.closed(Binding.COMPARE).text)
    if clause := _about_itself(speaker, node, each, holds):
        return clause
    sides = node.args if isinstance(node, Compare) else (node,)
    reading = [side for side in sides if each.name in variables_in(side)]
    if len(reading) != 1 or node.effects or not _part_of_item(speaker, reading[0], each):
        return None
    if related := _related(speaker, node, reading[0], each, holds):
        return related
    item = Variable(each.source.type.inner, ROW)
    bare = substituted(node, {each.name: item})
    if fact := facts.fact_of(speaker, bare, holds):
        if fact.kind == Kind.VERB:
            return words("that ", english.conjugated(fact.label, True, fact.holds))
        if fact.kind == Kind.STATE:
            return facts.being(words("that"), True, english.lowered(fact.label), fact.holds)
        if fact.kind in (Kind.EVENT, Kind.SORT):
            return facts.being(words("that"), True, english.a(words(fact.label)), fact.holds)
        if fact.label.endswith((" when", " if")):
            given = [arg for arg in node.args[1:] if arg.type.kind == "record"] if isinstance(node, Call) else []
            if len(given) == 1:
                who = speaker.phrase(given[0]).closed(Binding.WHOLE).text
                return words(
                    "whose condition ", who, " ", english.conjugated("meets", english.is_plural(plain(who)), fact.holds)
                )
            return words("whose condition ", "holds" if fact.holds else "does not hold")
        if not english.is_noun(fact.label):
            return words(f"whose “{fact.label}” ", "holds" if fact.holds else "does not hold")
        return words("to which ", facts.clause(fact._replace(subject=None)).text) if fact.kind == Kind.OTHER else None
    text = speaker.condition(bare, holds).closed(Binding.COMPARE).text
    starts_with_part = plain(text).startswith(plain(speaker.phrase(substituted(reading[0], {each.name: item})).text))
    return speaker.voice.say("idiom.whose", text) if starts_with_part else None


def _related(speaker: Speaker, test: Expr, part: Expr, each: Each, holds: bool) -> Words | None:
    """ "That help with the Approach", for a column called "Helps with"."""
    label = _part_of_item(speaker, part, each) or ""
    if not speaker.voice.locale.is_english or not english.is_relation(label) or not isinstance(test, Compare):
        return None
    others = [arg for arg in test.args if arg is not part]
    is_sought = test.labels == ("equal",) or (test.labels == ("in",) and test.args[1] is part)
    if not is_sought or others[0].type == NONE:
        return None
    return words(
        "that ", english.conjugated(label, True, holds), " ", speaker.phrase(others[0]).closed(Binding.WHOLE).text
    )


def _about_itself(speaker: Speaker, node: Expr, each: Each, holds: bool) -> Words | None:
    """For a test of the item itself that is more than a comparison with a number."""
    if not isinstance(node, Compare) or node.effects or not speaker.voice.locale.is_english:
        return None
    place = len(node.args) - 2
    others = [arg for at, arg in enumerate(node.args) if at != place]
    if place > 1 or not is_item(node.args[place], each) or any(each.name in variables_in(arg) for arg in others):
        return None
    # Worded with a plural subject, which is then cut off.
    text = speaker.condition(substituted(node, {each.name: Variable(each.source.type.inner, DICE)}), holds).text
    lead = f"{speaker.labels.variable(DICE)} are"
    if plain(text).startswith(lead):
        return words("that are", plain(text).removeprefix(lead))
    if node.labels[0] in ("in", "not_in"):
        if holder := holder_of(speaker, others[0]):
            has = english.conjugated("has", plain(holder) == "you", (node.labels[0] == "in") == holds)
            return words("that ", holder, " ", has)
        among = "among " if (node.labels[0] == "in") == holds else "not among "
        return words("that are ", among, speaker.phrase(others[0]).closed(Binding.WHOLE).text)
    return None


def _source(speaker: Speaker, each: Each) -> Words:
    return speaker.phrase(each.source).closed(Binding.WHOLE).text


def _those(speaker: Speaker, each: Each) -> Operand | None:
    """The items that it goes through."""
    if not each.condition:
        return Operand(speaker.phrase(each.source), Binding.SIGN)
    clause = _relative(speaker, speaker.revealed(each.condition), each)
    if clause is None:
        return None
    phrase, source = _ending_in_clause(speaker, "idiom.those", Binding.WORDS, each, clause), _source(speaker, each)
    if speaker.voice.locale.is_english and isinstance(each.source, Rows) and english.is_plural(plain(source)):
        phrase = phrase._replace(text=words("all ", source, " ", clause))
    return Operand(phrase, Binding.SIGN)


def _ending_in_clause(speaker: Speaker, key: str, binding: Binding, each: Each, clause: Words) -> Phrase:
    phrase = speaker.compose(key, binding, _source(speaker, each), clause)
    return phrase._replace(is_open=True, ends_in_condition=True)


def all_places_of(numbers: Expr) -> Expr | None:
    """The list, if they are `1..count(items)`."""
    if not is_operation(numbers, "range"):
        return None
    first, last = numbers.args
    is_whole = isinstance(first, Literal) and first.value == 1 and is_operation(last, "count")
    return last.args[0] if is_whole and not last.effects else None


def _compared_with(condition: Expr | None, name: str, subject: Expr, each: Each) -> Expr | None:
    if not isinstance(condition, Compare) or condition.labels != (name,):
        return None
    left, right = condition.args
    is_fixed = each.name not in variables_in(right) and not right.effects
    return right if structure_of(left) == structure_of(subject) and is_fixed else None


def _item_at(each: Each, things: Expr) -> Expr:
    return Apply(things.type.inner, "item", things, Variable(each.source.type.inner, each.name))


def first_place(node: Expr) -> tuple[Expr, Expr] | None:
    """The list and the item, if `node` finds where that item first stands."""
    each = node.args[0] if is_operation(node, "min_of") else None
    if not isinstance(each, Each) or not is_item(each.item, each) or not (things := all_places_of(each.source)):
        return None
    item = _compared_with(each.condition, "equal", _item_at(each, things), each)
    return (things, item) if item else None


def without_place(each: Expr) -> tuple[Expr, Expr] | None:
    """The list and the place, if `each` is that list without the item there."""
    things = all_places_of(each.source) if isinstance(each, Each) else None
    if not isinstance(each, Each) or not things or structure_of(each.item) != structure_of(_item_at(each, things)):
        return None
    place = _compared_with(each.condition, "unequal", Variable(each.source.type.inner, each.name), each)
    return (things, place) if place else None


def made(speaker: Speaker, each: Expr) -> Phrase | None:
    if found := without_place(each):
        operands = (Operand(speaker.phrase(part), Binding.WHOLE) for part in found)
        return speaker.compose("idiom.without_place", Binding.WORDS, *operands)
    those = _those(speaker, each) if isinstance(each, Each) else None
    if not isinstance(each, Each) or those is None:
        return None
    item = each.item
    if is_item(item, each):
        return those.phrase
    if label := _part_of_item(speaker, item, each):
        return speaker.compose("idiom.of_each", Binding.WORDS, label, those)
    if isinstance(item, Roll) and is_item(item.args[0], each):
        return speaker.compose("idiom.roll_each", Binding.WORDS, those)
    if is_operation(item, "entry", "get") and is_item(item.args[1], each):
        others = (item.args[0], *item.args[2:])
        if all(each.name not in variables_in(arg) and not arg.effects for arg in others) and not _has_fallback(item):
            entries = speaker.phrase(item.args[0])
            is_whole_map = not each.condition and (
                isinstance(each.source, Rows)
                or structure_of(each.source.args[0] if is_operation(each.source, "keys") else each.source)
                == structure_of(item.args[0])
            )
            if is_whole_map:
                return entries
            if is_operation(item, "get") and speaker.voice.locale.is_english and entries.binding == Binding.WHOLE:
                text = words(
                    entries.text,
                    " that match " if speaker.voice.locale.is_many(entries.text) else " listed for ",
                    those.phrase.at(Binding.SIGN).text,
                )
                return Phrase(text, Binding.WORDS, is_open=True, has_lead=True)
            return _for_each(speaker, entries, those)
    if isinstance(item, Call) and not item.effects and calls.takes_only(speaker, item, each.name):
        return _for_each(speaker, Phrase(speaker.link(speaker.voice.ruleset.functions[item.name])), those)
    if each.name in variables_in(item) or not item.rolls:
        return None
    count = times_of(each)
    if count and isinstance(item, Roll) and isinstance(item.args[0], Literal):
        texts = (speaker.phrase(part).closed(Binding.SIGN).text for part in (item, count))
        return speaker.compose(
            "idiom.rolls" if isinstance(count, Literal) else "idiom.many_rolls", Binding.WORDS, *texts
        )._replace(has_lead=True)
    one = speaker.phrase(item)
    return _for_each(
        speaker, Phrase(speaker.voice.say("expression.roll", one.text)) if _is_bare_dice(item) else one, those
    )


def _is_bare_dice(node: Expr) -> bool:
    return isinstance(node, Roll) and isinstance(node.args[0], Literal)


def _has_fallback(entry: Expr) -> bool:
    """One that a reader would not assume."""
    return len(entry.args) > 2 and not (isinstance(entry.args[2], Literal) and not entry.args[2].value)


def _for_each(speaker: Speaker, one: Phrase, those: Operand) -> Phrase:
    return speaker.compose("idiom.for_each", Binding.WORDS, Operand(one, Binding.SUM), those)._replace(has_lead=True)


def times_of(each: Each) -> Expr | None:
    """How many times it goes round, if it counts from 1."""
    if each.condition or not is_operation(each.source, "range"):
        return None
    first, last = each.source.args
    return last if isinstance(first, Literal) and first.value == 1 else None


def gathered(speaker: Speaker, node: Apply) -> Phrase | None:
    """The sum, the number or an extreme of such a list."""
    if found := first_place(node):
        things, item = (speaker.phrase(part).closed(Binding.WHOLE).text for part in found)
        return speaker.compose("idiom.place_of", Binding.WORDS, things, plain(item).removeprefix("the "))
    each = node.args[0] if node.args else None
    if not isinstance(each, Each):
        return None
    if node.name == "count" and each.condition and not each.item.effects:
        if values := _over_entries(each.condition, each):
            each = values.with_args(values.source, Variable(values.source.type.inner, each.name), values.item)
        assert each.condition
        clause = _relative(speaker, speaker.revealed(each.condition), each)
        if not clause:
            return None
        source = _source(speaker, each)
        if speaker.voice.locale.is_english and not speaker.voice.locale.is_many(source):
            source = words("those in ", source)
        phrase = speaker.compose(
            "idiom.counted", Binding.WORDS, english.bare(source) if len(source) == 2 else source, clause
        )
        return phrase._replace(is_open=True, ends_in_condition=True)
    if node.name in _GATHERED and (whole := made(speaker, each)) and whole.binding == Binding.WHOLE:
        return Phrase(speaker.voice.say(f"op.{node.name}", whole.text))
    label = _part_of_item(speaker, each.item, each) if node.name in _GATHERED else None
    if not label and node.name == "sum" and _is_product_of_parts(speaker, each) and (those := _those(speaker, each)):
        factors = [_part_of_item(speaker, factor, each) or "" for factor in each.item.args]
        one = speaker.voice.say("op.multiply", *factors)
        return speaker.compose("idiom.total_over", Binding.WORDS, one, those)
    if not label or not (those := _those(speaker, each)):
        return None
    phrase = speaker.compose(_GATHERED[node.name], Binding.WORDS, label, those)
    return Phrase(phrase.text) if those.phrase.binding == Binding.WHOLE else phrase


def _is_product_of_parts(speaker: Speaker, each: Each) -> bool:
    return is_operation(each.item, "multiply") and all(_part_of_item(speaker, arg, each) for arg in each.item.args)


def quantified(speaker: Speaker, name: str, each: Each, holds: bool) -> Phrase | None:
    """`any` or `all`. That all hold is that there is none that does not."""
    test, is_any = speaker.revealed(each.item), name == "any"
    if about_item(speaker, test, each) and not each.condition:
        return None
    if not each.condition and (values := _over_entries(test, each)):
        return speaker.condition(Apply(test.type, name, values), holds)
    if is_any and not each.condition and (rows := _rows_tested(test, each)) and speaker.voice.locale.is_english:
        return having(speaker, each.source, rows, holds)
    own = None if is_any or each.condition or not speaker.voice.locale.is_english else _relative(speaker, test, each)
    if own and all(part.startswith("that are ") for part in re.split(" (?:and|or) (?=that|whose)", plain(own))):
        predicate = plain(own).replace("that are ", "")
        text = words("all of " if holds else "not all of ", _source(speaker, each), " are ", predicate)
        return Phrase(text, Binding.COMPARE, is_open=True, ends_in_condition=True)
    wanted = test if is_any else Apply(test.type, "not", test)
    if each.condition:
        wanted = Apply(test.type, "and", speaker.revealed(each.condition), wanted)
    clause = _relative(speaker, wanted, each)
    if clause is None:
        return None
    if speaker.voice.locale.is_english:
        source = _source(speaker, each)
        if (
            plain(clause).startswith("that are ")
            and plain(clause).count("that ") == 1
            and speaker.voice.locale.is_many(source)
        ):
            one = english.singular(source[1].text) if len(source) == 2 and source[0].text == "the " else None
            some = words("any of " if is_any == holds else "none of ", source)
            some = words("any " if is_any == holds else "no ", one) if one else some
            text = words(some, " is ", plain(clause).removeprefix("that are "))
            return Phrase(text, Binding.COMPARE, is_open=True)
        that, verb, *rest = plain(clause).split()
        if that == "that" and english.is_relation(" ".join([english.of_one(verb), *rest[:1]])) and "that" not in rest:
            text = words(
                "any of " if is_any == holds else "none of ", source, " ".join(["", english.of_one(verb), *rest])
            )
            return Phrase(text, Binding.COMPARE, is_open=True)
        verb = english.conjugated(
            f"includes {'any' if is_any == holds else 'none'}", speaker.voice.locale.is_many(source)
        )
        text = words(source, " ", verb, " ", clause)
        return Phrase(text, Binding.COMPARE, is_open=True, ends_in_condition=True)
    return _ending_in_clause(speaker, "idiom.some" if is_any == holds else "idiom.none", Binding.COMPARE, each, clause)


def _over_entries(test: Expr, each: Each) -> Each | None:
    """A test of `ratings[each]` for every row, as one of the map's values."""
    entry = test.args[0] if isinstance(test, Compare) else None
    if not entry or not is_operation(entry, "entry") or not is_item(entry.args[1], each) or test.effects:
        return None
    if any(each.name in variables_in(arg) for arg in (entry.args[0], *test.args[1:])) or not entry.type.is_numeric:
        return None
    values = Each(list_of(entry.type), each.name, each.source, entry)
    return Each(each.type, each.name, values, test.with_args(Variable(entry.type, each.name), *test.args[1:]))


def _rows_tested(test: Expr, each: Each) -> list[Expr]:
    """The values that the test looks for, if all it asks is whether the item is one of them."""
    if not isinstance(test, Compare) or len(test.args) != 2 or not is_item(test.args[0], each):
        return []
    other = test.args[1]
    wanted = (
        [other]
        if test.labels == ("equal",)
        else other.args
        if test.labels == ("in",) and is_operation(other, "list")
        else []
    )
    return list(wanted) if all(isinstance(row, Literal) for row in wanted) else []


def one_of_table(speaker: Speaker, label: str, rows: Expr) -> Words | None:
    """ "A Trauma that is not among your Traumas", where the label already says which table it is from."""
    each = rows if isinstance(rows, Each) and is_item(rows.item, rows) and rows.condition else None
    source = each.source if each else rows
    if not isinstance(source, Rows) or not names_its_table(speaker, label.rpartition(" ")[2], source):
        return None
    name = [Piece(label, link=speaker.voice.link(source.name)[0].link)]
    name = english.the(name) if " " in label else english.a(name)
    clause = _relative(speaker, speaker.revealed(each.condition), each) if each and each.condition else []
    if clause is None or (clause and not plain(clause).startswith(("that are ", "whose ", "that you "))):
        return None
    text = f" {plain(clause)}".rstrip().replace(" that are not the", ", which cannot be the", 1)
    return words(name, text.replace("that are ", "that is "))
