// What scripts add to the book's frame: a filter, keeping one's place, and a sign on tables that scroll.
// `html.py` joins these files into one module, so no two of them may declare one name.

import { byId } from "./elements.js";
import { showRowsOnDemand } from "./filter.js";
import { keepHistory } from "./history.js";
import { keepPlaceAcrossLanguages } from "./languages.js";
import { watchWideTables } from "./wide_tables.js";

/** The style sheet keeps that much clear at the top, for the page and for all that is scrolled to. */
function measureBar() {
  const { height } = byId("bar").getBoundingClientRect();
  if (height) document.documentElement.style.setProperty("--bar", `${height}px`);
}

byId("find").hidden = false;
measureBar();
new ResizeObserver(measureBar).observe(byId("bar"), { box: "border-box" });
watchWideTables();
showRowsOnDemand();
keepHistory();
keepPlaceAcrossLanguages();
