// The maps of the rules, which are keyed by the rows of one table. Two short lists are much quicker to make and to copy
// than a Map.

/** @typedef {import("./values.js").Row} Row */

/** None changes once it is made. */
export class RowMap {
  /**
   * @param {Row[]} rows in table order
   * @param {any[]} parts one for each
   */
  constructor(rows, parts) {
    this.rows = rows;
    this.parts = parts;
  }

  /**
   * Where a row stands among `rows`, or would stand.
   * @param {Row} row
   */
  #placeOf(row) {
    let low = 0;
    let high = this.rows.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.rows[middle].position < row.position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @param {Row | null} row */
  has(row) {
    return this.get(row) !== undefined;
  }

  /** @param {Row | null} row */
  get(row) {
    if (row === null) return undefined;
    const place = this.#placeOf(row);
    return place < this.rows.length && this.rows[place] === row ? this.parts[place] : undefined;
  }

  /**
   * A copy that has `part` for `row`.
   * @param {Row} row
   * @param {any} part
   */
  with(row, part) {
    const place = this.#placeOf(row);
    const parts = this.parts.slice();
    if (this.rows[place] === row) {
      parts[place] = part;
      return new RowMap(this.rows, parts);
    }
    const rows = this.rows.slice();
    rows.splice(place, 0, row);
    parts.splice(place, 0, part);
    return new RowMap(rows, parts);
  }

  /** @returns {[Row, any][]} */
  pairs() {
    return this.rows.map((row, place) => [row, this.parts[place]]);
  }
}

/** @param {[Row, any][]} pairs in any order */
export function mapOf(pairs) {
  const sorted = [...pairs].sort(([first], [second]) => first.position - second.position);
  return new RowMap(
    sorted.map(([row]) => row),
    sorted.map(([, part]) => part),
  );
}

/** @param {any[]} keysAndValues a key and its value, in turn. Of two with one key, the later holds. */
export function mapOfEach(...keysAndValues) {
  const pairs = new Map();
  for (let place = 0; place < keysAndValues.length; place += 2)
    pairs.set(keysAndValues[place], keysAndValues[place + 1]);
  return mapOf([...pairs]);
}
