"""Finds the dice that an editor has typed in a sentence. What could mean some other roll is passed over."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...runtime.dice import Dice, dice_of
from ...runtime.errors import RuleError
from ...runtime.notation import DIE_LETTER
from ..locale import Locale

_DASHES = "-‐‑‒–—−"
_TIMES = "×xXхХ*"
_PLAIN_SIGNS = str.maketrans(dict.fromkeys(_DASHES, "-") | dict.fromkeys(_TIMES, "*"))
# `x` with a number after it multiplies, as it does in print.
_MODIFIERS = r"(?:(?:rr|r|x)(?:(?:[<>]=?|=)-?[0-9]+|(?!\s?[0-9]))|(?:min|max)[0-9]+|[kd][hl][0-9]*|!)*"
_WORD = r"[^\W\d]"
# An operand that is no figure takes part in the sum, so that the figures are not all of it.
_JOINED_BEFORE = re.compile(rf"(?:[−×*÷/^]\s*|\w[{_DASHES}]|\s[-xх]\s+|(?<!\w)[{_DASHES}])\Z")
_JOINED_AFTER = re.compile(rf"\s*(?:[×*÷/^%:¼-¾]|[xх]\s|[kк]\b)|[.,][0-9]|[{_DASHES}]")
# As in "1.5d6", "1–3d6", "(Level)d6" and an address.
_COUNTED_BEFORE = re.compile(rf"(?:[0-9][.,]|[)\]}}]|\] |{_WORD}[/=#.]|\b[0-9]+\s?[xXхХ]\s?)\Z")
_RANGE_BEFORE = re.compile(rf"(?<!\w)[0-9]+[{_DASHES[:-1]}]\Z")
# As in "d20-based", "d6's", "d6 — 1 is rain" and "d20 – 15+ hits".
_UNCLEAR_AFTER = re.compile(
    rf"[-‐‑'’]{_WORD}|\s+—\s+[0-9]|\s+–\s+[0-9]+(?:\+|\s+(?:or|to|and|is|или|и)\b)|[.,][0-9]+(?![0-9]*{_WORD})"
)
# No one writes a bonus as a product, so "1d4+1 × 10" multiplies the whole.
_BONUS_TIMES = re.compile(r"\A(.+[-+][0-9]+)(\*[0-9]+)\Z")
_SENTENCE_END = re.compile(r"[.!?;…]\s| · ")
# A sentence such as "Drop the lowest." is about the dice of the one before.
_OPENING = re.compile(r"(?:\S+\s*){,6}")
# No sentence is looked at further than this from its dice.
_REACH = 200


class TypedDice(NamedTuple):
    start: int
    end: int
    dice: Dice


class DiceFinder:
    """It knows the words of all `locales`, since text may be untranslated. The first is the reader's."""

    def __init__(self, locales: Sequence[Locale]) -> None:
        def any_of(key: str) -> str:
            entries = (entry.strip() for locale in locales for entry in locale[f"prose.{key}"].split(","))
            return "|".join(re.escape(entry).replace(r"\*", r"\w*") for entry in dict.fromkeys(entries) if entry)

        own = "|".join(re.escape(locale.style.die) for locale in locales if locale.style.die)
        letter = f"(?:{DIE_LETTER}|(?i:{own or 'd'}))"
        separators = re.escape(",.'’ \u00a0\u2009\u202f".replace(locales[0].style.decimal, ""))
        number = rf"(?:[1-9][0-9]{{,2}}(?:[{separators}][0-9]{{3}})+(?![0-9]|{letter}[0-9])|[0-9]+)"
        # "d6 100 times" has no thousands.
        sides = number.replace(r"\ ", "") + r"|%|F|\([0-9]+\)"
        pool = rf"(?P<count>[0-9]*){letter}(?P<sides>{sides})(?P<modifiers>{_MODIFIERS})"
        self._pool = re.compile(rf"(?:(?<!\w)|(?<=[0-9][xх])){pool}(?=[xXхХ]\s?[0-9]|(?!\w))")
        self._token = re.compile(rf"{pool}|(?P<number>{number})|\S")
        term = rf"(?:[0-9]*{letter}(?:{sides}){_MODIFIERS}|{number})"
        sign = rf"\s?[{_DASHES}+{_TIMES}]\s?"
        term = rf"(?:{term}|\({term}(?:{sign}{term})*\))"
        self._sum = re.compile(rf"(?<!\w){term}(?:{sign}{term})*")
        self._qualifier = re.compile(rf"\b(?:{any_of('qualifiers')})\b|{_modifiers_in_words(locales)}", re.IGNORECASE)
        self._other_roll = re.compile(rf"{pool}(?:\s?(?:{_modifiers_in_words(locales)}))+")
        self._count = re.compile(rf"\b(?:[0-9]+|{any_of('counts')})\s+(?:{_WORD}+\s+)?\Z", re.IGNORECASE)
        self._rate = re.compile(rf"\s+(?:{any_of('rates')})\b", re.IGNORECASE)
        self._explodes_before = re.compile(rf"(?<![\w-])(?:{any_of('exploding')})\s+\Z", re.IGNORECASE)
        self._explodes_after = re.compile(rf"\s\((?:{any_of('exploding')})\)", re.IGNORECASE)

    def find(self, text: str) -> list[TypedDice]:
        if not self._pool.search(text):
            return []
        found = (each for written in self._sum.finditer(text) for each in self._rolls_in(text, *written.span()))
        return [each for each in found if not self._is_qualified(text, each.start, each.end)]

    def stands_alone(self, text: str, start: int, end: int) -> bool:
        """Whether the words and signs around some dice leave them as they are."""
        is_in_a_sum = re.search(rf"[{_DASHES}+{_TIMES}0-9]\s?\Z", text[max(start - 2, 0) : start]) or re.match(
            rf"\s?[{_DASHES}+{_TIMES}]\s?[0-9]", text[end:]
        )
        is_counted = self._count.search(text, max(start - _REACH, 0), start)
        return not (is_in_a_sum or is_counted or self._is_qualified(text, start, end))

    def _rolls_in(self, text: str, start: int, end: int) -> Iterator[TypedDice]:
        """The whole of a sum, or else each of its pools."""
        while re.fullmatch(r"\([^()]*\)", text[start:end]) and not _JOINED_AFTER.match(text, end):
            start, end = start + 1, end - 1
        pools = []
        for pool in self._pool.finditer(text, start, end + 1):
            if pool.start() < end and self._is_clear(text, pool):
                pools.append(pool)
            elif pool.start() < end:
                return
        if not pools:
            return
        is_whole = not self._is_part_of_more(text, start, end)
        for first, last in [(start, end)] if is_whole else [pool.span() for pool in pools]:
            notation = "".join(map(_notation, self._token.finditer(text, first, last)))
            if len(pools) == 1 and not pools[0]["modifiers"] and first == pools[0].start():
                before = self._explodes_before.search(text, max(first - _REACH, 0), first)
                after = self._explodes_after.match(text, last) if last == pools[0].end() else None
                if before or after:
                    notation = notation.replace(_notation(pools[0]), _notation(pools[0]) + "!", 1)
                    first, last = before.start() if before else first, after.end() if after else last
            notation = _BONUS_TIMES.sub(r"(\1)\2", notation)
            if not pools[0]["count"] and self._count.search(text, max(first - _REACH, 0), first):
                continue
            try:
                yield TypedDice(first, last, dice_of(notation))
            except RuleError:
                continue

    def _is_clear(self, text: str, pool: re.Match[str]) -> bool:
        before, after = text[max(pool.start() - _REACH, 0) : pool.start()], text[pool.end() : pool.end() + _REACH]
        may_be_exclaimed = pool[0].endswith("!") and pool[0] != text.strip()
        if may_be_exclaimed and not (re.match(rf"\s?[{_DASHES}+×*),.;:]", after) or after.lstrip()[:1].islower()):
            return False
        is_a_range = pool["count"] and _RANGE_BEFORE.search(before)
        return not (is_a_range or _COUNTED_BEFORE.search(before) or _UNCLEAR_AFTER.match(after))

    def _is_part_of_more(self, text: str, start: int, end: int) -> bool:
        """Or whether a dash in it may be a pause or a range: "5 – 2d6 wolves", "d4–d12", "d6 - 1-2 is rain"."""
        tokens = list(self._token.finditer(text, start, end))
        for left, sign, right in zip(tokens, tokens[1:], tokens[2:]):
            if sign[0] in _DASHES[:-1] and (left["number"] and right["number"] or sign[0] in "–—" and right["sides"]):
                return True
        if _JOINED_BEFORE.search(text, max(start - _REACH, 0), start) or _JOINED_AFTER.match(text, end):
            return True
        return bool(self._rate.match(text, end))

    def _is_qualified(self, text: str, start: int, end: int) -> bool:
        before = _SENTENCE_END.split(text[max(start - _REACH, 0) : start])[-1]
        after, *later = _SENTENCE_END.split(text[end : end + _REACH])
        following = _OPENING.match(later[0]) if later and not self._pool.search(later[0]) else None
        around = (before, after, following[0] if following else "")
        return any(self._qualifier.search(self._other_roll.sub("", words)) for words in around)


def _modifiers_in_words(locales: Sequence[Locale]) -> str:
    """The compiler's own words for what is done to dice, as a pattern."""
    keys = ("exploding", "highest", "lowest", "drop_lowest", "drop_highest", "reroll", "reroll_again", "adding")
    phrases = (locale[f"dice.{key}"] for locale in locales for key in (*keys, "least", "most"))
    fixed = (phrase.replace("{0}", "").strip().split("{1}") for phrase in dict.fromkeys(phrases))
    return "|".join("[^()]*".join(map(re.escape, parts)) for parts in fixed if any(parts))


def _notation(token: re.Match[str]) -> str:
    if token["sides"]:
        return f"{token['count']}d{re.sub(r'[^0-9%F()]', '', token['sides'])}{token['modifiers']}"
    return re.sub("[^0-9]", "", token[0]) if token["number"] else token[0].translate(_PLAIN_SIGNS)
