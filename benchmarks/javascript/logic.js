// Shorthands for the rules of json-logic-engine, compiled. Dice are methods of the engine, and `pipe` with `eachKey` is how
// its rules name a value.

import { LogicEngine } from "json-logic-engine";

import { diceOf } from "./by_hand.js";

export const die = (sides) => 1 + Math.floor(Math.random() * sides);
const exploding = (face = die(10)) => (face === 10 ? face + exploding() : face);

function roll(notation) {
  const { count, sides, bonus } = diceOf(notation);
  let total = bonus;
  for (let thrown = 0; thrown < count; thrown++) total += die(sides);
  return total;
}

const engine = new LogicEngine();
engine.addMethod("die", ([sides]) => die(sides), { sync: true });
engine.addMethod("roll", ([notation]) => roll(notation), { sync: true });
engine.addMethod("at", ([entries, key]) => entries[key] ?? null, { sync: true });
engine.addMethod("put", ([entries, key, value]) => ({ ...entries, [key]: value }), { sync: true });
engine.addMethod("floor", ([number]) => Math.floor(number), { sync: true });
engine.addMethod(
  "skill",
  ([base]) => {
    const face = die(10);
    return face === 1 ? Math.max(base + 1 - exploding(), 0) : base + face + (face === 10 ? exploding() : 0);
  },
  { sync: true },
);

export const v = (name) => ({ var: name });
export const [add, minus, times, over, min, max, floor] = ["+", "-", "*", "/", "min", "max", "floor"].map(
  (name) =>
    (...operands) => ({ [name]: operands }),
);
export const is = (left, sign, right) => ({ [sign]: [left, right] });
export const when = (...arms) => ({ if: arms });
export const kept = (...names) => Object.fromEntries(names.map((name) => [name, v(name)]));
export const steps = (...each) => ({ pipe: each.map((values) => ({ eachKey: values })) });
export const unless = (faults, rule) => engine.build(when({ or: faults }, null, rule));
export const twoDice = add({ die: [6] }, { die: [6] });
