// The rules in json-logic-engine, compiled, and the check alone in three other engines.
// Dice are methods of the engine. It checks only the ranges of its inputs, and its attack knows only a melee blow
// against a dodge; all of which favours it. `pipe` with `eachKey` is how its rules name a value.

import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import zen from "@gorules/zen-engine";
import { LogicEngine } from "json-logic-engine";
import Publicodes from "publicodes";

const die = (sides) => 1 + Math.floor(Math.random() * sides);
const exploding = (face = die(10)) => (face === 10 ? face + exploding() : face);

const engine = new LogicEngine();
engine.addMethod("die", ([sides]) => die(sides), { sync: true });
engine.addMethod("floor", ([number]) => Math.floor(number), { sync: true });
engine.addMethod(
  "skill",
  ([base]) => {
    const face = die(10);
    return face === 1 ? Math.max(base + 1 - exploding(), 0) : base + face + (face === 10 ? exploding() : 0);
  },
  { sync: true },
);

const v = (name) => ({ var: name });
const [add, minus, times, over, min, max, floor] = ["+", "-", "*", "/", "min", "max", "floor"].map(
  (name) =>
    (...operands) => ({ [name]: operands }),
);
const is = (left, sign, right) => ({ [sign]: [left, right] });
const when = (...arms) => ({ if: arms });
const kept = (...names) => Object.fromEntries(names.map((name) => [name, v(name)]));
const steps = (...each) => ({ pipe: each.map((values) => ({ eachKey: values })) });
const unless = (faults, rule) => engine.build(when({ or: faults }, null, rule));
const outside = (name) => [is(v(name), "<", 1), is(v(name), ">", 6)];
const twoDice = add({ die: [6] }, { die: [6] });

export const logic = {
  check: unless(
    [is(v("roll_bonus"), "<", 0), is(v("modifier"), "<", -8)],
    steps(
      { thrown: twoDice, rest: add(v("skill_bonus"), min(v("modifier"), 8)), ...kept("roll_bonus", "target") },
      { total: add(min(add(v("thrown"), v("roll_bonus")), 12), v("rest")), ...kept("thrown", "target") },
      {
        possible: true,
        success: is(v("total"), ">=", v("target")),
        total: v("total"),
        extra: max(minus(v("total"), v("target")), 0),
        failures: max(minus(v("target"), v("total")), 0),
        snake_eyes: is(v("thrown"), "===", 2),
        natural_twelve: is(v("thrown"), "===", 12),
      },
    ),
  ),
  load_level: unless(
    [...outside("strength"), is(v("weight"), "<", 0)],
    when(
      ...Object.entries({ unloaded: 10, light: 20, heavy: 30, carry: 50, lift: 70, drag: 140 }).flatMap(
        ([name, limit]) => [is(v("weight"), "<=", times(v("strength"), limit)), name],
      ),
      "immovable",
    ),
  ),
  running_long_jump: unless(
    [
      ...outside("strength"),
      ...outside("agility"),
      is(v("run_up"), "<", 5),
      is(v("roll_bonus"), "<", 0),
      { "!": { in: [v("load"), ["unloaded", "light", "heavy", "carry"]] } },
    ],
    steps(
      {
        modifier: add(
          v("modifier"),
          when(is(v("load"), "===", "unloaded"), 0, is(v("load"), "===", "light"), -2, -4),
          min(floor(over(minus(v("run_up"), 5), 5)), 3),
        ),
        fifths: add(
          times(floor(over(add(v("strength"), v("agility"), 1), 2)), 5),
          min(add(twoDice, v("roll_bonus")), 12),
          v("athletics"),
          -10,
        ),
      },
      { distance: when(is(v("modifier"), "<", -8), null, over(max(add(v("fifths"), min(v("modifier"), 8)), 0), 5)) },
    ),
  ),
  attack: unless(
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
        wound: when(
          ...[
            [15, 10],
            [13, 8],
            [10, 5],
            [7, 3],
          ].flatMap(([least, damage]) => [is(v("margin"), ">=", least), damage]),
          0,
        ),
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
  ),
};

// Its own generator would not follow the seed of the others.
NumberGenerator.generator.engine = { next: () => die(6) - 1 };

const publicodes = new Publicodes({
  thrown: 7,
  skill: 0,
  target: 10,
  total: "thrown + skill",
  success: "total >= target",
});

export const checks = {
  ZEN: ({ skill_bonus, target }) =>
    zen.evaluateExpressionSync("map([min([thrown, 12]) + skill_bonus], {total: #, success: # >= target})[0]", {
      thrown: die(6) + die(6),
      skill_bonus,
      target,
    }),
  "rpg-dice-roller": ({ skill_bonus, target }) => {
    const { total } = new DiceRoll(`2d6+${skill_bonus}`);
    return { total, success: total >= target };
  },
  Publicodes: ({ skill_bonus, target }) => {
    publicodes.setSituation({ thrown: die(6) + die(6), skill: skill_bonus, target });
    return { total: publicodes.evaluate("total").nodeValue, success: publicodes.evaluate("success").nodeValue };
  },
};
