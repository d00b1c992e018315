// A roll in words, with every face that was thrown: "3 + 5 + 2 on 2d6+2", or "17 (17, 4 on 2d20 keeping ...)".

import { highestFirst } from "./counts.js";
import { isNumber, negate, sum } from "./numbers.js";
import { Binding } from "./phrases.js";
import { Pool } from "./pool.js";
import { Roller } from "./rolling.js";
import { showDice } from "./showing.js";
import { fillIn } from "./text.js";
import { equal } from "./values.js";
import { Said } from "./vocabulary.js";

/** @typedef {import("./dice.js").Dice} Dice */
/** @typedef {import("./wording.js").Values} Values */

/**
 * @param {{dice: Dice, faces: number[], value: any}} roll
 * @param {Values} values
 * @param {import("./vocabulary.js").Vocabulary} vocabulary
 */
export function saidOfRoll(roll, values, vocabulary) {
  const [faces, value] = [facesInWords(roll.dice, roll.faces, values), values.value(roll.value)];
  const words = Object.fromEntries(Object.entries(vocabulary.dice).map(([name, text]) => [name, values.text(text)]));
  const [dice, bonus] = [showDice(roll.dice, values.style, words), bonusToFaces(roll.dice)];
  if (!faces.length) return new Said(value).noting(dice);
  const template = values.text(vocabulary.layout.rolled);
  if (bonus !== null && isNumber(roll.value)) {
    let terms = faces.join(" + ");
    if (bonus) terms += bonus > 0 ? ` + ${bonus}` : ` − ${negate(bonus)}`;
    return new Said(fillIn(template, terms, dice), terms === value ? Binding.SUM : Binding.TAIL);
  }
  const thrown = fillIn(template, faces.join(", "), dice);
  if (Array.isArray(roll.value) && equal(highestFirst(roll.value), highestFirst(roll.faces)))
    return new Said(thrown, Binding.WORDS);
  return new Said(value).noting(thrown);
}

/**
 * A face that did not stand leads to what took its place: "1→4".
 * @param {Dice} dice
 * @param {number[]} faces
 * @param {Values} values
 */
function facesInWords(dice, faces, values) {
  /** @param {number} face */
  const show = (face) => values.value(face);
  if (!dice.pools.some((pool) => pool.reroll || pool.least !== undefined || pool.most !== undefined))
    return faces.map(show);
  let used = 0;
  const replay = Object.assign(new Roller(), { die: () => faces[used++] });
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
