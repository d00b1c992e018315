// Brings along what earlier pages of this game have stored.

import { storedKeys } from "./store.js";

/** @typedef {import("../../runtime/about/shapes.js").Type} Type */
/** @typedef {import("./store.js").Store} Store */

export const ROLL = "#roll ";

/** @param {Type} type @returns {string} */
const spelt = ({ kind, of, item }) => [kind, of?.id, item && spelt(item)].filter(Boolean).join(" ");

/** Under which what is typed for an input is stored. @param {string} rule @param {import("../../runtime/about/shapes.js").Slot} slot */
export const typedName = (rule, { id, type }) => `${rule}.${id} ${spelt(type)}`;

/** @param {Store} store @param {import("../page.js").Rules} rules */
export function upgrade(store, { id, questions }) {
  followTitle(store, id);
  // The first pages kept one value of a term for all rules, and the log as one list.
  for (const shared of store.names(".")) {
    const names = questions.flatMap(({ rule }) =>
      rule.inputs.filter((slot) => typedName("", slot) === shared).map((slot) => typedName(rule.id, slot)),
    );
    const value = store.get(shared);
    replace(
      store,
      shared,
      names.map((name) => [name, store.get(name) ?? value]),
    );
  }
  const log = store.get("log");
  if (Array.isArray(log))
    replace(
      store,
      "log",
      log.toReversed().map((entry, place) => [`${ROLL}${entry?.time} ${1000 + place}`, entry]),
    );
}

/** The old value goes only once the new ones are safe. @param {Store} store @param {string} name @param {[string, unknown][]} values */
function replace(store, name, values) {
  for (const [each, value] of values) store.set(each, value);
  if (values.length && !store.isRefused) store.set(name, undefined);
}

/**
 * Two games may have one id, so a store goes by the title too. If this folder last held a game of this id under another
 * title, that was this game.
 * @param {Store} store
 * @param {string} id
 */
function followTitle({ prefix }, id) {
  try {
    const pointer = `rulesc@${id} ${location.pathname.replace(/[^/]*$/, "")}`;
    const last = localStorage.getItem(pointer) ?? prefix;
    for (const key of last === prefix ? [] : storedKeys()) {
      const name = key.slice(last.length);
      if (!key.startsWith(last) || !/^(#|\S*\.\S+ |format$)/.test(name) || localStorage.getItem(prefix + name))
        continue;
      localStorage.setItem(prefix + name, localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
    }
    localStorage.setItem(pointer, prefix);
  } catch {
    // What could not be moved stays where it is, for the next visit.
  }
}
