// The computer opponents. Each only decides; the dice are the same for everyone.

import type { Move } from "../../rules.ts";
import type { PigMatch, Position } from "../rules/match.ts";
import type { Level } from "../rules/seats.ts";
import { chooseBestMove, type Solver } from "./solver.ts";

/** Races when the end is near. Otherwise it risks more when behind and less when ahead. */
function wantsSharpHold({ own, other, turnTotal }: Position, goal: number): boolean {
  const isEndNear = goal - Math.max(own, other) <= 29;
  return !isEndNear && turnTotal >= 21 + Math.round((other - own) / 8);
}

function wantsHold(level: Level, match: PigMatch, solver: Solver | null): boolean {
  const position = match.getPosition();
  switch (level) {
    case "easy":
      return match.listTurn(match.turn).length >= 2;
    case "steady":
      return position.turnTotal >= 20;
    case "sharp":
      return wantsSharpHold(position, match.goal);
    case "optimal":
      // Set-up seats this level only where there is a solver.
      return chooseBestMove((solver as Solver).rateMoves(position)) === "hold";
  }
}

export function chooseComputerMove(level: Level, match: PigMatch, solver: Solver | null): Move {
  const { own, turnTotal } = match.getPosition();
  if (turnTotal === 0) {
    return "roll";
  }
  return own + turnTotal >= match.goal || wantsHold(level, match, solver) ? "hold" : "roll";
}
