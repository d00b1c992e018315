"""The rules as a programmer would write them: `randint`, frozen dataclasses, and the same checks of the inputs."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from random import randint


def whole(name: str, value: int, low: int | None = None, high: int | None = None) -> None:
    if not isinstance(value, int) or isinstance(value, bool):
        raise TypeError(f"{name} must be a whole number")
    if (low is not None and value < low) or (high is not None and value > high):
        raise ValueError(f"{name} is out of range")


def flag(name: str, value: bool) -> None:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False")


@dataclass(frozen=True)
class Check:
    possible: bool
    success: bool
    total: int | None
    extra: int
    failures: int
    snake_eyes: bool
    natural_twelve: bool


def check(skill_bonus: int, target: int = 10, modifier: int = 0, roll_bonus: int = 0, opposed: bool = False) -> Check:
    whole("skill_bonus", skill_bonus)
    whole("target", target)
    whole("modifier", modifier)
    whole("roll_bonus", roll_bonus, 0)
    flag("opposed", opposed)
    if modifier < -8:
        return Check(False, False, None, 0, 4, False, False)
    thrown = randint(1, 6) + randint(1, 6)
    total = min(thrown + roll_bonus, 12) + skill_bonus + min(modifier, 8)
    margin = 0 if opposed else total - target
    return Check(True, margin >= 0 and not opposed, total, max(margin, 0), max(-margin, 0), thrown == 2, thrown == 12)


class Load(StrEnum):
    UNLOADED = "unloaded"
    LIGHT = "light"
    HEAVY = "heavy"
    CARRY = "carry"
    LIFT = "lift"
    DRAG = "drag"
    IMMOVABLE = "immovable"


LOAD_LIMITS = {strength: list(zip(Load, [strength * n for n in (10, 20, 30, 50, 70, 140)])) for strength in range(1, 7)}
LOAD_PENALTY = {Load.UNLOADED: 0, Load.LIGHT: -2, Load.HEAVY: -4, Load.CARRY: -4}


def load_level(strength: int, weight: float) -> Load:
    whole("strength", strength, 1, 6)
    if not isinstance(weight, (int, float)) or isinstance(weight, bool) or not math.isfinite(weight) or weight < 0:
        raise ValueError("weight must be a number of at least 0")
    for load, limit in LOAD_LIMITS[strength]:
        if weight <= limit:
            return load
    return Load.IMMOVABLE


@dataclass(frozen=True)
class Jump:
    distance: float
    knocked_down: bool = False


def running_long_jump(
    strength: int,
    agility: int,
    athletics: int,
    run_up: int = 5,
    load: Load = Load.UNLOADED,
    modifier: int = 0,
    roll_bonus: int = 0,
    run_distance: int | None = None,
) -> Jump:
    whole("strength", strength, 1, 6)
    whole("agility", agility, 1, 6)
    whole("run_up", run_up, 5)
    whole("modifier", modifier)
    if load not in LOAD_PENALTY:
        raise ValueError("cannot run with this load")
    if run_distance is not None:
        whole("run_distance", run_distance, run_up)
    attempt = check(athletics, 10, modifier + LOAD_PENALTY[load] + min((run_up - 5) // 5, 3), roll_bonus)
    if not attempt.possible:
        raise ValueError("the jump is impossible")
    return Jump(max((strength + agility + 1) // 2 * 5 + attempt.extra - attempt.failures, 0) / 5)


@dataclass(frozen=True)
class Weapon:
    dice: int
    sides: int
    bonus: int
    accuracy: int = 0
    melee: bool = True
    arrows: bool = False


@dataclass(frozen=True)
class Defender:
    hp: int
    stun: int
    max_hp: int | None = None
    armour: dict[str, int] = field(default_factory=dict)
    natural_armour: int = 0
    player: bool = False
    defence: str | None = None
    stat: int = 0
    skill: int = 0
    modifier: int = 0
    luck: int = 0
    extra: bool = False
    dodge_total: int | None = None
    limb: str | None = None
    target: int = 10


@dataclass(frozen=True)
class Attack:
    hit: bool
    location: str | None
    critical: str
    taken: int
    hp: int
    condition: str
    armour: dict[str, int]
    stunned: bool
    wear: int
    may_move: bool
    luck_spent: int
    defender_luck_spent: int
    dodge_total: int | None


# Each location's penalty to aim at, and its multiplier.
LOCATIONS = {
    "head": (-6, 3),
    "torso": (-1, 1),
    "right_arm": (-3, 0.5),
    "left_arm": (-3, 0.5),
    "right_leg": (-2, 0.5),
    "left_leg": (-2, 0.5),
}
LOCATION_BY_FACE = ["head", *["torso"] * 3, "right_arm", "left_arm", *["right_leg"] * 2, *["left_leg"] * 2]
# Each defence's modifier, whether it stops arrows, and its wear.
DEFENCES = {
    "dodge": (0, True, 0),
    "reposition": (0, True, 0),
    "block": (0, False, 1),
    "shield": (0, True, 1),
    "limb": (0, False, 0),
    "parry": (-3, False, 0),
}
STRIKES = {"normal": (0, 1), "strong": (-3, 2)}
CRITICALS = [(15, "deadly", 10), (13, "difficult", 8), (10, "complex", 5), (7, "simple", 3)]


def exploding() -> int:
    total = face = randint(1, 10)
    while face == 10:
        face = randint(1, 10)
        total += face
    return total


def skill_roll(base: int) -> int:
    face = randint(1, 10)
    if face == 1:
        return max(base + 1 - exploding(), 0)
    return base + face + (exploding() if face == 10 else 0)


def attack(
    stat: int,
    skill: int,
    weapon: Weapon,
    defender: Defender,
    body: int = 5,
    modifier: int = 0,
    luck: int = 0,
    strike: str = "normal",
    extra: bool = False,
    aim: str | None = None,
    player: bool = True,
) -> Attack:
    whole("stat", stat, 0)
    whole("skill", skill, 0)
    whole("body", body, 1)
    whole("modifier", modifier)
    whole("luck", luck, 0)
    flag("extra", extra)
    flag("player", player)
    if not isinstance(weapon, Weapon) or not isinstance(defender, Defender):
        raise TypeError("give a Weapon and a Defender")
    if strike not in STRIKES or (aim is not None and aim not in LOCATIONS):
        raise ValueError("unknown strike or location")
    defence = defender.defence
    if defence and weapon.arrows and not DEFENCES[defence][1]:
        raise ValueError("that does not stop arrows")
    if (defence == "limb" and defender.limb in (None, "head", "torso")) or (
        defender.dodge_total is not None and defence != "dodge"
    ):
        raise ValueError("the defence is not complete")
    base = (
        stat + skill + weapon.accuracy + modifier + STRIKES[strike][0] - 3 * extra + (LOCATIONS[aim][0] if aim else 0)
    )
    total = skill_roll(base + luck)
    against, their_luck = defender.dodge_total if defence else defender.target, 0
    if defence and against is None:
        their_luck = defender.luck
        against = skill_roll(
            defender.stat + defender.skill + defender.modifier + DEFENCES[defence][0] - 3 * defender.extra + their_luck
        )
    margin = total - against
    hit = margin > 0 or (margin == 0 and defence is not None and player and not defender.player)
    location, critical, wound, wear, may_move = None, "no_wound", 0, 0, False
    if hit:
        for least, name, damage in CRITICALS:
            if margin >= least:
                critical, wound = name, damage
                break
        location = aim or LOCATION_BY_FACE[randint(1, 10) - 1]
    elif defence == "limb":
        hit, location = True, defender.limb
    elif defence:
        wear, may_move = DEFENCES[defence][2], defence == "reposition"
    taken, stunned, armour = 0, False, defender.armour
    if location:
        damage = sum(randint(1, weapon.sides) for _ in range(weapon.dice)) + weapon.bonus
        damage = max(damage + (min((body - 1) // 2, 6) * 2 - 4 if weapon.melee else 0), 0) * STRIKES[strike][1]
        through = max(damage - armour.get(location, 0), 0)
        if through and location in armour:
            armour = {**armour, location: max(armour[location] - 1, 0)}
        taken = int(max(through - defender.natural_armour, 0) * LOCATIONS[location][1]) + wound
        stunned = bool(wound) and randint(1, 10) > defender.stun // 10
    hp = defender.hp - taken
    condition = "dying" if hp < 0 else "wounded" if hp <= max(defender.max_hp or defender.hp, 1) // 5 else "healthy"
    dodge_total = against if defence == "dodge" else None
    return Attack(
        hit, location, critical, taken, hp, condition, armour, stunned, wear, may_move, luck, their_luck, dodge_total
    )
