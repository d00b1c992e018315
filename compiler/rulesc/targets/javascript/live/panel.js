// The "Try it" panel of a formula or a procedure.

import { rollOn } from "../runtime/answers.js";
import { OddsChart } from "./chart.js";
import { controlFor, defaultOf, fieldsOf } from "./controls.js";
import { button, live, make } from "./page.js";
import { Result, explained } from "./results.js";

/** @typedef {import("../runtime/about/shapes.js").Slot} Slot */
/** @typedef {import("../runtime/about/shapes.js").Type} Type */

/**
 * @param {Type} type
 * @returns {string}
 */
const spelt = ({ kind, of, item }) => [kind, of?.id, item && spelt(item)].filter(Boolean).join(" ");

/**
 * What is not a whole number is passed on as typed, so that the rule names it.
 * @param {string} typed
 */
function facesIn(typed) {
  const words = typed.replace(/[−–]/g, "-").match(/[^\s,;]+/g);
  return words?.map((word) => (/^[-+]?\d+$/.test(word) ? Number(word) : word));
}

export class Panel {
  /** @type {import("./controls.js").Control[] | undefined} */
  controls;

  /**
   * `typed` holds what the reader has typed, by its key, for all the page's panels. `others` are those panels.
   * @param {import("./page.js").Page} page
   * @param {import("./page.js").Question} question
   * @param {Element} section
   * @param {{log: import("./log.js").Log, typed: Map<string, unknown>, others: Panel[]}} shared
   */
  constructor(page, question, section, shared) {
    this.page = page;
    this.question = question;
    this.section = section;
    this.shared = shared;
    this.result = new Result(page);
    this.chart = question.odds && new OddsChart(page, question.rule.id);
    this.element = live(make("details", { className: "try" }, make("summary", {}, page.say("live.try"))));
    this.element.addEventListener("toggle", () => (this.element.open ? this.open() : this.chart?.stop()));
    section.append(this.element);
  }

  /**
   * A term has one value in all rules, and any other input its own.
   * @param {Slot} slot
   */
  keyOf(slot) {
    const owner = this.page.rules.terms.includes(slot.id) ? "" : this.question.rule.id;
    return `${owner}.${slot.id} ${spelt(slot.type)}`;
  }

  /** Its controls are made only when it is first opened, since a book has hundreds. */
  open() {
    if (!this.controls) {
      this.controls = this.question.rule.inputs.map((slot) => controlFor(this.page, slot));
      this.element.append(this.form(this.controls));
      this.fill();
    }
    this.follow(true);
  }

  /** @param {import("./controls.js").Control[]} controls */
  form(controls) {
    const { page, question } = this;
    question.rule.inputs.forEach((slot, place) => {
      controls[place].element.addEventListener("input", () => this.change(slot, controls[place].get()));
    });
    const faces = make("input", { type: "text", name: "dice", autocomplete: "off", placeholder: "3, 4" });
    const rolling = [
      make("label", {}, make("span", {}, page.say("live.faces_thrown")), faces),
      make("button", { className: "roll" }, page.say("live.roll")),
    ];
    const reset = button(page.say("live.reset"), () => {
      for (const slot of question.rule.inputs) this.change(slot, undefined);
      this.fill();
      this.follow(true);
    });
    const actions = make(
      "div",
      { className: "actions" },
      ...(this.chart ? rolling : []),
      ...(controls.length ? [reset] : []),
    );
    // The rule checks its inputs itself, in the page's language.
    const form = make(
      "form",
      { noValidate: true },
      fieldsOf(controls),
      actions,
      this.result.element,
      this.chart?.element ?? "",
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.roll(facesIn(faces.value));
    };
    return form;
  }

  /**
   * After an answer the call is made again with the faces that were typed or seen, and rolls any more that it needs.
   * @param {unknown[] | undefined} faces
   * @param {unknown[]} [choices]
   */
  roll(faces, choices) {
    const options = { dice: choices ? rollOn(faces) : faces, choices };
    const work = () => explained(this.page, this.question, this.section, this.given(), options);
    const told = this.result.show(work, false, (paused, answer) => {
      this.roll(faces && faces.length > paused.dice.length ? faces : paused.dice, [...paused.choices, answer]);
      /** @type {HTMLElement | null} */ (this.result.element.querySelector("button, input, select"))?.focus();
    });
    if (told && this.chart) this.shared.log.add(told.steps);
  }

  given() {
    return Object.fromEntries(this.question.rule.inputs.map(({ id }, place) => [id, this.controls?.[place].get()]));
  }

  /** @param {string} [only] the key of one input */
  fill(only) {
    this.question.rule.inputs.forEach((slot, place) => {
      const key = this.keyOf(slot);
      if (only !== undefined && key !== only) return;
      const typed = this.shared.typed.has(key) ? this.shared.typed.get(key) : this.page.recall(key);
      const isUsable = typed !== undefined && (typed !== null || slot.type.optional);
      this.controls?.[place].set(isUsable ? typed : defaultOf(this.page, slot));
    });
  }

  /**
   * @param {Slot} slot
   * @param {unknown} value
   */
  change(slot, value) {
    const key = this.keyOf(slot);
    this.shared.typed.set(key, value);
    this.page.keep(key, value);
    this.follow(false);
    for (const other of this.shared.others) {
      if (other === this || !other.controls || !other.question.rule.inputs.some((each) => other.keyOf(each) === key))
        continue;
      other.fill(key);
      if (other.element.open) other.follow(true);
    }
  }

  /**
   * A rule with no dice needs no button. What is still blank is no fault until the reader acts.
   * @param {boolean} isQuiet
   */
  follow(isQuiet) {
    const given = this.given();
    if (this.chart) {
      this.result.clear();
      this.chart.follow(given);
    } else {
      const isBlank = this.question.rule.inputs.some(
        (slot) => given[slot.id] === undefined && slot.default === undefined,
      );
      this.result.show(() => explained(this.page, this.question, this.section, given), isQuiet || isBlank);
    }
  }
}
