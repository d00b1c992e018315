// What the parts of the live page share: the rules, the page's language, and what is stored.

import { valuesIn } from "../runtime/explain/explanation.js";
import { NO_LABEL, Phrases } from "../runtime/explain/phrases.js";
import { fillIn } from "../runtime/text.js";
import { Log } from "./log.js";
import { History } from "./storage/history.js";
import { Store } from "./storage/store.js";
import { upgrade } from "./storage/upgrade.js";
import { Desk } from "./table/desk.js";
import { Roster } from "./table/roster.js";

/** @typedef {import("../runtime/about/shapes.js").Shape} Shape */
/**
 * A record. One that `isKept` can be at the table. `make` checks its fields. `limits` has the lower and the upper of
 * each track whose limits move.
 * @typedef {(record: any) => any} Formula
 * @typedef {{
 *   shape: Shape, make: (fields: unknown) => any, isKept: boolean, distinct: string[],
 *   derived: [Shape, Formula][], limits: [string, (Formula | null)[]][]
 * }} Kind
 */
/**
 * `picks` has the range of each line of a rule's random results. `onlyChoose` are the rules that have choices but no
 * dice. `presets` are the constants and cells that can be taken to the table, by name. `inPython` has the fields
 * that `to_data` calls something else, as `class_` for `class`.
 * @typedef {import("../runtime/odds/distribution.js").Question & import("../runtime/explain/explanation.js").Question} Question
 * @typedef {{
 *   id: string, key: string, game: import("../runtime/about/shapes.js").Game, questions: Question[],
 *   vocabulary: import("../runtime/explain/explanation.js").Vocabulary,
 *   tables: [import("../runtime/tables.js").Table, {roll: (options: object) => any}][],
 *   picks: Map<string, ({min?: any, over?: any, max?: any, under?: any} | null)[]>,
 *   further: Record<string, Record<string, Record<number, import("./table_rolls.js").Further[]>>>,
 *   columns: Map<string, Question>, narrow: Map<string, [string[], unknown][]>,
 *   records: Kind[], updates: Map<string, string[]>, onlyChoose: string[],
 *   inPython: [string, string][], presets: [import("../runtime/text.js").Text, any][]
 * }} Rules
 */

export class Page {
  /**
   * @param {Rules} rules
   * @param {string} lang
   * @param {Record<string, string>} phrases
   * @param {string} script its own text
   */
  constructor(rules, lang, phrases, script) {
    this.rules = rules;
    this.lang = lang;
    this.phrases = phrases;
    this.script = script;
    this.values = valuesIn(rules.vocabulary, rules.game, lang);
    this.words = new Phrases(this.values, () => NO_LABEL);
    this.store = new Store(rules.key);
    upgrade(this.store, rules);
    this.history = new History(this.store);
    this.roster = new Roster(this);
    this.log = new Log(this);
    this.desk = new Desk(this);
  }

  /**
   * @param {string} key
   * @param {string[]} parts
   */
  say(key, ...parts) {
    return fillIn(this.phrases[key], ...parts);
  }
}
