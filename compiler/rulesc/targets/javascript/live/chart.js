// A panel's odds, which follow its inputs.

import { make } from "./elements.js";

/** @typedef {import("./bars.js").Answer} Answer */

// Typing goes on for a moment, and only the last value matters.
const WAIT_MS = 150;

export class OddsChart {
  /** @type {Worker | undefined} */
  worker;
  isBusy = false;
  timer = 0;
  /** @type {import("./bars.js").Chart[]} */
  charts = [];
  /**
   * The name of the chart that the reader has picked. Other inputs may offer other charts.
   * @type {string | undefined}
   */
  picked;

  /**
   * @param {import("./page.js").Page} page
   * @param {string} rule
   */
  constructor(page, rule) {
    this.page = page;
    this.rule = rule;
    this.select = make("select");
    this.select.oninput = (event) => {
      event.stopPropagation();
      this.picked = this.charts[this.select.selectedIndex].name;
      this.draw();
    };
    this.choice = make("label", { hidden: true }, make("span", {}, page.say("live.odds")), this.select);
    this.body = make("div");
    this.element = make("div", { className: "odds" }, this.choice, this.body);
  }

  /**
   * Work on the last inputs is dropped.
   * @param {unknown} given
   */
  follow(given) {
    clearTimeout(this.timer);
    if (this.isBusy) this.stop();
    this.element.ariaBusy = "true";
    this.timer = setTimeout(() => this.ask(given), WAIT_MS);
  }

  stop() {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  /** @param {unknown} given */
  ask(given) {
    this.isBusy = true;
    this.timer = setTimeout(() => this.tell(this.page.say("live.working")), 4 * WAIT_MS);
    try {
      this.worker ??= new Worker(URL.createObjectURL(new Blob([this.page.script], { type: "text/javascript" })));
      this.worker.onmessage = ({ data }) => this.show(data);
      this.worker.onerror = () => this.show({ isTooLarge: true });
      this.worker.postMessage({ rule: this.rule, given, lang: this.page.lang });
    } catch {
      // A viewer that forbids workers gets no odds, and not a frozen page.
      this.show({ refusal: "" });
    }
  }

  /** @param {Answer} answer */
  show({ charts, refusal, hasNoHabit }) {
    clearTimeout(this.timer);
    this.isBusy = false;
    this.element.ariaBusy = "false";
    if (!charts) return this.tell(refusal ?? this.page.say(hasNoHabit ? "live.no_habit" : "live.too_large"));
    if (!charts.length) return this.tell(this.page.say("rolls.no_change"));
    this.charts = charts;
    this.select.replaceChildren(...charts.map(({ name }, place) => make("option", { value: place }, name)));
    const first = charts.find(({ name }) => name === this.picked) ?? charts.find(({ bars }) => bars.length > 1);
    this.select.selectedIndex = first ? charts.indexOf(first) : 0;
    this.choice.hidden = false;
    this.draw();
  }

  /** @param {string} text */
  tell(text) {
    this.choice.hidden = true;
    this.body.replaceChildren(make("p", { className: "small" }, text));
  }

  draw() {
    const { bars, mean, name } = this.charts[this.select.selectedIndex];
    if (!bars.length)
      return this.body.replaceChildren(make("p", { className: "small" }, this.page.say("live.too_large")));
    const largest = Math.max(...bars.map(({ share }) => share));
    const rows = bars.map(({ label, chance, share, rarer }) => {
      const bar = make("span");
      bar.style.width = `${Math.round((100 * share) / largest)}%`;
      const heading = make("th", { scope: "row" }, rarer ? this.page.say("odds.others", `${rarer}`) : label);
      return make("tr", {}, heading, make("td", { className: "n" }, chance), make("td", {}, bar));
    });
    const notes = mean ? [make("p", { className: "small" }, this.page.say("odds.mean", mean))] : [];
    this.body.replaceChildren(make("table", { className: "chart", ariaLabel: name }, ...rows), ...notes);
  }
}
