// What the checker and the planning pack need to know of this game.

import type { Plan } from "../../shared/planning/types.ts";
import { CONFIG } from "../src/config.ts";
import { GAME } from "../src/full/game.ts";
import { CHECKS, makePlaythrough } from "./checks.ts";
import { makeTables } from "./tables.ts";

export const PLAN: Plan<typeof CONFIG> = {
  config: CONFIG,
  listConfigProblems: GAME.listConfigProblems,
  tablesTitle: "Truth table",
  makeTables,
  checks: CHECKS,
  makePlaythrough,
};
