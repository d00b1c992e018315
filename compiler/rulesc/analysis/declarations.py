"""Which rules there are and of what kind, and what may be an id."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypeAlias

from ..diagnostics import Fault, Note, Span, did_you_mean
from ..source.list_rows import is_two_way
from ..source.ruleset import RulesetSource
from ..source.yaml.tree import Entries, Items, Node, Scalar
from ..syntax.tokens import is_dice, is_id, is_reserved
from .layers.bindings import Bindings

LONGEST_ID = 200
# A constant is a "formula" here, since only analysis can tell the two apart. So is a rule with `results`.
RuleKind: TypeAlias = Literal["procedure", "table", "two-way table", "formula", "record", "guidance"]
_KIND_BY_KEY: dict[str, RuleKind] = {
    "steps": "procedure",
    "rows": "table",
    "value": "formula",
    "results": "formula",
    "fields": "record",
}


class Declarations:
    def __init__(self, source: RulesetSource, bindings: Bindings) -> None:
        self.source = source
        self.bindings = bindings
        self.bodies: Mapping[str, Entries] = {
            name: rule.body for name, rule in source.rules.items() if isinstance(rule.body, Entries)
        }
        self.kinds: Mapping[str, RuleKind] = {name: _kind_of(body) for name, body in self.bodies.items()}
        self._ids: dict[int, set[str]] = {}

    def span(self, rule: str) -> Span:
        return self.source.rules[rule].key.span

    def of_kind(self, *kinds: RuleKind) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind in kinds]

    def may_be_constant(self, name: str) -> bool:
        return self.kinds.get(name) == "formula" and "inputs" not in self.bodies[name] and not self.has_results(name)

    def has_results(self, name: str) -> bool:
        return name in self.bodies and "results" in self.bodies[name]

    def has_id_at(self, word: str, node: Node) -> bool:
        """Whether the layer in which `node` is written has that id for anything at all."""
        layer = self.source.writer_of(node.file)
        if id(layer) not in self._ids:
            bodies = (rule.body for rule in layer.rules.values())
            self._ids[id(layer)] = {*layer.rules, *layer.terms, *(name for body in bodies for name in _ids_in(body))}
        return word in self._ids[id(layer)]

    def unknown(self, message: str, name: str, span: Span, choices: Iterable[str], what: str | None = None) -> Fault:
        """The fault for a name that is not declared, which may be because it is unreadable or was removed."""
        if name in self.source.broken:
            return Fault()
        writer = self.source.writer_of(span.file)
        # A layer that removed it before the writer came along is not to blame.
        layers = [self.source, *(layer for layer in self.source.layers if layer not in writer.layers)]
        remover = next(
            (layer for layer in layers if layer.base and name in layer.base.rules and name in layer.changes), None
        )
        if remover and name not in self.bodies and name not in remover.rules:
            removal = remover.changes[name].key.span
            users = [f"`{other}`" for other, rule in self.source.rules.items() if _holds(rule.body, span)]
            user = users[0] if users else "the ruleset"
            message = f"`{name}` is removed, but {user} still uses it"
            return Fault.at("still-used", message, removal, "change or remove that too", Note("it is used here", span))
        return Fault.at("unknown-name", message, span, did_you_mean(name, choices, what))


def removed(what: str, use: Span) -> Fault:
    """For a use that would otherwise come to mean something else. `blame` finds the change that did it."""
    return Fault.at("still-used", f"{what} is removed, but is still used", use, "change or remove that too")


def _kind_of(body: Entries) -> RuleKind:
    for key, kind in _KIND_BY_KEY.items():
        if key in body:
            return "two-way table" if kind == "table" and is_two_way(body) else kind
    return "guidance"


def _ids_in(node: Node) -> Iterator[str]:
    """Every key, and each slot and loop variable, which may be written as a value."""
    if isinstance(node, Items):
        for item in node.items:
            yield from _ids_in(item)
    elif isinstance(node, Entries):
        for key, value in node.values.items():
            yield key
            yield from _ids_in(value)
            if key in ("inputs", "outputs", "columns", "fields", "for"):
                written = value.items if isinstance(value, Items) else [value]
                yield from (item.text for item in written if isinstance(item, Scalar))


def _holds(body: Node, span: Span) -> bool:
    return body.file is span.file and body.start <= span.start <= body.end


def check_id(key: Scalar, what: str, stands_alone: bool = True) -> None:
    """An id that `stands_alone` in expressions, as those of rules and variables do, cannot be a keyword or dice."""
    name = key.text
    if not is_id(name):
        mended = re.sub(r"\W+", "_", name).strip("_")
        if not is_id(mended):
            hint = None
        elif what == "a ruleset":
            hint = f"write `{mended}`"
        else:
            hint = f"write `{mended}`, and put the wording under `name`"
        raise Fault.at(
            "bad-id", f"the id of {what} is letters, digits and `_`, and starts with a letter", key.span, hint
        )
    if len(name) > LONGEST_ID:
        raise Fault.at("limit", f"an id has at most {LONGEST_ID} characters", key.span)
    if stands_alone and is_reserved(name):
        meaning = "dice" if is_dice(name) else "a word of the rules language"
        raise Fault.at("bad-id", f"`{name}` is {meaning}, so it cannot name {what}", key.span, "choose another id")
