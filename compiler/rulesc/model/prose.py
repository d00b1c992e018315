"""Prose, with what it interpolates resolved."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..diagnostics import Span
from ..syntax.prose import Kind
from .expressions import Expr
from .looks import Asset
from .values import Value


class Run(NamedTuple):
    """A stretch of prose. `mark` is "", "emphasis" or "strong".

    | kind | gives |
    |---|---|
    | text | `text` |
    | rule, term | the name of the rule or term whose id is `text` |
    | value | `expression`, which is constant, and whose result is `value` |
    | variable | `expression` by its label in print, and by its value at run time |
    | label | `expression` by its label alone, since it may have no value yet |
    """

    kind: Literal["text", "rule", "term", "value", "variable", "label"]
    text: str = ""
    mark: str = ""
    expression: Expr | None = None
    value: Value = None
    # On the web, if it is a link.
    address: str = ""


class Paragraph(NamedTuple):
    """The paragraphs of one aside share their `aside`, which is 0 for all others. A picture's runs describe it."""

    kind: Kind
    runs: tuple[Run, ...]
    number: int = 0
    aside: int = 0
    picture: Asset | None = None


class Prose(dict[str, tuple[Paragraph, ...]]):
    """Paragraphs in each language of the ruleset."""

    # Where it is written.
    span: Span | None = None

    def runs(self) -> Iterator[Run]:
        return (run for paragraphs in self.values() for paragraph in paragraphs for run in paragraph.runs)

    def variables(self) -> list[Expr]:
        """What it shows the value of at run time. Translations share their expressions, so each comes once."""
        return list(dict.fromkeys(run.expression for run in self.runs() if run.kind == "variable" and run.expression))
