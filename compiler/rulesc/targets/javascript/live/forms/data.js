// Between plain data, as it is stored and exported, and the values that the rules hold. Stored data may be unfinished,
// or come from another version of the game.

import { diceOf } from "../../runtime/dice.js";
import { RuleError } from "../../runtime/errors.js";
import { asBool, asDice, asInt, asNumber, asText, isObject, own } from "../../runtime/inputs.js";
import { RowMap, mapOf } from "../../runtime/maps.js";
import { compare, isNumber, toExact } from "../../runtime/numbers.js";
import { Text } from "../../runtime/text.js";
import { NO_TEXT, fieldsOf, isRecord } from "../../runtime/values.js";
import { objectOf } from "../storage/merge.js";

/** @typedef {import("../../runtime/about/shapes.js").Slot} Slot */
/** @typedef {import("../../runtime/about/shapes.js").Shape} Shape */
/** @typedef {import("../../runtime/about/shapes.js").Type} Type */
/** @typedef {import("../../runtime/values.js").Row} Row */
/** A field, a key or an item that the game no longer has. @typedef {{path: (string | number)[], value: unknown}} Stray */

/** @param {Shape} shape @returns {Type} */
export const typeOf = (shape) => ({ kind: "record", of: shape });
/** @param {Type} type */
export const itemOf = (type) => /** @type {Type} */ (type.item);

/**
 * As Python's `to_data` gives it, so that no translation and no fraction is lost.
 * @param {any} value
 * @param {import("../../runtime/about/shapes.js").Game} game
 * @returns {any}
 */
export function asData(value, game) {
  if (isNumber(value)) {
    const near = Number(value);
    return Number.isFinite(near) && compare(toExact(near), value) === 0 ? near + 0 : String(value);
  }
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => asData(item, game));
  if (value instanceof Text) {
    const texts = { ...Object.fromEntries(game.styles.map(({ lang }) => [lang, value.to(lang)])), ...value.others };
    return Object.keys(texts).length > 1 ? texts : value.first;
  }
  if (!isRecord(value) && !(value instanceof RowMap)) return String(value);
  const parts = value instanceof RowMap ? value.pairs() : fieldsOf(value);
  return Object.fromEntries(parts.map(([key, part]) => [String(key), asData(part, game)]));
}

/**
 * What a control starts with. A number, text or dice that has no default is left blank.
 * @param {{type: Type, default?: unknown}} slot
 * @param {import("../../runtime/about/shapes.js").Game} game
 * @returns {any}
 */
export function startOf(slot, game) {
  const { kind, of, optional } = slot.type;
  if (slot.default !== undefined) return asData(slot.default, game);
  if (optional) return null;
  if (kind === "row") return of.rows[0]?.id;
  if (kind !== "record") return { bool: false, list: [], map: {} }[kind];
  const slots = new Map(/** @type {Shape} */ (of).parts.map((field) => [field.id, field]));
  return objectOf([...slots.keys()], (id) => startOf(/** @type {Slot} */ (slots.get(id)), game));
}

/**
 * Without what the game no longer has, which is added to `strays`. Any other fault stays, for the rules to refuse.
 * @param {Type} type
 * @param {any} data
 * @param {Stray[]} strays
 * @param {Stray["path"]} path
 * @returns {any}
 */
export function known(type, data, strays = [], path = []) {
  /** @param {string | number} key @param {Type | undefined} inner */
  const part = (key, inner) => {
    if (inner) return known(inner, data[key], strays, [...path, key]);
    // As in a file, these are the player's own notes.
    if (path.length || !String(key).startsWith("x-")) strays.push({ path: [...path, key], value: data[key] });
    return undefined;
  };
  if (type.kind === "list" && Array.isArray(data)) {
    const item = itemOf(type);
    const isGone = (/** @type {unknown} */ id) => item.kind === "row" && id !== null && !item.of.byId.has(id);
    return data.map((each, place) => part(place, isGone(each) ? undefined : item)).filter((each) => each !== undefined);
  }
  if (!isObject(data)) return data;
  if (type.kind === "map") return objectOf(Object.keys(data), (id) => part(id, type.of.byId.get(id) && type.item));
  if (type.kind !== "record") return data;
  return objectOf(Object.keys(data), (id) =>
    part(id, /** @type {Shape} */ (type.of).parts.find((slot) => slot.id === id)?.type),
  );
}

/** With other keys for some fields, at any depth. @param {Type} type @param {any} data @param {Map<string, string>} keys @returns {any} */
export function renamed(type, data, keys) {
  if (Array.isArray(data)) return type.item ? data.map((item) => renamed(itemOf(type), item, keys)) : data;
  if (!isObject(data)) return data;
  if (type.kind === "map") return objectOf(Object.keys(data), (id) => renamed(itemOf(type), data[id], keys));
  if (type.kind !== "record") return data;
  const entries = Object.entries(data).map(([old, part]) => {
    const key = keys.get(old) ?? old;
    const slot = /** @type {Shape} */ (type.of).parts.find(({ id }) => id === old || id === key);
    return slot && (key === old || !Object.hasOwn(data, key)) ? [key, renamed(slot.type, part, keys)] : [old, part];
  });
  return Object.fromEntries(entries);
}

/** @param {any} data @param {Stray["path"]} path @returns {any} */
export function withoutPart(data, [key, ...rest]) {
  const part = rest.length ? [withoutPart(data[key], rest)] : [];
  if (Array.isArray(data)) return data.toSpliced(Number(key), 1, ...part);
  return objectOf(Object.keys(data), (id) => (id === key ? part[0] : data[id]));
}

/** @type {Record<string, [(data: unknown, owner: Shape, id: string) => unknown, () => unknown]>} */
const SCALARS = {
  int: [asInt, () => 0],
  number: [asNumber, () => 0],
  bool: [asBool, () => false],
  text: [asText, () => NO_TEXT],
  dice: [asDice, () => diceOf("0")],
};

/**
 * A value to show, and never to play with: it heeds no limit, and what is missing or wrong in it counts as nothing.
 * @param {Shape} owner the rule or the record that has it
 * @param {Type} type
 * @param {any} data
 * @returns {any}
 */
export function draftValue(owner, type, data) {
  const inner = (/** @type {unknown} */ part) => draftValue(owner, itemOf(type), part);
  if (type.optional && (data ?? null) === null) return null;
  if (type.kind === "record") return draftOf(type.of, data);
  if (type.kind === "row") return type.of.byId.get(data) ?? type.of.rows[0];
  if (type.kind === "list") return Array.isArray(data) ? data.map(inner) : [];
  if (type.kind === "map") {
    const rows = /** @type {Row[]} */ (type.of.rows).filter(({ id }) => own(data ?? {}, id) !== undefined);
    return mapOf(rows.map((row) => [row, inner(data[row.id])]));
  }
  const [accept, nothing] = SCALARS[type.kind] ?? [() => null];
  return unlessRefused(() => accept(data, owner, "")) ?? nothing?.() ?? null;
}

/** The same of a record. @param {Shape} shape @param {unknown} fields @returns {any} */
export function draftOf(shape, fields) {
  const parts = shape.parts.map((slot) => {
    const data = own(fields ?? {}, slot.id);
    return [
      slot.id,
      data === undefined && slot.default !== undefined ? slot.default : draftValue(shape, slot.type, data),
    ];
  });
  return Object.fromEntries([["$shape", shape], ...parts]);
}

/** @template T @param {() => T} work */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

/**
 * The limits of a track as they now stand. Where they cross, the lower holds.
 * @param {import("../page.js").Kind | undefined} kind
 * @param {Slot} slot
 * @param {unknown} record
 */
export function limitsOf(kind, slot, record) {
  const [lower, upper] = kind?.limits.find(([id]) => id === slot.id)?.[1] ?? [];
  const low = Math.max(Number(slot.min ?? -Infinity), Number(unlessRefused(() => lower?.(record)) ?? -Infinity));
  const high = Math.min(Number(slot.max ?? Infinity), Number(unlessRefused(() => upper?.(record)) ?? Infinity));
  return [Math.ceil(low), Math.floor(Math.max(low, high))];
}
