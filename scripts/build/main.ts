// npm run build: writes the committed pages and packs, and the site in dist/.

import { renderHandInPage } from "../hand-in/hand-in-page.ts";
import { prepareKit } from "../hand-in/kit.ts";
import { makePack } from "../hand-in/node-packs.ts";
import { renderMenu } from "../menu/menu.ts";
import { GAMES, readFileBytes, runScript, writeOutput } from "../project/files.ts";
import { writeCommittedPage } from "./keep-edits.ts";
import { findPagePath, hasPlan, listEditions, renderGamePage } from "./pages.ts";
import { writeSite } from "./site.ts";

async function buildPlanning(game: string): Promise<void> {
  const kit = await prepareKit(game);
  writeCommittedPage(`${game}/hand-in.html`, renderHandInPage(game, kit));
  if (listEditions(game).includes("coursework")) {
    const path = findPagePath(game, "coursework");
    const { report, zip } = await makePack(game, kit, readFileBytes(path));
    if (!zip) {
      throw new Error(`${path} can't be played, so mend ${game}/src. ${report.trouble}`);
    }
    writeOutput(`${game}/coursework/planning.zip`, zip);
  }
}

await runScript(async () => {
  for (const game of GAMES) {
    for (const edition of listEditions(game)) {
      writeCommittedPage(findPagePath(game, edition), renderGamePage(game, edition));
    }
    if (hasPlan(game)) {
      await buildPlanning(game);
    }
    console.log(`Built ${game}`);
  }
  writeCommittedPage("index.html", renderMenu());
  writeSite();
});
