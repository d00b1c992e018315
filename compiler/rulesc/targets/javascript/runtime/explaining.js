// An explanation: the result first, and then the lines of its working.
// `notes` are taken as the rule runs. Then `summary` picks the outputs to show, `choosing` the notes that explain them,
// and `clauses` where each is printed. `sentences` words each clause, with `working` for its phrases, and `lines` sets
// them out.

import { Clauses } from "./clauses.js";
import { InputError, inLanguage } from "./errors.js";
import { languageOf } from "./inputs.js";
import { Work } from "./limits.js";
import { linesOf, mainRoll } from "./lines.js";
import { bbcode, markdown } from "./markup.js";
import { Notes, Trace } from "./notes.js";
import { toJson } from "./outputs.js";
import { rollerFor } from "./rolling.js";
import { ClauseWriter } from "./sentences.js";
import { outputsOf, summaryLines } from "./summary.js";
import { oneLine } from "./text.js";
import { Values } from "./wording.js";

/** A result, its working, and the faces that replay it. */
export class Explanation {
  #mainRoll;

  /**
   * @param {unknown} result
   * @param {import("./lines.js").Line[]} steps
   * @param {number[]} dice
   */
  constructor(result, steps, dice, roll = "") {
    this.result = result;
    this.dice = dice;
    this.steps = steps;
    this.summary = steps[0].text;
    this.#mainRoll = roll;
  }

  /** As "text", "markdown" or "bbcode", or "brief": one line of plain text with the result and the main roll. */
  render(format = "text") {
    if (format === "text") return this.toString();
    if (format === "brief") return this.#mainRoll ? `${this.summary} — ${this.#mainRoll}` : this.summary;
    if (format === "markdown") return markdown(this.steps);
    if (format === "bbcode") return bbcode(this.steps);
    throw new InputError(`render: format must be one of text, brief, markdown, bbcode, not ${format}`);
  }

  toString() {
    return this.steps.map(({ depth, text }) => "  ".repeat(depth) + text).join("\n");
  }
}

/**
 * `read` checks the rule's inputs, and `explain` is its routine, which takes a budget too if it `isMetered`.
 * @typedef {{rule: import("./shapes.js").Shape, read: (given: any) => any[], explain: Function, isMetered?: boolean}} Question
 * @param {import("./vocabulary.js").Vocabulary} vocabulary @param {Question} question @param {unknown} given @param {any} options
 */
export function explanationOf(vocabulary, { rule, read, explain, isMetered }, given, options, asResult = toJson) {
  const lang = languageOf(options, rule);
  const style = rule.game.styles.find((each) => each.lang === lang) ?? rule.game.styles[0];
  const values = new Values(style, vocabulary.relabelled, vocabulary.layout.named.to(style.lang));
  try {
    const inputs = read(given);
    const trace = new Trace(rule.id, rollerFor(options, rule));
    const result = explain(new Notes(trace), ...(isMetered ? [new Work(rule.id)] : []), ...inputs);
    trace.dice.finish();
    const { shown, others } = outputsOf(trace, values);
    const clauses = new Clauses(
      trace,
      shown.map(({ phrase }) => phrase),
      others,
      values,
    );
    const writer = new ClauseWriter(trace, clauses, vocabulary, false);
    const worded = writer.all();
    /** @type {typeof worded | undefined} */
    let terse;
    const title = writer.title.bind(writer);
    const summary = summaryLines(values.text(rule.name), shown, clauses.notes, values);
    const lines = linesOf(
      worded,
      () => (terse ??= new ClauseWriter(trace, clauses, vocabulary, true).all()),
      title,
      summary.length,
    );
    return new Explanation(
      asResult(result, lang),
      [...summary, ...lines],
      trace.dice.thrown,
      oneLine(mainRoll(worded, title)),
    );
  } catch (error) {
    throw inLanguage(error, lang);
  }
}
