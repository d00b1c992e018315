// The words that explanations are put together with.

import { Binding, withoutRepeats } from "./phrases.js";
import { bracketed } from "./showing.js";

/** @typedef {import("./text.js").Text} Text */
/**
 * `layout` has the phrases that lines are made with, and `dice` those for what is done to a pool. `relabelled` has the
 * results whose outputs the working calls otherwise than the rule declares them.
 * @typedef {{
 *   layout: Record<string, Text>, dice: Record<string, Text>,
 *   relabelled: Map<import("./shapes.js").Shape, Map<string, import("./shapes.js").Label>>
 * }} Vocabulary
 */

/** Words, and the remarks to go in one pair of brackets after them. `name` is a label that `text` starts with. */
export class Said {
  /**
   * @param {string} text
   * @param {string[]} remarks
   */
  constructor(text, binding = Binding.WHOLE, name = "", remarks = []) {
    this.text = text;
    this.binding = binding;
    this.name = name;
    this.remarks = remarks;
  }

  /** @param {string[]} remarks */
  noting(...remarks) {
    const all = [...this.remarks, ...remarks].filter((remark) => remark && remark !== this.text);
    return new Said(this.text, this.binding, this.name, withoutRepeats(all));
  }

  /** Where a row is named like the row that it came from, the name is given once. */
  get whole() {
    const ending = `: ${this.text.split(": ").at(-1)}`;
    const remarks = this.remarks
      .filter((remark, place) => !this.remarks[place + 1]?.endsWith(`: ${remark}`))
      .map((remark) => (remark.endsWith(ending) ? remark.slice(0, -ending.length) : remark));
    return remarks.length ? `${this.text} ${bracketed(remarks.join(", "))}` : this.text;
  }

  get asRemarks() {
    return [this.text, ...this.remarks];
  }
}

/** @param {string} name */
export const named = (name, text = name) => new Said(text, Binding.WHOLE, name);
/**
 * A row with no name of its own goes by its range.
 * @param {string} row
 */
export const hasName = (row) => /\p{L}/u.test(row);
