// Exact arithmetic. A whole number is a plain number while that is exact, and a bigint beyond; any other is a Fraction.
// Each value has only one form, so `===` and `<` work on whole numbers of any size. The usual case of each operation
// comes first and is kept short, so that an engine can put it in line.

import { LimitError, RuleError } from "./errors.js";
import { TOO_LARGE } from "./limits.js";

/** @typedef {number | bigint} Whole */
/** @typedef {Whole | Fraction} Exact */

const SAFE = Number.MAX_SAFE_INTEGER;

/** In its lowest terms, with `bottom` above zero. */
export class Fraction {
  /**
   * @param {Whole} top
   * @param {Whole} bottom
   */
  constructor(top, bottom) {
    this.top = top;
    this.bottom = bottom;
  }

  get numerator() {
    return BigInt(this.top);
  }

  get denominator() {
    return BigInt(this.bottom);
  }

  toString() {
    return this.bottom === 1 ? `${this.top}` : `${this.top}/${this.bottom}`;
  }

  toJSON() {
    return this.toString();
  }

  /** The nearest plain number. */
  valueOf() {
    const { top, bottom } = this;
    if (typeof top === "number" && typeof bottom === "number") return top / bottom;
    // Some 64 bits of the quotient, and one more that says whether anything is left, round as the whole of it would.
    const size = top < 0 ? -BigInt(top) : BigInt(top);
    const shift = 64 + bitLength(bottom) - bitLength(size);
    const [above, below] =
      shift > 0 ? [size << BigInt(shift), BigInt(bottom)] : [size, BigInt(bottom) << BigInt(-shift)];
    const bits = Number(2n * (above / below) + (above % below ? 1n : 0n));
    const half = Math.trunc(shift / 2);
    return (top < 0 ? -bits : bits) * 2 ** -half * 2 ** (half - shift - 1);
  }
}

/**
 * @param {bigint} value
 * @returns {Whole}
 */
export const wholeOf = (value) => (value >= -SAFE && value <= SAFE ? Number(value) : value);
/** @param {Exact} value */
export const topOf = (value) => (value instanceof Fraction ? value.numerator : BigInt(value));
/** @param {Exact} value */
export const bottomOf = (value) => (value instanceof Fraction ? value.denominator : 1n);
/**
 * @param {unknown} value
 * @returns {value is Exact}
 */
export const isNumber = (value) => typeof value === "number" || typeof value === "bigint" || value instanceof Fraction;

/** @param {Whole} value */
export function bitLength(value) {
  if (value < 0) value = -value;
  if (value < 2 ** 32) return 32 - Math.clz32(Number(value));
  const digits = value.toString(16);
  return 4 * digits.length + 28 - Math.clz32(parseInt(digits[0], 16));
}

/**
 * Both are numbers, or both bigints.
 * @param {any} first
 * @param {any} second
 */
export function gcd(first, second) {
  while (second) {
    const rest = first % second;
    first = second;
    second = rest;
  }
  return first < 0 ? -first : first;
}

/**
 * @param {bigint} top
 * @param {bigint} bottom
 * @returns {Exact}
 */
function reduced(top, bottom) {
  /** @type {bigint} */
  const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
  return bottom === common ? wholeOf(top / common) : new Fraction(wholeOf(top / common), wholeOf(bottom / common));
}

/**
 * The exact quotient.
 * @param {Exact} top
 * @param {Exact} bottom
 * @returns {Exact}
 */
export function divide(top, bottom) {
  if (typeof top !== "number" || typeof bottom !== "number") {
    return reduced(topOf(top) * bottomOf(bottom), bottomOf(top) * topOf(bottom));
  }
  if (top % bottom === 0) return top / bottom + 0;
  const common = bottom < 0 ? -gcd(top, bottom) : gcd(top, bottom);
  return new Fraction(top / common, bottom / common);
}

/**
 * @param {Exact} first
 * @param {Exact} second
 * @returns {Exact}
 */
export function add(first, second) {
  if (typeof first === "number" && typeof second === "number") {
    const total = first + second;
    if (total <= SAFE && total >= -SAFE) return total;
  }
  return longSum(first, second);
}

/**
 * @param {Exact} first
 * @param {Exact} second
 */
function longSum(first, second) {
  return reduced(topOf(first) * bottomOf(second) + topOf(second) * bottomOf(first), bottomOf(first) * bottomOf(second));
}

/**
 * @param {Exact} first
 * @param {Exact} second
 */
export function subtract(first, second) {
  if (typeof first === "number" && typeof second === "number") {
    const difference = first - second;
    if (difference <= SAFE && difference >= -SAFE) return difference;
  }
  return longSum(first, negate(second));
}

/**
 * @param {Exact} first
 * @param {Exact} second
 * @returns {Exact}
 */
export function multiply(first, second) {
  if (typeof first === "number" && typeof second === "number") {
    const product = first * second;
    if (product <= SAFE && product >= -SAFE) return product + 0;
  }
  return reduced(topOf(first) * topOf(second), bottomOf(first) * bottomOf(second));
}

/**
 * @param {Exact} value
 * @returns {Exact}
 */
export function negate(value) {
  if (typeof value === "number") return 0 - value;
  return typeof value === "bigint" ? -value : new Fraction(-value.top, value.bottom);
}

/** @param {Exact[]} items */
export function sum(items) {
  /** @type {Exact} */
  let total = 0;
  for (const item of items) total = add(total, item);
  return total;
}

/**
 * Of fractions. Each that is added takes longer, as the common denominator grows.
 * @param {Exact[]} items
 * @param {import("./limits.js").Work} work
 */
export function paidSum(items, work) {
  /** @type {Exact} */
  let total = 0;
  for (const item of items) {
    total = add(total, item);
    work.spend(100 + Math.floor(bitLength(bottomOf(total)) / 8));
  }
  return total;
}

/**
 * Below zero if `first` is the lower, and zero if they are equal. It takes numbers, rows, or lists of those.
 * @param {any} first
 * @param {any} second
 * @returns {number}
 */
export function compare(first, second) {
  return typeof first === "number" && typeof second === "number" ? first - second : compareOthers(first, second);
}

/**
 * @param {any} first
 * @param {any} second
 */
function compareOthers(first, second) {
  if (typeof first !== "object" && typeof second !== "object") return Number(first > second) - Number(first < second);
  if (isNumber(first)) return compare(topOf(first) * bottomOf(second), topOf(second) * bottomOf(first));
  if (!Array.isArray(first)) return first.position - second.position;
  for (let place = 0; place < first.length && place < second.length; place++) {
    const order = compare(first[place], second[place]);
    if (order) return order;
  }
  return first.length - second.length;
}

/**
 * @template T
 * @param {T} first
 * @param {T} second
 */
export const min = (first, second) => (compare(second, first) < 0 ? second : first);
/**
 * @template T
 * @param {T} first
 * @param {T} second
 */
export const max = (first, second) => (compare(second, first) > 0 ? second : first);
/** @param {Exact} value */
export const abs = (value) => (compare(value, 0) < 0 ? negate(value) : value);

/**
 * `value / by`, rounded down. The other three roundings take the same.
 * @param {Exact} value
 * @param {Exact} [by]
 */
export function floor(value, by = 1) {
  // Between two safe whole numbers, the nearest plain number to a quotient is never past a whole one.
  if (typeof value === "number" && typeof by === "number") return Math.floor(value / by) + 0;
  return longFloor(value, by);
}

/**
 * @param {Exact} value
 * @param {Exact} by
 */
function longFloor(value, by) {
  const [top, bottom] = [topOf(value) * bottomOf(by), bottomOf(value) * topOf(by)];
  const isShort = top % bottom !== 0n && top < 0n !== bottom < 0n;
  return wholeOf(top / bottom - (isShort ? 1n : 0n));
}

/**
 * @param {Exact} value
 * @param {Exact} [by]
 */
export const ceil = (value, by = 1) => negate(floor(negate(value), by));

/**
 * @param {Exact} value
 * @param {Exact} by
 */
const isBelowZero = (value, by) => compare(value, 0) < 0 !== compare(by, 0) < 0;

/**
 * @param {Exact} value
 * @param {Exact} [by]
 */
export const trunc = (value, by = 1) => (isBelowZero(value, by) ? ceil(value, by) : floor(value, by));

/**
 * Halves go away from zero.
 * @param {Exact} value
 * @param {Exact} [by]
 */
export function round(value, by = 1) {
  if (typeof value === "number" && typeof by === "number" && by > 0 && value >= 0 && value + by < SAFE / 2) {
    return Math.floor((2 * value + by) / (2 * by));
  }
  const size = floor(add(multiply(2, abs(value)), abs(by)), multiply(2, abs(by)));
  return isBelowZero(value, by) ? negate(size) : size;
}

/**
 * It has the sign of `by`, where JavaScript's `%` has that of `value`.
 * @param {Exact} value
 * @param {Exact} by
 */
export const modulo = (value, by) => subtract(value, multiply(floor(value, by), by));

/**
 * @param {(value: Exact, by: Exact) => Exact} rounded
 * @param {Exact} value
 * @param {Exact} step
 * @param {string} rule
 */
export function toMultiple(rounded, value, step, rule) {
  if (compare(step, 0) <= 0) throw new RuleError(`${rule}: a rounding step must be above zero`);
  return multiply(rounded(value, step), step);
}

/**
 * @param {Exact} value
 * @param {string} rule
 */
export function divisor(value, rule) {
  if (value === 0) throw new RuleError(`${rule}: cannot divide by zero`);
  return value;
}

/**
 * @param {Exact} value
 * @param {Exact} low
 * @param {Exact} high
 * @param {string} rule
 */
export function clamp(value, low, high, rule) {
  if (compare(low, high) > 0) throw new RuleError(`${rule}: the lower limit of a \`clamp\` is above its upper limit`);
  return min(max(value, low), high);
}

/** @param {Exact} value */
export function isTooLong(value) {
  return typeof value !== "number" && (topOf(abs(value)) >= TOO_LARGE || bottomOf(value) >= TOO_LARGE);
}

/**
 * `value`, unless it has grown past the digits that a number may have.
 * @param {Exact} value
 * @param {string} rule
 */
export function bounded(value, rule) {
  if (isTooLong(value)) throw new LimitError(`${rule}: a number grew past 1,000 digits`);
  return value;
}

/**
 * The simplest fraction that a finite `number` is the nearest plain number to.
 * @param {number} number
 * @returns {Exact}
 */
export function toExact(number) {
  if (Number.isInteger(number)) return Number.isSafeInteger(number) ? number + 0 : BigInt(number);
  if (number < 0) return negate(toExact(-number));
  // Whole numbers this small have only one fraction near enough, so the usual decimal needs no search.
  const thousandths = Math.round(number * 1000);
  if (thousandths < 2 ** 40 && thousandths / 1000 === number) return divide(thousandths, 1000);
  const bits = new BigUint64Array(new Float64Array([number]).buffer)[0];
  const [below, own, above] = [bits - 1n, bits, bits + 1n].map(valueOfBits);
  let [low, high] = [divide(add(own, below), 2), divide(add(own, above), 2)];
  // Follow the continued fractions of both ends until they part.
  let [top, bottom, lastTop, lastBottom] = [1n, 0n, 0n, 1n];
  for (let whole = floor(low); whole !== low && compare(add(whole, 1), high) >= 0; whole = floor(low)) {
    [top, bottom, lastTop, lastBottom] = [
      BigInt(whole) * top + lastTop,
      BigInt(whole) * bottom + lastBottom,
      top,
      bottom,
    ];
    [low, high] = [divide(1, subtract(high, whole)), divide(1, subtract(low, whole))];
  }
  const last = topOf(ceil(low));
  return reduced(last * top + lastTop, last * bottom + lastBottom);
}

/**
 * Of a plain number above zero, from its 64 bits.
 * @param {bigint} bits
 */
function valueOfBits(bits) {
  const [exponent, digits] = [bits >> 52n, bits & (2n ** 52n - 1n)];
  return exponent ? reduced((digits + 2n ** 52n) << exponent, 2n ** 1075n) : reduced(digits, 2n ** 1074n);
}
