// The buttons that take the last step back, and make it again. Each says which step that is.

import { button, make } from "./elements.js";

/** @param {import("./page.js").Page} page */
export function undoBar(page) {
  const { history } = page;
  const [undo, redo] = [button("", () => history.undo(), "undo"), button("", () => history.redo(), "redo")];
  const refresh = () => {
    const [done, undone] = [history.steps("#done").at(-1), history.steps("#undone").at(-1)];
    undo.replaceChildren(make("b", {}, page.say("live.undo")), " ", make("small", {}, done?.label ?? ""));
    redo.textContent = page.say("live.redo");
    [undo.title, redo.title] = [done?.label ?? "", undone?.label ?? ""];
    // A button that was disabled would lose the focus.
    [undo.ariaDisabled, redo.ariaDisabled] = [String(!done), String(!undone)];
  };
  return { element: make("div", { className: "history" }, undo, redo), refresh };
}
