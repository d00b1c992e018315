"""Plans how expressions read in an explanation: a step for each value to log, with its words and its brackets.

A step is a kind, its operands and its details, all plain data. `runtime/explain/phrases.py` has a method for each kind.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple, TypeAlias, assert_never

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
    structure_of,
    unguarded,
    variables_in,
)
from ..model.rules import ROW, Function, Ruleset
from ..model.steps import Loop, all_steps
from ..model.types import BOOL, INT, NONE, NOTHING
from ..model.values import Value, Wording, as_number
from ..operations import OPERATIONS
from ..operations.logic import OPPOSITES, SIGNS
from .conditions import PLAIN_SIGNS
from .labels import labels_of
from .phrases import Phraser
from .runtime_labels import in_every_language, phrase_template, unnamed_variables
from .voice import Voice
from .words import HOLE, Piece, template

# The number of a step, the name of a variable, or a step that needs no event.
Operand: TypeAlias = "int | str | Sequence[Operand]"

# Deeper than this only a value is given, since each level adds brackets to the generated code.
_DEEPEST = 20
# Any target holds a whole number up to this as plain data.
_LARGEST_IN_PLAN = 10**9
_SERIES = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}
_LIMITS = {"min": "number.capped", "max": "number.floored"}
# The tests that a count of dice has its own wording for.
_COUNTED = ("equal", "less", "at_most", "greater", "at_least")


class Event(StrEnum):
    """The operations that the planner puts into an expression. Each is given a step's number and a value to log."""

    LOG = "trace_log"
    ROLL = "trace_roll"
    CHOICE = "trace_choice"
    CALL = "trace_call"
    OPEN_LIST = "trace_open_list"
    CLOSE_LIST = "trace_close_list"


def is_on_a_sheet(ruleset: Ruleset, function: Function) -> bool:
    """A track's limit or a character's derived field is read again and again, so it is told without its working."""
    if not function.column or not function.is_of_record:
        return False
    return function.column.is_limit or (
        ruleset.is_character(function.inputs[0].type) and not function.outputs[0].hidden
    )


class Planned(NamedTuple):
    """`node` is the expression with its events."""

    operand: Operand
    node: Expr


class Planner:
    """Plans one function. `subject` is the variable that is being set, which is what a roll or a call is for."""

    def __init__(self, voices: Sequence[Voice], function: Function) -> None:
        self.steps: list[Sequence[Operand]] = []
        self.subject = ""
        # The compiler's phrases that the steps use, by their keys.
        self.phrases: dict[str, Wording] = {}
        self.unnamed = unnamed_variables(voices, function)
        self._voices = voices
        self._ruleset = voices[0].ruleset
        self._function = function
        self._times_called = Counter(node.name for node in function.nodes() if isinstance(node, Call))
        self._loop_items = {step.name for step in all_steps(function.steps) if isinstance(step, Loop)}
        self._items: list[str] = []
        self._depth = 0

    def add(self, kind: str, operands: Sequence[Operand], *details: Operand) -> int:
        self.steps.append([kind, list(operands), *details])
        return len(self.steps)

    def for_same_value(self, node: Expr) -> Planned:
        """For a step that logs the very value of this expression, which then needs no event of its own."""
        planned = self.plan(node)
        if isinstance(planned.node, Apply) and planned.node.name == Event.LOG:
            return Planned(self.steps.pop(), planned.node.args[1])
        return planned

    def condition(self, node: Expr) -> Planned:
        """For a step that logs whether it holds."""
        if not _is_operation(node, "not"):
            return self.for_same_value(node)
        inner = self.plan(node.args[0])
        return Planned(inner.operand, node.with_args(inner.node))

    def _words(self, key: str, *fixed: Expr) -> str:
        """The key of a phrase. `fixed` is what the rule itself puts in its second place."""
        if not fixed:
            self.phrases[key] = phrase_template(self._voices, key)
            return key
        first = [Piece("{0}", HOLE)]
        wording = in_every_language(
            self._voices, lambda voice: template(voice.say(key, first, Phraser(voice).text(fixed[0])))
        )
        self.phrases[wording.first] = wording
        return wording.first

    def _purpose(self) -> str:
        return self.subject if self.subject in self._function.variables.keys() - self.unnamed else ""

    def _logged(
        self, node: Expr, kind: str, operands: Sequence[Planned], *details: Operand, event: Event = Event.LOG
    ) -> Planned:
        number = self.add(kind, [each.operand for each in operands], *details)
        return Planned(number, Apply(node.type, event, Literal(INT, number), node))

    def _of_all(self, node: Expr, kind: str, *details: Operand, event: Event = Event.LOG) -> Planned:
        return self._of_some(node, range(len(node.args)), kind, *details, event=event)

    def _of_some(
        self, node: Expr, places: Sequence[int], kind: str, *details: Operand, event: Event = Event.LOG
    ) -> Planned:
        """A step whose operands are those of the node at these places."""
        operands = {place: self.plan(node.args[place]) for place in places}
        args = (operands[place].node if place in operands else arg for place, arg in enumerate(node.args))
        return self._logged(node.with_args(*args), kind, list(operands.values()), *details, event=event)

    def _of_lazy(self, node: Expr, kind: str, *details: Operand) -> Planned:
        """Of a node that may not reach all its operands, which only the log can tell."""
        operands = [self.lazy(arg, kind == "logic" or not place) for place, arg in enumerate(node.args)]
        return self._logged(node.with_args(*(each.node for each in operands)), kind, operands, *details)

    def lazy(self, node: Expr, is_condition: bool = False) -> Planned:
        """A condition's facts are put as they turned out, so a `not` makes no difference to them."""
        if is_condition and _is_operation(node, "not"):
            inner = self.lazy(node.args[0], is_condition)
            return Planned(inner.operand, node.with_args(inner.node))
        planned = self.plan(node)
        return planned if isinstance(planned.operand, int) else self._logged(planned.node, "same", [planned])

    def plan(self, node: Expr) -> Planned:
        self._depth += 1
        planned = self._planned(node) if self._depth <= _DEEPEST or not node.args else self.by_value(node)
        self._depth -= 1
        return planned

    def _planned(self, node: Expr) -> Planned:
        match node:
            case Variable():
                return self._logged(node, "alone", []) if node.name in self._items else Planned(node.name, node)
            case Known():
                inner = self.plan(node.args[0])
                return Planned(inner.operand, node.with_args(inner.node))
            case Literal():
                return self._fixed(node, node.value)
            case Constant():
                function = self._ruleset.functions[node.name]
                assert function.constant
                return self._fixed(node, function.constant.value, node.name)
            case Rows():
                return self._logged(node, "found", [], node.name, "")
            case Field():
                return self._field(node)
            case Lookup():
                return self._of_all(node, "lookup")
            case Crossing():
                across = self._ruleset.table(node.name).across
                assert across
                return self._of_all(node, "found", node.name, across.cell.id)
            case Throw() | Sentence():
                return self._of_some(node, _worked_out(node.args), "found")
            case Roll() | Faces():
                return self._of_all(node, "roll", self._purpose(), event=Event.ROLL)
            case Deal():
                places = [0, *(place for place in _worked_out(node.args) if place == 1)]
                return self._of_some(node, places, "roll", self._purpose(), event=Event.ROLL)
            case Compare():
                return self._comparison(node)
            case Conditional():
                return self._of_lazy(node, "choice")
            case Each():
                return self._each(node)
            case Build():
                fields = [self._argument(arg, node.type.name, name) for name, arg in zip(node.labels, node.args)]
                return self._logged(node.with_args(*(each.node for each in fields)), "record", fields, *node.labels)
            case Call():
                return self._call(node)
            case Apply():
                return self._operation(node)
            case PerRow() | Pick():
                raise AssertionError("a formula column and random results are steps by now")
        assert_never(node)

    def _fixed(self, node: Expr, value: Value, *slot: str) -> Planned:
        if isinstance(value, int) and _fits_plan(value):
            return Planned([value, *slot], node)
        return self._logged(node, "found", [], *slot)

    def by_value(self, node: Expr) -> Planned:
        """Only its rolls and calls are logged."""
        inside = [Planned(name, node) for name in sorted(variables_in(node) - set(self._items))]

        def visit(part: Expr) -> Expr:
            if part.own_effects or isinstance(part, Call):
                inside.append(self._planned(part))
                return inside[-1].node
            if not isinstance(part, Each):
                return part.with_args(*map(visit, part.args)) if part.args else part
            source = visit(part.source)
            with self._binding(part.name):
                return part.with_args(source, *map(visit, part.args[1:]))

        return (
            self._planned(node)
            if node.own_effects or isinstance(node, Call)
            else self._logged(visit(node), "alone", inside)
        )

    @contextmanager
    def _binding(self, item: str) -> Iterator[None]:
        self._items.append(item)
        yield
        self._items.pop()

    # Fields and calls.

    def _field(self, node: Field) -> Planned:
        """A record is named unless that goes without saying. A row's label is given if a rival input is one too."""
        owner = unguarded(node.args[0])
        name = owner.name if isinstance(owner, Variable) else ""
        if self._ruleset.part(owner.type, node.name) is None:
            return self._of_all(node, "found")
        if owner.type.kind == "row":
            rivals = [slot.id for slot in self._function.inputs if slot.type.required == owner.type.required]
            is_named = name in rivals and len(rivals) > 1 and name != ROW
        else:
            labels = labels_of(self._voices[0], self._function)
            is_named = name not in self._loop_items and not (
                name and (labels.goes_without_saying(name, labels.part(owner.type, node.name)))
            )
        kind = "cell" if owner.type.kind == "row" else "field"
        return self._of_all(node, kind, owner.type.name, node.name, *([1] if is_named else []))

    def _argument(self, node: Expr, rule: str, slot: str) -> Planned:
        if isinstance(variable := unguarded(node), Variable) and variable.name not in (*self.unnamed, *self._items):
            return self.plan(node)
        planned = self.for_same_value(node)
        return self._logged(planned.node, "argument", [planned], rule, slot)

    def _call(self, node: Call) -> Planned:
        """A procedure that rolls has a heading: its name, or what tells this call from others like it."""
        callee = self._ruleset.functions[node.name]
        if self._is_limit_of_track(node):
            return self._logged(node, "alone", [])
        if is_on_a_sheet(self._ruleset, callee):
            return self._of_all(node, "derived", callee.id)
        pairs = list(zip(node.labels, node.args))
        given = {name: self._argument(arg, callee.id, name) for name, arg in pairs if not isinstance(arg, Literal)}
        heading: list[Operand] = []
        if callee.takes_answers and not callee.value and not callee.header.hidden:
            is_one_of_many = self._times_called[node.name] > 1 and self._purpose()
            heading = ["variable", self._purpose()] if is_one_of_many else ["rule", callee.id]
        elif callee.is_column and ROW in given:
            heading = ["row"]
        call = node.with_args(*(given[name].node if name in given else arg for name, arg in pairs))
        marks = "".join("x" if slot.id in given else "-" for slot in callee.inputs)
        operands = [given[slot.id] for slot in callee.inputs if slot.id in given]
        return self._logged(call, "call", operands, marks, *heading, event=Event.CALL)

    # Operations.

    def _operation(self, node: Apply) -> Planned:
        name, args, words = node.name, node.args, self._words
        if node.own_effects:  # the only such operation is a choice
            return self._logged(node, "chosen", [], self._purpose(), event=Event.CHOICE)
        if name in _SERIES:
            return self._series(node)
        if name in ("and", "or"):
            return self._of_lazy(node, "logic", int(name == "or"))
        if name == "not":
            return self._of_all(node, "logic")
        if name in ("item", "entry", "get"):
            goes_by_key = [1] if self._is_one_of_many(args[1]) else []
            if name == "get" and not _is_nothing(args[2]):
                return self._of_all(node, "get", *goes_by_key)
            return self._of_some(node, [0, 1], "entry", *goes_by_key)
        if name in ("list", "join", "sum"):
            return self._of_all(node, {"list": "items", "join": "join", "sum": "total"}[name])
        if name == "count" and isinstance(args[0], Each) and args[0].condition:
            return self._count(node, args[0], args[0].condition)
        if name == "map":
            return self._of_some(node, _worked_out(node.args), "found")
        if name == "negate":
            self.phrases["−({0})"] = in_every_language(
                self._voices, lambda voice: voice.values.say("op.negate", "({0})")
            )
            return self._of_all(node, "words", "−({0})")
        if name in ("min_of", "max_of"):
            return self._of_all(node, "extreme", words(f"op.{name}"))
        if name not in OPERATIONS or OPERATIONS[name].reads == "same":
            return self._of_all(node, "same" if name == "as_dice" else "alone")
        if name == "shift" and isinstance(args[1], Literal) and as_number(args[1].value) < 0:
            row, places = self.plan(args[0]), self.plan(Literal(INT, -as_number(args[1].value)))
            back = node.with_args(row.node, Apply(INT, "negate", places.node), args[2])
            return self._logged(back, "words", [row, places], words("op.shift_back"))
        if name in _LIMITS and len(args) == 2 and node.type.is_numeric:
            places_ = [1, 0] if is_fixed(args[0]) and not self._is_plain_limit(args[1]) else [0, 1]
            value, limit = (args[place] for place in places_)
            if self._is_plain_limit(limit) or isinstance(unguarded(value), Apply):
                return self._tail(node, places_, _LIMITS[name])
        if OPERATIONS[name].reads == "tail":
            return self._tail(node, range(len(args)), f"op.{name}")
        if name in _LIMITS:
            return self._of_all(node, "words", words(f"{'two' if len(args) == 2 else 'op'}.{name}"), 1)
        key = {"range": "each.numbers", "any": "told.each", "all": "told.each"}.get(name, f"op.{name}")
        return self._of_some(node, range(2 if name == "shift" else len(args)), "words", words(key))

    def _is_one_of_many(self, key: Expr) -> bool:
        """Whether the key says more than the map's name does: it is written out, or each is taken in turn."""
        return isinstance(key, Literal) or (isinstance(key, Variable) and key.name in (*self._items, *self._loop_items))

    def _is_limit_of_track(self, node: Expr) -> bool:
        column = self._ruleset.functions[node.name].column if isinstance(node, Call) else None
        return bool(column and column.is_limit)

    def _is_plain_limit(self, node: Expr) -> bool:
        return is_fixed(node) or self._is_limit_of_track(node)

    def _tail(self, node: Apply, places: Sequence[int], key: str) -> Planned:
        """A limit that the rule does not fix is told even where it changes nothing."""
        limits = [node.args[place] for place in places[1:]]
        is_always_told = not all(map(self._is_plain_limit, limits))
        return self._of_some(node, places, "tail", self._words(key), *([1] if is_always_told else []))

    def _series(self, node: Apply) -> Planned:
        """A whole sum or product is one step."""
        links = _links(node)
        terms = [links[0].args[0], *(link.args[1] for link in links)]
        operands = [self.plan(term) for term in terms]
        rebuilt = operands[0].node
        for link, operand in zip(links, operands[1:]):
            rebuilt = link.with_args(rebuilt, operand.node)
        signs = ("+" if _is_sum(node) else "×") + "".join(_SERIES[link.name] for link in links)
        return self._logged(rebuilt, "series", operands, signs)

    def _comparison(self, node: Compare) -> Planned:
        """Whether a value is there at all is not worth a word, and which row it is says more than which it is not."""
        name, (left, right, *others), words = node.labels[0], node.args, self._words
        if others and any(arg.effects for arg in node.args[1:-1]):
            return self._chain(node)
        if others:
            links = (Compare(BOOL, (link,), a, b) for link, a, b in zip(node.labels, node.args, node.args[1:]))
            return self._planned(Apply(BOOL, "and", *links))
        written = [
            arg for arg in node.args if isinstance(arg, Literal) or (_is_operation(arg, "list") and not arg.args)
        ]
        if name in ("in", "not_in") and self._is_read_by_entry(right):
            return self._of_some(node, [0], "alone")
        if (
            any(arg.type == NONE or arg.type.item for arg in written)
            and name not in ("in", "not_in")
            or right.type.kind == "map"
            or _is_operation(right, "keys")
        ):
            return self._of_some(node, [place for place, arg in enumerate(node.args) if arg not in written], "alone")
        if name in ("equal", "unequal") and len(written) == 1:
            subject = node.args.index(written[0]) ^ 1
            if not written[0].type.is_numeric:
                return self._of_some(node, [subject], "fact", "", "")
            if isinstance(unguarded(node.args[subject]), Variable | Field):
                unequal = words("op.unequal")
                return self._of_some(
                    node, [subject, subject ^ 1], "fact", *([unequal, ""] if name == "equal" else ["", unequal])
                )
        if name in ("in", "not_in") and _is_operation(right, "range"):
            subject_, low, high = operands = [self.plan(arg) for arg in (left, *right.args)]
            rebuilt = node.with_args(subject_.node, right.with_args(low.node, high.node))
            return self._logged(
                rebuilt, "fact", operands, words(f"told.{OPPOSITES[name]}_range"), words(f"told.{name}_range")
            )
        family = "row" if left.type.kind == "row" and name not in ("in", "not_in") else "op"
        return self._of_all(node, "fact", words(f"{family}.{OPPOSITES[name]}"), words(f"{family}.{name}"))

    def _is_read_by_entry(self, node: Expr) -> bool:
        """Whether it is a map whose entry the working shows anyway, so that the whole need not be listed."""
        if node.type.kind != "map" or any(part.effects or isinstance(part, Call) for part in node.walk()):
            return False
        read = (each.args[0] for each in self._function.nodes() if _is_operation(each, "entry", "get"))
        return structure_of(node) in map(structure_of, read)

    def _chain(self, node: Compare) -> Planned:
        """Naming a middle value twice would read as rolling it twice, so this is left in signs, as on the page."""
        last = node.args[-1]
        is_always_known = (
            _fits_plan(last.value)
            if isinstance(last, Literal)
            else isinstance(last, Variable) and last.name not in self._items
        )
        if len(node.args) > 3 or not is_always_known:
            return self.by_value(node)
        first, second = (PLAIN_SIGNS.get(SIGNS[name], SIGNS[name]) for name in node.labels)
        holds = f"{{0}} {first} {{1}} {second} {{2}}"
        self.phrases[holds] = in_every_language(self._voices, lambda voice: holds)
        self.phrases[f"not {holds}"] = in_every_language(
            self._voices, lambda voice: voice.values.say("op.not", f"({holds})")
        )
        return self._of_all(node, "fact", f"not {holds}", holds)

    # Lists.

    def _each(self, node: Each) -> Planned:
        if node.source.type.inner == NOTHING:
            return self.by_value(node)
        is_range = _is_operation(node.source, "range")
        behind = [self.plan(arg) for arg in (node.source.args if is_range else [node.source])]
        source = node.source.with_args(*(end.node for end in behind)) if is_range else behind[0].node
        reads = sorted(variables_in(node) - set(self._items))
        with self._binding(node.name):
            item, *tests = (self.lazy(arg) for arg in node.args[1:])
        is_pure = not any(arg.effects for arg in node.args[1:])
        source = Apply(source.type, Event.OPEN_LIST, source) if is_pure else source
        made = node.with_args(source, item.node, *(test.node for test in tests))
        details = [each.operand for each in (*behind, *tests)], reads
        return self._logged(made, "each", [item], *details, event=Event.CLOSE_LIST if is_pure else Event.LOG)

    def _count(self, node: Apply, each: Each, test: Expr) -> Planned:
        """A pool's successes have their own wording."""
        if isinstance(test, Compare) and len(test.args) == 2 and test.labels[0] in _COUNTED:
            item, bound = test.args
            is_variable = isinstance(bound, Variable) and bound.name not in (each.name, *self._items)
            is_of_items = all(isinstance(part, Variable) and part.name == each.name for part in (item, each.item))
            if is_of_items and (is_variable or isinstance(bound, Literal | Constant)):
                source, key = self.plan(each.source), f"told.count_{test.labels[0]}"
                counted = node.with_args(each.with_args(source.node, *each.args[1:]))
                if is_variable:
                    return self._logged(counted, "words", [source, self.plan(bound)], self._words(key))
                return self._logged(counted, "words", [source], self._words(key, bound))
        return self._of_all(node, "words", self._words("op.count"))


def _worked_out(args: Sequence[Expr]) -> list[int]:
    return [place for place, arg in enumerate(args) if not isinstance(arg, Literal)]


def _is_operation(node: Expr, *names: str) -> bool:
    return isinstance(node, Apply) and node.name in names


def _is_nothing(node: Expr) -> bool:
    """Only such a fallback can be told as if the map held it."""
    return isinstance(node, Literal) and not node.value


def _fits_plan(value: Value) -> bool:
    return type(value) is int and abs(value) <= _LARGEST_IN_PLAN


def _is_sum(node: Expr) -> bool:
    return _is_operation(node, "add", "subtract")


def _links(node: Apply) -> list[Apply]:
    """The operations of a sum or a product, from left to right."""
    names = ("add", "subtract") if _is_sum(node) else ("multiply", "divide")
    links = [node]
    while isinstance(left := links[-1].args[0], Apply) and left.name in names:
        links.append(left)
    return links[::-1]
