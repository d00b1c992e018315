// Makes the elements of the live page.

/** The language of each label that has not been translated. @type {Map<unknown, string>} */
export const FOREIGN = new Map();

/**
 * Text is only ever added as text, so nothing in the rules can become markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  if (FOREIGN.has(children[0])) element.lang = FOREIGN.get(children[0]) ?? "";
  Object.assign(element, properties).append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);

/**
 * The book's filter and its print leave these out.
 * @template {HTMLElement} T
 * @param {T} element
 */
export function live(element) {
  element.dataset.live = "";
  return element;
}

/** @typedef {import("../runtime/explain/layout.js").Step} Step */

/** The result, and what it has changed. @param {Step[]} steps */
export const leadOf = (steps) => steps.filter(({ isChange }, place) => !place || isChange);

/** @param {Step[]} steps */
export function linesOfWorking(steps) {
  return steps.map(({ depth, text, isChange }, place) => {
    const line = make("p", { className: isChange ? "changed" : place ? "step" : "summary" }, text);
    line.style.marginInlineStart = `${Math.max(depth - 1, 0)}em`;
    return line;
  });
}
