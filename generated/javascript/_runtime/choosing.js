// Picks the notes that explain a result.
//
// 1. All that the summary rests on is needed, and so is each statement.
// 2. An aside, such as a condition that failed, is brought in if it would show a die or an input number that nothing
//    else does, or if it says what a roll fell short of. The latest is tried first, since it shows the most.
// 3. Any roll that is still not shown is brought in by itself.

import { withoutReasons } from "./notes.js";
import { isNumber } from "./numbers.js";
import { Figure, Item, Note, Picked, Rolled, Words, isBareNumber, isOneOf, isSlight, measuredIn } from "./phrases.js";
import { isNothing } from "./wording.js";

/** @typedef {import("./phrases.js").Phrase} Phrase */
/** @typedef {import("./phrases.js").Moment} Moment */
/** @typedef {import("./notes.js").Trace} Trace */

/**
 * Not if it is the same in every call, nor that an input is no, nor what the heading of a round says.
 * @param {Phrase} reason
 */
export function isWorthTelling(reason) {
  const about = reason.original;
  if ((about.address.length && isNothing(about.value)) || (about instanceof Item && about.label)) return false;
  return reason.varies && !isSlight(reason);
}

/**
 * A condition has all its own facts. Nor is "2 is more than 0" worth telling as the reason for adding that 2.
 * @param {Note} note
 */
export function reasonsFor(note) {
  /** @type {Set<Phrase | null>} */
  const terms = new Set(note.body ? printedIn(note.body).map((part) => part.original) : []);
  /** @param {Phrase} fact */
  const isAboutATerm = (fact) =>
    terms.has(measuredIn(fact)) && isBareNumber(fact.printed[1]) && fact.printed[1].value === 0;
  let own = note.isCondition ? note.ownFacts.filter((fact) => fact.varies || !note.varies) : [];
  if (!note.label) own = note.facts.filter((fact) => isSlight(fact) && fact.varies);
  return note.facts.filter((fact) => own.includes(fact) || (isWorthTelling(fact) && !isAboutATerm(fact)));
}

/**
 * The phrase and all that is printed with it, as far as the notes that it cites.
 * @param {Phrase} phrase
 * @returns {Phrase[]}
 */
const printedIn = (phrase) => (phrase instanceof Note ? [phrase] : [phrase, ...phrase.printed.flatMap(printedIn)]);

/** Some inputs, or parts of them. */
export class Addresses {
  /** @type {Set<string>} */
  keys = new Set();

  /** @param {Phrase} phrase */
  add(phrase) {
    this.keys.add(phrase.address.join(" "));
  }

  /**
   * Whether an input is one of these, or a part of one.
   * @param {Phrase} phrase
   */
  covers({ address }) {
    return address.some((_, place) => this.keys.has(address.slice(0, place + 1).join(" ")));
  }
}

class Choice {
  /** @type {Set<Note>} */
  notes = new Set();
  /** @type {Set<Phrase>} */
  followed = new Set();
  /**
   * The originals of all that is printed so far.
   * @type {Set<Phrase>}
   */
  cited = new Set();
  /** @type {Set<Phrase>} */
  holdsNothingNew = new Set();
  inputs = new Addresses();

  /** @param {Note[]} asides */
  constructor(asides) {
    // The next to consider is last: the latest, and of those of one moment, the first to have come.
    this.asides = [...asides].reverse().sort((first, second) => first.at.order - second.at.order);
  }

  /**
   * With a stack, since a loop may make a chain of notes of any length.
   * @param {Phrase} start
   * @param {Moment} moment
   */
  need(start, moment) {
    const waiting = [{ phrase: start, at: moment }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { phrase } = next;
      if (this.followed.has(phrase)) continue;
      this.followed.add(phrase);
      let [at, needed] = [next.at, [...phrase.printed, ...phrase.behind]];
      if (phrase instanceof Note) {
        this.notes.add(phrase);
        [at, needed] = [phrase.at, [...phrase.printed, ...reasonsFor(phrase)]];
        this.cite(phrase.isCopy ? needed.slice(1) : needed);
      }
      for (const part of needed) waiting.push({ phrase: part, at });
      this.setAside(phrase.unsaid, at);
    }
  }

  /** @param {Phrase[]} phrases */
  cite(phrases) {
    for (const part of phrases.flatMap(printedIn)) {
      this.cited.add(part.original);
      this.inputs.add(part.original);
      if (part.original !== part && !isOneOf(part.original, Note)) this.cite(part.original.printed);
    }
  }

  /**
   * @param {Phrase[]} phrases
   * @param {Moment} at
   */
  setAside(phrases, at) {
    for (const phrase of phrases) {
      let [low, high] = [0, this.asides.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.asides[middle].at.order < at.order) low = middle + 1;
        else high = middle;
      }
      this.asides.splice(low, 0, new Note(null, phrase.value, phrase, withoutReasons(at)));
    }
  }

  bringInAsides() {
    for (let aside = this.asides.pop(); aside; aside = this.asides.pop()) this.consider(aside);
  }

  /** @param {Note} aside */
  consider(aside) {
    const subjects = aside.facts.filter(isSlight).flatMap((fact) => fact.printed.filter((part) => part.varies));
    if (aside.isCondition && aside.facts.length > 1) {
      this.setAside([...aside.facts, ...aside.unsaid], aside.at); // each on its own merits
    } else if (
      subjects.length &&
      subjects.every((part) => (part instanceof Note && !part.isUnnamed) || part.address.length)
    ) {
      this.setAside(subjects, aside.at); // they are better shown under their own names
    } else if (this.isMissedThreshold(aside) || this.showsSomethingNew(aside)) {
      this.need(aside, aside.at);
      this.cite(aside.printed);
    } else {
      this.setAside(aside.unsaid, aside.at);
    }
  }

  /**
   * Whether it measures what came of a roll, where nothing else is made of that.
   * @param {Note} aside
   */
  isMissedThreshold(aside) {
    const measured = aside.facts.flatMap((fact) => (fact instanceof Words && fact.isThreshold ? fact.printed : []));
    return measured.some((part) => part.byChance && !isNothing(part.value) && !this.cited.has(part.original));
  }

  /**
   * An input by itself, and the entries of one that is a list or a map, are left to the list of inputs.
   * @param {Note} aside
   */
  showsSomethingNew(aside) {
    if (aside.body?.original.address.length) return false;
    /** @type {Phrase[]} */
    const waiting = [aside];
    const seen = new Set(waiting);
    for (let phrase = waiting.pop(); phrase; phrase = waiting.pop()) {
      if (this.holdsNothingNew.has(phrase) || (this.followed.has(phrase) && !phrase.original.address.length)) continue;
      if (isOneOf(phrase, Item)) continue; // its list is an aside of its own
      if (phrase instanceof Rolled) return true;
      const isInputNumber = phrase.address.length > 0 && isNumber(phrase.value) && !(phrase instanceof Picked);
      if (isInputNumber && phrase.value && !this.inputs.covers(phrase)) return true;
      // A note that is simply set to something rests on its reasons. Any other has them only by the way.
      const behind = phrase instanceof Note && !isOneOf(phrase.original, Figure) ? phrase.ownFacts : phrase.behind;
      for (const part of [...phrase.printed, ...behind]) {
        if (!seen.has(part)) waiting.push(part);
        seen.add(part);
      }
    }
    for (const phrase of seen) this.holdsNothingNew.add(phrase);
    return false;
  }
}

/**
 * In the order in which they were made.
 * @param {Trace} trace
 * @param {Phrase[]} shown the outputs that the summary has
 * @param {Phrase[]} others
 */
export function chosenNotes(trace, shown, others) {
  const end = { order: trace.nextOrder(), place: null, reasons: [] };
  const choice = new Choice([...trace.asides, ...others.map((output) => new Note(null, output.value, output, end))]);
  for (const phrase of [...shown, ...trace.statements]) choice.need(phrase, end);
  choice.bringInAsides();
  for (const roll of trace.rolls) choice.need(roll, end);
  choice.bringInAsides();
  // An aside on a note has that note's order, and comes before it.
  return [...choice.notes].sort(
    (a, b) => a.at.order - b.at.order || Number(a.label !== null) - Number(b.label !== null),
  );
}

/**
 * Each input, or field of one, that bore on an output, a condition or a roll.
 * @param {Trace} trace
 */
export function inputsBehind(trace) {
  const waiting = [trace.returned, ...trace.statements, ...trace.asides, ...trace.rolls];
  const [seen, found] = [new Set(waiting), /** @type {Phrase[]} */ ([])];
  for (let phrase = waiting.pop(); phrase; phrase = waiting.pop()) {
    if (phrase.address.length) found.push(phrase);
    for (const part of [...phrase.printed, ...phrase.behind, ...phrase.unsaid]) {
      if (!seen.has(part)) waiting.push(part);
      seen.add(part);
    }
  }
  return found;
}
