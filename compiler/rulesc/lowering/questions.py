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
from .shorthand.ask import Ask, Asking

_NOTHING = Datum(None, NONE)


def question_of(conventions: Conventions, node: Asking) -> Question:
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


def asking(conventions: Conventions, node: Asking, paid: Expression, lower: Callable[[Expr], Expression]) -> Expression:
    """The habit is worked out only if it decides, and the wording only if it does not. `paid` is the list, paid for."""
    start = question_of(conventions, node), operation(Primitive.CHOOSER) if node.own_effects else _NOTHING
    offered, *limits = map(lower, node.offer)

    def method(name: str, items: Expression, *first: Expression) -> Expression:
        return operation(name, *start, *first, items, *limits)

    if node.name != Primitive.ASK:
        return method(node.name, paid, *map(lower, node.args[len(node.offer) :]))
    wording = _wording(conventions, node, lower)
    if not isinstance(node, Ask) or node.habit is None:
        return method(Primitive.ASK, paid, wording)
    usual = method(Primitive.USUAL, offered, lower(node.habit))
    return Choice(method(Primitive.BY_HABIT, paid), usual, method(Primitive.ASK, offered, wording))


def _wording(conventions: Conventions, node: Asking, lower: Callable[[Expr], Expression]) -> Message:
    voices, shown = conventions.voices, node.shown if isinstance(node, Ask) else ()
    as_text = template if shown else plain
    wording = in_every_language(voices, lambda voice: as_text(question(voice, node.owner, node.step, bool(shown))))
    return Message(wording, tuple(map(lower, shown)), record_labels(voices, shown))
