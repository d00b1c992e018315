"""A choice as a call of the runtime's `Question`."""

from __future__ import annotations

from collections.abc import Callable

from ..model.expressions import Expr, Variable
from ..model.steps import Choose, Select
from ..model.types import NONE, TEXT
from ..program.expressions import Choice, Datum, Expression, FieldOf, Local, Message, Question, operation
from ..program.primitives import Primitive
from ..wording.messages import question, value_template
from ..wording.runtime_labels import in_every_language, record_labels
from ..wording.words import plain, template
from .conventions import Conventions
from .scaled import natural_scale
from .shorthand.ask import Ask

_NOTHING = Datum(None, NONE)


def question_of(conventions: Conventions, node: Ask) -> Question:
    voices, step, kind = conventions.voices, node.step, node.offer[0].type.inner
    item = Local("item", kind, natural_scale(kind), is_made_up=True)
    slot = node.owner.variables[step.name] if isinstance(step, Select) else None
    title = conventions.ruleset.part(kind, "name") if kind.kind == "record" and not kind.optional else None
    naming = in_every_language(voices, lambda voice: value_template(voice, slot))
    if title and title.type == TEXT:
        name = Message(naming, (FieldOf(item, title.id, TEXT),))
    else:
        name = Message(naming, (item,), record_labels(voices, [Variable(kind, item.name)]))
    keys = tuple((option.key, option.name) for option in step.options) if isinstance(step, Choose) else ()
    return Question(node.owner.id, step.about.id, step.who, keys, item, name)


def asking(conventions: Conventions, node: Ask, paid: Expression, lower: Callable[[Expr], Expression]) -> Expression:
    """The habit is worked out only if it decides, and the wording only if it does not. `paid` is the list, paid for."""
    start = question_of(conventions, node), _NOTHING if node.is_settled else operation(Primitive.CHOOSER)
    offer = list(map(lower, node.offer))
    wording = _wording(conventions, node, lower)
    if node.habit is None:
        return operation(Primitive.ASK, *start, wording, paid, *offer[1:])
    usual = operation(Primitive.USUAL, *start, lower(node.habit), *offer)
    return Choice(
        operation(Primitive.BY_HABIT, *start, paid, *offer[1:]),
        usual,
        operation(Primitive.ASK, *start, wording, *offer),
    )


def _wording(conventions: Conventions, node: Ask, lower: Callable[[Expr], Expression]) -> Message:
    voices, as_text = conventions.voices, template if node.shown else plain
    wording = in_every_language(voices, lambda voice: as_text(question(voice, node.owner, node.step, bool(node.shown))))
    return Message(wording, tuple(map(lower, node.shown)), record_labels(voices, node.shown))
