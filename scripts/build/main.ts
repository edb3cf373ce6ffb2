// npm run build: writes the committed pages and packs, and the site in dist/.

import { dirname } from "node:path";
import { GAMES, runScript, writeOutput } from "../project/files.ts";
import { renderHandInPage } from "./hand-in-page.ts";
import { clearAway, stampPage, writeStamped } from "./keep-edits.ts";
import { renderMenu } from "./menu.ts";
import { findPagePath, hasChecks, listEditions, renderGamePage } from "./pages.ts";
import { writeSite } from "./site.ts";
import { loadOwnPacker, type Packer } from "./uploads.ts";

async function packCoursework(game: string, path: string, makePack: Packer): Promise<void> {
  const { report, zip, readme } = await makePack(path);
  if (!zip) {
    throw new Error(`${path} can't be played, so mend ${game}/src. ${report?.nextStep.message}`);
  }
  writeStamped(`${dirname(path)}/planning.zip`, zip);
  if (readme) {
    writeStamped(`${dirname(path)}/README.md`, readme);
  }
}

/** A full game may outgrow its checks, and then it has no pack. Its README is the game's manual. */
async function packFullGame(game: string, makePack: Packer): Promise<void> {
  const { zip } = await makePack(findPagePath(game, "full"));
  clearAway(`${game}/planning.zip`);
  if (zip) {
    writeOutput(`${game}/planning.zip`, zip);
  }
}

async function buildPlanning(game: string): Promise<void> {
  writeStamped(`${game}/hand-in.html`, stampPage(await renderHandInPage(game)));
  const makePack = await loadOwnPacker(game);
  for (const edition of listEditions(game).filter((each) => each !== "full")) {
    await packCoursework(game, findPagePath(game, edition), makePack);
  }
  await packFullGame(game, makePack);
}

async function buildGame(game: string): Promise<void> {
  for (const edition of listEditions(game)) {
    writeStamped(findPagePath(game, edition), stampPage(renderGamePage(game, edition)));
  }
  if (hasChecks(game)) {
    await buildPlanning(game);
  }
  console.log(`Built ${game}`);
}

await runScript(async () => {
  await Promise.all(GAMES.map(buildGame));
  writeStamped("index.html", stampPage(renderMenu()));
  writeSite();
});
