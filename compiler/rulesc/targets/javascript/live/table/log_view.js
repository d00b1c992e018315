// The log as the reader sees it: a line for each roll, from the latest, which opens to its working.

import { copier } from "../copying.js";
import { button, leadOf, linesOfWorking, make } from "../elements.js";

/** @param {import("../page.js").Page} page @param {import("../log.js").Entry} entry */
function lineFor(page, { time, steps, lang }) {
  const clock = make(
    "time",
    {},
    new Date(time).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" }),
  );
  const lead = leadOf(steps).map(({ text }, place) => make("span", { className: place ? "changed" : "summary" }, text));
  const text = make("span", { className: "line", lang: lang ?? "" }, ...lead);
  const working = linesOfWorking(steps).slice(lead.length);
  const box = make("input", { type: "checkbox", ariaLabel: page.say("live.select", steps[0].text) });
  const body = working.length
    ? make("details", {}, make("summary", {}, clock, text), make("div", { lang: lang ?? "" }, ...working))
    : make("div", {}, clock, text);
  return { steps, box, element: make("li", {}, make("label", { className: "tick" }, box), body) };
}

/** @param {import("../page.js").Page} page @returns {import("./desk.js").View} */
export function logView(page) {
  /** From the oldest. @type {Map<string, ReturnType<typeof lineFor>>} */
  let lines = new Map();
  const ticked = () => [...lines].filter(([, { box }]) => box.checked);
  const chosen = () => (ticked().length ? ticked() : [...lines]);
  const remove = button("", () => page.log.remove(chosen().map(([name]) => name)));
  const [list, hint] = [make("ol", { reversed: true }), make("p", { className: "small" })];
  const actions = make(
    "div",
    { className: "actions" },
    ...copier(page, () => chosen().map(([, { steps }]) => steps)),
    remove,
  );
  const count = () => {
    const { length } = ticked();
    remove.textContent = page.say(length ? "live.remove" : "live.clear");
    hint.textContent = !lines.size
      ? page.say("live.no_rolls")
      : length
        ? page.say("live.ticked", `${length}`)
        : page.say("live.tick_rolls");
    actions.hidden = !lines.size;
  };
  list.oninput = count;
  return {
    element: make("div", { id: "log" }, make("div", { className: "tools" }, actions, hint), list),
    refresh() {
      // Lines that stay keep their ticks, and stay open.
      const fresh = new Map(
        [...page.log.entries()].map(([name, entry]) => [name, lines.get(name) ?? lineFor(page, entry)]),
      );
      if (fresh.size !== lines.size || [...fresh.keys()].some((name) => !lines.has(name)))
        list.replaceChildren(...[...fresh.values()].map(({ element }) => element).reverse());
      lines = fresh;
      count();
      return page.say("live.log");
    },
  };
}
