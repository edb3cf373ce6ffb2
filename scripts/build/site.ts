// Builds the site in dist/: the bundled games, the menu, and the pages that it links to.

import { GAMES, hasFile, readFileBytes, writeOutput } from "../project/files.ts";
import { renderMenu } from "./menu.ts";
import { findPagePath, listEditions, writeBundledGame } from "./pages.ts";

export function writeSite(): void {
  for (const game of GAMES) {
    writeBundledGame(game);
    const short = listEditions(game).filter((edition) => edition !== "full");
    for (const path of [
      ...short.map((edition) => findPagePath(game, edition)),
      `${game}/hand-in.html`,
    ].filter(hasFile)) {
      writeOutput(`dist/${path}`, readFileBytes(path));
    }
  }
  writeOutput("dist/index.html", renderMenu());
}
