// Chance

export type Random = () => number;

/** Picks a whole number from min to max. `random` gives a number from 0 to just under 1. */
export function pickNumber(min: number, max: number, random: Random): number {
  return min + Math.floor(random() * (max - min + 1));
}
