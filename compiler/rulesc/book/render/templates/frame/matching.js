// Which words of the book count as those that were typed.

// In these scripts a word may start anywhere: they have no spaces, or write prepositions as part of the next word.
const UNSPACED = ["Han", "Hira", "Kana", "Thai", "Laoo", "Khmr", "Mymr", "Tibt", "Arab", "Hebr"]
  .map((script) => `\\p{sc=${script}}`)
  .join("");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const LETTER = `(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}]`;
// A sign belongs to its number, unless it stands between two terms. So -2 finds neither -20 nor 1-2.
const SIGN = "(?<![\\p{L}\\p{N}])[-+−–](?=\\d)";
// An apostrophe inside a word is part of it, as is that of "thieves'", and the point of a decimal.
const SPACED_WORD = `(?:${SIGN})?(?:${LETTER})+(?:(?:['’]|(?<=\\d)[.,](?=\\d))(?:${LETTER})+)*(?:(?<=s)['’])?`;
const UNSPACED_RUN = `(?:(?=[\\p{L}\\p{N}])[${UNSPACED}][\\p{M}ー]*)+`;
const WORD = new RegExp(`${UNSPACED_RUN}|${SPACED_WORD}|\\p{So}`, "gu");
const LEAST_STEM = 2;
const SHORT_ENDING = 3;
// A stem this long seldom starts a word that has nothing to do with it.
const LONG_STEM = 4;

/**
 * Case, accents, vowel points and the kind of dash make no difference. But й is a letter of its own.
 * @param {string} text
 */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/и\u0306/g, "й")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/ς/g, "σ")
    .replace(/ß/g, "ss");

/**
 * @param {string} text
 * @returns {{word: string, start: number, end: number}[]}
 */
export const wordsIn = (text) =>
  [...text.matchAll(WORD)].map(({ 0: word, index = 0 }) => ({
    // 1,000 is 1000, and 1d8 is d8.
    word: folded(word).replace(/(?<=\d),(?=\d{3}(?!\d))|^1(?=\p{L}\d)/gu, ""),
    start: index,
    end: index + word.length,
  }));

/** The words of one book, with the endings of its language. */
export class Vocabulary {
  /**
   * @param {Iterable<string>} words
   * @param {string} endings as the phrase `page.endings` has them
   */
  constructor(words, endings) {
    this.endings = folded(endings)
      .split(/\s+/)
      .map((ending) => ending.split(">"));
    this.stems = new Map([...new Set(words)].map((word) => [word, this.stemsOf(word)]));
  }

  /**
   * All that a word may be a form of, itself too.
   * @param {string} word
   */
  stemsOf(word) {
    const stems = [word];
    for (const [ending, instead = ""] of this.endings) {
      if (!ending || !word.endsWith(ending)) continue;
      const rest = word.slice(0, -ending.length);
      const stem = rest + instead;
      // "Thing" is no form of "the", nor «боится» of «бой».
      const lacksVowel = /^[^aeiouy\P{ASCII}]+$/u.test(rest);
      if (lacksVowel || stem.length < (ending.length > SHORT_ENDING ? LEAST_STEM + 1 : LEAST_STEM)) continue;
      stems.push(stem);
      // As in "running".
      if (/(\p{L})\1$/u.test(rest) && ending.length > 1) stems.push(rest.slice(0, -1));
    }
    return stems;
  }

  /**
   * The words that start as the typed one does, or are other forms of it.
   * @param {string} typed
   */
  like(typed) {
    const wanted = this.stemsOf(typed);
    const starts = [typed, ...wanted.filter((stem) => stem.length >= LONG_STEM)];
    const found = this.where(
      (word, stems) => starts.some((start) => startsWith(word, start)) || stems.some((stem) => wanted.includes(stem)),
    );
    // It may have an ending that is not listed, as in a language that lists none.
    const shorter = [1, 2].map((cut) => typed.slice(0, -cut)).filter((start) => start.length >= LONG_STEM);
    if (found.size || /\d/.test(typed)) return found;
    const start = shorter.find((start) => this.where((word) => startsWith(word, start)).size);
    return start ? this.where((word) => startsWith(word, start)) : found;
  }

  /** @param {(word: string, stems: string[]) => boolean} test */
  where(test) {
    return new Set([...this.stems].filter(([word, stems]) => test(word, stems)).map(([word]) => word));
  }
}

/**
 * A word also starts after its sign, its count of dice, or an article such as "l'". A number is matched whole.
 * @param {string} word
 * @param {string} start
 */
function startsWith(word, start) {
  if (!word.includes(start)) return false;
  if (IS_UNSPACED.test(start)) return true;
  const forms = [word, word.replace(/^[-+]/, ""), word.replace(/^[-+]?\d+(?=\p{L})|^\p{L}{1,4}'(?=...)/u, "")];
  return forms.some((form) => form.startsWith(start) && !/^\d\d/.test(form.slice(start.length - 1)));
}

/**
 * The stretch of a matching word to mark: all of it, except where a run of letters is many words.
 * @param {string} written the word as the book has it
 * @param {string} typed
 */
export function stretchToMark(written, typed) {
  const at = IS_UNSPACED.test(typed) ? folded(written).indexOf(typed) : -1;
  if (at < 0) return [0, written.length];
  /** @param {number} length of a start of the folded word */
  const unfolded = (length) => {
    let end = length ? 1 : 0;
    while (end < written.length && folded(written.slice(0, end + 1)).length <= length) end += 1;
    return end;
  };
  return [unfolded(at), unfolded(at + typed.length)];
}
