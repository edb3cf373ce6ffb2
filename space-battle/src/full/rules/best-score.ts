// The campaign's best score, as it is stored, and which games may set one.

import { CONFIG } from "../../config.ts";
import { listMedals } from "./campaign.ts";

export interface BestScore {
  version: number;
  points: number;
  medal: string | null;
}

export const BEST_SCORE_VERSION = 1;
/** The player's ship, the number of aliens and their three ranges, as the assignment gives them. */
const ASSIGNMENT_SHIPS = [20, 5, 0.7, 6, 3, 6, 2, 4, 0.6, 0.8];

export function hasAssignmentShips(): boolean {
  const { hull, firepower, accuracy, alienCount, alienHull, alienFirepower, alienAccuracy } =
    CONFIG;
  const ranges = [alienHull, alienFirepower, alienAccuracy].flatMap(({ min, max }) => [min, max]);
  return [hull, firepower, accuracy, alienCount, ...ranges].join() === ASSIGNMENT_SHIPS.join();
}

export function makeBestScore(points: number): BestScore {
  return { version: BEST_SCORE_VERSION, points, medal: listMedals(points).at(-1)?.name ?? null };
}

/** Gives null for a damaged value, as for none. */
export function parseBestScore(stored: string | null): BestScore | null {
  try {
    const { version, points } = JSON.parse(stored ?? "");
    const isSound = version >= BEST_SCORE_VERSION && Number.isSafeInteger(points) && points > 0;
    return isSound ? makeBestScore(points) : null;
  } catch {
    return null;
  }
}
