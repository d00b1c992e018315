// Puts phrases in words, in one language.
//
// - A figure is its label and value, with where it came from in brackets: "Penalty −2 (Light)".
// - Working reads from left to right, with a total wherever it turns: "8 + 6 = 14, × 2 = 28".
// - Working that stands inside other working gives its value first: "5 (Stun 50 ÷ 10)".

import { labelOf } from "./clauses.js";
import { Dice } from "./dice.js";
import { isNumber } from "./numbers.js";
import {
  Arithmetic,
  Binding,
  Crossed,
  Found,
  Input,
  Item,
  Listed,
  LookedUp,
  Note,
  Part,
  Phrase,
  Picked,
  Remarked,
  Rolled,
  Words,
  WorkedRecord,
  isBareNumber,
  isOneOf,
  measuredIn,
  placesAround,
} from "./phrases.js";
import { saidOfRoll } from "./rolls.js";
import { bracketed } from "./showing.js";
import { Text, fillIn, lengthOf } from "./text.js";
import { Row, equal, fieldsOf, hasParts, isCollection, isRecord } from "./values.js";
import { Said, hasName, named } from "./vocabulary.js";

/** @typedef {import("./shapes.js").Label} Label */
/** @typedef {import("./phrases.js").Place} Place */

// A list that takes more characters than this is written out once, and after that goes by its name.
const LONGEST_REPEATED = 40;

export class PhraseWriter {
  /**
   * What the last two clauses have worked out or cited.
   * @type {Set<Phrase>}
   */
  justSaid = new Set();
  /** @type {Set<Phrase>} */
  longLists = new Set();
  // Of the clause being worded: its place, its label, and what it has cited, in order.
  /** @type {Place | null} */
  place = null;
  ownName = "";
  /** @type {Phrase[]} */
  cited = [];

  /**
   * @param {import("./notes.js").Trace} trace
   * @param {import("./clauses.js").Clauses} clauses
   * @param {import("./vocabulary.js").Vocabulary} vocabulary
   * @param {boolean} isTerse
   */
  constructor(trace, clauses, vocabulary, isTerse) {
    this.trace = trace;
    this.clauses = clauses;
    this.values = clauses.values;
    this.vocabulary = vocabulary;
    this.layout = vocabulary.layout;
    this.isTerse = isTerse;
  }

  /**
   * @param {Text} template
   * @param {string[]} parts
   */
  fill(template, ...parts) {
    return fillIn(this.values.text(template), ...parts);
  }

  /**
   * Inside working a plus sign would be taken for an addition.
   * @param {Phrase} phrase
   */
  value(phrase) {
    const label = labelOf(phrase, this.values);
    return this.values.value(phrase.value, label && { ...label, signed: false });
  }

  /** @param {Place} place */
  title(place) {
    const { title, namesakes } = place;
    if (title instanceof Text)
      return this.values.text(title) + (namesakes.length > 1 ? ` ${namesakes.indexOf(place) + 1}` : "");
    if (title.label && !title.label.isInlined) return this.values.labelled(title.label, title.value);
    return isNumber(title.value) ? this.fill(this.layout.position, this.value(title)) : this.value(title);
  }

  /**
   * A figure that stands alone: "Load: Light", where inside working it would be "Light (Load)".
   * @param {Said} said
   * @param {Phrase} phrase
   */
  stated(said, phrase) {
    const shown = this.shownFor(phrase);
    const label = labelOf(shown, this.values);
    if (!label || label.isInlined || isNumber(shown.value) || typeof shown.value === "boolean") return said;
    const remarks = said.remarks.filter((remark) => remark !== said.name && remark !== this.value(shown));
    return new Said(this.values.labelled(label, shown.value)).noting(...remarks);
  }

  /**
   * Two thresholds for one number share it: "Total 8 is less than 10 and is at least 7".
   * @param {Phrase} phrase
   * @returns {Said}
   */
  facts(phrase) {
    const said = this.clauses.factsOf(phrase).map((fact, place, facts) => {
      const isShared = place > 0 && measuredIn(fact) && measuredIn(fact) === measuredIn(facts[place - 1]);
      if (isShared && fact instanceof Words && this.values.text(fact.form.wording).startsWith("{0}")) {
        return new Said(this.fill(fact.form.wording, "", this.operand(fact.printed[1])).trim());
      }
      return this.stated(this.said(fact), fact);
    });
    return said.length === 1 ? said[0] : new Said(this.and(said.map((part) => part.whole)));
  }

  /** @param {string[]} parts */
  and(parts) {
    return parts.length < 2
      ? parts.join("")
      : this.fill(this.layout.both, parts.slice(0, -1).join(", "), parts[parts.length - 1]);
  }

  /**
   * The phrase whose words stand for this one.
   * @param {Phrase} phrase
   * @returns {Phrase}
   */
  shownFor(phrase) {
    const cited = this.clauses.cited(phrase.core);
    return cited instanceof Note && this.clauses.inlined.has(cited) && cited.body ? this.shownFor(cited.body) : cited;
  }

  /**
   * @param {Phrase} given
   * @returns {Said}
   */
  said(given) {
    const phrase = this.clauses.cited(given);
    if (phrase instanceof Remarked) return this.withFacts(phrase.core, phrase);
    if (phrase instanceof Note && this.clauses.inlined.has(phrase) && phrase.body) {
      if (isBareNumber(this.shownFor(phrase)) && !phrase.isUnnamed)
        return this.figure(phrase).noting(...this.facts(phrase).asRemarks);
      return this.withFacts(phrase.body, phrase);
    }
    if (phrase instanceof Arithmetic) return this.arithmetic(phrase);
    if (phrase instanceof Words) return this.words(phrase);
    if (phrase instanceof Rolled) return this.rolled(phrase);
    if (phrase instanceof WorkedRecord) return this.workedRecord(phrase);
    if (isOneOf(phrase, LookedUp)) return new Said(this.value(phrase)).noting(...this.keys(phrase));
    if (isOneOf(phrase, Crossed)) return this.figure(phrase).noting(...this.keys(phrase));
    if (isOneOf(phrase, Listed))
      return new Said(
        this.values.listed(phrase.printed, (item) => this.operand(item)),
        Binding.WORDS,
      );
    if (isOneOf(phrase, Found) && phrase.printed.length) {
      return new Said(this.and(phrase.printed.map((fact) => this.said(fact).whole)), Binding.WORDS);
    }
    return this.figure(phrase);
  }

  /**
   * What something was looked up by. Where there are several, each is kept together.
   * @param {Phrase} phrase
   */
  keys(phrase) {
    const keys = phrase.printed.map((key) => this.asRemarks(key));
    return keys.length === 1
      ? keys[0]
      : [keys.map(([first, ...others]) => new Said(first).noting(...others).whole).join("; ")];
  }

  /** @param {WorkedRecord} record */
  workedRecord(record) {
    const [labels, clauseName, workings] = [this.values.labelsIn(record.value), this.ownName, new Map()];
    for (const [name, part] of record.sums) {
      this.ownName = this.values.text(labels.get(name)?.name);
      workings.set(name, this.asRemarks(part).join(", "));
    }
    this.ownName = clauseName;
    return new Said(bracketed(this.values.record(record.value, workings)));
  }

  /**
   * @param {Phrase} phrase
   * @param {Phrase} chosen
   */
  withFacts(phrase, chosen) {
    const [said, facts] = [this.said(phrase), this.facts(chosen)];
    if (!facts.text) return said;
    const needsValue = said.binding < Binding.SIGN && !this.showsItsValue(phrase);
    return (needsValue ? new Said(this.value(phrase)).noting(...said.asRemarks) : said).noting(...facts.asRemarks);
  }

  /**
   * One die does, and so do the faces of a pool.
   * @param {Phrase} phrase
   */
  showsItsValue(phrase) {
    const roll = this.shownFor(phrase);
    return roll instanceof Rolled && (!roll.dice || equal(roll.faces, [roll.value]) || Array.isArray(roll.value));
  }

  /**
   * A part of a sum or a comparison. In terse wording, a number that was just named goes by its value.
   * @param {Phrase} phrase
   */
  term(phrase) {
    const figure = this.clauses.cited(phrase);
    const isRepeated = this.isTerse && (this.justSaid.has(figure) || this.cited.includes(figure));
    if (
      !isRepeated ||
      !isNumber(figure.value) ||
      !figure.value ||
      (figure instanceof Note && this.whichPlace(figure))
    ) {
      return this.said(phrase);
    }
    this.cited.push(figure);
    return new Said(this.value(figure));
  }

  /**
   * Words that can stand inside any others.
   * @param {Phrase} phrase
   * @returns {string}
   */
  operand(phrase) {
    const said = this.term(phrase);
    const needsNoValue = this.showsItsValue(phrase) || typeof phrase.value === "boolean" || Array.isArray(phrase.value);
    return said.binding >= Binding.SIGN || needsNoValue
      ? said.whole
      : new Said(this.value(phrase)).noting(said.whole).whole;
  }

  /**
   * @param {Phrase} phrase
   * @returns {string[]}
   */
  asRemarks(phrase) {
    const said = this.said(phrase);
    if (said.binding >= Binding.SIGN || this.showsItsValue(phrase) || !isNumber(phrase.value)) return said.asRemarks;
    return said.binding <= Binding.WORDS ? [this.value(phrase), said.whole] : [`${said.whole} = ${this.value(phrase)}`];
  }

  /**
   * The left of an operation. A comma ends it if the operation is on its total.
   * @param {Phrase} phrase
   * @param {number} binding
   */
  soFar(phrase, binding) {
    const said = this.term(phrase);
    if (said.binding >= binding || this.showsItsValue(phrase)) return said.whole;
    if (said.binding <= Binding.WORDS) return new Said(this.value(phrase)).noting(said.whole).whole;
    if (binding === Binding.SUM && this.shownFor(phrase) instanceof Rolled) return `${said.whole},`;
    return `${said.whole} = ${this.value(phrase)},`;
  }

  /** @param {Arithmetic} phrase */
  arithmetic({ printed: [left, right], sign }) {
    const binding = "×÷".includes(sign) ? Binding.PRODUCT : Binding.SUM;
    const first = this.soFar(left, binding);
    let second = this.term(right);
    const value = this.value(this.shownFor(right));
    const isNegative = value.startsWith("−");
    if (second.binding < Binding.SUM && !this.showsItsValue(right)) second = new Said(value).noting(second.whole);
    let text = second.whole;
    if (second.binding >= Binding.SIGN && isNegative && sign === "+") {
      [sign, text] = ["−", new Said(value.slice(1)).noting(second.name, ...second.remarks).whole];
    } else if (second.binding >= Binding.SIGN) {
      if (isNegative && (sign === "−" || !second.name)) text = bracketed(text);
    } else if (!this.showsItsValue(right) || isNegative) {
      const needsNoBrackets = second.binding > binding || (sign === "+" && second.binding === binding);
      if (!needsNoBrackets || second.text[0] === "−") text = bracketed(text);
    }
    // Once a total has been taken, the whole can be read only from its start.
    return new Said(`${first} ${sign} ${text}`, first.endsWith(` = ${this.value(left)},`) ? Binding.TAIL : binding);
  }

  /** @param {Words} words */
  words(words) {
    const {
      form,
      printed: [first, ...others],
    } = words;
    if (form.name === "equal" && isBareNumber(others[0]) && labelOf(this.shownFor(first), this.values)) {
      return this.said(first); // "Die 10" says that it is 10
    }
    if (form.name === "equal" && first.value instanceof Row)
      return this.said(first).noting(...this.said(others[0]).asRemarks);
    if ((form.name === "min_of" || form.name === "max_of") && first.value.length === 1) {
      return new Said(this.value(words)).noting(...this.asRemarks(first)); // there was nothing to choose from
    }
    if (form.binding === Binding.SIGN)
      return new Said(this.fill(form.wording, bracketed(this.said(first).whole)), Binding.PRODUCT);
    const isTail = form.binding === Binding.TAIL;
    // What changes nothing needs no total before it.
    const needs = equal(first.value, words.value) ? Binding.TAIL : Binding.SIGN;
    const parts = [
      isTail ? this.soFar(first, needs).replace(/,$/, "") : this.operand(first),
      ...others.map((part) => this.operand(part)),
    ];
    const text = form.wording.first.includes("{1}")
      ? this.fill(form.wording, ...parts)
      : this.fill(form.wording, this.and(parts));
    return new Said(text, isTail ? Binding.TAIL : Binding.WORDS);
  }

  /** @param {Rolled} roll */
  rolled(roll) {
    this.cited.push(roll);
    const { dice, faces, value, printed } = roll;
    if (dice)
      return saidOfRoll({ dice, faces, value }, this.values, this.vocabulary).noting(
        ...printed.flatMap((each) => this.sourceOfDice(each)),
      );
    const source = this.said(printed[0]);
    return new Said(
      this.fill(this.layout.drawn, this.values.value(value), source.name || bracketed(source.whole)),
      Binding.WORDS,
    );
  }

  /** @param {Phrase} source */
  sourceOfDice(source) {
    const shown = this.shownFor(source);
    if (shown instanceof Listed) return shown.printed.flatMap((part) => this.asRemarks(part));
    const said = this.said(source);
    if (said.binding < Binding.SIGN) return said.asRemarks;
    return said.remarks.length ? said.remarks : [said.name];
  }

  /**
   * @param {Phrase} phrase
   * @returns {Said}
   */
  figure(phrase) {
    this.cited.push(phrase);
    const { value } = phrase;
    // Where a list is made of a map's entries, each is just its key and its number: "Business 2".
    if (
      phrase instanceof Picked &&
      isOneOf(phrase.key, Item) &&
      !phrase.key.label &&
      phrase.key.value instanceof Row &&
      isNumber(value)
    ) {
      return named(this.value(phrase.key), `${this.value(phrase.key)} ${this.value(phrase)}`);
    }
    const [label, text] = [labelOf(phrase, this.values), this.value(phrase)];
    const name = label && !label.isInlined ? this.values.text(label.name) : "";
    let said;
    if (label && name && typeof value === "boolean") {
      said = named(name, this.values.labelled(label, value));
    } else if (!name || (name === this.ownName && !isCollection(value))) {
      said = new Said(hasParts(value) && text.includes(",") ? bracketed(text) : text);
    } else if (isNumber(value) || value instanceof Dice) {
      said = named(name, `${name} ${text}`);
    } else if (hasParts(value)) {
      const isKnown = this.longLists.has(phrase) || (phrase instanceof Note && this.justSaid.has(phrase));
      said = named(name).noting(isKnown ? "" : text);
      if (lengthOf(text) > LONGEST_REPEATED) this.longLists.add(phrase);
    } else {
      said = named(name, text).noting(name);
    }
    return said.noting(...this.sources(phrase, label));
  }

  /**
   * Where a figure comes from, if its label does not say.
   * @param {Phrase} phrase
   * @param {Label | null} label
   * @returns {Generator<string>}
   */
  *sources(phrase, label) {
    if (label?.usualName && equal(label.usual, phrase.value) && !(phrase instanceof Note))
      yield this.values.text(label.usualName);
    if (phrase instanceof Picked) {
      const { key, whole } = phrase;
      if (key.value instanceof Row) yield* this.origin(key);
      else yield* [this.key(key), ...(key.varies ? this.asRemarks(key) : [])];
      if (whole instanceof Part && whole.owner.value instanceof Row) yield this.value(whole.owner);
      else if (whole instanceof Part && whole.address.length) yield this.whose(whole, label);
    } else if (phrase instanceof Part && phrase.owner.value instanceof Row) {
      yield* this.origin(phrase.owner);
    } else if (phrase instanceof Part) {
      yield this.whose(phrase, label);
      if (isOneOf(phrase.owner, Part, Picked)) yield* this.sources(phrase.owner, null);
    } else if (phrase instanceof Note) {
      if (phrase.key) yield this.key(phrase.key);
      yield this.whichPlace(phrase);
    }
  }

  /** @param {Phrase} key */
  key(key) {
    return key.value instanceof Row ? this.value(key) : this.fill(this.layout.position, this.value(key));
  }

  /**
   * A row by its name alone, unless another input is a row of its table, and then where it came from.
   * @param {Phrase} row
   */
  origin(row) {
    const [said, shown] = [this.said(row), this.shownFor(row)];
    const remarks = said.remarks.filter((remark) => remark !== said.name);
    if (said.binding < Binding.SIGN) return [this.value(row), ...said.asRemarks];
    // One that goes by its range is told by its key as well.
    if (isOneOf(shown, LookedUp) && !hasName(this.value(shown))) return remarks;
    const hasRival = this.trace.inputs.some(
      (other) => other !== shown && other.value instanceof Row && other.value.table === row.value.table,
    );
    const needsLabel = said.name && (!hasName(said.text) || (shown instanceof Input && hasRival));
    return [needsLabel ? this.values.named(said.name, said.text) : said.text, ...remarks];
  }

  /**
   * The record that a field is of, where anything else in the rule has a label like it.
   * @param {Part} part
   * @param {Label | null} label
   */
  whose(part, label) {
    const [{ owner }, { inputs }] = [part, this.trace];
    if (isOneOf(owner, Item) && !owner.label) {
      const name = fieldsOf(owner.value).find(([, value]) => isOneOf(value, Row, Text))?.[1];
      return name && name !== part.value ? this.values.value(name) : "";
    }
    const ownerLabel = labelOf(owner, this.values);
    if (!ownerLabel || ownerLabel.isInlined || (isOneOf(owner, Input, Item) && !inputs.includes(owner))) return "";
    const records = inputs.filter((other) => other !== owner && isRecord(other.value));
    const others = [...inputs, ...this.clauses.notes].map((other) => other.label);
    others.push(...records.flatMap((other) => [...this.values.labelsIn(other.value).values()]));
    const isAlone = owner instanceof Input && label && others.every((other) => other?.name.first !== label.name.first);
    return isAlone ? "" : this.values.text(ownerLabel.name);
  }

  /**
   * The call or the round that a note is from, where there are others like it. A running total needs none.
   * @param {Note} note
   */
  whichPlace(note) {
    const here = placesAround(this.place);
    const place = placesAround(note.at.place).find(
      (each) => !here.includes(each) && (each.isSide || each.title instanceof Phrase),
    );
    const isRunningTotal = note.label !== null && this.values.text(note.label.name) === this.ownName;
    return !place || (place.title instanceof Phrase && isRunningTotal) ? "" : this.title(place);
  }
}
