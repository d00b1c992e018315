// One character's sheet, to edit and to play from.

import { button, make } from "../elements.js";
import { Binding } from "../forms/binding.js";
import { isName, recordControl } from "../forms/controls.js";
import { typeOf, withoutPart } from "../forms/data.js";
import { download } from "./files.js";
import { byChapter, likeliestRules, ruleButtons, rulesTaking } from "./rule_buttons.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("./roster.js").Member} Member */

const MOST_UNFOLDED_RULES = 8;
const LIKELIEST_RULES = 6;
const LONGEST_STRAY = 200;

/** Where they are many, the likeliest are in the open, and all are folded under them. @param {Page} page @param {Member} member */
function rulesOn(page, member) {
  /** @param {import("../page.js").Question[]} rules */
  const row = (rules) => make("div", { className: "actions" }, ...ruleButtons(page, rules, member));
  const all = rulesTaking(page, member.kind);
  if (all.length <= MOST_UNFOLDED_RULES) return [row(all)];
  const chapters = [...byChapter(all)].flatMap(([title, rules]) => [make("h3", {}, title), row(rules)]);
  const summary = make("summary", {}, page.say("live.all_rules", `${all.length}`));
  return [row(likeliestRules(page, member.kind, LIKELIEST_RULES)), make("details", {}, summary, ...chapters)];
}

/** What the game no longer has, each with the only way to drop it. @param {Page} page @param {Member} member */
function straysOf(page, member) {
  const lines = member.strays.map(({ path, value }) => {
    const place = path
      .map((key) => (typeof key === "number" ? `[${key + 1}]` : `.${key}`))
      .join("")
      .slice(1);
    const text = page.values.named(place, JSON.stringify(value).slice(0, LONGEST_STRAY));
    const drop = () => member.change(withoutPart(member.stored.data, path), page.say("live.removed", text));
    return make("div", { className: "item" }, make("span", {}, text), button(page.say("live.remove"), drop));
  });
  return lines.length ? [make("p", { className: "refusal" }, page.say("live.strays")), ...lines] : [];
}

/** For a record that has no field for it. @param {Page} page @param {() => Member} current */
function nameField(page, current) {
  const input = make("input", { type: "text", autocomplete: "off" });
  input.oninput = () => {
    const { key, stored } = current();
    const name = input.value.trim() || page.values.text(current().kind.shape.name);
    page.history.change(page.values.named(page.say("live.name"), name), [[key, { ...stored, name }]], `name of ${key}`);
  };
  return { input, element: make("label", {}, make("span", {}, page.say("live.name")), input) };
}

/** @param {Page} page @param {string} key @returns {import("./desk.js").View} */
export function sheetView(page, key) {
  const { roster } = page;
  const current = () => /** @type {Member} */ (roster.member(key));
  const { kind } = current();
  const rules = make("div", { className: "rules" });
  const [fault, strays] = [make("p", { className: "refusal fault", role: "status" }), make("div")];
  const name = kind.shape.parts.some(isName) ? undefined : nameField(page, current);
  const sheet = recordControl(page, kind.shape, [rules]);
  const binding = new Binding(
    sheet,
    typeOf(kind.shape),
    () => current().stored.data,
    (data, { start, group }) => {
      current().change(data, current().changesInWords(start, data), group);
    },
  );
  const actions = [
    button(page.say("live.duplicate"), () => {
      const [copy] = roster.add([{ kind, data: current().stored.data, name: current().name }]);
      page.desk.openSheet(copy.key, true);
    }),
    button(page.say("live.export"), () => download(current().name, current().exported)),
    button(page.say("live.remove"), () => roster.remove(current())),
  ];
  return {
    element: make(
      "div",
      { className: "character" },
      make("div", { className: "actions minor" }, ...actions),
      strays,
      name?.element ?? "",
      sheet.element,
      fault,
    ),
    refresh() {
      const member = roster.member(key);
      if (!member) return undefined;
      binding.refresh();
      if (!rules.firstChild) rules.append(...rulesOn(page, member));
      fault.textContent = member.fault;
      strays.replaceChildren(...straysOf(page, member));
      if (name && document.activeElement !== name.input) name.input.value = member.name;
      return member.name;
    },
    // Others may be the likeliest by the time that it is back.
    rest: () => rules.replaceChildren(),
  };
}
