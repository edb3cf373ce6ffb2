// Says which games each fact about a Pig Dice comes from.

import { findFigure } from "../../../shared/checker/reading/figures.ts";
import { Doubt, listTrue, once, type Study, tryFor } from "../../../shared/checker/study.ts";
import { findJoined, findStuckFace, findUnadded, isFair, readRolls } from "../reading/dice.ts";
import type { Facts } from "../reading/facts.ts";
import { findOwnWords } from "../reading/moves.ts";
import { HOLD, planHolds } from "../scenarios.ts";
import { type PigSubject, studyDice } from "./dice.ts";
import { studyScores } from "./scores.ts";
import { studyTurns } from "./turns.ts";
import { studyWinning } from "./winning.ts";

export function studyPig(subject: PigSubject): Study<Facts> {
  const dice = studyDice(subject);
  const scores = studyScores(dice);
  const { tries, passing } = studyTurns(dice, scores);
  const winning = once(() => studyWinning(dice, scores));

  async function isGuessed(): Promise<boolean> {
    const { keys, probe } = await dice.sweep();
    return !keys.die && probe.length > 0 && !(await dice.rolls()).every(isFair);
  }

  async function listUnderstood() {
    const { game, keys } = await dice.sweep();
    const moves = (await tryFor(scores.holds()))?.games[0]?.slice(0, -1);
    const hold = moves?.findLast(({ kind }) => kind === "hold");
    const quoteFigure = (key: string | undefined) =>
      game[1] && findOwnWords(game[1], findFigure(game[1].figures, key)?.text ?? "");
    const banked = new Set(hold?.fresh.map(({ text }) => findOwnWords(hold, text)));
    return {
      "To roll": game[0]?.steps[0].act,
      "To hold": hold?.steps[0].act,
      "The die": quoteFigure(keys.die),
      "The turn total": quoteFigure(keys.total),
      "After a hold": [...banked].join(" / "),
    };
  }

  return {
    ...scores,
    tries,
    winning,
    afterHold: () => passing(scores.holds(), HOLD),
    afterOne: async () => passing(scores.busts(), (await dice.loaded()).one),
    async dice() {
      const [{ visit, game, moves, isPair }, rolls] = [await dice.sweep(), await dice.rolls()];
      if (isPair) {
        throw new Doubt("two dice", "The page rolls two dice, and the assignment has one.", visit);
      }
      const [sides, isWhole] = [subject.config.dieSides, rolls.length === moves.length];
      const stuckFace = findStuckFace(game);
      return { sides, rolls, isWhole, isGuessed: await isGuessed(), stuckFace, visit };
    },
    async adding() {
      const { visit, probe, keys } = await dice.sweep();
      const rolls = [...(await dice.rolls()), ...readRolls(probe.slice(1, 2), keys)];
      const holds = await tryFor(scores.holds());
      const game = holds ? [] : await tryFor(dice.turns().then(planHolds).then(dice.playFairly));
      const [joined, unadded] = [findJoined(rolls), findUnadded(game ?? [])];
      return { rolls, joined, holds, unadded, isGuessed: await isGuessed(), visit };
    },
    async seen() {
      const tried = (await tryFor(tries()))?.tries ?? [];
      const habits = listTrue({
        refusesOutOfTurn: tried[0] && tried.every((each) => each.error && !each.isAccepted),
        winsOnRoll: (await tryFor(winning()))?.finishes.some((end) => end.isOnRoll && end.saysWin),
      });
      const playthrough = (await tryFor(scores.busts()))?.games[0]?.[0]?.visit ?? null;
      return { understood: await listUnderstood(), bonuses: [], habits, playthrough };
    },
  };
}
