// The rules that can be used on a character, or that give one.

import { button, make } from "../elements.js";
import { Panel, USED } from "../play/panel.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../page.js").Kind} Kind */
/** @typedef {import("../page.js").Question} Question */

/** @param {Question} question */
const sectionOf = ({ rule }) => document.getElementById(`rule-${rule.id}`);

/** In the book's order. @param {Page} page @param {Kind} kind */
export const rulesTaking = (page, kind) =>
  page.rules.questions.filter(
    (each) => sectionOf(each) && each.rule.inputs.some(({ type }) => page.roster.kindIn(type) === kind),
  );

/** Those that need no such character to begin with. @param {Page} page */
export function rulesGiving(page) {
  const kindsIn = (/** @type {Question["rule"]["parts"]} */ slots) =>
    slots.flatMap(({ type }) => page.roster.kindIn(type) ?? []);
  return page.rules.questions.filter((each) => {
    const { parts, inputs } = each.rule;
    return (
      sectionOf(each) &&
      kindsIn(parts.filter(({ label }) => !label.isHidden)).some((kind) => !kindsIn(inputs).includes(kind))
    );
  });
}

/**
 * Those in which someone rolls and changes another, if they are few, and then those that were used last.
 * @param {Page} page
 * @param {Kind} kind
 * @param {number} count
 */
export function likeliestRules(page, kind, count) {
  const rules = rulesTaking(page, kind);
  const used = page.store.list(USED);
  const isContest = (/** @type {Question} */ { rule, odds }) => {
    const parties = rule.inputs.filter(({ type }) => !type.optional && page.roster.kindIn(type));
    return odds && parties.slice(1).some(({ id }) => page.rules.updates.get(rule.id)?.includes(id));
  };
  const contests = rules.filter(isContest);
  const recent = used.flatMap((id) => rules.filter(({ rule }) => rule.id === id));
  return [...new Set([...(contests.length < count ? contests : []), ...recent])].slice(0, count);
}

/** @param {Question[]} rules */
export function byChapter(rules) {
  /** @type {Map<string, Question[]>} */
  const chapters = new Map();
  for (const each of rules) {
    const section = sectionOf(each);
    // The filter takes the rules that it finds out of their chapters.
    const title = section?.dataset.chapter ?? section?.closest("article")?.querySelector("h2")?.textContent ?? "";
    chapters.set(title, [...(chapters.get(title) ?? []), each]);
  }
  return chapters;
}

/** A view is kept, with its last result or its roll that is under way. @type {Map<Question, ReturnType<typeof ruleView>>} */
const VIEWS = new Map();

/** @param {Page} page @param {Question[]} rules @param {import("./roster.js").Member} [member] who is to use them */
export function ruleButtons(page, rules, member) {
  return rules.map((question) =>
    button(page.values.text(question.rule.name), () => {
      const view = VIEWS.get(question) ?? ruleView(page, question);
      VIEWS.set(question, view);
      if (member) view.panel.leadWith(member);
      page.desk.open(view);
    }),
  );
}

/** @param {Page} page @param {Question} question @returns {import("./desk.js").View & {panel: Panel}} */
function ruleView(page, question) {
  const section = /** @type {HTMLElement} */ (sectionOf(question));
  const panel = new Panel(page, question, section);
  const link = make(
    "a",
    { href: `#${section.id}`, onclick: () => page.desk.dialog.close() },
    page.say("live.read_rule"),
  );
  panel.result.element.after(make("p", { className: "small" }, link));
  return {
    panel,
    element: panel.element,
    refresh() {
      panel.refresh();
      return page.values.text(question.rule.name);
    },
    rest: () => panel.rest(),
  };
}
