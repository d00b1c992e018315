// Values as the rules hold them, and what rules do with them. None of them changes once it is made.
// A list is an array. A map is a RowMap. A record is an object whose first key is `$shape`.

import { LimitError, RuleError } from "./errors.js";
import { MOST_ITEMS } from "./limits.js";
import { RowMap } from "./maps.js";
import { add, compare, max, min, subtract } from "./numbers.js";
import { Text } from "./text.js";

/** @typedef {import("./numbers.js").Whole} Whole */

export class Row {
  /**
   * @param {import("./about/shapes.js").Shape} table
   * @param {number} position
   * @param {string} id
   * @param {Text} label
   * @param {Text} text
   */
  constructor(table, position, id, label, text) {
    this.table = table;
    this.position = position;
    this.id = id;
    this.label = label;
    this.text = text;
    /** @type {Record<string, any>} */
    this.cells = {};
    /**
     * The cells that the rules read as whole numerators.
     * @type {Record<string, any>}
     */
    this.scaled = {};
  }

  toString() {
    return this.id;
  }
}

/**
 * @param {any} value
 * @returns {boolean}
 */
export const isRecord = (value) => value?.$shape !== undefined;
/**
 * A list or a map.
 * @param {unknown} value
 */
export const isCollection = (value) => Array.isArray(value) || value instanceof RowMap;
/** @param {unknown} value */
export const hasParts = (value) => isCollection(value) || isRecord(value);
/** @param {object} record */
export const fieldsOf = (record) => Object.entries(record).slice(1);

/**
 * The same for values of one type just when they are equal.
 * @param {any} value
 * @returns {string}
 */
export function keyOf(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(keyOf)}]`;
  if (value instanceof Row) return `#${value.position}`;
  if (value instanceof RowMap) return keyOf(value.pairs());
  if (isRecord(value)) return keyOf(Object.values(value).slice(1));
  if (!(value instanceof Text)) return JSON.stringify(String(value));
  const others = Object.entries(value.others).filter(([, words]) => words !== value.first);
  return JSON.stringify([value.first, others.sort()]);
}

/**
 * @param {any} first
 * @param {any} second
 */
export function equal(first, second) {
  if (first === second) return true;
  const isSimple = typeof first !== "object" || typeof second !== "object" || first instanceof Row;
  return !isSimple && keyOf(first) === keyOf(second);
}

/**
 * @param {any} value
 * @param {any[] | RowMap} items
 */
export const isIn = (value, items) =>
  items instanceof RowMap ? items.has(value) : items.some((item) => equal(item, value));

/**
 * @param {any} length
 * @param {string} rule
 */
function checkLength(length, rule) {
  if (length > MOST_ITEMS) throw new LimitError(`${rule}: a list would have more than 100,000 items`);
}

/**
 * @param {Whole} first
 * @param {Whole} last
 * @param {string} rule
 */
export function span(first, last, rule) {
  const length = add(subtract(last, first), 1);
  checkLength(length, rule);
  const numbers = [];
  for (let step = 0; step < Number(length); step++) numbers.push(add(first, step));
  return numbers;
}

/**
 * A range that is known to be short, without its `end`.
 * @param {Whole} first
 * @param {Whole} end
 */
export const upTo = (first, end) => span(first, /** @type {Whole} */ (subtract(end, 1)), "");

/**
 * A procedure's result, from the list of its outputs.
 * @param {import("./about/shapes.js").Shape} rule
 * @param {any[]} outputs
 */
export function resultOf(rule, outputs) {
  return Object.fromEntries([["$shape", rule], ...rule.parts.map(({ id }, place) => [id, outputs[place]])]);
}

/**
 * @param {any[]} first
 * @param {any[]} second
 * @param {string} rule
 */
export function joined(first, second, rule) {
  checkLength(first.length + second.length, rule);
  return first.concat(second);
}

/**
 * The first is at 1.
 * @param {any[]} items
 * @param {Whole} position
 * @param {string} rule
 */
export function item(items, position, rule) {
  if (position >= 1 && position <= items.length) return items[Number(position) - 1];
  throw new RuleError(`${rule}: a list of ${items.length} has no item ${position}`);
}

/**
 * @param {RowMap} map
 * @param {Row} key
 * @param {string} rule
 */
export function entry(map, key, rule) {
  if (map.has(key)) return map.get(key);
  throw new RuleError(`${rule}: the map has nothing for \`${key}\``);
}

/**
 * @param {RowMap} map
 * @param {Row} key
 * @param {any} fallback
 */
export function entryOr(map, key, fallback) {
  const found = map.get(key);
  return found === undefined ? fallback : found;
}

/**
 * @param {any[]} items
 * @param {string} rule
 */
function filled(items, rule) {
  if (!items.length) throw new RuleError(`${rule}: an empty list has no lowest or highest item`);
  return items;
}

/**
 * @param {any[]} items
 * @param {string} rule
 */
export const minOf = (items, rule) => filled(items, rule).reduce(min);
/**
 * @param {any[]} items
 * @param {string} rule
 */
export const maxOf = (items, rule) => filled(items, rule).reduce(max);

/**
 * Refuses to draw more than there is.
 * @param {any[]} items
 * @param {Whole} count
 * @param {string} rule
 */
export function checkDraw(items, count, rule) {
  if (count < 0 || count > items.length) {
    throw new RuleError(`${rule}: cannot draw ${count} from a list of ${items.length}`);
  }
}

/**
 * @param {Row} row
 * @param {Whole} places
 * @param {Row[]} rows all those of its table
 */
export const shifted = (row, places, rows) =>
  rows[Math.min(Math.max(row.position + Number(places), 0), rows.length - 1)];
/** @param {any[]} items */
export const unique = (items) => [...new Map(items.map((each) => [keyOf(each), each])).values()];

/**
 * What a rule compares of a value that holds text, so that no translation changes a result.
 * @param {any} value
 * @returns {any}
 */
export function untranslated(value) {
  if (Array.isArray(value)) return value.map(untranslated);
  if (value instanceof RowMap) return untranslated(value.pairs());
  if (isRecord(value)) return untranslated(Object.values(value).slice(1));
  return value instanceof Text ? value.first : value;
}

/** @param {any[]} items */
export function uniqueUntranslated(items) {
  const first = new Map();
  for (const each of items) {
    const key = keyOf(untranslated(each));
    if (!first.has(key)) first.set(key, each);
  }
  return [...first.values()];
}

/**
 * As a `distinct` field holds them: nothing twice, and rows in their table's order.
 * @param {any[]} items
 */
export function distinct(items) {
  if (items.length < 2) return items;
  return items[0] instanceof Row
    ? [...new Set(items)].sort((a, b) => a.position - b.position)
    : uniqueUntranslated(items);
}

/**
 * Each of `unwanted` takes out the first item that is equal to it, if there is one.
 * @param {any[]} items
 * @param {any[]} unwanted
 */
export function without(items, unwanted) {
  const left = new Map();
  for (const key of unwanted.map((each) => keyOf(untranslated(each)))) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((each) => {
    const key = keyOf(untranslated(each));
    return !(left.get(key) > 0 && left.set(key, left.get(key) - 1));
  });
}

/**
 * @param {any[]} items
 * @param {Whole} count
 */
export const lowest = (items, count) => [...items].sort(compare).slice(0, Math.max(Number(count), 0));
/**
 * @param {any[]} items
 * @param {Whole} count
 */
export const highest = (items, count) => [...items].sort((a, b) => compare(b, a)).slice(0, Math.max(Number(count), 0));

/**
 * As `filter` and then `map`, but one item at a time, so that dice are rolled in the rule's order.
 * @param {any[]} items
 * @param {(item: any) => boolean} isKept
 * @param {(item: any) => any} make
 */
export function collect(items, isKept, make) {
  const made = [];
  for (const each of items) if (isKept(each)) made.push(make(each));
  return made;
}

/**
 * A copy of `whole` with `part` at the end of `path`, a chain of field names, keys and positions.
 * No limit is checked: the caller has checked the part, and the rest was checked when it was made.
 * @param {any} whole
 * @param {any[]} path
 * @param {any} part
 * @param {string} rule
 * @returns {any}
 */
export function changed(whole, path, part, rule) {
  const step = path[0];
  if (whole instanceof RowMap) {
    return whole.with(step, path.length > 1 ? changed(entry(whole, step, rule), path.slice(1), part, rule) : part);
  }
  const rest = path.slice(1);
  if (Array.isArray(whole)) {
    const inner = item(whole, step, rule);
    return whole.with(step - 1, rest.length ? changed(inner, rest, part, rule) : part);
  }
  return { ...whole, [step]: rest.length ? changed(whole[step], rest, part, rule) : part };
}

/**
 * For random results whose ranges leave out a number that has come up.
 * @param {Whole} total
 * @param {string} rule
 */
export function noResult(total, rule) {
  throw new RuleError(`${rule}: there is no result for ${total}`);
}

export const NO_TEXT = new Text("");
