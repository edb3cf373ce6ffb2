// The flights that the checker flies. In each, all the aliens are built from one draw and all the
// shots take another, so the rules alone say who must hit, however often a page draws.

import { HIGHEST_DRAW, LOWEST_DRAW } from "../../shared/checker/playing/chance.ts";
import type { Take } from "../../shared/checker/study.ts";
import type { CONFIG } from "../src/config.ts";

/** What the opening flight showed of a page's ways. */
export interface Ways {
  /** Which of the likely answers means attack. */
  guess: number;
  /** Whether answers are typed in capitals. */
  shouts?: boolean;
  playerMark?: string;
  /** The chains of calls whose draws build ships. */
  shipyards?: string[][];
}

export interface FlightPlan {
  shipDraw?: number;
  shotDraw?: number;
  /** For the first shot, in place of `shotDraw`. */
  firstDraw?: number;
  /** The hulls that the ships are given once a battle has begun. The aliens take theirs in turn. */
  alienHulls?: number[];
  playerHull?: number;
  /** Whether the player is given that hull again at every shot, and so can't lose. */
  isRepaired?: boolean;
  /** Which of the likely answers to give for retreat, after the first kill. */
  retreatGuess?: number;
  /** Cancels the pop-ups, to get at the page's buttons. */
  byButtons?: boolean;
  usesMissiles?: boolean;
}

export interface Scenario extends Ways, FlightPlan {
  /** What makes every draw that the orders leave open. */
  seed: string;
  alienCount: number;
}

/** How far a draw is put from an accuracy. A page that rounds its draws to tenths still agrees. */
const MARGINS = [0.06, 0.08] as const;

export function planOpening({ alienCount }: typeof CONFIG, take: Take = 0): Scenario {
  return { seed: ["first", "second"][take] as string, alienCount, guess: 0 };
}

function keepInRange(draw: number): number {
  return Math.min(HIGHEST_DRAW, Math.max(LOWEST_DRAW, draw));
}

/** `player` has the page's own values, so that a wrong one costs only its own line. */
export function planFlights(
  config: typeof CONFIG,
  player: { hull: number; firepower: number; accuracy: number },
  take: Take,
) {
  const { firepower, accuracy } = player;
  const { min, max } = config.alienAccuracy;
  const margin = MARGINS[take];
  // Each alien takes two hits, and every other one ends at exactly 0.
  const alienHulls = [2 * firepower, firepower + 1];
  const playerHull = Math.max(player.hull, 3 * config.alienFirepower.max);
  const strong = { shipDraw: HIGHEST_DRAW, alienHulls, playerHull, isRepaired: true };
  return {
    /** Both sides must hit. A page whose test for a hit is wrong may do so on the later draws. */
    duels: [Math.min(accuracy, max) - margin, 0.03 + take / 50, 0.97 - take / 50].map(
      (draw): FlightPlan => ({ ...strong, shotDraw: keepInRange(draw) }),
    ),
    /** The weakest aliens must miss. The first shot tries a draw that equals the accuracy. */
    weak: {
      ...strong,
      shipDraw: LOWEST_DRAW,
      shotDraw: keepInRange(min + margin),
      firstDraw: keepInRange(accuracy),
    },
    /** The player must miss. */
    miss: { ...strong, isRepaired: false, shotDraw: keepInRange(accuracy + margin) },
    /** Each alien falls at the first hit. */
    planRout: (duel: FlightPlan): FlightPlan => ({ ...duel, alienHulls: [firepower] }),
    /** An alien outlasts the player, who ends at exactly 0. It is the first, or else the second. */
    planLoss: (duel: FlightPlan, alienFirepower: number, isLate: boolean): FlightPlan => ({
      ...duel,
      alienHulls: [...(isLate ? [firepower] : []), (4 + take) * firepower],
      playerHull: (2 + take) * alienFirepower,
      isRepaired: false,
    }),
  };
}
