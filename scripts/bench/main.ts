// npm run bench: measures the figures in docs/figures.md.

import { cpus } from "node:os";
import { benchPages } from "./bench/pages.ts";
import { printHeading } from "./bench/report.ts";
import { benchSolvers } from "./bench/solvers.ts";
import { runScript } from "./project.ts";

await runScript(async () => {
  console.log(`Node ${process.version} on ${cpus()[0]?.model}\n`);
  printHeading();
  await benchPages();
  benchSolvers();
});
