"""Words a wrong input for a player: in each language, with labels, and with what may have been meant."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ..choices.choice import Choice
from ..errors import Aside, InputFault, InputPath, Owner
from ..format.formatter import Formatter
from ..text import Text
from ..typed_text import folded
from .catalogue import Catalogue, Slot
from .typed_inputs import row_named

_MOST_LISTED = 12
_LIKE_ENOUGH = 0.7
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[\s,.'][0-9]{3})+")


def worded(catalogue: Catalogue, fault: InputFault) -> Text:
    first, *others = catalogue.styles
    texts = {style.lang: _sentence(catalogue, fault, catalogue.values(style)) for style in others}
    return Text(_sentence(catalogue, fault, catalogue.values(first)), **texts)


def _slots_on(catalogue: Catalogue, path: InputPath) -> list[Slot]:
    """Each input or field on the way to the value."""
    _, rule, *steps = path
    owner, slots = catalogue.entries.get(rule), []
    for step in steps:
        if isinstance(step, Owner):
            owner = catalogue.entries.get(step)
        elif owner and not isinstance(step, Aside):
            found = [slot for slot in (owner.inputs or owner.outputs).values() if step in (slot.id, slot._python)]
            slots += found
            owner = catalogue.entries.get(found[0]._kind.leaf.rule) if found else None
    return slots


def _sentence(catalogue: Catalogue, fault: InputFault, words: Formatter) -> str:
    rule, slots = catalogue.entries.get(fault.path[1]), _slots_on(catalogue, fault.path)
    label = " → ".join(words.text(slot.name) for slot in slots) or fault.path[-1]
    shown = words.say("name.quoted", fault.typed) if fault.typed else fault.shown
    if fault.kind == "unknown":
        known = _listed(words.text(name) for _, name in _candidates(catalogue, fault)) or words.say("list.empty")
        sentence = words.say("input.unknown", shown, known)
    elif fault.kind in ("missing", "twice", "too_long"):
        sentence = words.say(f"input.{fault.kind}", label, *map(str, fault.details))
    elif fault.kind == "answer":
        sentence = _wrong_answer(fault.details[0], shown, words)
    elif fault.kind in ("too_few", "too_many", "too_many_answers"):
        sentence = words.say(f"input.{fault.kind}", *map(str, fault.details))
    else:
        if fault.kind == "face":
            label = words.say("input.face", str(fault.details[2]))
        sentence = words.say("input.wrong", label, _wanted(catalogue, fault, words), shown)
    if meant := suggestion(catalogue, fault):
        sentence += " " + words.say("input.suggest", meant)
    return words.say("expression.named", words.text(rule.name), sentence) if rule else sentence


def _wrong_answer(choice: Choice, shown: str, words: Formatter) -> str:
    names = _listed(words.text(option.name) for option in choice.options)
    many = str(choice.least) if choice.least == choice.most else f"{choice.least}–{choice.most}"
    wanted = words.say("input.several", many, names) if choice.takes_list else words.say("input.row", names)
    question = words.text(choice.text).rstrip(".:")
    # Some languages put every label in quotes already.
    quoted, sentence = words.say("name.quoted", question), words.say("input.wrong", question, wanted, shown)
    return sentence if quoted in sentence else words.say("input.wrong", quoted, wanted, shown)


def _wanted(catalogue: Catalogue, fault: InputFault, words: Formatter) -> str:
    if fault.kind in ("row", "map", "record"):
        return words.say(f"input.{fault.kind}", _listed(words.text(name) for _, name in _candidates(catalogue, fault)))
    wanted = words.say("input.int" if fault.kind == "face" else f"input.{fault.kind}")
    low, high = (*fault.details, None, None)[:2]
    if low is not None and high is not None:
        return words.say("input.between", wanted, words.value(low), words.value(high))
    if low is not None:
        return words.say("input.at_least", wanted, words.value(low))
    return wanted if high is None else words.say("input.at_most", wanted, words.value(high))


def _listed(names: Iterable[str]) -> str:
    names = list(names)
    return ", ".join(names if len(names) <= _MOST_LISTED else [*names[:_MOST_LISTED], "…"]) or "—"


def _candidates(catalogue: Catalogue, fault: InputFault) -> list[tuple[str, Text]]:
    """The id and the name of each row, input or field that would have been right."""
    owner = fault.details[0]
    entry = catalogue.entries[owner] if isinstance(owner, str) else catalogue.by_class[owner]
    if fault.kind in ("row", "map"):
        return [(row.value, row.label) for row in entry.value]
    return [(slot.id, slot.name) for slot in entry.inputs.values()]


def suggestion(catalogue: Catalogue, fault: InputFault) -> str | None:
    if not fault.typed:
        return None
    if fault.kind in ("int", "number") and _GROUPED.fullmatch(fault.typed):
        return re.sub(r"[\s,.']", "", fault.typed)
    if fault.kind in ("int", "number", "dice"):
        return _cell_meant(catalogue, fault)
    if fault.kind not in ("row", "unknown"):
        return None
    from difflib import get_close_matches

    meant: dict[str, str] = {}
    for id, name in _candidates(catalogue, fault):
        for spelling in catalogue.spellings(id, name):
            # A plain call takes only ids, so for a name that is spelt right, the id is what was meant.
            meant.setdefault(folded(spelling), id if folded(spelling) == folded(fault.typed) else spelling)
    close = get_close_matches(folded(fault.typed), meant, 1, _LIKE_ENOUGH)
    return meant[close[0]] if close else None


def _cell_meant(catalogue: Catalogue, fault: InputFault) -> str | None:
    """A row was named where a number belongs. A column that is called like the input is the likeliest."""
    slots = _slots_on(catalogue, fault.path)
    kinds = ("dice",) if fault.kind == "dice" else ("int", "number")
    found: list[tuple[Any, ...]] = []
    for entry in catalogue.entries.values():
        if entry.kind == "table" and not entry.is_two_way and (row := row_named(catalogue, entry.value, fault.typed)):
            columns = [column for column in entry.outputs.values() if column.type in kinds]
            for column in columns if row.value.isidentifier() else ():
                is_alike = bool(slots) and (column.id == slots[-1].id or slots[-1].name in (column.name, entry.name))
                if is_alike or len(columns) == 1:
                    found.append((not is_alike, f"{entry.id}.{row.value}.{column.id}"))
    return str(min(found, key=lambda pair: pair[0])[1]) if found else None
