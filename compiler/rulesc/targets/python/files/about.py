"""A ruleset's `about`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....model.rules import Function, Record, Table
from ....model.types import DICE, Type
from ....program.descriptions import Described, DescribedSlot, Descriptions
from ...pretty import Brackets, Code, call
from ..code import String, dict_of, keyword, subscript, tuple_of
from ..docstrings import Docstrings
from ..expressions import label_literal
from ..layout import Layout, Part, Path
from ..module import Module
from ..names import choices_name, column_name, field_name, function_name, input_name
from ..signatures import typed
from ..values import Representation, exact_number, literal, text_literal
from .chapters import write_exports

_PUBLIC = ("LANGUAGES", "RULES", "VERSION")


def about_files(layout: Layout, descriptions: Descriptions) -> dict[Path, str]:
    title = Docstrings(layout).title
    module = Module(layout, layout.about, [f"{title}: each rule with its inputs, for a program that runs any of them."])
    out, name, version = module.body, module.imported, layout.ruleset.version
    write_exports(module, (), own=_PUBLIC)
    phrases = dict_of((String(key), text_literal(module, text)) for key, text in descriptions.phrases.items())
    entries = Brackets("[", [_entry(module, described) for described in descriptions.rules.values()], "]")
    words, rules = module.names.own("_PHRASES"), module.names.own("_ENTRIES")
    for line in ((f"{words} = ", phrases), (typed(rules, subscript(name("list"), name("Entry")), entries),)):
        out.blank()
        out.line(*line)
    out.blank()
    catalogue = call(name("Catalogue"), String(layout.game), module.styles(), words, rules)
    out.line("__game__ = ", call(name("Game"), catalogue))
    out.blank()
    out.line(typed("VERSION", name("Final"), String(version) if version else "None"))
    out.line(typed("LANGUAGES", name("Final"), tuple_of(map(String, layout.ruleset.languages))))
    out.line(typed("RULES", name("Final"), "__game__.rules"))
    return {module.path: module.text()}


def _entry(module: Module, described: Described) -> Code:
    rule, names = described.rule, module.names
    parts: dict[str, Code | str] = {}
    if any(described.text.values()):
        parts["text"] = text_literal(module, described.text)
    if rule.header.hidden:
        parts["hidden"] = "True"
    if (isinstance(rule, Function) and rule.rolls) or (isinstance(rule, Table) and rule.roll):
        parts["rolls"] = "True"
    if isinstance(rule, Function) and rule.chooses:
        parts["choices"] = String(choices_name(rule))
    is_rolled = isinstance(rule, Table) and rule.roll is not None
    if described.inputs:
        parts["inputs"] = _slots(module, described.inputs, field_name if isinstance(rule, Record) else input_name)
    if described.outputs and not isinstance(rule, Record):
        parts["outputs"] = _slots(module, described.outputs, column_name if isinstance(rule, Table) else field_name)
    if rule.id in names.rules:
        part = Part.RULES if isinstance(rule, Function) and not rule.constant else Part.DATA
        python = names.rules[rule.id]
        alias = names.private(python, "itself") if python in _PUBLIC or python in names.inner else python
        parts["value"] = module.sibling(module.layout.file(part, rule.id), python, alias)
    if isinstance(rule, Function) and not rule.is_bare:
        parts["result"] = module.class_of(rule.id)
    if isinstance(rule, Function | Table) and function_name(rule.id) != rule.id:
        parts["python"] = String(function_name(rule.id))
    if isinstance(rule, Table) and is_rolled:
        parts["roll"] = literal(module, rule.roll, DICE)
    if isinstance(rule, Table) and rule.across:
        parts["is_two_way"] = "True"
    first = String(rule.id), String(described.kind), text_literal(module, described.name)
    return call(module.imported("Entry"), *first, *(keyword(key, value) for key, value in parts.items()))


def _slots(module: Module, slots: Sequence[DescribedSlot], name_of: Callable[[str], str]) -> Code:
    found = []
    for slot, label in slots:
        ends = (("min", slot.min), ("max", slot.max))
        parts = [keyword(key, exact_number(module, end)) for key, end in ends if end is not None]
        if slot.default:
            parts.append(keyword("default", literal(module, slot.default.value, slot.type, Representation.PUBLIC)))
        if name_of(slot.id) != slot.id:
            parts.append(keyword("python", String(name_of(slot.id))))
        first = (
            String(slot.id),
            _kind(module, slot.type),
            label_literal(module, label._replace(usual=None)),
        )
        # Many rules share a term, which is then written once.
        found.append(module.hoisted([slot.id, "SLOT"], call(module.imported("Slot"), *first, *parts)))
    return call(module.imported("by_id"), *found)


def _kind(module: Module, kind: Type) -> Code:
    parts: list[Code] = [String(kind.kind), *([String(kind.name)] if kind.name else [])]
    if kind.item:
        parts.append(keyword("item", _kind(module, kind.item)))
    if kind.optional:
        parts.append(keyword("optional", "True"))
    return call(module.imported("Kind"), *parts)
