// Finding and measuring the parts of the page.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** How far down the window a link brings its target: just clear of the top bar. */
export const readingLine = () => parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);

/**
 * Makes Tab go on from there, without scrolling.
 * @param {HTMLElement} element
 */
export function moveFocus(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
