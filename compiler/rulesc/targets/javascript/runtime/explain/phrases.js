// Expressions in words. Python's `phrases.py` describes each kind of step.

import { Dice } from "../dice.js";
import { RowMap } from "../maps.js";
import { compare, isNumber, negate } from "../numbers.js";
import { bracketed } from "../format/scalars.js";
import { Text, lengthOf } from "../text.js";
import { NO_TEXT, Row, equal, isRecord } from "../values.js";
import { goesWithoutSaying, hasLetters, isNothing } from "../format/formatter.js";
import { LONGEST_ITEMISED } from "./trace.js";

/**
 * @typedef {import("../about/shapes.js").Label} Label
 * @typedef {{kind: string, text: string, cites: Clause[], reasons: string[], tests: Clause[], scope: Clause[],
 *   equation?: [Label, Phrase, string[]]}} Clause
 * @typedef {{
 *   value: any, label: Label, remarks: string[], cites: Clause[], reasons: string[], working: string, form: string,
 *   items: Phrase[], parts: Map<unknown, Phrase>, base?: Phrase, start?: Phrase, source?: Clause, clause?: Clause
 * }} Phrase
 */

/** @type {Label} */
export const NO_LABEL = { name: NO_TEXT };
const NO_PARTS = new Map();
const NONE = /** @type {never[]} */ ([]);
// A list that takes more characters than this goes by its name alone.
const LONGEST_REPEATED = 40;

/** @type {(kind: string, text: string, details?: Partial<Clause>) => Clause} */
export const clauseOf = (kind, text, { cites = NONE, reasons = NONE, tests = NONE, scope = NONE } = {}) => ({
  kind,
  text,
  cites,
  reasons,
  tests,
  scope,
  equation: undefined,
});
/**
 * Every phrase has all its fields, in one order, which is several times quicker than spreading one into another.
 * @type {(value: any, details?: Partial<Phrase>) => Phrase}
 */
export const phraseOf = (value, details = {}) => ({
  value,
  label: details.label ?? NO_LABEL,
  remarks: details.remarks ?? NONE,
  cites: details.cites ?? NONE,
  reasons: details.reasons ?? NONE,
  working: details.working ?? "",
  form: details.form ?? "",
  items: details.items ?? NONE,
  parts: details.parts ?? NO_PARTS,
  base: details.base,
  start: details.start,
  source: details.source,
  clause: details.clause,
});
/** @param {Phrase[]} phrases */
export function cited(phrases) {
  const cites = [];
  for (const phrase of phrases) for (const clause of phrase.cites) cites.push(clause);
  return cites;
}
/** @param {Clause[]} cites */
export const hasDice = (cites) => cites.some((clause) => clause.kind === "roll");
/** @param {unknown} value */
export const isList = (value) => Array.isArray(value) || value instanceof RowMap;
/** @param {any} value @returns {boolean} */
const isCharacter = (value) => isRecord(value) && value.$shape.description.isCharacter === true;
/** @param {Phrase} phrase */
const isProduct = (phrase) => phrase.form === "product" && !phrase.reasons.length;

/**
 * A zero in a sum that no roll was lost in, or a 1 in a product that was neither given nor worked out.
 * @param {Phrase} term @param {boolean} isInSum
 */
function isIdle({ value, working, cites, source, clause }, isInSum) {
  if (hasDice(cites)) return false;
  if (isInSum) return value === 0 && !(working && cites.some((each) => hasDice(each.cites)));
  return value === 1 && !(working || source || clause);
}

/** What phrases rest on when they are not printed themselves. @param {Phrase[]} phrases */
export function followed(phrases) {
  const cites = cited(phrases).filter((clause) => clause.kind !== "input" && clause.kind !== "roll");
  return cites.length > 1 ? [clauseOf("", "", { cites })] : cites;
}

/** The term that working begins with, if it begins with that of `head`. @param {Phrase} head */
const startOf = (head) => (!head.working ? head : head.reasons.length ? undefined : head.start);

/** @param {string} text @param {string[]} remarks */
export function noted(text, ...remarks) {
  const said = [text, "", ...remarks.map((remark) => remark.split(": ").slice(1).join(": "))];
  const kept = [...new Set(remarks)].filter((remark) => !said.includes(remark));
  return kept.length ? `${text} ${bracketed(kept.join(", "))}` : text;
}

export class Phrases {
  /** @type {Map<string, Clause>} */
  #inputs = new Map();
  /** The name of each character that the call is given, which is "" for none, and whether another has it too. */
  #cast = /** @type {Map<string, boolean>} */ (new Map());
  #hasCompany = false;

  /** @param {import("../format/formatter.js").Formatter} values @param {(rule: string, slot: string) => Label} labelOf */
  constructor(values, labelOf) {
    this.values = values;
    this.labelOf = labelOf;
  }

  /** Of an input of the call. @param {any} value */
  introduce(value) {
    if (isCharacter(value)) {
      const name = this.#nameOf(value);
      this.#hasCompany = this.#cast.size > 0;
      this.#cast.set(name, this.#cast.has(name));
    } else if (Array.isArray(value)) {
      for (const item of value) this.introduce(item);
    }
  }

  /** @param {any} record */
  #nameOf({ name }) {
    return name instanceof Text || name instanceof Row ? this.figure(name) : "";
  }

  /** A record's `name`, unless two characters share that. @param {unknown} value */
  title(value) {
    const name = isRecord(value) ? this.#nameOf(value) : "";
    return this.#cast.get(name) ? "" : name;
  }

  /** Of a record or a list of them, which stand for all their fields. @param {unknown} value @returns {string} */
  titles(value) {
    const titles = (Array.isArray(value) ? value : [value]).map((item) => this.title(item));
    return titles.length && titles.every(Boolean) ? this.values.listed(titles, String) : "";
  }

  /** @param {unknown} value */
  who(value) {
    return isCharacter(value) ? this.title(value) : "";
  }

  /** A character is named beside its values wherever there is another. @param {Phrase} owner */
  whose(owner) {
    return this.#hasCompany && isCharacter(owner.value) ? this.name(owner) : "";
  }

  /** @param {Phrase} owner */
  ownedBy(owner) {
    return isCharacter(owner.value) ? this.whose(owner) : this.name(owner);
  }

  /** @param {Phrase} phrase */
  name(phrase) {
    return this.who(phrase.value) || this.values.text(phrase.label.name);
  }

  /** @param {string[]} parts */
  listed(parts) {
    return parts.length > 1
      ? this.values.say("list.and", parts.slice(0, -1).join(", "), parts[parts.length - 1])
      : parts.join("");
  }

  /** Inside working a plus sign would be taken for an addition. @param {unknown} value */
  figure(value, label = NO_LABEL) {
    if (value instanceof Row) return this.values.text(value.label);
    return this.titles(value) || this.values.value(value, label.signed ? { ...label, signed: false } : label);
  }

  /** Words that give the value, and that can stand inside any others. @param {Phrase} phrase @returns {string} */
  term(phrase) {
    const { value, working } = phrase;
    const [name, figure, remarks] = [
      this.name(phrase),
      this.figure(value, phrase.label),
      [...phrase.remarks, ...phrase.reasons],
    ];
    if (this.who(value)) return name;
    if (typeof value === "boolean" && (name || phrase.reasons.length)) return this.listed(this.facts(phrase));
    if (isList(value) && name)
      return noted(name, phrase.source || lengthOf(figure) <= LONGEST_REPEATED ? figure : "", ...remarks);
    if (isList(value)) return noted(bracketed(working || figure), ...remarks);
    if (phrase.form === "evident") return noted(working, ...remarks);
    if (name && (isNumber(value) || value instanceof Dice || isRecord(value)) && !this.title(value))
      return noted(`${name} ${figure}`, ...remarks);
    return noted(figure, name, working, ...remarks);
  }

  /** A term that stands alone. @param {Phrase} phrase */
  stated(phrase) {
    if (!this.name(phrase) || this.who(phrase.value)) return this.term(phrase);
    return noted(this.values.labelled(phrase.label, phrase.value), ...phrase.remarks, ...phrase.reasons);
  }

  /** Working with its total, which more working may follow. @param {Phrase} phrase */
  soFar(phrase, comma = "", isInSum = false) {
    if (!phrase.working || phrase.form === "evident" || phrase.reasons.length) return this.term(phrase);
    const total = phrase.form === "sum" && isInSum ? "" : ` = ${this.figure(phrase.value)}`;
    return noted(phrase.working, ...phrase.remarks) + total + comma;
  }

  /** @param {Phrase} condition */
  facts(condition) {
    if (this.name(condition)) return [this.stated(condition)];
    return condition.working ? [condition.working] : condition.reasons;
  }

  /** A "no" that was not worked out to be so is taken as read, unless the default is yes. @param {Phrase} condition */
  reasons(condition) {
    const isGiven = this.name(condition) && (condition.source ? !condition.source.text : !condition.cites.length);
    return condition.form === "no" || (isGiven && !condition.value) ? [] : this.facts(condition);
  }

  /** A record is shown by the fields that are read. @param {Phrase} phrase */
  asInput(phrase) {
    const text = goesWithoutSaying(phrase.value, phrase.label) || isRecord(phrase.value) ? "" : this.stated(phrase);
    const source = this.#inputs.get(text) ?? clauseOf("input", text);
    this.#inputs.set(text, source);
    return { ...phrase, source, cites: [...phrase.cites, source] };
  }

  /** @param {unknown} value @param {Phrase} whole @param {unknown} place @param {Label} label @param {string} whose */
  part(value, whole, place, label, whose) {
    const [known, owner] = [whole.parts.get(place), whole.base ?? whole];
    if (known) return { ...known, value };
    const cites = owner.source || owner.working || hasDice(owner.cites) ? followed([owner]) : owner.cites;
    const part = phraseOf(value, { label, remarks: [whose, ...owner.remarks], cites });
    return owner.source ? this.asInput(part) : part;
  }

  /** @param {string} sign @param {Phrase} term */
  after(sign, term) {
    const isNegative = compare(term.value, 0) < 0;
    if ("+−".includes(sign) && isProduct(term)) return ` ${sign} ${term.working}`;
    if (isNegative && sign === "+" && !term.working) {
      return ` − ${noted(this.figure(negate(term.value), term.label), this.name(term), ...term.remarks, ...term.reasons)}`;
    }
    return ` ${sign} ${isNegative && (sign === "−" || !this.name(term)) ? bracketed(this.term(term)) : this.term(term)}`;
  }
}

/** @type {Record<string, (words: Phrases, value: any, operands: Phrase[], ...details: any[]) => Phrase>} */
export const EXPRESSIONS = {
  found(words, value, keys, rule, slot = "result") {
    const label = rule ? words.labelOf(rule, slot) : NO_LABEL;
    const [remarks, cites] = [keys.map((key) => words.soFar(key)), cited(keys)];
    return phraseOf(value, { label, remarks: hasDice(cites) ? [remarks.join(", ")] : remarks, cites });
  },
  alone: (words, value, operands) => phraseOf(value, { cites: followed(operands) }),
  same: (words, value, [phrase]) => phrase,
  cell(words, value, [row], table, column, isLabelled) {
    const name = isLabelled ? words.values.named(words.name(row), words.figure(row.value)) : words.figure(row.value);
    const remarks = [hasLetters(name) || !row.remarks.length ? name : "", row.working, ...row.remarks, ...row.reasons];
    return phraseOf(value, { label: words.labelOf(table, column), remarks, cites: row.cites });
  },
  field(words, value, [owner], rule, name, isOwned) {
    let whose = isOwned ? words.ownedBy(owner) : words.whose(owner);
    if (!words.name(owner) && !owner.parts.size) {
      const title = words.values
        .parts(owner.value)
        .find(([, part]) => part instanceof Row || part instanceof Text)?.[1];
      whose = title && title !== value ? words.figure(title) : "";
    }
    return words.part(value, owner, name, words.labelOf(rule, name), whose);
  },
  derived(words, value, [owner], formula) {
    const label = words.labelOf(formula, "result");
    const part = phraseOf(value, { label, remarks: [words.whose(owner)], cites: followed([owner]) });
    return owner.source ? words.asInput(part) : part;
  },
  get(words, value, [owner, key, instead], goesByKey) {
    if (owner.value.has(key.value)) return EXPRESSIONS.entry(words, value, [owner, key], goesByKey);
    const missing = words.values.say("told.missing", words.name(owner) || words.term(owner));
    const remarks = [words.name(instead), ...instead.remarks, missing, ...owner.remarks];
    const cites = [...instead.cites, ...followed([owner, key])];
    return { ...instead, label: { ...instead.label, name: key.value.label }, remarks, cites };
  },
  entry(words, value, [owner, key], goesByKey) {
    const [label, isRow] = [{ ...owner.label, usual: undefined }, key.value instanceof Row];
    const [name, whose] =
      goesByKey || !label.name.first ? [key.value.label, label.name] : [label.name, key.value.label];
    const part = isRow
      ? words.part(value, owner, key.value, { ...label, name }, words.values.text(whose))
      : words.part(value, owner, key.value, label, words.values.say("told.position", words.figure(key.value)));
    return {
      ...part,
      cites: [...part.cites, ...(isRow && !key.working && !key.remarks.some(Boolean) ? key.cites : followed([key]))],
    };
  },
  series(words, value, operands, signs) {
    const isSum = signs[0] === "+";
    const places = [...operands.keys()].filter((place) => !isIdle(operands[place], isSum));
    if (signs[places[0]] !== signs[0]) places.unshift(0);
    const head = operands[places[0]];
    if (places.length === 1) return head;
    let working = isSum && isProduct(head) ? head.working : words.soFar(head, ",", isSum);
    for (const place of places.slice(1)) working += words.after(signs[place], operands[place]);
    const isPlain = !isSum && compare(head.value, 0) >= 0 && (!head.working || head.form === "evident");
    return phraseOf(value, {
      cites: cited(places.map((place) => operands[place])),
      working,
      form: isPlain ? "product" : "",
      start: startOf(head),
    });
  },
  tail(words, value, [head, ...others], key, isAlwaysTold) {
    if (equal(value, head.value) && !isAlwaysTold) return head;
    const soFar = words.soFar(head);
    const working = words.values.say(key, soFar, ...others.map((other) => words.term(other)));
    return phraseOf(value, {
      cites: cited([head, ...others]),
      working,
      start: working.startsWith(`${soFar},`) ? startOf(head) : undefined,
    });
  },
  words(words, value, operands, key, isOneList) {
    const terms = operands.map((operand) => words.term(operand));
    const working = words.values.say(key, ...(isOneList ? [words.listed(terms)] : terms));
    const start = working.startsWith(`${terms[0]} `) && !operands[0].working ? operands[0] : undefined;
    return phraseOf(value, { cites: cited(operands), working, start });
  },
  extreme(words, value, [whole], key) {
    if (whole.value.length > 1) return EXPRESSIONS.words(words, value, [whole], key);
    return phraseOf(value, { remarks: [words.name(whole), whole.working], cites: whole.cites });
  },
  total(words, value, [whole]) {
    if (!whole.items.length)
      return EXPRESSIONS[whole.value.length ? "words" : "alone"](words, value, [whole], "op.sum");
    const found = EXPRESSIONS.series(words, value, whole.items, "+".repeat(whole.items.length));
    return { ...found, cites: [...found.cites, ...(whole.base?.cites ?? [])] };
  },
  items(words, value, items, behind = []) {
    if (!items.length || items.length > LONGEST_ITEMISED)
      return phraseOf(value, { cites: followed([...items, ...behind]) });
    const base = phraseOf(null, { cites: followed(behind) });
    const working = words.values.listed(items, (item) => words.term(item));
    return phraseOf(value, { cites: cited([...items, base]), working, form: "evident", items, base });
  },
  join(words, value, lists) {
    if (lists.some((each) => !isNothing(each.value) && !each.items.length))
      return EXPRESSIONS.words(words, value, lists, "op.join");
    const items = lists.flatMap((each) => each.items);
    return EXPRESSIONS.items(words, value, items, lists);
  },
  record(words, value, fields, ...names) {
    return phraseOf(value, {
      cites: followed(fields),
      parts: new Map(names.map((name, place) => [name, fields[place]])),
    });
  },
  choice(words, value, [condition, chosen]) {
    if (typeof value === "boolean") return EXPRESSIONS.logic(words, value, [condition, chosen]);
    const reasons = [...chosen.reasons, ...words.reasons(condition)];
    return { ...chosen, reasons, cites: cited([condition, chosen]), clause: undefined };
  },
  logic(words, value, operands, settles) {
    // The others only say why the choice was offered.
    if (operands.at(-1)?.form === "chosen") return phraseOf(value, { cites: cited(operands), form: "no" });
    const reached = Number(value) === settles ? operands.slice(-1) : operands;
    const telling = reached.filter((each) => words.reasons(each).length);
    const known = new Set(cited(telling.filter((each) => each.form !== "weak")));
    const news = telling.filter(
      ({ form, cites }) => form !== "weak" || !known.size || cites.some((each) => !known.has(each)),
    );
    const [deciding, form] = news.length ? [news, ""] : [reached, "no"];
    return phraseOf(value, { cites: cited(deciding), reasons: deciding.flatMap((each) => words.facts(each)), form });
  },
  fact(words, value, operands, ...keys) {
    const [key, terms] = [keys[Number(value)], operands.map((operand) => words.term(operand))];
    return phraseOf(value, {
      cites: cited(operands),
      reasons: [key ? words.values.say(key, ...terms) : words.stated(operands[0])],
      form: key === "op.unequal" ? "weak" : "",
    });
  },
};
