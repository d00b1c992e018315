// Tables: their rows, and finding a row by a number.

import { RuleError } from "./errors.js";
import { compare, multiply } from "./numbers.js";
import { Shape } from "./about/shapes.js";
import { NO_TEXT, Row } from "./values.js";

/** @typedef {import("./numbers.js").Exact} Exact */
/** @typedef {import("./text.js").Text} Text */
/**
 * `over` and `under` are ends that are left out.
 * @typedef {{min?: Exact, over?: Exact, max?: Exact, under?: Exact}} Range
 */
/** @typedef {{id: string, name: Text, text?: Text, range?: Range, cells?: Record<string, any>}} Heading */

/** The rows of a table, or the columns of a two-way one. */
class Axis {
  /**
   * @param {string} table
   * @param {string} noun
   * @param {{id: string, range?: Range}[]} headings
   */
  constructor(table, noun, headings) {
    this.table = table;
    this.noun = noun;
    this.positions = new Map(headings.map(({ id }, position) => [id, position]));
    const ranged = headings.flatMap(({ range }, position) => (range ? [{ range, position }] : []));
    this.ranges = ranged.sort(({ range: first }, { range: second }) => {
      const [low, other] = [first.min ?? first.over, second.min ?? second.over];
      if (low === undefined || other === undefined) return low === undefined ? -1 : 1;
      return compare(low, other) || (first.min === undefined ? 1 : -1);
    });
  }

  /** @param {Exact | Row} key */
  positionOf(key) {
    if (key instanceof Row) return /** @type {number} */ (this.positions.get(key.id));
    let [first, last] = [0, this.ranges.length - 1];
    while (first <= last) {
      const middle = (first + last) >> 1;
      const { range, position } = this.ranges[middle];
      if (
        range.min !== undefined
          ? compare(key, range.min) < 0
          : range.over !== undefined && compare(key, range.over) <= 0
      ) {
        last = middle - 1;
      } else if (
        range.max !== undefined
          ? compare(key, range.max) > 0
          : range.under !== undefined && compare(key, range.under) >= 0
      ) {
        first = middle + 1;
      } else {
        return position;
      }
    }
    throw new RuleError(`table ${this.table} has no ${this.noun} for ${key}`);
  }
}

// The row for a number below this is searched for only once.
const REMEMBERED = 128;

export class Table extends Shape {
  /** @type {Row[]} */
  #byNumber = Array(REMEMBERED).fill(undefined);

  /**
   * `scales` names the columns that the rules read as whole numerators, and `across` the columns of a two-way table.
   * The contents come from a function, so that a bundler can leave out a table that is not used.
   * @param {import("./about/shapes.js").Game} game
   * @param {string} id
   * @param {() => import("./about/shapes.js").Description} describe
   * @param {() => {rows: Heading[], roll?: import("./dice.js").Dice, scales?: Record<string, number>, across?:
   *   Heading[]}} contents
   */
  constructor(game, id, describe, contents) {
    super(game, id, describe);
    const details = contents();
    this.roll = details.roll;
    this.scales = details.scales ?? {};
    this.rows = details.rows.map((row, position) => new Row(this, position, row.id, row.name, row.text ?? NO_TEXT));
    this.byId = new Map(this.rows.map((row) => [row.id, row]));
    this.row = Object.fromEntries(this.byId);
    this.down = new Axis(id, "row", details.rows);
    this.across = details.across && new Axis(id, "column", details.across);
    this.columns = details.across?.map((column) => column.id) ?? [];
    this.fill(details.rows.map((row) => row.cells));
  }

  /**
   * Tables whose cells name each other's rows get them once all are made.
   * @param {Heading["cells"][]} cells
   */
  fill(cells) {
    for (const row of this.rows) {
      const own = cells[row.position];
      if (!own) continue;
      row.cells = own;
      row.scaled = Object.fromEntries(Object.entries(this.scales).map(([id, scale]) => [id, multiply(own[id], scale)]));
    }
  }

  /** @param {Exact} key */
  rowFor(key) {
    const isSmall = typeof key === "number" && key >= 0 && key < REMEMBERED;
    return isSmall
      ? (this.#byNumber[key] ??= this.rows[this.down.positionOf(key)])
      : this.rows[this.down.positionOf(key)];
  }

  /**
   * @param {Exact | Row} down
   * @param {Exact | Row} across
   */
  cellAt(down, across) {
    return this.rows[this.down.positionOf(down)].cells[
      this.columns[/** @type {Axis} */ (this.across).positionOf(across)]
    ];
  }
}
