// Wording in several languages.

export class Text {
  /**
   * @param {string} first
   * @param {Record<string, string>} [others]
   */
  constructor(first, others = {}) {
    this.first = first;
    this.others = others;
  }

  /**
   * The wording in `lang`, or in the first language if it has no other.
   * @param {string} [lang]
   */
  to(lang) {
    return lang !== undefined && Object.hasOwn(this.others, lang) ? this.others[lang] : this.first;
  }

  toString() {
    return this.first;
  }

  toJSON() {
    return this.first;
  }
}

/**
 * @param {string} first
 * @param {Record<string, string>} [others]
 */
export const text = (first, others) => new Text(first, others);

/**
 * `{0}` is the first part, and `{{` a brace.
 * @param {string} template
 * @param {string[]} parts
 */
export function fillIn(template, ...parts) {
  return template.replace(/\{\{|\}\}|\{([0-9]+)\}/g, (place, number) => (number ? parts[number] : place[0]));
}

/**
 * In characters, where `length` would count an emoji as two.
 * @param {string} words
 */
export const lengthOf = (words) => words.length - (words.match(/[\udc00-\udfff]/g)?.length ?? 0);

/** @param {string} words */
export const oneLine = (words) => words.trim().replace(/\s+/g, " ");

/** @param {string} words */
export const withoutStop = (words) => words.replace(/[.:]+$/, "");

/**
 * With commas between the thousands.
 * @param {number} count
 */
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
