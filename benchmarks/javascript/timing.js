// Times contenders in turn, round after round.

const ROUNDS = 21;
const ROUND_MS = 15;

/** Each contender has a loop of its own, as it would in a program, and its results are kept. */
async function timer(name, call, inputs) {
  const { timeOf } = await import(`./loop.js?${encodeURIComponent(name)}`);
  let times = 100;
  while (timeOf(call, inputs, times) * times < ROUND_MS / 1000) times *= 2;
  return () => timeOf(call, inputs, times);
}

/** The median seconds of a call, by the name of each contender. */
export async function interleaved(work, contenders) {
  const timers = [];
  for (const [name, [call, inputs]] of contenders) timers.push([name, await timer(work + name, call, inputs), []]);
  for (let round = 0; round < ROUNDS; round++) for (const [, time, times] of timers) times.push(time());
  return Object.fromEntries(timers.map(([name, , times]) => [name, times.sort((a, b) => a - b)[ROUNDS >> 1]]));
}
