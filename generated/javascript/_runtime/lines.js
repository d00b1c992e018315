// Sets clauses out as lines, under the headings of their calls and rounds.
// An explanation is set out in the airiest spacing that keeps it to five lines, if it has one roll, or else to fourteen.
// One that nothing can keep so short, or that rolls in round after round, is set out to be read at length.

import { Phrase, placesAround } from "./phrases.js";
import { lengthOf, oneLine } from "./text.js";

/** @typedef {import("./sentences.js").Worded} Worded */
/** @typedef {import("./phrases.js").Place} Place */
/** @typedef {{depth: number, text: string}} Line */

export const WIDTH = 140;
const WIDEST = 160;
const MOST_FOR_ONE_ROLL = 5;
const MOST_FOR_ANY = 14;
// Where to break a line that is too long, best first. What is before the space stays on the line.
const BREAKS = [" · ", "; ", ", ", " + ", " − ", " "];

const AIRY = 1; // a clause shares the line of one that it follows from
const CLOSE = 2; // it shares the line before whenever there is room, under one heading
const TERSE = 3; // the same, with the terse wording
const RUN_ON = 4; // headings run on too, after a dot
const FILLED = 5; // every line is filled, even if that breaks a clause
const WIDE = 6; // the same, on wider lines

/** Clauses that share a line. */
class Run {
  /**
   * @param {number} depth
   * @param {string} heading
   * @param {Worded} first
   */
  constructor(depth, heading, first) {
    this.depth = depth;
    this.heading = heading;
    this.text = first.text;
    this.clauses = [first];
  }

  /**
   * Adds the clause, if it belongs here and there is room.
   * @param {Worded} clause
   * @param {string} heading
   * @param {number} spacing
   */
  take(clause, heading, spacing) {
    const last = this.clauses[this.clauses.length - 1];
    let text = `${this.text}; ${clause.text}`;
    if (last.note.at.place !== clause.note.at.place) {
      if (spacing < RUN_ON) return false;
      text = `${this.text} · ${heading}${clause.text}`;
    } else if (spacing === AIRY && !this.leadsTo(clause, last)) {
      return false;
    } else if (clause.carriesOn === last.note && last.endsInValue) {
      text = `${this.text}, ${clause.sequel}`;
    }
    if (spacing < FILLED && broken(this.depth, this.heading + text).length > this.lines(AIRY).length) return false;
    this.text = text;
    this.clauses.push(clause);
    return true;
  }

  /**
   * @param {Worded} clause
   * @param {Worded} last
   */
  leadsTo(clause, last) {
    /** @param {Worded} worded */
    const isInput = ({ note }) => !note.label && Boolean(note.body?.address.length);
    if (!clause.note.label && !clause.hasDice) return isInput(last) || !isInput(clause);
    return this.clauses.some((earlier) => clause.cites.includes(earlier.note));
  }

  /** @param {number} spacing */
  lines(spacing) {
    // A capital letter, but not for a die such as d6.
    return broken(
      this.depth,
      (this.heading + this.text).replace(/^.(?!\d)/u, (first) => first.toUpperCase()),
      spacing,
    );
  }
}

/**
 * A heading starts the line of the first clause under it.
 * @param {Worded[]} clauses
 * @param {(place: Place) => string} title
 * @param {number} spacing
 */
function runsOf(clauses, title, spacing) {
  /** @type {Run[]} */
  const runs = [];
  /** @type {Map<Place | null, number>} */
  const depths = new Map([[null, 1]]);
  for (const clause of clauses) {
    const { place } = clause.note.at;
    const fresh = placesAround(place).filter((outer) => !depths.has(outer));
    const depth = depths.get(fresh.length ? fresh[0].outer : place) ?? 1;
    for (const outer of fresh) depths.set(outer, depth + 1);
    const heading = fresh.map((outer) => `${title(outer)} — `).join("");
    if (!runs.at(-1)?.take(clause, heading, spacing)) runs.push(new Run(depth, heading, clause));
  }
  return runs;
}

/**
 * One line, or several if it is too long.
 * @param {number} depth
 * @param {string} words
 * @returns {Line[]}
 */
export function broken(depth, words, spacing = AIRY) {
  let text = oneLine(words);
  const [isFilled, width] = [spacing >= FILLED, spacing === WIDE ? WIDEST : WIDTH];
  const lines = [];
  for (;;) {
    const room = Math.max(width - 2 * depth, width / 2);
    if (lengthOf(text) <= room) break;
    const letters = [...text.slice(0, 2 * room)];
    const start = letters.slice(0, room).join("");
    const shortest = letters.slice(0, Math.floor(isFilled ? (room * 7) / 8 : room / 3)).join("").length;
    const mark = BREAKS.map((each) => start.lastIndexOf(each)).find((place) => place >= shortest);
    if (mark === undefined) break;
    const end = text.indexOf(" ", mark);
    lines.push({ depth, text: text.slice(0, end) });
    text = text.slice(end + 1);
    if (lines.length === 1 && !isFilled) depth += 1;
  }
  return [...lines, { depth, text }];
}

/**
 * `terse` words the clauses again more briefly. `used` is how many lines the summary has taken.
 * @param {Worded[]} clauses
 * @param {() => Worded[]} terse
 * @param {(place: Place) => string} title
 * @param {number} used
 */
export function linesOf(clauses, terse, title, used) {
  const rolls = clauses.filter((clause) => clause.hasDice);
  // Rounds that ran on into one another could not be told apart.
  const rollsInRounds = rolls.some(({ note }) =>
    placesAround(note.at.place).some((place) => place.title instanceof Phrase),
  );
  const spacings = rollsInRounds ? [AIRY, CLOSE, TERSE] : [AIRY, CLOSE, TERSE, RUN_ON, FILLED, WIDE];
  /** @type {Line[][]} */
  const settings = [];
  /** @param {number} spacing */
  const setOut = (spacing) => {
    return (settings[spacing] ??= runsOf(spacing >= TERSE ? terse() : clauses, title, spacing).flatMap((run) =>
      run.lines(spacing),
    ));
  };
  // At eight clauses to a line, nothing would help.
  if (clauses.length <= 8 * MOST_FOR_ANY) {
    for (const most of rolls.length === 1 ? [MOST_FOR_ONE_ROLL, MOST_FOR_ANY] : [MOST_FOR_ANY]) {
      const spacing = spacings.find((each) => used + setOut(each).length <= most);
      if (spacing) return setOut(spacing);
    }
  }
  return setOut(CLOSE);
}

/**
 * The first line with dice in it. If that is one side of a contest, the other side's comes too.
 * @param {Worded[]} clauses
 * @param {(place: Place) => string} title
 */
export function mainRoll(clauses, title) {
  const first = clauses.findIndex((clause) => clause.hasDice);
  if (first < 0) return "";
  const runs = runsOf(clauses.slice(first, first + MOST_FOR_ANY), title, AIRY);
  const rolls = runs.filter((run) => run.clauses.some((clause) => clause.hasDice));
  const side = rolls[0].clauses[0].note.at.place;
  for (const run of rolls) {
    const other = run.clauses[0].note.at.place;
    if (side?.isSide && other?.isSide && other !== side && other.outer === side.outer) {
      return `${title(side)} — ${rolls[0].text}; ${title(other)} — ${run.text}`;
    }
  }
  return rolls[0].text;
}
