// What the game says

import type { PigGame, Player } from "./rules.ts";

export const NOT_YOUR_TURN = "IT'S NOT YOUR TURN!";

export function describeScores(game: PigGame): string {
  let scores = "";
  for (const player of game.players) {
    scores += `${player.name} Total Score: ${player.totalScore}\n`;
  }
  return `${scores}Turn Total: ${game.turnTotal}`;
}

export function announceWinner(winner: Player): string {
  return `${winner.name} is the winner!`;
}
