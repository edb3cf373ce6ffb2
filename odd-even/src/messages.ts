// What the game says.

import type { Tally } from "../../shared/scoring.ts";
import { formatCount } from "../../shared/text.ts";
import type { Outcome, Round } from "./rules.ts";

export function greetPlayer(name: string): string {
  return `Hi ${name}, let's play!`;
}

export function describeVerdict({ outcome }: Round): string {
  return outcome === "win" ? "Win" : "Lose";
}

function describeTally(tally: Tally<Outcome>): string {
  const wins = formatCount(tally.count("win"), "win");
  return `${wins} and ${formatCount(tally.count("loss"), "loss", "losses")}`;
}

export function describeResult(name: string, round: Round, tally: Tally<Outcome>): string {
  return (
    `${name}, you chose ${round.call}, the sum was ${round.sum}, ` +
    `which is an ${round.parity} number, you ${describeVerdict(round)}! ` +
    `That's ${describeTally(tally)}!`
  );
}

export function describeRound({ call, hands, sum, parity, outcome }: Round): string {
  return `${hands.join(" + ")} = ${sum}, ${parity}. You called ${call}: a ${outcome}.`;
}

export function sayGoodbye(name: string, tally: Tally<Outcome>): string {
  return `Goodbye ${name}! You finished with ${describeTally(tally)}.`;
}
