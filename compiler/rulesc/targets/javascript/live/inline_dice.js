// Dice in the text of the book can be tapped. The compiler has marked each with its roll.

import { diceOf } from "../runtime/dice.js";
import { Recorder, AnswerSource } from "../runtime/answers.js";
import { rollInWords } from "../runtime/explain/rolls.js";
import { button } from "./elements.js";

/** @typedef {import("./page.js").Page} Page */

/**
 * Rolls dice, and gives their total with its working.
 * @param {Page} page
 * @param {string} notation
 */
export function rolled(page, notation) {
  const [dice, answers] = [diceOf(notation), new Recorder(new AnswerSource())];
  const total = answers.roll(dice);
  const { working, form } = rollInWords(dice, answers.thrown, total, page.values);
  return { text: form === "evident" ? working : `${page.values.value(total)} (${working})`, faces: answers.thrown };
}

/**
 * @param {Page} page
 * @param {import("./log.js").Log} log
 */
export function makeDiceTappable(page, log) {
  for (const words of document.querySelectorAll("data")) {
    // A button in a table's head would be left off its later pages in print.
    if (words.closest("h2, h3, h4, h5, h6, thead")) continue;
    const tap = button("", () => log.announce(rolled(page, words.value).text), "dice");
    words.replaceWith(tap);
    tap.append(words);
  }
}
