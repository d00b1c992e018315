// An explanation: the result first, and then the lines of its working.

import { ChoiceNeeded, InputError, RuleError, inLanguage } from "../errors.js";
import { languageOf } from "../inputs.js";
import { Work } from "../limits.js";
import { toJson } from "../outputs.js";
import { keysOf } from "../published.js";
import { OutOfDiceError, Recorder, answersFor, rollOn } from "../answers.js";
import { oneLine } from "../text.js";
import { Formatter } from "../format/formatter.js";
import { Clauses } from "./clauses.js";
import { setOut, setOutSoFar } from "./layout.js";
import { bbcode, markdown } from "./markup.js";
import { Trace } from "./trace.js";

/** @typedef {import("../about/shapes.js").Shape} Shape */
/**
 * `words` has the compiler's phrases that a game's plans use, and `shapes` the rules that they may name.
 * @typedef {{words: Record<string, import("../text.js").Text>, shapes: Shape[], byId?: Map<string, Shape>}} Vocabulary
 */
/**
 * `read` checks the rule's inputs. `plain` takes dice if it `rolls`, and a budget if it `isMetered`. A constant is not
 * `traced`. One that chooses brings its `Chooser`, so that other games need not carry that. With `listsChanges`,
 * the summary is never broken, and each updated input has a line after it.
 * @typedef {{
 *   rule: Shape, read: (given: any) => any[], plain: Function, traced?: Function, rolls?: boolean, isMetered?: boolean,
 *   Chooser?: typeof import("../choices/chooser.js").Chooser, listsChanges?: boolean
 * }} Question
 */

/** Lines that tell what has happened in a call. */
export class Working {
  #mainRoll;

  /**
   * @param {import("./layout.js").Step[]} steps
   * @param {string} mainRoll
   */
  constructor(steps, mainRoll) {
    this.steps = steps;
    this.summary = steps[0].text;
    this.#mainRoll = mainRoll;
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

/** A result, its working, and the faces and answers that replay it. */
export class Explanation extends Working {
  #chooses;

  /**
   * @param {unknown} result
   * @param {import("./layout.js").Step[]} steps
   * @param {string} mainRoll
   * @param {Recorder} answers
   */
  constructor(result, steps, mainRoll, answers) {
    super(steps, mainRoll);
    this.result = result;
    this.dice = answers.thrown;
    this.choices = answers.chooser?.answers ?? [];
    this.#chooses = Boolean(answers.chooser);
  }

  /** What `rulesc run --explain --json` prints. */
  toJSON() {
    const { result, dice, choices, summary, steps } = this;
    return { result, dice, ...(this.#chooses ? { choices } : {}), summary, steps };
  }
}

class Rolled extends Error {}

/** @param {unknown} error */
const isPause = (error) => error instanceof ChoiceNeeded || error instanceof OutOfDiceError;

/** Goes on to the end of the roll that the faces were too few for. */
class OneMoreRoll extends Trace {
  /** @param {Shape} rule @param {Recorder} dice @param {number} given how many faces there were */
  constructor(rule, dice, given) {
    super(rule, dice);
    this.given = given;
  }

  /** @param {number} number @param {any} value */
  roll(number, value) {
    super.roll(number, value);
    if (this.dice.thrown.length > this.given) throw new Rolled();
    return value;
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
  const lang = languageOf(options, rule, Boolean(question.Chooser));
  try {
    const call = new Call(vocabulary, question, read(given), options, lang);
    const { inputs, answers, values } = call;
    let plainly;
    try {
      plainly = plain(...(rolls ? [answers] : []), ...(isMetered ? [new Work(rule.id)] : []), ...inputs);
    } catch (error) {
      if (isPause(error)) error.working = call.soFar();
      if (error instanceof OutOfDiceError) Object.assign(error, call.nextRoll());
      throw error;
    }
    answers.finish();
    if (!traced) {
      const text = oneLine(values.named(values.text(rule.name), values.value(plainly, rule.label("result"))));
      return new Explanation(asResult(plainly, lang), [{ depth: 0, text }], "", answers);
    }
    const { result, found } = call.replay(new Trace(rule, call.again(answers.thrown)));
    const named = new Map(inputs.map((value, place) => [rule.inputs[place].id, value]));
    const { steps, mainRoll } = setOut(values.text(rule.name), found, named, question.listsChanges);
    return new Explanation(asResult(result, lang), steps, mainRoll, answers);
  } catch (error) {
    throw inLanguage(error, lang);
  }
}

/** One call, whose `answers` keep what it takes to make it again with a trace. */
class Call {
  /**
   * @param {Vocabulary} vocabulary
   * @param {Question} question
   * @param {unknown[]} inputs
   * @param {any} options
   * @param {string} [lang]
   */
  constructor(vocabulary, question, inputs, options, lang) {
    this.question = question;
    this.inputs = inputs;
    this.shapes = vocabulary.byId ??= new Map(vocabulary.shapes.map((shape) => [shape.id, shape]));
    this.values = valuesIn(vocabulary, question.rule.game, lang, true);
    this.answers = this.#recording(options);
  }

  /** @param {any} options */
  #recording(options) {
    const { rule, Chooser } = this.question;
    return Chooser ? new Chooser(options, rule) : new Recorder(answersFor(options, rule));
  }

  /** A source with these dice, and the answers that have been given. @param {unknown} dice @returns {Recorder} */
  again(dice) {
    return this.#recording({ dice, choices: this.answers.chooser?.answers });
  }

  /** A replay of a call that did not end comes to the same place. @param {Trace} trace */
  replay(trace) {
    let result;
    try {
      result = this.question.traced?.(...this.inputs, trace);
    } catch (error) {
      if (!(isPause(error) || error instanceof Rolled)) throw error;
    }
    const found = new Clauses(this.values, (id, slot) => /** @type {Shape} */ (this.shapes.get(id)).label(slot));
    return { result, found: found.read(trace) };
  }

  /** Of a call that has paused. */
  soFar() {
    const { rule } = this.question;
    const { found } = this.replay(new Trace(rule, this.again(this.answers.thrown)));
    const steps = setOutSoFar(this.values.text(rule.name), found);
    return new Working(steps, steps.length > 1 ? steps[steps.length - 1].text : "");
  }

  /** The roll that the faces ran out in. It is known only once that is made, which may fail by itself. */
  nextRoll() {
    const [{ rule }, { thrown }] = [this.question, this.answers];
    try {
      const answers = this.again(rollOn(thrown));
      const { name, faces, ...roll } = this.replay(new OneMoreRoll(rule, answers, thrown.length)).found.lastRoll;
      const given = faces.slice(0, thrown.length - answers.thrown.length);
      return { purpose: name.first ? name : rule.name, roll: { ...roll, faces: given } };
    } catch (error) {
      if (error instanceof RuleError) return {};
      throw error;
    }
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
