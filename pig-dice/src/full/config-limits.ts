// The values of CONFIG that can work.

import { checkCount } from "../../../shared/full-games/config-limits.ts";
import type { CONFIG } from "../config.ts";

export function listConfigProblems(config: typeof CONFIG): string[] {
  return [
    ...checkCount("goal", config.goal, 1, 10_000),
    ...checkCount("dieSides", config.dieSides, 2, 100),
  ];
}
