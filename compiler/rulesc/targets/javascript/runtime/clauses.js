// Decides where each chosen note is printed.
//
// - A fact is given once, with the first note that it is a reason for.
// - A copy with no facts gives way to what it copies, wherever it is cited.
// - A copy or an unnamed value that is cited just once is spelt out there. So is a roll, if the working starts with it.
// - Any other note is a clause of its own, and is cited by its label and value.
// - An input that had a say, and that none of those shows, is a clause too.

import { Addresses, chosenNotes, inputsBehind, isWorthTelling, reasonsFor } from "./choosing.js";
import { Dice } from "./dice.js";
import { isNumber } from "./numbers.js";
import { Changed, Figure, Note, Part, Picked, Remarked, Rolled, Words, isOneOf } from "./phrases.js";
import { Text } from "./text.js";
import { Row, isCollection, keyOf } from "./values.js";
import { goesWithoutSaying, isNothing } from "./wording.js";

/** @typedef {import("./phrases.js").Phrase} Phrase */
/** @typedef {import("./wording.js").Values} Values */

/**
 * @param {Phrase} phrase
 * @param {Values} values
 * @returns {import("./shapes.js").Label | null}
 */
export function labelOf(phrase, values) {
  if (phrase instanceof Part) return values.labelsIn(phrase.owner.value).get(phrase.name) ?? null;
  return phrase instanceof Picked ? labelOf(phrase.whole, values) : phrase.label;
}

/**
 * What to list so that this input is shown, and where: an entry is listed with the whole of its list or map.
 * @param {any} phrase
 */
function inputToList(phrase) {
  /** @type {Phrase} */
  let listed = phrase;
  while (isOneOf(phrase, Part, Picked)) {
    if (phrase instanceof Picked) listed = phrase.whole;
    phrase = phrase.whole ?? phrase.owner;
  }
  return { phrase: listed, at: phrase.at };
}

export class Clauses {
  /**
   * The clauses in their order.
   * @type {Note[]}
   */
  notes = [];
  /**
   * What is to be said of each note or remark.
   * @type {Map<Phrase, Phrase[]>}
   */
  facts = new Map();
  /** @type {Set<Phrase>} */
  inlined = new Set();
  /**
   * For each copy that gives way, what is printed for it.
   * @type {Map<Phrase, Phrase>}
   */
  standIns = new Map();
  /** @type {Set<string>} */
  told = new Set();
  /**
   * A number for each phrase, to make those keys of.
   * @type {Map<Phrase, number>}
   */
  serials = new Map();
  /** @type {Map<Phrase, number>} */
  citations = new Map();
  /**
   * Each note that the working of another in the same place starts with.
   * @type {Set<Phrase>}
   */
  openers = new Set();
  inputsShown = new Addresses();

  /**
   * @param {import("./notes.js").Trace} trace
   * @param {Phrase[]} shown
   * @param {Phrase[]} others
   * @param {Values} values
   */
  constructor(trace, shown, others, values) {
    this.outputs = new Set(shown);
    this.values = values;
    // The lists and maps that are given back need not be listed as they were given too.
    for (const whole of shown.map((output) => (output instanceof Changed ? output.first : output))) {
      if (isCollection(whole.value)) this.inputsShown.add(whole);
    }
    const chosen = chosenNotes(trace, shown, others);
    for (const note of chosen) this.giveFacts(note);
    // A note is cited only by later ones, so going backwards it is known by then how often.
    for (const note of chosen.reverse()) this.place(note);
    this.notes = [...this.unshownInputs(trace), ...this.notes.reverse()].sort((a, b) => a.at.order - b.at.order);
  }

  /** @param {Phrase} phrase */
  cited(phrase) {
    return this.standIns.get(phrase) ?? phrase;
  }

  /** @param {Phrase} phrase */
  factsOf(phrase) {
    return this.facts.get(phrase) ?? [];
  }

  /** @param {Note} note */
  giveFacts(note) {
    if (note.body) this.giveFactsIn(note.body);
    const facts = reasonsFor(note);
    this.facts.set(note, this.untold(facts.filter((fact) => this.addsTo(note, fact, facts))));
    if (note.isCopy && note.body && !this.factsOf(note).length && !note.key) {
      const source = this.cited(note.body);
      // A number written in the rule has no name but this note's.
      if (!isOneOf(source, Figure) || source.label || (note.isUnnamed && note.label)) this.standIns.set(note, source);
    }
  }

  /** @param {Phrase} phrase */
  giveFactsIn(phrase) {
    if (phrase instanceof Note || this.facts.has(phrase)) return;
    if (phrase instanceof Remarked) this.facts.set(phrase, this.untold(phrase.facts.filter(isWorthTelling)));
    for (const part of phrase instanceof Remarked ? [phrase.core] : phrase.printed) this.giveFactsIn(part);
  }

  /**
   * A named value speaks for itself in its own clause.
   * @param {Note} note
   * @param {Phrase} fact
   * @param {Phrase[]} facts
   */
  addsTo(note, fact, facts) {
    if (fact.original === note.body?.original) return false; // nothing is its own reason
    const named = this.cited(fact);
    if (!(named instanceof Note) || named.isUnnamed) return true;
    if (!note.label || named.label?.name.first === note.label.name.first) return false;
    if (note.isCondition) return note.ownFacts.includes(fact);
    // One that only led to the step would be taken for what decided it.
    if (note.ownFacts.length && !note.ownFacts.includes(fact)) return false;
    return note.original instanceof Figure && !facts.some((other) => other instanceof Words);
  }

  /** @param {Phrase[]} facts */
  untold(facts) {
    return facts.filter((fact) => {
      /** @param {Phrase} part */
      const identity = (part) =>
        part.varies ? this.serial(part) : keyOf(part.value instanceof Row ? new Text(part.value.id) : part.value);
      const key = fact instanceof Words ? [fact.form.name, ...fact.printed.map(identity)].join(" ") : this.serial(fact);
      if (this.told.has(key)) return false;
      this.told.add(key);
      this.giveFactsIn(fact);
      return true;
    });
  }

  /** @param {Phrase} phrase */
  serial(phrase) {
    const cited = this.cited(phrase);
    if (!this.serials.has(cited)) this.serials.set(cited, this.serials.size);
    return `@${this.serials.get(cited)}`;
  }

  /** @param {Note} note */
  place(note) {
    const facts = this.factsOf(note);
    if (this.standIns.has(note)) {
      if (!this.needsItsOrigin(note)) return;
    } else if (this.citations.get(note) === 1 && !note.key && !note.isCondition && this.readsWellInline(note)) {
      this.inlined.add(note);
    } else if (!facts.length && !note.key && !this.saysSomething(note)) {
      return;
    }
    if (!this.inlined.has(note)) this.notes.push(note);
    for (const part of [...note.printed, ...facts]) this.cite(part);
    const opener = note.body && this.firstIn(note.body);
    if (opener instanceof Note && opener.at.place === note.at.place) this.openers.add(opener);
  }

  /**
   * Even with no facts to give.
   * @param {Note} note
   */
  saysSomething(note) {
    if (!note.body) return note.label !== null && note.varies && this.citations.has(note);
    return !(note.body instanceof Figure) || (!note.label && isOneOf(note.value, Text, Row, Dice));
  }

  /**
   * @param {Phrase} phrase
   * @returns {Phrase}
   */
  firstIn(phrase) {
    const cited = this.cited(phrase);
    return cited.printed.length && !(cited instanceof Note) ? this.firstIn(cited.printed[0]) : cited;
  }

  /**
   * Whether nothing else would say where its value came from.
   * @param {Note} copy
   */
  needsItsOrigin(copy) {
    const source = this.cited(copy);
    if (this.outputs.has(copy) && copy.label && isNumber(copy.value) && copy.value) {
      const label = labelOf(source, this.values);
      if (!(source instanceof Note) && label && label.name.first !== copy.label.name.first) return true;
    }
    if (!isOneOf(source, Part, Picked) || !source.printed.length || this.citations.has(source)) return false;
    return !copy.label || this.outputs.has(copy) || !isNothing(source.value);
  }

  /** @param {Note} note */
  readsWellInline(note) {
    if (note.isUnnamed) return true;
    if (this.outputs.has(note) || typeof note.value === "boolean" || note.value instanceof Row) return false;
    if (note.body instanceof Rolled) return this.openers.has(note);
    return note.isCopy && !this.factsOf(note).some((fact) => fact instanceof Words);
  }

  /** @param {Phrase} phrase */
  cite(phrase) {
    const cited = this.cited(phrase);
    this.citations.set(cited, (this.citations.get(cited) ?? 0) + 1);
    this.inputsShown.add(cited);
    if (cited instanceof Note) return;
    for (const part of cited instanceof Remarked ? [cited.core, ...this.factsOf(cited)] : cited.printed)
      this.cite(part);
  }

  /** @param {import("./notes.js").Trace} trace */
  unshownInputs(trace) {
    const unshown = inputsBehind(trace)
      .filter(
        (phrase) => !this.inputsShown.covers(phrase) && !goesWithoutSaying(phrase.value, labelOf(phrase, this.values)),
      )
      .map(inputToList);
    const notes = [];
    // A whole comes before its parts, which then need no clause.
    for (const { phrase, at } of unshown.sort((a, b) => a.phrase.address.length - b.phrase.address.length)) {
      if (this.inputsShown.covers(phrase)) continue;
      this.inputsShown.add(phrase);
      notes.push(new Note(null, phrase.value, phrase, at));
    }
    return notes;
  }
}
