// How a rule refuses.

import { Text } from "./text.js";

/** The rules do not allow this call. `text` is the message in each language that the rules give it in. */
export class RuleError extends Error {
  /** @param {Text | string} message */
  constructor(message) {
    super(String(message));
    this.name = "RuleError";
    this.text = message instanceof Text ? message : new Text(message);
  }
}

/** An input or a die face is of the wrong type or out of range. */
export class InputError extends RuleError {
  name = "InputError";
}

/** The call is past one of the limits that keep every rule quick and small. */
export class LimitError extends RuleError {}

/** The call has come to a choice that nothing answers. It goes on when it is made again with `dice` and `choices`. */
export class ChoiceNeeded extends RuleError {
  name = "ChoiceNeeded";
  /**
   * From `explain`, what has happened so far.
   * @type {import("./explain/explanation.js").Working | null}
   */
  working = null;

  /**
   * @param {import("./choices/choice.js").Choice} choice
   * @param {Text} text the choice in words
   * @param {number[]} dice the faces thrown so far
   * @param {unknown[]} choices the answers given so far
   */
  constructor(choice, text, dice, choices) {
    super(`${choice.rule}: this choice needs an answer: ${text}`);
    this.text = text;
    this.choice = choice;
    this.dice = dice;
    this.choices = choices;
  }
}

/** Odds have come to a choice that has no habit. */
export class NoHabitError extends RuleError {}

/**
 * The error, with its message in the language that the call asked for.
 * @param {unknown} error
 * @param {string} [lang]
 */
export function inLanguage(error, lang) {
  if (error instanceof RuleError && lang !== undefined) error.message = error.text.to(lang);
  return error;
}
