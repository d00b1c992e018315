// Words a wrong input: for a programmer in `message`, and for a player, with labels and in each language, in `text`.

import { InputError } from "../errors.js";
import { isNumber } from "../numbers.js";
import { showNumber } from "../format/scalars.js";
import { Text, fillIn } from "../text.js";

/** @typedef {import("./shapes.js").Shape} Shape */
/** One step from a rule to the value. `within` tells an item or a key from the whole input. */
/** @typedef {{owner: Shape, id: string, within?: string}} Step */
/** @typedef {(say: (key: string, ...parts: string[]) => string, label: string, style: Style) => string} Sentence */
/** @typedef {import("./shapes.js").Style} Style */

const LONGEST_QUOTE = 60;
const MOST_LISTED = 12;

export class InputFault extends InputError {
  #parts;

  /**
   * @param {Step[]} path
   * @param {string} problem what follows the path in the message
   * @param {Sentence} sentence
   */
  constructor(path, problem, sentence) {
    const where = path.map(({ owner, id, within }) => `${owner.id}${id && `: ${id}`}${within ?? ""}`);
    super(where.join(": ") + problem);
    const { game, name } = path[0].owner;
    const texts = game.styles.map((style) => {
      /**
       * @param {string} key
       * @param {string[]} parts
       */
      const say = (key, ...parts) => fillIn(game.phrases[key].to(style.lang), ...parts);
      const labels = path.filter((step) => step.id).map((step) => labelOf(step, style.lang));
      return [style.lang, say("expression.named", name.to(style.lang), sentence(say, labels.join(" → "), style))];
    });
    // Bare dice have no game, and so no words for a player.
    if (texts.length) this.text = new Text(texts[0][1], Object.fromEntries(texts));
    this.#parts = { path, problem, sentence };
  }

  /**
   * The same fault, seen from further out.
   * @param {(path: Step[]) => Step[]} move
   */
  moved(move) {
    return new InputFault(move(this.#parts.path), this.#parts.problem, this.#parts.sentence);
  }
}

/**
 * @param {Step} step
 * @param {string} lang
 */
function labelOf({ owner, id }, lang) {
  return [...owner.inputs, ...owner.parts].find((slot) => slot.id === id)?.label.name.to(lang) ?? id;
}

/**
 * @param {unknown} error
 * @param {(path: Step[]) => Step[]} move
 */
export const movedBy = (error, move) => (error instanceof InputFault ? error.moved(move) : error);

/** @param {unknown} value */
export function quoted(value) {
  let shown;
  try {
    shown = isNumber(value) ? String(value) : (JSON.stringify(value) ?? typeof value);
  } catch {
    shown = typeof value;
  }
  return shown.length > LONGEST_QUOTE ? `${shown.slice(0, LONGEST_QUOTE)}...` : shown;
}

/**
 * @param {unknown} value
 * @param {Parameters<Sentence>[0]} say
 */
export function shownToPlayer(value, say) {
  return typeof value === "string" && value ? say("name.quoted", value.slice(0, LONGEST_QUOTE)) : quoted(value);
}

/**
 * @param {Text[]} names
 * @param {string} lang
 */
export function listed(names, lang) {
  const shown = names.slice(0, MOST_LISTED).map((name) => name.to(lang));
  return (names.length > MOST_LISTED ? [...shown, "…"] : shown).join(", ") || "—";
}

/**
 * `allowed` is for the programmer, and `wanted` says the same to the player.
 * @param {unknown} value
 * @param {Shape} owner
 * @param {string} id
 * @param {string} allowed
 * @param {Sentence} wanted
 */
export function wrong(value, owner, id, allowed, wanted) {
  if (value === undefined) {
    return new InputFault([{ owner, id }], ` must be ${allowed}, not left out`, (say, label) =>
      say("input.missing", label),
    );
  }
  return new InputFault([{ owner, id }], ` must be ${allowed}, not ${quoted(value)}`, (say, label, style) => {
    return say("input.wrong", label, wanted(say, label, style), shownToPlayer(value, say));
  });
}

/**
 * @param {unknown} value
 * @param {Shape} owner
 * @param {string} id
 * @param {"int" | "number"} kind
 * @param {any} low
 * @param {any} high
 */
export function wrongNumber(value, owner, id, kind, low, high) {
  const ends = [low, high].filter((end) => end !== undefined);
  let [key, range] = ["", ""];
  if (ends.length === 2) [key, range] = ["input.between", ` from ${low} to ${high}`];
  else if (low !== undefined) [key, range] = ["input.at_least", ` of at least ${low}`];
  else if (high !== undefined) [key, range] = ["input.at_most", ` of at most ${high}`];
  return wrong(value, owner, id, (kind === "int" ? "a whole number" : "a number") + range, (say, _, style) => {
    const noun = say(`input.${kind}`);
    return key ? say(key, noun, ...ends.map((end) => showNumber(end, style))) : noun;
  });
}

/**
 * @param {Shape} owner
 * @param {number} given
 * @param {number} used
 */
export function tooManyAnswers(owner, given, used) {
  const problem = `: too many answers in choices: ${given} given, and ${used} needed`;
  return new InputFault([{ owner, id: "" }], problem, (say) => say("input.too_many_answers", `${given}`, `${used}`));
}
