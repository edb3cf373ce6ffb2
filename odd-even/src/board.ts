// The board: the hands, the verdict and the score.

import { addToList, find, setText } from "../../shared/browser/dom.ts";
import { Tally } from "../../shared/scoring.ts";
import { describeVerdict } from "./messages.ts";
import type { Outcome, Round } from "./rules.ts";

const COUNT_MS = 600;
const RECENT_ROUNDS = 8;

function drawBoard(state: string, hands: number[], tally: Tally<Outcome>): void {
  find("#board").className = state;
  setText("#wins", tally.count("win"));
  setText("#losses", tally.count("loss"));
  for (const [side, fingers] of hands.entries()) {
    find(`#hand-${side}`).style.setProperty("--fingers", String(fingers));
    setText(`#hand-${side} b`, fingers || "?");
  }
}

export function showFists(tally: Tally<Outcome>): void {
  drawBoard("ready", [0, 0], tally);
  setText("#sum", "Make your call");
  setText("#verdict", "Odd or even?");
}

export function clearBoard(): void {
  showFists(new Tally());
  find("#recent").replaceChildren();
}

/** The style sheet shakes the fists and shows 1, 2, 3. This only waits for it. */
export async function countToThree(): Promise<void> {
  if (!window.matchMedia?.("(prefers-reduced-motion: reduce)").matches) {
    find("#board").className = "counting";
    setText("#sum", "Here they come");
    await new Promise((resolve) => setTimeout(resolve, COUNT_MS));
  }
}

export function showRound(round: Round, tally: Tally<Outcome>): void {
  const { hands, sum, parity, outcome } = round;
  drawBoard(outcome, hands, tally);
  setText("#sum", `${hands.join(" + ")} = ${sum}, ${parity}`);
  setText("#verdict", `You ${describeVerdict(round)}!`);
  addToList(find("#recent"), RECENT_ROUNDS, outcome, `${outcome === "win" ? "✓" : "✗"}${sum}`);
}
