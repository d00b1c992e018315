"""Yes-or-no labels as English clauses: "you are not Dead", "it is a Critical hit", "the Bow shoots arrows"."""

from __future__ import annotations

from typing import NamedTuple

from ...model.expressions import Call, Expr, Variable, unguarded, variables_in
from ...model.rules import OUTCOME, ROW, Slot
from .. import calls, english
from ..english import Kind
from ..labels import LAST
from ..phrase import Phrase, Speaker
from ..precedence import Binding
from ..words import AnyWords, Words, plain, words


class Fact(NamedTuple):
    """`subject` is whom it is about, if anyone. Unless it `holds`, the clause is denied."""

    label: str
    subject: Words | None
    holds: bool

    @property
    def kind(self) -> Kind:
        return english.kind_of(self.label)

    @property
    def is_many(self) -> bool:
        return english.is_plural(plain(self.subject or []).rpartition("'s ")[2])


def fact_of(speaker: Speaker, node: Expr, holds: bool) -> Fact | None:
    """For a variable, a field, a cell or an output. A no goes by its own name where it has one."""
    node = unguarded(node)
    # What is asked of a result, as in a grid, is a heading and no sentence.
    is_asked = OUTCOME in variables_in(node) and (not node.args or isinstance(node.args[0], Variable))
    if not speaker.voice.locale.is_english or is_asked:
        return None
    if isinstance(node, Variable) and (slot := speaker.labels.slot(node.name)):
        fact = _fact(speaker, slot, speaker.labels.variable(node.name), None, holds)
        if fact.kind == Kind.EVENT and speaker.labels.is_contested(node.name):
            return fact._replace(subject=words("the overall result"))
        return _of_you(speaker, fact) if speaker.labels.is_output(node.name) else fact
    found = speaker.part_in(node)
    if found is None or (isinstance(node, Call) and not calls.needs_nothing_said(speaker, node)):
        return None
    slot, label, owner = found
    is_result = owner.type.name in speaker.voice.ruleset.functions
    fact = _fact(speaker, slot, label, speaker.owner_of(label, owner, may_go_unsaid=is_result), holds)
    if (
        isinstance(owner, Variable)
        and owner.name == LAST
        and fact.kind == Kind.EVENT
        and speaker.labels.is_own_and_contested(label)
    ):
        return fact._replace(subject=words("that result"))
    if isinstance(owner, Variable) and owner.name == ROW and speaker.voice.ruleset.is_character(owner.type):
        return fact._replace(subject=words("you"))
    return _of_you(speaker, fact) if is_result else fact


def _of_you(speaker: Speaker, fact: Fact) -> Fact:
    """An outcome such as "Falls" is the player's, where nobody else is about."""
    is_yours = not fact.subject and english.is_deed(fact.label) and not speaker.labels.has_company
    return fact._replace(subject=words("you")) if is_yours else fact


def _fact(speaker: Speaker, slot: Slot, label: str, subject: Words | None, holds: bool) -> Fact:
    negative = None if holds else speaker.labels.negative(slot)
    return Fact(negative, subject, True) if negative else Fact(label, subject, holds)


def clause(fact: Fact, is_new: bool = False) -> Phrase:
    """If it `is_new`, a step has just made it so."""
    text = _about(fact, fact.subject, is_new) if fact.subject else _alone(fact, is_new)
    return Phrase(text, Binding.COMPARE)


def _about(fact: Fact, subject: Words, is_new: bool) -> Words:
    label, holds, is_you = fact.label, fact.holds, plain(subject) == "you"
    if fact.kind == Kind.VERB or english.is_deed(label):
        return words(subject, " ", english.conjugated(label, fact.is_many, holds))
    if fact.kind == Kind.STATE:
        if label.startswith("Not ") and holds:
            label, holds = label.removeprefix("Not ").removeprefix("yet " if is_new else ""), False
        return being(subject, fact.is_many, english.lowered(label), holds, is_new)
    if fact.kind == Kind.SORT or (fact.kind == Kind.EVENT and not is_you):
        return being(subject, fact.is_many, english.a(words(label)), holds, is_new and fact.kind == Kind.SORT)
    if fact.kind == Kind.CLAUSE and not is_you:
        return words(_alone(fact, is_new), " for ", subject)
    if label.startswith("No ") and holds:
        label, holds = label.removeprefix("No "), False
    if fact.kind == Kind.OTHER and " " not in label and not label.endswith("s"):
        have = english.conjugated(f"has {label}", fact.is_many, holds or is_new)
        return words(subject, (" now " if holds else " no longer ") if is_new else " ", have)
    return words(_applying(fact.label, fact.holds, is_new), " to ", subject)


def being(subject: Words, is_many: bool, state: AnyWords, holds: bool, is_new: bool = False) -> Words:
    adverb = {(True, False): "", (True, True): " now", (False, False): " not", (False, True): " no longer"}
    return words(subject, " are" if is_many else " is", adverb[holds, is_new], " ", state)


def _alone(fact: Fact, is_new: bool) -> Words:
    label, holds = english.with_verb(fact.label), fact.holds
    kind = english.kind_of(label)
    first, _, rest = label.partition(" ")
    if kind == Kind.CLAUSE and (text := label if holds else english.denied(label)):
        return words(english.lowered(text))
    if english.is_command(label):
        return words("you " if holds else "you do not ", label[0].lower(), label[1:])
    if label.startswith("No ") and kind == Kind.OTHER and holds and len(label.split()) < 4:
        return words(f"there {'are' if english.is_plural(label) else 'is'} {english.lowered(label)}")
    if kind in (Kind.EVENT, Kind.SORT):
        return being(words("it"), False, english.a(words(label)), holds, is_new and not holds)
    if kind == Kind.VERB and (first == "Is" or rest.startswith("be ")):
        return words("it ", english.conjugated(label, False, holds))
    if kind == Kind.VERB and first == "Has" and english.starts_with_noun(rest) and english.kind_of(rest) == Kind.OTHER:
        return words(f"there {'are' if english.is_plural(rest) else 'is'} {'' if holds else 'no '}{rest}")
    if kind == Kind.STATE and not is_new and (holds or first != "Not") and "," not in label:
        return words("" if holds else "not ", english.lowered(label))
    return _applying(fact.label, holds, is_new)


def _applying(label: str, holds: bool, is_new: bool) -> Words:
    is_noun = english.kind_of(label) in (Kind.OTHER, Kind.EVENT) and len(label.split()) < 3 and label[-1] != "s"
    verb = "applies" if holds else "no longer applies" if is_new else "does not apply"
    return words(label if is_noun else f"“{label}”", " ", verb)


def outcome(fact: Fact) -> Words:
    """That an output of the rule is so."""
    if (
        fact.subject
        or not fact.holds
        or english.kind_of(english.with_verb(fact.label)) in (Kind.CLAUSE, Kind.EVENT, Kind.SORT)
    ):
        return clause(fact, is_new=True).text
    if fact.label == "Yes":
        return words("the answer is yes")
    return words(f"the result is “{fact.label}”")
