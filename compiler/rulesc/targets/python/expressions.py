"""Prints expressions."""

from __future__ import annotations

import re
from enum import Enum
from typing import assert_never

from ...model.label import Label
from ...model.rules import Function, Record
from ...model.types import NONE, Type, record_of
from ...model.units import Unit
from ...model.values import RowValue
from ...operations.logic import SIGNS
from ...program.expressions import (
    AllRows,
    Arguments,
    Cell,
    CellAt,
    Choice,
    Comparison,
    Comprehension,
    Datum,
    Expression,
    FieldOf,
    ForField,
    Invocation,
    IsWaiting,
    Local,
    Message,
    NamedConstant,
    NewPool,
    NewRecord,
    OddsOfCall,
    Operation,
    OutputAt,
    Outputs,
    PartName,
    Question,
    ResultFrom,
    RoutineId,
    RowFor,
    Tally,
    Whole,
    WithPart,
)
from ...program.primitives import Primitive
from ...runtime.answers import COMMON_DICE
from ...runtime.dice import Dice, parts_of
from ...runtime.pool import Pool
from ..pretty import Brackets, Chain, Code, Run, call, infix
from .code import Precedence, String, conditional, dict_of, keyword, lambda_of, subscript, tuple_of, whole_number
from .layout import Part
from .module import Module
from .names import field_name, part_name
from .operations import SPELLINGS, TAKE_ANY_SEQUENCE, Site
from .signatures import within_limits
from .values import Representation, annotation, from_public, literal, member, text_literal, to_public

_MOST_DICE_SPELT_OUT = 3
_IDENTITY = {"equal": "is", "unequal": "is not"}
_PAYMENTS = (Primitive.PAY_FOR_EACH, Primitive.PAY_FOR_WHOLE)


class Mode(Enum):
    """Which of a function's routines it is: the part of the package that holds it, and what its name starts with."""

    PLAIN = Part.RULES, ()
    ODDS = Part.ODDS, ("odds_of",)
    EXPLAINED = Part.EXPLAIN, ("traced",)


def routine_name(module: Module, routine: RoutineId, mode: Mode) -> str:
    part, prefix = mode.value
    layout = module.layout
    path = layout.file(part, layout.ruleset.functions[routine.function].rule)
    return module.sibling(path, layout.names.routine(routine, *prefix))


def label_literal(module: Module, label: Label) -> Code:
    details: list[Code] = []
    for name, text in (("unit", label.unit), ("negative", label.negative), ("usual_name", label.usual_name)):
        if text:
            details.append(keyword(name, text_literal(module, text)))
    if isinstance(label.unit, Unit):
        details.append(keyword("unit_id", String(label.unit.id)))
    if label.usual:
        details.append(keyword("usual", literal(module, *label.usual, Representation.PUBLIC)))
    flags = {"signed": label.signed, "has_usual": label.usual, "is_hidden": label.is_hidden, "is_track": label.is_track}
    for name, is_set in flags.items():
        if is_set:
            details.append(keyword(name, "True"))
    return call(module.imported("Label"), text_literal(module, label.name), *details)


class Expressions:
    """Prints the expressions of one routine."""

    def __init__(self, module: Module, function: Function, mode: Mode, plan: str = "") -> None:
        """`plan` is the name of a traced routine's."""
        self._plan = plan
        self.module = module
        self.names = names = module.names
        self.function = function
        self.mode = mode
        trace = names.own("trace")
        dice = f"{trace}.dice" if mode is Mode.EXPLAINED else "dice"
        self.site = Site(module, function.id, dice, names.own("odds" if mode is Mode.ODDS else "work"), trace)

    def code(self, node: Expression) -> Code:
        """A list comes as a tuple."""
        if isinstance(node, Comprehension):
            return call(self.module.imported("tuple"), self._generator(node))
        code = self.sequence(node)
        return call(self.module.imported("tuple"), code) if _is_no_tuple(node) else code

    def public(self, node: Expression, kind: Type) -> Code:
        """The value as a caller gets it. A numerator over its scale becomes a float with no fraction between."""
        if isinstance(node, Operation) and node.name == Primitive.RATIO and kind.kind == "number":
            top, bottom = node.operands
            if isinstance(bottom, Whole) and bottom.value > 0:
                return call(self.module.imported("to_float"), self.code(top), self.code(bottom))
        return to_public(self.module, self.code(node), kind)

    def sequence(self, node: Expression) -> Code:
        """A list may come as any sequence."""
        module = self.module
        match node:
            case Local():
                return Code(self.names.local(node))
            case Whole():
                return whole_number(node.value)
            case Datum(value=()) | Operation(name="list", operands=()):
                # A type checker would take `()` for a variable's type, and so learn nothing of its items.
                return Code(self.module.imported("NO_ITEMS"))
            case Operation():
                return self._operation(node)
            case Datum():
                return self._datum(node)
            case NamedConstant():
                return Code(module.constant(node.rule))
            case AllRows():
                return Code(module.of_table(node.table, "rows_of"))
            case RowFor():
                return subscript(module.of_table(node.table, "ranges_of"), self.code(node.key))
            case Cell():
                return self._cell(node)
            case CellAt():
                return subscript(module.of_table(node.table, "cells_of"), self.code(node.down), self.code(node.across))
            case FieldOf():
                field = Run(self.code(node.owner).at(Precedence.ATOM), f".{field_name(node.name)}")
                return from_public(module, field, node.type)
            case NewRecord():
                return self._record(node)
            case Outputs():
                return tuple_of(map(self.code, node.values))
            case ResultFrom():
                return call(module.class_of(node.rule), Run("*", self.code(node.outputs)))
            case OutputAt():
                return subscript(self.code(node.outputs), whole_number(node.position))
            case PartName():
                return String(part_name(node.owner, node.name))
            case ForField():
                return within_limits(module, self.code(node.value), node.rule, node.field)
            case WithPart():
                return self._with_part(node)
            case Comparison():
                return self._comparison(node)
            case Choice():
                return conditional(self.code(node.then), self.code(node.condition), self.code(node.otherwise))
            case Comprehension():
                return Brackets("[", [self._generator(node)], "]")
            case NewPool():
                return self._pool(node)
            case Invocation():
                return self._invocation(node)
            case Message():
                return self._message(node)
            case Question():
                return self._question(node)
            case OddsOfCall():
                return self._odds_of_call(node)
            case IsWaiting():
                return call(f"{self.tally(node.tally)}.waiting")
        assert_never(node)

    def tally(self, tally: Tally) -> str:
        return self.names.own(f"states_{tally.number}" if tally.number else "finished")

    def _message(self, node: Message) -> Code:
        module = self.module
        text = text_literal(module, node.wording)
        if not node.values:
            return text
        values = [self.code(value) for value in node.values]
        parts = []
        for rule, labels in node.parts:
            fields = ((String(field_name(name)), label_literal(module, label)) for name, label in labels)
            parts.append((module.class_of(rule), dict_of(fields)))
        if node.is_result:
            values.append(keyword("rule", String(self.site.rule)))
        if parts:
            values.append(keyword("parts", dict_of(parts)))
        return call(module.imported("random_result" if node.is_result else "message"), module.styles(), text, *values)

    def _question(self, node: Question) -> Code:
        module = self.module
        if node.keys:
            names = dict_of((String(key), text_literal(module, name)) for key, name in node.keys)
        else:
            names = lambda_of([self.names.local(node.item)], self._message(node.name))
        step, who = String(node.id) if node.id else "None", text_literal(module, node.who) if node.who else "None"
        made = call(module.imported("Question"), String(node.rule), step, who, names)
        return Code(module.hoisted([*self.names.of_function(node.rule), "CHOICE"], made))

    def _datum(self, node: Datum) -> Code:
        module, value = self.module, node.value
        if isinstance(value, RowValue):
            # Python finds a global several times quicker than an enum's attribute.
            words = value.table, self.names.members(value.table)[value.position]
            return Code(module.hoisted(words, member(module, value), Code(module.imported("Final"))))
        code = literal(module, value, node.type)
        if value is None or value == () or node.type.kind in ("bool", "int", "text"):
            return code
        if isinstance(value, Dice):
            return Code(module.hoisted(["DICE", _spelt(value)], code))
        kind = annotation(module, node.type) if node.type.item else None
        return Code(module.hoisted([*self.names.of_function(self.function.id), "VALUE"], code, kind))

    def _cell(self, node: Cell) -> Code:
        module = self.module
        column = next(slot for slot in module.layout.ruleset.table(node.table).columns if slot.id == node.column)
        attribute = f".{self.names.exact_cell(column)}"
        if not isinstance(node.row, Datum) or not isinstance(row := node.row.value, RowValue):
            return Run(self.code(node.row).at(Precedence.ATOM), attribute)
        words = row.table, self.names.members(row.table)[row.position], column.id
        return Code(module.hoisted(words, Run(member(module, row), attribute), Code(module.imported("Final"))))

    def _operation(self, node: Operation) -> Code:
        name, operands = node.name, node.operands
        if name in (Primitive.ROLL, Primitive.FACES) and (quick := self._quick_roll(node)):
            return quick
        if name == Primitive.KNOWN and self.mode is Mode.PLAIN and _is_path(operands[0]) and not self.function.chooses:
            return self.code(operands[0])  # a type checker follows the guard by itself, unless it is an option's
        takes_sequence = name in TAKE_ANY_SEQUENCE or name in _PAYMENTS
        codes = [self.sequence(operand) if takes_sequence else self.code(operand) for operand in operands]
        if name == Primitive.TRACE_ENTER:
            codes.insert(0, Code(self._plan))
        if name == Primitive.PART and isinstance(operands[0], Whole):
            codes[0] = Code(routine_name(self.module, RoutineId(self.function.id, operands[0].value), Mode.ODDS))
        return SPELLINGS[name](self.site, *codes)

    def _quick_roll(self, node: Operation) -> Code | None:
        """The commonest dice have methods of their own, which need not look at a dice value."""
        (dice,) = node.operands
        parts = parts_of(dice.value) if isinstance(dice, Datum) and isinstance(dice.value, Dice) else ()
        pool, answers = parts[0] if len(parts) == 1 else None, self.site.dice
        if not isinstance(pool, Pool) or not pool._replace(explodes=False).is_plain:
            return None
        size, sides = pool.size, str(pool.sides)
        if node.name == Primitive.FACES:
            return call(f"{answers}.pair", sides) if size == 2 and not pool.explodes else None
        if pool.explodes:
            return call(f"{answers}.exploding", sides) if size == 1 else None
        if pool.sides not in COMMON_DICE or not 0 < size <= _MOST_DICE_SPELT_OUT:
            return call(f"{answers}.die", sides) if size == 1 else call(f"{answers}.total", str(size), sides)
        total = die = call(self.module.imported("next"), f"{answers}.{COMMON_DICE[pool.sides]}")
        for _ in range(size - 1):
            total = infix(total, "+", die, Precedence.SUM)
        return total

    def _record(self, node: NewRecord) -> Code:
        ruleset, name = self.module.layout.ruleset, self.module.class_of(node.rule)
        if isinstance(ruleset.rules[node.rule], Record):
            return call(name, *(keyword(field_name(field), self.code(value)) for field, value in node.fields))
        outputs = ruleset.parts_of(record_of(node.rule))
        return call(name, *(self.public(value, slot.type) for (_, value), slot in zip(node.fields, outputs)))

    def _with_part(self, node: WithPart) -> Code:
        is_in_record = any(isinstance(key, PartName) for key in node.path)
        part = self.public(node.part, node.type) if is_in_record else self.code(node.part)
        path = tuple_of(map(self.code, node.path))
        return call(self.module.imported("changed"), self.code(node.whole), path, part, String(self.site.rule))

    def _comparison(self, node: Comparison) -> Code:
        links = [self.code(node.operands[0]).at(Precedence.UNION)]
        for index, (name, operand) in enumerate(zip(node.operations, node.operands[1:])):
            left, right = node.types[index : index + 2]
            is_with_none = NONE in (left, right) and left.optional and right.optional
            sign = _IDENTITY[name] if name in _IDENTITY and (left.kind == "row" or is_with_none) else SIGNS[name]
            is_only_searched = name in ("in", "not_in") and index == len(node.operations) - 1
            code = self.sequence(operand) if is_only_searched else self.code(operand)
            links.append(Run(f"{sign} ", code.at(Precedence.UNION)))
        return Chain(links, Precedence.COMPARISON)

    def _generator(self, node: Comprehension) -> Code:
        source = self.sequence(node.source).at(Precedence.OR)
        links = [self.code(node.item), Run(f"for {self.names.local(node.variable)} in ", source)]
        if node.condition is not None:
            links.append(Run("if ", self.code(node.condition).at(Precedence.OR)))
        return Chain(links, Precedence.LAMBDA)

    def _pool(self, node: NewPool) -> Code:
        pool = node.pool
        sides = String(str(pool.sides)) if node.sides is None else self.code(node.sides)
        modifiers = [String(pool.modifiers)] if pool.modifiers else []
        return call(self.module.imported("pool_of"), String(self.site.rule), self.code(node.size), sides, *modifiers)

    def _arguments(self, function: Function, arguments: Arguments) -> list[Code]:
        values = [self.code(value) for value in arguments.values]
        if arguments.ids == tuple(slot.id for slot in function.inputs):
            return values
        names = (self.names.local(Local(name, NONE)) for name in arguments.ids)
        return [keyword(name, value) for name, value in zip(names, values)]

    def _invocation(self, node: Invocation) -> Code:
        signature = self.module.layout.program.signatures[node.function]
        context: list[Code | str] = []
        arguments = self._arguments(signature.function, node.arguments)
        if node.trace is not None:
            name = routine_name(self.module, RoutineId(node.function), Mode.EXPLAINED)
            return call(name, *arguments, keyword(self.site.trace, self.code(node.trace)))
        if signature.function.takes_answers:
            context.append(self.site.dice)
        if signature.is_metered:
            # The plain call has been within its budget already, so a trace carries none.
            is_traced = self.mode is Mode.EXPLAINED
            context.append(call(self.module.imported("Work"), String(node.function)) if is_traced else self.site.work)
        return call(routine_name(self.module, RoutineId(node.function), Mode.PLAIN), *context, *arguments)

    def _odds_of_call(self, node: OddsOfCall) -> Code:
        routine = routine_name(self.module, node.routine, Mode.ODDS)
        outcomes = call(f"{self.site.work}.call", routine, *map(self.code, node.arguments.values))
        return outcomes if node.outputs is None else Run(outcomes, call(".outputs", *map(str, node.outputs)))


def _is_no_tuple(node: Expression) -> bool:
    if isinstance(node, Operation) and node.name in _PAYMENTS:
        return _is_no_tuple(node.operands[0])
    return isinstance(node, Comprehension) or (
        isinstance(node, Operation) and node.name in ("range", Primitive.SHORT_RANGE)
    )


def _is_path(node: Expression) -> bool:
    """A variable or a chain of attributes, which is what a type checker narrows."""
    if isinstance(node, Operation) and node.name == Primitive.KNOWN:
        return _is_path(node.operands[0])
    if isinstance(node, FieldOf):
        return node.type.leaf.kind != "number" and _is_path(node.owner)
    return _is_path(node.row) if isinstance(node, Cell) else isinstance(node, Local)


def _spelt(dice: Dice) -> str:
    """Dice as part of a name: `2d6_plus_1`."""
    text = dice.replace("+", " plus ").replace("-", " minus ").replace("*", " times ").replace("!", " exploding ")
    text = text.replace("<=", " to ").replace(">=", " from ").replace("<", " under ").replace(">", " over ")
    return re.sub(r"\W+", "_", text)[:40].strip("_")
