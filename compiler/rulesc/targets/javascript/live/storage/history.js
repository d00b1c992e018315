// Undo and redo. The steps are stored too, so they outlast a reload, and all tabs share them.

import { difference, isSame, patched } from "./merge.js";

/**
 * Edits in a row that have one `group`, as the letters of a name do, are one step.
 * @typedef {{label: string, group?: string, changes: {name: string, before?: unknown, after?: unknown}[]}} Step
 */

const MOST_STEPS = 200;
// In characters. All the games that are opened from disk share a few million.
const MOST_STORED = 500_000;

/** The latest steps that there is room for, and always the last. @param {Step[]} steps */
function latest(steps) {
  let size = 0;
  const tooOld = steps.findLastIndex((step) => (size += JSON.stringify(step).length) > MOST_STORED);
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-MOST_STEPS);
}

export class History {
  /** How many steps this tab has made. */
  made = 0;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
  }

  /** The latest is last. @param {"#done" | "#undone"} stack @returns {Step[]} */
  steps(stack) {
    return this.store.list(stack).filter((step) => Array.isArray(step?.changes));
  }

  /**
   * Stores these values as one step.
   * @param {string} label
   * @param {[string, unknown][]} values
   * @param {string} [group] its steps all change the same names
   */
  change(label, values, group) {
    const done = this.steps("#done");
    const earlier = group && done.at(-1)?.group === group ? done.pop() : undefined;
    const changes = values.flatMap(([name, after]) => {
      const last = earlier?.changes.find((change) => change.name === name);
      const before = patched(this.store.get(name), last?.after, last?.before);
      this.store.set(name, after);
      return isSame(before, after) ? [] : [{ name, ...difference(before, after) }];
    });
    if (!changes.length && !earlier) return;
    this.made++;
    this.store.set("#done", changes.length ? latest([...done, { label, group, changes }]) : done);
    this.store.set("#undone", undefined);
  }

  undo() {
    this.#move("#done", "#undone");
  }

  redo() {
    this.#move("#undone", "#done");
  }

  /** A step is turned round as it is taken back, so redoing is undoing that. @param {"#done" | "#undone"} from @param {"#done" | "#undone"} to */
  #move(from, to) {
    const steps = this.steps(from);
    const step = steps.pop();
    if (!step) return;
    const changes = step.changes.map(({ name, before, after }) => ({ name, before: after, after: before }));
    for (const { name, before, after } of changes) this.store.set(name, patched(this.store.get(name), before, after));
    this.store.set(from, steps);
    this.store.set(to, [...this.steps(to), { label: step.label, changes }]);
  }
}
