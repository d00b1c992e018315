// Values as a caller gets them, which is as JSON has them.

import { LimitError } from "./errors.js";
import { RowMap } from "./maps.js";
import { isNumber } from "./numbers.js";
import { Text } from "./text.js";
import { fieldsOf, isRecord } from "./values.js";

/**
 * The nearest plain number, and never -0.
 * @param {import("./numbers.js").Exact} value
 */
export function toNumber(value) {
  return typeof value === "number" ? value + 0 : nearestNumber(value);
}

/** @param {bigint | import("./numbers.js").Fraction} value */
function nearestNumber(value) {
  const nearest = typeof value === "bigint" ? Infinity : value.valueOf();
  if (!Number.isFinite(nearest)) {
    throw new LimitError("a result is too large for JavaScript, whose whole numbers are exact only up to 2^53");
  }
  return nearest;
}

/**
 * A row is its id, dice are their notation, and text is in `lang`.
 * @param {any} value
 * @param {string} [lang]
 * @param {(value: any) => unknown} [number]
 * @returns {any}
 */
export function toJson(value, lang, number = toNumber) {
  if (isNumber(value)) return number(value);
  if (value === null || typeof value !== "object") return value;
  if (value instanceof RowMap) {
    let parts = {};
    for (let place = 0; place < value.rows.length; place++) {
      parts = withKey(parts, value.rows[place].id, toJson(value.parts[place], lang, number));
    }
    return parts;
  }
  if (Array.isArray(value)) return value.map((item) => toJson(item, lang, number));
  if (value instanceof Text) return value.to(lang);
  if (!isRecord(value)) return String(value);
  return fieldsOf(value).reduce((parts, [id, part]) => withKey(parts, id, toJson(part, lang, number)), {});
}

/**
 * @param {Record<string, any>} parts
 * @param {string} id
 * @param {any} part
 */
function withKey(parts, id, part) {
  // Setting this one key would change the object's prototype.
  if (id === "__proto__") return { ...parts, [id]: part };
  parts[id] = part;
  return parts;
}

/**
 * @param {any} value
 * @returns {any}
 */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/**
 * A constant or a cell. One that is too large is a bigint, since there is no call to refuse.
 * @param {any} value
 * @param {string} [lang]
 */
export const toData = (value, lang) =>
  frozen(toJson(value, lang, (number) => (typeof number === "bigint" ? number : Number(number))));
