// What the checker needs to know of Pig Dice.

import type { Assignment } from "../../scripts/checker/check.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { CHECKS } from "./checks.ts";
import { planSweep } from "./dice.ts";
import { PigGame } from "./reading.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, PigGame> = {
  config: CONFIG,
  listConfigProblems,
  opening: { moves: planSweep(CONFIG.dieSides) },
  readGame: (visitPage, config) => new PigGame(visitPage, config),
  checks: CHECKS,
  listSightings: async (game) => ({
    bonuses: [],
    playthrough: (await game.playFourTurns()).moves[0].visit,
  }),
};
