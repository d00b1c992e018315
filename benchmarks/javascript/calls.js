// Prints the seconds of a rolled call for each contender, as JSON.

import assert from "node:assert/strict";

import * as brutal from "../../generated/javascript/brutal/index.js";
import * as witcher from "../../generated/javascript/witcher/index.js";
import { checks, logic } from "./by_engines.js";
import * as byHand from "./by_hand.js";
import { attack, oneCaseOfAttack } from "./logic_attack.js";
import { interleaved } from "./timing.js";
import { WORKS } from "./works.js";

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

if (process.argv[2] === "check") {
  checkAgreement();
} else {
  const found = {};
  for (const [work, details] of Object.entries(WORKS)) found[work] = await interleaved(work, contendersFor(details));
  console.log(JSON.stringify(found));
}
