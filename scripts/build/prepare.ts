// Builds all that the package ships. It writes to dist/ alone, and prints nothing unless it
// fails, because npm runs it inside "npm ci" and "npm pack".

import { buildSync } from "esbuild";
import { GAMES, hasFile, ROOT, readText, runScript, writeOutput } from "../project/files.ts";
import { stampPage } from "./keep-edits.ts";
import { writeLicences } from "./licences.ts";
import { findPagePath, hasChecks, listEditions, renderGamePage } from "./pages.ts";
import { writeSite } from "./site.ts";
import { loadOwnPacker, type Packer, writeUploads } from "./uploads.ts";

/** A page that someone has edited is never run here. It gets its pack from npm run handin. */
async function packUnedited(game: string): Promise<Packer> {
  const makePack = await loadOwnPacker(game);
  const own = listEditions(game).map((edition) => stampPage(renderGamePage(game, edition)));
  return async (path) => (own.includes(readText(path)) ? makePack(path) : {});
}

await runScript(async () => {
  writeSite();
  // A game that was only just added has no committed page until its first build.
  for (const game of GAMES.filter((each) => hasFile(findPagePath(each, "full")))) {
    await writeUploads(game, hasChecks(game) ? await packUnedited(game) : undefined);
  }
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/cli/main.ts"],
    outfile: "dist/cli.js",
    bundle: true,
    platform: "node",
    format: "esm",
    external: Object.keys(JSON.parse(readText("package.json")).dependencies),
    alias: { "iconv-lite": "./scripts/build/no-iconv.ts" },
    preserveSymlinks: true,
    metafile: true,
  });
  writeOutput("dist/LICENCES.txt", writeLicences(Object.keys(metafile.inputs)));
});
