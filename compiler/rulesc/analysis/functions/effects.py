"""Finds the effects that rows have, and the `apply_effects` step that each is for."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from ...diagnostics import Fault, Note, did_you_mean, listing
from ...model.steps import APPLY_EFFECTS
from ...model.values import RowValue
from ...source.layers.patches.steps import line_of, written_nodes
from ...source.list_rows import has_effects
from ...source.schema import check_schema
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax.lines import callee_of
from ..declarations import Declarations
from ..faults import FaultTracker
from ..layers.bindings import Meaning
from ..tables.shapes import DeclaredRow, Shapes


class WrittenEffect(NamedTuple):
    """`step` is the one in the procedure `rule` that runs it."""

    row: RowValue
    key: Scalar
    steps: list[Node]
    rule: str
    step: Node


class EffectIndex:
    def __init__(self, declarations: Declarations, shapes: Shapes, faults: FaultTracker) -> None:
        self._declarations = declarations
        self._shapes = shapes
        self._faults = faults
        # The tables whose rows each step is given.
        self._given: dict[Node, Collection[str]] = {}

    def applies_effects(self, step: Node) -> bool:
        """A ruleset's own rule of that name wins, in what is written from then on."""
        line = line_of(step)
        if line is None or callee_of(line.text) != APPLY_EFFECTS:
            return False
        is_rule = self._declarations.kinds.get(APPLY_EFFECTS) in ("formula", "procedure")
        candidates = (Meaning.RULE, Meaning.BUILT_IN) if is_rule else (Meaning.BUILT_IN,)
        return self._declarations.bindings.bind(line, 0, candidates) == Meaning.BUILT_IN

    def of_rule(self, rule: str) -> list[WrittenEffect]:
        return self._by_rule.get(rule, [])

    def at(self, rule: str, step: Node, tables: Collection[str]) -> list[WrittenEffect]:
        """Those of the rows of `tables`, which the step is given."""
        self._given[step] = tables
        effects = [effect for effect in self.of_rule(rule) if effect.step is step]
        return [effect for table in tables for effect in effects if effect.row.table == table]

    def report_unused(self, sound: Collection[str]) -> None:
        """For when all the rules are read. In one that is not `sound`, the step may be what has the fault."""
        for effect in (effect for rule, effects in self._by_rule.items() if rule in sound for effect in effects):
            if (table := effect.row.table) not in self._given[effect.step]:
                message = f"`{effect.key.text}` is never given a row of `{table}`, so this effect would never happen"
                hint = f"give that `{APPLY_EFFECTS}` a row of `{table}`, or a list of them"
                note = Note(f"it is given rows of {listing(self._given[effect.step])}", effect.step.span)
                self._faults.report.error("unused-effect", message, effect.key.span, hint, note)

    @cached_property
    def _by_rule(self) -> dict[str, list[WrittenEffect]]:
        found: dict[str, list[WrittenEffect]] = {}
        for table in self._declarations.of_kind("table"):
            body, errors_before = self._declarations.bodies[table], self._faults.report.errors
            rows = body.entries("rows").values.values()
            if any(isinstance(row, Entries) and "effects" in row for row in rows) and has_effects(body):
                for row in self._shapes.table(table).rows:
                    for effect in self._effects_of(row):
                        found.setdefault(effect.rule, []).append(effect)
            if self._faults.report.errors != errors_before:
                self._shapes.faulty.add(table)
        return found

    def _effects_of(self, row: DeclaredRow) -> Iterator[WrittenEffect]:
        if "effects" not in row.body:
            return
        alone = Entries(False, row.body.file, row.body.start, row.body.end)
        alone.put(row.body.keys["effects"], row.body.values["effects"])
        if check_schema(alone, self._faults.report, "effects"):
            return
        written, keys = row.body.entries("effects"), dict[Node, Scalar]()
        for key in written.keys.values():
            rule = key.text.partition(".")[0]
            try:
                step = self._step_named(key)
            except Fault as fault:
                self._faults.add(fault)
                continue
            if (first := keys.setdefault(step, key)) is not key:
                message = f"`{key.text}` and `{first.text}` are the same step"
                self._faults.report.error("duplicate-key", message, key.span, f"write `{first.text}` for both")
            yield WrittenEffect(row.value, key, written.items(key.text), rule, step)

    def _step_named(self, key: Scalar) -> Node:
        declarations = self._declarations
        rule, _, step_id = key.text.partition(".")
        if rule not in declarations.kinds:
            procedures = declarations.of_kind("procedure")
            raise declarations.unknown(f"there is no procedure `{rule}`", rule, key.span, procedures)
        if declarations.kinds[rule] != "procedure":
            message = f"`{rule}` is a {declarations.kinds[rule]}, and an effect needs a step of a procedure"
            raise Fault.at("wrong-use", message, key.span, f"give `{rule}` `steps`, with `{APPLY_EFFECTS}` among them")
        steps = list(written_nodes(declarations.bodies[rule].items("steps")))
        applying = list(filter(self.applies_effects, steps))
        if not step_id:
            # It stays with the one step that its writer saw, whatever others a later layer adds.
            meant = declarations.bindings.as_written(key, 0, tuple(map(_id_of, applying)))
            found = [step for step in applying if (_id_of(step),) == meant or len(applying) == 1]
        else:
            found = [step for step in applying if _id_of(step) == step_id]
        if not found:
            raise _no_such_step(key, steps, applying, Note(f"`{rule}` is here", declarations.span(rule)))
        return found[0]


def _id_of(step: Node) -> str:
    return step.text("id") if isinstance(step, Entries) else ""


def _no_such_step(key: Scalar, steps: list[Node], applying: list[Node], note: Note) -> Fault:
    rule, _, step_id = key.text.partition(".")
    keys = [f"{rule}.{_id_of(step)}" for step in applying if _id_of(step)]
    hint = did_you_mean(key.text, keys) if step_id and len(keys) == 1 else None
    if not applying:
        message = f"`{rule}` has no `{APPLY_EFFECTS}` step, so this effect would never happen"
        hint = f"add one where it should, as in `- {{id: {step_id or 'bonus'}, do: {APPLY_EFFECTS}(hero.talents)}}`"
    elif not step_id:
        message = f"`{rule}` has more than one `{APPLY_EFFECTS}` step, and this does not say which it is for"
    elif any(_id_of(step) == step_id for step in steps):
        message = f"the step `{step_id}` of `{rule}` is not an `{APPLY_EFFECTS}`"
    else:
        message = f"`{rule}` has no step `{step_id}`"
    if not hint and keys:
        hint = f"write {listing(keys, 'or')}"
    elif not hint:
        hint = f"write `{rule}` alone" if len(applying) == 1 else "give each of them an `id`, and write `rule.id` here"
    return Fault.at("unknown-name", message, key.span, hint, note)
