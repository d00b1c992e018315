// The Roll button of a table, or of random results.

import { button, live, make } from "./page.js";
import { Result, mark, rowAt } from "./results.js";

/** @typedef {import("./page.js").Page} Page */
/** @typedef {import("./log.js").Log} Log */

/**
 * @param {Page} page
 * @param {Log} log
 * @param {Element} section
 * @param {() => import("../runtime/explain/explanation.js").Explanation} roll
 */
export function addRollButton(page, log, section, roll) {
  const result = new Result(page);
  const rollAndLog = () => {
    const told = result.show(roll);
    if (told) log.add(told.steps);
  };
  const roller = live(
    make("div", { className: "roller" }, button(page.say("live.roll"), rollAndLog, "roll"), result.element),
  );
  const table = section.querySelector(":scope > figure:has(table), :scope > .entry");
  if (table) table.before(roller);
  else section.append(roller);
}

/**
 * @param {Page} page
 * @param {Page["rules"]["tables"][number]} table with its explanations
 * @param {Element} section
 */
export function rollOnTable(page, [table, explanations], section) {
  const told = explanations.roll({ lang: page.lang });
  const position = table.rows.findIndex((row) => row.id === told.result);
  const entries = section.querySelectorAll(":scope > .entry");
  mark(section, entries.length ? entries[position] : rowAt(section, position));
  return told;
}
