// What `rulesc serve` adds to a page: it reloads on each save, keeps its place, and shows faults over the last good page.

const { version } = /** @type {HTMLElement} */ (document.querySelector("#reload")).dataset;
// It is one tab's own, and outlasts a change of address.
const PLACE = "rulesc place";
const EVERY_MS = 250;
const PATIENCE_MS = 10_000;
const STOPPED = {
  failed: true,
  title: "rulesc serve has stopped, so this page no longer follows the rules.",
  faults: ["Start it again to catch up."],
};

/** The rule at the top of the window, since an edit may change the height of all above it. */
function keepPlace() {
  const started = [...document.querySelectorAll("article, section[id]")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.height > 0 && box.top <= 100;
  });
  const anchor = started.at(-1);
  const open = [...document.querySelectorAll(".try[open]")].map((panel) => panel.parentElement?.id);
  sessionStorage.setItem(
    PLACE,
    JSON.stringify({ id: anchor?.id, top: anchor?.getBoundingClientRect().top, scroll: scrollY, open }),
  );
}

function returnToPlace() {
  const place = JSON.parse(sessionStorage.getItem(PLACE) ?? "null");
  sessionStorage.removeItem(PLACE);
  if (!place) return;
  for (const id of place.open) document.getElementById(id)?.querySelector(".try")?.setAttribute("open", "");
  // A panel gets its controls, and so its height, just after it is opened.
  setTimeout(() => {
    const anchor = document.getElementById(place.id);
    scrollTo(0, anchor ? scrollY + anchor.getBoundingClientRect().top - place.top : place.scroll);
    history.scrollRestoration = "auto";
  });
}

/**
 * Errors cover the page until they are mended. Warnings are folded away.
 * @param {string[]} faults
 * @param {boolean} failed
 * @param {string} title
 */
function showFaults(faults, failed, title) {
  document.getElementById("faults")?.remove();
  if (!faults.length) return;
  const box = Object.assign(document.createElement("details"), { id: "faults", open: failed, lang: "en", dir: "ltr" });
  const text = Object.assign(document.createElement("pre"), {
    textContent: faults.join("\n\n"),
    role: "alert",
    tabIndex: 0,
  });
  box.append(Object.assign(document.createElement("summary"), { textContent: title }), text);
  box.style.cssText =
    "position: fixed; inset: auto 0 0; width: auto; margin: 0; border: 0; max-height: 70vh; overflow: auto; padding: .5rem 1rem; " +
    `border-top: 4px solid ${failed ? "#ff6b5e" : "#e6b450"}; color: #f4f1ec; background: #1d1b19; font: .9rem system-ui`;
  // As a popover, it is over an open dialog too.
  document.body.append(Object.assign(box, { popover: "manual" }));
  box.showPopover();
}

/** A browser has six connections for all the tabs of a site, so none may be held open to wait for news. */
async function askForNews() {
  try {
    const answer = await fetch(`/news.json?${location.pathname}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return await answer.json();
  } catch {
    return STOPPED;
  }
}

/** The timers of a hidden tab are slowed, so coming back to it ends the wait. */
function pause() {
  return new Promise((resume) => {
    const waiting = new AbortController();
    waiting.signal.onabort = resume;
    setTimeout(() => waiting.abort(), EVERY_MS);
    document.addEventListener("visibilitychange", () => waiting.abort(), { signal: waiting.signal });
  });
}

async function follow() {
  let shown = "";
  let news = await askForNews();
  while (!news.version || news.version === version) {
    if (shown !== JSON.stringify(news)) showFaults(news.faults, news.failed, news.title);
    shown = JSON.stringify(news);
    await pause();
    news = await askForNews();
  }
  try {
    keepPlace();
    history.scrollRestoration = "manual";
  } finally {
    // Even where storage is refused. If the id or the language has changed, the server leads on to the new address.
    location.reload();
  }
}

follow();
returnToPlace();
