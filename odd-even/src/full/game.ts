// The whole game, but for its page.

import type { Game } from "../../../shared/full-games/game.ts";
import { CONFIG } from "../config.ts";
import { listConfigProblems } from "./config-limits.ts";
import { narrateOddOrEven } from "./messages.ts";
import { type OddEvenEvent, playOddOrEven, type Series } from "./play.ts";

export const GAME: Game<object, Series, OddEvenEvent> = {
  config: CONFIG,
  listConfigProblems: () => listConfigProblems(CONFIG),
  readers: {},
  play: playOddOrEven,
  narrate: narrateOddOrEven,
  listFigures: ({ series: { tally, recent } }) => [
    tally.win,
    tally.loss,
    ...recent.map(({ sum }) => sum),
  ],
};
