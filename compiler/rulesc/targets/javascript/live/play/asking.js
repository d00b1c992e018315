// Asks the reader for what a paused call needs: the answer to a choice, the face of a real die, or a card.

import { Dice } from "../../runtime/dice.js";
import { withoutStop } from "../../runtime/text.js";
import { keyOf } from "../../runtime/values.js";
import { button, make } from "../elements.js";
import { menu, ticks } from "../forms/scalars.js";
import { isSame } from "../storage/merge.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../../runtime/choices/choice.js").Choice} Choice */
/** @typedef {{heading: string, controls: HTMLElement[]}} Prompt */

const MOST_BUTTONS = 24;
const MOST_CARD_BUTTONS = 60;

/**
 * A button for each option or, if they are too many, a menu.
 * @template T
 * @param {Page} page
 * @param {string} name
 * @param {[T, string][]} options
 * @param {(answer: T) => void} answer
 */
function oneOf(page, name, options, answer, most = MOST_BUTTONS) {
  if (options.length <= most) return options.map(([value, text]) => button(text, () => answer(value)));
  const control = menu(name, options);
  control.set(options[0][0]);
  return [control.element, button(page.say("live.choose"), () => answer(control.get()))];
}

/**
 * @param {Page} page
 * @param {Choice} choice
 * @param {unknown} usual the answer that its habit gives, if it has one
 * @param {(answer: unknown) => void} answer
 * @returns {Prompt}
 */
export function choicePrompt(page, choice, usual, answer) {
  const { who, least, most, takesList } = choice;
  const text = withoutStop(choice.text.to(page.lang));
  const count = !takesList ? "" : least === most ? ` (${least})` : ` (${least}–${most})`;
  const heading = `${who ? `${who.to(page.lang)} — ` : ""}${text}${count}`.replace(/^./u, (letter) =>
    letter.toUpperCase(),
  );
  const usuals = takesList && Array.isArray(usual) ? usual : [usual];
  /** @type {[unknown, string][]} */
  const options = choice.options.map(({ value, name }) => {
    const isUsual = usuals.some((each) => isSame(each, value));
    return [value, isUsual ? page.say("live.usual", name.to(page.lang)) : name.to(page.lang)];
  });
  if (!takesList) return { heading, controls: oneOf(page, text, options, answer) };
  const boxes = ticks(text, options);
  const done = button(page.say("live.choose"), () => answer(boxes.get()));
  const check = () => (done.disabled = boxes.get().length < least || boxes.get().length > most);
  boxes.set([]);
  boxes.element.addEventListener("input", check);
  check();
  return { heading, controls: [boxes.element, done] };
}

/**
 * What is not a whole number is passed on as typed, so that the rule names it.
 * @param {string} typed
 */
function facesIn(typed) {
  const words = typed.replace(/[−–]/g, "-").match(/[^\s,;]+/g) ?? [];
  return words.map((word) => (/^[-+]?\d+$/.test(word) ? Number(word) : word));
}

/**
 * @param {Page} page
 * @param {import("../../runtime/answers.js").OutOfDiceError} needed
 * @param {(faces: unknown[]) => void} answer
 * @returns {Prompt}
 */
export function rollPrompt(page, { sides, lowest, cards, roll, purpose }, answer) {
  const { values } = page;
  const names = [...new Set([roll?.within ?? "", values.text(purpose ?? undefined)])].filter(Boolean);
  const [name, die] = [names.join(": "), `${values.style.die}${lowest === 1 ? sides : "F"}`];
  const thrown = roll?.faces ?? [];
  if (cards) {
    const heading =
      page.say("live.card_for", name) +
      (thrown.length ? ` (${page.say("told.position", `${thrown.length + 1}`)})` : "");
    // Equal cards are one option, and others of one name are told in full.
    const different = [...new Map(cards.map((each) => [keyOf(each[1]), each])).values()];
    const titles = different.map(([, card]) => page.words.figure(card));
    const areAlike = new Set(titles).size < titles.length;
    /** @type {[number[], string][]} */
    const options = different.map(([face, card], place) => [[face], areAlike ? values.value(card) : titles[place]]);
    return { heading, controls: oneOf(page, heading, options, answer, MOST_CARD_BUTTONS) };
  }
  const dice = roll?.source instanceof Dice ? values.dice(roll.source, "told") : die;
  // It has a line of its own from the first die on, so that the buttons stay where they are.
  const soFar = `${die}: ${[...thrown.map((face) => values.value(face)), "?"].join(", ")}`;
  const faces = Array.from({ length: sides <= MOST_BUTTONS ? sides : 0 }, (_, place) => lowest + place);
  const buttons = faces.map((face) => button(values.value(face), () => answer([face]), "face"));
  const field = make("input", { type: "text", name: "dice", autocomplete: "off" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    answer(facesIn(field.value));
  };
  const label = make("label", {}, make("span", {}, page.say("live.face_of", die)), field);
  const typing = make("form", { className: "actions", onsubmit }, label, make("button", {}, page.say("live.enter")));
  return {
    heading: page.say("live.dice_for", dice, name),
    controls: [...(dice === die ? [] : [make("p", {}, soFar)]), ...buttons, typing],
  };
}
