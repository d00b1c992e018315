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
export class InputError extends RuleError {
  /** If a list of faces has run out, those of the die that is needed next. */
  readonly sides?: number;
  /** Then, from `explain`, the name of that roll. */
  readonly purpose?: Text | null;
}

/** An answer to a choice, as JSON holds it: `true` or `false`, an option's key, a value, or a list of those. */
export type Answer = null | boolean | number | string | readonly Answer[] | { readonly [field: string]: Answer };

export interface Choice {
  /** The id of the rule that has it. */
  readonly rule: string;
  /** That of its step, if it has one. */
  readonly id: string | null;
  readonly text: Text;
  /** Who chooses, if that is not the player. */
  readonly who: Text | null;
  /** Whether the answer is a list of `least` to `most` of the values. If not, it is one of them. */
  readonly takesList: boolean;
  readonly least: number;
  readonly most: number;
  readonly options: readonly { readonly value: Answer; readonly name: Text }[];
}

/** The call has come to a choice that nothing answers. To go on, make it again with these faces and one more answer. */
export class ChoiceNeeded extends RuleError {
  readonly choice: Choice;
  /** The faces thrown so far. */
  readonly dice: number[];
  /** The answers given so far. */
  readonly choices: Answer[];
  /** From `explain`, what has happened so far. */
  readonly working: Working | null;
}

declare const ROLL_ON: unique symbol;

/** The faces thrown, all of which must be used, or a function like `Math.random`, or what `rollOn` gives. */
export type DiceSource = Iterable<number> | (() => number) | { readonly [ROLL_ON]: true };

/** For `dice`: these faces first, and then fresh rolls, by default at random. */
export function rollOn(faces: Iterable<number>, source?: DiceSource): DiceSource;

export interface Options<Language extends string = string> {
  /** By default the dice are rolled. */
  readonly dice?: DiceSource | undefined;
  /** The answers, all of which must be used, or a function that gives each. By default, the habits. */
  readonly choices?: Iterable<unknown> | ((choice: Choice) => unknown) | undefined;
  /** The language of text, explanations and refusals. The default is the ruleset's first. */
  readonly lang?: Language | undefined;
}

/** The total of dice that belong to no rule, such as "2d6+1". */
export function rollDice(notation: string | number, options?: Options): number;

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

export interface Working {
  readonly steps: { depth: number; text: string }[];
  readonly summary: string;
  render(format?: "text" | "brief" | "markdown" | "bbcode"): string;
  toString(): string;
}

export interface Explanation<Result> extends Working {
  readonly result: Result;
  /** The faces that replay it. */
  readonly dice: number[];
  /** The answers that replay it, with those that habits gave. */
  readonly choices: Answer[];
  /** What `rulesc run --explain --json` prints. It has `choices` if the rule can come to one. */
  toJSON(): { result: Result; dice: number[]; choices?: Answer[]; summary: string; steps: Working["steps"] };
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
