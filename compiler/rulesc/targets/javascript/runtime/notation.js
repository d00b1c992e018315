// Reads dice as they are written.

import { RuleError } from "./errors.js";
import { wholeOf } from "./numbers.js";
import { Pool } from "./pool.js";

const MODIFIER = /(?:!|(?:rr|r|x)(?:(?:[<>]=?|=)-?[0-9]+|[0-9]*)|(?:min|max)[0-9]+|[kd][hl][0-9]*)/gi;
const TOKEN = new RegExp(
  `(?<size>[0-9]*)[dк](?:(?<sides>[0-9]+|%|f)|\\(\\s*(?<bracketed>[0-9]+)\\s*\\))(?<modifiers>${MODIFIER.source}*)|[0-9]+|\\S`,
  "gi",
);
// A pool has at most one modifier of each kind.
/** @type {Record<string, string>} */
const KINDS = { r: "reroll", "!": "way to explode", x: "way to explode", k: "keep or drop", d: "keep or drop" };

/**
 * One too large for a plain number is refused by a limit, or is only compared.
 * @param {string} digits
 * @returns {any}
 */
const whole = (digits) => wholeOf(BigInt(digits));

/**
 * @param {Pool} pool
 * @param {string} modifiers
 */
export function withModifiers(pool, modifiers) {
  const seen = new Set();
  for (const [modifier] of modifiers.toLowerCase().matchAll(MODIFIER)) {
    const [, word, sign, number] = /** @type {string[]} */ (modifier.match(/(!|[a-z]+)([<>=]*)(-?[0-9]*)/));
    const kind = KINDS[word[0]] ?? `\`${word}\``;
    if (seen.has(kind)) throw new RuleError(`a roll has at most one ${kind}`);
    if (seen.has(KINDS.k) && word[0] in KINDS)
      throw new RuleError(`\`${modifier}\` is done before dice are kept or dropped`);
    seen.add(kind);
    if (number && !sign && word === "x") throw new RuleError(`\`${modifier}\` after dice could mean two things`);
    if (number && !sign && kind === "reroll")
      throw new RuleError(`\`${modifier}\` does not say which faces are rolled again`);
    pool = pool.with(changesFor(word, sign, number));
  }
  return pool;
}

/**
 * @param {string} word
 * @param {string} sign
 * @param {string} number
 * @returns {Partial<Pool>}
 */
function changesFor(word, sign, number) {
  switch (word) {
    case "!":
      return { explodes: true };
    case "r":
    case "rr":
      return { reroll: { sign, number: whole(number) }, rerollsAgain: word === "rr" };
    case "x":
      return { adds: { sign, number: whole(number) } };
    case "min":
      return { least: whole(number) };
    case "max":
      return { most: whole(number) };
    case "kh":
    case "kl":
      return { keep: whole(number || "1"), keepsLowest: word === "kl" };
    default:
      return { drop: whole(number || "1"), keepsLowest: word === "dh" };
  }
}

/**
 * Each pool, each whole number, and each other character that is not a space.
 * @param {string} notation
 */
export function* tokensOf(notation) {
  for (const found of notation
    .replace(/[−–—‑]/g, "-")
    .replaceAll("×", "*")
    .matchAll(TOKEN)) {
    const { size, sides, bracketed, modifiers } = /** @type {Record<string, string>} */ (found.groups);
    if (modifiers === undefined) {
      yield /[0-9]/.test(found[0]) ? wholeOf(BigInt(found[0])) : found[0];
    } else {
      const special = { "%": 100, f: "F", F: "F", 66: "66" }[sides];
      yield withModifiers(new Pool(whole(size || "1"), special ?? whole(sides ?? bracketed)), modifiers);
    }
  }
}
