// Copies rolls for a forum or a chat.

import { Working } from "../runtime/explain/explanation.js";
import { button, make } from "./elements.js";

const FORMATS = { bbcode: "BBCode", markdown: "Markdown" };

/**
 * A button, and the choice of a format.
 * @param {import("./page.js").Page} page
 * @param {() => import("../runtime/explain/layout.js").Step[][]} rolls the lines of each
 */
export function copier(page, rolls) {
  const formats = Object.entries({ ...FORMATS, text: page.say("live.plain_text") });
  const options = formats.map(([value, name]) =>
    make("option", { value, selected: value === page.store.get("format") }, name),
  );
  const format = make("select", { ariaLabel: page.say("live.format") }, ...options);
  format.oninput = () => page.store.set("format", format.value);
  const area = make("textarea", { readOnly: true, rows: 4, ariaLabel: page.say("live.copy"), hidden: true });
  const copy = button(page.say("live.copy"), async () => {
    area.value = rolls()
      .map((steps) => new Working(steps, "").render(format.value))
      .join("\n\n");
    try {
      await navigator.clipboard.writeText(area.value);
      copy.textContent = page.say("live.copied");
    } catch {
      // With no leave to use the clipboard, the reader can still copy it by hand.
      area.hidden = false;
      area.select();
    }
  });
  copy.onblur = () => (copy.textContent = page.say("live.copy"));
  return [copy, format, area];
}
