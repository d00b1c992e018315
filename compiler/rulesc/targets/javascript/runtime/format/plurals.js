// Whether a number takes a plural form, by CLDR's conditions, as in `v in 0 and i mod 10 not in 2..4,7`.

import { Fraction, abs, floor, modulo, multiply } from "../numbers.js";

// A fraction that has no short decimal is taken as this many places of one.
const MOST_PLACES = 6;

/**
 * @param {string} condition
 * @param {import("../numbers.js").Exact} value
 */
export function takesForm(condition, value) {
  const size = abs(value);
  const decimals = String(floor(multiply(modulo(size, 1), 10 ** MOST_PLACES)))
    .padStart(MOST_PLACES, "0")
    .replace(/0+$/, "");
  const [places, digits] = [decimals.length, Number(decimals)];
  const operands = { n: size, i: floor(size), v: places, w: places, f: digits, t: digits };
  return condition
    .split(" or ")
    .some((alternative) => alternative.split(" and ").every((relation) => holds(relation, operands)));
}

/**
 * @param {string} relation
 * @param {Record<string, import("../numbers.js").Exact>} operands
 */
function holds(relation, operands) {
  const [, name, modulus, negated, ranges] = /** @type {string[]} */ (
    relation.match(/(\w)(?: mod (\d+))? (not )?in ([\d.,]+)/)
  );
  // The other operands are for numbers written as "1.2M", and are 0 here.
  const whole = operands[name] ?? 0;
  const value = modulus ? modulo(whole, Number(modulus)) : whole;
  const ends = ranges.split(",").map((part) => part.split("..").map(Number));
  const isAmong = !(value instanceof Fraction) && ends.some(([low, high = low]) => value >= low && value <= high);
  return isAmong !== Boolean(negated);
}
