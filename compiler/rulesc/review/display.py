"""A passage as `rulesc review` shows it: the editor's words, and under them the compiler's own."""

from __future__ import annotations

from collections.abc import Sequence

from ..book.blocks import prose_blocks
from ..book.document import Listing, PageBlock, Paragraph, Section
from ..book.procedures.steps import StepWriter, unworded
from ..model.expressions import PerRow
from ..model.rules import Function, Ruleset
from ..model.steps import Step
from ..wording.phrases import Phraser
from ..wording.voice import Voice
from ..wording.words import words
from .digests import helpers_of
from .lock import LockEntry
from .status import PassageStatus, is_inherited, ruleset_of

_KINDS = {"say": "sentence", "hidden": "hidden step", "dropped": "dropped hidden step"}


def standing_section(ruleset: Ruleset, language: str, standing: PassageStatus) -> Section:
    passage = standing.passage
    ruleset = ruleset_of(ruleset, passage)
    voice = Voice(ruleset, language if language in ruleset.languages else ruleset.languages[0])
    function, span = passage.function, passage.span
    blocks: list[PageBlock] = []
    if passage.say:
        blocks.append(_part("It says", prose_blocks(voice.prose(passage.say, Phraser(voice, function).label_of))))
    blocks.append(_part("It does", _own_wording(voice, function, [passage.step] if passage.step else function.steps)))
    for helper in helpers_of(ruleset, passage):
        if isinstance(helper, Function):
            blocks.append(_part(f"It uses the hidden {helper.id}", _helper_wording(voice, helper)))
    what = f"{standing.state} {_KINDS[passage.kind]}"
    if standing.state == "new" and is_inherited(ruleset, passage):
        what = f"inherited {_KINDS[passage.kind]}, with other logic than in the base"
    title = f"{passage.rule}, {passage.name}: {what}"
    return Section(words(title), blocks, f"{span.file.path}:{span.position[0]}")


def gone_section(entry: LockEntry) -> Section:
    advice = "It was deleted, or is no longer hidden. See that the rule's sentences do not rest on it."
    return Section(words(f"{entry.rule}, {entry.name}: lost hidden step"), [Paragraph(words(advice))])


def _part(title: str, blocks: list[PageBlock]) -> PageBlock:
    return Listing([[Paragraph(words(f"{title}:")), *blocks]])


def _helper_wording(voice: Voice, helper: Function) -> list[PageBlock]:
    if not isinstance(helper.value, PerRow):
        return _own_wording(voice, helper, helper.steps)
    rows = zip(helper.value.labels, helper.value.args)
    return [_part(voice.row_name(row), _own_wording(voice, helper._replace(value=cell), [])) for row, cell in rows]


def _own_wording(voice: Voice, function: Function, steps: Sequence[Step]) -> list[PageBlock]:
    """The compiler's wording of some steps, or of a formula, with no `say` and nothing hidden."""
    if function.value:
        return StepWriter(voice, function._replace(say=None)).formula()
    # Out of their place, the steps cannot count on an output still holding its default.
    outputs = tuple(slot._replace(default=None) for slot in function.outputs)
    items = StepWriter(voice, function._replace(outputs=outputs)).items(unworded(steps))
    return list(items[0]) if len(items) == 1 else [Listing(items, numbered=True)]
