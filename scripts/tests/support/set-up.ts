// Runs once before the tests: builds dist/, and in CI insists on both browsers.

import { execFileSync } from "node:child_process";
import { BROWSERS, explainMissing, findBrowser } from "../browsers.ts";

export default function setUp(_globalConfig, { rootDir }) {
  for (const name of Object.keys(BROWSERS)) {
    if (process.env.CI && !findBrowser(name)) {
      throw new Error(explainMissing(name));
    }
  }
  const args = ["--import", "tsx", "scripts/prepare.ts"];
  execFileSync(process.execPath, args, { cwd: rootDir, stdio: "inherit" });
}
