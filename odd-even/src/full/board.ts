// The board: the hands, the verdict and the score.

import { addElement, find, setText } from "../../../shared/common/dom.ts";
import {
  type Beep,
  LOSS_TUNE,
  playSound,
  WIN_TUNE,
} from "../../../shared/full-games/page/sound.ts";
import { showMessage } from "../../../shared/full-games/page/state.ts";
import { sleep, waitFor } from "../../../shared/full-games/page/waiting.ts";
import { describeSum } from "./messages.ts";
import type { OddEvenEvent, Series } from "./play.ts";

const COUNT_MS = 600;
const FINGERS_DRAWN = 5;
const COUNT_TICKS: Beep[] = [
  [0, 0.08, 392, 392],
  [0.2, 0.08, 392, 392],
  [0.4, 0.1, 523, 523],
];

/** With no number, the hand is a fist that has not been thrown yet. */
function drawHand(side: number, fingers?: number): void {
  const hand = find(`#hand-${side}`);
  hand.style.setProperty("--fingers", String(fingers ?? 0));
  hand.classList.toggle("number-only", (fingers ?? 0) > FINGERS_DRAWN);
  setText("b", fingers ?? "?", hand);
}

function drawScore({ tally, recent }: Series): void {
  setText("#wins", tally.win);
  setText("#losses", tally.loss);
  find("#recent").replaceChildren();
  for (const { outcome, sum } of recent) {
    addElement(find("#recent"), "li", outcome, `${outcome === "win" ? "✓" : "✗"}${sum}`);
  }
}

export function drawEvent(event: OddEvenEvent): void {
  const round = "round" in event ? event.round : undefined;
  const verdict = round?.outcome === "win" ? "You Win!" : "You Lose!";
  find("#board").className = round?.outcome ?? "ready";
  drawHand(0, round?.left);
  drawHand(1, round?.right);
  setText("#verdict", round ? verdict : "Odd or even?");
  setText("#sum", round ? describeSum(round) : "Make your call");
  drawScore(event.series);
}

/** The style sheet shakes the fists and shows 1, 2, 3. This only waits for it. */
async function countToThree(): Promise<void> {
  if (!window.matchMedia?.("(prefers-reduced-motion: reduce)").matches) {
    find("#board").className = "counting";
    setText("#sum", "Here they come");
    showMessage("One, two, three…");
    playSound(COUNT_TICKS);
    await waitFor(sleep(COUNT_MS));
  }
}

export async function performEvent(event: OddEvenEvent): Promise<void> {
  if (event.type === "count") {
    await countToThree();
  } else if (event.type === "throw") {
    playSound(event.round.outcome === "win" ? WIN_TUNE : LOSS_TUNE);
  }
}
