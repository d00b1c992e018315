"""The two ends of an effect: the step that applies it, and the words on its row that say when."""

from __future__ import annotations

import re

from ...model.rules import Function
from ...model.steps import ApplyEffects, Cases, May, Perform, RowEffect, all_steps
from ...model.values import humanised
from ...model.visibility import visible
from ...wording import english
from ...wording.idioms.comparisons import holder_of
from ...wording.phrases import Phraser
from ...wording.words import Words, plain, uncapitalised, words
from ..retelling.hoisting import Hoister
from .actions import ActionWriter
from .headings import heading
from .told import without_colon

# A step that applies effects names the rows that have any, if they are no more than this.
_MOST_NAMED = 4


class EffectWriter:
    def __init__(self, phraser: Phraser, function: Function, actions: ActionWriter) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._say = phraser.voice.say
        self._function = function
        self._actions = actions

    def applying(self, step: ApplyEffects, names_rows: bool) -> Words:
        """Each source leads to its table, where the effects are."""
        voice, label, sources = self._voice, self._label_of(step), []
        for source in step.sources:
            link = voice.link(source.type.leaf.name)[0].link
            sources.append([piece._replace(link=link) for piece in self._phraser.text(source)])
        rows = voice.locale.listed(sources)
        if label:
            text = self._say("step.effects_named", rows, label)
            return text if plain(text).startswith(label) else uncapitalised(text)
        is_an_entry = _is_of_one_row(step) and voice.locale.is_english and plain(rows).startswith(("the ", "your "))
        text = uncapitalised(self._say("idiom.follow" if is_an_entry else "step.effects", rows))
        shown = [each.row for each in step.effects if visible(each.steps) and voice.link(each.row.table)[0].link]
        names = list(dict.fromkeys(map(voice.row_name, shown)))
        is_few = 0 < len(names) <= _MOST_NAMED and all(name[:1].isalpha() for name in names)
        holders = {plain(holder_of(self._phraser, source) or []) for source in step.sources}
        if names_rows and is_few and holders == {"you"}:
            tables = voice.locale.listed([voice.link(source.type.leaf.name) for source in step.sources])
            slot = self._phraser.slot_of(step.sources[0])
            if len(names) == len(step.sources) == 1 and slot and slot.distinct:
                return self._say("idiom.see", f"apply {names[0]} if you have it", tables)
            text = words("apply ", rows)
        if names_rows and is_few and voice.locale.has_idioms:
            return self._say("idiom.see", text, voice.locale.listed(names))
        return text

    def lead(self, effect: RowEffect) -> Words:
        voice, rule = self._voice, self._voice.link(self._function.id)
        step = next(step for step in self._steps() if any(each.span == effect.span for each in step.effects))
        if label := self._label_of(step):
            return self._say("effect.at", rule, label)
        lead = self._in_rule(step, effect)
        if any(step is other for other in self._function.steps) or not voice.locale.has_idioms:
            return lead
        # That step is not always reached.
        if voice.locale.is_english and (occasion := self._occasion_of(step)):
            return words(without_colon(lead), ", ", occasion)
        sources = voice.locale.listed([self._phraser.text(source) for source in step.sources])
        return self._say("idiom.when_applied", rule, sources)

    def _steps(self) -> list[ApplyEffects]:
        return [step for step in all_steps(self._function.steps) if isinstance(step, ApplyEffects)]

    def _label_of(self, step: ApplyEffects) -> str:
        """It needs one only if its procedure applies effects at another step too."""
        return self._voice.text(step.label) if len(self._steps()) > 1 else ""

    def _in_rule(self, step: ApplyEffects, effect: RowEffect) -> Words:
        """ "On a Save", "When recovering from this scar", or else "In Downtime"."""
        rule, is_english = self._voice.link(self._function.id), self._voice.locale.is_english
        if is_english and english.is_made(plain(rule)):
            return words("On ", english.a(rule))
        if not is_english or english.as_command(plain(rule)) in (None, plain(rule)):
            return self._say("effect.in", rule)
        if _is_of_one_row(step):
            kind = re.escape(humanised(effect.row.table).lower())
            rule = [piece._replace(text=re.sub(rf"\ban? ({kind})$", r"this \1", piece.text)) for piece in rule]
        return words("When ", uncapitalised(rule))

    def _occasion_of(self, step: ApplyEffects) -> Words | None:
        """The roll or the choice that leads to it, or its one condition."""
        for outer in all_steps(self._function.steps):
            if isinstance(outer, May) and any(inner is step for inner in outer.steps) and not outer.who:
                return words("if you ", self._voice.clause(outer.text, self._phraser.blank_for))
            for place, case in enumerate(outer.cases if isinstance(outer, Cases) else ()):
                if all(inner is not step for inner in case.steps):
                    continue
                before, test = Hoister(self._voice.ruleset).apart(case.condition)
                if len(before) == 1 and isinstance(before[0], Perform):
                    deed = self._actions.action(before[0].call).clause
                    outcome = without_colon(heading(self._phraser, test))
                    verb = {"on a Failure": "fail", "on a Success": "succeed at"}.get(plain(outcome))
                    if verb and plain(deed).startswith("make "):
                        return words(
                            f"if you {verb}", [deed[0]._replace(text=deed[0].text.removeprefix("make")), *deed[1:]]
                        )
                    return words("after you ", deed, ", ", outcome)
                is_only = not place and not before and any(outer is each for each in self._function.steps)
                return without_colon(heading(self._phraser, test)) if is_only else None
        return None


def _is_of_one_row(step: ApplyEffects) -> bool:
    return len(step.sources) == 1 and step.sources[0].type.kind == "row"
