// The shapes of what the play loop keeps, and of what it tells.

import type { Io } from "../../../shared/full-games/game.ts";
import type { Tally } from "../../../shared/scoring.ts";
import type { Ending, Ship } from "../rules.ts";
import type { AnyShot, BonusMission } from "./rules/bonus-mission.ts";
import type { Campaign, Medal } from "./rules/campaign.ts";

/** What lasts from game to game. */
export interface Series {
  rules: string;
  tally: Tally<Ending>;
}

/** All that there is to see. */
export interface Scene {
  series: Series;
  /** The mission being fought, or else the last one. */
  mission: BonusMission;
  campaign: Campaign | null;
  /** The battle in progress, or else the last one. */
  battle: { boost?: number; target?: Ship; shots?: AnyShot[] };
}

type SceneEvent = { scene: Scene } & (
  | { type: "start" | "aim" | "goodbye" }
  | { type: "shields"; boost: number }
  | { type: "battle"; shots: AnyShot[] }
  | { type: "cleared"; campaign: Campaign; medals: Medal[] }
  | { type: "refit"; news: string }
  | { type: "ending"; ending: Ending; news: string; counts: boolean }
);

export type SpaceEvent = SceneEvent | { type: "briefing"; scene?: undefined };

export type SpaceIo = Io<Series, SpaceEvent>;
