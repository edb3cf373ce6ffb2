// The whole game, but for its page.

import { checkCount } from "../../../shared/full/config-limits.ts";
import type { Game } from "../../../shared/full/game.ts";
import { CONFIG } from "../config.ts";
import { narrateOddOrEven } from "./narration.ts";
import { type OddEvenEvent, playOddOrEven, type Visit } from "./play.ts";

export const GAME: Game<object, Visit, OddEvenEvent> = {
  config: CONFIG,
  listConfigProblems: () => [
    ...checkCount("minFingers", CONFIG.minFingers, 0, 100),
    ...checkCount("maxFingers", CONFIG.maxFingers, CONFIG.minFingers, 100),
  ],
  readers: {},
  play: playOddOrEven,
  narrate: narrateOddOrEven,
};
