// The dice: what a roll does in each variant. Both play and the solver read this table.

import { drawNumber, type Random } from "../../../shared/random.ts";

export const DIE = { min: 1, max: 6 };
export const VARIANT_NAMES = ["classic", "two-dice", "big"] as const;

export type VariantName = (typeof VARIANT_NAMES)[number];

/** A roll adds points, busts (loses the turn total) or wipes (loses the total score too). */
export interface Outcome {
  kind: "add" | "bust" | "wipe";
  points: number;
}

interface Variant {
  dice: number;
  /** What a roll does when it has exactly one 1, or two. */
  ones: Outcome[];
  /** How many times any other double counts its sum. */
  doubleFactor: number;
}

const BUST: Outcome = { kind: "bust", points: 0 };
const WIPE: Outcome = { kind: "wipe", points: 0 };

export const VARIANTS: Record<VariantName, Variant> = {
  classic: { dice: 1, ones: [BUST], doubleFactor: 1 },
  "two-dice": { dice: 2, ones: [BUST, WIPE], doubleFactor: 1 },
  big: { dice: 2, ones: [BUST, { kind: "add", points: 25 }], doubleFactor: 2 },
};

export function rollDice(variant: VariantName, random: Random): number[] {
  return Array.from({ length: VARIANTS[variant].dice }, () => drawNumber(DIE, random));
}

export function judgeRoll(variant: VariantName, dice: number[]): Outcome {
  const { ones, doubleFactor } = VARIANTS[variant];
  let sum = 0;
  let onesRolled = 0;
  for (const die of dice) {
    sum += die;
    onesRolled += die === 1 ? 1 : 0;
  }
  const points = dice[0] === dice[1] ? sum * doubleFactor : sum;
  return ones[onesRolled - 1] ?? { kind: "add", points };
}
