// Runs once after the tests, so that its message is the last thing on the screen.

import { explainMissing, findBrowser } from "../project/browsers.ts";

export default function reportSkips(_run, { globals }) {
  for (const name of globals.browsers) {
    if (!findBrowser(name)) {
      console.warn(`Some real-browser tests were skipped. ${explainMissing(name)}`);
    }
  }
}
