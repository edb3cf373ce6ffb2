// Waiting. Every wait goes through here, so that New game can end the game that is waiting.

import { showMessage } from "./controls.ts";
import { find } from "./dom.ts";

const WORK_SLICE_MS = 40;

let currentGame = { save() {} };

/** Leaves the old game asleep for good, so two loops can never run at once. */
export function replaceWaitingGame(save: () => void): void {
  currentGame = { save };
  find("#working").hidden = true;
}

/** A reload can only come during a wait, so this is also when the game is saved. */
export async function waitFor<T>(work: Promise<T>): Promise<T> {
  const game = currentGame;
  game.save();
  const result = await work;
  return game === currentGame ? result : new Promise(() => {});
}

export function sleep(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Does slow work in slices, and shows its progress between them. */
export async function runWork(steps: Iterable<number>, onPause = () => {}): Promise<void> {
  let sliceStart = Date.now();
  for (const progress of steps) {
    if (Date.now() - sliceStart > WORK_SLICE_MS) {
      onPause();
      find("#working").hidden = false;
      find<HTMLProgressElement>("#working").value = progress;
      await waitFor(sleep(0));
      sliceStart = Date.now();
    }
  }
  find("#working").hidden = true;
}

/** For work that play depends on: no question stands on the page meanwhile. */
export function runBlockingWork(steps: Iterable<number>): Promise<void> {
  return runWork(steps, () => showMessage("Working out the odds…"));
}
