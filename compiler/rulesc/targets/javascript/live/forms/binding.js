// Keeps a control and stored data alike, whichever of them changes.

import { isSame, patched } from "../storage/merge.js";
import { freshName } from "../storage/store.js";
import { isTyping } from "./controls.js";
import { known } from "./data.js";

/**
 * All that is typed in one visit to a field is one edit. `group` is its name, and `start` the data before it.
 * @typedef {{group: string, start: unknown}} Edit
 */

export class Binding {
  /** The data that the control shows, and what the control makes of that. @type {{data: unknown, base: unknown} | undefined} */
  #shown;
  /** @type {Edit | undefined} */
  #edit;

  /**
   * @param {import("./scalars.js").Control} control
   * @param {import("../../runtime/about/shapes.js").Type} type
   * @param {() => unknown} read
   * @param {(data: any, edit: Edit) => void} write
   */
  constructor(control, type, read, write) {
    this.control = control;
    this.type = type;
    this.read = read;
    control.element.addEventListener("focusin", () => (this.#edit = undefined));
    control.element.addEventListener("input", (event) => {
      const [stored, base, now] = [read(), this.#shown?.base, control.get()];
      if (isSame(base, now)) return;
      if (!this.#edit || !isTyping(event)) this.#edit = { group: freshName(""), start: stored };
      write(patched(stored, base, now), this.#edit);
      this.#shown = { data: read(), base: now };
    });
    this.refresh();
  }

  refresh() {
    const data = this.read();
    if (this.#shown && isSame(data, this.#shown.data)) return;
    this.control.set(known(this.type, data));
    this.#shown = { data, base: this.control.get() };
    this.#edit = undefined;
  }
}
