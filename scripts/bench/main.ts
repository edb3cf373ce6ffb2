// npm run bench [part...]: measures the figures in docs/figures.md.

import { cpus } from "node:os";
import { runScript } from "../project/files.ts";
import { benchCampaign } from "./campaign.ts";
import { benchHandIn, benchLimits } from "./hand-in.ts";
import { benchMutants } from "./mutants.ts";
import { benchOpening } from "./opening.ts";
import { benchPlay } from "./play.ts";
import { printHeading } from "./report.ts";
import { benchSolvers } from "./solvers.ts";
import { benchMadePages, benchSolutions } from "./verdicts.ts";

const PARTS = new Map<string, () => void | Promise<void>>([
  ["opening", benchOpening],
  ["play", benchPlay],
  ["hand-in", benchHandIn],
  ["limits", benchLimits],
  ["made-pages", benchMadePages],
  ["solutions", benchSolutions],
  ["mutants", benchMutants],
  ["solvers", benchSolvers],
  ["campaign", benchCampaign],
]);

await runScript(async () => {
  const chosen = process.argv.slice(2);
  if (chosen.some((name) => !PARTS.has(name))) {
    throw new Error(`Unknown part. Choose from ${[...PARTS.keys()].join(", ")}.`);
  }
  console.log(`Node ${process.version} on ${cpus()[0]?.model}\n`);
  printHeading();
  for (const name of chosen.length > 0 ? chosen : PARTS.keys()) {
    await PARTS.get(name)?.();
  }
});
