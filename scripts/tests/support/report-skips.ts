// Runs once after the tests, so that its message is the last thing on the screen.

import { BROWSERS, explainMissing, findBrowser } from "../../project/browsers.ts";

export default function reportSkips() {
  for (const name of Object.keys(BROWSERS)) {
    if (!findBrowser(name)) {
      console.warn(`Some real-browser tests were skipped. ${explainMissing(name)}`);
    }
  }
}
