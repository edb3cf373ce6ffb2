// Naming the players, from the settings or by asking.

import type { Io } from "../../../shared/io.ts";
import { COMPUTER_NAME } from "../messages.ts";
import { makeNameQuestion } from "../questions.ts";
import type { Names, Seat } from "../rules/game.ts";
import type { PigSettings } from "../settings.ts";
import type { Opponent } from "../strategy/opponents.ts";

async function chooseName(io: Io, seat: Seat, given?: string, taken?: string): Promise<string> {
  const question = makeNameQuestion(seat, taken);
  if (given === undefined) {
    return io.ask(question);
  }
  const reading = question.read(given);
  if (reading.ok) {
    return reading.value;
  }
  io.log(reading.problem, "bad");
  return io.ask({ ...question, news: reading.problem });
}

export async function chooseNames(
  io: Io,
  opponent: Opponent,
  { player1, player2 }: Partial<PigSettings>,
): Promise<Names> {
  if (opponent !== "friend") {
    return [await chooseName(io, 0, player1, COMPUTER_NAME), COMPUTER_NAME];
  }
  // A name from the settings has first claim over one that is still to be typed.
  const first = await chooseName(io, 0, player1, player1 === undefined ? player2 : undefined);
  return [first, await chooseName(io, 1, player2, first)];
}
