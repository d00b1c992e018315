"""One value as a sentence, or as a few lines where one sentence would be a knot."""

from __future__ import annotations

from ...model.expressions import (
    Apply,
    Call,
    Conditional,
    Deal,
    Expr,
    Faces,
    Field,
    Literal,
    Roll,
    Rows,
    Throw,
    Variable,
    is_fixed,
    unguarded,
)
from ...model.rules import Function, Slot
from ...model.steps import Adjust, Assign, Loop, all_steps
from ...model.types import BOOL
from ...wording import calls
from ...wording.conditions import parts_of
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Words, capitalised, marked, plain, sentence, separated, words
from ..document import Listing, PageBlock, Paragraph

# A value that takes more characters than this is broken into lines, if it has parts to break it at.
_LONGEST_VALUE = 110
_CHANGES = {
    "add": "step.raise",
    "subtract": "step.lower",
    "min": "step.cap",
    "max": "step.floor",
    "multiply_dice": "step.multiply_dice",
    "reroll": "step.reroll",
}


class StatementWriter:
    def __init__(self, phraser: Phraser, function: Function) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._function = function
        self._say = phraser.voice.say

    def assignment(self, step: Assign) -> list[PageBlock]:
        slot = self._phraser.slot_of(step.target) or self._function.variables[step.name]
        label, value = self._phraser.text(step.target), step.value
        if isinstance(value, Call) and self._is_printed_elsewhere(value):
            text = self._call(value)
            is_named_for_rule = not step.path and plain(label) == self._phraser.labels.rule(value.name, alone=True)
            return [
                Paragraph(sentence(text if is_named_for_rule else self._say("step.is", label, _uncapitalised(text))))
            ]
        if isinstance(value, Field) and isinstance(call := value.args[0], Call) and self._is_printed_elsewhere(call):
            callee, text = self._voice.ruleset.functions[call.name], _uncapitalised(self._call(call))
            if not (callee.updates or callee.reads) or len(callee.outputs) - len(callee.updates) > 1:
                text = self._say("step.take", text, self._phraser.labels.part(call.type, value.name))
            return [Paragraph(sentence(self._say("step.is", label, text)))]
        if change := self._change(step, label, slot):
            return [Paragraph(sentence(change))]
        return self.setting(label, value, slot)

    def adjustment(self, step: Adjust) -> list[PageBlock]:
        slot = self._phraser.slot_of(step.target)
        amount = self._phraser.whole(step.value, slot and slot._replace(signed=False)).closed(Binding.SUM)
        return [Paragraph(sentence(self._say(_CHANGES[step.operation], self._phraser.text(step.target), amount.text)))]

    def action(self, call: Call) -> Paragraph:
        return Paragraph(sentence(self._call(call)))

    def setting(self, label: Words, value: Expr, slot: Slot) -> list[PageBlock]:
        unit = self._voice.text(slot.unit)
        if unit and not isinstance(value, Literal):
            label = self._say("step.in_unit", label, unit)
        return self._in_lines(label, value, slot) or [Paragraph(sentence(self._in_one_line(label, value, slot)))]

    def condition(self, key: str, node: Expr) -> list[PageBlock]:
        """The sentence `key`, which ends in a condition."""
        if lines := self._condition_lines(node, holds=True):
            return [Paragraph(capitalised(self._say(key, lines[0]))), lines[1]]
        return [Paragraph(sentence(self._say(key, self._phraser.text(node))))]

    def _is_printed_elsewhere(self, call: Call) -> bool:
        """A hidden formula is spelt out instead, a column's is in its table, and random results are rolled on."""
        callee = self._voice.ruleset.functions[call.name]
        return not callee.value or not (callee.header.hidden or callee.is_column or callee.has_results or callee.reads)

    def _call(self, call: Call) -> Words:
        phraser, callee = self._phraser, self._voice.ruleset.functions[call.name]
        phraser.start()
        if callee.reads:
            return phraser.phrase(call).text
        given = calls.worth_saying(phraser, call, callee.inputs)
        texts = [calls.argument(phraser, argument, in_a_sentence=True).text for argument in given]
        joiner = self._voice.locale["call.and"].replace("{0}", "").replace("{1}", "")
        if any(joiner in plain(text) or ", " in plain(text) for text in texts):
            arguments = separated(texts, "; ")
        else:
            arguments = self._voice.locale.listed(texts, "call.and")
        name = phraser.link(callee, alone=True)
        key = "step.work_out" if callee.value and not callee.rolls else "step.call"
        return self._say(f"{key}_with", name, arguments) if texts else self._say(key, name)

    def _change(self, step: Assign, label: Words, slot: Slot) -> Words | None:
        """A step that only moves its variable: "Add 2 to Damage"."""
        value = step.value
        if not isinstance(value, Apply) or value.name not in _CHANGES or len(value.args) != 2:
            return None
        old, change = value.args
        is_own = isinstance(unguarded(old), Variable | Field) and plain(self._phraser.text(old)) == plain(label)
        if not is_own or value.type.kind == "row" or _root_of(old) != step.name:
            return None
        amount = self._phraser.whole(change, slot._replace(signed=False)).closed(Binding.SUM)
        return self._say(_CHANGES[value.name], label, amount.text)

    def _in_one_line(self, label: Words, value: Expr, slot: Slot) -> Words:
        phraser = self._phraser
        phraser.start()
        if table := phraser.table_rolled_on(value) or phraser.results_rolled_on(value):
            return self._say("step.table", label, table)
        if isinstance(value, Deal) and all(isinstance(count, Literal) for count in value.args[1:]):
            items, *count = (phraser.whole(arg).at(Binding.SIGN).text for arg in value.args[:2])
            if value.weights and isinstance(value.args[0], Rows):
                return self._say("step.deal_rolled", label, phraser.voice.link(value.args[0].name), *count)
            return self._say("step.deal" if count else "step.draw", label, items, *count)
        if isinstance(value, Faces) and isinstance(value.args[0], Literal | Throw):
            return self._say(
                "step.faces_in_order" if self._order_matters() else "step.faces", label, phraser.text(value.args[0])
            )
        text = phraser.text(value, slot)
        if _starts_with_roll(value):
            return self._say("step.roll", label, text)
        if value.type == BOOL and not isinstance(value, Literal | Conditional):
            return self._say("step.holds", label, text)
        return self._say("step.set" if value.type.is_numeric else "step.is", label, text)

    def _order_matters(self) -> bool:
        """Whether the rule picks an item of a list by its place, or goes through one step by step."""
        has_loop = any(
            isinstance(step, Loop) and not isinstance(step.items, Apply) for step in all_steps(self._function.steps)
        )
        return has_loop or any(isinstance(node, Apply) and node.name == "item" for node in self._function.nodes())

    def _in_lines(self, label: Words, value: Expr, slot: Slot) -> list[PageBlock] | None:
        if isinstance(value, Conditional) and (isinstance(value.args[2], Conditional) or self._is_long(value)):
            return [Paragraph(capitalised(self._say("step.by_line", label))), self._choice_lines(value, slot)]
        if value.type == BOOL and (lines := self._condition_lines(value, holds=True)):
            return [Paragraph(capitalised(self._say("step.holds", label, lines[0]))), lines[1]]
        terms = _terms_of(value)
        if len(terms) > 2 and (self._is_long(value) or sum(_is_only_sometimes(term) for _, term in terms) > 1):
            lines_of_sum = Listing([[Paragraph(self._term(is_added, term))] for is_added, term in terms])
            return [Paragraph(capitalised(self._say("step.sum", label))), lines_of_sum]
        return None

    def _is_long(self, node: Expr) -> bool:
        return len(plain(self._phraser.text(node))) > _LONGEST_VALUE

    def _choice_lines(self, value: Expr, slot: Slot) -> Listing:
        lines: list[tuple[Words, Expr]] = []
        while isinstance(value, Conditional):
            lines.append((self._say("step.when", self._phraser.text(value.args[0])), value.args[1]))
            value = value.args[2]
        lines.append((self._say("step.otherwise"), value))
        items = []
        for lead, result in lines:
            text = words(marked(capitalised(lead), "strong"), " ", self._phraser.text(result, slot))
            items.append([Paragraph(sentence(text))])
        return Listing(items)

    def _condition_lines(self, node: Expr, holds: bool) -> tuple[Words, Listing] | None:
        """The words that lead into the parts of a long `and` or `or`, and those parts."""
        found = parts_of(node, holds)
        if found is None or not self._is_long(node):
            return None
        needs_all, parts = found
        items: list[list[PageBlock]] = []
        for part, part_holds in parts:
            if inner := self._condition_lines(part, part_holds):
                items.append([Paragraph(inner[0]), inner[1]])
            else:
                items.append([Paragraph(self._phraser.whole(part, holds=part_holds).text)])
        return self._say("step.all_of" if needs_all else "step.any_of"), Listing(items)

    def _term(self, is_added: bool, term: Expr) -> Words:
        amount = term.args[1] if _is_only_sometimes(term) else term
        phrase = self._phraser.whole(amount)
        text = phrase.text if is_added else self._say("step.minus", phrase.closed(Binding.PRODUCT).text)
        if amount is term:
            return text
        text = phrase.closed(Binding.SUM).text if is_added else text
        return self._say("step.only_if", text, self._phraser.text(term.args[0]))


def _terms_of(value: Expr) -> list[tuple[bool, Expr]]:
    """What a sum adds and takes away, each with whether it is added."""
    if isinstance(value, Apply) and value.name in ("add", "subtract"):
        return [*_terms_of(value.args[0]), (value.name == "add", value.args[1])]
    return [(True, value)]


def _is_only_sometimes(term: Expr) -> bool:
    """As in `2 if aimed else 0`."""
    return isinstance(term, Conditional) and isinstance(term.args[2], Literal) and term.args[2].value == 0


def _starts_with_roll(value: Expr) -> bool:
    if isinstance(value, Apply) and value.name in ("min", "max", "clamp") and all(map(is_fixed, value.args[1:])):
        return len(value.args) == (3 if value.name == "clamp" else 2) and _starts_with_roll(value.args[0])
    first = _terms_of(value)[0][1]
    return isinstance(first, Roll) and isinstance(first.args[0], Literal | Throw)


def _root_of(node: Expr) -> str | None:
    node = unguarded(node)
    while isinstance(node, Field):
        node = unguarded(node.args[0])
    return node.name if isinstance(node, Variable) else None


def _uncapitalised(text: Words) -> Words:
    """For the compiler's own verb after a colon. A sentence that starts with a rule's name is left alone."""
    first = text[0]
    return text if first.link else [first._replace(text=first.text[:1].lower() + first.text[1:]), *text[1:]]
