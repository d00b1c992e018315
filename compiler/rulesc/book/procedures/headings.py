"""The words that open a branch or a loop: "On a Weak hit", "If you are Wounded", "Do this 3 times"."""

from __future__ import annotations

from ...model.expressions import Apply, Compare, Deal, Expr, Field, Literal, Variable, unguarded, variables_in
from ...model.steps import Cases, Loop, Stop, all_expressions, all_steps, message_values
from ...model.types import BOOL
from ...wording import english
from ...wording.conditions import named_row, parts_of, simplified
from ...wording.idioms import facts
from ...wording.idioms.comparisons import is_operation
from ...wording.idioms.quantities import limit_in
from ...wording.idioms.values import member_of
from ...wording.labels import ENTRY, GOING_ON, LAST
from ...wording.lists import names_its_table
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Piece, Words, plain, uncapitalised, words


def heading(phraser: Phraser, condition: Expr, is_later: bool = False) -> Words:
    """One that `is_later` applies only if those above it do not."""
    say = phraser.voice.say
    text = occasion(phraser, condition)
    found = parts_of(condition, True)
    if not text and found and found[0] and found[1][0][1] and (first := occasion(phraser, found[1][0][0])):
        rest = [part if holds else Apply(BOOL, "not", part) for part, holds in found[1][1:]]
        text = words(first, ", if ", phraser.text(rest[0] if len(rest) == 1 else Apply(BOOL, "and", *rest)))
    if text:
        return words("otherwise, ", text) if is_later else text
    if is_later:
        return say("idiom.otherwise_if", phraser.text(condition))
    return uncapitalised(say("step.if", phraser.text(condition)))


def occasion(phraser: Phraser, condition: Expr) -> Words | None:
    """ "On a Strong hit", if the condition only asks how something came out, and a reader can tell what."""
    if not phraser.voice.locale.is_english:
        return None
    holds = True
    while is_operation(condition, "not"):
        condition, holds = condition.args[0], not holds
    if isinstance(condition, Variable) and condition.name == LAST:
        return words("on a yes" if holds else "on a no")
    if fact := facts.fact_of(phraser, condition, holds):
        is_given = isinstance(condition, Variable) and phraser.labels.is_input(condition.name)
        is_event = fact.kind == english.Kind.EVENT and fact.holds and not fact.subject and not is_given
        return words("on ", english.a(words(fact.label))) if is_event else None
    if not isinstance(condition, Compare) or len(condition.args) != 2 or condition.args[0].type.kind != "row":
        return None
    name, subject, other = simplified(phraser, condition, holds)
    rows = [other] if name == "equal" else list(other.args) if name == "in" and is_operation(other, "list") else []
    if (
        not rows
        or not all(isinstance(row, Literal) and row.value for row in rows)
        or not _is_outcome(phraser, unguarded(subject))
    ):
        return None
    return words("on ", phraser.voice.locale.listed([named_row(phraser, row).text for row in rows], "list.or"))


def _is_outcome(phraser: Phraser, subject: Expr) -> bool:
    """Whether it has just been rolled, or else is the rule's only value from a table of hits and misses."""
    owner = subject.args[0] if isinstance(subject, Field) else subject
    if not isinstance(owner, Variable):
        return False
    if owner.name == LAST or (owner is subject and owner.name == ENTRY):
        return True
    voice, table = phraser.voice, phraser.voice.ruleset.table(subject.type.name)
    names = (voice.row_name(table.value_of(position)) for position in range(len(table.rows)))
    rivals = [
        slot for slot in phraser.labels.slots() if slot.type.required == subject.type.required and not slot.is_local
    ]
    is_alone = len(rivals) <= 1 and (owner is subject or not plain(phraser.phrase(subject).text).count(" of "))
    is_own = owner is subject or owner.type.name in voice.ruleset.functions
    return is_alone and is_own and any(map(english.is_event, names))


def each_of(phraser: Phraser, people: Expr) -> Words:
    one = member_of(phraser, people)
    return words(f"each {one}") if one else words("each of ", phraser.whole(people).closed(Binding.WHOLE).text)


def loop_heading(phraser: Phraser, loop: Loop) -> Words:
    say, items, label = phraser.voice.say, loop.items, phraser.labels.variable(loop.name)
    may_end_early = loop.condition or any(isinstance(step, Stop) for step in all_steps(loop.steps))
    if not is_operation(items, "range"):
        text = say("step.each", label, phraser.whole(items).at(Binding.SIGN).text)
        if loop.name == phraser.labels.you:
            text = words(each_of(phraser, items), " in turn does this")
        elif (
            isinstance(items, Deal)
            and isinstance(items.count, Literal)
            and items.count.value == 1
            and phraser.voice.locale.is_english
        ):
            text = words(f"for one {label} drawn at random from ", phraser.whole(items.args[0]).at(Binding.SIGN).text)
        elif names_its_table(phraser, label, items):
            text = words("for each ", [Piece(label, link=phraser.voice.link(items.type.inner.name)[0].link)])
    else:
        phraser.start(items)
        first, last = (phraser.phrase(end).closed(Binding.SUM).text for end in items.args)
        is_from_one = isinstance(items.args[0], Literal) and items.args[0].value == 1
        is_english = phraser.voice.locale.is_english
        if is_from_one and is_english and english.is_period(label) and isinstance(items.args[1], Literal):
            text = words("for up to " if may_end_early else "for each of ", last, f" {label}s")
            if label == "Round" and loop.condition:
                text = words("play", text[0].text.removeprefix("for"), text[1:])
        elif (
            is_from_one
            and is_english
            and not may_end_early
            and not _reads(loop, loop.name)
            and _counts_things(phraser, items.args[1])
        ):
            text = words("for each of ", phraser.noun(items.args[1]).text)
        elif is_from_one and not _reads(loop, loop.name):
            key = "step.times" if isinstance(items.args[1], Literal) else "step.repeat"
            text = say(f"{key}_at_most" if may_end_early else key, last)
        else:
            text = say("step.count", label, say("op.range", first, last))
    if loop.condition and variables_in(loop.condition) != {GOING_ON}:
        text = _with_condition(phraser, text, loop, loop.condition)
    return uncapitalised(text)


def _with_condition(phraser: Phraser, text: Words, loop: Loop, condition: Expr) -> Words:
    """ "As long as" would seem to repeat each item of a list, or to end a round in the middle."""
    say, locale = phraser.voice.say, phraser.voice.locale
    parts = (parts_of(condition, holds=False) or (False, []))[1]
    if locale.has_idioms and not is_operation(loop.items, "range"):
        text = say("idiom.up_to_first", text, phraser.whole(condition, holds=False).text)
    elif locale.is_english and parts and all(is_operation(part, "not") for part, _ in parts):
        text = say("idiom.until", text, phraser.whole(condition, holds=False).text)
    else:
        text = say("step.while", text, phraser.text(condition))
    return say("idiom.rolled_anew", text) if condition.rolls and locale.has_idioms else text


def _counts_things(phraser: Phraser, count: Expr) -> bool:
    """As "your Terms served" does, with or without a limit."""
    inner = unguarded((limit_in(count) or [count])[0])
    found = phraser.part_in(inner)
    label = found[1] if found else phraser.labels.variable(inner.name) if isinstance(inner, Variable) else ""
    return english.is_plural(label) and phraser.phrase(count).binding == Binding.WHOLE


def _reads(loop: Loop, name: str) -> bool:
    expressions = all_expressions([loop])
    for step in all_steps(loop.steps):
        expressions += message_values(step)
        if isinstance(step, Cases):
            says = [*(case.say for case in step.cases), step.otherwise_say]
            expressions += [node for say in says if say for node in say.variables()]
    return any(name in variables_in(node) for node in expressions)
