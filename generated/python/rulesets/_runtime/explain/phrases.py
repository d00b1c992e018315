"""Expressions in words. `wording/plan.py` gives the details that each kind of step takes.

A term is a label and a value, with its origin in brackets: "Penalty −2 (Light)". Working reads from left to right, with
a total wherever it turns: "8 + 6 = 14, × 2". Inside other working it gives its value first: "5 (Stun 50 ÷ 10)".
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from ..dice import Dice
from ..format.formatter import (
    Formatter,
    Label,
    goes_without_saying,
    has_letters,
    is_number,
)
from ..format.scalars import bracketed
from ..rows import Row
from ..text import Text
from ..values import FrozenMap, Record
from .trace import LONGEST_ITEMISED

NO_LABEL = Label(Text(""))
# A list that takes more characters than this goes by its name alone.
_LONGEST_REPEATED = 40


@dataclass(eq=False)
class Clause:
    """Words that may be printed, with the clauses that they cite. `layout.py` says when each kind is."""

    kind: str
    text: str
    cites: Sequence[Clause] = ()
    reasons: Sequence[str] = ()
    # The tests of the branches that it stands in, and the headings of its calls and rounds.
    tests: Sequence[Clause] = ()
    scope: tuple[Clause, ...] = ()
    # If it gives a value: what that is called, how it came about, and whose it is.
    equation: tuple[Label, Phrase, Sequence[str]] | None = None


class Phrase(NamedTuple):
    """A value, and how it came about. A term has no `working`."""

    value: Any
    label: Label = NO_LABEL
    remarks: tuple[str, ...] = ()
    cites: tuple[Clause, ...] = ()
    reasons: tuple[str, ...] = ()
    working: str = ""
    # The working may make the value "evident", as "7 on d10" does, or be a "sum" of faces, or a plain "product".
    # Reasons that are all taken as read are "no", and those that only say which number it was not are "weak".
    # The answer to a choice is "chosen".
    form: str = ""
    items: Sequence[Phrase] = ()
    # Those parts of a record or a map that have their own phrases. The others are as in `base`.
    parts: Mapping[object, Phrase] = FrozenMap()
    base: Phrase | None = None
    # The term that its working begins with.
    start: Phrase | None = None
    # The input that it is, or the clause that gave it.
    source: Clause | None = None
    clause: Clause | None = None


def cited(phrases: Iterable[Phrase]) -> tuple[Clause, ...]:
    return tuple([clause for phrase in phrases for clause in phrase.cites])


def followed(phrases: Iterable[Phrase]) -> tuple[Clause, ...]:
    """What phrases rest on when they are not printed themselves. Their inputs and dice are still to be shown."""
    cites = [clause for clause in cited(phrases) if clause.kind not in ("input", "roll")]
    return (Clause("", "", cites),) if len(cites) > 1 else tuple(cites)


def has_dice(cites: Iterable[Clause]) -> bool:
    return any(clause.kind == "roll" for clause in cites)


def is_character(value: object) -> bool:
    return isinstance(value, Record) and value.__character__


def start_of(head: Phrase) -> Phrase | None:
    """The term that working begins with, if it begins with that of `head`."""
    return head if not head.working else None if head.reasons else head.start


def noted(text: str, *remarks: str) -> str:
    """Where a row is named like the row that it came from, the name is given once."""
    said = {text, "", *(remark.partition(": ")[2] for remark in remarks)}
    kept = [remark for remark in dict.fromkeys(remarks) if remark not in said]
    return f"{text} {bracketed(', '.join(kept))}" if kept else text


class Phrases:
    """`label_of` takes the id of a rule and of one of its slots, or else "" for the rule's own name."""

    def __init__(self, values: Formatter, label_of: Callable[[str, str], Label]) -> None:
        self.values = values
        self.label_of = label_of
        self._inputs: dict[str, Clause] = {}
        # How many of the characters that the call is given have each name, which is "" for none.
        self._cast = Counter[str]()
        self._has_company = False

    def introduce(self, value: object) -> None:
        """Of an input of the call."""
        if isinstance(value, Record) and is_character(value):
            self._has_company = bool(self._cast)
            self._cast[self._name_of(value)] += 1
        elif isinstance(value, tuple):
            for item in value:
                self.introduce(item)

    def _name_of(self, record: Record) -> str:
        name = vars(record).get("name")
        return self.figure(name) if isinstance(name, Text | Row) else ""

    def title(self, value: object) -> str:
        """A record's `name`, unless two characters share that."""
        name = self._name_of(value) if isinstance(value, Record) else ""
        return name if self._cast[name] < 2 else ""

    def _titles(self, value: object) -> str:
        """Of a record or a list of them, which stand for all their fields."""
        titles = [self.title(item) for item in (value if isinstance(value, tuple) else [value])]
        return self.values.listed(titles) if titles and all(titles) else ""

    def who(self, value: object) -> str:
        return self.title(value) if is_character(value) else ""

    def whose(self, owner: Phrase) -> str:
        """A character is named beside its values wherever there is another."""
        return self.name(owner) if is_character(owner.value) and self._has_company else ""

    def owned_by(self, owner: Phrase) -> str:
        return self.whose(owner) if is_character(owner.value) else self.name(owner)

    def name(self, phrase: Phrase) -> str:
        return self.who(phrase.value) or self.values.text(phrase.label.name)

    def listed(self, parts: Sequence[str]) -> str:
        return self.values.say("list.and", ", ".join(parts[:-1]), parts[-1]) if len(parts) > 1 else "".join(parts)

    def figure(self, value: object, label: Label = NO_LABEL) -> str:
        """Inside working a plus sign would be taken for an addition."""
        if isinstance(value, Row):
            return self.values.row_name(value)
        return self._titles(value) or self.values.value(value, label._replace(signed=False) if label.signed else label)

    def term(self, phrase: Phrase) -> str:
        """Words that give the value, and that can stand inside any others."""
        name, value, remarks = self.name(phrase), phrase.value, (*phrase.remarks, *phrase.reasons)
        figure = self.figure(value, phrase.label)
        if self.who(value):
            return name
        if isinstance(value, bool) and (name or phrase.reasons):
            return self.listed(self.facts(phrase))
        if isinstance(value, tuple | dict) and name:
            return noted(name, figure if phrase.source or len(figure) <= _LONGEST_REPEATED else "", *remarks)
        if isinstance(value, tuple | dict):
            return noted(bracketed(phrase.working or figure), *remarks)
        if phrase.form == "evident":
            return noted(phrase.working, *remarks)
        if name and (is_number(value) or isinstance(value, Dice | Record)) and not self.title(value):
            return noted(f"{name} {figure}", *remarks)
        return noted(figure, name, phrase.working, *remarks)

    def stated(self, phrase: Phrase) -> str:
        """A term that stands alone: "Load: Light", where inside working it is "Light (Load)"."""
        if not self.name(phrase) or self.who(phrase.value):
            return self.term(phrase)
        return noted(self.values.labelled(phrase.label, phrase.value), *phrase.remarks, *phrase.reasons)

    def so_far(self, phrase: Phrase, comma: str = "", is_in_sum: bool = False) -> str:
        """Working with its total, which more working may follow. Faces that a sum goes on from need none."""
        if not phrase.working or phrase.form == "evident" or phrase.reasons:
            return self.term(phrase)
        total = "" if phrase.form == "sum" and is_in_sum else f" = {self.figure(phrase.value)}"
        return noted(phrase.working, *phrase.remarks) + total + comma

    def facts(self, condition: Phrase) -> tuple[str, ...]:
        if self.name(condition):
            return (self.stated(condition),)
        return (condition.working,) if condition.working else condition.reasons

    def reasons(self, condition: Phrase) -> tuple[str, ...]:
        """A "no" that was not worked out to be so is taken as read, unless the default is yes."""
        is_given = self.name(condition) and (not condition.source.text if condition.source else not condition.cites)
        return () if condition.form == "no" or (is_given and not condition.value) else self.facts(condition)

    def as_input(self, phrase: Phrase) -> Phrase:
        """A record is shown by the fields that are read."""
        is_silent = goes_without_saying(phrase.value, phrase.label) or isinstance(phrase.value, Record)
        text = "" if is_silent else self.stated(phrase)
        source = self._inputs.setdefault(text, Clause("input", text))
        return phrase._replace(source=source, cites=(*phrase.cites, source))

    # The kinds of step.

    def found(self, value: object, keys: Sequence[Phrase], rule: str = "", slot: str = "result") -> Phrase:
        """A constant, what a table gives for its keys, or anything else whose operands are only remarks."""
        label = self.label_of(rule, slot) if rule else NO_LABEL
        remarks, cites = tuple(map(self.so_far, keys)), cited(keys)
        # Like remarks are given once, but two rolls that read alike are still two.
        return Phrase(value, label, (", ".join(remarks),) if has_dice(cites) else remarks, cites)

    def alone(self, value: object, operands: Sequence[Phrase]) -> Phrase:
        return Phrase(value, cites=followed(operands))

    def same(self, value: object, operands: Sequence[Phrase]) -> Phrase:
        return operands[0]

    def cell(self, value: object, operands: Sequence[Phrase], table: str, column: str, is_labelled: int = 0) -> Phrase:
        """A row that goes by its range says less than the number that it was found by."""
        (row,) = operands
        name = self.values.named(self.name(row), self.figure(row.value)) if is_labelled else self.figure(row.value)
        remarks = name if has_letters(name) or not row.remarks else "", row.working, *row.remarks, *row.reasons
        return Phrase(value, self.label_of(table, column), remarks, row.cites)

    def field(self, value: object, operands: Sequence[Phrase], rule: str, name: str, is_owned: int = 0) -> Phrase:
        """A record with no name of its own goes by its first text or row."""
        (owner,) = operands
        whose = self.owned_by(owner) if is_owned else self.whose(owner)
        if not self.name(owner) and not owner.parts:
            titles = [part for _, part in self.values.parts(owner.value) if isinstance(part, Row | Text)]
            whose = self.figure(titles[0]) if titles and titles[0] is not value else ""
        return self._part(value, owner, name, self.label_of(rule, name), whose)

    def derived(self, value: object, operands: Sequence[Phrase], formula: str) -> Phrase:
        """A character's derived field, which is read off its sheet."""
        (owner,) = operands
        part = Phrase(value, self.label_of(formula, "result"), (self.whose(owner),), followed([owner]))
        return self.as_input(part) if owner.source else part

    def get(self, value: object, operands: Sequence[Phrase], goes_by_key: int = 0) -> Phrase:
        """An entry of a map, or what stands in for a missing one."""
        owner, key, instead = operands
        if key.value in owner.value:
            return self.entry(value, [owner, key], goes_by_key)
        missing = self.values.say("told.missing", self.name(owner) or self.term(owner))
        remarks = self.name(instead), *instead.remarks, missing, *owner.remarks
        cites = instead.cites + followed([owner, key])
        return instead._replace(label=instead.label._replace(name=key.value.label), remarks=remarks, cites=cites)

    def entry(self, value: object, operands: Sequence[Phrase], goes_by_key: int = 0) -> Phrase:
        """Of a map, as in "Armour 4 (Head)" or "Body 6 (Stats)", or of a list."""
        owner, key = operands
        label = owner.label._replace(usual=None, has_usual=False)
        if isinstance(key.value, Row):
            name, whose = (
                (key.value.label, label.name) if goes_by_key or not label.name else (label.name, key.value.label)
            )
            part = self._part(value, owner, key.value, label._replace(name=name), self.values.text(whose))
            return part._replace(cites=part.cites + (followed([key]) if key.working or any(key.remarks) else key.cites))
        part = self._part(value, owner, key.value, label, self.values.say("told.position", self.figure(key.value)))
        return part._replace(cites=part.cites + followed([key]))

    def _part(self, value: object, owner: Phrase, place: object, label: Label, whose: str) -> Phrase:
        if place in owner.parts:
            return owner.parts[place]._replace(value=value)
        owner = owner.base or owner
        cites = followed([owner]) if owner.source or owner.working or has_dice(owner.cites) else owner.cites
        part = Phrase(value, label, (whose, *owner.remarks), cites)
        return self.as_input(part) if owner.source else part

    def series(self, value: object, operands: Sequence[Phrase], signs: str) -> Phrase:
        """A sum or a product, less the terms that change nothing. `signs` has one for each operand."""
        is_sum = signs[0] == "+"
        pairs = [pair for pair in zip(signs, operands) if not _is_idle(pair[1], is_sum)]
        if not pairs or pairs[0][0] != signs[0]:
            pairs.insert(0, (signs[0], operands[0]))
        head = pairs[0][1]
        if len(pairs) == 1:
            return head
        working = head.working if is_sum and _is_product(head) else self.so_far(head, ",", is_sum)
        working += "".join(self._after(sign, term) for sign, term in pairs[1:])
        is_plain = not is_sum and head.value >= 0 and (not head.working or head.form == "evident")
        cites = cited(term for _, term in pairs)
        return Phrase(value, cites=cites, working=working, form="product" if is_plain else "", start=start_of(head))

    def _after(self, sign: str, term: Phrase) -> str:
        if sign in "+−" and _is_product(term):
            return f" {sign} {term.working}"
        if term.value < 0 and sign == "+" and not term.working:
            return f" − {noted(self.figure(-term.value, term.label), self.name(term), *term.remarks, *term.reasons)}"
        is_in_doubt = term.value < 0 and (sign == "−" or not self.name(term))
        return f" {sign} {bracketed(self.term(term)) if is_in_doubt else self.term(term)}"

    def tail(self, value: object, operands: Sequence[Phrase], words: str, is_always_told: int = 0) -> Phrase:
        """A rounding or a limit."""
        head, *others = operands
        if value == head.value and not is_always_told:
            return head
        working = self.values.say(words, so_far := self.so_far(head), *map(self.term, others))
        # An editor's own phrase may put other words first.
        start = start_of(head) if working.startswith(f"{so_far},") else None
        return Phrase(value, cites=cited(operands), working=working, start=start)

    def words(self, value: object, operands: Sequence[Phrase], words: str, is_one_list: int = 0) -> Phrase:
        terms = [self.term(operand) for operand in operands]
        working = self.values.say(words, *([self.listed(terms)] if is_one_list else terms))
        start = operands[0] if working.startswith(f"{terms[0]} ") and not operands[0].working else None
        return Phrase(value, cites=cited(operands), working=working, start=start)

    def extreme(self, value: object, operands: Sequence[Phrase], words: str) -> Phrase:
        """The highest or the lowest of a list. Of one item, there was nothing to choose."""
        (whole,) = operands
        if len(whole.value) > 1:
            return self.words(value, operands, words)
        return Phrase(value, remarks=(self.name(whole), whole.working), cites=whole.cites)

    def total(self, value: object, operands: Sequence[Phrase]) -> Phrase:
        (whole,) = operands
        if not whole.items:
            return self.words(value, operands, "op.sum") if whole.value else self.alone(value, operands)
        found = self.series(value, whole.items, "+" * len(whole.items))
        return found._replace(cites=found.cites + (whole.base.cites if whole.base else ()))

    def items(self, value: object, items: Sequence[Phrase], behind: Sequence[Phrase] = ()) -> Phrase:
        """A list. `behind` is what it was made from."""
        if not items or len(items) > LONGEST_ITEMISED:
            return self.alone(value, [*items, *behind])
        base, working = self.alone(None, behind), self.values.listed(map(self.term, items))
        return Phrase(value, cites=cited([*items, base]), working=working, form="evident", items=items, base=base)

    def join(self, value: object, lists: Sequence[Phrase]) -> Phrase:
        if any(each.value and not each.items for each in lists):
            return self.words(value, lists, "op.join")
        return self.items(value, [item for each in lists for item in each.items], lists)

    def record(self, value: object, fields: Sequence[Phrase], *names: str) -> Phrase:
        return Phrase(value, cites=followed(fields), parts=dict(zip(names, fields)))

    def choice(self, value: object, operands: Sequence[Phrase]) -> Phrase:
        """The condition, and the value that it chose."""
        condition, chosen = operands
        if isinstance(value, bool):
            return self.logic(value, operands)
        return chosen._replace(reasons=chosen.reasons + self.reasons(condition), cites=cited(operands), clause=None)

    def logic(self, value: object, operands: Sequence[Phrase], settles: int = -1) -> Phrase:
        """Where the result `settles` an `and` or an `or`, the last operand that was looked at did so alone."""
        if operands[-1].form == "chosen":  # the others only say why it was offered
            return Phrase(value, cites=cited(operands), form="no")
        deciding = operands[-1:] if value == settles else operands
        telling = [each for each in deciding if self.reasons(each)]
        # Beside "Die 1", "Die 1 is not 20" says nothing.
        known = set(cited(each for each in telling if each.form != "weak"))
        telling = [each for each in telling if each.form != "weak" or not known or not known.issuperset(each.cites)]
        deciding, form = telling or deciding, "" if telling else "no"
        facts = chain.from_iterable(map(self.facts, deciding))
        return Phrase(value, cites=cited(deciding), reasons=tuple(facts), form=form)

    def fact(self, value: bool, operands: Sequence[Phrase], *words: str) -> Phrase:
        """It has words for when it fails and for when it holds, so what is printed is always true."""
        text = self.values.say(words[value], *map(self.term, operands)) if words[value] else self.stated(operands[0])
        return Phrase(
            value, cites=cited(operands), reasons=(text,), form="weak" if words[value] == "op.unequal" else ""
        )


def _is_idle(term: Phrase, is_in_sum: bool) -> bool:
    """A zero in a sum that no roll was lost in, or a 1 in a product that was neither given nor worked out."""
    if has_dice(term.cites):
        return False
    if is_in_sum:
        return term.value == 0 and not (term.working and any(has_dice(each.cites) for each in term.cites))
    return term.value == 1 and not (term.working or term.source or term.clause)


def _is_product(phrase: Phrase) -> bool:
    return phrase.form == "product" and not phrase.reasons
