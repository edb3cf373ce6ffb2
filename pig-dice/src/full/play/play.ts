// The play loop: the whole game from top to bottom.

import { joinLines } from "../../../../shared/full-games/text.ts";
import { addToTally } from "../../../../shared/scoring.ts";
import { CONFIG } from "../../config.ts";
import type { Move } from "../../rules.ts";
import { describeMove, describeOpening, describeTurn, describeTurnEnds } from "../messages.ts";
import { makeRematchQuestion, makeTurnQuestion } from "../questions.ts";
import { type HouseRules, PigMatch } from "../rules/match.ts";
import { findLevel } from "../rules/seats.ts";
import type { PigSettings } from "../settings.ts";
import { chooseComputerMove } from "../strategy/opponents.ts";
import { explainNoOdds, Solver } from "../strategy/solver.ts";
import { seatPlayers } from "./seating.ts";
import type { PigIo, Table, Visit } from "./table.ts";

/** Says what has happened since a person last moved, that move included. */
function describeNews({ match, visit }: Table): string {
  const since = match.history.findLastIndex(({ seat }) => seat < visit.people);
  const own = match.history[since];
  const ends = match.history.slice(since + 1).filter(({ kind }) => kind !== "add");
  if (ends.length > 0 && match.players.length > 2) {
    return describeTurnEnds(match, own ? [own, ...ends] : ends);
  }
  const turns = ends.map(({ seat }) => describeTurn(match, seat));
  return joinLines(own ? describeMove(match, own) : describeOpening(match), ...turns);
}

async function chooseMove(io: PigIo, table: Table): Promise<Move> {
  const { match, visit, solver } = table;
  if (match.turn < visit.people) {
    return io.ask(makeTurnQuestion(table, describeNews(table)));
  }
  await io.tell({ type: "think", table });
  return chooseComputerMove(findLevel(visit.opponent), match, solver);
}

async function playMatch(io: PigIo, table: Table): Promise<void> {
  const { match, visit } = table;
  await io.tell({ type: "start", table });
  while (match.winner === null) {
    const played = match.play(await chooseMove(io, table), io.random);
    await io.tell({ type: "move", table, played });
  }
  addToTally<number>(visit.wins, match.players.indexOf(match.winner));
  await io.tell({ type: "win", table });
}

export async function playPigDice(
  io: PigIo,
  settings: Partial<PigSettings>,
  saved?: Visit,
): Promise<void> {
  const { variant = "classic", goal = CONFIG.goal, coach } = settings;
  const rules: HouseRules = { variant, goal };
  const visit = saved ?? (await seatPlayers(io, settings, rules));
  const solver = explainNoOdds(visit.names.length, goal) ? null : new Solver(rules);
  while (true) {
    io.beginGame(visit);
    const match = new PigMatch(visit.names, rules, visit.firstSeat);
    const table = { visit, match, solver, isCoached: coach === "on" };
    await playMatch(io, table);
    if ((await io.ask(makeRematchQuestion(table, describeNews(table)))) === "no") {
      return io.tell({ type: "goodbye", table });
    }
    visit.firstSeat = (visit.firstSeat + 1) % visit.names.length;
  }
}
