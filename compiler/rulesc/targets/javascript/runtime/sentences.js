// Words each clause: its label, its working, and the facts that it is so for.

import { Binding, Listed, Note, Rolled, WhyRolled, isOneOf } from "./phrases.js";
import { Said } from "./vocabulary.js";
import { PhraseWriter } from "./working.js";

/** @typedef {import("./phrases.js").Phrase} Phrase */
/**
 * A clause in words. `sequel` is how it reads right after the value of the note that it `carriesOn`.
 * @typedef {{note: Note, text: string, cites: Phrase[], hasDice: boolean, endsInValue: boolean, sequel?: string, carriesOn?: Note}} Worded
 */

export class ClauseWriter extends PhraseWriter {
  /** What would be said twice in one place is said once, unless it is a roll or the next step of a sum. */
  all() {
    /** @type {Worded[]} */
    const found = [];
    const said = new Map();
    for (const note of this.clauses.notes) {
      if (this.isTerse && this.onlyRepeatsTheSummary(note)) continue;
      const [worded, here] = [this.clause(note), said.get(note.at.place) ?? new Set()];
      if (worded.text && (worded.hasDice || worded.carriesOn || !here.has(worded.text))) {
        said.set(note.at.place, here.add(worded.text));
        found.push(worded);
        this.justSaid = new Set(found.slice(-2).flatMap((last) => [last.note, ...last.cites]));
      }
    }
    return found;
  }

  /**
   * As "Hit, since Success" does, after the clause on that success.
   * @param {Note} note
   */
  onlyRepeatsTheSummary(note) {
    const { clauses } = this;
    if (!clauses.outputs.has(note) || typeof note.value !== "boolean" || note.body?.varies) return false;
    return clauses
      .factsOf(note)
      .map((fact) => clauses.cited(fact))
      .every((fact) => fact instanceof Note && !clauses.inlined.has(fact));
  }

  /**
   * @param {Note} note
   * @returns {Worded}
   */
  clause(note) {
    const { values } = this;
    const label = note.label?.isInlined ? null : note.label;
    this.place = note.at.place;
    this.cited = [];
    this.ownName = label ? values.text(label.name) : "";
    const working = note.body ? this.working(note, note.body) : "";
    let text = working;
    if (label && typeof note.value === "boolean") {
      text = new Said(values.labelled(label, note.value)).noting(...this.originsOfYesOrNo(note)).whole;
    } else if (label) {
      text = values.named(new Said(this.ownName).noting(note.key ? this.key(note.key) : "").whole, working);
    }
    const first = this.cited[0];
    this.ownName = "";
    const facts = this.facts(note).whole;
    if (facts && isOneOf(note, WhyRolled)) text = values.text(this.layout.why_rolled);
    const hasDice = this.cited.some((phrase) => phrase instanceof Rolled);
    const endsInValue = !facts && working.endsWith(` = ${values.value(note.value, note.label)}`);
    const worded = { note, text: this.because(text, facts), cites: this.cited, hasDice, endsInValue };
    if (first instanceof Note && label && first.label?.name.first === label.name.first && !note.key) {
      const rest = working.startsWith(this.value(first)) ? working.slice(this.value(first).length) : "";
      if (/^(?: [+−×÷]|, )/.test(rest))
        return { ...worded, sequel: this.because(rest.replace(/^[, ]+/, ""), facts), carriesOn: first };
    }
    return worded;
  }

  /**
   * @param {string} text
   * @param {string} facts
   */
  because(text, facts) {
    if (!text || !facts) return text || facts;
    // An instruction to the GM is a sentence, which its reason then goes on from.
    const isSentence = text.endsWith(".") && !/\d \S+$/.test(text);
    return this.fill(this.layout.because, isSentence ? text.slice(0, -1) : text, facts);
  }

  /** @param {Note} note */
  originsOfYesOrNo(note) {
    if (!note.body?.varies) return [];
    const said = this.said(note.body);
    return !said.name || said.name === this.ownName ? said.remarks : said.asRemarks;
  }

  /**
   * How a note's value came about, and that value.
   * @param {Note} note
   * @param {Phrase} body
   */
  working(note, body) {
    const [said, value] = [this.said(body), this.values.value(note.value, note.label)];
    if (said.binding >= Binding.SIGN) {
      if (!this.ownName) return this.stated(said, body).whole;
      // The value is the note's own now, so the name that it had is only where it came from.
      return new Said(value).noting(said.name === this.ownName ? "" : said.name, ...said.remarks).whole;
    }
    if (this.shownFor(body) instanceof Listed || this.showsItsValue(body)) return said.whole;
    return said.binding <= Binding.WORDS ? new Said(value).noting(...said.asRemarks).whole : `${said.whole} = ${value}`;
  }
}
