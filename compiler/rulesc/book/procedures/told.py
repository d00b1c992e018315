"""A step in words, in a form that can stand alone or be run into a heading such as "On a Miss,"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from ...wording.voice import Voice
from ...wording.words import Words, capitalised, marked, plain, sentence, separated, words
from ..document import Listing, PageBlock, Paragraph

# Steps share a line while it stays this short.
LONGEST_LINE = 170


class Told(NamedTuple):
    """`clause` has neither a capital nor a stop. `more` is further sentences on its line. `below` is under it.

    One that `branches` has an "if" in it, which words after it could be taken to belong to. One with no clause is
    in the editor's words, which are all `below`.
    """

    clause: Words
    more: Sequence[Words] = ()
    below: Sequence[PageBlock] = ()
    branches: bool = False
    # It ends in an "Otherwise" of its own, which would seem to answer a heading that it was run into.
    has_otherwise: bool = False
    # It finishes the sentence before it, after an "and".
    follows_on: bool = False
    # It is said of someone, so that an instruction after an "and" would seem to be said of them too.
    has_subject: bool = False

    @property
    def is_one_clause(self) -> bool:
        return bool(self.clause) and not (self.more or self.below or self.branches)

    @property
    def may_go_on(self) -> bool:
        """Whether it is one clause, but for notes in brackets, which can wait for the end of the sentence."""
        return self._replace(more=[text for text in self.more if not plain(text).startswith("(")]).is_one_clause

    def line(self) -> Words:
        *first, last = self.clause, *self.more
        if self.below and not plain(last).endswith((".", ":", ".)")):
            last = words(last, ":")
        return separated(map(as_sentence, (*first, last)), " ")

    def blocks(self) -> list[PageBlock]:
        return [Paragraph(self.line()), *self.below] if self.clause else list(self.below)

    def then(self, other: Told) -> Told:
        """With the other's sentences on the same line."""
        more = [*self.more, other.clause, *other.more]
        return Told(self.clause, more, other.below, self.branches or other.branches, other.has_otherwise)


# The lines of one numbered step.
Item: TypeAlias = list[Told]


def as_sentence(text: Words) -> Words:
    is_a_note = plain(text).startswith("(") and plain(text).endswith(".)")
    return capitalised(text) if is_a_note or plain(text).endswith((".”", "?”", "!”", ".»")) else sentence(text)


def on_one_line(lines: Item, longest: int = LONGEST_LINE) -> Item:
    """If they are short, and none but the last has a list."""
    if not all(line.clause for line in lines) or any(line.below for line in lines[:-1]):
        return lines
    whole = lines[0]
    for line in lines[1:]:
        whole = whole.then(line)
    return [whole] if len(plain(whole.line())) <= longest else lines


def run_on(voice: Voice, lines: Item) -> Item:
    """With each line that `follows_on` made part of the one before."""
    found: Item = []
    for line in lines:
        if line.follows_on and found and found[-1].may_go_on and voice.locale.is_english:
            last = found[-1]
            earlier = [piece._replace(text=", ") if piece.text == ", and " else piece for piece in last.clause]
            clause = words(earlier, "; " if last.has_subject else ", and ", line.clause)
            found[-1] = line._replace(clause=clause, more=[*line.more, *last.more], follows_on=False)
        else:
            found.append(line)
    return found


def gathered(voice: Voice, items: Sequence[Item]) -> list[Item]:
    """Neighbours that do one thing to different values are one step: "roll 3d6 each for Might and Wits"."""
    found: list[Item] = []
    for lead, run in groupby(items, _shared_lead):
        alike = list(run)
        if lead is None or len(alike) == 1 or not voice.locale.is_english:
            found += alike
            continue
        start = [piece._replace(text=" each for ") if piece.text == " for " else piece for piece in lead]
        found.append([Told(words(start, voice.locale.listed([item[0].clause[-1:] for item in alike])))])
    return found


def _shared_lead(item: Item) -> Words | None:
    """All but the label that it ends with, if it only rolls plain dice for that or clears it."""
    if len(item) != 1 or not item[0].is_one_clause:
        return None
    lead = item[0].clause[:-1]
    return lead if re.fullmatch(r"clear |roll \d*d\d+ for ", plain(lead)) else None


def blocks_of(item: Item) -> list[PageBlock]:
    return [block for line in item for block in line.blocks()]


def listing_of(items: Sequence[Item]) -> Listing:
    """A lone step is given line by line, since it needs no number."""
    if len(items) == 1:
        return Listing([line.blocks() for line in items[0]])
    return Listing(list(map(blocks_of, items)), numbered=True)


def under(
    voice: Voice, heading: Words, items: Sequence[Item], is_closed: bool = False, keeps_colon: bool = False
) -> Told:
    """A heading with its steps: on its own line if they are short and simple, and otherwise listed below it.

    If it `is_closed`, an "Otherwise" comes next, which must not seem to belong to one of these steps.
    """
    heading = without_colon(heading)
    lines = [line for item in items for line in item]
    *first, last = lines
    if len(lines) == 1 and not last.clause and len(last.below) == 1 and isinstance(last.below[0], Paragraph):
        return Told(words(_with_sign(heading, ":"), " ", last.below[0].text), branches=True)
    clauses = [line.clause for line in lines]
    is_english = voice.locale.is_english
    text = (
        words(separated(clauses[:-1], ", "), _last_joiner(first[-1], last), last.clause)
        if first and is_english
        else separated(clauses, "; ")
    )
    if is_english and len(first) == 2 and plain(clauses[0]).startswith("it is "):
        text = words(clauses[0], ": ", clauses[1], ", and ", clauses[2])
    commas = sum(sign in plain(clause) for clause in clauses for sign in (", ", "; ", ": "))
    is_knotted = len(clauses) + commas > 3 or len(plain(text)) > LONGEST_LINE or any(map(_is_open, first))
    is_knotted |= " and " in plain(last.clause) and bool(last.more)
    may_end = last.clause and not last.has_otherwise and not (last.branches and (is_closed or first))
    if (
        not may_end
        or len(lines) != len(items)
        or (first and (is_knotted or not all(line.is_one_clause for line in first)))
    ):
        return Told(_with_sign(heading, ":"), below=[listing_of(items)], branches=True)
    sign = "," if is_english and not keeps_colon else ":"
    return last._replace(clause=words(_with_sign(heading, sign), " ", text), branches=True)


def _is_open(line: Told) -> bool:
    """Whether a next clause could be taken for more of it, or as said of the same subject."""
    text = plain(line.clause)
    has_own_subject = line.has_subject or re.match(r"the .* (gains|loses|is now|is no longer) ", text)
    return bool(has_own_subject) or any(word in text for word in (" if ", " otherwise ", " and "))


def _last_joiner(before: Told, last: Told) -> str:
    """A plain "and" is odd between how things stand and what to do about it."""
    if not plain(before.clause).startswith(("it is ", "you are ")):
        return ", and "
    return {"stop": ": ", "apply": "; then "}.get(plain(last.clause).partition(" ")[0], ", and ")


def without_colon(text: Words) -> Words:
    return [*text[:-1], text[-1]._replace(text=text[-1].text.removesuffix(":"))]


def _with_sign(heading: Words, sign: str) -> Words:
    if plain(heading).endswith(("!", "?", "…")):
        return heading
    return words(heading, marked(sign, heading[0].mark))
