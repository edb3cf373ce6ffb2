// The whole game, but for its page.

import type { Game } from "../../../shared/full-games/game.ts";
import { CONFIG } from "../config.ts";
import { listConfigProblems } from "./config-limits.ts";
import { narrateSpace } from "./messages.ts";
import { playSpaceBattle } from "./play/play.ts";
import type { SpaceEvent, Visit } from "./play/scene.ts";
import { SPACE_READERS, type SpaceSettings } from "./settings.ts";

export const GAME: Game<SpaceSettings, Visit, SpaceEvent> = {
  config: CONFIG,
  listConfigProblems: () => listConfigProblems(CONFIG),
  readers: SPACE_READERS,
  play: playSpaceBattle,
  narrate: narrateSpace,
  describeDeal: ({ rules }) => ({ rules }),
};
