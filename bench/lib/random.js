// Seeded random numbers, the same in Node and in the browser.

/** Returns a source of numbers from 0 up to 1. `stream` keeps maps, art and movers apart. */
export function createRandom(stream, seed) {
  let state = stream + Math.imul(seed, 0x9e3779b9);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
