// Controls for single values. Each gives back what it was set to until it is edited, so a value that it cannot show
// exactly, such as a third or a name in two languages, is not changed by being looked at.

import { isObject, own } from "../../runtime/inputs.js";
import { make } from "../elements.js";

/** @typedef {import("../../runtime/about/shapes.js").Slot} Slot */
/** @typedef {import("../../runtime/about/shapes.js").Type} Type */
/** @typedef {import("../page.js").Page} Page */
/**
 * Its value is plain data, or undefined if left blank. It sends `input` when the reader changes that.
 * @typedef {{element: HTMLElement, get: () => any, set: (value: any) => void}} Control
 */

/** @param {HTMLElement} element @param {() => unknown} read @param {(value: any) => void} show @returns {Control} */
function controlOf(element, read, show) {
  /** @type {unknown} */
  let held;
  element.addEventListener("input", () => (held = read()));
  return { element, get: () => held, set: (value) => show((held = value)) };
}

/** @param {Page} page @param {any} data @param {boolean} isNumber */
export function asTyped(page, data, isNumber = false) {
  if (isObject(data)) return String(own(data, page.lang) ?? Object.values(data)[0] ?? "");
  const [top, bottom] = String(data ?? "").split("/");
  return isNumber && bottom ? String(Number(top) / Number(bottom)) : String(data ?? "");
}

/** A browser does not tell what was typed in place of a number. @param {HTMLInputElement} input */
export const numberIn = (input) => (input.validity.badInput ? "?" : input.value ? Number(input.value) : undefined);

/** A name, with the unit and the limits of its numbers. @param {Page} page @param {Slot} slot @param {string} name */
export function titleOf(page, slot, name) {
  const hints = [page.values.text(slot.label.unit), limitsInWords(page, slot)].filter(Boolean);
  return make("span", {}, name, ...(hints.length ? [" ", make("small", {}, hints.join(", "))] : []));
}

/** @param {Page} page @param {Slot} slot */
function limitsInWords(page, { min, max }) {
  const [low, high] = [min, max].map((end) => page.values.value(end));
  if (min !== undefined)
    return max === undefined ? page.say("holds.at_least", low) : page.say("holds.between", low, high);
  return max === undefined ? "" : page.say("holds.at_most", high);
}

/** A number, text or dice. @param {Page} page @param {Slot} slot @param {Type} type @param {string} name @param {unknown} [usual] what a blank stands for */
export function typed(page, slot, type, name, usual) {
  const isNumber = type.kind === "int" || type.kind === "number";
  const input = make("input", { type: isNumber ? "number" : "text", name: slot.id, autocomplete: "off" });
  if (type.kind === "number") input.step = "any";
  if (isNumber && slot.min !== undefined) input.min = String(Number(slot.min));
  if (isNumber && slot.max !== undefined) input.max = String(Number(slot.max));
  if (!type.optional) input.placeholder = asTyped(page, usual, isNumber);
  // The entries of a map share one title.
  const title = isNumber && slot.type.kind !== "map" ? titleOf(page, slot, name) : make("span", {}, name);
  return controlOf(
    make("label", {}, title, input),
    () =>
      (isNumber ? numberIn(input) : input.value.trim() ? input.value : undefined) ?? (type.optional ? null : undefined),
    (value) => (input.value = asTyped(page, value, isNumber)),
  );
}

/** @param {string} name */
export function tick(name) {
  const input = make("input", { type: "checkbox" });
  return controlOf(
    make("label", { className: "tick" }, input, make("span", {}, name)),
    () => input.checked,
    (value) => (input.checked = value === true),
  );
}

/** It is blank if its value is none of the options. @param {string} name @param {[unknown, string][]} options each value, with its name */
export function menu(name, options) {
  const select = make("select", {}, ...options.map(([value, text]) => make("option", { value: value ?? "" }, text)));
  return controlOf(
    make("label", {}, make("span", {}, name), select),
    () => options[select.selectedIndex]?.[0],
    (value) => (select.selectedIndex = options.findIndex(([each]) => each === (value ?? null))),
  );
}

/** @param {Node | string} name @param {Node[]} children */
export const group = (name, ...children) => make("fieldset", {}, make("legend", {}, name), ...children);

/** Its value is the list of those that are ticked. @param {string} name @param {[unknown, string][]} options */
export function ticks(name, options) {
  const boxes = options.map(([, text]) => tick(text));
  return controlOf(
    group(name, make("div", { className: "ticks" }, ...boxes.map(({ element }) => element))),
    () => options.filter((_, place) => boxes[place].get()).map(([value]) => value),
    (values) => boxes.forEach((box, place) => box.set(Array.isArray(values) && values.includes(options[place][0]))),
  );
}
