// Benchmarks the hint.

import { prepareColdRuns, repeatCold } from "../../scripts/bench/cold-run.ts";
import type { ColdRun } from "../../scripts/bench/measure.ts";
import { printRow } from "../../scripts/bench/report.ts";
import { WAVES } from "../src/full/rules/campaign.ts";

function printRun(name: string, { ms, peakMb }: ColdRun): void {
  printRow(`Space Battle hint, ${name}`, `${ms.toFixed(0)} ms, ${peakMb.toFixed(0)} MB`);
}

export function bench(): void {
  prepareColdRuns("space-battle/bench/cold-hint.ts");
  const waves = WAVES.map((_wave, index) => repeatCold(String(index + 1)));
  printRun("all bonuses", repeatCold("all"));
  printRun("the worst wave", waves.sort((first, second) => second.ms - first.ms)[0] as ColdRun);
}
