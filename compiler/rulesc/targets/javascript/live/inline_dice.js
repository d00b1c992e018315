// Dice in the text of the book can be tapped.

import { diceOf } from "../runtime/dice.js";
import { RuleError } from "../runtime/errors.js";
import { Recorder, AnswerSource } from "../runtime/answers.js";
import { rollInWords } from "../runtime/explain/rolls.js";
import { button } from "./elements.js";

/** @typedef {import("./page.js").Page} Page */

// The notation for what the book says in words after a pool, by the key of its phrase.
const MODIFIERS = {
  reroll: "r",
  reroll_again: "rr",
  exploding: "!",
  adding: "x",
  least: "min",
  most: "max",
  highest: "kh",
  lowest: "kl",
  drop_lowest: "dl",
  drop_highest: "dh",
};
const CONDITIONS = { less: "<", at_most: "<=", greater: ">", at_least: ">=", equal: "=" };
const NUMBER = "(−?\\d+)";

/** @param {string} text */
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Reads a roll back from the words that the book gives it in. */
class RollReader {
  /** @param {Page} page */
  constructor({ phrases, values }) {
    const letter = `(?:d|${escaped(values.style.die)})`;
    // An exclamation mark that ends a sentence is not an explosion.
    const typed = "(?:!(?=\\S)|(?:rr|r|x)(?:[<>]?=?-?\\d+)?|(?:min|max)\\d+|[kd][hl]\\d*)*";
    this.pool = `(?<![\\p{L}\\d])(\\d*)${letter}(\\d+|F|%|\\(66\\))(${typed})(?![\\p{L}\\d])`;
    this.start = new RegExp(this.pool, "gu");
    this.modifiers = Object.entries(MODIFIERS).flatMap(([key, sign]) => {
      const [before, after] = phrases[`dice.${key}`].replace("{0}", "").split("{1}").map(escaped);
      if (after === undefined) return [{ words: new RegExp(`^${before}`), sign }];
      const faces = ["reroll", "reroll_again", "adding"].includes(key) ? Object.entries(CONDITIONS) : [["equal", ""]];
      return faces.map(([name, test]) => {
        const face = phrases[`face.${name}`].split("{0}").map(escaped).join(NUMBER);
        return { words: new RegExp(`^${before}${face}${after}`), sign: sign + test };
      });
    });
  }

  /**
   * The pool at the start of `text`: its notation, and the length of its words.
   * @param {string} text
   */
  readPool(text) {
    const found = new RegExp(`^${this.pool}`, "u").exec(text);
    if (!found) return undefined;
    let [notation, length] = [`${found[1]}d${found[2]}${found[3]}`, found[0].length];
    for (const { words, sign } of this.modifiers) {
      const modifier = words.exec(text.slice(length));
      if (modifier) [notation, length] = [notation + sign + (modifier[1] ?? ""), length + modifier[0].length];
    }
    return { notation, length };
  }

  /**
   * The same, with the pools and numbers that are added to it. A term that is then multiplied is left out.
   * @param {string} text
   */
  read(text) {
    const roll = this.readPool(text);
    while (roll) {
      const sign = /^(?:[+−×]| [+−] )/.exec(text.slice(roll.length))?.[0];
      const rest = text.slice(roll.length + (sign?.length ?? 0));
      const number = /^\d+(?![\d\p{L}/]|[.,]\d| [×÷])/u.exec(rest)?.[0];
      const term = this.readPool(rest) ?? (number && { notation: number, length: number.length });
      if (!sign || !term) break;
      roll.notation += sign + term.notation;
      roll.length += sign.length + term.length;
    }
    return roll;
  }
}

/**
 * Rolls dice, and gives their total with its working.
 * @param {Page} page
 * @param {import("../runtime/dice.js").Dice} dice
 */
function rolled(page, dice) {
  const answers = new Recorder(new AnswerSource());
  const total = answers.roll(dice);
  const { working, form } = rollInWords(dice, answers.thrown, total, page.values);
  return form === "evident" ? working : `${page.values.value(total)} (${working})`;
}

/**
 * @param {Page} page
 * @param {import("./log.js").Log} log
 */
export function makeDiceTappable(page, log) {
  const reader = new RollReader(page);
  const walker = document.createTreeWalker(/** @type {Node} */ (document.querySelector("main")), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    const start = node.data.search(reader.start);
    if (start < 0 || node.parentElement?.closest("a, button, h2, h3, h4, [data-live]")) continue;
    const roll = reader.read(node.data.slice(start));
    if (!roll) continue;
    const words = node.splitText(start);
    words.splitText(roll.length);
    walker.currentNode = words;
    try {
      const dice = diceOf(roll.notation);
      const tap = button("", () => log.announce(rolled(page, dice)), "dice");
      words.replaceWith(tap);
      tap.append(words);
    } catch (error) {
      // What only looks like dice stays text.
      if (!(error instanceof RuleError)) throw error;
    }
  }
}
