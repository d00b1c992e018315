// What differs between two values of one place, as in "Kira: Health 5 → 3, Burdens + Wounded".

import { RowMap } from "../maps.js";
import { isNumber } from "../numbers.js";
import { Text } from "../text.js";
import { Row, equal, isRecord, without } from "../values.js";
import { noted } from "./phrases.js";

/**
 * @typedef {import("./phrases.js").Phrases} Phrases
 * @typedef {import("./phrases.js").Label} Label
 */

/**
 * `name` is what the place is called.
 * @param {Phrases} words @param {string} name @param {Label} label @param {unknown} before @param {unknown} after
 */
export function changesInWords(words, name, label, before, after) {
  const groups = /** @type {{owners: string[], texts: string[]}[]} */ ([]);
  for (const [owners, text] of changes(words, [], name, label, before, after)) {
    const last = groups.at(-1);
    if (last && equal(last.owners, owners)) last.texts.push(text);
    else groups.push({ owners, texts: [text] });
  }
  return groups
    .map(({ owners, texts }) => owners.reduceRight((text, owner) => words.values.named(owner, text), texts.join(", ")))
    .join("; ");
}

/**
 * Each is whose it is, from the outermost record inwards, and what has changed.
 * @param {Phrases} words @param {string[]} owners @param {string} name @param {Label} label @param {any} old @param {any} now
 * @returns {Generator<[string[], string]>}
 */
function* changes(words, owners, name, label, old, now) {
  const { values } = words;
  if (equal(old, now)) return;
  if (isRecord(old) && isRecord(now)) {
    const [inside, fields] = [[...owners, words.title(old) || name], values.parts(now)];
    for (const [place, [field, was]] of values.parts(old).entries()) {
      if (!field.isHidden) yield* changes(words, inside, values.text(field.name), field, was, fields[place][1]);
    }
  } else if (old instanceof RowMap && now instanceof RowMap) {
    for (const key of [...new Set([...old.rows, ...now.rows])].sort((a, b) => a.position - b.position)) {
      const both = [old.get(key), now.get(key)];
      const nothing = both.some(isNumber) ? 0 : both.some(Array.isArray) ? [] : null;
      yield* changes(words, owners, noted(name, words.figure(key)), label, both[0] ?? nothing, both[1] ?? nothing);
    }
  } else if (Array.isArray(old) && Array.isArray(now)) {
    yield* changesInList(words, owners, name, label, old, now);
  } else {
    const text = values.say("told.changed", words.figure(old, label), words.figure(now, label));
    yield [owners, isNumber(old) ? `${name} ${text}` : values.named(name, text)];
  }
}

/**
 * Records are matched by their names if each has its own, rows and texts by their values, and all else by place.
 * @param {Phrases} words @param {string[]} owners @param {string} name @param {Label} label @param {any[]} old @param {any[]} now
 * @returns {Generator<[string[], string]>}
 */
function* changesInList(words, owners, name, label, old, now) {
  const { values } = words;
  const [before, after] = [old, now].map(
    (items) => new Map(items.filter((item) => words.title(item)).map((item) => [words.title(item), item])),
  );
  let come, gone;
  let isReordered = true;
  if (before.size === old.length && after.size === now.length) {
    for (const [title, was] of before)
      if (after.has(title)) yield* changes(words, owners, name, label, was, after.get(title));
    come = now.filter((item) => !before.has(words.title(item)));
    gone = old.filter((item) => !after.has(words.title(item)));
    isReordered = !equal([...before.keys()], [...after.keys()]);
  } else {
    [come, gone] = [without(now, old), without(old, now)];
    if (come.length && old.length === now.length && !(come[0] instanceof Row || come[0] instanceof Text)) {
      for (const [place, was] of old.entries()) {
        yield* changes(words, owners, noted(name, values.say("told.position", `${place + 1}`)), label, was, now[place]);
      }
      return;
    }
  }
  if (come.length || gone.length) {
    const signed = [...come.map((item) => ["+", item]), ...gone.map((item) => ["−", item])];
    yield [owners, `${name} ${values.listed(signed, ([sign, item]) => `${sign} ${words.figure(item, label)}`)}`];
  } else if (isReordered) {
    yield [owners, values.named(name, values.say("told.changed", words.figure(old, label), words.figure(now, label)))];
  }
}
