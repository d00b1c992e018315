// Keeps the reader's place in another language. The link says how far through each part they are, innermost first, as
// in `ru.html?rule-climb=0.4&page-moves=0.1#rule-climb`, since the other page may lack a part.

import { all, byId, readingLine } from "./elements.js";
import { isFiltering } from "./filter.js";
import { leaveBy, targetOf } from "./history.js";

const PARTS = "article, main section[id]";
// In pixels. A part that starts this near the top is the one being read.
const NEARLY = 40;

/** The innermost part at the top of the window, or the next one if that is a gap between parts. */
function partBeingRead() {
  const line = readingLine();
  const inView = all(document, `${PARTS}, #front`).filter((part) => {
    const box = part.getBoundingClientRect();
    return box.height > 0 && box.top < innerHeight && box.bottom > line;
  });
  const target = targetOf(location.hash);
  const isAtTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  if (target && inView.includes(target) && !isFiltering()) {
    const offset = target.getBoundingClientRect().top - line;
    // What a link led to is still the place, even where the page is too short to bring it to the top.
    if (Math.abs(offset) < 2 || (isAtTheEnd && offset > 0)) return target;
  }
  const started = inView.filter((part) => part.getBoundingClientRect().top <= line + NEARLY);
  const isPastTheContents = isFiltering() || byId("rules").getBoundingClientRect().top <= line;
  return started.at(-1) ?? (isPastTheContents ? inView[0] : undefined);
}

/** @param {HTMLAnchorElement} link */
function aimAtThePlace(link) {
  const found = partBeingRead();
  const shares = new URLSearchParams();
  /** @type {Element | null | undefined} */
  let part = found;
  for (; part; part = part.parentElement?.closest(PARTS)) {
    const box = part.getBoundingClientRect();
    shares.append(part.id, Math.max(0, (readingLine() - box.top) / box.height).toFixed(4));
  }
  link.search = scrollY > 0 && !isFiltering() ? shares.toString() : "";
  link.hash = scrollY > 0 || isFiltering() ? (found?.id ?? "contents") : "";
}

function arrive() {
  const [id, share] = [...new URLSearchParams(location.search)].find(([id]) => document.getElementById(id)) ?? [];
  const box = id && document.getElementById(id)?.getBoundingClientRect();
  if (!box) return;
  scrollBy(0, box.top + box.height * Number(share) - readingLine());
  history.replaceState(history.state, "", location.pathname + location.hash);
}

export function keepPlaceAcrossLanguages() {
  for (const link of /** @type {HTMLAnchorElement[]} */ (all(document, "a.language"))) {
    // The last two may open it in another tab.
    for (const event of ["click", "auxclick", "contextmenu"]) link.addEventListener(event, () => aimAtThePlace(link));
    link.addEventListener("click", () => leaveBy(link));
  }
  // The browser goes on scrolling to the address's part until the page has loaded.
  addEventListener("load", () => setTimeout(arrive));
}
