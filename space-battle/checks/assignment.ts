// What the checker needs to know of Space Battle.

import type { Assignment } from "../../scripts/checker/assignment.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { LINES } from "./lines.ts";
import type { Findings } from "./player.ts";
import { type Facts, studySpace } from "./reading/study.ts";
import { planOpening } from "./scenarios.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, Facts> = {
  config: CONFIG,
  otherKeys: ["bonuses", "fleetSpread", "shieldBoost", "missiles", "swarmSize", "pods", "megaShip"],
  clues: ["hull", "accuracy"],
  listConfigProblems,
  planOpening,
  isPlayed: ({ findings }) => (findings as Findings).sightings?.some(({ kind }) => kind === "hull"),
  study: studySpace,
  lines: LINES,
};
