// A labelled control for a value of any type.

import { own } from "../../runtime/inputs.js";
import { button, make } from "../elements.js";
import { objectOf } from "../storage/merge.js";
import { asData, draftOf, itemOf, limitsOf, startOf, unlessRefused } from "./data.js";
import { group, menu, tick, ticks, titleOf, typed } from "./scalars.js";
import { TrackControl } from "./track.js";

/** @typedef {import("../../runtime/about/shapes.js").Slot} Slot */
/** @typedef {import("../../runtime/about/shapes.js").Type} Type */
/** @typedef {import("../../runtime/values.js").Row} Row */
/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("./scalars.js").Control} Control */

// A map with more rows than this is folded away until it is wanted.
const MOST_UNFOLDED = 12;
const MOST_TICKED = 24;

/** @param {Page} page @param {Type} type @returns {[unknown, string][]} */
const rowsOf = (page, type) => type.of.rows.map((/** @type {Row} */ row) => [row.id, page.values.text(row.label)]);
/** @param {{element: HTMLElement}[]} controls */
export const fieldsOf = (controls) => make("div", { className: "fields" }, ...controls.map(({ element }) => element));
/** Whether it comes from a field that is being typed in. @param {Event} event */
export const isTyping = ({ target }) => target instanceof HTMLInputElement && ["text", "number"].includes(target.type);

/** @param {Page} page @param {Slot} slot @param {Type} type @param {string} name @returns {Control} */
export function controlFor(page, slot, type = slot.type, name = page.values.text(slot.label.name)) {
  if (type.kind === "record" || type.item) {
    if (type.optional) return switched(page, slot, type, name);
    if (type.kind !== "record") return (type.kind === "list" ? list : map)(page, slot, type, name);
    const control = recordControl(page, type.of);
    return { ...control, element: group(name, control.element) };
  }
  if (type.kind === "bool" && !type.optional) return tick(name);
  if (type.kind !== "row" && type.kind !== "bool")
    return typed(page, slot, type, name, type === slot.type ? asData(slot.default, page.rules.game) : undefined);
  /** @type {[unknown, string][]} */
  const options =
    type.kind === "row" ? rowsOf(page, type) : [true, false].map((each) => [each, page.values.value(each)]);
  return menu(name, type.optional ? [[null, "—"], ...options] : options);
}

/**
 * A record, a list or a map that may be none. Its controls are made when it is first given, since it may hold itself.
 * @param {Page} page @param {Slot} slot @param {Type} type @param {string} name
 * @returns {Control}
 */
function switched(page, slot, type, name) {
  const [isGiven, required] = [tick(name), { ...type, optional: false }];
  const element = make("div", { className: "wide" }, isGiven.element);
  /** @type {Control | undefined} */
  let inner;
  const show = () => {
    if (isGiven.get() && !inner) {
      inner = controlFor(page, slot, required, name);
      inner.set(startOf({ type: required }, page.rules.game));
      element.append(inner.element);
    }
    if (inner) inner.element.hidden = !isGiven.get();
  };
  isGiven.element.addEventListener("input", show);
  return {
    element,
    get: () => (isGiven.get() ? inner?.get() : null),
    set(value) {
      isGiven.set((value ?? null) !== null);
      show();
      if (isGiven.get()) inner?.set(value);
    },
  };
}

/** @param {Slot} slot */
export const isName = ({ id, type }) => id === "name" && type.kind === "text";
/** @param {Slot} slot */
export const isTrack = ({ label, type }) => Boolean(label.isTrack) && !type.optional;

/** @param {Page} page @param {import("../page.js").Kind | undefined} kind @param {Slot} slot @returns {Control} */
function fieldControl(page, kind, slot) {
  const [name, item] = [page.values.text(slot.label.name), slot.type.item];
  if (isTrack(slot)) return new TrackControl(page, name);
  const isTicked = kind?.distinct.includes(slot.id) && !slot.type.optional && item?.kind === "row";
  return isTicked && item.of.rows.length <= MOST_TICKED ? ticks(name, rowsOf(page, item)) : controlFor(page, slot);
}

/**
 * Its name and its tracks, then `between`, its other fields, and what is worked out from them.
 * @param {Page} page
 * @param {import("../../runtime/about/shapes.js").Shape} shape
 * @param {Node[]} between
 * @returns {Control & {settle: () => void}}
 */
export function recordControl(page, shape, between = []) {
  const kind = page.rules.records.find((each) => each.shape === shape);
  const fields = shape.parts.map((slot) => ({ slot, control: fieldControl(page, kind, slot) }));
  const derived = (kind?.derived ?? []).map(([{ name, parts }, formula]) => {
    const figure = make("b");
    return { label: parts[0].label, formula, figure, element: make("p", {}, `${page.values.text(name)} `, figure) };
  });
  const get = () => Object.fromEntries(fields.map(({ slot, control }) => [slot.id, control.get()]));

  // A limit may read another track, and those that move are listed in the order to work them out in.
  const turn = (/** @type {Slot} */ slot) => kind?.limits.findIndex(([id]) => id === slot.id) ?? -1;
  const tracks = fields.filter(({ slot }) => isTrack(slot)).sort((a, b) => turn(a.slot) - turn(b.slot));
  /** @param {boolean} settles whether the tracks follow their limits, which they must not do in the middle of typing */
  const workOut = (settles) => {
    for (const { slot, control } of tracks) {
      const [track, [low, high]] = [/** @type {TrackControl} */ (control), limitsOf(kind, slot, draftOf(shape, get()))];
      track.limit(low, high);
      if (settles) track.settle();
    }
    const record = derived.length ? unlessRefused(() => kind?.make(get())) : undefined;
    for (const { label, formula, figure } of derived) {
      const value = record && unlessRefused(() => formula(record));
      figure.textContent = value === undefined ? "—" : page.words.figure(value, label);
    }
  };

  const shown = fields.filter(({ slot }) => !slot.label.isHidden || slot.default === undefined);
  const [head, rest] = [true, false].map((leads) =>
    shown.filter(({ slot }) => (isName(slot) || isTrack(slot)) === leads).map(({ control }) => control),
  );
  const element = make(
    "div",
    { className: "record" },
    ...(between.length ? [fieldsOf(head), ...between, fieldsOf(rest)] : [fieldsOf([...head, ...rest])]),
    make("div", { className: "derived" }, ...derived.map((each) => each.element)),
  );
  element.addEventListener("input", (event) => workOut(!isTyping(event)));
  element.addEventListener("change", (event) => {
    if (!isTyping(event) || !tracks.length) return;
    workOut(true);
    event.target?.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return {
    element,
    get,
    set(value) {
      for (const { slot, control } of fields) {
        const given = own(value ?? {}, slot.id);
        control.set(given === undefined ? asData(slot.default, page.rules.game) : given);
      }
      workOut(false);
    },
    settle: () => workOut(true),
  };
}

/**
 * Each row has a control, and one that is left blank is not in the map.
 * @param {Page} page @param {Slot} slot @param {Type} type @param {string} name
 * @returns {Control}
 */
function map(page, slot, type, name) {
  const item = { ...itemOf(type), optional: true };
  const controls = new Map(rowsOf(page, type).map(([id, text]) => [String(id), controlFor(page, slot, item, text)]));
  const [title, fields] = [titleOf(page, slot, name), fieldsOf([...controls.values()])];
  return {
    element:
      controls.size > MOST_UNFOLDED
        ? make("details", { className: "wide" }, make("summary", {}, title), fields)
        : group(title, fields),
    get: () => objectOf([...controls.keys()], (id) => controls.get(id)?.get() ?? undefined),
    set: (value) => controls.forEach((control, id) => control.set(own(value ?? {}, id))),
  };
}

/** @param {Page} page @param {Slot} slot @param {Type} type @param {string} name @returns {Control} */
function list(page, slot, type, name) {
  /** @type {Control[]} */
  const items = [];
  const lines = make("div");
  const get = () => items.map((item) => item.get() ?? null);
  /** The controls stay in their places, and the values move. @param {unknown} given */
  const set = (given) => {
    const values = Array.isArray(given) ? given : [];
    for (; items.length > values.length; items.pop()) lines.lastElementChild?.remove();
    for (let place = items.length; place < values.length; place++) {
      const position = page.say("told.position", `${place + 1}`);
      const remove = button("×", () => change(get().toSpliced(place, 1), () => add));
      remove.ariaLabel = `${page.say("live.remove")} ${position}`;
      items.push(controlFor(page, slot, type.item, position));
      lines.append(make("div", { className: "item" }, items[place].element, remove));
    }
    values.forEach((value, place) => items[place].set(value));
  };
  /** @param {unknown[]} values @param {() => Element | null | undefined} focused */
  const change = (values, focused) => {
    set(values);
    /** @type {HTMLElement | undefined} */ (focused())?.focus();
    lines.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const add = button(page.say("live.add"), () =>
    change([...get(), startOf({ type: itemOf(type) }, page.rules.game)], () =>
      lines.lastElementChild?.querySelector("input, select"),
    ),
  );
  return { element: group(name, lines, add), get, set };
}
