"""`and` and `or` in English with fewer brackets and repeats: "the Face is 1, or is not 20 and is at most Score"."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Call, Compare, Expr, Field, Literal, Variable, structure_of, unguarded
from ...model.types import NONE
from .. import english
from ..conditions import parts_of, simplified
from ..english import Kind
from ..phrase import Phrase, Speaker
from ..precedence import Binding
from ..words import Words, plain, separated, words


def joined(speaker: Speaker, parts: Sequence[tuple[Expr, bool]], needs_all: bool) -> Phrase | None:
    """None unless each part is one plain clause, but that the last may be two of the other kind."""
    *first, last = parts
    inner = parts_of(*last)
    pair = inner[1] if inner else []
    simple = [*first, *pair] if pair else list(parts)
    if len(pair) > 2 or any(parts_of(*part) for part in simple):
        return None
    if not needs_all and len(simple) == 3 and pair and (phrase := _with_natural_rolls(speaker, simple)):
        return phrase
    if needs_all and len(simple) == 2 and (exactly := _exactly(speaker, *simple)):
        return exactly
    if needs_all and len(simple) == 2:
        simple = [simple[0], (_with_that(speaker, simple[0], simple[1][0]), simple[1][1])]
    phrases = [speaker.condition(*part) for part in simple]
    is_open = any(phrase.ends_in_condition or (pair and phrase.is_open) for phrase in phrases[:-1])
    if is_open or any(phrase.binding != Binding.COMPARE for phrase in phrases):
        return None
    texts = [phrase.text for phrase in phrases]
    if not any(node.effects for node, _ in simple):
        texts = _without_repeated_subject(texts)
    if len(texts) == 2 and not (pair or needs_all) and (shared := _with_one_predicate(*texts)):
        return Phrase(shared, Binding.AND if needs_all else Binding.OR)
    # A bare "Tired" after "it is a Success" would seem to be said of "it" too.
    if plain(texts[0]).startswith("it is ") and len(texts[-1]) == 2 and not texts[-1][0].text:
        texts[-1] = words("if ", texts[-1])
    word, other = ("and", "or") if needs_all else ("or", "and")
    if pair:
        lead = "either " if needs_all else "both "
        text = words(
            separated(texts[:-2], f" {word} "),
            f", {word} ",
            lead if len(texts[-2]) == len(phrases[-2].text) else "",
            texts[-2],
            f" {other} ",
            texts[-1],
        )
    else:
        has_own = [any(sign in plain(each) for sign in (", ", " or ", " and ")) for each in texts[:-1]]
        sign = "; " if len(texts) > 2 and any(has_own) else ", " if len(texts) > 2 or any(has_own) else " "
        text = words(separated(texts[:-1], sign), f"{sign}{word} ", texts[-1])
    binding = Binding.AND if needs_all else Binding.OR
    return Phrase(text, binding, bool(pair) or phrases[-1].is_open, phrases[-1].ends_in_condition)


def _exactly(speaker: Speaker, *parts: tuple[Expr, bool]) -> Phrase | None:
    """`damage == hp and damage > 0` is one test, with an exception."""
    tests = [
        simplified(speaker, node, holds) for node, holds in parts if isinstance(node, Compare) and len(node.args) == 2
    ]
    if [name for name, _, _ in tests] != ["equal", "greater"] or any(node.effects for node, _ in parts):
        return None
    (_, subject, other), (_, again, least) = tests
    slot = speaker.slot_of(subject)
    is_lowest = isinstance(least, Literal) and slot and slot.min == least.value
    if not is_lowest or structure_of(subject) != structure_of(again):
        return None
    value = words(
        "exactly ", speaker.noun(other).closed(Binding.SUM).text, " (and not ", speaker.phrase(least).text, ")"
    )
    return Phrase(speaker.voice.say("is.so", speaker.noun(subject).closed(Binding.SUM).text, value), Binding.COMPARE)


def _with_that(speaker: Speaker, first: tuple[Expr, bool], second: Expr) -> Expr:
    """After "the Career has an Advancement", a rule's own words can call it "that": "you make that throw"."""
    test, holds = first
    if not isinstance(test, Compare) or len(test.args) != 2 or not isinstance(second, Call):
        return second
    name, there, other = simplified(speaker, test, holds)
    if name != "unequal" or other.type != NONE or not speaker.voice.ruleset.functions[second.name].reads:
        return second
    is_it = [structure_of(unguarded(arg)) == structure_of(there) and isinstance(there, Field) for arg in second.args]
    args = (Variable(arg.type, speaker.labels.stand_in("that")) if so else arg for arg, so in zip(second.args, is_it))
    return second.with_args(*args)


def _with_natural_rolls(speaker: Speaker, parts: Sequence[tuple[Expr, bool]]) -> Phrase | None:
    """`face == 20 or (face != 1 and total >= target)` is a test with two exceptions."""
    tests = [
        simplified(speaker, node, holds)
        for node, holds in parts[:2]
        if isinstance(node, Compare) and len(node.args) == 2
    ]
    if [name for name, _, _ in tests] != ["equal", "unequal"] or any(node.effects for node, _ in parts):
        return None
    (_, subject, always), (_, other, never) = tests
    are_faces = all(isinstance(face, Literal) and face.type.is_numeric for face in (always, never))
    if not are_faces or structure_of(subject) != structure_of(other) or structure_of(always) == structure_of(never):
        return None
    usual, face = (
        speaker.condition(*parts[2]).closed(Binding.COMPARE).text,
        speaker.noun(subject).closed(Binding.SUM).text,
    )
    text = words(
        usual,
        " (always if ",
        face,
        " is ",
        speaker.phrase(always).text,
        ", and never if it is ",
        speaker.phrase(never).text,
        ")",
    )
    return Phrase(text, Binding.OR)


def _subject_of(text: Words) -> str | None:
    """What stands before its verb, if that is a piece of its own."""
    for at, piece in enumerate(text):
        if piece.text.strip() in ("is", "are"):
            return plain(text[:at]).strip()
    return None


def _with_one_predicate(first: Words, second: Words) -> Words | None:
    """ "The Vault or the Alarm is Full", for two things that are said to be in one state."""
    (one, _, state), (other, _, again) = (plain(text).partition(" is ") for text in (first, second))
    if state != again or english.kind_of(state) != Kind.STATE or state.startswith("not "):
        return None
    subject = first[: next((at for at, piece in enumerate(first) if piece.text.strip() == "is"), 0)]
    return words(subject, " or ", second) if plain(subject) == one and one[:4] == other[:4] == "the " else None


def _without_repeated_subject(texts: Sequence[Words]) -> list[Words]:
    subjects = {_subject_of(text) for text in texts}
    if len(subjects) > 1 or None in subjects:
        return list(texts)
    found = [texts[0]]
    for text in texts[1:]:
        at = next(at for at, piece in enumerate(text) if piece.text.strip() in ("is", "are"))
        found.append(words(text[at].text.lstrip(), text[at + 1 :]))
    return found
