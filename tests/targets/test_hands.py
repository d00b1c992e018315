"""The odds of hands: small ones against every throw, and large ones against formulas."""

import importlib
import random
from fractions import Fraction
from itertools import product
from math import comb, factorial

import pytest

from in_node import Parity
from opinion import Opinion
from random_games import seeds
from random_rules import as_text
from random_rules_pools import HELPERS, RandomPools
from support import CASES, ROOT, Built, built, cli, manifest, needs, write

PAIRS = [
    ("2d3", "2d3"),
    ("3d2", "2d4"),
    ("3d3kh2", "2d2min2"),
    ("3d2kl2", "2d3"),
    ("2dF", "2d2r"),
    ("1d3", "2d3"),
    ("0d3", "0d2"),
]
OF_PAIRS = [
    "count(i for i in 1..2 if a[i] > b[i])",
    "sum(i for i in 1..min(count(a), count(b)) if b[i] == a[i])",
    "1 if a[1] <= b[2] else 0",
    "(1 if a[1] < b[1] else 0) + a[1]",
]
THROWN = ["face if face == 1 else d3", "face + d2", "d(face)", "d2 + bonus", "d2 + count(a)"]
OF_THROWN = [
    "count(face for face in b if face == 3)",
    "sum(b) + sum(a)",
    "b[1]",
    "max(b)",
    "floor(sum(6 / (face - 3) for face in b))",
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    bodies = [(f"faces({first})", f"faces({second})", read) for first, second in PAIRS for read in OF_PAIRS]
    for first in ("faces(2d3)", "faces((bonus)d3r)", "faces(3d2kh2)", "[1, 2, 2]"):
        bodies += [(first, f"[{item} for face in a]", read) for item in THROWN for read in OF_THROWN]
    rules = "".join(
        f"\n  r{number}: {{inputs: [{{bonus: int}}], outputs: [{{result: int}}], "
        f"steps: [{{a: '{a}'}}, {{b: '{b}'}}, {{result: '{read}'}}]}}"
        for number, (a, b, read) in enumerate(bodies)
    )
    return built(tmp_path_factory.mktemp("hands"), f"rules:{rules}")


def test_against_every_throw(game):
    opinion = Opinion.of(game)
    assert all(opinion.check_odds(rule, {"bonus": 2}, 5_000) for rule in opinion.functions())


@needs("node")
def test_javascript_agrees(game):
    opinion = Opinion.of(game)
    parity = Parity(opinion, game.out / "javascript" / "game")
    for rule in opinion.functions():
        for bonus in (0, 2):
            parity.ask(rule, {"bonus": bonus}, random.Random(1), with_odds=True)
    parity.check()


def test_questions_that_are_too_large_to_list(tmp_path):
    odds = Built(ROOT / "benchmarks" / "rules.yaml", tmp_path, "questions").odds

    def at_least(place, face):
        """The chance that the die in this place of 5d10, from the highest, shows `face` or more."""
        each = Fraction(11 - face, 10)
        return sum(comb(5, count) * each**count * (1 - each) ** (5 - count) for count in range(place, 6))

    wins = (
        (at_least(i, face) - at_least(i, face + 1)) * at_least(i, face + 1)
        for i in range(1, 6)
        for face in range(1, 10)
    )
    assert odds.paired().mean() == sum(wins)
    assert odds.pushed()[2] == comb(10, 2) * Fraction(5, 36) ** 2 * Fraction(31, 36) ** 8
    assert odds.aces()[1] == Fraction(4 * comb(48, 12), comb(52, 13))


def showing_at_least(count, size, chance):
    return sum(comb(size, k) * chance**k * (1 - chance) ** (size - k) for k in range(count, size + 1))


def with_work(game, rule):
    """A rule's odds, or None if it is refused, and the units of work that they took."""
    limits = importlib.import_module(f"{game.package.__name__}._runtime.limits")
    ledger = []
    token = limits.LEDGER.set(ledger)
    try:
        odds = dict(getattr(game.odds, rule)())
    except game.package.RuleError:
        odds = None
    finally:
        limits.LEDGER.reset(token)
    return odds, sum(limits.BUDGET - work.left for work in ledger)


def test_each_spelling_is_cheap(tmp_path):
    game = Built(CASES / "odds" / "spellings.yaml", tmp_path, "spellings")
    found = {rule: with_work(game, rule) for rule in game.json()["rules"] if rule != "successes_in"}
    odds = {rule: own for rule, (own, _) in found.items()}
    assert max(work for _, work in found.values()) < 2_000_000
    assert odds["counted"] == odds["by_a_helper"] == odds["target_set_later"]
    assert odds["counted"][5] == comb(14, 5) * Fraction(2, 5) ** 5 * Fraction(3, 5) ** 9
    assert odds["by_max"] == odds["by_place"] and odds["by_max"][9] == Fraction(9**14 - 8**14, 10**14)
    assert odds["kept"] == odds["summed"] and odds["kept"][30] == showing_at_least(3, 14, Fraction(1, 10))
    assert odds["pairs"] == odds["pairs_apart"]
    assert odds["largest_set"][13] == Fraction(10 * 14 * 9, 10**14)
    assert odds["different_faces"][2] == Fraction(comb(12, 2) * (2**16 - 2), 12**16)
    assert odds["best_of_mixed_dice"][24] == showing_at_least(2, 4, Fraction(1, 12))
    assert odds["third_of_eight_scores"][18] == showing_at_least(3, 8, Fraction(1, 216))
    assert odds["better_than_their_best"][9] == sum(
        Fraction((top**9 - (top - 1) ** 9) * (9 - top) ** 9, 8**18) for top in range(1, 9)
    )
    # Each set of faces that has a straight, times the throws that show just those faces.
    onto = [sum((-1) ** k * comb(size, k) * (size - k) ** 12 for k in range(size + 1)) for size in range(13)]
    sets = ("".join(each) for each in product("01", repeat=12))
    assert odds["has_a_straight"][True] == Fraction(
        sum(onto[each.count("1")] for each in sets if "11111" in each), 12**12
    )


LARGE = {
    "six_scores": (
        "[{a: 3d6}, {b: 3d6}, {c: 3d6}, {e: 3d6}, {f: 3d6}, {g: 3d6}, {result: 'max(a, b, c, e, f, g)'}]",
        18,
        1 - Fraction(215, 216) ** 6,
    ),
    "six_added": (
        "[{a: 3d6}, {b: 3d6}, {c: 3d6}, {e: 3d6}, {f: 3d6}, {g: 3d6}, {result: a + b + c + e + f + g}]",
        19,
        Fraction(18, 6**18),
    ),
    "grown": (
        "[{s: '[]'}, {for: i, in: 1..9, do: [{r: d20}, {s: 's + [r]'}]}, {result: 'highest(s, 2)[2]'}]",
        20,
        showing_at_least(2, 9, Fraction(1, 20)),
    ),
    "middle": ("[{result: 'sum(lowest(highest(faces(15d20), 9), 3))'}]", 60, showing_at_least(9, 15, Fraction(1, 20))),
    "neighbours": (
        "[{h: faces(12d20)}, {result: 'count(i for i in 1..11 if h[i] == h[i + 1])'}]",
        0,
        Fraction(factorial(20) // factorial(8), 20**12),
    ),
    "in_a_record": (
        "[{p: 'Pool(faces(14d10))'}, {result: count(f for f in p.dice if f + p.bonus > 10)}]",
        14,
        Fraction(1, 5**14),
    ),
    "first_seven": (
        (
            "[{c: 'draw(1..60, 11)'}, {lands: 'count(i for i in 1..7 if c[i] <= 24)'}, "
            "{result: 'lands * 100 + count(x for x in c if x <= 24)'}]"
        ),
        203,
        Fraction(comb(24, 2) * comb(36, 5), comb(60, 7)) * Fraction(22 * comb(31, 3), comb(53, 4)),
    ),
    "no_pair": (
        "[{h: 'draw(0..51, 7)'}, {result: 'count(unique([c % 13 for c in h]))'}]",
        7,
        Fraction(comb(13, 7) * 4**7, comb(52, 7)),
    ),
    "many_mixed": (
        "[{result: 'sum(highest(faces(30d12) + faces(30d8) + faces(30d6), 5))'}]",
        60,
        showing_at_least(5, 30, Fraction(1, 12)),
    ),
    "pushed_twice": (
        (
            "[{h: faces(10d6)}, {for: i, in: 1..2, do: [{h: '[f if f == 6 else d6 for f in h]'}]}, "
            "{result: count(f for f in h if f == 6)}]"
        ),
        10,
        Fraction(91, 216) ** 10,
    ),
    "set_as_a_field": (
        "[{p: 'Pool([])'}, {p.dice: faces(14d10)}, {p.bonus: 1}, {result: max(p.dice) + p.bonus}]",
        10,
        Fraction(9**14 - 8**14, 10**14),
    ),
    "dealt_until": (
        """[{cards: 'draw(1..52, 20)'}, {result: 0},
            {for: c, in: cards, do: [{result: result + 1}, {when: c <= 4, then: [stop]}]}]""",
        3,
        Fraction(48 * 47 * 4, 52 * 51 * 50),
    ),
    "a_list_hides_the_item": (
        """[{result: 0}, {for: f, in: faces(9d6), do: [{more: f + 1},
            {result: 'max(result, sum(more for f in 1..2))'}]}]""",
        4,
        Fraction(1, 6**9),
    ),
    "in_a_message": (
        "[{h: faces(30d6)}, {require: count(h) > 0, say: 'There are {h}.'}, {result: count(f for f in h if f == 6)}]",
        0,
        Fraction(5, 6) ** 30,
    ),
    "item_read_afterwards": (
        "[{n: 3}, {f: 0}, {result: 0}, {for: f, in: faces((n)d6), do: [{result: result + 1}]}, {result: result + f}]",
        9,
        Fraction(1, 216),
    ),
    "sized_by_the_hand": (
        (
            "[{mine: faces(3d3)}, {theirs: faces((count(mine))d3)}, "
            "{result: 'count(i for i in 1..3 if mine[i] > theirs[i])'}]"
        ),
        3,
        Fraction(
            sum(all(map(int.__gt__, sorted(each[:3]), sorted(each[3:]))) for each in product(range(3), repeat=6)), 3**6
        ),
    ),
}


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    rules = "".join(f"\n  {name}: {{outputs: [{{result: int}}], steps: {case[0]}}}" for name, case in LARGE.items())
    record = "\n  Pool: {fields: [{dice: list of int}, {bonus: {type: int, default: 2}}]}"
    return built(tmp_path_factory.mktemp("large"), f"rules:{record}{rules}")


@pytest.mark.parametrize("rule", LARGE)
def test_a_hand_too_large_to_list(large, rule):
    (_, result, chance), (odds, work) = LARGE[rule], with_work(large, rule)
    assert odds[result] == chance and sum(odds.values()) == 1 and work < 2_000_000


@needs("node")
def test_javascript_agrees_on_large_hands(large):
    opinion = Opinion.of(large)
    parity = Parity(opinion, large.out / "javascript" / "game")
    for rule in opinion.functions():
        parity.ask(rule, {}, random.Random(1), with_odds=True)
    parity.check()


KEEP_THE_MOST = """
      - most: max(count(f for f in hand if f == v) for v in 1..6)
      - best: max(v for v in 1..6 if count(f for f in hand if f == v) == most)
      - hand: "[f for f in hand if f == best] + faces((5 - most)d6)"
"""


def test_sets_that_are_thrown_again(tmp_path):
    start, end = "\n      - hand: faces(5d6)", "      - result: count(unique(hand)) == 1"
    loop = "\n      - for: throw\n        in: 1..2\n        do:" + KEEP_THE_MOST.replace("      -", "          -")
    bodies = {"looped": loop, "written_out": KEEP_THE_MOST * 2}
    rules = "".join(
        f"\n  {name}:\n    outputs: [{{result: bool}}]\n    steps:{start}{body}{end}" for name, body in bodies.items()
    )
    odds = built(tmp_path, f"rules:{rules}").odds
    # The chance of five alike in three throws of Yahtzee.
    assert odds.looped()[True] == odds.written_out()[True] == Fraction(2_783_176, 6**10)


def test_exploding_dice_with_one_more(tmp_path):
    rule = """
        rules:
          fumble:
            outputs: [{result: bool}]
            steps:
              - shots: faces(3d8!)
              - luck: d6!
              - result: luck == 1 and count(n for n in shots + [luck] if n == 1) > 2
        """
    odds = built(tmp_path, rule).odds.fumble()
    assert 0 <= showing_at_least(2, 3, Fraction(1, 8)) / 6 - odds[True] <= odds.unresolved < 1e-12


@seeds(8)
def test_a_harmless_rewriting_has_the_same_odds_and_about_the_same_work(tmp_path, seed):
    rng, rules = random.Random(seed), dict(HELPERS)
    maker = RandomPools(rng)
    for number in range(3):
        reading = maker.reading(["need", "2"], ["pool", "other"])
        pool, other, need = {"pool": "faces(11d3)"}, {"other": "faces(10d3)"}, {"need": "3"}
        rest = [{"say": "{pool} {other} {need}"}]
        rules[f"helper_{number}"] = {
            "inputs": [{"pool": "list of int"}, {"other": "list of int"}, {"need": "int"}, {"push": "bool"}],
            "value": reading,
        }
        spellings = {
            "plain": [need, pool, other, {"result": reading}],
            "moved": [other, pool, need, {"result": reading}],
            "by_helper": [need, pool, other, {"result": f"helper_{number}(pool, other, need, push)"}],
            "by_variables": [need, {"first": "faces(11d3)"}, other, {"pool": "first"}, {"x": reading}, {"result": "x"}],
        }
        for name, steps in spellings.items():
            inputs = [{"push": {"type": "bool", "default": "true"}}]
            rules[f"{name}_{number}"] = {"inputs": inputs, "outputs": [{"result": "int"}], "steps": steps + rest}
    game = Built(write(tmp_path / "game.yaml", as_text(rules=rules)), tmp_path / "out")
    for number in range(3):
        (odds, work), *others = (with_work(game, f"{name}_{number}") for name in spellings)
        for own, own_work in others:
            assert own == odds, rules[f"helper_{number}"]
            assert odds is None or work / 2 <= own_work <= work * 2, rules[f"helper_{number}"]


@pytest.mark.parametrize(
    "value",
    [
        "d1000000!",
        "sum([f if f == 1 else d6 for f in faces(1000d1000000)])",
        "count(f for f in faces(300d10r<=2x>=8) if f > 6)",
        "draw(1..52, 13)",
    ],
)
def test_what_is_far_too_large_is_refused(tmp_path, value):
    game = built(tmp_path, f"rules: {{huge: {{value: '{value}'}}}}")
    with pytest.raises(game.package.RuleError, match="too large to work out"):
        game.odds.huge()


def test_a_loop_is_refused_early_only_if_it_must_go_on(tmp_path):
    game = built(
        tmp_path,
        """
        rules:
          trek:
            inputs: [{food: int}]
            outputs: [{ours: {type: int, default: 0}}, {theirs: {type: int, default: 0}}]
            steps:
              - for: day
                in: 1..5000
                while: food > 0
                do: [{food: food - 1}, {ours: ours + d10}, {theirs: theirs + d10}]
          endless:
            outputs: [{ours: {type: int, default: 0}}, {theirs: {type: int, default: 0}}]
            steps:
              - {for: day, in: 1..5000, do: [{ours: ours + d10}, {theirs: theirs + d10}]}
        """,
    )
    # A look ahead from the 19th round would have refused it.
    assert game.odds.trek(21).chance(lambda found: found.ours == found.theirs == 21) == Fraction(1, 10**42)
    with pytest.raises(game.package.RuleError, match="grows with each round"):
        game.odds.endless()


def test_a_list_of_a_roll_and_a_value_that_may_be_refused(tmp_path):
    rules = """
        rules:
          made:
            inputs: [{n: int}]
            outputs: [{items: list of int}]
            steps: [{items: "[(n % 3)d2, round(n, step=2)]"}]
          any_list: {inputs: [{n: int}], value: all(true for each in made(n).items)}
    """
    assert built(tmp_path, rules).odds.any_list(2).chance() == 1


def test_a_field_that_nothing_reads_is_still_held_to_its_limit(tmp_path):
    rules = """
        rules:
          Hero: {character: true, fields: [{coins: {type: int, min: 0}}]}
          buy:
            inputs: [{hero: Hero}]
            updates: [hero]
            outputs: [{kinds: int}]
            steps: [{hand: faces(4d6)}, hero.coins -= 5, {kinds: count(unique(hand))}]
    """
    game = write(tmp_path / "game.yaml", manifest(rules))
    assert [cli("odds", game, "buy", f"hero.coins={coins}", "--of", "kinds").exit_code for coins in (4, 5)] == [1, 0]
