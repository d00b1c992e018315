"""A sum, a condition or a choice of values as a list, where one sentence would be a knot."""

from __future__ import annotations

from ...model.expressions import Apply, Conditional, Expr
from ...model.rules import Slot
from ...wording.conditions import parts_of
from ...wording.idioms.quantities import is_only_sometimes
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Words, capitalised, marked, plain, sentence, words
from ..document import Listing, PageBlock, Paragraph

# A value that takes more characters than this is broken into lines, if it has parts to break it at.
_LONGEST_VALUE = 110


def is_long(phraser: Phraser, node: Expr, longest: int = _LONGEST_VALUE) -> bool:
    return len(plain(phraser.text(node))) > longest


def needs_lines(phraser: Phraser, value: Expr, longest: int = _LONGEST_VALUE) -> bool:
    """Whether it is a sum that does."""
    terms = [term for _, term in _terms_of(value)]
    return len(terms) > 2 and (is_long(phraser, value, longest) or any(map(is_only_sometimes, terms[:-1])))


def sum_lines(phraser: Phraser, value: Expr) -> Listing:
    return Listing([[Paragraph(_term(phraser, is_added, term))] for is_added, term in _terms_of(value)])


def _terms_of(value: Expr) -> list[tuple[bool, Expr]]:
    """What a sum adds and takes away, each with whether it is added."""
    if isinstance(value, Apply) and value.name in ("add", "subtract"):
        return [*_terms_of(value.args[0]), (value.name == "add", value.args[1])]
    return [(True, value)]


def _term(phraser: Phraser, is_added: bool, term: Expr) -> Words:
    say, amount = phraser.voice.say, term.args[1] if is_only_sometimes(term) else term
    phrase = phraser.whole(amount)
    text = phrase.text if is_added else say("step.minus", phrase.at(Binding.PRODUCT).text)
    if amount is term:
        return text
    text = phrase.closed(Binding.SUM).text if is_added else say("step.minus", phrase.closed(Binding.PRODUCT).text)
    return say("step.only_if", text, phraser.text(term.args[0]))


def choice_lines(phraser: Phraser, value: Expr, slot: Slot) -> Listing:
    say, lines = phraser.voice.say, []
    while isinstance(value, Conditional):
        lines.append((say("step.if", phraser.text(value.args[0])), value.args[1]))
        value = value.args[2]
    lines.append((say("step.otherwise"), value))
    texts = (words(marked(capitalised(lead), "strong"), " ", phraser.text(result, slot)) for lead, result in lines)
    return Listing([[Paragraph(sentence(text))] for text in texts])


def condition_lines(phraser: Phraser, node: Expr, holds: bool = True) -> tuple[Words, Listing] | None:
    """The words that lead into the parts of a long `and` or `or`, and those parts."""
    found = parts_of(node, holds)
    if found is None or not is_long(phraser, node):
        return None
    needs_all, parts = found
    items: list[list[PageBlock]] = []
    for part, part_holds in parts:
        if inner := condition_lines(phraser, part, part_holds):
            items.append([Paragraph(inner[0]), inner[1]])
        else:
            items.append([Paragraph(phraser.whole(part, holds=part_holds).text)])
    return phraser.voice.say("step.all_of" if needs_all else "step.any_of"), Listing(items)
