// The result in words: which outputs are news, and the line that they make.

import { WIDTH, broken } from "./lines.js";
import { Note } from "./phrases.js";
import { bracketed } from "./showing.js";
import { Text, lengthOf, oneLine } from "./text.js";
import { Row, equal, isCollection, isRecord } from "./values.js";
import { hasName } from "./vocabulary.js";
import { goesWithoutSaying, isNothing } from "./wording.js";

/** @typedef {import("./wording.js").Values} Values */
/** `before` is for a record that the rule was given and gives back. */
/** @typedef {{label: import("./shapes.js").Label, phrase: import("./phrases.js").Phrase, before?: any}} Output */

/**
 * The outputs that the summary shows, and the others.
 * @param {import("./notes.js").Trace} trace
 * @param {Values} values
 */
export function outputsOf(trace, values) {
  const result = trace.returned;
  if (trace.returnedLabel && !isRecord(result.value))
    return { shown: [{ label: trace.returnedLabel, phrase: result }], others: [] };
  const given = new Map(
    trace.inputs.filter(({ value }) => isRecord(value)).map(({ label, value }) => [label?.name.first, value]),
  );
  /** @type {Output[]} */
  const outputs = [...values.labelsIn(result.value)].map(([name, label]) => ({
    label,
    phrase: result.part(name),
    before: given.get(label.name.first),
  }));
  // A guard such as "Can be made" is no news before a roll that then was made.
  /** @param {Output} output */
  const isPassedGuard = ({ label, phrase }) =>
    phrase.value === true && label.usual === true && !phrase.byChance && trace.rolls.length > 0;
  const printed = outputs.filter((output) => !output.label.isHidden && !isPassedGuard(output));
  // The first that has a value is shown whatever it is, but for a no that nothing decided.
  const lead = printed.find(({ phrase }) => phrase.value !== null);
  const canLead = lead && (lead.phrase.value !== false || lead.phrase.varies);
  // "Miss" is the answer to the rule's main question. "No fumble" answers one that nobody asked.
  const verdict = printed.find(({ phrase }) => typeof phrase.value === "boolean");
  const news = printed.filter(
    (output) => isNews(output) || (output === lead && canLead) || (output === verdict && output.label.negative),
  );
  const shown = news.length ? news : [...printed, ...outputs].slice(0, 1);
  return { shown, others: outputs.filter((output) => !shown.includes(output)).map(({ phrase }) => phrase) };
}

/**
 * What is nothing, or is still its default, is left out unless it was worked out to be so.
 * @param {Output} output
 */
function isNews({ label, phrase, before }) {
  if (before) return phrase.value?.$shape !== before.$shape || !equal(phrase.value, before);
  return phrase.original instanceof Note || !goesWithoutSaying(phrase.value, label);
}

/**
 * A row that goes by its range says nothing without its cells.
 * @param {Row} row
 * @param {Values} values
 */
export function cellsOf(row, values) {
  const cells = [...values.labelsIn(row)].filter(([name, label]) => !label.isHidden && !isNothing(row.cells[name]));
  return cells.map(([name, label]) => values.labelled(label, row.cells[name])).join(", ");
}

/**
 * The first has the rule's name and as many outputs as there is room for. Lists wait until last.
 * @param {string} name
 * @param {Output[]} outputs
 * @param {Note[]} clauses
 * @param {Values} values
 */
export function summaryLines(name, outputs, clauses, values) {
  /** @type {import("./lines.js").Line[]} */
  const listed = [];
  const sorted = [...outputs].sort(
    (a, b) => Number(isCollection(a.phrase.value)) - Number(isCollection(b.phrase.value)),
  );
  const parts = sorted.map(({ label, phrase: { value }, before }) => {
    let text =
      outputs.length === 1 && values.text(label.name) === name
        ? values.value(value, label)
        : values.labelled(label, value);
    if (before && value?.$shape === before.$shape && !equal(value, before)) {
      const changes = [...values.labelsIn(value)].filter(([field]) => !equal(value[field], before[field]));
      text = values.named(
        values.text(label.name),
        changes.map(([field, own]) => values.labelled(own, value[field])).join(", "),
      );
    }
    if (value instanceof Row && !hasName(values.value(value)) && cellsOf(value, values))
      text += ` ${bracketed(cellsOf(value, values))}`;
    if (!Array.isArray(value)) return text;
    const isSentences = value.some((item) => values.value(item).endsWith("."));
    if (!(isSentences && value.length > 1) && lengthOf(name + text) <= WIDTH - 2) return text;
    // A problem that was flagged has its own line, with its reason.
    const unstated = value.filter(
      (item) => !clauses.some((note) => (item instanceof Text || item instanceof Row) && equal(note.value, item)),
    );
    listed.push(
      ...(isSentences
        ? unstated.flatMap((item) => broken(1, values.value(item)))
        : broken(1, values.labelled(label, value))),
    );
    return `${values.text(label.name)} (${value.length})`;
  });
  let fitting = parts.length;
  const first = () => values.named(name, parts.slice(0, fitting).join("; "));
  while (fitting > 1 && lengthOf(first()) > WIDTH) fitting -= 1;
  const rest = fitting < parts.length ? broken(1, parts.slice(fitting).join("; ")) : [];
  return [{ depth: 0, text: oneLine(parts.length ? first() : name) }, ...rest, ...listed];
}
