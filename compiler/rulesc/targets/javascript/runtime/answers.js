// The source of answers: the one object that a running rule asks whatever its inputs do not settle. Its faces come from
// a function like `Math.random`, or from a list of those thrown at the table.

import { ARITHMETIC } from "./dice.js";
import { InputError } from "./errors.js";
import { PER_PLAIN_DIE, PER_THROW } from "./limits.js";
import { add } from "./numbers.js";
import { InputFault, quoted, wrong } from "./about/input_messages.js";
import { checkDraw } from "./values.js";

/** @typedef {import("./dice.js").Dice} Dice */
/** @typedef {import("./limits.js").Work} Work */
/** @typedef {import("./pool.js").Pool} Pool */
/** @typedef {import("./about/shapes.js").Shape} Shape */

const MOST_GIVEN = 1_000_000;

/** Makes rolls out of single faces. Those of this class come from `Math.random`. */
export class AnswerSource {
  /**
   * Whoever answers the call's choices. With none, they go by their habits.
   * @returns {import("./choices/chooser.js").Chooser | null}
   */
  get chooser() {
    return null;
  }

  /** @param {number} sides */
  die(sides, lowest = 1) {
    return lowest + Math.floor(Math.random() * sides);
  }

  /** Called when the rule has ended. */
  finish() {}

  /**
   * @param {number} count
   * @param {number} sides
   */
  total(count, sides) {
    let total = 0;
    for (let die = 0; die < count; die++) total += this.die(sides);
    return total;
  }

  /** @param {number} sides */
  exploding(sides) {
    let total = 0;
    for (let face = sides; face === sides; total += face) face = this.die(sides);
    return total;
  }

  /**
   * @param {Dice} dice
   * @returns {any}
   */
  roll(dice) {
    const { plain } = dice;
    if (plain) return add(this.total(plain.size, plain.sides), plain.bonus);
    /**
     * @param {Pool} pool
     * @returns {any}
     */
    const total = (pool) => this.kept(pool).reduce((first, second) => first + second, 0);
    return dice.fold(
      total,
      (whole) => whole,
      (left, sign, right) => ARITHMETIC[sign](left, right),
    );
  }

  /**
   * @param {Dice} dice
   * @param {string} rule
   */
  faces(dice, rule) {
    return this.kept(dice.onlyPool(rule));
  }

  /**
   * The faces of two dice, the commonest pool, without a list to sort.
   * @param {number} sides
   */
  pair(sides) {
    const first = this.die(sides);
    const second = this.die(sides);
    return [Math.max(first, second), Math.min(first, second)];
  }

  /**
   * @param {any[]} items
   * @param {string} rule
   */
  draw(items, rule) {
    checkDraw(items, 1, rule);
    return items[this.card(items.length, items) - 1];
  }

  /**
   * The die of a draw. If a replay has no face for it, the error says what can be drawn.
   * @param {number} sides
   * @param {any[]} items
   * @param {number[]} [weights]
   */
  card(sides, items, weights) {
    try {
      return this.die(sides);
    } catch (error) {
      if (error instanceof OutOfDiceError) error.cards = cardsByFace(items, weights);
      throw error;
    }
  }

  /**
   * Each draw is one die, whose face is a place among the items that are left.
   * @param {any[]} items
   * @param {number} count
   * @param {string} rule
   */
  deal(items, count, rule) {
    checkDraw(items, count, rule);
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(this.card(left.length, left) - 1, 1)[0]);
  }

  /**
   * Each draw is one die, on which every item that is left has as many faces as its weight.
   * @param {any[]} items
   * @param {number} count
   * @param {number[]} weights
   * @param {string} rule
   */
  dealByWeight(items, count, weights, rule) {
    checkDraw(weights.filter(Boolean), count, rule);
    const left = [...weights];
    return Array.from({ length: count }, () => {
      const sides = left.reduce((total, weight) => total + weight);
      let face = this.card(sides, items, left);
      const place = left.findIndex((weight) => (face -= weight) <= 0);
      left[place] = 0;
      return items[place];
    });
  }

  /** @param {Pool} pool */
  kept(pool) {
    return pool.keptAmong(
      this.throw(pool)
        .map((die) => die.value)
        .sort((first, second) => second - first),
    );
  }

  /**
   * Every die of a pool, in the order thrown: what it counts as, its faces, and those rerolled before them.
   * @param {Pool} pool
   */
  throw(pool) {
    const dice = [];
    for (let die = 0; die < pool.size; die++) {
      let face = this.face(pool.sides);
      /** @type {number[]} */
      let discarded = [];
      while (pool.isRerolled(face) && (pool.rerollsAgain || !discarded.length)) {
        discarded.push(face);
        face = this.face(pool.sides);
      }
      let faces = [face];
      while (pool.isExploding(face)) {
        if (pool.adds) {
          dice.push({ value: pool.limited(face), faces, discarded });
          [faces, discarded] = [[], []];
        }
        face = this.face(pool.sides);
        faces.push(face);
      }
      dice.push({ value: pool.limited(faces.reduce((first, second) => first + second)), faces, discarded });
    }
    return dice;
  }

  /** @param {number | string} sides */
  face(sides) {
    if (typeof sides === "number") return this.die(sides);
    return sides === "F" ? this.die(3, -1) : 10 * this.die(6) + this.die(6);
  }
}

/**
 * Each that can be drawn, after a face that draws it.
 * @param {any[]} items
 * @returns {[number, unknown][]}
 */
function cardsByFace(items, weights = items.map(() => 1)) {
  let face = 0;
  return items.flatMap((item, place) => (weights[place] ? [[(face += weights[place]), item]] : []));
}

class Generated extends AnswerSource {
  /**
   * @param {() => number} random
   * @param {Shape} rule
   */
  constructor(random, rule) {
    super();
    this.random = random;
    this.rule = rule;
  }

  /** @param {number} sides */
  die(sides, lowest = 1) {
    const share = this.random.call(undefined);
    if (typeof share === "number" && share >= 0 && share < 1) return lowest + Math.floor(share * sides);
    throw wrong(share ?? null, this.rule, "dice", "a function that gives a number from 0 up to 1", (say) =>
      say("input.number"),
    );
  }
}

/** A replay needs more faces than it was given: next, one of a die with so many `sides`. */
export class OutOfDiceError extends InputFault {
  sides = 0;
  lowest = 1;
  /** @type {[number, unknown][] | null} */
  cards = null;
  /**
   * From `explain`, the name of that roll.
   * @type {import("./text.js").Text | null}
   */
  purpose = null;
  /**
   * From `explain`, what is rolled, its faces so far, and the title of the call that it is `within`.
   * @type {{source: unknown, faces: number[], within: string} | null}
   */
  roll = null;
  /** @type {import("./explain/explanation.js").Working | null} */
  working = null;
}

/** When its faces have run out it refuses, or else goes on with `rest`. */
class Replay extends AnswerSource {
  used = 0;

  /**
   * @param {any[]} given
   * @param {Shape} rule
   * @param {AnswerSource} [rest]
   */
  constructor(given, rule, rest) {
    super();
    this.rest = rest;
    this.given = given;
    this.rule = rule;
  }

  /**
   * @param {string} problem
   * @param {import("./about/input_messages.js").Sentence} sentence
   */
  fault(problem, sentence, Kind = InputFault) {
    return new Kind([{ owner: this.rule, id: "" }], `: ${problem}`, sentence);
  }

  /**
   * @param {number} sides
   * @returns {number}
   */
  die(sides, lowest = 1) {
    const { used } = this;
    const highest = lowest + sides - 1;
    if (used === this.given.length) {
      if (this.rest) return this.rest.die(sides, lowest);
      const problem = `too few dice: after the ${used} given it needs a face from ${lowest} to ${highest}`;
      const figures = [used, lowest, highest].map(String);
      throw Object.assign(
        this.fault(problem, (say) => say("input.too_few", ...figures), OutOfDiceError),
        { sides, lowest },
      );
    }
    const face = this.given[this.used++];
    if (Number.isInteger(face) && face >= lowest && face <= highest) return face + 0;
    throw this.fault(`face ${used + 1} of dice must be from ${lowest} to ${highest}, not ${quoted(face)}`, (say) => {
      const wanted = say("input.between", say("input.int"), `${lowest}`.replace("-", "−"), `${highest}`);
      return say("input.wrong", say("input.face", `${used + 1}`), wanted, quoted(face));
    });
  }

  finish() {
    const { given, used } = this;
    if (used < given.length) {
      const problem = `too many dice: ${given.length} were given and ${used} needed`;
      throw this.fault(problem, (say) => say("input.too_many", `${given.length}`, `${used}`));
    }
    this.rest?.finish();
  }
}

/** Keeps the faces that another source of answers gives. */
export class Recorder extends AnswerSource {
  /** @type {number[]} */
  thrown = [];

  /** @param {AnswerSource} source */
  constructor(source) {
    super();
    this.source = source;
  }

  /** @param {number} sides */
  die(sides, lowest = 1) {
    const face = this.source.die(sides, lowest);
    this.thrown.push(face);
    return face;
  }

  finish() {
    this.source.finish();
  }
}

/** Pays for each die of a roll whose size the compiler could not know, in this rule or any that it calls. */
class Metered extends AnswerSource {
  /**
   * @param {AnswerSource} source
   * @param {Work} work
   */
  constructor(source, work) {
    super();
    this.source = source;
    this.work = work;
  }

  get chooser() {
    return this.source.chooser;
  }

  /** @param {number} sides */
  die(sides, lowest = 1) {
    return this.source.die(sides, lowest);
  }

  /**
   * @param {number} count
   * @param {number} sides
   */
  total(count, sides) {
    this.work.spend(count * PER_PLAIN_DIE);
    return this.source.total(count, sides);
  }

  /** @param {Pool} pool */
  throw(pool) {
    const dice = this.source.throw(pool);
    this.work.spend(dice.reduce((throws, die) => throws + die.faces.length + die.discarded.length, 0) * PER_THROW);
    return dice;
  }

  /**
   * @param {any[]} items
   * @param {number} count
   * @param {string} rule
   */
  deal(items, count, rule) {
    // Each draw closes a gap in the list.
    const each = 2 * PER_PLAIN_DIE + Math.floor(items.length / 200);
    this.work.spend(Math.min(Math.max(Number(count), 0), items.length) * each);
    return this.source.deal(items, count, rule);
  }
}

/**
 * @param {AnswerSource} dice
 * @param {Work} work
 * @returns {AnswerSource}
 */
export const metered = (dice, work) => (dice instanceof Metered ? dice : new Metered(dice, work));

const DEFAULT_DICE = new AnswerSource();

/**
 * The faces or the answers that a caller gives, if they are in an order and not too many.
 * @param {any} given
 */
export function listOf(given) {
  if (typeof given !== "object" || !given?.[Symbol.iterator] || given instanceof Map || given instanceof Set) return;
  const items = [];
  for (const item of given) if (items.push(item) > MOST_GIVEN) return;
  return items;
}

/** Faces that have been seen, and the source of those after them. */
class RollOn {
  /**
   * @param {unknown[]} faces
   * @param {unknown} source
   */
  constructor(faces, source) {
    this.faces = faces;
    this.source = source;
  }
}

/**
 * For `dice`: these faces first, and then fresh rolls, by default at random.
 * @param {unknown} faces
 * @param {unknown} [source]
 */
export function rollOn(faces, source) {
  const seen = listOf(faces);
  if (seen) return new RollOn(seen, source);
  throw new InputError(`rollOn: faces must be a list of at most 1,000,000 faces, not ${quoted(faces)}`);
}

/**
 * @param {any} options
 * @param {Shape} rule
 * @returns {AnswerSource}
 */
export function answersFor(options, rule) {
  const dice = options?.dice;
  return dice === undefined || dice === null ? DEFAULT_DICE : givenDice(dice, rule);
}

/**
 * @param {any} dice
 * @param {Shape} rule
 */
function givenDice(dice, rule) {
  if (typeof dice === "function") return new Generated(dice, rule);
  const faces = listOf(dice);
  if (faces) return new Replay(faces, rule);
  if (dice instanceof RollOn) return new Replay(dice.faces, rule, answersFor({ dice: dice.source }, rule));
  throw wrong(dice, rule, "dice", "a list of at most 1,000,000 faces, or a function like Math.random", (say) =>
    say("input.list"),
  );
}
