"""Goes through a trace, and makes a clause of each statement. `lowering/explain` gives the details of each kind."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple

from ..choices.chooser import Made
from ..dice import Dice
from ..format.formatter import Formatter, Label, has_letters, is_usual
from ..rows import Row
from ..text import Text
from ..values import Record
from .changes import changes_in_words
from .phrases import NO_LABEL, Clause, Phrase, Phrases, cited, followed, has_dice, noted
from .rolls import roll_in_words
from .trace import Plan, Trace

# These only hand a value on, so an input that they take has not yet had a say.
_HAND_ON = ("set", "copy", "change", "argument", "call", "field", "derived", "entry", "get", "same", "loop")


@dataclass
class _Frame:
    """One call. `site` is the number of the caller's step, and `qualifier` tells this call from others like it."""

    plan: Plan
    site: int
    scope: tuple[Clause, ...]
    title: Text
    qualifier: str
    variables: dict[str, Phrase] = field(default_factory=dict)
    # By a step's number: its phrases that no other step has taken yet, and its last test.
    waiting: dict[int, list[Phrase]] = field(default_factory=dict)
    tests: dict[int, Clause] = field(default_factory=dict)
    # Each loop's list, with the rounds so far.
    loops: list[tuple[Phrase, int]] = field(default_factory=list)
    # The row whose effect is being run.
    origin: str = ""


class Output(NamedTuple):
    variable: str
    role: str
    label: Label
    phrase: Phrase


class Clauses(Phrases):
    def __init__(self, values: Formatter, label_of: Callable[[str, str], Label], trace: Trace) -> None:
        super().__init__(values, label_of)
        self.clauses: list[Clause] = []
        # The inputs that had a say, and the outputs of the rule that ended last.
        self.given: dict[Clause, None] = {}
        self.outputs: list[Output] = []
        # What effects have done, which is told even where it leaves a zero that no sum shows.
        self.effects: list[Clause] = []
        # What the latest roll was for.
        self.last_roll = NO_LABEL.name
        self._scope: tuple[Clause, ...] = ()
        self._frames: list[_Frame] = []
        self._notes: list[Clause] = []
        self._call: tuple[int, Text, str, Sequence[Phrase | None]] = 0, NO_LABEL.name, "", ()
        for number, value in trace.events:
            if isinstance(number, Plan):
                self._enter(number, value)
                continue
            self._number, frame = number, self._frames[-1]
            if phrase := self._run(frame.plan.steps[number - 1], value):
                frame.waiting.setdefault(number, []).append(phrase)

    def _run(self, step: Sequence[Any], value: object) -> Any:
        kind, operands, *details = step
        return getattr(self, kind)(value, self._take(operands, value, kind not in _HAND_ON), *details)

    def _take(self, operands: Sequence[Any], value: object = None, has_say: bool = True) -> list[Phrase]:
        """A step that was not reached has no phrase, and the item of a list has one for each time."""
        frame, found = self._frames[-1], []
        for each in operands:
            if isinstance(each, int):
                found += frame.waiting.pop(each, [])
            elif isinstance(each, str):
                found.append(frame.variables[each])
            else:
                found.append(self.found(each[0], (), *each[1:]) if isinstance(each[0], int) else self._run(each, value))
        self.given |= {phrase.source: None for phrase in found if phrase.source and has_say}
        return found

    def _label(self, variable: str) -> Label:
        plan = self._frames[-1].plan
        return plan.labels.get(variable) or self.label_of(plan.rule, variable)

    def _add(self, kind: str, text: str, phrase: Phrase, tests: Sequence[int] = ()) -> Clause:
        """The text of a row that has come up follows the clause that names it."""
        found = [self._frames[-1].tests[number] for number in tests]
        clause = Clause(kind, text, phrase.cites, phrase.reasons, found, self._scope)
        self.clauses += [clause, *self._notes]
        self._notes = []
        return clause

    def notes_on(self, value: object) -> list[Clause]:
        rows = [row for row in (value if isinstance(value, tuple) else [value]) if isinstance(row, Row) and row.text]
        texts = (self.values.named(self.figure(row), self.values.text(row.text)) for row in rows)
        return [Clause("note", text, scope=self._scope) for text in texts]

    def _open(self, heading: str, cites: Sequence[Clause] = ()) -> None:
        self._scope = (*self._scope, Clause("heading", heading, cites, scope=self._scope))

    def _equation(self, label: Label, phrase: Phrase, about: Sequence[str] = ()) -> str:
        name, origin, value = self.values.text(label.name), self.values.text(phrase.label.name), phrase.value
        figure = (
            self.figure(value) if isinstance(value, Row) else self._titles(value) or self.values.value(value, label)
        )
        if isinstance(value, bool):
            return noted(self.values.labelled(label, value), *about) if name else figure
        working, start = phrase.working, phrase.start
        if start and self.name(start) == name:  # a running total is not named twice
            bare = start._replace(label=start.label._replace(name=NO_LABEL.name))
            bare = bare._replace(remarks=tuple(each for each in start.remarks if each not in about))
            working = self.term(bare) + self._rest(phrase)
        text = noted(working or figure, origin if origin != name else "", *phrase.remarks)
        text += f" = {figure}" if working and phrase.form != "evident" else ""
        return self.values.named(noted(name, *about), text) if name else text

    def _define(
        self, label: Label, phrase: Phrase, is_quiet: bool, tests: Sequence[int] = (), about: tuple[str, ...] = ()
    ) -> Phrase:
        """Makes a clause, and gives the term that cites it. A term that `is_quiet`, or keeps its name, needs none."""
        value, origin, is_rolled = phrase.value, self.name(phrase), has_dice(phrase.cites)
        is_told = origin == self.values.text(label.name) and (phrase.clause or phrase.source or not phrase.cites)
        is_unset = value is None and not any(phrase.remarks)
        if (is_quiet or is_told or is_unset) and not (phrase.working or phrase.reasons or about or is_rolled):
            return phrase if origin else phrase._replace(label=label)
        if phrase.source:
            self.given[phrase.source] = None
        reasons = self.facts(phrase) if isinstance(value, bool) else phrase.reasons
        is_decided = is_rolled or (isinstance(value, bool) and not origin and news(reasons, phrase.cites))
        kind = "decided" if is_decided else "worked" if phrase.working else "plain"
        clause = self._add(kind, self._equation(label, phrase, about), phrase._replace(reasons=reasons), tests)
        clause.equation = label, phrase, about
        return Phrase(value, label, about, (clause,), parts=phrase.parts, base=phrase.base, clause=clause)

    def _rest(self, phrase: Phrase) -> str:
        """Its working, after the term that it starts with."""
        return phrase.working[len(self.term(phrase.start)) if phrase.start else 0 :]

    def carry_on(self, first: Clause, tests: Sequence[Clause], second: Clause, is_only_reader: bool) -> bool:
        """Has `second` take in `first`, if that is its total so far, or a roll or a value that it alone reads."""
        if not first.equation or not second.equation or first.scope != second.scope:
            return False
        (own, before, whose), (label, after, about) = first.equation, second.equation
        if any(whose) and whose != about:
            return False
        if after.clause is first and is_only_reader:
            after = before._replace(remarks=(*before.remarks, *after.remarks))
            second.kind, second.reasons = first.kind, (*first.reasons, *second.reasons)
        elif before.working and after.start and after.start.clause is first and not (first.reasons or tests):
            if not set(first.tests) <= set(second.tests):
                return False  # the reason that follows would seem to be the first's too
            if self.values.text(own.name) != self.values.text(label.name) and not (
                is_only_reader and before.form in ("evident", "sum")
            ):
                return False
            rest = self._rest(after)
            working = self.so_far(before, "" if rest[0] == "," else ",", rest[1:2] in "+−") + rest
            after = after._replace(working=working, start=before.start)
            second.kind = "worked"
        else:
            return False
        second.equation, second.cites = (label, after, about), (*first.cites, *second.cites)
        second.text = self._equation(*second.equation)
        return True

    def _keep(self, outputs: Sequence[str], tests: Sequence[int]) -> None:
        """These tests left the outputs unset. Where one still has its first value, they are the reason."""
        variables = self._frames[-1].variables
        for name in outputs if tests else ():
            if name in variables and all(clause.kind == "kept" for clause in variables[name].cites):
                phrase = Phrase(variables[name].value)
                clause = self._add("kept", self._equation(self._label(name), phrase), phrase, tests)
                cites = (clause,) if isinstance(phrase.value, bool) else ()
                variables[name] = variables[name]._replace(cites=cites, clause=clause)

    def _enter(self, plan: Plan, values: Sequence[object]) -> None:
        site, title, qualifier, arguments = self._call
        self._frames.append(frame := _Frame(plan, site, self._scope, title, qualifier))
        if title:
            self._open(self.values.text(title))
        if not site:
            self.introduce(tuple(values))
        for name, value, argument in zip_longest(plan.inputs, values, arguments):
            label = self._label(name)
            given = Phrase(value, label, (self.values.text(label.usual_name),) if is_usual(value, label) else ())
            frame.variables[name] = (argument or given) if site else self.as_input(given)

    # The kinds of step.

    def argument(self, value: object, operands: Sequence[Phrase], rule: str, slot: str) -> Phrase:
        """A term keeps the caller's name for it, in the rule that it is given to or in a record."""
        return self._define(self.label_of(rule, slot), operands[0], True)

    def call(self, value: None, operands: Sequence[Phrase], given: str, form: str = "", name: str = "") -> None:
        """`given` has an "x" for each input that is an operand. It may go by a "rule", a "variable" or its "row"."""
        title = self.label_of(name, "") if form == "rule" else self._label(name) if form == "variable" else NO_LABEL
        qualifier = self.values.text(title.name)
        if form == "row":
            qualifier = (
                self.figure(operands[0].value) if isinstance(operands[0].value, Row) else self.whose(operands[0])
            )
        rest = iter(operands)
        arguments = [next(rest) if mark == "x" else None for mark in given]
        self._call = self._number, title.name, "" if form == "rule" else qualifier, arguments

    def leave(self, value: object, operands: Sequence[Phrase], tests: Sequence[int], *outputs: Sequence[str]) -> None:
        """Each output is a variable and its role in the summary. `tests` are those of an early `stop`."""
        frame, leads = self._frames[-1], [name for name, role in outputs if role in ("lead", "result")]
        if frame.title:  # a roll is not shown without what came of it, nor left out without a reason
            failed = [name for name, role in outputs if role == "guard" and frame.variables[name].value is False]
            self._add("instruction", "", self.alone(None, self._take(failed or leads[:1])))
        self._keep(leads, tests)
        roles = [role for _, role in outputs]
        if roles != ["outputs"]:
            self.outputs = [Output(name, role, self._label(name), frame.variables[name]) for name, role in outputs]
        row = cited(self._take(frame.plan.inputs[:1])) if frame.qualifier and not frame.title else ()
        parts = [frame.variables[name] for name, _ in outputs]
        parts = [
            part if part.source else part._replace(remarks=(*part.remarks, frame.qualifier), cites=part.cites + row)
            for part in parts
        ]
        is_bare = roles in (["result"], ["outputs"])
        result = parts[0] if is_bare else self.record(value, parts, *(name for name, _ in outputs))
        self._scope = self._frames.pop().scope
        if self._frames:
            self._frames[-1].waiting.setdefault(frame.site, []).append(result)

    def set(self, value: object, operands: Sequence[Phrase], name: str, quiet: int = 0, *tests: int) -> None:
        """`quiet` is a `Quiet` of `lowering/explain`. A value that is written in the rule has no operand."""
        phrase = operands[0]._replace(value=value) if operands else Phrase(value)
        is_quiet = (False, True, len(self._frames) > 1, not phrase.clause)[quiet]
        frame, label = self._frames[-1], self._label(name)
        if frame.origin and not is_quiet:
            # It is told even if it only passes on another value.
            phrase = phrase._replace(remarks=(*phrase.remarks, frame.origin), clause=None, source=None)
            about = (frame.origin,) if isinstance(value, bool) else () if phrase.working else ("",)
            before, after = frame.variables.get(name), self._define(label, phrase, False, tests, about)
            frame.variables[name] = after
            self.effects += [after.clause] if after.clause and before and before.value != value else []
        else:
            frame.variables[name] = self._define(label, phrase, is_quiet, tests)

    def copy(self, value: object, operands: Sequence[Phrase], name: str) -> None:
        """A value that the compiler moves to where it is needed."""
        is_term = operands and not operands[0].working
        self._frames[-1].variables[name] = operands[0]._replace(value=value) if is_term else self.alone(value, operands)

    def effect(self, row: object, operands: Sequence[Phrase], table: str = "") -> None:
        """The start of a row's effect or, with no row, its end. A row that goes by its range needs its table's name."""
        name = self.figure(row) if table else ""
        is_plain = has_letters(name) or not table
        self._frames[-1].origin = name if is_plain else f"{self.values.text(self.label_of(table, '').name)} {name}"

    def _origin(self) -> str:
        """Also inside a rule that an effect has called."""
        return next((frame.origin for frame in reversed(self._frames) if frame.origin), "")

    def change(
        self, value: object, operands: Sequence[Phrase], name: str, path: Sequence[Any], form: str, *tests: int
    ) -> None:
        """Each link of the path is a rule and its field, or else is empty, and stands for the next operand.

        In the `form` "news" it is always told, from what to what. A "copy" is so only if a limit has altered it.
        """
        (new, *keys), owners, places = operands, [self._frames[-1].variables[name]], []
        if value == owners[0].value:
            return
        rest = iter(keys)
        for link in path:
            owner, key = owners[-1], Phrase(link[1]) if link else next(rest)
            part = self._part(None, owner, link[1], self.label_of(*link), self.owned_by(owner)) if link else None
            owners.append(part or self.entry(None, [owner, key]))
            places.append(key.value)
        whole, old, new = owners[0], owners.pop(), new._replace(cites=new.cites + followed(keys))
        if form == "news" or (form == "copy" and new.working):
            # A record with no name of its own is known by where it was taken from.
            called = noted(self.name(whole), *(whole.remarks if isinstance(value, Record) else ()))
            clause = self._news(changes_in_words(self, called, whole.label, whole.value, value), old, new, tests)
            part = Phrase(new.value, old.label, old.remarks, (clause,), clause=clause)
        elif form:
            part = Phrase(new.value, old.label, old.remarks, followed([new]), parts=new.parts, base=new.base)
        else:
            part = self._define(
                old.label, new._replace(remarks=(*new.remarks, self._origin())), False, tests, (*old.remarks, "")
            )
        for owner, place in zip(owners[::-1], places[::-1]):
            base, parts = owner.base or owner, {**owner.parts, place: part}
            part = Phrase(value, owner.label, owner.remarks, followed([base, *parts.values()]), parts=parts, base=base)
        self._frames[-1].variables[name] = part

    def _news(self, changes: str, old: Phrase, new: Phrase, tests: Sequence[int]) -> Clause:
        """The old value is not given twice, and a bare figure, as in "+ 1", adds nothing to what is plain to see."""
        if isinstance(new.value, tuple | dict | Record):
            working, new = "", new._replace(cites=followed([new]))
        elif new.start and self.name(new.start) in (self.name(old), *old.remarks) and self._rest(new)[:1] in (" ", ","):
            working = noted(self._rest(new).lstrip(", "), *new.remarks)
        else:
            is_named = self.name(new) not in ("", self.name(old))
            working = self.term(new) if is_named else noted(new.working, *new.remarks) if new.working else ""
        return self._add("change", noted(changes, working if has_letters(working) else "", self._origin()), new, tests)

    def test(self, holds: bool, operands: Sequence[Phrase], *unset: Sequence[str]) -> None:
        """`unset` has the outputs that can no longer be set if it fails, and if it holds."""
        condition = operands[0]._replace(reasons=self.reasons(operands[0]))
        self._frames[-1].tests[self._number] = self._add("test", "", condition)
        self._keep(unset[holds] if unset else (), [self._number])

    def say(self, text: object, operands: Sequence[Phrase], kind: str, *tests: int) -> Phrase:
        return Phrase(text, cites=(self._add(kind, noted(self.figure(text), self._origin()), Phrase(text), tests),))

    def loop(self, value: object, operands: Sequence[Phrase]) -> None:
        self._frames[-1].loops.append((operands[0], 0))

    def round(self, item: object, operands: Sequence[Phrase], name: str) -> None:
        """A round goes by its item or, where that is too long for a heading, by its number."""
        frame, label, (items, count) = self._frames[-1], self._label(name), self._frames[-1].loops[-1]
        self.end(None, ())
        frame.loops.append((items, count + 1))
        phrase = heading = Phrase(item, label, cites=followed([items]))
        if isinstance(item, Record | tuple | dict):
            heading = Phrase(count + 1, Label(label.name))
            phrase = self.entry(item, [items, heading])._replace(label=label, remarks=())
        elif items.source:
            self.given[items.source] = None
        self._open(self.who(item) or self.stated(heading), followed([items]))
        frame.variables[name] = phrase

    def cut_short(self, value: None, operands: Sequence[Phrase], test: int) -> None:
        """The round that has just begun fails the loop's `while`."""
        self._add("instruction", self.values.say("told.no_more_rounds"), Phrase(None), [test]).scope = self._scope[:-1]

    def end(self, value: None, operands: Sequence[Phrase]) -> None:
        _, count = self._frames[-1].loops.pop()
        self._scope = self._scope[:-1] if count else self._scope

    def roll(self, event: tuple[Any, Sequence[int]], operands: Sequence[Phrase], purpose: str) -> Phrase:
        """Of dice, or from a list. `purpose` is the variable that it is for, or else "" for the rule."""
        (value, faces), (source, *count), label = event, operands, self._label(purpose)
        if isinstance(source.value, Dice):
            working, form = roll_in_words(source.value, faces, value, self.values)
            remarks, cites = (self.name(source), source.working, *source.remarks, *source.reasons), source.cites
        else:
            stock, form = self.name(source) or self.term(source), "evident"
            working, remarks = (
                self.values.say("told.drawn", self._titles(value) or self.values.value(value), stock),
                (*map(self.term, count),),
            )
            cites = (followed([source]) if self.name(source) else source.cites) + cited(count)
        phrase = Phrase(value, NO_LABEL, remarks, cites, working=working, form=form)
        clause = self._add("roll", self._equation(label, phrase), phrase)
        self.last_roll = label.name
        self._notes += self.notes_on(value)
        return phrase._replace(cites=(*cites, clause))

    def chosen(self, event: tuple[Any, Made | None], operands: Sequence[Phrase], variable: str) -> Phrase:
        """The answer is always told, and so is no reason for what follows from it."""
        value, made = event
        if made is None:
            return Phrase(value, form="no")
        values, question = self.values, made.offer.question
        label = self._label(variable) if variable and not question.keys else None
        names = ", ".join(map(values.text, made.offer.names_in(made.taken))) or values.say("list.empty")
        who = values.text(question.who)
        if question.keys:
            text = values.named(noted(values.say("told.options"), who), names)
        elif label:
            text = noted(values.named(values.text(label.name), names), values.say("told.chosen"), who)
        else:
            text = values.named(noted(values.text(made.text).rstrip(".:"), who), names)
        clause = self._add("choice", noted(text, self._origin()), Phrase(value))
        return Phrase(value, label, cites=(clause,), clause=clause) if label else Phrase(value, form="chosen")

    def so_far_set(self) -> list[Phrase]:
        """The variables of the calls that have not ended. A result stands for its outputs, and is not recited."""
        held = [phrase for frame in self._frames for phrase in frame.variables.values()]
        return [part for each in held for part in (each.parts.values() if each.parts and not each.base else [each])]

    def lookup(self, row: Row, keys: Sequence[Phrase]) -> Phrase:
        self._notes += self.notes_on(row) if has_dice(keys[0].cites) else []
        return self.found(row, keys)

    def each(self, value: object, items: Sequence[Phrase], behind: Sequence[Any], reads: Sequence[str]) -> Phrase:
        """A list made from another. One whose items were not logged rests on all the variables that it `reads`."""
        return self.items(value, items, self._take(behind if items or not value else [*behind, *reads]))


def news(facts: Sequence[str], cites: Sequence[Clause]) -> list[str]:
    """Without those that the clauses which they rest on have said, as "Success" and its reason have been."""
    if has_dice(cites):
        return list(facts)  # two rolls that read alike are still two
    said = [text for clause in cites if clause.kind != "input" for text in (clause.text, *clause.reasons) if text]
    return [fact for fact in facts if not any(_starts(fact, text) or _starts(text, fact) for text in said)]


def _starts(text: str, start: str) -> bool:
    """Whether it is `start`, with at most a remark after it."""
    return text == start or text.startswith((f"{start} (", f"{start} ["))
