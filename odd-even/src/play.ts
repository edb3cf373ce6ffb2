// The play loop: the whole game from top to bottom.

import type { Io } from "../../shared/io.ts";
import type { Random } from "../../shared/random.ts";
import { Tally } from "../../shared/scoring.ts";
import { describeResult, describeRound, greetPlayer, sayGoodbye } from "./messages.ts";
import { makeCallQuestion, makeResultQuestion, NAME_QUESTION } from "./questions.ts";
import { judgeRound, type Outcome, type Round, throwHands } from "./rules.ts";

interface Board {
  showFists(tally: Tally<Outcome>): void;
  countToThree(): Promise<void>;
  showRound(round: Round, tally: Tally<Outcome>): void;
}

export async function playOddOrEven(io: Io, board: Board, random: Random): Promise<void> {
  const tally = new Tally<Outcome>();
  const name = await io.ask(NAME_QUESTION);
  await io.tell(greetPlayer(name));

  let again = "yes";
  while (again === "yes") {
    board.showFists(tally);
    const call = await io.ask(makeCallQuestion(name));
    await io.waitFor(board.countToThree());

    const round = judgeRound(call, throwHands(random));
    tally.add(round.outcome);
    board.showRound(round, tally);
    io.log(describeRound(round), round.outcome === "win" ? "good" : "bad");
    again = await io.ask(makeResultQuestion(describeResult(name, round, tally)));
  }
  await io.tell(sayGoodbye(name, tally));
}
