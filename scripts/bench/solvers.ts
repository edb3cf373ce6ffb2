// Benchmarks the Pig solver and the Space Battle hint.

import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { VARIANT_NAMES, type VariantName } from "../../pig-dice/src/rules/variants.ts";
import { Solver } from "../../pig-dice/src/strategy/solver.ts";
import { ROOT } from "../project.ts";
import type { ColdRun } from "./cold-run.ts";
import { findMedian, printRow } from "./report.ts";
import { iterateValues } from "./value-iteration.ts";

const RUNS = 9;
const PROGRAM = "reports/cold-run.cjs";

function runCold(...args: string[]): ColdRun {
  const output = execFileSync(process.execPath, ["--expose-gc", PROGRAM, ...args], { cwd: ROOT });
  return JSON.parse(String(output));
}

function summariseRuns(runs: ColdRun[]): ColdRun {
  return {
    ms: findMedian(runs.map((run) => run.ms)),
    keptMb: Math.max(...runs.map((run) => run.keptMb)),
    peakMb: Math.max(...runs.map((run) => run.peakMb)),
  };
}

function repeatCold(...args: string[]): ColdRun {
  return summariseRuns(Array.from({ length: RUNS }, () => runCold(...args)));
}

/** The two take turns, so that a busy moment slows both alike. */
function raceValueIteration(): void {
  const fast: ColdRun[] = [];
  const slow: ColdRun[] = [];
  for (let run = 0; run < RUNS; run++) {
    fast.push(runCold("solver", "classic"));
    slow.push(runCold("iteration", "classic"));
  }
  const [solver, iteration] = [summariseRuns(fast), summariseRuns(slow)];
  const ratio = iteration.ms / solver.ms;
  const times = `${ratio.toFixed(1)} times faster (${iteration.ms.toFixed(0)} ms for value iteration)`;
  printRow("Pig solver against value iteration, classic", times, "10 times", ratio >= 10);
  printRow(
    "Pig solver's memory, classic",
    `${solver.keptMb.toFixed(2)} MB`,
    "1 MB",
    solver.keptMb < 1,
  );
}

function checkAgreement(variant: VariantName): void {
  const rules = { variant, goal: 100 };
  const solver = new Solver(rules);
  Array.from(solver.solve());
  const gap = iterateValues(rules).findLargestGap(solver);
  printRow(`Pig solver's largest error, ${variant}`, gap.toExponential(0), "1e-9", gap <= 1e-9);
}

export function benchSolvers(): void {
  // Bundled first, so that no TypeScript loader shares the process being timed.
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/bench/cold-run.ts"],
    outfile: PROGRAM,
    bundle: true,
  });
  for (const variant of VARIANT_NAMES) {
    const { ms } = repeatCold("solver", variant);
    printRow(`Pig solver to 100, ${variant}`, `${ms.toFixed(0)} ms`, "500 ms", ms <= 500);
  }
  raceValueIteration();
  const { ms, peakMb } = repeatCold("hint");
  const result = `${ms.toFixed(0)} ms, ${peakMb.toFixed(0)} MB`;
  printRow("Space Battle hint, worst case", result, "100 ms, 64 MB", ms <= 100 && peakMb <= 64);
  VARIANT_NAMES.forEach(checkAgreement);
}
