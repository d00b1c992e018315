// What scripts add to the book: a filter, keeping one's place, and a sign on tables that scroll.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

const query = /** @type {HTMLInputElement} */ (byId("query"));
const chapters = all(document, "article");
const wideScreen = matchMedia("(min-width: 70rem)");

/**
 * Case, accents and the kind of dash make no difference.
 * @param {string | null | undefined} text
 */
function folded(text) {
  const letters = (text ?? "").toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return letters
    .replace(/[−–—]/g, "-")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/["«»„“”‚]/g, "")
    .trim();
}

/**
 * Cells are parted by spaces, which `textContent` would not do.
 * @param {HTMLElement} element
 */
function wordsOf(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  for (const extra of all(copy, ".entry, .scroll-hint, [data-live]")) extra.remove();
  for (const cell of all(copy, "th, td")) cell.append(" ");
  return folded(copy.textContent);
}

/**
 * The parts that can be found: rules, entries, and single rulings. The screen only repeats the rules.
 * @typedef {{element: HTMLElement, home: Comment, title: string, chapter: string, text: string, isRule: boolean}} Part
 * @returns {Part[]}
 */
function findableParts() {
  return chapters
    .filter((chapter) => chapter.id !== "page-screen")
    .flatMap((chapter) => {
      const name = chapter.querySelector("h2")?.textContent ?? "";
      const selector =
        chapter.id === "page-rulings" ? ":scope > section > :not(h3)" : ":scope > :not(h2, .subheading), .entry";
      return all(chapter, selector).map((element) => {
        const home = document.createComment("");
        element.before(home);
        element.dataset.chapter = name;
        const title = folded(element.querySelector("h3, h4, strong")?.textContent).replace(/[†‡§*]+$/, "");
        return {
          element,
          home,
          title,
          chapter: folded(name),
          text: wordsOf(element),
          isRule: element.id.startsWith("rule-"),
        };
      });
    });
}

/**
 * Nought if it lacks one of the words.
 * @param {Part} part
 * @param {string[]} wanted
 */
function score(part, wanted) {
  /**
   * A number is matched whole, so that -2 finds neither -20 nor 1-2.
   * @param {string} text
   * @param {string} word
   */
  const has = (text, word) =>
    /^[-+]?\d+$/.test(word) ? new RegExp(`(?<!\\d)${word.replace("+", "\\+")}(?!\\d)`).test(text) : text.includes(word);
  if (!wanted.every((word) => has(part.text, word) || has(part.chapter, word))) return 0;
  const phrase = wanted.join(" ");
  let points = 1;
  if (part.title === phrase) points += 8;
  if (part.title.startsWith(phrase)) points += 4;
  if (wanted.every((word) => has(part.title, word))) points += 8;
  if (wanted.every((word) => has(part.chapter, word))) points += 2;
  return part.isRule ? points + 12 * Number(points > 1) + 1 : points;
}

/** @type {Part[] | undefined} */
let parts;

/** The matches are moved to the top, best first, so that a keyboard meets them in that order too. */
function filter() {
  const wanted = folded(query.value).split(/\s+/).filter(Boolean);
  if (!wanted.length && !parts) return;
  parts ??= findableParts();
  for (const part of parts) if (part.element.parentElement?.id === "matches") part.home.after(part.element);
  const scored = wanted.length ? parts.map((part) => ({ part, points: score(part, wanted) })) : [];
  const found = scored.filter((each) => each.points).sort((a, b) => b.points - a.points);
  byId("matches").append(...found.map((each) => each.part.element));
  const count = byId("count");
  const said = found.length ? count.dataset.some?.replace("{0}", String(found.length)) : count.dataset.none;
  count.textContent = wanted.length ? (said ?? "") : "";
  for (const element of [...chapters, byId("front")]) element.hidden = wanted.length > 0;
  for (const contents of all(document, "nav")) contents.hidden = wanted.length > 0 && !wideScreen.matches;
}

/** Where the reader was before the filter took the page over. */
let placeBeforeFilter = 0;
query.addEventListener("input", () => {
  if (!byId("count").textContent) placeBeforeFilter = scrollY;
  filter();
  scrollTo(0, query.value.trim() ? 0 : placeBeforeFilter);
  history.replaceState({ query: query.value, top: scrollY }, "");
});

/** The rule or chapter at the top of the window. */
function currentPlace() {
  const line = byId("bar").getBoundingClientRect().bottom + 40;
  const shown = all(document, "main [id^='rule-'], main [id^='change-'], article").filter((element) => {
    const box = element.getBoundingClientRect();
    return box.height > 0 && box.top < innerHeight && box.bottom > line;
  });
  const started = shown.filter((element) => element.getBoundingClientRect().top <= line);
  return (started.at(-1) ?? (byId("front").hidden ? shown[0] : undefined))?.id;
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.classList.contains("language")) {
    link.hash = currentPlace() ?? "";
  } else if (link?.getAttribute("href")?.startsWith("#") && !link.classList.contains("skip")) {
    // The link may lead to a rule that the filter has hidden. Going back brings the filter back.
    history.replaceState({ query: query.value, top: scrollY }, "");
    query.value = "";
    filter();
  }
});

function restore() {
  const state = /** @type {{query: string, top: number} | null} */ (history.state);
  query.value = state?.query ?? "";
  filter();
  // The browser restores its own idea of the place first, which was measured on another layout.
  if (state?.query) setTimeout(() => scrollTo(0, state.top));
}
addEventListener("popstate", restore);

const watcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const overflows = target.scrollWidth > target.clientWidth + 1;
    if (target.clientWidth === 0 || overflows === target.classList.contains("overflows")) continue;
    target.classList.toggle("overflows", overflows);
    if (overflows) {
      const hint = Object.assign(document.createElement("p"), { className: "scroll-hint" });
      hint.textContent = byId("rules").dataset.scrolls ?? "";
      target.before(hint);
      target.setAttribute("tabindex", "0");
    } else {
      target.previousElementSibling?.remove();
      target.removeAttribute("tabindex");
    }
  }
});
for (const table of all(document, ".scroll")) watcher.observe(table);

byId("bar").hidden = byId("find").hidden = false;
restore();
