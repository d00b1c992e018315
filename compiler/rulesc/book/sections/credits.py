"""The credits of a ruleset and of those that it builds on."""

from __future__ import annotations

import re
from collections import Counter

from ...wording.voice import Voice
from ...wording.words import WebLink, Words, plain, separated

# An initial or a short form, as in "R. Smith" and "Mr. Smith", ends no sentence.
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])(?<!\b\w\.)(?<!\b[A-ZА-ЯЁ]\w\.)(?<!\b[A-ZА-ЯЁ]\w\w\.) (?=[A-ZА-ЯЁ])")
# A licence may ask for its notice word for word.
_NOTICE = re.compile(r"licen[cs]|lizenz|лиценз|copyright|permission|©|\bCC[ 0-]|://", re.IGNORECASE)
# Such a sentence is about the one before it, and so says something new each time.
_REFERS_BACK = re.compile(r"(?:Its?|They|Their|Th(?:is|at|ese|ose)|He|His|She|Her|Он[аои]?|Его|Её|Их|Эт\w+)\b")


def credits_of(voice: Voice) -> list[Words]:
    """By paragraphs. The sentences that several of them have are said once, at the end, where they speak for all."""
    paragraphs = [_sentences(block.text) for block in voice.prose(voice.ruleset.credits)]
    counts = Counter(text for each in paragraphs for text in set(map(plain, each[1:])))
    shared: dict[str, Words] = {}
    found: list[list[Words]] = []
    for first, *rest in paragraphs:
        found.append([first])
        for text in rest:
            if counts[plain(text)] > 1 and not _REFERS_BACK.match(plain(text)):
                shared[plain(text)] = text
            else:
                found[-1].append(text)
    return [separated(each, " ") for each in (*found, list(shared.values())) if each]


def _sentences(text: Words) -> list[Words]:
    """A notice is kept whole."""
    if _NOTICE.search(plain(text)) or any(isinstance(piece.link, WebLink) for piece in text):
        return [text]
    found: list[Words] = [[]]
    for piece in text:
        first, *rest = _BETWEEN_SENTENCES.split(piece.text)
        found[-1].append(piece._replace(text=first))
        found += [[piece._replace(text=part)] for part in rest]
    return found
