"""The interpreter's dice: their notation, how they are thrown, and what they can give, found by trying every face."""

import operator
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

SIGNS = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul}
_TESTS = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_CONDITION = r"(?:(?:[<>]=?|=)-?\d+)?"
_MODIFIER = rf"(rr|r|x)({_CONDITION})|(min|max|kh|kl|dl|dh)(-?\d+)|!"


class Refused(Exception):
    pass


def require(holds):
    if not holds:
        raise Refused


class Pool(NamedTuple):
    """Dice of one kind. The fields are those of the export's `dice` node."""

    count: int
    sides: int | str
    explodes: bool = False
    keep: int | None = None
    keeps_lowest: bool = False
    reroll: str | None = None
    rerolls_again: bool = False
    adds: str | None = None
    min: int | None = None
    max: int | None = None
    drop: int | None = None

    @property
    def faces(self):
        if self.sides == "66":
            return [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
        return range(-1, 2) if self.sides == "F" else range(1, self.sides + 1)

    def is_rerolled(self, face):
        return _meets(face, self.reroll, self.faces[0])

    def goes_on(self, face):
        return _meets(face, "" if self.explodes else self.adds, self.faces[-1])

    @property
    def is_endless(self):
        return any(map(self.goes_on, self.faces))

    def checked(self):
        require(0 <= self.count <= 1000 and self.faces)
        require(not all(map(self.goes_on, self.faces)))
        require(not (self.rerolls_again and all(map(self.is_rerolled, self.faces))))
        return self

    def counted(self, run):
        """The dice that a first face and those that it led to come to."""
        dice = [sum(run)] if self.explodes else list(run)
        if self.min is not None:
            dice = [max(die, self.min) for die in dice]
        return dice if self.max is None else [min(die, self.max) for die in dice]

    def kept(self, dice):
        best_first = sorted(dice, reverse=not self.keeps_lowest)
        keep = self.keep if self.drop is None else max(len(dice) - self.drop, 0)
        return tuple(sorted(best_first[:keep], reverse=True))


class Joined(NamedTuple):
    """Two rolls or whole numbers, and the sign between them."""

    sign: str
    left: object
    right: object


def _meets(face, condition, bare):
    if not condition:
        return condition == "" and face == bare
    sign, number = re.fullmatch(r"([<>=]+)(.*)", condition).groups()
    return _TESTS[sign](face, int(number))


def _read_pool(token):
    count, sides, modifiers = re.fullmatch(r"(\d*)d(F|\(\d+\)|\d+)(.*)", token).groups()
    fields = {}
    for found in re.finditer(_MODIFIER, modifiers):
        name = found[1] or found[3]
        if name is None:
            fields["explodes"] = True
        elif name in ("r", "rr"):
            fields |= {"reroll": found[2], "rerolls_again": name == "rr"}
        elif name == "x":
            fields["adds"] = found[2]
        elif name in ("min", "max"):
            fields[name] = int(found[4])
        else:
            fields |= {"keep" if name[0] == "k" else "drop": int(found[4]), "keeps_lowest": name in ("kl", "dh")}
    return Pool(int(count or 1), sides if sides in ("F", "66") else int(sides.strip("()")), **fields)


@cache
def read_dice(notation):
    pattern = rf"\d*d(?:F|\(\d+\)|\d+)(?:{_MODIFIER})*|\d+|\S"
    tokens = [found[0] for found in re.finditer(pattern, notation)][::-1]

    def factor():
        token = tokens.pop()
        if token == "(":
            inner = total()
            tokens.pop()
            return inner
        if token == "-":
            return Joined("subtract", 0, factor())
        return int(token) if token.isdigit() else _read_pool(token)

    def chain(operand, signs):
        tree = operand()
        while tokens and tokens[-1] in signs:
            tree = Joined(signs[tokens.pop()], tree, operand())
        return tree

    def total():
        return chain(lambda: chain(factor, {"*": "multiply"}), {"+": "add", "-": "subtract"})

    tree = total()
    assert not tokens, notation
    return Joined("add", 0, tree) if isinstance(tree, int) else tree


def thrown(pool, die):
    """The kept dice, highest first. `die(sides, lowest)` gives each face."""

    def throw():
        if pool.sides == "66":
            return 10 * die(6) + die(6)
        return die(3, -1) if pool.sides == "F" else die(pool.sides)

    dice = []
    for _ in range(pool.count):
        face = throw()
        while pool.is_rerolled(face):
            face = throw()
            if not pool.rerolls_again:
                break
        run = [face]
        while pool.goes_on(run[-1]):
            run.append(throw())
        dice += pool.counted(run)
    return pool.kept(dice)


def total(dice, die):
    if isinstance(dice, Joined):
        return SIGNS[dice.sign](total(dice.left, die), total(dice.right, die))
    return sum(thrown(dice, die)) if isinstance(dice, Pool) else dice


def pools(dice):
    if isinstance(dice, Joined):
        return pools(dice.left) + pools(dice.right)
    return [dice] if isinstance(dice, Pool) else []


def _with_pools(dice, change):
    if isinstance(dice, Joined):
        return Joined(dice.sign, _with_pools(dice.left, change), _with_pools(dice.right, change))
    return change(dice).checked() if isinstance(dice, Pool) else dice


def multiply_dice(dice, times):
    require(times >= 0)
    return _with_pools(dice, lambda pool: pool._replace(count=pool.count * times))


def reroll(dice, highest):
    return _with_pools(dice, lambda pool: pool._replace(reroll=f"<={highest}", rerolls_again=False))


def _paired(first, second, join):
    chances = Counter()
    for one, chance in first.items():
        for other, other_chance in second.items():
            chances[join(one, other)] += chance * other_chance
    return chances


def _one_die(pool, depth):
    """The chance of each list of dice that one die can lead to, in at most `depth` further throws."""
    fair = {face: Fraction(1, len(pool.faces)) for face in pool.faces}
    standing = [face for face in fair if not pool.is_rerolled(face)]
    if pool.rerolls_again:
        first = {face: Fraction(1, len(standing)) for face in standing}
    else:
        first = _paired(fair, fair, lambda face, again: face if face in standing else again)
    ended, going = Counter(), {(): 1}
    for throw in [first] + [fair] * depth:
        last = {face: chance for face, chance in throw.items() if not pool.goes_on(face)}
        ended.update(_paired(going, last, lambda run, face: tuple(sorted(pool.counted((*run, face))))))
        further = {face: chance for face, chance in throw.items() if face not in last}
        going = _paired(going, further, lambda run, face: tuple(sorted((*run, face))))
    return ended


def hands(pool, depth):
    """The chance of each list of kept dice. Runs longer than `depth` are left out, so they may add up to under 1."""
    die, whole = _one_die(pool, depth), {(): Fraction(1)}
    for _ in range(pool.count):
        whole = _paired(whole, die, lambda dice, more: tuple(sorted(dice + more)))
    return _paired(whole, {None: 1}, lambda dice, _: pool.kept(dice))


def totals(dice, depth=0):
    """The chance of each total, likewise."""
    if isinstance(dice, Joined):
        return _paired(totals(dice.left, depth), totals(dice.right, depth), SIGNS[dice.sign])
    chances = {0: Fraction(1)}
    if not isinstance(dice, Pool):
        return {dice: Fraction(1)}
    if dice.keep is not None or dice.drop is not None:
        return _paired(chances, hands(dice, depth), lambda _, hand: sum(hand))
    die = _one_die(dice, depth)
    for _ in range(dice.count):
        chances = _paired(chances, die, lambda so_far, more: so_far + sum(more))
    return chances


def least(dice):
    """There is none if longer runs keep giving less."""
    lowest = min(totals(dice, 4))
    require(min(totals(dice, 6)) == lowest)
    return lowest


def _all_totals(dice):
    require(not any(pool.is_endless for pool in pools(dice)))
    return totals(dice)


def most(dice):
    return max(_all_totals(dice))


def average(dice):
    return sum(number * chance for number, chance in _all_totals(dice).items())
