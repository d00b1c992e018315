// An explanation's lines as Markdown or BBCode: the first in bold, and the rest as a list. Their text stays text.

import { oneLine } from "../text.js";

/** @typedef {{depth: number, text: string}} Line */

// It cannot be seen, and it keeps a chat from reading a mention, or a forum a tag. Neither has an escape that all know.
const SEPARATOR = "\u200b";

/** @param {string} text */
const harmless = (text) => oneLine(text).replaceAll("@", `@${SEPARATOR}`);
/**
 * The second escape is for what would start a list or a rule.
 * @param {string} text
 */
const asMarkdown = (text) =>
  harmless(text)
    .replace(/[\\`*_~|[\]<>&#$]/g, "\\$&")
    .replace(/^(?:[0-9]+(?=[.)])|(?=[-+=]))/, "$&\\");
/** @param {string} text */
const asBbcode = (text) => harmless(text).replaceAll("[", `[${SEPARATOR}`);

/**
 * Each line after the first, with its level in the list: from 1, and at most one deeper than the last.
 * @param {Line[]} lines
 */
function levels(lines) {
  let level = 0;
  return lines.slice(1).map(({ depth, text }) => ({ level: (level = Math.max(1, Math.min(depth, level + 1))), text }));
}

/** @param {Line[]} lines */
export function markdown(lines) {
  const items = levels(lines).map(({ level, text }) => `${"  ".repeat(level - 1)}- ${asMarkdown(text)}`);
  return [`**${asMarkdown(lines[0].text)}**`, ...items].join("\n");
}

/** @param {Line[]} lines */
export function bbcode(lines) {
  const written = [`[b]${asBbcode(lines[0].text)}[/b]`];
  let open = 0;
  for (const { level, text } of levels(lines)) {
    if (level > open) written.push("[list]");
    for (; open > level; open--) written.push("[/list]");
    written.push(`[*]${asBbcode(text)}`);
    open = level;
  }
  return [...written, ...Array(open).fill("[/list]")].join("\n");
}
