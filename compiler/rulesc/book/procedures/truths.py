"""A step that sets a yes or a no, in English: "you are now Dead", "on a Failure, it is a Mishap"."""

from __future__ import annotations

import re

from ...model.expressions import Conditional, Expr, Literal, Variable
from ...model.rules import Function
from ...model.steps import RESULT
from ...wording import english
from ...wording.english import Kind
from ...wording.idioms import facts
from ...wording.idioms.reads import own_words
from ...wording.phrases import Phraser
from ...wording.words import Words, plain, sentence, words
from ..document import Paragraph
from .headings import occasion
from .lines import condition_lines
from .told import Told


def truth(phraser: Phraser, function: Function, target: Expr, value: Expr, is_new: bool) -> Told | None:
    is_no = isinstance(value, Literal) and not value.value
    fact = facts.fact_of(phraser, target, holds=not is_no)
    if fact is None or isinstance(value, Conditional):
        return None
    name = target.name if isinstance(target, Variable) else ""
    if name == RESULT and not function.outputs[0].is_named:
        text = phraser.voice.say("idiom.no" if is_no else "idiom.yes")
    elif phraser.labels.is_output(name):
        text = facts.outcome(fact)
    else:
        text = facts.clause(fact, is_new=not is_new or fact.kind == Kind.STATE).text
    if isinstance(value, Literal):
        return Told(text)
    if is_new:
        return _only_if(phraser, text, value)
    if lines := condition_lines(phraser, value):
        otherwise = words("otherwise ", facts.clause(fact._replace(holds=False)).text)
        return Told(words(text, " if ", lines[0]), below=[lines[1], Paragraph(sentence(otherwise))], branches=True)
    condition = occasion(phraser, value) or words("if ", phraser.text(value))
    return Told(words(text, " ", condition, ", and otherwise not"))


def answer(phraser: Phraser, function: Function, value: Expr) -> Told:
    """For a formula. A derived field is said of its record."""
    voice, label = phraser.voice, phraser.voice.label(function.outputs[0])
    kind = english.kind_of(label)
    if function.is_of_record and kind != Kind.CLAUSE:
        subject = words("you" if voice.ruleset.is_character(function.inputs[0].type) else "it")
        text = facts.clause(facts.Fact(label, subject, True)).text
    elif kind in (Kind.CLAUSE, Kind.EVENT) and not label.startswith(("Who ", "What ")):
        text = facts.outcome(facts.Fact(label, None, True))
    elif function.reads and function.rolls and own_words(voice, function)[:1] == ["you"]:
        text = _in_own_words(phraser, function)
        records = (slot.id for slot in function.inputs if slot.type.kind == "record")
        phraser.it = next(
            (name for name in records if plain(text).endswith(f"the {phraser.labels.variable(name)}")), ""
        )
    else:
        text = voice.say("idiom.yes")
    return _only_if(phraser, text, value)


def _in_own_words(phraser: Phraser, function: Function) -> Words:
    """Other pages say "you make the Survival throw", so its own says "you make the Throw"."""
    text = plain(phraser.voice.clause(function.reads, phraser.label_of))
    return words(re.sub(r"\b(\w+) \1\b", r"\1", text, flags=re.IGNORECASE))


def _only_if(phraser: Phraser, text: Words, condition: Expr) -> Told:
    if heading := occasion(phraser, condition):
        return Told(words(heading, ", ", text), branches=True)
    if lines := condition_lines(phraser, condition):
        return Told(words(text, " if ", lines[0]), below=[lines[1]], branches=True)
    return Told(words(text, " if ", phraser.text(condition)), branches=True)
