// The table: what lasts from game to game, and the one way that any move is made.

import type { Io, Tone } from "../../../shared/io.ts";
import type { Random } from "../../../shared/random.ts";
import type { Tally } from "../../../shared/scoring.ts";
import { describeMove } from "../messages.ts";
import type { Attempt } from "../questions.ts";
import type { MoveEvent, PigGame, Seat } from "../rules/game.ts";
import type { Opponent } from "../strategy/opponents.ts";
import type { JudgedMove } from "../strategy/review.ts";
import type { Coach } from "./coach.ts";

export interface Board {
  showGame(game: PigGame, people: Seat[], tally: Tally<Seat>, event?: MoveEvent): void;
  /** Shows how far the solver is, and lets the page draw. Null takes the display away. */
  showProgress(progress: number | null): Promise<void>;
  offerReview(game: PigGame, people: Seat[], judge: () => Promise<JudgedMove[]>): void;
  /** Presses Next after a moment, unless something else happens first. */
  paceComputer(): void;
}

export interface Table {
  io: Io;
  board: Board;
  random: Random;
  opponent: Opponent;
  /** The seats that people play. */
  people: Seat[];
  tally: Tally<Seat>;
  coach: Coach;
  isCoached: boolean;
}

const MOVE_TONES: Record<MoveEvent["kind"], Tone> = {
  add: "plain",
  hold: "good",
  bust: "bad",
  wipe: "bad",
  refused: "loud",
};

export function playMove(table: Table, game: PigGame, { seat, move }: Attempt): MoveEvent {
  const event = game.makeMove(seat, move, table.random);
  table.io.log(describeMove(game, event), MOVE_TONES[event.kind]);
  table.board.showGame(game, table.people, table.tally, event);
  return event;
}
