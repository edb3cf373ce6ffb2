// Benchmarks the Pig solver and the Space Battle hint.

import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { VARIANT_NAMES, type VariantName } from "../../pig-dice/src/full/rules/variants.ts";
import { Solver } from "../../pig-dice/src/full/strategy/solver.ts";
import { WAVES } from "../../space-battle/src/full/rules/campaign.ts";
import { ROOT } from "../project/files.ts";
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
    fast.push(runCold("solver", "classic", "100"));
    slow.push(runCold("iteration", "classic", "100"));
  }
  const [solver, iteration] = [summariseRuns(fast), summariseRuns(slow)];
  const ratio = iteration.ms / solver.ms;
  const times = `${ratio.toFixed(1)} times faster (${iteration.ms.toFixed(0)} ms for value iteration)`;
  printRow("Pig solver against value iteration, classic", times);
  printRow("Pig solver's memory, classic", `${solver.keptMb.toFixed(2)} MB`);
}

function checkAgreement(variant: VariantName): void {
  const rules = { variant, goal: 100 };
  const solver = new Solver(rules);
  const gap = iterateValues(rules).findLargestGap(solver);
  printRow(`Pig solver's largest error, ${variant}`, gap.toExponential(0));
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
    const times = ["100", "200"].map((goal) => repeatCold("solver", variant, goal).ms.toFixed(0));
    printRow(`Pig solver, ${variant}`, `${times[0]} ms to 100, ${times[1]} ms to 200`);
  }
  raceValueIteration();
  const waves = WAVES.map((_wave, index) => repeatCold("hint", "wave", String(index + 1)));
  const worstWave = waves.sort((first, second) => second.ms - first.ms)[0] as ColdRun;
  for (const [name, { ms, peakMb }] of [
    ["all bonuses", repeatCold("hint", "all")],
    ["the worst wave", worstWave],
  ] as const) {
    printRow(`Space Battle hint, ${name}`, `${ms.toFixed(0)} ms, ${peakMb.toFixed(0)} MB`);
  }
  VARIANT_NAMES.forEach(checkAgreement);
}
