// Single values as a reader of one language expects them.

import { TOO_LARGE } from "../limits.js";
import { abs, add, bottomOf, compare, divide, floor, modulo, multiply, round, subtract, topOf } from "../numbers.js";
import { takesForm } from "./plurals.js";

/** @typedef {import("../numbers.js").Exact} Exact */
/** @typedef {import("../about/shapes.js").Style} Style */
/** @typedef {import("../about/shapes.js").Unit} Unit */
/** @typedef {import("../pool.js").Pool} Pool */
/** @typedef {(name: string, ...parts: string[]) => string} DiceWords */

const MOST_PLACES = 20;
const LAST_PLACE = 10n ** 20n;
const LONG_FRACTION = 10n ** 9n;
/** @type {Record<string, string>} */
const SIGNS = { "+": "+", "-": "−", "*": "×" };
/**
 * The template for a condition on a face, by its sign.
 * @type {Record<string, string>}
 */
const FACE_WORDS = { "=": "equal", "<": "less", "<=": "at_most", ">": "greater", ">=": "at_least" };

/**
 * A short decimal where that is exact, else a fraction, or a rough figure if that would be too long to read.
 * @param {Exact} value
 * @param {Style} style
 * @returns {string}
 */
export function showNumber(value, style, signed = false) {
  const order = compare(value, 0);
  const plus = signed && order > 0 ? "+" : "";
  const sign = order < 0 ? "−" : plus;
  const [top, bottom] = [topOf(abs(value)), bottomOf(value)];
  if (bottom >= LONG_FRACTION && LAST_PLACE % bottom) return `≈${showNumber(roughly(value), style, signed)}`;
  if (top / TOO_LARGE >= TOO_LARGE) return `${sign}…`;
  if (bottom === 1n) return sign + top;
  if (LAST_PLACE % bottom) return `${sign}${top}/${bottom}`;
  const decimals = String(((top % bottom) * LAST_PLACE) / bottom).padStart(MOST_PLACES, "0");
  return sign + top / bottom + style.decimal + decimals.replace(/0+$/, "");
}

/**
 * @param {string} number
 * @param {string} label
 */
export const withLabel = (number, label) => (["", "%", "°"].includes(label) ? number + label : `${number} ${label}`);

/**
 * As in "30 ft (9 m)".
 * @param {Exact} value
 * @param {Unit} unit
 * @param {Style} style
 * @param {boolean} [signed]
 */
export function showMeasure(value, unit, style, signed) {
  /**
   * @param {Exact} amount
   * @param {Unit} of
   */
  const show = (amount, of) => {
    const label = of.forms.find(([condition]) => takesForm(condition, amount))?.[1] ?? of.label;
    return withLabel(showNumber(amount, style, signed), label);
  };
  if (!unit.also || value === 0) return show(value, unit);
  return `${show(value, unit)} (${show(converted(value, unit.factor ?? 1), unit.also)})`;
}

/**
 * A conversion is for a rough idea.
 * @param {Exact} value
 * @param {Exact} factor
 */
const converted = (value, factor) => (factor === 1 ? value : roughly(multiply(value, factor)));

/**
 * With two decimals, or else its first two digits.
 * @param {Exact} exact
 */
export function roughly(exact) {
  let scale = 100n;
  while (compare(multiply(abs(exact), scale), 10) < 0 && scale < LAST_PLACE) scale *= 10n;
  return roundedTo(exact, scale);
}

/**
 * To a whole number of parts, of which `scale` make one.
 * @param {Exact} exact
 * @param {bigint} scale
 */
export function roundedTo(exact, scale) {
  const scaled = multiply(exact, scale);
  const below = floor(scaled);
  // A half goes to the even neighbour.
  const isHalf = multiply(subtract(scaled, below), 2) === 1;
  return divide(isHalf ? add(below, modulo(below, 2)) : round(scaled), scale);
}

/**
 * A percentage that is never rounded to certainty either way.
 * @param {Exact} chance
 */
export function showChance(chance, decimal = ".") {
  // Odds of exploding dice fall short by less than 1e-12, which must not decide how a half is rounded.
  const tenths = Number(round(multiply(add(chance, divide(1, 10 ** 12)), 1000)));
  if (tenths === 0 && compare(chance, 0) > 0) return `<0${decimal}1%`;
  if (tenths === 1000 && compare(chance, 1) < 0) return `>99${decimal}9%`;
  return `${(tenths / 10).toFixed(1).replace(".", decimal)}%`;
}

/**
 * `text`, which names the pool's dice, with what is done to them.
 * @param {string} text
 * @param {Pool} pool
 * @param {DiceWords} words
 */
function withModifiers(text, pool, words) {
  /**
   * @param {import("../pool.js").FaceTest} test
   * @param {number} bare
   */
  const faces = ({ sign, number }, bare) =>
    words(`face.${FACE_WORDS[sign || "="]}`, String(sign ? number : bare).replace("-", "−"));
  if (pool.reroll)
    text = words(pool.rerollsAgain ? "reroll_again" : "reroll", text, faces(pool.reroll, pool.faceAt(0)));
  if (pool.explodes) text = words("exploding", text);
  if (pool.adds) text = words("adding", text, faces(pool.adds, pool.topFace));
  const [keeping, dropping] = pool.keepsLowest ? ["lowest", "drop_highest"] : ["highest", "drop_lowest"];
  for (const [name, number] of Object.entries({
    least: pool.least,
    most: pool.most,
    [keeping]: pool.keep,
    [dropping]: pool.drop,
  })) {
    if (number !== undefined) text = words(name, text, String(number));
  }
  return text;
}

/**
 * With no `words`, the modifiers are left as they are typed.
 * @param {import("../dice.js").Dice} dice
 * @param {Style} style
 * @param {DiceWords} [words]
 */
export function showDice(dice, style, words) {
  return dice.fold(
    (pool) => {
      const text = (pool.size === 1 ? "" : pool.size) + style.die + (pool.sides === 66 ? "(66)" : pool.sides);
      return { text: words ? withModifiers(text, pool, words) : text + pool.modifiers, isSum: false };
    },
    (whole) => ({ text: showNumber(whole, style), isSum: false }),
    (left, sign, right) => {
      const first = left.isSum && sign === "*" ? `(${left.text})` : left.text;
      const second = right.isSum && sign !== "+" ? `(${right.text})` : right.text;
      // A sign that follows words would seem to belong to the last of them.
      return {
        text: [first, SIGNS[sign], second].join((first + second).includes(" ") ? " " : ""),
        isSum: sign !== "*",
      };
    },
  ).text;
}

/**
 * Brackets around brackets are square, so that the eye can pair them.
 * @param {string} text
 */
export const bracketed = (text) => (text.includes("(") && !text.includes("[") ? `[${text}]` : `(${text})`);
