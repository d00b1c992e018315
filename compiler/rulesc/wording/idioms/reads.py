"""A call in the words of its rule's own `reads`, with what it is given put in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from ...model.expressions import (
    Apply,
    Call,
    Expr,
    Literal,
    Roll,
    Variable,
    substituted,
    variables_in,
)
from ...model.prose import Prose, Run
from ...model.rules import Function
from ...model.types import BOOL
from ...operations import OPERATIONS
from .. import english
from ..calls import (
    Argument,
    added_to,
    argument,
    default_of,
    joined,
    meaning,
    reads_as_phrase,
    times_used,
    value_of,
    worth_saying,
)
from ..conditions import unnamed
from ..labels import first_character
from ..phrase import Phrase, Speaker
from ..precedence import Binding
from ..voice import Voice
from ..words import Words, capitalised, marked, plain, words

# These mark the numbers that are put into a `reads`, until the words around them are settled.
_FIGURE, _AMOUNT = _MARKS = "figure", "amount"


# A phrase with one of these in it is more than one value, and needs brackets in a sum.
_SIGNS_OF_MORE = (
    ",",
    "+",
    "−",
    "×",
    "÷",
    " - ",
    " if ",
    " or ",
    " and ",
    " plus ",
    " minus ",
    " less ",
    " times ",
    " per ",
    " for each ",
    " divided ",
    " half ",
    " twice ",
    " плюс ",
    " минус ",
)


def as_it_reads(speaker: Speaker, node: Call, callee: Function, omits_you: bool = False) -> Phrase:
    """In the callee's own `reads`, which leads to its page. What that leaves out is listed after it."""
    assert callee.reads
    voice, shown = speaker.voice, [run.expression for run in _runs_of(speaker.voice, callee.reads) if run.expression]
    values = {slot.id: default_of(slot) for slot in callee.inputs if slot.default} | dict(zip(node.labels, node.args))
    you, rest = first_character(voice.ruleset, callee), []
    is_sentence = voice.locale.is_english and not reads_as_phrase(callee)
    added: list[Words] = []
    other: Words = []
    for given in worth_saying(speaker, node, callee.inputs):
        name = given.slot.id
        if name == you and voice.locale.is_english and {"you", "your"} & set(own_words(voice, callee)):
            other = speaker.phrase(given.value).closed(Binding.WHOLE).text
            continue
        if name == you and omits_you:
            continue
        if times_used(shown, name) > 1 and given.value.effects:
            values[name] = Variable(given.slot.type, speaker.labels.borrow(given.slot))  # it is rolled only once
            rest.append(
                words(
                    voice.say(
                        "call.is", speaker.phrase(values[name]).text, meaning(speaker, given.value, given.slot).text
                    )
                )
            )
        elif not times_used(shown, name) and is_sentence and name != you and given.value.type != BOOL:
            if more := added_to(speaker, given.value, voice.label(given.slot)):
                added.append(
                    words(
                        ", adding ",
                        speaker.noun(more).closed(Binding.SUM).text,
                        " to ",
                        english.the(words(voice.label(given.slot))),
                    )
                )
            else:
                found = speaker.part_in(given.value)
                is_labelled = found and found[1] == voice.label(given.slot)
                added.append(words(", with ", argument(speaker, given, callee.inputs if is_labelled else ()).text))
        elif not times_used(shown, name):
            is_you = name == you
            rest.append(
                voice.say("call.for_whom", speaker.phrase(given.value).text) if is_you else _labelled(speaker, given)
            )

    def filled_in(run: Run) -> Words:
        assert run.expression
        slot = voice.slot_of(run.expression, callee)
        if not variables_in(run.expression) <= values.keys():
            return words(voice.label(slot) if slot else run.text)
        value = _folded(speaker, substituted(run.expression, values))
        phrase = speaker.phrase(value, slot)
        # An instruction ends with it, so nothing can be taken for more of it.
        is_at_end = not (reads_as_phrase(callee) or rest or added) and run is _last_run(voice, callee.reads)
        is_a_term = phrase.binding == Binding.SUM and _stands_between_pluses(voice, callee.reads, run)
        text = phrase.text if is_at_end or is_a_term else phrase.closed(Binding.SIGN).text
        is_figure = isinstance(value.args[0] if isinstance(value, Roll) else value, Literal)
        return marked(text, _FIGURE if is_figure else _AMOUNT) if value.type.is_numeric else text

    text = voice.clause(callee.reads, filled_in)
    if other:
        own = {run.text for run in _runs_of(voice, callee.reads) if run.kind == "text"}
        is_own = [any(piece.text[1:].rstrip(".") in each for each in own) and piece.text[1:] for piece in text]
        text = [
            piece._replace(text=english.said_of(piece.text, plain(other), omits_you)) if mine else piece
            for piece, mine in zip(text, is_own)
        ]
    name = voice.text(callee.header.name)
    if name[1:] != name[1:].lower() and plain(text)[1:].startswith(name[1:]):
        text = capitalised(text)  # it starts with the rule's title
    text = _with_amounts(_with_one_article(text) if voice.locale.is_english else text, voice.locale.is_english)
    if is_sentence and not (rest or added):
        text = _without_last_brackets(text)
    if text and not text[0].link:
        lead = text[0].text.rstrip()
        text[:1] = words([text[0]._replace(text=lead, link=voice.link(callee.id)[0].link)], text[0].text[len(lead) :])
    text = words(text, " (", joined(speaker, rest), ")") if rest else text
    text = words(text, *_as_one_with(added))
    if node.type == BOOL:
        return Phrase(text, Binding.COMPARE)
    last = _last_run(voice, callee.reads)
    ends_in_number = last and last.expression and last.expression.type.is_numeric and not rest
    own_text = f" {' '.join(own_words(voice, callee))} "
    has_sums = (
        any(sign in own_text for sign in _SIGNS_OF_MORE)
        or not voice.locale.is_english
        and any(map(str.isdigit, own_text))
    )
    if not reads_as_phrase(callee):
        return Phrase(text, Binding.WORDS, is_open=True, has_lead=True)
    starts_with_number = bool(_runs_of(voice, callee.reads)[0].expression)
    if has_sums or starts_with_number:
        return Phrase(text, Binding.WORDS, is_open=True)
    return Phrase(text, Binding.WORDS, is_open=True, has_lead=True) if ends_in_number else Phrase(text)


def _folded(speaker: Speaker, node: Expr) -> Expr:
    """Putting in figures and defaults leaves sums such as "(1 + 0) × 1"."""
    if not isinstance(node, Apply) or node.name not in ("add", "subtract", "multiply"):
        return node
    first, second = (unnamed(speaker, _folded(speaker, arg)) for arg in node.args)
    if isinstance(first, Literal) and isinstance(second, Literal):
        return Literal(node.type, OPERATIONS[node.name].value(first.value, second.value))
    is_idle = isinstance(second, Literal) and second.value == (node.name == "multiply")
    return first if is_idle else node.with_args(first, second)


def _as_one_with(added: Sequence[Words]) -> list[Words]:
    """Only the first needs its "with"."""
    first = next((text for text in added if text[0].text == ", with "), None)
    return [
        words(" and ", text[1:]) if text[0].text == ", with " and text is not first else text
        for text in sorted(added, key=lambda text: text[0].text)
    ]


def _stands_between_pluses(voice: Voice, prose: Prose | None, run: Run) -> bool:
    runs = _runs_of(voice, prose)
    at = next(at for at, each in enumerate(runs) if each is run)
    following = runs[at + 1].text.lstrip() if at + 1 < len(runs) else ""
    return at > 0 and runs[at - 1].text.rstrip().endswith("+") and not following.startswith(("×", "÷", "*", "/"))


def _runs_of(voice: Voice, prose: Prose | None) -> list[Run]:
    """In this language."""
    return [run for block in voice.prose(prose) for run in block.written.runs]


def own_words(voice: Voice, callee: Function) -> list[str]:
    return " ".join(run.text for run in _runs_of(voice, callee.reads) if run.kind == "text").casefold().split()


def _last_run(voice: Voice, prose: Prose | None) -> Run | None:
    runs = [run for run in _runs_of(voice, prose) if run.text.strip(". ")]
    return runs[-1] if runs else None


def _labelled(speaker: Speaker, given: Argument) -> Words:
    """For a list in brackets, where no "with" comes before it."""
    if given.value.type == BOOL or added_to(speaker, given.value, speaker.voice.label(given.slot)):
        return argument(speaker, given).text
    text, label = value_of(speaker, given).text, speaker.voice.label(given.slot)
    if plain(text) in (label, f"your {label}"):
        return words("with " if speaker.voice.locale.is_english else "", text)
    return speaker.voice.say("expression.named", label, text)


def _with_one_article(text: Words) -> Words:
    """ "As a {career}" loses its "a" where the value brings "the"."""
    found = list(text)
    for at, piece in enumerate(text[1:]):
        if piece.text.startswith(("the ", "your ", "that")):
            found[at] = found[at]._replace(text=re.sub(r"\b(an?|the|your) $", "", found[at].text))
    return found


def _with_amounts(text: Words, is_english: bool) -> Words:
    """ "Endure {harm} harm" suits a figure. With a label in the braces it becomes "endure harm equal to Damage"."""
    runs = [(mark, list(run)) for mark, run in groupby(text, lambda piece: piece.mark if piece.mark in _MARKS else "")]
    found: Words = []
    while runs:
        mark, run = runs.pop(0)
        if not mark:
            found += run
            continue
        amount = marked(run, "")
        following = runs[0][1][0].text if runs and not runs[0][0] and is_english else ""
        times = {"1": "once", "2": "twice"}.get(plain(amount)) if mark == _FIGURE else None
        if re.match(r" times\b", following) and (times or mark == _AMOUNT):
            found += words(times) if times else words("as many times as ", amount)
            runs[0][1][0] = runs[0][1][0]._replace(text=following.removeprefix(" times"))
        elif mark == _AMOUNT and following.startswith(" ") and english.starts_with_noun(plain(runs[0][1])):
            is_last = len(runs) == 1 and len(plain(runs[0][1]).split()) <= 2 and plain(found).endswith(" ")
            found += (
                _equal_to(runs.pop()[1], amount)
                if is_last
                else amount
                if len(amount) > 1 and amount[0].text == "("
                else words("(", amount, ")")
            )
        elif mark == _AMOUNT and is_english and re.search(r" of \w+ $", plain(found)):
            found += words("equal to ", amount)
        else:
            found += amount
    return found


def _without_last_brackets(text: Words) -> Words:
    """Nothing follows an instruction that could be taken for more of its amount."""
    start = next((at + 1 for at, piece in enumerate(text) if piece.text == " equal to "), 0)
    amount = text[start:]
    is_bracketed = start and amount[0].text == "(" and amount[-1].text == ")" and not set("(,") & set(plain(amount[1:]))
    return [*text[:start], *amount[1:-1]] if is_bracketed else text


def _equal_to(noun: Words, amount: Words) -> Words:
    noun = [noun[0]._replace(text=noun[0].text.lstrip()), *noun[1:]]
    if plain(noun).casefold() == plain(amount).casefold():
        return english.the(amount)
    if plain(english.bare(amount)).casefold().startswith(f"{plain(noun).casefold()} ") and len(amount) < 3:
        return english.the(amount)
    is_label = len(amount) == 1 and english.is_quantity(plain(amount))
    return words(noun, " equal to ", english.the(amount) if is_label else amount)
