// Answers calls for `in_node.py`. Standard input has the path of a game's folder, and the calls.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { folder, calls } = JSON.parse(readFileSync(0, "utf8"));
const [root, plain, odds, explain] = await Promise.all(
  ["../index", "index", "odds", "explain"].map((name) => import(pathToFileURL(`${folder}/${name}.js`))),
);

function answer({ how, rule, field, given, dice, lang }) {
  if (how === "plain") return typeof plain[rule] === "function" ? plain[rule](given, { dice, lang }) : plain[rule];
  if (how === "derived") return plain[rule][field](given);
  if (how === "odds") return odds[rule](given, { lang });
  if (how === "roll") return String(explain[rule].roll({ dice, lang }));
  if (how === "lookup") return String(explain[rule].lookup(...given, { lang }));
  const told = explain[rule](given, { dice, lang });
  return { ...told, choices: undefined, forms: ["text", "brief", "markdown", "bbcode"].map((form) => told.render(form)) };
}

const answers = calls.map((call) => {
  try {
    return { gives: answer(call) };
  } catch (error) {
    if (!(error instanceof root.RuleError)) return { crash: error.stack };
    return { refusal: error.message, isInput: error instanceof root.InputError };
  }
});
console.log(JSON.stringify(answers, (_, value) => (Object.is(value, -0) ? "-0" : value)));
