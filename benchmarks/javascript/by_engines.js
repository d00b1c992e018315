// The rules in json-logic-engine, compiled, and the check alone in three other engines.
// json-logic-engine checks only the ranges of its inputs, which favours it. Its attack is in `logic_attack.js`.

import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import zen from "@gorules/zen-engine";
import Publicodes from "publicodes";

import { add, die, floor, is, kept, max, min, minus, over, steps, times, twoDice, unless, v, when } from "./logic.js";

const outside = (name) => [is(v(name), "<", 1), is(v(name), ">", 6)];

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
