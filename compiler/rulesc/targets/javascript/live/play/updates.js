// What a result does at the table: the inputs that it updates, and the characters that it gives.

import { equal, isRecord } from "../../runtime/values.js";
import { button, make } from "../elements.js";
import { asData } from "../forms/data.js";
import { isSame, patched } from "../storage/merge.js";
import { nameIn } from "../table/roster.js";
import { WHO } from "./inputs.js";
import { Picker } from "./picker.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../table/roster.js").Member} Member */

const MOST_OFFERED = 20;

export class Updates {
  /** What to store. @type {[string, unknown][]} */
  values = [];
  /** Those in the result who were not given to the rule. @type {any[]} */
  #newcomers = [];

  /** @param {Page} page @param {import("./inputs.js").Inputs} inputs @param {any} result as the rules hold it */
  constructor(page, inputs, result) {
    this.page = page;
    this.inputs = inputs;
    for (const id of inputs.updates) {
      const input = inputs.byId.get(id);
      const typed = input && inputs.typed(input);
      if (typed) this.#retype(typed, result[id]);
      else if (input instanceof Picker && input.isList) this.#changeAll(input, result[id] ?? []);
      else if (input instanceof Picker && input.members?.length && result[id])
        this.#change(input.members[0], result[id]);
      else this.#newcomers.push(...this.#charactersIn(result[id]));
    }
    const { parts, isBare } = inputs.rule;
    const outputs = parts.filter(({ id, label }) => !inputs.updates.includes(id) && !label.isHidden);
    const updated = inputs.updates.flatMap((id) => this.#charactersIn(result[id]));
    const given = outputs.flatMap(({ id }) => this.#charactersIn(isBare ? result : result[id]));
    this.#newcomers.push(...given.filter((record) => !updated.some((other) => equal(other, record))));
  }

  /** @param {import("./inputs.js").TypedInput} typed @param {unknown} value */
  #retype({ name, stored, control }, value) {
    const data = patched(stored, control.get(), asData(value, this.page.rules.game));
    if (!isSame(data, stored)) this.values.push([name, data]);
  }

  /** @param {Member} member @param {unknown} record */
  #change(member, record, place = member.stored.place) {
    if (equal(member.record(), record) && place === member.stored.place) return;
    this.values.push([member.key, { ...member.stored, place, data: member.dataWith(record) }]);
  }

  /** They change places as the rule has ordered them, and one that it has dropped is no longer picked. @param {Picker} picker @param {any[]} records */
  #changeAll({ members = [], slot }, records) {
    const isRemade = records.length === members.length && records.every((record) => !record[WHO]);
    const left = new Map(members.map((member) => [member.key, member]));
    /** @type {[Member, unknown][]} */
    const pairs = [];
    records.forEach((record, place) => {
      const member = isRemade ? members[place] : left.get(record[WHO]);
      if (member && left.delete(member.key)) pairs.push([member, record]);
      else this.#newcomers.push({ ...record, [WHO]: undefined });
    });
    const staying = members.filter(({ key }) => !left.has(key));
    pairs.forEach(([member, record], place) => this.#change(member, record, staying[place].stored.place));
    if (left.size)
      this.values.push([this.inputs.picksName, { ...this.inputs.picks(), [slot.id]: staying.map(({ key }) => key) }]);
  }

  /** @param {any} value @returns {any[]} */
  #charactersIn(value) {
    if (Array.isArray(value)) return value.flatMap((item) => this.#charactersIn(item));
    if (!isRecord(value)) return [];
    if (this.page.roster.kindOf(value.$shape)) return [value];
    return this.page.values.parts(value).flatMap(([label, part]) => (label.isHidden ? [] : this.#charactersIn(part)));
  }

  /** A button to keep each newcomer. One that is a changed copy of a character can also take its place. */
  offers() {
    const { page } = this;
    return this.#newcomers.slice(0, MOST_OFFERED).flatMap((record) => {
      const kind = /** @type {import("../page.js").Kind} */ (page.roster.kindOf(record.$shape));
      const [data, original] = [asData(record, page.rules.game), record[WHO] && page.roster.member(record[WHO])];
      if (original && equal(original.record(), record)) return [];
      const name = nameIn(page, kind, data) || page.values.text(kind.shape.name);
      const added = make("span");
      const add = () => (added.textContent = page.say("live.added", page.roster.add([{ kind, data }])[0].name));
      const keep = [button(page.say("live.keep", name), add, "keep"), added];
      if (!original) return keep;
      const replace = () => page.roster.member(original.key)?.change(original.dataWith(record));
      return [button(page.say("live.replace", original.name), replace), ...keep];
    });
  }
}
