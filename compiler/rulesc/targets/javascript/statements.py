"""Prints the body of a routine."""

from __future__ import annotations

from collections import Counter
from typing import assert_never

from ...program.expressions import Local, Tally
from ...program.routines import Routine
from ...program.statements import (
    Bind,
    Block,
    Break,
    Do,
    EachOutcome,
    EachState,
    For,
    If,
    NextState,
    Pattern,
    Refuse,
    Return,
    ReturnOdds,
    Send,
    Statement,
    Sweep,
    Unpack,
)
from ..pretty import Code, call
from .code import array, arrow, bracketed, quoted
from .expressions import Expressions
from .module import Writer

# An engine nests each `else if` in the one before, and cannot read some thousands of them.
_LONGEST_CHAIN = 60


class Statements:
    def __init__(self, expressions: Expressions, out: Writer) -> None:
        self._expressions = expressions
        self._names = expressions.names
        self._code = expressions.code
        self._out = out
        self._top = out.depth
        # The weight of the state at hand.
        self._ways = "1n"
        self._times_set: Counter[str] = Counter()
        # The line of each variable that is first set outside all blocks, and so can be declared there.
        self._first_lines: dict[str, int] = {}

    def body(self, routine: Routine, is_odds: bool) -> None:
        out, start = self._out, len(self._out.lines)
        parameters = [self._names.local(parameter) for parameter in routine.parameters]
        self._times_set.update(parameters)
        for tally in (*routine.tallies, Tally(0)) if is_odds else ():
            out.line(f"const {self._expressions.tally(tally)} = new {self._expressions.module.runtime('Tally')}();")
        self._block(routine.body)
        for name, line in self._first_lines.items():
            out.lines[line] = self._top, ("const " if self._times_set[name] == 1 else "let ", *out.lines[line][1])
        others = [name for name in self._times_set if name not in self._first_lines and name not in parameters]
        # A variable that no step sets on the way to some state is still a part of that state.
        unset = [self._names.local(local) for tally in routine.tallies for local in tally.variables]
        others += [name for name in dict.fromkeys(unset) if name not in self._times_set]
        if others := [*others, *self._expressions.spares]:
            out.lines.insert(start, (self._top, (f"let {', '.join(others)};",)))

    def _block(self, block: Block) -> None:
        for statement in block:
            self._statement(statement)

    def _statement(self, statement: Statement) -> None:
        out, code, tally = self._out, self._code, self._expressions.tally
        match statement:
            case Bind():
                self._bind(statement.variable, code(statement.value))
            case Unpack():
                self._unpack(statement.variables, code(statement.outputs))
            case Do():
                out.line(code(statement.action), ";")
            case If():
                self._if(statement)
            case For():
                target = self._set(statement.variable) if statement.variable else f"const {self._names.own('_')}"
                with out.block(f"for ({target} of ", code(statement.items), ")"):
                    self._block(statement.body)
            case Break():
                out.line("break;")
            case Return():
                out.line("return ", code(statement.value), ";")
            case Refuse():
                out.line(
                    "throw new ", call(self._expressions.module.runtime("RuleError"), code(statement.message)), ";"
                )
            case Send():
                out.line(call(f"{tally(statement.tally)}.add", code(statement.state), self._ways), ";")
            case NextState():
                out.line("continue;")
            case ReturnOdds():
                out.line(f"return {tally(Tally(0))}.take();")
            case EachState():
                self._each_state(statement)
            case EachOutcome():
                self._each_outcome(statement)
            case _:
                assert_never(statement)

    def _set(self, variable: Local) -> str:
        name = self._names.local(variable)
        self._times_set[name] += 1
        return name

    def _bind(self, variable: Local, value: Code) -> None:
        name = self._set(variable)
        if self._times_set[name] == 1 and self._out.depth == self._top:
            self._first_lines[name] = len(self._out.lines)
        self._out.line(f"{name} = ", value, ";")

    def _unpack(self, variables: Pattern, values: Code | str) -> None:
        names = [f"{place}: {self._set(variable)}" for place, variable in enumerate(variables) if variable]
        if names:
            # `[a, b] = values` would go through an iterator, which takes several times as long.
            self._out.line(f"({{ {', '.join(names)} }} = ", values, ");")
        elif isinstance(values, Code):
            self._out.line(values, ";")

    def _if(self, statement: If) -> None:
        out = self._out
        if len(statement.arms) <= _LONGEST_CHAIN:
            for index, arm in enumerate(statement.arms):
                with out.block(
                    bracketed("else if" if index else "if", self._code(arm.condition)), carries_on=index > 0
                ):
                    self._block(arm.body)
                    if not arm.body:
                        out.line("// Nothing happens.")
            if statement.otherwise:
                with out.block("else", carries_on=True):
                    self._block(statement.otherwise)
            return
        label = f"cases_{out.depth}"
        with out.block(f"{label}:"):
            for arm in statement.arms:
                with out.block(bracketed("if", self._code(arm.condition))):
                    self._block(arm.body)
                    out.line(f"break {label};")
            self._block(statement.otherwise)

    def _on_odds(self, sweep: Sweep, method: str, *arguments: Code | str) -> Code:
        at = call(f"{self._expressions.site.work}.at", quoted(sweep.place))
        return call(Code(f"{at.text}.{method}"), *arguments, str(sweep.cost), *map(self._expressions.tally, sweep.into))

    def _weighed(self, ways: str, body: Block) -> None:
        outer, self._ways = self._ways, ways
        self._block(body)
        self._ways = outer

    def _each_state(self, statement: EachState) -> None:
        state = self._names.own("state")
        states = self._on_odds(statement.sweep, "walk", self._expressions.tally(statement.tally))
        with self._out.block(f"for (const {state} of ", states, ")"):
            self._unpack(statement.variables, f"{state}.value")
            self._weighed(f"{state}.ways", statement.body)

    def _each_outcome(self, statement: EachOutcome) -> None:
        names, out, tally, source = self._names, self._out, statement.tally, self._code(statement.source)
        state, outcome = names.own("state"), names.own("outcome")

        def body(ways: str) -> None:
            if len(statement.targets) == 1:
                out.line(f"{self._set(statement.targets[0])} = {outcome}.value;")
            else:
                self._unpack(statement.targets, f"{outcome}.value")
            self._weighed(ways, statement.body)

        if tally is None:
            start = names.own("start")
            if statement.restored:
                out.line(f"const {start} = ", array(map(names.local, statement.restored)), ";")
            with out.block(f"for (const {outcome} of ", self._on_odds(statement.sweep, "start", source), ")"):
                self._unpack(statement.restored, start)
                body(f"{outcome}.ways")
            return
        parameters = array(map(names.local, tally.variables)).text if statement.reads_state else ""
        method = "draw" if statement.reads_state else "drawAlike"
        read = [array(map(str, statement.reads_state))] if statement.reads_state else []
        drawn = self._on_odds(statement.sweep, method, self._expressions.tally(tally), *read, arrow(parameters, source))
        with out.block(f"for (const {state} of ", drawn, ")"):
            if not statement.restored:
                self._unpack(statement.variables, f"{state}.value")
            with out.block(f"for (const {outcome} of {state}.outcomes)"):
                if statement.restored:
                    self._unpack(statement.variables, f"{state}.value")
                body(f"{state}.ways * {outcome}.ways")
