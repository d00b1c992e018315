// A labelled control for an input of any type. Its value is as a program would pass it, or undefined if left blank.

import { toJson } from "../runtime/outputs.js";
import { button, make } from "./page.js";

/** @typedef {import("../runtime/about/shapes.js").Slot} Slot */
/** @typedef {import("../runtime/about/shapes.js").Type} Type */
/** @typedef {import("./page.js").Page} Page */
/** @typedef {{element: HTMLElement, get: () => any, set: (value: any) => void}} Control */

// A map with more rows than this is folded away until it is wanted.
const MOST_UNFOLDED = 12;

/**
 * @param {Page} page
 * @param {Slot} slot
 */
export const defaultOf = (page, slot) => toJson(slot.default, page.lang, Number);

/**
 * @param {Page} page
 * @param {Slot} slot
 * @param {Type} type
 * @param {string} name
 * @returns {Control}
 */
export function controlFor(page, slot, type = slot.type, name = page.values.text(slot.label.name)) {
  if (type.kind === "record" || type.item) {
    if (type.optional) return switched(page, slot, type, name);
    if (type.kind === "list") return list(page, slot, type, name);
    return type.kind === "map" ? map(page, slot, type, name) : record(page, type, name);
  }
  if (type.kind === "row") {
    /** @type {import("../runtime/values.js").Row[]} */
    const rows = type.of.rows;
    return choice(
      name,
      type,
      rows.map((row) => [row.id, page.values.text(row.label)]),
    );
  }
  if (type.kind !== "bool") return typed(page, slot, type, name);
  const { yes, no } = page.values.style;
  return type.optional
    ? choice(name, type, [
        [true, yes],
        [false, no],
      ])
    : tick(name);
}

/**
 * @param {Page} page
 * @param {Slot} slot
 */
function limitsOf(page, { min, max }) {
  const [low, high] = [min, max].map((end) => page.values.value(end));
  if (min !== undefined)
    return max === undefined ? page.say("holds.at_least", low) : page.say("holds.between", low, high);
  return max === undefined ? "" : page.say("holds.at_most", high);
}

/**
 * @param {Page} page
 * @param {Slot} slot
 * @param {Type} type
 * @param {string} name
 * @returns {Control}
 */
function typed(page, slot, type, name) {
  const isNumber = type.kind === "int" || type.kind === "number";
  const input = make("input", { type: isNumber ? "number" : "text", name: slot.id, autocomplete: "off" });
  if (type.kind === "number") input.step = "any";
  if (isNumber && slot.min !== undefined) input.min = String(Number(slot.min));
  if (isNumber && slot.max !== undefined) input.max = String(Number(slot.max));
  if (type === slot.type && !type.optional) input.placeholder = String(defaultOf(page, slot) ?? "");
  const hints = isNumber ? [page.values.text(slot.label.unit), limitsOf(page, slot)].filter(Boolean) : [];
  return {
    element: make(
      "label",
      {},
      make("span", {}, name, ...(hints.length ? [" ", make("small", {}, hints.join(", "))] : [])),
      input,
    ),
    get() {
      // A browser does not tell what was typed in place of a number.
      if (input.validity.badInput) return "?";
      if (!input.value.trim()) return type.optional ? null : undefined;
      return isNumber ? Number(input.value) : input.value;
    },
    set: (value) => (input.value = value ?? ""),
  };
}

/**
 * @param {string} name
 * @returns {Control}
 */
function tick(name) {
  const input = make("input", { type: "checkbox" });
  return {
    element: make("label", { className: "tick" }, input, make("span", {}, name)),
    get: () => input.checked,
    set: (value) => (input.checked = Boolean(value)),
  };
}

/**
 * @param {string} name
 * @param {Type} type
 * @param {[unknown, string][]} given each value, with its name
 * @returns {Control}
 */
function choice(name, type, given) {
  /** @type {typeof given} */
  const options = type.optional ? [[null, "—"], ...given] : given;
  const select = make("select", {}, ...options.map(([value, text]) => make("option", { value: value ?? "" }, text)));
  return {
    element: make("label", {}, make("span", {}, name), select),
    get: () => options[select.selectedIndex]?.[0],
    set: (value) =>
      (select.selectedIndex = Math.max(
        options.findIndex(([each]) => each === value),
        0,
      )),
  };
}

/**
 * @param {string} name
 * @param {Node[]} children
 */
const group = (name, ...children) => make("fieldset", {}, make("legend", {}, name), ...children);
/** @param {Control[]} controls */
export const fieldsOf = (controls) => make("div", { className: "fields" }, ...controls.map(({ element }) => element));

/**
 * A record, a list or a map that may be none.
 * @param {Page} page
 * @param {Slot} slot
 * @param {Type} type
 * @param {string} name
 * @returns {Control}
 */
function switched(page, slot, type, name) {
  const [isGiven, inner] = [tick(name), controlFor(page, slot, { ...type, optional: false }, name)];
  const show = () => (inner.element.hidden = !isGiven.get());
  isGiven.element.addEventListener("input", show);
  return {
    element: make("div", { className: "wide" }, isGiven.element, inner.element),
    get: () => (isGiven.get() ? inner.get() : null),
    set(value) {
      isGiven.set(value);
      inner.set(value ?? undefined);
      show();
    },
  };
}

/**
 * @param {any} whole
 * @param {string} id
 */
const partOf = (whole, id) => (whole && Object.hasOwn(whole, id) ? whole[id] : undefined);

/**
 * @param {Page} page
 * @param {Type} type
 * @param {string} name
 * @returns {Control}
 */
function record(page, type, name) {
  /** @type {Slot[]} */
  const slots = type.of.parts;
  const controls = slots.map((slot) => controlFor(page, slot));
  return {
    element: group(name, fieldsOf(controls)),
    get: () => Object.fromEntries(slots.map(({ id }, place) => [id, controls[place].get()])),
    set(value) {
      slots.forEach((slot, place) => {
        const given = partOf(value, slot.id);
        controls[place].set(given === undefined ? defaultOf(page, slot) : given);
      });
    },
  };
}

/**
 * Each row has a control, and one that is left blank is not in the map.
 * @param {Page} page
 * @param {Slot} slot
 * @param {Type} type
 * @param {string} name
 * @returns {Control}
 */
function map(page, slot, type, name) {
  /** @type {import("../runtime/values.js").Row[]} */
  const rows = type.of.rows;
  const item = { kind: "none", ...type.item, optional: true };
  const controls = rows.map((row) => controlFor(page, slot, item, page.values.text(row.label)));
  const isLong = rows.length > MOST_UNFOLDED;
  return {
    element: isLong
      ? make("details", { className: "wide" }, make("summary", {}, name), fieldsOf(controls))
      : group(name, fieldsOf(controls)),
    get: () =>
      Object.fromEntries(rows.map(({ id }, place) => [id, controls[place].get()]).filter(([, part]) => part !== null)),
    set: (value) => rows.forEach(({ id }, place) => controls[place].set(partOf(value, id))),
  };
}

/**
 * @param {Page} page
 * @param {Slot} slot
 * @param {Type} type
 * @param {string} name
 * @returns {Control}
 */
function list(page, slot, type, name) {
  /** @type {Control[]} */
  let items = [];
  const lines = make("div");
  const get = () => items.map((item) => item.get());
  /**
   * Items are made afresh, so that their numbers stay in order.
   * @param {unknown} values
   */
  const set = (values) => {
    items = (Array.isArray(values) ? values : []).map((value, place) => {
      const item = controlFor(page, slot, type.item, page.say("told.position", `${place + 1}`));
      item.set(value ?? undefined);
      return item;
    });
    lines.replaceChildren(
      ...items.map((item, place) => {
        const remove = button("×", () => change(get().toSpliced(place, 1), () => add));
        remove.ariaLabel = `${page.say("live.remove")} ${page.say("told.position", `${place + 1}`)}`;
        return make("div", { className: "item" }, item.element, remove);
      }),
    );
  };
  /**
   * @param {unknown[]} values
   * @param {() => Element | null | undefined} focused
   */
  const change = (values, focused) => {
    set(values);
    /** @type {HTMLElement | undefined} */ (focused())?.focus();
    lines.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const add = button(page.say("live.add"), () =>
    change([...get(), undefined], () => lines.lastElementChild?.querySelector("input, select")),
  );
  return { element: group(name, lines, add), get, set };
}
