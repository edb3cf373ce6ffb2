// The computer's turn: roll by roll on the page, all at once behind pop-ups.

import { describeMove, describeTurn } from "../messages.ts";
import { makeWatchQuestion } from "../questions.ts";
import type { MoveEvent, PigGame } from "../rules/game.ts";
import { type Computer, chooseComputerMove } from "../strategy/opponents.ts";
import { playMove, type Table } from "./table.ts";

/** Waits before the computer's next move. Gives false if the player skips the rest. */
async function watchComputer(table: Table, game: PigGame, news: string): Promise<boolean> {
  let note = news;
  while (true) {
    table.board.paceComputer();
    const answer = await table.io.ask(makeWatchQuestion(table.people, note));
    if (answer === "next" || answer === "skip") {
      return answer === "next";
    }
    // A person pressed Roll or Hold, which the rules will refuse.
    note = describeMove(game, playMove(table, game, answer));
  }
}

/** Plays a whole turn and sums it up. */
export async function playComputerTurn(
  table: Table,
  game: PigGame,
  computer: Computer,
  firstNews: string,
): Promise<string> {
  if (computer === "optimal") {
    await table.coach.prepare();
  }
  const seat = game.turn;
  let news = firstNews;
  let isWatched = !table.io.usesPopups;
  let event: MoveEvent;
  do {
    isWatched = isWatched && (await watchComputer(table, game, news));
    const move = chooseComputerMove(computer, game, table.coach.solver);
    event = playMove(table, game, { seat, move });
    news = describeMove(game, event);
  } while (game.turn === seat);
  return describeTurn(game, event);
}
