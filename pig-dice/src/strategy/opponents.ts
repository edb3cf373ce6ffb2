// The computer opponents. Each only decides; the dice are the same for everyone.

import type { Move, PigGame, Position } from "../rules/game.ts";
import { chooseBestMove, type Solver } from "./solver.ts";

export const OPPONENTS = ["friend", "easy", "steady", "sharp", "optimal"] as const;

export type Opponent = (typeof OPPONENTS)[number];
export type Computer = Exclude<Opponent, "friend">;

/** Races when the end is near. Otherwise it risks more when behind and less when ahead. */
function wantsSharpHold({ own, other, turnTotal }: Position, goal: number): boolean {
  const isEndNear = goal - Math.max(own, other) <= 29;
  return !isEndNear && turnTotal >= 21 + Math.round((other - own) / 8);
}

function wantsHold(computer: Computer, game: PigGame, solver: Solver): boolean {
  const position = game.getPosition();
  switch (computer) {
    case "easy":
      return game.players[game.turn].rolls.length >= 2;
    case "steady":
      return position.turnTotal >= 20;
    case "sharp":
      return wantsSharpHold(position, game.rules.goal);
    case "optimal":
      return chooseBestMove(solver.rateMoves(position)) === "hold";
  }
}

/** Only "optimal" consults the solver, which must have finished by then. */
export function chooseComputerMove(computer: Computer, game: PigGame, solver: Solver): Move {
  const { own, turnTotal } = game.getPosition();
  if (turnTotal === 0) {
    return "roll";
  }
  return own + turnTotal >= game.rules.goal || wantsHold(computer, game, solver) ? "hold" : "roll";
}
