// Slices back from the outputs to the clauses that explain them, and sets those out as lines. Python's `layout.py` says
// when each kind of clause is printed.

import { lengthOf, oneLine } from "../text.js";
import { Row, equal, isRecord } from "../values.js";
import { goesWithoutSaying } from "../format/formatter.js";
import { changesInWords } from "./changes.js";
import { news } from "./clauses.js";
import { hasDice, isList } from "./phrases.js";

/**
 * @typedef {import("./phrases.js").Clause} Clause
 * @typedef {import("./clauses.js").Clauses} Clauses
 * @typedef {import("./clauses.js").Output} Output
 * @typedef {{depth: number, text: string, isChange?: boolean}} Step
 * @typedef {{clause: Clause, text: string}} Printed
 * @typedef {Step & {clauses: Clause[]}} Line
 */

const WIDTH = 140;
// A longer explanation has its lines filled, so that it fits in a chat.
const MOST_AIRY_LINES = 4;
const LONGEST_BRIEF = 240;
/** @param {Clause} clause */
const asItIs = (clause) => ({ clause, text: clause.text });
/** @param {Clause[]} first @param {Clause[]} second */
const isSameScope = (first, second) => first[first.length - 1] === second[second.length - 1];

/** The lines, with the summary first, and the main roll. @param {string} name @param {Clauses} found @param {Map<string, unknown>} inputs */
export function setOut(name, found, inputs, listsChanges = false) {
  const visible = found.outputs.filter(({ role }) => role !== "hidden");
  const shown = visible.filter((output) => isShown(output, inputs.get(output.variable)));
  const outputs = shown.length ? shown : visible.slice(0, 1);
  const printed = printedOf(found, slice(found, outputs), outputs);
  if (outputs[0]?.role === "row") {
    const [{ value }, summary] = [outputs[0].phrase, printed.findLast(({ clause }) => clause.kind !== "note")?.text];
    const cells = value instanceof Row ? found.values.cells(value) : [];
    return {
      steps: [{ depth: 0, text: oneLine(summary ?? "") }, ...cells.flatMap((cell) => broken(1, cell))],
      mainRoll: "",
    };
  }
  const notes = outputs.flatMap(({ phrase }) => (phrase.source ? [] : found.notesOn(phrase.value)));
  printed.push(...notes.map(asItIs));
  let lines = linesOf(printed, false);
  if (lines.length > MOST_AIRY_LINES) lines = linesOf(printed, true);
  const steps = [
    ...summaryOf(name, found, outputs, inputs, listsChanges),
    ...lines.flatMap(({ depth, text }) => broken(depth, text)),
  ];
  return { steps, mainRoll: oneLine(mainRollOf(printed)) };
}

/** Of a call that has paused. It has no result yet, so all that it holds may matter. @param {string} name @param {Clauses} found */
export function setOutSoFar(name, found) {
  const phrases = found.frames
    .flatMap(({ variables }) => Object.values(variables))
    .flatMap((each) => (each.parts.size && !each.base ? [...each.parts.values()] : [each]))
    .filter(({ source }) => !source);
  const held = phrases.map((phrase) => ({ variable: "", role: "", label: phrase.label, phrase }));
  const lines = linesOf(printedOf(found, slice(found, held), held), false);
  return [{ depth: 0, text: oneLine(name) }, ...lines.flatMap(({ depth, text }) => broken(depth, text))];
}

/** @param {Output} output @param {unknown} before */
function isShown({ role, label, phrase: { value, clause } }, before) {
  if (role === "guard") return value === false;
  if (role === "updated") return !equal(value, before);
  if (role === "result" || role === "row" || (role === "lead" && value !== null)) return true;
  const isNews = isRecord(before) ? !equal(value, before) : !goesWithoutSaying(value, label);
  return isNews || clause?.kind === "worked" || clause?.kind === "decided";
}

/** Every roll is kept too, and each test of a figure that would otherwise be seen nowhere. @param {Clauses} found @param {Output[]} outputs */
function slice({ clauses, given, effects }, outputs) {
  const needed = /** @type {Set<Clause>} */ (new Set());
  /** A loop may make a chain of any length, so this does not recurse. @param {(Clause | undefined)[]} waiting */
  const need = (waiting) => {
    while (waiting.length) {
      const clause = waiting.pop();
      if (!clause || needed.has(clause)) continue;
      needed.add(clause);
      for (const each of [...clause.cites, ...clause.tests, ...clause.scope.slice(-1)]) waiting.push(each);
    }
  };
  need(outputs.flatMap(({ phrase }) => [...phrase.cites, phrase.clause]));
  need(effects);
  need(clauses.filter(({ kind }) => ["instruction", "change", "choice", "note"].includes(kind)));
  // For each clause, a figure that only it may lead to. Inside a call or a round, it is shorter just to list an input.
  const figures = new Map();
  for (const clause of clauses.filter((each) => !needed.has(each))) {
    const inputs = clause.scope.length ? [] : clause.cites.filter((each) => given.has(each) && !needed.has(each));
    const behind =
      figures.get(clause.cites.find((each) => figures.has(each))) ?? inputs.find(({ text }) => /[0-9]/.test(text));
    const figure = clause.kind === "worked" || hasDice(clause.cites) ? clause : behind;
    if (figure) figures.set(clause, figure);
  }
  for (const clause of clauses.toReversed()) {
    const isNews = clause.kind === "test" && figures.has(clause) && !needed.has(figures.get(clause));
    if (hasDice(clause.cites) || isNews) need([clause]);
  }
  need(clauses.flatMap(({ kind, cites }) => (kind === "roll" ? cites : [])));
  return needed;
}

/** A test is told as the reason for the clause after it, if it can be. @param {Clauses} found @param {Set<Clause>} needed @param {Output[]} outputs */
function printedOf(found, needed, outputs) {
  const shown = found.clauses.filter(
    (each) => (each.text || each.reasons.length) && needed.has(each) !== (each.kind === "roll"),
  );
  const readers = new Map();
  for (const { cites } of [...shown, ...outputs.map(({ phrase }) => phrase)]) {
    for (const cite of cites) readers.set(cite, (readers.get(cite) ?? 0) + 1);
  }
  /** @type {[Clause, Clause[]][]} */
  const told = [...found.given].filter((clause) => !needed.has(clause)).map((clause) => [clause, []]);
  for (const clause of shown) {
    const tests = [];
    while (told.length && clause.tests.includes(told[told.length - 1][0])) tests.unshift(told.splice(-1)[0][0]);
    const last = told.at(-1);
    if (last && found.carryOn(...last, clause, readers.get(last[0]) === 1)) tests.unshift(...told.splice(-1)[0][1]);
    told.push([clause, tests]);
  }
  return told
    .map(([clause, tests]) => ({ clause, text: withReasons(found, clause, tests) }))
    .filter(({ text }) => text);
}

/** The reason for a roll is no reason for how it came out, so it goes first. @param {Clauses} found @param {Clause} clause @param {Clause[]} tests */
function withReasons(found, { kind, text, reasons, cites }, tests) {
  let [own, facts] = [news(reasons, cites), tests.flatMap((test) => news(test.reasons, test.cites))];
  if (kind === "test") return found.listed(own);
  if (!own.length && !facts.length && !["worked", "decided", "change"].includes(kind)) {
    // Only a bare value needs to be reminded of what led to it, and then only of the last thing.
    [own, facts] = [reasons.slice(0, 1), reasons.length ? [] : (tests.at(-1)?.reasons ?? [])];
  }
  const goesFirst = ["decided", "problem", "instruction", "change"].includes(kind);
  const all = [...own, ...(goesFirst ? [] : facts)];
  const after = hasDice(cites) || tests.some((test) => hasDice(test.cites)) ? all : [...new Set(all)];
  if ((after.length || kind === "kept") && after.every((reason) => reason.startsWith(text))) return "";
  const told = after.length ? found.values.say("told.because", text, found.listed(after)) : text;
  return facts.length && goesFirst ? `${found.values.say("told.since", found.listed(facts))} ${told}` : told;
}

/** @param {string} name @param {Clauses} found @param {Output[]} outputs @param {Map<string, any>} inputs @param {boolean} listsChanges */
function summaryOf(name, found, outputs, inputs, listsChanges) {
  const { values } = found;
  const goesLast = (/** @type {Output} */ { role, phrase }) => Number(role !== "updated" && isList(phrase.value));
  const ordered = outputs.toSorted((first, second) => goesLast(first) - goesLast(second));
  const parts = ordered.map(({ variable, role, label, phrase: { value } }) => {
    const [before, ownName] = [inputs.get(variable), values.text(label.name)];
    if (role === "updated") return changesInWords(found, ownName, label, before, value) || values.say("told.unchanged");
    if (isRecord(value) && value.$shape === before?.$shape && !equal(value, before)) {
      const changes = values.parts(value).filter(([, now], place) => !equal(now, values.parts(before)[place][1]));
      return values.named(ownName, changes.map((change) => values.labelled(...change)).join(", "));
    }
    if (variable === "problems" && value?.length > 1) return `${ownName} (${value.length})`;
    return outputs.length === 1 && ownName === name ? values.value(value, label) : values.labelled(label, value);
  });
  if (listsChanges) {
    const [changes, others] = [true, false].map((wanted) =>
      parts.filter((_, place) => (ordered[place].role === "updated") === wanted),
    );
    const first = others.length ? values.named(name, others.join("; ")) : name;
    return [
      { depth: 0, text: oneLine(first) },
      ...changes.map((text) => ({ depth: 1, text: oneLine(text), isChange: true })),
    ];
  }
  let fitting = parts.length;
  while (fitting > 1 && lengthOf(values.named(name, parts.slice(0, fitting).join("; "))) > WIDTH) fitting--;
  const first = parts.length ? values.named(name, parts.slice(0, fitting).join("; ")) : name;
  return [{ depth: 0, text: oneLine(first) }, ...broken(1, parts.slice(fitting).join("; "))];
}

/** A heading starts the line of the first clause under it. @param {Printed[]} printed @param {boolean} isPacked */
function linesOf(printed, isPacked) {
  const [depths, notes, lines] = [new Map(), new Set(), /** @type {Line[]} */ ([])];
  for (const { clause, text } of printed) {
    if (clause.kind === "note" && notes.size === notes.add(text).size) continue;
    const fresh = clause.scope.filter((each) => !depths.has(each));
    const [depth, last] = [depths.get(clause.scope.findLast((each) => depths.has(each))) ?? 1, lines.at(-1)];
    for (const each of fresh) depths.set(each, depth + 1);
    if (last && follows(clause, last, isPacked) && 2 * last.depth + lengthOf(`${last.text}; ${text}`) <= WIDTH) {
      last.text += `; ${text}`;
      last.clauses.push(clause);
    } else {
      // A word with a digit in it is a die, such as d6.
      const whole =
        fresh
          .filter((each) => !text.startsWith(`${each.text}:`))
          .map((each) => `${each.text} — `)
          .join("") + text;
      lines.push({ depth, text: whole.replace(/^.(?![0-9])/u, (letter) => letter.toUpperCase()), clauses: [clause] });
    }
  }
  return lines;
}

/** @param {Clause} clause @param {Line} line @param {boolean} isPacked */
function follows(clause, { clauses }, isPacked) {
  const cites = new Set([...clause.cites, ...clause.tests, ...(clause.tests.at(-1)?.cites ?? [])]);
  const isLinked = clauses.some((each) => cites.has(each) || cites.has(each.tests[each.tests.length - 1]));
  const isInPlace = isSameScope(clauses[clauses.length - 1].scope, clause.scope) && !hasDice(clause.cites);
  return isInPlace && clauses.at(-1)?.kind !== "note" && (isLinked || isPacked || clause.kind === "input");
}

/** From the first dice to the first verdict after them, or as much of that as there is room for. @param {Printed[]} printed */
function mainRollOf(printed) {
  const taken = [];
  for (const each of printed) {
    const { kind, cites, equation } = each.clause;
    if (kind === "roll" || hasDice(cites) || (taken.length && kind !== "note")) taken.push(each);
    if (taken.length && typeof equation?.[1].value === "boolean") break;
  }
  let brief = "";
  for (const { text } of linesOf(taken, false)) {
    if (brief && lengthOf(brief + text) > LONGEST_BRIEF) return `${brief} …`;
    brief = brief ? `${brief}; ${text}` : text;
  }
  return brief;
}

/** Broken best outside brackets, and after a semicolon or a comma. @param {number} depth @param {string} words */
function broken(depth, words) {
  const lines = /** @type {Step[]} */ ([]);
  let letters = [...oneLine(words)];
  for (let room; letters.length > (room = Math.max(WIDTH - 2 * depth, WIDTH / 2)); depth = lines[0].depth + 1) {
    let [end, best, open] = [0, -1, 0];
    letters.slice(0, room + 1).forEach((letter, place) => {
      open += Number(letter === "(") - Number(letter === ")");
      if (letter !== " " || place < Math.floor(room / 3)) return;
      const signs = [
        open <= 0,
        letters[place - 1] === ";",
        letters[place - 1] === ",",
        "+−×÷=".includes(letters[place + 1]),
      ];
      const merit = signs.reduce((sum, sign) => 2 * sum + Number(sign), 0);
      if (merit >= best) [end, best] = [place, merit];
    });
    if (!end) break;
    lines.push({ depth, text: letters.slice(0, end).join("") });
    letters = letters.slice(end + 1);
  }
  return letters.length ? [...lines, { depth, text: letters.join("") }] : lines;
}
