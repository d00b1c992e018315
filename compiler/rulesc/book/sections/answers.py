"""The answers that an example gives to its choices, by their names."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from ...model.rules import Function
from ...model.steps import Choose, Select, all_steps
from ...model.uses import reachable, uses
from ...model.visibility import printed_steps
from ...runtime.numbers import to_exact
from ...wording.voice import Voice
from ...wording.words import AnyWords, Words, separated, words

_HIDDEN = "…"


def answers_in_words(voice: Voice, function: Function, answers: Sequence[object]) -> Words:
    names = _names_of_answers(voice, function)

    def in_words(answer: object) -> Words:
        match answer:
            case list():
                return voice.locale.listed([in_words(item) for item in answer])
            case dict():
                return separated(map(in_words, answer.values()), ", ")
            case str():
                return words(names.get(answer, answer))
            case float():
                return words(voice.value(to_exact(answer)))
        assert answer is None or isinstance(answer, int)
        return words(voice.value(answer))

    texts = [in_words(answer) for answer in answers] or [voice.say("list.empty")]
    return reduce(lambda earlier, later: voice.say("example.then", earlier, later), texts)


def _names_of_answers(voice: Voice, function: Function) -> dict[str, AnyWords]:
    """Of the options and rows that a call may be offered, by their ids. Those of the nearest rule win."""
    ruleset = voice.ruleset
    names: dict[str, AnyWords] = {}
    hidden: dict[str, AnyWords] = {}
    for rule in map(ruleset.rules.get, reachable(lambda name: uses(ruleset.rules[name]), [function.rule])):
        if not isinstance(rule, Function):
            continue
        printed = {step.about.span for step in all_steps(() if rule.header.hidden else printed_steps(rule.steps))}
        for step in all_steps(rule.steps):
            if isinstance(step, Choose) and step.about.span not in printed:
                hidden |= dict.fromkeys((option.key for option in step.options), _HIDDEN)
            elif isinstance(step, Choose):
                names = {each.key: voice.say("name.quoted", voice.text(each.name)) for each in step.options} | names
            elif isinstance(step, Select) and step.items.type.leaf.kind == "row":
                table = ruleset.table(step.items.type.leaf.name)
                names = {row.id: voice.row_name(table.value_of(at)) for at, row in enumerate(table.rows)} | names
    return hidden | names
