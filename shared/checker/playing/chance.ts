// Loading the dice.

import type { Random } from "../../chance.ts";
import { seedRandom } from "../../common/seeds.ts";

export const LOWEST_DRAW = 0.0001;
export const HIGHEST_DRAW = 0.9999;
/** After this many draws the dice are fair again, or a page that redraws on a tie would not end. */
export const MOST_LOADED_DRAWS = 200;

/** A draw within a value's share of its range: by default, in the middle of that share. */
export function drawFor(value: number, min: number, max: number, within = 0.5): number {
  return (value - min + within) / (max - min + 1);
}

/** Gives these draws in turn, round and round, so that a page may draw as often as it likes. */
export function loadDraws(draws: number[]): Random {
  const drawFairly = seedRandom(String(draws));
  let count = 0;
  return () =>
    count < MOST_LOADED_DRAWS ? (draws[count++ % draws.length] as number) : drawFairly();
}
