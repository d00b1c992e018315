// Goes through a trace, and makes a clause of each statement. Python's `clauses.py` describes each kind of step.

import { Dice } from "../dice.js";
import { withoutStop } from "../text.js";
import { Row, equal, hasParts, isRecord } from "../values.js";
import { hasLetters, isNothing, isUsual } from "../format/formatter.js";
import { changesInWords } from "./changes.js";
import { EXPRESSIONS, NO_LABEL, Phrases, cited, clauseOf, followed, hasDice, noted, phraseOf } from "./phrases.js";
import { rollInWords } from "./rolls.js";

/**
 * @typedef {import("./phrases.js").Clause} Clause
 * @typedef {import("./phrases.js").Phrase} Phrase
 * @typedef {import("./phrases.js").Label} Label
 * @typedef {{variable: string, role: string, label: Label, phrase: Phrase}} Output
 * @typedef {{site: number, title: string, qualifier: string, given: (Phrase | undefined)[]}} Call
 * @typedef {Call & {
 *   plan: import("./trace.js").Plan, scope: Clause[], variables: Record<string, Phrase>,
 *   waiting: Record<number, Phrase[]>, tests: Record<number, Clause>, loops: {items: Phrase, count: number}[],
 *   origin: string
 * }} Frame
 */

// These only hand a value on, so an input that they take has not yet had a say.
const HAND_ON = ["set", "copy", "change", "argument", "call", "field", "derived", "entry", "get", "same", "loop"];

/** Without those that the clauses which they rest on have said. @param {string[]} facts @param {Clause[]} cites */
export function news(facts, cites) {
  if (hasDice(cites)) return facts; // two rolls that read alike are still two
  const said = cites.flatMap(({ kind, text, reasons }) => (kind === "input" ? [] : [text, ...reasons])).filter(Boolean);
  return facts.filter((fact) => !said.some((text) => starts(fact, text) || starts(text, fact)));
}

/** Whether it is `start`, with at most a remark after it. @param {string} text @param {string} start */
const starts = (text, start) => text === start || text.startsWith(`${start} (`) || text.startsWith(`${start} [`);

export class Clauses extends Phrases {
  clauses = /** @type {Clause[]} */ ([]);
  given = /** @type {Set<Clause>} */ (new Set());
  effects = /** @type {Clause[]} */ ([]);
  outputs = /** @type {Output[]} */ ([]);
  scope = /** @type {Clause[]} */ ([]);
  frames = /** @type {Frame[]} */ ([]);
  notes = /** @type {Clause[]} */ ([]);
  call = /** @type {Call} */ ({ site: 0, title: "", qualifier: "", given: [] });
  number = 0;
  /** What the latest roll was for, what was rolled, and how it fell. */
  lastRoll = { name: NO_LABEL.name, within: "", source: null, faces: /** @type {number[]} */ ([]) };

  /** @param {import("./trace.js").Trace} trace */
  read(trace) {
    for (const [number, value] of trace.events) {
      if (typeof number !== "number") {
        this.enter(number, value);
        continue;
      }
      const { plan, waiting } = this.frame;
      this.number = number;
      const phrase = this.run(plan.steps[number - 1], value);
      if (phrase) (waiting[number] ??= []).push(phrase);
    }
    return this;
  }

  get frame() {
    return this.frames[this.frames.length - 1];
  }

  /** @param {any[]} step @param {unknown} value @returns {any} */
  run([kind, operands, ...details], value) {
    return (STATEMENTS[kind] ?? EXPRESSIONS[kind])(
      this,
      value,
      this.take(operands, value, !HAND_ON.includes(kind)),
      ...details,
    );
  }

  /** A step that was not reached has no phrase, and the item of a list has one for each time. @param {any[]} operands @param {unknown} [value] */
  take(operands, value, hasSay = true) {
    const { variables, waiting } = this.frame;
    const found = /** @type {Phrase[]} */ ([]);
    for (const each of operands) {
      if (typeof each === "number") for (const phrase of waiting[each]?.splice(0) ?? []) found.push(phrase);
      else if (typeof each === "string") found.push(variables[each]);
      else
        found.push(typeof each[0] === "number" ? EXPRESSIONS.found(this, each[0], [], each[1]) : this.run(each, value));
    }
    for (const { source } of hasSay ? found : []) if (source) this.given.add(source);
    return found;
  }

  /** @param {string} variable */
  label(variable) {
    const { labels = {}, rule } = this.frame.plan;
    return Object.hasOwn(labels, variable) ? labels[variable] : this.labelOf(rule.id, variable);
  }

  /** @param {string} kind @param {string} text @param {Phrase} phrase @param {number[]} numbers of its tests */
  add(kind, text, { cites, reasons }, numbers = []) {
    const clause = clauseOf(kind, text, {
      cites,
      reasons,
      tests: numbers.map((number) => this.frame.tests[number]),
      scope: this.scope,
    });
    this.clauses.push(clause, ...this.notes.splice(0));
    return clause;
  }

  /** @param {unknown} value */
  notesOn(value) {
    const rows = (Array.isArray(value) ? value : [value])
      .filter((row) => row instanceof Row)
      .filter((row) => row.text.first);
    const texts = rows.map((row) => this.values.named(this.figure(row), this.values.text(row.text)));
    return texts.map((text) => clauseOf("note", text, { scope: this.scope }));
  }

  /** @param {Label} label @param {Phrase} phrase @param {string[]} about */
  equation(label, phrase, about = []) {
    const [name, origin, value] = [this.values.text(label.name), this.values.text(phrase.label.name), phrase.value];
    const figure = value instanceof Row ? this.figure(value) : this.titles(value) || this.values.value(value, label);
    if (typeof value === "boolean") return name ? noted(this.values.labelled(label, value), ...about) : figure;
    const { start } = phrase;
    let { working } = phrase;
    if (start && this.name(start) === name) {
      // A running total is not named twice.
      const remarks = start.remarks.filter((each) => !about.includes(each));
      working = this.term({ ...start, label: { ...start.label, name: NO_LABEL.name }, remarks }) + this.rest(phrase);
    }
    let text = noted(working || figure, origin === name ? "" : origin, ...phrase.remarks);
    if (working && phrase.form !== "evident") text += ` = ${figure}`;
    return name ? this.values.named(noted(name, ...about), text) : text;
  }

  /** @param {Label} label @param {Phrase} phrase @param {boolean} isQuiet @param {number[]} tests @param {string[]} about */
  define(label, phrase, isQuiet, tests = [], about = []) {
    const { value, working, parts, base } = phrase;
    const [origin, isRolled, isFlag] = [this.name(phrase), hasDice(phrase.cites), typeof value === "boolean"];
    const isTold = origin === this.values.text(label.name) && (phrase.clause || phrase.source || !phrase.cites.length);
    const isUnset = value === null && !phrase.remarks.some(Boolean);
    if ((isQuiet || isTold || isUnset) && !(working || phrase.reasons.length || about.length || isRolled)) {
      return origin ? phrase : { ...phrase, label };
    }
    if (phrase.source) this.given.add(phrase.source);
    const reasons = isFlag ? this.facts(phrase) : phrase.reasons;
    const isDecided = isRolled || (isFlag && !origin && news(reasons, phrase.cites).length > 0);
    const kind = isDecided ? "decided" : working ? "worked" : "plain";
    const clause = this.add(kind, this.equation(label, phrase, about), { ...phrase, reasons }, tests);
    clause.equation = [label, phrase, about];
    return phraseOf(value, { label, remarks: about, cites: [clause], parts, base, clause });
  }

  /** Its working, after the term that it starts with. @param {Phrase} phrase */
  rest({ working, start }) {
    return working.slice(start ? this.term(start).length : 0);
  }

  /**
   * Has `second` take in `first`, if that is its total so far, or a roll or a value that it alone reads.
   * @param {Clause} first @param {Clause[]} tests @param {Clause} second @param {boolean} isOnlyReader
   */
  carryOn(first, tests, second, isOnlyReader) {
    if (!first.equation || !second.equation || first.scope.at(-1) !== second.scope.at(-1)) return false;
    const [[own, before, whose], [label, after, about]] = [first.equation, second.equation];
    if (whose.some(Boolean) && !equal(whose, about)) return false;
    if (after.clause === first && isOnlyReader) {
      second.equation = [label, { ...before, remarks: [...before.remarks, ...after.remarks] }, about];
      [second.kind, second.reasons] = [first.kind, [...first.reasons, ...second.reasons]];
    } else if (before.working && after.start?.clause === first && !first.reasons.length && !tests.length) {
      // The reason that follows would seem to be the first's too.
      if (!first.tests.every((test) => second.tests.includes(test))) return false;
      const isRoll = before.form === "evident" || before.form === "sum";
      if (this.values.text(own.name) !== this.values.text(label.name) && !(isOnlyReader && isRoll)) return false;
      const rest = this.rest(after);
      const working = this.soFar(before, rest[0] === "," ? "" : ",", "+−".includes(rest.slice(1, 2))) + rest;
      [second.kind, second.equation] = ["worked", [label, { ...after, working, start: before.start }, about]];
    } else {
      return false;
    }
    [second.text, second.cites] = [this.equation(...second.equation), [...first.cites, ...second.cites]];
    return true;
  }

  /** The row whose effect is being run, also inside a rule that it has called. */
  get origin() {
    return this.frames.findLast((frame) => frame.origin)?.origin ?? "";
  }

  /**
   * The old value is not given twice, and a bare figure, as in "+ 1", adds nothing to what is plain to see.
   * @param {string} changes @param {Phrase} old @param {Phrase} now @param {number[]} tests
   */
  news(changes, old, now, tests) {
    if (hasParts(now.value))
      return this.add("change", noted(changes, this.origin), { ...now, cites: followed([now]) }, tests);
    const isNamed = !["", this.name(old)].includes(this.name(now));
    let working = isNamed ? this.term(now) : now.working && noted(now.working, ...now.remarks);
    if (now.start && [this.name(old), ...old.remarks].includes(this.name(now.start)) && /^[ ,]/.test(this.rest(now))) {
      working = noted(this.rest(now).replace(/^[ ,]+/, ""), ...now.remarks);
    }
    return this.add("change", noted(changes, hasLetters(working) ? working : "", this.origin), now, tests);
  }

  /** These tests left the outputs unset. @param {string[]} outputs @param {number[]} tests */
  keep(outputs, tests) {
    const { variables } = this.frame;
    for (const name of tests.length ? outputs : []) {
      if (!variables[name]?.cites.every((clause) => clause.kind === "kept")) continue;
      const phrase = phraseOf(variables[name].value);
      const clause = this.add("kept", this.equation(this.label(name), phrase), phrase, tests);
      variables[name] = { ...variables[name], cites: typeof phrase.value === "boolean" ? [clause] : [], clause };
    }
  }

  /** @param {import("./trace.js").Plan} plan @param {unknown[]} values */
  enter(plan, values) {
    const { site, title, given } = this.call;
    const variables = Object.create(null);
    this.frames.push({
      ...this.call,
      plan,
      scope: this.scope,
      variables,
      waiting: {},
      tests: {},
      loops: [],
      origin: "",
    });
    if (!site) this.introduce(values);
    if (title) this.scope = [...this.scope, clauseOf("heading", title, { scope: this.scope })];
    plan.inputs.forEach((name, place) => {
      const [label, value] = [this.label(name), values[place]];
      const phrase = phraseOf(value, {
        label,
        remarks: isUsual(value, label) ? [this.values.text(label.usualName)] : [],
      });
      variables[name] = site ? (given[place] ?? phrase) : this.asInput(phrase);
    });
  }
}

/** @type {Record<string, (found: Clauses, value: any, operands: Phrase[], ...details: any[]) => Phrase | void>} */
const STATEMENTS = {
  argument: (found, value, [phrase], rule, slot) => found.define(found.labelOf(rule, slot), phrase, true),
  call(found, value, operands, marks, form, name) {
    const label = form === "rule" ? found.labelOf(name, "") : form === "variable" ? found.label(name) : NO_LABEL;
    const title = found.values.text(label.name);
    let qualifier = form === "rule" ? "" : title;
    if (form === "row")
      qualifier = operands[0].value instanceof Row ? found.figure(operands[0].value) : found.whose(operands[0]);
    const given = [...marks].map((mark) => (mark === "x" ? operands.shift() : undefined));
    found.call = { site: found.number, title, qualifier, given };
  },
  leave(found, value, operands, tests, ...pairs) {
    const { plan, site, title, qualifier, scope, variables } = found.frame;
    const leads = pairs.filter(([, role]) => role === "lead" || role === "result").map(([name]) => name);
    const failed = pairs
      .filter(([name, role]) => role === "guard" && variables[name].value === false)
      .map(([name]) => name);
    if (title)
      found.add(
        "instruction",
        "",
        EXPRESSIONS.alone(found, null, found.take(failed.length ? failed : leads.slice(0, 1))),
      );
    found.keep(leads, tests);
    const outputs = pairs.map(([variable, role]) => ({
      variable,
      role,
      label: found.label(variable),
      phrase: variables[variable],
    }));
    const only = outputs.length === 1 ? outputs[0].role : "";
    if (only !== "outputs") found.outputs = outputs;
    const row = qualifier && !title ? cited(found.take(plan.inputs.slice(0, 1))) : [];
    const parts = outputs.map(({ phrase }) =>
      phrase.source
        ? phrase
        : {
            ...phrase,
            remarks: [...phrase.remarks, qualifier],
            cites: [...phrase.cites, ...row],
          },
    );
    const isBare = only === "result" || only === "outputs";
    const result = isBare ? parts[0] : EXPRESSIONS.record(found, value, parts, ...pairs.map(([name]) => name));
    found.frames.pop();
    found.scope = scope;
    if (found.frame) (found.frame.waiting[site] ??= []).push(result);
  },
  set(found, value, [operand], name, quiet = 0, ...tests) {
    const isQuiet = [false, true, found.frames.length > 1, !operand?.clause][quiet];
    const [{ variables, origin }, label, phrase] = [found.frame, found.label(name), phraseOf(value, operand)];
    if (origin && !isQuiet) {
      // It is told even if it only passes on another value.
      const about = typeof value === "boolean" ? [origin] : phrase.working ? [] : [""];
      const told = { ...phrase, remarks: [...phrase.remarks, origin], clause: undefined, source: undefined };
      const [before, after] = [variables[name], found.define(label, told, false, tests, about)];
      variables[name] = after;
      if (after.clause && before && !equal(before.value, value)) found.effects.push(after.clause);
    } else {
      variables[name] = found.define(label, phrase, isQuiet, tests);
    }
  },
  copy(found, value, operands, name) {
    const isTerm = operands.length && !operands[0].working;
    found.frame.variables[name] = isTerm ? phraseOf(value, operands[0]) : EXPRESSIONS.alone(found, value, operands);
  },
  effect(found, row, operands, table) {
    const name = table ? found.figure(row) : "";
    found.frame.origin =
      hasLetters(name) || !table ? name : `${found.values.text(found.labelOf(table, "").name)} ${name}`;
  },
  change(found, value, [changed, ...keys], name, path, form, ...tests) {
    const [rest, owners, places] = [[...keys], [found.frame.variables[name]], /** @type {unknown[]} */ ([])];
    if (equal(value, owners[0].value)) return;
    for (const [rule, field] of path) {
      const [owner, key] = [owners[0], rule ? phraseOf(field) : /** @type {Phrase} */ (rest.shift())];
      const part = rule && found.part(null, owner, field, found.labelOf(rule, field), found.ownedBy(owner));
      owners.unshift(part || EXPRESSIONS.entry(found, null, [owner, key]));
      places.unshift(key.value);
    }
    const [old, whole] = [owners[0], found.frame.variables[name]];
    const [{ label, remarks }, now] = [old, { ...changed, cites: [...changed.cites, ...followed(keys)] }];
    /** @type {Phrase} */
    let part;
    if (form === "news" || (form === "copy" && now.working)) {
      // A record with no name of its own is known by where it was taken from.
      const called = noted(found.name(whole), ...(isRecord(value) ? whole.remarks : []));
      const clause = found.news(changesInWords(found, called, whole.label, whole.value, value), old, now, tests);
      part = phraseOf(now.value, { label, remarks, cites: [clause], clause });
    } else if (form) {
      part = phraseOf(now.value, { label, remarks, cites: followed([now]), parts: now.parts, base: now.base });
    } else {
      part = found.define(label, { ...now, remarks: [...now.remarks, found.origin] }, false, tests, [...remarks, ""]);
    }
    owners.slice(1).forEach((owner, depth) => {
      const [base, parts] = [owner.base ?? owner, new Map(owner.parts).set(places[depth], part)];
      part = phraseOf(value, {
        label: owner.label,
        remarks: owner.remarks,
        cites: followed([base, ...parts.values()]),
        parts,
        base,
      });
    });
    found.frame.variables[name] = part;
  },
  test(found, holds, [operand], ...unset) {
    const condition = { ...operand, reasons: found.reasons(operand) };
    found.frame.tests[found.number] = found.add("test", "", condition);
    found.keep(unset[Number(holds)] ?? [], [found.number]);
  },
  say: (found, text, operands, kind, ...tests) =>
    phraseOf(text, { cites: [found.add(kind, noted(found.figure(text), found.origin), phraseOf(text), tests)] }),
  loop(found, value, [items]) {
    found.frame.loops.push({ items, count: 0 });
  },
  round(found, item, operands, name) {
    const { loops, variables } = found.frame;
    const [label, loop] = [found.label(name), loops[loops.length - 1]];
    const outer = loop.count++ ? found.scope.slice(0, -1) : found.scope;
    let heading = (variables[name] = phraseOf(item, { label, cites: followed([loop.items]) }));
    if (hasParts(item)) {
      heading = phraseOf(loop.count, { label: { name: label.name } });
      variables[name] = { ...EXPRESSIONS.entry(found, item, [loop.items, heading]), label, remarks: [] };
    } else if (loop.items.source) {
      found.given.add(loop.items.source);
    }
    found.scope = [
      ...outer,
      clauseOf("heading", found.who(item) || found.stated(heading), { cites: followed([loop.items]), scope: outer }),
    ];
  },
  cut_short(found, value, operands, test) {
    found.add("instruction", found.values.say("told.no_more_rounds"), phraseOf(null), [test]).scope = found.scope.slice(
      0,
      -1,
    );
  },
  end(found) {
    if (found.frame.loops.pop()?.count) found.scope = found.scope.slice(0, -1);
  },
  roll(found, [value, faces], [source, ...count], purpose) {
    let phrase;
    if (source.value instanceof Dice) {
      const remarks = [found.name(source), source.working, ...source.remarks, ...source.reasons];
      phrase = phraseOf(value, {
        ...rollInWords(source.value, faces, value, found.values),
        remarks,
        cites: source.cites,
      });
    } else {
      const working = found.values.say(
        "told.drawn",
        found.titles(value) || found.values.value(value),
        found.name(source) || found.term(source),
      );
      const cites = [...(found.name(source) ? followed([source]) : source.cites), ...cited(count)];
      phrase = phraseOf(value, { working, form: "evident", remarks: count.map((each) => found.term(each)), cites });
    }
    const clause = found.add("roll", found.equation(found.label(purpose), phrase), phrase);
    found.lastRoll = {
      name: found.label(purpose).name,
      within: found.scope.at(-1)?.text ?? "",
      source: source.value,
      faces,
    };
    found.notes.push(...found.notesOn(value));
    return { ...phrase, cites: [...phrase.cites, clause] };
  },
  chosen(found, [value, made], operands, variable) {
    if (!made) return phraseOf(value, { form: "no" });
    const [{ values }, { offer, text, taken }] = [found, /** @type {import("../choices/chooser.js").Made} */ (made)];
    const { keys, nameOf } = offer.question;
    const label = variable && !keys ? found.label(variable) : undefined;
    const names =
      offer
        .itemsOf(taken)
        .map((item) => values.text(nameOf(item)))
        .join(", ") || values.say("list.empty");
    const who = values.text(offer.question.who ?? undefined);
    const asked = keys ? values.say("told.options") : withoutStop(values.text(text));
    const told = label
      ? noted(values.named(values.text(label.name), names), values.say("told.chosen"), who)
      : values.named(noted(asked, who), names);
    const clause = found.add("choice", noted(told, found.origin), phraseOf(value));
    return phraseOf(value, label ? { label, cites: [clause], clause } : { form: "chosen" });
  },
  lookup(found, row, keys) {
    if (hasDice(keys[0].cites)) found.notes.push(...found.notesOn(row));
    return EXPRESSIONS.found(found, row, keys);
  },
  each: (found, value, items, behind, reads) =>
    EXPRESSIONS.items(
      found,
      value,
      items,
      found.take(items.length || isNothing(value) ? behind : [...behind, ...reads]),
    ),
};
