// Waiting on the page: for the computer's next move, and for the solver.

import { find } from "../../../shared/browser/dom.ts";

const PACE_MS = 800;

let paceTimer = 0;

export function paceComputer(): void {
  paceTimer = window.setTimeout(() => find("[data-answer=next]").click(), PACE_MS);
}

export function stopPacing(): void {
  window.clearTimeout(paceTimer);
}

/** Pop-ups never wait for the computer, so going back to them skips the rest of its turn. */
export function skipOnPopups(): void {
  find("#use-popups").addEventListener("click", () => find("[data-answer=skip]").click());
}

export async function showProgress(progress: number | null): Promise<void> {
  find("#solving").hidden = progress === null;
  if (progress !== null) {
    find<HTMLProgressElement>("#solving progress").value = progress;
    await new Promise((resolve) => setTimeout(resolve));
  }
}
