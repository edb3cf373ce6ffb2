// The shapes of what the play loop keeps, and of what it tells.

import type { Io } from "../../../../shared/full-games/game.ts";
import type { PigMatch, PlayedMove } from "../rules/match.ts";
import type { Opponent } from "../rules/seats.ts";
import type { Solver } from "../strategy/solver.ts";

/** What lasts from game to game. */
export interface Series {
  opponent: Opponent;
  /** By seat. People sit first, and computers after them. */
  names: string[];
  people: number;
  wins: number[];
  firstSeat: number;
}

/** The players, and the game that they are at. */
export interface Table {
  series: Series;
  match: PigMatch;
  /** Null where the exact odds can't be had. */
  solver: Solver | null;
  isCoached: boolean;
  /** The player has pressed Skip, which lasts until a person next moves. */
  isHurried?: boolean;
}

export type PigEvent = { table: Table } & (
  | { type: "seating" | "start" | "think" | "win" | "goodbye" }
  | { type: "move"; played: PlayedMove }
);

export type PigIo = Io<Series, PigEvent>;
