// Chance: every draw is one call of a function that works like Math.random.

export type Random = () => number;

export interface Range {
  min: number;
  max: number;
}

export function drawNumber({ min, max }: Range, random: Random): number {
  return min + Math.floor(random() * (max - min + 1));
}

/** The same seed always gives the same draws. Changing this would break shared links. */
export function seedRandom(seed: string): Random {
  // The FNV-1a hash boils the text down to 32 bits.
  let state = 0x811c9dc5;
  for (let index = 0; index < seed.length; index++) {
    state = Math.imul(state ^ seed.charCodeAt(index), 0x01000193);
  }
  // The Mulberry32 generator steps that number on and scrambles it for each draw.
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
