// The play loop: the whole game from top to bottom.

import { joinLines } from "../../../../shared/common/text.ts";
import { addToTally } from "../../../../shared/scoring.ts";
import { CONFIG } from "../../config.ts";
import type { Move } from "../../rules.ts";
import { describeMove, describeOpening, describeTurn, describeTurnEnds } from "../messages.ts";
import { makeRematchQuestion, makeTurnQuestion, makeWatchQuestion } from "../questions.ts";
import { type HouseRules, PigMatch } from "../rules/match.ts";
import { findLevel } from "../rules/seats.ts";
import type { PigSettings } from "../settings.ts";
import { chooseComputerMove } from "../strategy/opponents.ts";
import { explainNoOdds, Solver } from "../strategy/solver.ts";
import { seatPlayers } from "./seating.ts";
import type { PigIo, Series, Table } from "./table.ts";

/** Says what has happened since a person last moved, that move included. */
function describeNews({ match, series, solver, isCoached }: Table): string {
  const since = match.history.findLastIndex(({ seat }) => seat < series.people);
  const own = match.history[since];
  const ends = match.history.slice(since + 1).filter(({ kind }) => kind !== "add");
  if (ends.length > 0 && match.players.length > 2) {
    return describeTurnEnds(match, own ? [own, ...ends] : ends);
  }
  const turns = ends.map(({ seat }) => describeTurn(match, seat));
  const noCoach = isCoached && !solver && "The coach is off: it needs two players.";
  const opening = joinLines(describeOpening(match), noCoach || "");
  return joinLines(own ? describeMove(match, own) : opening, ...turns);
}

async function chooseMove(io: PigIo, table: Table): Promise<Move> {
  const { match, series, solver } = table;
  if (match.turn < series.people) {
    table.isHurried = false;
    return io.ask(makeTurnQuestion(table, describeNews(table)));
  }
  await io.tell({ type: "think", table });
  if ((await io.watch(makeWatchQuestion(table))) === "skip") {
    table.isHurried = true;
  }
  return chooseComputerMove(findLevel(series.opponent), match, solver);
}

async function playMatch(io: PigIo, table: Table): Promise<void> {
  const { match, series } = table;
  await io.tell({ type: "start", table });
  while (match.winner === null) {
    const played = match.play(await chooseMove(io, table), io.random);
    await io.tell({ type: "move", table, played });
  }
  addToTally<number>(series.wins, match.players.indexOf(match.winner));
  await io.tell({ type: "win", table });
}

export async function playPigDice(
  io: PigIo,
  settings: Partial<PigSettings>,
  saved?: Series,
): Promise<void> {
  const { variant = "classic", goal = CONFIG.goal, coach } = settings;
  const rules: HouseRules = { variant, goal };
  const series = saved ?? (await seatPlayers(io, settings, rules));
  const solver = explainNoOdds(series.names.length, goal) ? null : new Solver(rules);
  while (true) {
    io.beginGame(series);
    const match = new PigMatch(series.names, rules, series.firstSeat);
    const table = { series, match, solver, isCoached: coach === "on" };
    await playMatch(io, table);
    if ((await io.ask(makeRematchQuestion(table, describeNews(table)))) === "no") {
      return io.tell({ type: "goodbye", table });
    }
    series.firstSeat = (series.firstSeat + 1) % series.names.length;
  }
}
