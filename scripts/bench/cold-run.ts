// Times one calculation in a fresh process, as a page meets it: with nothing yet compiled.
// Usage: cold-run solver|iteration VARIANT, or cold-run hint. It prints one line of JSON.

import type { VariantName } from "../../pig-dice/src/rules/variants.ts";
import { Solver } from "../../pig-dice/src/strategy/solver.ts";
import { BONUSES } from "../../space-battle/src/rules/bonuses.ts";
import { Mission } from "../../space-battle/src/rules/mission.ts";
import { findBestPlan } from "../../space-battle/src/strategy/advice.ts";
import { iterateValues } from "./value-iteration.ts";

export interface ColdRun {
  ms: number;
  /** Heap and array memory that the result still holds. */
  keptMb: number;
  /** How far the process's peak memory rose. */
  peakMb: number;
}

const [job, variant] = process.argv.slice(2);
const rules = { variant: variant as VariantName, goal: 100 };

function work(): unknown {
  if (job === "hint") {
    // The highest draws give the worst case: eight aliens that each need two hits.
    return findBestPlan(new Mission(BONUSES, () => 0.999));
  }
  if (job === "iteration") {
    return iterateValues(rules);
  }
  const solver = new Solver(rules);
  Array.from(solver.solve());
  return solver;
}

function measureMemory(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const kept: unknown[] = [];
const memoryBefore = measureMemory();
const rssBefore = process.memoryUsage.rss();
const start = performance.now();
kept.push(work());
const run: ColdRun = {
  ms: performance.now() - start,
  peakMb: (process.resourceUsage().maxRSS * 1024 - rssBefore) / 1e6,
  keptMb: (measureMemory() - memoryBefore) / 1e6,
};
console.log(JSON.stringify(run));
