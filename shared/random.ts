// Chance

export type Random = () => number;

/** Picks a whole number from min to max. `random` is Math.random, or a test's stand-in. */
export function drawNumber(min: number, max: number, random: Random): number {
  return min + Math.floor(random() * (max - min + 1));
}
