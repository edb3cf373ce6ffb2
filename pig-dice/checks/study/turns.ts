// Plays the games that show whose turn it is, and what a move out of turn does.

import { once, tryFor } from "../../../shared/checker/study.ts";
import type { Facts } from "../reading/facts.ts";
import { RIGHT_RULES } from "../reading/ledger.ts";
import { hasTurnCue, swapsButtons } from "../reading/marks.ts";
import type { Scoring } from "../reading/scores.ts";
import { findChangedHold, listTries } from "../reading/tries.ts";
import { addTries, endEach, type PlannedMove, planHolds } from "../scenarios.ts";
import type { Dice } from "./dice.ts";
import type { Scores } from "./scores.ts";

export function studyTurns(dice: Dice, { holds }: Scores) {
  const { names, take, sweep, loaded, turns, play, playFairly } = dice;

  /** Plays a game as it is, and again with tries by the player whose turn it is not. */
  async function tryOutOfTurn(moves: PlannedMove[], when: Parameters<typeof addTries>[2]) {
    const byButtons = (await sweep()).game[0]?.place === "";
    const roll = (await loaded()).rolls[take] ?? (moves[0] as PlannedMove);
    const polite = await play(moves, byButtons);
    const hasOwnButtons = polite.some(({ seat }) => seat !== null);
    const game = hasOwnButtons ? await play(addTries(moves, roll, when), byButtons) : [];
    return { polite, game, tries: listTries(game, polite, names) };
  }

  const tries = once(async (): Promise<Facts["tries"]> => {
    const [scoring, planned] = [await tryFor(holds()), await turns()];
    const tried = await tryOutOfTurn(scoring ? planHolds(planned) : planned[0], "mid-turn");
    const rules = scoring?.explanations[0] ?? RIGHT_RULES;
    const changedHold = findChangedHold(tried.game, tried.polite, rules);
    return { ...tried, changedHold, visit: (tried.game[0] ?? (await sweep())).visit };
  });

  /** The scores tell of the turns, unless they can't be followed or anyone may roll at any time. */
  async function passing(scores: Promise<Scoring>, end?: PlannedMove): Promise<Facts["afterOne"]> {
    const scoring = await tryFor(scores);
    const isFree = (await tryFor(tries()))?.tries.some(({ isAccepted }) => isAccepted);
    const isPlain = scoring?.isWhole && scoring.explanations.every(({ flaws }) => !flaws[0]);
    if (!end || (isPlain && !isFree && scoring.games.flat().some(({ kind }) => kind === "hold"))) {
      return { scoring: await scores };
    }
    const moves = endEach(await turns(), end);
    const game = await playFairly(moves);
    const hasCue = hasTurnCue(game, names) || swapsButtons(game);
    const tried = isFree && !hasCue ? await tryOutOfTurn(moves, "between turns") : undefined;
    const repeat = tried?.tries.find(({ isAccepted }) => isAccepted);
    const marked = hasCue ? game[moves.length - 1] : undefined;
    return { repeat, marked, scoring: repeat || marked ? scoring : await scores };
  }

  return { tries, passing };
}
