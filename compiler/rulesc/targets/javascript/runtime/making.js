// The phrases that generated code makes through a function, since what they are depends on their parts.

import { isNumber } from "./numbers.js";
import {
  Changed,
  Figure,
  Found,
  LARGEST_INLINED,
  Listed,
  Picked,
  Remarked,
  factsIn,
  isOneOf,
  remarksOn,
  unsaidIn,
} from "./phrases.js";
import { Text } from "./text.js";
import { equal } from "./values.js";

/** @typedef {import("./phrases.js").Phrase} Phrase */

/**
 * @param {Phrase} phrase
 * @param {Phrase} condition
 */
export const because = (phrase, condition) => new Remarked(phrase, factsIn(condition), unsaidIn(condition));

/**
 * A limit or a rounding, which is left unsaid if it changed nothing.
 * @param {Phrase} words
 */
export function limited(words) {
  const [first, ...limits] = words.printed;
  return equal(first.value, words.value) ? new Remarked(first, [], limits) : words;
}

/**
 * A fact that is not worth stating, though what it is about may be.
 * @param {unknown} value
 * @param {Phrase[]} phrases
 */
export const unsaid = (value, ...phrases) => new Remarked(new Found(value), [], phrases);

/**
 * @param {unknown} value
 * @param {Phrase} whole
 * @param {Phrase} key
 */
export function picked(value, whole, key) {
  const [core, remarks] = [whole.core, remarksOn(whole)];
  if (!(core instanceof Changed)) return new Picked(value, core, key, remarks);
  const entry = core.entries.get(key.value);
  return entry ? new Remarked(entry, [], [key, ...remarks]) : new Picked(value, core.first, key, remarks);
}

/**
 * Sentences, such as problems, are not recited again each time that more are added.
 * @param {unknown[]} value
 * @param {Phrase[]} lists
 */
export function joinedLists(value, ...lists) {
  if (value.every((item) => item instanceof Text)) return new Figure(value, null, ...lists);
  const items = lists.flatMap(({ core }) => {
    if (isOneOf(core, Listed)) return core.printed;
    return core.value.length ? [core] : [];
  });
  const behind = lists.flatMap(({ core }) => (core instanceof Listed ? core.behind : []));
  const remarks = lists.flatMap((part) => (part.value.length ? remarksOn(part) : [part]));
  return new Remarked(new Listed(value, items, ...behind), [], remarks);
}

/**
 * The sum of a list is written out term by term, where its items have phrases of their own.
 * @param {Phrase} words
 */
export function summed(words) {
  const [whole] = words.printed;
  const items = whole.core.printed;
  if (!(whole.core instanceof Listed) || items.length > LARGEST_INLINED || !items.every((item) => isNumber(item.value)))
    return words;
  const total = items.reduce((soFar, item) => soFar.plus(item), new Figure(0));
  return new Remarked(total, [], [...whole.core.behind, ...remarksOn(whole)]);
}
