"""An expression's text, and where that stands in its file."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...diagnostics import Fault, Span
from ...source.yaml.tree import Node, Scalar, expression_of
from ...syntax import ParseError
from ...syntax.nodes import Syntax
from ...syntax.parser import parse
from ...syntax.tokens import Token, dice_that_may_be_ids
from ..declarations import Declarations
from ..layers.bindings import Candidates

_LONGEST_QUOTE = 40


class Excerpt(NamedTuple):
    """`text` starts at `offset` in the scalar, which is past its start for an expression inside prose."""

    scalar: Scalar
    text: str
    offset: int = 0

    @staticmethod
    def of(node: Node) -> Excerpt:
        scalar = expression_of(node)
        return Excerpt(scalar, scalar.text)

    def part(self, start: int, end: int | None = None) -> Excerpt:
        return Excerpt(self.scalar, self.text[start:end], self.offset + start)

    def parse(self, declarations: Declarations) -> Syntax:
        own_ids = frozenset(
            word
            for word in dice_that_may_be_ids(self.text)
            if declarations.has_id_at(word, self.scalar) or re.search(rf"\bfor\s+{re.escape(word)}\s", self.text)
        )
        try:
            return parse(self.text, own_ids)
        except ParseError as error:
            raise Fault.at(error.code, error.message, self.span(error), error.hint) from None

    def bind(self, declarations: Declarations, name: Syntax, candidates: Candidates) -> str | None:
        return declarations.bindings.bind(self.scalar, self.offset + name.start, candidates)

    def bind_argument(self, declarations: Declarations, argument: Syntax, here: Candidates) -> Candidates:
        """It is known by its end, where no name can start."""
        return declarations.bindings.as_written(self.scalar, self.offset + argument.end, here)

    def span(self, part: Syntax | Token | ParseError) -> Span:
        return self.between(part.start, part.end)

    def between(self, start: int, end: int) -> Span:
        return self.scalar.part(self.offset + start, self.offset + end)

    def quote(self, part: Syntax) -> str:
        """A part on one line, short enough for a message."""
        text = " ".join(self.text[part.start : part.end].split())
        return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."
