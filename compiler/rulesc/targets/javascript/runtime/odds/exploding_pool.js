// Counting the ways of a pool that adds dice to itself, and so has no fixed number of them.

import { anySum, firstThrow, furtherThrows } from "./dice_counts.js";
import { Counts, highestFirst, mapped, power } from "./counter.js";
import { bitLength, sum } from "../numbers.js";
import { keyOf } from "../values.js";

/**
 * Takes the dice one at a time into a state, which is all that matters of the dice so far. Counts are out of `total`.
 */
export class GrowingPool {
  /**
   * Added dice are followed until at most one chance in `rest` is left for each die.
   * @param {import("../pool.js").Pool} pool
   * @param {bigint} rest
   * @param {import("./dice_counts.js").Spend} spend
   */
  constructor(pool, rest, spend) {
    this.pool = pool;
    this.spend = spend;
    this.first = firstThrow(pool, spend);
    this.throws = furtherThrows(pool, this.first, rest, spend);
    spend(pool.size, pool.size * this.throws * bitLength(pool.faceCount));
    this.total = power(this.first.total * power(pool.faceCount, this.throws), pool.size);
  }

  totals() {
    const { pool } = this;
    if (pool.keepsAll) {
      return pool.size
        ? anySum(
            this.states(1, 0, (total, die) => total + die),
            pool.size,
            this.spend,
          )
        : [{ value: 0, ways: 1n }];
    }
    if (pool.drop === undefined) return mapped(this.hands(), sum);
    // The state is the total of all the dice, and those that would be dropped so far.
    const states = this.states(pool.size, [0, []], ([total, dropped], die) => {
      const dice = highestFirst([...dropped, die]);
      return [total + die, (pool.keepsLowest ? dice : dice.reverse()).slice(0, Number(pool.drop))];
    });
    return mapped(states, ([total, dropped]) => total - Number(sum(dropped)));
  }

  hands() {
    const { pool } = this;
    const states = this.states(pool.size, [], (hand, die) => {
      const dice = highestFirst([...hand, die]);
      // A die that is not kept now never will be, while one that is dropped now may yet count.
      return pool.keep === undefined ? dice : pool.keptAmong(dice);
    });
    return mapped(states, (hand) => pool.keptAmong(hand));
  }

  /**
   * One hand standing for all that have the same summary.
   * @param {import("./dice_counts.js").Summary} summary
   */
  alikeHands(summary) {
    const { pool } = this;
    const parts = new Map(pool.faces.map((face) => [pool.limited(face), summary.ofOne(pool.limited(face))]));
    /** @type {Map<string, any>} */
    const samples = new Map([[keyOf([]), []]]);
    const states = this.states(pool.size, [], (soFar, die) => {
      const merged = summary.merged(soFar, parts.get(die) ?? []);
      if (!samples.has(keyOf(merged))) samples.set(keyOf(merged), [...samples.get(keyOf(soFar)), die]);
      return merged;
    });
    return mapped(states, (state) => highestFirst(samples.get(keyOf(state))));
  }

  /**
   * After so many of the pool's own dice, and all that they add.
   * @param {number} dice
   * @param {any} start
   * @param {(state: any, die: number) => any} withDie
   */
  states(dice, start, withDie) {
    const { pool, throws } = this;
    const bits = bitLength(this.total);
    const further = pool.faces.map((value) => ({ value, ways: 1n }));
    let states = [{ value: start, ways: 1n }];
    for (let die = 0; die < dice; die++) {
      const ended = new Counts();
      for (let thrown = 0; thrown <= throws; thrown++) {
        const faces = thrown ? further : this.first.all;
        this.spend(3 * states.length * faces.length, bits);
        // Each throw that is not needed multiplies the ways, so that all are out of one total.
        const unused = power(pool.faceCount, throws - thrown);
        const goingOn = new Counts();
        for (const { value: face, ways: weight } of faces) {
          const [into, factor] = pool.isExploding(face) ? [goingOn, weight] : [ended, weight * unused];
          for (const { value, ways } of states) into.add(withDie(value, pool.limited(face)), ways * factor);
        }
        states = goingOn.all;
      }
      states = ended.all;
    }
    return states;
  }
}
