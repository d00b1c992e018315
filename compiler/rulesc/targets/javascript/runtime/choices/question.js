// A choice as a rule makes it. Each method is given the list that is offered and, if it takes several, how many.

import { NoHabitError, RuleError } from "../errors.js";
import { equal, isIn, keyOf, unique } from "../values.js";
import { wrongAnswer } from "./choice.js";
import { asAnswer, placesFor, placesOf } from "./matching.js";

/** @typedef {import("../about/shapes.js").Shape} Shape */
/** @typedef {import("../numbers.js").Whole} Whole */
/** @typedef {import("../text.js").Text} Text */
/** @typedef {import("./chooser.js").Chooser} Chooser */

/** @param {unknown[]} values */
const differ = (values) => values.some((value) => !equal(value, values[0]));

/**
 * Data as Python spells it, so that a refusal reads the same in both.
 * @param {any} data
 * @returns {string}
 */
function spelt(data) {
  if (Array.isArray(data)) return `[${data.map(spelt).join(", ")}]`;
  const json = JSON.stringify(data);
  return typeof data === "string" && !data.includes("'") ? `'${json.slice(1, -1).replaceAll('\\"', '"')}'` : json;
}

/** What may be chosen this time. */
export class Offer {
  /**
   * @param {Question} question
   * @param {any[]} values
   * @param {Whole} [fewest] left out if the answer is one value, and not a list
   * @param {Whole} [most]
   */
  constructor(question, values, fewest, most = 1) {
    const least = fewest ?? 1;
    if (most < least || most < 0) {
      const many = least === most ? least : `from ${least} to ${most}`;
      throw new RuleError(`${question.rule.id}: cannot choose ${many} of anything`);
    }
    if (least > values.length && !question.keys) {
      throw new RuleError(`${question.rule.id}: cannot choose ${least} from a list of ${values.length}`);
    }
    this.question = question;
    this.values = values;
    this.least = Math.min(Math.max(Number(least), 0), values.length);
    this.most = Math.min(Number(most), values.length);
    this.takesList = fewest !== undefined;
  }

  /** Whether there is more than one answer. */
  get isOpen() {
    return this.least < this.most || (this.least > 0 && this.least < this.values.length && differ(this.values));
  }

  /**
   * The answer as the rule holds it. It is nothing if these places are none of the right answers.
   * @param {(number | undefined)[] | undefined} places
   */
  #taking(places) {
    if (!places || places.includes(undefined) || places.length < this.least || places.length > this.most) return;
    const taken = /** @type {number[]} */ (places).sort((a, b) => a - b).map((place) => this.values[place]);
    return this.takesList ? taken : taken[0];
  }

  /**
   * The answer that a habit gives, in the order offered. It is refused if that is none of the right ones.
   * @param {any} habit
   */
  ofHabit(habit) {
    const { question, values } = this;
    let wanted = this.takesList ? habit : [habit];
    if (this.takesList && question.keys) {
      const others = values.filter((value) => !habit.includes(value));
      wanted = [...habit.slice(0, this.most), ...others.slice(0, Math.max(this.least - habit.length, 0))];
    }
    const unused = placesOf(values);
    const taken = this.#taking(wanted.map((/** @type {unknown} */ value) => unused.get(keyOf(value))?.pop()));
    if (taken !== undefined) return taken;
    throw new RuleError(`${question.rule.id}: its habit gives ${spelt(asAnswer(habit))}, which cannot be chosen`);
  }

  /**
   * The same of a caller's answer.
   * @param {unknown} answer
   * @param {Text} text
   */
  ofAnswer(answer, text) {
    const { question } = this;
    const answers = !this.takesList ? [answer] : answer instanceof Set ? [...answer] : answer;
    const offered = this.values.map((value) => question.dataOf(value));
    const isList = Array.isArray(answers) && answers.length <= this.most;
    const taken = isList ? this.#taking(placesFor(answers, offered, question.rule)) : undefined;
    if (taken !== undefined) return taken;
    throw wrongAnswer(answer, this.choice(text), question.rule);
  }

  /**
   * The values in an answer.
   * @param {any} taken
   * @returns {unknown[]}
   */
  itemsOf(taken) {
    return this.takesList ? taken : [taken];
  }

  /** @param {unknown} taken */
  asData(taken) {
    const data = this.itemsOf(taken).map((value) => asAnswer(this.question.dataOf(value)));
    return this.takesList ? data : data[0];
  }

  /**
   * @param {Text} text
   * @returns {import("./choice.js").Choice}
   */
  choice(text) {
    const { question, least, most, takesList } = this;
    const options = (takesList ? this.values : unique(this.values)).map((value) => ({
      value: asAnswer(question.dataOf(value)),
      name: question.nameOf(value),
    }));
    return { rule: question.rule.id, id: question.id, text, who: question.who, least, most, options, takesList };
  }
}

/** Options have `keys`, and are offered by their positions, from 1. With no chooser, only habits can answer. */
export class Question {
  /**
   * @param {Shape} rule
   * @param {string | null} id
   * @param {Text | null} who
   * @param {[string, Text][] | ((value: any) => Text)} names each option's key and name, or what names a value
   */
  constructor(rule, id, who, names) {
    this.rule = rule;
    this.id = id;
    this.who = who;
    this.keys = Array.isArray(names) ? names.map(([key]) => key) : undefined;
    /** @type {(value: any) => Text} */
    this.nameOf = Array.isArray(names) ? (position) => names[position - 1][1] : names;
  }

  /** @param {any} value */
  dataOf(value) {
    return this.keys ? this.keys[value - 1] : value;
  }

  /**
   * Whether the habit decides.
   * @param {Chooser | null} chooser
   * @param {unknown[]} values
   * @param {Whole} [least]
   * @param {Whole} [most]
   */
  byHabit(chooser, values, least, most) {
    if (chooser && !chooser.byHabit) return false;
    return least === undefined && values.length ? differ(values) : new Offer(this, values, least, most).isOpen;
  }

  /**
   * @param {Chooser | null} chooser
   * @param {unknown} habit
   * @param {unknown[]} values
   * @param {Whole} [least]
   * @param {Whole} [most]
   */
  usual(chooser, habit, values, least, most) {
    if (!chooser && least === undefined && isIn(habit, values)) return habit;
    const offer = new Offer(this, values, least, most);
    const taken = offer.ofHabit(habit);
    chooser?.note(offer, taken);
    return taken;
  }

  /**
   * @param {Chooser | null} chooser
   * @param {Text} text
   * @param {unknown[]} values
   * @param {Whole} [least]
   * @param {Whole} [most]
   */
  ask(chooser, text, values, least, most) {
    const offer = new Offer(this, values, least, most);
    if (!offer.isOpen) return offer.takesList ? values.slice(0, offer.least) : values[0];
    if (chooser) return chooser.answer(offer, text);
    const advice = this.who ? "" : ", or have `rulesc odds --best` find the best answers";
    const problem = `the choice ${spelt(text.first)} has no habit to go by; give it one with \`usually\`${advice}`;
    throw new NoHabitError(`${this.rule.id}: ${problem}`);
  }
}

/**
 * Of those that hold, from 1.
 * @param {boolean[]} conditions
 */
export function positions(...conditions) {
  const found = [];
  for (let place = 0; place < conditions.length; place++) if (conditions[place]) found.push(place + 1);
  return found;
}
