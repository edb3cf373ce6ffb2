// The review: judges each move of a finished game against best play, and splits luck from skill.

import { CONFIG } from "../../config.ts";
import type { Move } from "../../rules.ts";
import type { PigMatch, PlayedMove } from "../rules/match.ts";
import { chooseBestMove, type Solver } from "./solver.ts";

export interface JudgedMove {
  number: number;
  played: PlayedMove;
  best: Move;
  /** How much of the mover's chance of winning this move gave away. */
  cost: number;
  /** The first seat's chance of winning just before the move. */
  chance: number;
  /** The same once the move is chosen, but before any dice fall. */
  chanceChosen: number;
}

/** A smaller cost is only rounding in the solver. */
const SMALLEST_COST = 1e-9;

export function judgeMoves(match: PigMatch, solver: Solver): JudgedMove[] {
  return match.history.map((played, index) => {
    const chances = solver.rateMoves(played.before);
    const best = chooseBestMove(chances);
    const chosen = chances[played.kind === "hold" ? "hold" : "roll"];
    return {
      number: index + 1,
      played,
      best,
      cost: chances[best] - chosen,
      chance: played.seat === 0 ? chances[best] : 1 - chances[best],
      chanceChosen: played.seat === 0 ? chosen : 1 - chosen,
    };
  });
}

export function findCostliestMoves(moves: JudgedMove[], seat: number): JudgedMove[] {
  const mistakes = moves.filter(({ played, cost }) => played.seat === seat && cost > SMALLEST_COST);
  return mistakes.sort((first, second) => second.cost - first.cost).slice(0, 3);
}

/** For the first seat: start + luck - givenAway + received is 1 for a win and 0 for a loss. */
export function splitResult(moves: JudgedMove[]) {
  const parts = { start: moves[0]?.chance ?? 0, luck: 0, givenAway: 0, received: 0 };
  for (const [index, { played, cost, chanceChosen }] of moves.entries()) {
    parts[played.seat === 0 ? "givenAway" : "received"] += cost;
    // A game ends on a hold, so every roll has a next move.
    if (played.dice.length > 0) {
      parts.luck += (moves[index + 1] as JudgedMove).chance - chanceChosen;
    }
  }
  return parts;
}

/** How often each face fell for one seat, from face 1 up. */
export function countFaces(match: PigMatch, seat: number): number[] {
  const dice = match.history.flatMap((played) => (played.seat === seat ? played.dice : []));
  const faces = Array.from({ length: CONFIG.dieSides }, (_, index) => index + 1);
  return faces.map((face) => dice.filter((die) => die === face).length);
}
