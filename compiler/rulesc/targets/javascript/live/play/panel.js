// Where a formula or a procedure is used: under its text in the book, or from a sheet.

import { OddsChart } from "../chart.js";
import { button, live, make } from "../elements.js";
import { Result, explained } from "../results.js";
import { isSame } from "../storage/merge.js";
import { undoBar } from "../undo_bar.js";
import { Inputs } from "./inputs.js";
import { Turn } from "./turn.js";
import { Updates } from "./updates.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../../runtime/explain/explanation.js").Explanation} Explanation */

// The rules that were used last, from the latest.
export const USED = "#used";
const MOST_USED = 12;

export class Panel {
  /** The inputs that the odds, or a result that needs no button, are for. @type {unknown} */
  #followed;
  /** @type {Turn | undefined} */
  #turn;
  /** The name in the log of the result that is shown. */
  #logged = "";

  /** @param {Page} page @param {import("../page.js").Question} question @param {Element} section the rule in the book */
  constructor(page, question, section) {
    this.page = page;
    this.question = question;
    this.section = section;
    this.inputs = new Inputs(page, question.rule);
    this.result = new Result(page);
    this.chart = question.odds && new OddsChart(page, question.rule.id);
    /** A rule with no dice and no choices, that changes nothing, is worked out as its inputs are typed. */
    this.hasButton = Boolean(this.chart || this.inputs.updates.length);
    const hasDice = this.chart && !page.rules.onlyChoose.includes(question.rule.id);
    this.button = make("button", { className: "roll" }, page.say(hasDice ? "live.roll" : "live.apply"));
    const reset = button(page.say("live.reset"), () => {
      this.#clear();
      this.inputs.reset();
      this.#followed = undefined;
      this.refresh();
    });
    const actions = [
      this.hasButton ? this.button : "",
      hasDice ? button(page.say("live.real_dice"), () => this.#begin(true)) : "",
      this.inputs.swap,
      question.rule.inputs.length ? reset : "",
    ];
    // The rule checks its inputs itself, in the page's language.
    this.form = make(
      "form",
      { noValidate: true },
      this.inputs.element,
      make("div", { className: "actions" }, ...actions),
    );
    this.form.onsubmit = (event) => {
      event.preventDefault();
      if (this.hasButton) this.#begin(false);
      else this.refresh(false);
    };
    this.form.oninput = () => {
      if (this.hasButton && !this.#turn?.waitingWith) this.#clear();
      this.refresh(false);
    };
    this.element = make("div", { className: "panel" }, this.form, this.result.element, this.chart?.element ?? "");
  }

  /** What is still blank is no fault until the reader acts. */
  refresh(isQuiet = true) {
    this.inputs.refresh();
    if (this.#logged) this.result.showWhetherUndone(this.page.log.isUndone(this.#logged));
    const given = this.inputs.data();
    if (this.#followed && isSame(given, this.#followed)) return;
    this.#followed = given;
    this.chart?.follow(given);
    if (this.hasButton) return;
    try {
      const told = explained(this.page, this.question, this.section, this.inputs.values());
      this.result.tell(told, new Updates(this.page, this.inputs, told.result).offers());
    } catch (error) {
      const isBlank = this.question.rule.inputs.some(
        (slot) => given[slot.id] === undefined && slot.default === undefined,
      );
      this.result.refuse(error, isQuiet || isBlank);
    }
  }

  /** For when it is out of sight. */
  rest() {
    this.chart?.stop();
    this.#followed = undefined;
  }

  /** For when it is opened from this one's sheet. A roll of theirs that is under way goes on. @param {import("../table/roster.js").Member} member */
  leadWith(member) {
    if (this.#turn?.waitingWith && this.inputs.pickers.some(({ keys }) => keys?.includes(member.key))) return;
    if (this.#turn?.waitingWith) this.#clear();
    this.inputs.leadWith(member);
  }

  /** @param {boolean} byHand */
  #begin(byHand) {
    this.#clear();
    this.refresh();
    this.#turn = new Turn(this);
    this.#turn.run({ faces: [], choices: [], byHand, byHabit: false });
  }

  /** Dice that have been seen are logged, even if their roll is given up. */
  #clear() {
    const { page, question } = this;
    const faces = this.#turn?.waitingWith;
    if (faces?.length) {
      const text = page.say("live.given_up", page.values.text(question.rule.name), faces.join(", "));
      page.log.add([{ depth: 0, text: this.#signed(text) }]);
    }
    [this.#turn, this.#logged] = [undefined, ""];
    this.result.clear();
  }

  /** After the names of those who act. @param {string} text */
  #signed(text) {
    const who = this.inputs.who();
    return who ? this.page.say("live.who", who, text) : text;
  }

  /** Applies the result, logs it and shows it. @param {Explanation} told */
  finish({ steps: [summary, ...working], dice, result }) {
    const { page, inputs } = this;
    const updates = new Updates(page, inputs, result);
    const offers = updates.offers();
    const steps = [{ depth: 0, text: this.#signed(summary.text) }, ...working];
    if (inputs.pickers.length) {
      const { id } = this.question.rule;
      page.store.set(inputs.picksName, inputs.picks());
      page.store.set(USED, [...new Set([id, ...page.store.list(USED)])].slice(0, MOST_USED));
    }
    this.#logged = page.log.add(steps, updates.values);
    this.result.tell({ steps, dice }, offers);
    this.refresh();
  }

  /** Brings the result or the question into view. The keyboard goes to the question, and then back to the button. */
  reveal() {
    const { element } = this.result;
    const answers = element.querySelector(".answers");
    const field = matchMedia("(pointer: fine)").matches ? answers?.querySelector("input") : null;
    const next = /** @type {HTMLElement | null | undefined} */ (
      field ?? answers?.querySelector("button, input, select")
    );
    (next ?? (this.form.contains(document.activeElement) ? undefined : this.button))?.focus({ preventScroll: true });
    element.querySelector(".lead")?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * "Try it", under a rule. Its controls are made only when it is first opened, since a book has hundreds.
 * @param {Page} page
 * @param {import("../page.js").Question} question
 * @param {Element} section
 */
export function addPanel(page, question, section) {
  const details = live(make("details", { className: "try" }, make("summary", {}, page.say("live.try"))));
  /** @type {Panel | undefined} */
  let panel;
  details.ontoggle = () => {
    panel ??= madePanel(page, question, section, details);
    if (details.open) panel.refresh();
    else panel.rest();
  };
  section.append(details);
}

/**
 * It gains a way to undo once it has changed something.
 * @param {Page} page @param {import("../page.js").Question} question @param {Element} section @param {HTMLDetailsElement} details
 */
function madePanel(page, question, section, details) {
  const [panel, history] = [new Panel(page, question, section), undoBar(page)];
  history.element.hidden = true;
  panel.result.element.after(history.element);
  details.append(panel.element);
  let made = page.history.made;
  for (const type of ["click", "submit"]) {
    details.addEventListener(type, () => (made = page.history.made), { capture: true });
    details.addEventListener(type, () => {
      history.element.hidden &&= made === page.history.made;
      history.refresh();
    });
  }
  page.store.watch(() => {
    if (details.open) panel.refresh();
    if (!history.element.hidden) history.refresh();
  });
  return panel;
}
