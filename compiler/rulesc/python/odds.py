"""The `odds` module. A function's states move from one tally to the next; between two it runs plain statements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..diagnostics import Fault
from ..model.expressions import Call, Expr, Faces, variables_in
from ..model.rules import Function
from ..model.steps import PROBLEMS, Assign, Cases, Flag, Loop, Stop, always_stops, blocks_in
from ..model.types import Type
from ..operations.code import OR, Code, call, imported, tuple_text
from .expressions import Translator, scale_of
from .hands import FACE, summary_of
from .imports import export_list, finish_module
from .lowering import Break, Draw, Lowered, Lowering, Outlined, every_step, flows, reads_of, written_by
from .naming import function_name
from .program import Module, Program
from .signatures import check_inputs, check_limits, core_parameters, input_names, outputs_type, parameters, tuple_type
from .statements import Statements, output_variables
from .values import to_public
from .writer import RULES_MARK, Writer, string

# Python allows 20 loops inside one another.
_DEEPEST_LOOPS = 17


def odds_module(program: Program) -> str:
    module, out = Module(program, "ODDS_"), Writer()
    for function in program.functions:
        if not function.is_column:
            out.blank(2)
            _write_public(module, out, function)
        if function.rolls:
            _write_core(module, out, function, _core(program, function), f"`{function.id}`")
    names = [function_name(function.id) for function in program.functions if not function.is_column]
    docstring = [f"{program.voices[0].text(program.ruleset.title)}: the exact odds of each rule."]
    return finish_module(docstring, module.with_shared([export_list(names)], out.lines), program.names, set(names))


def _core(program: Program, function: Function) -> str:
    return program.names.private("odds_of_", function.id)


def _write_core(module: Module, out: Writer, function: Function, name: str, place: str) -> None:
    """Also writes the functions that are outlined from it."""
    program = module.program
    inputs = ", ".join([f"{program.names.own('odds')}: {imported('Odds')}", *core_parameters(program, function)])
    out.blank(2)
    with out.block(f"def {name}({inputs}) -> {imported('Outcomes')}[{_outcome(program, function)}]"):
        check_limits(program, out, function)
        flow = _Flow(module, function, out, name, place)
        flow.body()
    for outlined in flow.outlined:
        _write_core(module, out, *outlined)


def _outcome(program: Program, function: Function) -> str:
    """Inside the module, a procedure's result is the plain tuple of its outputs."""
    return program.spelling.annotation(function.type) if function.is_bare else outputs_type(program, function)


def _write_public(module: Module, out: Writer, function: Function) -> None:
    program = module.program
    result = f"{imported('Distribution')}[{program.spelling.annotation(function.type, 'float')}]"
    with out.block(f"def {function_name(function.id)}({', '.join(parameters(module, function.inputs))}) -> {result}"):
        out.docstring([f"{program.voices[0].text(function.header.name).rstrip('.')}: the chance of each result."])
        if not function.rolls:
            plain = RULES_MARK + program.names.rules[function.id]
            if not function.constant:
                plain += f"({', '.join(f'{name}={name}' for name in input_names(program, function))})"
            out.line(f"return {call('certain', plain).text}")
            return
        check_inputs(program, out, function.id, function.inputs)
        solved = call("solve", string(function.id), _core(program, function), *input_names(program, function)).text
        found = program.names.own("found")
        if function.is_bare:
            public = to_public(Code(found, scale=scale_of(function.type)), function.type)
        elif any(slot.type.leaf.kind == "number" for slot in function.outputs):
            parts = [
                to_public(Code(f"{found}[{index}]", scale=scale_of(slot.type)), slot.type)
                for index, slot in enumerate(function.outputs)
            ]
            public = f"{program.spelling.class_of(function.id)}({', '.join(parts)})"
        else:
            public = f"{program.spelling.class_of(function.id)}(*{found})"
        out.line(f"return {solved}.distribution(){f'.map(lambda {found}: {public})' * (public != found)}")


class _Tally(NamedTuple):
    """A point where states are gathered, and the variables that a state holds there."""

    name: str
    variables: tuple[str, ...]


class _Exits(NamedTuple):
    """Where the states go at the end of a block, and on a `Break`."""

    onward: _Tally
    out_of_loop: _Tally | None = None


class _Flow(Statements):
    def __init__(self, module: Module, function: Function, out: Writer, name: str, place: str) -> None:
        translator = Translator(module, function)
        translator.follows_guards = False
        translator.work = self._odds = translator.names.own("odds")
        super().__init__(translator, out)
        self._names = translator.names
        lowering = Lowering(translator.ruleset, function, place)
        self._steps, self._certain = lowering.steps, lowering.certain
        self._outputs = {variable.name for variable in output_variables(function)}
        self._types: dict[str, Type] = {name: slot.type for name, slot in function.variables.items()}
        # The variables that are still to be read before and after each step, by its identity; and at a loop's head.
        self._live_at_head: dict[int, set[str]] = {}
        self._live_before: dict[int, set[str]] = {}
        self._live_after: dict[int, set[str]] = {}
        self._tallies: list[_Tally] = []
        self._end = _Tally(self._names.own("finished"), ())
        self._exits = _Exits(self._end)
        # What is known of the pass over states that is being written.
        self._weight = "1"
        self._targets: dict[str, None] = {}
        self._assigned: set[str] = set()
        self._cost = 0
        self._later: list[Callable[[], None]] = []
        self._place = place
        self._name = name
        self.outlined: list[tuple[Function, str, str]] = []

    def body(self) -> None:
        everything = list(every_step(self._steps))
        for step in everything:
            self._learn_types(step)
        drawn = [target.name for step in everything if isinstance(step, Draw) for target in step.targets]
        self.choose_scales(self._steps, drawn)
        self._find_live(self._steps, self._outputs, set())
        read = {name for step in everything for node in reads_of(step) for name in variables_in(node)}
        self.unread = written_by(self._steps) - read - self._outputs
        whole, self.out = self.out, Writer(self.out.indent)
        self._start(self._steps)
        inputs = {slot.id for slot in self.function.inputs}
        for name in sorted(written_by(self._steps) - inputs - self.unread):
            whole.line(f"{self._python(name)}: {self.annotation(name, self._types[name])}")
        tally = imported("Tally")
        for point in self._tallies:
            state = tuple_type([self.annotation(name, self._types[name]) for name in point.variables])
            whole.line(f"{point.name}: {tally}[{state}] = {tally}()")
        whole.line(f"{self._end.name}: {tally}[{_outcome(self.translator.program, self.function)}] = {tally}()")
        whole.lines += self.out.lines
        whole.line(f"return {self._end.name}.outcomes()")

    def _learn_types(self, step: Lowered) -> None:
        if isinstance(step, Draw):
            self._types.update({target.name: target.type for target in step.targets if target.name not in self._types})
        elif isinstance(step, Loop):
            self._types.setdefault(step.name, step.items.type.inner)
        elif isinstance(step, Assign) and not step.path:
            self._types.setdefault(step.name, step.target.type)

    def _find_live(self, steps: Sequence[Lowered], live: set[str], after_loop: set[str]) -> set[str]:
        for step in reversed(steps):
            self._live_after[id(step)] = live
            reads = {name for node in reads_of(step) for name in variables_in(node)}
            if isinstance(step, Stop | Break):
                live = self._outputs if isinstance(step, Stop) else after_loop
            elif isinstance(step, Cases):
                live = reads.union(*(self._find_live(block, live, after_loop) for block in blocks_in(step)))
            elif isinstance(step, Loop):
                condition = variables_in(step.condition) if step.condition else set()
                head = live | (self._find_live(step.steps, live, live) | condition) - {step.name}
                self._live_at_head[id(step)] = head
                self._find_live(step.steps, head, live)
                live = head | variables_in(step.items)
            else:
                live = (live - written_by([step])) | reads | ({PROBLEMS} if isinstance(step, Flag) else set())
            self._live_before[id(step)] = live
        return live

    def _python(self, name: str) -> str:
        return self.translator.variable(name, self._types[name]).text

    def _new_tally(self, live: set[str]) -> _Tally:
        name = self._names.own(f"states_{len(self._tallies) + 1}")
        self._tallies.append(_Tally(name, tuple(sorted(live - self._certain))))
        return self._tallies[-1]

    def _send(self, tally: _Tally) -> None:
        if tally is self._end:
            parts = [self.translator.text(variable) for variable in output_variables(self.function)]
            state = parts[0] if self.function.is_bare else tuple_text(parts)
        else:
            state = tuple_text([self._python(name) for name in tally.variables])
        self._targets[tally.name] = None
        self._cost += 1 + state.count(",") // 3
        self.out.line(f"{tally.name}[{state}] += {self._weight}")

    def stop(self) -> None:
        self._leave(self._end)

    def _leave(self, tally: _Tally) -> None:
        self._send(tally)
        self.out.line("continue" if self._weight != "1" else f"return {self._end.name}.outcomes()")

    def step(self, step: Lowered) -> None:
        if isinstance(step, Break):
            assert self._exits.out_of_loop
            self._leave(self._exits.out_of_loop)
        else:
            super().step(step)

    def _plain_steps(self, steps: Sequence[Lowered]) -> Sequence[Lowered]:
        """Write the steps up to the first that needs a tally, and give the rest."""
        count = next((index for index, step in enumerate(steps) if flows(step)), len(steps))
        self.block(steps[:count])
        self._assigned |= written_by(steps[:count])
        self._cost += self.translator.estimate.steps(steps[:count])
        return steps[count:]

    def _start(self, steps: Sequence[Lowered]) -> None:
        """Until the first roll there is one state, held in plain variables."""
        rest = self._plain_steps(steps)
        if rest and isinstance(rest[0], Draw):
            self._pass(None, rest, self._exits)
        else:
            self._within_pass(rest, self._exits, always_stops(steps) and not rest)
            self._run_later()

    def _run_later(self) -> None:
        later, self._later = self._later, []
        for write in later:
            write()

    def _within_pass(self, steps: Sequence[Lowered], exits: _Exits, has_left: bool = False) -> None:
        """Take one state through `steps`, as far as the next tally."""
        outer, self._exits = self._exits, exits
        rest = self._plain_steps(steps)
        if not rest:
            if not has_left and not always_stops(steps):
                self._send(exits.onward)
        elif isinstance(rest[0], Draw):
            self._gather(self._live_before[id(rest[0])], lambda tally: self._pass(tally, rest, exits))
        elif isinstance(rest[0], Loop):
            self._gather(self._live_at_head[id(rest[0])], lambda tally: self._rounds(tally, rest[0], rest[1:], exits))
        else:
            self._branches(rest[0], rest[1:], exits)
        self._exits = outer

    def _gather(self, live: set[str], then: Callable[[_Tally], None]) -> None:
        tally = self._new_tally(live)
        self._send(tally)
        self._later.append(lambda: then(tally))

    def _branches(self, step: Cases, rest: Sequence[Lowered], exits: _Exits) -> None:
        join = self._new_tally(self._live_after[id(step)]) if rest else exits.onward
        headers = [
            f"{'elif' if index else 'if'} {self.translator.text(case.condition)}"
            for index, case in enumerate(step.cases)
        ]
        self._cost += sum(self.translator.estimate.expression(case.condition) for case in step.cases)
        for header, block in zip([*headers, "else"], blocks_in(step)):
            with self.out.block(header):
                self._within_pass(block, exits._replace(onward=join))
        if rest:
            self._later.append(lambda: self._pass(join, rest, exits))

    def _rounds(self, head: _Tally, loop: Loop, rest: Sequence[Lowered], exits: _Exits) -> None:
        has_break = any(isinstance(step, Break) for step in _outside_loops(loop.steps))
        after = head if not has_break else self._new_tally(self._live_after[id(loop)]) if rest else exits.onward
        items = self.translator.items(loop.items).at(OR)
        if self.loops >= _DEEPEST_LOOPS:
            raise Fault.at(
                "limit", "too many loops and lists that roll stand inside one another here", self.function.header.span
            )
        with self.out.block(
            f"for {self.target(loop.name, self._types[loop.name])} in {items} if {head.name}.waiting() else ()"
        ):
            self.loops += 1
            self._pass(head, loop.steps, _Exits(head, after))
            with self.out.block(f"if not {head.name}.waiting()"):
                self.out.line("break")
            self.loops -= 1
        if has_break:
            self._pass(head, (), _Exits(after))
        if rest or not has_break:
            self._pass(after, rest, exits)

    def _pass(self, tally: _Tally | None, steps: Sequence[Lowered], exits: _Exits) -> None:
        """One loop over the states of a tally, and over what a roll can give if `steps` start with one."""
        draw = steps[0] if steps and isinstance(steps[0], Draw) else None
        weight, ways = self._names.own("weight"), self._names.own("ways")
        whole, self.out = self.out, Writer(self.out.indent + "    " * (2 if draw and tally else 1))
        self._weight = f"{weight} * {ways}" if draw and tally else weight
        self._targets, self._assigned, self._cost = {}, set(), 0
        self._within_pass(steps[1:] if draw else steps, exits)
        inner, self.out = self.out, whole
        details = ", ".join([str(self._cost), *self._targets])
        if draw:
            self._place = draw.place
            self._draw(tally, draw, details, inner)
        elif tally:
            live = self._live_before[id(steps[0])] if steps else set(tally.variables)
            self.out.line(
                f"for {self._pattern(tally.variables, live)}, {weight} in {self._at()}.walk({tally.name}, {details}):"
            )
            self.out.lines += inner.lines
        self._run_later()

    def _at(self) -> str:
        return f"{self._odds}.at({string(self._place)})"

    def _pattern(self, variables: Sequence[str], live: set[str]) -> str:
        unused = self.unused
        return (
            tuple_text([self._python(name) if name in live else unused for name in variables])
            if live & set(variables)
            else unused
        )

    def _draw(self, tally: _Tally | None, draw: Draw, details: str, inner: Writer) -> None:
        names, out = self._names, self.out
        weight, ways = names.own("weight"), names.own("ways")
        live = self._live_after[id(draw)]
        wanted = [index for index, target in enumerate(draw.targets) if target.name in live]
        targets = [draw.targets[index].name for index in wanted]
        target = self._python(targets[0]) if len(targets) == 1 else self._pattern(targets, live)
        source, read = self._source(draw, wanted)
        kept = live - set(targets) - self._certain
        # A variable that the steps change must start afresh for each outcome.
        changed = sorted(kept & self._assigned)
        state = names.own(tally.name.replace("states", "state") if tally else "start")
        if tally is None:
            if changed:
                out.line(f"{state} = {tuple_text([self._python(name) for name in changed])}")
            out.line(f"{self._odds}.at({string(draw.place)})")
            out.line(f"for {target}, {weight} in {self._odds}.start({source}, {details}):")
            if changed:
                out.line(f"    {self._pattern(changed, kept)} = {state}")
        else:
            outcomes = names.own(tally.name.replace("states", "outcomes"))
            if read.isdisjoint(tally.variables):
                drawing = f"draw_alike({tally.name}, lambda: {source}, {details})"
            else:
                drawing = (
                    f"draw({tally.name}, lambda {', '.join(map(self._python, tally.variables))}: {source}, {details})"
                )
            pattern = self._pattern(tally.variables, kept)
            out.line(f"for {state if changed else pattern}, {weight}, {outcomes} in {self._at()}.{drawing}:")
            out.line(f"    for {target}, {ways} in {outcomes}:")
            if changed:
                out.line(f"        {pattern} = {state}")
        out.lines += inner.lines

    def _source(self, draw: Draw, wanted: list[int]) -> tuple[str, set[str]]:
        """The code for what a draw can give, and the variables that it reads."""
        translator, source = self.translator, draw.source
        read = variables_in(source)
        if isinstance(source, Outlined):
            name = self._names.own(f"{self._name}_part_{len(self.outlined) + 1}")
            self.outlined.append((source.function, name, draw.place))
            return f"{self._odds}.call({', '.join([name, *map(translator.text, source.args)])})", read
        if isinstance(source, Call):
            callee = translator.ruleset.functions[source.name]
            text = f"{self._odds}.call({', '.join([_core(translator.program, callee), *translator.arguments(source)])})"
            return text + f".outputs({', '.join(map(str, wanted))})" * draw.by_outputs, read
        arguments = [translator.text(source.args[0])]
        if parts := summary_of(draw, self._steps, self._outputs | {slot.id for slot in self.function.inputs}):
            values: list[Expr] = [part for part, _ in parts]
            arguments.append(
                f"lambda {translator.text(FACE)}: {tuple_text([translator.text(value) for value in values])}"
            )
            arguments += [imported(merge) for _, merge in parts]
            read = read.union(*map(variables_in, values))
        return f"{self._odds}.{'faces' if isinstance(source, Faces) else 'roll'}({', '.join(arguments)})", read


def _outside_loops(steps: Sequence[Lowered]) -> list[Lowered]:
    """The steps at any depth, except those that belong to a loop among them."""
    inner = [
        step
        for outer in steps
        if isinstance(outer, Cases)
        for block in blocks_in(outer)
        for step in _outside_loops(block)
    ]
    return [*steps, *inner]
