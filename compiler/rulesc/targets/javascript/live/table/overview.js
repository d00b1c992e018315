// The first view of the table: who is there, and the ways to bring in someone new.

import { button, make } from "../elements.js";
import { recordControl } from "../forms/controls.js";
import { asData, startOf, typeOf } from "../forms/data.js";
import { menu } from "../forms/scalars.js";
import { download, importer } from "./files.js";
import { likeliestRules, ruleButtons, rulesGiving } from "./rule_buttons.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../page.js").Kind} Kind */

const RULES_ON_A_CARD = 2;

/** With its defaults, and its other tracks full. @param {Page} page @param {Kind} kind */
function addBlank(page, kind) {
  const sheet = recordControl(page, kind.shape);
  sheet.set(startOf({ type: typeOf(kind.shape) }, page.rules.game));
  sheet.settle();
  page.desk.openSheet(page.roster.add([{ kind, data: sheet.get() }])[0].key, true);
}

/** @param {Page} page */
function presetMenu(page) {
  const { presets, game } = page.rules;
  const control = menu(
    page.say("live.ready_made"),
    presets.map(([name], place) => [place, page.values.text(name)]),
  );
  control.set(0);
  const add = button(page.say("live.add"), () => {
    const [name, record] = presets[control.get()];
    const kind = /** @type {Kind} */ (page.roster.kindIn(typeOf(record.$shape)));
    page.roster.add([{ kind, data: asData(record, game), name: page.values.text(name) }]);
  });
  return make("div", { className: "actions" }, control.element, add);
}

/** @param {Page} page @param {import("./roster.js").Member} member */
function cardFor(page, member) {
  const { name, status, fault, strays, kind, key } = member;
  const opener = button("", () => page.desk.openSheet(key), "who");
  opener.append(make("b", {}, name), " ", make("small", {}, status));
  const notes = [
    fault,
    strays.length ? page.say("live.strays_on_card", strays.map(({ path }) => path.at(-1)).join(", ")) : "",
  ];
  const rules = ruleButtons(page, likeliestRules(page, kind, RULES_ON_A_CARD), member);
  return make(
    "li",
    {},
    opener,
    ...notes.filter(Boolean).map((note) => make("p", { className: "refusal" }, note)),
    rules.length ? make("div", { className: "actions minor", role: "group", ariaLabel: name }, ...rules) : "",
  );
}

/** @param {Page} page @returns {import("./desk.js").View} */
export function overview(page) {
  const { roster, values } = page;
  const [list, nobody] = [make("ul", { className: "cards" }), make("p", {}, page.say("live.nobody"))];
  const blanks = roster.kinds.map((kind) =>
    button(page.say("live.new", values.text(kind.shape.name)), () => addBlank(page, kind), "keep"),
  );
  const exportAll = button(page.say("live.export_all"), () =>
    download(
      page.rules.id,
      roster.members().map((each) => each.exported),
    ),
  );
  const { controls, report } = importer(page);
  const element = make(
    "div",
    {},
    nobody,
    list,
    make("h3", {}, page.say("live.bring_in")),
    make("div", { className: "actions" }, ...blanks, ...ruleButtons(page, rulesGiving(page))),
    page.rules.presets.length ? presetMenu(page) : "",
    make("div", { className: "actions" }, ...controls, exportAll),
    report,
  );
  return {
    element,
    refresh() {
      const members = roster.members();
      list.replaceChildren(...members.map((member) => cardFor(page, member)));
      exportAll.hidden = !members.length;
      nobody.hidden = members.length > 0;
      return page.say("live.table");
    },
    rest: () => report.replaceChildren(),
  };
}
