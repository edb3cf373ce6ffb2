// The play loop: the whole game from top to bottom.

import type { Io } from "../../../shared/full-games/game.ts";
import { addToTally, type Tally } from "../../../shared/scoring.ts";
import { type Outcome, playRound, type Round } from "../rules.ts";
import { makeCallQuestion, makeResultQuestion, NAME_QUESTION } from "./questions.ts";

export interface Visit {
  name: string;
  tally: Tally<Outcome>;
  recent: Round[];
}

export type OddEvenEvent = { visit: Visit } & (
  | { type: "welcome" | "greeting" | "ready" | "count" }
  | { type: "throw" | "goodbye"; round: Round }
);

type OddEvenIo = Io<Visit, OddEvenEvent>;

const RECENT_ROUNDS = 8;

async function meetPlayer(io: OddEvenIo): Promise<Visit> {
  const visit: Visit = { name: "", tally: { win: 0, loss: 0 }, recent: [] };
  await io.tell({ type: "welcome", visit });
  visit.name = await io.ask(NAME_QUESTION);
  await io.tell({ type: "greeting", visit });
  return visit;
}

export async function playOddOrEven(io: OddEvenIo, _: object, saved?: Visit): Promise<void> {
  const visit = saved ?? (await meetPlayer(io));
  let round: Round;
  do {
    io.beginGame(visit);
    await io.tell({ type: "ready", visit });
    const call = await io.ask(makeCallQuestion(visit.name));
    await io.tell({ type: "count", visit });

    round = playRound(call, io.random);
    addToTally(visit.tally, round.outcome);
    visit.recent = [...visit.recent, round].slice(-RECENT_ROUNDS);
    await io.tell({ type: "throw", visit, round });
  } while ((await io.ask(makeResultQuestion(visit.name, round, visit.tally))) === "yes");
  await io.tell({ type: "goodbye", visit, round });
}
