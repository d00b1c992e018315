"""The `explain` module: the same statements as a plain call, keeping the values that each line of working shows."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..model.expressions import Call, Expr, Field, PerRow, Variable, variables_in
from ..model.prose import Prose
from ..model.rules import ROW, Function, Slot
from ..model.steps import (
    Assign,
    Cases,
    Flag,
    Loop,
    Require,
    Step,
    all_steps,
    always_stops,
    assigned_in,
    blocks_in,
    expressions_in,
    message_values,
)
from ..operations.code import Code, call, imported, stored
from ..wording.telling import Places, Teller, if_kept, spoken, value_at
from ..wording.voice import Voice
from ..wording.words import Words, bracketed, template, unstopped, words
from .expressions import Translator, called
from .imports import export_list, finish_module
from .naming import function_name
from .program import Module, Program
from .signatures import check_inputs, check_limits, core_parameters, dice_parameter, input_names, parameters
from .statements import Statements
from .values import to_public
from .writer import Writer, string, text_literal

Wording = Callable[[Teller], Words]
# What becomes of the working of the steps being written: it is shown, a `say` stands for it, or it is left out.
SHOWN, SAID, HIDDEN = range(3)


def explain_module(program: Program) -> str:
    module, out = Module(program, "TOLD_"), Writer()
    public = [rule for rule in program.rules if isinstance(rule, Function)]
    for function in program.functions:
        if not function.is_column:
            out.blank(2)
            _write_public(module, out, function)
        translator = _Noting(module, function)
        context = [
            f"{translator.dice}: {imported('Trace')}",
            *[f"{translator.work}: {imported('Work')}"] * translator.is_metered,
        ]
        inputs = ", ".join([*context, *core_parameters(program, function)])
        out.blank(2)
        with out.block(f"def {_core(program, function)}({inputs}) -> {program.spelling.annotation(function.type)}"):
            out.line(
                f"{translator.notes} = {call('Notes', translator.dice, *['hidden=True'] * function.header.hidden).text}"
            )
            check_limits(program, out, function)
            _Told(translator, out).body()
    names = [function_name(function.id) for function in public]
    docstring = [f"{program.voices[0].text(program.ruleset.title)}: each rule's result, with its working."]
    return finish_module(docstring, module.with_shared([export_list(names)], out.lines), program.names, set(names))


def _core(program: Program, function: Function) -> str:
    return program.names.private("told_", function.id)


def _write_public(module: Module, out: Writer, function: Function) -> None:
    program = module.program
    inputs = parameters(module, function.inputs, [dice_parameter(), f"lang: {imported('str')} | None = None"])
    result = f"{imported('Explanation')}[{program.spelling.annotation(function.type, 'float')}]"
    trace, rule = program.names.own("trace"), string(function.id)
    with out.block(f"def {function_name(function.id)}({', '.join(inputs)}) -> {result}"):
        out.docstring(
            [f"{program.voices[0].text(function.header.name).rstrip('.')}, with the working in the language `lang`."]
        )
        check_inputs(program, out, function.id, function.inputs)
        out.line(f"{trace} = {call('start_trace', rule, program.styles, 'lang', 'dice').text}")
        if not function.value:
            out.line(f"{trace}.title({module.hoist('LINE', text_literal(function.header.name))})")
        arguments = [trace, *[call("Work", rule).text] * program.is_metered(function), *input_names(program, function)]
        result = to_public(called(_core(program, function), arguments, function.type), function.type)
        out.line(f"return {call('explanation', trace, result).text}")


class _Noting(Translator):
    follows_guards = False

    def __init__(self, module: Module, function: Function) -> None:
        super().__init__(module, function)
        self.dice = self.names.own("trace")
        self.notes = self.names.own("notes")
        self.places = Places()
        self.tellers = [Teller(voice, function, self.places) for voice in self.program.voices]
        self.mode = SHOWN
        # A call whose step's `say` serves as its heading.
        self.headed: Expr | None = None

    def line(self, wording: Wording) -> str:
        """A line's template. Ask for it before translating what it shows, which then knows to keep its values."""
        texts = {teller.voice.language: template(wording(teller)) for teller in self.tellers}
        return self.module.hoist("LINE", text_literal(texts))

    def keep(self, number: int, code: Code) -> Code:
        code = stored(code) if code.loose else code
        scale = [str(code.scale)] * (code.scale > 1)
        return Code(
            f"{self.notes}.keep({', '.join([str(number), code.text, *scale])})", scale=code.scale, small=code.small
        )

    def code(self, node: Expr) -> Code:
        code, number = super().code(node), self.places.get(node)
        if number is None:
            return code
        if node not in self.places.separators:
            return self.keep(number, code)
        separator = string(self.places.separators[node])
        return Code(
            f"{self.notes}.keep_faces({number}, {self.notes}.mark(), {code.text}, {separator})", small=code.small
        )

    def _call(self, node: Call) -> Code:
        callee = self.ruleset.functions[node.name]
        if self.mode == HIDDEN or (self.mode == SAID and not callee.rolls):
            return super()._call(node)
        function = _core(self.program, callee)
        start = [self.dice, *[self.work] * self.program.is_metered(callee)]
        if not callee.value and not callee.header.hidden and node is not self.headed:
            function, start = f"{self.notes}.call", [self.line(lambda teller: teller.heading(node)), function, *start]
        return called(function, [*start, *self.arguments(node)], node.type)


class _Told(Statements):
    translator: _Noting
    is_plain = False

    def __init__(self, translator: _Noting, out: Writer) -> None:
        super().__init__(translator, out)
        self.notes = translator.notes
        self._level = 0
        self._ending = ""
        # The step whose `say` stands for those being written.
        self._said: Step | None = None

    def reads_of(self, step: Step) -> Iterable[Expr]:
        return [
            *expressions_in(step),
            *message_values(step),
            *([Variable(step.items.type.inner, step.name)] if isinstance(step, Loop) else []),
        ]

    def _write(self, template: str) -> None:
        self.out.line(f"{self.notes}.line({template})")

    def _indent(self, change: int) -> None:
        self._level += change
        self.out.line(f"{self.notes}.indent({self._level})")

    def _spoken(self, say: Prose | None) -> Wording:
        """A `say`. Its variables are kept here, so call this where they have the values that it is to show."""
        translator = self.translator
        numbers = {}
        for run in say.runs() if say else ():
            if run.kind == "variable" and run.expression and run.expression not in numbers:
                numbers[run.expression] = translator.places.number(run.expression)
                mode, translator.mode = translator.mode, HIDDEN
                self.out.line(translator.code(run.expression).text)
                translator.mode = mode
        return lambda teller: spoken(teller.voice, self.function, say, numbers)

    def give(self, value: Expr) -> None:
        function, translator = self.function, self.translator
        if not function.value:
            if self._said:
                self._finish_said(self._said)
            self.out.line(f"return {self.notes}.close({translator.text(value)})")
            return
        slot, result = function.outputs[0], translator.names.variable("#result")
        said = self._spoken(function.say) if function.say else None
        row = Variable(function.inputs[0].type, ROW) if isinstance(function.value, PerRow) else None
        if row:
            self.out.line(translator.keep(translator.places.number(row), translator.variable(ROW, row.type)).text)

        def wording(teller: Teller) -> Words:
            name = words(teller.voice.text(function.header.name), bracketed(teller.value(row) if row else []))
            working = (
                teller.say("told.sets", unstopped(said(teller)), teller.total(value, slot))
                if said
                else teller.working(value, slot)
            )
            return teller.say("expression.named", name, working)

        template = translator.line(wording)
        translator.mode = SAID if said else SHOWN
        self.out.line(
            f"{result}{'' if row else f': {translator.spelling.annotation(function.type)}'} = {translator.text(value)}"
        )
        self._write(template)
        self.out.line(f"return {self.notes}.close({result})")

    def formula(self, value: Expr) -> None:
        if isinstance(value, PerRow):
            self.out.line(
                f"{self.translator.names.variable('#result')}: {self.translator.spelling.annotation(value.type)}"
            )
        super().formula(value)

    def step(self, step: Step) -> None:
        translator = self.translator
        mode = translator.mode
        if step.about.hidden or mode == HIDDEN:
            translator.mode = HIDDEN
            super().step(step)
        elif mode == SHOWN and step.about.say and not isinstance(step, Require | Flag):
            translator.mode, self._said = SAID, step
            if not isinstance(step, Cases):
                self._start_said(step)
            super().step(step)
            if not isinstance(step, Cases):
                self._finish_said(step)
            self._said = None
        else:
            super().step(step)
        translator.mode = mode

    def _changed_by(self, step: Step) -> list[Slot]:
        """What a `say` is followed by: the variables that its steps set, unless it shows them itself."""
        named = {value.name for value in message_values(step) if isinstance(value, Variable)}
        inner = [inner for inner in all_steps([step]) if isinstance(inner, Assign) and not inner.about.hidden]
        slots = [
            self.function.variables[name]
            for name in dict.fromkeys(assign.name for assign in inner)
            if name not in named
        ]
        is_compound = bool(blocks_in(step))
        outputs = {slot.id for slot in self.function.outputs}
        return [
            slot
            for slot in slots
            if slot.type.leaf.kind not in ("record", "text")
            and (slot.is_named or slot.id in outputs or not is_compound)
        ]

    def _start_said(self, step: Step) -> None:
        if _say_leads(step):
            self.translator.headed = step.value if isinstance(step, Assign) else None
            self._write(self.translator.line(self._spoken(step.about.say)))
            self.out.line(f"{self.notes}.indent({self._level + 1})")

    def _finish_said(self, step: Step) -> None:
        said = None if _say_leads(step) else self._spoken(step.about.say)
        changed = [(slot, self.translator.places.number((id(step), slot.id))) for slot in self._changed_by(step)]

        def wording(teller: Teller) -> Words:
            results = [
                if_kept(
                    number, words(" ", _named(teller.voice, slot, number), "."), test="!" if slot.type.optional else "?"
                )
                for slot, number in changed
            ]
            return words(said(teller) if said else "", *results)

        if said or changed:
            self._write(self.translator.line(wording))
        if not said:
            self._indent(0)

    def assign(self, step: Assign) -> None:
        translator = self.translator
        if translator.mode != SHOWN:
            super().assign(step)
            if (
                self._said
                and translator.mode == SAID
                and step.name in [slot.id for slot in self._changed_by(self._said)]
            ):
                number = translator.places.number((id(self._said), step.name))
                self.out.line(
                    translator.keep(
                        number, translator.variable(step.name, self.function.variables[step.name].type)
                    ).text
                )
            return
        callee = translator.ruleset.functions[step.value.name] if isinstance(step.value, Call) else None
        slot = translator.program.voices[0].slot_of(step.target, self.function) or self.function.variables[step.name]
        # A call's own lines have said it all, unless its result goes by another name here.
        if callee and (
            not callee.is_bare
            or (not callee.header.hidden and (not slot.is_named or slot.name == callee.outputs[0].name))
        ):
            super().assign(step)
            return
        template = translator.line(
            lambda teller: teller.say("expression.named", teller.target(step), teller.working(step.value, slot))
        )
        super().assign(step)
        self._write(template)

    def flag(self, step: Flag) -> None:
        super().flag(step)
        if self.translator.mode == SHOWN:
            self._write(self.translator.line(self._spoken(step.about.say)))

    def cases(self, step: Cases) -> None:
        translator = self.translator
        if translator.mode != SHOWN:
            self._silent_cases(step)
            return
        conditions = [case.condition for case in step.cases]

        def facts(key: str, tested: list[Expr]) -> str:
            return translator.line(lambda teller: teller.say(key, teller.reasons(tested)))

        # A condition that failed is worth a mention on the way to another only for its dice.
        reasons = [
            facts("told.since", [*(c for c in conditions[:index] if c.rolls), condition])
            for index, condition in enumerate(conditions)
        ]
        is_worth_telling = step.otherwise or len(conditions) > 1 or conditions[0].rolls
        last = facts("told.since" if step.otherwise else "told.unmet", conditions) if is_worth_telling else None
        for index, (case, reason) in enumerate(zip(step.cases, reasons)):
            with self.out.block(f"{'elif' if index else 'if'} {translator.text(case.condition)}"):
                self._branch(reason, case.steps)
        if last or self.loops:
            with self.out.block("else"):
                if last:
                    self._branch(last, step.otherwise, bool(step.otherwise))
                else:
                    self.out.line(f"{self.notes}.forget()")

    def _branch(self, reason: str, steps: tuple[Step, ...], indented: bool = True) -> None:
        self._write(reason)
        if indented:
            self._indent(1)
            self.block(steps)
            self._level -= 1
            if not always_stops(steps):
                self._indent(0)

    def _silent_cases(self, step: Cases) -> None:
        """A `say` on a choice is told only when one of its branches is taken."""
        headers = [
            f"{'elif' if index else 'if'} {self.translator.text(case.condition)}"
            for index, case in enumerate(step.cases)
        ]
        for header, steps in zip([*headers, *["else"] * bool(step.otherwise)], blocks_in(step)):
            with self.out.block(header):
                if step is self._said:
                    self._start_said(step)
                self.block(steps)
                if step is self._said and not always_stops(steps):
                    self._finish_said(step)

    def round(self, step: Loop) -> None:
        translator = self.translator
        if translator.mode != SHOWN:
            super().round(step)
            return
        item = Variable(step.items.type.inner, step.name)
        is_record = item.type.kind == "record" and not item.type.optional
        parts = (
            {Field(slot.type, slot.id, item): slot for slot in translator.ruleset.parts_of(item.type)}
            if is_record
            else {}
        )
        template = translator.line(
            lambda teller: teller.say(
                "told.round", teller.variable_label(step.name), teller.parts(parts) or teller.value(item)
            )
        )
        for shown in parts or [item]:
            self.out.line(translator.code(shown).text)
        self._branch(template, step.steps)

    def loop(self, step: Loop) -> None:
        translator, condition = self.translator, step.condition
        if condition and translator.mode == SHOWN:
            self._ending = translator.line(lambda teller: teller.say("told.ends", teller.facts(condition)))
        super().loop(step)

    def leave_loop(self, step: Loop) -> None:
        if self.translator.mode == SHOWN:
            self._write(self._ending)
        super().leave_loop(step)


def _say_leads(step: Step) -> bool:
    """A `say` that shows none of its step's results heads the working of what it rolls for. Any other sums it up."""
    nodes = (node for inner in all_steps([step]) for expression in expressions_in(inner) for node in expression.walk())
    shown = {name for value in message_values(step) for name in variables_in(value)}
    return shown.isdisjoint(assigned_in([step])) and any(isinstance(node, Call) and node.is_roll for node in nodes)


def _named(voice: Voice, slot: Slot, number: int) -> Words:
    return voice.say("expression.named", voice.label(slot), value_at(voice, number, slot))
