// What the checker needs to know of Space Battle.

import type { Assignment } from "../../scripts/checker/check.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { listBonuses } from "./bonuses.ts";
import { CHECKS } from "./checks.ts";
import { OPENING, SpaceGame } from "./reading.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, SpaceGame> = {
  config: CONFIG,
  clues: ["hull", "accuracy"],
  listConfigProblems,
  opening: OPENING,
  readGame: (visitPage, config) => new SpaceGame(visitPage, config),
  checks: CHECKS,
  listSightings: async (game) => ({
    bonuses: await listBonuses(game),
    playthrough: (await game.explore()).mission.visit,
  }),
};
