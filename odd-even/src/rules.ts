// The rules: two hands, their sum, and who wins.

import { drawNumber, type Random } from "../../shared/random.ts";

export const CALLS = ["even", "odd"] as const;
export const FINGERS = { min: 1, max: 4 };

export type Parity = (typeof CALLS)[number];
export type Outcome = "win" | "loss";
export type Hands = [left: number, right: number];

export interface Round {
  call: Parity;
  hands: Hands;
  sum: number;
  parity: Parity;
  outcome: Outcome;
}

export function throwHands(random: Random): Hands {
  return [drawNumber(FINGERS, random), drawNumber(FINGERS, random)];
}

/** The player wins exactly when the call matches the sum. */
export function judgeRound(call: Parity, hands: Hands): Round {
  const sum = hands[0] + hands[1];
  const parity = sum % 2 === 0 ? "even" : "odd";
  return { call, hands, sum, parity, outcome: call === parity ? "win" : "loss" };
}
