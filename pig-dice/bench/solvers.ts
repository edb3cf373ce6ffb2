// Benchmarks the solver.

import {
  prepareColdRuns,
  RUNS,
  repeatCold,
  runCold,
  summariseRuns,
} from "../../scripts/bench/cold-run.ts";
import type { ColdRun } from "../../scripts/bench/measure.ts";
import { printRow } from "../../scripts/bench/report.ts";
import { VARIANT_NAMES, type VariantName } from "../src/full/rules/variants.ts";
import { Solver } from "../src/full/strategy/solver.ts";
import { iterateValues } from "./value-iteration.ts";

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

export function bench(): void {
  prepareColdRuns("pig-dice/bench/cold-solver.ts");
  for (const variant of VARIANT_NAMES) {
    const times = ["100", "200"].map((goal) => repeatCold("solver", variant, goal).ms.toFixed(0));
    printRow(`Pig solver, ${variant}`, `${times[0]} ms to 100, ${times[1]} ms to 200`);
  }
  raceValueIteration();
  VARIANT_NAMES.forEach(checkAgreement);
}
