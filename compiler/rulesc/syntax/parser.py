"""Expressions, by recursive descent: a method for each level of binding, loosest first."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from ..runtime.limits import MOST_CHARACTERS, MOST_DIGITS
from ..runtime.notation import NotationError, read_pool
from . import ParseError, nodes
from .nodes import Syntax, depth_of
from .tokens import Token, tokens

DEEPEST_BRACKETS = 40
DEEPEST_TREE = 150
_LONGEST_RUN = 45
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
_LITERALS = {"true": True, "false": False, "none": None}
_DIGITS = re.compile("[0-9]+")
# Stands in a pool for sides that are computed, and so are not known yet.
_SOME_SIDES = 2
# Words that editors write for a sign or a keyword.
_MEANT = {"x": "*", "х": "*", "is": "==", "and": "and", "or": "or", "и": "and", "или": "or"}
_STRAY_SIGN_ADVICE = {
    "=": "to compare, write `==`",
    ")": "no `(` opens it",
    "]": "no `[` opens it",
    "}": "no `{` opens it",
    ":": "write `a if condition else b`; a named input is `name=value`",
}
_DOUBLED_SIGN_ADVICE = {"*": "there are no powers; multiply instead", "/": "to round down, write `floor(a / b)`"}
_FLIPPED = {"+": "-", "-": "+"}


@lru_cache(maxsize=8192)
def parse(text: str, own_ids: frozenset[str] = frozenset()) -> Syntax:
    """`own_ids` are the words in it that the ruleset has for ids, though they look like dice."""
    if len(text) > MOST_CHARACTERS:
        hint = "split it into steps or formulas"
        raise ParseError("limit", f"this expression is longer than {MOST_CHARACTERS:,} characters", 0, len(text), hint)
    parser = _Parser(text, own_ids)
    tree = parser.expression()
    parser.close("end", None)
    # Each level of the tree takes a token, so a short expression need not be measured.
    if len(parser.tokens) > DEEPEST_TREE and depth_of(tree) > DEEPEST_TREE:
        hint = "split it into steps, or use `cases` or a table"
        raise ParseError(
            "limit", f"this expression has more than {DEEPEST_TREE} operations inside one another", 0, len(text), hint
        )
    return tree


class _Parser:
    def __init__(self, text: str, own_ids: frozenset[str]) -> None:
        self.text = text
        self.tokens = tokens(text, own_ids)
        self.index = 0
        self.next = self.tokens[0]
        self.brackets = 0

    def take(self) -> Token:
        token = self.next
        self.index = min(self.index + 1, len(self.tokens) - 1)
        self.next = self.tokens[self.index]
        return token

    def following(self) -> str:
        """The kind of the token after the next."""
        return self.tokens[min(self.index + 1, len(self.tokens) - 1)].kind

    def open(self) -> Token:
        self.brackets += 1
        if self.brackets > DEEPEST_BRACKETS:
            raise _error_at(
                self.next, f"brackets go more than {DEEPEST_BRACKETS} deep here", "split it into steps", "limit"
            )
        return self.take()

    def close(self, kind: str, opening: Token | None) -> Token:
        """Takes the bracket that closes `opening`, or the end of the text."""
        if self.next.kind == kind:
            self.brackets -= 1
            return self.take()
        token, before = self.next, self.tokens[self.index - 1]
        if token.kind == "end" and opening:
            raise _error_at(opening, f"this `{opening.text}` is never closed", f"add `{kind}`")
        if token.kind == "," and before.kind == self.following() == "number":
            after = self.tokens[self.index + 1]
            first, second = before.text, after.text
            thousands = f" `{first}{second}` for thousands," if len(second) == 3 else ""
            mended = f"write `{first}.{second}` for a fraction,{thousands} or a list in `[...]`"
            raise ParseError("decimal-comma", "a comma splits this number in two", before.start, after.end, mended)
        raise _error_at(token, f"`{token.text}` does not belong here", self.advice_on_stray(token, before))

    def advice_on_stray(self, token: Token, before: Token) -> str | None:
        if token.kind == "=" and self.following() in ("<", ">"):
            return f"write `{self.following()}=`"
        if token.text.lower() in _MEANT:
            return f"write `{_MEANT[token.text.lower()]}`"
        if times := re.fullmatch("[xXхХ]([0-9]+)", token.text):
            return f"write `* {times[1]}`"
        if before.kind == "number" and token.kind == "name":
            return f"a unit is left out, and goes under `unit`; to multiply, write `{before.text} * {token.text}`"
        if token.kind == "dice" and not token.text[0].isdigit() and before.kind in ("name", ")", "]"):
            return f"for so many dice, put brackets around the count: `({self.operand_before(token)}){token.text}`"
        if token.kind == "for":
            return "a list is made as `[x for x in items if condition]`, with one `for`"
        if token.kind in ("name", "number", "dice") and before.kind != "name":
            return "a sign such as `+` is missing before it"
        if token.kind in ("name", "number", "dice"):
            return (
                f"a sign such as `+` is missing before it, or `{before.text} {token.text}` is one name that needs `_`"
            )
        return _STRAY_SIGN_ADVICE.get(token.kind)

    def operand_before(self, token: Token) -> str:
        """As it is written: a name, with any fields, arguments and keys."""
        start, depth = token.start, 0
        for each in reversed(self.tokens[: self.tokens.index(token)]):
            depth += (each.kind in (")", "]")) - (each.kind in ("(", "["))
            if depth < 0 or not (depth or each.kind in ("name", ".", "(", "[")):
                break
            start = each.start
        return self.text[start : token.start].strip()

    def expression(self) -> Syntax:
        branches = []
        value = self.disjunction()
        while self.next.kind == "if":
            word = self.take()
            condition = self.disjunction()
            if self.next.kind != "else":
                raise _error_at(
                    word, "this `if` has no `else`", "write `a if condition else b`, or put the step under a `when`"
                )
            self.take()
            branches.append((value, condition))
            value = self.disjunction()
        for then, condition in reversed(branches):
            value = nodes.Conditional(then.start, value.end, then, condition, value)
        return value

    def disjunction(self) -> Syntax:
        return self.logical("or", self.conjunction)

    def conjunction(self) -> Syntax:
        return self.logical("and", self.negation)

    def logical(self, word: str, operand: Callable[[], Syntax]) -> Syntax:
        operands = [operand()]
        while self.next.kind == word:
            self.take()
            operands.append(operand())
        if len(operands) == 1:
            return operands[0]
        return nodes.Logical(operands[0].start, operands[-1].end, word, operands)

    def negation(self) -> Syntax:
        words = []
        while self.next.kind == "not":
            words.append(self.take())
        return _prefixed(words, self.comparison())

    def comparison(self) -> Syntax:
        operands = [self.number_range()]
        signs = []
        while self.next.kind in _COMPARISONS or (self.next.kind == "not" and self.following() == "in"):
            sign = self.take().kind
            if sign == "not":
                self.take()
                sign = "not in"
            signs.append(sign)
            operands.append(self.number_range())
        if not signs:
            return operands[0]
        return nodes.Compare(operands[0].start, operands[-1].end, signs, operands)

    def number_range(self) -> Syntax:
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
                    hint = "a row with no id is looked up by number, as `Table[5]`"
                    raise _error_at(dot, "a name must follow this `.`", hint)
                name = self.take()
                tree = nodes.Field(tree.start, name.end, tree, name.text)
            elif self.next.kind == "[":
                opening = self.open()
                keys = [self.expression()]
                while self.next.kind == ",":
                    self.take()
                    keys.append(self.expression())
                tree = nodes.Index(tree.start, self.close("]", opening).end, tree, keys)
            elif isinstance(tree, nodes.Name | nodes.Field):
                tree = self.call(tree)
            else:
                raise _error_at(self.next, "a sign is missing before this `(`", "to multiply, write `*`")
        return tree

    def call(self, callee: nodes.Name | nodes.Field) -> Syntax:
        opening = self.open()
        arguments: list[nodes.Argument] = []
        while self.next.kind != ")":
            label = None
            if self.next.kind == "name" and self.following() == "=":
                label = self.take()
                self.take()
            value = self.expression()
            if self.next.kind == "for" and not arguments:
                value = self.each(value)
            arguments.append(nodes.Argument(label, value))
            if self.next.kind != ",":
                break
            self.take()
        return nodes.Call(callee.start, self.close(")", opening).end, callee, arguments)

    def each(self, item: Syntax) -> Syntax:
        word = self.take()
        if self.next.kind != "name" or self.following() != "in":
            raise _error_at(word, "`for` needs a name and `in`", "write `x for x in items`")
        variable = self.take()
        self.take()
        source = self.disjunction()
        if self.next.kind != "if":
            return nodes.Each(item.start, source.end, item, variable, source, None)
        self.take()
        condition = self.disjunction()
        return nodes.Each(item.start, condition.end, item, variable, source, condition)

    def atom(self) -> Syntax:
        token = self.next
        if token.kind == "name":
            return nodes.Name(token.start, token.end, self.take().text)
        if token.kind == "number":
            return nodes.Literal(token.start, token.end, _number(self.take()))
        if token.kind in _LITERALS:
            return nodes.Literal(token.start, token.end, _LITERALS[self.take().kind])
        if token.kind == "dice":
            return self.dice(None)
        if token.kind == "(":
            inner = self.bracketed()
            is_count = self.next.kind == "dice" and not self.next.text[0].isdigit()
            return self.dice(inner) if is_count else inner
        if token.kind == "[":
            return self.list()
        if token.kind == "{":
            return self.map()
        before = self.tokens[self.index - 1]
        if token.kind == "end":
            raise _error_at(
                before, f"a value must follow `{before.text}`" if self.index else "this expression is empty"
            )
        hint = _DOUBLED_SIGN_ADVICE.get(token.kind) if before.kind == token.kind else None
        raise _error_at(token, f"a value is missing before `{token.text}`", hint)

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
        return nodes.List(opening.start, self.close("]", opening).end, items)

    def map(self) -> Syntax:
        opening = self.open()
        keys, values = [], []
        while self.next.kind not in ("}", "end"):
            keys.append(self.map_key())
            if self.next.kind != ":":
                hint = "a map is written as `{row: value}`; to read a value, its bare name is enough"
                raise ParseError("syntax", "this key of a map has no value", keys[-1].start, keys[-1].end, hint)
            self.take()
            values.append(self.expression())
            if self.next.kind != ",":
                break
            self.take()
        return nodes.Map(opening.start, self.close("}", opening).end, keys, values)

    def map_key(self) -> Syntax:
        """A row may have any id, even one that is dice or a keyword."""
        if self.following() == ":" and self.next.text.isidentifier():
            return nodes.Name(self.next.start, self.next.end, self.take().text)
        return self.disjunction()

    def dice(self, count: Syntax | None) -> Syntax:
        """`count` is the bracketed expression before the `d`, if there is one."""
        token = self.take()
        sides: Syntax | None = None

        def read_bracketed_sides(_text: str, _position: int) -> tuple[int, int]:
            nonlocal sides
            sides = self.bracketed()
            return _SOME_SIDES, sides.end

        try:
            pool, end = read_pool(self.text, token.start, read_bracketed_sides)
        except NotationError as mistake:
            raise ParseError("bad-dice", mistake.problem, token.start, mistake.end, mistake.hint) from None
        for digits in _DIGITS.findall(self.text, token.start, end):
            _check_length(token, digits)
        if count is None:
            count = nodes.Literal(token.start, token.end, pool.size)
        if sides is None:
            sides = nodes.Literal(token.start, token.end, pool.sides if isinstance(pool.sides, int) else _SOME_SIDES)
        return nodes.Dice(count.start, end, pool, count, sides)


def _error_at(token: Token, message: str, hint: str | None = None, code: str = "syntax") -> ParseError:
    return ParseError(code, message, token.start, token.end, hint)


def _check_length(token: Token, digits: str) -> None:
    if len(digits) > MOST_DIGITS:
        raise _error_at(token, f"this number has more than {MOST_DIGITS:,} digits", code="limit")


def _number(token: Token) -> int | Fraction:
    _check_length(token, token.text)
    return Fraction(token.text) if "." in token.text else int(token.text)


def _prefixed(signs: list[Token], operand: Syntax) -> Syntax:
    if len(signs) > 2:
        # Pairs cancel. Of an even number two are kept, so that the operand's type is still checked.
        negations = [sign for sign in signs if sign.kind != "+"] or signs
        signs = negations[:1] if len(negations) % 2 else negations[:2]
    for sign in reversed(signs):
        operand = nodes.Unary(sign.start, operand.end, sign.kind, operand)
    return operand


def _binary(left: Syntax, sign: str, right: Syntax) -> Syntax:
    return nodes.Binary(left.start, right.end, left, sign, right)


def _joined(terms: list[tuple[str, Syntax]]) -> Syntax:
    """Terms joined from the left. A very long sum or product is grouped, so that its tree stays shallow."""
    if len(terms) > _LONGEST_RUN and not any(sign in "/%" for sign, _ in terms):
        groups = [terms[start : start + _LONGEST_RUN] for start in range(0, len(terms), _LONGEST_RUN)]
        terms = [_bracketed_group(group) for group in groups]
    tree = terms[0][1]
    for sign, term in terms[1:]:
        tree = _binary(tree, sign, term)
    return tree


def _bracketed_group(terms: list[tuple[str, Syntax]]) -> tuple[str, Syntax]:
    """Several terms as one: `- a + b` becomes `- (a - b)`."""
    first_sign = terms[0][0]
    if first_sign == "-":
        terms = [(_FLIPPED[sign], term) for sign, term in terms]
    return first_sign, _joined(terms)
