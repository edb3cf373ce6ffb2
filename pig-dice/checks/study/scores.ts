// Plays the games that show how a page keeps its scores, at a hold and at a 1.

import { Doubt, once, tryFor } from "../../../shared/checker/study.ts";
import { keepLedger, RIGHT_RULES, type Rules } from "../reading/ledger.ts";
import type { Played } from "../reading/moves.ts";
import { breaks, explainBusts, explainHolds, readHolds, type Scoring } from "../reading/scores.ts";
import { endEach, planBusts, planHolds } from "../scenarios.ts";
import type { Dice } from "./dice.ts";

export type Scores = ReturnType<typeof studyScores>;

export function studyScores({ names, sweep, loaded, turns, playFairly }: Dice) {
  async function describe(games: Played[][], explanations: Rules[], isWhole: boolean) {
    const [{ keys }, { showsTotal, isRead }] = [await sweep(), await loaded()];
    const [[rules], [game = []]] = [explanations, games];
    const holds = games.flat().filter(({ kind }) => kind === "hold");
    // A flaw is believed only of a sure Hold, and of rolls that the die or a score bore out.
    const isUnsure = (each: Rules) =>
      holds.some((hold) => hold.isGuess) ||
      (!isRead && holds.length > 0 && keepLedger(game, each).every(({ score }) => score === 0));
    const isDoubted = explanations.some((each) => each.flaws.length > 0 && isUnsure(each));
    if (!rules || isDoubted || games.some((each) => each.length === 0)) {
      throw new Doubt(
        "unread scores",
        "The checker found no scores on show that fit the rules, or a usual fault. It needs the die and each player's score as text on the page.",
        game[0]?.visit,
      );
    }
    return {
      games,
      explanations,
      isWhole,
      showsTotal,
      ...readHolds(games, rules, names, keys.total),
    };
  }

  const holdsAlone = once(async () => {
    const { headStart, showsTotal } = await loaded();
    const moves = planHolds(await turns());
    const game = await playFairly(moves);
    // The last hold is a spare.
    if (game.length < moves.length - 1) {
      throw new Doubt(
        "early stop",
        "The game stopped before each player had held twice.",
        game[0]?.visit,
      );
    }
    return describe([game], explainHolds(game, headStart, showsTotal), true);
  });

  const busts = once(async (): Promise<Scoring> => {
    const [planned, { one, headStart, showsTotal }] = [await turns(), await loaded()];
    if (one === undefined) {
      throw new Doubt("no 1", "The die never gave a 1.", (await sweep()).visit);
    }
    const known = (await tryFor(holdsAlone()))?.explanations;
    const plans = known ? planBusts(planned, one) : [endEach(planned, one)];
    const games = await Promise.all(plans.map(playFairly));
    const isWhole = plans.every((moves, at) => games[at]?.[moves.length - 2]);
    const rules = known ?? [{ ...RIGHT_RULES, headStart }];
    return describe(games, explainBusts(games, rules, showsTotal), isWhole);
  });

  /** Rules that explain the holds must explain the 1s too, which leaves fewer of them. */
  const holds = once(async (): Promise<Scoring> => {
    const [own, ones] = [await holdsAlone(), await tryFor(busts())];
    if (ones?.isWhole && own.explanations.some(({ flaws }) => flaws.length > 0)) {
      return { ...own, explanations: ones.explanations, games: [...own.games, ...ones.games] };
    }
    // A hidden turn total is known to be apart from the score only when a 1 takes it alone.
    const isApart = own.showsTotal || ones?.explanations.every((each) => !breaks(each, "busting"));
    return { ...own, mayBeOneSum: !isApart };
  });

  return { holds, busts };
}
