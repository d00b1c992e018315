// Tabletop rules compiled by rulesc. Each ruleset is a module, with `odds` and `explain`.

export { rollOn } from "./answers.js";
export { ChoiceNeeded, InputError, RuleError } from "./errors.js";
export { cells, lookup, roll, rollDice } from "./published.js";
