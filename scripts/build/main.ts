// npm run build: writes the committed pages and packs, and the site in dist/.

import { dirname } from "node:path";
import { GAMES, runScript } from "../project/files.ts";
import { renderHandInPage } from "./hand-in-page.ts";
import { stampPage, writeStamped } from "./keep-edits.ts";
import { renderMenu } from "./menu.ts";
import { findPagePath, hasChecks, listEditions, renderGamePage } from "./pages.ts";
import { writeSite } from "./site.ts";
import { loadOwnPacker } from "./uploads.ts";

async function buildPlanning(game: string): Promise<void> {
  writeStamped(`${game}/hand-in.html`, stampPage(await renderHandInPage(game)));
  const makePack = await loadOwnPacker(game);
  for (const edition of listEditions(game)) {
    const path = findPagePath(game, edition);
    const { report, zip, readme } = await makePack(path);
    if (!zip) {
      const cause = report?.nextStep.message;
      throw new Error(`${path} can't be played, so mend ${game}/src. ${cause}`);
    }
    writeStamped(`${dirname(path)}/planning.zip`, zip);
    // The README beside the full game is the game's manual.
    if (readme && edition !== "full") {
      writeStamped(`${dirname(path)}/README.md`, readme);
    }
  }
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
