// What the checker needs to know of Odd or Even.

import type { Assignment } from "../../shared/checker/assignment.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { LINES } from "./lines/lines.ts";
import type { Facts } from "./reading/facts.ts";
import { planOpening } from "./scenarios.ts";
import { studyOddEven } from "./study/study.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, Facts> = {
  config: CONFIG,
  clues: ["even", "odd"],
  listConfigProblems,
  planOpening: (config) => planOpening(config, 0),
  isPlayed: ({ steps }) => steps.some(({ aim, messages }) => aim === "call" && messages.length > 0),
  study: studyOddEven,
  lines: LINES,
};
