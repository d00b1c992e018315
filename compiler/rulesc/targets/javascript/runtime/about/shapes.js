// What a rule says of itself: its name, and the labels, types and limits of its inputs and outputs.

/** @typedef {import("../text.js").Text} Text */
/** @typedef {import("../numbers.js").Exact} Exact */

/**
 * What a value is called, and how it is written. `usual` is its default, and `usualName` the row or constant that this
 * comes from.
 * @typedef {{
 *   name: Text, unit?: Text, unitId?: string, signed?: boolean, negative?: Text,
 *   usual?: any, usualName?: Text, isHidden?: boolean, isTrack?: boolean
 * }} Label
 */
/**
 * `of` is the table of a row or of a map's keys, or the shape of a record.
 * @typedef {{kind: string, of?: any, item?: Type, optional?: boolean}} Type
 * @typedef {{id: string, type: Type, label: Label, min?: Exact, max?: Exact, default?: any}} Slot
 */
/**
 * A unit in one language. Each of `forms` is a plural form's condition and its label.
 * @typedef {{id: string, label: string, forms: string[][], factor?: Exact, also?: Unit}} Unit
 * @typedef {{lang: string, decimal: string, die: string, yes: string, no: string, none: string, units: Unit[]}} Style
 * @typedef {{styles: Style[], phrases: Record<string, Text>}} Game
 */

/**
 * `parts` are a result's outputs, a record's fields or a table's columns. A two-way table has a `cell`.
 * @typedef {{name: Text, inputs?: Slot[], parts?: Slot[], cell?: Slot[], isCharacter?: boolean}} Description
 */

export class Shape {
  #describe;
  /** @type {Description | undefined} */
  #description;
  /** @type {Map<string, Label> | undefined} */
  #labels;
  /** @type {{inputs?: Set<string>, parts?: Set<string>}} */
  #ids = {};

  /**
   * It is described only when that is needed, so it may name what is defined later.
   * @param {Game} game
   * @param {string} id
   * @param {() => Description} describe
   */
  constructor(game, id, describe) {
    this.game = game;
    this.id = id;
    this.#describe = describe;
  }

  get description() {
    return (this.#description ??= this.#describe());
  }

  get name() {
    return this.description.name;
  }

  get inputs() {
    return this.description.inputs ?? [];
  }

  get parts() {
    return this.description.parts ?? [];
  }

  /** Whether a rule's result is one value, and not a record of outputs. */
  get isBare() {
    return this.parts.length === 1 && this.parts[0].id === "result";
  }

  /**
   * Of one of its inputs or outputs or, if it has no such, of the rule itself.
   * @param {string} id
   * @returns {Label}
   */
  label(id) {
    const slots = [...("rows" in this ? [] : this.inputs), ...this.parts, ...(this.description.cell ?? [])];
    return slots.find((slot) => slot.id === id)?.label ?? { name: this.name };
  }

  /**
   * @param {"inputs" | "parts"} among
   * @param {string} id
   */
  has(among, id) {
    return (this.#ids[among] ??= new Set(this[among].map((slot) => slot.id))).has(id);
  }

  get labels() {
    return (this.#labels ??= new Map(this.parts.map((slot) => [slot.id, slot.label])));
  }
}
