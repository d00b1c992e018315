"""Steps as Python statements."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Expr,
    Field,
    Literal,
    PerRow,
    Variable,
    read_whole,
    variables_in,
)
from ..model.rules import ROW, Function
from ..model.steps import (
    PROBLEMS,
    RESULT,
    Assign,
    Case,
    Cases,
    Flag,
    Loop,
    Require,
    Step,
    Stop,
    all_steps,
    always_stops,
    assigned_in,
    expressions_in,
    message_values,
)
from ..model.types import BOOL, INT, NUMBER, Type, row_of
from ..operations.code import OR, UNSCALED, call, common_scale, imported, rescaled, stored, tuple_text
from ..operations.logic import OPPOSITES
from ..wording.phrases import Phraser
from ..wording.telling import spoken
from ..wording.words import plain, template
from .expressions import Translator, scale_of
from .naming import field_name
from .values import to_public
from .writer import Writer, string, text_literal

_MOST_SCALE_ROUNDS = 6


def assignment(name: str, kind: Type, value: Expr) -> Assign:
    return Assign(name, (), Variable(kind, name), value)


def defaults_of(function: Function) -> list[Step]:
    """Steps that give the outputs the values that they start with."""
    inputs = {slot.id for slot in function.inputs}
    return [
        assignment(slot.id, slot.type, Literal(slot.type, slot.default.value))
        for slot in function.outputs
        if slot.default and slot.id not in inputs and not function.value
    ]


def steps_of(function: Function) -> list[Step]:
    """Any function as a procedure."""
    if not function.value:
        return [*defaults_of(function), *function.steps]
    result = result_variable(function)
    if not isinstance(function.value, PerRow):
        return [assignment(result, function.type, function.value)]
    row = Variable(row_of(function.value.labels[0].table), ROW)
    *others, last = (assignment(result, function.type, cell) for cell in function.value.args)
    tests = [Compare(BOOL, ("equal",), row, Literal(row.type, value)) for value in function.value.labels]
    return [*(Cases((Case(test, (step, Stop())),), ()) for test, step in zip(tests, others)), last]


def result_variable(function: Function) -> str:
    return f"#{RESULT}" if function.value else RESULT


def output_variables(function: Function) -> list[Variable]:
    return [
        Variable(slot.type, result_variable(function) if function.is_bare else slot.id) for slot in function.outputs
    ]


def negated(condition: Expr) -> Expr:
    if isinstance(condition, Apply) and condition.name == "not":
        return condition.args[0]
    if isinstance(condition, Compare) and len(condition.labels) == 1:
        return Compare(BOOL, (OPPOSITES[condition.labels[0]],), *condition.args)
    return Apply(BOOL, "not", condition)


class Statements:
    """Writes one function's body. With `public`, it returns its result as a caller gets it."""

    # Whether the code may take any shape that gives the right result, as it may not where its working is noted.
    is_plain = True

    def __init__(self, translator: Translator, out: Writer, public: bool = False) -> None:
        self.translator = translator
        self.function = translator.function
        self.out = out
        self.public = public
        self.loops = 0
        self.unread: set[str] = set()

    def body(self) -> None:
        function, translator = self.function, self.translator
        if translator.is_metered:
            self.out.line(f"{translator.work}.spend({translator.estimate.body()})")
        if function.value:
            self.formula(function.value)
            return
        steps = steps_of(function)
        read = {name for step in all_steps(steps) for node in self.reads_of(step) for name in variables_in(node)}
        self.unread = assigned_in(steps) - read - {slot.id for slot in (*function.inputs, *function.outputs)}
        self.choose_scales(steps)
        if self.is_plain:
            translator.unpacked = self._unpackable(steps)
        self.declare(steps, len(defaults_of(function)))
        if not always_stops(steps):
            self.stop()

    def _unpackable(self, steps: Sequence[Step]) -> set[str]:
        """The variables that are only set by calling a procedure, and only read for its outputs."""
        program = self.translator.program
        others = read_whole(self.function.expressions()) | {
            slot.id for slot in (*self.function.inputs, *self.function.outputs)
        }
        for step in all_steps(steps):
            value = step.value if isinstance(step, Assign) and not step.path else None
            if isinstance(step, Assign | Loop) and not (
                isinstance(value, Call) and program.gives_tuple(program.ruleset.functions[value.name])
            ):
                others.add(step.name)
        return assigned_in(steps) - others - {PROBLEMS}

    def reads_of(self, step: Step) -> Iterable[Expr]:
        return expressions_in(step)

    def formula(self, value: Expr) -> None:
        if isinstance(value, PerRow):
            row = self.translator.names.variable(ROW)
            for member, cell in zip(value.labels[:-1], value.args):
                with self.out.block(f"if {row} is {self.translator.known_value(member, row_of(member.table)).text}"):
                    self.give(cell)
            value = value.args[-1]
        while isinstance(value, Conditional) and isinstance(value.args[2], Conditional) and self.is_plain:
            with self.out.block(f"if {self.translator.text(value.args[0])}"):
                self.give(value.args[1])
            value = value.args[2]
        if (
            self.is_plain
            and self.function.type == INT
            and _is_limiting(step := assignment(result_variable(self.function), INT, value))
        ):
            self.assign(step)
            value = step.target
        self.give(value)

    def give(self, value: Expr) -> None:
        code = self.translator.code(value)
        self.out.line(f"return {to_public(code, self.function.type) if self.public else stored(code).text}")

    def choose_scales(self, steps: Sequence[Step], unscaled: Iterable[str] = ()) -> None:
        """Hold each number variable over the least denominator that suits all that is assigned to it."""
        translator = self.translator
        assigns = [
            step
            for step in all_steps(steps)
            if isinstance(step, Assign) and step.target.type == NUMBER and not step.path
        ]
        others = {
            *unscaled,
            *(slot.id for slot in self.function.inputs),
            *(step.name for step in all_steps(steps) if isinstance(step, Loop)),
        }
        translator.scales = scales = {step.name: 1 for step in assigns if step.name not in others}
        assigns = [step for step in assigns if step.name in scales]
        rounds = 0
        while assigns:
            before = dict(scales)
            for step in assigns:
                scale = common_scale([scales[step.name], translator.rehearsal().code(step.value).scale])
                # A scale that keeps growing belongs to a number that is divided again and again.
                scales[step.name] = UNSCALED if scale != scales[step.name] and rounds >= _MOST_SCALE_ROUNDS else scale
            rounds += 1
            if scales == before:
                break

    def annotation(self, name: str, kind: Type) -> str:
        is_whole = kind == NUMBER and self.translator.scales.get(name, UNSCALED) != UNSCALED
        return imported("int") if is_whole else self.translator.spelling.annotation(kind)

    def declare(self, steps: Sequence[Step], defaults: int) -> None:
        """Write the steps, with a type for each variable whose first value would not show it."""
        declared = {slot.id for slot in self.function.inputs} | self.unread | self.translator.unpacked
        for index, step in enumerate(all_steps(steps)):
            if isinstance(step, Assign | Loop) and step.name not in declared:
                declared.add(step.name)
                kind = self.function.variables[step.name].type
                target = self.translator.variable(step.name, kind)
                is_plain = not (kind.optional or kind.item or target.scale == UNSCALED)
                typed = target.text if is_plain else f"{target.text}: {self.annotation(step.name, kind)}"
                if isinstance(step, Assign) and index < defaults:
                    self.out.line(f"{typed} = {self.value_for(step)}")
                elif not is_plain:
                    self.out.line(typed)
        self.block(steps[defaults:])

    def block(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.step(step)

    def step(self, step: Step) -> None:
        match step:
            case Assign():
                self.assign(step)
            case Cases():
                self.cases(step)
            case Loop():
                self.loop(step)
            case Require():
                with self.out.block(f"if {self.translator.text(negated(step.condition))}"):
                    self.out.line(f"raise {imported('RuleError')}({self.message(step)})")
            case Flag():
                with self.out.block(f"if {self.translator.text(step.condition)}"):
                    self.flag(step)
            case Stop():
                self.stop()

    def flag(self, step: Flag) -> None:
        translator = self.translator
        problems = translator.names.variable(PROBLEMS)
        earlier = f"{translator.work}.each({problems}, 1)" if translator.is_metered else problems
        self.out.line(f"{problems} = {call('joined', earlier, f'[{self.message(step)}]', translator.rule).text}")

    def message(self, step: Require | Flag) -> str:
        translator, function = self.translator, self.function
        values = message_values(step)
        numbers = {value: index for index, value in enumerate(values)}
        wording = {}
        for voice in translator.program.voices:
            if step.about.say:
                text = spoken(voice, function, step.about.say, numbers)
            else:
                text = voice.say(
                    "message.required",
                    voice.text(function.header.name),
                    Phraser(voice, function).text(step.about.written or step.condition),
                )
            wording[voice.language] = template(text) if values else plain(text)
        message = translator.module.hoist("MESSAGE", text_literal(wording))
        return (
            call("message", translator.program.styles, message, *map(translator.text, values)).text
            if values
            else message
        )

    def target(self, name: str, kind: Type) -> str:
        return (
            "_"
            if name in self.unread and "_" not in self.translator.names.variables
            else self.translator.variable(name, kind).text
        )

    def assign(self, step: Assign) -> None:
        translator, value = self.translator, step.value
        if step.name in translator.unpacked and isinstance(value, Call):
            fields = [node for node in self.function.nodes() if isinstance(node, Field)]
            read = {
                node.name for node in fields if isinstance(node.args[0], Variable) and node.args[0].name == step.name
            }
            names = [
                translator.names.variable(f"{step.name}.{slot.id}") if slot.id in read else self.unused
                for slot in translator.ruleset.parts_of(value.type)
            ]
            self.out.line(f"{tuple_text(names)} = {translator.core_call(value).text}")
        elif self.is_plain and isinstance(value, Apply) and step.name not in self.unread and _is_limiting(step):
            self._limit(step, value)
        else:
            self.out.line(f"{self.target(step.name, step.target.type)} = {self.value_for(step)}")

    def _limit(self, step: Assign, value: Apply) -> None:
        """An `if` takes a fifth of the time of `min` or `max`."""
        target = self.translator.variable(step.name, step.target.type)
        first, second = value.args
        if not (isinstance(first, Variable) and first.name == step.name):
            self.assign(step._replace(value=first))
        limit = rescaled(self.translator.code(second), target.scale).text
        with self.out.block(f"if {target.text} {'>' if value.name == 'min' else '<'} {limit}"):
            self.out.line(f"{target.text} = {limit}")

    @property
    def unused(self) -> str:
        names = self.translator.names
        return names.own("unused") if "_" in names.variables else "_"

    def value_for(self, step: Assign) -> str:
        translator = self.translator
        if step.path:
            keys = [string(field_name(part)) if isinstance(part, str) else translator.text(part) for part in step.path]
            in_record = any(isinstance(part, str) for part in step.path)
            value = translator.checked_size(step.value)
            whole = translator.names.variable(step.name)
            if translator.is_metered and self.function.variables[step.name].type.kind == "list":
                whole = f"{translator.work}.each({whole}, 1)"
            return call(
                "changed",
                whole,
                tuple_text(keys),
                to_public(value, step.target.type) if in_record else value,
                translator.rule,
            ).text
        code = translator.code(step.value)
        scale = translator.scales.get(step.name, scale_of(step.target.type))
        code = rescaled(code, scale) if step.target.type.is_numeric and not step.target.type.optional else stored(code)
        if self.loops and step.target.type.is_numeric and _can_run_away(step.value) and "bounded(" not in code.text[:9]:
            return call("bounded", code, translator.rule).text
        return code.text

    def cases(self, step: Cases) -> None:
        for index, case in enumerate(step.cases):
            with self.out.block(f"{'elif' if index else 'if'} {self.translator.text(case.condition)}"):
                self.block(case.steps)
        if step.otherwise:
            with self.out.block("else"):
                self.block(step.otherwise)

    def loop(self, step: Loop) -> None:
        translator = self.translator
        with self.out.block(
            f"for {self.target(step.name, step.items.type.inner)} in {translator.items(step.items).at(OR)}"
        ):
            self.loops += 1
            if translator.is_metered:
                self.out.line(f"{translator.work}.spend({translator.estimate.round(step)})")
            if step.condition:
                with self.out.block(f"if {translator.text(negated(step.condition))}"):
                    self.leave_loop(step)
            self.round(step)
            self.loops -= 1

    def leave_loop(self, step: Loop) -> None:
        self.out.line("break")

    def round(self, step: Loop) -> None:
        self.block(step.steps)

    def result(self) -> Expr:
        outputs = output_variables(self.function)
        return outputs[0] if self.function.is_bare else Build(self.function.type, (), *outputs)

    def stop(self) -> None:
        if not self.public and self.is_plain and self.translator.program.gives_tuple(self.function):
            self.out.line(
                f"return {tuple_text([self.translator.text(output) for output in output_variables(self.function)])}"
            )
        else:
            self.give(self.result())


def _is_limiting(step: Assign) -> bool:
    """Whether a step holds a value to a limit that is only a name or a number."""
    value = step.value
    if not (isinstance(value, Apply) and value.name in ("min", "max") and len(value.args) == 2):
        return False
    if step.path or step.target.type not in (INT, NUMBER):
        return False
    limit = value.args[1]
    return isinstance(limit, Literal | Constant) or (isinstance(limit, Variable) and limit.name != step.name)


def _can_run_away(value: Expr) -> bool:
    """Whether assigning this in a loop can add digits at every round, as adding one whole number to another cannot."""
    if value.type.optional:
        return False
    operations = [node for node in value.walk() if isinstance(node, Apply)]
    names = [node.name for node in value.walk() if isinstance(node, Variable) and node.type.is_numeric]
    grows = any(node.name in ("multiply", "divide", "sum") or node.type == NUMBER for node in operations)
    return grows or (bool(operations) and len(names) > 1)
