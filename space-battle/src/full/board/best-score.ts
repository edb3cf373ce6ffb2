// The best score on the page and in the browser's storage. Where that is refused, there is none.

import { find, findAll } from "../../../../shared/full-games/page/dom.ts";
import { type BestScore, makeBestScore, parseBestScore } from "../rules/best-score.ts";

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

function changeStorage(change: () => void): void {
  try {
    change();
  } catch {
    // Only the best score is lost.
  }
  drawBestScore();
}

/** Reads the storage afresh, since another tab may have done better meanwhile. */
export function offerBestScore(points: number): void {
  if (points > (loadBestScore()?.points ?? 0)) {
    changeStorage(() =>
      localStorage.setItem(BEST_SCORE_KEY, JSON.stringify(makeBestScore(points))),
    );
  }
}

export function connectBestScore(): void {
  find("#forget-best").onclick = () => changeStorage(() => localStorage.removeItem(BEST_SCORE_KEY));
  window.addEventListener("storage", drawBestScore);
  drawBestScore();
}
