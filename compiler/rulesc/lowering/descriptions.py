"""What a package says of its own rules: enough to ask for their inputs, and to word their results."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import assert_never

from ..model.rules import ROW, Function, Guidance, Record, Rule, Slot, Table, kind_of, look_up_keys
from ..program.descriptions import Described, DescribedSlot, Descriptions
from ..wording.runtime_labels import in_every_language, label_of, phrases
from ..wording.voice import Voice
from ..wording.words import plain

_PHRASES = ("input.", "dice.", "face.", "list.empty", "name.quoted", "expression.named")


def descriptions(voices: Sequence[Voice], rules: Sequence[Rule]) -> Descriptions:
    found = {described.id: described for rule in rules for described in _described(voices, rule)}
    return Descriptions(found, phrases(voices, *_PHRASES))


def _described(voices: Sequence[Voice], rule: Rule) -> Iterator[Described]:
    def slots(found: Sequence[Slot]) -> tuple[DescribedSlot, ...]:
        return tuple(DescribedSlot(slot, label_of(voices, slot)) for slot in found)

    header = rule.header
    text = in_every_language(voices, lambda voice: "\n".join(plain(block.text) for block in voice.prose(header.text)))
    described = Described(rule, kind_of(rule), header.name, text)
    match rule:
        case Function():
            inputs = slots([slot for slot in rule.inputs if slot.id != ROW])
            kind = "column" if rule.is_column else described.kind
            yield described._replace(kind=kind, inputs=inputs, outputs=slots(rule.outputs))
        case Table():
            columns = [rule.across.cell] if rule.across else [c for c in rule.columns if c.id not in rule.formulas]
            yield described._replace(inputs=slots(look_up_keys(rule)), outputs=slots(columns))
            for formula in rule.formulas.values():
                yield from _described(voices, formula)
        case Record():
            yield described._replace(inputs=(fields := slots(rule.fields)), outputs=fields)
            for formula in rule.formulas.values():
                yield from _described(voices, formula)
        case Guidance():
            yield described
        case _:
            assert_never(rule)
