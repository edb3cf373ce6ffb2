// One whole seeded game of each, for the real browsers. The outcomes were calculated apart.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../project.ts";
import { makeTempFolder } from "./temp-folder.ts";

/** A move is [what to type, the button], and a text question has no button. */
export const WHOLE_GAMES = [
  {
    game: "odd-even",
    query: "seed=arcade",
    moves: [["Zoë"], ["even", "even"], ["y", "yes"], ["odd", "odd"], ["n", "no"]],
    ending: "Goodbye Zoë! You finished with 1 win and 1 loss.",
  },
  {
    game: "pig-dice",
    query: "seed=dice4515",
    moves: [
      ["friend", "friend"],
      ["Ann"],
      ["Bob"],
      ...Array(21).fill(["roll", "roll-0"]),
      ["hold", "hold-0"],
      ["n", "no"],
    ],
    ending: "Ann has 1 win and Bob has 0 wins",
  },
  {
    game: "space-battle",
    query: "seed=arcade",
    moves: [["classic"], ...Array(6).fill(["attack", "attack"]), ["n", "no"]],
    ending: "1 win, 0 losses and 0 retreats",
  },
];

/** Copies the committed page, alone, into an empty folder, and gives its address. */
export function copyAlone(game) {
  const path = join(makeTempFolder(), "index.html");
  copyFileSync(join(ROOT, game, "index.html"), path);
  return pathToFileURL(path).href;
}
