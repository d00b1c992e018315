// A choice as a program or a player meets it.

import { InputFault, listed, quoted, shownToPlayer } from "../about/input_messages.js";
import { Text, withoutStop } from "../text.js";

/** @typedef {import("../about/shapes.js").Shape} Shape */
/**
 * `id` is that of its step, if it has one. With `takesList`, the answer is a list of `least` to `most` values.
 * @typedef {{
 *   rule: string, id: string | null, text: Text, who: Text | null, least: number, most: number,
 *   options: {value: unknown, name: Text}[], takesList: boolean
 * }} Choice
 */

const MOST_LISTED = 30;

/** @param {string[]} words */
function cutShort(words) {
  return words.length > MOST_LISTED ? [...words.slice(0, MOST_LISTED - 1), "…", words[words.length - 1]] : words;
}

/**
 * @param {Choice} choice
 * @param {string} sign
 */
const howMany = ({ least, most }, sign) => (least === most ? `${least}` : `${least}${sign}${most}`);

/**
 * The question and its options on one line, with signs that need no translation.
 * @param {Choice} choice
 * @param {import("../about/shapes.js").Game} game
 */
export function choiceInWords(choice, game) {
  const lines = game.styles.map(({ lang }) => {
    const who = choice.who ? `${choice.who.to(lang)} — ` : "";
    const count = choice.takesList ? ` (${howMany(choice, "–")})` : "";
    const names = cutShort(choice.options.map(({ name }) => name.to(lang))).join(" / ");
    return [lang, `${who}${withoutStop(choice.text.to(lang))}${count}: ${names}`];
  });
  return new Text(lines[0][1], Object.fromEntries(lines));
}

/**
 * It lists the right ones.
 * @param {unknown} answer
 * @param {Choice} choice
 * @param {Shape} owner the rule that has the choice
 */
export function wrongAnswer(answer, choice, owner) {
  const { text, options, takesList } = choice;
  const right = cutShort(options.map(({ value }) => JSON.stringify(value))).join(", ");
  const allowed = takesList ? `a list of ${howMany(choice, " to ")} of ${right}` : `one of ${right}`;
  const problem = `: the answer to ${JSON.stringify(text)} must be ${allowed}, not ${quoted(answer)}`;
  return new InputFault([{ owner, id: "" }], problem, (say, _, { lang }) => {
    const names = listed(
      options.map(({ name }) => name),
      lang,
    );
    const wanted = takesList ? say("input.several", howMany(choice, "–"), names) : say("input.row", names);
    const [question, shown] = [withoutStop(text.to(lang)), shownToPlayer(answer, say)];
    // Some languages put every label in quotes already.
    const [inQuotes, sentence] = [say("name.quoted", question), say("input.wrong", question, wanted, shown)];
    return sentence.includes(inQuotes) ? sentence : say("input.wrong", inQuotes, wanted, shown);
  });
}
