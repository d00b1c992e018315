// The Witcher's attack for json-logic-engine: as much of it as `by_hand.js` has, and then one case of it alone.

import { add, floor, is, kept, max, min, minus, over, steps, times, twoDice, unless, v, when } from "./logic.js";

const own = (name) => v(`given.${name}`);
const theirs = (name) => v(`given.defender.${name}`);
const and = (...conditions) => ({ and: conditions });
const or = (...conditions) => ({ or: conditions });
const not = (condition) => ({ "!": condition });
const isSet = (value) => is(value, "!==", null);
/** A column of a table, as a chain of tests. */
const by = (key, cells, rest) =>
  when(...Object.entries(cells).flatMap(([id, cell]) => [is(key, "===", id), cell]), rest);
const from = (key, bands, rest) => when(...bands.flatMap(([least, cell]) => [is(key, ">=", least), cell]), rest);
const defends = (how) => is(theirs("defence"), "===", how);

const UNSIGNED =
  "stat skill luck weapon.durability defender.stun defender.stat defender.skill defender.luck defender.natural_armour";
const [defence, limb] = [v("defender.defence"), v("defender.limb")];
const REFUSED = [
  ...UNSIGNED.split(" ").map((name) => is(v(name), "<", 0)),
  is(v("body"), "<", 1),
  and(is(v("weapon.kind"), "===", "bow"), by(defence, { block: true, limb: true, parry: true }, false)),
  and(is(defence, "===", "limb"), or(not(limb), is(limb, "===", "head"), is(limb, "===", "torso"))),
  and(isSet(v("defender.dodge_total")), is(defence, "!==", "dodge")),
];

const AIM = { head: -6, torso: -1, right_arm: -3, left_arm: -3 };
const BY_FACE = [
  [9, "left_leg"],
  [7, "right_leg"],
  [6, "left_arm"],
  [5, "right_arm"],
  [2, "torso"],
];
const WOUNDS = [
  [15, 10],
  [13, 8],
  [10, 5],
  [7, 3],
];

const base = add(
  ...["stat", "skill", "weapon.accuracy", "modifier", "luck"].map(v),
  by(v("strike"), { strong: -3 }, 0),
  when(v("extra"), -3, 0),
  when(v("aim"), by(v("aim"), AIM, -2), 0),
);
const guard = add(
  ...["stat", "skill", "modifier", "luck"].map((name) => v(`defender.${name}`)),
  by(defence, { parry: -3 }, 0),
  when(v("defender.extra"), -3, 0),
);
const margin = minus(v("total"), v("against"));
const meleeBonus = when(
  is(own("weapon.kind"), "===", "sword"),
  minus(times(min(floor(over(minus(own("body"), 1), 2)), 6), 2), 4),
  0,
);
const damage = times(max(add({ roll: [own("weapon.damage")] }, meleeBonus), 0), by(own("strike"), { strong: 2 }, 1));
const stopping = or({ at: [theirs("armour"), v("location")] }, 0);
const left = minus(theirs("hp"), v("taken"));
const wins = or(
  is(margin, ">", 0),
  and(is(margin, "===", 0), isSet(theirs("defence")), own("player"), not(theirs("player"))),
);

export const attack = unless(
  REFUSED,
  steps(
    {
      given: v(""),
      total: { skill: [base] },
      against: when(
        isSet(v("defender.dodge_total")),
        v("defender.dodge_total"),
        defence,
        { skill: [guard] },
        v("defender.target"),
      ),
    },
    {
      wound: from(margin, WOUNDS, 0),
      wins,
      face: when(and(wins, not(own("aim"))), { die: [10] }, 0),
      ...kept("given", "against"),
    },
    {
      location: when(
        v("wins"),
        or(own("aim"), from(v("face"), BY_FACE, "head")),
        defends("limb"),
        theirs("limb"),
        null,
      ),
      damage: when(or(v("wins"), defends("limb")), damage, 0),
      ...kept("given", "against", "wound"),
    },
    {
      taken: when(
        v("location"),
        add(
          v("wound"),
          floor(
            times(
              max(minus(max(minus(v("damage"), stopping), 0), theirs("natural_armour")), 0),
              by(v("location"), { head: 3, torso: 1 }, 0.5),
            ),
          ),
        ),
        0,
      ),
      armour: when(
        and(v("location"), stopping, is(v("damage"), ">", stopping)),
        { put: [theirs("armour"), v("location"), minus(stopping, 1)] },
        theirs("armour"),
      ),
      ...kept("given", "against", "wound", "location"),
    },
    {
      hit: isSet(v("location")),
      critical: from(
        v("wound"),
        [
          [10, "deadly"],
          [8, "difficult"],
          [5, "complex"],
          [3, "simple"],
        ],
        "no_wound",
      ),
      hp: left,
      condition: when(
        is(left, "<", 0),
        "dying",
        is(left, ">", floor(over(max(or(theirs("max_hp"), theirs("hp")), 1), 5))),
        "healthy",
        "wounded",
      ),
      stunned: and(is(v("wound"), ">", 0), is({ die: [10] }, ">", floor(over(theirs("stun"), 10)))),
      wear: when(v("location"), 0, by(theirs("defence"), { block: 1, shield: 1 }, 0)),
      may_move: and(not(v("location")), defends("reposition")),
      luck_spent: own("luck"),
      defender_luck_spent: when(and(theirs("defence"), not(isSet(theirs("dodge_total")))), theirs("luck"), 0),
      dodge_total: when(defends("dodge"), v("against"), null),
      ...kept("location", "taken", "armour"),
    },
  ),
);

/** Only a sword against a dodge, with 5 of the 13 outputs. */
export const oneCaseOfAttack = unless(
  [is(v("stat"), "<", 0), is(v("skill"), "<", 0), is(v("body"), "<", 1), is(v("luck"), "<", 0)],
  steps(
    {
      margin: minus(
        { skill: [add(v("stat"), v("skill"), v("weapon.accuracy"), v("modifier"), v("luck"))] },
        { skill: [add(v("defender.stat"), v("defender.skill"), v("defender.modifier"), v("defender.luck"))] },
      ),
      ...kept("body", "defender"),
    },
    {
      hit: is(v("margin"), ">=", 0),
      wound: from(v("margin"), WOUNDS, 0),
      spot: when(is(v("margin"), ">=", 0), { die: [10] }, 0),
      damage: when(
        is(v("margin"), ">=", 0),
        add(twoDice, 2, times(min(floor(over(minus(v("body"), 1), 2)), 6), 2), -4),
        0,
      ),
      ...kept("defender"),
    },
    {
      taken: add(
        v("wound"),
        floor(
          when(
            is(v("spot"), "===", 1),
            times(max(minus(v("damage"), v("defender.armour.head")), 0), 3),
            is(v("spot"), "<=", 4),
            max(minus(v("damage"), v("defender.armour.torso")), 0),
            over(v("damage"), 2),
          ),
        ),
      ),
      stunned: { and: [is(v("wound"), ">", 0), is({ die: [10] }, ">", floor(over(v("defender.stun"), 10)))] },
      hp: v("defender.hp"),
      ...kept("hit"),
    },
    {
      ...kept("hit", "taken", "stunned"),
      hp: minus(v("hp"), v("taken")),
      condition: when(
        is(v("hp"), "<", v("taken")),
        "dying",
        is(minus(v("hp"), v("taken")), "<=", floor(over(v("hp"), 5))),
        "wounded",
        "healthy",
      ),
    },
  ),
);
