// One use of a rule, from its first die to its result. At each pause the call is made again from the start, with the
// faces and the answers so far, so no die that has been seen ever changes.

import { OutOfDiceError, rollOn } from "../../runtime/answers.js";
import { ChoiceNeeded, InputError } from "../../runtime/errors.js";
import { explanationOf } from "../../runtime/explain/explanation.js";
import { button, linesOfWorking, make } from "../elements.js";
import { unlessRefused } from "../forms/data.js";
import { diceLine, explained } from "../results.js";
import { isSame } from "../storage/merge.js";
import { choicePrompt, rollPrompt } from "./asking.js";

/**
 * With `byHand`, each further die is asked for. With `byHabit`, a choice that has a habit is not. `earlier` is the last
 * pause.
 * @typedef {{faces: unknown[], choices: unknown[], byHand: boolean, byHabit: boolean, earlier?: State}} State
 */

/** After the answers that it is given, habits decide. @param {import("../page.js").Question} question */
function withHabits(question) {
  if (!question.Chooser) return question;
  class Chooser extends question.Chooser {
    hasHabits = true;
  }
  return { ...question, Chooser };
}

export class Turn {
  /** The faces so far, while it waits for an answer. @type {unknown[] | undefined} */
  waitingWith;
  #isStale = false;

  /** @param {import("./panel.js").Panel} panel */
  constructor(panel) {
    this.panel = panel;
    this.page = panel.page;
    this.given = panel.inputs.data();
  }

  /** @param {State} state @param {string} [note] why it is asked again */
  run(state, note) {
    const { page, panel } = this;
    const { faces, choices, byHand, byHabit, earlier } = state;
    // A sheet may have changed during the pause. The dice stand, but the choices may now be others.
    const given = panel.inputs.data();
    if (!isSame(given, this.given)) {
      [this.given, this.#isStale] = [given, true];
      this.run({ ...state, choices: [], earlier: undefined }, page.say("live.asked_again"));
      return;
    }
    const question = byHabit ? withHabits(panel.question) : panel.question;
    this.waitingWith = undefined;
    try {
      const options = { dice: byHand ? faces : rollOn(faces), choices };
      panel.finish(explained(page, question, panel.section, panel.inputs.values(), options));
    } catch (error) {
      if (error instanceof ChoiceNeeded) this.#askChoice(state, error);
      else if (error instanceof OutOfDiceError) this.#askRoll(state, error);
      else if (error instanceof InputError && byHand && earlier && earlier.faces.length < faces.length)
        this.run(earlier, error.text.to(page.lang));
      // Other choices may need fewer dice, or other ones.
      else if (error instanceof InputError && this.#isStale && faces.length)
        this.run({ ...state, faces: faces.slice(0, -1) });
      else panel.result.refuse(error);
    }
    if (note) panel.result.element.querySelector(".answers")?.after(make("p", { className: "refusal" }, note));
    panel.reveal();
  }

  /** @param {State} state @param {ChoiceNeeded} paused */
  #askChoice(state, { choice, working, dice, choices }) {
    const here = { ...state, faces: dice.length > state.faces.length ? dice : state.faces, choices };
    const usual = this.#usualAnswer(here);
    const answer = (/** @type {unknown} */ value) => this.run({ ...here, choices: [...choices, value], earlier: here });
    const rest = button(this.page.say("live.rest_as_usual"), () => this.run({ ...here, byHabit: true, earlier: here }));
    this.#ask(here, working, choicePrompt(this.page, choice, usual, answer), usual === undefined ? [] : [rest]);
  }

  /** @param {State} state @param {OutOfDiceError} needed */
  #askRoll(state, needed) {
    const answer = (/** @type {unknown[]} */ more) =>
      this.run({ ...state, faces: [...state.faces, ...more], earlier: state });
    const others = [
      button(this.page.say("live.roll_this"), () => answer([needed.lowest + Math.floor(Math.random() * needed.sides)])),
      button(this.page.say("live.roll_rest"), () => this.run({ ...state, byHand: false })),
    ];
    this.#ask(state, needed.working, rollPrompt(this.page, needed, answer), others);
  }

  /**
   * Only with real dice is there a way back, since the page's own would be rolled afresh.
   * @param {State} state
   * @param {import("../../runtime/explain/explanation.js").Working | null} working
   * @param {import("./asking.js").Prompt} prompt
   * @param {HTMLElement[]} others
   */
  #ask({ faces, byHand, earlier }, working, { heading, controls }, others) {
    this.waitingWith = faces;
    if (byHand && earlier) others.push(button(this.page.say("live.back"), () => this.run(earlier)));
    const lines = linesOfWorking(working?.steps ?? []).slice(1);
    this.panel.result.element.replaceChildren(
      lines.length ? make("div", { className: "so-far", tabIndex: 0 }, make("div", {}, ...lines)) : "",
      make(
        "div",
        { className: "lead asking" },
        make("p", { className: "summary" }, heading),
        make("div", { className: "actions answers", role: "group", ariaLabel: heading }, ...controls),
        ...diceLine(this.page, faces),
        others.length ? make("p", { className: "actions minor" }, ...others) : "",
      ),
    );
  }

  /** What the habit of the next choice says, if it has one. @param {State} state */
  #usualAnswer({ faces, choices }) {
    const { page, panel } = this;
    const question = withHabits(panel.question);
    /** @type {unknown[]} */
    let answers = [];
    /** @param {import("../../runtime/answers.js").AnswerSource} source @param {unknown[]} rest */
    const plain = (source, ...rest) => {
      answers = source.chooser?.answers ?? [];
      return question.plain(source, ...rest);
    };
    const options = { dice: rollOn(faces), choices };
    unlessRefused(() =>
      explanationOf(page.rules.vocabulary, { ...question, plain }, panel.inputs.values(), options, () => null),
    );
    return answers[choices.length];
  }
}
