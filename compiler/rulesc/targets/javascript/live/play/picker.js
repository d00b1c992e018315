// Picks those who are at the table for one input, by name. The input can also be filled in on the spot.

import { isObject } from "../../runtime/inputs.js";
import { button, make } from "../elements.js";
import { menu, ticks } from "../forms/scalars.js";
import { isSame } from "../storage/merge.js";

/** @typedef {import("../table/roster.js").Member} Member */
/** @typedef {import("./inputs.js").TypedInput} TypedInput */

export const TYPED = "typed";

export class Picker {
  /** Those who are picked. It is undefined while the input is typed in. @type {Member[] | undefined} */
  members;
  /** @type {TypedInput | undefined} */
  #typed;
  /** @type {import("../forms/scalars.js").Control | undefined} */
  #control;
  /** @type {[string | null, string][]} */
  #options = [];
  #head = make("div");
  #status = make("div", { className: "status" });
  #form = make("div", { hidden: true });
  element = make("div", { className: "picker" }, this.#head, this.#status, this.#form);

  /**
   * @param {import("../page.js").Page} page
   * @param {import("../../runtime/about/shapes.js").Slot} slot
   * @param {import("../page.js").Kind} kind
   * @param {() => TypedInput} makeTyped a sheet has many controls, so they are made only when they are needed
   * @param {(keys: string[] | undefined) => void} onPick
   */
  constructor(page, slot, kind, makeTyped, onPick) {
    this.page = page;
    this.slot = slot;
    this.kind = kind;
    this.isList = slot.type.kind === "list";
    this.makeTyped = makeTyped;
    this.onPick = onPick;
  }

  get keys() {
    return this.members?.map(({ key }) => key);
  }

  get typed() {
    return this.members ? undefined : this.#typed;
  }

  /**
   * With nobody picked, it takes the first who is free. A list takes all, unless it must share them with another input.
   * @param {unknown} stored
   * @param {Set<string>} taken by the other inputs
   * @param {boolean} isAlone
   */
  refresh(stored, taken, isAlone) {
    const present = this.page.roster.members(this.kind);
    const picked = present.filter(({ key }) => Array.isArray(stored) && stored.includes(key));
    if (stored === TYPED || !present.length) this.members = undefined;
    else if (this.isList) this.members = Array.isArray(stored) || !isAlone ? picked : present;
    else if (picked.length || this.slot.type.optional) this.members = picked;
    else {
      const free = present.find(({ key }) => !taken.has(key));
      this.members = free && [free];
    }
    this.#showOptions(present);
    this.#showStatus();
    if (!this.members && !this.#typed) {
      this.#typed = this.makeTyped();
      this.#form.append(
        this.#typed.element,
        button(this.page.say("live.keep_this"), () => this.#keep(), "keep"),
      );
    }
    this.#form.hidden = Boolean(this.members);
    this.element.classList.toggle("wide", this.isList || !this.members);
  }

  /** @param {Member[]} present */
  #showOptions(present) {
    const { page, slot, isList } = this;
    /** @type {[string | null, string][]} */
    const options = [
      ...present.map(({ key, name }) => /** @type {[string, string]} */ ([key, name])),
      [TYPED, page.say("live.type_in")],
    ];
    if (slot.type.optional && !isList) options.unshift([null, "—"]);
    if (!this.#control || !isSame(options, this.#options)) {
      const control = (this.#control = (isList ? ticks : menu)(page.values.text(slot.label.name), options));
      control.element.addEventListener("input", () => {
        const keys = [control.get()].flat().filter((key) => key !== null);
        // Ticking a name takes the tick off the form.
        const isTyped = keys.includes(TYPED) && (this.members || keys.length === 1);
        this.onPick(isTyped ? undefined : keys.filter((key) => key !== TYPED));
      });
      this.#head.replaceChildren(control.element);
      this.#options = options;
    }
    const keys = this.keys ?? [TYPED];
    this.#control.set(isList ? keys : keys[0]);
    this.#head.hidden = !present.length;
  }

  #showStatus() {
    const [member] = this.isList ? [] : (this.members ?? []);
    const link = this.#status.querySelector("button") ?? button("", () => {}, "link");
    link.textContent = member ? member.status || member.name : "";
    link.onclick = () => this.page.desk.openSheet(member.key);
    if (!member || !link.parentElement) this.#status.replaceChildren(member ? link : "");
  }

  #keep() {
    const records = [this.#typed?.stored].flat().filter(isObject);
    if (records.length)
      this.onPick(this.page.roster.add(records.map((data) => ({ kind: this.kind, data }))).map(({ key }) => key));
  }
}
