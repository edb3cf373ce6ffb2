// The dice: what a roll does in each variant. Both play and the solver read this table.

import { drawNumber, type Random } from "../../../shared/random.ts";

export const DIE = { min: 1, max: 6 };
export const VARIANT_NAMES = ["classic", "two-dice", "big"] as const;

export type VariantName = (typeof VARIANT_NAMES)[number];

export interface Outcome {
  kind: "add" | "bust" | "wipe";
  points: number;
}

interface Variant {
  dice: number;
  ones: Record<number, Outcome>;
  doubleFactor: number;
}

/** Loses the turn total. */
const BUST: Outcome = { kind: "bust", points: 0 };
/** Loses the total score too. */
const WIPE: Outcome = { kind: "wipe", points: 0 };

/** `ones` is the outcome for each number of 1s. Any other double counts `doubleFactor` times. */
export const VARIANTS: Record<VariantName, Variant> = {
  classic: { dice: 1, ones: { 1: BUST }, doubleFactor: 1 },
  "two-dice": { dice: 2, ones: { 1: BUST, 2: WIPE }, doubleFactor: 1 },
  big: { dice: 2, ones: { 1: BUST, 2: { kind: "add", points: 25 } }, doubleFactor: 2 },
};

export function rollDice(variant: VariantName, random: Random): number[] {
  const dice: number[] = [];
  while (dice.length < VARIANTS[variant].dice) {
    dice.push(drawNumber(DIE, random));
  }
  return dice;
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
  return ones[onesRolled] ?? { kind: "add", points };
}
