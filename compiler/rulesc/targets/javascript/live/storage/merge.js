// A three-way merge of plain data. Every change is made this way, so that it touches only what it means to: another
// tab's edit stays, and so does a field that the game no longer has.

import { isObject, own } from "../../runtime/inputs.js";

/** @param {object[]} objects */
const keysOf = (...objects) => [...new Set(objects.flatMap(Object.keys))];

/** @param {string[]} keys @param {(key: string) => unknown} partFor */
export const objectOf = (keys, partFor) =>
  Object.fromEntries(keys.map((key) => [key, partFor(key)]).filter(([, part]) => part !== undefined));

/** @param {any} first @param {any} second @returns {boolean} */
export function isSame(first, second) {
  if (Array.isArray(first) && Array.isArray(second))
    return first.length === second.length && first.every((item, place) => isSame(item ?? null, second[place] ?? null));
  if (!isObject(first) || !isObject(second)) return first === second;
  return keysOf(first, second).every((key) => isSame(own(first, key), own(second, key)));
}

/** `target`, changed as `before` was to become `after`. @param {any} target @param {any} before @param {any} after @returns {any} */
export function patched(target, before, after) {
  if (isSame(before, after)) return target;
  if (isSame(target, before)) return after;
  if ([target, before, after].every(Array.isArray)) return patchedList(target, before, after);
  if (![target, before, after].every(isObject)) return after;
  return objectOf(keysOf(target, after), (key) => patched(own(target, key), own(before, key), own(after, key)));
}

/** Items that only `target` has go last. @param {unknown[]} target @param {unknown[]} before @param {unknown[]} after */
function patchedList(target, before, after) {
  const [inTarget, inBefore] = [placesIn(target, before), placesIn(before, after)];
  const items = after.flatMap((item, place) => {
    const was = inBefore[place];
    if (was < 0) return [item];
    return inTarget[was] < 0 ? [] : [patched(target[inTarget[was]], before[was], item)];
  });
  return [...items, ...target.filter((_, place) => !inTarget.includes(place))];
}

/** Where each item is in `list`, or -1. Records that have no equal there are paired in order. @param {unknown[]} list @param {unknown[]} items */
function placesIn(list, items) {
  const free = new Set(list.keys());
  /** @param {(other: unknown) => boolean} fits */
  const take = (fits) => {
    for (const place of free) if (fits(list[place]) && free.delete(place)) return place;
    return -1;
  };
  const equals = items.map((item) => take((other) => isSame(item, other)));
  return equals.map((place, index) => (place < 0 && isObject(items[index]) ? take(isObject) : place));
}

/** Both, without the fields that they agree on. @param {any} before @param {any} after @returns {{before: any, after: any}} */
export function difference(before, after) {
  if (!isObject(before) || !isObject(after)) return { before, after };
  const keys = keysOf(before, after).filter((key) => !isSame(own(before, key), own(after, key)));
  const parts = new Map(keys.map((key) => [key, difference(own(before, key), own(after, key))]));
  return {
    before: objectOf(keys, (key) => parts.get(key)?.before),
    after: objectOf(keys, (key) => parts.get(key)?.after),
  };
}
