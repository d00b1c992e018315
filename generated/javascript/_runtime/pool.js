// A pool: like dice that are thrown together, and what is done with their faces.

import { MOST_DICE, MOST_SIDES } from "./limits.js";
import { add, divide, multiply } from "./numbers.js";

/**
 * With no `sign`, it is the condition that a bare `r` or `x` stands for.
 * @typedef {{sign: string, number: any}} FaceTest
 */

/** @type {Record<string, number[]>} */
const SPECIAL_FACES = {
  F: [-1, 0, 1],
  66: [1, 2, 3, 4, 5, 6].flatMap((tens) => [1, 2, 3, 4, 5, 6].map((units) => 10 * tens + units)),
};

/**
 * @param {FaceTest} test
 * @param {number} face
 * @param {number} bare the face that meets it if it has no sign
 */
function meets({ sign, number }, face, bare) {
  if (!sign) return face === bare;
  if (face === number) return sign.endsWith("=");
  return sign[0] === (face < number ? "<" : ">");
}

/** @param {FaceTest} test */
const written = (test) => (test.sign ? test.sign + test.number : "");

/**
 * `sides` is a number, "F" for Fudge dice or "66" for tens and units. The other fields apply in this order:
 *
 * 1. A die that meets `reroll` is thrown once more or, with `rerollsAgain`, until it does not.
 * 2. If it `explodes`, its highest face adds a throw to the same die. A face that meets `adds` brings another die.
 * 3. Each die counts as at least `least` and at most `most`.
 * 4. So many dice are kept, or are dropped. Those left are the highest, unless it `keepsLowest`.
 */
export class Pool {
  explodes = false;
  keepsLowest = false;
  rerollsAgain = false;
  /** @type {number | undefined} */
  keep;
  /** @type {number | undefined} */
  drop;
  /** @type {number | undefined} */
  least;
  /** @type {number | undefined} */
  most;
  /** @type {FaceTest | undefined} */
  reroll;
  /** @type {FaceTest | undefined} */
  adds;

  /**
   * @param {number} size
   * @param {number | string} sides
   */
  constructor(size, sides) {
    this.size = size;
    this.sides = sides;
  }

  /**
   * @param {Partial<Pool>} changes
   * @returns {Pool}
   */
  with(changes) {
    return Object.assign(new Pool(0, 0), this, changes);
  }

  get faceCount() {
    return typeof this.sides === "string" ? SPECIAL_FACES[this.sides].length : this.sides;
  }

  /** @param {number} place */
  faceAt(place) {
    return typeof this.sides === "string" ? SPECIAL_FACES[this.sides][place] : place + 1;
  }

  get faces() {
    return Array.from({ length: this.faceCount }, (_, place) => this.faceAt(place));
  }

  get topFace() {
    return this.faceAt(this.faceCount - 1);
  }

  /** @param {number} face */
  isRerolled(face) {
    return this.reroll !== undefined && meets(this.reroll, face, this.faceAt(0));
  }

  /**
   * Whether it calls for a further throw, for the same die or for another.
   * @param {number} face
   */
  isExploding(face) {
    return this.adds ? meets(this.adds, face, this.topFace) : this.explodes && face === this.topFace;
  }

  get rerolledFaces() {
    return this.reroll ? this.faces.filter((face) => this.isRerolled(face)) : [];
  }

  get explodingFaces() {
    if (this.adds) return this.faces.filter((face) => this.isExploding(face));
    return this.explodes ? [this.topFace] : [];
  }

  /** Whether it is only so many numbered dice, each thrown once, and all of them count. */
  get isPlain() {
    return typeof this.sides !== "string" && !this.modifiers;
  }

  get keepsAll() {
    return this.keep === undefined && this.drop === undefined;
  }

  /** How many dice count, if none is added. */
  get kept() {
    return this.keptOf(this.size);
  }

  /** @param {number} count */
  keptOf(count) {
    if (this.drop !== undefined) return Math.max(count - Number(this.drop), 0);
    return this.keep === undefined ? count : Math.min(Number(this.keep), count);
  }

  /**
   * `dice`, like those that it gives, are in order from the highest.
   * @param {number[]} dice
   */
  keptAmong(dice) {
    const kept = this.keptOf(dice.length);
    return this.keepsLowest ? dice.slice(dice.length - kept) : dice.slice(0, kept);
  }

  /**
   * What a die counts as.
   * @param {number} value
   */
  limited(value) {
    return Math.min(Math.max(value, this.least ?? value), this.most ?? Infinity);
  }

  /** How many throws it takes on average, or somewhat more. */
  get throws() {
    if (!this.reroll && !this.adds) return this.explodes ? 2 * this.size : this.size;
    const [sides, exploding] = [this.faceCount, this.explodingFaces.length];
    const first = this.rerollsAgain ? divide(sides, sides - this.rerolledFaces.length) : 2;
    return multiply(this.size, add(this.reroll ? first : 0, exploding ? divide(sides, sides - exploding) : 0));
  }

  /** Why these dice cannot be rolled, if so. */
  fault() {
    const { size, sides, reroll, adds, least, most } = this;
    if (size < 0 || size > MOST_DICE) return "a roll has 0 to 1,000 dice";
    if (typeof sides !== "string" && (sides < 1 || sides > MOST_SIDES)) return "a die has 1 to 1,000,000 sides";
    if (this.explodes && sides === 1) return "a one-sided die cannot explode, since it would never stop";
    if (reroll && this.rerollsAgain && this.rerolledFaces.length === this.faceCount) {
      return `every face meets \`rr${written(reroll)}\`, so it would never stop; \`r${written(reroll)}\` rerolls only once`;
    }
    if (adds && this.explodingFaces.length === this.faceCount) {
      return `every face meets \`x${written(adds)}\`, so it would never stop; leave some out, as \`d10x>=9\` does`;
    }
    if ((least ?? 0) > MOST_SIDES || (most ?? 0) > MOST_SIDES) return "a die's `min` and `max` are at most 1,000,000";
    if (least !== undefined && most !== undefined && least > most) {
      return `a die cannot count as at least ${least} and at most ${most}`;
    }
    return undefined;
  }

  /** All that is written after the sides. */
  get modifiers() {
    let notation = "";
    if (this.reroll) notation += (this.rerollsAgain ? "rr" : "r") + written(this.reroll);
    if (this.explodes) notation += "!";
    if (this.adds) notation += `x${written(this.adds)}`;
    if (this.least !== undefined) notation += `min${this.least}`;
    if (this.most !== undefined) notation += `max${this.most}`;
    if (this.keep !== undefined) notation += (this.keepsLowest ? "kl" : "kh") + this.keep;
    if (this.drop !== undefined) notation += (this.keepsLowest ? "dh" : "dl") + this.drop;
    return notation;
  }

  toString() {
    return `${this.size}d${this.sides === 66 ? "(66)" : this.sides}${this.modifiers}`;
  }
}
