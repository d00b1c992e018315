// Answers calls for `in_node.py`. Standard input has the path of a game's folder, and the calls.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { folder, calls } = JSON.parse(readFileSync(0, "utf8"));
const [root, plain, odds, explain] = await Promise.all(
  ["../index", "index", "odds", "explain"].map((name) => import(pathToFileURL(`${folder}/${name}.js`))),
);

const formsOf = (told) => ["text", "brief", "markdown", "bbcode"].map((form) => told.render(form));

/** A function for `choices`, which gives each of the answers in turn. */
const deciding = (answers) => () => answers.shift();

function answer({ how, rule, field, given, dice, choices, isDecided, lang }) {
  const options = { dice, choices: isDecided ? deciding(choices) : choices, lang };
  if (how === "plain") return typeof plain[rule] === "function" ? plain[rule](given, options) : plain[rule];
  if (how === "derived") return plain[rule][field](given);
  if (how === "odds") return odds[rule](given, { lang });
  if (how === "roll") return String(explain[rule].roll({ dice, lang }));
  if (how === "lookup") return String(explain[rule].lookup(...given, { lang }));
  const told = explain[rule](given, options);
  return { ...told, forms: formsOf(told) };
}

/** What an error says of where the call stopped. */
function detailsOf(error, lang) {
  if (error.sides) return { sides: error.sides, purpose: error.purpose?.to(lang) ?? null };
  if (!(error instanceof root.ChoiceNeeded)) return {};
  const { choice, dice, choices, working } = error;
  const options = choice.options.map(({ value, name }) => [value, name.to(lang)]);
  const words = { text: choice.text.to(lang), who: choice.who?.to(lang) ?? null, options };
  return { choice: { ...choice, ...words }, dice, choices, working: working && formsOf(working) };
}

const answers = calls.map((call) => {
  try {
    return { gives: answer(call) };
  } catch (error) {
    if (!(error instanceof root.RuleError)) return { crash: error.stack };
    return { refusal: error.message, isInput: error instanceof root.InputError, ...detailsOf(error, call.lang) };
  }
});
console.log(JSON.stringify(answers, (_, value) => (Object.is(value, -0) ? "-0" : value)));
