"""Docstrings, in the ruleset's first language."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...model.rules import ROW, Function, Rule, Slot
from ...runtime.inputs import describe_range
from ...wording.voice import Voice
from ...wording.words import plain
from .layout import Layout
from .names import choices_name, input_name


class Docstrings:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._voice = Voice(layout.ruleset, layout.ruleset.languages[0])
        self.title = self._voice.text(layout.ruleset.title)

    def of_ruleset(self) -> list[str]:
        ruleset = self._layout.ruleset
        lines = [f"{self.title}: the rules as Python."]
        for prose in (ruleset.text, ruleset.credits):
            for paragraph in self._voice.prose(prose):
                lines += ["", paragraph.typed()]
        return lines

    def of_chapter(self, rule: Rule, what: str) -> list[str]:
        """For the file that holds `rule`."""
        chapter = next(chapter for chapter in self._layout.ruleset.chapters if rule.id in chapter.rules)
        return [f"{self._voice.text(chapter.title)}: {what}."]

    def name(self, rule: Rule) -> str:
        return self._voice.text(rule.header.name).rstrip(".")

    def written_in(self, rule: Rule) -> str:
        return f"Written in {self._layout.file_names[rule.rule if isinstance(rule, Function) else rule.id]}."

    def of_rule(self, rule: Rule) -> list[str]:
        voice, header = self._voice, rule.header
        lines = [f"{self.name(rule)}."]
        for paragraph in voice.prose(header.text):
            lines += [paragraph.typed()] if paragraph.written.kind in ("item", "numbered") else ["", paragraph.typed()]
        for title, prose in (("Ruling", header.ruling), ("Provisional", header.provisional)):
            if prose:
                lines += ["", f"{title}: {plain(voice.line(prose))}"]
        source = f"Source: {voice.text(header.source).rstrip('.')}. " if header.source else ""
        return [*lines, "", source + self.written_in(rule)]

    def of_slots(self, title: str, slots: Sequence[Slot], name_of: Callable[[str], str]) -> list[str]:
        lines = [f"    {name_of(slot.id)}: {self._of_slot(slot)}." for slot in slots if slot.id != ROW]
        return ["", f"{title}:", *lines] if lines else []

    def _of_slot(self, slot: Slot) -> str:
        details = [self._voice.label(slot), describe_range("", slot.min, slot.max).removeprefix(" of").strip()]
        if slot.unit:
            details.append(f"in {self._voice.text(slot.unit)}")
        return ", ".join(filter(None, details))

    def of_function(self, function: Function) -> list[str]:
        arguments = self.of_slots("Args", function.inputs, input_name)
        if function.takes_answers:
            dice = "    dice: The faces thrown, or a `random.Random`. By default the dice are rolled."
            arguments = [*(arguments or ["", "Args:"]), dice]
        if function.chooses:
            arguments.append(
                f"    {choices_name(function)}: The answers, or a function that gives each. By default, the habits."
            )
        return [*self.of_rule(function), *arguments]
