// A copy of this is imported for each contender, so that the engine sees one function at this call.

export const results = Array(64).fill(null);

/** In seconds, for one call. */
export function timeOf(call, inputs, times) {
  const start = performance.now();
  for (let done = 0; done < times; done++) results[done & 63] = call(inputs[done % inputs.length]);
  return (performance.now() - start) / 1000 / times;
}
