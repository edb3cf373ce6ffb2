// What the checker needs to know of Odd or Even.

import type { Assignment } from "../../scripts/checker/check.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { CHECKS } from "./checks.ts";
import { OddEvenGame, OPENING } from "./reading.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, OddEvenGame> = {
  config: CONFIG,
  clues: ["even", "odd"],
  listConfigProblems,
  opening: OPENING,
  readGame: (visitPage, config) => new OddEvenGame(visitPage, config),
  checks: CHECKS,
  listSightings: async (game) => ({
    bonuses: [],
    playthrough: (await game.playWithSlips())[0].visit,
  }),
};
