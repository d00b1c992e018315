// Asks the reader a choice that has no habit.

import { withoutStop } from "../runtime/text.js";
import { button, linesOfWorking, make } from "./page.js";

/** @typedef {import("./page.js").Page} Page */
/** @typedef {import("../runtime/choices/choice.js").Choice} Choice */
/** @typedef {(answer: unknown) => void} Answering */

const MOST_BUTTONS = 24;
// Each name stays nearer to its own box than to the next.
const TICK = "flex: 0 1 auto; margin-inline-end: .75rem";

/**
 * What has happened so far, the question, and the means to answer it.
 * @param {Page} page
 * @param {import("../runtime/errors.js").ChoiceNeeded} paused
 * @param {Answering} answer
 */
export function asking(page, { choice, working }, answer) {
  const { who, text, least, most, takesList } = choice;
  const count = !takesList ? "" : least === most ? ` (${least})` : ` (${least}–${most})`;
  const heading = `${who ? `${who.to(page.lang)} — ` : ""}${withoutStop(text.to(page.lang))}${count}`;
  const controls = (takesList ? ticks : choice.options.length > MOST_BUTTONS ? menu : buttons)(page, choice, answer);
  return [
    ...linesOfWorking(working?.steps ?? []).slice(1),
    make(
      "p",
      { className: "summary" },
      heading.replace(/^./u, (letter) => letter.toUpperCase()),
    ),
    make("div", { className: "actions", role: "group", ariaLabel: heading }, ...controls),
  ];
}

/** @typedef {(page: Page, choice: Choice, answer: Answering) => HTMLElement[]} Controls */

/** @type {Controls} */
const buttons = (page, { options }, answer) =>
  options.map(({ value, name }) => button(name.to(page.lang), () => answer(value)));

/** @type {Controls} */
function menu(page, { options, text }, answer) {
  const select = make("select", { ariaLabel: text.to(page.lang) });
  for (const { name } of options) select.append(make("option", {}, name.to(page.lang)));
  return [select, button(page.say("live.choose"), () => answer(options[select.selectedIndex].value))];
}

/** @type {Controls} */
function ticks(page, { options, least, most }, answer) {
  const ticked = () => options.filter((_, place) => boxes[place].checked).map(({ value }) => value);
  const done = button(page.say("live.choose"), () => answer(ticked()));
  const check = () => (done.disabled = ticked().length < least || ticked().length > most);
  /** @type {HTMLInputElement[]} */
  const boxes = options.map(() => make("input", { type: "checkbox", onchange: check }));
  // Outside the panel's form, Enter on a box cannot roll afresh.
  for (const box of boxes) box.setAttribute("form", "");
  check();
  const labels = options.map(({ name }, place) =>
    make("label", { className: "tick", style: TICK }, boxes[place], make("span", {}, name.to(page.lang))),
  );
  return [...labels, done];
}
