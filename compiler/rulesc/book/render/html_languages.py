"""Marks the text of a page that is in another language than its own, so that it is read out and hyphenated rightly.

Wording is cut, joined and capitalised on its way into a book, and reaches the page through headings, contents, sheets
and the template alike. So it is known again at the end, by its words, among all that was written for the book.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from html import escape, unescape
from itertools import groupby

from ...languages import web_tag
from ..document import Book

_MARKUP = re.compile(r"(<(?:script|style)\b.*?</(?:script|style)>|<[^>]*>)", re.DOTALL)
_INLINE = re.compile(r"</?(?:a|em|strong|sup|data)\b")
_OPENING = re.compile(r"<(?!/|script|style)(?![^>]* lang=)(\w+)")
# Chinese and Japanese have no spaces, and the letter of a die is no word.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_IDEOGRAPHS}]|(?<![^\W{_IDEOGRAPHS}])[^\W\d_{_IDEOGRAPHS}]+(?![^\W{_IDEOGRAPHS}])")
# Where a wording may be parted on the page: at a place that is filled in, an address, a line or a sentence.
_BREAK = re.compile(r"\{[^{}]*\}|\]\([^)]*\)|\n|[.!?:]\s")
# A short text that a call in a script starts with.
_LABEL = re.compile(r'\("([^"\\{]{1,60})"')


class _Wordings:
    """A tree of wordings, word by word. `language` is that of the one that ends here."""

    def __init__(self) -> None:
        self.following: dict[str, _Wordings] = {}
        self.language = ""

    def add(self, text: str, language: str, own: str) -> None:
        """What is written alike in the page's `own` language and another counts as its own."""
        node = self
        for word in _WORD.findall(text):
            node = node.following.setdefault(word.casefold(), _Wordings())
        node.language = own if own in (language, node.language) else node.language or language

    def languages_of(self, words: list[str]) -> Iterator[str]:
        """For each word, that of the longest wording that it is in, or "" if it is in none."""
        start = 0
        while start < len(words):
            node, end, language = self, start + 1, ""
            for place in range(start, len(words)):
                if words[place] not in node.following:
                    break
                node = node.following[words[place]]
                if node.language:
                    end, language = place + 1, node.language
            yield from [language] * (end - start)
            start = end


def with_languages(page: str, own: str, wordings: Mapping[str, set[str]]) -> str:
    """`wordings` has the texts that may be on the page, by the language that they are in."""
    if not any(texts for language, texts in wordings.items() if language != own):
        return page
    known = _Wordings()
    for language, texts in wordings.items():
        for fragment in (fragment for text in texts for fragment in _BREAK.split(text)):
            known.add(fragment, language, own)
    # Text has the even places, and tags the odd.
    parts = _MARKUP.split(page)
    lines: list[list[int]] = [[]]
    for place in range(2, len(parts) - 1, 2):
        if not _INLINE.match(parts[place - 1]):
            lines.append([])
        if " lang=" not in parts[place - 1] or parts[place - 1].startswith("<html"):
            lines[-1].append(place)
    for line in lines:
        words = {place: list(_WORD.finditer(unescape(parts[place]))) for place in line}
        languages = known.languages_of([word[0].casefold() for place in line for word in words[place]])
        for place in line:
            _mark(parts, place, [(word, next(languages) or own) for word in words[place]], own)
    return "".join(parts)


def foreign_labels(book: Book, script: str) -> dict[str, str]:
    """The language of each of the script's own labels that is not in the page's. No hidden text is added by this."""
    labels = {*_LABEL.findall(script), *book.phrases.values()} - book.texts.get(book.language, set())
    return {text: web_tag(tag) for tag, texts in sorted(book.texts.items()) for text in sorted(texts & labels)}


def _mark(parts: list[str], place: int, words: list[tuple[re.Match[str], str]], own: str) -> None:
    """An element that has nothing else in it is marked itself."""
    runs = [(language, [word for word, _ in run]) for language, run in groupby(words, lambda pair: pair[1])]
    if all(language == own for language, _ in runs):
        return
    tag = _OPENING.match(parts[place - 1])
    if tag and len(runs) == 1 and parts[place + 1] == f"</{tag[1]}>":
        parts[place - 1] = f'{parts[place - 1][:-1]} lang="{web_tag(runs[0][0])}">'
    elif not (tag and tag[1] == "title"):
        text, done, marked = unescape(parts[place]), 0, ""
        for language, run in (each for each in runs if each[0] != own):
            start = 0 if run[0] is words[0][0] and len(runs) == 1 else run[0].start()
            end = len(text) if len(runs) == 1 else run[-1].end()
            inside = escape(text[start:end], quote=False)
            marked += f'{escape(text[done:start], quote=False)}<span lang="{web_tag(language)}">{inside}</span>'
            done = end
        parts[place] = marked + escape(text[done:], quote=False)
