// Links within the page, and Back. Each entry of the history keeps its filter, its scroll and the link that left it.

import { all, byId, moveFocus } from "./elements.js";
import { applyFilter, isFiltering, queryBox, scrollToMatch } from "./filter.js";
import { showAllRows } from "./marking.js";

/**
 * `before` is how far down the book was when the filter took it over. `link` is the id of a part, and a link in it.
 * @typedef {{query?: string, top?: number, before?: number, link?: [string, number]}} Visit
 */

/** @returns {Visit} */
const visit = () => history.state?.visit ?? {};

/** @param {Visit} changes */
function remember(changes = {}) {
  try {
    const now = { ...visit(), query: queryBox.value, top: scrollY, ...changes };
    history.replaceState({ ...history.state, visit: now }, "");
  } catch (error) {
    // Safari allows only so many in a few seconds.
    if (!(error instanceof DOMException)) throw error;
  }
}

/** @param {string} hash */
export const targetOf = (hash) => all(document, "[id]").find(({ id }) => [id, encodeURI(id)].includes(hash.slice(1)));

/** @param {string} id of a part, or none for the whole page */
const linksIn = (id) => all(document.getElementById(id) ?? document, "a");

/** @param {HTMLElement} link */
export function leaveBy(link) {
  const id = link.closest("[id]")?.id ?? "";
  remember({ link: [id, linksIn(id).indexOf(link)] });
}

/** @param {HTMLAnchorElement} link one that leads within the page */
function follow(link) {
  leaveBy(link);
  // Any other link may lead to what the filter has hidden.
  const keepsFilter = link.matches(".skip");
  const next = keepsFilter ? { query: queryBox.value, before: visit().before } : {};
  // The browser then goes to the address that it is at, which sets `:target` and adds no second entry. So a link
  // to where the last one led can be gone back from too.
  history.pushState({ visit: next }, "", link.hash);
  if (!keepsFilter) applyFilter("");
  const target = targetOf(link.hash);
  if (target) moveFocus(target);
}

/**
 * Puts the page as this entry of the history has it.
 * @param {PopStateEvent} [event]
 */
function restoreVisit(event) {
  const { query = "", top, link } = visit();
  const isRearranged = query !== queryBox.value || (query !== "" && !isFiltering());
  if (isRearranged) applyFilter(query);
  const left = link ? linksIn(link[0])[link[1]] : undefined;
  if (left) {
    if (!left.offsetParent) showAllRows(left.closest("#matches > *") ?? left);
    left.closest("details")?.setAttribute("open", "");
  }
  const settle = () => {
    left?.focus({ preventScroll: true });
    // A whole book that has just been loaded is scrolled by the browser, or by `serve`.
    if (top !== undefined && (event || isRearranged)) scrollTo(0, top);
    else if (isRearranged) targetOf(location.hash)?.scrollIntoView();
  };
  settle();
  // The browser then moves the focus to the address's part, and scrolls to a place measured on another layout.
  if (event) setTimeout(settle);
  else addEventListener("load", () => setTimeout(settle));
}

function filterAsTyped() {
  const before = isFiltering() ? visit().before : scrollY;
  const match = applyFilter(queryBox.value);
  if (isFiltering()) scrollToMatch(match);
  else scrollTo(0, before ?? 0);
  remember({ before, link: undefined });
}

export function keepHistory() {
  queryBox.addEventListener("input", filterAsTyped);
  queryBox.addEventListener("keydown", (event) => {
    // It also puts a phone's keyboard away.
    if (event.key === "Enter" && !event.isComposing && isFiltering()) moveFocus(byId("rules"));
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link instanceof HTMLAnchorElement && !opensElsewhere && !event.defaultPrevented) follow(link);
  });
  addEventListener("scrollend", () => remember());
  addEventListener("popstate", restoreVisit);
  restoreVisit();
}
