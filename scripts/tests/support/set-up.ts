// Runs once before the tests: builds dist/, and in CI insists on every browser.

import { writeSite } from "../../build/site.ts";
import { BROWSERS, explainMissing, findBrowser } from "../../project/browsers.ts";

export default function setUp() {
  for (const name of Object.keys(BROWSERS)) {
    if (process.env.CI && !findBrowser(name)) {
      throw new Error(explainMissing(name));
    }
  }
  writeSite();
}
