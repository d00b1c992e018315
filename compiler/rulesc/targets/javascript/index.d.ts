// Tabletop rules compiled by rulesc. Each ruleset is a module, with `odds` and `explain`.

/** Wording that reads as its first language, and knows the others. */
export interface Text {
  to(lang?: string): string;
  toString(): string;
}

/** The rules do not allow this call. */
export class RuleError extends Error {
  readonly text: Text;
}

/** An input or a die face is of the wrong type or out of range. */
export class InputError extends RuleError {}

export interface Options<Language extends string = string> {
  /** The faces thrown, all of which must be used, or a function like `Math.random`. */
  readonly dice?: Iterable<number> | (() => number) | undefined;
  /** The language of text, explanations and refusals. The default is the ruleset's first. */
  readonly lang?: Language | undefined;
}

/** An exact number, in its lowest terms. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
  toString(): string;
  valueOf(): number;
}

export interface Distribution<Result> {
  /** Each possible result, lowest first. */
  readonly outcomes: readonly { readonly result: Result; readonly chance: Fraction }[];
  /** The chance, below 1e-12, that dice explode further than they were followed. */
  readonly unresolved: Fraction;
  /** The chance of a result for which `holds` is true; by default, of a true result. */
  chance(holds?: (result: Result) => unknown): Fraction;
  get(result: Result): Fraction;
  at_least(value: Result): Fraction;
  at_most(value: Result): Fraction;
  atLeast(value: Result): Fraction;
  atMost(value: Result): Fraction;
  map<Mapped>(change: (result: Result) => Mapped): Distribution<Mapped>;
  mean(): Fraction;
}

export interface Explanation<Result> {
  readonly result: Result;
  /** The faces that replay it. */
  readonly dice: number[];
  readonly steps: { depth: number; text: string }[];
  readonly summary: string;
  render(format?: "text" | "brief" | "markdown" | "bbcode"): string;
  toString(): string;
}

// These keys are only in the types, where they say what may be done with a table.
declare const LOOKED_UP: unique symbol;
declare const ROLLED: unique symbol;

export type Table<Id extends string, Cells> = {
  readonly [id in Id]: Cells & Omit<{ readonly label: Text; readonly text: Text }, keyof Cells>;
};

export interface LookedUp<Keys extends unknown[], Gives> {
  readonly [LOOKED_UP]: { keys: Keys; gives: Gives };
}

export interface Rolled<Id> {
  readonly [ROLLED]: Id;
}

/** The id of the row for a number, or the cell of a two-way table. */
export function lookup<Of extends LookedUp<unknown[], unknown>>(
  table: Of,
  ...keys: [...Of[typeof LOOKED_UP]["keys"], options?: Options]
): Of[typeof LOOKED_UP]["gives"];

/** The id of the row that the table's dice give. */
export function roll<Id>(table: Rolled<Id>, options?: Options): Id;

/** A row's cells, with their text in `lang`. */
export function cells<Of, Id extends keyof Of & string>(table: Of, id: Id, options?: Options): Of[Id];

export {};
