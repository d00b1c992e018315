// Tables as a caller sees them, with each row's cells by its id, and dice that belong to no rule.

import { InputError, inLanguage } from "./errors.js";
import { asDice, asInt, asNumber, asRow, isObject, languageOf } from "./inputs.js";
import { toData, toJson, toNumber } from "./outputs.js";
import { answersFor } from "./answers.js";
import { Shape } from "./about/shapes.js";
import { Text } from "./text.js";

/** @typedef {import("./tables.js").Table} Table */

/** @type {WeakMap<object, Table>} */
const TABLES = new WeakMap();

/**
 * `formulas` has the function of each formula column. `label` and `text` are not listed among the cells.
 * @param {Table} table
 * @param {Record<string, Function>} [formulas]
 */
export function publish(table, formulas = {}) {
  const rows = Object.create(null);
  for (const row of table.rows) {
    const cells = { ...toData({ $shape: table, ...row.cells }) };
    const methods = Object.entries(formulas).map(([id, formula]) => [id, formula.bind(null, row)]);
    for (const [key, value] of [...methods, ["label", row.label], ["text", row.text]]) {
      if (!Object.hasOwn(cells, key)) Object.defineProperty(cells, key, { value });
    }
    Object.defineProperty(rows, row.id, { value: Object.freeze(cells), enumerable: true });
  }
  TABLES.set(Object.setPrototypeOf(rows, Object.prototype), table);
  return Object.freeze(rows);
}

/**
 * @param {object} published
 * @param {any} options
 * @param {(table: Table, lang?: string) => any} use
 */
function withTable(published, options, use) {
  const table = TABLES.get(published);
  if (!table) throw new InputError("the first argument must be one of a game's tables");
  const lang = languageOf(options, table);
  try {
    return use(table, lang);
  } catch (error) {
    throw inLanguage(error, lang);
  }
}

/**
 * What a table is looked up by, checked.
 * @param {Table} table
 * @param {any[]} keys
 */
export function keysOf(table, keys) {
  if (!table.inputs.length) throw new InputError(`the table ${table.id} has no \`by\` and no \`roll\``);
  return table.inputs.map(({ id, type }, place) => {
    if (type.kind === "row") return asRow(keys[place], table, id, type.of);
    return (type.kind === "int" ? asInt : asNumber)(keys[place], table, id);
  });
}

/**
 * The id of the row for a number, or the cell of a two-way table.
 * @param {object} published
 * @param {any[]} keys and then options
 */
export function lookup(published, ...keys) {
  return withTable(published, keys[TABLES.get(published)?.across ? 2 : 1], (table, lang) => {
    const [down, across] = keysOf(table, keys);
    return table.across ? toJson(table.cellAt(down, across), lang) : table.rowFor(down).id;
  });
}

/**
 * The id of the row that the table's dice give.
 * @param {object} published
 * @param {any} [options]
 */
export function roll(published, options) {
  return withTable(published, options, (table) => {
    if (!table.roll) throw new InputError(`the table ${table.id} has no \`roll\``);
    const dice = answersFor(options, table);
    const total = dice.roll(table.roll);
    dice.finish();
    return table.rowFor(total).id;
  });
}

/**
 * The total of dice such as "2d6+1". They are of no game, so `lang` makes no difference.
 * @param {unknown} notation
 * @param {any} [options]
 */
export function rollDice(notation, options) {
  const rule = new Shape({ styles: [], phrases: {} }, "rollDice", () => ({ name: new Text("rollDice") }));
  languageOf(isObject(options) ? { ...options, lang: undefined } : options, rule);
  const wanted = asDice(notation, rule, "notation");
  const dice = answersFor(options, rule);
  const total = dice.roll(wanted);
  dice.finish();
  return toNumber(total);
}

/**
 * A row's cells, with their text in `lang`.
 * @param {object} published
 * @param {string} id
 * @param {any} [options]
 */
export function cells(published, id, options) {
  return withTable(published, options, (table, lang) =>
    toData({ $shape: table, ...asRow(id, table, "row", table).cells }, lang),
  );
}
