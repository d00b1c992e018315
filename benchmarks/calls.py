"""A rolled call, beside the same rule written by hand and in ZEN."""

import random
from collections.abc import Callable
from dataclasses import astuple
from itertools import product

import by_hand
import by_zen
from rulesets import brutal, witcher
from timing import Row, interleaved

ARMOUR = {"head": 3, "torso": 5}
SWORD = witcher.Weapon(kind="sword", damage="2d6+2")
BANDIT = witcher.Defender(hp=25, stun=50, armour=ARMOUR, defence="dodge", stat=6, skill=4)
HAND_SWORD = by_hand.Weapon(2, 6, 2)
HAND_BANDIT = by_hand.Defender(hp=25, stun=50, armour=ARMOUR, defence="dodge", stat=6, skill=4)
SCENE = {
    "stat": 8,
    "skill": 6,
    "body": 5,
    "modifier": 0,
    "luck": 0,
    "strong": False,
    "extra": False,
    "hp": 25,
    "stun": 50,
    "weapon": {"accuracy": 0},
    "defender": {"stat": 6, "skill": 4, "modifier": 0, "luck": 0, "armour": [3, 5, 5, 5, 0, 0, 0, 0, 0, 0]},
}
# From unloaded to too heavy to drag, half of them with a fraction.
WEIGHTS = [12, 25.5, 47, 58.5, 75, 88.25, 140, 190.5, 400, 512.5]
REPEATS = 300
ROUNDS = 21


def _seeded(seed: int, call: Callable[[], object]) -> tuple[object, ...]:
    random.seed(seed)
    return astuple(call())


def _faces(total: int, sides: int) -> list[int]:
    """The faces of an exploding die that came to `total`."""
    return [sides] * (total // sides) + [total % sides] * bool(total)


def check_agreement() -> None:
    """The hand-written rules draw the same faces from the same seed. ZEN's faces are replayed."""
    pairs = [
        (lambda: brutal.check(5, 12), lambda: by_hand.check(5, 12)),
        (lambda: brutal.running_long_jump(3, 4, 5, 10), lambda: by_hand.running_long_jump(3, 4, 5, 10)),
        (lambda: witcher.attack(8, 6, SWORD, BANDIT), lambda: by_hand.attack(8, 6, HAND_SWORD, HAND_BANDIT)),
    ]
    for seed, (ours, theirs) in product(range(2_000), pairs):
        assert _seeded(seed, ours) == _seeded(seed, theirs)
    for strength, weight in product(range(1, 7), [*WEIGHTS, *range(0, 900, 5)]):
        assert (
            brutal.load_level(strength, weight)
            == by_hand.load_level(strength, weight)
            == by_zen.load_level(strength, weight)
        )
    for faces in product(range(1, 7), repeat=2):
        assert vars(brutal.check(5, 12, dice=faces)) == by_zen.check(5, 12, sum(faces))
        jump = brutal.running_long_jump(3, 4, 5, 10, dice=faces)
        assert {"distance": jump.distance} == by_zen.running_long_jump(3, 4, 5, 10, sum(faces))
    for _ in range(2_000):
        dice = by_zen.attack_dice()
        theirs = by_zen.attack(SCENE, dice)
        faces = [
            face for side in ("first", "second") for face in (dice[f"{side}_face"], *_faces(dice[f"{side}_more"], 10))
        ]
        low = max(dice["damage"] - 8, 1)
        faces += [dice["spot"], low, dice["damage"] - 2 - low] * theirs["hit"]
        try:
            ours = witcher.attack(8, 6, SWORD, BANDIT, dice=faces)
        except ValueError:  # a critical wound calls for the save too
            ours = witcher.attack(8, 6, SWORD, BANDIT, dice=[*faces, dice["save"]])
        assert theirs == {name: getattr(ours, name) for name in theirs}


def _repeated(function: Callable[..., object], inputs: list[tuple[object, ...]]) -> Callable[[], None]:
    calls = inputs * (10 * REPEATS // len(inputs))

    def run() -> None:
        for given in calls:
            function(*given)

    return run


def measure() -> list[Row]:
    check_agreement()
    loads = [(3, weight) for weight in WEIGHTS]
    works = {
        "check": [(module.check, [(5, 12)]) for module in (brutal, by_hand, by_zen)],
        "load look-up": [(module.load_level, loads) for module in (brutal, by_hand, by_zen)],
        "running jump": [(module.running_long_jump, [(3, 4, 5, 10)]) for module in (brutal, by_hand, by_zen)],
        "attack": [
            (witcher.attack, [(8, 6, SWORD, BANDIT)]),
            (by_hand.attack, [(8, 6, HAND_SWORD, HAND_BANDIT)]),
            (by_zen.attack, [(SCENE,)]),
        ],
    }
    rows = []
    for work, contenders in works.items():
        times = interleaved(
            {name: _repeated(*pair) for name, pair in zip(("ours", "by hand", "ZEN"), contenders)}, ROUNDS
        )
        rows += [
            Row(work, name, times["ours"] / (10 * REPEATS), times[name] / (10 * REPEATS)) for name in ("by hand", "ZEN")
        ]
    return rows
