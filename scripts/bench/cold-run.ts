// Times one calculation in a fresh process, as a page meets it: with nothing yet compiled.

import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { ROOT } from "../project/files.ts";
import type { ColdRun } from "./measure.ts";
import { findMedian } from "./report.ts";

export const RUNS = 9;
const PROGRAM = "reports/cold-run.cjs";

/** The program calls `measure`. It is bundled first, so that no TypeScript loader shares its process. */
export function prepareColdRuns(program: string): void {
  buildSync({ absWorkingDir: ROOT, entryPoints: [program], outfile: PROGRAM, bundle: true });
}

export function runCold(...args: string[]): ColdRun {
  const output = execFileSync(process.execPath, ["--expose-gc", PROGRAM, ...args], { cwd: ROOT });
  return JSON.parse(String(output));
}

export function summariseRuns(runs: ColdRun[]): ColdRun {
  return {
    ms: findMedian(runs.map((run) => run.ms)),
    keptMb: Math.max(...runs.map((run) => run.keptMb)),
    peakMb: Math.max(...runs.map((run) => run.peakMb)),
  };
}

export function repeatCold(...args: string[]): ColdRun {
  return summariseRuns(Array.from({ length: RUNS }, () => runCold(...args)));
}
