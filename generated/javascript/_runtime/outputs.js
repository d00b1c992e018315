// Values as a caller gets them, which is as JSON has them.

import { LimitError } from "./errors.js";
import { isNumber } from "./numbers.js";
import { Text } from "./text.js";
import { fieldsOf, isRecord } from "./values.js";

/**
 * The nearest plain number, and never -0.
 * @param {import("./numbers.js").Exact} value
 */
export function toNumber(value) {
  if (typeof value === "number") return value + 0;
  if (typeof value === "bigint" || !Number.isFinite(value.valueOf())) {
    throw new LimitError("a result is too large for JavaScript, whose whole numbers are exact only up to 2^53");
  }
  return Number(value.valueOf());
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
  if (Array.isArray(value)) return value.map((item) => toJson(item, lang, number));
  if (value instanceof Text) return value.to(lang);
  if (!(value instanceof Map) && !isRecord(value)) return String(value);
  /** @type {Record<string, any>} */
  let parts = {};
  for (const [key, part] of value instanceof Map ? value : fieldsOf(value)) {
    const id = typeof key === "string" ? key : key.id;
    // Setting this one key would change the object's prototype.
    if (id === "__proto__") parts = { ...parts, [id]: toJson(part, lang, number) };
    else parts[id] = toJson(part, lang, number);
  }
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
