// The review: judges each move of a finished game against best play.

import type { Move, MoveEvent, PigGame, Seat } from "../rules/game.ts";
import { chooseBestMove, type Solver } from "./solver.ts";

export interface JudgedMove {
  number: number;
  event: MoveEvent;
  best: Move;
  /** How much of the mover's chance of winning this move gave away. */
  cost: number;
  /** The first seat's chance of winning just before the move. */
  chance: number;
}

/** A smaller cost is only rounding in the solver. */
const SMALLEST_COST = 1e-9;

export function judgeMoves(game: PigGame, solver: Solver): JudgedMove[] {
  return game.history.map((event, index) => {
    const chances = solver.rateMoves(event.before);
    const best = chooseBestMove(chances);
    return {
      number: index + 1,
      event,
      best,
      cost: chances[best] - chances[event.kind === "hold" ? "hold" : "roll"],
      chance: event.seat === 0 ? chances[best] : 1 - chances[best],
    };
  });
}

export function findCostliestMoves(moves: JudgedMove[], seat: Seat): JudgedMove[] {
  const mistakes = moves.filter(({ event, cost }) => event.seat === seat && cost > SMALLEST_COST);
  return mistakes.sort((first, second) => second.cost - first.cost).slice(0, 3);
}
