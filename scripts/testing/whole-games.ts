// One whole seeded game of each, for the real browsers. The outcomes were calculated apart.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readText } from "../project/files.ts";
import { applyEdits } from "./edits.ts";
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
    query: "seed=dice4515&goal=10",
    moves: [
      ["friend", "friend"],
      ["Ann"],
      ["Bob"],
      ...Array(3).fill(["roll", "roll-0"]),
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

/** Loads the dice: after these draws, the last one repeats. */
function loadDice(...draws) {
  const line = `{ const draws = [${draws}]; Math.random = () => (draws.length > 1 ? draws.shift() : draws[0]); }`;
  return [["const CONFIG", `${line}\nconst CONFIG`]];
}

/** An ending of each coursework page, most after a student's edit of one line. */
export const COURSEWORK_ENDINGS = [
  [
    "odd-even/coursework",
    [["maxFingers: 4", "maxFingers: 5"], ...loadDice(0.99)],
    ["Zoë", "e", "y", "odd", "n"],
    /sum was 10.*Goodbye Zoë! You finished with 1 win and 1 loss/s,
  ],
  [
    "pig-dice/coursework",
    [["goal: 100", "goal: 10"], ...loadDice(0.99)],
    ["r", "r", "h"],
    /Player 1 is the winner!/,
  ],
  [
    "space-battle/coursework",
    [["USS Schwarzenegger", "HMS Teapot"], ...loadDice(0)],
    Array(6).fill("a"),
    /HMS Teapot hull: 20\nYou win/,
  ],
  ["space-battle/coursework-bonuses", loadDice(0), ["attack", "2", "y", "retreat"], /You retreat/],
];

/** Copies a committed page, alone, into an empty folder, and gives its address. */
export function copyAlone(page, edits = []) {
  const path = join(makeTempFolder(), "index.html");
  writeFileSync(path, applyEdits(readText(page), edits));
  return pathToFileURL(path).href;
}
