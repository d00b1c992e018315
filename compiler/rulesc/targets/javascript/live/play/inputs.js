// The inputs of one panel. Each is typed in or, if it takes someone who is at the table, picked by name.

import { RuleError } from "../../runtime/errors.js";
import { button, make } from "../elements.js";
import { Binding } from "../forms/binding.js";
import { controlFor, fieldsOf } from "../forms/controls.js";
import { draftValue, known, startOf } from "../forms/data.js";
import { isSame } from "../storage/merge.js";
import { typedName } from "../storage/upgrade.js";
import { Picker, TYPED } from "./picker.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../../runtime/about/shapes.js").Slot} Slot */
/** @typedef {import("../table/roster.js").Member} Member */

/** A record's copies keep this key, so each character in a result is known, whatever the rule has done to its name or its place. */
export const WHO = Symbol("who");
// A rule for characters that has more inputs with defaults than this has them folded away.
const MOST_UNFOLDED = 2;

export class TypedInput {
  /** @param {Page} page @param {string} rule @param {Slot} slot */
  constructor(page, rule, slot) {
    this.page = page;
    this.slot = slot;
    this.name = typedName(rule, slot);
    this.start = startOf(slot, page.rules.game);
    this.control = controlFor(page, slot);
    this.element = this.control.element;
    this.binding = new Binding(
      this.control,
      slot.type,
      () => this.stored,
      (data) => page.store.set(this.name, data),
    );
  }

  get stored() {
    const stored = this.page.store.get(this.name);
    return stored === undefined || (stored === null && !this.slot.type.optional) ? this.start : stored;
  }
}

export class Inputs {
  /** @param {Page} page @param {import("../../runtime/about/shapes.js").Shape} rule */
  constructor(page, rule) {
    this.page = page;
    this.rule = rule;
    this.updates = page.rules.updates.get(rule.id) ?? [];
    this.picksName = `#picks ${rule.id}`;
    /** @type {Map<string, Picker | TypedInput>} */
    this.byId = new Map();
    for (const slot of rule.inputs) {
      const [kind, typed] = [page.roster.kindIn(slot.type), () => new TypedInput(page, rule.id, slot)];
      this.byId.set(slot.id, kind ? new Picker(page, slot, kind, typed, (keys) => this.pick(slot.id, keys)) : typed());
    }
    const all = [...this.byId.values()];
    this.pickers = all.filter((input) => input instanceof Picker);
    const usual = all.filter(
      ({ slot }, place) => slot.default !== undefined && (slot.type.optional || !(all[place] instanceof Picker)),
    );
    this.folded =
      this.pickers.length && usual.length > MOST_UNFOLDED ? usual.filter((each) => each !== this.pickers[0]) : [];
    this.summary = make("summary");
    const more = make("details", { className: "wide more" }, this.summary, fieldsOf(this.folded));
    const open = all.filter((input) => !this.folded.includes(input));
    this.element = fieldsOf([...open, ...(this.folded.length ? [{ element: more }] : [])]);
    const [first, second, third] = this.pickers.filter((each) => !each.isList && !each.slot.type.optional);
    this.pair = second && !third && first.kind === second.kind ? [first, second] : [];
    this.swap = button(page.say("live.swap"), () => this.pick(first.slot.id, second.keys));
  }

  refresh() {
    const picks = this.page.store.get(this.picksName) ?? {};
    const taken = new Set(this.pickers.flatMap(({ slot }) => (Array.isArray(picks[slot.id]) ? picks[slot.id] : [])));
    for (const picker of this.pickers) {
      const isAlone = this.pickers.every(
        (other) => other === picker || other.kind !== picker.kind || other.slot.type.optional,
      );
      picker.refresh(picks[picker.slot.id], taken, isAlone);
      for (const key of picker.keys ?? []) taken.add(key);
    }
    for (const input of this.byId.values()) this.typed(input)?.binding.refresh();
    this.swap.hidden = !this.pair.length || !this.pair.every(({ members }) => members);
    const changed = this.folded.flatMap((input) => this.#changeInWords(input) ?? []);
    this.summary.replaceChildren(
      this.page.say("live.more", `${this.folded.length}`),
      " ",
      make("b", {}, changed.join(", ")),
    );
  }

  /** So that nothing that is folded away acts unseen. @param {Picker | TypedInput} input */
  #changeInWords(input) {
    const [{ values }, { slot }, typed] = [this.page, input, this.typed(input)];
    const names = input instanceof Picker ? input.members?.map(({ name }) => name).join(", ") : "";
    if (names) return values.named(values.text(slot.label.name), names);
    if (!typed || isSame(typed.stored, typed.start)) return undefined;
    const value = draftValue(this.rule, slot.type, known(slot.type, typed.stored));
    return slot.type.kind === "record" ? values.text(slot.label.name) : values.labelled(slot.label, value);
  }

  /** @param {Picker | TypedInput} input */
  typed(input) {
    return input instanceof Picker ? input.typed : input;
  }

  /**
   * To pick for an input someone who is in a later one is to swap them. The other way, one may act on oneself.
   * @param {string} id
   * @param {string[] | undefined} keys undefined to type it in
   */
  pick(id, keys) {
    const picker = /** @type {Picker} */ (this.byId.get(id));
    const later = this.pickers.slice(this.pickers.indexOf(picker) + 1);
    const rival = picker.isList
      ? undefined
      : later.find((other) => !other.isList && keys?.length && isSame(other.keys, keys));
    const swapped = rival ? { [rival.slot.id]: rival.slot.type.optional ? [] : picker.keys } : {};
    this.page.store.set(this.picksName, { ...this.picks(), ...swapped, [id]: keys ?? TYPED });
    this.refresh();
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** As they are stored, with those that were only the first to hand. */
  picks() {
    const made = this.pickers
      .filter(({ keys, isList }) => keys?.length && !isList)
      .map(({ slot, keys }) => [slot.id, keys]);
    return { ...this.page.store.get(this.picksName), ...Object.fromEntries(made) };
  }

  /** For a rule that is opened from this one's sheet. @param {Member} member */
  leadWith({ kind, key }) {
    this.refresh();
    const picker = this.pickers.find((each) => each.kind === kind);
    if (picker && (!picker.isList || !picker.keys?.includes(key)))
      this.pick(picker.slot.id, picker.isList ? [...(picker.keys ?? []), key] : [key]);
  }

  reset() {
    const names = this.rule.inputs.filter(({ id }) => this.typed(/** @type {TypedInput} */ (this.byId.get(id))));
    const label = this.page.say("live.was_reset", this.page.values.text(this.rule.name));
    const picks = Object.entries(this.picks()).filter(([id]) => !this.folded.some(({ slot }) => slot.id === id));
    this.page.history.change(label, [
      ...names.map((slot) => /** @type {[string, unknown]} */ ([typedName(this.rule.id, slot), undefined])),
      [this.picksName, this.page.store.get(this.picksName) && Object.fromEntries(picks)],
    ]);
  }

  /** As plain data. */
  data() {
    return this.#each(({ fields }) => fields);
  }

  /** For a call, in which the characters are known by `WHO`. */
  values() {
    const changed = this.pickers
      .filter(({ slot }) => this.updates.includes(slot.id))
      .flatMap(({ members }) => members ?? []);
    const twice = changed.find(({ key }, place) => changed.findIndex((other) => other.key === key) < place);
    if (twice) throw new RuleError(this.page.say("live.picked_twice", twice.name));
    return this.#each((member) => ({ ...member.record(), [WHO]: member.key }));
  }

  /** @param {(member: Member) => unknown} valueOf */
  #each(valueOf) {
    const values = [...this.byId].map(([id, input]) => {
      if (!(input instanceof Picker) || !input.members) return [id, this.typed(input)?.control.get()];
      return [id, input.isList ? input.members.map(valueOf) : (input.members.map(valueOf)[0] ?? null)];
    });
    return Object.fromEntries(values);
  }

  /** Who acts, and on whom. */
  who() {
    const names = this.pickers.map(({ members }) => (members ?? []).map(({ name }) => name).join(", ")).filter(Boolean);
    return names.length > 1 ? this.page.say("told.changed", names[0], names.slice(1).join(", ")) : (names[0] ?? "");
  }
}
