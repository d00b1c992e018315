// Odds follow exploding dice only so far, so they cannot tell a certainty from what only a long run would undo.

import { AnswerSource } from "../runtime/answers.js";
import { RuleError } from "../runtime/errors.js";
import { Work } from "../runtime/limits.js";
import { resultOf } from "../runtime/values.js";

const CALLS = 300;
const LONGEST_RUN = 2_000;

/** Dice that keep showing their highest or their lowest face. They are seeded, so that a chart is always the same. */
class Streaky extends AnswerSource {
  seed = 1;
  left = 0;
  isHigh = true;

  random() {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed / 2_147_483_647;
  }

  /** @param {number} sides */
  die(sides, lowest = 1) {
    if (this.left-- > 0) return this.isHigh ? lowest + sides - 1 : lowest;
    if (this.random() < 1 / 3) [this.left, this.isHigh] = [LONGEST_RUN ** this.random(), this.random() < 3 / 4];
    return lowest + Math.floor(this.random() * sides);
  }
}

/**
 * The results of some calls whose dice explode much further than odds follow them.
 * @param {import("./page.js").Question} question
 * @param {unknown} given
 */
export function longRuns({ rule, read, plain, isMetered }, given) {
  const [inputs, dice, results] = [read(given), new Streaky(), /** @type {unknown[]} */ ([])];
  for (let call = 0; call < CALLS; call++) {
    dice.left = 0;
    try {
      const result = plain(dice, ...(isMetered ? [new Work(rule.id)] : []), ...inputs);
      results.push(Array.isArray(result) && rule.parts[0].id !== "result" ? resultOf(rule, result) : result);
    } catch (error) {
      // A call that is refused has no result.
      if (!(error instanceof RuleError)) throw error;
    }
  }
  return results;
}
