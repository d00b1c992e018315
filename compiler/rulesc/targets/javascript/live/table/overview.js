// The first view of the table: who is there, and the ways to bring in someone new.

import { isObject } from "../../runtime/inputs.js";
import { button, make } from "../elements.js";
import { recordControl } from "../forms/controls.js";
import { asData, startOf, typeOf } from "../forms/data.js";
import { menu } from "../forms/scalars.js";
import { download, importer } from "./files.js";
import { MEMBER, nameIn } from "./roster.js";
import { likeliestRules, ruleButtons, rulesGiving } from "./rule_buttons.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../page.js").Kind} Kind */

const RULES_ON_A_CARD = 3;

/** With its defaults, and its other tracks full. @param {Page} page @param {Kind} kind */
function addBlank(page, kind) {
  const sheet = recordControl(page, kind.shape);
  sheet.set(startOf({ type: typeOf(kind.shape) }, page.rules.game));
  sheet.settle();
  page.desk.openSheet(page.roster.add([{ kind, data: sheet.get() }])[0].key, true);
}

/**
 * The game's own, and those of other games in this browser whose fields are mostly this one's.
 * @param {Page} page
 */
function readyMade(page) {
  const { roster, rules, store, values } = page;
  const own = rules.presets.map(([label, record]) => {
    const [kind, name] = [/** @type {Kind} */ (roster.kindOf(record.$shape)), values.text(label)];
    return { kind, data: asData(record, rules.game), name, label: name };
  });
  const others = store.elsewhere(MEMBER).flatMap(([game, stored]) => {
    const [kind, ids] = isObject(stored?.data) ? [roster.kindFor(stored.data), Object.keys(stored.data)] : [];
    if (!kind || !ids || 2 * ids.filter((id) => kind.shape.has("parts", id)).length <= ids.length) return [];
    const name = nameIn(page, kind, stored.data) || stored.name;
    return [{ kind, data: stored.data, name, label: page.say("live.who", name, game) }];
  });
  return [...own, ...others];
}

/** @param {Page} page */
function readyMadeMenu(page) {
  const options = readyMade(page);
  if (!options.length) return "";
  const control = menu(
    page.say("live.ready_made"),
    options.map(({ label }, place) => [place, label]),
  );
  control.set(0);
  const add = button(page.say("live.add"), () => page.roster.add([options[control.get()]]));
  return make("div", { className: "actions" }, control.element, add);
}

/** @param {Page} page @param {import("./roster.js").Member} member */
function cardFor(page, member) {
  const { name, status, fault, strays, kind, key } = member;
  const opener = button("", () => page.desk.openSheet(key), "who");
  opener.append(make("b", {}, name), " ", make("small", {}, status));
  const notes = [
    fault,
    strays.length
      ? page.say(
          "live.strays_on_card",
          strays.map(({ path, value }) => (typeof path.at(-1) === "number" ? value : path.at(-1))).join(", "),
        )
      : "",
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
    readyMadeMenu(page),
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
