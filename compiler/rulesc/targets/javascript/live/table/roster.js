// Those who are at the table: characters, and any other records that rules update, such as a foe's track.

import { RuleError } from "../../runtime/errors.js";
import { changesInWords } from "../../runtime/explain/changes.js";
import { isObject } from "../../runtime/inputs.js";
import { isName, isTrack } from "../forms/controls.js";
import { asData, draftOf, known, limitsOf, renamed, typeOf } from "../forms/data.js";
import { asTyped } from "../forms/scalars.js";
import { patched } from "../storage/merge.js";
import { freshName } from "../storage/store.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../page.js").Kind} Kind */
/**
 * `data` is what a file would hold. `name` stands in where that has none, and `place` gives the order at the table.
 * @typedef {{kind: string, place: number, name: string, data: Record<string, any>}} Stored
 */

export const MEMBER = "#member ";
const MOST_FIGURES = 4;

/** One of them, as it was when the roster was read. */
export class Member {
  /** Its number among those who have been given one name. */
  namesake = 1;

  /** @param {Page} page @param {string} key @param {Kind} kind @param {Stored} stored */
  constructor(page, key, kind, stored) {
    this.page = page;
    this.key = key;
    this.kind = kind;
    this.stored = stored;
    /** @type {import("../forms/data.js").Stray[]} */
    this.strays = [];
    /** What the game can use of its data. */
    this.fields = known(typeOf(kind.shape), stored.data, this.strays);
  }

  get name() {
    const name = nameIn(this.page, this.kind, this.fields) || this.stored.name;
    return this.namesake > 1 ? `${name} (${this.namesake})` : name;
  }

  /** As the rules hold it. It is refused, by name, if its sheet has a fault. */
  record() {
    try {
      return this.kind.make(this.fields);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      throw new RuleError(this.page.say("live.who", this.name, error.text.to(this.page.lang)));
    }
  }

  /** What is wrong with its sheet, if anything. */
  get fault() {
    try {
      this.record();
      return "";
    } catch (error) {
      if (error instanceof RuleError) return error.message;
      throw error;
    }
  }

  /** Its data, with this record in place of what the game knows of it. @param {unknown} record */
  dataWith(record) {
    return patched(this.stored.data, this.fields, asData(record, this.page.rules.game));
  }

  /** With all its defaults, as `to_data` gives it, unless it has a fault. */
  get exported() {
    const data = this.fault ? this.stored.data : this.dataWith(this.record());
    return renamed(typeOf(this.kind.shape), data, new Map(this.page.rules.inPython));
  }

  /** As one step. @param {unknown} data @param {string} [group] */
  change(data, label = this.changesInWords(this.stored.data, data), group = undefined) {
    this.page.history.change(label || this.name, [[this.key, { ...this.stored, data }]], group);
  }

  /** @param {unknown} before @param {unknown} after its data */
  changesInWords(before, after) {
    const { shape } = this.kind;
    const [old, now] = [before, after].map((data) => draftOf(shape, known(typeOf(shape), data)));
    return changesInWords(this.page.words, this.name, { name: shape.name }, old, now);
  }

  /** A line to know it by in a fight: its tracks or, if it has none, its first numbers; and then its states. */
  get status() {
    const [{ values }, { shape, distinct }] = [this.page, this.kind];
    const [record, slots] = [draftOf(shape, this.fields), shape.parts.filter(({ label }) => !label.isHidden)];
    const tracks = slots.filter(isTrack);
    const numbers = tracks.length ? tracks : slots.filter(({ type }) => type.kind === "int").slice(0, MOST_FIGURES);
    const figures = numbers.flatMap((slot, place) => {
      const [value, [, high]] = [record[slot.id], limitsOf(this.kind, slot, record)];
      if (value === null || (place && value === 0 && slot.default === 0)) return [];
      return [values.labelled(slot.label, value) + (isTrack(slot) && high < Infinity ? `/${high}` : "")];
    });
    const states = slots.flatMap(({ id, label, type }) => {
      if (record[id] === true) return [values.text(label.name)];
      return distinct.includes(id) && type.item?.kind === "row" && record[id]?.length
        ? [values.labelled(label, record[id])]
        : [];
    });
    return [...figures, ...states].join(" · ");
  }
}

/** @param {Page} page @param {Kind} kind @param {Record<string, unknown>} data */
export function nameIn(page, { shape }, data) {
  const slot = shape.parts.find(isName);
  return slot ? asTyped(page, data.name === undefined ? asData(slot.default, shape.game) : data.name).trim() : "";
}

export class Roster {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.kinds = page.rules.records.filter(({ isKept }) => isKept);
  }

  /** Of a record, or of a list of them. @param {import("../../runtime/about/shapes.js").Type} type */
  kindIn(type) {
    const { kind, of } = type.kind === "list" && type.item && !type.item.optional ? type.item : type;
    return kind === "record" ? this.kindOf(of) : undefined;
  }

  /** @param {import("../../runtime/about/shapes.js").Shape} shape */
  kindOf(shape) {
    return this.kinds.find((kind) => kind.shape === shape);
  }

  /** The one that has the most of these fields, and then the fewest others. @param {object} data @returns {Kind | undefined} */
  kindFor(data) {
    const shared = (/** @type {Kind} */ { shape }) => Object.keys(data).filter((id) => shape.has("parts", id)).length;
    return this.kinds.toSorted((a, b) => shared(b) - shared(a) || a.shape.parts.length - b.shape.parts.length)[0];
  }

  /** @param {string} key */
  member(key) {
    /** @type {Stored | undefined} */
    const stored = this.page.store.get(key);
    if (!stored || !isObject(stored.data)) return undefined;
    // The game may have given its record another id.
    const kind = this.kinds.find(({ shape }) => shape.id === stored.kind) ?? this.kindFor(stored.data);
    return kind && new Member(this.page, key, kind, stored);
  }

  /** In their order. @param {Kind} [kind] */
  members(kind) {
    const all = this.page.store.names(MEMBER).flatMap((key) => this.member(key) ?? []);
    const counts = new Map();
    for (const member of all) {
      const { name } = member;
      member.namesake = (counts.get(name) ?? 0) + 1;
      counts.set(name, member.namesake);
    }
    return all.filter((member) => !kind || member.kind === kind).sort((a, b) => a.stored.place - b.stored.place);
  }

  /**
   * As one step. One whose name is taken gets a number, so that every line of the log says who is meant.
   * @param {{kind: Kind, data: Record<string, any>, name?: string}[]} newcomers
   */
  add(newcomers) {
    const { page } = this;
    const present = this.members();
    const taken = new Set(present.map(({ name }) => name));
    const last = Math.max(0, ...present.map(({ stored }) => stored.place));
    const added = newcomers.map(({ kind, data, name }, place) => {
      const own = nameIn(page, kind, data);
      const wanted = own || name || page.values.text(kind.shape.name);
      let free = wanted;
      for (let number = 2; taken.has(free); number++) free = `${wanted.replace(/ \d+$/, "")} ${number}`;
      taken.add(free);
      const named = free !== own && kind.shape.parts.some(isName) ? { ...data, name: free } : data;
      return new Member(page, freshName(MEMBER), kind, {
        kind: kind.shape.id,
        place: last + place + 1,
        name: free,
        data: named,
      });
    });
    const label = page.say("live.added", added.map(({ name }) => name).join(", "));
    page.history.change(
      label,
      added.map(({ key, stored }) => [key, stored]),
    );
    return added;
  }

  /** @param {Member} member */
  remove({ key, name }) {
    this.page.history.change(this.page.say("live.removed", name), [[key, undefined]]);
  }
}
