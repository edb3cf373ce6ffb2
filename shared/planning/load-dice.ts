// Loaded dice, for running the rules on chosen draws.

import type { Random, Range } from "../random.ts";

/** Gives these draws in order, and fails if the rules take more. */
export function loadDice(draws: number[]): Random {
  let next = 0;
  return () => {
    const draw = draws[next++];
    if (draw === undefined) {
      throw new Error(`The rules took more than ${draws.length} draws.`);
    }
    return draw;
  };
}

/** A draw that comes out as this whole number. */
export function aimDraw(value: number, { min, max }: Range): number {
  return (value - min + 0.5) / (max - min + 1);
}
