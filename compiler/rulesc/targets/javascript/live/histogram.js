// Makes a long list of results short enough for a screen, just as `questions/render/histogram.py` does for the command.

import { waysIn } from "../runtime/odds/counter.js";
import { compare, divide, floor, max, min, multiply, subtract } from "../runtime/numbers.js";
import { Row } from "../runtime/values.js";

/** @typedef {import("../runtime/odds/counter.js").Count} Count */

const MANY_RESULTS = 40;
const MOST_BANDS = 25;
// One chance in this many is rare, and one in the other too much to pass over.
const RARE = 2_000n;
const NOTABLE = 20n;
const FAR_LIKELIER = 3n;

/**
 * Numbers go in bands, and of other results the rarest share a bar.
 * @param {Count[]} counts in order
 * @param {bigint} total
 * @param {boolean} isNumeric
 * @returns {{run: Count[], isRest?: boolean}[]}
 */
export function fewBars(counts, total, isNumeric) {
  if (counts.length <= MANY_RESULTS) return counts.map((count) => ({ run: [count] }));
  let common = counts.filter(({ value, ways }) => ways * RARE >= total || value === 0);
  if ((waysIn(counts) - waysIn(common)) * NOTABLE >= total) common = counts;
  if (common.length > MANY_RESULTS && isNumeric) return bandsOf(counts, total).map((run) => ({ run }));
  const likeliest = common.toSorted((first, second) => Math.sign(Number(second.ways - first.ways)));
  const shown = new Set(counts[counts.length - 1].value instanceof Row ? common : likeliest.slice(0, MANY_RESULTS));
  const rest = counts.filter((count) => !shown.has(count));
  const bars = counts.filter((count) => shown.has(count)).map((count) => ({ run: [count] }));
  return rest.length ? [...bars, { run: rest, isRest: true }] : bars;
}

/**
 * Bands of a round width. A long thin tail joins the first or the last, so that it does not widen them all.
 * @param {Count[]} counts
 * @param {bigint} total
 */
function bandsOf(counts, total) {
  const [first, last] = [counts[0], counts[counts.length - 1]];
  const [low, high] = [total, waysIn(counts) * RARE - total].map((edge) => {
    let ways = 0n;
    return (counts.find((count) => (ways += count.ways) * RARE >= edge) ?? last).value;
  });
  const width = roundWidth(divide(subtract(high, low) || subtract(last.value, first.value), MOST_BANDS));
  /** @type {Count[][]} */
  const bands = [];
  let previous;
  for (const [place, count] of counts.entries()) {
    const neighbours = [counts[place - 1], counts[place + 1]];
    const standsOut =
      count.ways * NOTABLE >= total && neighbours.every((each) => !each || count.ways >= each.ways * FAR_LIKELIER);
    const band = count.value === 0 || standsOut ? undefined : floor(divide(min(max(count.value, low), high), width));
    if (band === undefined || band !== previous) bands.push([]);
    bands[bands.length - 1].push(count);
    previous = band;
  }
  return bands;
}

/**
 * 1, 2 or 5, times a power of ten.
 * @param {import("../runtime/numbers.js").Exact} least
 */
function roundWidth(least) {
  /** @type {import("../runtime/numbers.js").Exact} */
  let power = 1;
  while (compare(power, least) > 0) power = divide(power, 10);
  for (; ; power = multiply(power, 10)) {
    const width = [1, 2, 5].map((digit) => multiply(power, digit)).find((each) => compare(each, least) >= 0);
    if (width) return width;
  }
}
