// Counting a hand that is compared with another, or that another is made from die by die.

import { Samples, alikeHands, withOneMore } from "./dice_counts.js";
import { combinations, power, waysIn } from "./counter.js";
import { bitLength } from "../numbers.js";
import { Outcomes, known } from "./tallies.js";

/** @typedef {import("./counter.js").Count} Count */
/** @typedef {import("./dice_counts.js").Spend} Spend */
/**
 * So many like dice.
 * @typedef {{all: Count[], total: bigint, count: number}} Group
 */

/**
 * How the highest `compared` dice of two sorted hands compare: 1 where the first's is the higher, 0 or -1. It deals the
 * faces from the highest down. A place that one hand fills before the other is that hand's.
 * @param {Count[][]} dice
 * @param {number[]} sizes
 * @param {number} compared
 * @param {Spend} spend
 * @returns {Count[]}
 */
export function pairedSigns(dice, sizes, compared, spend) {
  const bits = sizes[0] * bitLength(waysIn(dice[0])) + sizes[1] * bitLength(waysIn(dice[1]));
  const weights = dice.map((die) => new Map(die.map(({ value, ways }) => [value, ways])));
  // By the number of dice that each hand has: the signs so far, as the digits 2, 1 and 0, and their ways.
  let states = new Map([["0 0", new Map([["", 1n]])]]);
  for (const face of [...new Set(dice.flat().map(({ value }) => value))].sort((first, second) => second - first)) {
    /** @type {typeof states} */
    const grown = new Map();
    for (const [key, signs] of states) {
      const has = key.split(" ").map(Number);
      const [first, second] = weights.map((weight, side) => showing(weight.get(face) ?? 0n, sizes[side], has[side]));
      spend(signs.size * first.length * second.length, bits);
      for (const ours of first) {
        for (const theirs of second) {
          let more = "";
          for (let place = Math.max(...has); place < Math.min(Math.max(ours.value, theirs.value), compared); place++) {
            more += 1 + Number(place < ours.value) - Number(place < theirs.value);
          }
          const [into, factor] = [
            known(grown, `${ours.value} ${theirs.value}`, () => new Map()),
            ours.ways * theirs.ways,
          ];
          for (const [soFar, ways] of signs) into.set(soFar + more, (into.get(soFar + more) ?? 0n) + ways * factor);
        }
      }
    }
    states = grown;
  }
  return [...(states.get(sizes.join(" ")) ?? [])].map(([digits, ways]) => ({
    value: [...digits].map((digit) => Number(digit) - 1),
    ways,
  }));
}

/**
 * Each number of dice that a hand may have once a face is dealt, with its ways.
 * @param {bigint} weight
 * @param {number} size
 * @param {number} has
 */
function showing(weight, size, has) {
  return Array.from({ length: weight ? size - has + 1 : 1 }, (_, more) => ({
    value: has + more,
    ways: combinations(size - has, more) * power(weight, more),
  }));
}

/**
 * One hand for each summary of some groups of like dice.
 * @param {Group[]} groups
 * @param {import("./dice_counts.js").Summary} summary
 * @param {Spend} spend
 */
export function changedHand(groups, summary, spend) {
  const total = groups.reduce((product, group) => product * power(group.total, group.count), 1n);
  if (groups.length === 1) return new Outcomes(alikeHands(groups[0].all, groups[0].count, summary, spend), total);
  let hands = new Samples().add([], () => [], 1n).all;
  for (const { all, count } of groups) {
    const kinds = all.map(({ value, ways }) => ({ summary: summary.ofOne(value), hand: [value], ways }));
    for (let die = 0; die < count; die++) {
      spend(3 * hands.length * kinds.length, bitLength(total));
      hands = withOneMore(hands, kinds, summary);
    }
  }
  return new Outcomes(
    hands.map(({ hand, ways }) => ({ value: hand, ways })),
    total,
  );
}
