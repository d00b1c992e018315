"""Finds `may: Burn momentum` with no `then`, which would be read as setting a variable called `may`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..diagnostics import Report
from ..syntax import ParseError, nodes
from ..syntax.parser import parse
from .layers.patches.steps import written_steps
from .ruleset import RulesetSource
from .yaml.tree import Entries, Node, Scalar

_BESIDE_A_VARIABLE = {"may", "say", "id", "hidden", "after", "before"}
_MISSPELT_VALUES = ("True", "False", "None", "Yes", "No")


def drop_lone_mays(source: RulesetSource, report: Report) -> None:
    """Only a value that could be no expression counts, so every rule with such a variable still builds."""
    for section in (source.rules, source.changes):
        for name, rule in list(section.items()):
            lone = [step for step in _steps_of(rule.body) if "may" in step and set(step.keys) <= _BESIDE_A_VARIABLE]
            for step in (step for step in lone if _is_wording(step.values["may"], source)):
                message = "a `may` step needs `then`; without it, this sets a variable called `may`"
                hint = "put what a yes does under `then`, lined up with `may`; for nothing, write `then: []`"
                report.error("missing-key", message, step.keys["may"].span, hint)
                source.broken.add(name)
                section.pop(name, None)


def _steps_of(rule: Node) -> Iterator[Entries]:
    if isinstance(rule, Entries):
        yield from written_steps(rule.items("steps"))
        for patch in rule.entries("steps").values.values():
            # A patch with no place of its own may only reword an inherited `may`.
            yield from (
                step for step in written_steps([patch]) if step is not patch or {"after", "before"} & {*step.keys}
            )


def _is_wording(value: Node, source: RulesetSource) -> bool:
    if isinstance(value, Entries):
        return any(isinstance(text, Scalar) and _is_wording(text, source) for text in value.values.values())
    if not isinstance(value, Scalar):
        return False
    try:
        tree = parse(value.text)
    except ParseError:
        return re.match(r"[^\W\d]+ +(?!(?:if|and|or|in|not|is)\b)[\w{]", value.text) is not None
    # One word, as in `may: Rest`, is no id if nothing else has it.
    is_word = isinstance(tree, nodes.Name) and value.text.istitle() and value.text not in _MISSPELT_VALUES
    return is_word and _times_written(value.text, source) == 1


def _times_written(word: str, source: RulesetSource) -> int:
    own = sum(len(re.findall(rf"\b{re.escape(word)}\b", file.text)) for file in source.files)
    return own + sum(_times_written(word, base) for base in source.bases)
