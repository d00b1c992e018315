"""An expression in words and signs: labels, never ids, and brackets only where the reading needs them."""

from __future__ import annotations

from typing import NamedTuple

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    Lookup,
    Roll,
    Rows,
    Throw,
    Variable,
    substituted,
    unguarded,
)
from ..model.prose import Run
from ..model.rules import OUTCOME, ROW, Function, Slot
from ..model.types import NONE
from ..model.values import RowValue, as_a, as_number, humanised
from ..operations import OPERATIONS
from ..operations.logic import OPPOSITES
from ..runtime.binding import Binding
from ..runtime.dice import Dice, parts_of
from .voice import Voice
from .words import Words, bracketed, plain, separated, unstopped, words

LOOSE, OR, AND, COMPARE, WORDS, TAIL, SUM, PRODUCT, SIGN, WHOLE = Binding
BINDINGS = {
    "compare": COMPARE,
    "words": WORDS,
    "tail": TAIL,
    "sum": SUM,
    "product": PRODUCT,
    "sign": SIGN,
    "whole": WHOLE,
}
_MOST_INLINED = 40


class Phrase(NamedTuple):
    text: Words
    binding: int = WHOLE

    def at(self, binding: int) -> Words:
        return self.text if self.binding >= binding else words("(", self.text, ")")


def is_fixed(node: Expr) -> bool:
    return isinstance(node, Literal | Constant) or (isinstance(node, Field) and isinstance(node.args[0], Literal))


def written_arguments(node: Call | Build, slots: tuple[Slot, ...]) -> list[tuple[Slot, Expr]]:
    by_id = {slot.id: slot for slot in slots}
    written = len(node.labels) - (node.handed_down if isinstance(node, Call) else 0)
    return [(by_id[name], arg) for name, arg in zip(node.labels[:written], node.args) if name != ROW]


class Phraser:
    """Words the expressions of one function, or of none."""

    def __init__(self, voice: Voice, function: Function | None = None) -> None:
        self.voice = voice
        self.function = function
        self.ruleset = voice.ruleset
        self.say = voice.say
        self._inlined = 0

    def text(self, node: Expr, slot: Slot | None = None) -> Words:
        """`slot` is where the value goes, which gives a plain number its unit."""
        self._inlined = 0
        return self.phrase(node, slot).text

    def flat(self, node: Expr, slot: Slot) -> Words:
        """A value by its name, for inside brackets: "Ordinary 10". A constant's name would only repeat the slot's."""
        constant = self.ruleset.functions[node.name].constant if isinstance(node, Constant) else None
        if constant:
            return words(self.voice.value(constant.value, slot))
        text = self.text(node, slot)
        return (
            [*text[:-1], text[-1]._replace(text=f" {text[-1].text[2:-1]}")]
            if is_fixed(node) and text[-1].text[:2] == " ("
            else text
        )

    def label_of(self, run: Run) -> Words:
        assert run.expression
        node = run.expression
        return words(self.part_label(node)) if isinstance(node, Field) and node.name != "name" else self.text(node)

    def variable_label(self, name: str) -> str:
        slot = (self.function.variables.get(name) if self.function else None) or self.ruleset.terms.get(name)
        if slot and not slot.is_named and slot.type.kind in ("row", "record"):
            return plain(self.voice.link(slot.type.name))
        return (
            self.voice.label(slot) if slot else self.voice.locale["name.result"] if name == OUTCOME else humanised(name)
        )

    def part_label(self, node: Field) -> str:
        slot = self.ruleset.part(node.args[0].type, node.name)
        return self.voice.label(slot) if slot else self.voice.locale[f"name.{node.name}"]

    def phrase(self, node: Expr, slot: Slot | None = None) -> Phrase:
        match node:
            case Literal():
                is_sum = isinstance(node.value, Dice) and len(parts_of(node.value)) > 1
                is_negative = node.type.is_numeric and node.value is not None and as_number(node.value) < 0
                return Phrase(
                    words(self.voice.value(node.value, slot)), SUM if is_sum else SIGN if is_negative else WHOLE
                )
            case Variable():
                return Phrase(words(self.variable_label(node.name)))
            case Known():
                return self.phrase(node.args[0], slot)
            case Constant():
                return self._constant(node)
            case Rows():
                return Phrase(self.voice.link(node.name))
            case Field():
                return self._field(node)
            case Lookup():
                return self._lookup(node)
            case Compare() | Apply(name="and" | "or" | "not"):
                return self.condition(node)
            case Apply():
                return self._operation(node, slot)
            case Conditional():
                first, second = (self.phrase(arg, slot) for arg in node.args[1:])
                return Phrase(
                    self.say(
                        "expression.if",
                        self.condition(node.args[0]).at(OR),
                        first.at(SUM),
                        second.at(SUM if second.binding == TAIL else LOOSE),
                    ),
                    LOOSE,
                )
            case Each():
                return self._each(node)
            case Call():
                return self._call(node)
            case Build():
                return Phrase(self._with_arguments(node.type.name, node, self.ruleset.parts_of(node.type)))
        return self._dice(node)

    def _named_value(self, name: Words, value: str) -> Phrase:
        return Phrase(words(name, f" ({value})"))

    def _constant(self, node: Constant) -> Phrase:
        function = self.ruleset.functions[node.name]
        assert function.constant
        if function.header.hidden:
            return self.phrase(Literal(node.type, function.constant.value), function.outputs[0])
        return self._named_value(
            self.voice.link(node.name), self.voice.value(function.constant.value, function.outputs[0])
        )

    def _field(self, node: Field) -> Phrase:
        owner, label = unguarded(node.args[0]), self.part_label(node)
        if node.name == "name" and owner.type.kind == "row":
            return self.phrase(owner)
        if isinstance(owner, Literal) and (cell := self.ruleset.row(as_a(RowValue, owner.value)).cells.get(node.name)):
            table = self.ruleset.table(owner.type.name)
            name = words(self.voice.row_name(as_a(RowValue, owner.value)))
            name = name if len(table.columns) == 1 else self.say("expression.of_row", label, name)
            return self._named_value(name, self.voice.value(cell.value, self.ruleset.part(owner.type, node.name)))
        if isinstance(owner, Lookup) and not isinstance(owner.args[0], Roll):
            return Phrase(
                self.say("expression.cell", label, self.voice.link(owner.name), self.phrase(owner.args[0]).at(WHOLE))
            )
        if self.goes_without_saying(owner, label):
            return Phrase(words(label))
        return Phrase(self._of(label, owner))

    def _of(self, label: str, owner: Expr) -> Words:
        text = self.phrase(owner).at(WORDS)
        if isinstance(owner, Field) and self.part_label(owner) == label:
            return text
        if isinstance(owner, Variable) and plain(text).casefold() in label.casefold():
            return words(label)  # "Load penalty" says whose it is
        return self.say("expression.by_row" if owner.type.kind == "row" else "expression.part", label, text)

    def goes_without_saying(self, owner: Expr, label: str) -> bool:
        """Whether a part needs no word on what it is a part of, as "Success" needs none after a check."""
        if not isinstance(owner, Variable):
            return False
        if owner.name in (ROW, OUTCOME):
            return True
        variables = self.function.variables if self.function else {}
        is_result = isinstance(self.ruleset.rules.get(owner.type.name), Function)
        is_named = owner.name in variables and variables[owner.name].is_named
        return is_result and not is_named and all(self.voice.label(slot) != label for slot in variables.values())

    def _lookup(self, node: Lookup) -> Phrase:
        table, key = self.ruleset.table(node.name), node.args[0]
        if isinstance(key, Roll) and isinstance(key.args[0], Literal) and key.args[0].value == table.roll:
            return Phrase(self.say("expression.table_roll", self.voice.link(node.name)))
        return Phrase(self.say("expression.lookup", self.voice.link(node.name), self.phrase(key).at(TAIL)), WORDS)

    def _operation(self, node: Apply, slot: Slot | None) -> Phrase:
        name, reads, args = node.name, OPERATIONS[node.name].reads, node.args
        if reads == "same":
            return self.phrase(args[0], slot)
        if name in ("min", "max") and len(args) == 2 and node.type.kind != "row":
            value, limit = args[::-1] if is_fixed(args[0]) and not is_fixed(args[1]) else args
            key = f"{'number' if isinstance(limit, Literal) else 'op'}.{'capped' if name == 'min' else 'floored'}"
            return Phrase(self.say(key, self.phrase(value, slot).at(TAIL), self.phrase(limit, slot).at(SUM)), TAIL)
        if name in ("min", "max", "list"):
            items = self.voice.locale.listed([self.phrase(arg, slot).at(SUM) for arg in args])
            if name == "list":
                return Phrase(items, WORDS if len(args) > 1 else WHOLE)
            return Phrase(self.say(f"{'row' if node.type.kind == 'row' else 'op'}.{name}", items), WORDS)
        binding = BINDINGS[reads]
        if binding in (SUM, PRODUCT):
            left, right = (self.phrase(arg) for arg in args)
            # "Move ÷ 2, rounded, + 1" reads rightly from left to right.
            first = words(left.text, ",") if left.binding == TAIL and binding == SUM else left.at(binding)
            return Phrase(
                self.say(f"op.{name}", first, right.at(WHOLE if right.binding == SIGN else binding + 1)), binding
            )
        if binding == TAIL:
            parts = [self.phrase(args[0]).at(TAIL), *(self.phrase(arg, slot).at(SUM) for arg in args[1:])]
        else:
            loosest = WORDS if args[0].type.kind == "list" and len(args) == 1 else SUM if name == "range" else WHOLE
            parts = [self.phrase(arg).at(loosest) for arg in args]
        return Phrase(self.say(f"op.{name}", *parts), binding)

    def _each(self, node: Each) -> Phrase:
        label, source = self.variable_label(node.name), self.phrase(node.source).at(WORDS)
        item = unguarded(node.item)
        if isinstance(item, Variable) and item.name == node.name:
            text = self.say("expression.each_kept", label, source)
        else:
            text = self.say("expression.each", self.phrase(item).at(COMPARE), label, source)
        return Phrase(
            self.say("expression.where", text, self.condition(node.condition).text) if node.condition else text, WORDS
        )

    def _call(self, node: Call) -> Phrase:
        callee = self.ruleset.functions[node.name]
        given = dict(zip(node.labels, node.args))
        if callee.is_column:
            return Phrase(
                self._arguments(self._of(self.voice.label(callee.outputs[0]), given[ROW]), node, callee.inputs)
            )
        if callee.header.hidden and callee.value and self._inlined < _MOST_INLINED:
            # A helper that is not printed is spelt out where it is used.
            self._inlined += 1
            defaults = {
                slot.id: slot.default.origin or Literal(slot.type, slot.default.value)
                for slot in callee.inputs
                if slot.default
            }
            values = defaults | given
            if not callee.say:
                return self.phrase(substituted(callee.value, values), callee.outputs[0])
            text = self.voice.line(
                callee.say, lambda run: self.phrase(substituted(run.expression or node, values)).at(WORDS)
            )
            return Phrase(unstopped(text), WORDS)
        return Phrase(self._with_arguments(node.name, node, callee.inputs))

    def _with_arguments(self, rule: str, node: Call | Build, slots: tuple[Slot, ...]) -> Words:
        return self._arguments(self.voice.link(rule), node, slots)

    def _arguments(self, name: Words, node: Call | Build, slots: tuple[Slot, ...]) -> Words:
        return words(name, bracketed(self.arguments(node, slots)))

    def arguments(self, node: Call | Build, slots: tuple[Slot, ...]) -> Words:
        """Each by its input's name. Those whose value goes by that very name are only listed."""
        named, same = [], []
        for slot, arg in written_arguments(node, slots):
            label, value = self.voice.label(slot), self.phrase(arg, slot).text
            if plain(value) == label:
                same.append(value)
            else:
                named.append(
                    value if is_fixed(arg) and value[0].text == label else self.say("expression.named", label, value)
                )
        if same:
            named.append(
                self.say("expression.same", self.voice.locale.listed(same)) if named else separated(same, ", ")
            )
        return separated(named, "; ")

    def _dice(self, node: Expr) -> Phrase:
        if isinstance(node, Faces):
            return Phrase(self.say("expression.faces", self.phrase(node.args[0]).at(WHOLE)))
        if isinstance(node, Roll):
            dice = self.phrase(node.args[0])
            is_written_out = isinstance(node.args[0], Literal | Throw)
            return dice if is_written_out else Phrase(self.say("expression.roll", dice.at(WHOLE)))
        assert isinstance(node, Throw)
        count, sides = node.args
        if isinstance(sides, Literal):
            die = words(f"{self.voice.style.die}{node.pool.sides}")
        else:
            die = self.say("dice.sided", self.phrase(sides).at(SUM))
        if not (isinstance(count, Literal) and count.value == 1):
            die = self.say("dice.counted", self.phrase(count).at(WHOLE), die)
        return Phrase(self.voice.pool(node.pool, die), WORDS)

    def condition(self, node: Expr, holds: bool = True) -> Phrase:
        """That `node` is true, or that it is false."""
        if isinstance(node, Apply) and node.name == "not":
            return self.condition(node.args[0], not holds)
        if isinstance(node, Apply) and node.name in ("and", "or"):
            return self._joined([self.condition(arg, holds) for arg in node.args], (node.name == "and") == holds)
        if isinstance(node, Compare):
            pairs = zip(node.labels, node.args, node.args[1:])
            links = [self.comparison(name if holds else OPPOSITES[name], left, right) for name, left, right in pairs]
            return links[0] if len(links) == 1 else self._joined(links, holds)
        phrase = self.phrase(node)
        return phrase if holds else Phrase(self.say("op.not", phrase.at(WHOLE)), COMPARE)

    def _joined(self, parts: list[Phrase], is_and: bool) -> Phrase:
        text = parts[0].at(COMPARE)
        for part in parts[1:]:
            text = self.say("op.and" if is_and else "op.or", text, part.at(COMPARE))
        return Phrase(text, AND if is_and else OR)

    def comparison(self, name: str, left: Expr, right: Expr) -> Phrase:
        if NONE in (left.type, right.type) and name in ("equal", "unequal"):
            return Phrase(self.say(f"none.{name}", self.label_only(right if left.type == NONE else left)), COMPARE)
        if name in ("in", "not_in") and isinstance(right, Apply) and right.name == "list" and right.args:
            choices = self.voice.locale.listed([self.phrase(arg).at(SUM) for arg in right.args], "list.or")
            return Phrase(
                self.say("row.equal" if name == "in" else "row.unequal", self.phrase(left).at(SUM), choices), OR
            )
        slot = self.voice.slot_of(left, self.function)
        family = "row" if left.type.kind == "row" else "number" if isinstance(right, Literal) else "op"
        family = "range" if isinstance(right, Apply) and right.name == "range" else family
        key = f"{family}.{name}" if f"{family}.{name}" in self.voice.locale else f"op.{name}"
        return Phrase(self.say(key, self.phrase(left).at(SUM), self.phrase(right, slot).at(WORDS)), COMPARE)

    def label_only(self, node: Expr) -> Words:
        return self.phrase(node).at(WORDS)
