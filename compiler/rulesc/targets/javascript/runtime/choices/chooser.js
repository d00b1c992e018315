// Who answers the choices of one call: its habits, a list of answers, or a function.

import { tooManyAnswers, wrong } from "../about/input_messages.js";
import { Recorder, answersFor, listOf } from "../answers.js";
import { ChoiceNeeded, InputError } from "../errors.js";
import { choiceInWords } from "./choice.js";

/** @typedef {import("../about/shapes.js").Shape} Shape */
/** @typedef {import("../text.js").Text} Text */
/** @typedef {import("./question.js").Offer} Offer */
/** @typedef {{offer: Offer, text: Text, taken: unknown}} Made a choice that has been asked and answered */

/** A source that keeps each face and each answer, so that the call can be made again. */
export class Chooser extends Recorder {
  /**
   * Those given so far, as plain data.
   * @type {unknown[]}
   */
  answers = [];
  /** @type {Made | undefined} */
  last;

  /**
   * @param {any} options those of the call
   * @param {Shape} rule
   */
  constructor(options, rule) {
    super(answersFor(options, rule));
    const choices = options?.choices ?? null;
    this.rule = rule;
    /** Whether habits answer what the list does not. */
    this.hasHabits = choices === null;
    this.decide = typeof choices === "function" ? choices : undefined;
    const given = this.hasHabits || this.decide ? [] : listOf(choices);
    if (!given) {
      const allowed = "a list of at most 1,000,000 answers, or a function that gives each";
      throw wrong(choices, rule, "choices", allowed, (say) => say("input.list"));
    }
    this.given = given;
  }

  get chooser() {
    return this;
  }

  get byHabit() {
    return this.hasHabits && this.answers.length >= this.given.length;
  }

  /**
   * @param {Offer} offer
   * @param {unknown} taken
   */
  note(offer, taken) {
    this.answers.push(offer.asData(taken));
  }

  /**
   * @param {Offer} offer
   * @param {Text} text
   */
  answer(offer, text) {
    const used = this.answers.length;
    const taken = offer.ofAnswer(used < this.given.length ? this.given[used] : this.#ask(offer.choice(text)), text);
    this.note(offer, taken);
    this.last = { offer, text, taken };
    return taken;
  }

  /** @param {import("./choice.js").Choice} choice */
  #ask(choice) {
    const { decide, rule } = this;
    if (!decide) throw new ChoiceNeeded(choice, choiceInWords(choice, rule.game), [...this.thrown], [...this.answers]);
    const answer = decide(choice);
    if (!(answer instanceof Promise)) return answer;
    throw new InputError(`${rule.id}: choices must answer at once; to wait, give a list and catch ChoiceNeeded`);
  }

  finish() {
    super.finish();
    const { rule, given, answers } = this;
    if (answers.length < given.length) throw tooManyAnswers(rule, given.length, answers.length);
  }
}

/**
 * For a rule whose choices all have habits, so that a call with no answers need keep no record.
 * @param {any} options
 * @param {Shape} rule
 */
export function answersOrHabits(options, rule) {
  return (options?.choices ?? null) === null ? answersFor(options, rule) : new Chooser(options, rule);
}
