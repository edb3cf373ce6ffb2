// What the checker needs to know of Pig Dice.

import type { Assignment } from "../../scripts/checker/check.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { CHECKS } from "./checks.ts";
import { planSweep } from "./dice.ts";
import { PigGame } from "./reading.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, PigGame> = {
  config: CONFIG,
  clues: ["roll", "hold"],
  listConfigProblems,
  opening: { moves: planSweep(CONFIG.dieSides), goal: CONFIG.goal },
  readGame: (visitPage, config) => new PigGame(visitPage, config),
  checks: CHECKS,
  async listSightings(game, rows) {
    const findRow = (line: string) => rows.find((row) => row.line === line);
    const habits = [
      findRow("P10")?.result === "pass" ? "refusesOutOfTurn" : [],
      findRow("P7")?.notes.length ? "winsOnRoll" : [],
    ].flat();
    return { bonuses: [], habits, playthrough: (await game.playFourTurns()).moves[0].visit };
  },
};
