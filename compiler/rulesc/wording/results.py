"""Random results in words."""

from __future__ import annotations

from ..model.expressions import (
    Apply,
    Call,
    Constant,
    Expr,
    Field,
    Literal,
    Lookup,
    Pick,
    Roll,
    Sentence,
    Throw,
    unguarded,
)
from . import english
from .phrase import Operand, Phrase, Speaker
from .precedence import Binding
from .words import Words, filled, separated, words


def result_text(speaker: Speaker, result: Expr) -> Words:
    """Dice and figures stand as they are: "2d6 coins". Anything else that is to be filled in is in square brackets."""
    assert isinstance(result, Sentence)
    lookups = [node for node in map(unguarded, result.args) if isinstance(node, Lookup) and not node.effects]
    if len(lookups) > 2 and len({node.name for node in lookups}) == 1 and speaker.voice.locale.has_idioms:
        # One table for many blanks is named once.
        keys = {id(node): words("[", speaker.phrase(node.args[0]).text, "]") for node in lookups}
        parts = [keys.get(id(unguarded(value))) or _part(speaker, value) for value in result.args]
        text, table = filled(speaker.voice.text(result.wording), parts), speaker.voice.link(lookups[0].name)
        is_numeric = all(node.args[0].type.is_numeric for node in lookups)
        if is_numeric and not any(value.type.is_numeric for value in result.args):
            return speaker.voice.say("idiom.numbers_on", text, table)
        labels = speaker.voice.locale.listed([speaker.phrase(node.args[0]).text for node in lookups])
        return speaker.voice.say("idiom.each_on", text, table, labels)
    return filled(speaker.voice.text(result.wording), [_part(speaker, value) for value in result.args])


def _part(speaker: Speaker, value: Expr) -> Words:
    voice, node = speaker.voice, unguarded(value)
    if isinstance(node, Constant) and (constant := voice.ruleset.functions[node.name].constant):
        return voice.worded(constant.value, voice.slot_of(node))
    if isinstance(node, Field) and (row := voice.fixed_row(node.args[0])) and node.name in voice.ruleset.row(row).cells:
        return voice.worded(voice.ruleset.row(row).cells[node.name].value, voice.slot_of(node))
    if isinstance(node, Literal) or is_plain_roll(node):
        return speaker.phrase(node).closed(Binding.SIGN).text
    if isinstance(node, Lookup) and (table := speaker.table_rolled_on(node)):
        return words("[", table, "]")
    phrase = speaker.results_rolled_on(node) if isinstance(node, Call) else None
    return words("[", phrase or _blank(speaker, node), "]")


def _blank(speaker: Speaker, node: Expr) -> Words:
    text = speaker.phrase(node).text
    return english.bare(text) if len(text) == 2 else text


def is_plain_roll(node: Expr) -> bool:
    """Only dice and numbers, such as `2d6 * 10`."""
    return node.rolls and all(
        isinstance(part, Roll | Throw | Literal) or (isinstance(part, Apply) and part.type.is_numeric)
        for part in node.walk()
    )


def quoted(speaker: Speaker, result: Expr) -> Phrase:
    return Phrase(speaker.voice.say("name.quoted", result_text(speaker, result)))


def pick_phrase(speaker: Speaker, pick: Pick) -> Phrase:
    """All the results in one phrase, for a rule that has no table on the page."""
    voice = speaker.voice
    choices = [
        voice.say("expression.named", voice.range(covered), quoted(speaker, result).text)
        for covered, result in zip(pick.ranges, pick.results)
        if covered
    ]
    key = Operand(speaker.phrase(pick.key), Binding.SUM)
    return speaker.compose("expression.pick", Binding.WORDS, key, separated(choices, "; "))
