"""What comes of an example: its results, and each change from what was given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...model.expressions import Call, Expr, Field
from ...model.parts import Part
from ...model.results import Outcome
from ...model.rules import Expectation, Function, Slot
from ...model.types import BOOL
from ...model.values import RecordValue, RowValue, Value, as_list, is_list, is_map, matches
from ...model.visibility import printed_value
from ...runtime.format.formatter import is_number
from ...wording import english
from ...wording.phrases import Phraser
from ...wording.words import Words, plain, words
from .facts import Named, Names, clauses, has_colon, is_event, listed, with_a, with_the
from .reading import Reading, holders, parts_in


class _Change(NamedTuple):
    was: Named
    now: Value


class Ending:
    def __init__(self, names: Names, function: Function, reading: Reading) -> None:
        self._names = names
        self._voice = names.voice
        self._say = names.voice.say
        self._function = function
        self._reading = reading
        self._verdicts: list[str] = []
        self._are_events = True
        # The other results in words, and the changes, in the order in which they are expected.
        self._said: list[Words | _Change] = []
        self._kept: list[Named] = []
        # What the results are worked out from: paths into the rule's result, and whole outputs.
        self.asked: list[Expr] = []
        self.outputs: list[str] = []

    @property
    def told(self) -> set[Part]:
        """The parts of the inputs whose first values it gives."""
        changed = (each.was for each in self._all_said() if isinstance(each, _Change))
        return {was.part for was in changed if was in self._kept or not (is_list(was.value) or was.slot.type == BOOL)}

    def add(self, expected: Expectation, outcome: Outcome) -> None:
        # The number that is expected is the same, and it is as it was typed.
        value = expected.value if is_number(expected.value) else outcome.part(expected.output)
        value = printed_value(self._voice.ruleset, value)
        if expected.part:
            self._add_path(expected.part, value)
            return
        slot = self._voice.ruleset.part(self._function.type, expected.output) if expected.output else None
        slot = slot or self._function.outputs[0]
        if self._reading.is_carried(expected.output) and (was := self._named(Part(slot.id))):
            self._compare(was, value)
            return
        self.outputs.append(expected.output)
        if isinstance(value, RowValue) and (not expected.output or self._speaks_for_itself(value)):
            self._add_verdict(self._voice.value(value))
        else:
            label = self._voice.label(slot)
            self._add_result(slot, value, label if slot.type == BOOL else with_the(self._voice, label))

    def _speaks_for_itself(self, row: RowValue) -> bool:
        """As "a Weak hit" does, if no other output could be one."""
        rivals = [slot for slot in self._function.outputs if slot.type.leaf.name == row.table]
        return len(rivals) == 1 and is_event(self._voice, self._voice.value(row))

    def _add_path(self, path: Expr, value: Value) -> None:
        first = self._reading.at_first(path)
        if first and first.part and (was := self._named(first.part)):
            self._compare(was, value)
            return
        self.asked.append(path)
        slot = self._voice.slot_of(path) or self._function.outputs[0]._replace(unit=None, signed=False, negative=None)
        owner = self._reading.at_first(path.args[0]) if isinstance(path, Field | Call) else None
        if owner and owner.part and (whole := self._named(owner.part)) and whole in self._names.subjects:
            # A derived field.
            was = Named(Part(owner.part.input, (*owner.part.path, slot.id)), slot, None, self._voice.label(slot))
            if first:
                self._compare(was._replace(value=first.value), value)
            else:
                self._add_result(slot, value, self._whose(was))
            return
        if slot.type == BOOL and isinstance(path, Field | Call):
            whose = plain(Phraser(self._voice).text(path.args[0]))
            self._verdicts.append(self._voice.values.say("expression.by_row", self._voice.stated(slot, value), whose))
            self._are_events = False
            return
        self._add_result(slot, value, plain(Phraser(self._voice).text(path)))

    def _named(self, part: Part) -> Named | None:
        found, choices = None, self._names.inputs
        for holder in holders(part):
            if not (found := next((each for each in choices if each.part == holder), None)):
                return None
            choices = self._names.parts(found)
        return found

    def _add_verdict(self, name: str) -> None:
        voice = self._voice
        is_phrase = english.is_deed(name) or english.kind_of(name) in (english.Kind.CLAUSE, english.Kind.VERB)
        is_quoted = is_phrase and voice.locale.is_english
        self._verdicts.append(plain(self._say("name.quoted", name)) if is_quoted else with_a(voice, name))
        self._are_events &= is_event(voice, name)

    def _add_result(self, slot: Slot, value: Value, label: str) -> None:
        voice = self._voice
        if value is False and not slot.negative:
            self._verdicts.append(voice.values.say("example.denied", with_a(voice, label)))
            self._are_events &= is_event(voice, label)
        elif isinstance(value, bool):
            self._add_verdict(voice.stated(slot, value, label))
        else:
            text = voice.value(value, slot)
            if is_list(value) and slot.type.inner.kind in ("int", "number", "row", "dice"):
                text = listed(voice, [voice.value(item, slot) for item in value])
            self._said.append(self._say("expression.named" if is_map(value) else "example.is", label, text))

    def _compare(self, was: Named, now: Value) -> None:
        old, new = parts_in(was.value), parts_in(now)
        is_one_for_one = len(old) == len(new) and all(isinstance(item, RecordValue) for item in new.values())
        if matches(was.value, now):
            self._kept.append(was)
        elif (is_map(now) and is_map(was.value)) or (old and new and (not is_list(now) or is_one_for_one)):
            for key in old | new:
                part = self._names.part(was, key, old.get(key))
                if key not in old and is_number(new[key]):
                    part = part._replace(value=0)
                if not matches(part.value, new.get(key)):
                    self._compare(part, new.get(key))
        else:
            self._said.append(_Change(was, now))

    def _all_said(self) -> Sequence[Words | _Change]:
        """That nothing changes is worth saying only if there is nothing else to say."""
        said = [
            each
            for each in self._said
            if not (isinstance(each, _Change) and self._reading.is_changed_in_secret(each.was.part))
        ]
        return said if said or self._verdicts else [_Change(each, each.value) for each in self._kept]

    def sentences(self) -> list[Words]:
        """One for the results, and one for each subject that has changed."""
        key = "example.that_is" if self._are_events else "example.result"
        verdict = [self._say(key, listed(self._voice, self._verdicts))] if self._verdicts else []
        by_subject: dict[Named | None, list[Words]] = {None: verdict}
        for each in self._all_said():
            subject = self._subject_of(each.was.part) if isinstance(each, _Change) else None
            said = by_subject.setdefault(subject, [])
            said.append(self._change(*each, subject, is_first=not said) if isinstance(each, _Change) else each)
        groups = [said for said in by_subject.values() if said]
        if len(groups) == 2 and sum(map(len, groups)) == 2 and not has_colon(plain(groups[1][0])):
            groups = [groups[0] + groups[1]]
        return [clauses(self._voice, said) for said in groups]

    def _subject_of(self, part: Part) -> Named | None:
        return next((each for each in self._names.subjects if each.part in holders(part)[:-1]), None)

    def _label(self, named: Named) -> str:
        """With the records between it and its subject, if there are any."""
        subject = self._subject_of(named.part)
        if named in self._names.subjects:
            return self._names.who(named)
        around = map(self._named, holders(named.part)[len(subject.part.path) + 1 if subject else 0 : -1])
        records = [each for each in around if each and isinstance(each.value, RecordValue)]
        owners = ", ".join(self._names.name(each.value) or each.label for each in records)
        return self._voice.values.say("expression.by_row", named.label, owners) if owners else named.label

    def _whose(self, named: Named) -> str:
        subject, label = self._subject_of(named.part), self._label(named)
        if subject and named.slot.type == BOOL:
            return self._voice.values.say("expression.by_row", label, self._names.who(subject))
        if subject:
            return plain(self._say("example.whose", self._names.who(subject), label))
        return label if named.slot.type == BOOL or named.part.path else with_the(self._voice, label)

    def _change(self, was: Named, now: Value, subject: Named | None, is_first: bool) -> Words:
        voice, slot = self._voice, was.slot
        is_kept = matches(was.value, now)
        if slot.type == BOOL and subject and len(was.part.path) == len(subject.part.path) + 1:
            key = (
                ("example.still" if now else "example.not") if is_kept else "example.now" if now else "example.no_more"
            )
            return self._say(key, self._names.who(subject), was.label)
        label = self._whose(was) if is_first else self._label(was)
        if slot.type == BOOL:
            return words(voice.values.named(label, voice.value(now)))
        form = "_plural" if voice.locale.is_plural(was.label) else ""
        if is_kept and (now == () or slot.type.leaf.kind == "record"):
            return self._say("example.unchanged", label)
        if is_kept:
            return self._say("example.same", label, voice.value(now, slot))
        if is_list(was.value) and is_list(now) and (said := self._items_changed(label, was, now, form)):
            return said
        return self._say(f"example.goes{form}", label, voice.value(was.value, slot), voice.value(now, slot))

    def _items_changed(self, label: str, was: Named, now: Value, form: str) -> Words:
        """Nothing, for figures or a new order, which are better seen whole."""
        gained, lost = list(as_list(now)), []
        for item in as_list(was.value):
            if item in gained:
                gained.remove(item)
            else:
                lost.append(item)
        if was.slot.type.leaf.is_numeric or not (gained or lost):
            return []
        gains, losses = (listed(self._voice, [self._voice.value(item) for item in items]) for items in (gained, lost))
        if gained and lost:
            return self._say(f"example.swaps{form}", label, losses, gains)
        return (
            self._say(f"example.gains{form}", label, gains)
            if gained
            else self._say(f"example.loses{form}", label, losses)
        )
