// What the checker needs to know of Space Battle.

import type { Assignment } from "../../shared/checker/assignment.ts";
import { CONFIG } from "../src/config.ts";
import { listConfigProblems } from "../src/full/config-limits.ts";
import { LACKS, LINES } from "./lines/lines.ts";
import type { Findings } from "./player/captain.ts";
import type { Facts } from "./reading/facts.ts";
import { planOpening } from "./scenarios.ts";
import { studySpace } from "./study/study.ts";

export const ASSIGNMENT: Assignment<typeof CONFIG, Facts> = {
  config: CONFIG,
  otherKeys: ["bonuses", "fleetSpread", "shieldBoost", "missiles", "swarmSize", "pods", "megaShip"],
  clues: ["hull", "accuracy"],
  listConfigProblems,
  planOpening,
  isPlayed: ({ findings }) => (findings as Findings).sightings?.some(({ kind }) => kind === "hull"),
  study: studySpace,
  lines: LINES,
  lacks: LACKS,
};
