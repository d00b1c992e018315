"""Arithmetic with fewer brackets: "Damage (at most 12)", "half your Wounds (rounded down)", "plus 1 if Bonded"."""

from __future__ import annotations

from ...model.expressions import Apply, Conditional, Constant, Expr, Literal, Variable, is_fixed
from ...model.rules import Slot
from ...model.values import as_number
from .. import english
from ..conditions import unnamed
from ..phrase import Operand, Phrase, Speaker
from ..precedence import Binding
from ..words import Words, bracketed, plain, words
from .comparisons import is_operation
from .values import member_of

_LIMITS = ("min", "max")


def limit_in(node: Expr) -> tuple[Expr, Expr] | None:
    """The value and its limit, if `node` is a `min` or a `max` that only holds a value in."""
    if not isinstance(node, Apply) or node.name not in _LIMITS or len(node.args) != 2 or not node.type.is_numeric:
        return None
    first, second = node.args
    is_swapped = is_fixed(first) or (
        isinstance(second, Apply) and second.name in ("add", "subtract") and not isinstance(first, Apply)
    )
    value, limit = (second, first) if is_swapped else (first, second)
    return (
        (value, limit) if is_fixed(limit) or (isinstance(value, Apply) and value.name not in ("entry", "get")) else None
    )


def within_limits(node: Expr) -> tuple[Expr, Expr | None, Expr | None]:
    """The value, and the figures that are its lowest and its highest."""
    whole, low, high = node, None, None
    if is_operation(node, "clamp") and all(map(is_fixed, node.args[1:])):
        return node.args[0], node.args[1], node.args[2]
    while (found := limit_in(node)) and is_fixed(found[1]) and not (high if is_operation(node, "min") else low):
        low, high = (low, found[1]) if is_operation(node, "min") else (found[1], high)
        node = found[0]
    # Where the two cross, only their order says which holds.
    is_crossed = isinstance(low, Literal) and isinstance(high, Literal) and as_number(low.value) > as_number(high.value)
    return (whole, None, None) if is_crossed else (node, low, high)


def is_only_sometimes(term: Expr) -> bool:
    """As in `2 if aimed else 0`."""
    return isinstance(term, Conditional) and isinstance(term.args[2], Literal) and term.args[2].value == 0


def whole(speaker: Speaker, node: Expr, slot: Slot | None) -> Phrase | None:
    """For a value that nothing follows."""
    if is_operation(node, "max_of", "min_of") and (floored := _with_a_floor(node)):
        return speaker.whole(floored, slot)
    if is_operation(node, "add") and speaker.voice.locale.is_english and not is_only_sometimes(node.args[1]):
        first, second = map(speaker.phrase, node.args)
        count, most = (limit_in(node.args[1]) if is_operation(node.args[1], "min") else None) or (None, None)
        one = english.singular(speaker.labels.variable(count.name)) if isinstance(count, Variable) else None
        if one and isinstance(most, Literal):
            text = words(
                first.closed(Binding.SUM).text, f", plus 1 for each {one} (at most +", speaker.phrase(most).text, ")"
            )
            return Phrase(text, Binding.LOOSE, is_open=True)
        if first.has_lead and first.binding == Binding.WORDS and not first.ends_in_condition:
            return Phrase(words(first.text, ", plus ", second.at(Binding.PRODUCT).text), Binding.LOOSE, is_open=True)
    if not is_operation(node, "add", "subtract") or not is_only_sometimes(node.args[1]) or node.args[1].effects:
        return None
    assert isinstance(node, Apply)
    (test, amount, _), key = node.args[1].args, "idiom.plus_if" if node.name == "add" else "idiom.minus_if"
    amount = unnamed(speaker, amount)
    if isinstance(amount, Literal) and isinstance(amount.value, int) and amount.value < 0 and node.name == "add":
        amount, key = Literal(amount.type, -amount.value), "idiom.minus_if"
    operands = Operand(speaker.phrase(node.args[0]), Binding.SUM), Operand(speaker.phrase(amount), Binding.PRODUCT)
    return speaker.compose(key, Binding.LOOSE, *operands, Operand(speaker.condition(test), Binding.OR))


def _with_a_floor(node: Expr) -> Expr | None:
    """`max([0] + items)` is the highest of them, but at least 0."""
    joined = node.args[0]
    if not isinstance(node, Apply) or not is_operation(joined, "join") or not node.type.is_numeric:
        return None
    for one, others in (joined.args, joined.args[::-1]):
        if is_operation(one, "list") and len(one.args) == 1 and is_fixed(one.args[0]):
            return Apply(node.type, node.name.removesuffix("_of"), node.with_args(others), one.args[0])
    return None


def quantity(speaker: Speaker, node: Expr, slot: Slot | None) -> Phrase | None:
    if not isinstance(node, Apply) or not node.type.is_numeric:
        return None
    if (limited := limit_in(node)) and is_fixed(limited[1]) and not is_fixed(limited[0]):
        value = speaker.phrase(limited[0], slot)
        if value.binding == Binding.WHOLE and not plain(value.text).endswith(")"):
            key = "idiom.at_most" if node.name == "min" else "idiom.at_least"
            return speaker.compose(
                key, Binding.WHOLE, speaker.noun(limited[0], slot).text, speaker.phrase(limited[1], slot).text
            )
    if node.name == "negate" and isinstance(named := node.args[0], Constant):
        function = speaker.voice.ruleset.functions[named.name]
        assert function.constant
        figure = speaker.phrase(Literal(node.type, -as_number(function.constant.value)), slot)
        name = [] if function.header.hidden else speaker.link(function)
        return figure._replace(text=words(figure.text, bracketed(name)))
    if not speaker.voice.locale.is_english:
        return None
    if shared := _among_people(speaker, node):
        return shared
    if node.name in ("floor", "ceil") and _is_divided_by(node.args[0], 2):
        value = speaker.noun(node.args[0].args[0])
        if value.binding == Binding.WHOLE and not node.args[0].effects:
            return Phrase(words("half ", value.text, f" (rounded {'down' if node.name == 'floor' else 'up'})"))
    if node.name in ("floor", "ceil", "round") and len(node.args) == 1 and isinstance(node.args[0], Variable):
        manner = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded"}[node.name]
        return Phrase(words(speaker.phrase(node.args[0]).text, f" ({manner})"))
    if _is_divided_by(node, 100) and is_operation(product := node.args[0], "multiply"):
        amount, share = product.args
        if (own := speaker.slot_of(share)) and speaker.voice.text(own.unit) == "%":
            first, second = (speaker.noun(part).closed(Binding.WHOLE).text for part in (share, amount))
            return Phrase(words(first, " percentage of ", second), Binding.WORDS, is_open=True, has_lead=True)
    return None


def split_among(speaker: Speaker, node: Expr) -> tuple[Words, Words] | None:
    """What is shared out and among whom, if it is divided by how many characters there are, and rounded down."""
    inner = node.args[0] if is_operation(node, "floor") else None
    if not inner or not is_operation(inner, "divide") or not is_operation(inner.args[1], "count") or node.effects:
        return None
    amount, people = inner.args[0], inner.args[1].args[0]
    if not member_of(speaker, people):
        return None
    kept = amount.args[1] if is_operation(amount, "subtract") else None
    is_the_rest = isinstance(kept, Variable) and speaker.labels.is_taken_from(kept.name, amount.args[0])
    whole = words("the rest") if is_the_rest else speaker.noun(amount).closed(Binding.SUM).text
    return whole, speaker.phrase(people).text


def _among_people(speaker: Speaker, node: Apply) -> Phrase | None:
    if split := split_among(speaker, node):
        return Phrase(words(split[0], ", split evenly among ", split[1], " (round down)"), Binding.LOOSE, is_open=True)
    is_counted = node.name == "multiply" and is_operation(node.args[1], "count") and not node.effects
    if not is_counted or not (one := member_of(speaker, node.args[1].args[0])):
        return None
    amount = speaker.noun(node.args[0]).closed(Binding.WHOLE).text
    text = words("one Share" if plain(amount) == "the Share" else amount, f" for each {one}")
    return Phrase(text, Binding.WORDS, is_open=True, has_lead=True)


def _is_divided_by(node: Expr, divisor: int) -> bool:
    return is_operation(node, "divide") and isinstance(node.args[1], Literal) and node.args[1].value == divisor
