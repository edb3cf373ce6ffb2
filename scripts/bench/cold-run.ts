// Times one calculation in a fresh process, as a page meets it: with nothing yet compiled.
// Usage: cold-run solver|iteration VARIANT GOAL, or cold-run hint all, or cold-run hint wave N.
// It prints one line of JSON.

import type { VariantName } from "../../pig-dice/src/full/rules/variants.ts";
import { Solver } from "../../pig-dice/src/full/strategy/solver.ts";
import { startMission } from "../../space-battle/src/full/rules/bonus-mission.ts";
import { BONUSES } from "../../space-battle/src/full/rules/bonuses.ts";
import { Campaign } from "../../space-battle/src/full/rules/campaign.ts";
import { findBestOpening } from "../../space-battle/src/full/strategy/advice.ts";
import { iterateValues } from "./value-iteration.ts";

export interface ColdRun {
  ms: number;
  /** Heap and array memory that the result still holds. */
  keptMb: number;
  /** How far the process's memory rose, before any of it is collected. */
  peakMb: number;
}

const [job, variant, number] = process.argv.slice(2);
const rules = { variant: variant as VariantName, goal: Number(number) };

/** The highest draws give the worst case: the most aliens, each with the most hull. */
function drawHighest(): number {
  return 0.999;
}

/** With more hull and missiles than a captain is likely to bring, each of which adds work. */
function stageWave() {
  const campaign = Object.assign(new Campaign(), { wave: Number(number) - 1, missiles: 3 });
  campaign.player.hull = 50;
  return campaign.startWave(drawHighest);
}

function work(): unknown {
  if (job === "hint") {
    return findBestOpening(variant === "all" ? startMission(BONUSES, drawHighest) : stageWave());
  }
  if (job === "iteration") {
    return iterateValues(rules);
  }
  const solver = new Solver(rules);
  Array.from(solver.work);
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
  peakMb: (process.memoryUsage.rss() - rssBefore) / 1e6,
  keptMb: (measureMemory() - memoryBefore) / 1e6,
};
console.log(JSON.stringify(run));
