// Any value in words, with its label, and sentences with values put in.

import { Dice } from "./dice.js";
import { LimitError } from "./errors.js";
import { RowMap } from "./maps.js";
import { isNumber } from "./numbers.js";
import { bracketed, show, showMeasure, withLabel } from "./showing.js";
import { Text, fillIn, lengthOf } from "./text.js";
import { NO_TEXT, Row, hasParts, isRecord } from "./values.js";

/** @typedef {import("./shapes.js").Label} Label */
/** @typedef {import("./shapes.js").Shape} Shape */

const MOST_SHOWN = 100;
const LONGEST_LIST = 2_000;
const LONGEST_SENTENCE = 100_000;
const PLACE = /\{\{|\}\}|\{([0-9]+)(\+)?(?::([^{}]+))?\}/g;
// As when a sentence ends with a unit that has its own full stop.
const DOUBLED_STOP = /(?<=[\p{L}\p{N}_])\.\.(?!\S)/gu;

/**
 * Zero, no, none, or an empty list or map.
 * @param {any} value
 */
export function isNothing(value) {
  if (value instanceof RowMap) return value.rows.length === 0;
  return Array.isArray(value) ? value.length === 0 : !value;
}

/**
 * A default row does, and so does nothing, unless the default is something.
 * @param {unknown} value
 * @param {Label | null} [label]
 */
export function goesWithoutSaying(value, label) {
  return value instanceof Row ? value === label?.usual : isNothing(value) && isNothing(label?.usual);
}

/**
 * A record's zero is left out only if it is the default.
 * @param {unknown} field
 * @param {Label} label
 */
const tells = (field, label) => (field === 0 ? label.usual !== 0 : !goesWithoutSaying(field, label));

/** Writes any value in one language. */
export class Values {
  /**
   * @param {import("./shapes.js").Style} style
   * @param {Map<Shape, Map<string, Label>>} [relabelled] the shapes whose parts go by other labels than their own
   */
  constructor(style, relabelled = new Map(), namedTemplate = "{0}: {1}") {
    this.style = style;
    this.relabelled = relabelled;
    this.namedTemplate = namedTemplate;
  }

  /** @param {Text} [text] */
  text(text) {
    return text?.first ? text.to(this.style.lang) : "";
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  named(name, value) {
    return fillIn(this.namedTemplate, name, value);
  }

  /**
   * Of a row's columns or a record's fields.
   * @param {any} owner
   * @returns {Map<string, Label>}
   */
  labelsIn(owner) {
    const shape = owner instanceof Row ? owner.table : owner?.$shape;
    return this.relabelled.get(shape) ?? shape?.labels ?? new Map();
  }

  /**
   * @param {any} value
   * @param {Label | null} [label]
   * @returns {string}
   */
  value(value, label) {
    if (isRecord(value)) return this.record(value, new Map());
    if (value instanceof RowMap)
      return this.listed(value.pairs(), ([key, part]) => `${show(key, this.style)} ${this.inner(part, label)}`);
    if (Array.isArray(value)) return this.listed(value, (item) => this.inner(item, label));
    if (!label || !isNumber(value)) return show(value, this.style);
    const unit = this.style.units.find(({ id }) => id === label.unitId);
    if (unit) return showMeasure(value, unit, this.style, label.signed);
    return withLabel(show(value, this.style, label.signed), this.text(label.unit));
  }

  /**
   * A value with its name: "Move 5 m", "Load: Light", "Success".
   * @param {Label} label
   * @param {unknown} value
   */
  labelled(label, value) {
    const name = this.text(label.name);
    if (value === true) return name;
    if (value === false && label.negative) return this.text(label.negative);
    if (isNumber(value) || value instanceof Dice) return `${name} ${this.value(value, label)}`;
    return this.named(name, this.value(value, label));
  }

  /**
   * Long lists are cut short, and so are lists of lists.
   * @template T
   * @param {T[]} items
   * @param {(item: T) => string} write
   */
  listed(items, write) {
    const parts = [];
    let length = 0;
    for (const item of items) {
      const text = write(item);
      if (parts.length === MOST_SHOWN || length > LONGEST_LIST) {
        parts.push("…");
        break;
      }
      parts.push(text);
      length += lengthOf(text);
    }
    const hasCommas = parts.some((part) => part.includes(",") && !/[)\]]$/.test(part));
    return parts.join(hasCommas ? "; " : ", ") || this.style.none;
  }

  /**
   * @param {unknown} value
   * @param {Label | null} [label]
   */
  inner(value, label) {
    const text = this.value(value, label);
    return hasParts(value) ? bracketed(text) : text;
  }

  /**
   * @param {any} record
   * @param {Map<string, string>} workings the words for fields that are shown with their working
   */
  record(record, workings) {
    const fields = [...this.labelsIn(record)];
    const telling = fields.filter(([name, label]) => workings.has(name) || tells(record[name], label));
    const parts = (telling.length ? telling : fields.slice(0, 1)).map(([name, label]) => {
      const working = workings.get(name);
      if (working !== undefined) return this.named(this.text(label.name), working);
      if (hasParts(record[name])) return `${this.text(label.name)} ${this.inner(record[name], label)}`;
      return this.labelled(label, record[name]);
    });
    return parts.join(", ");
  }
}

/**
 * A `say` with its values put in, in every language. `{0+:ft}` is the first, with its sign and unit.
 * @param {import("./shapes.js").Game} game
 * @param {Text} template
 * @param {unknown[]} values
 */
export function message(game, template, ...values) {
  const texts = game.styles.map((style) => {
    const writer = new Values(style);
    const filled = template.to(style.lang).replace(PLACE, (place, number, signed, unitId) => {
      if (number === undefined) return place[0];
      const text = writer.value(values[number], { name: NO_TEXT, signed: Boolean(signed), unitId });
      return isRecord(values[number]) ? bracketed(text) : text;
    });
    return [style.lang, filled.slice(0, LONGEST_SENTENCE).replace(DOUBLED_STOP, ".")];
  });
  return new Text(texts[0][1], Object.fromEntries(texts));
}

/**
 * As `message`. This is the rule's very result, so one that is too long is refused, and not cut short.
 * @param {string} rule
 * @param {import("./shapes.js").Game} game
 * @param {Text} template
 * @param {unknown[]} values
 */
export function randomResult(rule, game, template, ...values) {
  const text = message(game, template, ...values);
  if (game.styles.some(({ lang }) => text.to(lang).length >= LONGEST_SENTENCE)) {
    throw new LimitError(`${rule}: a result would be longer than 100,000 characters`);
  }
  return text;
}
