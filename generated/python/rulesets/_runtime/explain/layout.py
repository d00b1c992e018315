"""Slices back from the outputs to the clauses that explain them, and sets those out as lines.

| A clause that is | Is printed |
|---|---|
| a value: "plain", "worked" out, or "decided" by its own dice or facts; a "problem" | if it is cited |
| an output that no branch set, and so is "kept" | if it is cited, and has a reason |
| a "test" | if it is cited and is news, and as a reason where it can be |
| an "input" or a "roll" | unless a printed clause shows it |
| an "instruction", a "change" to a character or by an effect, or the "note" on a row that came up | always |
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from string import digits

from ..format.formatter import goes_without_saying
from ..rows import Row
from ..values import Record
from .changes import changes_in_words
from .clauses import Clauses, Output, news
from .explanation import Step
from .phrases import Clause, cited, has_dice

_WIDTH = 140
# A longer explanation has its lines filled, so that it fits in a chat.
_MOST_AIRY_LINES = 4
# The most characters of working in the brief form, unless its first line has more.
_LONGEST_BRIEF = 240


@dataclass
class _Line:
    depth: int
    text: str
    clauses: list[Clause]


def set_out(name: str, found: Clauses, inputs: Mapping[str, object]) -> tuple[list[Step], str]:
    """The lines, with the summary first, and the main roll. A table's are its row and the row's cells."""
    visible = [output for output in found.outputs if output.role != "hidden"]
    outputs = [output for output in visible if _is_shown(output, inputs.get(output.variable))] or visible[:1]
    printed = _printed(found, _slice(found, outputs), outputs)
    if [output.role for output in outputs] == ["row"]:
        value, summary = outputs[0].phrase.value, [text for clause, text in printed if clause.kind != "note"][-1]
        cells = found.values.cells(value) if isinstance(value, Row) else []
        return [Step(0, " ".join(summary.split())), *(step for cell in cells for step in _broken(1, cell))], ""
    notes = [note for each in outputs if not each.phrase.source for note in found.notes_on(each.phrase.value)]
    printed += [(note, note.text) for note in notes]
    lines = _lines(printed, is_packed=False)
    if len(lines) > _MOST_AIRY_LINES:
        lines = _lines(printed, is_packed=True)
    steps = [step for line in lines for step in _broken(line.depth, line.text)]
    return [*_summary(name, found, outputs, inputs), *steps], " ".join(_main_roll(printed).split())


def set_out_so_far(name: str, found: Clauses) -> list[Step]:
    """Of a call that has paused. It has no result yet, so all that it holds may matter."""
    held = [Output("", "", phrase.label, phrase) for phrase in found.so_far_set() if not phrase.source]
    lines = _lines(_printed(found, _slice(found, held), held), is_packed=False)
    return [Step(0, " ".join(name.split())), *(step for line in lines for step in _broken(line.depth, line.text))]


def _is_shown(output: Output, before: object) -> bool:
    """What is nothing, or a record as it was given, is left out unless it was worked out to be so."""
    _, role, label, phrase = output
    if role == "guard":
        return phrase.value is False
    if role == "updated":
        return bool(phrase.value != before)
    if role in ("result", "row") or (role == "lead" and phrase.value is not None):
        return True
    is_news = phrase.value != before if isinstance(before, Record) else not goes_without_saying(phrase.value, label)
    return is_news or bool(phrase.clause and phrase.clause.kind in ("worked", "decided"))


def _slice(found: Clauses, outputs: Sequence[Output]) -> set[Clause]:
    """Every roll is kept too, and each test of a figure that would otherwise be seen nowhere."""
    clauses, needed = found.clauses, set[Clause]()

    def need(start: Iterable[Clause | None]) -> None:
        waiting = list(start)  # a loop may make a chain of any length, so this does not recurse
        while waiting:
            if (clause := waiting.pop()) and clause not in needed:
                needed.add(clause)
                waiting += [*clause.cites, *clause.tests, *clause.scope[-1:]]

    need(clause for output in outputs for clause in (*output.phrase.cites, output.phrase.clause))
    need(found.effects)
    need(clause for clause in clauses if clause.kind in ("instruction", "change", "choice", "note"))
    # For each clause, a figure that only it may lead to. Inside a call or a round, it is shorter just to list an input.
    figures: dict[Clause, Clause] = {}
    inputs = {each for each in found.given if not set(each.text).isdisjoint(digits)}
    for clause in (each for each in clauses if each not in needed):
        behind = [figures[each] for each in clause.cites if each in figures]
        behind += [each for each in clause.cites if each in inputs and not clause.scope and each not in needed]
        if clause.kind == "worked" or has_dice(clause.cites):
            figures[clause] = clause
        elif behind:
            figures[clause] = behind[0]
    for clause in reversed(clauses):
        if has_dice(clause.cites) or (clause.kind == "test" and clause in figures and figures[clause] not in needed):
            need([clause])
    need(each for clause in clauses if clause.kind == "roll" for each in clause.cites)
    return needed


def _printed(found: Clauses, needed: set[Clause], outputs: Sequence[Output]) -> list[tuple[Clause, str]]:
    """The clauses in order, with their words. A test is told as the reason for the clause after it, if it can be."""
    shown = [
        each for each in found.clauses if (each.text or each.reasons) and (each in needed) != (each.kind == "roll")
    ]
    readers = Counter(cite for clause in shown for cite in clause.cites)
    readers.update(cited(each.phrase for each in outputs))
    told: list[tuple[Clause, list[Clause]]] = [(each, []) for each in found.given if each not in needed]
    for clause in shown:
        tests: list[Clause] = []
        while told and told[-1][0] in clause.tests:
            tests.insert(0, told.pop()[0])
        if told and found.carry_on(*told[-1], clause, readers[told[-1][0]] == 1):
            tests[:0] = told.pop()[1]
        told.append((clause, tests))
    return [(clause, text) for clause, tests in told if (text := _with_reasons(found, clause, tests))]


def _with_reasons(found: Clauses, clause: Clause, tests: Sequence[Clause]) -> str:
    """The reason for a roll is no reason for how it came out, so it goes first. Nothing is its own reason."""
    text, own = clause.text, news(clause.reasons, clause.cites)
    if clause.kind == "test":
        return found.listed(own)
    facts = [fact for test in tests for fact in news(test.reasons, test.cites)]
    if not own and not facts and clause.kind not in ("worked", "decided", "change"):
        # Only a bare value needs to be reminded of what led to it, and then only of the last thing.
        own, facts = list(clause.reasons[:1]), list(tests[-1].reasons if tests and not clause.reasons else ())
    goes_first = clause.kind in ("decided", "problem", "instruction", "change")
    after = [*own, *([] if goes_first else facts)]
    after = after if any(has_dice(each.cites) for each in (clause, *tests)) else list(dict.fromkeys(after))
    if (after or clause.kind == "kept") and all(reason.startswith(text) for reason in after):
        return ""
    text = found.values.say("told.because", text, found.listed(after)) if after else text
    return f"{found.values.say('told.since', found.listed(facts))} {text}" if facts and goes_first else text


def _summary(name: str, found: Clauses, outputs: Sequence[Output], inputs: Mapping[str, object]) -> list[Step]:
    """The rule's name with as many outputs as there is room for, and lists last."""
    values, parts = found.values, []
    for variable, role, label, phrase in sorted(outputs, key=_goes_last):
        value, before, own_name = phrase.value, inputs.get(variable), values.text(label.name)
        if role == "updated":
            parts.append(changes_in_words(found, own_name, label, before, value) or values.say("told.unchanged"))
        elif isinstance(value, Record) and type(value) is type(before) and value != before:
            changes = (now for now, old in zip(values.parts(value), values.parts(before)) if now != old)
            parts.append(values.named(own_name, ", ".join(values.labelled(*now) for now in changes)))
        elif variable == "problems" and isinstance(value, tuple) and len(value) > 1:
            parts.append(f"{own_name} ({len(value)})")  # each has its own line, with its reason
        elif len(outputs) == 1 and own_name == name:
            parts.append(values.value(value, label))
        else:
            parts.append(values.labelled(label, value))
    fitting = len(parts)
    while fitting > 1 and len(values.named(name, "; ".join(parts[:fitting]))) > _WIDTH:
        fitting -= 1
    first = values.named(name, "; ".join(parts[:fitting])) if parts else name
    return [Step(0, " ".join(first.split())), *_broken(1, "; ".join(parts[fitting:]))]


def _goes_last(output: Output) -> bool:
    return output.role != "updated" and isinstance(output.phrase.value, tuple | dict)


def _lines(printed: Sequence[tuple[Clause, str]], is_packed: bool) -> list[_Line]:
    """A heading starts the line of the first clause under it. A clause shares the line of one that it follows from."""
    depths: dict[Clause | None, int] = {None: 1}
    lines: list[_Line] = []
    notes = {text: clause for clause, text in reversed(printed) if clause.kind == "note"}
    for clause, text in (pair for pair in printed if pair[0].kind != "note" or notes[pair[1]] is pair[0]):
        known, new = (
            [each for each in clause.scope if each in depths],
            [each for each in clause.scope if each not in depths],
        )
        depth = depths[known[-1] if known else None]
        depths |= dict.fromkeys(new, depth + 1)
        if (
            lines
            and _follows(clause, lines[-1], is_packed)
            and 2 * lines[-1].depth + len(f"{lines[-1].text}; {text}") <= _WIDTH
        ):
            lines[-1].text += f"; {text}"
            lines[-1].clauses.append(clause)
        else:
            text = "".join(f"{each.text} — " for each in new if not text.startswith(f"{each.text}:")) + text
            # A word with a digit in it is a die, such as d6.
            lines.append(_Line(depth, text if text[1:2].isdigit() else text[:1].upper() + text[1:], [clause]))
    return lines


def _follows(clause: Clause, line: _Line, is_packed: bool) -> bool:
    cites = {*clause.cites, *clause.tests, *(each for test in clause.tests[-1:] for each in test.cites)}
    is_linked = any(each in cites or not cites.isdisjoint(each.tests[-1:]) for each in line.clauses)
    is_in_place = line.clauses[-1].scope == clause.scope and not has_dice(clause.cites)
    return is_in_place and line.clauses[-1].kind != "note" and (is_linked or is_packed or clause.kind == "input")


def _main_roll(printed: Sequence[tuple[Clause, str]]) -> str:
    """From the first dice to the first verdict after them, or as much of that as there is room for."""
    taken: list[tuple[Clause, str]] = []
    for clause, text in printed:
        if clause.kind == "roll" or has_dice(clause.cites) or (taken and clause.kind != "note"):
            taken.append((clause, text))
        if taken and clause.equation and isinstance(clause.equation[1].value, bool):
            break
    brief = ""
    for line in _lines(taken, is_packed=False):
        if brief and len(brief + line.text) > _LONGEST_BRIEF:
            return f"{brief} …"
        brief = f"{brief}; {line.text}" if brief else line.text
    return brief


def _broken(depth: int, text: str) -> list[Step]:
    """One line, or several if it is too long: best outside brackets, and after a semicolon or a comma."""
    text, lines = " ".join(text.split()), list[Step]()

    def merit(place: int) -> tuple[int, ...]:
        is_outside = text.count("(", 0, place) <= text.count(")", 0, place)
        return is_outside, text[place - 1] == ";", text[place - 1] == ",", text[place + 1] in "+−×÷=", place

    while len(text) > (room := max(_WIDTH - 2 * depth, _WIDTH // 2)):
        if not (end := max((at for at in range(room // 3, room + 1) if text[at] == " "), key=merit, default=0)):
            break
        lines.append(Step(depth, text[:end]))
        text, depth = text[end + 1 :], lines[0].depth + 1
    return [*lines, Step(depth, text)] if text else lines
