// The play loop: the whole game from top to bottom.

import type { Io } from "../../../shared/full-games/game.ts";
import { addToTally, type Tally } from "../../../shared/scoring.ts";
import { type Outcome, playRound, type Round } from "../rules.ts";
import { makeCallQuestion, makeResultQuestion, NAME_QUESTION } from "./questions.ts";

export interface Series {
  name: string;
  tally: Tally<Outcome>;
  recent: Round[];
}

export type OddEvenEvent = { series: Series } & (
  | { type: "welcome" | "greeting" | "ready" | "count" }
  | { type: "throw" | "goodbye"; round: Round }
);

type OddEvenIo = Io<Series, OddEvenEvent>;

const RECENT_ROUNDS = 8;

async function meetPlayer(io: OddEvenIo): Promise<Series> {
  const series: Series = { name: "", tally: { win: 0, loss: 0 }, recent: [] };
  await io.tell({ type: "welcome", series });
  series.name = await io.ask(NAME_QUESTION);
  await io.tell({ type: "greeting", series });
  return series;
}

export async function playOddOrEven(io: OddEvenIo, _: object, saved?: Series): Promise<void> {
  const series = saved ?? (await meetPlayer(io));
  let round: Round;
  do {
    io.beginGame(series);
    await io.tell({ type: "ready", series });
    const call = await io.ask(makeCallQuestion(series.name));
    await io.tell({ type: "count", series });

    round = playRound(call, io.random);
    addToTally(series.tally, round.outcome);
    series.recent = [...series.recent, round].slice(-RECENT_ROUNDS);
    await io.tell({ type: "throw", series, round });
  } while ((await io.ask(makeResultQuestion(series.name, round, series.tally))) === "yes");
  await io.tell({ type: "goodbye", series, round });
}
