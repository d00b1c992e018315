"""Splits an expression into words, numbers, dice and signs."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from ..runtime.dice import SIGN_SPELLINGS
from ..runtime.notation import DICE_PATTERN, DIE_LETTER, EXPLODES_PATTERN, MODIFIER_PATTERN
from . import ParseError

KEYWORDS = frozenset({"if", "else", "or", "and", "not", "in", "for", "true", "false", "none"})
STEP_KEYS = frozenset(
    {"when", "then", "otherwise", "cases", "while", "do", "require", "flag", "stop", "say", "id", "hidden"}
)
# Letters of any script, with the marks that some scripts write their vowels with.
_LETTER = r"[^\s\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\xa9\xab-\xb4\xb6-\xb9\xbb-\xbf×÷\u2000-\u2bff]"
_NAME = re.compile(f"{_LETTER}+")
_MODIFIERS = re.compile(f"(?:{MODIFIER_PATTERN})*")
_POOL = re.compile(DICE_PATTERN + _MODIFIERS.pattern)
# No id may be one of these dice. Others, such as `d6r`, were ids before they were dice, so a ruleset's own id wins.
_RESERVED_POOL = re.compile(f"{DICE_PATTERN}(?:{EXPLODES_PATTERN})?(?:[kK][hHlL][0-9]*)?(?!{_LETTER})")
_MAY_BE_AN_ID = re.compile(
    rf"(?<!{_LETTER})(?={DIE_LETTER})(?!{_RESERVED_POOL.pattern})(?={_POOL.pattern})({_LETTER}+)"
)
_TOKEN = re.compile(
    rf"\s*(?:(?P<dice>{_POOL.pattern}(?!{_LETTER})|[0-9]*{DIE_LETTER}(?=\())"
    rf"|(?P<number>[0-9]+(?:\.[0-9]+)?|(?<![\w.)\]])\.[0-9]+)(?!{_LETTER})"
    rf"|(?P<name>{_LETTER}+)|(?P<sign>\.\.|[=!<>]=|\S))"
)
_SPELLINGS = {**SIGN_SPELLINGS, "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
_SIGNS = frozenset({*"+-*/%()[]{}:,.<>=", "..", "==", "!=", "<=", ">="})
_ADVICE = {
    "&": "write `and`",
    "|": "write `or`",
    "!": "write `not`, or `!=` for `is not`",
    "^": "there are no powers; multiply instead",
    '"': "there is no text in expressions; make the outcomes rows of a table",
    "'": "there is no text in expressions; make the outcomes rows of a table",
    "?": "write `a if condition else b`",
    ";": "separate inputs with `,`",
}


class Token(NamedTuple):
    """`kind` is "name", "number", "dice" or "end"; for a keyword or a sign, it is that word or sign."""

    kind: str
    text: str
    start: int
    end: int


def is_id(text: str) -> bool:
    return text.isidentifier() and bool(re.fullmatch(f"{_LETTER}+", text)) and not text[0].isdigit()


def is_dice(text: str) -> bool:
    return bool(_POOL.fullmatch(text))


def is_only_dice(text: str) -> bool:
    """Whether it is dice that no ruleset may take for an id."""
    return bool(_RESERVED_POOL.fullmatch(text))


def dice_that_may_be_ids(text: str) -> list[str]:
    """The words of an expression that start dice, unless the ruleset has them for ids."""
    return _MAY_BE_AN_ID.findall(text)


def is_reserved(text: str) -> bool:
    """Whether an id has a meaning of its own, and so cannot name a rule or a variable."""
    return text in KEYWORDS or text in STEP_KEYS or is_only_dice(text)


def tokens(text: str, own_ids: Container[str] = ()) -> list[Token]:
    """`own_ids` are those of `dice_that_may_be_ids` that are ids."""
    found: list[Token] = []
    # For each bracket that is open, whether it holds the sides of dice.
    brackets: list[bool] = []
    position = 0
    while match := _TOKEN.match(text, position):
        kind = match.lastgroup or ""
        word = match[kind]
        start, position = match.start(kind), match.end()
        after_dot = bool(found) and found[-1].kind == "."
        name = _NAME.match(text, start) if kind == "dice" and not word[0].isdigit() else None
        # A row or a field may have any id, as `Die.d6` has.
        if name and (after_dot or (name[0] in own_ids and not _RESERVED_POOL.match(text, start))):
            kind, word, position = "name", name[0], name.end()
        if kind == "name":
            if not is_id(word):
                raise _not_a_name(word, start)
            if word in KEYWORDS and not after_dot:
                kind = word
        elif kind == "sign":
            kind = _SPELLINGS.get(word, word)
            if kind == "(":
                brackets.append(bool(found) and found[-1].kind == "dice")
            elif kind == ")" and brackets and brackets.pop() and (modifiers := _MODIFIERS.match(text, position)):
                position = modifiers.end()  # the parser reads those with the rest of the dice
            if kind not in _SIGNS:
                shown = f"`{word}`" if word.isprintable() else unicodedata.name(word, "this character").lower()
                raise ParseError(
                    "syntax", f"{shown} has no meaning in an expression", start, position, _ADVICE.get(word)
                )
        found.append(Token(kind, word, start, start + len(word)))
    end = len(text.rstrip())
    return [*found, Token("end", "", end, end)]


def _not_a_name(word: str, start: int) -> ParseError:
    hint = None
    if times := re.fullmatch(r"([0-9]+)[xх]([0-9]+)", word):
        hint = f"write `{times[1]} * {times[2]}`"
    elif re.fullmatch(r"[0-9]+[dDкК]", word) or re.match(r"[0-9]+[dDкКдДwW][0-9]", word):
        hint = "dice are written as `2d6`, `4d6kh3`, `4d6dl1`, `d10!`, `2d6r<=2`, `5d10x>=9` or `2d6min3`"
    elif unit := re.fullmatch(r"([0-9]+)(\D+)", word):
        hint = f"write `{unit[1]}` with no unit, or `{unit[1]} * {unit[2]}` to multiply"
    return ParseError("syntax", f"`{word}` is not a number, a name or dice", start, start + len(word), hint)
