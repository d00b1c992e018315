// Brings a page to life. The same script runs in the page's workers, where it only answers questions of odds.

import { oddsAsBars } from "./bars.js";
import { FOREIGN } from "./elements.js";
import { Page } from "./page.js";
import { addPanel } from "./play/panel.js";
import { explained } from "./results.js";
import { makeDiceTappable } from "./inline_dice.js";
import { addRollButton, rollOnTable } from "./table_rolls.js";

/** @param {import("./page.js").Rules} rules */
export function start(rules) {
  if (typeof document === "undefined") {
    onmessage = ({ data }) => postMessage(oddsAsBars(rules, data));
    return;
  }
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  for (const [text, lang] of Object.entries(JSON.parse(script.dataset.foreign ?? ""))) FOREIGN.set(text, lang);
  const page = new Page(rules, script.dataset.lang ?? "", JSON.parse(script.dataset.phrases ?? ""), script.text);
  const { log } = page;
  makeDiceTappable(page, log);
  /** @type {Map<string | undefined, Element[]>} */
  const sections = new Map();
  for (const section of document.querySelectorAll("article:not(#page-changes, #page-rulings) [data-rule]")) {
    const rule = /** @type {HTMLElement} */ (section).dataset.rule;
    sections.set(rule, [...(sections.get(rule) ?? []), section]);
  }
  for (const question of rules.questions) {
    const { id, inputs } = question.rule;
    for (const section of sections.get(id) ?? []) {
      if (rules.picks.has(id) && inputs.every((slot) => slot.default !== undefined)) {
        addRollButton(page, log, section, () => explained(page, question, section, {}));
      }
      if (section.id.startsWith("rule-")) addPanel(page, question, section);
    }
  }
  for (const table of rules.tables) {
    for (const section of sections.get(table[0].id) ?? [])
      addRollButton(page, log, section, () => rollOnTable(page, table, section));
  }
}
