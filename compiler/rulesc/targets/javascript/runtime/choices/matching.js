// Answers as plain data, and which of the offered values one stands for.

import { Dice } from "../dice.js";
import { InputError } from "../errors.js";
import { FRACTION, asDice, asNumber, isObject } from "../inputs.js";
import { RowMap } from "../maps.js";
import { compare, isNumber, toExact } from "../numbers.js";
import { toJson } from "../outputs.js";
import { Text } from "../text.js";
import { isRecord, keyOf } from "../values.js";

/** @typedef {import("../about/shapes.js").Shape} Shape */

/** @param {import("../numbers.js").Exact} value */
function numberAsAnswer(value) {
  if (typeof value === "bigint") return `${value}/1`;
  const nearest = Number(value) + 0;
  return Number.isFinite(nearest) && compare(toExact(nearest), value) === 0 ? nearest : String(value);
}

/**
 * As JSON can hold it, whatever the call's language. A number that no plain one stands for is a string, as "1/3".
 * @param {unknown} value
 */
export const asAnswer = (value) => toJson(value, undefined, numberAsAnswer);

/**
 * A record may be given by only some of its fields.
 * @param {any} answer
 * @param {any} value
 * @param {Shape} rule
 * @returns {boolean}
 */
function standsFor(answer, value, rule) {
  if (value === null || typeof value === "boolean") return answer === value;
  if (isNumber(value)) return isSameNumber(answer, value, rule);
  if (Array.isArray(value)) {
    const isAlike = Array.isArray(answer) && answer.length === value.length;
    return isAlike && value.every((item, place) => standsFor(answer[place], item, rule));
  }
  if (value instanceof RowMap) {
    const isAlike = isObject(answer) && Object.keys(answer).length === value.rows.length;
    return isAlike && value.pairs().every(([{ id }, part]) => standsFor(answer[id], part, rule));
  }
  if (value instanceof Dice) return isSameDice(answer, value, rule);
  if (!isObject(answer)) return !isRecord(value) && answer === String(value);
  if (!isRecord(value)) return value instanceof Text && Object.values(answer).includes(value.first);
  return Object.entries(answer).every(([name, part]) => {
    // Python writes a field such as `class` with an underscore after it.
    const id = Object.hasOwn(value, name) ? name : name.replace(/_$/, "");
    return value.$shape.has("parts", id) && standsFor(part, value[id], rule);
  });
}

/**
 * @param {unknown} answer
 * @param {import("../numbers.js").Exact} value
 * @param {Shape} rule
 */
function isSameNumber(answer, value, rule) {
  // `JSON.parse` has rounded a whole number that Python wrote in full.
  if (typeof value === "bigint" && typeof answer === "number") return answer === Number(value);
  // Wording a refusal for each value of a long list would be slow.
  if (typeof answer === "string" ? !FRACTION.test(answer) : !isNumber(answer)) return false;
  try {
    return compare(asNumber(answer, rule, ""), value) === 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * @param {unknown} answer
 * @param {Dice} value
 * @param {Shape} rule
 */
function isSameDice(answer, value, rule) {
  try {
    return String(asDice(answer, rule, "")) === String(value);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * The places of each different value, from the last to the first, by its key.
 * @param {unknown[]} values
 */
export function placesOf(values) {
  const places = /** @type {Map<string, number[]>} */ (new Map());
  for (let place = values.length - 1; place >= 0; place--) {
    const key = keyOf(values[place]);
    if (!places.get(key)?.push(place)) places.set(key, [place]);
  }
  return places;
}

/** @param {unknown} data */
function jsonOf(data) {
  try {
    return JSON.stringify(data);
  } catch {
    // It holds a bigint, or itself.
    return undefined;
  }
}

/**
 * Of the values that they stand for, in order and none twice. Nothing, unless each stands for just one value.
 * @param {unknown[]} answers
 * @param {unknown[]} values
 * @param {Shape} rule
 */
export function placesFor(answers, values, rule) {
  const groups = [...placesOf(values).values()].map((unused) => ({ value: values[unused[0]], unused }));
  // A long list is searched only for an answer in an unusual form.
  const byData = /** @type {Map<string | undefined, typeof groups>} */ (new Map());
  for (const group of groups) {
    const data = jsonOf(asAnswer(group.value));
    if (!byData.get(data)?.push(group)) byData.set(data, [group]);
  }
  const found = [];
  for (const answer of answers) {
    const meant = (byData.get(jsonOf(answer)) ?? groups).filter(({ value }) => standsFor(answer, value, rule));
    const place = meant.length === 1 ? meant[0].unused.pop() : undefined;
    if (place === undefined) return undefined;
    found.push(place);
  }
  return found.sort((first, second) => first - second);
}
