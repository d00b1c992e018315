// What the browser keeps for one game. Nothing is cached, so each read sees what another tab has written.

/** The browser may forbid its storage altogether. */
export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @param {string} key */
function storedAt(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]")[0];
  } catch {
    return undefined;
  }
}

const OURS = "rulesc ";
let made = 0;

/** Names sort by age, and no other tab makes the same one. @param {string} start */
export function freshName(start) {
  return `${start}${Date.now()} ${String(made++).padStart(6, "0")} ${crypto.getRandomValues(new Uint32Array(1))}`;
}

export class Store {
  /** What the browser would not take, which lasts only as long as the page. */
  #unsaved = /** @type {Map<string, string | null>} */ (new Map());
  #watchers = /** @type {Set<() => void>} */ (new Set());
  #isTelling = false;

  /** @param {string} game */
  constructor(game) {
    this.prefix = `${OURS}${game} `;
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(this.prefix)) && this.#tell());
    // A page that comes back by the Back button has heard nothing in the meantime.
    addEventListener("pageshow", () => this.#tell());
  }

  get isRefused() {
    return this.#unsaved.size > 0;
  }

  /** It is undefined if nothing is kept, or if that is damaged. @param {string} name @returns {any} */
  get(name) {
    return this.#unsaved.has(name) ? JSON.parse(this.#unsaved.get(name) ?? "[]")[0] : storedAt(this.prefix + name);
  }

  /** The values of other games whose names begin so, each after its game. @param {string} start @returns {[string, any][]} */
  elsewhere(start) {
    const keys = storedKeys().filter((key) => key.includes(` ${start}`) && !key.startsWith(this.prefix + start));
    return keys.sort().map((key) => [key.slice(OURS.length, key.indexOf(` ${start}`)), storedAt(key)]);
  }

  /** It is empty if anything else is kept. @param {string} name @returns {any[]} */
  list(name) {
    const value = this.get(name);
    return Array.isArray(value) ? value : [];
  }

  /** @param {string} name @param {unknown} value undefined removes it */
  set(name, value) {
    this.#unsaved.set(name, value === undefined ? null : JSON.stringify([value]));
    // What was refused before may fit now.
    for (const [each, text] of this.#unsaved) {
      try {
        if (text === null) localStorage.removeItem(this.prefix + each);
        else localStorage.setItem(this.prefix + each, text);
        this.#unsaved.delete(each);
      } catch {
        // It stays unsaved, and the page says so.
      }
    }
    this.#tell();
  }

  /** Those that begin so, in order. @param {string} start */
  names(start) {
    const keys = storedKeys().filter((key) => key.startsWith(this.prefix));
    const names = new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.#unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(start) && this.#unsaved.get(name) !== null).sort();
  }

  /** It is called once after any number of changes, here or in another tab. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
  }

  #tell() {
    if (this.#isTelling) return;
    this.#isTelling = true;
    queueMicrotask(() => {
      this.#isTelling = false;
      for (const watcher of this.#watchers) watcher();
    });
  }
}
