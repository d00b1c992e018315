// Works out a rule's odds as bars. It runs in a worker, so that heavy odds never freeze the page.

import { mapped, waysIn } from "../runtime/odds/counter.js";
import { order, outcomesOf } from "../runtime/odds/distribution.js";
import { LimitError, NoHabitError, RuleError } from "../runtime/errors.js";
import { add, divide, isNumber, multiply, round } from "../runtime/numbers.js";
import { roughly, showChance } from "../runtime/format/scalars.js";
import { isRecord } from "../runtime/values.js";
import { valuesIn } from "../runtime/explain/explanation.js";

/** @typedef {import("../runtime/odds/counter.js").Count} Count */
/** @typedef {import("../runtime/about/shapes.js").Shape} Shape */
/** `rarer` is how many results a bar stands for, if it is for all the rest. */
/** @typedef {{label: string, chance: string, share: number, rarer?: number}} Bar */
/** One that is too large has no bars. */
/** @typedef {{name: string, bars: Bar[], mean?: string}} Chart */
/** @typedef {{charts?: Chart[], refusal?: string, isTooLarge?: boolean, hasNoHabit?: boolean}} Answer */

const MOST_BARS = 24;
// The results in a tail that holds less than one chance in this many share a bar.
const TAIL = 1_000n;

/**
 * @param {import("./page.js").Rules} rules
 * @param {{rule: string, given: unknown, lang: string}} asked
 * @returns {Answer}
 */
export function oddsAsBars(rules, { rule, given, lang }) {
  const [question] = rules.questions.filter((each) => each.rule.id === rule);
  const values = valuesIn(rules.vocabulary, rules.game, lang);
  try {
    const whole = unlessTooLarge(question, given);
    if (whole) return { charts: chartsOf(whole, question.rule, values) };
    // Each output costs only what it needs, and so does each field of one.
    const charts = (rules.narrow.get(rule) ?? []).map(([path, odds]) => {
      const labels = labelsAlong(question.rule, path);
      const name = labels.map((label) => values.text(label.name)).join(": ");
      const found = unlessTooLarge({ ...question, odds }, given);
      if (!found) return { name, bars: [] };
      const counts = mapped(found.all, (result) => path.reduce((owner, id) => owner[id], result));
      return { ...chartOf(counts, found.total, labels[labels.length - 1], values), name };
    });
    return charts.some(({ bars }) => bars.length) ? { charts } : { isTooLarge: true };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return error instanceof NoHabitError ? { hasNoHabit: true } : { refusal: error.text.to(lang) };
  }
}

/**
 * @param {import("../runtime/odds/distribution.js").Question} question
 * @param {unknown} given
 */
function unlessTooLarge(question, given) {
  try {
    return outcomesOf(question, given);
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/**
 * Of an output, and of each field on the way into it.
 * @param {Shape} rule
 * @param {string[]} path
 */
function labelsAlong(rule, path) {
  /** @type {any} */
  let owner = rule.parts.length === 1 && rule.parts[0].id === "result" ? rule.parts[0].type.of : rule;
  return path.map((id) => {
    const label = owner.labels.get(id);
    owner = owner.parts.find((/** @type {{id: string}} */ slot) => slot.id === id).type.of;
    return label;
  });
}

/**
 * @param {{all: Count[], total: bigint}} outcomes
 * @param {Shape} rule
 * @param {import("../runtime/format/formatter.js").Formatter} values
 */
function chartsOf({ all, total }, rule, values) {
  const sample = all.find(({ value }) => value !== null)?.value;
  const isWhole = !isRecord(sample) || all.some(({ value }) => value === null);
  const labels = isWhole ? [...rule.labels].slice(0, 1) : [.../** @type {Shape} */ (sample.$shape).labels];
  return labels
    .filter(([, label]) => isWhole || !label.isHidden)
    .map(([id, label]) => chartOf(isWhole ? all : mapped(all, (result) => result[id]), total, label, values));
}

/**
 * @param {Count[]} counts
 * @param {bigint} total
 * @param {import("../runtime/about/shapes.js").Label} label
 * @param {import("../runtime/format/formatter.js").Formatter} values
 * @returns {Chart}
 */
function chartOf(counts, total, label, values) {
  counts.sort((first, second) => order(first.value, second.value));
  /** @param {Count[]} run */
  const bar = (run) => {
    const chance = divide(waysIn(run), total);
    const ends = [...new Set([run[0], run[run.length - 1]])].map(({ value }) => values.value(value, label));
    return { label: ends.join(" … "), chance: showChance(chance, values.style.decimal), share: Number(chance) };
  };
  const name = values.text(label.name);
  const [none, others] = [counts.filter(({ value }) => value === null), counts.filter(({ value }) => value !== null)];
  if (others.length && others.every(({ value }) => isNumber(value))) {
    const bars = [...(none.length ? [none] : []), ...runsOf(others, total)].map(bar);
    const weighed = others
      .map(({ value, ways }) => multiply(value, ways))
      .reduce((first, second) => add(first, second));
    /** @param {number} scale */
    const rounded = (scale) => divide(round(multiply(weighed, scale), total), scale);
    // Past the ninth decimal, it may be only explosions not followed.
    const mean = values.value(rounded(100) || roughly(rounded(10 ** 9)), label);
    return { name, bars, mean: none.length ? undefined : mean };
  }
  if (counts.length <= MOST_BARS) return { name, bars: counts.map((count) => bar([count])) };
  const likeliest = [...counts].sort((first, second) => Number(second.ways - first.ways));
  const rest = likeliest.splice(MOST_BARS - 1);
  return { name, bars: [...likeliest.map((count) => bar([count])), { ...bar(rest), rarer: rest.length }] };
}

/**
 * Neighbouring numbers share a bar, if there are too many for one each.
 * @param {Count[]} counts
 * @param {bigint} total
 */
function runsOf(counts, total) {
  if (counts.length <= MOST_BARS) return counts.map((count) => [count]);
  /** @param {Count[]} from */
  const lengthOfTail = (from) => {
    let ways = 0n;
    return Math.max(
      from.findIndex((count) => (ways += count.ways) * TAIL >= total),
      0,
    );
  };
  const [start, end] = [lengthOfTail(counts), counts.length - lengthOfTail(counts.toReversed())];
  const width = Math.ceil((end - start) / (MOST_BARS - 2));
  const runs = [counts.slice(0, start)];
  for (let place = start; place < end; place += width) runs.push(counts.slice(place, Math.min(place + width, end)));
  return [...runs, counts.slice(Math.max(start, end))].filter((run) => run.length);
}
