// Builds all that the package ships. It writes to dist/ alone, and prints nothing unless it
// fails, because npm runs it inside "npm ci" and "npm pack".

import { buildSync } from "esbuild";
import { GAMES, hasFile, ROOT, runScript, writeOutput } from "../project/files.ts";
import { writeCheckCommand } from "./checkers.ts";
import { writeLicences } from "./licences.ts";
import { writeHandIn } from "./packs.ts";
import { hasChecks } from "./pages.ts";
import { writeSite } from "./site.ts";

await runScript(async () => {
  writeSite();
  const bundled: string[] = [];
  // A game that was only just added has no committed page until its first build.
  for (const game of GAMES.filter((each) => hasFile(`${each}/index.html`))) {
    await writeHandIn(game);
    bundled.push(...(hasChecks(game) ? await writeCheckCommand(game) : []));
  }
  writeOutput("dist/check/LICENCES.txt", writeLicences(bundled));
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/cli/main.ts"],
    outfile: "dist/cli.js",
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
});
