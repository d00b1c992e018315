// Any value in words, with its label, and sentences with values put in.

import { Dice } from "../dice.js";
import { LimitError } from "../errors.js";
import { RowMap } from "../maps.js";
import { isNumber } from "../numbers.js";
import { bracketed, showDice, showMeasure, showNumber, withLabel } from "./scalars.js";
import { Text, fillIn, lengthOf } from "../text.js";
import { NO_TEXT, Row, equal, hasParts, isRecord } from "../values.js";

/** @typedef {import("../about/shapes.js").Label} Label */
/** @typedef {import("../about/shapes.js").Shape} Shape */

const MOST_SHOWN = 100;
const LONGEST_LIST = 2_000;
const LONGEST_SENTENCE = 100_000;
const PLACE = /\{\{|\}\}|\{([0-9]+)(\+)?(?::([^{}]+))?\}/g;
// As when a sentence ends with a unit that has its own full stop.
const DOUBLED_STOP = /(?<=[\p{L}\p{N}_])\.\.(?!\S)/gu;
const SENTENCE_END = /[.!?…]["'”’»]?$/;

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

/**
 * Whether it is the default.
 * @param {unknown} value
 * @param {Label} label
 */
export const isUsual = (value, label) => label.usual !== undefined && equal(value, label.usual);

/**
 * A row with no name of its own goes by its range.
 * @param {string} name
 */
export const hasLetters = (name) => /\p{L}/u.test(name);

/** Writes any value in one language. A rule's own text is written without `words`, which are the compiler's phrases. */
export class Formatter {
  /**
   * @param {import("../about/shapes.js").Style} style
   * @param {(key: string) => string} [words]
   */
  constructor(style, words, inSentence = false) {
    this.style = style;
    this.words = words;
    this.inSentence = inSentence;
  }

  /** @param {Text} [text] */
  text(text) {
    return text?.first ? text.to(this.style.lang) : "";
  }

  /**
   * @param {string} key
   * @param {string[]} parts
   */
  say(key, ...parts) {
    return fillIn(this.words?.(key) ?? "", ...parts);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  named(name, value) {
    return this.words ? this.say("expression.named", name, value) : `${name}: ${value}`;
  }

  /**
   * The fields of a record, or the cells of a row.
   * @param {any} whole
   * @returns {[Label, any][]}
   */
  parts(whole) {
    const [shape, values] = whole instanceof Row ? [whole.table, whole.cells] : [whole.$shape, whole];
    return /** @type {Shape} */ (shape).parts.map(({ id, label }) => [label, values[id]]);
  }

  /**
   * @param {any} value
   * @param {Label | null} [label]
   * @returns {string}
   */
  value(value, label) {
    const { style } = this;
    if (isNumber(value)) {
      const unit = style.units.find(({ id }) => id === label?.unitId);
      if (unit) return showMeasure(value, unit, style, label?.signed);
      return withLabel(showNumber(value, style, label?.signed), this.text(label?.unit));
    }
    if (typeof value === "boolean") return value ? style.yes : style.no;
    if (isRecord(value)) return this.record(this.parts(value), value.$shape.description.isCharacter);
    if (value instanceof RowMap) {
      const pairs = value.pairs();
      const areTexts = pairs.some(([, part]) => part instanceof Text);
      return this.listed(pairs, ([key, part]) => this.entry(this.text(key.label), part, label), areTexts);
    }
    if (Array.isArray(value)) return this.listed(value, (item) => this.inner(item, label), value[0] instanceof Text);
    if (value instanceof Row) return this.row(value);
    if (value instanceof Dice) return this.dice(value);
    return value instanceof Text ? value.to(style.lang) : style.none;
  }

  /**
   * The words of the `family` "told" need no brackets, and so can follow the faces of a roll.
   * @param {Dice} dice
   */
  dice(dice, family = "dice") {
    /** @type {import("./scalars.js").DiceWords} */
    const words = (name, ...parts) => this.say(name.includes(".") ? name : `${family}.${name}`, ...parts);
    return showDice(dice, this.style, this.words && words);
  }

  /**
   * One that goes by its range is known by its cells.
   * @param {Row} row
   */
  row(row) {
    const name = this.text(row.label);
    if (!this.words || hasLetters(name) || /^[\p{L}_]/u.test(row.id)) return name;
    const stated = this.parts(row).flatMap(([label, cell]) => (label.isHidden ? [] : [this.labelled(label, cell)]));
    return stated.length ? `${name} (${stated.join("; ")})` : name;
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
    if (isNumber(value) || value instanceof Dice || isRecord(value)) return `${name} ${this.value(value, label)}`;
    return this.named(name, this.value(value, label));
  }

  /**
   * Long lists may be cut short, and so may lists of lists.
   * @template T
   * @param {T[]} items
   * @param {(item: T) => string} write
   */
  listed(items, write, areTexts = false) {
    const parts = [];
    let length = 0;
    for (const item of items) {
      const text = write(item);
      if (this.inSentence && (parts.length === MOST_SHOWN || length > LONGEST_LIST)) {
        parts.push("…");
        break;
      }
      parts.push(text);
      length += lengthOf(text);
    }
    const hasCommas = parts.some((part) => part.includes(",") && !/[)\]]$/.test(part));
    const stops = parts.map((part) => areTexts && SENTENCE_END.test(part));
    const separator = stops.every(Boolean) ? " " : hasCommas || stops.some(Boolean) ? "; " : ", ";
    return parts.join(separator) || (this.words ? this.say("list.empty") : this.style.none);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {Label | null} [label]
   */
  entry(key, value, label) {
    const text = this.inner(value, label);
    return value instanceof Text ? this.named(key, text) : `${key} ${text}`;
  }

  /**
   * @param {unknown} value
   * @param {Label | null} [label]
   */
  inner(value, label) {
    const text = this.value(value, label);
    return hasParts(value) && !isRecord(value) ? bracketed(text) : text;
  }

  /** @param {[Label, any][]} fields */
  record(fields, isCharacter = false) {
    const telling = fields.filter(([label, value]) =>
      this.inSentence ? tells(value, label) : (label.isTrack && value) || !isUsual(value, label),
    );
    const shown = telling.length ? telling : fields.slice(0, this.inSentence || isCharacter ? 1 : undefined);
    if (this.words) return `(${shown.map((field) => this.labelled(...field)).join("; ")})`;
    const parts = shown.map(([label, value]) =>
      hasParts(value) ? `${this.text(label.name)} ${this.inner(value, label)}` : this.labelled(label, value),
    );
    return bracketed(parts.join(", "));
  }

  /**
   * A line for each, and then the row's own text.
   * @param {Row} row
   */
  cells(row) {
    const cells = this.parts(row).filter(([label]) => !label.isHidden);
    const lines = cells.map(([label, cell]) => this.named(this.text(label.name), this.value(cell, label)));
    return [...lines, ...this.text(row.text).split("\n")];
  }
}

/**
 * A `say` with its values put in, in every language. `{0+:ft}` is the first, with its sign and unit.
 * @param {import("../about/shapes.js").Game} game
 * @param {Text} template
 * @param {unknown[]} values
 */
export function message(game, template, ...values) {
  const texts = game.styles.map((style) => {
    const writer = new Formatter(style, undefined, true);
    const filled = template.to(style.lang).replace(PLACE, (place, number, signed, unitId) => {
      if (number === undefined) return place[0];
      return writer.value(values[number], { name: NO_TEXT, signed: Boolean(signed), unitId });
    });
    return [style.lang, filled.slice(0, LONGEST_SENTENCE).replace(DOUBLED_STOP, ".")];
  });
  return new Text(texts[0][1], Object.fromEntries(texts));
}

/**
 * As `message`. This is the rule's very result, so one that is too long is refused, and not cut short.
 * @param {string} rule
 * @param {import("../about/shapes.js").Game} game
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
