// npm run bench [part...]: measures the figures in docs/figures.md.

import { cpus } from "node:os";
import { runScript } from "../project/files.ts";
import { benchCampaign } from "./campaign.ts";
import { benchHandIn } from "./hand-in.ts";
import { printHeading } from "./report.ts";
import { benchSlips } from "./slips.ts";
import { benchMadePages, benchSolutions } from "./verdicts.ts";

const PARTS = new Map<string, () => void | Promise<void>>([
  ["hand-in", benchHandIn],
  ["made-pages", benchMadePages],
  ["solutions", benchSolutions],
  ["slips", benchSlips],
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
