// What the game says

import { formatCount, type Tally } from "../../shared/scoring.ts";
import type { Outcome, Round } from "./rules.ts";

export function describeTally(tally: Tally<Outcome>): string {
  const wins = formatCount(tally.win, "win", "wins");
  return `${wins} and ${formatCount(tally.loss, "loss", "losses")}`;
}

export function describeResult(name: string, round: Round, tally: Tally<Outcome>): string {
  const verdict = round.outcome === "win" ? "you Win!" : "you Lose!";
  const sum = `the sum was ${round.sum}, which is an ${round.parity} number`;
  const result = `${name}, you chose ${round.call}, ${sum}, ${verdict}`;
  return `${result} That's ${describeTally(tally)}! Would you like to play again? y/n`;
}
