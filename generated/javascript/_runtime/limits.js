// The bounds that make every call end quickly.

import { LimitError } from "./errors.js";
import { RowMap } from "./maps.js";
import { grouped } from "./text.js";

export const MOST_DICE = 1_000;
export const MOST_SIDES = 1_000_000;
// With rerolls and added dice, on average.
export const MOST_THROWS = 5_000;
export const MOST_ITEMS = 100_000;
export const MOST_CHARACTERS = 4_000;
export const TOO_LARGE = 10n ** 1000n;
// A unit is about one addition of whole numbers.
export const BUDGET = 100_000_000;
// For a die that is only added up, and for each throw of any other.
export const PER_PLAIN_DIE = 25;
export const PER_THROW = 120;
const BITS_PER_VALUE = 256;
const MOST_CALLS = 100;

/** What is left of one call's budget. Only rules whose cost is not known to be small carry one. */
export class Work {
  /** @param {string} rule */
  constructor(rule) {
    this.rule = rule;
    this.left = BUDGET;
    this.depth = 0;
  }

  /** @param {number} units */
  spend(units) {
    this.left -= units;
    if (this.left < 0) {
      throw new LimitError(
        `${this.rule}: this needs more than the ${grouped(BUDGET)} units of work that one call may take; ` +
          "use shorter loops or lists, or fewer calls",
      );
    }
  }

  /** Starts a rule of random results that may lead back to itself. */
  enter() {
    this.depth += 1;
    if (this.depth > MOST_CALLS) {
      throw new LimitError(
        `${this.rule}: its results led to more than ${MOST_CALLS} rolls inside one another; ` +
          "make those that roll again less likely",
      );
    }
  }

  leave() {
    this.depth -= 1;
  }

  /**
   * `items`, once `units` are paid for each of them.
   * @param {any[]} items
   * @param {number} units
   */
  each(items, units) {
    this.spend(items.length * units);
    return items;
  }

  /**
   * `value`, once going through all that is inside it is paid for.
   * @param {any} value
   * @param {number} valuesPerUnit
   */
  whole(value, valuesPerUnit, units = 1) {
    let parts = [];
    if (Array.isArray(value)) parts = value;
    else if (value instanceof RowMap) parts = value.parts;
    else if (value?.$shape) parts = Object.values(value).slice(1);
    const count = Math.floor(parts.length / valuesPerUnit);
    this.spend(units * (1 + count));
    // All the items of a list are of one kind, so the first says whether there is more inside them.
    const first = parts[0];
    const mayHoldMore = first === null || Array.isArray(first) || first instanceof RowMap || first?.$shape;
    if (parts !== value || mayHoldMore) {
      for (const part of parts) this.whole(part, valuesPerUnit, units);
    } else if (typeof parts.at(-1) === "bigint") {
      this.spend(units * count * Math.floor(parts.at(-1).toString(2).replace("-", "").length / BITS_PER_VALUE));
    }
    return value;
  }
}
