// Prints the seconds of an explained call and of the plain one, as JSON.

import assert from "node:assert/strict";

import { interleaved } from "./timing.js";
import { WORKS } from "./works.js";

const found = {};
for (const work of ["check", "running jump", "attack"]) {
  const [rule, inputs] = WORKS[work];
  const folder = `../../generated/javascript/${rule === "attack" ? "witcher" : "brutal"}`;
  const plain = (await import(`${folder}/index.js`))[rule];
  const explained = (await import(`${folder}/explain.js`))[rule];
  const told = explained(inputs[0]);
  assert.deepEqual(told.result, plain(inputs[0], { dice: told.dice }));
  const contenders = { explained: [(given) => String(explained(given)), inputs], plain: [plain, inputs] };
  const times = await interleaved(work, Object.entries(contenders));
  found[work] = [times.explained, times.plain];
}
console.log(JSON.stringify(found));
