// The filter: what matches is moved to the top, best first, so that a keyboard meets it in that order too.

import { all, byId, moveFocus, readingLine } from "./elements.js";
import { markMatches, showAllRows, textOf, unmark } from "./marking.js";
import { Vocabulary, wordsIn } from "./matching.js";
import { bringInFromTheSide } from "./wide_tables.js";

/**
 * What can be found: a rule, an entry, a term or a note. `home` keeps its place in the book.
 * @typedef {{element: HTMLElement, home: Comment, title: string[], chapter: string[], words: string[],
 *   lines: string[][]}} Part
 * @typedef {import("./marking.js").Wanted} Wanted
 */

export const queryBox = /** @type {HTMLInputElement} */ (byId("query"));

/** @type {{parts: Part[], vocabulary: Vocabulary} | undefined} */
let index;
/** @type {Part[]} */
let shownParts = [];

export const isFiltering = () => document.body.classList.contains("filtering");

/** @param {string} text */
const wordList = (text) => wordsIn(text).map(({ word }) => word);

/** The screen is left out, since it only repeats the rules. */
function makeIndex() {
  const parts = all(document, "article:not(#page-screen)").flatMap((chapter) => {
    const name = chapter.querySelector("h2")?.textContent ?? "";
    const selector = chapter.id === "page-rulings" ? ".run-in" : ":scope > :not(h2, .subheading), .entry";
    return all(chapter, selector).map((element) => {
      const home = document.createComment("");
      element.before(home);
      element.dataset.chapter = name;
      const title = wordList(element.querySelector("h3, h4, strong")?.textContent ?? "");
      const lines = textOf(element).text.split(/\n+/).map(wordList);
      return { element, home, title, chapter: wordList(name), words: [...new Set(lines.flat())], lines };
    });
  });
  const words = parts.flatMap((part) => [...part.words, ...part.chapter]);
  return { parts, vocabulary: new Vocabulary(words, queryBox.dataset.endings ?? "") };
}

/**
 * @param {string[]} words
 * @param {Wanted} wanted
 */
const hasWord = (words, wanted) => words.some((word) => wanted.words.has(word));

/**
 * Nought if it lacks one of the words.
 * @param {Part} part
 * @param {Wanted[]} wanted
 */
function score({ element, title, chapter, words, lines }, wanted) {
  if (!wanted.length || !wanted.every((each) => hasWord(words, each) || hasWord(chapter, each))) return 0;
  const startsTitle = wanted.every((each, place) => each.words.has(title[place]));
  let points = 0;
  if (startsTitle) points += title.length === wanted.length ? 12 : 4;
  if (wanted.every((each) => hasWord(title, each))) points += 8;
  if (wanted.every((each) => hasWord(chapter, each))) points += 2;
  if (element.id.startsWith("rule-")) points += points ? 13 : 1;
  // Among equals, words in one paragraph come before scattered ones, and the very words before other forms.
  if (lines.some((line) => wanted.every((each) => hasWord(line, each)))) points += 0.5;
  if (wanted.every(({ typed }) => words.includes(typed))) points += 0.25;
  return points + 1;
}

/**
 * Shows what matches, or the whole book if nothing is typed. Gives the match that should be in view, if any.
 * @param {string} query
 */
export function applyFilter(query) {
  if (queryBox.value !== query) queryBox.value = query;
  for (const { element, home } of shownParts) {
    unmark(element);
    home.after(element);
  }
  shownParts = [];
  const count = byId("count");
  document.body.classList.toggle("filtering", wordList(query).length > 0);
  if (!isFiltering()) {
    count.textContent = "";
    return undefined;
  }
  const { parts, vocabulary } = (index ??= makeIndex());
  const wanted = wordList(query).map((typed) => ({ typed, words: vocabulary.like(typed) }));
  const scored = parts.map((part) => ({ part, points: score(part, wanted) })).filter(({ points }) => points);
  shownParts = scored.sort((a, b) => b.points - a.points).map(({ part }) => part);
  byId("matches").append(...shownParts.map(({ element }) => element));
  const said = shownParts.length ? count.dataset.some : count.dataset.none;
  count.textContent = said?.replace("{0}", String(shownParts.length)) ?? "";
  const reasons = shownParts.map(({ element, title, words }) => {
    element.classList.toggle("by-chapter", !wanted.every((each) => hasWord(words, each)));
    const untitled = wanted.filter((each) => !hasWord(title, each));
    return markMatches(element, wanted, untitled);
  });
  for (const mark of reasons) if (mark) bringInFromTheSide(mark);
  return reasons[0];
}

/**
 * Goes to the top of the matches, or as far down as it takes to show this one.
 * @param {Element | undefined} mark
 */
export function scrollToMatch(mark) {
  scrollTo(0, 0);
  // A phone's keyboard covers the lower part of the window.
  const bottom = visualViewport?.height ?? innerHeight;
  const box = mark?.getBoundingClientRect();
  if (box && box.bottom > bottom) scrollTo(0, box.top - (2 * readingLine() + bottom) / 3);
}

/** Any button of a rule brings its rows back, since a roll may come up on any of them. */
export function showRowsOnDemand() {
  const show = (/** @type {Event} */ { target }) => {
    const button = target instanceof Element ? target.closest("button:not(.dice)") : null;
    const part = button?.closest("#matches > *");
    if (button?.matches(".all-rows") && button.parentElement) moveFocus(button.parentElement);
    if (part) showAllRows(part);
  };
  byId("matches").addEventListener("click", show, { capture: true });
}
