// Plays the games that each fact about an Odd or Even needs.

import { Doubt, once, type Study, type Take } from "../../../scripts/checker/study.ts";
import type { Visit, VisitPage } from "../../../scripts/checker/visit.ts";
import type { Findings } from "../player.ts";
import * as plans from "../scenarios.ts";
import { type Hands, readHands } from "./hands.ts";
import { addHands, findFittingKey, listRounds, type SeenRound } from "./rounds.ts";

export type Rounds = [SeenRound, ...SeenRound[]];

export interface Facts {
  /** The same rounds, played cleanly and with slips of each kind. */
  answers: { plain: Rounds; slips: SeenRound[]; capitals: SeenRound[]; visits: Visit<Findings>[] };
  hands: Hands;
  sums: Hands;
  throws: { rounds: SeenRound[]; fingers: plans.Fingers };
  longGame: { rounds: SeenRound[]; dueRounds: number };
  opening: Rounds;
  twoVisits: [SeenRound, SeenRound];
}

class OddEvenStudy {
  visitPage: VisitPage<plans.Scenario, Findings>;
  fingers: plans.Fingers;
  take: Take;

  constructor(visitPage: OddEvenStudy["visitPage"], fingers: plans.Fingers, take: Take) {
    [this.visitPage, this.fingers, this.take] = [visitPage, fingers, take];
  }

  async play(scenario: plans.Scenario, sumKey?: string, stored?: Visit["stored"]): Promise<Rounds> {
    const visit = await this.visitPage({ scenario, stored });
    const [first, ...rest] = listRounds(visit, scenario, sumKey);
    if (first === undefined) {
      throw new Doubt(
        'The page never asked for a call. A prompt that says "even or odd" would help.',
        visit,
      );
    }
    if (first.text === "") {
      throw new Doubt("The page said nothing after the first call.", visit);
    }
    return [first, ...rest.filter(({ text }) => text !== "")];
  }

  /** Reads a long game by the figure that is the sum in every round, if one is. */
  async findSums(scenario: plans.Scenario, isAhead: boolean) {
    const shift = (all: SeenRound[]) =>
      all.map((round, at) => ({ ...round, loaded: ((isAhead && all[at - 1]) || round).loaded }));
    const byWords = shift(await this.play(scenario));
    const add = (round: SeenRound) => addHands(round, this.fingers);
    const isRight = (all: SeenRound[]) => all.slice(2).every((round) => round.sum === add(round));
    const sumKey = isRight(byWords) ? undefined : findFittingKey(byWords.slice(2), add);
    const rounds = sumKey ? shift(await this.play(scenario, sumKey)) : byWords;
    return { rounds, sumKey, isRight: isRight(rounds) };
  }

  longGame = once(async () => {
    const scenario = plans.planLongGame(this.fingers, this.take);
    const plain = await this.findSums(scenario, false);
    const ahead = plain.isRight ? plain : await this.findSums(scenario, true);
    if (ahead.isRight || (plain.rounds[1]?.steps.flatMap(({ draws }) => draws).length ?? 0) <= 2) {
      return ahead.isRight ? ahead : plain;
    }
    // Another draw may lie between the two hands', as when each hand is tilted at random.
    const rounds = scenario.rounds.map(({ call, draws }) => ({
      call,
      draws: draws.flatMap((draw) => [draw, draw]),
    }));
    const spaced = await this.findSums({ rounds }, false);
    return spaced.isRight ? spaced : plain;
  });

  /** A round for every throw. A page that stops early, or never draws again, takes more visits. */
  throws = once(async (): Promise<SeenRound[]> => {
    const { rounds, sumKey } = await this.longGame();
    const throws = plans.listThrows(this.fingers, this.take);
    const isStuck =
      throws.length > 2 && rounds.every(({ sum }) => sum !== undefined && sum === rounds[0]?.sum);
    if (rounds.length >= throws.length && !isStuck) {
      return rounds;
    }
    const pairs = throws
      .slice(0, throws.length / 2)
      .map(({ draws }) => ["even", "odd"].map((call) => ({ call, draws })));
    return (await Promise.all(pairs.map((pair) => this.play({ rounds: pair }, sumKey)))).flat();
  });

  opening = once(async () =>
    this.play(plans.planOpening(this.take), (await this.longGame()).sumKey),
  );

  readHands(rounds: SeenRound[]): Hands {
    const blind = rounds.find(({ sum }) => sum === undefined);
    if (blind) {
      throw new Doubt(
        'No sum was found in the result. Words such as "the sum was 7" would help.',
        blind.visit,
      );
    }
    return readHands(rounds, this.fingers);
  }

  answers = once(async (): Promise<Facts["answers"]> => {
    const [plain, { sumKey }] = [await this.opening(), await this.longGame()];
    const scenarios = [plans.planSlips, plans.planCapitals, plans.planBlankName].map((plan) =>
      plan(this.take),
    );
    const visits = await Promise.all(scenarios.map((scenario) => this.visitPage({ scenario })));
    const [slips = [], capitals = []] = scenarios.map((scenario, at) =>
      listRounds(visits[at] as Visit<Findings>, scenario, sumKey),
    );
    return { plain, slips, capitals, visits };
  });
}

export function studyOddEven(
  visitPage: OddEvenStudy["visitPage"],
  fingers: plans.Fingers,
  take: Take,
): Study<Facts> {
  const study = new OddEvenStudy(visitPage, fingers, take);
  const dueRounds = plans.planLongGame(fingers, take).rounds.length - 1;
  return {
    answers: study.answers,
    async hands() {
      const { rounds } = await study.longGame();
      if (rounds.length < plans.listThrows(fingers, take).length) {
        throw new Doubt(
          `The page stopped after ${rounds.length} rounds, too few to try every hand.`,
          rounds[0]?.visit,
        );
      }
      return study.readHands(rounds);
    },
    sums: async () => study.readHands(await study.throws()),
    throws: async () => ({ rounds: await study.throws(), fingers }),
    longGame: async () => ({ rounds: (await study.longGame()).rounds, dueRounds }),
    opening: study.opening,
    async twoVisits() {
      const [first] = await study.opening();
      const [again] = await study.play(plans.planOpening(take), undefined, first.visit.stored);
      return [first, again];
    },
    async sightings() {
      const { plain, visits } = await study.answers();
      const [round] = plain;
      const understood: [string, string][] = [
        ["To call even", round.steps[0]?.act ?? ""],
        ["The result", round.text.slice(0, 200)],
        ["Its sum", String(round.sum ?? "not found")],
        ["Its verdict", round.isWin === undefined ? "not found" : round.isWin ? "a win" : "a loss"],
      ];
      return { understood, bonuses: [], habits: [], playthrough: visits[0] ?? null };
    },
  };
}
