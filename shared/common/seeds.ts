// Seeds: a stand-in for Math.random that gives the same draws for the same text.

import type { Random } from "../chance.ts";

/** The FNV-1a hash boils any text down to 32 bits. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** Mulberry32, with its first `skip` draws left out. Changing this would break shared links. */
export function seedRandom(seed: string, skip = 0): Random {
  const stride = 0x6d2b79f5;
  let state = hashText(seed) + Math.imul(skip, stride);
  return () => {
    state = (state + stride) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
