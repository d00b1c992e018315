"""Lists that are made from others, and what is asked of them."""

from __future__ import annotations

from ..model.expressions import Apply, Compare, Each, Expr, Rows, Variable, substituted, unguarded, variables_in
from ..operations.logic import OPPOSITES
from .conditions import FLIPPED, predicate
from .phrase import Operand, Phrase, Speaker
from .precedence import Binding
from .words import plain, words


def is_item(node: Expr, each: Each) -> bool:
    return isinstance(inner := unguarded(node), Variable) and inner.name == each.name


def about_item(speaker: Speaker, condition: Expr, each: Each, holds: bool = True) -> Phrase | None:
    """A condition that only compares the item with a number, without naming the item: "at least 7"."""
    if not isinstance(condition, Compare) or len(condition.args) != 2 or condition.labels[0] in ("in", "not_in"):
        return None
    name, (item, bound) = condition.labels[0], condition.args
    if is_item(bound, each):
        name, item, bound = FLIPPED.get(name, name), bound, item
    # A bound that rolls would be rolled for each item, which these words would not say.
    if not is_item(item, each) or not bound.type.is_numeric or bound.effects or each.name in variables_in(bound):
        return None
    return predicate(speaker, name if holds else OPPOSITES[name], bound, item)


def _source(speaker: Speaker, each: Each) -> Operand:
    """Only a list that is itself made from another would run on into the words after it."""
    phrase = speaker.phrase(each.source)
    is_range = isinstance(each.source, Apply) and each.source.name == "range"
    return Operand(phrase, Binding.SIGN, may_be_open=is_range)


def names_its_table(speaker: Speaker, label: str, source: Expr) -> bool:
    """ "Each Stat" needs no "in the Stats"."""
    if not isinstance(source, Rows) or not speaker.voice.locale.is_english:
        return False
    return label == source.name or plain(speaker.voice.link(source.name)).casefold().startswith(label.casefold()[:-1])


def _items(speaker: Speaker, each: Each) -> Phrase:
    """The items that it goes through: "Bonus in Bonuses where ..."."""
    label = speaker.labels.variable(each.name)
    items = speaker.compose("each.item", Binding.WORDS, label, _source(speaker, each))._replace(has_lead=True)
    if names_its_table(speaker, label, each.source):
        items = Phrase(words(label))
    if not each.condition:
        return items
    condition = Operand(speaker.condition(each.condition), Binding.OR)
    where = speaker.compose("expression.where", Binding.WORDS, items.text, condition)
    return where._replace(has_lead=True, ends_in_condition=True)


def _apart_from_you(speaker: Speaker, each: Each) -> Each:
    """A loop's item can be "you", while a list's item of the same id is not."""
    slot = speaker.labels.slot(each.name)
    if each.name != speaker.labels.you or slot is None:
        return each
    item = Variable(slot.type, speaker.labels.stand_in(speaker.labels.variable(each.name)))
    return Each(each.type, item.name, each.source, *(substituted(arg, {each.name: item}) for arg in each.args[1:]))


def each_phrase(speaker: Speaker, each: Each) -> Phrase:
    each = _apart_from_you(speaker, each)
    if not is_item(each.item, each):
        item = Operand(speaker.phrase(each.item), Binding.SUM)
        return speaker.compose("each.made", Binding.WORDS, item, Operand(_items(speaker, each), Binding.WORDS))
    if not each.condition:
        return speaker.phrase(each.source)
    if about := about_item(speaker, each.condition, each):
        return speaker.compose("each.those", Binding.WORDS, _source(speaker, each), Operand(about, Binding.COMPARE))
    return speaker.compose("each.kept", Binding.WORDS, Operand(_items(speaker, each), Binding.WORDS))


def counted(speaker: Speaker, each: Each) -> Phrase:
    """What each item would be makes no difference to their number."""
    each = _apart_from_you(speaker, each)
    about = about_item(speaker, each.condition, each) if each.condition else None
    if about:
        return speaker.compose(
            "each.count_those", Binding.WORDS, _source(speaker, each), Operand(about, Binding.COMPARE)
        )
    return speaker.compose("each.count", Binding.WORDS, Operand(_items(speaker, each), Binding.WORDS))


def quantified(speaker: Speaker, name: str, each: Each, holds: bool) -> Phrase:
    """`any` or `all` of a list of conditions. That not all hold is that some does not."""
    each = _apart_from_you(speaker, each)
    word = {("any", True): "any", ("any", False): "none", ("all", True): "all", ("all", False): "any"}[name, holds]
    item_holds = holds or name == "any"
    about = None if each.condition else about_item(speaker, each.item, each, item_holds)
    if about:
        return speaker.compose(
            f"each.{word}_is", Binding.COMPARE, _source(speaker, each), Operand(about, Binding.COMPARE)
        )
    items, condition = _items(speaker, each), speaker.condition(each.item, item_holds)
    phrase = speaker.compose(f"each.{word}", Binding.COMPARE, items.text, Operand(condition, Binding.OR))
    return phrase._replace(is_open=True, ends_in_condition=True)
