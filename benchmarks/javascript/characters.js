// Prints the seconds of a call on characters and of a fight's odds, each beside its rival, as JSON.

import assert from "node:assert/strict";

import { interleaved } from "./timing.js";

const game = await import(`${process.argv[2]}/index.js`);
const odds = await import(`${process.argv[2]}/odds.js`);
const given = JSON.parse(process.argv[3]);
// A miss gives each back with all its 30 fields.
const [attacker, target] = given.map((each) => game.strike({ attacker: each, target: each }, { dice: [1] }).target);
const die = (sides) => Math.floor(Math.random() * sides) + 1;

/** Frozen objects stand for Python's frozen dataclasses. */
function strike({ attacker, target }) {
  const hit = die(20) + attacker.bonus >= target.armour;
  const struck = hit ? Object.freeze({ ...target, hp: Math.max(target.hp - (die(8) + attacker.might), 0) }) : target;
  return Object.freeze({ hit, target: struck });
}

const inputs = { attacker: Object.freeze(attacker), target: Object.freeze(target) };
const random = Math.random;
for (let seed = 1; seed <= 200; seed++) {
  const [ours, theirs] = [game.strike, strike].map((call) => {
    let state = seed * 7919;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    return call(inputs);
  });
  assert.deepEqual(ours, theirs);
}
Math.random = random;

const numbers = ["first", "second"].flatMap((who, place) =>
  Object.entries(given[place]).map(([field, value]) => [`${who}_${field}`, value]),
);
const [fighters, bare] = [{ first: attacker, second: target }, Object.fromEntries(numbers)];
assert.equal(JSON.stringify(odds.fight(fighters)), JSON.stringify(odds.bare_fight(bare)));

const call = await interleaved("call", [
  ["ours", [game.strike, [inputs]]],
  ["theirs", [strike, [inputs]]],
]);
const fight = await interleaved("fight", [
  ["ours", [odds.fight, [fighters]]],
  ["theirs", [odds.bare_fight, [bare]]],
]);
console.log(JSON.stringify([call, fight]));
