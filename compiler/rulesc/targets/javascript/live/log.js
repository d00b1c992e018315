// The rolls of the evening.

import { button, linesOfWorking, live, make } from "./page.js";

/** @typedef {{time: number, steps: {depth: number, text: string}[]}} Entry */

const MOST_KEPT = 200;
const MOST_LINES_KEPT = 40;
const SHOWN_MS = 8_000;

export class Log {
  timer = 0;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.entries = this.recalled();
    this.list = make("ol", { reversed: true });
    const clear = button(page.say("live.clear"), () => this.change([]));
    const close = button(page.say("live.close"), () => this.dialog.close());
    const heading = make("header", {}, make("h2", {}, page.say("live.log")), clear, close);
    /** @type {HTMLDialogElement} */
    this.dialog = live(make("dialog", { id: "log", ariaLabel: page.say("live.log") }, heading, this.list));
    this.toast = live(make("div", { id: "toast", role: "status" }));
    this.opener = live(
      button(page.say("live.log"), () => {
        this.entries = this.recalled() ?? this.entries;
        this.draw();
        this.dialog.showModal();
      }),
    );
    document.querySelector("#bar > div")?.append(this.opener);
    document.querySelector("main")?.append(this.dialog, this.toast);
  }

  /**
   * Another tab may have rolled too.
   * @returns {Entry[] | undefined}
   */
  recalled() {
    const kept = this.page.recall("log");
    return Array.isArray(kept) ? kept.filter((entry) => Array.isArray(entry?.steps)) : undefined;
  }

  /** @param {Entry[]} entries */
  change(entries) {
    this.entries = entries;
    this.page.keep("log", entries);
    if (this.dialog.open) this.draw();
  }

  /** @param {Entry["steps"]} steps */
  add(steps) {
    const entry = { time: Date.now(), steps: steps.slice(0, MOST_LINES_KEPT) };
    this.change([entry, ...(this.recalled() ?? this.entries ?? [])].slice(0, MOST_KEPT));
  }

  /**
   * For a roll that has no place of its own to be shown in.
   * @param {string} text
   */
  announce(text) {
    this.add([{ depth: 0, text }]);
    this.toast.replaceChildren(make("p", {}, text));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.toast.replaceChildren(), SHOWN_MS);
  }

  draw() {
    const items = (this.entries ?? []).map(({ time, steps }) => {
      const clock = new Date(time).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
      return make("li", {}, make("time", {}, clock), ...linesOfWorking(steps));
    });
    this.list.replaceChildren(
      ...(items.length ? items : [make("li", { className: "small" }, this.page.say("live.no_rolls"))]),
    );
  }
}
