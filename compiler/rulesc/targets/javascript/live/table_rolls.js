// The Roll button of a table, or of random results. It also rolls the dice and the tables that the row names.

import { RuleError } from "../runtime/errors.js";
import { explanationOf } from "../runtime/explain/explanation.js";
import { rolled } from "./inline_dice.js";
import { button, live, make } from "./elements.js";
import { Result, explained, mark, rowsOf } from "./results.js";

/** @typedef {import("./page.js").Page} Page */
/** @typedef {import("./log.js").Log} Log */
/** @typedef {import("../runtime/explain/explanation.js").Explanation} Explanation */
/**
 * What the compiler has found in a row: its notation or id, and what it is for.
 * @typedef {["dice" | "rule" | "column", string, string]} Further
 */

// Tables that each name several others would otherwise make a great many.
const MOST_LINES = 40;
const MARGIN = 8;

/**
 * @param {Page} page
 * @param {Log} log
 * @param {Element} section
 * @param {() => Explanation} roll marks the row that comes up
 */
export function addRollButton(page, log, section, roll) {
  const [result, rows] = [new Result(page), rowsOf(section)];
  const rule = /** @type {HTMLElement} */ (section).dataset.rule ?? "";
  const rollAndLog = () => {
    const told = result.show(() => new FurtherRolls(page, roll()).after(rule, markedIn(section)));
    if (told) log.add(told.steps);
    showTogether(
      roller,
      rows.find((row) => row.matches(".rolled") && section.contains(row)),
    );
  };
  const roller = live(
    make("div", { className: "roller" }, button(page.say("live.roll"), rollAndLog, "roll"), result.element),
  );
  // Once the reader turns to the table, the result no longer covers it.
  for (const kind of ["click", "focusin"]) {
    section.addEventListener(kind, (event) => {
      if (!event.composedPath().includes(roller)) roller.classList.remove("pinned");
    });
  }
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
  mark(
    section,
    table.rows.findIndex((row) => row.id === told.result),
  );
  return told;
}

/**
 * The place of the marked row. A single result has none, and is the first.
 * @param {Element} section
 */
function markedIn(section) {
  return Math.max(
    rowsOf(section).findIndex((row) => row.matches(".rolled")),
    0,
  );
}

/**
 * The button and its result stay under the top bar, while the page scrolls as little as it must to show the row.
 * @param {HTMLElement} roller
 * @param {Element | undefined} row
 */
function showTogether(roller, row) {
  if (!row) return;
  const top = Math.max(document.getElementById("bar")?.getBoundingClientRect().bottom ?? 0, 0);
  roller.style.top = `${top}px`;
  roller.classList.add("pinned");
  const box = row.getBoundingClientRect();
  scrollBy(0, Math.min(Math.max(box.bottom + MARGIN - innerHeight, 0), box.top - top - roller.offsetHeight - MARGIN));
}

/** Adds lines to the explanation of a roll. Its summary stays as it is, so that no cell is taken for the result. */
class FurtherRolls {
  /** @type {Explanation["steps"]} */
  lines = [];
  isCutShort = false;

  /**
   * @param {Page} page
   * @param {Explanation} told
   */
  constructor(page, told) {
    this.page = page;
    this.told = told;
  }

  /**
   * @param {string} rule
   * @param {number} position
   */
  after(rule, position) {
    const { page, told, lines } = this;
    this.follow(rule, position, []);
    if (lines.length) told.steps.push({ depth: 1, text: `${page.say("rolls.further")}:` }, ...lines);
    if (this.isCutShort) told.steps.push({ depth: 1, text: page.say("rolls.no_further") });
    return told;
  }

  /**
   * @param {string} rule
   * @param {number} position
   * @param {Further[][]} above the rolls of each row that has led here
   */
  follow(rule, position, above) {
    const { page } = this;
    const row = page.rules.further[page.lang][rule]?.[position] ?? [];
    for (const [kind, id, purpose] of row) {
      if (this.lines.length >= MOST_LINES || (kind === "rule" && above.includes(row))) {
        this.isCutShort = true;
        continue;
      }
      /** @param {string} text @param {number[]} faces */
      const tell = (text, faces, depth = 0) => {
        this.lines.push({ depth: above.length + depth + 2, text });
        this.told.dice.push(...faces);
      };
      /** @param {string} text */
      const named = (text) => (purpose ? page.values.named(purpose, text) : text);
      /** @param {Explanation} told */
      const tellAll = ({ summary, steps, dice }) => {
        // A line that repeats the summary, with its dice, stands for it.
        const [first, ...rest] = steps.at(-1)?.text.startsWith(`${summary} (`) ? steps.slice(-1) : steps;
        tell(first.text.startsWith(purpose) ? first.text : named(first.text), dice);
        for (const { text, depth } of rest) tell(text, [], depth);
      };
      try {
        if (kind === "dice") {
          const { text, faces } = rolled(page, id);
          tell(named(text), faces);
        } else if (kind === "column") {
          tellAll(this.cell(rule, position, id));
        } else {
          const [told, place] = this.rollOn(id);
          tellAll(told);
          this.follow(id, place, [...above, row]);
        }
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        tell(named(error.text.to(page.lang)), []);
      }
    }
  }

  /**
   * @param {string} rule
   * @param {number} position
   * @param {string} column the id of its formula
   */
  cell(rule, position, column) {
    const { rules, lang } = this.page;
    const question = /** @type {import("./page.js").Question} */ (rules.columns.get(column));
    const row = rules.tables.find(([table]) => table.id === rule)?.[0].rows[position];
    // Its routines take the row before the inputs, and after the dice and the budget.
    const place = question.isMetered ? 2 : 1;
    const ofRow = {
      ...question,
      plain: (/** @type {unknown[]} */ ...given) => question.plain(...given.toSpliced(place, 0, row)),
      traced: question.traced?.bind(null, row),
    };
    return explanationOf(rules.vocabulary, ofRow, {}, { lang }, () => null);
  }

  /**
   * The roll, and the place of its row.
   * @param {string} rule
   * @returns {[Explanation, number]}
   */
  rollOn(rule) {
    const { page } = this;
    const [table, explanations] = page.rules.tables.find(([{ id }]) => id === rule) ?? [];
    if (table && explanations) {
      const told = explanations.roll({ lang: page.lang });
      return [told, table.rows.findIndex((row) => row.id === told.result)];
    }
    const [question] = page.rules.questions.filter((each) => each.rule.id === rule);
    const section = document.getElementById(`rule-${rule}`) ?? make("div");
    return [explained(page, question, section, {}), markedIn(section)];
  }
}
