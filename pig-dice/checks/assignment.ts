// What the checker needs to know of Pig Dice.

import type { Assignment } from "../../shared/checker/assignment.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { LACKS, LINES } from "./lines/lines.ts";
import type { Facts } from "./reading/facts.ts";
import { planSweep } from "./scenarios.ts";
import { studyPig } from "./study/study.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, Facts> = {
  config: CONFIG,
  clues: ["roll", "hold"],
  listConfigProblems,
  planOpening: ({ dieSides, goal }) => ({ moves: planSweep(dieSides, 0), goal }),
  isPlayed: ({ steps }) => steps.some(({ aim, draws }) => aim === "roll" && draws.length > 0),
  study: studyPig,
  lines: LINES,
  lacks: LACKS,
};
