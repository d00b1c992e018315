"""Prints expressions."""

from __future__ import annotations

from enum import Enum
from typing import assert_never

from ...model.rules import Function, Record
from ...model.types import Type, record_of
from ...model.values import RowValue, Wording
from ...operations.logic import SIGNS
from ...program.expressions import (
    EXACT,
    AllRows,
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
from ...program.routines import Routine
from ...runtime.dice import Dice, parts_of
from ...runtime.pool import Pool
from ..pretty import ATOM, Code, Run, call
from .checks import accepting
from .code import (
    AND,
    COMPARISON,
    PURE,
    SUM,
    array,
    arrow,
    conditional,
    entries,
    joined,
    member,
    method,
    quoted,
    whole_number,
)
from .module import DATA, Module
from .names import INHERITED, camel
from .operations import ON_SMALL_NUMBERS, SPELLINGS, Site, negation
from .sizes import Sizes
from .values import literal, text_literal

_MOST_DICE_SPELT_OUT = 3
_STRICT = {"equal": "===", "unequal": "!=="}
# Equal values of these kinds are the very same.
_SIMPLE = ("int", "bool", "row", "none", "nothing")


class Mode(Enum):
    """Which of a function's routines it is: the folder that holds it, and what its name starts with."""

    PLAIN = "_rules", "run"
    ODDS = "_odds", "odds of"
    EXPLAINED = "_explain", "traced"


def routine_name(module: Module, routine: RoutineId, mode: Mode) -> str:
    folder, prefix = mode.value
    return module.sibling(module.game.file(folder, routine.function), module.names.routine(prefix, routine))


class Expressions:
    """Prints the expressions of one routine. `spares` are variables that it has made up, which must be declared."""

    def __init__(self, module: Module, function: Function, routine: Routine, mode: Mode, plan: str = "") -> None:
        """`plan` is the name of a traced routine's."""
        self._plan = plan
        self.module = module
        self.names = names = module.names
        self.function = function
        self.mode = mode
        self.spares: list[str] = []
        self._sizes = Sizes(module.game.program, function, routine)
        trace = names.own("trace")
        dice = f"{trace}.dice" if mode is Mode.EXPLAINED else names.own("dice")
        self.site = Site(module, function.id, dice, names.own("odds" if mode is Mode.ODDS else "work"), trace)

    def code(self, node: Expression) -> Code:
        module, code = self.module, self.code
        match node:
            case Operation():
                return self._operation(node)
            case Local():
                return Code(self.names.local(node))
            case PartName():
                return Code(quoted(node.name))
            case Whole():
                return whole_number(node.value)
            case Datum():
                return self._datum(node)
            case NamedConstant():
                return Code(module.sibling(DATA, self.names.constant(node.rule)))
            case AllRows():
                return Code(f"{module.shape(node.table)}.rows")
            case RowFor():
                return call(f"{module.shape(node.table)}.rowFor", code(node.key))
            case Cell():
                is_scaled = module.game.program.cell_scales.get((node.table, node.column), 1) not in (1, EXACT)
                return member(member(code(node.row), "scaled" if is_scaled else "cells"), node.column)
            case CellAt():
                return call(f"{module.shape(node.table)}.cellAt", code(node.down), code(node.across))
            case FieldOf():
                return member(code(node.owner), node.name)
            case NewRecord():
                return self._record(node)
            case Outputs():
                return array(map(code, node.values))
            case ResultFrom():
                return call(module.runtime("resultOf"), module.shape(node.rule), code(node.outputs))
            case OutputAt():
                return Run(code(node.outputs).at(ATOM), f"[{node.position}]")
            case ForField():
                return accepting(module, code(node.value), node.rule, node.field, node.field.type)
            case WithPart():
                return self._with_part(node)
            case Comparison():
                return self._comparison(node)
            case Choice():
                return conditional(code(node.condition), code(node.then), code(node.otherwise))
            case Comprehension():
                return self._comprehension(node)
            case NewPool():
                sides = quoted(str(node.pool.sides)) if node.sides is None else code(node.sides)
                modifiers = [quoted(node.pool.modifiers)] if node.pool.modifiers else []
                return call(module.runtime("poolOf"), quoted(self.site.rule), code(node.size), sides, *modifiers)
            case Invocation():
                return self._invocation(node)
            case Message():
                return self._message(node)
            case Question():
                return self._question(node)
            case OddsOfCall():
                routine = routine_name(module, node.routine, Mode.ODDS)
                outcomes = call(f"{self.site.work}.call", routine, *map(code, node.arguments.values))
                return outcomes if node.outputs is None else method(outcomes, "outputs", *map(str, node.outputs))
            case IsWaiting():
                return call(f"{self.tally(node.tally)}.waiting")
        assert_never(node)

    def tally(self, tally: Tally) -> str:
        return self.names.own(f"states_{tally.number}" if tally.number else "finished")

    def _spare(self) -> str:
        self.spares.append(self.names.own(f"value_{len(self.spares) + 1}"))
        return self.spares[-1]

    def _datum(self, node: Datum) -> Code:
        code, value = literal(self.module, node.value), node.value
        if value is None or value == () or isinstance(value, int | RowValue) or node.type.kind == "text":
            return code
        if isinstance(value, Dice):
            return self.module.hoisted(camel("dice", value[:30].replace("+", " plus ").replace("-", " minus ")), code)
        return self.module.hoisted(camel(self.function.id, "value"), code)

    def _question(self, node: Question) -> Code:
        module = self.module

        def pure(wording: Wording) -> Code:
            return Run(f"{PURE} ", text_literal(module, wording))

        if node.keys:
            names = array(array([quoted(key), pure(name)]) for key, name in node.keys)
        else:
            names = self._for_each(node.item, node.name)
        step, who = quoted(node.id) if node.id else "null", pure(node.who) if node.who else "null"
        made = call(f"{PURE} new {module.runtime('Question')}", module.shape(node.rule), step, who, names)
        return module.hoisted(camel(node.rule, "choice"), made)

    def _operation(self, node: Operation) -> Code:
        name = node.name
        if name in (Primitive.ROLL, Primitive.FACES) and (quick := self._quick_roll(node)):
            return quick
        codes = list(map(self.code, node.operands))
        if name in ON_SMALL_NUMBERS and self._sizes.of(node) is not None:
            return ON_SMALL_NUMBERS[name](self.site, *codes)
        if name == Primitive.TRACE_ENTER:
            codes.insert(0, Code(self._plan))
        if name == Primitive.PART and isinstance(number := node.operands[0], Whole):
            codes[0] = Code(routine_name(self.module, RoutineId(self.function.id, number.value), Mode.ODDS))
        return SPELLINGS[name](self.site, *codes)

    def _quick_roll(self, node: Operation) -> Code | None:
        """The commonest dice need not look at a dice value."""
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
        if not 0 < size <= _MOST_DICE_SPELT_OUT:
            return call(f"{answers}.total", str(size), sides)
        return Code(" + ".join([f"{answers}.die({sides})"] * size), SUM if size > 1 else ATOM)

    def _record(self, node: NewRecord) -> Code:
        fields = [(name, self.code(value)) for name, value in node.fields]
        ruleset = self.module.game.ruleset
        if isinstance(ruleset.rules[node.rule], Record):
            return call(self.module.maker(node.rule), entries(fields))
        assert len(fields) == len(ruleset.parts_of(record_of(node.rule)))
        return entries([("$shape", self.module.shape(node.rule)), *fields])

    def _with_part(self, node: WithPart) -> Code:
        """A copy that is written out has the shape of its record, which makes it many times quicker."""
        whole, part, key = self.code(node.whole), self.code(node.part), node.path[0]
        if len(node.path) == 1 and isinstance(key, PartName) and key.name not in INHERITED:
            return Run(
                "{ ...", whole, ", ", key.name if key.name.isidentifier() else quoted(key.name), ": ", part, " }"
            )
        return call(
            self.module.runtime("changed"), whole, array(map(self.code, node.path)), part, quoted(self.site.rule)
        )

    def _comparison(self, node: Comparison) -> Code:
        """In a chain, each operand in the middle is worked out once."""
        left, tests = self.code(node.operands[0]), []
        for index, (name, operand) in enumerate(zip(node.operations, node.operands[1:])):
            right = following = self.code(operand)
            if index < len(node.operations) - 1 and not isinstance(operand, Local | Whole | NamedConstant):
                following = Code(self._spare())
                right = Run("(", following, " = ", right, ")")
            pairs = zip(node.operands[index : index + 2], node.types[index : index + 2])
            are_whole = all(kind.kind == "int" or self._sizes.of(each) is not None for each, kind in pairs)
            tests.append(self._test(name, left, right, node.types[index : index + 2], are_whole))
            left = following
        return tests[0] if len(tests) == 1 else joined("&&", (test.at(COMPARISON) for test in tests), AND)

    def _test(self, name: str, left: Code, right: Code, kinds: tuple[Type, ...], are_whole: bool) -> Code:
        runtime = self.module.runtime
        if name in ("in", "not_in"):
            # A method would work the list out first, which matters only if both sides roll.
            is_map = kinds[1].kind == "map" and not self.function.takes_answers
            found = method(right, "has", left) if is_map else call(runtime("isIn"), left, right)
            return found if name == "in" else negation(found)
        if name in _STRICT and not are_whole and not any(kind.kind in _SIMPLE for kind in kinds):
            same = call(runtime("equal"), left, right)
            return same if name == "equal" else negation(same)
        if name in _STRICT or are_whole:
            return joined(_STRICT.get(name, SIGNS[name]), [left.at(SUM), right.at(SUM)], COMPARISON)
        if kinds[0].kind == "row":
            return joined(SIGNS[name], [member(left, "position"), member(right, "position")], COMPARISON)
        return Run(call(runtime("compare"), left, right), f" {SIGNS[name]} 0", precedence=COMPARISON)

    def _for_each(self, variable: Local, node: Expression) -> Code:
        self._sizes.hidden.append(variable.name)
        body = self.code(node)
        self._sizes.hidden.pop()
        return arrow(self.names.local(variable), body)

    def _comprehension(self, node: Comprehension) -> Code:
        source, item = self.code(node.source), self._for_each(node.variable, node.item)
        if node.condition is None:
            return method(source, "map", item)
        condition = self._for_each(node.variable, node.condition)
        if isinstance(node.item, Local) and node.item == node.variable:
            return method(source, "filter", condition)
        return call(self.module.runtime("collect"), source, condition, item)

    def _invocation(self, node: Invocation) -> Code:
        signature = self.module.game.program.signatures[node.function]
        before: list[Code | str] = []
        if node.trace is None and signature.function.takes_answers:
            before.append(self.site.dice)
        if node.trace is None and signature.is_metered:
            # The plain call has been within its budget already, so a trace carries none.
            is_traced = self.mode is Mode.EXPLAINED
            before.append(
                call(f"new {self.module.runtime('Work')}", quoted(node.function)) if is_traced else self.site.work
            )
        after = [] if node.trace is None else [self.code(node.trace)]
        name = routine_name(self.module, RoutineId(node.function), Mode.PLAIN if node.trace is None else Mode.EXPLAINED)
        values = list(map(self.code, node.arguments.values))
        ids = tuple(slot.id for slot in signature.function.inputs)
        if node.arguments.ids == ids:
            return call(name, *before, *values, *after)
        # They roll dice, in another order than that of the inputs.
        spares = {each: self._spare() for each in node.arguments.ids}
        settings = (Run(f"{spare} = ", value) for spare, value in zip(spares.values(), values))
        return Run(
            "(",
            *(part for setting in settings for part in (setting, ", ")),
            call(name, *before, *(spares[each] for each in ids), *after),
            ")",
        )

    def _message(self, node: Message) -> Code:
        module, text = self.module, text_literal(self.module, node.wording)
        if not node.values:
            return text
        parts: list[Code | str] = [module.game_object(), text, *map(self.code, node.values)]
        if node.is_result:
            return call(module.runtime("randomResult"), quoted(self.site.rule), *parts)
        return call(module.runtime("message"), *parts)
