// The rolls of the evening. Each is stored by itself, so two tabs never write over each other's.

import { leadOf, live, make } from "./elements.js";
import { freshName } from "./storage/store.js";
import { ROLL } from "./storage/upgrade.js";

/** @typedef {{time: number, steps: import("../runtime/explain/layout.js").Step[], lang?: string}} Entry */

const MOST_KEPT = 500;
const MOST_LINES_KEPT = 60;
const SHOWN_MS = 8_000;

export class Log {
  timer = 0;
  toast = live(make("div", { id: "toast", role: "status" }));

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    document.querySelector("main")?.append(this.toast);
  }

  /** By name, from the oldest. @returns {Map<string, Entry>} */
  entries() {
    const { store } = this.page;
    const all = store.names(ROLL).map((name) => /** @type {[string, Entry]} */ ([name, store.get(name)]));
    return new Map(all.filter(([, entry]) => Array.isArray(entry?.steps) && entry.steps[0]?.text));
  }

  /**
   * A roll that changes something is undone together with its changes. It gives the name of the entry.
   * @param {Entry["steps"]} steps
   * @param {[string, unknown][]} changes
   */
  add(steps, changes = []) {
    const { store, history } = this.page;
    for (const name of store.names(ROLL).slice(0, 1 - MOST_KEPT)) store.set(name, undefined);
    const kept = steps.length > MOST_LINES_KEPT ? [...steps.slice(0, MOST_LINES_KEPT), { depth: 1, text: "…" }] : steps;
    const [name, entry] = [freshName(ROLL), { time: Date.now(), steps: kept, lang: document.documentElement.lang }];
    const lead = leadOf(steps).map(({ text }) => text);
    if (changes.length) history.change(lead.join("; "), [...changes, [name, entry]]);
    else store.set(name, entry);
    return name;
  }

  /** One that was only removed from the log still stands. @param {string} name */
  isUndone(name) {
    const { store, history } = this.page;
    const isRemoved = () =>
      history.steps("#done").some(({ changes }) => changes.some((each) => each.name === name && !each.after));
    return !store.get(name) && !isRemoved();
  }

  /** @param {string[]} names */
  remove(names) {
    const label = this.page.say("live.rolls_removed", `${names.length}`);
    this.page.history.change(
      label,
      names.map((name) => [name, undefined]),
    );
  }

  /**
   * For a roll that has no place of its own to be shown in.
   * @param {string} text
   */
  announce(text) {
    this.add([{ depth: 0, text }]);
    this.flash(text);
  }

  /** @param {string} text */
  flash(text) {
    this.toast.replaceChildren(make("p", {}, text));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.toast.replaceChildren(), SHOWN_MS);
  }
}
