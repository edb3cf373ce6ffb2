// Waiting for something outside the test.

import { setTimeout as sleep } from "node:timers/promises";

/** Gives the first result that is true, and counts a thrown error as "not yet". */
export async function waitUntil(look, seconds = 60) {
  let failure = "";
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(25)) {
    try {
      const result = await look();
      if (result) {
        return result;
      }
    } catch (error) {
      failure = error.message;
    }
  }
  throw new Error(`Gave up waiting for ${look}\n${failure}`);
}
