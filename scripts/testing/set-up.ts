// Runs once before the tests: builds dist/, and in CI insists on every browser that they need.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeSite } from "../build/site.ts";
import { explainMissing, findBrowser } from "../project/browsers.ts";
import { ROOT } from "../project/files.ts";

/** Where the tests of one run keep the checker's visits for each other. */
export const VISITS = "reports/visits";

export default function setUp(_run, { globals }) {
  for (const name of globals.browsers) {
    if (process.env.CI && !findBrowser(name)) {
      throw new Error(explainMissing(name));
    }
  }
  rmSync(join(ROOT, VISITS), { recursive: true, force: true });
  writeSite();
}
