// Shows what a call or a roll gave, with a way to copy it.

import { ChoiceNeeded, RuleError } from "../runtime/errors.js";
import { explanationOf } from "../runtime/explain/explanation.js";
import { compare } from "../runtime/numbers.js";
import { asking } from "./asking.js";
import { button, linesOfWorking, make } from "./page.js";

/** @typedef {import("../runtime/explain/explanation.js").Explanation} Explanation */
/** @typedef {import("./page.js").Page} Page */

const FORMATS = { bbcode: "BBCode", markdown: "Markdown" };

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
   * A refusal is shown in place of the result, and so is a choice, whose answer is passed to `goOn`.
   * @param {() => Explanation} work
   * @param {(paused: ChoiceNeeded, answer: unknown) => void} [goOn]
   */
  show(work, isQuiet = false, goOn = undefined) {
    try {
      const told = work();
      const faces = told.dice.length
        ? [make("p", { className: "small" }, `${this.page.say("live.faces")}: ${told.dice.join(", ")}`)]
        : [];
      this.element.replaceChildren(...linesOfWorking(told.steps), ...faces, this.copier(told));
      return told;
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      const shown =
        goOn && error instanceof ChoiceNeeded
          ? asking(this.page, error, (answer) => goOn(error, answer))
          : [make("p", { className: isQuiet ? "small" : "refusal" }, error.text.to(this.page.lang))];
      this.element.replaceChildren(...shown);
      return undefined;
    }
  }

  /** @param {Explanation} told */
  copier(told) {
    const { page } = this;
    const formats = Object.entries({ ...FORMATS, text: page.say("live.plain_text") });
    const options = formats.map(([value, name]) =>
      make("option", { value, selected: value === page.recall("format") }, name),
    );
    const format = make("select", { ariaLabel: page.say("live.format") }, ...options);
    format.oninput = (event) => {
      event.stopPropagation();
      page.keep("format", format.value);
    };
    const copy = button(page.say("live.copy"), async () => {
      const text = told.render(format.value);
      try {
        await navigator.clipboard.writeText(text);
        copy.textContent = page.say("live.copied");
      } catch {
        // With no leave to use the clipboard, the reader can still copy it by hand.
        const area = make("textarea", { value: text, readOnly: true, rows: 4, ariaLabel: page.say("live.copy") });
        copy.parentElement?.after(area);
        area.select();
      }
    });
    return make("p", { className: "actions" }, copy, format);
  }
}

/**
 * Marks the row that was rolled, in place of the last.
 * @param {Element} section
 * @param {Element | null | undefined} row
 */
export function mark(section, row) {
  for (const last of section.querySelectorAll(".rolled")) {
    last.classList.remove("rolled");
    last.ariaCurrent = null;
  }
  row?.classList.add("rolled");
  if (row) row.ariaCurrent = "true";
}

/**
 * Of the table that a rule is printed as, which may be folded into several.
 * @param {Element} section
 * @param {number} position
 */
export const rowAt = (section, position) =>
  section.querySelector("figure:has(table)")?.querySelectorAll("tbody tr")[position];

/**
 * Explains a call and, if the rule is a table of random results, marks the line that came up.
 * @param {Page} page
 * @param {import("./page.js").Question} question
 * @param {Element} section
 * @param {unknown} given
 * @param {{dice?: unknown, choices?: unknown[]}} [options] after these `choices`, habits decide again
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
    if (line !== undefined) mark(section, rowAt(section, line));
    return result;
  };
  const asked = {
    ...question,
    traced,
    Chooser:
      question.Chooser &&
      class extends question.Chooser {
        hasHabits = true;
      },
  };
  return explanationOf(page.rules.vocabulary, asked, given, { ...options, lang: page.lang }, () => null);
}
