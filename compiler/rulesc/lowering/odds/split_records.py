"""Holds each field that a loop changes in a variable of its own, and the rest of its record apart.

A state of a fight then holds two numbers and not two characters, and a roll that reads no changed field is seen to be
the same in every state. The rules that are given such a record are brought in first, so that they read it likewise.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import takewhile

from ...model.expressions import Build, Call, Each, Expr, Field, Literal, Variable, read_whole, unguarded
from ...model.places import leading_call, with_result
from ...model.rules import Record, Ruleset, Slot
from .. import flat
from .hands.emitter import Emitter
from .hands.inline import as_expression, as_steps, may_inline
from .hands.nodes import rewritten

# Past this many, a rule is called as it is, since each call may bring in many more.
_MOST_INLINED = 200


def with_records_split(ruleset: Ruleset, body: flat.Body) -> flat.Body | None:
    """None if no loop that rolls changes a record which can be split."""
    changed = _changed_in_loops(ruleset, body)
    while changed:
        inliner = _Inliner(ruleset, body, changed)
        inlined = body._replace(variables=inliner.variables, steps=inliner.steps())
        origins = _origins(ruleset, inlined)
        if changed <= origins.keys():
            # The steps are no longer those that the editor counts.
            function = body.function._replace(steps=())
            return inlined._replace(steps=_Splitter(ruleset, inlined, origins).steps(), function=function)
        changed &= origins.keys()
    return None


def _is_record(ruleset: Ruleset, node: Expr) -> bool:
    return node.type.kind == "record" and not node.type.optional and isinstance(ruleset.rules[node.type.name], Record)


def _changed_in_loops(ruleset: Ruleset, body: flat.Body) -> set[str]:
    loops = (step for step in flat.every_step(body.steps) if isinstance(step, flat.Repeat))
    rolling = (loop for loop in loops if any(value.effects for value in flat.every_expression(loop.steps)))
    names = {name for loop in rolling for name in flat.written_by(loop.steps)}
    return {name for name in names if _is_record(ruleset, body.variables.get(name))}


class _Inliner:
    """Brings in each call that is given one of the `changed` records, or a copy of one."""

    def __init__(self, ruleset: Ruleset, body: flat.Body, changed: set[str]) -> None:
        self._ruleset = ruleset
        self._body = body
        self._changed = set(changed)
        self.variables = body.variables.copy()
        self._emitter = Emitter(ruleset, self.variables)
        self._count = 0
        # The result of each call that was brought in.
        self._results: dict[str, Build] = {}

    def steps(self) -> flat.Steps:
        """A result that is read only by its outputs is never made."""
        steps = self._block(self._body.steps)
        times_set = Counter(name for step in flat.every_step(steps) for name in flat.writes(step))
        flags = [step for step in flat.every_step(steps) if isinstance(step, flat.Flag)]
        whole = read_whole(flat.every_expression(steps)) | flat.read_by(flags) | self._body.signature
        apart = {name: result for name, result in self._results.items() if times_set[name] == 1 and name not in whole}

        def output(node: Expr) -> Expr:
            if isinstance(node, Field) and isinstance(owner := node.args[0], Variable) and owner.name in apart:
                return apart[owner.name].args[apart[owner.name].labels.index(node.name)]
            return node.with_args(*map(output, node.args)) if node.args else node

        def needed(block: flat.Steps) -> flat.Steps:
            kept = (step for step in block if not (isinstance(step, flat.Set) and step.target.name in apart))
            return tuple(flat.with_blocks(step, needed) for step in kept)

        return rewritten(needed(steps), output)

    def _block(self, steps: flat.Steps) -> flat.Steps:
        out: list[flat.Step] = []
        for step in steps:
            if isinstance(step, flat.Set) and isinstance(step.value, Call) and self._is_wanted(step.value):
                self._bring_in(step.value, step.target, out)
                continue
            if isinstance(step, flat.Set):
                step = step._replace(value=self._with_call_first(step.value, out))
                if isinstance(step.value, Variable) and step.value.name in self._changed:
                    self._changed.add(step.target.name)
            elif isinstance(step, flat.Branch):
                first = step.cases[0]._replace(condition=self._with_call_first(step.cases[0].condition, out))
                step = step._replace(cases=(first, *step.cases[1:]))
            out.append(flat.with_blocks(flat.with_expressions(step, self._spelt_out), self._block))
        return tuple(out)

    def _is_wanted(self, call: Call) -> bool:
        is_given = any(isinstance(value, Variable) and value.name in self._changed for value in call.args)
        return is_given and self._count < _MOST_INLINED and may_inline(call, self._ruleset.functions[call.name])

    def _with_call_first(self, node: Expr, out: list[flat.Step]) -> Expr:
        call = leading_call(node)
        if call is None or not self._is_wanted(call):
            return node
        result = self.variables.fresh("result", call.type)
        self._bring_in(call, result, out)
        return with_result(node, result)

    def _bring_in(self, call: Call, target: Variable, out: list[flat.Step]) -> None:
        self._count += 1
        callee = self._ruleset.functions[call.name]
        steps, result = as_steps(self._emitter, call, callee)
        out += [*self._block(steps), flat.Set(target, result)]
        if isinstance(result, Build):
            self._results[target.name] = result

    def _spelt_out(self, node: Expr) -> Expr:
        """With the formulas inside it brought in. A list's own variable may have the id of a record."""
        if not node.args or (isinstance(node, Each) and node.name in self._changed):
            return node
        node = node.with_args(*map(self._spelt_out, node.args))
        if not isinstance(node, Call) or not self._is_wanted(node) or not self._ruleset.functions[node.name].value:
            return node
        if any(value.effects or self._emitter.is_risky(value) for value in node.args):
            return node
        self._count += 1
        value = as_expression(self._emitter, node, self._ruleset.functions[node.name])
        return self._spelt_out(value) if value else node


def _last_words(steps: flat.Steps, is_whole_body: bool) -> list[flat.Step]:
    """The steps that give an output its placeholder as the rule ends."""
    is_stopped = bool(steps) and isinstance(steps[-1], flat.Stop)
    before_the_end = steps[-2::-1] if is_stopped else steps[::-1] if is_whole_body else ()
    return list(takewhile(lambda step: isinstance(step, flat.Set) and isinstance(step.value, Literal), before_the_end))


def _origins(ruleset: Ruleset, body: flat.Body) -> dict[str, str]:
    """For each variable that is always one record with some fields changed: the variable that first held that."""
    steps = list(flat.every_step(body.steps))
    blocks = [(body.steps, True), *((block, False) for step in steps for block in flat.blocks_in(step))]
    ignored = {id(step) for block in blocks for step in _last_words(*block)}
    outermost = set(map(id, body.steps))
    # "" stands for any record at all.
    found: dict[str, set[str]] = defaultdict(set)
    firsts = Counter(slot.id for slot in body.function.inputs)
    copies = []
    for step in (*body.defaults, *(step for step in steps if id(step) not in ignored)):
        if isinstance(step, flat.Set) and isinstance(step.value, Variable):
            copies.append((step.target.name, step.value.name))
        elif isinstance(step, flat.Set) and id(step) in outermost:
            firsts[step.target.name] += 1
        elif not isinstance(step, flat.SetPart):
            found.update({name: {""} for name in flat.writes(step)})
    for name, times in firsts.items():
        found[name].add(name if times == 1 else "")
    items = {node.name for value in flat.every_expression(steps) for node in value.walk() if isinstance(node, Each)}
    for name in body.variables.types:
        if name in items or not _is_record(ruleset, body.variables.get(name)):
            found[name].add("")
    while grown := [(copy, source) for copy, source in copies if not found[source] <= found[copy]]:
        for copy, source in grown:
            found[copy] |= found[source]
    return {name: min(origins) for name, origins in found.items() if len(origins) == 1 and "" not in origins}


class _Splitter:
    def __init__(self, ruleset: Ruleset, body: flat.Body, origins: dict[str, str]) -> None:
        self._body = body
        variables = body.variables
        changed: dict[str, dict[str, Slot]] = defaultdict(dict)
        for step in flat.every_step(body.steps):
            if isinstance(step, flat.SetPart) and step.target.name in origins:
                field = ruleset.part(step.target.type, str(step.path[0]))
                assert field
                changed[origins[step.target.name]][field.id] = field
        firsts = {
            name: variables.fresh(f"{name}_at_first", variables.types[name], *variables.meaning(name))
            for name in changed
        }
        # By each variable that is split: what its record was at first, and the variable of each field that changes.
        self._first = {name: firsts[origin] for name, origin in origins.items() if origin in changed}
        self._fields = {
            name: {
                key: variables.fresh(f"{name}_{key}", field.type, *variables.meaning(name), field)
                for key, field in changed[origins[name]].items()
            }
            for name in sorted(self._first)
        }

    def steps(self) -> flat.Steps:
        inputs = (self._body.variables.get(slot.id) for slot in self._body.function.inputs if slot.id in self._first)
        start = [step for variable in inputs for step in self._taken_apart(variable.name, variable)]
        return *start, *self._block(self._body.steps, is_whole_body=True)

    def _block(self, steps: flat.Steps, is_whole_body: bool = False) -> flat.Steps:
        last_words = _last_words(steps, is_whole_body)
        outputs = {output.name for output in self._body.outputs} - flat.written_by(last_words)
        out: list[flat.Step] = []
        for step in steps:
            if isinstance(step, flat.Stop):
                out += [*self._put_together(outputs), step]
            elif any(step is other for other in last_words):
                out += [step] if flat.writes(step)[0] not in self._first.keys() - self._body.signature else []
            else:
                out += self._step(step)
        if is_whole_body and not flat.always_stops(steps):
            out += self._put_together(outputs)
        return tuple(out)

    def _step(self, written: flat.Step) -> Iterator[flat.Step]:
        if isinstance(written, flat.Set) and written.target.name in self._first and isinstance(written.value, Variable):
            sources = self._fields[written.value.name]
            yield from (flat.Set(field, sources[key]) for key, field in self._fields[written.target.name].items())
            return
        step = flat.with_expressions(written, self._reading)
        if isinstance(step, flat.Require):
            step = step._replace(values=tuple(map(self._reading, flat.shown_by(step))))
        if isinstance(step, flat.SetPart) and step.target.name in self._first:
            field, rest = self._fields[step.target.name][str(step.path[0])], step.path[1:]
            step = step._replace(target=field, path=rest) if rest else flat.Set(field, step.value)
        yield from self._put_together(flat.reads(step))
        if isinstance(written, flat.Set) and isinstance(step, flat.Set) and step.target.name in self._first:
            yield from self._taken_apart(step.target.name, step.value)
        else:
            yield flat.with_blocks(step, self._block)

    def _reading(self, node: Expr) -> Expr:
        if (
            isinstance(node, Field)
            and isinstance(owner := unguarded(node.args[0]), Variable)
            and owner.name in self._first
        ):
            return self._fields[owner.name].get(node.name) or node.with_args(self._first[owner.name])
        return node.with_args(*map(self._reading, node.args)) if node.args else node

    def _taken_apart(self, name: str, value: Expr) -> Iterator[flat.Step]:
        yield flat.Set(first := self._first[name], value)
        yield from (flat.Set(field, Field(field.type, key, first)) for key, field in self._fields[name].items())

    def _put_together(self, names: set[str]) -> Iterator[flat.Step]:
        """For a step that needs them whole."""
        for whole in map(self._body.variables.get, sorted(names & self._first.keys())):
            yield flat.Set(whole, self._first[whole.name])
            for key, field in self._fields[whole.name].items():
                yield flat.SetPart(whole, (key,), Field(field.type, key, whole), field)
