// The play loop: the whole game from top to bottom.

import { askWithHint } from "../../../shared/hint.ts";
import type { Io } from "../../../shared/io.ts";
import type { Random } from "../../../shared/random.ts";
import { Tally } from "../../../shared/scoring.ts";
import { joinLines } from "../../../shared/text.ts";
import {
  announceWinner,
  DEFAULT_NAMES,
  describeMove,
  describeOpening,
  describeTally,
  sayThanks,
} from "../messages.ts";
import { makeRematchQuestion, makeTurnQuestion, OPPONENT_QUESTION } from "../questions.ts";
import { CLASSIC_RULES, findOtherSeat, PigGame, type Seat } from "../rules/game.ts";
import type { PigSettings } from "../settings.ts";
import { Coach } from "./coach.ts";
import { playComputerTurn } from "./computer-turn.ts";
import { chooseNames } from "./names.ts";
import { type Board, playMove, type Table } from "./table.ts";

/** Asks a person for one move, makes it, and says what happened. */
async function playPersonMove(table: Table, game: PigGame, news: string): Promise<string> {
  const giveHint = () => table.coach.giveHint(game);
  const advice = table.isCoached ? await giveHint() : "";
  const question = makeTurnQuestion(game, table.people, joinLines(news, advice));
  const attempt = await askWithHint(table.io, question, giveHint);
  return describeMove(game, playMove(table, game, attempt));
}

/** Plays until someone wins, and says how it ended. */
async function playGame(table: Table, game: PigGame): Promise<string> {
  const { io, board, opponent, people, tally } = table;
  let news = describeOpening(game);
  io.log(news, "loud");
  board.showGame(game, people, tally);

  while (game.winner === null) {
    if (opponent === "friend" || people.includes(game.turn)) {
      news = await playPersonMove(table, game, news);
    } else {
      news = joinLines(news, await playComputerTurn(table, game, opponent, news));
    }
  }

  tally.add(game.winner);
  board.showGame(game, people, tally);
  board.offerReview(game, people, () => table.coach.review(game));
  const announcement = announceWinner(game.players[game.winner].name);
  await io.tell(announcement);
  // The assignment wants this one alert in play by buttons too.
  if (!io.usesPopups) {
    await io.alert(announcement);
  }
  return news;
}

export async function playPigDice(
  io: Io,
  board: Board,
  random: Random,
  settings: Partial<PigSettings>,
): Promise<void> {
  const rules = {
    variant: settings.variant ?? CLASSIC_RULES.variant,
    goal: settings.goal ?? CLASSIC_RULES.goal,
  };
  const tally = new Tally<Seat>();
  // Nobody is seated yet, but the first prompt should not open over an empty page.
  board.showGame(new PigGame(DEFAULT_NAMES, rules, 0), [], tally);

  const opponent = settings.opponent ?? (await io.ask(OPPONENT_QUESTION));
  const names = await chooseNames(io, opponent, settings);
  // The seats that people play. A computer always takes the second.
  const people: Seat[] = opponent === "friend" ? [0, 1] : [0];
  const coach = new Coach(rules, io, board.showProgress);
  const isCoached = settings.coach === "on";
  const table = { io, board, random, opponent, people, tally, coach, isCoached };

  let firstSeat: Seat = 0;
  let again = "yes";
  while (again === "yes") {
    const news = await playGame(table, new PigGame(names, rules, firstSeat));
    again = await io.ask(makeRematchQuestion(news, describeTally(names, tally)));
    firstSeat = findOtherSeat(firstSeat);
  }
  await io.tell(sayThanks(names, tally));
}
