// Counting the ways in which dice can fall.

import { Counts, combinations, highestFirst, mapped, power, waysIn } from "./counter.js";
import { bitLength, compare } from "../numbers.js";
import { keyOf } from "../values.js";

/** @typedef {import("./counter.js").Count} Count */
/** @typedef {import("../pool.js").Pool} Pool */
/**
 * Counts work on numbers of so many bits against the limit.
 * @typedef {(operations: number, bits: number) => void} Spend
 */
/** @typedef {{all: Count[], total: bigint}} Ways */

/**
 * The face that stands on one die of the pool, after any reroll.
 * @param {Pool} pool
 * @param {Spend} spend
 * @returns {Ways}
 */
export function firstThrow(pool, spend) {
  spend(pool.faceCount, 0);
  const [sides, rerolled] = [BigInt(pool.faceCount), BigInt(pool.rerolledFaces.length)];
  if (!rerolled || pool.rerollsAgain) {
    const standing = pool.faces.filter((face) => !pool.isRerolled(face));
    return { all: standing.map((value) => ({ value, ways: 1n })), total: sides - rerolled };
  }
  // A face comes from any of those that are rerolled, or stands at once whatever the second throw would have been.
  return {
    all: pool.faces.map((value) => ({ value, ways: pool.isRerolled(value) ? rerolled : rerolled + sides })),
    total: sides ** 2n,
  };
}

/**
 * How far explosions must be followed for at most one chance in `rest` to be left.
 * @param {Pool} pool
 * @param {Ways} first
 * @param {bigint} rest
 * @param {Spend} spend
 */
export function furtherThrows(pool, { all, total }, rest, spend) {
  const exploding = BigInt(pool.explodingFaces.length);
  let goingOn = waysIn(all.filter(({ value }) => pool.isExploding(value)));
  let throws = 0;
  while (goingOn * rest > total) {
    spend(1, bitLength(total));
    goingOn *= exploding;
    total *= BigInt(pool.faceCount);
    throws += 1;
  }
  return throws;
}

/**
 * What one die counts as, in a pool that adds none.
 * @param {Pool} pool
 * @param {bigint} rest
 * @param {Spend} spend
 * @returns {Ways}
 */
export function oneDie(pool, rest, spend) {
  let { all, total } = firstThrow(pool, spend);
  if (pool.explodes) {
    const { faceCount: sides, topFace } = pool;
    const throws = furtherThrows(pool, { all, total }, rest, spend);
    spend(sides * throws, 0);
    const exploding = all.find(({ value }) => value === topFace)?.ways ?? 0n;
    const counts = new Counts();
    for (const { value, ways } of all) if (value !== topFace) counts.add(value, ways * power(sides, throws));
    for (let thrown = 1; thrown <= throws; thrown++) {
      const ways = exploding * power(sides, throws - thrown);
      for (const face of pool.faces.slice(0, -1)) counts.add(thrown * topFace + face, ways);
    }
    all = counts.all;
    total *= power(sides, throws);
  }
  const isLimited = pool.least !== undefined || pool.most !== undefined;
  return { all: isLimited ? mapped(all, (value) => pool.limited(value)) : all, total };
}

/**
 * The totals of ordinary dice. A recurrence gives each from three earlier ones.
 * @param {number} count
 * @param {number} sides
 * @param {Spend} spend
 */
export function plainSum(count, sides, spend) {
  const last = count * (sides - 1);
  spend(last + 1, count * bitLength(sides));
  const ways = [1n];
  // They are symmetric, so only the first half is worked out.
  for (let k = 1; k <= last / 2; k++) {
    let term = BigInt(count + k - 1) * ways[k - 1];
    if (k >= sides) term -= BigInt(sides * (count + 1) - k) * ways[k - sides];
    if (k > sides) term += BigInt(last + sides + 1 - k) * ways[k - sides - 1];
    ways.push(term / BigInt(k));
  }
  const all = [];
  for (let k = 0; k <= last; k++) all.push({ value: count + k, ways: ways[Math.min(k, last - k)] });
  return all;
}

/**
 * The totals of `count` like dice: a power of a polynomial, by Miller's recurrence.
 * @param {Count[]} die
 * @param {number} count
 * @param {Spend} spend
 */
export function anySum(die, count, spend) {
  if (count === 1) return die;
  const [low, ...others] = [...die].sort((first, second) => first.value - second.value);
  const last = count * ((others.at(-1) ?? low).value - low.value);
  spend((last + 1) * die.length, count * bitLength(die.reduce((most, { ways }) => (ways > most ? ways : most), 0n)));
  const ways = [power(low.ways, count)];
  for (let k = 1; k <= last; k++) {
    let term = 0n;
    for (const face of others) {
      const gap = face.value - low.value;
      if (gap <= k) term += BigInt(gap * (count + 1) - k) * face.ways * ways[k - gap];
    }
    ways.push(term / (BigInt(k) * low.ways));
  }
  return ways.map((each, k) => ({ value: count * low.value + k, ways: each })).filter((each) => each.ways);
}

/**
 * The kept dice, as their total or as a list of their faces. It goes through the faces from best to worst, and counts
 * the ways in which each number of dice can show that face. Once enough are kept, the rest only have to be no better.
 * @param {Count[]} die
 * @param {Pool} pool
 * @param {boolean} asFaces
 * @param {Spend} spend
 * @returns {Count[]}
 */
export function keptDice(die, pool, asFaces, spend) {
  const { size, kept } = pool;
  let worse = waysIn(die);
  const bits = size * bitLength(worse);
  const nothing = asFaces ? [] : 0;
  if (!kept) return [{ value: nothing, ways: power(worse, size) }];
  // By the number of dice dealt so far: what they make, and in how many ways.
  const dealt = Array.from({ length: kept }, () => new Counts());
  dealt[0].add(nothing, 1n);
  const done = new Counts();
  const direction = pool.keepsLowest ? 1 : -1;
  for (const { value: face, ways: weight } of [...die].sort(
    (first, second) => direction * (first.value - second.value),
  )) {
    /**
     * @param {Counts} into
     * @param {Count[]} states
     * @param {number} showing
     * @param {bigint} factor
     */
    const addShowing = (into, states, showing, factor) => {
      const more = asFaces ? Array(showing).fill(face) : face * showing;
      for (const { value, ways } of states) into.add(asFaces ? value.concat(more) : value + more, ways * factor);
    };
    worse -= weight;
    // Downwards, so that what this face adds is not dealt to again.
    for (let taken = kept - 1; taken >= 0; taken--) {
      const states = dealt[taken].all;
      if (!states.length) continue;
      const [left, places] = [size - taken, kept - taken];
      spend((states.length + 1) * places * (asFaces ? 1 + Math.floor(kept / 4) : 1), bits);
      // The ways for this face to fill every place left: at least one die shows it, less the cases of too few.
      let filling = power(weight + worse, left) - power(worse, left);
      for (let showing = 1; showing < places; showing++) {
        const ways = combinations(left, showing) * power(weight, showing);
        filling -= ways * power(worse, left - showing);
        if (worse) addShowing(dealt[taken + showing], states, showing, ways);
      }
      addShowing(done, states, places, filling);
    }
  }
  return asFaces && pool.keepsLowest ? mapped(done.all, highestFirst) : done.all;
}

/** All that a rule sees of a hand: some sums, maxima and the like. */
export class Summary {
  /**
   * @param {(item: any) => any[]} ofOne the part of one face or item in each
   * @param {((first: any, second: any) => any)[]} merges how the parts of two are put together
   */
  constructor(ofOne, merges) {
    this.ofOne = ofOne;
    this.merges = merges;
  }

  /**
   * `soFar` is empty for a hand with nothing in it yet.
   * @param {any[]} soFar
   * @param {any[]} parts
   */
  merged(soFar, parts) {
    return soFar.length ? this.merges.map((merge, place) => merge(soFar[place], parts[place])) : parts;
  }
}

/**
 * The merge for a rule that sees every item, and not their order.
 * @param {any[]} first
 * @param {any[]} second
 */
export const gather = (first, second) => first.concat(second).sort(compare);

/** For each summary, one hand that has it, and the ways of all that do. */
export class Samples {
  /** @type {Map<string, {summary: any[], hand: any[], ways: bigint}>} */
  bySummary = new Map();

  /**
   * @param {any[]} summary
   * @param {() => any[]} hand
   * @param {bigint} ways
   */
  add(summary, hand, ways, key = keyOf(summary)) {
    const sample = this.bySummary.get(key);
    if (sample) sample.ways += ways;
    else this.bySummary.set(key, { summary, hand: hand(), ways });
    return this;
  }

  get all() {
    return [...this.bySummary.values()];
  }
}

/**
 * One hand standing for all that a rule cannot tell apart. Twenty d10 have ten million hands, and 21 counts of
 * successes.
 * @param {Count[]} die
 * @param {number} size
 * @param {Summary} summary
 * @param {Spend} spend
 * @returns {Count[]}
 */
export function alikeHands(die, size, summary, spend) {
  const byKind = new Samples();
  for (const { value, ways } of die) byKind.add(summary.ofOne(value), () => [value], ways);
  const kinds = byKind.all;
  const bits = size * bitLength(waysIn(die));
  if (kinds.length === 2) {
    // Such as success and failure, which is a binomial.
    const [high, low] = kinds.sort((first, second) => second.hand[0] - first.hand[0]);
    spend((size + 1) * (1 + Math.floor(size / 8)), bits);
    return Array.from({ length: size + 1 }, (_, k) => ({
      value: Array(size).fill(low.hand[0]).fill(high.hand[0], 0, k),
      ways: combinations(size, k) * power(high.ways, k) * power(low.ways, size - k),
    }));
  }
  let hands = new Samples().add([], () => [], 1n).all;
  for (let dealt = 0; dealt < size; dealt++) {
    spend(hands.length * kinds.length * (3 + Math.floor(dealt / 16)), bits);
    hands = withOneMore(hands, kinds, summary);
  }
  return hands.map(({ hand, ways }) => ({ value: highestFirst(hand), ways }));
}

/**
 * The hands after one more die. Each of its `kinds` is a hand of one face.
 * @param {Samples["all"]} hands
 * @param {Samples["all"]} kinds
 * @param {Summary} summary
 */
export function withOneMore(hands, kinds, summary) {
  const grown = new Samples();
  for (const { summary: soFar, hand, ways } of hands) {
    for (const kind of kinds)
      grown.add(summary.merged(soFar, kind.summary), () => hand.concat(kind.hand), ways * kind.ways);
  }
  return grown.all;
}
