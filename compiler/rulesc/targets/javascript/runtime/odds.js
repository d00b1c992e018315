// Working out exact odds: the states that a rule can be in, each with a whole-number weight.
// Generated code moves states from one Tally to the next. Equal states merge on arrival, so the cost follows the
// number of distinct states and not of paths.

import { Summary, alikeHands, anySum, keptDice, oneDie, plainSum } from "./counting.js";
import { Counts, mapped, power, waysIn } from "./counts.js";
import { alikeDraws, handsInOrder, stockOf } from "./dealing.js";
import { ARITHMETIC } from "./dice.js";
import { LimitError, RuleError } from "./errors.js";
import { GrowingPool } from "./growing.js";
import { BUDGET, Work } from "./limits.js";
import { bitLength, gcd } from "./numbers.js";
import { grouped } from "./text.js";
import { checkDraw, keyOf } from "./values.js";

/** @typedef {import("./counts.js").Count} Count */
/** @typedef {import("./dice.js").Dice} Dice */
/** @typedef {import("./pool.js").Pool} Pool */

// The cases that one step may go through. It bounds memory, as the budget bounds time.
const MOST_CASES = 4_000_000;
const CASE_COST = 4;
const BITS_PER_UNIT = 400;
const LARGEST_REST = 10n ** 12n;
const FIRST_REST = 10n ** 13n;

/** The odds themselves are past the limits, and not something that the rule works out on the way. */
export class TooLarge extends LimitError {}

/**
 * Nothing if a summary refuses some face or item, which the rule may never meet.
 * @template T
 * @param {() => T} count
 */
function ifSummedUp(count) {
  try {
    return count();
  } catch (error) {
    if (error instanceof TooLarge || !(error instanceof RuleError)) throw error;
    return undefined;
  }
}

/**
 * @param {bigint[]} totals
 * @returns {bigint}
 */
const commonMultiple = (totals) =>
  [...new Set(totals)].reduce((first, second) => (first / gcd(first, second)) * second);

/** What a roll or a call can give, out of `total`. */
export class Outcomes {
  /** @type {Map<string, Outcomes> | undefined} */
  #views;

  /**
   * @param {Count[]} all
   * @param {bigint} total
   */
  constructor(all, total) {
    this.all = all;
    this.total = total;
  }

  /**
   * Only these of a procedure's outputs, so that results which differ in the others merge.
   * @param {number[]} positions
   */
  outputs(...positions) {
    /** @param {any[]} outputs */
    const pick = (outputs) =>
      positions.length === 1 ? outputs[positions[0]] : positions.map((position) => outputs[position]);
    return known(
      (this.#views ??= new Map()),
      String(positions),
      () => new Outcomes(mapped(this.all, pick), this.total),
    );
  }
}

/**
 * @template K, T
 * @param {Map<K, T>} found
 * @param {K} key
 * @param {() => T} find
 */
function known(found, key, find) {
  let value = found.get(key);
  if (value === undefined) found.set(key, (value = find()));
  return value;
}

/** The states that have reached one point of a rule. Those being added are weighed out of `total`. */
export class Tally {
  states = new Counts();
  total = 1n;
  /** @type {Outcomes[]} */
  earlier = [];

  /**
   * @param {any} state
   * @param {bigint} ways
   */
  add(state, ways) {
    this.states.add(state, ways);
  }

  waiting() {
    return this.states.all.length > 0 || this.earlier.length > 0;
  }

  /**
   * States are about to arrive that are weighed out of `total`.
   * @param {bigint} total
   */
  expect(total) {
    if (this.states.all.length && total !== this.total) {
      this.earlier.push(new Outcomes(this.states.all, this.total));
      this.states = new Counts();
    }
    this.total = total;
  }

  /** All the states, out of one total. The tally is left empty. */
  take() {
    const [last, parts] = [new Outcomes(this.states.all, this.total), this.earlier];
    this.states = new Counts();
    if (!parts.length) return last;
    this.earlier = [];
    if (last.all.length) parts.push(last);
    const total = commonMultiple(parts.map((part) => part.total));
    const states = new Counts();
    for (const part of parts) {
      const factor = total / part.total;
      for (const { value, ways } of part.all) states.add(value, ways * factor);
    }
    return new Outcomes(states.all, total);
  }
}

/** One question about odds: its budget, and each distribution that it has already worked out. */
export class Odds extends Work {
  exploded = false;
  rest = FIRST_REST;
  /**
   * By a routine, or by the name of a kind of roll.
   * @type {Map<unknown, Map<string, Outcomes>>}
   */
  found = new Map();

  /** @param {string} rule */
  constructor(rule) {
    super(rule);
    this.step = rule;
  }

  /** @param {string} what */
  refusal(what) {
    return new TooLarge(
      `${this.rule}: the odds are too large to work out: ${this.step} ${what}. Narrow it: use fewer dice or ` +
        "rounds, keep fewer outputs and variables, or count with a number where a list is kept",
    );
  }

  /**
   * @param {number} cases
   * @param {number} bits
   */
  pay = (cases, bits, cost = 0) => {
    if (cases > MOST_CASES)
      throw this.refusal(`grew to ${grouped(cases)} cases, and one step may have ${grouped(MOST_CASES)}`);
    this.left -= cases * (CASE_COST + cost + Math.floor(bits / BITS_PER_UNIT));
    if (this.left < 0)
      throw this.refusal(`grew to ${grouped(cases)} cases and spent the last of ${grouped(BUDGET)} units of work`);
  };

  /**
   * @param {unknown} kind
   * @param {string} key
   * @param {() => Outcomes} find
   */
  once(kind, key, find) {
    return known(
      known(this.found, kind, () => new Map()),
      key,
      find,
    );
  }

  /**
   * @param {(odds: Odds, ...inputs: any[]) => Outcomes} routine
   * @param {any[]} inputs
   */
  call(routine, ...inputs) {
    const { step } = this;
    const outcomes = this.once(routine, keyOf(inputs), () => routine(this, ...inputs));
    this.step = step;
    return outcomes;
  }

  /**
   * One in how many chances may be left unfollowed for each die of a pool.
   * @param {Pool} pool
   */
  restOfEach(pool) {
    this.exploded ||= pool.explodingFaces.length > 0;
    return this.rest * BigInt(pool.size) || 2n;
  }

  /**
   * @param {Pool} pool
   * @param {(growing: GrowingPool) => Count[]} ofGrowing
   * @param {(die: Count[]) => Count[]} ofFixed
   */
  ofPool(pool, ofGrowing, ofFixed) {
    if (pool.adds) {
      const growing = new GrowingPool(pool, this.restOfEach(pool), this.pay);
      return new Outcomes(ofGrowing(growing), growing.total);
    }
    const die = oneDie(pool, this.restOfEach(pool), this.pay);
    return new Outcomes(ofFixed(die.all), power(die.total, pool.size));
  }

  /** @param {Pool} pool */
  totals(pool) {
    if (pool.isPlain)
      return new Outcomes(plainSum(pool.size, pool.faceCount, this.pay), power(pool.faceCount, pool.size));
    return this.ofPool(
      pool,
      (growing) => growing.totals(),
      (die) => (pool.kept === pool.size ? anySum(die, pool.size, this.pay) : keptDice(die, pool, false, this.pay)),
    );
  }

  /**
   * @param {Outcomes} left
   * @param {string} sign
   * @param {Outcomes} right
   */
  joined(left, sign, right) {
    const total = left.total * right.total;
    this.pay(left.all.length * right.all.length, bitLength(total));
    const [join, counts] = [ARITHMETIC[sign], new Counts()];
    for (const second of right.all) {
      for (const first of left.all) counts.add(join(first.value, second.value), first.ways * second.ways);
    }
    return new Outcomes(counts.all, total);
  }

  /** @param {Dice} dice */
  roll(dice) {
    return this.once("roll", dice.notation, () =>
      dice.fold(
        (pool) => this.totals(pool),
        certain,
        (left, sign, right) => this.joined(left, sign, right),
      ),
    );
  }

  /**
   * The hands that a pool can show; with `ofOne`, one for all that the rule cannot tell apart.
   * @param {Dice} dice
   * @param {Summary["ofOne"]} [ofOne]
   * @param {Summary["merges"]} merges
   */
  faces(dice, ofOne, ...merges) {
    const pool = dice.onlyPool(this.rule);
    if (ofOne && (pool.adds ? pool.keepsAll : pool.kept === pool.size)) {
      const summary = new Summary(ofOne, merges);
      const alike = ifSummedUp(() =>
        this.ofPool(
          pool,
          (growing) => growing.alikeHands(summary),
          (die) => alikeHands(die, pool.size, summary, this.pay),
        ),
      );
      if (alike) return alike;
    }
    return this.once("faces", dice.notation, () =>
      this.ofPool(
        pool,
        (growing) => growing.hands(),
        (die) => keptDice(die, pool, true, this.pay),
      ),
    );
  }

  /**
   * One item drawn from a list.
   * @param {any[]} items
   */
  pick(items) {
    checkDraw(items, 1, this.rule);
    this.pay(items.length, 0);
    return new Outcomes(stockOf(items), BigInt(items.length));
  }

  /**
   * The hands that can be drawn from a list.
   * @param {any[]} items
   * @param {number} count
   * @param {Summary["ofOne"]} [ofOne]
   * @param {Summary["merges"]} merges
   */
  deal(items, count, ofOne, ...merges) {
    checkDraw(items, count, this.rule);
    const alike = ofOne && ifSummedUp(() => alikeDraws(items, count, new Summary(ofOne, merges), this.pay));
    const { all, total } = alike ?? handsInOrder(items, count, this.pay);
    return new Outcomes(all, total);
  }

  /** @param {string} rule */
  refuseCircle(rule) {
    throw new TooLarge(
      `${this.rule}: the results of \`${rule}\` lead back to it, so there are too many to list; ` +
        "estimate their chances with `rulesc simulate`",
    );
  }

  /**
   * Names the step at work, for a refusal.
   * @param {string} step
   */
  at(step) {
    this.step = step;
    return this;
  }

  /**
   * A rule's first roll, before which it has only one state.
   * @param {Outcomes} outcomes
   * @param {number} cost
   * @param {Tally[]} into
   */
  start(outcomes, cost, ...into) {
    this.pay(outcomes.all.length, bitLength(outcomes.total), cost);
    for (const tally of into) tally.total = outcomes.total;
    return outcomes.all;
  }

  /**
   * Each state, for steps that roll nothing.
   * @param {Tally} tally
   * @param {number} cost
   * @param {Tally[]} into
   */
  walk(tally, cost, ...into) {
    const { all, total } = tally.take();
    if (all.length) {
      this.pay(all.length, bitLength(total), cost);
      for (const target of into) target.expect(total);
    }
    return all;
  }

  /**
   * Each state, with what `source` can give in it.
   * @param {Tally} tally
   * @param {(state: any) => Outcomes} source
   * @param {number} cost
   * @param {Tally[]} into
   */
  draw(tally, source, cost, ...into) {
    const { all, total } = tally.take();
    if (!all.length) return [];
    this.pay(all.length, 0, 2 * CASE_COST);
    let cases = 0;
    const drawn = all.map(({ value }) => {
      const outcomes = source(value);
      cases += outcomes.all.length;
      if (cases > MOST_CASES) this.pay(cases, 0);
      return outcomes;
    });
    const common = commonMultiple(drawn.map((outcomes) => outcomes.total));
    this.pay(cases, bitLength(total * common), cost);
    for (const target of into) target.expect(total * common);
    return all.map(({ value, ways }, place) => ({
      value,
      ways: ways * (common / drawn[place].total),
      outcomes: drawn[place].all,
    }));
  }

  /**
   * As `draw`, where the roll is the same in every state.
   * @param {Tally} tally
   * @param {() => Outcomes} source
   * @param {number} cost
   * @param {Tally[]} into
   */
  drawAlike(tally, source, cost, ...into) {
    const { all, total } = tally.take();
    if (!all.length) return [];
    const outcomes = source();
    this.pay(all.length * outcomes.all.length, bitLength(total * outcomes.total), cost);
    for (const target of into) target.expect(total * outcomes.total);
    return all.map(({ value, ways }) => ({ value, ways, outcomes: outcomes.all }));
  }
}

/** @param {any} value */
export const certain = (value) => new Outcomes([{ value, ways: 1n }], 1n);

/**
 * A rule's outcomes, with explosions followed until less than 1e-12 of chance is left in all.
 * @param {string} rule
 * @param {(odds: Odds, ...inputs: any[]) => Outcomes} routine
 * @param {any[]} inputs
 */
export function solve(rule, routine, inputs) {
  const odds = new Odds(rule);
  for (;;) {
    const outcomes = routine(odds, ...inputs);
    const rest = odds.exploded ? outcomes.total - waysIn(outcomes.all) : 0n;
    if (rest * LARGEST_REST < outcomes.total) return outcomes;
    // Many dice exploded, and their rests added up: follow each one further.
    odds.rest *= 2n * ((rest * LARGEST_REST) / outcomes.total + 1n);
    odds.found.clear();
  }
}
