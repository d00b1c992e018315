"""The one translation of expressions to Python, which plain calls, odds and explanations all use."""

from __future__ import annotations

from collections.abc import Sequence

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
)
from ..model.rules import Function, Record
from ..model.types import Type
from ..model.values import RowValue
from ..operations import OPERATIONS, Site
from ..operations.code import ATOM, CONDITIONAL, OR, SUM, UNSCALED, Code, aligned, call, number, stored
from ..operations.logic import comparison
from ..runtime.dice import Pool, parts_of
from ..runtime.rolling import COMMON_DICE
from .costs import walked_lists
from .naming import field_name
from .program import Module, Program
from .values import from_public, to_public
from .writer import RULES_MARK, string

_MOST_SPELT_OUT = 3


def scale_of(kind: Type) -> int:
    """The scale of a value that is kept in its ordinary form."""
    return UNSCALED if kind.kind == "number" else 1


class Translator:
    # Whether a type checker can follow the guards in this code by itself.
    follows_guards = True

    def __init__(self, module: Module, function: Function) -> None:
        self.module = module
        self.program = module.program
        self.ruleset = self.program.ruleset
        self.names = self.program.names
        self.spelling = self.program.spelling
        self.function = function
        self.rule = string(function.id)
        self.is_metered = self.program.is_metered(function)
        self.estimate = self.program.costs.estimate(function)
        self.dice = "dice"
        self.work = self.names.own("work")
        # The number variables that are held as whole numerators.
        self.scales: dict[str, int] = {}
        # The variables whose outputs are each held by themselves, as `attempt_success`.
        self.unpacked: set[str] = set()

    def variable(self, name: str, kind: Type) -> Code:
        scale = self.scales.get(name, scale_of(kind))
        python = self.names.variable(name)
        if scale > 1:
            python = self.names.own(f"{python.rstrip('_')}_x{scale}", f"{name}*{scale}")
        slot = self.estimate.steady_inputs.get(name)
        return Code(
            python,
            scale=scale,
            small=bool(slot and kind.kind == "int" and slot.min is not None and slot.max is not None),
        )

    def rehearsal(self) -> Translator:
        """A twin for finding out a value's scale, which leaves nothing behind in the module."""
        twin = Translator.__new__(Translator)
        twin.__dict__.update(self.__dict__, module=Module(self.program, "REHEARSED_"))
        return twin

    def items(self, node: Expr) -> Code:
        """What a loop goes through. It pays by the round, so a range that it may leave early is not paid for."""
        if isinstance(node, Apply) and node.name == "range":
            return self._applied(node)
        return self.code(node)

    def text(self, node: Expr) -> str:
        return stored(self.code(node)).text

    def code(self, node: Expr) -> Code:
        match node:
            case Variable():
                return self.variable(node.name, node.type)
            case Literal():
                return self.known_value(node.value, node.type)
            case Apply():
                return self._operation(node)
            case Field():
                return self._field(node)
            case Compare():
                return comparison(node.labels, self._operands(node), [arg.type for arg in node.args])
            case Constant():
                return self._constant(node)
            case Call():
                return self._call(node)
            case Known():
                inner = self.code(node.args[0])
                return inner if self.follows_guards and _is_path(node) else call("known", inner, scale=inner.scale)
            case Conditional():
                return self._conditional(node)
            case Rows():
                return Code(self.program.rows(node.name))
            case Lookup():
                return Code(f"{self.program.ranges(node.name)}[{self.text(node.args[0])}]")
            case Each():
                return self._each(node)
            case Build():
                return self._build(node)
            case Throw():
                sides = self.text(node.args[1]) if isinstance(node.pool.sides, int) else string(node.pool.sides)
                extras = (
                    [str(part) for part in node.pool[2:]] if node.pool.explodes or node.pool.keep is not None else []
                )
                return call("pool_of", self.rule, self.text(node.args[0]), sides, *extras)
        assert isinstance(node, Roll | Faces)
        return self._rolled(node)

    def known_value(self, value: object, kind: Type) -> Code:
        if kind.is_numeric and value is not None:
            return number(value)  # type: ignore[arg-type]
        text = self.spelling.literal(value, kind)
        if isinstance(value, RowValue):
            return Code(self.module.alias(text))
        if "(" in text and text != "()":
            text = self.module.hoist(
                "DICE" if kind.kind == "dice" else "VALUE", text, self.spelling.annotation(kind) if kind.item else ""
            )
        return Code(text)

    def _constant(self, node: Constant) -> Code:
        constant = self.ruleset.functions[node.name].constant
        assert constant
        if node.type.leaf.kind == "number":
            return self.known_value(constant.value, node.type)
        name = Code(RULES_MARK + self.names.rules[node.name])
        return number(constant.value)._replace(text=name.text, binding=ATOM) if type(constant.value) is int else name

    def _operands(self, node: Apply | Compare) -> list[Code]:
        codes = [self.code(arg) for arg in node.args]
        if self.is_metered:
            for index, arg in enumerate(node.args):
                if arg in walked_lists(node) and not isinstance(arg, Each) and self.estimate.length(arg) > 10:
                    codes[index] = self._paid(codes[index], 1)
        return codes

    def _paid(self, items: Code, cost: int) -> Code:
        text = f"{self.work}.each({items.text}, {cost})"
        return Code(text, loose=items.loose and text)

    def _applied(self, node: Apply) -> Code:
        return OPERATIONS[node.name].python(self._operands(node), Site(self.rule, [arg.type for arg in node.args]))

    def _operation(self, node: Apply) -> Code:
        code = self._applied(node)
        return self._paid(code, 1) if self.is_metered and node.name == "range" else code

    def _field(self, node: Field) -> Code:
        owner = node.args[0]
        if isinstance(owner, Variable) and owner.name in self.unpacked:
            return self.variable(f"{owner.name}.{node.name}", node.type)
        text = self.spelling.member(owner.value) if isinstance(owner, Literal) else self.code(owner).at(ATOM)
        if owner.type.kind == "record":
            return from_public(f"{text}.{field_name(node.name)}", node.type)
        column = self.ruleset.part(owner.type, node.name)
        if column is None:
            return Code(f"{text}.{'label' if node.name == 'name' else node.name}")
        attribute, scale = self.program.exact_cell(self.ruleset.table(owner.type.name), column)
        cell = self.ruleset.row(owner.value).cells[node.name].value if isinstance(owner, Literal) else None
        known = int(cell * scale) if cell is not None and node.type.is_numeric and scale else None
        text = self.module.alias(f"{text}.{attribute}") if isinstance(owner, Literal) else f"{text}.{attribute}"
        return Code(text, scale=scale, known=known, small=True)

    def _conditional(self, node: Conditional) -> Code:
        condition, *branches = map(self.code, node.args)
        if node.type.is_numeric and not node.type.optional:
            (first, second), scale = aligned(branches)
        else:
            (first, second), scale = map(stored, branches), scale_of(node.type)
        return Code(f"{first.at(OR)} if {condition.at(OR)} else {second.text}", CONDITIONAL, scale)

    def _each(self, node: Each) -> Code:
        source = self.code(node.source)
        if self.is_metered:
            source = self._paid(source, self.estimate.each(node))
        outer = self.scales
        self.scales = {name: scale for name, scale in outer.items() if name != node.name}
        inner = f"{self.text(node.item)} for {self.names.variable(node.name)} in {source.at(OR)}"
        inner += f" if {self.code(node.condition).at(OR)}" if node.condition else ""
        self.scales = outer
        return Code(f"[{inner}]", loose=inner)

    def _build(self, node: Build) -> Code:
        if isinstance(self.ruleset.rules[node.type.name], Record):
            parts = [f"{field_name(name)}={self.checked_size(arg).text}" for name, arg in zip(node.labels, node.args)]
        else:
            parts = [
                to_public(self.code(arg), slot.type) for arg, slot in zip(node.args, self.ruleset.parts_of(node.type))
            ]
        return Code(f"{self.spelling.class_of(node.type.name)}({', '.join(parts)})")

    def checked_size(self, node: Expr) -> Code:
        """A value about to be handed on. In a rule that may run long, a number could grow at each turn."""
        code = stored(self.code(node))
        grows = (
            self.is_metered
            and node.type.is_numeric
            and not node.type.optional
            and isinstance(node, Apply | Call | Conditional)
        )
        return call("bounded", code, self.rule, scale=code.scale) if grows else code

    def arguments(self, node: Call) -> list[str]:
        """The callee's inputs in its own order, unless that would change the order of their dice."""
        callee = self.ruleset.functions[node.name]
        given = dict(zip(node.labels, node.args))
        texts = {name: self.checked_size(arg).text for name, arg in given.items()}
        for slot in callee.inputs:
            if slot.id not in given and slot.default:
                texts[slot.id] = stored(self.known_value(slot.default.value, slot.type)).text
        order = [slot.id for slot in callee.inputs]
        rolling = [name for name, arg in given.items() if arg.rolls]
        if rolling != sorted(rolling, key=order.index):
            return [f"{self.names.variable(name)}={text}" for name, text in texts.items()]
        return [texts[name] for name in order]

    def core_call(self, node: Call) -> Code:
        callee = self.ruleset.functions[node.name]
        context = [self.dice] * callee.rolls + [self.work] * self.program.is_metered(callee)
        return called(self.program.core(callee), [*context, *self.arguments(node)], node.type)

    def _call(self, node: Call) -> Code:
        return as_result(self.program, self.ruleset.functions[node.name], self.core_call(node))

    def _rolled(self, node: Roll | Faces) -> Code:
        dice = node.args[0]
        parts = parts_of(dice.value) if isinstance(dice, Literal) else ()
        pool = parts[0] if len(parts) == 1 and isinstance(parts[0], Pool) else None
        is_simple = pool and pool.keep is None and isinstance(pool.sides, int)
        if isinstance(node, Faces):
            if pool and is_simple and pool.size == 2 and not pool.explodes:
                return Code(f"{self.dice}.pair({pool.sides})")
            return Code(f"{self.dice}.faces({self.text(dice)}, {self.rule})")
        if pool and is_simple and pool.sides in COMMON_DICE and 0 < pool.size <= _MOST_SPELT_OUT and not pool.explodes:
            die = f"{self.dice}.{COMMON_DICE[int(pool.sides)]}()"
            return Code(" + ".join([die] * pool.size), SUM if pool.size > 1 else ATOM, small=True)
        if pool and is_simple and pool.size == 1:
            return Code(f"{self.dice}.{'exploding' if pool.explodes else 'die'}({pool.sides})", small=True)
        if pool and is_simple and not pool.explodes:
            return Code(f"{self.dice}.total({pool.size}, {pool.sides})", small=True)
        return Code(f"{self.dice}.roll({self.text(dice)})")


def called(function: str, arguments: Sequence[str], result: Type) -> Code:
    return Code(f"{function}({', '.join(arguments)})", scale=scale_of(result))


def as_result(program: Program, function: Function, core_call: Code) -> Code:
    return (
        Code(f"{program.spelling.class_of(function.id)}(*{core_call.text})")
        if program.gives_tuple(function)
        else core_call
    )


def _is_path(node: Expr) -> bool:
    """A variable or a chain of attributes, which is what a type checker narrows."""
    if isinstance(node, Known) or (isinstance(node, Field) and node.type.leaf.kind != "number"):
        return _is_path(node.args[0])
    return isinstance(node, Variable)
