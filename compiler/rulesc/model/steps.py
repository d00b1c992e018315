"""The steps of a procedure."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias, assert_never

from ..diagnostics import Span
from .effects import CHOOSES, PAUSES, PURE, Effects
from .expressions import Expr, variables_in
from .places import Path, Place, place_of, places_updated_by
from .prose import Prose
from .values import RowValue, Value, Wording


class About(NamedTuple):
    """What any step may carry."""

    id: str | None = None
    say: Prose | None = None
    hidden: bool = False
    # None for a step that the compiler made up.
    span: Span | None = None
    # These two are set only where shorthand is expanded, for explanations: the row whose effect the step runs, and
    # whether it is the compiler's own bookkeeping, such as moving a value to where it belongs.
    effect_of: RowValue | None = None
    is_made_up: bool = False
    # So is this, on a branch that only acts on the answer to a choice.
    is_answered: bool = False


class Assign(NamedTuple):
    """With a `path` of fields and keys, sets the variable to a copy with that part, `target`, changed."""

    name: str
    path: Path
    target: Expr
    value: Expr
    about: About = About()


class Adjust(NamedTuple):
    """`+=` or `-=` on a place. Where that is a list, the value is another list unless it `is_item`."""

    name: str
    path: Path
    target: Expr
    operation: Literal["add", "subtract"]
    value: Expr
    is_item: bool = False
    about: About = About()


class Perform(NamedTuple):
    """A call that is made for what it updates."""

    call: Expr
    about: About = About()


class Case(NamedTuple):
    """A `say` stands for the condition and the steps. It shows variables by their labels, never by their values."""

    condition: Expr
    steps: tuple[Step, ...]
    span: Span | None = None
    say: Prose | None = None


class Cases(NamedTuple):
    cases: tuple[Case, ...]
    otherwise: tuple[Step, ...]
    about: About = About()
    otherwise_say: Prose | None = None


class Arm(NamedTuple):
    values: tuple[Value, ...]
    steps: tuple[Step, ...]
    span: Span | None = None


class On(NamedTuple):
    """Takes the arm that has the subject's value. It `is_complete` if they have every value between them."""

    subject: Expr
    arms: tuple[Arm, ...]
    otherwise: tuple[Step, ...]
    is_complete: bool = False
    about: About = About()


class RowEffect(NamedTuple):
    """What a row does at one `apply_effects`. `step` is that step's id, if it has one."""

    row: RowValue
    rule: str
    step: str | None
    steps: tuple[Step, ...]
    span: Span


class ApplyEffects(NamedTuple):
    """`effects` are those that the rows of its sources' tables have for this step, in their tables' order.

    `label` is what a page calls it, after its id.
    """

    sources: tuple[Expr, ...]
    effects: tuple[RowEffect, ...] = ()
    about: About = About()
    label: Wording | None = None


class Loop(NamedTuple):
    """`in_place`, the list is a place, and a change to the item is made to the list."""

    name: str
    items: Expr
    condition: Expr | None
    steps: tuple[Step, ...]
    about: About = About()
    in_place: bool = False


class May(NamedTuple):
    """A choice of yes or no. `otherwise` is also for when it is not offered."""

    text: Prose
    condition: Expr | None
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...]
    habit: Expr | None = None
    who: Wording | None = None
    about: About = About()


class Option(NamedTuple):
    key: str
    name: Wording
    condition: Expr | None
    steps: tuple[Step, ...]
    habit: Expr | None
    span: Span


class Choose(NamedTuple):
    """A choice among options. `how_many` is its `count`: a whole number, or else a range as it is written."""

    options: tuple[Option, ...]
    how_many: Expr | None = None
    who: Wording | None = None
    about: About = About()


class Select(NamedTuple):
    """Sets a variable to a chosen item or, with a `count`, to a list of them."""

    name: str
    items: Expr
    how_many: Expr | None = None
    habit: Expr | None = None
    who: Wording | None = None
    about: About = About()


class Require(NamedTuple):
    condition: Expr
    about: About = About()


class Flag(NamedTuple):
    condition: Expr
    about: About = About()


class Stop(NamedTuple):
    about: About = About()


class Say(NamedTuple):
    about: About = About()


ChoiceStep: TypeAlias = May | Choose | Select
# `lowering/shorthand` says these in the other steps.
Shorthand: TypeAlias = Adjust | Perform | On | ApplyEffects | ChoiceStep
Step: TypeAlias = Assign | Cases | Loop | Require | Flag | Stop | Say | Shorthand
PROBLEMS = "problems"
RESULT = "result"
APPLY_EFFECTS = "apply_effects"


def blocks_in(step: Step) -> list[tuple[Step, ...]]:
    """The lists of steps that stand directly inside a step."""
    match step:
        case Cases():
            return [*(case.steps for case in step.cases), step.otherwise]
        case Loop():
            return [step.steps]
        case On():
            return [*(arm.steps for arm in step.arms), *([] if step.is_complete else [step.otherwise])]
        case ApplyEffects():
            return [effect.steps for effect in step.effects]
        case May():
            return [step.steps, step.otherwise]
        case Choose():
            # The last is for when none is taken.
            return [*(option.steps for option in step.options), *([] if takes_just_one(step) else [()])]
        case Assign() | Adjust() | Perform() | Select() | Require() | Flag() | Stop() | Say():
            return []
        case _:
            assert_never(step)


def with_blocks(step: Step, change: Callable[[tuple[Step, ...]], tuple[Step, ...]]) -> Step:
    """The step with `change` made to each of its own lists of steps."""
    match step:
        case Cases():
            cases = tuple(case._replace(steps=change(case.steps)) for case in step.cases)
            return step._replace(cases=cases, otherwise=change(step.otherwise))
        case Loop():
            return step._replace(steps=change(step.steps))
        case On():
            arms = tuple(arm._replace(steps=change(arm.steps)) for arm in step.arms)
            return step._replace(arms=arms, otherwise=change(step.otherwise))
        case ApplyEffects():
            return step._replace(effects=tuple(each._replace(steps=change(each.steps)) for each in step.effects))
        case May():
            return step._replace(steps=change(step.steps), otherwise=change(step.otherwise))
        case Choose():
            return step._replace(options=tuple(each._replace(steps=change(each.steps)) for each in step.options))
        case Assign() | Adjust() | Perform() | Select() | Require() | Flag() | Stop() | Say():
            return step
        case _:
            assert_never(step)


def takes_just_one(step: Choose) -> bool:
    return step.how_many is None and any(option.condition is None for option in step.options)


def has_habit(step: ChoiceStep) -> bool:
    return any(option.habit for option in step.options) if isinstance(step, Choose) else step.habit is not None


def count_limits(count: Expr) -> tuple[Expr, ...]:
    """The least and the most of a choice's `count`, or the one number that is both."""
    return count.args if count.type.item else (count,)


def own_effects_of(step: Step) -> Effects:
    """Apart from those of its expressions."""
    if not isinstance(step, ChoiceStep):
        return PURE
    return CHOOSES if has_habit(step) else PAUSES


def without_effects(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """What the procedure itself says. Effects are written, printed and compared with their rows."""
    return tuple(
        step._replace(effects=()) if isinstance(step, ApplyEffects) else with_blocks(step, without_effects)
        for step in steps
    )


def effects_in(steps: Iterable[Step]) -> list[RowEffect]:
    return [effect for step in all_steps(steps) if isinstance(step, ApplyEffects) for effect in step.effects]


def says_of(step: Step) -> list[Prose]:
    """Its own sentence, those of its cases, and the wording of a `may`."""
    of_cases = [*(case.say for case in step.cases), step.otherwise_say] if isinstance(step, Cases) else []
    return [say for say in (step.about.say, *of_cases, step.text if isinstance(step, May) else None) if say]


def all_steps(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for block in blocks_in(step):
            yield from all_steps(block)


def spoken_by(step: Step) -> Prose | None:
    """What it says at run time."""
    return step.text if isinstance(step, May) else step.about.say


def message_values(step: Step) -> list[Expr]:
    """The values that its message shows."""
    return say.variables() if (say := spoken_by(step)) else []


def _present(*expressions: Expr | None) -> list[Expr]:
    return [each for each in expressions if each]


def expressions_in(step: Step) -> list[Expr]:
    """What the step itself evaluates, apart from the steps inside it."""
    match step:
        case Assign():
            # Setting a part reads the whole, and any keys on the way to the part.
            return [step.target, step.value] if step.path else [step.value]
        case Adjust():
            return [step.target, step.value]
        case Perform():
            return [step.call]
        case On():
            return [step.subject]
        case ApplyEffects():
            return list(step.sources)
        case Cases():
            return [case.condition for case in step.cases]
        case Loop():
            return [step.items, step.condition] if step.condition else [step.items]
        case Require() | Flag():
            return [step.condition, *message_values(step)]
        case May():
            return _present(step.condition, step.habit, *message_values(step))
        case Choose():
            conditions, habits = zip(*((option.condition, option.habit) for option in step.options))
            return _present(*conditions, step.how_many, *habits, *message_values(step))
        case Select():
            return _present(step.items, step.how_many, step.habit, *message_values(step))
        case Stop() | Say():
            return []
        case _:
            assert_never(step)


def all_expressions(steps: Iterable[Step]) -> list[Expr]:
    """Those of the steps inside them too."""
    return [node for step in all_steps(steps) for node in expressions_in(step)]


def read_in(steps: Iterable[Step]) -> set[str]:
    return set[str]().union(*map(variables_in, all_expressions(steps)))


def with_expressions(steps: Iterable[Step], change: Callable[[Expr], Expr]) -> tuple[Step, ...]:
    """The steps with `change` made to each expression that they evaluate, at any depth."""
    return tuple(
        with_blocks(_with_expressions(step, change), lambda block: with_expressions(block, change)) for step in steps
    )


def _with_expressions(step: Step, change: Callable[[Expr], Expr]) -> Step:
    def if_any(node: Expr | None) -> Expr | None:
        return change(node) if node else None

    match step:
        case Assign() | Adjust():
            path = tuple(part if isinstance(part, str) else change(part) for part in step.path)
            return step._replace(path=path, target=change(step.target), value=change(step.value))
        case Perform():
            return step._replace(call=change(step.call))
        case Cases():
            return step._replace(cases=tuple(case._replace(condition=change(case.condition)) for case in step.cases))
        case On():
            return step._replace(subject=change(step.subject))
        case ApplyEffects():
            return step._replace(sources=tuple(map(change, step.sources)))
        case Loop():
            return step._replace(items=change(step.items), condition=if_any(step.condition))
        case Require() | Flag():
            return step._replace(condition=change(step.condition))
        case May():
            return step._replace(condition=if_any(step.condition), habit=if_any(step.habit))
        case Choose():
            options = (
                each._replace(condition=if_any(each.condition), habit=if_any(each.habit)) for each in step.options
            )
            return step._replace(options=tuple(options), how_many=if_any(step.how_many))
        case Select():
            return step._replace(items=change(step.items), how_many=if_any(step.how_many), habit=if_any(step.habit))
        case Stop() | Say():
            return step
        case _:
            assert_never(step)


def variable_set_by(step: Step) -> str | None:
    """The variable that the step itself names and sets."""
    match step:
        case Assign() | Adjust() | Loop() | Select():
            return step.name
        case Cases() | On() | May() | Choose() | Perform() | ApplyEffects() | Require() | Flag() | Stop() | Say():
            return None
        case _:
            assert_never(step)


def places_changed_by(step: Step) -> list[Place]:
    """What the step itself changes, by name or through a call. A loop's own item is not among them."""
    if isinstance(step, Loop):
        return [place] if step.in_place and (place := place_of(step.items)) else []
    places = [place for node in expressions_in(step) for place in places_updated_by(node).values()]
    return [*places, Place(step.name, step.path, step.target)] if isinstance(step, Assign | Adjust) else places


def variables_set_by(step: Step) -> set[str]:
    own = {PROBLEMS} if isinstance(step, Flag) else {step.name} if isinstance(step, Loop | Select) else set()
    return own.union(place.name for place in places_changed_by(step))


def assigned_in(steps: Iterable[Step]) -> set[str]:
    return set[str]().union(*map(variables_set_by, all_steps(steps)))


def always_stops(steps: Iterable[Step]) -> bool:
    """Whether every path through the steps ends at a `stop`."""
    return any(map(_always_stops, steps))


def _always_stops(step: Step) -> bool:
    match step:
        case Stop():
            return True
        case Cases() | On() | May() | Choose():
            return all(map(always_stops, blocks_in(step)))
        case Assign() | Adjust() | Perform() | ApplyEffects() | Loop() | Select() | Require() | Flag() | Say():
            return False  # a loop may go round no times
        case _:
            assert_never(step)
