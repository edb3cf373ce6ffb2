// Plays each player up to the goal, and to just under it.

import { Doubt, tryFor } from "../../../shared/checker/study.ts";
import type { Facts } from "../reading/facts.ts";
import { RIGHT_RULES } from "../reading/ledger.ts";
import { findMoverNames } from "../reading/marks.ts";
import { listFinishes } from "../reading/winners.ts";
import { HOLD, planWins } from "../scenarios.ts";
import type { Dice } from "./dice.ts";
import type { Scores } from "./scores.ts";

const MOST_ROLLS = 500;

export async function studyWinning(dice: Dice, scores: Scores): Promise<Facts["winning"]> {
  const { goal, take, names, play } = dice;
  const [{ rolls, headStart }, { visit }] = [await dice.loaded(), await dice.sweep()];
  if (goal > MOST_ROLLS * Math.max(...rolls.map(({ face }) => face))) {
    throw new Doubt("far goal", "The goal is too far off to play to.", visit);
  }
  const holds = await tryFor(scores.holds());
  const [rules = { ...RIGHT_RULES, headStart }] = holds?.explanations ?? [];
  // Until a page's holds are understood, only its first turn can be followed.
  const planned = planWins(rolls, goal, headStart, take);
  const isFollowed = holds || !(await tryFor(dice.turns()));
  const firstTurns = planned.slice(0, 2).map((moves) => moves.slice(0, moves.indexOf(HOLD) + 1));
  const games = await Promise.all((isFollowed ? planned : firstTurns).map((moves) => play(moves)));
  // With no mark of the mover, and no draw for who begins, the first name does.
  const isDrawn = visit.steps.slice(0, visit.findings.made[0]?.step).some(({ draws }) => draws[0]);
  const movers = holds && findMoverNames(holds.games[0] ?? [], rules, names);
  const finishes = listFinishes(games, rules, goal, names, holds !== undefined);
  return { ...finishes, goal, names: movers ?? (isDrawn ? [] : names), visit };
}
