// How a value came about, before it is put in words.
// Generated code builds a phrase beside each value that it works out. A phrase points at the phrases that it was made
// from, so an explanation can follow them back from the result, and leave out all that did not bear on it.

import { add, compare, divide, isNumber, multiply, subtract } from "./numbers.js";
import { Text } from "./text.js";
import { Row, keyOf } from "./values.js";

/** @typedef {import("./shapes.js").Label} Label */
/** When and where a note was made, and the facts for which the branches around it were taken. */
/** @typedef {{order: number, place: Place | null, reasons: Phrase[]}} Moment */

/** How tightly a phrase holds together, which says where it needs brackets inside another. */
export const Binding = { WORDS: 4, TAIL: 5, SUM: 6, PRODUCT: 7, SIGN: 8, WHOLE: 9 };
// A phrase with more parts than this is not printed inside another.
export const LARGEST_INLINED = 30;
const FLOORS = ["greater", "at_least"];
const CEILINGS = ["less", "at_most"];
const ARITHMETIC = { "+": add, "−": subtract, "×": multiply, "÷": divide };

/**
 * @template T
 * @param {T[]} items
 */
export const withoutRepeats = (items) => [...new Set(items)];
/**
 * @param {unknown} phrase
 * @param {Function[]} kinds
 */
export const isOneOf = (phrase, ...kinds) => kinds.some((kind) => phrase instanceof kind);

/**
 * A value, and the phrases that it was made from. `printed` ones are a part of its own words. Those `behind` it are
 * needed too, and are printed elsewhere. `unsaid` ones made no difference this time, like a zero that was added.
 */
export class Phrase {
  /** @type {Label | null} */
  label = null;
  /**
   * For an input, or a part of one: a key for the input, and then for each step to the part.
   * @type {string[]}
   */
  address = [];
  /**
   * Those of its fields or cells that have been asked for, or that it was built from.
   * @type {Map<string, Phrase>}
   */
  fields = new Map();

  /**
   * @param {any} value
   * @param {Phrase[]} printed
   * @param {Phrase[]} behind
   * @param {Phrase[]} unsaid
   */
  constructor(value, printed = [], behind = [], unsaid = []) {
    this.value = value;
    this.printed = printed;
    this.behind = behind;
    this.unsaid = unsaid;
    /** @type {number} */
    this.size = printed.reduce((size, part) => size + part.size, 1);
    /**
     * Whether it depends on dice.
     * @type {boolean}
     */
    this.byChance = [...printed, ...behind].some((part) => part.byChance);
    /**
     * Whether it depends on either dice or inputs.
     * @type {boolean}
     */
    this.varies = [...printed, ...behind, ...unsaid].some((part) => part.varies);
    /**
     * The phrase without any remarks on it.
     * @type {Phrase}
     */
    this.core = this;
    /**
     * If its core is a copy, what that is a copy of.
     * @type {Phrase}
     */
    this.original = this;
  }

  /**
   * @param {string} name
   * @returns {Phrase}
   */
  part(name) {
    const part = this.fields.get(name) ?? new Part(this instanceof Built ? new Figure(this.value) : this, name);
    this.fields.set(name, part);
    return part;
  }

  // A zero that is added goes without saying, unless it is a roll, or the dice made it the total so far or the
  // number to take away. So does a factor of one, unless it was given or worked out.

  get isIdleTerm() {
    return this.value === 0 && !this.original.printed.some((part) => part instanceof Rolled);
  }

  get cameOfDice() {
    return this.original instanceof Note && this.byChance;
  }

  get isIdleFactor() {
    return this.value === 1 && isOneOf(this.original, Figure, Part) && !this.original.address.length;
  }

  /**
   * @param {Phrase} other
   * @returns {Phrase}
   */
  plus(other) {
    if (other.isIdleTerm) return new Remarked(this, [], [other]);
    return this.isIdleTerm && !this.cameOfDice ? new Remarked(other, [], [this]) : new Arithmetic(this, "+", other);
  }

  /**
   * @param {Phrase} other
   * @returns {Phrase}
   */
  minus(other) {
    return other.isIdleTerm && !other.cameOfDice ? new Remarked(this, [], [other]) : new Arithmetic(this, "−", other);
  }

  /**
   * @param {Phrase} other
   * @returns {Phrase}
   */
  times(other) {
    if (other.isIdleFactor) return new Remarked(this, [], [other]);
    return this.isIdleFactor ? new Remarked(other, [], [this]) : new Arithmetic(this, "×", other);
  }

  /**
   * @param {Phrase} other
   * @returns {Phrase}
   */
  over(other) {
    return other.isIdleFactor ? new Remarked(this, [], [other]) : new Arithmetic(this, "÷", other);
  }
}

/** A value with no working of its own: a number in the rule, a constant, or what is not followed part by part. */
export class Figure extends Phrase {
  /**
   * @param {any} value
   * @param {Label | null} label
   * @param {Phrase[]} behind
   */
  constructor(value, label = null, ...behind) {
    super(value, [], behind);
    this.label = label;
  }
}

/** An item of a list, as a loop or a comprehension goes through it. */
export class Item extends Phrase {
  /**
   * @param {any} value
   * @param {Label | null} label
   * @param {Phrase[]} behind
   */
  constructor(value, label = null, ...behind) {
    super(value, [], behind);
    this.label = label;
    this.varies = true;
  }
}

/** An input of the rule that was asked for, or a record in a list that is one. `at` is where to list it. */
export class Input extends Phrase {
  /**
   * @param {any} value
   * @param {Label} label
   * @param {Moment} at
   * @param {string[]} within
   */
  constructor(value, label, at, within = []) {
    super(value);
    this.label = label;
    this.at = at;
    this.address = [...within, `@${at.order}`];
    this.varies = true;
  }
}

/** A cell of a row, which is printed with that row, or a field of a record. */
export class Part extends Phrase {
  /**
   * @param {Phrase} owner
   * @param {string} name
   */
  constructor(owner, name) {
    if (owner.value instanceof Row) {
      super(owner.value.cells[name], [owner]);
    } else if (isOneOf(owner, Input, Item, Part, Picked)) {
      super(owner.value[name], owner.printed, owner.behind, owner.unsaid);
      if (owner.address.length) this.address = [...owner.address, name];
      this.varies = owner.varies;
    } else {
      super(owner.value[name], [], [owner]);
    }
    this.owner = owner;
    this.name = name;
  }
}

/** An item of a list, or an entry of a map. */
export class Picked extends Phrase {
  /**
   * @param {any} value
   * @param {Phrase} whole
   * @param {Phrase} key
   * @param {Phrase[]} unsaid
   */
  constructor(value, whole, key, unsaid) {
    if (whole.address.length) {
      super(value, [key], [...whole.printed, ...whole.behind], [...unsaid, ...whole.unsaid]);
      this.address = [...whole.address, keyOf(key.value)];
      this.varies = true;
    } else {
      super(value, [key], [whole], unsaid);
    }
    this.whole = whole;
    this.key = key;
  }
}

/** The row for a number, or a random result. Text inside a result has a clause of its own, and is not repeated. */
export class LookedUp extends Phrase {
  /**
   * @param {any} value
   * @param {Phrase[]} keys
   */
  constructor(value, ...keys) {
    super(
      value,
      keys.filter((key) => !(key.value instanceof Text)),
      keys.filter((key) => key.value instanceof Text),
    );
  }
}

/** A cell of a two-way table. */
export class Crossed extends Phrase {
  /**
   * @param {any} value
   * @param {Label} label
   * @param {Phrase} down
   * @param {Phrase} across
   */
  constructor(value, label, down, across) {
    super(value, [down, across]);
    this.label = label;
  }
}

/** A list, from the phrase of each item. `behind` is what chose the items. */
export class Listed extends Phrase {
  /**
   * @param {any} value
   * @param {Phrase[]} items
   * @param {Phrase[]} behind
   */
  constructor(value, items, ...behind) {
    super(value, items.map(WorkedRecord.of), behind);
  }
}

/** A record, or a procedure's result, from the name and the phrase of each field that it was given. */
export class Built extends Phrase {
  /**
   * @param {any} value
   * @param {any[]} namesAndPhrases
   */
  constructor(value, ...namesAndPhrases) {
    super(
      value,
      [],
      namesAndPhrases.filter((_, place) => place % 2),
    );
    this.fields = new Map(this.behind.map((phrase, place) => [namesAndPhrases[2 * place], phrase]));
  }
}

/** A record in a list, printed with the sums for its fields, which have no clause of their own. */
export class WorkedRecord extends Phrase {
  /**
   * @param {Built} record
   * @param {[string, Phrase][]} sums
   */
  constructor(record, sums) {
    super(
      record.value,
      sums.map(([, part]) => part),
      [record],
    );
    this.sums = sums;
  }

  /**
   * @param {Phrase} item
   * @returns {Phrase}
   */
  static of(item) {
    if (!(item instanceof Built)) return item;
    const sums = [...item.fields].filter(([, part]) => isOneOf(part.core, Arithmetic, Words) && isNumber(part.value));
    return sums.length ? new WorkedRecord(item, sums) : item;
  }
}

/** A list, map or record that was `first`, and has since had the `entries` set, by their keys or names. */
export class Changed extends Phrase {
  /**
   * @param {any} value
   * @param {Label} label
   * @param {Phrase} old
   * @param {unknown} key
   * @param {Phrase} entry
   */
  constructor(value, label, old, key, entry) {
    /** @type {Phrase} */
    const first = old instanceof Changed ? old.first : old;
    /** @type {Map<unknown, Phrase>} */
    const entries = new Map(old instanceof Changed ? old.entries : []).set(key, entry);
    super(value, [], [first, ...entries.values()]);
    /** @type {Phrase} */
    this.first = first;
    /** @type {Map<unknown, Phrase>} */
    this.entries = entries;
    this.label = label;
  }

  /** @param {string} name */
  part(name) {
    return this.entries.get(name) ?? this.first.part(name);
  }
}

/**
 * `source` is where the dice came from, unless they are written in the rule. A draw has no dice, and comes from its
 * list.
 */
export class Rolled extends Phrase {
  /**
   * @param {import("./dice.js").Dice | null} dice
   * @param {number[]} faces
   * @param {Phrase} [source]
   * @param {Phrase[]} behind
   */
  constructor(dice, faces, source, behind = []) {
    super(null, source ? [source] : [], behind);
    this.dice = dice;
    this.faces = faces;
    this.byChance = this.varies = true;
  }
}

export class Arithmetic extends Phrase {
  /**
   * @param {Phrase} left
   * @param {keyof typeof ARITHMETIC} sign
   * @param {Phrase} right
   */
  constructor(left, sign, right) {
    super(ARITHMETIC[sign](left.value, right.value), [left, right]);
    this.sign = sign;
  }
}

/** How the operation `name` reads. A comparison has an `opposite`, which is used where it turned out not to hold. */
export class Form {
  /**
   * @param {string} name
   * @param {Text} wording
   * @param {number} binding
   * @param {Form} [opposite]
   */
  constructor(name, wording, binding, opposite) {
    this.name = name;
    this.wording = wording;
    this.binding = binding;
    this.opposite = opposite;
  }

  /**
   * @param {any} value
   * @param {Phrase[]} parts
   */
  of(value, ...parts) {
    return new Words(this.opposite && !value ? this.opposite : this, value, parts);
  }
}

export class Words extends Phrase {
  /**
   * @param {Form} form
   * @param {any} value
   * @param {Phrase[]} parts
   */
  constructor(form, value, parts) {
    super(value, parts);
    this.form = form;
    this.isThreshold = FLOORS.includes(form.name) || CEILINGS.includes(form.name);
    // That a number is not some particular other is seldom worth saying.
    this.isSlight = form.name === "unequal" && !parts.every((part) => part.varies);
  }
}

/** What was found in testing a condition: a list of single facts, each put as it turned out. */
export class Found extends Phrase {
  /**
   * @param {any} value
   * @param {Phrase[]} conditions
   */
  constructor(value, ...conditions) {
    const facts = withoutRepeats(conditions.flatMap(factsIn));
    const weighty = facts.filter((fact) => !isSlight(fact) && !isImplied(fact, facts));
    const said = weighty.length ? weighty : facts;
    super(value, said, [], [...conditions.flatMap(unsaidIn), ...facts.filter((fact) => !said.includes(fact))]);
  }
}

/** A phrase with remarks: the `facts` for which it was chosen, and what bore on it and is left unsaid. */
export class Remarked extends Phrase {
  /**
   * @param {Phrase} phrase
   * @param {Phrase[]} facts
   * @param {Phrase[]} unsaid
   */
  constructor(phrase, facts, unsaid) {
    if (phrase instanceof Remarked) {
      [facts, unsaid] = [
        [...phrase.facts, ...facts],
        [...phrase.unsaid, ...unsaid],
      ];
    }
    super(phrase.core.value, [phrase.core, ...facts], [], unsaid);
    /** @type {Phrase[]} */
    this.facts = facts;
    this.core = phrase.core;
    this.original = phrase.core.original;
  }

  /** @param {string} name */
  part(name) {
    return new Remarked(this.core.part(name), this.facts, this.unsaid);
  }
}

/** A call or a round of a loop, which lines stand under. A round is titled by its item. */
export class Place {
  /**
   * @param {Text | Phrase} title
   * @param {Place | null} outer
   * @param {boolean} isOneOfAlike whether the title tells it from other calls
   */
  constructor(title, outer, isOneOfAlike = false) {
    this.title = title;
    this.outer = outer;
    this.isOneOfAlike = isOneOfAlike;
    /**
     * The calls beside it that have its title, itself included.
     * @type {Place[]}
     */
    this.namesakes = [this];
  }

  get isSide() {
    return this.isOneOfAlike || this.namesakes.length > 1;
  }
}

/**
 * From the outermost to `place` itself.
 * @param {Place | null} place
 * @returns {Place[]}
 */
export const placesAround = (place) => (place ? [...placesAround(place.outer), place] : []);

/**
 * What may become a clause: one setting of a variable or, with no label, something that is only stated.
 * It is its `body`, which is how the value was worked out, because of its `facts`. A condition has only facts.
 */
export class Note extends Phrase {
  /**
   * Which entry of a list or a map it is, if it is one.
   * @type {Phrase | null}
   */
  key = null;

  /**
   * @param {Label | null} label
   * @param {any} value
   * @param {Phrase} written
   * @param {Moment} at
   */
  constructor(label, value, written, at) {
    const working = takenOver(written);
    const { core } = working;
    const isCondition = core instanceof Found || (core instanceof Words && typeof value === "boolean");
    const ownFacts = isCondition ? factsIn(working) : factsFor(working);
    const facts = withoutRepeats([...ownFacts, ...at.reasons]);
    super(value, isCondition ? [] : [core], facts, unsaidIn(working));
    this.isCondition = isCondition;
    this.body = isCondition ? null : core;
    this.ownFacts = ownFacts;
    this.facts = facts;
    this.label = label;
    this.at = at;
    const isSmall = this.size + facts.length < LARGEST_INLINED;
    /** @type {boolean} */
    this.isUnnamed = isSmall && (!label || Boolean(label.isInlined));
    // The first to give a roll a name is no copy of it.
    const givesAName = core.original instanceof Note && core.original.isUnnamed && !this.isUnnamed;
    /** @type {boolean} */
    this.isCopy = isSmall && !givesAName && isOneOf(this.body, Figure, Input, Item, Part, Picked, Note);
    if (this.isCopy) this.original = core.original;
    else if (!this.isUnnamed) this.size = 1;
  }
}

/** States the reasons for a branch, ahead of the roll that is made in it. */
export class WhyRolled extends Note {
  /** @param {Moment} at */
  constructor(at) {
    super(null, true, new Found(true), at);
  }
}

/**
 * A note that is only an unnamed one over again takes over its working. A roll stays one note.
 * @param {Phrase} working
 * @returns {Phrase}
 */
function takenOver(working) {
  const { core } = working;
  if (!(core instanceof Note) || !core.isUnnamed || core.body instanceof Rolled) return working;
  if (!core.body) return new Found(core.value, working);
  return new Remarked(core.body, [...core.facts, ...factsFor(working)], [...core.unsaid, ...unsaidIn(working)]);
}

/**
 * Those for which it was chosen.
 * @param {Phrase} phrase
 */
const factsFor = (phrase) => (phrase instanceof Remarked ? phrase.facts : []);
/**
 * @param {Phrase} phrase
 * @returns {boolean}
 */
const isUnnamedCondition = (phrase) => phrase instanceof Note && phrase.isCondition && phrase.isUnnamed;

/**
 * The single facts that a condition comes down to.
 * @param {Phrase} condition
 * @returns {Phrase[]}
 */
export function factsIn(condition) {
  if (condition instanceof Remarked) return [...factsIn(condition.core), ...condition.facts];
  if (condition instanceof Note && isUnnamedCondition(condition)) return condition.facts;
  return isOneOf(condition, Found) ? condition.printed : [condition];
}

/**
 * What would be lost if the phrase gave way to its core, or to its facts.
 * @param {Phrase} phrase
 * @returns {Phrase[]}
 */
export function unsaidIn(phrase) {
  if (phrase instanceof Remarked) return [...phrase.unsaid, ...unsaidIn(phrase.core)];
  return isOneOf(phrase, Found) || isUnnamedCondition(phrase) ? phrase.unsaid : [];
}

/** @param {Phrase} phrase */
export const remarksOn = (phrase) => (phrase instanceof Remarked ? [...phrase.facts, ...phrase.unsaid] : []);
/** @param {Phrase} fact */
export const isSlight = (fact) => fact instanceof Words && fact.isSlight;
/**
 * What a fact holds against a threshold, if it does.
 * @param {Phrase} fact
 */
export const measuredIn = (fact) => (fact instanceof Words && fact.isThreshold ? fact.printed[0].original : null);
/**
 * One that is written in the rule, with no name.
 * @param {Phrase} phrase
 */
export const isBareNumber = (phrase) =>
  phrase instanceof Figure && !phrase.label && !phrase.varies && isNumber(phrase.value);

/**
 * As "8 is more than 0" is by "8 is more than 5".
 * @param {Phrase} fact
 * @param {Phrase[]} facts
 */
function isImplied(fact, facts) {
  if (!(fact instanceof Words) || !fact.isThreshold) return false;
  const isFloor = FLOORS.includes(fact.form.name);
  return facts.some((other) => {
    if (!(other instanceof Words) || measuredIn(other) !== measuredIn(fact)) return false;
    const order = compare(other.printed[1].value, fact.printed[1].value);
    return (isFloor ? order > 0 : order < 0) && FLOORS.includes(other.form.name) === isFloor;
  });
}
