// The campaign's best score, as it is stored, and which games may set one.

import { hashText } from "../../../../shared/full-games/seeds.ts";
import { CONFIG } from "../../config.ts";
import { listMedals } from "./campaign.ts";

export interface BestScore {
  version: number;
  points: number;
  medal: string | null;
}

export const BEST_SCORE_VERSION = 1;
/** The hash of CONFIG's numbers as the assignment gives them. */
const ASSIGNMENT_HASH = 3994821135;

export function hasAssignmentShips(): boolean {
  return hashText(JSON.stringify({ ...CONFIG, author: "", shipName: "" })) === ASSIGNMENT_HASH;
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
