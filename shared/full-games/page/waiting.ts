// Waiting: for a moment, or for the page to be drawn.

import { state } from "./state.ts";

/** If New game or Undo comes meanwhile, this never ends, so two games can't run at once. */
export async function waitFor<T>(work: Promise<T>): Promise<T> {
  const { game } = state;
  const result = await work;
  return game === (state.game ?? game) ? result : new Promise(() => {});
}

export function sleep(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A pop-up freezes the page, so we `await` this first, to let the page draw. */
export async function waitForPaint(): Promise<void> {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // A browser that is still starting up takes a moment more to show its first frame.
  while (performance.getEntriesByType?.("paint").length === 0 && performance.now() < 3000) {
    await sleep(2);
  }
}
