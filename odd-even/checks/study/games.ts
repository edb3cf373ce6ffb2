// Plays the games that the facts about an Odd or Even are read from, each at most once.

import { Doubt, once, type Subject } from "../../../shared/checker/study.ts";
import type { Findings } from "../player/player.ts";
import {
  addHands,
  findFittingKey,
  listRounds,
  type Rounds,
  type SeenRound,
} from "../reading/rounds.ts";
import * as plans from "../scenarios.ts";

export type OddEvenSubject = Subject<plans.Scenario, Findings, plans.Fingers>;

export function studyGames({ visitPage, config: fingers, take }: OddEvenSubject) {
  async function play(
    scenario: plans.Scenario,
    sumKey?: string,
    stored?: Record<string, string>,
  ): Promise<Rounds> {
    const visit = await visitPage({ scenario, stored });
    const [first, ...rest] = listRounds(visit, scenario, sumKey);
    if (first === undefined) {
      throw new Doubt(
        "no call",
        'No call was asked for. The checker waits for a prompt that says "even or odd".',
        visit,
      );
    }
    if (first.text === "") {
      throw new Doubt("no result", "The page said nothing after the first call.", visit);
    }
    return [first, ...rest.filter(({ text }) => text !== "")];
  }

  /** Reads a long game by the figure that is the sum in every round, if one is. */
  async function findSums(scenario: plans.Scenario, isAhead: boolean) {
    const shift = (all: SeenRound[]) =>
      all.map((round, at) => ({ ...round, loaded: ((isAhead && all[at - 1]) || round).loaded }));
    const byWords = shift(await play(scenario));
    const add = (round: SeenRound) => addHands(round, fingers);
    const isRight = (all: SeenRound[]) => all.slice(2).every((round) => round.sum === add(round));
    const sumKey = isRight(byWords) ? undefined : findFittingKey(byWords.slice(2), add);
    const rounds = sumKey ? shift(await play(scenario, sumKey)) : byWords;
    return { rounds, sumKey, isRight: isRight(rounds) };
  }

  /** A page may draw its hands a round ahead, or draw something else between the two. */
  const longGame = once(async () => {
    const scenario = plans.planLongGame(fingers, take);
    const plain = await findSums(scenario, false);
    const ahead = plain.isRight ? plain : await findSums(scenario, true);
    if (ahead.isRight || Number(plain.rounds[1]?.steps.flatMap(({ draws }) => draws).length) <= 2) {
      return ahead.isRight ? ahead : plain;
    }
    const spaced = await findSums(plans.doubleDraws(scenario), false);
    return spaced.isRight ? spaced : plain;
  });

  /** A round for every throw. A page that stops early, or never draws again, takes more visits. */
  const throws = once(async () => {
    const [{ rounds, sumKey }, all] = [await longGame(), plans.listThrows(fingers, take)];
    const isStuck = all.length > 2 && rounds.every(({ sum }) => sum && sum === rounds[0]?.sum);
    if (rounds.length >= all.length && !isStuck) {
      return rounds;
    }
    const pairs = all
      .slice(0, all.length / 2)
      .map(({ draws }) => ["even", "odd"].map((call) => ({ call, draws })));
    return (await Promise.all(pairs.map((pair) => play({ rounds: pair }, sumKey)))).flat();
  });

  const opening = once(async () =>
    play(plans.planOpening(fingers, take), (await longGame()).sumKey),
  );

  async function mistype(plan: typeof plans.planTypos) {
    const [{ sumKey }, scenario] = [await longGame(), plan(fingers, take)];
    const visit = await visitPage({ scenario });
    return { visit, rounds: listRounds(visit, scenario, sumKey) };
  }

  return { play, longGame, throws, opening, mistype };
}
