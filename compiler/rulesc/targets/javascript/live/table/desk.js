// The window over the book that holds the table and the log. It keeps its place while it is closed.

import { button, live, make } from "../elements.js";
import { undoBar } from "../undo_bar.js";
import { logView } from "./log_view.js";
import { overview } from "./overview.js";
import { sheetView } from "./sheet.js";

/**
 * `refresh` gives its title, or nothing if what it showed is gone. `rest` is called when it goes out of sight.
 * @typedef {{element: HTMLElement, refresh: () => string | undefined, rest?: () => void, top?: number}} View
 */

export class Desk {
  /** From the first to the one that is shown. @type {View[]} */
  #views = [];
  /** @type {View | undefined} */
  #log;
  #hasWarned = false;
  #title = make("h2", { id: "desk-title", tabIndex: -1 });
  #body = make("div", { className: "body" });

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.undoBar = undoBar(page);
    this.back = button("←", () => this.#show(this.#views.slice(0, -1)));
    this.back.ariaLabel = page.say("live.back");
    const close = button("×", () => this.dialog.close());
    close.ariaLabel = page.say("live.close");
    this.toLog = button(page.say("live.log"), () => this.#openLog());
    this.warning = make("p", { className: "refusal warning", role: "alert" });
    const head = make("div", { className: "head" }, this.back, this.#title, this.toLog, close);
    /** @type {HTMLDialogElement} */
    this.dialog = live(make("dialog", { id: "desk" }, head, this.warning, this.#body, this.undoBar.element));
    this.dialog.setAttribute("aria-labelledby", this.#title.id);
    this.dialog.onclose = () => {
      if (this.dialog.open) return;
      this.#views.at(-1)?.rest?.();
      if (history.state?.desk) history.replaceState({ ...history.state, desk: false }, "");
    };
    addEventListener("popstate", () => history.state?.desk || this.dialog.close());
    const openers = [button(page.say("live.log"), () => this.#openLog())];
    if (page.roster.kinds.length) openers.unshift(button(page.say("live.table"), () => this.#show(this.#ofTable())));
    for (const { shape } of page.roster.kinds) {
      const opener = button(page.say("live.open_table"), () => this.#show(this.#ofTable().slice(0, 1)), "keep");
      document.getElementById(`rule-${shape.id}`)?.firstElementChild?.after(live(opener));
    }
    document.querySelector("#bar > div")?.append(...openers.map(live));
    document.querySelector("main")?.append(this.dialog);
    page.store.watch(() => this.#refresh());
  }

  /** @param {View} view */
  open(view) {
    view.top = 0;
    this.#show([...this.#ofTable().filter((each) => each !== view), view]);
  }

  /** @param {string} key */
  openSheet(key, isNew = false) {
    const view = sheetView(this.page, key);
    this.open(view);
    if (isNew) view.element.querySelector("input")?.select();
  }

  #openLog() {
    this.#log ??= logView(this.page);
    this.#show([...this.#ofTable(), this.#log]);
  }

  #ofTable() {
    const views = this.#views.filter((view) => view !== this.#log);
    return views.length || !this.page.roster.kinds.length ? views : [overview(this.page)];
  }

  /** The focus goes to the title, where no key does anything. @param {View[]} views */
  #show(views) {
    const [last, next] = [this.#views.at(-1), views[views.length - 1]];
    if (last && this.dialog.open) last.top = this.#body.scrollTop;
    if (last !== next) {
      last?.rest?.();
      this.#body.replaceChildren(next.element);
    }
    this.#views = views;
    if (!this.dialog.open) {
      // The browser's Back then closes it, and does not leave the page. One entry of the history serves for every time.
      history[history.state?.desk === undefined ? "pushState" : "replaceState"]({ ...history.state, desk: true }, "");
      this.dialog.showModal();
    }
    this.back.hidden = views.length < 2;
    this.toLog.hidden = next === this.#log;
    this.#refresh();
    if (last !== next) this.#body.scrollTop = next === this.#log ? 0 : (next.top ?? 0);
    this.#title.focus();
  }

  #refresh() {
    const { page } = this;
    const warning = page.store.isRefused ? page.say("live.not_stored") : "";
    if (this.warning.textContent !== warning) this.warning.textContent = warning;
    if (warning && !this.#hasWarned) page.log.flash(warning);
    this.#hasWarned = Boolean(warning);
    if (!this.dialog.open) return;
    this.undoBar.refresh();
    const title = this.#views.at(-1)?.refresh();
    if (title === undefined) this.#show(this.#views.slice(0, -1));
    else this.#title.textContent = title;
  }
}
