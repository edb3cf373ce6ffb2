// The values of CONFIG that can work.

import { checkCount } from "../../../shared/full-games/config-limits.ts";
import type { CONFIG } from "../config.ts";

export function listConfigProblems(config: typeof CONFIG): string[] {
  return [
    ...checkCount("minFingers", config.minFingers, 0, 100),
    ...checkCount("maxFingers", config.maxFingers, config.minFingers, 100),
  ];
}
