// Dice as values: a roll that is written down and not yet made.

import { LimitError, RuleError } from "./errors.js";
import { MOST_CHARACTERS, MOST_DICE, MOST_THROWS } from "./limits.js";
import { tokensOf, withModifiers } from "./notation.js";
import { abs, add, bitLength, compare, isNumber, multiply, negate, subtract, sum } from "./numbers.js";
import { Pool } from "./pool.js";

/** @typedef {import("./numbers.js").Whole} Whole */
/** A pool, a whole number or a sign. They are in postfix order, so that no length of roll needs recursion. */
/** @typedef {any} Part */

/** @type {Record<string, (first: any, second: any) => any>} */
export const ARITHMETIC = { "+": add, "-": subtract, "*": multiply };
/**
 * How tightly each sign holds its operands.
 * @type {Record<string, number>}
 */
const BINDING = { "(": 0, "+": 1, "-": 1, "*": 2, negate: 3 };
const TIGHTEST = 3;
const MOST_BITS = 3_000;
const MOST_REMEMBERED = 4_096;
const TOO_LONG = "a roll is written in at most 4,000 characters";

export class Dice {
  /** @param {Part[]} parts */
  constructor(parts) {
    this.parts = parts;
    /** @type {Pool[]} */
    this.pools = parts.filter((part) => part instanceof Pool);
    if (compare(sum(this.pools.map((pool) => pool.size)), MOST_DICE) > 0)
      throw new LimitError("a roll has at most 1,000 dice");
    if (compare(sum(this.pools.map((pool) => pool.throws)), MOST_THROWS) > 0) {
      throw new LimitError("these dice would be thrown more than 5,000 times on average");
    }
    if (parts.some((part) => typeof part === "bigint" && bitLength(part) > MOST_BITS)) {
      throw new LimitError("a number in this roll is too long");
    }
    this.notation = this.fold(
      (pool) => ({ text: String(pool), binding: TIGHTEST }),
      (whole) => ({ text: String(whole), binding: whole >= 0 ? TIGHTEST : BINDING["-"] }),
      joinedNotation,
    ).text;
    if (this.notation.length > MOST_CHARACTERS) throw new LimitError(TOO_LONG);
    const [pool, bonus = 0, sign = "+"] = parts;
    const isPlain =
      parts.length <= 3 && pool instanceof Pool && pool.isPlain && typeof bonus === "number" && sign !== "*";
    /** The commonest kind of roll, such as 2d6+1. */
    this.plain = isPlain
      ? { size: pool.size, sides: Number(pool.sides), bonus: sign === "+" ? bonus : -bonus }
      : undefined;
  }

  /**
   * Works through the roll from left to right.
   * @template T
   * @param {(pool: Pool) => T} ofPool
   * @param {(whole: Whole) => T} ofWhole
   * @param {(left: T, sign: string, right: T) => T} join
   */
  fold(ofPool, ofWhole, join) {
    /** @type {T[]} */
    const stack = [];
    for (const part of this.parts) {
      if (typeof part === "string") {
        const [left, right] = stack.splice(-2);
        stack.push(join(left, part, right));
      } else {
        stack.push(part instanceof Pool ? ofPool(part) : ofWhole(part));
      }
    }
    return stack[0];
  }

  /**
   * @param {string} rule
   * @returns {Pool}
   */
  onlyPool(rule) {
    if (this.parts.length === 1 && this.pools.length === 1) return this.pools[0];
    throw new RuleError(`${rule}: \`faces\` needs like dice with nothing added, such as 4d6, not ${this}`);
  }

  toString() {
    return this.notation;
  }
}

/** @typedef {{text: string, binding: number}} Notation */
/**
 * @param {Notation} left
 * @param {string} sign
 * @param {Notation} right
 */
function joinedNotation(left, sign, right) {
  const binding = BINDING[sign];
  const first = left.binding < binding ? `(${left.text})` : left.text;
  const isLoose =
    right.binding < binding || (right.binding === binding && (sign === "-" || right.text.startsWith("-")));
  return { text: first + sign + (isLoose ? `(${right.text})` : right.text), binding };
}

/**
 * Two rolls as one, with whole numbers merged, so that `2d6+1` plus 2 reads `2d6+3`.
 * @param {Part[]} left
 * @param {string} sign
 * @param {Part[]} right
 */
function joinedParts(left, sign, right) {
  let number = right.at(-1);
  if (!isNumber(number)) return [...left, ...right, sign];
  const [before, last] = [left.at(-2), left.at(-1)];
  if (isNumber(last)) return [ARITHMETIC[sign](last, number)];
  if (sign === "*") return number === 1 ? left : [...left, number, sign];
  if (sign === "-") number = negate(number);
  if ((last === "+" || last === "-") && isNumber(before)) {
    number = ARITHMETIC[last](number, before);
    left = left.slice(0, -2);
  }
  return number === 0 ? left : [...left, abs(number), number > 0 ? "+" : "-"];
}

/**
 * By the shunting-yard algorithm: a sign waits until one that binds no more tightly comes.
 * @param {string} notation
 */
function parse(notation) {
  if (notation.length > MOST_CHARACTERS) throw new LimitError(TOO_LONG);
  const unreadable = () => new RuleError(`\`${notation}\` is not a roll such as 2d6+1`);
  /** @type {Part[][]} */
  const values = [];
  /** @type {string[]} */
  const signs = [];
  /** @param {number} binding */
  const applySigns = (binding) => {
    while (signs.length && BINDING[signs[signs.length - 1]] >= binding) {
      const [sign] = signs.splice(-1);
      const [left, right] = sign === "negate" ? [[0], ...values.splice(-1)] : values.splice(-2);
      values.push(joinedParts(left, sign === "negate" ? "-" : sign, right));
    }
  };
  let wantsValue = true;
  for (const token of tokensOf(notation)) {
    if (typeof token !== "string") {
      if (!wantsValue) throw unreadable();
      const fault = token instanceof Pool && token.fault();
      if (fault) throw new RuleError(fault);
      values.push([token]);
      wantsValue = false;
    } else if (wantsValue) {
      if (token === "(" || token === "-") signs.push(token === "(" ? "(" : "negate");
      else if (token !== "+") throw unreadable();
    } else if (token in ARITHMETIC) {
      applySigns(BINDING[token]);
      signs.push(token);
      wantsValue = true;
    } else if (token === ")" && signs.includes("(")) {
      applySigns(BINDING["+"]);
      signs.pop();
    } else {
      throw unreadable();
    }
  }
  if (wantsValue || signs.includes("(")) throw unreadable();
  applySigns(BINDING["+"]);
  return values[0];
}

/** @type {Map<string, Dice>} */
const REMEMBERED = new Map();

/**
 * @param {string} key
 * @param {() => Dice} make
 */
function remembered(key, make, store = REMEMBERED) {
  let dice = store.get(key);
  if (dice === undefined) {
    if (store.size >= MOST_REMEMBERED) store.clear();
    store.set(key, (dice = make()));
  }
  return dice;
}

/** @type {Map<string, Dice>} */
const READ = new Map();

/** @param {string} notation */
export function diceOf(notation) {
  return READ.get(notation) ?? remembered(notation, () => new Dice(parse(notation)), READ);
}

/**
 * @param {Part[]} parts
 * @param {string} rule
 */
function checked(parts, rule) {
  const fault = parts.map((part) => part instanceof Pool && part.fault()).find(Boolean);
  if (fault) throw new RuleError(`${rule}: ${fault}`);
  return new Dice(parts);
}

/**
 * Dice whose number or sides a rule works out.
 * @param {string} rule
 * @param {number} size
 * @param {number | string} sides
 */
export function poolOf(rule, size, sides, modifiers = "") {
  const key = `${size} ${typeof sides} ${sides} ${modifiers}`;
  return remembered(key, () => checked([withModifiers(new Pool(size, sides), modifiers)], rule));
}

/**
 * @param {Dice} dice
 * @param {(pool: Pool) => object} changes
 * @param {string} rule
 */
function withPools(dice, changes, rule) {
  return checked(
    dice.parts.map((part) => (part instanceof Pool ? part.with(changes(part)) : part)),
    rule,
  );
}

/**
 * The whole numbers stay, and so does the number of dice kept or dropped.
 * @param {Dice} dice
 * @param {Whole} times
 * @param {string} rule
 */
export function multipliedDice(dice, times, rule) {
  if (times < 0) throw new RuleError(`${rule}: dice cannot be multiplied by less than 0`);
  return withPools(dice, (pool) => ({ size: multiply(pool.size, times) }), rule);
}

/**
 * Each die of `highest` or less is rolled once more.
 * @param {Dice} dice
 * @param {Whole} highest
 * @param {string} rule
 */
export function rerolledDice(dice, highest, rule) {
  if (bitLength(highest) > MOST_BITS) throw new LimitError(`${rule}: a number in this roll is too long`);
  return withPools(dice, () => ({ reroll: { sign: "<=", number: highest }, rerollsAgain: false }), rule);
}

/**
 * A whole number where a roll is expected.
 * @param {Whole} number
 */
export const flatDice = (number) => new Dice([number]);

/**
 * @param {Dice | Whole} left
 * @param {string} sign
 * @param {Dice | Whole} right
 */
export function combined(left, sign, right) {
  const [first, second] = [left, right].map((side) => (side instanceof Dice ? side.parts : [side]));
  return remembered(`${left} ${sign} ${right}`, () => new Dice(joinedParts(first, sign, second)));
}
