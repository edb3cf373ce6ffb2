// npm run build: writes the committed pages and packs, and the site in dist/.

import { GAMES, runScript } from "../project/files.ts";
import { renderHandInPage } from "./hand-in-page.ts";
import { stampPage, stampReadme, stampZip, writeStamped } from "./keep-edits.ts";
import { renderMenu } from "./menu.ts";
import { findPagePath, hasChecks, listEditions, renderGamePage } from "./pages.ts";
import { writeSite } from "./site.ts";
import { loadOwnPacker } from "./uploads.ts";

async function buildPlanning(game: string): Promise<void> {
  writeStamped(`${game}/hand-in.html`, stampPage(await renderHandInPage(game)));
  const makePack = await loadOwnPacker(game);
  for (const edition of listEditions(game).filter((each) => each !== "full")) {
    const path = findPagePath(game, edition);
    const { report, zip, readme } = await makePack(path);
    if (!zip) {
      const cause = report?.nextStep.message;
      throw new Error(`${path} can't be played, so mend ${game}/src. ${cause}`);
    }
    writeStamped(`${game}/${edition}/planning.zip`, stampZip(zip));
    if (readme) {
      writeStamped(`${game}/${edition}/README.md`, stampReadme(readme));
    }
  }
}

await runScript(async () => {
  for (const game of GAMES) {
    for (const edition of listEditions(game)) {
      writeStamped(findPagePath(game, edition), stampPage(renderGamePage(game, edition)));
    }
    if (hasChecks(game)) {
      await buildPlanning(game);
    }
    console.log(`Built ${game}`);
  }
  writeStamped("index.html", stampPage(renderMenu()));
  writeSite();
});
