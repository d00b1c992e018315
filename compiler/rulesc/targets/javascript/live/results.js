// Shows what a call or a roll gave, with a way to copy it.

import { RuleError } from "../runtime/errors.js";
import { explanationOf } from "../runtime/explain/explanation.js";
import { compare } from "../runtime/numbers.js";
import { copier } from "./copying.js";
import { leadOf, linesOfWorking, make } from "./elements.js";

/** @typedef {import("../runtime/explain/explanation.js").Explanation} Explanation */
/** @typedef {import("./page.js").Page} Page */

/** @param {Page} page @param {unknown[]} faces */
export const diceLine = (page, faces) =>
  faces.length ? [make("p", { className: "small" }, page.values.named(page.say("live.faces"), faces.join(", ")))] : [];

export class Result {
  element = make("div", { className: "result", role: "status" });

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  clear() {
    this.element.replaceChildren();
  }

  /**
   * A refusal is shown in place of the result.
   * @param {() => Explanation} work
   */
  show(work) {
    try {
      const told = work();
      this.tell(told);
      return told;
    } catch (error) {
      this.refuse(error);
      return undefined;
    }
  }

  /**
   * @param {Pick<Explanation, "steps" | "dice">} told
   * @param {Node[]} offers what the reader can do with the result
   */
  tell({ steps, dice }, offers = []) {
    const [lines, lead] = [linesOfWorking(steps), leadOf(steps).length];
    this.element.replaceChildren(
      make(
        "div",
        { className: "lead" },
        ...lines.slice(0, lead),
        offers.length ? make("p", { className: "actions" }, ...offers) : "",
      ),
      ...lines.slice(lead),
      ...diceLine(this.page, dice),
      make("p", { className: "actions" }, ...copier(this.page, () => [steps])),
    );
  }

  /** @param {boolean} isUndone */
  showWhetherUndone(isUndone) {
    const note = this.element.querySelector(".undone");
    if (!isUndone) note?.remove();
    else if (!note) this.element.prepend(make("p", { className: "undone refusal" }, this.page.say("live.undone")));
  }

  /** @param {unknown} error any but a rule's own is thrown again */
  refuse(error, isQuiet = false) {
    if (!(error instanceof RuleError)) throw error;
    const { lang, rules, values } = this.page;
    // A message for a programmer starts with the id of its rule.
    const named = (/** @type {string} */ id) =>
      values.text(rules.vocabulary.shapes.find((each) => each.id === id)?.name) || id;
    const text = error.text.to(lang).replace(/^[^\s:]+(?=: )/, named);
    this.element.replaceChildren(make("p", { className: isQuiet ? "small" : "lead refusal" }, text));
  }
}

/** @type {WeakMap<Element, Element[]>} */
const ROWS = new WeakMap();

/**
 * Of the table that a rule is printed as, which may be folded into several, or set as entries. They are looked for only
 * once, since the filter takes entries out of their section.
 * @param {Element} section
 */
export function rowsOf(section) {
  if (!ROWS.has(section)) {
    const entries = section.querySelectorAll(":scope > .entry");
    const rows = section.querySelector("figure:has(table)")?.querySelectorAll("tbody tr") ?? [];
    ROWS.set(section, [...(entries.length ? entries : rows)]);
  }
  return ROWS.get(section) ?? [];
}

/**
 * Marks the row that was rolled, in place of the last.
 * @param {Element} section
 * @param {number} position
 */
export function mark(section, position) {
  rowsOf(section).forEach((row, place) => {
    row.classList.toggle("rolled", place === position);
    row.ariaCurrent = place === position ? "true" : null;
  });
}

/**
 * Explains a call and, if the rule is a table of random results, marks the line that came up. Its result is as
 * the rules hold it.
 * @param {Page} page
 * @param {import("./page.js").Question} question
 * @param {Element} section
 * @param {unknown} given
 * @param {{dice?: unknown, choices?: unknown[]}} [options]
 */
export function explained(page, question, section, given, options) {
  const ranges = page.rules.picks.get(question.rule.id);
  /** @param {any[]} inputs and then the trace */
  const traced = (...inputs) => {
    const result = question.traced?.(...inputs);
    // A rule of random results logs the number that picked one just before it is left.
    const total = ranges && inputs.at(-1).events.at(-2)[1];
    /**
     * @param {unknown} end
     * @param {number[]} allowed
     */
    const is = (end, ...allowed) => end === undefined || allowed.includes(Math.sign(compare(total, end)));
    const line = ranges?.findIndex(
      (ends) => ends && is(ends.min, 0, 1) && is(ends.over, 1) && is(ends.max, 0, -1) && is(ends.under, -1),
    );
    if (line !== undefined) mark(section, line);
    return result;
  };
  const asked = { ...question, traced, listsChanges: true };
  return explanationOf(page.rules.vocabulary, asked, given, { ...options, lang: page.lang }, (result) => result);
}
