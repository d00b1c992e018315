// Tables that scroll sideways say so, and can be reached by the keyboard.

import { all, byId } from "./elements.js";

// In pixels, between a match and the edge of its table.
const CLEARANCE = 16;

/** @param {Element} box */
function showWhetherItScrolls(box) {
  const overflows = box.scrollWidth > box.clientWidth + 1;
  if (box.clientWidth === 0 || overflows === box.classList.contains("overflows")) return;
  box.classList.toggle("overflows", overflows);
  if (overflows) {
    const hint = Object.assign(document.createElement("p"), { className: "scroll-hint" });
    hint.textContent = byId("rules").dataset.scrolls ?? "";
    box.before(hint);
    box.setAttribute("tabindex", "0");
  } else {
    box.previousElementSibling?.remove();
    box.removeAttribute("tabindex");
  }
}

export function watchWideTables() {
  const boxes = all(document, "figure > .scroll");
  const watcher = new ResizeObserver((entries) => entries.forEach(({ target }) => showWhetherItScrolls(target)));
  // Before the page is scrolled to any place, since the hints take room. Each one that is added costs a new layout.
  boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).forEach(showWhetherItScrolls);
  for (const box of boxes) watcher.observe(box);
}

/**
 * Scrolls the table that it is in, if any, until it is in view.
 * @param {Element} element
 */
export function bringInFromTheSide(element) {
  const box = element.closest(".scroll, .spread");
  if (!box || box.scrollWidth <= box.clientWidth) return;
  if (box.matches(".scroll")) showWhetherItScrolls(box);
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.right > outer.right) box.scrollLeft += inner.right - outer.right + CLEARANCE;
  else if (inner.left < outer.left) box.scrollLeft += inner.left - outer.left - CLEARANCE;
}
