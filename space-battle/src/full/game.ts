// The whole game, but for its page.

import type { Game } from "../../../shared/full-games/game.ts";
import { CONFIG } from "../config.ts";
import { listConfigProblems } from "./config-limits.ts";
import { narrateSpace } from "./messages.ts";
import { playSpaceBattle } from "./play/play.ts";
import type { Series, SpaceEvent } from "./scene.ts";
import { SPACE_READERS, type SpaceSettings } from "./settings.ts";

function listFigures({ scene }: SpaceEvent): number[] {
  const ships = scene ? [scene.mission.player, ...scene.mission.enemies] : [];
  return [scene?.campaign?.countPoints() ?? 0, ...ships.map(({ hull }) => hull)];
}

export const GAME: Game<SpaceSettings, Series, SpaceEvent> = {
  config: CONFIG,
  listConfigProblems: () => listConfigProblems(CONFIG),
  readers: SPACE_READERS,
  play: playSpaceBattle,
  narrate: narrateSpace,
  listFigures,
  describeDeal: ({ rules }) => ({ rules }),
};
