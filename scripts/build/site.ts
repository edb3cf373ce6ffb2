// Builds dist/: the bundled games and a menu of them.

import { GAMES, type Game, readText, writeOutput } from "../project.ts";
import { buildBundledGame } from "./game.ts";
import { fillTemplate } from "./template.ts";

/** The menu shows the games' own artwork. Each piece is one flat SVG group. */
function copyArtwork(game: Game, id: string): string {
  const group = new RegExp(`<g id="${id}".*?</g>`, "s").exec(readText(`${game}/src/page.html`));
  if (group === null) {
    throw new Error(`${game}/src/page.html has no <g id="${id}">, which the menu shows.`);
  }
  return group[0];
}

function renderMenu(): string {
  return fillTemplate(readText("scripts/build/menu.html"), {
    style: readText("shared/browser/base.css") + readText("scripts/build/menu.css"),
    glove: copyArtwork("odd-even", "glove"),
    pig: copyArtwork("pig-dice", "pig"),
    player: copyArtwork("space-battle", "player-art"),
    alien: copyArtwork("space-battle", "alien-art"),
  });
}

export function buildSite(): void {
  for (const game of GAMES) {
    buildBundledGame(game);
  }
  writeOutput("dist/index.html", renderMenu());
}
