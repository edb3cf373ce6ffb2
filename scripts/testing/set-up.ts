// Runs once before the tests: builds dist/, and in CI insists on every browser that they need.

import { writeSite } from "../build/site.ts";
import { explainMissing, findBrowser } from "../project/browsers.ts";

export default function setUp(_run, { globals }) {
  for (const name of globals.browsers) {
    if (process.env.CI && !findBrowser(name)) {
      throw new Error(explainMissing(name));
    }
  }
  writeSite();
}
