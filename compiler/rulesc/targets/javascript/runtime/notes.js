// Taking notes as a rule runs. `choosing.js` then picks those that explain the result.

import { LimitError } from "./errors.js";
import { isNumber } from "./numbers.js";
import {
  Built,
  Changed,
  Figure,
  Found,
  Input,
  Item,
  Note,
  Phrase,
  Place,
  Rolled,
  WhyRolled,
  factsIn,
  isOneOf,
  measuredIn,
  remarksOn,
} from "./phrases.js";
import { Recorder } from "./rolling.js";
import { equal, fieldsOf, hasParts, isRecord } from "./values.js";

/** @typedef {import("./shapes.js").Label} Label */
/** @typedef {import("./phrases.js").Moment} Moment */
/** @typedef {import("./text.js").Text} Text */

const MOST_NOTES = 50_000;
// So many faces, or items of a list, take the time or the memory of one note.
const FACES_PER_NOTE = 20;
const ITEMS_PER_NOTE = 200;
// An `otherwise` is put down to at most this many of the conditions that failed before it.
const MOST_FAILED_CITED = 2;

/**
 * @param {Moment} at
 * @returns {Moment}
 */
export const withoutReasons = (at) => ({ ...at, reasons: [] });

/** All that is noted in one call, and in the calls that it makes. */
export class Trace {
  /** @type {Note[]} */
  rolls = [];
  /**
   * What must be stated, such as an instruction to the GM.
   * @type {Note[]}
   */
  statements = [];
  /**
   * What may be, such as a condition that failed.
   * @type {Note[]}
   */
  asides = [];
  /**
   * Those of the rule that was asked for.
   * @type {Phrase[]}
   */
  inputs = [];
  /**
   * What the last rule to end gave.
   * @type {Phrase}
   */
  returned = new Figure(null);
  /**
   * Its label, if that is one value.
   * @type {Label | null}
   */
  returnedLabel = null;
  /**
   * By the place that they are made in, and their title.
   * @type {Map<Place | null, Map<string, Place[]>>}
   */
  calls = new Map();
  facesNoted = 0;
  count = 0;

  /**
   * @param {string} rule
   * @param {import("./rolling.js").Roller} source
   */
  constructor(rule, source) {
    this.rule = rule;
    this.dice = new Recorder(source);
  }

  nextOrder(notes = 1) {
    if ((this.count += notes) > MOST_NOTES)
      throw new LimitError(`${this.rule}: the explanation would have more than 50,000 steps`);
    return this.count;
  }
}

/** One rule's notes. */
export class Notes {
  /** @type {Record<string, Label>} */
  labels = {};
  /** @type {Map<string, Phrase>} */
  values = new Map();
  /** @type {Place | null} */
  place = null;
  /**
   * The reasons outside all branches, and then inside each that the rule is in.
   * @type {Phrase[][]}
   */
  reasons = [[]];
  /** @type {{start: Moment, rollsBefore: number}[]} */
  branches = [];
  /**
   * The phrase of each input that a caller gave, if there is a caller.
   * @type {(Phrase | null)[] | null}
   */
  given = null;
  /** @type {Phrase[]} */
  failed = [];
  /** @type {{items: Phrase, start: Moment, rounds: number}[]} */
  loops = [];
  /** The orders of the notes that were made in the last call, or from its start while it runs. */
  lastCall = { from: 0, to: 0 };

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    /** @type {import("./rolling.js").Roller} */
    this.dice = trace.dice;
  }

  /**
   * The phrase of a variable as it now stands.
   * @param {string} variable
   */
  of(variable) {
    return /** @type {Phrase} */ (this.values.get(variable));
  }

  /** @returns {Moment} */
  now() {
    return { order: this.trace.nextOrder(), place: this.place, reasons: this.reasons[this.reasons.length - 1] };
  }

  /** @param {Phrase} phrase */
  state(phrase) {
    this.trace.statements.push(new Note(null, phrase.value, phrase, this.now()));
  }

  /** @param {Phrase[]} phrases */
  setAside(phrases) {
    for (const phrase of phrases)
      this.trace.asides.push(new Note(null, phrase.value, phrase, withoutReasons(this.now())));
  }

  /**
   * Starts the rule. `labels` has all its variables, with the inputs first.
   * @param {Record<string, Label>} labels
   * @param {unknown[]} values
   */
  inputs(labels, ...values) {
    this.labels = labels;
    Object.keys(labels)
      .slice(0, values.length)
      .forEach((name, place) => {
        const [value, given] = [values[place], this.given?.[place]];
        const at = { order: this.trace.nextOrder(), place: this.place, reasons: [] };
        if (!this.given) {
          this.values.set(name, new Input(value, { ...labels[name], isInlined: false }, at));
          this.trace.inputs.push(this.of(name));
        } else {
          this.values.set(name, given ? this.noted(labels[name], value, given, at) : new Figure(value, labels[name]));
        }
      });
  }

  /**
   * A list, a map or a record that is only handed on stays what it was, so that its parts can be followed.
   * @param {Label} label
   * @param {unknown} value
   * @param {Phrase} working
   * @param {Moment} at
   */
  noted(label, value, working, at) {
    const { core } = working;
    const isHandedOn = core.address.length > 0 || isOneOf(core, Built, Changed, Note, Item);
    const getsAName = core instanceof Note && core.isUnnamed && !label.isInlined;
    if (!hasParts(value) || !isHandedOn || getsAName) return new Note(label, value, working, at);
    this.setAside(remarksOn(working));
    return core;
  }

  /**
   * @template T
   * @param {string} variable
   * @param {T} value
   * @param {Phrase} working
   */
  set(variable, value, working = new Figure(value), at = this.now()) {
    this.keep(value);
    if (working instanceof Rolled) working.value = value;
    const note = this.noted(this.labels[variable], value, working, at);
    this.values.set(variable, note);
    if (working instanceof Rolled && note instanceof Note) this.trace.rolls.push(note);
    // A branch's reasons are why its roll was made, and not why that came out as it did. So they go before it.
    const branch = this.branches.at(-1);
    if (typeof value === "boolean" && working.byChance && branch && branch.rollsBefore < this.trace.rolls.length) {
      this.trace.statements.push(new WhyRolled(branch.start));
    }
    return value;
  }

  /**
   * A roll or a call inside an expression. The reasons wait for the step that uses it.
   * @param {string} variable
   * @param {unknown} value
   * @param {Phrase} working
   */
  setOperand(variable, value, working) {
    return this.set(variable, value, working, withoutReasons(this.now()));
  }

  /**
   * Notes why a variable was not set by any case, if that came of comparing numbers.
   * @param {string} variable
   */
  leave(variable) {
    const [outer, own] = this.reasons.slice(-2);
    if (own.some((fact) => !outer.includes(fact) && measuredIn(fact)))
      this.set(variable, this.of(variable).value, this.of(variable));
  }

  /**
   * @param {string} variable
   * @param {unknown} problems
   * @param {Text} text
   */
  flag(variable, problems, text) {
    this.keep(problems);
    const note = new Note(null, text, new Figure(text), this.now());
    this.values.set(variable, new Figure(problems, this.labels[variable], this.of(variable), note));
    return problems;
  }

  /**
   * Sets the part of a variable that is at the end of `path`, a chain of field names and keys.
   * @param {string} variable
   * @param {unknown} whole
   * @param {Label} label
   * @param {Phrase} working
   * @param {(string | Phrase)[]} path
   */
  change(variable, whole, label, working, ...path) {
    this.keep(whole);
    const [old, last] = [this.of(variable), path[path.length - 1]];
    this.setAside(path.filter((key) => key instanceof Phrase));
    if (equal(whole, old.value)) {
      this.setAside([working]);
      return whole;
    }
    const note = this.renamed(working, label) ?? new Note(label, working.value, working, this.now());
    if (last instanceof Phrase) note.key = last;
    const [own, key] = [this.labels[variable], last instanceof Phrase ? last.value : last];
    this.values.set(
      variable,
      path.length > 1 ? new Figure(whole, own, old, note) : new Changed(whole, own, old, key, note),
    );
    return whole;
  }

  /**
   * The roll that has just been made.
   * @param {import("./dice.js").Dice} dice
   * @param {Phrase} [source]
   */
  rolled(dice, source) {
    return new Rolled(dice, this.newFaces(), source);
  }

  /**
   * The draw that has just been made.
   * @param {Phrase} source
   * @param {Phrase[]} count
   */
  drawn(source, ...count) {
    return new Rolled(null, this.newFaces(), source, count);
  }

  /**
   * A note holds on to a list that the rule itself would have let go.
   * @param {unknown} value
   */
  keep(value) {
    if (Array.isArray(value)) this.trace.nextOrder(Math.floor(value.length / ITEMS_PER_NOTE));
  }

  newFaces() {
    const faces = this.trace.dice.thrown.slice(this.trace.facesNoted);
    this.trace.facesNoted += faces.length;
    this.trace.nextOrder(Math.floor(faces.length / FACES_PER_NOTE));
    return faces;
  }

  /**
   * Tests a branch's case, counted from 1. If it holds, it is the reason for all up to `endBranch`.
   * @param {number} number
   * @param {Phrase} condition
   */
  holds(number, condition) {
    this.setAside([condition]);
    if (!condition.value) {
      this.failed = [...this.failed, condition].slice(-MOST_FAILED_CITED);
      return false;
    }
    // On a ladder of thresholds, the rung that was missed decided it as much as the one that was reached.
    const missed = this.failed[this.failed.length - 1];
    const isRung = number > 1 && measuredIn(condition) && measuredIn(condition) === measuredIn(missed);
    this.startBranch(isRung ? new Found(true, missed, condition) : condition);
    return true;
  }

  /**
   * Starts the branch that is taken when so many cases have all failed.
   * @param {number} cases
   */
  otherwise(cases) {
    this.startBranch(new Found(true, ...this.failed.slice(-cases)));
  }

  /** @param {Phrase} condition */
  startBranch(condition) {
    this.reasons.push([...factsIn(condition), ...this.reasons[this.reasons.length - 1]]);
    this.branches.push({ start: this.now(), rollsBefore: this.trace.rolls.length });
  }

  endBranch() {
    this.reasons.pop();
    this.branches.pop();
  }

  /**
   * A limit that was kept may be all that a number was given for.
   * @param {Phrase} requirement
   */
  passed(requirement) {
    this.setAside(factsIn(requirement).filter((fact) => measuredIn(fact) && isNumber(fact.printed[0].value)));
  }

  /** @param {Text} text */
  instruction(text) {
    this.state(new Figure(text));
  }

  /** @param {Phrase} items */
  startLoop(items) {
    this.loops.push({ items, start: this.now(), rounds: 0 });
  }

  /**
   * A round goes by its item or, where that is too long for a heading, by its number.
   * @param {string} variable
   * @param {unknown} item
   */
  round(variable, item) {
    const [loop, label] = [this.loops[this.loops.length - 1], this.labels[variable]];
    loop.rounds += 1;
    const phrase = new Item(item, label, loop.items);
    this.place = new Place(hasParts(item) ? new Figure(loop.rounds, { name: label.name }) : phrase, loop.start.place);
    const isGiven = isRecord(item) && loop.items.address.length > 0;
    this.values.set(
      variable,
      isGiven ? new Input(item, label, withoutReasons(this.now()), loop.items.address) : phrase,
    );
  }

  /**
   * Tests a loop's `while`.
   * @param {Phrase} condition
   */
  goesOn(condition) {
    if (condition.value) {
      this.setAside([condition]);
    } else {
      this.place = this.loops[this.loops.length - 1].start.place;
      this.state(new Found(false, condition));
    }
    return condition.value;
  }

  endLoop() {
    const [{ items, start }] = this.loops.splice(-1);
    this.place = start.place;
    // The rounds themselves show an input's records, one field at a time.
    if (!(items.address.length && isRecord(items.value[0]))) {
      this.trace.asides.push(new Note(null, items.value, items, withoutReasons(start)));
    }
  }

  /**
   * The notes of a rule that this one calls, given a phrase for each input that is not left to its default.
   * @param {Text | null} title
   * @param {boolean} isOneOfAlike
   * @param {(Phrase | null)[]} given
   */
  call(title, isOneOfAlike, ...given) {
    const notes = new Notes(this.trace);
    notes.place = this.place;
    if (title) {
      const here = this.trace.calls.get(this.place) ?? new Map();
      notes.place = new Place(title, this.place, isOneOfAlike);
      notes.place.namesakes = here.get(title.first) ?? [];
      notes.place.namesakes.push(notes.place);
      this.trace.calls.set(this.place, here.set(title.first, notes.place.namesakes));
    }
    notes.given = given;
    this.lastCall = { from: this.trace.nextOrder(), to: MOST_NOTES };
    return notes;
  }

  /**
   * What the call that has just ended gave. One value that it worked out takes the name of this variable.
   * @param {string} variable
   */
  returned(variable) {
    this.lastCall.to = this.trace.nextOrder();
    return this.renamed(this.trace.returned, this.labels[variable]) ?? this.trace.returned;
  }

  /**
   * The note with a new label, if it was made in the last call and nothing has named it since.
   * @param {Phrase} phrase
   * @param {Label} label
   */
  renamed(phrase, label) {
    const { from, to } = this.lastCall;
    if (!(phrase instanceof Note) || phrase.at.order < from || phrase.at.order >= to || label.isInlined) return null;
    phrase.label = label;
    phrase.isUnnamed = false;
    this.lastCall = { from: 0, to: 0 };
    return phrase;
  }

  /**
   * @param {unknown} result
   * @param {string} variable
   */
  give(result, variable) {
    this.trace.returnedLabel = this.labels[variable];
    return this.end(result, this.of(variable));
  }

  /**
   * @param {object} result
   * @param {string[]} variables
   */
  giveOutputs(result, ...variables) {
    this.trace.returnedLabel = null;
    return this.end(
      result,
      new Built(result, ...fieldsOf(result).flatMap(([name], place) => [name, this.of(variables[place])])),
    );
  }

  /**
   * @param {unknown} result
   * @param {Phrase} phrase
   */
  end(result, phrase) {
    // If it stops early, the reason for that must be given.
    if (this.reasons.length > 1) this.state(new Found(true));
    this.trace.returned = phrase;
    return result;
  }
}
