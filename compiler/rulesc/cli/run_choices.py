"""A choice as `rulesc run` shows it, and answers as `--choose` takes them."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..execute.executor import Executor
from ..execute.written_answers import written
from ..runtime.choices.choice import Choice, ChoiceNeeded
from ..runtime.choices.matching import as_answer
from ..runtime.errors import InputError
from ..runtime.typed_text import split_at
from ..wording.voice import Voice
from ..wording.words import plain
from .console import note

_MOST_NUMBERED = 30


def read_answers(texts: Iterable[str]) -> list[str]:
    """Each as it was typed, since only its choice can tell what it means."""
    return [answer for text in texts for answer in split_at(text, ",") if answer]


def some_answer(choice: Choice) -> Any:
    """A right one, to show how they are written."""
    values = [as_answer(option.value) for option in choice.options[: max(choice.least, 1)]]
    return values if choice.takes_list else values[0]


def choice_lines(choice: Choice, language: str) -> list[str]:
    if not _has_places(choice):
        return [choice.in_words().to(language)]
    places = (f"  {place}. {option.name.to(language)}" for place, option in enumerate(choice.options, 1))
    return [f"{choice.heading(language)}:", *places]


def _has_places(choice: Choice) -> bool:
    """Whether each option can be taken by its place. A number that is a value or a name means that instead."""
    if len(choice.options) > _MOST_NUMBERED or any(isinstance(option.value, int | float) for option in choice.options):
        return False
    single = replace(choice, least=1, most=1, takes_list=False)
    try:
        return all(single.parse(str(place)) == as_answer(each.value) for place, each in enumerate(choice.options, 1))
    except InputError:
        return False


def right_answers(problem: InputError, language: str) -> list[str]:
    """What can be typed in place of a wrong answer, unless the message has said it all by the options' names."""
    if problem._fault is None or problem._fault.kind != "answer":
        return []
    choice: Choice = problem._fault.details[0]
    names = {written([as_answer(option.value)]): option.name.to(language) for option in choice.options}
    if all(typed == name for typed, name in names.items()):
        return []
    width = max(map(len, list(names)[:_MOST_NUMBERED]))
    lines = [f"  {typed:<{width}}  {name}" for typed, name in names.items()]
    more = [f"  ... and {len(lines) - _MOST_NUMBERED:,} more"] if len(lines) > _MOST_NUMBERED else []
    return ["Type either form:", *lines[:_MOST_NUMBERED], *more]


def choice_as_json(choice: Choice, language: str) -> dict[str, object]:
    return {
        "rule": choice.rule,
        "id": choice.id,
        "text": choice.text.to(language),
        "who": choice.who and choice.who.to(language),
        "least": choice.least,
        "most": choice.most,
        "takes_list": choice.takes_list,
        "options": [{"value": as_answer(option.value), "name": option.name.to(language)} for option in choice.options],
    }


def replay_lines(faces: Sequence[int], answers: Sequence[Any], voice: Voice) -> list[str]:
    """What `--dice` and `--choose` take."""
    lines = [f"{voice.style.dice.capitalize()}: {','.join(map(str, faces))}"] if faces else []
    return [*lines, f"{plain(voice.say('told.options'))}: {written(answers)}"] if answers else lines


def so_far(paused: ChoiceNeeded, voice: Voice) -> list[str]:
    """What has happened in the call. With no working, its faces are better than nothing."""
    if paused.working is None:
        return replay_lines(paused.dice, paused.choices, voice)
    return paused.working.splitlines() if paused.working.steps[1:] else []


def has_terminal() -> bool:
    """Questions go to standard error, so the result may still be piped."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


class Terminal:
    """Asks the player, if one `is_there`."""

    def __init__(self, executor: Executor, voice: Voice, is_there: bool) -> None:
        self.has_asked = False
        self._executor = executor
        self._voice = voice
        self._is_there = is_there
        self._shown: dict[int, list[str]] = {}

    def answer(self, paused: ChoiceNeeded, roll: int) -> Any:
        """`roll` tells the calls of a series apart. Raises `EOFError` at the end of input."""
        if not self._is_there:
            raise paused
        self.has_asked = True
        lines, language = so_far(paused, self._voice), self._voice.language
        news = _after(self._shown.get(roll, []), lines)
        note("\n".join([*news, *choice_lines(paused.choice, language)]))
        self._shown = {roll: lines}
        while True:
            try:
                return paused.choice.parse(_typed_line(paused.choice))
            except InputError as problem:
                note(self._executor.reason(problem).to(language))


def _after(shown: Sequence[str], lines: Sequence[str]) -> Sequence[str]:
    """From the first line that has not been shown as it now stands."""
    return lines[next((at for at, (line, old) in enumerate(zip(lines, shown)) if line != old), len(shown)) :]


def _typed_line(choice: Choice) -> str:
    """An empty line is no answer, so that a stray Enter gives nothing up."""
    many = choice.most if choice.least == choice.most else f"{choice.least} to {choice.most}"
    hints = [f"choose {many}, with commas"] if choice.most > 1 else []
    hints += ["- for none"] if choice.least == 0 else []
    while True:
        sys.stderr.write(f"({'; '.join(hints)}) > " if hints else "> ")
        sys.stderr.flush()
        # A byte that is not text must be a wrong answer like any other, and not the end of the call.
        line = sys.stdin.buffer.readline().decode(sys.stdin.encoding, "replace")
        if not line:
            raise EOFError
        if line.strip():
            return line.strip()
