"""Expressions as the lines of an explanation: the same words, with places for the values that come up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    Lookup,
    Roll,
    Throw,
    Variable,
    unguarded,
)
from ..model.prose import Prose, Run
from ..model.rules import ROW, Function, Slot
from ..model.steps import Assign
from ..model.types import BOOL
from ..operations import OPERATIONS
from ..runtime.dice import Pool, parts_of
from .phrases import COMPARE, SIGN, SUM, TAIL, WHOLE, Phrase, Phraser, is_fixed, written_arguments
from .voice import Voice
from .words import HOLE, Piece, Text, Words, separated, words

# Python allows 200 brackets inside one another, and keeping a value adds one.
_DEEPEST_KEPT = 24
# Each level of `and` and `or` doubles a line's template, so few are followed.
_FACT_DEPTH = 5


class Places:
    """Which values a function's lines show, by number. Its languages share one of these."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        # What stands between the faces of each roll that is shown. They have the number after its total.
        self.separators: dict[Expr, str] = {}

    def number(self, key: object) -> int:
        return self._numbers.setdefault(key, 2 * len(self._numbers))

    def get(self, key: object) -> int | None:
        return self._numbers.get(key)


def hole(text: str) -> Words:
    return [Piece(f"{{{text}}}", HOLE)]


def if_kept(number: int, text: Text, otherwise: Text = "", test: str = "?") -> Words:
    return words(hole(f"{number}{test}"), text, *([hole("|"), otherwise] if otherwise else []), hole("."))


def value_at(voice: Voice, number: int, slot: Slot | None) -> Words:
    """The place for a value, with its sign and unit."""
    if slot is None or slot.type.optional or not slot.type.is_numeric:
        return hole(f"{number}{'+' if slot and slot.signed else ''}")
    return words(hole(f"{number}{'+' * slot.signed}"), voice.with_unit("", slot.unit))


def spoken(voice: Voice, function: Function, say: Prose | None, numbers: dict[Expr, int]) -> Words:
    """A `say`, with the values of its variables."""
    printed = Phraser(voice, function)

    def variable(run: Run) -> Words:
        if run.kind == "variable" and run.expression:
            return value_at(voice, numbers[run.expression], voice.slot_of(run.expression, function))
        return printed.label_of(run)

    return voice.line(say, variable)


def _is_on_lists(node: Apply) -> bool:
    return OPERATIONS[node.name].walks_lists or node.name in ("count", "item", "entry", "get")


def _may_be_nothing(term: Expr) -> bool:
    return not term.rolls and not is_fixed(term)


class Teller(Phraser):
    def __init__(self, voice: Voice, function: Function, places: Places) -> None:
        super().__init__(voice, function)
        self._places = places
        self._printed = Phraser(voice, function)
        self._depth = 0
        self._facts: dict[Expr, Words] = {}

    def value(self, node: Expr) -> Words:
        return self.total(node, self.voice.slot_of(node, self.function))

    def with_value(self, label: Text, node: Expr) -> Words:
        if node.type.kind in ("record", "map"):
            return words(label)
        return (
            words(label, " ", self.value(node)) if node.type.is_numeric else words(label, " (", self.value(node), ")")
        )

    def phrase(self, node: Expr, slot: Slot | None = None) -> Phrase:
        if is_fixed(node) or self._depth > _DEEPEST_KEPT:
            return self._printed.phrase(node, slot)
        self._depth += 1
        try:
            return self._with_values(node, slot)
        finally:
            self._depth -= 1

    def _with_values(self, node: Expr, slot: Slot | None) -> Phrase:
        match node:
            case Variable():
                return Phrase(self.with_value(self.variable_label(node.name), node))
            case Field():
                return Phrase(self._part(node))
            case Call():
                callee = self.ruleset.functions[node.name]
                return Phrase(self.with_value(self.voice.text(callee.header.name), node))
            case Lookup():
                return Phrase(
                    words(self.value(node), " (", self.voice.link(node.name), ": ", self.phrase(node.args[0]).text, ")")
                )
            case Roll() | Faces():
                return self._rolled(node)
            case Conditional():
                number = self._places.number(node.args[0])
                first, second = (self.phrase(arg, slot) for arg in node.args[1:])
                return Phrase(if_kept(number, first.text, second.text, "!"), min(first.binding, second.binding))
            case Apply(name="add" | "subtract") if _may_be_nothing(node.args[1]):
                return self._sum(node, slot)
            case Apply() if _is_on_lists(node):
                return Phrase(self._of_list(node))
            case Each():
                return Phrase(self.value(node))
            case Compare() | Apply(name="and" | "or" | "not"):
                return Phrase(self.value(node))
        return super().phrase(node, slot)

    def _sum(self, node: Apply, slot: Slot | None) -> Phrase:
        """Nothing is said of a term that came to zero."""
        left, right = (self.phrase(arg) for arg in node.args)
        first = left.text if left.binding == TAIL else left.at(SUM)
        needs_comma = left.binding == TAIL or isinstance(node.args[0], Roll)
        term = self.say(f"op.{node.name}", "," * needs_comma, right.at(WHOLE if right.binding == SIGN else SUM + 1))
        return Phrase(words(first, if_kept(self._places.number(node.args[1]), term, test="!")), SUM)

    def _part(self, node: Field) -> Words:
        owner = node.args[0]
        if owner.type.kind != "row" or (isinstance(owner, Variable) and owner.name == ROW):
            return self.with_value(self.part_label(node), node)
        if node.name == "name":
            return self.value(node)
        label, row = self.part_label(node), []
        if isinstance(owner, Lookup):
            row = self.phrase(owner.args[0]).text
            row = words(row, " → ", self.value(owner)) if self.ruleset.table(owner.name).rows[0].name else row
        return words(label, " ", self.value(node), " (", row or self.value(owner), ")")

    def _of_list(self, node: Apply) -> Words:
        if node.name in ("entry", "get"):
            return words(self._printed.text(node.args[0]), " ", self.value(node), " (", self.value(node.args[1]), ")")
        items = node.args[0]
        if isinstance(items, Faces | Variable) and not node.type.item:
            return words(
                self.say(f"op.{node.name}", *(self.phrase(arg).at(WHOLE) for arg in node.args)), " = ", self.value(node)
            )
        return words(self._printed.phrase(node).text, " (", self.value(node), ")")

    def _rolled(self, node: Roll | Faces) -> Phrase:
        dice = node.args[0]
        parts = parts_of(dice.value) if isinstance(dice, Literal) else (dice.pool,) if isinstance(dice, Throw) else ()
        pool = parts[0] if len(parts) == 1 and isinstance(parts[0], Pool) else None
        adds_up = isinstance(node, Roll) and pool is not None and pool.keep is None and isinstance(pool.sides, int)
        number = self._places.number(node)
        self._places.separators[node] = " + " if adds_up else ", "
        notation = self._printed.text(dice) if isinstance(dice, Literal) else self.value(dice)
        text = self.say("told.rolled", hole(str(number + 1)), notation)
        if not adds_up:
            return Phrase(words(text, " (", hole(str(number)), ")") if isinstance(node, Roll) else text)
        return Phrase(text, SUM if pool and (pool.size > 1 or pool.explodes or isinstance(dice, Throw)) else WHOLE)

    def total(self, node: Expr, slot: Slot | None) -> Words:
        """The place for the result of `node`."""
        return value_at(self.voice, self._places.number(node), slot)

    def working(self, node: Expr, slot: Slot | None) -> Words:
        """How a value comes about, and the value."""
        inner = unguarded(node)
        if isinstance(inner, Literal):
            return self._printed.text(inner, slot)
        if node.type == BOOL and isinstance(inner, Compare | Apply):
            return words(self.total(node, slot), " (", self.facts(node), ")")
        if isinstance(inner, Conditional) and self._depth < _DEEPEST_KEPT:
            self._depth += 1
            first, second = (self.working(arg, slot) for arg in inner.args[1:])
            self._depth -= 1
            return words(
                if_kept(self._places.number(inner.args[0]), first, second, "!"), " (", self.facts(inner.args[0]), ")"
            )
        if node.type.item or isinstance(inner, Build | Call) or (node.type.kind == "record"):
            return self.total(node, slot)
        text = self.phrase(node, slot).text
        if isinstance(inner, Variable | Field) and slot and text[0].text == self.voice.label(slot):
            is_cell = isinstance(inner, Field) and inner.args[0].type.kind == "row" and text[1].text == " "
            return text[2:] if is_cell else self.total(node, slot)
        is_computed = isinstance(inner, Apply) and not _is_on_lists(inner)
        is_sum = isinstance(inner, Roll) and self.phrase(inner).binding == SUM
        return words(text, " = ", self.total(node, slot)) if is_computed or is_sum else text

    def parts(self, fields: Mapping[Field, Slot]) -> Words:
        """A record, field by field, without those that may be nothing and are."""
        text: Words = []
        for node, slot in fields.items():
            part = words("; " if text else "", self.with_value(self.voice.label(slot), node))
            text += (
                if_kept(self._places.number(node), part, test="!")
                if text and slot.default and not slot.default.value
                else part
            )
        return text

    def target(self, step: Assign) -> Words:
        """What a step sets, with the keys that pick out a part of it."""
        last = step.path[-1] if step.path else None
        label = self.part_label(step.target) if isinstance(step.target, Field) else self.variable_label(step.name)
        return words(label, " (", self.value(last), ")") if isinstance(last, Expr) else words(label)

    def facts(self, node: Expr) -> Words:
        """What was found in testing a condition. Each part is put as it turned out, so the line is always true."""
        if node not in self._facts:
            self._depth += _FACT_DEPTH
            self._facts[node] = self._found(node)
            self._depth -= _FACT_DEPTH
        return self._facts[node]

    def reasons(self, conditions: Sequence[Expr]) -> Words:
        return words(hole(";"), *(words(self.facts(condition), hole(";")) for condition in conditions))

    def _found(self, node: Expr) -> Words:
        if isinstance(node, Known) or (isinstance(node, Apply) and node.name == "not"):
            return self._found(node.args[0])
        if (
            isinstance(node, Apply)
            and node.name in ("and", "or")
            and self._depth <= _DEEPEST_KEPT
            and len(node.args) < _DEEPEST_KEPT
        ):
            # Either all the parts were needed, or the last one tested settled it alone.
            every = separated(map(self.facts, node.args), ", ")
            last = self.facts(node.args[0])
            for arg in node.args[1:]:
                last = if_kept(self._places.number(arg), self.facts(arg), last)
            return if_kept(
                self._places.number(node), *((every, last) if node.name == "and" else (last, every)), test="!"
            )
        number = self._places.number(node)
        if isinstance(node, Compare) and len(node.args) == 2:
            return if_kept(number, self.condition(node).text, self.condition(node, False).text, "!")
        label = words(self.part_label(node)) if isinstance(node, Field) else self._printed.text(node)
        if isinstance(node, Call):
            label = words(self.voice.text(self.ruleset.functions[node.name].header.name))
        return if_kept(
            number,
            label,
            self.say("op.not", label if not isinstance(node, Compare | Apply) else words("(", label, ")")),
            "!",
        )

    def comparison(self, name: str, left: Expr, right: Expr) -> Phrase:
        if left.type.kind == "row" and isinstance(right, Literal) and name == "equal":
            return Phrase(self.say("row.equal", self._printed.phrase(left).at(SUM), self.value(left)), COMPARE)
        return super().comparison(name, left, right)

    def label_only(self, node: Expr) -> Words:
        return self._printed.label_only(node)

    def heading(self, node: Call) -> Words:
        """The line above a procedure's working. An input that is nothing, as its default is, is left out."""
        callee = self.ruleset.functions[node.name]
        text, listed = words(self.voice.text(callee.header.name)), 0
        for slot, arg in written_arguments(node, callee.inputs):
            if arg.type.kind in ("record", "map"):
                continue
            label, default = self.voice.label(slot), slot.default
            argument = self.phrase(arg, slot).text
            argument = argument if argument[0].text == label else self.say("expression.named", label, argument)
            if default and default.origin and type(default.value) is int and not is_fixed(arg):
                # A number that is the usual one goes by its name, as "Ordinary (10)".
                named = self.say("expression.named", label, self._printed.text(default.origin))
                argument = if_kept(self._places.number(arg), named, argument, f"={default.value}")
            argument = words("; " if listed else " — ", argument)
            if listed and default and not default.value and _may_be_nothing(arg):
                argument = if_kept(self._places.number(arg), argument, test="!")
            text += argument
            listed += 1
        return text
