// A track: a box to tap for each value or, if those would be too many, a number with − and +.

import { button, make } from "../elements.js";
import { asTyped, numberIn } from "./scalars.js";

const MOST_BOXES = 21;
let tracks = 0;

export class TrackControl {
  /** @type {any} */
  value;
  low = -Infinity;
  high = Infinity;
  #group = `track ${tracks++}`;

  /** @param {import("../page.js").Page} page @param {string} name */
  constructor(page, name) {
    this.page = page;
    this.input = make("input", { type: "number", autocomplete: "off", ariaLabel: name });
    this.input.oninput = () => (this.value = numberIn(this.input));
    const [less, more] = [-1, 1].map((step) => {
      const stepper = button(step < 0 ? "−" : "+", () => {
        this.set(this.#within((Number(this.value) || 0) + step));
        stepper.dispatchEvent(new Event("input", { bubbles: true }));
      });
      stepper.ariaLabel = `${name} ${step < 0 ? "−1" : "+1"}`;
      return stepper;
    });
    this.most = make("small");
    this.stepper = make("div", { className: "stepper" }, this.most, less, this.input, more);
    this.boxes = make("div", { className: "boxes" });
    const parts = [make("span", {}, name), this.boxes, this.stepper];
    this.element = make("div", { className: "gauge wide", role: "group", ariaLabel: name }, ...parts);
  }

  get() {
    return this.value;
  }

  /** @param {unknown} value */
  set(value) {
    this.value = value;
    this.input.value = asTyped(this.page, value);
    this.#mark();
  }

  /** @param {number} low @param {number} high */
  limit(low, high) {
    if (low === this.low && high === this.high) return;
    [this.low, this.high] = [low, high];
    const count = high - low < MOST_BOXES ? high - low + 1 : 0;
    this.boxes.replaceChildren(...Array.from({ length: count }, (_, place) => this.#box(low + place)));
    this.most.textContent = high < Infinity ? `${this.page.say("sheet.max")} ${this.page.values.value(high)}` : "";
    this.#mark();
  }

  /** Brings the value within the limits. One that is missing starts full. */
  settle() {
    const start = [this.high, this.low, 0].find(Number.isFinite);
    const value =
      this.value === undefined ? start : Number.isInteger(this.value) ? this.#within(this.value) : this.value;
    if (value !== this.value) this.set(value);
  }

  /** @param {number} value */
  #within(value) {
    return Math.min(Math.max(value, this.low), this.high);
  }

  /** @param {number} value */
  #box(value) {
    const input = make("input", { type: "radio", name: this.#group, value, oninput: () => this.set(value) });
    return make("label", {}, input, make("span", {}, this.page.values.value(value)));
  }

  /** A value that has no box is shown as a number. */
  #mark() {
    const radios = [...this.boxes.querySelectorAll("input")];
    for (const radio of radios) radio.checked = Number(radio.value) === this.value;
    this.stepper.hidden = radios.some((radio) => radio.checked);
    this.boxes.hidden = !this.stepper.hidden;
  }
}
