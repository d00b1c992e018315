// An explanation: the result first, and then the lines of its working.

import { InputError, inLanguage } from "../errors.js";
import { languageOf } from "../inputs.js";
import { Work } from "../limits.js";
import { toJson } from "../outputs.js";
import { keysOf } from "../published.js";
import { Recorder, answersFor } from "../answers.js";
import { oneLine } from "../text.js";
import { Formatter } from "../format/formatter.js";
import { Clauses } from "./clauses.js";
import { setOut } from "./layout.js";
import { bbcode, markdown } from "./markup.js";
import { Trace } from "./trace.js";

/** @typedef {import("../about/shapes.js").Shape} Shape */
/**
 * `words` has the compiler's phrases that a game's plans use, and `shapes` the rules that they may name.
 * @typedef {{words: Record<string, import("../text.js").Text>, shapes: Shape[], byId?: Map<string, Shape>}} Vocabulary
 */
/**
 * `read` checks the rule's inputs. `plain` takes dice if it `rolls`, and a budget if it `isMetered`. A constant is not
 * `traced`.
 * @typedef {{
 *   rule: Shape, read: (given: any) => any[], plain: Function, traced?: Function, rolls?: boolean, isMetered?: boolean
 * }} Question
 */

/** A result, its working, and the faces that replay it. */
export class Explanation {
  #mainRoll;

  /**
   * @param {unknown} result
   * @param {import("./layout.js").Step[]} steps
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
 * @param {Vocabulary} vocabulary
 * @param {import("../about/shapes.js").Game} game
 * @param {string} [lang]
 */
export function valuesIn({ words }, { styles }, lang, inSentence = false) {
  const style = styles.find((each) => each.lang === lang) ?? styles[0];
  return new Formatter(style, (key) => words[key].to(style.lang), inSentence);
}

/**
 * The plain rule is run first, and alone checks the limits. Then the traced one replays the call.
 * @param {Vocabulary} vocabulary
 * @param {Question} question
 * @param {unknown} given
 * @param {any} options
 */
export function explanationOf(vocabulary, question, given, options, asResult = toJson) {
  const { rule, read, plain, traced, rolls, isMetered } = question;
  const lang = languageOf(options, rule);
  const values = valuesIn(vocabulary, rule.game, lang, true);
  try {
    const inputs = read(given);
    const answers = new Recorder(answersFor(options, rule));
    const plainly = plain(...(rolls ? [answers] : []), ...(isMetered ? [new Work(rule.id)] : []), ...inputs);
    answers.finish();
    if (!traced) {
      const text = oneLine(values.named(values.text(rule.name), values.value(plainly, rule.label("result"))));
      return new Explanation(asResult(plainly, lang), [{ depth: 0, text }], []);
    }
    const trace = new Trace(rule, answers.thrown);
    const result = traced(...inputs, trace);
    const shapes = (vocabulary.byId ??= new Map(vocabulary.shapes.map((shape) => [shape.id, shape])));
    const found = new Clauses(values, (id, slot) => /** @type {Shape} */ (shapes.get(id)).label(slot)).read(trace);
    const named = new Map(inputs.map((value, place) => [rule.inputs[place].id, value]));
    const { steps, mainRoll } = setOut(values.text(rule.name), found, named);
    return new Explanation(asResult(result, lang), steps, answers.thrown, mainRoll);
  } catch (error) {
    throw inLanguage(error, lang);
  }
}

/**
 * A rule as it stands in a game's `explain`.
 * @type {(vocabulary: Vocabulary, question: Question) => (given: unknown, options: any) => Explanation}
 */
export const explainer = (vocabulary, question) => (given, options) =>
  explanationOf(vocabulary, question, given, options);

/**
 * A table as it stands in a game's `explain`.
 * @param {Vocabulary} vocabulary
 * @param {import("../tables.js").Table} table
 * @param {{lookup: Function, roll?: Function}} traced
 */
export function explainedTable(vocabulary, table, { lookup, roll }) {
  const lookingUp = { rule: table, read: keysOf.bind(null, table), plain() {}, traced: lookup };
  /** @param {import("../answers.js").AnswerSource} dice */
  const plain = (dice) => table.roll && dice.roll(table.roll);
  const rolling = { rule: table, read: () => [], plain, traced: roll, rolls: true };
  return Object.freeze({
    /** @param {any[]} keys and then options */
    lookup: (...keys) => explanationOf(vocabulary, lookingUp, keys, { lang: keys[table.inputs.length]?.lang }),
    /** @param {any} [options] */
    roll(options) {
      if (!roll) throw new InputError(`the table ${table.id} has no \`roll\``);
      return explanationOf(vocabulary, rolling, undefined, options);
    },
  });
}
