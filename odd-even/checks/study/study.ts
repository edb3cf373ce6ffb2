// Says which games each fact about an Odd or Even comes from.

import { Doubt, type Study } from "../../../shared/checker/study.ts";
import type { Facts } from "../reading/facts.ts";
import { readHands } from "../reading/hands.ts";
import { readCalls, readNaming, readPlayingOn, readTypos } from "../reading/questions.ts";
import { readLastPopUps, readSecondVisit, readTally, readThrows } from "../reading/results.ts";
import type { SeenRound } from "../reading/rounds.ts";
import * as plans from "../scenarios.ts";
import { type OddEvenSubject, studyGames } from "./games.ts";

export function studyOddEven(subject: OddEvenSubject): Study<Facts> {
  const { play, longGame, throws, opening, mistype } = studyGames(subject);
  const { config: fingers, take } = subject;
  const dueRounds = plans.planLongGame(fingers, take).rounds.length - 1;
  const typos = () => mistype(plans.planTypos);

  function findHands(rounds: SeenRound[]) {
    const blind = rounds.find(({ sum }) => sum === undefined);
    if (blind) {
      throw new Doubt(
        "no sum",
        'No sum was found. The checker looks for words such as "the sum was 7".',
        blind.visit,
      );
    }
    return readHands(rounds, fingers);
  }

  return {
    naming: async () => [(await opening())[0].visit, (await typos()).visit].map(readNaming),
    calls: async () => readCalls(await opening(), await typos(), await mistype(plans.planCapitals)),
    typos: async () =>
      readTypos(await opening(), await typos(), (await mistype(plans.planBlankName)).visit),
    sums: async () => findHands(await throws()),
    throws: async () => readThrows(await throws(), fingers),
    tally: async () => readTally((await longGame()).rounds),
    lastPopUps: async () => readLastPopUps(await opening()),
    playingOn: async () => readPlayingOn((await longGame()).rounds, dueRounds),
    async hands() {
      const { rounds } = await longGame();
      if (rounds.length < plans.listThrows(fingers, take).length) {
        throw new Doubt(
          "few rounds",
          `${rounds.length} rounds were too few to try every hand.`,
          rounds[0]?.visit,
        );
      }
      return findHands(rounds);
    },
    async secondVisit() {
      const [first] = await opening();
      const [again] = await play(plans.planOpening(fingers, take), undefined, first.visit.stored);
      return readSecondVisit(first, again);
    },
    async seen() {
      const [{ steps, text, sum, isWin }] = await opening();
      const understood = {
        "To call even": steps[0]?.act,
        "The result": text.slice(0, 200),
        "Its sum": String(sum ?? "not found"),
        "Its verdict": isWin === undefined ? "not found" : `a ${isWin ? "win" : "loss"}`,
      };
      return { understood, bonuses: [], habits: [], playthrough: (await typos()).visit };
    },
  };
}
