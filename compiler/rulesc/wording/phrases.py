"""An expression in words and signs: labels, never ids, and brackets wherever the grouping could be in doubt."""

from __future__ import annotations

import re
from typing import assert_never

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Crossing,
    Deal,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    Lookup,
    PerRow,
    Pick,
    Roll,
    Rows,
    Sentence,
    Throw,
    Variable,
    is_fixed,
    unguarded,
    variables_in,
    with_typed_fraction,
)
from ..model.prose import Run
from ..model.rules import OUTCOME, ROW, Function, Slot
from ..model.types import BOOL
from ..model.values import RowValue, as_number
from ..operations import OPERATIONS
from ..runtime.dice import Dice, parts_of
from ..runtime.format.scalars import show_die, with_modifiers
from . import calls, conditions, english, hidden_columns, lists, results
from .dice import rolls
from .idioms import facts, items, logic, owners, quantities, reads, values
from .idioms.comparisons import is_operation
from .idioms.quantities import limit_in
from .labels import GOING_ON, LAST, labels_of
from .phrase import Operand, Phrase, composed, listed
from .precedence import Binding
from .voice import Voice
from .words import NO_ROLL, AnyWords, Words, as_roll, filled, plain, separated, words

BINDINGS = {
    "compare": Binding.COMPARE,
    "words": Binding.WORDS,
    "tail": Binding.TAIL,
    "sum": Binding.SUM,
    "product": Binding.PRODUCT,
    "sign": Binding.SIGN,
    "whole": Binding.WHOLE,
}
# Hidden formulas that use each other could grow without end, so only so many are spelt out in one expression.
_MOST_SPELT_OUT = 40
# Hidden random results are spelt out only if they are few.
_MOST_LISTED = 13
_LIMITS = {"min": "capped", "max": "floored"}
_OF_UNROLLED_DICE = ("multiply_dice", "reroll", "least", "most", "average")
_ARTICLES = ("the ", "your ", "half ")


def _is_bare(node: Expr) -> bool:
    return isinstance(unguarded(node), Variable | Constant | Field)


class Phraser:
    """Words the expressions of one function, or of none."""

    def __init__(self, voice: Voice, function: Function | None = None) -> None:
        self.voice = voice
        self.labels = labels_of(voice, function)
        self._ruleset = voice.ruleset
        self._spelt_out = 0
        self._has_idioms = voice.locale.has_idioms
        self._is_english = voice.locale.is_english
        self._repeated: set[Expr] = set()
        # The variable that the clause before has just named.
        self.it = ""

    def compose(self, key: str, binding: Binding, *operands: Operand | AnyWords) -> Phrase:
        return composed(self.voice.locale, key, binding, *operands)

    def start(self, node: Expr | None = None) -> None:
        """Begins a new sentence, which is about `node`."""
        self._spelt_out = 0
        self._repeated |= rolls.repeated_rolls(node) if node else set()
        self.labels.forget_borrowed()

    def whole(self, node: Expr, slot: Slot | None = None, holds: bool = True) -> Phrase:
        """An expression that stands by itself. `slot` is where the value goes, which gives a plain number its unit."""
        self.start(node)
        if node.type == BOOL:
            return self.condition(node, holds)
        idiom = quantities.whole(self, node, slot) if self._has_idioms else None
        return idiom or self._limited(node, slot)

    def text(self, node: Expr, slot: Slot | None = None) -> Words:
        return self.whole(node, slot).text

    def label_of(self, run: Run) -> Words:
        """What a `say` prints for a variable that it names."""
        assert run.expression
        node = run.expression
        if isinstance(node, Field) and node.name != "name":
            return words(self.labels.part(node.args[0].type, node.name))
        return words(self.labels.variable(node.name)) if isinstance(node, Variable) else self.text(node)

    def blank_for(self, run: Run) -> Words:
        """The same in a message, where the reader is to put in the value."""
        return words("[", self.label_of(run), "]") if run.kind == "variable" else self.label_of(run)

    def about_item(self, condition: Expr, each: Each) -> Phrase | None:
        return lists.about_item(self, condition, each)

    def revealed(self, node: Expr) -> Expr:
        return hidden_columns.revealed(self._ruleset, node)

    def slot_of(self, node: Expr) -> Slot | None:
        inner = unguarded(node)
        return self.labels.slot(inner.name) if isinstance(inner, Variable) else self.voice.slot_of(inner)

    def _limited(self, node: Expr, slot: Slot | None) -> Phrase:
        """ "..., but at most 5" reads well only at the very end, or in brackets."""
        found = limit_in(node)
        if not found or not isinstance(node, Apply):
            return self.phrase(node, slot)
        value, limit = found
        inner = limit_in(value)
        if inner and isinstance(value, Apply) and (value.name, node.name) == ("max", "min"):
            return self._tail(
                "op.clamp", self.phrase(inner[0], slot), *(self.phrase(end, slot) for end in (inner[1], limit))
            )
        key = f"{'number' if isinstance(limit, Literal) else 'op'}.{_LIMITS[node.name]}"
        return self._tail(key, self._limited(value, slot), self.phrase(limit, slot))

    def _tail(self, key: str, first: Phrase, *others: Phrase) -> Phrase:
        """Words that apply to all that stands before them, as ", rounded" does."""
        start = Operand(
            first, Binding.TAIL, may_be_open=first.binding == Binding.TAIL or (first.has_lead and self._is_english)
        )
        return self.compose(key, Binding.TAIL, start, *(other.closed(Binding.SIGN).text for other in others))

    def phrase(self, node: Expr, slot: Slot | None = None) -> Phrase:
        """Dice are marked with their roll: all of a sum that has only figures besides, and else each pool."""
        phrase = self._phrase(with_typed_fraction(node), slot)
        if isinstance(node, Apply) and node.rolls and isinstance(roll := rolls.written_roll(node), Dice):
            return phrase._replace(text=as_roll(phrase.text, roll))
        if isinstance(node, Apply) and node.name in _OF_UNROLLED_DICE:
            return phrase._replace(text=as_roll(phrase.text, NO_ROLL))
        return phrase

    def _phrase(self, node: Expr, slot: Slot | None) -> Phrase:
        if (
            self._has_idioms
            and isinstance(node, Apply | Conditional | Each)
            and (idiom := quantities.quantity(self, node, slot) or values.value(self, node, slot))
        ):
            return idiom
        match node:
            case Literal():
                return self._literal(node, slot)
            case Variable():
                return Phrase(self._variable(node))
            case Known():
                return self.phrase(node.args[0], slot)
            case Constant():
                return self._constant(node)
            case Rows():
                name = self.voice.link(node.name)
                is_singular = self._is_english and plain(name) == node.name and not english.is_plural(node.name)
                return Phrase(owners.with_article(self, words(name, " table" if is_singular else ""), node))
            case Field():
                return self._field(node)
            case Lookup():
                return self._lookup(node)
            case Crossing():
                return self._crossing(node)
            case Deal():
                return self._deal(node)
            case Sentence():
                return results.quoted(self, node)
            case Pick():
                return results.pick_phrase(self, node)
            case Compare() | Apply(name="and" | "or" | "not"):
                return self.condition(node)
            case Apply():
                return self._operation(node, slot)
            case Conditional():
                return self._conditional(node, slot)
            case Each():
                return lists.each_phrase(self, node)
            case Call():
                return self._call(node)
            case Build():
                name = words("a new " if self._is_english else "", self.voice.link(node.type.name))
                return calls.in_brackets(self, name, node, self._ruleset.parts_of(node.type))
            case Throw():
                return self._pool(node)
            case Roll():
                dice = self.phrase(node.args[0])
                is_written_out = isinstance(node.args[0], Literal | Throw)
                return dice if is_written_out and node not in self._repeated else self._roll_of(node, dice)
            case Faces():
                return self._of_one("expression.faces", self.phrase(node.args[0]))
            case PerRow():
                return Phrase(self.voice.link(node.labels[0].table))
        assert_never(node)

    def _variable(self, node: Variable) -> Words:
        if node.name == self.labels.you:
            return words(self.voice.locale["name.you"])
        if node.name == self.it:
            return words("them" if node.type.item else "it")
        if node.name == ROW and self._is_english:
            return words("you" if self._ruleset.is_character(node.type) else "it")
        label = self.labels.variable(node.name)
        is_named_for_table = node.type.kind == "list" and label == plain(self.voice.link(node.type.inner.name))
        is_given = (
            self._is_english
            and is_named_for_table
            and self.labels.is_input(node.name)
            and not self.labels.is_changed(node.name)
        )
        return owners.with_article(self, words(f"given {label}" if is_given else label), node)

    def noun(self, node: Expr, slot: Slot | None = None) -> Phrase:
        """For a place in a sentence and not in a sum, where a quantity has an article too: "if the Severity is 0"."""
        phrase = self.phrase(node, slot)
        inner, text = unguarded(node), plain(phrase.text)
        found = self.part_in(inner)
        is_label = len(phrase.text) == 1 and (found or isinstance(inner, Variable))
        if isinstance(inner, Constant) and not self._ruleset.functions[inner.name].header.hidden:
            is_label, text = True, self.labels.rule(inner.name)
            figure = plain(phrase.text).removeprefix(text).strip(" ()")
            if self._is_english and figure.isdigit() and figure != "1" and english.is_plural(text) and text[-1] == "s":
                return Phrase(words(f"the {figure} {text}"))
        is_in_a_table = ROW in variables_in(node) or OUTCOME in variables_in(node)
        if self._is_english and is_label and node.type.is_numeric and english.is_quantity(text) and not is_in_a_table:
            return phrase._replace(text=english.the(phrase.text))
        return phrase

    def _roll_of(self, node: Expr, rolled: Phrase) -> Phrase:
        return self._of_one("expression.roll_again" if node in self._repeated else "expression.roll", rolled)

    def _of_one(self, key: str, operand: Phrase) -> Phrase:
        """A few words before one label hold together as that label does."""
        return self.compose(key, Binding.SIGN, operand.closed(Binding.WHOLE).text)._replace(binding=Binding.WHOLE)

    def _literal(self, node: Literal, slot: Slot | None) -> Phrase:
        value = node.value
        text = self.voice.distinct_row_name(value) if isinstance(value, RowValue) else self.voice.value(value, slot)
        if isinstance(value, Dice):
            dice = self.voice.worded(value, slot)[0]._replace(text=re.sub(r"(keep the \w+) 1\)", r"\1)", text))
            return Phrase([dice], Binding.SUM if len(parts_of(value)) > 1 else Binding.WHOLE)
        if isinstance(value, RowValue) and self.labels.is_a_variable(text):
            return Phrase(self.voice.say("name.quoted", text))
        if isinstance(value, tuple | dict) and value and not isinstance(value, RowValue):
            return Phrase(words(text), Binding.LOOSE, is_open=True)
        if node.type.is_numeric and "/" in text.partition(" ")[0]:
            return Phrase(words(text), Binding.PRODUCT)
        return Phrase(words(text), Binding.SIGN if text.startswith(("−", "+")) else Binding.WHOLE)

    def _constant(self, node: Constant) -> Phrase:
        function = self._ruleset.functions[node.name]
        assert function.constant
        value = self._literal(Literal(node.type, function.constant.value), function.outputs[0])
        return value if function.header.hidden else Phrase(words(self.labels.rule(node.name), " (", value.text, ")"))

    def _fixed_cell(self, node: Field) -> Phrase:
        """What is needed from a row that the rule names is printed right there: "Ordinary (10)"."""
        row = self.voice.fixed_row(node.args[0])
        assert row
        column = self._ruleset.part(node.args[0].type, node.name)
        value = self._literal(Literal(node.type, self._ruleset.row(row).cells[node.name].value), column)
        name: AnyWords = self.voice.distinct_row_name(row)
        if len(self._ruleset.table(row.table).columns) > 1:
            name = self.voice.say("expression.of_row", self.labels.part(node.args[0].type, node.name), name)
        return Phrase(words(name, " (", value.text, ")"))

    def _field(self, node: Field) -> Phrase:
        owner = unguarded(node.args[0])
        if node.name == "name" and owner.type.kind == "row":
            return self.phrase(owner)
        if (row := self.voice.fixed_row(owner)) and node.name in self._ruleset.row(row).cells:
            return self._fixed_cell(node)
        if (shown := self.revealed(node)) is not node and not isinstance(shown, Field):
            return self.phrase(shown, self.slot_of(node))
        label = self.labels.part(owner.type, node.name)
        if isinstance(owner, Lookup) and not self._is_roll_on_table(owner):
            key, table = Operand(self.phrase(owner.args[0]), Binding.LOOSE), self.voice.link(owner.name)
            if plain(table) == label:
                return self.compose("call.for", Binding.WHOLE, table, key)
            if self._is_english and key.phrase.binding == Binding.WHOLE and english.is_noun(label):
                return Phrase(words(english.the(words(label)), " on ", table, " for ", key.phrase.text), Binding.SIGN)
            return self.compose("expression.cell", Binding.WHOLE, label, table, key)
        return self.part(label, owner, node)

    def part_in(self, node: Expr) -> tuple[Slot, str, Expr] | None:
        """For a printed field, cell or output, whether stored or worked out: its slot, its label and its owner."""
        if not isinstance(node, Field | Call) or not node.args or self.voice.fixed_row(node.args[0]):
            return None
        owner = unguarded(node.args[0])
        if isinstance(node, Field):
            slot = self._ruleset.part(owner.type, node.name)
            is_printed = slot and not (slot.hidden and owner.type.kind == "row")
            return (slot, self.labels.part(owner.type, node.name), owner) if slot and is_printed else None
        callee = self._ruleset.functions[node.name]
        slot = callee.outputs[0]
        if not callee.is_column or slot.hidden or (callee.header.hidden and not callee.is_of_record):
            return None
        return slot, self.voice.label(slot), owner

    def owner_of(self, label: str, owner: Expr, may_go_unsaid: bool = True) -> Words | None:
        return owners.owner_of(self, label, owner, may_go_unsaid)

    def part(self, label: str, owner: Expr, node: Expr | None = None, names_owner: bool = False) -> Phrase:
        return owners.part(self, label, owner, node, names_owner)

    def _is_roll_on_table(self, node: Lookup) -> bool:
        key = node.args[0]
        dice = key.args[0] if isinstance(key, Roll) else None
        return isinstance(dice, Literal) and dice.value == self._ruleset.table(node.name).roll

    def table_rolled_on(self, node: Expr) -> Words | None:
        return self.voice.link(node.name) if isinstance(node, Lookup) and self._is_roll_on_table(node) else None

    def results_rolled_on(self, node: Expr) -> Words | None:
        """For a call of random results that have a table of their own, its name and what it is given."""
        callee = self._ruleset.functions[node.name] if isinstance(node, Call) else None
        if not isinstance(node, Call) or not callee or not callee.has_results:
            return None
        if (
            callee.header.hidden
            and not callee.in_circle
            and len(callee.value.args if callee.value else ()) <= _MOST_LISTED
        ):
            return None
        return calls.in_brackets(self, self.link(callee, alone=True), node, callee.inputs).text

    def _crossing(self, node: Crossing) -> Phrase:
        """A key that goes by its axis's own label needs no more."""
        table = self._ruleset.table(node.name)
        assert table.by and table.across
        keys = []
        for slot, key in zip((table.by, table.across.by), node.args):
            phrase, label = self.phrase(key, slot), self.voice.label(slot)
            is_clear = plain(phrase.text) == label
            named = self.compose("expression.named", Binding.WORDS, label, Operand(phrase, Binding.LOOSE))
            keys.append(phrase.text if is_clear else named.text)
        return self.compose("call.for", Binding.WHOLE, self.voice.link(node.name), separated(keys, "; "))

    def _deal(self, node: Deal) -> Phrase:
        deck = Operand(self.phrase(node.args[0]), Binding.SIGN)
        if len(node.args) == 1:
            return self.compose("expression.draw", Binding.WORDS, deck)
        count = self.phrase(node.args[1])
        key = "expression.deal" if isinstance(node.args[1], Literal) else "expression.deal_counted"
        if node.weights and isinstance(node.args[0], Rows):
            table = self.voice.link(node.args[0].name)
            return self.compose("expression.deal_rolled", Binding.WORDS, table, count.closed(Binding.SIGN).text)
        return self.compose(key, Binding.WORDS, deck, count.closed(Binding.SIGN).text)

    def _lookup(self, node: Lookup) -> Phrase:
        if table := self.table_rolled_on(node):
            return self._roll_on(node, table)
        key = Operand(self.phrase(node.args[0]), Binding.SIGN)
        return self.compose("expression.lookup", Binding.WORDS, self.voice.link(node.name), key)

    def _roll_on(self, node: Expr, table: Words) -> Phrase:
        return Phrase(
            self.voice.say("expression.table_roll_again" if node in self._repeated else "expression.table_roll", table)
        )

    def _conditional(self, node: Conditional, slot: Slot | None) -> Phrase:
        condition = Operand(self.condition(node.args[0]), Binding.OR, may_be_open=self._is_english)
        first = Operand(self.phrase(node.args[1], slot), Binding.SUM, may_be_open=True)
        is_chain = isinstance(node.args[2], Conditional)
        second = Operand(self.phrase(node.args[2], slot), Binding.LOOSE if is_chain else Binding.SUM)
        return self.compose("expression.if", Binding.LOOSE, condition, first, second)

    def _operation(self, node: Apply, slot: Slot | None) -> Phrase:
        name, args, manner = node.name, node.args, OPERATIONS[node.name].reads
        if manner == "same":
            return self.phrase(args[0], slot)
        if name == "map":
            pairs = zip(args[::2], args[1::2])
            entries = (
                words(
                    self.phrase(key).text,
                    " " if isinstance(value, Literal) else ": ",
                    self.phrase(value, slot).closed(Binding.SUM).text,
                )
                for key, value in pairs
            )
            return self.compose("op.map", Binding.LOOSE, separated(entries, ", "))
        if repeated := rolls.times_added(node):
            roll, times = repeated
            rolled = (
                self._callee(roll)
                if isinstance(roll, Call)
                else self.phrase(roll.args[0] if isinstance(roll, Roll) else roll)
            )
            return self.compose("expression.rolls_added", Binding.WORDS, rolled.closed(Binding.WHOLE).text, str(times))
        if name == "multiply" and isinstance(args[1], Constant) and plain(self.phrase(args[1]).text).lstrip("+") == "1":
            return self.phrase(args[0], slot)
        if (limited := limit_in(node)) and is_fixed(limited[1]) and not is_fixed(limited[0]):
            return self._limited(node, slot)._replace(binding=Binding.WORDS)
        if name == "join":
            sides = (arg.args[0] if is_operation(arg, "list") and len(arg.args) == 1 else arg for arg in args)
            left, right = (self.phrase(side) for side in sides)
            return self.compose("op.join", Binding.SUM, Operand(left, Binding.SUM), Operand(right, Binding.PRODUCT))
        if name in ("count", "sum", "min_of", "max_of") and isinstance(unguarded(args[0]), Variable | Field):
            operand = self.phrase(args[0])
            if name == "count" and self._is_english and not self.voice.locale.is_many(operand.text):
                return Phrase(words("the size of ", operand.closed(Binding.WHOLE).text))
            if self._is_english and name in ("max_of", "min_of") and plain(operand.text) == "the dice":
                return Phrase(words("the highest die" if name == "max_of" else "the lowest die"))
            is_counted = name == "count" and len(operand.text) == 2
            return self._of_one(
                f"op.{name}", operand._replace(text=english.bare(operand.text)) if is_counted else operand
            )
        if name in ("min", "max", "list"):
            return self._of_several(node, slot)
        if name == "count" and isinstance(args[0], Each):
            return lists.counted(self, args[0])
        if name in ("any", "all") and isinstance(args[0], Each):
            return self.condition(node)
        if name == "range":
            ends = Operand(self.phrase(args[0]), Binding.SUM), Operand(self.phrase(args[1]), Binding.SIGN)
            return self.compose("each.numbers", Binding.WORDS, *ends)
        if name == "shift":
            return self._shift(*args[:2])
        binding, key = BINDINGS[manner], f"op.{name}"
        if binding == Binding.TAIL:
            return self._tail(key, self.phrase(args[0]), *(self.phrase(arg, slot) for arg in args[1:]))
        if binding in (Binding.SUM, Binding.PRODUCT):
            left, right = map(self.phrase, args)
            if self._is_english and binding == Binding.SUM:
                # Beside "your Stress", a bare label would be taken for yours as well.
                left = self.noun(args[0]) if plain(right.text).startswith(_ARTICLES) and _is_bare(args[0]) else left
                right = self.noun(args[1]) if plain(left.text).startswith(_ARTICLES) and _is_bare(args[1]) else right
                right = self._last_term(args[1], plain(left.text).startswith(_ARTICLES)) or right
            right = right.bracketed() if " for each " in plain(right.text) and right.is_open else right
            needs = Binding.WHOLE if right.binding == Binding.SIGN else Binding(binding + 1)
            return self.compose(key, binding, Operand(left, binding), Operand(right, needs))
        if name == "negate" and self._is_english and plain((value := self.phrase(args[0])).text).startswith(_ARTICLES):
            return Phrase(words("minus ", value.closed(Binding.WHOLE).text), Binding.SIGN)
        if binding == Binding.WORDS and len(args) == 1:
            return self.compose(key, binding, Operand(self.phrase(args[0]), Binding.SIGN))
        return self.compose(key, binding, *(self.phrase(arg).closed(Binding.WHOLE).text for arg in args))

    def _last_term(self, node: Expr, follows_noun: bool) -> Phrase | None:
        """A limit after it would seem to be on the whole sum. A participle by itself is no noun."""
        value, limit = (limit_in(node) if is_operation(node, "min") else None) or (node, None)
        label = self.labels.variable(value.name) if isinstance(value, Variable) else ""
        if limit and isinstance(limit, Literal) and english.is_plural(label):
            return Phrase(words(f"the number of {label} (count at most ", self.phrase(limit).text, ")"))
        return (
            Phrase(words(f"what is {label}"))
            if follows_noun and not limit and english.is_participle(label) and len(label.split()) < 3
            else None
        )

    def _shift(self, row: Expr, places: Expr) -> Phrase:
        key = "op.shift"
        if isinstance(places, Literal) and as_number(places.value) < 0:
            key, places = "op.shift_back", Literal(places.type, -as_number(places.value))
        return self.compose(key, Binding.WORDS, *(self.phrase(arg).closed(Binding.WHOLE).text for arg in (row, places)))

    def _of_several(self, node: Apply, slot: Slot | None) -> Phrase:
        if not node.args:
            return Phrase(words(self.voice.locale["list.empty"]))
        each = listed(self, [self.phrase(arg, slot) for arg in node.args])
        if node.name == "list":
            return each if len(node.args) > 1 else self._of_one("list.only", each)
        family = "row" if node.type.kind == "row" else "two" if len(node.args) == 2 else "op"
        return self.compose(f"{family}.{node.name}", Binding.WORDS, Operand(each, Binding.WORDS))

    def _call(self, node: Call) -> Phrase:
        callee = self._ruleset.functions[node.name]
        if not callee.reads and (table := self.results_rolled_on(node)):
            return self._roll_on(node, table)
        phrase = self._callee(node)
        is_named = not (callee.reads or callee.is_column or (callee.header.hidden and callee.value))
        is_one_roll = callee.rolls and is_named and node.type != BOOL
        return self._roll_of(node, phrase) if is_one_roll or node in self._repeated else phrase

    def _callee(self, node: Call) -> Phrase:
        callee = self._ruleset.functions[node.name]
        if callee.reads:
            return reads.as_it_reads(self, node, callee)
        value, is_spelt_out = callee.value, callee.header.hidden
        if callee.is_of_record:
            is_spelt_out = callee.outputs[0].hidden
            if not is_spelt_out:
                return self.part(self.voice.label(callee.outputs[0]), unguarded(node.args[0]), node)
        if isinstance(value, PerRow):
            row = self.voice.fixed_row(node.args[0])
            table, cells = self._ruleset.table(callee.rule), value.args
            value, is_spelt_out = cells[row.position] if row else None, True
            if not row and callee.header.hidden and not table.header.hidden and node.type.kind != "text":
                value = hidden_columns.by_row(table, Variable(callee.inputs[0].type, ROW), cells)
            if not value:
                name = self.part(self.voice.label(callee.outputs[0]), unguarded(node.args[0]))
                return calls.in_brackets(self, name.text, node, callee.inputs)
        if value and is_spelt_out and self._spelt_out < _MOST_SPELT_OUT:
            self._spelt_out += 1
            return calls.spelt_out(self, node, callee, value)
        return calls.of_someone(self, node, callee) or calls.in_brackets(self, self.link(callee), node, callee.inputs)

    def link(self, callee: Function, alone: bool = False) -> Words:
        return [piece._replace(text=self.labels.rule(callee.id, alone)) for piece in self.voice.link(callee.rule)]

    def _pool(self, node: Throw) -> Phrase:
        count, sides = node.args
        is_one = isinstance(count, Literal) and count.value == 1
        if isinstance(sides, Literal):
            die = Phrase(as_roll(show_die(node.pool.sides, self.voice.style), NO_ROLL))
        else:
            die = self.compose("dice.sided", Binding.WHOLE, self.phrase(sides).closed(Binding.WHOLE).text)
            die = die._replace(text=[piece._replace(roll=piece.roll or NO_ROLL) for piece in die.text])
        if not is_one:
            die = self.compose("dice.counted", Binding.WORDS, Operand(self.noun(count), Binding.SIGN), die.text)
        if not node.pool.modifiers:
            return die
        modified = with_modifiers(
            "{0}", node.pool, self.voice.values.dice_words(), has_known_sides=isinstance(sides, Literal)
        )
        is_clear = self._is_english and die.binding == Binding.WORDS and plain(die.text)[-1] != ")"
        return (
            die._replace(text=filled(modified, [die.text]))
            if is_clear
            else Phrase(filled(modified, [die.closed(Binding.WHOLE).text]))
        )

    def condition(self, node: Expr, holds: bool = True) -> Phrase:
        """That `node` is true, or that it is false."""
        if isinstance(node, Apply) and node.name == "not":
            return self.condition(node.args[0], not holds)
        if found := conditions.parts_of(node, holds):
            needs_all, parts = found
            if self._is_english and (phrase := logic.joined(self, parts, needs_all)):
                return phrase
            return conditions.joined(self, [self._among_others(*part) for part in parts], needs_all)
        if isinstance(node, Compare):
            shown = self.revealed(node)
            return conditions.compared(self, shown if isinstance(shown, Compare) else node, holds)
        if isinstance(node, Apply) and node.name in ("any", "all") and isinstance(node.args[0], Each):
            idiom = items.quantified(self, node.name, node.args[0], holds) if self._has_idioms else None
            return idiom or lists.quantified(self, node.name, node.args[0], holds)
        if isinstance(node, Variable) and node.name == GOING_ON:
            return Phrase(self.voice.say("idiom.goes_on" if holds else "idiom.ends"), Binding.COMPARE)
        if isinstance(node, Variable) and node.name == LAST:
            return Phrase(self.voice.say("idiom.yes" if holds else "idiom.no"), Binding.COMPARE)
        if isinstance(node, Field) and not isinstance(shown := self.revealed(node), Field):
            return self.condition(shown, holds)
        if fact := facts.fact_of(self, node, holds):
            return facts.clause(fact)
        phrase = self.phrase(node)
        if holds:
            return phrase
        slot = self.slot_of(node)
        label, first = self.voice.label(slot) if slot else "", phrase.text[0]
        if (
            slot
            and (negative := self.labels.negative(slot))
            and first.text.partition(" (")[0] == label.partition(" (")[0]
        ):
            return phrase._replace(text=[first._replace(text=first.text.replace(label, negative, 1)), *phrase.text[1:]])
        if (
            isinstance(node, Call)
            and slot
            and (negative := self.labels.negative(slot))
            and calls.needs_nothing_said(self, node)
        ):
            return facts.clause(facts.Fact(negative, None, True)) if self._is_english else Phrase(words(negative))
        if self._is_english and phrase.binding == Binding.COMPARE and (denial := english.denied(plain(phrase.text))):
            return phrase._replace(text=words(denial))
        return self.compose("op.not", Binding.COMPARE, phrase.closed(Binding.WHOLE).text)

    def _among_others(self, node: Expr, holds: bool) -> Phrase:
        """A bare label among other conditions is quoted where the language asks for that, or it has an "and" itself."""
        phrase, locale = self.condition(node, holds), self.voice.locale
        if phrase.binding != Binding.WHOLE or len(phrase.text) != 1:
            return phrase
        joiners = (locale[key].replace("{0}", "").replace("{1}", "") for key in ("op.and", "op.or"))
        is_compound = any(joiner in plain(phrase.text) for joiner in joiners)
        return Phrase(self.voice.say("name.quoted" if is_compound else "name.condition", phrase.text))
