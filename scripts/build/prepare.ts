// Builds all that the package ships. It writes to dist/ alone, and prints nothing unless it
// fails, because npm runs it inside "npm ci" and "npm pack".

import { GAMES, hasFile, readText, runScript } from "../project/files.ts";
import { writeCommand } from "./command.ts";
import { stampPage } from "./keep-edits.ts";
import { findPagePath, hasChecks, listEditions, renderGamePage } from "./pages.ts";
import { writeSite } from "./site.ts";
import { loadOwnPacker, type Packer, writeUploads } from "./uploads.ts";

/** A page that someone has edited is never run here. It gets its pack from npm run handin. */
async function packUnedited(game: string): Promise<Packer> {
  const makePack = await loadOwnPacker(game);
  const own = listEditions(game).map((edition) => stampPage(renderGamePage(game, edition)));
  return async (path) => (own.includes(readText(path)) ? makePack(path) : {});
}

async function packGame(game: string): Promise<void> {
  await writeUploads(game, hasChecks(game) ? await packUnedited(game) : undefined);
}

await runScript(async () => {
  writeSite();
  // A game that was only just added has no committed page until its first build.
  await Promise.all(GAMES.filter((each) => hasFile(findPagePath(each, "full"))).map(packGame));
  writeCommand();
});
