// Characters as files: the JSON that `to_data` gives and `run hero=@file` takes, or a list of such.

import { isObject } from "../../runtime/inputs.js";
import { button, make } from "../elements.js";
import { renamed, typeOf } from "../forms/data.js";

/** @typedef {import("../page.js").Page} Page */

const MOST_BYTES = 1_000_000;
const MOST_CHARACTERS = 200;
// The browser needs its address until the download has begun.
const DOWNLOAD_MS = 60_000;

class Unreadable extends Error {}

/** @param {string} name @param {unknown} data */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(data, null, 2)}\n`], { type: "application/json" }));
  make("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {Page} page @param {File} file */
async function charactersIn(page, file) {
  if (file.size > MOST_BYTES) throw new Unreadable(page.say("live.file_too_large"));
  let all;
  try {
    all = [JSON.parse(await file.text())].flat();
  } catch (error) {
    throw new Unreadable(page.say("live.not_json", /** @type {Error} */ (error).message));
  }
  if (all.length > MOST_CHARACTERS) throw new Unreadable(page.say("live.file_too_large"));
  if (!all.length) throw new Unreadable(page.say("live.no_character"));
  return all.map((data) => {
    const [kind, ids] = isObject(data) ? [page.roster.kindFor(data), Object.keys(data)] : [];
    if (!kind || (ids?.length && !ids.some((id) => kind.shape.has("parts", id))))
      throw new Unreadable(page.say("live.no_character"));
    const byIds = new Map(page.rules.inPython.map(([id, name]) => [name, id]));
    return { kind, data: renamed(typeOf(kind.shape), data, byIds), name: file.name.replace(/\.json$/i, "") };
  });
}

/**
 * A character with a fault is taken in and the fault is named, since its sheet is the place to mend it.
 * @param {Page} page
 */
export function importer(page) {
  const report = make("div", { role: "status" });
  const input = make("input", { type: "file", accept: ".json,application/json", multiple: true, hidden: true });
  /** @param {string} text */
  const say = (text, className = "") => report.append(make("p", { className }, text));
  input.onchange = async () => {
    const files = [...(input.files ?? [])];
    // The same file can then be picked again.
    input.value = "";
    report.replaceChildren();
    for (const file of files) {
      try {
        const added = page.roster.add(await charactersIn(page, file));
        say(page.say("live.added", added.map(({ name }) => name).join(", ")));
        for (const { fault } of added) if (fault) say(fault, "refusal");
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        say(page.say("live.who", file.name, error.message), "refusal");
      }
    }
    report.scrollIntoView({ block: "nearest" });
  };
  return { controls: [button(page.say("live.import"), () => input.click()), input], report };
}
