// What the full game says, beyond the assignment's own messages.

import type { Narration } from "../../../shared/full-games/game.ts";
import { describeTally } from "../messages.ts";
import type { Round } from "../rules.ts";
import type { OddEvenEvent } from "./play.ts";

export function describeSum({ left, right, sum, parity }: Round): string {
  return `${left} + ${right} = ${sum}, ${parity}`;
}

export function narrateOddOrEven(event: OddEvenEvent): Narration {
  const { name, tally } = event.series;
  if (event.type === "throw") {
    const { call, outcome } = event.round;
    const text = `${describeSum(event.round)}. You called ${call}: a ${outcome}.`;
    return { lines: [[text, outcome === "win" ? "good" : "bad"]] };
  }
  if (event.type === "greeting" || event.type === "goodbye") {
    const goodbye = `Goodbye ${name}! You finished with ${describeTally(tally)}.`;
    const announcement = event.type === "greeting" ? `Hi ${name}, let's play!` : goodbye;
    return { lines: [[announcement, "loud"]], announcement };
  }
  return { lines: [] };
}
