// The log of one call: each value that its plan has a step for, in the order in which they were worked out.

import { LimitError } from "../errors.js";
import { grouped } from "../text.js";

/** @typedef {import("../about/shapes.js").Shape} Shape */
/**
 * Each of `steps` is a kind, its operands, and the details that the kind takes. An operand is the number of a step, from
 * 1, or the name of a variable, or a step that needs no event of its own, or a list of a whole number and any
 * constant that it is. `labels` has those of the variables that the rule's shape lacks, or calls something else.
 * @typedef {{rule: Shape, inputs: string[], steps: any[][], labels?: Record<string, import("../about/shapes.js").Label>}} Plan
 */

// A longer list is given by its value, and not item by item.
export const LONGEST_ITEMISED = 20;
const MOST_STEPS = 50_000;
const MOST_VALUES = 500_000;
// So many faces, or items of a list, take the time or the memory of one value.
const ITEMS_PER_VALUE = 10;

export class Trace {
  /**
   * An event is the number of a step with its value or, where a rule starts, its plan with its inputs.
   * @type {[number | Plan, any][]}
   */
  events = [];
  #steps = 0;
  #values = 0;
  #faces = 0;
  // How many lists are being made, from the outermost one that is too long to itemise.
  #muted = 0;

  /** @param {Shape} rule @param {import("../answers.js").Recorder} dice */
  constructor(rule, dice) {
    this.rule = rule;
    this.dice = dice;
  }

  /** @param {Plan} plan @param {unknown[]} inputs */
  enter(plan, ...inputs) {
    if (!this.#muted) this.events.push([plan, inputs]);
  }

  /** @param {number} number @param {any} value */
  log(number, value) {
    if (this.#muted) return value;
    this.events.push([number, value]);
    this.#values += Array.isArray(value) ? 1 + Math.floor(value.length / ITEMS_PER_VALUE) : 1;
    if (this.#values > MOST_VALUES || this.#steps > MOST_STEPS) {
      const limits = `${grouped(MOST_STEPS)} steps or ${grouped(MOST_VALUES)} values`;
      throw new LimitError(`${this.rule.id}: the explanation would have more than ${limits}`);
    }
    return value;
  }

  /** Logs a statement. @param {number} number @param {any} value */
  step(number, value) {
    if (!this.#muted) this.#steps++;
    return this.log(number, value);
  }

  /** @param {number} number @param {any} value */
  roll(number, value) {
    const faces = this.dice.thrown.slice(this.#faces);
    this.#faces += faces.length;
    this.#values += Math.floor(faces.length / ITEMS_PER_VALUE);
    this.log(number, [value, faces]);
    return value;
  }

  /** With it goes what was asked, unless there was only one answer. @param {number} number @param {any} value */
  choice(number, value) {
    const chooser = /** @type {import("../choices/chooser.js").Chooser} */ (this.dice.chooser);
    this.log(number, [value, chooser.last]);
    chooser.last = undefined;
    return value;
  }

  /** This is a call's last argument, so it is logged after the others. @param {number} number */
  call(number) {
    this.step(number, null);
    return this;
  }

  /** For a list that is made from `source` with no dice. @param {unknown[]} source */
  openList(source) {
    if (this.#muted || source.length > LONGEST_ITEMISED) this.#muted++;
    return source;
  }

  /** @param {number} number @param {unknown[]} items */
  closeList(number, items) {
    this.#muted = Math.max(this.#muted - 1, 0);
    return this.log(number, items);
  }
}
