// Answers a question of odds for each line of standard input, with its outcomes and the seconds that they took.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const odds = await import(pathToFileURL(process.argv[2]));

for await (const line of createInterface({ input: process.stdin })) {
  const { rule, given, withOutcomes } = JSON.parse(line);
  const start = performance.now();
  const found = odds[rule](given);
  const seconds = (performance.now() - start) / 1000;
  console.log(JSON.stringify({ seconds, outcomes: withOutcomes ? found.outcomes : [] }));
}
