// The rules

import { pickNumber } from "../../shared/chance.ts";
import { CONFIG } from "./config.ts";

export type Parity = "even" | "odd";
export type Outcome = "win" | "loss";

export interface Round {
  call: Parity;
  left: number;
  right: number;
  sum: number;
  parity: Parity;
  outcome: Outcome;
}

/** Throws both hands. The player wins when the call, "even" or "odd", matches their sum. */
export function playRound(call: Parity, random = Math.random): Round {
  const left = pickNumber(CONFIG.minFingers, CONFIG.maxFingers, random);
  const right = pickNumber(CONFIG.minFingers, CONFIG.maxFingers, random);
  const sum = left + right;
  const parity = sum % 2 === 0 ? "even" : "odd";
  const outcome = call === parity ? "win" : "loss";
  return { call, left, right, sum, parity, outcome };
}
