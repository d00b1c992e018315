// Prints the seconds of a rolled call for each contender, as JSON.

import assert from "node:assert/strict";

import * as brutal from "../../generated/javascript/brutal/index.js";
import * as witcher from "../../generated/javascript/witcher/index.js";
import { checks, logic } from "./by_engines.js";
import * as byHand from "./by_hand.js";
import { attack, oneCaseOfAttack } from "./logic_attack.js";

const ROUNDS = 21;
const ROUND_MS = 15;

const defender = { hp: 25, stun: 50, armour: { head: 3, torso: 5 }, defence: "dodge", stat: 6, skill: 4 };
const weapon = { kind: "sword", damage: "2d6+2" };
// Each has the rule, its inputs, and the defaults that json-logic-engine must be given too.
const WORKS = {
  check: ["check", [{ skill_bonus: 5, target: 12 }], { modifier: 0, roll_bonus: 0 }],
  "load look-up": [
    "load_level",
    [12, 25.5, 47, 58.5, 75, 88.25, 140, 190.5, 400, 512.5].map((weight) => ({ strength: 3, weight })),
    {},
  ],
  "running jump": [
    "running_long_jump",
    [{ strength: 3, agility: 4, athletics: 5, run_up: 10 }],
    { modifier: 0, roll_bonus: 0, load: "unloaded" },
  ],
  attack: [
    "attack",
    [{ stat: 8, skill: 6, weapon, defender }],
    {
      ...{ body: 5, modifier: 0, luck: 0, strike: "normal", extra: false, aim: null, player: true },
      weapon: { ...weapon, accuracy: 0, durability: 0 },
      defender: { ...defender, modifier: 0, luck: 0, natural_armour: 0, dodge_total: null, target: 10 },
    },
  ],
};

function contendersFor([rule, inputs, defaults]) {
  const filledIn = inputs.map((given) => JSON.parse(JSON.stringify({ ...given, ...defaults })));
  const contenders = {
    ours: [(rule === "attack" ? witcher : brutal)[rule], inputs],
    "by hand": [byHand[rule], inputs],
    "json-logic-engine": [{ ...logic, attack }[rule], filledIn],
  };
  if (rule === "attack") contenders["json-logic-engine, one case"] = [oneCaseOfAttack, filledIn];
  for (const [name, check] of Object.entries(rule === "check" ? checks : {})) contenders[name] = [check, inputs];
  return Object.entries(contenders);
}

/** From one seed, all must give what ours does, as far as they give anything. */
function checkAgreement() {
  for (const work of Object.values(WORKS)) {
    for (let seed = 1; seed <= 2000; seed++) {
      const [ours, ...others] = contendersFor(work).map(([, [call, inputs]]) => {
        let state = seed * 7919;
        Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
        return call(inputs[seed % inputs.length]);
      });
      for (const theirs of others) assert.deepEqual(typeof ours === "string" ? theirs : { ...ours, ...theirs }, ours);
    }
  }
}

/** Each contender has a loop of its own, as it would in a program, and its results are kept. */
async function timer(name, call, inputs) {
  const { timeOf } = await import(`./loop.js?${encodeURIComponent(name)}`);
  let times = 100;
  while (timeOf(call, inputs, times) * times < ROUND_MS / 1000) times *= 2;
  return () => timeOf(call, inputs, times);
}

if (process.argv[2] === "check") {
  checkAgreement();
} else {
  const found = {};
  for (const [work, details] of Object.entries(WORKS)) {
    const timers = [];
    for (const [name, [call, inputs]] of contendersFor(details))
      timers.push([name, await timer(work + name, call, inputs), []]);
    for (let round = 0; round < ROUNDS; round++) for (const [, time, times] of timers) times.push(time());
    found[work] = Object.fromEntries(timers.map(([name, , times]) => [name, times.sort((a, b) => a - b)[ROUNDS >> 1]]));
  }
  console.log(JSON.stringify(found));
}
