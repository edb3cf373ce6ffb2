// Works out the odds a slice at a time, so that the page can show how far it has come.

import { change, showMessage, state } from "../../../../shared/full-games/page/state.ts";
import { sleep, waitFor } from "../../../../shared/full-games/page/waiting.ts";

const WORK_SLICE_MS = 40;

export async function runWork(steps: Iterable<number>, onPause = () => {}): Promise<void> {
  let sliceStart = Date.now();
  for (const progress of steps) {
    if (Date.now() - sliceStart > WORK_SLICE_MS) {
      onPause();
      change({ progress });
      await waitFor(sleep(0));
      sliceStart = Date.now();
    }
  }
  if (state.progress !== null) {
    change({ progress: null });
  }
}

/** For work that play depends on: no question stands on the page meanwhile. */
export function runBlockingWork(steps: Iterable<number>): Promise<void> {
  return runWork(steps, () => showMessage("Working out the odds…"));
}
