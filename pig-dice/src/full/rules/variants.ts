// The two-dice variants: what a pair of dice does in each.

export const VARIANT_NAMES = ["classic", "two-dice", "big"] as const;

export type VariantName = (typeof VARIANT_NAMES)[number];

export interface PairResult {
  kind: "add" | "bust" | "wipe";
  points: number;
}

export function countDice(variant: VariantName): number {
  return variant === "classic" ? 1 : 2;
}

/** A bust loses the turn total, and a wipe loses the total score too. */
export function judgePair(variant: VariantName, first: number, second: number): PairResult {
  if (first === 1 && second === 1) {
    return variant === "big" ? { kind: "add", points: 25 } : { kind: "wipe", points: 0 };
  }
  if (first === 1 || second === 1) {
    return { kind: "bust", points: 0 };
  }
  const countsTwice = variant === "big" && first === second;
  return { kind: "add", points: (first + second) * (countsTwice ? 2 : 1) };
}
