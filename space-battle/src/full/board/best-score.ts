// The best score on the page and in the browser's storage. Where that is refused, there is none.

import { find, findAll } from "../../../../shared/common/dom.ts";
import { type BestScore, makeBestScore, parseBestScore } from "../rules/best-score.ts";
import type { SpaceEvent } from "../scene.ts";

const BEST_SCORE_KEY = "prompt-arcade.space-battle.best-score";

function loadBestScore(): BestScore | null {
  try {
    return parseBestScore(localStorage.getItem(BEST_SCORE_KEY));
  } catch {
    return null;
  }
}

export function drawBestScore(): void {
  const best = loadBestScore();
  for (const element of findAll(".best")) {
    element.textContent = best && `Best: ${best.points}${best.medal ? `, ${best.medal}` : ""}`;
  }
  find("#forget-best").hidden = best === null;
}

/** Keeps a campaign's points if they are the best yet, and says so. */
export function offerBestScore(event: SpaceEvent): string {
  const points = event.type === "ending" && event.counts && event.scene.campaign?.countPoints();
  // The storage is read afresh, since another tab may have done better meanwhile.
  if (!points || points <= (loadBestScore()?.points ?? 0)) {
    return "";
  }
  try {
    localStorage.setItem(BEST_SCORE_KEY, JSON.stringify(makeBestScore(points)));
  } catch {
    return "A best score, but this browser can't keep it.";
  }
  drawBestScore();
  return "A new best score!";
}

export function connectBestScore(): void {
  find("#forget-best").onclick = () => {
    localStorage.removeItem(BEST_SCORE_KEY);
    drawBestScore();
  };
  window.addEventListener("storage", drawBestScore);
  drawBestScore();
}
