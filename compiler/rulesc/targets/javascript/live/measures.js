// The values that a rule's odds can be drawn for. A record is never one, but each of its fields is.

import { RowMap } from "../runtime/maps.js";
import { equal } from "../runtime/values.js";

/** @typedef {import("../runtime/about/shapes.js").Shape} Shape */
/** @typedef {import("../runtime/about/shapes.js").Type} Type */
/** @typedef {import("../runtime/format/formatter.js").Formatter} Formatter */
/**
 * `of` reads it from a result. `path` has the outputs and fields that lead to it.
 * @typedef {{
 *   names: string[], path: string[], label: import("../runtime/about/shapes.js").Label, of: (result: any) => any
 * }} Measure
 */

// Later items of a list of records are not offered.
const MOST_ITEMS = 12;

/** @type {(type?: Type) => boolean} */
const holdsRecords = (type) => type?.kind === "record" || Boolean(type?.item && holdsRecords(type.item));

/**
 * Of a record that the rule updates, only the fields that some result changes.
 * @param {Shape} rule
 * @param {any[]} inputs
 * @param {any[]} results
 * @param {Formatter} values
 * @param {string[]} only the path to the one output or field that the results hold, if they are narrowed
 */
export function measuresOf(rule, inputs, results, values, only = []) {
  /**
   * @param {Measure} whole
   * @param {Type} type
   * @returns {Measure[]}
   */
  const split = (whole, type) => {
    const { names, path, label, of } = whole;
    if (label.isHidden || path.some((id, depth) => depth < only.length && id !== only[depth])) return [];
    /** @type {(name: string, read: (owner: any) => any) => Measure} */
    const part = (name, read) => ({ ...whole, names: [...names, name], of: (result) => read(of(result)) ?? null });
    if (type.kind === "record") {
      return /** @type {Shape} */ (type.of).parts.flatMap((slot) => {
        const field = part(values.text(slot.label.name), (record) => record?.[slot.id]);
        return split({ ...field, path: [...path, slot.id], label: slot.label }, slot.type);
      });
    }
    const { item } = type;
    if (item && type.kind === "map" && (path.length > 1 || holdsRecords(item))) {
      const keys = new Set(results.flatMap((result) => (of(result) instanceof RowMap ? of(result).rows : [])));
      const entries = [...keys].map((key) => part(values.text(key.label), (map) => map?.get(key)));
      return entries.flatMap((entry) => split(entry, item));
    }
    if (!item || !holdsRecords(item)) return [whole];
    const lengths = new Set(results.map((result) => of(result)?.length ?? 0));
    const items = Array.from({ length: Math.min(Math.max(...lengths), MOST_ITEMS) }, (_, place) =>
      part(values.say("told.position", `${place + 1}`), (list) => list?.[place]),
    );
    return [{ ...whole, of: (result) => of(result)?.length ?? null }, ...items.flatMap((each) => split(each, item))];
  };

  const { isBare } = rule;
  return rule.parts.flatMap(({ id, label, type }) => {
    const names = isBare && type.kind === "record" ? [] : [values.text(label.name)];
    /** @type {(result: any) => any} */
    const of = isBare ? (result) => result : (result) => result[id];
    const found = split({ names, path: isBare ? [] : [id], label, of }, type);
    const place = rule.inputs.findIndex((slot) => slot.id === id);
    if (place < 0 || !holdsRecords(type)) return found;
    const before = { [id]: inputs[place] };
    return found.filter((each) => results.some((result) => !equal(each.of(result), each.of(before))));
  });
}
