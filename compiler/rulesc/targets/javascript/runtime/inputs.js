// Checking what a caller passes in. Each check takes the value, and then the rule or record and the id that it is for.
// Values that the rules hold pass too, so a rule makes a record as a caller does.

import { Dice, diceOf } from "./dice.js";
import { RuleError, inLanguage } from "./errors.js";
import { MOST_ITEMS } from "./limits.js";
import { RowMap, mapOf } from "./maps.js";
import { Fraction, compare, divide, isTooLong, max, toExact, wholeOf } from "./numbers.js";
import { InputFault, listed, movedBy, quoted, tooManyAnswers, wrong, wrongNumber } from "./about/input_messages.js";
import { Text } from "./text.js";
import { Row } from "./values.js";

/** @typedef {import("./about/shapes.js").Shape} Shape */
/** @typedef {import("./tables.js").Table} Table */
/** @typedef {import("./numbers.js").Exact} Exact */

const MOST_LISTED = 30;
const LONGEST_REASON = 300;
// As Python's `to_data` gives a number that no float stands for.
export const FRACTION = /^(-?[0-9]{1,1001})\/([1-9][0-9]{0,1000})$/;

/** @param {any} value */
export const isObject = (value) => typeof value === "object" && value !== null && !(Symbol.iterator in value);

/**
 * @param {Exact} value
 * @param {Exact} [low]
 * @param {Exact} [high]
 */
function isWithin(value, low, high) {
  return (low === undefined || compare(value, low) >= 0) && (high === undefined || compare(value, high) <= 0);
}

/**
 * For an id such as `constructor`, which every object seems to have.
 * @param {any} given
 * @param {string} id
 */
export const own = (given, id) => (Object.hasOwn(given, id) ? given[id] : undefined);

/**
 * The inputs of a call must be one object.
 * @param {unknown} given
 * @param {Shape} rule
 */
export function checkInputs(given, rule) {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw wrong(given, rule, "", "given one object of inputs", namesOf(rule.inputs));
  }
}

/**
 * @param {import("./about/shapes.js").Slot[]} slots
 * @returns {import("./about/input_messages.js").Sentence}
 */
function namesOf(slots) {
  return (say, _, { lang }) =>
    say(
      "input.record",
      listed(
        slots.map((slot) => slot.label.name),
        lang,
      ),
    );
}

/**
 * For many slots. A record that a rule gave back has its keys in their order, so none needs looking up.
 * @param {object} given
 * @param {Shape} owner
 * @param {"inputs" | "parts"} among
 */
export function checkKeys(given, owner, among) {
  const slots = owner[among];
  let place = 0;
  for (const id in given) if (id !== slots[place++]?.id && !owner.has(among, id)) throw unknown(id, owner, among);
}

/**
 * @param {string} key
 * @param {Shape} owner
 * @param {"inputs" | "parts"} among
 */
export function unknown(key, owner, among) {
  const slots = owner[among];
  const problem = ` has no ${among === "inputs" ? "input" : "field"} ${quoted(key)}`;
  return new InputFault(
    [{ owner, id: "" }],
    `${problem}; it has ${slots.map((slot) => slot.id).join(", ") || "none"}`,
    (say, _, { lang }) => {
      return say(
        "input.unknown",
        say("name.quoted", key),
        listed(
          slots.map((slot) => slot.label.name),
          lang,
        ) || say("list.empty"),
      );
    },
  );
}

/**
 * Beyond 2^53 it must be a bigint.
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Exact} [low]
 * @param {Exact} [high]
 */
export function asInt(value, owner, id, low, high) {
  return Number.isSafeInteger(value) && isPlainlyWithin(value, low, high)
    ? value
    : asOtherInt(value, owner, id, low, high);
}

/**
 * Against the limits that move. Where they cross, the lower one holds.
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Exact | null} low
 * @param {Exact | null} high
 * @param {Exact | null} fixedLow
 */
export function checkTrack(value, owner, id, low, high, fixedLow) {
  asInt(value, owner, id, low ?? undefined, high === null ? undefined : max(max(high, low ?? high), fixedLow ?? high));
}

/**
 * The quick test, which is enough for limits that are plain numbers.
 * @param {number} value
 * @param {Exact} [low]
 * @param {Exact} [high]
 */
function isPlainlyWithin(value, low, high) {
  return (
    (low === undefined || (typeof low === "number" && value >= low)) &&
    (high === undefined || (typeof high === "number" && value <= high))
  );
}

/**
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Exact} [low]
 * @param {Exact} [high]
 */
function asOtherInt(value, owner, id, low, high) {
  if ((typeof value === "bigint" || Number.isSafeInteger(value)) && isWithin(value, low, high))
    return wholeOf(BigInt(value));
  throw wrongNumber(value, owner, id, "int", low, high);
}

/**
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Exact} [low]
 * @param {Exact} [high]
 */
export function asNumber(value, owner, id, low, high) {
  let exact;
  const fraction = typeof value === "string" && FRACTION.exec(value);
  if (fraction) exact = divide(wholeOf(BigInt(fraction[1])), wholeOf(BigInt(fraction[2])));
  else if (Number.isFinite(value)) exact = toExact(value);
  else if (typeof value === "bigint") exact = wholeOf(value);
  else if (value instanceof Fraction) exact = value.bottom === 1 ? value.top : value;
  if (exact !== undefined && isWithin(exact, low, high) && !isTooLong(exact)) return exact;
  throw wrongNumber(value, owner, id, "number", low, high);
}

/**
 * For a number that is only compared with whole ones, which a plain number does exactly, as it is.
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Exact} [low]
 * @param {Exact} [high]
 */
export function asCompared(value, owner, id, low, high) {
  return Number.isFinite(value) && isPlainlyWithin(value, low, high) ? value : asNumber(value, owner, id, low, high);
}

/**
 * @param {unknown} value
 * @param {Shape} owner
 * @param {string} id
 */
export function asBool(value, owner, id) {
  if (typeof value === "boolean") return value;
  throw wrong(value, owner, id, "true or false", (say) => say("input.bool"));
}

/**
 * An object gives it by language.
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 */
export function asText(value, owner, id) {
  if (typeof value === "string") return new Text(value);
  if (value instanceof Text) return value;
  const texts = isObject(value) ? Object.values(value) : [];
  if (texts.length && texts.every((each) => typeof each === "string")) {
    return new Text(own(value, owner.game.styles[0].lang) ?? texts[0], { ...value });
  }
  throw wrong(value, owner, id, "text", (say) => say("input.text"));
}

/**
 * @param {unknown} value
 * @param {Shape} owner
 * @param {string} id
 */
export function asDice(value, owner, id) {
  if (value instanceof Dice) return value;
  let reason = "";
  if (typeof value === "string" || Number.isSafeInteger(value)) {
    try {
      return diceOf(String(value));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      reason = ` (${error.message.length > LONGEST_REASON ? `${error.message.slice(0, LONGEST_REASON)}...` : error.message})`;
    }
  }
  throw wrong(value, owner, id, `dice such as '2d6+1'${reason}`, (say) => say("input.dice"));
}

/**
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Table} table
 */
export function asRow(value, owner, id, table) {
  const row = table.byId.get(value);
  if (row !== undefined) return row;
  if (value instanceof Row && value.table === table) return value;
  throw wrongRow(value, owner, id, table);
}

/**
 * @param {unknown} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Table} table
 */
function wrongRow(value, owner, id, table) {
  const ids = table.rows.slice(0, MOST_LISTED).join(", ") + (table.rows.length > MOST_LISTED ? ", ..." : "");
  return wrong(value, owner, id, `a row of ${table.id} (${ids})`, (say, _, { lang }) => {
    return say(
      "input.row",
      listed(
        table.rows.map((row) => row.label),
        lang,
      ),
    );
  });
}

/**
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Shape} shape
 * @param {(fields: any) => any} make checks the fields, and fills in the defaults
 */
export function asRecord(value, owner, id, shape, make) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    const fields = shape.parts.map((slot) => slot.id).join(", ");
    throw wrong(value, owner, id, `an object with the fields of ${shape.id} (${fields})`, namesOf(shape.parts));
  }
  if (value.$shape === shape) return value;
  try {
    return make(value);
  } catch (error) {
    throw id ? movedBy(error, (path) => [{ owner, id }, ...path]) : error;
  }
}

/**
 * @param {unknown} error
 * @param {string} within
 */
const inside = (error, within) =>
  movedBy(error, ([first, ...rest]) => [{ ...first, within: within + (first.within ?? "") }, ...rest]);

/**
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {(item: unknown) => any} accept
 */
export function asList(value, owner, id, accept) {
  if (typeof value !== "object" || value === null || isObject(value) || value instanceof Map) {
    throw wrong(value, owner, id, "a list", (say) => say("input.list"));
  }
  const items = [];
  try {
    for (const item of value) if (items.push(accept(item)) > MOST_ITEMS) break;
  } catch (error) {
    throw inside(error, ": each item");
  }
  if (items.length <= MOST_ITEMS) return items;
  throw new InputFault([{ owner, id }], " may have at most 100,000 items", (say, label) =>
    say("input.too_long", label, `${MOST_ITEMS}`),
  );
}

/**
 * @param {any} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Table} table
 * @param {(item: unknown) => any} accept
 */
export function asMap(value, owner, id, table, accept) {
  if (!isObject(value) && !(value instanceof Map)) throw wrongMap(value, owner, id, table);
  const isPlain = !(value instanceof Map || value instanceof RowMap);
  /** @type {any[]} */
  const rows = isPlain ? Object.keys(value) : [...(value instanceof Map ? value.keys() : value.rows)];
  /** @type {any[]} */
  const parts = isPlain ? Object.values(value) : [...(value instanceof Map ? value.values() : value.parts)];
  let isInOrder = true;
  for (let place = 0; place < rows.length; place++) {
    let row;
    try {
      row = rows[place] = asRow(rows[place], owner, id, table);
      parts[place] = accept(parts[place]);
    } catch (error) {
      throw inside(error, row ? `[${row}]` : ": each key");
    }
    isInOrder &&= place === 0 || row.position > rows[place - 1].position;
  }
  return isInOrder ? new RowMap(rows, parts) : mapOf(rows.map((row, place) => [row, parts[place]]));
}

/**
 * @param {unknown} value
 * @param {Shape} owner
 * @param {string} id
 * @param {Table} table
 */
function wrongMap(value, owner, id, table) {
  return wrong(value, owner, id, `an object keyed by rows of ${table.id}`, (say, _, { lang }) => {
    return say(
      "input.map",
      listed(
        table.rows.map((row) => row.label),
        lang,
      ),
    );
  });
}

/**
 * The language that a call asks for, if any. Its other options are checked on the way.
 * @param {any} options
 * @param {Shape} rule
 * @returns {string | undefined}
 */
export function languageOf(options, rule, chooses = false) {
  return options === undefined ? undefined : checkedLanguage(options, rule, chooses);
}

/**
 * @param {any} options
 * @param {Shape} rule
 * @param {boolean} chooses
 */
function checkedLanguage(options, rule, chooses) {
  if (!isObject(options) || Object.keys(options).some((key) => key !== "dice" && key !== "lang" && key !== "choices")) {
    throw wrong(options, rule, "options", "an object with `dice`, `choices` and `lang`", (say) =>
      say("input.record", "dice, choices, lang"),
    );
  }
  if (!chooses && Array.isArray(options.choices) && options.choices.length) {
    throw inLanguage(tooManyAnswers(rule, options.choices.length, 0), options.lang);
  }
  const languages = rule.game.styles.map((style) => style.lang);
  if (options.lang === undefined || languages.includes(options.lang)) return options.lang;
  throw wrong(options.lang, rule, "lang", `one of ${languages.join(", ")}`, (say) =>
    say("input.row", languages.join(", ")),
  );
}
