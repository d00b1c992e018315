// A roll in words, with every face that was thrown: "3 + 5 + 2 on 2d6+2", or "17, 4 on 2d20 keeping the highest 1".

import { highestFirst } from "../odds/counter.js";
import { isNumber, negate, sum } from "../numbers.js";
import { Pool } from "../pool.js";
import { AnswerSource } from "../answers.js";
import { equal } from "../values.js";

/** @typedef {import("../dice.js").Dice} Dice */
/** @typedef {import("../format/formatter.js").Formatter} Formatter */

/**
 * The words, and whether they make the value "evident", are a "sum" that gives it, or are only "faces".
 * @param {Dice} dice
 * @param {number[]} faces
 * @param {any} value
 * @param {Formatter} values
 */
export function rollInWords(dice, faces, value, values) {
  const [thrown, bonus, name] = [facesInWords(dice, faces, values), bonusToFaces(dice), values.dice(dice, "told")];
  if (!faces.length) return { working: name, form: "faces" };
  if (bonus === null || Array.isArray(value)) {
    const isEvident = Array.isArray(value) && equal(highestFirst(value), highestFirst(faces));
    return { working: values.say("told.rolled", thrown.join(", "), name), form: isEvident ? "evident" : "faces" };
  }
  let terms = thrown.join(" + ");
  if (bonus) terms += bonus > 0 ? ` + ${bonus}` : ` − ${negate(bonus)}`;
  return { working: values.say("told.rolled", terms, name), form: terms === values.value(value) ? "evident" : "sum" };
}

/**
 * A face that did not stand leads to what took its place: "1→4".
 * @param {Dice} dice
 * @param {number[]} faces
 * @param {Formatter} values
 */
function facesInWords(dice, faces, values) {
  /** @param {number} face */
  const show = (face) => values.value(face);
  if (!dice.pools.some((pool) => pool.reroll || pool.least !== undefined || pool.most !== undefined))
    return faces.map(show);
  let used = 0;
  const replay = Object.assign(new AnswerSource(), { die: () => faces[used++] });
  return dice.pools
    .flatMap((pool) => replay.throw(pool))
    .map((die) => {
      const stages = [...die.discarded.map(show), die.faces.map(show).join("+")];
      if (die.value !== sum(die.faces)) stages.push(show(die.value));
      return stages.length > 1 ? `(${stages.join("→")})` : stages[0];
    });
}

/**
 * The whole number that is added to the sum of all the faces, if that is all there is to the roll.
 * @param {Dice} dice
 * @returns {any}
 */
function bonusToFaces({ parts }) {
  const [number, sign] = parts.slice(-2);
  const hasBonus = parts.length > 2 && isNumber(number) && (sign === "+" || sign === "-");
  const rest = hasBonus ? parts.slice(0, -2) : parts;
  if (!rest.every((part) => part === "+" || (part instanceof Pool && part.keepsAll && typeof part.sides === "number")))
    return null;
  if (!hasBonus) return 0;
  return sign === "+" ? number : negate(number);
}
