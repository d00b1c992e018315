"""Expressions, by recursive descent: a method for each level of binding, loosest first."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache

from ..runtime.dice import DIE, MODIFIERS, Pool, read_sides
from ..runtime.limits import MOST_CHARACTERS, MOST_DIGITS
from . import Slip
from .nodes import Syntax
from .tokens import Token, tokens

DEEPEST_BRACKETS = 40
DEEPEST_TREE = 150
_LONGEST_RUN = 45
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
_LITERALS = {"true": True, "false": False, "none": None}
_DICE = re.compile(rf"(?P<count>[0-9]*)(?:{DIE}|.)")
_MODIFIERS = re.compile(MODIFIERS)
_MEANT = {"x": "*", "х": "*", "is": "==", "and": "and", "or": "or", "и": "and", "или": "or"}
_FLIPPED = {"+": "-", "-": "+"}


@lru_cache(maxsize=8192)
def parse(text: str) -> Syntax:
    if len(text) > MOST_CHARACTERS:
        hint = "split it into steps or formulas"
        raise Slip("limit", f"this expression is longer than {MOST_CHARACTERS:,} characters", 0, len(text), hint)
    parser = _Parser(text)
    tree = parser.expression()
    parser.close("end", None)
    if tree.depth > DEEPEST_TREE:
        hint = "split it into steps, or use `cases` or a table"
        raise Slip(
            "limit", f"this expression has more than {DEEPEST_TREE} operations inside one another", 0, len(text), hint
        )
    return tree


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokens(text)
        self.index = 0
        self.next = self.tokens[0]
        self.brackets = 0

    def take(self) -> Token:
        token = self.next
        self.index = min(self.index + 1, len(self.tokens) - 1)
        self.next = self.tokens[self.index]
        return token

    def following(self) -> str:
        return self.tokens[min(self.index + 1, len(self.tokens) - 1)].kind

    def open(self) -> Token:
        self.brackets += 1
        if self.brackets > DEEPEST_BRACKETS:
            raise _at(self.next, f"brackets go more than {DEEPEST_BRACKETS} deep here", "split it into steps", "limit")
        return self.take()

    def close(self, kind: str, opening: Token | None) -> Token:
        if self.next.kind == kind:
            self.brackets -= 1
            return self.take()
        token, before = self.next, self.tokens[self.index - 1]
        if token.kind == "end" and opening:
            raise _at(opening, f"this `{opening.text}` is never closed", f"add `{kind}`")
        if token.kind == "," and before.kind == self.following() == "number":
            after = self.tokens[self.index + 1]
            first, second = before.text, after.text
            thousands = f" `{first}{second}` for thousands," if len(second) == 3 else ""
            mended = f"write `{first}.{second}` for a fraction,{thousands} or a list in `[...]`"
            raise Slip("decimal-comma", "a comma splits this number in two", before.start, after.end, mended)
        hint = {"=": "to compare, write `==`", ")": "no `(` opens it", "]": "no `[` opens it"}.get(token.kind)
        if token.kind == "=" and self.following() in ("<", ">"):
            hint = f"write `{self.following()}=`"
        elif before.kind == "number" and token.kind == "name" and token.text.lower() not in _MEANT:
            hint = f"a unit is left out, and goes under `unit`; to multiply, write `{before.text} * {token.text}`"
        elif token.kind == "for":
            hint = "a list is made as `[x for x in items if condition]`, with one `for`"
        elif token.text.lower() in _MEANT:
            hint = f"write `{_MEANT[token.text.lower()]}`"
        elif token.kind in ("name", "number", "dice"):
            hint = (
                f"a sign such as `+` is missing before it, or `{before.text} {token.text}` is one name that needs `_`"
            )
        raise _at(token, f"`{token.text}` does not belong here", hint)

    def expression(self) -> Syntax:
        branches = []
        value = self.chain("or")
        while self.next.kind == "if":
            word = self.take()
            condition = self.chain("or")
            if self.next.kind != "else":
                raise _at(word, "this `if` has no `else`", "write `a if condition else b`")
            self.take()
            branches.append((value, condition))
            value = self.chain("or")
        for first, condition in reversed(branches):
            value = Syntax("if", None, first.start, value.end, first, condition, value)
        return value

    def chain(self, word: str) -> Syntax:
        parts = [self.chain("and") if word == "or" else self.negation()]
        while self.next.kind == word:
            self.take()
            parts.append(self.chain("and") if word == "or" else self.negation())
        return parts[0] if len(parts) == 1 else Syntax(word, None, parts[0].start, parts[-1].end, *parts)

    def negation(self) -> Syntax:
        words = []
        while self.next.kind == "not":
            words.append(self.take())
        return _prefixed(words, self.comparison())

    def comparison(self) -> Syntax:
        parts, signs = [self.span()], []
        while self.next.kind in _COMPARISONS or (self.next.kind == "not" and self.following() == "in"):
            sign = self.take().kind
            signs.append(f"not {self.take().kind}" if sign == "not" else sign)
            parts.append(self.span())
        return Syntax("compare", tuple(signs), parts[0].start, parts[-1].end, *parts) if signs else parts[0]

    def span(self) -> Syntax:
        first = self.sum()
        if self.next.kind != "..":
            return first
        self.take()
        return _binary(first, "..", self.sum())

    def sum(self) -> Syntax:
        terms = [("+", self.product())]
        while self.next.kind in ("+", "-"):
            terms.append((self.take().kind, self.product()))
        return _joined(terms)

    def product(self) -> Syntax:
        terms = [("*", self.signed())]
        while self.next.kind in ("*", "/", "%"):
            terms.append((self.take().kind, self.signed()))
        return _joined(terms)

    def signed(self) -> Syntax:
        signs = []
        while self.next.kind in ("+", "-"):
            signs.append(self.take())
        return _prefixed(signs, self.postfix())

    def postfix(self) -> Syntax:
        tree = self.atom()
        while self.next.kind in (".", "[", "("):
            if self.next.kind == ".":
                dot = self.take()
                if self.next.kind != "name":
                    raise _at(
                        dot, "a name must follow this `.`", "a row with no id is looked up by number, as `Table[5]`"
                    )
                name = self.take()
                tree = Syntax("field", name.text, tree.start, name.end, tree)
            elif self.next.kind == "[":
                opening = self.open()
                key = self.expression()
                tree = Syntax("index", None, tree.start, self.close("]", opening).end, tree, key)
            elif tree.kind in ("name", "field"):
                tree = self.call(tree)
            else:
                raise _at(self.next, "a sign is missing before this `(`", "to multiply, write `*`")
        return tree

    def call(self, callee: Syntax) -> Syntax:
        opening = self.open()
        names: list[Token | None] = []
        arguments: list[Syntax] = []
        while self.next.kind != ")":
            name = self.take() if self.next.kind == "name" and self.following() == "=" else None
            if name:
                self.take()
            argument = self.expression()
            if self.next.kind == "for" and not arguments:
                argument = self.each(argument)
            names.append(name)
            arguments.append(argument)
            if self.next.kind != ",":
                break
            self.take()
        return Syntax("call", tuple(names), callee.start, self.close(")", opening).end, callee, *arguments)

    def each(self, item: Syntax) -> Syntax:
        word = self.take()
        if self.next.kind != "name" or self.following() != "in":
            raise _at(word, "`for` needs a name and `in`", "write `x for x in items`")
        variable = self.take()
        self.take()
        parts = [item, self.chain("or")]
        if self.next.kind == "if":
            self.take()
            parts.append(self.chain("or"))
        return Syntax("each", variable, item.start, parts[-1].end, *parts)

    def atom(self) -> Syntax:
        token = self.next
        if token.kind == "name":
            return Syntax("name", self.take().text, token.start, token.end)
        if token.kind == "number":
            return Syntax("literal", _number(self.take(), token.text), token.start, token.end)
        if token.kind in _LITERALS:
            return Syntax("literal", _LITERALS[self.take().kind], token.start, token.end)
        if token.kind == "dice":
            return self.dice(None)
        if token.kind == "(":
            inner = self.bracketed()
            return self.dice(inner) if self.next.kind == "dice" and not self.next.text[0].isdigit() else inner
        if token.kind == "[":
            return self.list()
        if token.kind == "end":
            before = self.tokens[self.index - 1]
            raise _at(before, f"a value must follow `{before.text}`" if self.index else "this expression is empty")
        hint = {"*": "there are no powers; multiply instead", "/": "to round down, write `floor(a / b)`"}.get(
            token.kind
        )
        raise _at(
            token,
            f"a value is missing before `{token.text}`",
            hint if self.tokens[self.index - 1].kind == token.kind else None,
        )

    def bracketed(self) -> Syntax:
        opening = self.open()
        inner = self.expression()
        inner.start, inner.end = opening.start, self.close(")", opening).end
        return inner

    def list(self) -> Syntax:
        opening = self.open()
        items = []
        while self.next.kind != "]":
            items.append(self.expression())
            if self.next.kind == "for" and len(items) == 1:
                each = self.each(items[0])
                each.start, each.end = opening.start, self.close("]", opening).end
                return each
            if self.next.kind != ",":
                break
            self.take()
        return Syntax("list", None, opening.start, self.close("]", opening).end, *items)

    def dice(self, count: Syntax | None) -> Syntax:
        token = self.take()
        written = _DICE.match(token.text)
        assert written
        start, end = count.start if count else token.start, token.start + written.end()
        count = count or Syntax("literal", _number(token, written["count"] or "1"), token.start, token.end)
        kind: int | str = 2
        if written["sides"]:
            _number(token, written["sides"].strip("%fF") or "0")
            kind = read_sides(written["sides"])
            sides = Syntax("literal", kind if isinstance(kind, int) else 2, token.start, token.end)
        else:
            sides = self.bracketed()
            end = sides.end
        modifiers = _MODIFIERS.match(self.text, end)
        assert modifiers
        while self.next.end <= modifiers.end() and self.next.kind != "end":
            self.take()
        keep = int(_number(token, modifiers["kept"] or "1")) if modifiers["keep"] else None
        pool = Pool(1, kind, bool(modifiers["explodes"]), keep, (modifiers["keep"] or "").lower() == "kl")
        return Syntax("dice", pool, start, modifiers.end(), count, sides)


def _at(token: Token, message: str, hint: str | None = None, code: str = "syntax") -> Slip:
    return Slip(code, message, token.start, token.end, hint)


def _number(token: Token, digits: str) -> int | Fraction:
    if len(digits) > MOST_DIGITS:
        raise _at(token, f"this number has more than {MOST_DIGITS:,} digits", code="limit")
    return Fraction(digits) if "." in digits else int(digits)


def _prefixed(signs: list[Token], operand: Syntax) -> Syntax:
    # Pairs cancel; two are kept of an even number, so that the operand's type is still checked.
    if len(signs) > 2:
        turning = [sign for sign in signs if sign.kind != "+"] or signs
        signs = turning[: 2 - len(turning) % 2]
    for sign in reversed(signs):
        operand = Syntax("unary", sign.kind, sign.start, operand.end, operand)
    return operand


def _binary(left: Syntax, sign: str, right: Syntax) -> Syntax:
    return Syntax("binary", sign, left.start, right.end, left, right)


def _joined(terms: list[tuple[str, Syntax]]) -> Syntax:
    """Terms joined from the left. A very long sum or product is grouped, so that its tree stays shallow."""
    if len(terms) > _LONGEST_RUN and not any(sign in "/%" for sign, _ in terms):
        groups = [terms[start : start + _LONGEST_RUN] for start in range(0, len(terms), _LONGEST_RUN)]
        terms = [
            (group[0][0], _joined([(_FLIPPED[sign], term) for sign, term in group] if group[0][0] == "-" else group))
            for group in groups
        ]
    tree = terms[0][1]
    for sign, term in terms[1:]:
        tree = _binary(tree, sign, term)
    return tree
