// Shows where a part of the book matches the filter.

import { all, byId } from "./elements.js";
import { stretchToMark, wordsIn } from "./matching.js";

/** @typedef {{typed: string, words: Set<string>}} Wanted one typed word, and those of the book that count as it */

// An entry is found by itself, a mark is no part of a name, and the rest is no part of the book.
const UNREAD = ".entry, sup, .cut, .scroll-hint, [data-live]";
const LINES = "th, td, p, li, div, small, h3, h4, h5, h6, caption, figcaption";
// A longer table shows only the rows that match.
const MOST_ROWS_SHOWN = 10;

/**
 * Its text, with a break between cells and between paragraphs, and where each text node starts in that.
 * @param {Element} part
 */
export function textOf(part) {
  let text = "";
  /** @type {{node: Text, at: number}[]} */
  const nodes = [];
  /** @param {Node} node */
  const read = (node) => {
    if (node instanceof Text) {
      nodes.push({ node, at: text.length });
      text += node.data;
    } else if (node instanceof Element && (node === part || !node.matches(UNREAD))) {
      const edge = node.matches(LINES) ? "\n" : "";
      text += edge;
      node.childNodes.forEach(read);
      text += edge;
    }
  };
  read(part);
  return { text, nodes };
}

/**
 * @param {HTMLElement} part
 * @param {Wanted[]} wanted
 * @returns {Map<HTMLElement, Wanted>} the marks, in order
 */
function markWords(part, wanted) {
  const { text, nodes } = textOf(part);
  const stretches = wordsIn(text).flatMap(({ word, start, end }) => {
    const matching = wanted.filter(({ words }) => words.has(word));
    return matching.map((each) => {
      const [from, to] = stretchToMark(text.slice(start, end), each.typed);
      return { from: start + from, to: start + to, each };
    });
  });
  /** @type {[HTMLElement, Wanted][]} */
  const marks = [];
  // From the end, so that cutting a node leaves the earlier offsets true.
  for (const { from, to, each } of stretches.sort((a, b) => b.from - a.from)) {
    while (nodes[nodes.length - 1].at >= to) nodes.pop();
    for (let index = nodes.length - 1; index >= 0; index -= 1) {
      const { node, at } = nodes[index];
      if (at + node.length <= from) break;
      if (to < at + node.length) node.splitText(Math.max(to - at, 0));
      const mark = document.createElement("mark");
      mark.append(node.splitText(Math.max(from - at, 0)));
      if (mark.textContent) node.after(mark);
      if (mark.textContent) marks.push([mark, each]);
    }
  }
  return new Map(marks.reverse());
}

/**
 * Marks the matches, and gives the one that best shows why the part was found: none if its title does.
 * @param {HTMLElement} part
 * @param {Wanted[]} wanted
 * @param {Wanted[]} untitled those that the title lacks
 */
export function markMatches(part, wanted, untitled) {
  /** @type {Map<Element | null, Map<Wanted, HTMLElement>>} */
  const lines = new Map();
  for (const [mark, each] of markWords(part, wanted)) {
    const line = mark.closest("tr") ?? mark.closest(LINES);
    const marks = lines.get(line) ?? new Map();
    if (untitled.includes(each) && !marks.has(each)) lines.set(line, marks.set(each, mark));
  }
  const most = Math.max(...[...lines.values()].map((marks) => marks.size));
  const best = [...lines].filter(([, marks]) => marks.size === most);
  for (const [line] of best) if (line?.matches("tbody tr")) line.classList.add("matched");
  for (const figure of part.matches("figure") ? [part] : all(part, "figure")) narrow(figure);
  return best.length ? [...best[0][1].values()].at(-1) : undefined;
}

/** @param {HTMLElement} figure */
function narrow(figure) {
  const [rows, matched] = [all(figure, "tbody tr").length, all(figure, ".matched").length];
  if (rows <= MOST_ROWS_SHOWN || !matched || matched === rows) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "all-rows" });
  button.textContent = byId("matches").dataset.allRows ?? "";
  button.dataset.live = "";
  figure.classList.add("narrowed");
  figure.append(button);
}

/** @param {Element} part */
export function showAllRows(part) {
  for (const button of all(part, ".all-rows")) {
    button.parentElement?.classList.remove("narrowed");
    button.remove();
  }
}

/** @param {HTMLElement} part */
export function unmark(part) {
  showAllRows(part);
  for (const row of all(part, ".matched")) row.classList.remove("matched");
  for (const mark of all(part, "mark")) {
    const parent = mark.parentNode;
    mark.replaceWith(...mark.childNodes);
    parent?.normalize();
  }
}
