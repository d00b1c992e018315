// Works out a rule's odds as bars. It runs in a worker, so that heavy odds never freeze the page.

import { mapped, waysIn } from "../runtime/odds/counter.js";
import { order, outcomesOf } from "../runtime/odds/distribution.js";
import { LimitError, NoHabitError, RuleError } from "../runtime/errors.js";
import { add, divide, isNumber, multiply } from "../runtime/numbers.js";
import { roughly, roundedTo, showChance } from "../runtime/format/scalars.js";
import { equal } from "../runtime/values.js";
import { valuesIn } from "../runtime/explain/explanation.js";
import { fewBars } from "./histogram.js";
import { longRuns } from "./long_runs.js";
import { measuresOf } from "./measures.js";

/** @typedef {import("../runtime/odds/counter.js").Count} Count */
/** @typedef {import("../runtime/format/formatter.js").Formatter} Formatter */
/** `rarer` is how many results a bar stands for, if it is for all the rest. */
/** @typedef {{label: string, chance: string, share: number, rarer?: number}} Bar */
/** One that is too large has no bars. */
/** @typedef {{name: string, bars: Bar[], mean?: string}} Chart */
/** @typedef {{charts?: Chart[], refusal?: string, isTooLarge?: boolean, hasNoHabit?: boolean}} Answer */

/**
 * @param {import("./page.js").Rules} rules
 * @param {{rule: string, given: unknown, lang: string}} asked
 * @returns {Answer}
 */
export function oddsAsBars(rules, { rule, given, lang }) {
  const [question] = rules.questions.filter((each) => each.rule.id === rule);
  const values = valuesIn(rules.vocabulary, rules.game, lang);
  try {
    const whole = chartsOf(question, given, values);
    if (whole) return { charts: whole };
    // Each output costs only what it needs, and so does each field of one.
    const charts = (rules.narrow.get(rule) ?? []).flatMap(([path, odds]) => {
      const found = chartsOf({ ...question, odds }, given, values, path);
      return found ?? [{ name: nameOf(question.rule, path, values), bars: [] }];
    });
    return charts.some(({ bars }) => bars.length) ? { charts } : { isTooLarge: true };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return error instanceof NoHabitError ? { hasNoHabit: true } : { refusal: error.text.to(lang) };
  }
}

/**
 * Of an output, or of a field inside one.
 * @param {import("../runtime/about/shapes.js").Shape} rule
 * @param {string[]} path
 * @param {Formatter} values
 */
function nameOf(rule, path, values) {
  /** @type {any} */
  let owner = rule.isBare ? rule.parts[0].type.of : rule;
  const names = path.map((id) => {
    const label = owner.labels.get(id);
    owner = owner.parts.find((/** @type {{id: string}} */ slot) => slot.id === id).type.of;
    return values.text(label.name);
  });
  return names.join(": ");
}

/**
 * None, if the odds are too large.
 * @param {import("./page.js").Question} question
 * @param {unknown} given
 * @param {Formatter} values
 * @param {string[]} [path] to all that the question is narrowed to
 */
function chartsOf(question, given, values, path) {
  let outcomes;
  try {
    outcomes = outcomesOf(question, given);
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
  const { all, total } = outcomes;
  const results = all.map(({ value }) => value);
  /** @type {unknown[] | undefined} */
  let beyond = waysIn(all) === total ? [] : undefined;
  return measuresOf(question.rule, question.read(given), results, values, path).map(({ names, label, of }) => {
    const counts = mapped(all, of);
    const { value } = counts[0];
    const isCertain =
      counts.length === 1 && (beyond ??= longRuns(question, given)).every((result) => equal(of(result), value));
    return { name: names.join(": "), ...chartOf(counts, isCertain ? counts[0].ways : total, label, values) };
  });
}

/**
 * @param {Count[]} counts
 * @param {bigint} total
 * @param {import("../runtime/about/shapes.js").Label} label
 * @param {Formatter} values
 */
function chartOf(counts, total, label, values) {
  counts.sort((first, second) => order(first.value, second.value));
  const isNumeric = counts.every(({ value }) => isNumber(value));
  const bars = fewBars(counts, total, isNumeric).map(({ run, isRest }) => {
    const chance = divide(waysIn(run), total);
    const last = values.value(run[run.length - 1].value, label);
    return {
      label: run.length > 1 && !isRest ? `${values.value(run[0].value)} … ${last}` : last,
      chance: showChance(chance, values.style.decimal),
      share: Number(chance),
      rarer: isRest ? run.length : undefined,
    };
  });
  if (!isNumeric) return { bars };
  const weighed = counts.map(({ value, ways }) => multiply(value, ways)).reduce((first, second) => add(first, second));
  // Past the ninth decimal, it may be only explosions not followed.
  const mean = roundedTo(divide(weighed, total), 10n ** 9n);
  return { bars, mean: values.value(roundedTo(mean, 100n) || roughly(mean), label) };
}
