// What the game says.

import { formatPercent } from "../../shared/hint.ts";
import type { Tally } from "../../shared/scoring.ts";
import { formatCount } from "../../shared/text.ts";
import {
  CLASSIC_RULES,
  type MoveEvent,
  type Names,
  type PigGame,
  SEATS,
  type Seat,
} from "./rules/game.ts";
import { type Chances, chooseBestMove } from "./strategy/solver.ts";

export const DEFAULT_NAMES: Names = ["Player 1", "Player 2"];
export const COMPUTER_NAME = "Computer";
export const NOT_YOUR_TURN = "IT'S NOT YOUR TURN!";

const MOST_ROLLS_LISTED = 3;

export function describeOpening({ players, turn, rules }: PigGame): string {
  return `First to ${rules.goal} wins. ${players[turn].name} starts.`;
}

export function describeScores(game: PigGame): string {
  const lines = game.players.map(({ name, totalScore }) => `${name} Total Score: ${totalScore}`);
  lines.push(`Turn Total: ${game.getPosition().turnTotal}`);
  if (game.rules.goal !== CLASSIC_RULES.goal) {
    lines.unshift(`Goal: ${game.rules.goal}`);
  }
  return lines.join("\n");
}

function describeTurnEnd({ kind, before }: MoveEvent): string {
  if (kind === "wipe") {
    return "lost every point";
  }
  if (kind === "hold") {
    return `held ${before.turnTotal}`;
  }
  return before.turnTotal > 0 ? `busted and lost ${before.turnTotal}` : "busted";
}

export function describeMove(game: PigGame, event: MoveEvent): string {
  const { name } = game.players[event.seat];
  switch (event.kind) {
    case "refused":
      return `${NOT_YOUR_TURN} ${name} must wait.`;
    case "add":
      return `${name} rolled ${event.dice.join("+")}.`;
    case "hold":
      return `${name} ${describeTurnEnd(event)}.`;
    default:
      return `${name} rolled ${event.dice.join("+")}, ${describeTurnEnd(event)}.`;
  }
}

/** Sums up a whole turn, given its last move, briefly enough for a dialog. */
export function describeTurn(game: PigGame, lastMove: MoveEvent): string {
  const { name, rolls } = game.players[lastMove.seat];
  const listed = rolls.map((dice) => dice.join("+")).join(", ");
  const rolled = rolls.length > MOST_ROLLS_LISTED ? `${rolls.length} times` : listed;
  return `${name} rolled ${rolled}, ${describeTurnEnd(lastMove)}.`;
}

export function describeHint(chances: Chances): string {
  const both = `roll ${formatPercent(chances.roll)}, hold ${formatPercent(chances.hold)}`;
  return `Best: ${chooseBestMove(chances)}. Win chance: ${both}.`;
}

export function announceWinner(name: string): string {
  return `${name} is the winner!`;
}

export function describeTally(names: Names, tally: Tally<Seat>): string {
  const [first, second] = SEATS.map((seat) => formatCount(tally.count(seat), "win"));
  return `${names[0]} has ${first} and ${names[1]} has ${second}.`;
}

export function sayThanks(names: Names, tally: Tally<Seat>): string {
  return `Goodbye, and thanks for playing!\n${describeTally(names, tally)}`;
}
