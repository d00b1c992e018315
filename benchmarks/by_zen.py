"""The rules as one compiled ZEN expression each.

ZEN has no dice, so Python rolls them the quickest way and passes them in. It checks only the ranges of its inputs,
and its attack knows only a melee blow against a dodge; all of which favours it. `map([x], ...)[0]` is how an
expression names a value, as `#`.
"""

from random import random
from typing import Any

import zen

_TOTAL = "min([thrown + roll_bonus, 12]) + skill_bonus + min([modifier, 8])"
CHECK = zen.compile_expression(
    "roll_bonus < 0 ? null : modifier < -8 ? {possible: false, success: false, total: null, "
    "extra: 0, failures: 4, snake_eyes: false, "
    f"natural_twelve: false}} : map([{_TOTAL}], {{possible: true, success: # >= target, total: #, "
    "extra: max([# - target, 0]), failures: max([target - #, 0]), snake_eyes: thrown == 2, "
    "natural_twelve: thrown == 12})[0]"
)
_TIERS = zip((10, 20, 30, 50, 70, 140), ("unloaded", "light", "heavy", "carry", "lift", "drag"))
_LEVEL = "".join(f"weight <= strength * {limit} ? '{name}' : " for limit, name in _TIERS)
LOAD = zen.compile_expression(f"strength not in [1..6] or weight < 0 ? null : {_LEVEL}'immovable'")
JUMP = zen.compile_expression(
    "strength not in [1..6] or agility not in [1..6] or run_up < 5 or roll_bonus < 0 "
    "or load not in ['unloaded', 'light', 'heavy', "
    "'carry'] or (run_distance != null and run_up > run_distance) ? null : "
    "map([modifier + (load == 'unloaded' ? 0 : load == 'light' ? -2 : -4) + min([floor((run_up - 5) / 5), 3])], "
    "# < -8 ? null : {distance: max([floor((strength + agility + 1) / 2) "
    "+ (min([thrown + roll_bonus, 12]) + athletics + min([#, 8]) - 10) * 0.2, 0])})[0]"
)
_ROLL = "({0}_face == 1 ? max([{1} + 1 - {0}_more, 0]) : {1} + {0}_face + ({0}_face == 10 ? {0}_more : 0))"
_FIRST = _ROLL.format(
    "first", "stat + skill + weapon.accuracy + modifier + luck + (strong ? -3 : 0) + (extra ? -3 : 0)"
)
_SECOND = _ROLL.format("second", "defender.stat + defender.skill + defender.modifier + defender.luck")
_THROUGH = (
    "max([max([damage + min([floor((body - 1) / 2), 6]) * 2 - 4, 0]) "
    "* (strong ? 2 : 1) - defender.armour[spot - 1], 0])"
)
ATTACK = zen.compile_expression(
    "stat < 0 or skill < 0 or body < 1 or luck < 0 ? null : "
    f"map(map([{_FIRST} - {_SECOND}], {{hit: # >= 0, "
    "wound: # >= 15 ? 10 : # >= 13 ? 8 : # >= 10 ? 5 : # >= 7 ? 3 : 0, "
    f"through: # >= 0 ? floor({_THROUGH} * (spot == 1 ? 3 : spot <= 4 ? 1 : 0.5)) : 0}}), "
    "{hit: #.hit, taken: #.through + #.wound, hp: hp - #.through - #.wound, "
    "stunned: #.wound > 0 and save > floor(stun / 10), "
    "condition: hp < #.through + #.wound ? 'dying' : hp - #.through - #.wound <= floor(hp / 5) ? "
    "'wounded' : 'healthy'})[0]"
)


def check(skill_bonus: int, target: int, thrown: int | None = None) -> Any:
    thrown = thrown or int(random() * 6) + int(random() * 6) + 2
    return CHECK.evaluate(
        {"thrown": thrown, "skill_bonus": skill_bonus, "target": target, "modifier": 0, "roll_bonus": 0}
    )


def load_level(strength: int, weight: float) -> Any:
    return LOAD.evaluate({"strength": strength, "weight": weight})


def running_long_jump(strength: int, agility: int, athletics: int, run_up: int, thrown: int | None = None) -> Any:
    thrown = thrown or int(random() * 6) + int(random() * 6) + 2
    given = {
        "thrown": thrown,
        "strength": strength,
        "agility": agility,
        "athletics": athletics,
        "run_up": run_up,
        "modifier": 0,
        "roll_bonus": 0,
        "load": "unloaded",
        "run_distance": None,
    }
    return JUMP.evaluate(given)


def _more(face: int) -> int:
    """The exploding die that follows a 1 or a 10."""
    total, explodes = 0, face in (1, 10)
    while explodes:
        face = int(random() * 10) + 1
        total, explodes = total + face, face == 10
    return total


def attack_dice() -> dict[str, int]:
    first, second = int(random() * 10) + 1, int(random() * 10) + 1
    return {
        "first_face": first,
        "first_more": _more(first),
        "second_face": second,
        "second_more": _more(second),
        "spot": int(random() * 10) + 1,
        "damage": int(random() * 6) + int(random() * 6) + 4,
        "save": int(random() * 10) + 1,
    }


def attack(scene: dict[str, Any], dice: dict[str, int] | None = None) -> Any:
    return ATTACK.evaluate(scene | (dice or attack_dice()))
